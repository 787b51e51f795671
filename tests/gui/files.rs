use crate::user::User;

#[test]
fn each_tab_opens_what_it_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (tab, change, headline) in [
        ("Oddball", "120 balls in five", "120 balls need 5 weighings"),
        ("Egg drop", "3 eggs, 1,000 floors", "3 eggs and 1,000 floors need 19 drops"),
        ("Chain", "Solution", "Recorded in the file"),
    ] {
        let path = folder.path().join(tab).with_extension("json").display().to_string();
        User::at_tab(tab)
            .click(change)
            .click("Save…")
            .fill("Path", &path)
            .click("OK")
            .sees("Wrote");
        User::at_tab("Oddball").click("Open…").fill("Path", &path).click("OK").sees(headline);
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
    user.sees("plan.svg already exists.").click("Cancel");
    user.click("Open…").fill("Path", path.to_str().unwrap()).click("OK");
    user.sees("Can't open plan.svg. It is damaged").sees("12 balls need 3 weighings");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
}
