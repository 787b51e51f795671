use std::fs;

use serde_json::json;

use crate::{ask, cli, refused, stdout};

const QUESTIONS: [&str; 10] = [
    "oddball 12",
    "oddball 13 --adaptive --spare",
    "oddball 13 3",
    "eggdrop --eggs 2 --floors 100 --breaks-at 40",
    "chain solve SQccVVHHOOjSAALj --time 600",
    "chain scramble --seed 3",
    "eggdrop --eggs 2 --floors 100 --check 10,20,...",
    "oddball 12 3 --strategy ZeroPlus",
    "oddball 13 3 --check-proof",
    "oddball 12 3 --skip-solver",
];

#[test]
fn every_answer_goes_out_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    for question in QUESTIONS {
        stdout(
            cli(question)
                .args(["--output", "saved.json"])
                .current_dir(&folder),
            0,
        );
        for (name, start) in [
            ("a.json", "{"),
            ("a.txt", ""),
            ("a.csv", ""),
            ("a.svg", "<svg"),
            ("a.png", "\u{fffd}PNG"),
        ] {
            stdout(cli("export saved.json").arg(name).current_dir(&folder), 0);
            assert!(
                read(name).len() > 40 && String::from_utf8_lossy(&read(name)).starts_with(start),
                "{question} {name}"
            );
        }
        assert_eq!(read("a.json"), read("saved.json"));
        let table = read("a.csv");
        for row in csv::Reader::from_reader(&table[..]).records() {
            assert!(
                !row.unwrap()
                    .iter()
                    .any(|cell| cell.starts_with(['=', '+', '-', '@'])),
                "{question}"
            );
        }
    }
}

#[test]
fn a_bad_document_is_refused_and_harms_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let with = |question, key: &str, value| {
        let mut document = ask(question);
        document[key] = value;
        document.to_string()
    };
    fs::write(folder.path().join("kept.txt"), "precious").unwrap();
    for (text, cause) in [
        (String::new(), "damaged"),
        ("[".repeat(100_000), "damaged"),
        (with(QUESTIONS[0], "format", json!(2)), "newer version"),
        (
            with(
                QUESTIONS[0],
                "weighings",
                json!([{"left": [0], "right": [1]}]),
            ),
            "can't tell",
        ),
        (
            with(QUESTIONS[1], "tree", json!({"answer": "0+"})),
            "can't tell",
        ),
        (with(QUESTIONS[2], "status", json!("solved")), "\"status\""),
        (with(QUESTIONS[3], "drops", json!("13")), "\"drops\""),
        (with(QUESTIONS[4], "moves", json!(["T"])), "don't solve"),
    ] {
        fs::write(folder.path().join("bad.json"), text).unwrap();
        refused(cli("export bad.json kept.txt").current_dir(&folder), cause);
        assert_eq!(
            fs::read_to_string(folder.path().join("kept.txt")).unwrap(),
            "precious"
        );
    }
}

#[test]
fn unusable_targets_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    refused(
        cli("oddball 12 --output plan.pdf").current_dir(&folder),
        "must end in",
    );
    refused(
        cli("oddball 12 --output missing/plan.json").current_dir(&folder),
        "Can't write",
    );
    refused(
        cli("oddball 9000 --output plan.svg").current_dir(&folder),
        "more than 40 pages",
    );
    fs::write(folder.path().join("plan-page-2.svg"), "precious").unwrap();
    refused(
        cli("oddball 120 --output plan.svg").current_dir(&folder),
        "would replace",
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_hand_out_replaces_all_pages_of_the_last_and_no_other_file() {
    for extension in ["svg", "png"] {
        let folder = tempfile::tempdir().unwrap();
        let export = |balls| {
            let mut command = cli(&format!("oddball {balls} --output plan.{extension}"));
            command.current_dir(&folder);
            command
        };
        for (balls, pages) in [(39, 2), (39, 2), (12, 1)] {
            stdout(&mut export(balls), 0);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), pages);
        }
        fs::write(
            folder.path().join("plan-page-2").with_extension(extension),
            "precious",
        )
        .unwrap();
        refused(&mut export(39), "would replace");
        stdout(&mut export(12), 0);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn a_png_has_the_size_of_the_page_whatever_is_in_the_title() {
    let folder = tempfile::tempdir().unwrap();
    stdout(
        cli("check-plan - --output a.png")
            .current_dir(&folder)
            .write_stdin("My\u{1}<plan>:\n1 v 2\n1 v 3"),
        0,
    );
    let bytes = std::io::Cursor::new(fs::read(folder.path().join("a.png")).unwrap());
    let picture = png::Decoder::new(bytes).read_info().unwrap();
    let (width, a_metre) = (
        picture.info().width,
        picture.info().pixel_dims.unwrap().xppu,
    );
    assert_eq!(width * 1000 / a_metre, 190, "7.5 inches in millimetres");
}
