//! The solvers against each other, against brute force, and against the known limits.

use itertools::{Itertools, iproduct};

use super::*;

pub(crate) fn variants() -> impl Iterator<Item = Variant> {
    let odds = [Odd::Either, Odd::Heavy, Odd::Light];
    let goals = [Goal::Name, Goal::Find];
    iproduct!(odds, goals, [false, true], [false, true]).map(|(odd, goal, spare, maybe_none)| {
        Variant {
            odd,
            goal,
            spare,
            maybe_none,
        }
    })
}

/// The classic variant, but for what is known of the `odd` ball.
pub(crate) fn variant_of(odd: Odd) -> Variant {
    Variant {
        odd,
        ..Variant::default()
    }
}

fn question(balls: u64, variant: Variant, kind: PlanKind, at_most: Option<u32>) -> Question {
    Question::new(Problem::new(balls, variant).unwrap(), kind, at_most)
}

fn weighings(balls: u64, variant: Variant, kind: PlanKind) -> Option<u32> {
    match solve(&question(balls, variant, kind, None)).unwrap() {
        Verdict::Solved(plan) => Some(plan.weighings()),
        _ => None,
    }
}

#[test]
fn fixed_and_adaptive_plans_are_equally_short_but_for_one_family() {
    let sizes = (1..=125).chain(239..=245).chain(360..=366);
    for (variant, balls) in iproduct!(variants(), sizes) {
        let is_lopsided = variant.odd != Odd::Either
            && variant.maybe_none
            && !variant.spare
            && [7, 25, 79, 241].contains(&balls);
        let adaptive = weighings(balls, variant, PlanKind::Adaptive);
        let fixed = weighings(balls, variant, PlanKind::Fixed);
        let expected = adaptive.map(|count| count + u32::from(is_lopsided));
        assert_eq!(fixed, expected, "{balls} {variant:?}");
    }
}

#[test]
fn no_fixed_plan_is_shorter_than_ours() {
    const MOST_TRIED: u32 = 2;
    for (variant, balls) in iproduct!(variants(), 1..=5) {
        let question = question(balls, variant, PlanKind::Fixed, None);
        let every_weighing: Vec<Weighing> = (0..question.problem.available())
            .map(|_| Place::ALL)
            .multi_cartesian_product()
            .map(Weighing::from_places)
            .filter(Weighing::is_even)
            .collect();
        let some_plan_works = |&count: &u32| {
            every_weighing
                .iter()
                .cloned()
                .combinations_with_replacement(count as usize)
                .any(|plan| verify(&question, Plan::Fixed(plan)).is_ok())
        };

        let ours = weighings(balls, variant, PlanKind::Fixed).filter(|&count| count <= MOST_TRIED);
        let shortest = (0..=MOST_TRIED).find(some_plan_works);
        assert_eq!(ours, shortest, "{balls} {variant:?}");
    }
}

#[test]
fn the_largest_puzzle_takes_twelve_weighings() {
    let classic = Variant::default();
    for kind in [PlanKind::Fixed, PlanKind::Adaptive] {
        assert_eq!(weighings(MAX_BALLS.into(), classic, kind), Some(12));
    }
    assert_eq!(
        Problem::new(100_001, classic),
        Err(ProblemError::Balls(100_001))
    );
}

#[test]
fn impossible_puzzles_say_why_and_what_would_work() {
    let reason = |balls, variant, limit| match solve(&question(
        balls,
        variant,
        PlanKind::Fixed,
        Some(limit),
    )) {
        Ok(Verdict::Impossible(reason)) => reason,
        other => panic!("{balls} in {limit} should be impossible, not {other:?}"),
    };
    let classic = Variant::default();
    let heavy_or_none = Variant {
        odd: Odd::Heavy,
        maybe_none: true,
        ..classic
    };

    for (reason, expected) in [
        (
            reason(12, classic, 2),
            "24 possibilities, but 2 weighings can turn out in only 9 ways. It takes 3 weighings.",
        ),
        (
            reason(13, classic, 3),
            "With no more than 4 on each pan, at least 10 possibilities are left if the pans \
             balance. With more on each pan, at least 10",
        ),
        (
            reason(13, classic, 3),
            "It takes 4 weighings, or 3 with a spare good ball.",
        ),
        (
            reason(2, classic, 9),
            "A spare good ball would make it possible.",
        ),
        (
            reason(7, heavy_or_none, 2),
            "choose the weighings as you go.",
        ),
    ] {
        assert!(reason.contains(expected), "{reason}");
    }
}

#[test]
fn the_table_and_its_wording_take_cases_of_two_balls() {
    let problem = Problem::new(3, variant_of(Odd::Heavy))
        .unwrap()
        .twisted(Twists::default().with_two_odd(true))
        .unwrap();
    let procedure = Procedure::Fixed(vec![Weighing {
        left: vec![0],
        right: vec![1],
    }]);
    let played = Playthrough::new(&problem, procedure).unwrap();

    let table = played.table();
    let balanced = Outcomes::NONE.then(Outcome::Balanced);
    let conclusion = table.conclusion(balanced).unwrap();
    assert_eq!(table.unsettled_cases(), 0);
    assert_eq!(
        table.suspicions_after(balanced, 3),
        [Suspicion::Heavy, Suspicion::Heavy, Suspicion::Good]
    );
    assert_eq!(Labels::From(1).short(conclusion), "1+ 2+");
    assert_eq!(
        Labels::From(1).in_words(conclusion),
        "Balls 1 and 2 are heavy"
    );
}
