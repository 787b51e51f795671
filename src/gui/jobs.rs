//! Work in the background.
//!
//! Dropping a job stops it and discards its result. So replacing a job is all it takes to ignore an
//! answer whose inputs have changed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::control::Control;

/// Work that ends this soon is awaited within the frame, so that instant answers never flicker.
const GRACE: Duration = Duration::from_millis(8);
const POLL_INTERVAL: Duration = Duration::from_millis(60);
/// A job that has run longer than this counts as slow: the user notices the wait.
const NOTICEABLE: Duration = Duration::from_millis(300);
const LONGEST_WAIT_AT_EXIT: Duration = Duration::from_secs(5);

/// The time limit of a `Runner::Repeatable` job, on a clock that counts work done, not real time.
const REPEATABLE_BUDGET: Duration = Duration::from_secs(1);
/// For how many frames a repeatable job's result is held back, so that tests see a busy window.
const REPEATABLE_FRAMES: u32 = 3;

/// The number of running threads that [`wait_for_all`] waits for.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// The work panicked, with this message. Every job's error can hold one, so that the user is never
/// left waiting.
#[derive(Debug, Clone, thiserror::Error)]
#[error("The work failed because of a fault in Oddments: {0}")]
pub struct Panicked(String);

/// How background work is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Runner {
    /// On a thread of its own.
    Threads,
    /// Before `start` returns, on one thread, with a clock that counts work done instead of real
    /// time. Every run then goes the same way, as tests need.
    Repeatable,
}

impl Runner {
    pub(super) fn start<T, P, E>(
        self,
        work: impl FnOnce(&Control<P>) -> Result<T, E> + Send + 'static,
    ) -> Job<T, P, E>
    where
        T: Send + 'static,
        P: Clone + Send + 'static,
        E: From<Panicked> + Send + 'static,
    {
        match self {
            Self::Repeatable => Job::done_at_once(work),
            Self::Threads => {
                RUNNING.fetch_add(1, Ordering::SeqCst);
                Job::on_a_thread(work, || {
                    RUNNING.fetch_sub(1, Ordering::SeqCst);
                })
            }
        }
    }
}

/// At most one piece of work, which gives a `T` or an `E`, and reports its progress as a `P`.
pub struct Job<T, P = (), E = Panicked>(Option<Running<T, P, E>>);

/// What a job gave, and how long it took.
pub struct Timed<T, E = Panicked> {
    pub result: Result<T, E>,
    pub took: Duration,
}

struct Running<T, P, E> {
    control: Control<P>,
    receiver: Receiver<Timed<T, E>>,
    /// For how many more frames the result is held back.
    frames_to_wait: u32,
}

impl<T, P, E> Drop for Running<T, P, E> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

impl<T, P, E> Default for Job<T, P, E> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T, P, E> Job<T, P, E>
where
    T: Send + 'static,
    P: Clone + Send + 'static,
    E: From<Panicked> + Send + 'static,
{
    /// Starts `wait`, which may last for as long as a dialog is open. It is not waited for at
    /// exit, and it wakes the window when it ends, so [`Self::arrived`] needs no polling.
    pub fn waiting(ctx: &egui::Context, wait: impl FnOnce() -> T + Send + 'static) -> Self {
        let ctx = ctx.clone();
        Self::on_a_thread(|_| Ok(wait()), move || ctx.request_repaint())
    }

    fn on_a_thread(
        work: impl FnOnce(&Control<P>) -> Result<T, E> + Send + 'static,
        afterwards: impl FnOnce() + Send + 'static,
    ) -> Self {
        let control = Control::unlimited();
        let (sender, receiver) = mpsc::channel();
        let workers_control = control.clone();
        std::thread::spawn(move || {
            // This fails only if the job was dropped, and then nobody wants the result.
            sender.send(timed(work, &workers_control)).ok();
            afterwards();
        });
        Self(Some(Running {
            control,
            receiver,
            frames_to_wait: 0,
        }))
    }

    fn done_at_once(work: impl FnOnce(&Control<P>) -> Result<T, E> + Send + 'static) -> Self {
        let control = Control::repeatable().within(REPEATABLE_BUDGET);
        let (sender, receiver) = mpsc::channel();
        if let Ok(one_thread) = rayon::ThreadPoolBuilder::new().num_threads(1).build() {
            sender
                .send(one_thread.install(|| timed(work, &control)))
                .ok();
        }
        Self(Some(Running {
            control,
            receiver,
            frames_to_wait: REPEATABLE_FRAMES,
        }))
    }

    /// Takes the result if the work has finished, which leaves the job empty. While the work runs,
    /// each call schedules a repaint, so that the job is polled again.
    pub fn finished(&mut self, ctx: &egui::Context) -> Option<Result<T, E>> {
        Some(self.finished_timed(ctx)?.result)
    }

    /// Like [`Self::finished`], with the time that the work took.
    pub fn finished_timed(&mut self, ctx: &egui::Context) -> Option<Timed<T, E>> {
        let running = self.0.as_mut()?;
        if running.frames_to_wait > 0 {
            running.frames_to_wait -= 1;
            ctx.request_repaint_after(POLL_INTERVAL);
            return None;
        }
        let grace_left = GRACE.saturating_sub(running.control.now());
        let received = running.receiver.recv_timeout(grace_left);
        if matches!(received, Err(RecvTimeoutError::Timeout)) {
            ctx.request_repaint_after(POLL_INTERVAL);
            return None;
        }
        self.0 = None;
        ctx.request_repaint();
        received.ok()
    }

    /// Takes the result of a job that is [`Self::waiting`], if it is there.
    pub fn arrived(&mut self) -> Option<Timed<T, E>> {
        let timed = self.0.as_ref()?.receiver.try_recv().ok()?;
        self.0 = None;
        Some(timed)
    }

    /// Lets the work come to its end, and discards its result.
    pub fn wait(self) {
        if let Some(running) = &self.0 {
            running.receiver.recv().ok();
        }
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The time since the work started, or `None` if there is no work.
    pub fn elapsed(&self) -> Option<Duration> {
        Some(self.0.as_ref()?.control.now())
    }

    /// Whether the work has run long enough for the user to notice the wait.
    pub fn is_slow(&self) -> bool {
        self.elapsed().is_some_and(|elapsed| elapsed > NOTICEABLE)
    }

    pub fn progress(&self) -> Option<P> {
        self.0.as_ref()?.control.progress()
    }

    /// Asks the work to end early. Its result still arrives.
    pub fn stop(&self) {
        if let Some(running) = &self.0 {
            running.control.stop();
        }
    }
}

/// Runs `work`. A panic in it becomes an error.
fn timed<T, P, E: From<Panicked>>(
    work: impl FnOnce(&Control<P>) -> Result<T, E>,
    control: &Control<P>,
) -> Timed<T, E> {
    let result = catch_unwind(AssertUnwindSafe(|| work(control))).unwrap_or_else(|panic| {
        let literal = panic.downcast_ref::<&str>().copied();
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = literal.or(formatted).unwrap_or("no cause is known");
        Err(Panicked(cause.to_owned()).into())
    });
    Timed {
        result,
        took: control.now(),
    }
}

/// Gives stopped jobs a moment to remove their half-written files before the program ends.
pub fn wait_for_all() {
    let began = Instant::now();
    while RUNNING.load(Ordering::SeqCst) > 0 && began.elapsed() < LONGEST_WAIT_AT_EXIT {
        std::thread::sleep(GRACE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_arrives_as_a_message() {
        for runner in [Runner::Threads, Runner::Repeatable] {
            let mut job: Job<()> = runner.start(|_| panic!("index {} is out of range", 3 + 4));
            let ctx = egui::Context::default();
            let outcome = std::iter::repeat_with(|| job.finished(&ctx))
                .flatten()
                .next();
            assert!(
                outcome
                    .unwrap()
                    .unwrap_err()
                    .to_string()
                    .ends_with("index 7 is out of range")
            );
        }
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, ended) = mpsc::channel();
        let job: Job<()> = Runner::Threads.start(move |control| {
            while !control.should_stop() {
                std::thread::yield_now();
            }
            sender.send("stopped").unwrap();
            Ok(())
        });
        drop(job);
        assert_eq!(ended.recv(), Ok("stopped"));
    }
}
