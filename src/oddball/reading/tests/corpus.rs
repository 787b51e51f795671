//! A case for each form that the manual says is read.

use super::*;
use crate::oddball::Labels;

#[track_caller]
fn all_read_as(expected: &str, puzzle: impl Fn(&str) -> Submission, texts: &[&str]) {
    for text in texts {
        let review = review(puzzle(text)).unwrap_or_else(|refusal| panic!("{text}\n{refusal}"));
        assert_eq!(weighings_of(&review), expected, "{text}");
        assert!(review.is_valid(), "{text}");
    }
}

fn nine(text: &str) -> Submission {
    one_heavy(9, text)
}

const FIXED_NINE: &str = "1-3 | 4-6, 1 4 7 | 2 5 8";
const TREE_NINE: &str = "1-3 | 4-6, < 4 | 5, = 7 | 8, > 1 | 2";
const TREE_THREE: &str = "1 | 2, < 1 | 3, = 1 | 3, > 1 | 3";

#[test]
fn every_separator() {
    for separator in [
        "v", "V", "vs", "vs.", "versus", "against", "with", "|", "/", ":", "<=>",
    ] {
        let text = format!("1 2 3 {separator} 4 5 6\n1 4 7 {separator} 2 5 8");
        all_read_as(FIXED_NINE, nine, &[&text]);
    }
    all_read_as(
        FIXED_NINE,
        nine,
        &[
            "[1, 2, 3] [4, 5, 6]\n(1 4 7), (2 5 8)",
            "Put 1-3 on one side and 4-6 on the other.\nPut 2, 5 and 8 on the right, and 1, 4, 7 on the left.",
            "Left: 1 2 3, right: 4 5 6\nL: 1 4 7 R: 2 5 8",
            "Round 1:\n* Left pan: 1 2 3\n* Right pan: 4 5 6\nRound 2:\n* Right pan: 2 5 8\n* Left pan: 1 4 7",
            "Compare 1, 2, 3 to 4, 5, 6\nCompare 1, 4, 7 to 2, 5, 8",
            "1 2 3 4 5 6\n\n1 4 7 2 5 8",
            "1,2,3 4,5,6\n1 4 7\t2 5 8",
        ],
    );
}

#[test]
fn every_way_of_listing_balls() {
    all_read_as(
        FIXED_NINE,
        nine,
        &[
            "1–3 v 4..6\n1+4+7 v 2 & 5 & 8",
            "balls 1 to 3 v balls 4 — 6\ncoin 1, coin 4 and coin 7 v #2, #5, and #8",
            "1-2-3 v 4-5-6\n1-4-7 v 2-5-8",
            "123 v 456\n147v258",
            "１ ２ ３ v ４ ５ ６\n1\u{a0}4\u{a0}7\u{a0}v\u{a0}2;5;8",
        ],
    );
    all_read_as(
        "0-2 | 3-5, 0 3 6 | 1 4 7",
        nine,
        &["W0: [ 0,  1,  2] <=> [3, 4, 5]\nW1: 0 3 6 v 1 4 7"],
    );
    all_read_as(
        "A B C | D E F, A D G | B E H",
        nine,
        &[
            "ABC v DEF\nADG v BEH",
            "A-C v D-F\na d g v B E H",
            "abc def\nadg beh",
            "My plan\n\nABC DEF\n\nADG BEH",
        ],
    );
}

#[test]
fn a_lone_v_may_be_a_ball() {
    all_read_as(
        "U | V, V | W",
        classic,
        &[
            "U v V\nV v W",
            "u v v\nv v w",
            "U V\nV W",
            "[U] [V]\nV vs W",
        ],
    );
}

#[test]
fn a_mnemonic_may_have_words_of_the_vocabulary() {
    all_read_as(
        "A D M O | E I K L, E M O T | D F I N, A E F K | C I N O",
        classic,
        &[
            "MA, DO / LIKE\nME TO / FIND\nFAKE / COIN",
            "MA DO LIKE\nME TO FIND\nFAKE COIN",
            "Ma do like\n\nMe to find\n\nFake coin",
            "1. MA DO v LIKE\n2. ME TO v FIND\n3. FAKE v COIN",
        ],
    );
}

#[test]
fn labels_titles_and_marks_change_nothing() {
    all_read_as(
        FIXED_NINE,
        nine,
        &[
            "My plan\r\n\r\nWeigh 1: 1 2 3 v 4 5 6\r\nWeigh 2: 1 4 7 v 2 5 8\r\n",
            "Plan:\r1) 1 2 3 | 4 5 6\r2)\t1 4 7 | 2 5 8",
            "1: 1 2 3 | 4 5 6\n2: 1 4 7 v 2 5 8",
            "First weighing:\n  1 2 3 v 4 5 6\n2nd weighing:\n  1 4 7 v 2 5 8",
            "Start with 1 2 3 v 4 5 6.\nNext, try 1 4 7 v 2 5 8.",
            "One of 9 coins is heavy.\nHere is my way. Weigh 1 2 3 v 4 5 6\nThen 1 4 7 v 2 5 8",
            "# Nine coins\n### Weighing 1: **1 2 3** v `4 5 6`\n### Weighing 2: _1 4 7_ v *2 5 8*",
            "$\\{1, 2, 3\\}$ vs $\\{4, 5, 6\\}$\n\\(1, 4, 7 \\text{ vs } 2, 5, 8\\)",
            "```text\nMy plan\n=======\n1-3 v 4-6\n,,,\n\"1,4,7 v 2,5,8\"\n```",
            "```1 2 3 v 4 5 6\n1 4 7 v 2 5 8```",
            "You have 9 balls and a scale.\nWeigh 1 – 3 v 4 – 6\n1 4 7 v 2 5 8 (not used: 3 6 9)",
            "> 1 2 3 v 4 5 6\n> 1 4 7 v 2 5 8",
            "1 2 3 v 4 5 6 (7, 8 and 9 aside)\n1 4 7 v 2 5 8\nSet aside: 3, 6, 9",
        ],
    );
}

#[test]
fn tables() {
    all_read_as(
        FIXED_NINE,
        nine,
        &[
            "| Weighing | Left | Right |\n|---|---|---|\n| 1 | 1 2 3 | 4 5 6 |\n| 2 | 1 4 7 | 2 5 8 |",
            "Left\tRight\tAside\n1 2 3\t4 5 6\t7 8 9\n1 4 7\t2 5 8\t3 6 9",
            "Round,Left,Right\n1,\"1,2,3\",\"4,5,6\"\n2,1 4 7,2 5 8",
            "No.  Left     Right\n1    (1 2 3)  (4 5 6)\n2    (1 4 7)  (2 5 8)",
            "L L L R R R - - -\nL R - L R - L R -",
            "1 1 1 -1 -1 -1 0 0 0\n1 -1 0 1 -1 0 1 -1 0",
            "1  +1 +1 +1 -1 -1 -1 0 0 0\n2  +1 -1 0 +1 -1 0 +1 -1 0",
            "| Ball | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 |\n| W1 | - | - | - | R | R | R | L | L | L |\n| W2 | - | R | L | - | R | L | - | R | L |",
        ],
    );
}

#[test]
fn every_wording_of_the_outcomes() {
    for [level, left_sinks, right_sinks] in [
        ["=", ">", "<"],
        ["balanced:", "left heavier:", "left lighter:"],
        ["If it's a tie,", "Left-heavy:", "Right-heavy:"],
        ["level ->", "left down ->", "left up ->"],
        ["Even?", "Right goes up?", "Right goes down?"],
        [
            "If they balance,",
            "If the left pan sinks, then",
            "If the left-hand side rises,",
        ],
        [
            "same:",
            "1 2 3 is heavier:",
            "4, 5, 6 heavier than 1, 2, 3:",
        ],
        ["If 1-3 = 4-6,", "If 4, 5, 6 < 1, 2, 3,", "If left < right,"],
        ["equal.", "tips to the left.", "otherwise"],
        ["In case of balance:", "else if L drops:", "else:"],
        ["the balance is level:", "heavier on the left:", "if not,"],
        [
            "Level (1-3 = 4-6):",
            "Left lower (>):",
            "Left higher (1-3 < 4-6):",
        ],
    ] {
        let text =
            format!("1 2 3 v 4 5 6\n {level} 7 v 8\n {left_sinks} 1 v 2\n {right_sinks} 4 v 5");
        all_read_as(TREE_NINE, nine, &[&text]);
    }
    for either_tip in [
        "≠",
        "!=",
        "unbalanced:",
        "not level:",
        "different:",
        "if 1 ≠ 2,",
        "if they don't balance,",
    ] {
        all_read_as(
            TREE_THREE,
            classic,
            &[&format!("1 v 2\n = 1 v 3\n {either_tip} 1 v 3")],
        );
    }
}

#[test]
fn every_way_of_showing_levels() {
    let expected = "1 2 | 3 4, < 3 | 4, = 5 | 6, == 7 | 8, > 1 | 2";
    all_read_as(
        expected,
        nine,
        &[
            "1 2 v 3 4\n\t= 5 v 6\n\t\t= 7 v 8\n\t> 1 v 2\n\t< 3 v 4",
            "1 2 v 3 4\n- level: 5 v 6\n  - level: 7 v 8\n- left down: 1 v 2\n-   left up: 3 v 4",
            "1 2 v 3 4\n> level: 5 v 6\n>> level: 7 v 8\n> left down: 1 v 2\n> left up: 3 v 4",
            "1 2 v 3 4\n├─ level: 5 v 6\n│  └─ level: 7 v 8\n├─ left down: 1 v 2\n└─ left up: 3 v 4",
            "1 2 v 3 4\n|-- level: 5 v 6\n|   `-- level: 7 v 8\n|-- left down: 1 v 2\n`-- left up: 3 v 4",
            "1 2 v 3 4\nCase 1: level. 5 v 6\nCase 1.1: level. 7 v 8\nCase 2: left down. 1 v 2\nCase 3: left up. 3 v 4",
            "1 2 v 3 4\n1. level: 5 v 6\n1.1 level: 7 v 8\n2. left down: 1 v 2\n3. left up: 3 v 4",
            "1 2 v 3 4\n## Level\n5 v 6\n### Level\n7 v 8\n## Left down\n1 v 2\n## Left up\n3 v 4",
            "1 2 v 3 4\nBranch A: level\n5 v 6\nIf level: 7 v 8\nBranch B: left down\n1 v 2\nBranch C: left up\n3 v 4",
            "1 2 v 3 4\nOutcomes:\n  level:\n    5 v 6\n      level:\n        7 v 8\n  1 2 heavier\n    1 v 2\n  3 4 heavier\n    3 v 4",
        ],
    );
}

#[test]
fn answers_and_remarks_that_are_true_are_accepted() {
    for ending in [
        "",
        "done",
        "3",
        "3+",
        "3 (heavy)",
        "(ball 3 is heavy)",
        "the fake is coin 3",
        "coin 3 is the odd one, and it is heavy",
        "\n      3 is heavy",
        "it is one of 2 and 3",
        "either 3 is heavy or 2 is light",
        "2 is good",
    ] {
        let text = format!("1 v 2\n  = 1 v 3\n    = impossible\n    < {ending}\n  ≠ 1 v 3");
        all_read_as(TREE_THREE, classic, &[&text]);
    }
    all_read_as(
        TREE_THREE,
        classic,
        &["1 v 2\n = 3 is odd (weigh 1 v 3)\n > 1+ 2-, so weigh 1 v 3\n < 1 v 3 (3 is known good)"],
    );
}

#[test]
fn a_good_ball_is_one_that_the_branch_has_cleared() {
    all_read_as(
        "1 | 2, < 1 | 3, = 3 | 1, > 1 | 3",
        classic,
        &[
            "1 v 2\n = 3 v one of the good balls\n ≠ weigh 1 and 3",
            "1 v 2\n = 3 v a good ball\n ≠ 1 against any genuine coin",
            "1 v 2\n = 3 v one good coin (e.g., 1)\n ≠ 1 v 3 (known good)",
        ],
    );
    let with_spare = |text: &str| Submission {
        spare: Some("S".to_owned()),
        ..classic(text)
    };
    all_read_as("1 | S", with_spare, &["1 v a good ball", "1 v s"]);
}

#[test]
fn symmetric_copies_the_opposite_tip() {
    for words in [
        "symmetric",
        "mirror of the previous case",
        "symmetric to Case B",
        "symmetrical to the left heavier case, with heavy and light exchanged",
    ] {
        let text = format!(
            "1 v 2\nCase A: level: 1 v 3\nCase B: left heavier: 1 v 3\n  = 2 light\nCase C: right heavier: {words}"
        );
        all_read_as(TREE_THREE, classic, &[&text]);
    }
}

#[test]
fn an_answer_key_is_checked_or_else_reported() {
    let with_key =
        |key: &str| review(classic(&format!("1 v 2\n1 v 3\n\nResults:\n{key}"))).unwrap();

    let right = with_key("<< ball 1 is light\n= > : 3-");
    assert!(right.is_valid() && right.unchecked_lines.is_empty());
    assert_eq!(
        with_key("<< ball 1 is light\n>> ball 2 is heavy").wrong_answer_lines,
        [6]
    );
    assert_eq!(with_key("2 >>\nOutcome LL: ball 2").unchecked_lines, [5, 6]);
    assert_eq!(
        with_key("LL means ball 2\n>> 1+\nleft, level: ball 3").unchecked_lines,
        [5, 7]
    );
}

#[test]
fn a_count_adds_the_next_unused_labels_before_the_spare() {
    let labels = |text, count, spare: Option<&str>| {
        let spare = spare.map(str::to_owned);
        review(Submission {
            spare,
            ..one_heavy(count, text)
        })
        .unwrap()
        .labels
    };
    let own = |labels: &str| Labels::Own(labels.split(' ').map(str::to_owned).collect());
    assert_eq!(
        labels("1 4 v 2 good", 5, Some("Good")),
        own("1 2 3 4 5 Good")
    );
    assert_eq!(labels("a v c", 4, Some("B")), own("a c d e B"));
    assert_eq!(labels("0 v 1", 3, None), own("0 1 2"));
    assert_eq!(labels("1 v 4", 3, Some("2")), own("1 3 4 2"));
    assert_eq!(
        review(classic("1 v 2\n = 3 light")).unwrap().labels,
        own("1 2 3")
    );
}
