//! Exports, pinned byte for byte. An SVG lists its scene's shapes, so it pins that too.
//!
//! After a change that is meant, `UPDATE_EXPECT=1 cargo test` rewrites `tests/snapshots`.

use std::fs;
use std::path::Path;

use expect_test::expect_file;

use crate::{cli, stdout};

const DOCUMENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");
const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-2");
const SNAPSHOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots");

const EGGS: &str = "eggdrop --eggs 2 --floors 100 --breaks-at 40";

/// Runs `command`, and compares each file that it writes with the snapshot of the same name.
fn writes_its_snapshots(command: &mut assert_cmd::Command) {
    let folder = tempfile::tempdir().unwrap();
    stdout(command.current_dir(&folder), 0);

    let files: Vec<_> = fs::read_dir(&folder).unwrap().flatten().collect();
    assert!(!files.is_empty(), "{command:?} wrote nothing");
    for file in files {
        let snapshot = Path::new(SNAPSHOTS).join(file.file_name());
        expect_file![snapshot]
            .assert_eq(&without_bitmaps(&fs::read_to_string(file.path()).unwrap()));
    }
}

/// The last bit of a pixel may differ between processors. A bitmap's place and size are still pinned.
fn without_bitmaps(text: &str) -> String {
    let mut parts = text.split("base64,");
    let start = parts.next().unwrap_or_default();
    let after_bitmaps = parts.map(|part| &part[part.find('"').unwrap()..]);
    [start].into_iter().chain(after_bitmaps).collect()
}

fn export(document: &str, file: &str) -> assert_cmd::Command {
    let mut command = cli("export");
    command.arg(format!("{DOCUMENTS}/{document}.json"));
    command.arg(file);
    command
}

#[test]
fn every_kind_of_document_as_text_and_csv() {
    for file in fs::read_dir(DOCUMENTS).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        writes_its_snapshots(&mut export(name, &format!("{name}.txt")));

        // These have a row for each of very many floors.
        if !["eggdrop-capped", "eggdrop-trace"].contains(&name) {
            writes_its_snapshots(&mut export(name, &format!("{name}.csv")));
        }
    }
    writes_its_snapshots(&mut cli(&format!("{EGGS} --output eggdrop.csv")));
}

#[test]
fn games_as_text_and_csv() {
    for file in fs::read_dir(GAMES).unwrap() {
        let path = file.unwrap().path();
        for extension in ["txt", "csv"] {
            let name = Path::new(path.file_name().unwrap()).with_extension(extension);
            writes_its_snapshots(cli("export").arg(&path).arg(name));
        }
    }
}

#[test]
fn hand_outs() {
    for name in [
        "oddball-fixed",
        "oddball-adaptive",
        "oddball-checked",
        "eggdrop-checked",
    ] {
        writes_its_snapshots(&mut export(name, &format!("{name}.svg")));
    }
    writes_its_snapshots(&mut cli(&format!("{EGGS} --output eggdrop.svg")));
    writes_its_snapshots(&mut cli(
        "chain solve SccVVTHIOOAABdjj --time 600 --output chain-one-twist.svg",
    ));
}

#[test]
fn worksheets() {
    for name in ["oddball-fixed", "oddball-adaptive", "eggdrop-trace"] {
        let file = format!("{name}-worksheet.svg");
        writes_its_snapshots(export(name, &file).arg("--worksheet"));
    }
}

#[test]
fn formulas() {
    writes_its_snapshots(&mut cli(
        "oddball 3 2 --cnf pairs.cnf --strategy TruthTableOrdering --skip-solver",
    ));
    writes_its_snapshots(&mut cli(
        "oddball 3 2 --encoding compact --smt2 compact.smt2 --tactic qffd --skip-solver",
    ));
}
