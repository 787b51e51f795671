//! `--picture`, web pages, and what a PDF says of itself.

use std::fs;

use crate::{cli, refused, stdout};

/// The only file that `command` writes.
fn written_by(command: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    stdout(cli(command).current_dir(&folder), 0);
    let files: Vec<_> = fs::read_dir(&folder).unwrap().flatten().collect();
    assert_eq!(files.len(), 1, "{command}");
    String::from_utf8_lossy(&fs::read(files[0].path()).unwrap()).into_owned()
}

#[test]
fn a_picture_is_one_file_with_no_page_around_it() {
    let picture = written_by("oddball 39 --output a.svg --picture");
    assert!(picture.contains("Weighing 4") && !picture.contains("Truth table"));
    assert!(written_by("eggdrop --eggs 2 --floors 100 --output a.png --picture").contains("PNG"));
}

#[test]
fn what_cannot_be_a_picture_or_a_web_page_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (request, cause) in [
        ("oddball 12 --output a.pdf --picture", "only as PNG or SVG"),
        (
            "oddball 12 --output a.html --worksheet",
            "Only PDF, SVG and PNG",
        ),
        ("oddball 1092 --output a.html", "up to 1,100 endings"),
    ] {
        refused(cli(request).current_dir(&folder), cause);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_web_page_for_a_usual_puzzle_is_under_five_megabytes() {
    let position = stdout(&mut cli("chain scramble --seed 1"), 0);
    let by_the_method = format!("chain solve {position} --method stages");
    for puzzle in [
        "oddball 120 --adaptive",
        "eggdrop --eggs 2 --floors 100",
        &by_the_method,
    ] {
        let bytes = written_by(&format!("{puzzle} --output a.html")).len();
        assert!(bytes < 5_000_000, "{puzzle} takes {bytes} bytes");
    }
}

#[test]
fn a_pdf_has_a_language_and_a_reading_order() {
    let pdf = written_by("oddball 12 --output a.pdf");
    for entry in [
        "(en-GB)",
        "/StructTreeRoot",
        "/H1",
        "/Figure",
        "/Table",
        "/TH",
        "(12 balls and a balance)",
    ] {
        assert!(pdf.contains(entry), "it lacks {entry}");
    }
}
