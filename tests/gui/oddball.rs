use egui::Key;

use crate::user::User;

#[test]
fn a_row_plays_its_case_and_a_ball_picks_its_rows() {
    let mut user = User::at_tab("Oddball");
    user.sees("12 balls need 3 weighings").sees("24 of 24 cases checked");
    user.click("= < >: Ball 9 is heavy")
        .press(&[Key::Home, Key::ArrowRight])
        .sees("The pans balance: 8 cases are left.");
    user.click("Last step").sees("The left pan sinks: ball 9 is heavy.");
    user.click("Ball 2 in weighing 1").sees(": ball 2 is heavy.");
    user.click("Ball 2 in weighing 1").sees(": ball 2 is light.");
}

#[test]
fn the_answer_follows_the_inputs_and_survives_bad_ones() {
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "100,000").sees("100,000 balls need 12 weighings");
    user.fill("Balls", "100,001")
        .sees("There must be 1 to 100,000 balls")
        .sees("100,000 balls need 12");
    user.fill("Balls", "13")
        .fill("Weighings, at most", "3")
        .sees("13 balls can't be done in 3 weighings");
    user.click("One spare good ball").sees("13 balls need 3 weighings");
    user.click("Number the balls from 0").sees("Ball 0 in weighing 1");
}

#[test]
fn playing_runs_to_the_end_and_then_the_window_rests() {
    let mut user = User::at_tab("Oddball");
    user.press(&[Key::Space]).0.run_steps(30);
    user.sees("3 / 3");
    assert_eq!(user.0.run(), 1);
}
