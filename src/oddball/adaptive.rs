//! Adaptive plans: the search's counts, turned into weighings of real balls.

use super::case::{Answer, Ball, Case, Direction, Outcome, Suspicion};
use super::plan::{Fork, Node, Weighing};
use super::problem::{Counts, Goal, Problem};
use super::search::{Search, Split, State};

/// The whole tree for a solvable `problem`.
pub fn build(problem: &Problem) -> Option<Node> {
    let goal = problem.variant().goal;
    grow(&Knowledge::start_of(problem), goal, &mut Search::new(goal))
}

fn grow(known: &Knowledge, goal: Goal, search: &mut Search) -> Option<Node> {
    if let Some(answer) = known.answer(goal) {
        return Some(Node::Leaf(answer));
    }
    let weighing = known.best_weighing(search)?;
    let after = known
        .after_each(&weighing)
        .map(|next| grow(&next, goal, search));
    Some(Node::Fork(Box::new(Fork { weighing, after })))
}

/// The suspects, as sorted lists. The good balls are all the others, and are not listed so that
/// the small branches of a big tree stay small.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knowledge {
    unknown: Vec<Ball>,
    heavy: Vec<Ball>,
    light: Vec<Ball>,
    available: u32,
    maybe_none: bool,
}

impl Knowledge {
    pub fn start_of(problem: &Problem) -> Self {
        let under = |kind| {
            (0..problem.balls())
                .filter(|&ball| problem.suspicion(ball) == kind)
                .collect()
        };
        Self {
            unknown: under(Suspicion::Unknown),
            heavy: under(Suspicion::Heavy),
            light: under(Suspicion::Light),
            available: problem.available(),
            maybe_none: problem.variant().maybe_none,
        }
    }

    pub fn state(&self) -> State {
        let [unknown, heavy, light] =
            [&self.unknown, &self.heavy, &self.light].map(|list| list.len() as u32);
        let good = self.available - unknown - heavy - light;
        State {
            counts: Counts {
                unknown,
                heavy,
                light,
                good,
            },
            maybe_none: self.maybe_none,
        }
    }

    pub fn suspicion(&self, ball: Ball) -> Suspicion {
        let lists = [
            (&self.unknown, Suspicion::Unknown),
            (&self.heavy, Suspicion::Heavy),
            (&self.light, Suspicion::Light),
        ];
        let holder = lists
            .into_iter()
            .find(|(list, _)| list.binary_search(&ball).is_ok());
        holder.map_or(Suspicion::Good, |(_, suspicion)| suspicion)
    }

    pub fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        let heavy = self
            .unknown
            .iter()
            .chain(&self.heavy)
            .map(|&ball| Case::Odd(ball, Direction::Heavy));
        let light = self
            .unknown
            .iter()
            .chain(&self.light)
            .map(|&ball| Case::Odd(ball, Direction::Light));
        heavy
            .chain(light)
            .chain(self.maybe_none.then_some(Case::AllGood))
    }

    pub fn answer(&self, goal: Goal) -> Option<Answer> {
        Answer::settling(self.cases(), goal)
    }

    /// The first weighing of a shortest plan from here.
    pub fn best_weighing(&self, search: &mut Search) -> Option<Weighing> {
        let Split { left, right } = search.best_split(self.state())?;
        let (mut unknown, mut heavy, mut light) =
            (self.unknown.iter(), self.heavy.iter(), self.light.iter());
        let mut good = (0..self.available).filter(|&ball| self.suspicion(ball) == Suspicion::Good);
        let mut fill = |pan: Counts| {
            let mut balls: Vec<Ball> = unknown
                .by_ref()
                .take(pan.unknown as usize)
                .copied()
                .collect();
            balls.extend(heavy.by_ref().take(pan.heavy as usize));
            balls.extend(light.by_ref().take(pan.light as usize));
            balls.extend(good.by_ref().take(pan.good as usize));
            balls.sort();
            balls
        };
        Some(Weighing {
            left: fill(left),
            right: fill(right),
        })
    }

    /// What is known after `<`, `=` and `>`. The pans must be sorted.
    pub fn after_each(&self, weighing: &Weighing) -> [Self; 3] {
        let holds = |pan: &[Ball], ball: &Ball| pan.binary_search(ball).is_ok();
        let on_pan = |pan: &[Ball], suspects: &[Ball]| {
            itertools::merge(&self.unknown, suspects)
                .copied()
                .filter(|ball| holds(pan, ball))
                .collect()
        };
        let tilted = |lower: &[Ball], higher: &[Ball]| Self {
            unknown: Vec::new(),
            heavy: on_pan(lower, &self.heavy),
            light: on_pan(higher, &self.light),
            available: self.available,
            maybe_none: false,
        };
        let Weighing { left, right } = weighing;
        let aside = |suspects: &[Ball]| {
            suspects
                .iter()
                .copied()
                .filter(|ball| !holds(left, ball) && !holds(right, ball))
                .collect()
        };
        Outcome::ALL.map(|outcome| match outcome {
            Outcome::LeftLighter => tilted(right, left),
            Outcome::LeftHeavier => tilted(left, right),
            Outcome::Balanced => Self {
                unknown: aside(&self.unknown),
                heavy: aside(&self.heavy),
                light: aside(&self.light),
                ..*self
            },
        })
    }
}
