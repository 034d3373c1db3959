use fogtable_server::Asset;
use rust_embed::Embed;

/// The page. A debug build reads it from the checkout, so a reload shows an edit.
#[derive(Embed)]
#[folder = "web"]
struct Page;

/// The file at `path`, unless it is only for the site or for the type checker.
pub fn asset(path: &str) -> Option<Asset> {
    if path.starts_with("site/") || path.ends_with(".ts") {
        return None;
    }
    let file = Page::get(path)?;
    let [a, b, c, d, e, f, g, h, ..] = file.metadata.sha256_hash();
    Some(Asset {
        media_type: file.metadata.mimetype().to_owned(),
        fingerprint: u64::from_be_bytes([a, b, c, d, e, f, g, h]),
        bytes: file.data,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sites_files_and_the_types_are_not_served() {
        for path in ["site/shell.js", "types/api.ts"] {
            assert!(Page::get(path).is_some(), "{path} is gone, so this shows nothing");
            assert!(asset(path).is_none(), "{path}");
        }
        assert!(asset("shell.js").is_some());
    }
}
