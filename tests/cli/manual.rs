//! Keeps the manual's examples true. `UPDATE_EXPECT=1 cargo test` rewrites their output.

use std::fs;
use std::path::Path;

use expect_test::expect_file;

use crate::cli;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/cli.md");
const EXAMPLE_START: &str = "```console\n";
const EXAMPLE_END: &str = "```";

#[test]
fn the_examples_show_what_the_program_prints() {
    let folder = tempfile::tempdir().unwrap();
    let page = fs::read_to_string(PAGE).unwrap();

    let mut parts = page.split(EXAMPLE_START);
    let mut true_page = parts.next().unwrap().to_owned();
    for part in parts {
        let (example, prose) = part.split_once(EXAMPLE_END).unwrap();
        true_page += EXAMPLE_START;
        for turn in example.split("$ ").skip(1) {
            let (command, shown) = turn.split_once('\n').unwrap();
            true_page += &format!("$ {command}\n{}", run(command, shown, folder.path()));
        }
        true_page += EXAMPLE_END;
        true_page += prose;
    }
    assert!(true_page.contains("$ oddments-cli"));
    expect_file![PAGE].assert_eq(&true_page);
}

/// What `command` prints. A file that the page shows with `cat` is made from what is `shown`.
fn run(command: &str, shown: &str, folder: &Path) -> String {
    match command.split_once(' ').unwrap() {
        ("cat", file) => {
            fs::write(folder.join(file), shown).unwrap();
            shown.to_owned()
        }
        ("oddments-cli", words) => {
            let output = cli(words).current_dir(folder).output().unwrap();
            assert_ne!(output.status.code(), Some(2), "{command}: {output:?}");
            String::from_utf8(output.stdout).unwrap()
        }
        _ => panic!("an example can't run {command}"),
    }
}
