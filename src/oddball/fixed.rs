//! Fixed plans, built without search.
//!
//! Each ball gets a code with one digit a weighing: 0 left, 1 aside, 2 right. The codes must
//! differ, and balance in every digit. Where the direction is unknown, no code may be the mirror
//! image of another, since a heavy ball would then look like the other being light.

use super::case::Place;
use super::plan::Weighing;
use super::problem::{Goal, Odd, Problem};

/// A number in base 3, with the first weighing as its highest digit.
type Code = u32;

/// The fewest weighings of a fixed plan, or `None` if no number is enough.
pub fn fewest_weighings(problem: &Problem) -> Option<u32> {
    (0..=12).find(|&weighings| fits(problem, weighings))
}

fn fits(problem: &Problem, weighings: u32) -> bool {
    let (balls, variant, codes) = (problem.balls(), problem.variant(), 3u32.pow(weighings));
    if variant.odd != Odd::Either {
        let cannot_balance =
            variant.maybe_none && !variant.spare && (balls == 1 || balls + 2 == codes);
        return !cannot_balance && balls + u32::from(variant.maybe_none) <= codes;
    }
    let may_skip_one = variant.goal == Goal::Find && !variant.maybe_none;
    if !variant.spare && balls <= 2 {
        return balls == 1 && may_skip_one;
    }
    2 * balls + 3 <= codes + 2 * (u32::from(variant.spare) + u32::from(may_skip_one))
}

/// The plan for `problem`, where `weighings` comes from [`fewest_weighings`].
pub fn build(problem: &Problem, weighings: u32) -> Vec<Weighing> {
    let space = CodeSpace { digits: weighings };
    let mut codes = match problem.variant().odd {
        Odd::Either => space.for_unknown_direction(problem),
        Odd::Heavy | Odd::Light => space.for_known_direction(problem),
    };
    // In this order the first weighing reads 1 2 3 4 against 5 6 7 8.
    codes.sort_by_cached_key(|&code| {
        space
            .places(code)
            .fold(0, |order, place| 3 * order + place as u32)
    });
    let weighing = |index| {
        let mut pans = Weighing::from_places(codes.iter().map(|&code| space.place(code, index)));
        match pans.left.len().cmp(&pans.right.len()) {
            std::cmp::Ordering::Less => pans.left.push(problem.balls()),
            std::cmp::Ordering::Greater => pans.right.push(problem.balls()),
            std::cmp::Ordering::Equal => {}
        }
        pans
    };
    (0..weighings).map(weighing).collect()
}

#[derive(Clone, Copy)]
struct CodeSpace {
    digits: u32,
}

impl CodeSpace {
    /// The code 11…1 of a ball that is never weighed.
    fn aside(self) -> Code {
        3u32.pow(self.digits) / 2
    }

    fn mirror(self, code: Code) -> Code {
        2 * self.aside() - code
    }

    fn place(self, code: Code, weighing: u32) -> Place {
        let digit = code / 3u32.pow(self.digits - 1 - weighing) % 3;
        [Place::Left, Place::Aside, Place::Right][digit as usize]
    }

    fn places(self, code: Code) -> impl Iterator<Item = Place> {
        (0..self.digits).map(move |weighing| self.place(code, weighing))
    }

    /// `code` and its copies with every digit raised by 1 and by 2. The three balance.
    fn triple(self, code: Code) -> [Code; 3] {
        let units = || (0..self.digits).map(|place| 3u32.pow(place));
        [0, 1, 2].map(|shift| units().map(|unit| (code / unit + shift) % 3 * unit).sum())
    }

    /// The triples of the codes 0…01…, whose first change of digit goes up by one. Mirror images
    /// go down by one, so none is among them. The first four are the three-digit ones, lengthened.
    fn triples(self) -> impl Iterator<Item = [Code; 3]> {
        let units = (0..self.digits.saturating_sub(1)).map(|place| 3u32.pow(place));
        units
            .flat_map(|unit| unit..2 * unit)
            .map(move |code| self.triple(code))
    }

    fn for_unknown_direction(self, problem: &Problem) -> Vec<Code> {
        let (balls, spare) = (problem.balls() as usize, problem.variant().spare);
        let room = (self.aside() as usize + usize::from(spare)).saturating_sub(1);
        let weighed = balls.min(room);
        let mut codes: Vec<Code> = if spare || weighed.is_multiple_of(3) {
            self.triples().flatten().chain([0]).take(weighed).collect()
        } else {
            // Outside the core's four triples there is room for all but 12.
            let core = (4..12).find(|core| core % 3 == weighed % 3 && weighed + 12 <= room + core);
            let core = self.core(core.unwrap_or_default());
            core.into_iter()
                .chain(self.triples().skip(4).flatten())
                .take(weighed)
                .collect()
        };
        codes.resize(balls, self.aside());
        codes
    }

    /// `size` codes from the first four triples, or their mirror images, that balance.
    fn core(self, size: usize) -> Vec<Code> {
        let candidates: Vec<Code> = self.triples().take(4).flatten().chain([0]).collect();
        let mut chosen = Vec::new();
        self.extend_core(&candidates, size, &mut chosen);
        chosen
    }

    fn extend_core(self, candidates: &[Code], missing: usize, chosen: &mut Vec<Code>) -> bool {
        // These codes repeat their first digit up to the last three, so only those need checking.
        let tilt = |weighing| {
            let on = |pan| {
                chosen
                    .iter()
                    .filter(|&&code| self.place(code, weighing) == pan)
                    .count()
            };
            on(Place::Left).abs_diff(on(Place::Right))
        };
        if missing > candidates.len() || (self.digits - 3..self.digits).any(|w| tilt(w) > missing) {
            return false;
        }
        if missing == 0 {
            return true;
        }
        for code in [candidates[0], self.mirror(candidates[0])] {
            chosen.push(code);
            if self.extend_core(&candidates[1..], missing - 1, chosen) {
                return true;
            }
            chosen.pop();
        }
        self.extend_core(&candidates[1..], missing, chosen)
    }

    /// A code and its mirror image balance, so only an odd count needs thought.
    fn for_known_direction(self, problem: &Problem) -> Vec<Code> {
        let (balls, variant) = (problem.balls() as usize, problem.variant());
        let start = match (balls % 2, variant.maybe_none, variant.spare) {
            (0, _, _) | (_, true, true) => Vec::new(),
            (_, false, _) => vec![self.aside()],
            (_, true, false) => self.triple(1).to_vec(),
        };
        let pairs = (0..self.aside()).map(|code| [code, self.mirror(code)]);
        let free = pairs.filter(|pair| !pair.iter().any(|code| start.contains(code)));
        start
            .iter()
            .copied()
            .chain(free.flatten())
            .take(balls)
            .collect()
    }
}
