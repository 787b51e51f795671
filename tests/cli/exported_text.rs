//! Text that a release exported is still read as a plan for the puzzle that it states. The files
//! are as the release with format 2 wrote them, and are never to be changed.

use serde_json::{Value, json};

use crate::{cli, json};

#[test]
fn exported_plans_are_read_back_with_their_puzzles() {
    let usual = json!({"odd": "either", "goal": "name", "spare": false, "maybe_none": false});
    for (name, stated) in [
        ("fixed", json!({"balls": 3})),
        ("checked", json!({"balls": 3})),
        ("limited", json!({"balls": 4})),
        ("heavy", json!({"balls": 3, "odd": "heavy"})),
        ("light", json!({"balls": 3, "odd": "light"})),
        ("find", json!({"balls": 4, "goal": "find"})),
        ("find-limited", json!({"balls": 4, "goal": "find"})),
        ("spare", json!({"balls": 4, "spare": true})),
        ("maybe-none", json!({"balls": 3, "maybe_none": true})),
        (
            "maybe-heavy",
            json!({"balls": 2, "maybe_none": true, "odd": "heavy"}),
        ),
        ("two-odd", json!({"balls": 5, "odd_balls": 2})),
        (
            "two-light",
            json!({"balls": 4, "odd_balls": 2, "odd": "light"}),
        ),
        ("lie", json!({"balls": 3, "lies": 1, "odd": "heavy"})),
        ("small-pans", json!({"balls": 6, "pan_limit": 1})),
    ] {
        let review = json(
            &mut cli(&format!("check-plan tests/exported-text/{name}.txt")),
            0,
        );
        assert_eq!(review["valid"], true, "{name}");

        for key in [
            "balls",
            "odd",
            "goal",
            "spare",
            "maybe_none",
            "odd_balls",
            "lies",
            "pan_limit",
        ] {
            let expected: &Value = stated.get(key).unwrap_or(&usual[key]);
            assert_eq!(&review["question"][key], expected, "{key} of {name}");
        }
    }
}

#[test]
fn rules_that_have_been_edited_are_refused() {
    let text = include_str!("../exported-text/lie.txt").replace("lie once", "lie twice");
    crate::refused(cli("check-plan -").write_stdin(text), "have been changed");
}
