use crate::user::User;

#[test]
fn each_tab_opens_what_it_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (tab, change, headline) in [
        ("Oddball", "120 balls in five", "120 balls need 5 weighings"),
        (
            "Egg drop",
            "3 eggs, 1,000 floors",
            "3 eggs and 1,000 floors need 19 drops",
        ),
        ("Chain", "Solution", "Recorded in the file"),
    ] {
        let path = folder
            .path()
            .join(tab)
            .with_extension("json")
            .display()
            .to_string();
        User::at_tab(tab)
            .click(change)
            .click("Save…")
            .fill("Path", &path)
            .click("OK")
            .sees("Wrote");
        User::at_tab("Oddball")
            .click("Open…")
            .fill("Path", &path)
            .click("OK")
            .sees(headline);
    }
}

#[test]
fn cancelling_or_failing_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plan.svg");
    std::fs::write(&path, "precious").unwrap();
    let mut user = User::at_tab("Oddball");
    user.click("Export…")
        .click("Choose file…")
        .fill("Path", path.with_extension("").to_str().unwrap());
    user.sees("plan.svg already exists.");
    user.fill("Path", folder.path().join("missing/plan").to_str().unwrap())
        .sees("There is no")
        .click("Cancel");
    user.click("Open…")
        .fill("Path", path.to_str().unwrap())
        .click("OK");
    user.sees("Can't open plan.svg. It is damaged")
        .sees("12 balls need 3 weighings");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
}

#[test]
fn the_app_reopens_as_it_was_left_with_its_recent_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Egg drop");
    user.fill("Floors", "36")
        .click("Save…")
        .fill("Path", folder.path().join("mine.json").to_str().unwrap())
        .click("OK");
    user.fill("Floors", "200")
        .click("Help")
        .sees("The heatmap shows f")
        .click("About")
        .sees("Devin Montes")
        .click("Dark")
        .click("Close");
    let saved = user.0.state().saved();
    let mut user = User::with(Some(&saved), egui::vec2(900.0, 600.0));
    assert_eq!(user.0.ctx.theme(), egui::Theme::Dark);
    user.sees("200 floors need 20 drops")
        .click("Recent")
        .click("mine.json")
        .sees("36 floors need 8 drops");
    for damaged in [&saved[..saved.len() / 2], "", r#"{"tab": 7}"#] {
        User::with(Some(damaged), egui::vec2(900.0, 600.0)).sees("12 balls need 3 weighings");
    }
}

#[test]
fn a_dropped_document_is_opened() {
    #[derive(Debug)]
    struct Dropped(&'static str);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            self.0.as_ref()
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("only the path is needed".to_owned())
        }
    }
    let mut user = User::at_tab("Oddball");
    user.0
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(
            "tests/format-1/eggdrop-checked.json",
        )));
    user.wait().sees("Your plan takes 19 drops at worst");
}

#[test]
fn an_answer_to_earlier_inputs_is_marked_and_not_saved() {
    for (tab, input, headline) in [
        ("Oddball", "Balls", "39 balls need 4"),
        ("Egg drop", "Floors", "39 floors need 9"),
    ] {
        let mut user = User::at_tab(tab);
        user.fill(input, "39")
            .fill(input, "many")
            .sees(headline)
            .sees("for an earlier input");
        user.click("Save…").sees("There is no answer to write");
        User::with(Some(&user.0.state().saved()), egui::vec2(900.0, 600.0)).sees(headline);
    }
}
