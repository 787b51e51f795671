//! Texts that are easy to misread. Each gets its true verdict, or is refused.

use super::*;

#[test]
fn a_false_statement_makes_a_plan_wrong_wherever_it_stands() {
    for ending in [
        "2 is heavy",
        "(2 is heavy)",
        "[1]",
        "3 (light)",
        "3-",
        "3 -.",
        "\n    2 is heavy",
        "it is 1 or 2",
        "suspects: 1, 2",
        "3 is good",
        "impossible",
        "no ball is odd",
    ] {
        let text = format!("1 v 2\nResults:\n  left heavier: 1\n  level: {ending}");
        let review =
            review(one_heavy(3, &text)).unwrap_or_else(|refusal| panic!("{text}\n{refusal}"));
        assert_eq!(review.wrong_answer_lines, [text.lines().count()], "{text}");
    }
}

#[test]
fn each_refusal_gives_its_line_and_cause() {
    for (text, expected) in [
        (
            "1 v 2\n\n3 4 v 5",
            "Line 3: the pans are uneven, with 2 balls on the left and 1 on the right.",
        ),
        ("a b v c d\na b v c", "Line 2: the pans are uneven"),
        (
            "Anna v Bob",
            "Line 1: the pans are uneven, with 4 balls on the left and 3 on the right. \
             Each letter counts as one ball.",
        ),
        (
            "Ann v Joe",
            "Line 1: ball n is there twice. Each letter counts as one ball.",
        ),
        ("1 2 v 2 3", "Line 1: ball 2 is there twice."),
        ("1234 v 5678", "Line 1: 5678 may be one ball or several."),
        (
            "12 v 34\n = 5 v 1",
            "Line 1: 34 may be one ball or several.",
        ),
        ("4-1 v 5-8", "Line 1: \"4-1\" is not a rising range"),
        (
            "1-2-3 v 4-5-6\n1-3 v 4-6",
            "Line 2: \"1-3\" may be two balls or a range",
        ),
        (
            "1-4000000000 v 1",
            "Line 1: a plan may have at most 100,000 balls.",
        ),
        (
            "1\u{fffd}4 v 5\u{fffd}8\n\n1 v 2",
            "Line 1: a character can't be read.",
        ),
        (&"1 v 2\n".repeat(65), "Line 65: there may be at most 64"),
        ("\n \n", "No line of the text is a weighing."),
        (
            "1 v 2\n= 3 v 4\n= 3 v 1",
            "Line 3: line 2 already says what follows this outcome of line 1.",
        ),
        (
            "1 v 2\n 3 heavier: 1 v 3",
            "Line 2: this outcome doesn't name the pans",
        ),
        (
            "1 v 2\n level (1 > 2): 1 v 3",
            "Line 2: the outcome in brackets",
        ),
        (
            "1 v 2\n otherwise: 1 v 3",
            "Line 2: \"otherwise\" must come last",
        ),
        ("1 v 2 (2 aside)", "Line 1: ball 2 is set aside"),
        (
            "1 v a good ball",
            "Line 1: there aren't enough balls that are known to be good",
        ),
        (
            "1 v 2\n = 1 v 3\n < 1 v 3\n > symmetric to Case 9",
            "Line 4: only one pan going down can be symmetric",
        ),
        (
            "1 2 v 3 4\n > 1 v 2\n  > 1 v 5\n  < symmetric",
            "Line 4: \"symmetric\" exchanges heavy and light",
        ),
    ] {
        let message = review(classic(text)).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{text}: {message}");
    }
}

#[test]
fn nothing_that_could_matter_is_skipped_or_guessed() {
    for (text, line) in [
        // A line with no separator is halved only where nothing else could be meant.
        ("1 2 - 5 6", 1),
        ("weigh 1 to 4", 1),
        ("1 2 3\t4 5 6 7 8", 1),
        ("1,2,3 4,5,6,7,8", 1),
        ("ABC DEFGH", 1),
        ("1 2 3 4 5 6\n1 2 v 3 4", 1),
        ("1 v 2\n level: 3 4", 2),
        ("1: 12\n2: 20\n3: 01", 1),
        ("1 | 12\n2 | 20\n3 | 01", 1),
        ("1: 1 2\n2: 2 0", 1),
        ("10 02 21 00", 1),
        ("12 3\n1 2 3 4\n1 3 2 5", 1),
        ("Balls 1 2 3 4\n1 2 3 4\n1 3 2 4", 1),
        // A mark between two numbers has other uses.
        ("10:30\n1 v 2\n1 v 3", 1),
        ("1 2 3 v 4 5 6\n level: 7/8", 2),
        // Ordinary words are not balls.
        ("abcd efgh\naefg hijk\nbehi cfjl\nnice work", 4),
        ("TOM v SUE\nTOM v JAN", 1),
        ("A v B\n level: quit", 2),
        ("A v B\n level: mine v your", 2),
        ("ABCD EFGH\nAEFG HIJK\nNice work", 3),
        ("1 v 2\n3 v x", 2),
        // A mistyped first weighing is no title.
        ("1 2 vz 3 4\n1 v 2", 1),
        ("MA DO LIK\nME TO FIND", 1),
        ("Weigh four against four.\n1 v 2", 1),
        ("Four go on each side.\n1 v 2", 1),
        ("Right\tLeft\n1\t2", 1),
        ("First abc and def.\nThen adg vs beh.", 1),
        (
            "Start by balancing the first three with the rest.\n1 v 2",
            1,
        ),
        ("Weigh 1 - 2 3 vs 4 5", 1),
        // Headings, brackets and what follows "symmetric" are read like any other words.
        ("1 v 2\n# and now do 1 x 3", 2),
        ("1 v 2 (and 1 v 3)", 1),
        ("1 v 2 (if it tips, stop)", 1),
        ("1 v 2\n level: 3 (not heavy)", 2),
        ("1 v 2\n level: 1 v 3 (3 is light)", 2),
        ("1 v 2\n > 1 v 3\n < symmetric, using 2 and 3", 3),
        ("1 v 2\n > 2 is the heavier of the two", 2),
        ("1 v 2\n level: weigh 3", 2),
        ("1 v 2\n level: then step 3", 2),
        ("1 v 2\n <- 1", 2),
        ("1 v 2\n1 v 3\nResults:\n<< weigh 2 v 3", 4),
        ("1 v 2\n1 v 3\nOutcomes:\n left heavier: 2 v 3", 4),
        // A ball that is called good must be known to be so.
        ("1 2 v 3 0 (known good)", 1),
        ("1 v 2\n1 v 3 (3 is good)", 2),
        ("1 v 2\n > 3 v a good ball (e.g. 1)", 2),
        ("1 v 2\n3 is good\n1 v 3", 2),
        // A line that may be disowned is neither read nor dropped.
        ("1 v 2\n# 1 v 3", 2),
        ("1 v 2\n#1 v 3", 2),
        ("1 v 2\n## Round 2: 1 v 3", 2),
        ("1 v 2\n(1 v 3)", 2),
        ("1 v 2\n; 1 v 3", 2),
        ("1 v 2\n/*\n1 v 3\n*/", 2),
        ("1 v 2\n !balanced: 1 v 3", 2),
        // A word with two meanings has none.
        ("Weigh 1 against 2\nBalance 1 against 3", 2),
        ("1 v 2\nTip: weigh 1 v 3", 2),
        ("1 v 2\nLevel 2: 1 v 3", 2),
        (
            "1 2 v 3 4\n left heavier: 1 v 3\n  stays the same: 1 v 5",
            3,
        ),
        ("1 2 v 3 4\n ≠ 1 v 3\n  if different: 1 v 5", 3),
        ("1 v 2\n level: none", 2),
        ("1 v 2\n left down: 2nd", 2),
        ("1 v 2\n left down:\n   the second\n level: 3", 3),
        ("1 v 2\n left down: -1", 2),
        ("1 v 2\n left down:\n   -1", 3),
        ("1 v 2\n level: the heavier of 3 and 4", 2),
        ("1 v 2\n left down: !1", 2),
        ("1 v 2\n left down: 2 is lighter so 1 is fake", 2),
        ("1 v 2\n left down: 1 (-)", 2),
        ("1 v 2\n left down: 1 [?]", 2),
        // Two attempts are not one plan.
        ("First try: 1 v 2\nSecond try: 1 v 3", 1),
        ("V1: 1 v 2\nV2: 1 v 3", 1),
        ("First attempt:\n1 v 2\n1 v 3\nSecond attempt:\n1 v 4", 1),
        ("1 v 2\n1 v 3\nSecond try:\n1 v 4", 3),
        ("1 v 2\n1 v 3\nSecond try: 1 v 4", 3),
        ("1. 1 v 2\n2. 1 v 3\n1. 1 v 4\n2. 1 v 2", 3),
        ("1 v 2\n1 v 3\n\n1 v 4\n1 v 2", 5),
        ("1 v 2\n1 v 3\n-----\n1 v 4\n1 v 2", 5),
        ("1 v 2\n1 v 3\nNext try:\n1 v 4\n1 v 2", 3),
        ("1 2 3 v 4 5 6\na) 1 v 2\nb) 4 v 5", 2),
        // Only rows belong to an answer key.
        ("1 v 2\n1 v 3\nResults:\nThe scale lies once.", 4),
        ("1 v 2\n1 v 3\n<< 1 light\nThe fake is lighter.", 4),
        // Only our own output has a heading that is skipped.
        ("Solving for 3 balls with a lie\nSolution:\n1 v 2", 1),
        ("Solving for 3 balls.\nThe scale lies.\nSolution:\n1 v 2", 1),
        // An outline with two readings has none.
        ("1 v 2\nIf level, 3 is odd.\nWeigh 1 v 3.", 3),
        (
            "- 2 v 3\n  - level: 1 is odd\n  - tips: 2 or 3\n- Next: 2 v 1",
            4,
        ),
        (
            "2 v 3\nIf level: 1 is odd\nIf it tips: 2 or 3\nNext: 2 v 1",
            4,
        ),
        ("1 v 2\n left heavier:\n right heavier:\n   1 v 3", 4),
        ("1 v 2\n = 3 v 4\n3 v 1", 3),
        ("1 v 2\n1 v 3\n = 2 v 3", 3),
        ("1 2 3 v 4 5 6\n  1 v 2\n  4 v 5", 2),
        ("Round 1: 1 2 3 v 4 5 6\nRound 2: 1 v 2\nRound 2: 4 v 5", 3),
        ("1 2 3 v 4 5 6\nCase 1: 1 v 2\nCase 2: 4 v 5", 2),
        ("1 v 2\nIf level, 3 v 4\nIf left is heavier, it is 3", 3),
        ("1 v 2\nleft: 1\nright: 2", 3),
        ("1 v 2\nleft heavier:\n2 is heavy", 3),
        ("1 v 2\n  = 3 v 4\n      = 5 v 1\n    < 3 v 1", 4),
    ] {
        let refusal = review(classic(text))
            .map(|review| weighings_of(&review))
            .expect_err(text);
        assert_eq!(refusal.lines().first(), Some(&line), "{text}\n{refusal}");
    }
}

#[test]
fn a_refusal_marks_every_line_that_cannot_be_read() {
    let refusal = review(classic("1 v 2\n = guess\n < 1 v 3\n > 1 v 3 4\nGood luck!")).unwrap_err();
    assert_eq!(refusal.lines(), [2, 4, 5]);
}

#[test]
fn numbered_balls_must_fit_the_count() {
    let refusal = review(one_heavy(12, "1 v 2\n21 v 3\n4 v 13")).unwrap_err();
    assert_eq!(refusal.lines(), [2, 3]);
    assert!(
        refusal
            .to_string()
            .starts_with("Line 2: there is no ball 21 among 12 balls.")
    );
    assert!(review(one_heavy(12, "101 v 112")).is_ok());
    assert!(review(one_heavy(12, "0 v 12")).is_err());
}

#[test]
fn a_short_text_cannot_make_endless_work() {
    let many_balls = "1-50000 v 50001-100000\n".repeat(31);
    let many_copies: String = (1..40)
        .map(|depth| format!("{}≠ 1 v 2\n", " ".repeat(depth)))
        .collect();
    for (text, cause) in [
        (many_balls, "names balls more than"),
        (format!("1 v 2\n{many_copies}"), "repeats more than"),
        ("(".repeat(100_000) + "1 v 2", "isn't understood"),
    ] {
        assert!(
            review(classic(&text))
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}
