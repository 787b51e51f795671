//! The command line, run as a script would run it.

mod chain;
mod course;
mod deduce;
mod eggdrop;
mod exported_text;
mod files;
mod harder;
mod keeping;
mod licences;
mod manual;
mod oddball;
mod pictures;
mod sat;
mod snapshots;

use assert_cmd::Command;
use serde_json::Value;

/// The program with `words` as its arguments. `_` inside a word stands for a space.
fn cli(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddments-cli"));
    command.args(words.split_whitespace().map(|word| word.replace('_', " ")));
    command
}

fn stdout(command: &mut Command, status: i32) -> String {
    String::from_utf8(command.assert().code(status).get_output().stdout.clone()).unwrap()
}

fn json(command: &mut Command, status: i32) -> Value {
    serde_json::from_str(&stdout(command.arg("--json"), status)).unwrap()
}

fn ask(words: &str) -> Value {
    json(&mut cli(words), 0)
}

#[track_caller]
fn refused(command: &mut Command, cause: &str) {
    let message = String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap();
    assert!(message.contains(cause), "{message}");
}
