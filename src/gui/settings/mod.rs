//! What is remembered between runs.

mod autosave;
mod file;
pub mod progress;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use autosave::Autosave;
pub use file::SettingsFile;

use crate::document::Document;

/// Added to a key, it makes the key of the values that other windows had there.
const REPLACED_SUFFIX: &str = ".replaced";

/// Values by key. Each part of the app reads and writes its own keys, so a missing or damaged value
/// doesn't affect the other settings.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Settings {
    values: Map<String, Value>,
    /// Set once a value could not be read. Sections share it with the whole.
    #[serde(skip)]
    damage: Arc<AtomicBool>,
}

impl Settings {
    /// `None` if the key is missing, or its value is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let saved = self.values.get(key).filter(|saved| !saved.is_null())?;
        T::deserialize(saved)
            .inspect_err(|_| self.note_damage())
            .ok()
    }

    /// Of a damaged struct or list, the fields or items that can be read are kept.
    pub fn get_or_default<T: Serialize + DeserializeOwned + Default>(&self, key: &str) -> T {
        self.get(key)
            .or_else(|| salvaged(self.values.get(key)?))
            .unwrap_or_default()
    }

    /// The values of `key` that one window saved and another replaced, oldest first. They are given
    /// only once, so whatever is worth keeping must be saved elsewhere.
    pub fn replaced<T: DeserializeOwned>(&self, key: &str) -> Vec<T> {
        let values: Vec<Value> = self.get_or_default(&format!("{key}{REPLACED_SUFFIX}"));
        values
            .iter()
            .filter_map(|value| T::deserialize(value).ok())
            .collect()
    }

    /// A document that was saved as its JSON. It is verified like one from a file.
    pub fn document(&self, key: &str) -> Option<Document> {
        let json: String = self.get(key)?;
        Document::from_json(&json)
            .inspect_err(|_| self.note_damage())
            .ok()
    }

    /// The settings that are nested under `key`.
    pub fn section(&self, key: &str) -> Self {
        self.nested(self.get(key).unwrap_or_default())
    }

    /// The list of settings that is nested under `key`.
    pub fn sections(&self, key: &str) -> Vec<Self> {
        let list: Vec<Map<String, Value>> = self.get_or_default(key);
        list.into_iter().map(|values| self.nested(values)).collect()
    }

    fn nested(&self, values: Map<String, Value>) -> Self {
        Self {
            values,
            damage: Arc::clone(&self.damage),
        }
    }

    /// Leaves out what JSON can't hold, such as a path that is not Unicode.
    pub fn set(&mut self, key: &str, value: impl Serialize) {
        if let Ok(value) = serde_json::to_value(value) {
            self.values.insert(key.to_owned(), value);
        }
    }

    /// Records that a value had to be given up.
    pub fn note_damage(&self) {
        self.damage.store(true, Ordering::Relaxed);
    }

    pub fn is_damaged(&self) -> bool {
        self.damage.load(Ordering::Relaxed)
    }
}

/// The default `T`, with each part of `saved` that leaves it a `T`.
fn salvaged<T: Serialize + DeserializeOwned + Default>(saved: &Value) -> Option<T> {
    let is_sound = |value: &Value| T::deserialize(value).is_ok();
    let mut kept = serde_json::to_value(T::default()).ok()?;
    match saved {
        Value::Object(fields) if kept.is_object() => {
            for (name, field) in fields {
                let mut candidate = kept.clone();
                candidate[name] = field.clone();
                if is_sound(&candidate) {
                    kept = candidate;
                }
            }
        }
        Value::Array(items) => {
            let is_sound_alone = |item: &&Value| is_sound(&Value::Array(vec![(*item).clone()]));
            kept = items.iter().filter(is_sound_alone).cloned().collect();
        }
        _ => {}
    }
    T::deserialize(kept).ok()
}
