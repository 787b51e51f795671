//! Keeps the settings file up to date, without keeping an idle window awake.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::{Settings, SettingsFile};
use crate::disk::FileError;

/// The least time between two saves.
const INTERVAL: Duration = Duration::from_millis(500);
/// egui wakes a little early. A wake-up before the save is due would ask for another, and so on.
const SLACK: Duration = Duration::from_millis(100);

/// Dropping it waits for the last write.
pub struct Autosave {
    last_saved: Instant,
    /// Whether a frame has been drawn since the last save. Any frame may have changed something.
    is_behind: bool,
    writer: Option<Writer>,
    failures: Receiver<FileError>,
}

struct Writer {
    snapshots: Sender<Snapshot>,
    thread: JoinHandle<()>,
}

struct Snapshot {
    settings: Settings,
    window: Option<String>,
}

impl Autosave {
    pub fn new(mut file: SettingsFile, ctx: egui::Context) -> Self {
        let (snapshots, inbox) = mpsc::channel::<Snapshot>();
        let (report, failures) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let mut was_failing = false;
            while let Ok(oldest) = inbox.recv() {
                let newest = inbox.try_iter().last().unwrap_or(oldest);
                let failure = file.write(newest.settings, newest.window).err();
                // Each report causes a frame, and so another try. A run of failures gets only one.
                let is_news = !std::mem::replace(&mut was_failing, failure.is_some());
                if let Some(failure) = failure
                    && is_news
                {
                    report.send(failure).ok();
                    ctx.request_repaint();
                }
            }
        });
        Self {
            last_saved: Instant::now(),
            is_behind: false,
            writer: Some(Writer { snapshots, thread }),
            failures,
        }
    }

    pub fn note_frame(&mut self) {
        self.is_behind = true;
    }

    /// Whether it is time to [`Self::save`]. If that time is still to come, the window is woken
    /// for it.
    pub fn is_due(&self, ctx: &egui::Context) -> bool {
        let wait = INTERVAL.saturating_sub(self.last_saved.elapsed());
        if self.is_behind && !wait.is_zero() {
            ctx.request_repaint_after(wait + SLACK);
        }
        self.is_behind && wait.is_zero()
    }

    /// Hands the settings to the thread that writes them.
    pub fn save(&mut self, settings: Settings, window: Option<String>) {
        self.last_saved = Instant::now();
        self.is_behind = false;
        if let Some(writer) = &self.writer {
            writer.snapshots.send(Snapshot { settings, window }).ok();
        }
    }

    pub fn take_failure(&self) -> Option<FileError> {
        self.failures.try_recv().ok()
    }

    /// Waits for the last write. Nothing is saved after this.
    pub fn finish(&mut self) {
        if let Some(Writer { snapshots, thread }) = self.writer.take() {
            drop(snapshots);
            thread.join().ok();
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}
