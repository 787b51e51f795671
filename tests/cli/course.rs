//! `course`: a whole course in one file.

use std::fs;

use crate::{cli, stdout};

/// The text of all the pages that `command` writes as SVG.
fn pages_of(command: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    stdout(
        cli(&format!("{command} --output course.svg")).current_dir(&folder),
        0,
    );
    let files = fs::read_dir(&folder).unwrap().flatten();
    files
        .map(|file| fs::read_to_string(file.path()).unwrap())
        .collect()
}

#[test]
fn the_usual_oddball_course_stops_after_thirteen_balls() {
    let pages = pages_of("course oddball");
    assert!(pages.contains("Can 13 be done in 3?") && pages.contains("Key: "));
    assert!(!pages.contains("13, with a good ball"));
}

#[test]
fn the_challenges_the_key_and_the_noun_can_be_chosen() {
    let pages = pages_of("course oddball --only 6,1 --worksheet --coins");
    assert!(pages.contains("3 coins, one light") && pages.contains("The classic twelve"));
    assert!(!pages.contains("9 coins") && !pages.contains("Key: "));
}

#[test]
fn a_course_is_one_pdf() {
    let folder = tempfile::tempdir().unwrap();
    stdout(
        cli("course eggdrop --output eggs.pdf").current_dir(&folder),
        0,
    );
    assert!(
        fs::read(folder.path().join("eggs.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_wrong_request_names_its_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (request, cause) in [
        (
            "eggdrop --only 8 --output a.pdf",
            "7  As many eggs as you like",
        ),
        (
            "oddball --only 0 --output a.pdf",
            "There is no challenge 0.",
        ),
        ("oddball --only 1-3 --output a.pdf", "such as 1,2,6"),
        ("oddball --output a.txt", "only as PDF, SVG or PNG"),
    ] {
        let mut command = cli(&format!("course {request}"));
        let refusal = command.current_dir(&folder).assert().code(2);
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
