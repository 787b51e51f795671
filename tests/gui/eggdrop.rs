//! The Egg drop tab.

use egui::Key;

use crate::user::User;

#[test]
fn a_case_is_stepped_through() {
    let mut user = User::at_tab("Egg drop");
    user.sees("2 eggs and 100 floors need 14 drops")
        .sees("101 of 101 cases checked");
    user.sees("f(2, 100) = 1 + max(f(1, 13), f(2, 86)) = 1 + max(13, 13) = 14");
    user.fill("Breaks at", "30").press(&[Key::ArrowRight; 3]);
    user.sees("The egg breaks at floor 39. 1 egg is left for floors 28 to 38.");
    user.click_within("Floors of the building", 0.3, 0.01)
        .click("Last step");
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
    user.click("Eggs")
        .sees("100 floors and 14 drops need 2 eggs");
    user.click("2 eggs, 36 floors")
        .fill("Eggs", "1")
        .fill("Floors", "2^64 - 1");
    user.sees("need 18,446,744,073,709,551,615 drops")
        .sees("Proven by counting");
    user.fill("Breaks at", "")
        .click("Last step")
        .sees("found in 18,446,744,073,709,551,615 drops");
    user.fill("Eggs", "0").sees("can't be done");
}

#[test]
fn the_tree_folds_drives_the_building_and_is_paged() {
    let mut user = User::at_tab("Egg drop");
    user.click("Tree")
        .click("breaks 1 to 13 in turn")
        .sees("The egg breaks at floor 14.");
    user.click("Fold Floor 14").cannot_see("survives Floor 27");
    user.fill("Floors", "1e18")
        .click("List of drops")
        .sees("they leave this case out")
        .fill("Breaks at", "")
        .click("Last step");
    user.sees("From drop 1,4")
        .sees("Never breaks")
        .sees("Floor 1,000,000,000,000,000,000: survives");
}

#[test]
fn the_table_is_filled_by_the_recurrence() {
    let mut user = User::at_tab("Egg drop");
    user.click("Fill the table")
        .click("Next step")
        .sees("f(1, 1) = 1")
        .click("Fill up to f(2, 10)");
    user.sees("Best from floor 4: f(2, 10) = 1 + max(f(1, 3), f(2, 6)) = 1 + max(3, 3) = 4");
}

#[test]
fn a_game_can_be_lost_undone_and_won_by_hints() {
    let mut user = User::at_tab("Egg drop");
    user.click("Try it")
        .click("Adversary")
        .cannot_see("14")
        .fill("Floor", "50")
        .click("Drop")
        .sees("out of reach");
    user.fill("Floor", "60")
        .click("Drop")
        .sees("Pick from floors 1 to 49");
    user.click_within("Floors of the building", 0.3, 0.75)
        .sees("The eggs are gone")
        .click("Undo")
        .click("Undo");
    for _ in 0..14 {
        user.sees("Can still be won")
            .ask_for_the_move()
            .press(&[Key::Enter]);
    }
    user.sees("You found it in 14 drops.");
}

#[test]
fn a_list_of_floors_is_checked() {
    let mut user = User::at_tab("Egg drop");
    user.click("Check mine")
        .sees("Your plan takes 19 drops at worst")
        .sees("floor 99 or 100");
    user.click("Last step")
        .sees("found in 19 drops")
        .click("Starting lower")
        .sees("The best worst case");
    user.fill("The first egg's floors", "20, 10")
        .sees("must rise")
        .sees("for an earlier input");
}
