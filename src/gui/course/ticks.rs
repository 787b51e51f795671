//! The challenges that have been won.

use std::collections::BTreeSet;

use crate::course::Rung;
use crate::gui::settings::Settings;
use crate::gui::settings::progress::{CLEARED_TICKS_KEY, TICKS_KEY};

pub struct Ticks {
    /// Their ids.
    won: BTreeSet<String>,
    /// Those that were last cleared, so that a stray click loses nothing.
    cleared: BTreeSet<String>,
    /// How things stood when they were last looked at.
    seen: Option<Seen>,
}

#[derive(Clone, Copy)]
struct Seen {
    mode: usize,
    won: Option<&'static Rung>,
}

impl Ticks {
    pub fn new(settings: &Settings) -> Self {
        Self {
            won: settings.get_or_default(TICKS_KEY),
            cleared: settings.get_or_default(CLEARED_TICKS_KEY),
            seen: None,
        }
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(TICKS_KEY, &self.won);
        settings.set(CLEARED_TICKS_KEY, &self.cleared);
    }

    pub fn has(&self, rung: &Rung) -> bool {
        self.won.contains(rung.id)
    }

    pub fn is_empty(&self) -> bool {
        self.won.is_empty()
    }

    pub fn add(&mut self, rung: &Rung) {
        self.won.insert(rung.id.to_owned());
    }

    /// Ticks what the mode with this index has `won` since it was last looked at. A win that the mode
    /// already had when it came into view may be the last pupil's, and so gets no tick.
    pub fn watch(&mut self, mode: usize, won: Option<&'static Rung>, is_busy: bool) {
        let before = self.seen.filter(|seen| seen.mode == mode);
        if before.is_none() && is_busy {
            return self.seen = None;
        }
        if let Some((rung, before)) = won.zip(before)
            && before.won != won
        {
            self.add(rung);
        }
        self.seen = Some(Seen { mode, won });
    }

    pub fn clear(&mut self) {
        self.cleared = std::mem::take(&mut self.won);
    }

    pub fn can_be_restored(&self) -> bool {
        self.won.is_empty() && !self.cleared.is_empty()
    }

    pub fn restore(&mut self) {
        self.won = std::mem::take(&mut self.cleared);
    }
}
