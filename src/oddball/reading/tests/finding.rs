//! The weighings in free text.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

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
        (
            "Move coins 1-3 to the left and coins 4-6 to the right.",
            "1: 1 2 3 v 4 5 6",
        ),
        (
            "- Left pan: A, B (both may be heavy).\n- Right pan: C, D (as they come).",
            "1: A B v C D",
        ),
        (
            "Left: 1\nRight: 2\nLeft: 3\nRight: 4\nOr 5 vs 6, with 7 aside.",
            "1: 1 v 2, 3: 3 v 4, 5: 5 v 6",
        ),
        ("In step 2, 9 vs 10 will do.", "1: 9 v 10"),
        ("Sing it:\nMA DO LIKE\nand so on", "2: M A D O v L I K E"),
    ] {
        assert_eq!(found(text), expected, "{text}");
    }
}

#[test]
fn nothing_is_found_when_in_doubt() {
    for (text, expected) in [
        ("- EF may be light\n  2. AB vs CD", "2: A B v C D"),
        ("Now try 2 : 5 vs 6 : it sinks.", "1: 5 v 6"),
        (
            "If 1 tips left: 5 on the right and 6 on the left.",
            "1: 6 v 5",
        ),
        ("Weigh X, Y, x against Z, W, y.", ""),
        ("If 1 is heavier, weigh the other against 2.", ""),
        ("Left: 1, 2 (plus 9)\nRight: 3, 4 (plus 10)", ""),
        ("Take 5 (light) and 1, 2 vs 3, 4 (heavy) and 9.", ""),
        ("G, 1, 2 vs 3, 4, H", ""),
        ("H1, H2 vs L1, L3", ""),
        ("It is among 1, 2: 3, 4 are good.", ""),
        ("That leaves 3 with 2 weighings, and 4 × 2 = 8.", ""),
        ("1 vs 2 vs 3", ""),
        (
            "Keep 1 on the right. Put 2 on the left and 3 on the right.",
            "",
        ),
        ("1 together with 2 against 3 together with 4", ""),
        ("coin 1 and the coin 2 against coin 3 and the coin 4", ""),
        ("1, ..., 4 vs 5, ..., 8", ""),
        ("Weigh 1 2\n3 4 vs 5 6\n7 8 now.", ""),
        ("Then swap 1 with 5.", ""),
        ("Move 1, 2, 3 vs 4, 5", ""),
        ("1 on the left, 2 3 on the right.\nLeft: 4 5", ""),
    ] {
        assert_eq!(found(text), expected, "{text}");
    }
}

/// Each `#` stands for a list of balls. In these, the first list is weighed against the second.
const WEIGHINGS: [&str; 9] = [
    "# vs #",
    "weigh # against #",
    "# / #",
    "put # on the left and # on the right",
    "move # to the left and # to the right",
    "# on one side, and # on the other",
    "take # (still in doubt) and set them against #",
    "Left pan: # (the first lot)\n- Right pan: # (the next lot)",
    "(#) v (#)",
];
/// These weigh nothing.
const DISTRACTIONS: [&str; 8] = [
    "so # may be heavy or # may be light",
    "leave # aside",
    "when # dips left",
    "if # is heavier then go on",
    "the suspects are #",
    "now # must be good",
    "# (not needed) can wait",
    "weigh the rest against #",
];
const BETWEEN: [&str; 7] = [". ", ".\n", "\n", "\n  2. ", "\n- ", ": ", "; then "];

/// A post of a few sentences, and the weighings that it makes.
fn random_post(names: &[String], random: &mut StdRng) -> (String, Vec<[Vec<String>; 2]>) {
    let mut post = String::new();
    let mut made = Vec::new();
    let forms = [&WEIGHINGS[..], &DISTRACTIONS].concat();
    let size = *[1, 2, 3].choose(random).unwrap();
    for _ in 0..6 {
        let mut names = names.to_vec();
        names.shuffle(random);
        let pans = [names[..size].to_vec(), names[size..2 * size].to_vec()];
        let form = *forms.choose(random).unwrap();
        let joint = [" ", ", "].choose(random).unwrap();

        let filled = |text: String, pan: &Vec<String>| text.replacen('#', &pan.join(joint), 1);
        post += &pans.iter().fold(form.to_owned(), filled);
        post += BETWEEN.choose(random).unwrap();
        made.extend(WEIGHINGS.contains(&form).then_some(pans));
    }
    (post, made)
}

#[test]
fn a_mark_places_exactly_the_balls_that_it_covers() {
    let numbers = (1..=12).map(|ball: u32| ball.to_string()).collect_vec();
    let letters = "BCDEFGHJKMNO".chars().map(String::from).collect_vec();
    let mut random = StdRng::seed_from_u64(0);
    let mut marks = 0;
    let mut weighings = 0;

    for names in [&numbers, &letters].into_iter().cycle().take(4000) {
        let (post, made) = random_post(names, &mut random);
        let puzzle = Submission {
            balls: Some(12),
            ..classic("")
        };
        let guide = Guide::to(&post, &puzzle).unwrap();
        for (index, weighing) in guide.weighings.iter().enumerate() {
            let named = &weighing.as_ref().expect(&post).named;
            let label = |&ball: &u32| guide.labels.ball(ball);
            let placed = [&named.left, &named.right].map(|pan| pan.iter().map(label).collect_vec());
            assert!(made.contains(&placed), "{placed:?} in {post}");

            let passages = guide.paragraphs.iter().flat_map(|it| &it.passages);
            let marked = passages.filter(|passage| passage.weighing == Some(index));
            let words = marked.map(|passage| &passage.text).join("\n");
            let covered = words.split(|c: char| !c.is_alphanumeric());
            let covered = covered.filter(|word| names.iter().any(|name| name == word));
            assert_eq!(covered.collect_vec(), placed.concat(), "{post}");

            let alone = weighings_in(&classic(&words));
            let alone = alone.into_iter().map(|found| [found.left, found.right]);
            assert_eq!(alone.collect_vec(), [placed], "{words}");
        }
        marks += guide.weighings.len();
        weighings += made.len();
    }
    assert!(marks * 10 > weighings * 7, "{marks} of {weighings}");
}

#[test]
fn a_weighing_is_typed_in_the_names_of_the_text() {
    let guide = Guide::to("Begin with WX v YZ, I think.", &classic("")).unwrap();
    let typed = guide.read("w vs z").unwrap();
    assert_eq!(guide.labels.pans_around("v", &typed.named), "W v Z");
    assert_eq!(
        guide.read("W against a good ball").unwrap().good_on_right,
        1
    );
    for refused in ["W X v Y", "W v Q", "W v X or so", "W v W", ""] {
        assert!(guide.read(refused).is_err(), "{refused}");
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
        ..Source::default()
    };
    let begun = Submission {
        source: Some(source),
        ..classic("X vs Y")
    };
    assert_eq!(review(begun).unwrap().labels, guide.labels);
}

#[test]
fn a_saved_plan_keeps_the_balls_of_a_weighing_that_is_not_marked() {
    let text = "Do X v Y, and Z is the one if nothing moves.";
    for balls in [None, Some(3)] {
        let saved = Submission {
            source: Some(Source {
                text: text.to_owned(),
                ..Source::default()
            }),
            balls,
            ..classic("X vs Y\nX vs Z")
        };
        let guide = Guide::to(text, &saved).unwrap();
        let review = review(saved).unwrap();
        assert!(guide.weighings.is_empty() && review.is_valid());
        assert_eq!(review.labels, guide.labels);
    }
}
