//! Finds the records that files, folders and zips hold.

use std::fs::File;
use std::io::BufReader;
use std::iter::once;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use fogtable_records::RecordError;
use fogtable_records::archive::{self, Limits};
use walkdir::WalkDir;

/// A file to read.
pub struct Source {
    /// For a file in a zip, this goes on from the zip's.
    pub path: PathBuf,
    /// Its path below the folder that was named.
    pub relative: PathBuf,
    /// Unless it has yet to be read from the disk.
    contents: Option<Result<Vec<u8>>>,
}

/// The file itself, or all the files below a folder but the hidden ones, in the order of their names.
pub fn below(root: &Path) -> Vec<Source> {
    if !root.is_dir() {
        let relative = root.file_name().unwrap_or_default().into();
        return vec![Source { path: root.to_owned(), relative, contents: None }];
    }
    let walk = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let source = |path: &Path, contents| {
        let relative = path.strip_prefix(root).unwrap_or(path).to_owned();
        Source { path: path.to_owned(), relative, contents }
    };
    let sources = walk.filter_map(|entry| match entry {
        Ok(entry) => entry.path().is_file().then(|| source(entry.path(), None)),
        Err(error) => {
            let unlisted = Err(anyhow::anyhow!("{error}"));
            Some(source(error.path().unwrap_or(root), Some(unlisted)))
        }
    });
    sources.collect()
}

impl Source {
    /// The files inside it, if it is a zip, and otherwise itself.
    pub fn unzipped(self) -> Box<dyn ExactSizeIterator<Item = Self>> {
        if !self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
            return Box::new(once(self));
        }
        let file = File::open(&self.path).map_err(RecordError::from);
        match file.and_then(|file| archive::open(BufReader::new(file), Limits::LOCAL)) {
            Ok(files) => Box::new(files.map(move |(name, contents)| self.inner(&name, contents))),
            Err(error) => Box::new(once(Self { contents: Some(Err(error.into())), ..self })),
        }
    }

    pub fn contents(self) -> Result<Vec<u8>> {
        self.contents.unwrap_or_else(|| Ok(fogtable_records::read_bytes(&self.path)?))
    }

    fn inner(&self, name: &str, contents: Result<Vec<u8>, RecordError>) -> Self {
        // A name such as `/etc/x` must not lead out of the folder that records are converted into.
        let parts = Path::new(name).components();
        let name: PathBuf = parts.filter(|part| matches!(part, Component::Normal(_))).collect();
        Self {
            path: self.path.join(&name),
            relative: self.relative.with_extension("").join(&name),
            contents: Some(contents.map_err(Into::into)),
        }
    }
}
