//! The next step from wherever the user is.

use std::time::Duration;

use crate::chain::solver::Method;
use crate::chain::{Fewest, MoveGroup, Position, Progress, Solution};
use crate::gui::files::Notice;
use crate::gui::jobs::{Job, Runner};

const SEARCH_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Copy)]
pub struct Hint {
    pub step: MoveGroup,
    /// The length of the solution that starts with `step`.
    pub steps_to_go: usize,
    pub moves_to_go: usize,
}

pub struct Hints {
    /// Hints keep to one route for as long as the user is on it. Fresh searches could lead round in
    /// a circle.
    route: Option<Solution>,
    /// The position for which a hint was asked.
    asked_at: Option<Position>,
    search: Job<Option<Solution>, Progress>,
    runner: Runner,
}

impl Hints {
    pub fn new(runner: Runner) -> Self {
        Self {
            route: None,
            asked_at: None,
            search: Job::default(),
            runner,
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_running()
    }

    /// Asks for a hint at `position`. A search starts only if neither the last route nor the
    /// `known` solution leads through that position.
    pub fn ask(&mut self, goal: Fewest, position: Position, known: Option<&Solution>) {
        if self.asked_at == Some(position) && self.is_searching() {
            return;
        }
        self.asked_at = Some(position);
        let mut routes = self.route.iter().chain(known);
        self.route = routes
            .find(|route| hint_along(route, position).is_some())
            .cloned();
        if self.route.is_some() {
            return;
        }
        self.search = solve_aside(self.runner, goal, position);
    }

    /// Takes in the search's result, and drops the hint once the user has moved on.
    pub fn update(&mut self, position: Position, ctx: &egui::Context, notice: &mut Notice) {
        if self.asked_at != Some(position) {
            self.asked_at = None;
            self.search = Job::default();
        }
        if let Some(result) = self.search.finished(ctx) {
            self.route = notice.unless_failed(result).flatten();
        }
    }

    /// The hint to show at `position`.
    pub fn at(&self, position: Position) -> Option<Hint> {
        if self.asked_at != Some(position) {
            return None;
        }
        hint_along(self.route.as_ref()?, position)
    }
}

/// A short search with threads of its own, since a proof may occupy rayon's global pool for hours.
pub fn solve_aside(
    runner: Runner,
    goal: Fewest,
    position: Position,
) -> Job<Option<Solution>, Progress> {
    runner.start(move |control| {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads());
        let threads = builder.build().expect("the system can start a few threads");
        Ok(threads.install(|| Method::Beam.solve_surely(goal, position, SEARCH_TIME, control)))
    })
}

/// The step that `route` makes when it is at `position` for the last time.
fn hint_along(route: &Solution, position: Position) -> Option<Hint> {
    let moves = route.moves();
    let positions = route.start().positions_along(moves);
    let made = positions[..moves.len()]
        .iter()
        .rposition(|&now| now == position)?;

    let rest = &moves[made..];
    let steps = MoveGroup::all_in(rest);
    Some(Hint {
        step: steps[0],
        steps_to_go: steps.len(),
        moves_to_go: rest.len(),
    })
}
