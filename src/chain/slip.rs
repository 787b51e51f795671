//! Finds out where a real puzzle is, after its owner has slipped while following a solution.
//!
//! Each likely slip in the last few steps leads to one position. A few questions about the real
//! puzzle, chosen so that the fewest are needed at worst, leave only one.

use std::collections::HashMap;

use itertools::Itertools;

use super::geometry::Pose;
use super::{COLOURS, Colour, Move, MoveGroup, Position, SLOTS, Shape};

/// How many of the latest steps are suspected.
pub const STEPS_SUSPECTED: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    Skipped,
    Reversed,
    Repeated,
    OneTooFar,
    OneTooShort,
    TwoTooFar,
    TwoTooShort,
    /// The step that is still to come has been made already.
    Ahead,
}

impl Mistake {
    /// What may have gone wrong in `step`. Where two give the same position, the earlier is named.
    fn likely_in(step: MoveGroup) -> Vec<Self> {
        let mut likely = vec![
            Self::Skipped,
            Self::Reversed,
            Self::Repeated,
            Self::OneTooFar,
            Self::OneTooShort,
        ];
        if step.is_long_slide() {
            likely.extend([Self::TwoTooFar, Self::TwoTooShort]);
        }
        likely
    }

    /// The moves that were made in the place of `step`.
    fn made_for(self, step: MoveGroup) -> Vec<Move> {
        match self {
            Self::Skipped => Vec::new(),
            Self::Reversed => vec![step.step.inverse(); step.count],
            Self::Repeated => vec![step.step; 2 * step.count],
            Self::OneTooFar => vec![step.step; step.count + 1],
            Self::OneTooShort => vec![step.step; step.count - 1],
            Self::TwoTooFar => vec![step.step; step.count + 2],
            Self::TwoTooShort => vec![step.step; step.count - 2],
            Self::Ahead => step.moves(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slip {
    /// The step's number, from 1.
    pub number: usize,
    pub step: MoveGroup,
    pub mistake: Mistake,
}

/// A position that the real puzzle may be in.
#[derive(Debug, Clone, PartialEq)]
pub struct Suspect {
    pub position: Position,
    /// `None` if nothing went wrong.
    pub slip: Option<Slip>,
    /// What the user did, from the start of the solution.
    made: Vec<Move>,
}

impl Suspect {
    /// The moves that go back to the slip, put it right, and follow the rest of `route`.
    pub fn putting_it_right(&self, route: &[Move]) -> Vec<Move> {
        let back = self.made.iter().rev().map(|step| step.inverse());
        without_loops(
            self.position,
            &back.chain(route.iter().copied()).collect_vec(),
        )
    }
}

/// `moves`, less every stretch that returns to a position that it has been in.
fn without_loops(start: Position, moves: &[Move]) -> Vec<Move> {
    let mut last_visit = HashMap::from([(start, 0)]);
    let mut position = start;
    for (made, &step) in (1..).zip(moves) {
        position = position.after_move(step);
        last_visit.insert(position, made);
    }

    let mut kept = Vec::new();
    position = start;
    while let Some(&step) = moves.get(last_visit[&position]) {
        kept.push(step);
        position = position.after_move(step);
    }
    kept
}

/// What an inquiry needs next.
#[derive(Debug, Clone, PartialEq)]
pub enum Lead<'a> {
    AskShape,
    AskColour { shape: Shape, slot: usize },
    Found(&'a Suspect),
    NoneFits,
}

#[derive(Debug, Clone)]
pub struct Inquiry {
    /// Those that fit every answer so far. Their positions all differ.
    suspects: Vec<Suspect>,
    shape: Option<Shape>,
    /// The colours that the user has given, by slot.
    told: [Option<Colour>; SLOTS],
}

impl Inquiry {
    /// For a user who should have made the first `made` moves of `route` from `start`.
    pub fn new(start: Position, route: &[Move], made: usize) -> Self {
        let (behind, ahead) = route.split_at(made);
        let suspect = |slip, made: Vec<Move>| Suspect {
            position: start.after(&made),
            slip,
            made,
        };
        let steps = MoveGroup::all_in(behind);

        let mut suspects = vec![suspect(None, behind.to_vec())];
        // The latest steps come first, since a slip tends to be noticed soon.
        for (index, &step) in steps.iter().enumerate().rev().take(STEPS_SUSPECTED) {
            for mistake in Mistake::likely_in(step) {
                let moves = [
                    &behind[..step.first],
                    &mistake.made_for(step),
                    &behind[step.end()..],
                ]
                .concat();
                suspects.push(suspect(
                    Some(Slip {
                        number: index + 1,
                        step,
                        mistake,
                    }),
                    moves,
                ));
            }
        }
        if let Some(&step) = MoveGroup::all_in(ahead).first() {
            let slip = Slip {
                number: steps.len() + 1,
                step,
                mistake: Mistake::Ahead,
            };
            suspects.push(suspect(
                Some(slip),
                [behind, &slip.mistake.made_for(step)].concat(),
            ));
        }

        Self {
            suspects: suspects
                .into_iter()
                .unique_by(|suspect| suspect.position)
                .collect(),
            shape: None,
            told: [None; SLOTS],
        }
    }

    pub fn lead(&self) -> Lead<'_> {
        match (self.shape, &self.suspects[..]) {
            (None, _) => Lead::AskShape,
            (_, []) => Lead::NoneFits,
            (_, [only]) => Lead::Found(only),
            (Some(shape), _) => Lead::AskColour {
                shape,
                slot: self.most_telling_slot(shape),
            },
        }
    }

    pub fn told(&self) -> [Option<Colour>; SLOTS] {
        self.told
    }

    pub fn shape(&self) -> Option<Shape> {
        self.shape
    }

    #[must_use]
    pub fn with_shape(&self, shape: Shape) -> Self {
        let mut next = self.clone();
        next.shape = Some(shape);
        next.suspects
            .retain(|suspect| suspect.position.shape() == shape);
        next
    }

    #[must_use]
    pub fn with_colour(&self, slot: usize, colour: Colour) -> Self {
        let mut next = self.clone();
        next.told[slot] = Some(colour);
        next.suspects
            .retain(|suspect| suspect.position.marbles()[slot] == colour);
        next
    }

    /// A slot to ask about that leaves the fewest further questions at worst. Among equals, it is
    /// the one that is easiest to see: at the front or the top, and near the seam.
    fn most_telling_slot(&self, shape: Shape) -> usize {
        let awkwardness = |slot: usize| {
            let centre = Pose::at_rest(shape).marble_centre(slot);
            centre.x.abs() / 4.0 - centre.y - centre.z
        };
        let slots = (0..SLOTS)
            .sorted_by(|&a, &b| awkwardness(a).total_cmp(&awkwardness(b)))
            .collect_vec();

        let mut questioning = Questioning::of(&self.suspects);
        let everyone = (1 << self.suspects.len()) - 1;
        (1..)
            .find_map(|questions| {
                slots
                    .iter()
                    .copied()
                    .find(|&slot| questioning.settles(everyone, slot, questions))
            })
            .expect("the suspects differ, so enough questions settle them")
    }
}

/// A set of suspects, with a bit for each.
type Group = u64;

/// Searches for questions that tell suspects apart.
struct Questioning {
    /// By slot and then by colour, the suspects that have that colour there.
    having: [[Group; COLOURS]; SLOTS],
    /// Whether a group can be settled in a number of questions, where that has been worked out.
    known: HashMap<(Group, u32), bool>,
}

impl Questioning {
    fn of(suspects: &[Suspect]) -> Self {
        let mut having = [[0; COLOURS]; SLOTS];
        for (index, suspect) in suspects.iter().enumerate() {
            for (slot, colour) in suspect.position.marbles().into_iter().enumerate() {
                having[slot][colour.index()] |= 1 << index;
            }
        }
        Self {
            having,
            known: HashMap::new(),
        }
    }

    /// Whether `questions` are sure to leave one of `group`, if the first is about `slot`.
    fn settles(&mut self, group: Group, slot: usize, questions: u32) -> bool {
        let parts = self.having[slot].map(|having| having & group);
        !parts.contains(&group)
            && parts
                .into_iter()
                .all(|part| self.can_settle(part, questions - 1))
    }

    fn can_settle(&mut self, group: Group, questions: u32) -> bool {
        if group.count_ones() <= 1 || questions == 0 {
            return group.count_ones() <= 1;
        }
        if let Some(&known) = self.known.get(&(group, questions)) {
            return known;
        }
        let can = (0..SLOTS).any(|slot| self.settles(group, slot, questions));
        self.known.insert((group, questions), can);
        can
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::chain::parse_moves;
    use crate::testing::seeded;

    const MOST_QUESTIONS: usize = 6;

    /// Answers truly for `real`. Returns what is found, and the number of questions.
    fn interview(mut inquiry: Inquiry, real: Position) -> (Option<Suspect>, usize) {
        for asked in 0.. {
            inquiry = match inquiry.lead() {
                Lead::AskShape => inquiry.with_shape(real.shape()),
                Lead::AskColour { slot, .. } => inquiry.with_colour(slot, real.marbles()[slot]),
                Lead::Found(suspect) => return (Some(suspect.clone()), asked),
                Lead::NoneFits => return (None, asked),
            };
        }
        unreachable!("each question rules something out")
    }

    /// Routes to the solved puzzle. Short ones are the hard case, since their marbles are in runs.
    fn route() -> impl Strategy<Value = Vec<Move>> {
        let step =
            (select(&Move::ALL[..]), 1..10_usize).prop_map(|(step, count)| vec![step; count]);
        proptest::collection::vec(step, 1..26).prop_map(|steps| steps.concat())
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn any_one_slip_is_found_in_six_questions_and_put_right(route in route(), stop in any::<Index>()) {
            let undoing = route.iter().rev().map(|step| step.inverse()).collect_vec();
            let start = Position::solved().after(&undoing);
            let steps = MoveGroup::all_in(&route);
            let steps = &steps[..=stop.index(steps.len())];
            let made = steps[steps.len() - 1].end();
            let inquiry = Inquiry::new(start, &route, made);

            for step in steps.iter().rev().take(6) {
                let count = step.count as isize;
                let mut slips = vec![0, 2 * count, -count, count + 1, count - 1];
                if step.is_long_slide() {
                    slips.extend([count + 2, count - 2]);
                }
                for times in slips {
                    let way = if times < 0 { step.step.inverse() } else { step.step };
                    let real = start
                        .after(&route[..step.first])
                        .after(&vec![way; times.unsigned_abs()])
                        .after(&route[step.end()..made]);

                    let (found, questions) = interview(inquiry.clone(), real);
                    let found = found.unwrap();
                    prop_assert_eq!(found.position, real);
                    prop_assert!(questions <= MOST_QUESTIONS, "{questions} questions");
                    prop_assert!(real.after(&found.putting_it_right(&route)).is_solved());
                }
            }
        }
    }

    #[test]
    fn the_slip_is_named_and_only_what_followed_it_is_taken_back() {
        let route = parse_moves("T F2 T' U3 T F T").unwrap();
        let start = Position::random(1);
        let real = start.after(&parse_moves("T F2 T' U2 T").unwrap());

        let found = interview(Inquiry::new(start, &route, 8), real).0.unwrap();
        let words = found.slip.unwrap().in_words();
        assert_eq!(
            words,
            "Step 4 (upright ring 3 right at the top) stopped one place short"
        );
        assert_eq!(
            found.putting_it_right(&route),
            parse_moves("T' U T F T").unwrap()
        );
    }
}
