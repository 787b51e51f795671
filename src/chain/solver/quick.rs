//! The search that can be stopped at any time: ever wider beams, and as much proof as there is
//! time for.
//!
//! Narrow beams give a first solution. A short try at a proof follows, which settles the positions
//! that are near solved. Wider beams then take most of the time, and the proof gets what is left.

use std::time::Duration;

use super::beam::{self, Metric};
use super::bounds::Bounds;
use super::progress::{Progress, Stage};
use super::proof::{self, Prover};
use crate::chain::Fewest;
use crate::control::Control;

/// Solutions of up to this many moves are usually proven shortest within a second, with no big
/// table.
pub const NEAR: usize = 23;

/// The same for steps.
const NEAR_IN_STEPS: usize = 14;

/// The most time spent on choosing among solutions that are all proven shortest.
const TIME_FOR_TIES: Duration = Duration::from_millis(500);

/// Tightens `bounds` until they meet or `control` says stop. `control` may have an earlier deadline
/// than `bounds.control`. `table` must count in the unit of the bounds.
pub fn tighten(table: &(impl Metric + Prover), bounds: &Bounds, control: &Control<Progress>) {
    let budget = control.time_left().unwrap_or(Duration::MAX);
    find_first_solutions(table, bounds);

    let near = match bounds.goal {
        Fewest::Moves => NEAR,
        Fewest::Steps => NEAR_IN_STEPS,
    };
    // Where a proof is out of reach, a small share of the time still gives a lower bound to show.
    let proof_time = if bounds.upper() <= near {
        budget / 2
    } else {
        (budget / 25).min(Duration::from_secs(1))
    };
    proof::close(bounds, table, &control.within(proof_time));

    bounds.enter(Stage::Searching);
    search_ever_wider(table, bounds, control);
    finish_proof(table, bounds, control);
}

/// Runs two narrow beams, which finish almost at once.
pub fn find_first_solutions<M: Metric>(metric: &M, bounds: &Bounds) {
    for width in [M::FIRST_WIDE_BEAM / 100, M::FIRST_WIDE_BEAM / 10] {
        beam::search(metric, bounds, width, bounds.control);
    }
}

/// Widens the beam until there is a solution.
pub fn find_any_solution<M: Metric>(metric: &M, bounds: &Bounds) {
    let mut width = M::FIRST_WIDE_BEAM / 100;
    while bounds.best().is_none() && !bounds.control.should_stop() {
        beam::search(metric, bounds, width, bounds.control);
        width = (2 * width).min(M::WIDEST_BEAM);
    }
}

/// Closes the bounds, and then chooses among the shortest solutions.
pub fn finish_proof(prover: &impl Prover, bounds: &Bounds, control: &Control<Progress>) {
    proof::close(bounds, prover, control);
    proof::settle_ties(bounds, prover, &control.within(TIME_FOR_TIES));
}

fn search_ever_wider<M: Metric>(metric: &M, bounds: &Bounds, control: &Control<Progress>) {
    let mut width = M::FIRST_WIDE_BEAM;
    while !bounds.are_closed() && !control.should_stop() {
        let began = control.now();
        beam::search(metric, bounds, width, control);

        let growth = next_growth(control.now() - began, control.time_left());
        let wider = ((width as f64 * growth) as usize).min(M::WIDEST_BEAM);
        if wider <= width {
            return;
        }
        width = wider;
    }
}

/// How many times wider the next beam should be, given that the last one took `spent`.
fn next_growth(spent: Duration, time_left: Option<Duration>) -> f64 {
    const USUAL_GROWTH: f64 = 4.0;
    /// If the affordable growth is below this, there is no time for two more beams of the usual
    /// growth, so the next beam takes all that is affordable.
    const ROOM_FOR_TWO: f64 = 24.0;
    /// A beam that is cut off finds nothing, so the last one is planned to end early.
    const SAFE_SHARE: f64 = 0.75;

    let Some(time_left) = time_left else {
        return USUAL_GROWTH;
    };
    let affordable = SAFE_SHARE * time_left.div_duration_f64(spent);
    if affordable < ROOM_FOR_TWO {
        affordable
    } else {
        USUAL_GROWTH
    }
}
