//! Cancellation, a time budget and progress, shared by a solver and whoever waits for it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A handle on a running solver, whose progress reports are of type `P`. Clones share one stop
/// switch and one report.
#[derive(Debug)]
pub struct Control<P = ()> {
    stopped: Arc<AtomicBool>,
    clock: Clock,
    /// The reading of the clock at which the work must end.
    deadline: Option<Duration>,
    progress: Arc<Mutex<Option<P>>>,
}

/// Where a solver gets the time from.
#[derive(Debug, Clone)]
enum Clock {
    /// Real time, since this moment.
    Real(Instant),
    /// Simulated time, which counts the calls to `should_stop`.
    Counted(Arc<AtomicU32>),
}

/// How far a counted clock advances with each call to `should_stop`.
const TICK: Duration = Duration::from_millis(10);

impl<P> Control<P> {
    /// A control with no time limit.
    pub fn unlimited() -> Self {
        Self {
            stopped: Arc::default(),
            clock: Clock::Real(Instant::now()),
            deadline: None,
            progress: Arc::default(),
        }
    }

    /// A control whose clock follows the work done, so that a search on one thread always ends at
    /// the same point, however busy the machine is. It lets tests repeat a run exactly.
    pub(crate) fn repeatable() -> Self {
        Self {
            clock: Clock::Counted(Arc::default()),
            ..Self::unlimited()
        }
    }

    /// The same control, which also ends the work once `budget` has passed from now.
    pub fn within(&self, budget: Duration) -> Self {
        let deadline = match self.now().checked_add(budget) {
            Some(end) => Some(self.deadline.map_or(end, |earlier| earlier.min(end))),
            // A budget too long for the clock to express is no limit at all.
            None => self.deadline,
        };
        Self {
            deadline,
            ..self.clone()
        }
    }

    /// The same control, which only a stop ends.
    pub(crate) fn without_deadline(&self) -> Self {
        Self {
            deadline: None,
            ..self.clone()
        }
    }

    /// A control for a part of the work that reports in another way. It stops when this one does.
    pub(crate) fn for_part<Q>(&self) -> Control<Q> {
        Control {
            stopped: Arc::clone(&self.stopped),
            clock: self.clock.clone(),
            deadline: self.deadline,
            progress: Arc::default(),
        }
    }

    /// Asks the solver to return what it has.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Whether the solver was stopped or has used up its time.
    pub fn should_stop(&self) -> bool {
        if let Clock::Counted(ticks) = &self.clock {
            ticks.fetch_add(1, Ordering::Relaxed);
        }
        self.stopped.load(Ordering::Relaxed) || self.time_left() == Some(Duration::ZERO)
    }

    /// The solver's most recent report.
    pub fn progress(&self) -> Option<P>
    where
        P: Clone,
    {
        self.progress
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub(crate) fn report(&self, progress: P) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
    }

    /// The time since the control was made. Solvers time themselves by this alone.
    pub(crate) fn now(&self) -> Duration {
        match &self.clock {
            Clock::Real(began) => began.elapsed(),
            Clock::Counted(ticks) => TICK * ticks.load(Ordering::Relaxed),
        }
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_sub(self.now()))
    }

    /// Wraps `out` in a writer that fails once the work should stop.
    pub(crate) fn guard<'a>(&'a self, out: &'a mut dyn Write) -> impl Write + 'a {
        Guarded { control: self, out }
    }
}

// Deriving this would demand `P: Clone`, though only the handle is copied.
impl<P> Clone for Control<P> {
    fn clone(&self) -> Self {
        Self {
            stopped: Arc::clone(&self.stopped),
            clock: self.clock.clone(),
            deadline: self.deadline,
            progress: Arc::clone(&self.progress),
        }
    }
}

struct Guarded<'a, P> {
    control: &'a Control<P>,
    out: &'a mut dyn Write,
}

impl<P> Write for Guarded<'_, P> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.control.should_stop() {
            return Err(io::Error::other("the work was stopped"));
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_ends_only_its_own_handle_and_stop_ends_all() {
        let outer = Control::<u8>::unlimited();
        let endless = outer.within(Duration::MAX);
        assert!(
            outer
                .within(Duration::ZERO)
                .within(Duration::MAX)
                .should_stop()
        );
        assert!(!outer.should_stop());
        assert!(!endless.should_stop());

        endless.report(7);
        outer.stop();
        assert!(endless.should_stop());
        assert_eq!(outer.progress(), Some(7));
    }

    #[test]
    fn a_repeatable_budget_is_a_number_of_questions() {
        let control = Control::<()>::repeatable().within(3 * TICK);
        let answers = [(); 3].map(|()| control.should_stop());
        assert_eq!(answers, [false, false, true]);
    }
}
