//! Plans in each way of writing them, and each refusal.

use itertools::Itertools;

use super::*;
use crate::oddball::Dash;

fn reading_of(text: &str, balls: Option<u64>, spare: Option<&str>) -> Result<Reading, ReadError> {
    read(&Submission {
        text: text.to_owned(),
        balls,
        spare: spare.map(str::to_owned),
        ..Submission::default()
    })
}

/// Each weighing, written with the plan's own labels and put in upper case. A fixed plan's
/// weighings come in order, and an outline's are sorted by route.
fn understood(text: &str) -> Result<Vec<String>, String> {
    let reading = reading_of(text, None, None).map_err(|error| error.to_string())?;
    let routes = reading.lines.by_route.keys().sorted();
    let weighings = routes.map(|&route| reading.procedure.weighing_after(route).unwrap());
    let written = weighings.map(|weighing| reading.labels.weighing(weighing, Dash::Typeset));
    Ok(written.map(|text| text.to_uppercase()).collect())
}

#[test]
fn every_way_of_writing_numbers_reads_alike() {
    for text in [
        "1 2 3 v 4 5 6\n1 v 7",
        "\u{feff}My plan\r\n\r\nWeigh 1: 1,2,3 AGAINST 4,5,6\r\nWeigh 2: 1 Vs. 7\r\n",
        "Plan v2:\r1) 1–3 | 4 — 6\r2)\t1/7",
        "W0: [ 1,  2,  3] <=> [4, 5, 6]\n\n\nW1: (1) (7)",
        "1. 1-3v4..6\n2. 01\u{a0}V\u{a0}7.",
        "# Seven\n- weigh 1, 2 and 3 versus 4 to 6\n- １ v ７",
        "1 2 3 4 5 6\n\n1 7\n",
        "My plan\n\n1 2 3 4 5 6\n\n1 7\n",
        "1-3 v 4-6:\nThen: 1 v 7:",
        "```text\nMy plan\n=======\n1-3 v 4-6\n,,,\n1 v 7\n```",
    ] {
        assert_eq!(
            understood(text),
            Ok(vec!["1–3 V 4–6".to_owned(), "1 V 7".to_owned()]),
            "{text}"
        );
    }
}

#[test]
fn letters_read_alike_and_v_may_be_one_of_them() {
    for text in [
        "TH US VOLC\nV T",
        "t h u s v o l c\nv t",
        "THUS v volc\nV v T",
        "T H U S | V O L C\nv v t",
        "First: [THUS] [VOLC]\nThen: V / T",
    ] {
        assert_eq!(
            understood(text),
            Ok(vec!["T H U S V V O L C".to_owned(), "V V T".to_owned()]),
            "{text}"
        );
    }
}

#[test]
fn outlines_follow_their_indentation_of_any_width() {
    let expected = understood("1 v 2\n  = 3 v 4\n    < 3 v 1\n  > 1 v 5");
    assert_eq!(expected.as_ref().map(Vec::len), Ok(4));
    for text in [
        "1 v 2\n\t=3 v 4\n\t\t<: 3 v 1\n\t>  1 v 5",
        "1 v 2:\n  = 3 v 4:\n    < 3 v 1\n  > 1 v 5",
        "1 v 2\n> 1 v 5\n= 3 v 4\n < 3 v 1\n  = Ball 4 is heavy",
    ] {
        assert_eq!(understood(text), expected, "{text}");
    }
}

#[test]
fn faults_give_their_line_and_cause() {
    for (text, expected) in [
        (
            "1 v 2\n\n3 4 v 5",
            "Line 3: the pans are uneven, with 2 balls on the left and 1 on the right.",
        ),
        ("a b v c d\na b v c", "Line 2: the pans are uneven"),
        ("1 2 v 2 3", "Line 1: ball 2 is there twice."),
        ("Ab v aC", "Line 1: ball a is there twice."),
        ("1 2 3", "Line 1: 3 balls can't be halved."),
        ("1234 v 5678", "Line 1: is 5678 one ball or several?"),
        (
            "1 v 2\n3 v x",
            "Line 2: the plan has both numbers and letters",
        ),
        ("4-1 v 5-8", "Line 1: 4-1 is not a rising range"),
        (
            "1-4000000000 v 1",
            "Line 1: a plan may have at most 100,000 balls.",
        ),
        (
            "1\u{fffd}4 v 5\u{fffd}8\n\n1 v 2",
            "Line 1: a character can't be read.",
        ),
        (
            "1 v 2\n= 3 v 4\n= 3 v 1",
            "Line 3: line 2 already says what follows this outcome of line 1.",
        ),
        (
            "1 v 2\n = 3 v 4\n3 v 1",
            "Line 3: \"3 v 1\" isn't understood",
        ),
        (&"1 v 2\n".repeat(65), "Line 65: a plan may make at most 64"),
        ("\n \n", "The plan has no weighing."),
    ] {
        let message = understood(text).unwrap_err();
        assert!(message.starts_with(expected), "{text}: {message}");
    }
}

#[test]
fn a_count_adds_the_next_unused_labels_before_the_spare() {
    let labels = |text, count, spare| reading_of(text, Some(count), spare).unwrap().labels;
    let own = |labels: &str| Labels::Own(labels.split(' ').map(str::to_owned).collect());
    assert_eq!(
        labels("1 4 v 2 good", 5, Some("Good")),
        own("1 2 3 4 5 Good")
    );
    assert_eq!(labels("a v c", 4, Some("B")), own("a c d e B"));
    assert_eq!(labels("0 v 1", 3, None), own("0 1 2"));
    assert!(reading_of("1 v 2", Some(1), None).is_err());
}

#[test]
fn a_double_spaced_plan_in_letters_may_have_a_title() {
    let plan = "ABCD EFGH\n\nAEFG HIJK\n\nBEHI CFJL";
    assert_eq!(understood(plan).map(|weighings| weighings.len()), Ok(3));
    assert_eq!(understood(&format!("My plan\n\n{plan}")), understood(plan));
    assert_eq!(
        understood("Ma do like\n\nMe to find\n\nFake coin").map(|weighings| weighings.len()),
        Ok(3)
    );
}

#[test]
fn a_ball_that_only_an_answer_names_is_one_of_the_balls() {
    assert_eq!(
        reading_of("1 v 2\n = 3 light", None, None).unwrap().balls,
        3
    );
}
