//! What is remembered between runs.

use egui::Key;

use crate::user::User;

#[test]
fn the_app_reopens_as_it_was_left_with_its_recent_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Egg drop");
    user.fill("Floors", "36")
        .click("Save…")
        .give_path(&folder.path().join("mine.json"));
    user.fill("Floors", "200");
    user.click("Menu")
        .click("Dark")
        .click("Help")
        .sees("The heatmap shows the fewest drops");
    user.click("About").sees("Devin Montes");
    user.click("Close");

    let mut user = user.restarted();
    assert_eq!(user.window.ctx.theme(), egui::Theme::Dark);
    user.sees("eggs and 200 floors. Find")
        .sees("It takes 20 drops");
    user.click("Menu")
        .click("mine.json")
        .sees("eggs and 36 floors. Find")
        .sees("It takes 8 drops");
}

#[test]
fn damaged_settings_give_a_fresh_start() {
    for damaged in [r#"{"tab": "Eggd"#, "", r#"{"tab": 7}"#] {
        User::returning(damaged).sees_plan("12 balls", 3);
    }
}

#[test]
fn a_damaged_key_costs_nothing_else() {
    let saved = r#"{"theme": 7, "oddball": {"sat": [], "mode": 7, "inputs": {"balls": "39"}}}"#;
    User::returning(saved).sees_plan("39 balls", 4);
}

/// The file is as the release with format 1 wrote it, and is never to be changed.
#[test]
fn released_settings_open_whole() {
    let mut user = User::returning(include_str!("../settings/chain-editor-open.json"));
    user.sees("27 marbles still to enter");
    user.click("Solution")
        .sees("can be solved in 20 moves")
        .sees("3 / 15");
    user.click("Egg drop")
        .sees("eggs and 36 floors. Find")
        .sees("It takes 8 drops");
    user.sees("Suppose that eggs break from floor 13");
    user.click("Oddball").sees_plan("39 balls", 4);
    user.click("More options")
        .click("Start from what is known")
        .sees("All 8 possibilities checked");
}

#[test]
fn a_damaged_field_or_item_costs_nothing_beside_it() {
    let saved = r#"{"recent": ["/kept.json", 7], "oddball": {"mode": "CheckMine",
        "written": {"text": "my v plan", "variant": {"odd": "purple"}}}}"#;
    User::returning(saved)
        .sees("my v plan")
        .click("Menu")
        .sees("kept.json");

    let released = include_str!("../settings/chain-editor-open.json");
    let mut user = User::returning(&released.replace(r#""play":["#, r#""play":[7,"#));
    user.click("Solution").sees("can be solved in 20 moves");
}

/// The file is as the release with format 1 wrote it, and is never to be changed.
#[test]
fn a_released_settings_file_opens_whole() {
    let entries: std::collections::BTreeMap<String, String> =
        ron::from_str(include_str!("../settings/typed-plan.ron")).unwrap();
    let mut user = User::returning(&entries["app"]);
    user.sees("ab v cd\na v e")
        .choose_example("Halving, which fails")
        .click("Back to what I wrote")
        .sees("ab v cd");
    user.click("Chain")
        .sees("3 / 15")
        .click("Menu")
        .sees("twelve.json");
}

/// The settings in a file that a release wrote, as the app takes them.
pub fn from_ron(file: &str) -> String {
    let entries: std::collections::BTreeMap<String, String> = ron::from_str(file).unwrap();
    let mut settings = serde_json::json!({});
    for (key, text) in entries.iter().filter(|(key, _)| *key != "window") {
        let place = key
            .split('/')
            .fold(&mut settings, |section, part| &mut section[part]);
        *place = serde_json::from_str(text).unwrap();
    }
    settings.to_string()
}

/// The file is as the release with format 2 wrote it, and is never to be changed.
#[test]
fn a_typed_plan_that_is_now_refused_opens_with_the_rest() {
    let mut user = User::returning(&from_ron(include_str!(
        "../settings/plan-game-and-learn.ron"
    )));
    user.sees("1 is the heavier of the two")
        .sees("Which weighing comes first?");
    user.click("Try it")
        .sees("the left pan goes down. There are 2 possibilities left");
    user.click("Chain")
        .sees("AcAABHHcaOVVXjjO")
        .click("Free play")
        .sees("Step 20: ")
        .cannot_see("Step 21: ");
}

/// Learn saves the same document in a file as it keeps in the settings.
#[test]
fn a_route_by_the_method_of_format_2_opens_at_its_step() {
    let settings = from_ron(include_str!("../settings/plan-game-and-learn.ron"));
    let settings: serde_json::Value = serde_json::from_str(&settings).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("route.json");
    std::fs::write(&path, settings["chain"]["course"].as_str().unwrap()).unwrap();

    let mut user = User::at_tab("Oddball");
    user.click("Open…").give_path(&path);
    user.sees("Solved in 18 steps").sees("Done");
    user.press(&[Key::Home]).sees("SFOOVScKZJAEHUjj");
}

#[test]
fn work_that_another_window_replaced_has_a_way_back() {
    let saved = r#"{"oddball": {"mode": "CheckMine", "opponent": "RealBalance", "written": {"text": "3 v 4"},
        "written.replaced": [{"text": "1 v 2"}, {"text": ""}], "results.replaced": ["5 < 6"]}}"#;
    let mut user = User::returning(saved).restarted();
    user.click("Back to what I wrote").sees("1 v 2");
    user.click("Try it")
        .click("Back to my results")
        .sees("5 < 6");
}

#[test]
fn the_modes_and_faces_of_format_2_open_in_their_successors() {
    let mut user = User::returning(r#"{"tab": "Eggdrop", "eggdrop": {"mode": "Tree"}}"#);
    user.sees("The whole plan")
        .restarted()
        .sees("The whole plan");

    for (face, sign) in [
        ("Build", "Finish it for me"),
        ("Write", "Next step"),
        ("Play", "Next step"),
    ] {
        let saved = serde_json::json!({"oddball": {
            "mode": "CheckMine", "check_mine_face": face, "written": {"text": "1 v 2\n1 v 3"},
        }});
        User::returning(&saved.to_string())
            .sees("Your plan works")
            .sees(sign);
    }
}
