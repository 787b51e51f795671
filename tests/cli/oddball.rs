//! The `oddball` and `check-plan` commands.

use serde_json::json;

use crate::{ask, cli, refused, stdout};

#[test]
fn text_keeps_the_layout_that_scripts_read() {
    let text = stdout(&mut cli("oddball 3 2"), 0);
    for part in [
        "Solving for 3 balls and 2 weighings.\n",
        "\nSolution:\nW0: [ 0] <=> [ 1]\n",
        "\nTruth Table:\nix  W0  W1   Result\n 0   <   <\n 1   <   =   0-\n",
        "\nTest 0-:\n    W0: [ 0] < [ 1]\n",
        "    Truth table row=[<, =] ix=1 result=[0-] is correct\n",
        "\nTotal correct results: 6\nTotal incorrect results: 0\n",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    assert!(
        stdout(&mut cli("oddball 2 1"), 0)
            .contains("No solution exists for 2 balls and 1 weighings.")
    );
    assert!(!stdout(&mut cli("oddball 122"), 0).contains("Test"));
}

#[test]
fn json_numbers_from_zero_whatever_the_text_does() {
    let answer = ask("oddball 12 9 --number-from 1");
    assert_eq!(
        answer["weighings"][0],
        json!({"left": [0, 1, 2, 3], "right": [4, 5, 6, 7]})
    );
    assert_eq!(answer["weighings"].as_array().unwrap().len(), 3);
    assert!(stdout(&mut cli("oddball 12 9 --number-from 1"), 0).contains("W1: [ 1,  2,  3,  4]"));
}

#[test]
fn an_adaptive_plan_resumes_from_a_state() {
    let expected = json!({"left": [0], "right": [2], "=": {"answer": "1-"}, ">": {"answer": "0+"}});
    assert_eq!(
        ask("oddball 3 --adaptive --state 0,1,1,1")["tree"],
        expected
    );
    refused(
        &mut cli("oddball 4 --adaptive --state 0,1,1,1"),
        "add up to 3",
    );
}

#[test]
fn sizes_past_the_limits_are_refused() {
    refused(&mut cli("oddball 0"), "1 to 100,000");
    refused(&mut cli("oddball 1000000000000000"), "1 to 100,000");
}

#[test]
fn a_plan_is_checked_in_its_own_labels_and_any_encoding() {
    let utf16: Vec<u8> = "\u{feff}a v b\r\na v c\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let right = crate::json(cli("check-plan -").write_stdin(utf16), 0);
    assert_eq!(
        [&right["valid"], &right["used"], &right["fewest"]],
        [&json!(true), &json!(2), &json!(2)]
    );
    let wrong = crate::json(cli("check-plan - --balls 3").write_stdin("a v b"), 1);
    assert_eq!(
        wrong["confused"],
        json!([["a-", "b+"], ["c+", "c-"], ["a+", "b-"]])
    );
    refused(
        cli("check-plan -").write_stdin("1 v 2\n1 v 1"),
        "Line 2: ball 1 is there twice",
    );
}

#[test]
fn our_own_outline_reads_back_as_a_valid_plan() {
    let text = stdout(&mut cli("oddball 39 --adaptive"), 0);
    let outline = &text[text.find("Solution:").unwrap()..text.find("Total").unwrap()];
    assert_eq!(
        crate::json(cli("check-plan - --weighings 4").write_stdin(outline), 0)["balls"],
        39
    );
}
