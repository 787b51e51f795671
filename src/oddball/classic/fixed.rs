//! Fixed plans, built without search.
//!
//! Each ball gets a *code* with one digit a weighing: 0 left, 1 aside, 2 right. The codes must
//! differ, and balance in every digit. Where the direction is known, a code and its mirror image
//! balance, so the codes are taken in such pairs. Where it is unknown, no code may be the mirror
//! image of another, since a heavy ball would then look like the other being light. The codes are
//! then taken in *triples* that balance, after a small *core* that takes care of the remainder.

use std::cmp::Ordering;

use crate::oddball::rules::balance::{Place, Weighing};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::variant::{Goal, Odd};

/// Enough weighings for the largest puzzle allowed, in any variant.
const MOST_WEIGHINGS: u32 = 12;

/// The core is drawn from the four triples whose codes are set by their last three digits: all
/// earlier digits repeat the first of those three.
const CORE_DIGITS: u32 = 3;
const CORE_TRIPLES: usize = 4;
const CORE_CODES: usize = 3 * CORE_TRIPLES;
const SMALLEST_CORE: usize = 4;

/// A number in base 3, with the first weighing as its highest digit.
type Code = u32;

/// The code 00…0, which is in none of the triples that `CodeSpace::triples` lists.
const ALWAYS_LEFT: Code = 0;

/// The fewest weighings of a fixed plan, or `None` if no number is enough.
pub fn fewest_weighings(problem: &Problem) -> Option<u32> {
    (0..=MOST_WEIGHINGS).find(|&weighings| are_enough(3u32.pow(weighings), problem))
}

/// Whether `problem` has a fixed plan when there are `codes` possible codes (3 to the power of the
/// weighings).
fn are_enough(codes: u32, problem: &Problem) -> bool {
    let balls = problem.balls();
    let variant = problem.variant();

    if variant.odd != Odd::Either {
        // If all the balls may be good, every ball must be weighed, which rules out the code 11…1.
        // Without a spare, the pans are then uneven if just one of the other codes is used, or all
        // but one.
        let is_lopsided = balls == 1 || balls + 2 == codes;
        if is_lopsided && variant.maybe_none && !variant.spare {
            return false;
        }
        return balls + u32::from(variant.maybe_none) <= codes;
    }

    let may_skip_one = variant.goal == Goal::Find && !variant.maybe_none;
    if balls <= 2 && !variant.spare {
        return balls == 1 && may_skip_one;
    }
    // The triples hold (codes − 3) / 2 balls. A spare adds one, and so does a ball never weighed.
    let extra_balls = u32::from(variant.spare) + u32::from(may_skip_one);
    2 * balls + 3 <= codes + 2 * extra_balls
}

/// A plan of the fewest weighings, or `None` if no number is enough.
pub fn build(problem: &Problem) -> Option<Vec<Weighing>> {
    let space = CodeSpace {
        digits: fewest_weighings(problem)?,
    };
    let mut codes = match problem.variant().odd {
        Odd::Either => space.for_unknown_direction(problem),
        Odd::Heavy | Odd::Light => space.for_known_direction(problem),
    };
    codes.sort_by_cached_key(|&code| space.reading_order(code));

    let spare = problem.balls();
    let mut weighings = Vec::new();
    for index in 0..space.digits {
        let mut pans = Weighing::from_places(codes.iter().map(|&code| space.place(code, index)));
        match pans.left.len().cmp(&pans.right.len()) {
            Ordering::Less => pans.left.push(spare),
            Ordering::Greater => pans.right.push(spare),
            Ordering::Equal => {}
        }
        weighings.push(pans);
    }
    Some(weighings)
}

fn place_of_digit(digit: u32) -> Place {
    match digit {
        0 => Place::Left,
        1 => Place::Aside,
        _ => Place::Right,
    }
}

/// All the codes of one length.
#[derive(Clone, Copy)]
struct CodeSpace {
    digits: u32,
}

impl CodeSpace {
    /// The code 11…1. It is the middle one, so it is also the number of codes below it.
    fn never_weighed(self) -> Code {
        3u32.pow(self.digits) / 2
    }

    fn mirror(self, code: Code) -> Code {
        2 * self.never_weighed() - code
    }

    fn place(self, code: Code, weighing: u32) -> Place {
        let unit = 3u32.pow(self.digits - 1 - weighing);
        place_of_digit(code / unit % 3)
    }

    /// The code whose digits are those of `code`, each put through `change`.
    fn map_digits(self, mut code: Code, change: impl Fn(u32) -> u32) -> Code {
        let mut changed = 0;
        let mut unit = 1;
        for _ in 0..self.digits {
            changed += change(code % 3) * unit;
            code /= 3;
            unit *= 3;
        }
        changed
    }

    /// A key that sorts left before right before aside, so that the first weighing reads
    /// 1 2 3 4 against 5 6 7 8.
    fn reading_order(self, code: Code) -> u32 {
        self.map_digits(code, |digit| place_of_digit(digit) as u32)
    }

    /// `code` and its copies with every digit raised by 1 and by 2, modulo 3. The three balance.
    fn triple(self, code: Code) -> [Code; 3] {
        [0, 1, 2].map(|raise| self.map_digits(code, |digit| (digit + raise) % 3))
    }

    /// The triple of each code that starts with one or more 0s and then a 1. In all three codes,
    /// the first digit that differs from the one before is higher by one, modulo 3. In a mirror
    /// image it is lower by one, so no code listed mirrors another. The core's triples come first.
    fn triples(self) -> impl Iterator<Item = [Code; 3]> {
        let units = (0..self.digits.saturating_sub(1)).map(|digit| 3u32.pow(digit));
        units
            .flat_map(|unit| unit..2 * unit)
            .map(move |code| self.triple(code))
    }

    fn for_unknown_direction(self, problem: &Problem) -> Vec<Code> {
        let balls = problem.balls() as usize;
        let has_spare = problem.variant().spare;
        let room = (self.never_weighed() as usize + usize::from(has_spare)).saturating_sub(1);
        let weighed = balls.min(room);

        // A spare evens out an unfinished triple.
        let mut codes: Vec<Code> = if has_spare || weighed.is_multiple_of(3) {
            self.triples()
                .flatten()
                .chain([ALWAYS_LEFT])
                .take(weighed)
                .collect()
        } else {
            let leaves_whole_triples = |core: &usize| core % 3 == weighed % 3;
            let leaves_few_enough = |core: &usize| weighed + CORE_CODES <= room + core;
            let size = (SMALLEST_CORE..CORE_CODES)
                .filter(leaves_whole_triples)
                .find(leaves_few_enough)
                .unwrap_or(0);
            let others = self.triples().skip(CORE_TRIPLES).flatten();
            self.core(size)
                .into_iter()
                .chain(others)
                .take(weighed)
                .collect()
        };
        codes.resize(balls, self.never_weighed());
        codes
    }

    /// `size` codes that balance, chosen from the core's triples, `ALWAYS_LEFT` and their mirror
    /// images.
    fn core(self, size: usize) -> Vec<Code> {
        let mut candidates: Vec<Code> = self.triples().take(CORE_TRIPLES).flatten().collect();
        candidates.push(ALWAYS_LEFT);

        let mut chosen = Vec::new();
        self.complete_core(&mut chosen, size, &candidates);
        chosen
    }

    /// Adds `missing` of the `candidates`, each possibly mirrored, to `chosen` so that it balances.
    /// Works by backtracking, and returns whether it succeeded.
    fn complete_core(self, chosen: &mut Vec<Code>, missing: usize, candidates: &[Code]) -> bool {
        if missing > candidates.len() || self.worst_imbalance(chosen) > missing {
            return false;
        }
        if missing == 0 {
            return true;
        }

        let (&first, rest) = candidates.split_first().expect("there are enough");
        for code in [first, self.mirror(first)] {
            chosen.push(code);
            if self.complete_core(chosen, missing - 1, rest) {
                return true;
            }
            chosen.pop();
        }
        self.complete_core(chosen, missing, rest)
    }

    /// The largest difference between the sizes of the pans in any weighing. Only the last three
    /// weighings are checked, because in a core all earlier ones repeat the first of those three.
    fn worst_imbalance(self, core: &[Code]) -> usize {
        let imbalance = |weighing| {
            let on = |pan| {
                core.iter()
                    .filter(|&&code| self.place(code, weighing) == pan)
                    .count()
            };
            on(Place::Left).abs_diff(on(Place::Right))
        };
        (self.digits - CORE_DIGITS..self.digits)
            .map(imbalance)
            .fold(0, usize::max)
    }

    fn for_known_direction(self, problem: &Problem) -> Vec<Code> {
        let balls = problem.balls() as usize;
        let variant = problem.variant();

        // With an odd number of balls, the pairs leave one over. That ball goes unweighed, or is
        // balanced by the spare, or joins two others in a triple.
        let unpaired = if balls.is_multiple_of(2) {
            Vec::new()
        } else if !variant.maybe_none {
            vec![self.never_weighed()]
        } else if variant.spare {
            Vec::new()
        } else {
            self.triple(1).to_vec()
        };

        let pairs = (0..self.never_weighed())
            .map(|code| [code, self.mirror(code)])
            .filter(|pair| !pair.iter().any(|code| unpaired.contains(code)));
        unpaired
            .iter()
            .copied()
            .chain(pairs.flatten())
            .take(balls)
            .collect()
    }
}
