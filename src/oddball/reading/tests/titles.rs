//! The words above a plan or a list of results, and the lines that the user leaves out.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::oddball::{Deduction, Goal, Twists, with_fitting_count, without_strays};
use crate::testing::seeded;
use crate::wording::oddball::{results, review as wording};

/// It works for nine balls of which one is light, and for few other puzzles.
const PLAN: &str = "1 2 3 v 4 5 6\n1 4 7 v 2 5 8";
const RESULTS: &str = "1 2 3 < 4 5 6\n1 4 7 = 2 5 8";

/// A sentence, and what it makes of the puzzle or the text that it stands above.
type Sentence = (&'static str, fn(&mut Submission));

const SENTENCES: &[Sentence] = &[
    ("Here is my solution", |_| {}),
    ("Hello everyone", |_| {}),
    ("There are 9 balls", |it| it.balls = Some(9)),
    ("My plan for ten coins", |it| it.balls = Some(10)),
    ("The 12-coin problem", |it| it.balls = Some(12)),
    ("Nine balls and one heavy ball", |it| it.balls = Some(10)),
    ("I have a dozen", |it| it.balls = Some(12)),
    ("The fake is lighter", |it| it.variant.odd = Odd::Light),
    ("One ball is too heavy", |it| it.variant.odd = Odd::Heavy),
    ("One is heavy or light", |it| it.variant.odd = Odd::Either),
    ("The fake is not lighter", |it| it.variant.odd = Odd::Heavy),
    ("The dud is hollow", |it| it.variant.odd = Odd::Light),
    ("La fausse est plus lourde", |it| {
        it.variant.odd = Odd::Heavy
    }),
    ("One may be fake", |it| it.variant.maybe_none = true),
    ("Is one of the nine balls heavier?", |it| {
        it.variant.maybe_none = true
    }),
    ("Just tell me which", |it| it.variant.goal = Goal::Find),
    ("Do it in 1 weighing", |it| it.at_most = Some(1)),
    ("Two coins are fake", |it| {
        it.twists = it.twists.with_two_odd(true)
    }),
    ("The scale lies once", |it| {
        it.twists = it.twists.with_lie(true)
    }),
    ("There is a problem with my scale", |it| {
        it.twists = it.twists.with_lie(true)
    }),
    ("The pans are tiny", |it| {
        it.twists = it.twists.with_pan_limit(Some(1))
    }),
    ("Ignore the last line", |it| it.leave_out = [2].into()),
    ("The final weighing is a draft", |it| {
        it.leave_out = [2].into()
    }),
    ("I wrote everything backwards", |it| {
        it.text = it.text.replace('<', ">")
    }),
];

fn puzzle() -> impl Strategy<Value = Submission> {
    let odd = select(vec![Odd::Either, Odd::Heavy, Odd::Light]);
    let balls = select(vec![None, Some(9), Some(10)]);
    (odd, balls, prop::bool::weighted(0.2)).prop_map(|(odd, balls, has_lie)| Submission {
        balls,
        variant: variant_of(odd),
        twists: Twists::default().with_lie(has_lie),
        ..Submission::default()
    })
}

fn deduction(submission: &Submission) -> Result<Deduction, ReadError> {
    Deduction::of(submission, &Control::unlimited())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_sentence_about_the_puzzle_gives_the_true_verdict_or_a_refusal(
        puzzle in puzzle(),
        sentences in vec(select(SENTENCES), 1..=2),
        start in select(vec!["", "# ", "**", "- "]),
        end in select(vec![".\n", ":\n", "\n\n", "! ", ". "]),
    ) {
        let title = sentences.iter().map(|(words, _)| format!("{start}{words}{end}")).join("");
        let titled = |text| Submission { text: format!("{title}{text}"), ..puzzle.clone() };
        let as_meant = |text: &str| {
            let mut meant = Submission { text: text.to_owned(), ..puzzle.clone() };
            sentences.iter().for_each(|(_, apply)| apply(&mut meant));
            meant
        };

        if let Ok(given) = review(titled(PLAN)) {
            let truth = review(as_meant(PLAN)).unwrap();
            prop_assert_eq!(given.is_valid(), truth.is_valid());
            prop_assert_eq!(given.played, truth.played);
        }
        if let Ok(given) = deduction(&titled(RESULTS)) {
            prop_assert_eq!(given.cases, deduction(&as_meant(RESULTS)).unwrap().cases);
        }
    }
}

#[test]
fn a_title_that_is_harmless_or_agrees_changes_nothing() {
    for title in [
        "Hi everyone! Here is what I came up with:",
        "Maths homework, by Ada",
        "Ada's solution",
        "Sure! Here is a step-by-step solution.",
        "Odd one out",
        "**The balance puzzle**",
        "The counterfeit coin problem",
        "9 balls in 2 weighings",
        "Nine pearls, one too heavy",
        "One of the nine coins is heavier than the others.",
    ] {
        let plan = review(one_heavy(9, &format!("{title}\n{PLAN}"))).expect(title);
        assert_eq!(plan.played, review(one_heavy(9, PLAN)).unwrap().played);

        let found = deduction(&one_heavy(9, &format!("{title}\n{RESULTS}"))).expect(title);
        assert_eq!(
            found.cases,
            deduction(&one_heavy(9, RESULTS)).unwrap().cases
        );
    }
}

#[test]
fn a_title_that_may_matter_is_quoted_in_its_refusal() {
    for (title, cause) in [
        ("My solution for 13 balls:", "doesn't agree"),
        ("The fake is lighter.", "doesn't agree"),
        ("Here < means that the left pan goes down.", "may bear on"),
        ("Version 2", "may bear on"),
        ("One heavy ball and one odd ball", "may bear on"),
    ] {
        let message = review(one_heavy(9, &format!("{title}\n{PLAN}"))).unwrap_err();
        let expected = format!("Line 1: \"{title}\" {cause}");
        assert!(message.to_string().starts_with(&expected), "{message}");
    }
}

#[test]
fn a_verdict_quotes_each_line_that_was_left_out() {
    let framed = |text| Submission {
        leave_out: [2, 5].into(),
        ..one_heavy(9, &format!("My notes\nThe scale lies.\n{text}\nThanks!"))
    };
    let quotes = "You left out line 2 (“The scale lies.”) and line 5 (“Thanks!”). The title in \
                  line 1 (“My notes”) was skipped.";

    let plan = review(framed(PLAN)).unwrap();
    assert!(plan.is_valid() && wording::summary(&plan).reason.ends_with(quotes));

    let found = deduction(&framed(RESULTS)).unwrap();
    assert!(results::summary(&found).reason.ends_with(quotes));
    assert_eq!(found.observations[0].line, 3);
}

#[test]
fn the_lines_in_the_way_are_found_though_they_are_refused_in_turn() {
    let text = one_heavy(9, &format!("For 8 balls:\n{PLAN}\nThanks!"));
    let rescued = without_strays(&text, crate::oddball::read_plan).unwrap();
    assert_eq!(rescued.leave_out, [1, 4].into());

    let mistyped = one_heavy(9, "1 2 3 v 4 5\nThanks!");
    assert!(without_strays(&mistyped, crate::oddball::read_plan).is_none());
}

#[test]
fn a_default_count_gives_way_only_to_a_plan_that_is_plainly_for_another() {
    let full = "1 2 3 v 4 5 6\n1 4 9 v 2 7 8";
    for (default, text, fitted) in [
        (12, PLAN.to_owned(), Some(12)),
        (3, full.to_owned(), None),
        (3, "1 v 2\n1 v 7".to_owned(), Some(3)),
        (12, format!("For 9 balls:\n{full}"), None),
        (12, format!("My nine-coin plan\n{full}"), None),
        (9, format!("For 9 balls:\n{PLAN}"), Some(9)),
        (12, format!("For 13 balls:\n{full}"), Some(12)),
    ] {
        let submission = with_fitting_count(one_heavy(default, &text));
        assert_eq!(submission.balls, fitted, "{text}");
    }
}
