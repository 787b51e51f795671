//! The weighings in free text.

use super::*;
use crate::oddball::{Guide, PlanKind, Source, weighings_in};

fn found(text: &str) -> String {
    let weighings = weighings_in(&classic(text));
    let mut written = weighings.iter().map(|found| {
        format!(
            "{}: {} v {}",
            found.line,
            found.left.join(" "),
            found.right.join(" ")
        )
    });
    written.join(", ")
}

#[test]
fn weighings_are_found_however_they_are_wrapped() {
    for (text, expected) in [
        (
            "I would put 1, 2 and\n3 on one side, and 4-6 on the other, leaving 3.",
            "1: 1 2 3 v 4 5 6",
        ),
        (
            "Step 2. If so, do 7 vs 8; else 1 v 2, 3 v 4 or compare coin 5 to 6",
            "1: 7 v 8, 1: 1 v 2, 1: 3 v 4, 1: 5 v 6",
        ),
        (
            "Then I weigh L against any good coin, or AB / CD.",
            "1: L v good, 1: A B v C D",
        ),
        (
            "* Left pan: 1, 2\n* Right pan: 3, 4\n\nSo 1, 2 = 3, 4 or 5 > 6.",
            "1: 1 2 v 3 4, 4: 5 v 6",
        ),
        ("As 3^2 = 9, about 1/3 go at 10:30. Never 1 2 3 v 4 5.", ""),
        (
            "Weigh Group A (1, 2) against Group B (3, 4), or else 5 and 6 against each other.",
            "1: 1 2 v 3 4, 1: 5 v 6",
        ),
        (
            "Take 1 (maybe heavy) and set it against 2.\nBalls 3, 4 go on the left of the scale, and 5, 6 on the right.",
            "1: 1 v 2, 2: 3 4 v 5 6",
        ),
        ("Sing it:\nMA DO LIKE\nand so on", "2: M A D O v L I K E"),
    ] {
        assert_eq!(found(text), expected, "{text}");
    }
}

#[test]
fn a_guide_keeps_the_text_and_numbers_its_balls() {
    let text = "**First** weigh X v Y, as a rule.\nIf they differ, try Z with X.";
    let guide = Guide::to(text, &classic("")).unwrap();
    let passages = guide.paragraphs.iter().map(|paragraph| {
        let marked = |passage: &super::super::guide::Passage| match passage.weighing {
            Some(_) => format!("[{}]", passage.text),
            None => passage.text.clone(),
        };
        paragraph.passages.iter().map(marked).join("")
    });
    assert_eq!(
        passages.collect_vec(),
        [
            "First weigh [X v Y], as a rule.",
            "If they differ, try [Z with X]."
        ]
    );
    assert_eq!(guide.likely_kind, PlanKind::Adaptive);

    // The ball that is not placed yet keeps its name.
    let source = Source {
        text: text.to_owned(),
        silent_after: Vec::new(),
    };
    let begun = Submission {
        source: Some(source),
        ..classic("X vs Y")
    };
    assert_eq!(review(begun).unwrap().labels, guide.labels);
}
