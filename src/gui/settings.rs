//! What is remembered between runs.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Values by key. Each part of the app reads and writes its own keys, so a missing or damaged value
/// doesn't affect the other settings.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Settings(Map<String, Value>);

impl Settings {
    /// `None` if the key is missing, or its value is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.0.get(key)?).ok()
    }

    pub fn get_or_default<T: DeserializeOwned + Default>(&self, key: &str) -> T {
        self.get(key).unwrap_or_default()
    }

    /// Leaves out what JSON can't hold, such as a path that is not Unicode.
    pub fn set(&mut self, key: &str, value: impl Serialize) {
        if let Ok(value) = serde_json::to_value(value) {
            self.0.insert(key.to_owned(), value);
        }
    }
}
