use egui::Key;

use crate::user::User;

#[test]
fn a_case_is_stepped_through() {
    let mut user = User::at_tab("Egg drop");
    user.sees("2 eggs and 100 floors need 14 drops").sees("101 of 101 cases checked");
    user.sees("f(2, 100) = 1 + max(f(1, 13), f(2, 86)) = 1 + max(13, 13) = 14");
    user.fill("Breaks at", "30").press(&[Key::ArrowRight; 3]);
    user.sees("The egg breaks at floor 39. 1 egg is left for floors 28 to 38.");
    user.click_within("Floors of the building", 0.3, 0.01).click("Last step");
    user.sees("No floor breaks an egg: found in 12 drops.");
}

#[test]
fn a_click_on_the_heatmap_explains_that_cell() {
    User::at_tab("Egg drop")
        .click_within("Heatmap", 0.995, 0.05)
        .sees("6 eggs, 100 floors: 7 drops");
}

#[test]
fn any_two_numbers_give_the_third_at_any_size() {
    let mut user = User::at_tab("Egg drop");
    user.click("Eggs").sees("100 floors and 14 drops need 2 eggs");
    user.click("2 eggs, 36 floors").fill("Eggs", "1").fill("Floors", "2^64 - 1");
    user.sees("need 18,446,744,073,709,551,615 drops").sees("Proven by counting");
    user.fill("Breaks at", "").click("Last step").sees("found in 18,446,744,073,709,551,615 drops");
    user.fill("Eggs", "0").sees("can't be done");
}
