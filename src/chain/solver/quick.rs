//! The anytime search: ever wider beams, and as much proof as the time allows.

use std::time::{Duration, Instant};

use super::beam::{self, MAX_WIDTH};
use super::bounds::Bounds;
use super::near::NearProver;
use super::progress::{Progress, Stage};
use super::proof;
use crate::control::Control;

/// Solutions up to this long are usually proven shortest within a second, with no big table.
pub const NEAR: usize = 23;

/// Tightens `bounds` until they meet or `control`, which may end sooner than theirs, says stop.
pub fn tighten(bounds: &Bounds, control: &Control<Progress>) {
    let budget = control.time_left().unwrap_or(Duration::MAX);
    first_answers(bounds);
    let proof_time = if bounds.upper() <= NEAR {
        budget / 2
    } else {
        (budget / 25).min(Duration::from_secs(1))
    };
    proof::close(bounds, &NearProver, &control.within(proof_time), |_| ());
    bounds.enter(Stage::Searching);
    let mut width = 20_000;
    while !bounds.are_closed() && !control.should_stop() {
        let began = Instant::now();
        beam::search(bounds, width, control);
        // A beam that is cut off finds nothing, so the next is sized to end just in time.
        let affordable = control.time_left().map_or(f64::MAX, |left| {
            0.75 * left.div_duration_f64(began.elapsed())
        });
        let wider = (width as f64 * if affordable < 24.0 { affordable } else { 4.0 }) as usize;
        if wider.min(MAX_WIDTH) <= width {
            break;
        }
        width = wider.min(MAX_WIDTH);
    }
    proof::close(bounds, &NearProver, control, |_| ());
}

/// Narrow beams, which answer within a blink.
pub fn first_answers(bounds: &Bounds) {
    for width in [200, 2000] {
        beam::search(bounds, width, bounds.control);
    }
}
