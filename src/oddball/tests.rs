//! The solvers against each other, against brute force, and against the known limits.

use itertools::{Itertools, iproduct};

use super::*;

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let both = [false, true];
    iproduct!(
        [Odd::Either, Odd::Heavy, Odd::Light],
        [Goal::Name, Goal::Find],
        both,
        both
    )
    .map(|(odd, goal, spare, maybe_none)| Variant {
        odd,
        goal,
        spare,
        maybe_none,
    })
}

fn verdict(balls: u64, variant: Variant, kind: PlanKind, at_most: Option<u32>) -> Verdict {
    solve(&Question::new(
        Problem::new(balls, variant).unwrap(),
        kind,
        at_most,
    ))
    .unwrap()
}

fn weighings(balls: u64, variant: Variant, kind: PlanKind) -> Option<u32> {
    match verdict(balls, variant, kind, None) {
        Verdict::Solved(plan) => Some(plan.weighings()),
        _ => None,
    }
}

#[test]
fn fixed_and_adaptive_plans_are_equally_short_but_for_one_family() {
    for (variant, balls) in iproduct!(variants(), (1..=125).chain(239..=245).chain(360..=366)) {
        let lopsided = variant.odd != Odd::Either
            && variant.maybe_none
            && !variant.spare
            && [7, 25, 79, 241].contains(&balls);
        let expected =
            weighings(balls, variant, PlanKind::Adaptive).map(|w| w + u32::from(lopsided));
        assert_eq!(
            weighings(balls, variant, PlanKind::Fixed),
            expected,
            "{balls} {variant:?}"
        );
    }
}

#[test]
fn no_fixed_plan_is_shorter_than_ours() {
    for (variant, balls) in iproduct!(variants(), 1..=5) {
        let question = Question::new(Problem::new(balls, variant).unwrap(), PlanKind::Fixed, None);
        let places =
            (0..question.problem.available()).map(|_| [Place::Left, Place::Right, Place::Aside]);
        let all = places.multi_cartesian_product().map(Weighing::from_places);
        let even: Vec<_> = all
            .filter(|pans| pans.left.len() == pans.right.len())
            .collect();
        let works = |count: &u32| {
            let mut plans = even
                .iter()
                .cloned()
                .combinations_with_replacement(*count as usize);
            plans.any(|plan| verify(&question, Plan::Fixed(plan)).is_ok())
        };
        let ours = weighings(balls, variant, PlanKind::Fixed).filter(|&count| count <= 2);
        assert_eq!(ours, (0..=2).find(works), "{balls} {variant:?}");
    }
}

#[test]
fn the_largest_puzzle_takes_twelve_weighings() {
    for kind in [PlanKind::Fixed, PlanKind::Adaptive] {
        assert_eq!(
            weighings(MAX_BALLS.into(), Variant::default(), kind),
            Some(12)
        );
    }
    assert_eq!(
        Problem::new(100_001, Variant::default()),
        Err(ProblemError::Balls(100_001))
    );
}

#[test]
fn impossible_puzzles_say_why_and_what_would_work() {
    let classic = Variant::default();
    let heavy_or_none = Variant {
        odd: Odd::Heavy,
        maybe_none: true,
        ..classic
    };
    for (balls, variant, limit, expected) in [
        (
            12,
            classic,
            2,
            "24 cases, but only 9 ways for 2 weighings to fall. It takes 3 weighings.",
        ),
        (
            13,
            classic,
            3,
            "4 against 4 leaves 10 if it balances, one more a side leaves 10 if it tips",
        ),
        (
            13,
            classic,
            3,
            "It takes 4 weighings, or 3 with a spare good ball.",
        ),
        (2, classic, 9, "A spare good ball would make it possible."),
        (7, heavy_or_none, 2, "An adaptive plan can do it."),
    ] {
        let Verdict::Impossible(reason) = verdict(balls, variant, PlanKind::Fixed, Some(limit))
        else {
            panic!("{balls} in {limit} should be impossible");
        };
        assert!(reason.contains(expected), "{reason}");
    }
}
