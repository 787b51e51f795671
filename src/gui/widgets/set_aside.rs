//! What the user wrote, kept while an example or a file has taken its place.

use egui::Ui;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::shelf::Shelf;
use crate::gui::settings::Settings;

const SHELF_KEY: &str = "set_aside";
const IS_GIVEN_KEY: &str = "written_is_given";

pub struct SetAside<T> {
    own: Shelf<T>,
    /// The last value put in by `replace`. A current value that equals it is not the user's work.
    given: T,
}

impl<T: Clone + PartialEq + Default + Serialize + DeserializeOwned> SetAside<T> {
    pub fn restored(settings: &Settings, current: &T) -> Self {
        let is_given = settings.get_or_default(IS_GIVEN_KEY);
        Self {
            own: settings.get_or_default(SHELF_KEY),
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

    /// Sets `value` aside, if the user wrote it.
    pub fn keep(&mut self, value: T) {
        if value != self.given {
            self.own.put(value);
        }
    }

    /// If the user's work was set aside, shows a link that restores it to `current`.
    pub fn show(&mut self, ui: &mut Ui, current: &mut T) {
        let in_view = || (*current != self.given).then(|| current.clone());
        if let Some(own) = self.own.show(ui, "Back to what I wrote", in_view) {
            *current = own;
            self.given = T::default();
        }
    }
}
