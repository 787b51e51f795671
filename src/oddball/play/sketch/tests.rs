//! Sketches are judged by reading their text back and playing every case.

use super::*;
use crate::control::Control;
use crate::oddball::tests::variant_of;
use crate::oddball::{Goal, Kinds, Odd, Submission, Twists, Variant};

impl Sketch {
    /// The same plan with `weighing` at `outcomes`, for tests that need no text in between.
    pub fn with(mut self, outcomes: Outcomes, weighing: Weighing) -> Self {
        self.weighings.insert(outcomes, weighing);
        self.surveyed(&Control::unlimited())
    }
}

fn review(text: &str, balls: u64, variant: Variant) -> Review {
    let submission = Submission {
        text: text.to_owned(),
        balls: Some(balls),
        spare: variant.spare.then(|| (balls + 1).to_string()),
        variant,
        ..Submission::default()
    };
    Review::of(submission, &Control::unlimited()).unwrap()
}

fn sketch(text: &str, balls: u64, variant: Variant) -> Sketch {
    Sketch::of(&review(text, balls, variant), &Control::unlimited())
}

/// The sketch of the text that a `change` gives.
fn after(sketch: &Sketch, outcomes: Outcomes, change: Change) -> Sketch {
    let problem = sketch.problem();
    let submission = Submission {
        text: sketch.changed(outcomes, change).text,
        balls: Some(problem.balls().into()),
        variant: problem.variant(),
        twists: problem.twists(),
        ..Submission::default()
    };
    let control = Control::unlimited();
    let mut changed = Sketch::of(&Review::of(submission, &control).unwrap(), &control);
    changed.prefer(sketch.kind());
    changed
}

fn works(sketch: &Sketch) -> bool {
    let problem = sketch.problem();
    let review = review(&sketch.text(), problem.balls().into(), problem.variant());
    review.is_valid() && Some(review.played.weighings()) == review.needed.fewest()
}

fn outcomes(symbols: &str) -> Outcomes {
    Outcomes::of_symbols(symbols).unwrap()
}

#[test]
fn a_first_weighing_is_finished_in_either_kind() {
    let classic = Variant::default();
    for (first, balls, variant) in [
        ("1-4 v 5-8", 12, classic),
        (
            "1-4 v 5-8",
            12,
            Variant {
                maybe_none: true,
                ..classic
            },
        ),
        (
            "1-4 v 5-8",
            13,
            Variant {
                goal: Goal::Find,
                ..classic
            },
        ),
        (
            "1-5 v 6-9 14",
            13,
            Variant {
                spare: true,
                ..classic
            },
        ),
        ("1-3 v 4-6", 9, variant_of(Odd::Light)),
        ("1-10 v 11-20", 30, classic),
    ] {
        for kind in [PlanKind::Adaptive, PlanKind::Fixed] {
            let mut sketch = sketch(first, balls, variant);
            sketch.prefer(kind);
            assert!(works(&sketch.finished().unwrap()), "{first}, {kind:?}");
        }
    }
}

#[test]
fn a_lost_branch_is_left_alone() {
    let mut sketch = sketch("1-3 v 4-6", 12, Variant::default());
    sketch.prefer(PlanKind::Adaptive);
    let sketch = sketch.finished().unwrap();
    assert_eq!(sketch.loose_ends().collect::<Vec<_>>(), [outcomes("=")]);
    let prospect = Prospect {
        cases: 12,
        volume: 12,
        weighings_left: 2,
    };
    assert_eq!(sketch.standing(outcomes("=")), Standing::Lost(prospect));
}

#[test]
fn the_other_tip_is_the_same_with_heavy_and_light_exchanged() {
    let begun = sketch("1-4 v 5-8\n > 1 2 5 v 3 4 6", 12, Variant::default());
    let one_sided = after(&begun.finished().unwrap(), outcomes("<"), Change::Remove);
    assert!(!works(&one_sided));

    for chosen in [">", "<"] {
        let whole = after(&one_sided, outcomes(chosen), Change::Repeat);
        assert!(works(&whole) && whole.text().contains("< 1, 2, 5 vs 3, 4, 6"));
    }
}

#[test]
fn plans_by_counts_take_a_choice_for_each_kind_of_branch() {
    let light = variant_of(Odd::Light);
    for (balls, choices) in [(27, [9, 3, 1]), (8, [3, 1, 1])] {
        let problem = Problem::new(balls, light).unwrap();
        let mut sketch = Sketch::empty(problem, Labels::From(1), PlanKind::Adaptive, None);
        let mut choices = choices.into_iter();
        let mut last = Outcomes::NONE;
        while let Some(open) = first_open(&sketch, last) {
            let change = if sketch.can_repeat(open) {
                Change::Repeat
            } else {
                let kinds = Kinds::of(sketch.known_for_choosing(open), &problem);
                Change::Place(kinds.weighing(&[[choices.next().unwrap(); 2]]))
            };
            sketch = after(&sketch, open, change);
            last = open;
        }
        assert!(works(&sketch), "{}", sketch.text());
    }
}

fn first_open(sketch: &Sketch, last: Outcomes) -> Option<Outcomes> {
    BranchOrder::default().after(last, sketch).next()
}

#[test]
fn a_repeated_branch_settles_what_its_original_did_in_every_variant() {
    let twists = Twists::default();
    let all_twists = [twists, twists.with_lie(true), twists.with_two_odd(true)];
    for (twists, odd) in itertools::iproduct!(all_twists, [Odd::Either, Odd::Heavy]) {
        let problem = Problem::posed(7, variant_of(odd), None, twists).unwrap();
        let empty = Sketch::empty(problem, Labels::From(1), PlanKind::Adaptive, None);
        let whole = empty.finished().unwrap();
        let one_sided = after(&whole, outcomes("<"), Change::Remove);
        let repeated = after(&one_sided, outcomes("<"), Change::Repeat);
        assert!(one_sided.loose_ends().next().is_some());
        assert_eq!(repeated.loose_ends().next(), None, "{problem:?}");
    }
}

#[test]
fn a_branch_with_other_counts_is_not_filled() {
    let begun = sketch("1-4 v 5-8\n = 9 10 v 11 1", 12, Variant::default());
    assert!(!begun.can_repeat(outcomes("=")) && !begun.can_repeat(outcomes(">")));
}

#[test]
fn branches_come_in_the_order_that_the_user_has_shown() {
    let begun = sketch("1-4 v 5-8\n < 1 2 5 v 3 4 6", 12, Variant::default());
    let mut order = BranchOrder::default();
    order.learn(outcomes("="), outcomes("<"));
    let open = order.after(outcomes("<"), &begun).collect_vec();
    assert_eq!(open, ["< <", "< =", "< >", "=", ">"].map(outcomes));
}

#[test]
fn removing_a_fixed_weighing_moves_the_later_ones_up() {
    let fixed = sketch("1 v 2\n1 v 3\n1 v 4", 4, Variant::default());
    let text_after = |change| fixed.changed(outcomes(">"), change).text;
    assert_eq!(text_after(Change::Remove), "1 vs 2\n1 vs 4\n");
    assert_eq!(text_after(Change::End), "1 vs 2\n");
}

#[test]
fn an_empty_sketch_is_finished_at_the_largest_size() {
    let problem = Problem::new(1100, Variant::default()).unwrap();
    for kind in [PlanKind::Adaptive, PlanKind::Fixed] {
        let sketch = Sketch::empty(problem, Labels::From(1), kind, None);
        assert!(works(&sketch.finished().unwrap()), "{kind:?}");
    }
}

#[test]
fn the_outline_and_the_text_list_outcomes_as_the_pictures_do() {
    let text = "1-3 v 4-6\n  = 7 v 8\n  < 1 v 2\n  > 4 v 5";
    let sketch = sketch(text, 12, Variant::default());

    let outline = sketch.outline();
    let after_the_first = outline.into_iter().filter(|branch| branch.len() == 1);
    assert_eq!(itertools::join(after_the_first, ""), ">=<");
    assert_eq!(
        sketch.text(),
        "1-3 vs 4-6\n  > 4 vs 5\n  = 7 vs 8\n  < 1 vs 2\n"
    );
}
