//! Sketches are judged by reading their text back and playing every case.

use super::*;
use crate::control::Control;
use crate::oddball::{Goal, Odd, Submission, Variant};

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

fn works(sketch: &Sketch) -> bool {
    let problem = sketch.problem();
    let review = review(&sketch.text(), problem.balls().into(), problem.variant());
    review.is_valid() && Some(review.played.weighings()) == review.needed.fewest()
}

fn route(symbols: &str) -> Outcomes {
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
        (
            "1-3 v 4-6",
            9,
            Variant {
                odd: Odd::Light,
                ..classic
            },
        ),
        ("1-10 v 11-20", 30, classic),
    ] {
        for kind in [PlanKind::Adaptive, PlanKind::Fixed] {
            let mut sketch = Sketch::of(&review(first, balls, variant));
            sketch.prefer(kind);
            assert!(sketch.finish() && works(&sketch), "{first}, {kind:?}");
        }
    }
}

#[test]
fn a_lost_branch_is_left_alone() {
    let mut sketch = Sketch::of(&review("1-3 v 4-6", 12, Variant::default()));
    sketch.prefer(PlanKind::Adaptive);
    sketch.finish();
    assert_eq!(sketch.loose_ends().collect::<Vec<_>>(), [route("=")]);
    let prospect = Prospect {
        cases: 12,
        runs_needed: 12,
        weighings_left: 2,
    };
    assert_eq!(sketch.standing(route("=")), Standing::Lost(prospect));
}

#[test]
fn a_mirrored_branch_works_with_or_without_a_known_direction() {
    let heavy = Variant {
        odd: Odd::Heavy,
        ..Variant::default()
    };
    for (text, balls, variant) in [
        ("1-4 v 5-8\n > 1 2 5 v 3 4 6", 12, Variant::default()),
        ("1-3 v 4-6\n > 1 v 2", 9, heavy),
    ] {
        let mut sketch = Sketch::of(&review(text, balls, variant));
        sketch.finish();
        sketch.remove(route("<"));
        assert!(!works(&sketch));
        sketch.mirror(route(">"));
        assert!(works(&sketch), "{}", sketch.text());
    }
}

#[test]
fn removing_a_fixed_weighing_moves_the_later_ones_up() {
    let mut sketch = Sketch::of(&review("1 v 2\n1 v 3\n1 v 4", 4, Variant::default()));
    sketch.remove(route(">"));
    assert_eq!(sketch.text(), "1 vs 2\n1 vs 4\n");
}

#[test]
fn an_empty_sketch_is_finished_at_the_largest_size() {
    let problem = Problem::new(1100, Variant::default()).unwrap();
    for kind in [PlanKind::Adaptive, PlanKind::Fixed] {
        let mut sketch = Sketch::empty(problem, Labels::From(1), kind, None);
        assert!(sketch.finish() && works(&sketch), "{kind:?}");
    }
}
