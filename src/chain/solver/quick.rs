//! The search that can be stopped at any time: ever wider beams, and as much proof as there is
//! time for.
//!
//! Narrow beams give a first solution. A short try at a proof follows, which settles the positions
//! that are near solved. Wider beams then take most of the time, and the proof gets what is left.

use std::time::Duration;

use super::beam::{self, MAX_WIDTH};
use super::bounds::Bounds;
use super::near::NearProver;
use super::progress::{Progress, Stage};
use super::proof;
use crate::control::Control;

/// Solutions up to this long are usually proven shortest within a second, with no big table.
pub const NEAR: usize = 23;

/// The widths of the first beams, which finish almost at once.
const NARROW_WIDTHS: [usize; 2] = [200, 2000];

/// The width of the first beam that takes noticeable time.
pub const FIRST_WIDE_BEAM: usize = 20_000;

/// Tightens `bounds` until they meet or `control` says stop. `control` may have an earlier deadline
/// than `bounds.control`.
pub fn tighten(bounds: &Bounds, control: &Control<Progress>) {
    let budget = control.time_left().unwrap_or(Duration::MAX);
    find_first_solutions(bounds);

    // Where a proof is out of reach, a small share of the time still gives a lower bound to show.
    let proof_time = if bounds.upper() <= NEAR {
        budget / 2
    } else {
        (budget / 25).min(Duration::from_secs(1))
    };
    proof::close(bounds, &NearProver, &control.within(proof_time));

    bounds.enter(Stage::Searching);
    search_ever_wider(bounds, control);
    proof::close(bounds, &NearProver, control);
}

pub fn find_first_solutions(bounds: &Bounds) {
    for width in NARROW_WIDTHS {
        beam::search(bounds, width, bounds.control);
    }
}

fn search_ever_wider(bounds: &Bounds, control: &Control<Progress>) {
    let mut width = FIRST_WIDE_BEAM;
    while !bounds.are_closed() && !control.should_stop() {
        let began = control.now();
        beam::search(bounds, width, control);

        let growth = next_growth(control.now() - began, control.time_left());
        let wider = ((width as f64 * growth) as usize).min(MAX_WIDTH);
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
