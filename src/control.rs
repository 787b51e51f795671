//! Cancellation, a time budget and progress, shared by a solver and whoever waits for it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A handle on a running solver, whose progress reports are of type `P`. Clones share one stop
/// switch and one report.
#[derive(Debug)]
pub struct Control<P = ()> {
    stopped: Arc<AtomicBool>,
    deadline: Option<Instant>,
    progress: Arc<Mutex<Option<P>>>,
}

impl<P> Control<P> {
    /// A control with no time limit.
    pub fn unlimited() -> Self {
        Self {
            stopped: Arc::default(),
            deadline: None,
            progress: Arc::default(),
        }
    }

    /// The same control, which also ends the work once `budget` has passed from now.
    pub fn within(&self, budget: Duration) -> Self {
        // A budget too long for the clock to express is no limit at all.
        let deadlines = self
            .deadline
            .into_iter()
            .chain(Instant::now().checked_add(budget));
        Self {
            deadline: deadlines.min(),
            ..self.clone()
        }
    }

    /// Asks the solver to return what it has.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Whether the solver was stopped or has used up its time.
    pub fn should_stop(&self) -> bool {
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

    /// `out`, except that writing fails once the work should stop.
    pub(crate) fn guard<'a>(&'a self, out: &'a mut dyn Write) -> impl Write + 'a {
        Guarded { control: self, out }
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.deadline
            .map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn report(&self, progress: P) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
    }
}

struct Guarded<'a, P> {
    control: &'a Control<P>,
    out: &'a mut dyn Write,
}

impl<P> Write for Guarded<'_, P> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.control.should_stop() {
            Err(io::Error::other("the work was stopped"))
        } else {
            self.out.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl<P> Clone for Control<P> {
    fn clone(&self) -> Self {
        Self {
            stopped: Arc::clone(&self.stopped),
            deadline: self.deadline,
            progress: Arc::clone(&self.progress),
        }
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
        assert!(!outer.should_stop() && !endless.should_stop());
        endless.report(7);
        outer.stop();
        assert!(endless.should_stop());
        assert_eq!(outer.progress(), Some(7));
    }
}
