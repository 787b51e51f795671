//! Opening, saving and exporting.

use std::path::Path;
use std::sync::Arc;

use egui::Key;
use egui_kittest::kittest::Queryable;
use oddments::gui::{App, Runner};

use crate::user::{LARGE_WINDOW, User, environment};

#[test]
fn each_tab_opens_what_it_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (tab, change, headline) in [
        ("Oddball", "Light", "is lighter than the rest"),
        ("Egg drop", "3 eggs, 100 floors", "You have 3 eggs"),
        ("Chain", "Solution", "It can be solved in 12 steps"),
    ] {
        let path = folder.path().join(tab).with_extension("json");
        let mut writer = User::at_tab(tab);
        writer
            .click(change)
            .click("Save…")
            .give_path(&path)
            .sees("Wrote");

        let mut reader = User::at_tab("Oddball");
        reader.click("Open…").give_path(&path).sees(headline);
    }
}

#[test]
fn cancelling_or_failing_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plan.svg");
    std::fs::write(&path, "precious").unwrap();
    let without_extension = folder.path().join("plan");
    let in_missing_folder = folder.path().join("missing/plan");

    let mut user = User::at_tab("Oddball");
    user.click("Export…").click("SVG").click("Choose file…");
    user.fill("Path", without_extension.to_str().unwrap())
        .sees("plan.svg already exists.");
    user.fill("Path", in_missing_folder.to_str().unwrap())
        .sees("There is no");
    user.click("Cancel");

    user.click("Open…").give_path(&path);
    user.sees("Can't open plan.svg. It is damaged")
        .sees_plan("12 balls", 3);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
}

#[test]
fn enter_confirms_the_export_dialog_unless_a_control_has_the_focus() {
    let mut user = User::at_tab("Oddball");
    user.click("Export…").press(&[Key::Tab, Key::Enter]);
    user.sees("Preview");
    user.click("Cancel");

    user.click("Export…").press(&[Key::Enter]);
    user.cannot_see("Preview").sees("Path");
}

#[derive(Debug)]
struct Dropped(&'static str);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        self.0.as_ref()
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("only the path is needed".to_owned())
    }
}

fn drop_file<'a>(user: &'a mut User, path: &'static str) -> &'a mut User {
    user.window
        .input_mut()
        .dropped_files
        .push(Arc::new(Dropped(path)));
    user.wait()
}

#[test]
fn a_dropped_document_is_opened() {
    let mut user = User::at_tab("Oddball");
    drop_file(&mut user, "tests/format-1/eggdrop-checked.json")
        .sees("Your plan takes 19 drops in the worst case");
}

#[test]
fn another_dropped_file_goes_to_the_mode_that_reads_one() {
    let mut user = User::at_tab("Oddball");
    drop_file(&mut user, "Cargo.toml").sees("Can't open Cargo.toml");
    user.click("SAT solver");
    drop_file(&mut user, "Cargo.toml").sees("Can't use Cargo.toml");
    user.click("Check mine");
    drop_file(&mut user, "Cargo.toml").sees("[package]");
}

#[test]
fn an_answer_to_earlier_inputs_is_marked_and_not_saved() {
    for (tab, input, headline) in [
        ("Oddball", "Balls", "One of 39 balls"),
        ("Egg drop", "Floors", "and 39 floors"),
    ] {
        let mut user = User::at_tab(tab);
        user.fill(input, "39").fill(input, "many");
        user.sees(headline).sees("for an earlier input");
        user.click("Save…").sees("There is no answer to save");
        user.restarted().sees(headline);
    }
}

#[test]
fn pages_that_were_not_named_are_touched_only_with_consent() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("a.svg");
    let second = folder.path().join("a-page-2.svg");
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "39")
        .click("Export…")
        .click("SVG")
        .click("Choose file…")
        .give_path(&first);
    let old_first = std::fs::read(&first).unwrap();

    user.fill("Balls", "12");
    for (answer, is_kept) in [("Cancel", true), ("Replace all pages", false)] {
        user.click("Export…")
            .click("Choose file…")
            .fill("Path", first.to_str().unwrap());
        user.click("Replace")
            .sees("removes a-page-2.svg")
            .click(answer);
        assert_eq!(second.exists(), is_kept);
        assert_eq!(std::fs::read(&first).unwrap() == old_first, is_kept);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn closing_the_window_waits_for_an_export() {
    use egui::ViewportCommand::{CancelClose, Close};

    let folder = tempfile::tempdir().unwrap();
    let app = App::new(None, &environment(Runner::Repeatable, 0));
    let mut user = User::of(app, LARGE_WINDOW);
    let path = folder.path().join("a.csv");
    user.click("Save…").fill("Path", path.to_str().unwrap());
    user.window.get_by_label("OK").click_accesskit();
    user.window.step();

    let viewport = user
        .window
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT);
    viewport
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    let mut commands_of_a_frame = || {
        user.window.step();
        user.window.output().viewport_output[&egui::ViewportId::ROOT]
            .commands
            .clone()
    };
    assert!(commands_of_a_frame().contains(&CancelClose));
    assert!((0..5).any(|_| commands_of_a_frame().contains(&Close)));
    user.wait().sees("Wrote");
}

#[test]
fn save_proposes_its_own_extension_and_takes_json_too() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Egg drop");
    for (typed, written) in [("eggs", "eggs.oddments"), ("eggs.json", "eggs.json")] {
        user.click("Save…").sees("100-floors.oddments");
        user.give_path(&folder.path().join(typed));

        let mut reader = User::at_tab("Oddball");
        reader
            .click("Open…")
            .give_path(&folder.path().join(written));
        reader.sees("It takes 14 drops");
    }
}

#[test]
fn quitting_without_the_close_guard_finishes_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "363")
        .click("Export…")
        .click("Share")
        .click("Choose file…");
    user.fill("Path", folder.path().join("plan").to_str().unwrap())
        .start("OK");

    user.window.state_mut().finish_writing();
    drop(user);
    let names: Vec<_> = folder
        .path()
        .read_dir()
        .unwrap()
        .flatten()
        .map(|it| it.file_name())
        .collect();
    assert_eq!(names, ["plan.html"]);
}

#[test]
fn verdicts_and_notices_are_announced_to_screen_readers() {
    use egui_kittest::kittest::NodeT;

    let mut user = User::at_tab("Oddball");
    drop_file(&mut user, "Cargo.toml");
    for words in ["It takes 3 weighings", "Can't open Cargo.toml"] {
        let live = user
            .window
            .get_by_label_contains(words)
            .accesskit_node()
            .live();
        assert_eq!(live, egui::accesskit::Live::Polite, "{words}");
    }
}
