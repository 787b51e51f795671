//! Nothing of the user's is overwritten, and nothing of ours is left behind.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::{cli, refused, stdout};

const PLAN: &str = "1 v 2\n1 v 3\n";

/// Exports a hand-out for so many `balls`, and returns what is said about it.
fn export(folder: &TempDir, balls: u32, name: &str) -> String {
    let mut command = cli(&format!("oddball {balls} --output {name}"));
    let output = command
        .current_dir(folder)
        .assert()
        .success()
        .get_output()
        .clone();
    String::from_utf8(output.stderr).unwrap()
}

fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    itertools::sorted(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()))
        .collect()
}

fn written(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let plan = written(&folder, "plan.txt", PLAN);
    fs::hard_link(&plan, folder.path().join("twin.txt")).unwrap();
    let document = stdout(&mut cli("oddball 3 --json"), 0);
    written(&folder, "saved.txt", &document);
    let json = written(&folder, "saved.json", &document);

    for words in [
        "check-plan plan.txt --output ./plan.txt",
        "check-plan plan.txt --output twin.txt",
        "export saved.txt saved.txt",
        "oddball 3 2 --cert plan.txt --output twin.txt",
    ] {
        refused(cli(words).current_dir(&folder), "would destroy the input");
    }
    refused(
        cli("oddball 3 2 --cnf a --smt2 ./a").current_dir(&folder),
        "two different files",
    );
    assert_eq!(fs::read_to_string(plan).unwrap(), PLAN);

    stdout(cli("export saved.json saved.json").current_dir(&folder), 0);
    assert_eq!(fs::read_to_string(json).unwrap(), document);
}

#[test]
fn a_hand_out_replaces_and_removes_its_own_pages_and_says_so() {
    for extension in ["svg", "png"] {
        let folder = tempfile::tempdir().unwrap();
        let name = format!("a.{extension}");
        assert!(!export(&folder, 39, &name).contains("Re"));
        assert!(export(&folder, 38, &name).contains("Replaced a-page-2."));
        assert!(export(&folder, 12, &name).contains("Removed a-page-2."));
        assert_eq!(names_in(&folder), [name]);
    }
}

#[test]
fn an_edited_page_and_another_hand_outs_are_left_alone() {
    let edit = |folder: &TempDir| {
        let page = fs::read_to_string(folder.path().join("a-page-2.svg")).unwrap();
        written(folder, "a-page-2.svg", page.replace("Ball", "Coin"));
    };
    let other_hand_out = |folder: &TempDir| drop(export(folder, 9, "a-page-2.svg"));

    for change in [edit, other_hand_out] {
        let folder = tempfile::tempdir().unwrap();
        export(&folder, 39, "a.svg");
        change(&folder);
        let page = || fs::read(folder.path().join("a-page-2.svg")).unwrap();
        let precious = page();

        refused(
            cli("oddball 39 --output a.svg").current_dir(&folder),
            "would replace",
        );
        export(&folder, 12, "a.svg");
        assert_eq!(page(), precious);
    }
}

#[test]
fn a_page_that_the_first_page_does_not_list_stops_the_export() {
    let folder = tempfile::tempdir().unwrap();
    let page = "<svg><desc>A hand-out made by Oddments</desc></svg>";
    written(&folder, "a.svg", page);
    written(&folder, "a-page-2.svg", page);

    refused(
        cli("oddball 39 --output a.svg").current_dir(&folder),
        "would replace",
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("a-page-2.svg")).unwrap(),
        page
    );
}

#[test]
fn deleting_the_table_takes_its_drafts_too() {
    let folder = tempfile::tempdir().unwrap();
    written(&folder, ".oddments-draft-killed", "half a table");
    stdout(
        cli("chain table delete").env("ODDMENTS_CACHE_DIR", folder.path()),
        0,
    );
    assert_eq!(names_in(&folder), [""; 0]);
}

/// Starts a long run with a draft in `folder`, after the shell's `setup`, and sends it `signals`.
/// Returns the signal by which it ends.
#[cfg(unix)]
fn ending_after(setup: &str, signals: &[i32], folder: &TempDir) -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    let script =
        format!("{setup} exec \"$0\" oddball 40 4 --cnf /dev/null --proof f.drat --time 100");
    let mut child = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_oddments-cli")])
        .current_dir(folder)
        .spawn()
        .unwrap();
    while names_in(folder).is_empty() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    for signal in signals {
        let kill = format!("kill -{signal} {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }
    child.wait().unwrap().signal()
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_no_draft_and_ends_by_its_signal() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    for signal in [SIGINT, SIGTERM] {
        // If the tests run as a background job, they ignore SIGINT, and so would what they start.
        // A signal that is handled is not passed on as ignored.
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(signal, always).unwrap();

        let folder = tempfile::tempdir().unwrap();
        assert_eq!(ending_after("", &[signal], &folder), Some(signal));
        assert_eq!(names_in(&folder), [""; 0]);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        ending_after("trap '' INT;", &[SIGINT, SIGTERM], &folder),
        Some(SIGTERM)
    );
}

#[test]
fn a_csv_has_a_byte_order_mark_only_if_it_needs_one() {
    let folder = tempfile::tempdir().unwrap();
    for plan in [PLAN, "é v b\né v c\n"] {
        stdout(
            cli("check-plan - --output a.csv")
                .current_dir(&folder)
                .write_stdin(plan),
            0,
        );
        let table = fs::read_to_string(folder.path().join("a.csv")).unwrap();
        assert_eq!(table.starts_with('\u{feff}'), !plan.is_ascii());
        assert_eq!(table.is_ascii(), plan.is_ascii());
    }
}

#[test]
fn a_document_is_the_same_under_either_extension() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["oddball 12 --output a.oddments", "export a.oddments a.json"] {
        stdout(cli(command).current_dir(&folder), 0);
    }
    let [saved, exported] =
        ["a.oddments", "a.json"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert_eq!(saved, exported);
}
