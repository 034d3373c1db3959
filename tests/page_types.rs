//! The page is type-checked against `web/types`, which must be what the Rust types export.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fogtable_rules::{classic, electronic, open, quest, sneak, triumph};
use ts_rs::{Config, TS};

fn export_to(folder: &Path) -> Result<(), ts_rs::ExportError> {
    let config = Config::new().with_out_dir(folder).with_import_extension(Some("js"));
    fogtable_table::Update::export_all(&config)?;
    fogtable_table::LiveUpdate::export_all(&config)?;
    fogtable_table::Browser::export_all(&config)?;
    fogtable_server::NewGame::export_all(&config)?;
    fogtable_server::Created::export_all(&config)?;
    fogtable_table::Summary::export_all(&config)?;
    fogtable_server::Shelf::export_all(&config)?;
    fogtable_server::Site::export_all(&config)?;
    fogtable_table::Invitation::export_all(&config)?;
    fogtable_server::Setups::export_all(&config)?;
    fogtable_table::Checked::export_all(&config)?;
    fogtable_table::Hint::export_all(&config)?;
    fogtable_table::Imported::export_all(&config)?;
    fogtable_table::Results::export_all(&config)?;
    fogtable_table::Review::export_all(&config)?;
    fogtable_table::FullReview::export_all(&config)?;
    fogtable_catalog::Annotation::export_all(&config)?;
    fogtable_catalog::Solution::export_all(&config)?;
    fogtable_players::Prospect::export_all(&config)?;
    fogtable_players::adviser::Advice::export_all(&config)?;
    fogtable_api::ReadSetup::export_all(&config)?;
    fogtable_players::Belief::export_all(&config)?;
    fogtable_club::Application::export_all(&config)?;
    fogtable_club::Door::export_all(&config)?;
    fogtable_club::Leaderboard::export_all(&config)?;
    fogtable_club::MemberChange::export_all(&config)?;
    fogtable_club::News::export_all(&config)?;
    fogtable_club::Profile::export_all(&config)?;
    classic::View::export_all(&config)?;
    classic::Event::export_all(&config)?;
    open::Picture::export_all(&config)?;
    open::Event::export_all(&config)?;
    quest::View::export_all(&config)?;
    quest::Event::export_all(&config)?;
    triumph::View::export_all(&config)?;
    triumph::Event::export_all(&config)?;
    sneak::View::export_all(&config)?;
    sneak::Event::export_all(&config)?;
    electronic::unit::Entry::export_all(&config)?;
    electronic::unit::Signal::export_all(&config)?;
    electronic::unit::Unit::export_all(&config)?;
    electronic::View::export_all(&config)?;
    electronic::Event::export_all(&config)
}

fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let name = |entry: &fs::DirEntry| entry.file_name().into_string().unwrap();
    entries.map(|entry| (name(&entry), fs::read_to_string(entry.path()).unwrap())).collect()
}

#[test]
fn the_pages_types_are_up_to_date() {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/types");
    if std::env::var_os("UPDATE_PAGE_TYPES").is_some() {
        fs::remove_dir_all(&committed).unwrap();
        export_to(&committed).unwrap();
    }
    let fresh = tempfile::tempdir().unwrap();
    export_to(fresh.path()).unwrap();
    assert!(
        files_in(fresh.path()) == files_in(&committed),
        "web/types is out of date: run UPDATE_PAGE_TYPES=1 cargo test --test page_types"
    );
}

#[test]
fn the_openapi_file_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/openapi.json");
    let fresh = format!("{:#}\n", fogtable_server::openapi());
    if std::env::var_os("UPDATE_PAGE_TYPES").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == fresh,
        "docs/openapi.json is out of date: run UPDATE_PAGE_TYPES=1 cargo test --test page_types"
    );
}
