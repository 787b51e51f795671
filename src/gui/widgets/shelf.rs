//! The user's work that something else has taken the place of, and the way back to it.

use egui::Ui;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::button::link;
use crate::gui::settings::Settings;

const MOST_KEPT: usize = 10;

/// Oldest first.
#[derive(Serialize, Deserialize)]
pub struct Shelf<T>(Vec<T>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq + Serialize + DeserializeOwned> Shelf<T> {
    /// The shelf that the settings keep under `key`, with what any other window had on it.
    pub fn restored(settings: &Settings, key: &str) -> Self {
        let mut shelf = Self::default();
        shelf.extend(settings.replaced::<Vec<T>>(key).into_iter().flatten());
        shelf.extend(settings.get_or_default::<Vec<T>>(key));
        shelf
    }

    pub fn extend(&mut self, works: impl IntoIterator<Item = T>) {
        works.into_iter().for_each(|work| self.put(work));
    }

    pub fn put(&mut self, work: T) {
        self.0.retain(|other| *other != work);
        self.0.push(work);
        if self.0.len() > MOST_KEPT {
            self.0.remove(0);
        }
    }

    /// Unless the shelf is empty, shows a link that takes the newest work off it. The work that
    /// `in_view` gives takes the last turn, so that clicking on goes through all and loses none.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        label: &str,
        in_view: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        if self.0.is_empty() || !link(ui, label) {
            return None;
        }
        let taken = self.0.pop();
        if let Some(work) = in_view() {
            self.0.insert(0, work);
        }
        taken
    }
}
