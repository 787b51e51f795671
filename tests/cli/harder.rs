//! The harder variants on the command line.

use itertools::Itertools;
use oddments::document::Document;
use serde_json::{Value, json};

use crate::cli;

/// The exit status, and what was printed or, with none, the error.
fn run(arguments: &str, input: &str) -> (i32, String) {
    let output = cli(arguments).write_stdin(input).output().unwrap();
    let text = if output.stdout.is_empty() {
        output.stderr
    } else {
        output.stdout
    };
    (
        output.status.code().unwrap(),
        String::from_utf8(text).unwrap(),
    )
}

fn ask(arguments: &str, input: &str) -> Value {
    let (_, text) = run(&format!("{arguments} --json"), input);
    assert_eq!(Document::from_json(&text).expect(&text).to_json(), text);
    serde_json::from_str(&text).unwrap()
}

#[test]
fn answers_are_in_format_two_with_a_bound_that_is_proved_again() {
    let mut answer = ask("oddball 22 --odd light --lies 1 --time 60", "");
    assert_eq!(
        [
            &answer["format"],
            &answer["lower_bound"],
            &answer["question"]["lies"]
        ],
        [2, 6, 1]
    );
    assert_eq!(
        ask("oddball 22 5 --odd light --lies 1", "")["status"],
        "impossible"
    );
    assert_eq!(ask("oddball 4 --odd-balls 2", "")["status"], "impossible");
    assert_eq!(
        ask("oddball 100 9 --odd-balls 2 --time 0", "")["status"],
        "unknown"
    );
    assert_eq!(ask("oddball 3 --odd-balls 1 --lies 0", "")["format"], 1);

    answer["lower_bound"] = json!(7);
    assert!(Document::from_json(&answer.to_string()).is_err());
}

#[test]
fn our_own_text_is_read_back_as_a_plan_for_the_same_puzzle() {
    for puzzle in [
        "7 --odd-balls 2 --odd light",
        "5 --odd-balls 2 --lies 1",
        "9 --pan-limit 1 --spare",
    ] {
        let (_, text) = run(&format!("oddball {puzzle}"), "");
        let review = ask("check-plan -", &text);
        let answer = ask(&format!("oddball {puzzle}"), "");
        assert_eq!(review["valid"], true, "{puzzle}");
        assert_eq!(
            (&review["tree"], &review["fewest"]),
            (&answer["tree"], &answer["lower_bound"]),
            "{puzzle}"
        );
    }
}

#[test]
fn a_fixed_plan_must_survive_the_lie() {
    let flags = "check-plan - --balls 3 --odd heavy --lies 1";
    assert_eq!(ask(flags, &"1 v 2\n".repeat(2))["valid"], false);
    assert_eq!(ask(flags, &"1 v 2\n".repeat(3))["valid"], true);

    let wrong = ask(
        "check-plan - --odd heavy --odd-balls 2 --balls 3",
        "1 v 2\n  = 1+ 2+\n  < Balls 1 and 3 are heavy\n",
    );
    assert_eq!(wrong["wrong_answer_lines"], json!([3]));
}

#[test]
fn results_may_hold_one_lie_and_no_more() {
    let flags = "deduce - --balls 3 --odd heavy --lies 1";
    assert_eq!(ask(flags, "1 > 2\n1 < 2\n")["cases"], json!(["1+", "2+"]));
    assert!(
        run(flags, "1 > 2\n1 < 2\n1 < 2\n")
            .1
            .contains("line 1 was the lie")
    );
    assert_eq!(ask(flags, "1 > 2\n1 < 2\n1 = 2\n")["status"], "impossible");
    assert_eq!(
        ask("deduce - --balls 4 --odd heavy --odd-balls 2", "1 = 2\n")["cases"],
        json!(["1+ 2+", "3+ 4+"])
    );
}

#[test]
fn what_does_not_combine_is_refused_with_its_reason() {
    for (arguments, input, reason) in [
        ("oddball 12 --lies 1 --maybe-none", "", "no ball is odd"),
        ("oddball 12 3 --lies 1 --sat", "", "only the classic puzzle"),
        (
            "oddball 12 --lies 1 --adaptive --state 0,4,4,4",
            "",
            "what is already known",
        ),
        ("oddball 120 --lies 1 --pan-limit 1", "", "can hold 64"),
        ("check-plan - --pan-limit 1", "1 v 2\n1 2 v 3 4", "ine 2"),
    ] {
        let (status, message) = run(arguments, input);
        assert!(
            status == 2 && message.contains(reason),
            "{arguments}: {message}"
        );
    }
}

#[test]
fn a_flag_adds_to_the_puzzle_that_our_own_text_states() {
    let (_, plan) = run("oddball 7 --lies 1 --odd heavy", "");
    let question = &ask("check-plan - --pan-limit 3", &plan)["question"];
    assert_eq!([&question["lies"], &question["pan_limit"]], [1, 3]);

    let (_, plan) = run("oddball 8 --odd heavy", "");
    let question = &ask("check-plan - --maybe-none", &plan)["question"];
    assert_eq!(question["odd"], "heavy");
    assert_eq!(question["maybe_none"], true);
}

#[test]
fn our_own_text_keeps_its_puzzle_however_it_was_passed_on() {
    for puzzle in [
        "3 --lies 1",
        "5 --odd heavy --odd-balls 2",
        "13 --goal find",
    ] {
        let (_, plan) = run(&format!("oddball {puzzle}"), "");
        let judged = |text: &str| {
            let mut review = ask("check-plan -", text);
            review["question"]["text"].take();
            review["unchecked_lines"].take();
            review
        };
        assert_eq!(judged(&plan)["valid"], true, "{puzzle}");

        for passed_on in [
            plan.replace('\n', "\r"),
            plan.replace(' ', "\u{a0}"),
            plan.replace("than the others", "than the\nothers"),
            format!("```\n{plan}```"),
        ] {
            assert_eq!(judged(&passed_on), judged(&plan), "{passed_on}");
        }
    }
}

#[test]
fn a_search_is_named_only_where_one_has_run() {
    let answer = ask("oddball 60 29 --lies 1 --pan-limit 2 --time 0", "");
    assert_eq!(answer["status"], "impossible");
    let reason = answer["reason"].as_str().unwrap();
    assert!(
        reason.contains("too small to weigh the balls often enough"),
        "{reason}"
    );
}

#[test]
fn a_plan_that_is_too_long_to_hold_can_still_be_ruled_out() {
    let puzzle = "--lies 1 --pan-limit 1";
    assert_eq!(
        ask(&format!("oddball 120 3 {puzzle}"), "")["status"],
        "impossible"
    );
    assert_eq!(run(&format!("oddball 120 {puzzle}"), "").0, 2);
}

#[test]
fn with_a_lie_each_fault_is_counted_once() {
    let review = ask("check-plan - --lies 1", "1 v 2\n1 v 3\n2 v 3");
    let groups = review["confused"].as_array().unwrap();
    assert!(
        !groups.is_empty() && groups.iter().all_unique(),
        "{groups:?}"
    );

    let (_, plan) = run("oddball 3 --lies 1 --odd heavy", "");
    let (_, verdict) = run(
        "check-plan -",
        &plan.replace("Ball 0 is heavy", "Ball 1 is heavy"),
    );
    assert!(
        verdict.contains("Total correct results: 2\nTotal incorrect results: 1"),
        "{verdict}"
    );
}
