//! Writing documents and exports, and reading documents back.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{ask, cli, refused, stdout};

const FIXED: &str = "oddball 12";
const ADAPTIVE: &str = "oddball 13 --adaptive --spare";
const IMPOSSIBLE: &str = "oddball 13 3";
const EGG_DROP: &str = "eggdrop --eggs 2 --floors 100 --breaks-at 40";
const CHAIN: &str = "chain solve SQccVVHHOOjSAALj --time 600";

/// A question of every kind, with words that its text export must have.
const QUESTIONS: [(&str, &str); 10] = [
    (FIXED, "Total correct results: 24"),
    (ADAPTIVE, "Total correct results: 26"),
    (
        IMPOSSIBLE,
        "No solution exists for 13 balls and 3 weighings.",
    ),
    (EGG_DROP, "2 eggs and 100 floors need 14 drops"),
    (CHAIN, "Solved in 5 moves"),
    ("chain scramble --seed 3", "Not solved yet"),
    (
        "eggdrop --eggs 2 --floors 100 --check 10,20,...",
        "19 drops in the worst case",
    ),
    (
        "oddball 12 3 --strategy ZeroPlus",
        "Total correct results: 24",
    ),
    (
        "oddball 13 3 --check-proof",
        "No solution exists for 13 balls and 3 weighings.",
    ),
    ("oddball 12 3 --skip-solver", "clauses"),
];

fn file_count(folder: impl AsRef<Path>) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn every_answer_goes_out_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let exported = |name: &str| {
        stdout(cli("export saved.json").arg(name).current_dir(&folder), 0);
        fs::read(folder.path().join(name)).unwrap()
    };
    for (question, words) in QUESTIONS {
        println!("{question}");
        stdout(
            cli(question)
                .args(["--output", "saved.json"])
                .current_dir(&folder),
            0,
        );
        let saved = fs::read(folder.path().join("saved.json")).unwrap();

        assert_eq!(exported("a.json"), saved);
        assert!(exported("a.svg").starts_with(b"<svg"));
        assert!(exported("a.png").starts_with(b"\x89PNG"));
        let text = String::from_utf8(exported("a.txt")).unwrap();
        assert!(text.contains(words), "{text}");
        assert_is_a_table_without_formulas(&exported("a.csv"));
    }
}

fn assert_is_a_table_without_formulas(file: &[u8]) {
    // The reader objects to a row that is not as long as the header.
    let rows: Result<Vec<_>, _> = csv::Reader::from_reader(file).into_records().collect();
    let rows = rows.unwrap();
    assert!(!rows.is_empty());
    for cell in rows.iter().flatten() {
        assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell}");
    }
}

/// The document for `question`, with one value changed.
fn tampered(question: &str, key: &str, value: Value) -> String {
    let mut document = ask(question);
    document[key] = value;
    document.to_string()
}

#[test]
fn a_bad_document_is_refused_and_harms_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("kept.txt");
    fs::write(&kept, "precious").unwrap();

    let one_weighing = json!([{"left": [0], "right": [1]}]);
    for (text, cause) in [
        (String::new(), "damaged"),
        ("[".repeat(100_000), "damaged"),
        (tampered(FIXED, "format", json!(3)), "newer version"),
        (tampered(FIXED, "weighings", one_weighing), "can't tell"),
        (
            tampered(ADAPTIVE, "tree", json!({"answer": "0+"})),
            "can't tell",
        ),
        (
            tampered(IMPOSSIBLE, "status", json!("solved")),
            "\"status\"",
        ),
        (tampered(EGG_DROP, "drops", json!("13")), "\"drops\""),
        (tampered(CHAIN, "moves", json!(["T"])), "don't solve"),
    ] {
        fs::write(folder.path().join("bad.json"), text).unwrap();
        refused(cli("export bad.json kept.txt").current_dir(&folder), cause);
        assert_eq!(fs::read_to_string(&kept).unwrap(), "precious");
    }
}

#[test]
fn unusable_targets_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("plan-page-2.svg"), "precious").unwrap();
    for (words, cause) in [
        ("oddball 12 --output plan.doc", "must end in"),
        ("oddball 12 --output missing/plan.json", "Can't write"),
        ("oddball 9000 --output plan.svg", "more than 40 pages"),
        ("oddball 120 --output plan.svg", "would replace"),
    ] {
        refused(cli(words).current_dir(&folder), cause);
    }
    assert_eq!(file_count(&folder), 1);
}

#[test]
fn a_png_has_the_size_of_the_page_whatever_is_in_the_title() {
    let folder = tempfile::tempdir().unwrap();
    let plan = "My\u{1}<plan>:\n1 v 2\n1 v 3";
    stdout(
        cli("check-plan - --leave-out 1 --output a.png")
            .current_dir(&folder)
            .write_stdin(plan),
        0,
    );

    let bytes = fs::read(folder.path().join("a.png")).unwrap();
    let picture = png::Decoder::new(std::io::Cursor::new(bytes))
        .read_info()
        .unwrap();
    let pixels_a_metre = picture.info().pixel_dims.unwrap().xppu;
    let millimetres = picture.info().width * 1000 / pixels_a_metre;
    assert_eq!(millimetres, 190, "the page's 7.5 inches");
}
