//! The settings on disk, in `app.ron`.
//!
//! The file is a RON map of strings, which is what eframe reads the window's place from. eframe
//! would write it in place, so that a kill could leave half of it; here it is replaced whole. Each
//! value has a line to itself, and lines are read one by one, so that a bad one costs no other.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::Value;

use super::{REPLACED_SUFFIX, Settings, progress};
use crate::disk::{Draft, FileError};

/// eframe's entry, which holds RON. Every other entry holds JSON.
const WINDOW_KEY: &str = "window";
/// The release with format 1 kept all the settings in this one entry.
const ALL_IN_ONE_KEY: &str = "app";
/// Joins the key of a tab and a key within it.
const SEPARATOR: char = '/';

/// Of the values of one key that were replaced, so many are kept.
const MOST_REPLACED: usize = 10;

type Entries = BTreeMap<String, String>;

pub struct SettingsFile {
    path: PathBuf,
    /// What this program last read or wrote.
    known: Entries,
}

impl SettingsFile {
    /// A file that is missing gives empty settings.
    pub fn read(path: PathBuf) -> (Self, Settings) {
        let mut settings = Settings::default();
        let known = read_entries(&path, || settings.note_damage());
        for (key, text) in known.iter().filter(|(key, _)| *key != WINDOW_KEY) {
            match serde_json::from_str(text) {
                Ok(value) => insert(&mut settings, key, value),
                Err(_) => settings.note_damage(),
            }
        }
        (Self { path, known }, settings)
    }

    /// eframe's record of the window's place and size.
    pub fn window(&self) -> Option<&str> {
        self.known.get(WINDOW_KEY).map(String::as_str)
    }

    /// Copies the file as it is, for a user who wants to rescue a damaged part. Returns where to.
    pub fn keep_a_copy(&self) -> Result<PathBuf, FileError> {
        let copy = self.path.with_extension("damaged.ron");
        fs::copy(&self.path, &copy).map_err(FileError::writing(&copy))?;
        Ok(copy)
    }

    /// Writes only the entries that have changed in this program, so that a second window doesn't
    /// undo what was done in the first. Where both have changed one, achievements are merged,
    /// and any other value of the other window's is kept beside this one's.
    pub fn write(&mut self, settings: Settings, window: Option<String>) -> Result<(), FileError> {
        let mut own = entries_of(settings);
        own.extend(window.map(|text| (WINDOW_KEY.to_owned(), text)));
        if own == self.known {
            return Ok(());
        }

        let mut merged = read_entries(&self.path, || ());
        merged.retain(|key, text| own.contains_key(key) || self.known.get(key) != Some(text));
        for (key, text) in &own {
            if self.known.get(key) == Some(text) && merged.contains_key(key) {
                continue;
            }
            let on_disk = merged.insert(key.clone(), text.clone());
            let is_from_another_window =
                |other: &String| other != text && self.known.get(key) != Some(other);
            let Some(other) = on_disk.filter(is_from_another_window) else {
                continue;
            };
            if let Some(both) = self.merged_progress(key, text, &other) {
                merged.insert(key.clone(), both.to_string());
            } else {
                keep_replaced(&mut merged, key, &other);
            }
        }

        let folder = folder_of(&self.path);
        fs::create_dir_all(folder).map_err(FileError::writing(folder))?;
        let draft = Draft::new(&self.path)?;
        draft.fill(|out| {
            let text = ron::ser::to_string_pretty(&merged, ron::ser::PrettyConfig::default());
            out.write_all(text.map_err(io::Error::other)?.as_bytes())
        })?;
        draft.commit()?;
        self.known = own;
        Ok(())
    }

    /// This window's `own` value of `key` together with the `other`, if the key holds achievements.
    fn merged_progress(&self, key: &str, own: &str, other: &str) -> Option<Value> {
        let (_, key_in_tab) = key.split_once(SEPARATOR)?;
        let known = self.known.get(key).map_or("null", String::as_str);
        let [known, own, other] =
            [known, own, other].map(|text| serde_json::from_str(text).unwrap_or_default());
        progress::merged(key_in_tab, &known, &own, &other)
    }
}

/// Adds the value `text` to those of `key` that were replaced.
fn keep_replaced(entries: &mut Entries, key: &str, text: &str) {
    // The window's place is not JSON, and is no work either.
    let Ok(value) = serde_json::from_str::<Value>(text) else {
        return;
    };
    let entry = entries
        .entry(format!("{key}{REPLACED_SUFFIX}"))
        .or_default();
    let mut values: Vec<Value> = serde_json::from_str(entry).unwrap_or_default();
    values.retain(|other| *other != value);
    values.push(value);
    values.drain(..values.len().saturating_sub(MOST_REPLACED));
    *entry = Value::Array(values).to_string();
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn read_entries(path: &Path, mut on_damage: impl FnMut()) -> Entries {
    let bytes = fs::read(path).unwrap_or_default();
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);

    let mut entries = Entries::new();
    for line in text.lines() {
        // The map's own braces have lines to themselves, unless it has been edited.
        let entry = line.trim().trim_start_matches('{').trim_end_matches('}');
        match ron::from_str::<Entries>(&format!("{{{entry}}}")) {
            Ok(read) => entries.extend(read),
            Err(_) => on_damage(),
        }
    }
    entries
}

fn insert(settings: &mut Settings, key: &str, value: Value) {
    if let Some((section, inner)) = key.split_once(SEPARATOR) {
        let section = settings.values.entry(section).or_insert(Value::Null);
        if section.is_null() || section.is_object() {
            section[inner] = value;
        }
    } else if key == ALL_IN_ONE_KEY {
        match value {
            Value::Object(all) => settings.values.extend(all),
            _ => settings.note_damage(),
        }
    } else {
        settings.values.insert(key.to_owned(), value);
    }
}

fn entries_of(settings: Settings) -> Entries {
    let mut entries = Entries::new();
    for (key, value) in settings.values {
        let Value::Object(section) = value else {
            entries.insert(key, value.to_string());
            continue;
        };
        for (inner, value) in section {
            entries.insert(format!("{key}{SEPARATOR}{inner}"), value.to_string());
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn settings(json: Value) -> Settings {
        serde_json::from_value(json).unwrap()
    }

    fn read_back(path: &Path) -> Value {
        Value::Object(SettingsFile::read(path.to_owned()).1.values)
    }

    #[test]
    fn a_garbled_line_costs_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/app.ron");
        let saved = json!({"theme": "Dark", "oddball": {"mode": "Sat", "plan": "1 v 2\n\"é\" }"}});
        let (mut file, _) = SettingsFile::read(path.clone());
        file.write(settings(saved.clone()), None).unwrap();
        assert_eq!(read_back(&path), saved);
        assert!(!SettingsFile::read(path.clone()).1.is_damaged());

        let garbled = fs::read_to_string(&path).unwrap().replace("Sat", "\"\\");
        fs::write(&path, garbled).unwrap();
        let expected = json!({"theme": "Dark", "oddball": {"plan": saved["oddball"]["plan"]}});
        assert_eq!(read_back(&path), expected);
        assert!(SettingsFile::read(path).1.is_damaged());
    }

    #[test]
    fn a_second_window_keeps_what_the_first_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("app.ron");
        let with = |plan, tab| settings(json!({"plan": plan, "tab": tab}));
        let (mut first, _) = SettingsFile::read(path.clone());
        first.write(with("", "Oddball"), None).unwrap();
        let (mut second, _) = SettingsFile::read(path.clone());

        first.write(with("1 v 2", "Oddball"), None).unwrap();
        second.write(with("", "Chain"), None).unwrap();
        assert_eq!(read_back(&path), json!({"plan": "1 v 2", "tab": "Chain"}));
    }

    #[test]
    fn a_value_that_another_window_replaces_is_handed_to_the_next_run() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("app.ron");
        let with = |plan| settings(json!({"oddball": {"plan": plan}}));
        let (mut first, _) = SettingsFile::read(path.clone());
        let (mut second, _) = SettingsFile::read(path.clone());
        first.write(with("1 v"), None).unwrap();
        first.write(with("1 v 2"), None).unwrap();
        second.write(with("3 v"), None).unwrap();
        second.write(with("3 v 4"), None).unwrap();

        let (mut next, restored) = SettingsFile::read(path.clone());
        assert_eq!(
            restored.section("oddball").replaced::<String>("plan"),
            ["1 v 2"]
        );
        next.write(with("3 v 4"), None).unwrap();
        assert_eq!(read_back(&path), json!({"oddball": {"plan": "3 v 4"}}));
    }

    #[test]
    fn what_two_windows_achieve_is_merged() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("app.ron");
        let with = |ticks: &[&str], steps: u32, seconds: u32, cells: Value| {
            json!({"tab": {
                "best_results": {"Easy": {"steps": steps, "seconds": seconds}},
                "challenges_won": ticks,
                "own_cells": cells,
            }})
        };
        let (mut first, _) = SettingsFile::read(path.clone());
        let write = |file: &mut SettingsFile, json| file.write(settings(json), None).unwrap();
        write(&mut first, with(&["old"], 30, 60, json!({})));
        let (mut second, _) = SettingsFile::read(path.clone());

        write(&mut first, with(&["old", "a"], 20, 60, json!({"2x5": 9})));
        write(
            &mut second,
            with(&["old", "b"], 25, 40, json!({"2x5": 1, "3x5": 2})),
        );
        let cells = json!({"2x5": 9, "3x5": 2});
        assert_eq!(read_back(&path), with(&["old", "b", "a"], 20, 40, cells));

        // A window clears only the ticks and the cells that it shows.
        write(&mut first, with(&[], 20, 60, json!({"2x5": 0})));
        let cells = json!({"2x5": 0, "3x5": 2});
        assert_eq!(read_back(&path), with(&["b"], 20, 40, cells));
    }

    /// The file is as the release with format 1 wrote it, and is never to be changed.
    #[test]
    fn a_released_file_is_read_whole_and_written_anew() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("app.ron");
        let released = include_str!("../../../tests/settings/typed-plan.ron");
        fs::write(&path, released).unwrap();
        let entries: Entries = ron::from_str(released).unwrap();
        let expected: Value = serde_json::from_str(&entries[ALL_IN_ONE_KEY]).unwrap();

        let (mut file, settings) = SettingsFile::read(path.clone());
        assert!(!settings.is_damaged());
        let window = file.window().map(str::to_owned);
        file.write(settings, window).unwrap();

        assert_eq!(read_back(&path), expected);
        let written: Entries = ron::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(written[WINDOW_KEY], entries[WINDOW_KEY]);
        assert!(!written.contains_key(ALL_IN_ONE_KEY));
    }
}
