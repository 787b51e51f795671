//! Work in the background. Dropping a job stops it and discards its result, so replacing a job is
//! all it takes to ignore an answer whose inputs have changed.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::control::Control;

/// Work that ends this soon is awaited, so that instant answers never flicker.
const GRACE: Duration = Duration::from_millis(8);
const POLL: Duration = Duration::from_millis(60);

static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// At most one piece of work that gives a `T` and reports progress as `P`.
pub struct Job<T, P = ()>(Option<Running<T, P>>);

struct Running<T, P> {
    control: Control<P>,
    result: Receiver<(T, Duration)>,
    began: Instant,
}

impl<T, P> Drop for Running<T, P> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

impl<T, P> Default for Job<T, P> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static, P: Clone + Send + 'static> Job<T, P> {
    pub fn start(work: impl FnOnce(&Control<P>) -> T + Send + 'static) -> Self {
        RUNNING.fetch_add(1, Ordering::SeqCst);
        Self::start_unawaited(move |control| {
            let result = work(control);
            RUNNING.fetch_sub(1, Ordering::SeqCst);
            result
        })
    }

    /// For work that can't be stopped and leaves nothing behind, such as waiting for a dialog.
    pub fn start_unawaited(work: impl FnOnce(&Control<P>) -> T + Send + 'static) -> Self {
        let (control, (sender, result)) = (Control::unlimited(), mpsc::channel());
        let theirs = control.clone();
        let began = Instant::now();
        std::thread::spawn(move || sender.send((work(&theirs), began.elapsed())).is_ok());
        Self(Some(Running {
            control,
            result,
            began,
        }))
    }

    /// The result, once. Until then it keeps the window repainting.
    pub fn finished(&mut self, ctx: &egui::Context) -> Option<T> {
        Some(self.finished_in(ctx)?.0)
    }

    /// The same, with the time that the work took.
    pub fn finished_in(&mut self, ctx: &egui::Context) -> Option<(T, Duration)> {
        let running = self.0.as_ref()?;
        let result = running
            .result
            .recv_timeout(GRACE.saturating_sub(running.began.elapsed()));
        if matches!(result, Err(RecvTimeoutError::Timeout)) {
            ctx.request_repaint_after(POLL);
        } else {
            self.0 = None;
            ctx.request_repaint();
        }
        result.ok()
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn elapsed(&self) -> Option<Duration> {
        Some(self.0.as_ref()?.began.elapsed())
    }

    /// Whether the user has begun to wait for it.
    pub fn is_slow(&self) -> bool {
        self.elapsed() > Some(Duration::from_millis(300))
    }

    pub fn progress(&self) -> Option<P> {
        self.0.as_ref()?.control.progress()
    }

    /// Asks the work to end early. Its result still arrives.
    pub fn stop(&self) {
        self.0.iter().for_each(|running| running.control.stop());
    }
}

/// Gives stopped jobs a moment to remove their half-written files before the program ends.
pub fn wait_for_all() {
    let began = Instant::now();
    while RUNNING.load(Ordering::SeqCst) > 0 && began.elapsed() < Duration::from_secs(5) {
        std::thread::sleep(GRACE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, ended) = mpsc::channel();
        drop(Job::<()>::start(move |control| {
            while !control.should_stop() {
                std::thread::yield_now();
            }
            sender.send("stopped").unwrap();
        }));
        assert_eq!(ended.recv(), Ok("stopped"));
    }
}
