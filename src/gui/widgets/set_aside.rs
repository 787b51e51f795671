//! What the user wrote, kept while an example or a file has taken its place.

use egui::Ui;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::layout::reserved_line;
use super::shelf::Shelf;
use crate::gui::settings::Settings;

/// Where the settings keep what is in view.
pub const WRITTEN_KEY: &str = "written";
const SHELF_KEY: &str = "set_aside";
const IS_GIVEN_KEY: &str = "written_is_given";

pub struct SetAside<T> {
    own: Shelf<T>,
    /// The last value put in by `replace`. A current value that equals it is not the user's work.
    given: T,
}

impl<T: Clone + PartialEq + Default + Serialize + DeserializeOwned> SetAside<T> {
    /// `is_work` says whether a value that another window replaced is worth a way back.
    pub fn restored(settings: &Settings, current: &T, is_work: impl Fn(&T) -> bool) -> Self {
        let is_given = settings.get_or_default(IS_GIVEN_KEY);
        let mut own = Shelf::restored(settings, SHELF_KEY);
        let replaced = settings.replaced::<T>(WRITTEN_KEY).into_iter();
        own.extend(replaced.filter(|work| work != current && is_work(work)));
        Self {
            own,
            given: if is_given {
                current.clone()
            } else {
                T::default()
            },
        }
    }

    pub fn save(&self, settings: &mut Settings, current: &T) {
        settings.set(SHELF_KEY, &self.own);
        settings.set(IS_GIVEN_KEY, *current == self.given);
    }

    /// Puts `new` in the place of `current`, which is kept if the user wrote it.
    pub fn replace(&mut self, current: &mut T, new: T) {
        if *current == new {
            return;
        }
        self.keep(current.clone());
        self.give(current, new);
    }

    /// Like `replace`, for a `current` that is not worth keeping.
    pub fn give(&mut self, current: &mut T, new: T) {
        *current = new.clone();
        self.given = new;
    }

    /// Counts the value that was last put in as the user's own work.
    pub fn claim(&mut self) {
        self.given = T::default();
    }

    /// Sets `value` aside, if the user wrote it.
    pub fn keep(&mut self, value: T) {
        if value != self.given {
            self.own.put(value);
        }
    }

    /// If the user's work was set aside, shows a link that restores it to `current`.
    /// Returns whether it was clicked.
    pub fn show(&mut self, ui: &mut Ui, current: &mut T) -> bool {
        let in_view = || (*current != self.given).then(|| current.clone());
        let Some(own) = reserved_line(ui, |ui| self.own.show(ui, "Back to what I wrote", in_view))
        else {
            return false;
        };
        *current = own;
        self.claim();
        true
    }
}
