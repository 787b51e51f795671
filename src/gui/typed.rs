//! A tab's inputs as they are being typed, with the latest that made a question.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::settings::Settings;

const KEY: &str = "inputs";

pub trait Asking: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    fn makes_a_question(&self) -> bool;
}

pub struct Typed<I> {
    current: I,
    /// The latest inputs that made a question. Only these are kept for the next run.
    sound: I,
}

impl<I: Asking> Typed<I> {
    pub fn of(inputs: I) -> Self {
        Self {
            sound: inputs.clone(),
            current: inputs,
        }
    }

    pub fn restored(settings: &Settings) -> Self {
        let saved = Some(settings.get_or_default(KEY));
        Self::of(saved.filter(I::makes_a_question).unwrap_or_default())
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(KEY, &self.sound);
    }

    pub fn current(&self) -> &I {
        &self.current
    }

    pub fn sound(&self) -> &I {
        &self.sound
    }

    /// Returns whether `change` has changed them.
    pub fn edit(&mut self, change: impl FnOnce(&mut I)) -> bool {
        let before = self.current.clone();
        change(&mut self.current);
        let has_changed = self.current != before;
        if has_changed && self.current.makes_a_question() {
            self.sound = self.current.clone();
        }
        has_changed
    }
}
