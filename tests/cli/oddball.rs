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
    assert_eq!(answer["weighings"][0], json!({"left": [0, 1, 2, 3], "right": [4, 5, 6, 7]}));
    assert_eq!(answer["weighings"].as_array().unwrap().len(), 3);
    assert!(stdout(&mut cli("oddball 12 9 --number-from 1"), 0).contains("W1: [ 1,  2,  3,  4]"));
}

#[test]
fn an_adaptive_plan_resumes_from_a_state() {
    let expected = json!({"left": [0], "right": [2], "=": {"answer": "1-"}, ">": {"answer": "0+"}});
    assert_eq!(ask("oddball 3 --adaptive --state 0,1,1,1")["tree"], expected);
    refused(&mut cli("oddball 4 --adaptive --state 0,1,1,1"), "add up to 3");
}

#[test]
fn sizes_past_the_limits_are_refused() {
    refused(&mut cli("oddball 0"), "1 to 100,000");
    refused(&mut cli("oddball 1000000000000000"), "1 to 100,000");
}
