//! The search against a brute force that knows nothing of classes, and against known limits.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use crate::control::Control;
use crate::oddball::harder::{self, HarderError, Report, TwistError, Twists};
use crate::oddball::tests::variant_of;
use crate::oddball::{Odd, Outcome, Problem, Variant};

fn twists(has_two_odd: bool, has_lie: bool, pan_limit: Option<u32>) -> Twists {
    Twists::default()
        .with_two_odd(has_two_odd)
        .with_lie(has_lie)
        .with_pan_limit(pan_limit)
}

fn solve(balls: u32, odd: Odd, twists: Twists) -> Result<Report, HarderError> {
    let problem = Problem::new(balls.into(), variant_of(odd)).unwrap();
    harder::solve(problem, twists, None, &Control::unlimited())
}

/// Tries every weighing of every set of cases.
struct BruteForce {
    /// For each weighing, the tilt that each case gives it.
    tilts: Vec<Vec<i32>>,
    known: HashMap<(Vec<u8>, u32), bool>,
}

impl BruteForce {
    fn fewest(balls: u32, variant: Variant, twists: Twists) -> Option<u32> {
        const MOST_TRIED: u32 = 9;
        let signs: &[i32] = if variant.odd == Odd::Either {
            &[1, -1]
        } else {
            &[1]
        };
        let sets = (0..balls as usize).combinations(twists.odd_balls() as usize);
        let cases = iproduct!(sets, signs).collect_vec();

        let sides = (0..balls + u32::from(variant.spare))
            .map(|_| [-1, 0, 1])
            .multi_cartesian_product();
        let is_legal = |sides: &Vec<i32>| {
            let on_left = sides.iter().filter(|&&side| side == 1).count() as u32;
            sides.iter().sum::<i32>() == 0
                && twists.pan_limit().is_none_or(|limit| on_left <= limit)
        };
        let tilts_of = |sides: Vec<i32>| {
            let tilt = |(set, sign): &(Vec<usize>, &i32)| {
                (*sign * set.iter().map(|&ball| sides[ball]).sum::<i32>()).signum()
            };
            cases.iter().map(tilt).collect_vec()
        };
        let mut search = Self {
            tilts: sides.filter(is_legal).map(tilts_of).unique().collect(),
            known: HashMap::new(),
        };
        let lives = vec![1 + u8::from(twists.has_lie()); cases.len()];
        (0..=MOST_TRIED).find(|&weighings| search.can_do(lives.clone(), weighings))
    }

    /// A case is ruled out once as many outcomes as it has `lives` have gone against it.
    fn can_do(&mut self, lives: Vec<u8>, weighings: u32) -> bool {
        let left = lives.iter().filter(|&&lives| lives > 0).count() as u32;
        if left <= 1 || left > 3u32.pow(weighings) {
            return left <= 1;
        }
        if let Some(&known) = self.known.get(&(lives.clone(), weighings)) {
            return known;
        }
        let works = (0..self.tilts.len()).any(|weighing| {
            [-1, 0, 1].into_iter().all(|shown| {
                let after = lives
                    .iter()
                    .zip(&self.tilts[weighing])
                    .map(|(lives, &tilt)| lives.saturating_sub(u8::from(tilt != shown)));
                self.can_do(after.collect(), weighings - 1)
            })
        });
        self.known.insert((lives, weighings), works);
        works
    }
}

#[test]
fn small_puzzles_take_as_many_weighings_as_brute_force_finds() {
    let both = [false, true];
    for (two, lie, pan, odd, spare) in iproduct!(
        both,
        both,
        [None, Some(1), Some(2)],
        [Odd::Heavy, Odd::Either],
        both
    ) {
        let twists = twists(two, lie, pan);
        let most_balls = match (two, lie) {
            (false, false) => 7,
            (true, false) => 6,
            (false, true) => 5,
            (true, true) => 4,
        };
        for balls in
            (twists.odd_balls()..=most_balls - u32::from(spare)).filter(|_| twists.are_any())
        {
            let variant = Variant {
                odd,
                spare,
                ..Variant::default()
            };
            let report = harder::solve(
                Problem::new(balls.into(), variant).unwrap(),
                twists,
                None,
                &Control::unlimited(),
            )
            .unwrap();
            let fewest = BruteForce::fewest(balls, variant, twists);
            assert_eq!(report.weighings(), fewest, "{balls} {variant:?} {twists:?}");
            assert_eq!(
                report.lower_bound(),
                fewest,
                "{balls} {variant:?} {twists:?}"
            );
        }
    }
}

#[test]
fn the_most_balls_for_each_number_of_weighings_are_the_known_ones() {
    let rows: [(Twists, Odd, u32, &[u32]); 4] = [
        (
            twists(true, false, None),
            Odd::Heavy,
            1,
            &[3, 4, 7, 13, 22, 38, 66, 115],
        ),
        (
            twists(true, false, None),
            Odd::Either,
            3,
            &[5, 9, 16, 27, 47],
        ),
        (twists(false, true, None), Odd::Light, 3, &[3, 9, 21, 54]),
        (twists(false, true, None), Odd::Either, 4, &[3, 9, 27, 72]),
    ];
    for (twists, odd, first, row) in rows {
        for (weighings, &most) in (first..).zip(row) {
            assert_eq!(
                solve(most, odd, twists).unwrap().weighings(),
                Some(weighings),
                "{most} {twists:?}"
            );
            assert_eq!(
                solve(most + 1, odd, twists).unwrap().lower_bound(),
                Some(weighings + 1),
                "{most} {twists:?}"
            );
        }
    }
    let with_pans = |limit| {
        solve(12, Odd::Either, twists(false, false, Some(limit)))
            .unwrap()
            .weighings()
    };
    assert_eq!([1, 2, 3, 4].map(with_pans), [7, 4, 4, 3].map(Some));
}

#[test]
fn a_plan_is_the_same_on_every_run_and_machine() {
    let report = solve(66, Odd::Heavy, twists(true, false, None)).unwrap();
    let mut so_far = Vec::new();
    while report.weighing_after(&so_far).is_some() {
        so_far.push(Outcome::Balanced);
    }
    let json = crate::document::Document::from_harder(&report).to_json();
    let found = format!(
        "{:?} {:08x}",
        report.answer_after(&so_far),
        crc32fast::hash(json.as_bytes())
    );
    expect_test::expect!["Some(([54, 59], Heavy)) 6c07031a"].assert_eq(&found);
}

#[test]
fn puzzles_past_a_limit_are_refused() {
    let refusal = |balls, odd, twists| match solve(balls, odd, twists) {
        Err(HarderError::Refused(refusal)) => refusal,
        other => panic!("{balls} {twists:?} gave {other:?}"),
    };
    assert_eq!(
        refusal(1032, Odd::Heavy, twists(true, false, None)),
        TwistError::TooManyBalls(1032)
    );
    assert_eq!(
        refusal(121, Odd::Either, twists(true, false, None)),
        TwistError::TooManyBalls(121)
    );
    assert_eq!(
        refusal(1, Odd::Heavy, twists(true, false, None)),
        TwistError::TooFewBalls
    );
    assert_eq!(
        refusal(9, Odd::Heavy, twists(false, false, Some(0))),
        TwistError::NoRoomOnPans
    );
    assert_eq!(
        refusal(100, Odd::Either, twists(false, true, Some(1))),
        TwistError::TooLong {
            at_least: 100,
            most: 64
        }
    );
}

#[test]
fn out_of_time_it_gives_a_plan_unless_the_weighings_are_limited() {
    let problem = Problem::new(100, Variant::default()).unwrap();
    let out_of_time = Control::unlimited().within(std::time::Duration::ZERO);
    let report =
        |at_most| harder::solve(problem, twists(true, false, None), at_most, &out_of_time).unwrap();
    assert!(report(None).weighings() >= Some(9));
    assert_eq!(
        (report(Some(9)).lower_bound(), report(Some(9)).weighings()),
        (Some(9), None)
    );
}

#[test]
#[ignore = "it takes several seconds"]
fn two_heavy_balls_among_595_and_1031_take_11_and_12_weighings() {
    let heavy = variant_of(Odd::Heavy);
    let two = Twists::default().with_two_odd(true);
    for (balls, weighings) in [(595, 11), (1031, 12)] {
        let problem = Problem::new(balls, heavy).unwrap();
        let report = harder::solve(problem, two, None, &Control::unlimited()).unwrap();
        assert_eq!(
            (report.lower_bound(), report.weighings()),
            (Some(weighings), Some(weighings))
        );
    }
}
