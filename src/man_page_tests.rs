//! Keeps `packaging/man` equal to the programs' `--help`. `UPDATE_EXPECT=1 cargo test` rewrites it.

use std::fs;
use std::path::Path;

use clap::{Command, CommandFactory};
use expect_test::expect_file;

const PAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/man");

/// There is a page for `command`, and one for each of its subcommands.
fn assert_pages_are_current(command: Command) {
    let folder = tempfile::tempdir().unwrap();
    clap_mangen::generate_to(command, &folder).unwrap();

    let pages: Vec<_> = fs::read_dir(&folder).unwrap().flatten().collect();
    assert!(!pages.is_empty());
    for page in pages {
        let committed = Path::new(PAGES).join(page.file_name());
        expect_file![committed].assert_eq(&fs::read_to_string(page.path()).unwrap());
    }
}

#[test]
fn the_command_line_has_current_pages() {
    assert_pages_are_current(crate::cli::Command::command());
}

#[cfg(feature = "gui")]
#[test]
fn the_app_has_a_current_page() {
    assert_pages_are_current(crate::gui::Arguments::command());
}
