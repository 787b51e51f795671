//! The next move from wherever the user is.

use std::time::Duration;

use crate::chain::{self, Move, Position, Progress, Solution};
use crate::gui::jobs::Job;

const SEARCH_TIME: Duration = Duration::from_millis(700);

/// Hints keep to one route for as long as the user is on it. Fresh searches could lead round in a circle.
#[derive(Default)]
pub struct Hints {
    route: Option<Solution>,
    /// The position for which a hint was asked.
    asked: Option<Position>,
    pub search: Job<Option<Solution>, Progress>,
}

/// The next move and the moves in all, if `route` leads through `position`.
fn along(route: &Solution, position: Position) -> Option<(Move, usize)> {
    let (mut now, mut found) = (route.start(), None);
    for (index, &step) in route.moves().iter().enumerate() {
        found = (now == position)
            .then_some((step, route.moves().len() - index))
            .or(found);
        now = now.after(&[step]);
    }
    found
}

impl Hints {
    pub fn ask(&mut self, position: Position, known: Option<&Solution>) {
        let is_repeated = self.asked.replace(position) == Some(position);
        if is_repeated && self.search.is_running() {
            return;
        }
        self.route = self
            .route
            .iter()
            .chain(known)
            .find(|route| along(route, position).is_some())
            .cloned();
        if self.route.is_none() {
            self.search = Job::start(move |control| {
                // Threads of its own, since a proof may hold all the usual ones for hours.
                let threads = rayon::ThreadPoolBuilder::new().build().ok()?;
                threads.install(|| chain::solve(position, &control.within(SEARCH_TIME)))
            });
        }
    }

    /// The hint to show at `position`.
    pub fn at(&mut self, position: Position, ctx: &egui::Context) -> Option<(Move, usize)> {
        if self.asked.take_if(|asked| *asked != position).is_some() {
            self.search = Job::default();
        }
        if let Some(route) = self.search.finished(ctx) {
            self.route = route;
        }
        along(self.route.as_ref()?, self.asked?)
    }
}
