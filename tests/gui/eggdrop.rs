//! The Egg drop tab.

use egui::Key;

use crate::user::User;

#[test]
fn a_case_is_stepped_through() {
    let mut user = User::at_tab("Egg drop");
    user.sees("eggs and 100 floors. Find")
        .sees("It takes 14 drops")
        .sees("All 101 possibilities checked");
    user.cannot_see("f(2, 100)")
        .cannot_see("on average")
        .sees("starting from floor 14")
        .click("View")
        .click("Explain the next drop");
    user.sees("If it breaks, you have 1 egg for 13 floors")
        .sees("f(2, 100) = 1 + max(f(1, 13), f(2, 86)) = 1 + max(13, 13) = 14");
    user.click("Back to the building");
    user.fill("Eggs break from floor", "30")
        .press(&[Key::ArrowRight; 3]);
    user.sees("from floor 39. You have 1 egg left to test floors 28 to 38.");
    user.click_within("Floors of the building", 0.3, 0.01)
        .press(&[Key::End]);
    user.sees("So no floor breaks an egg. That took 12 drops.");
}

#[test]
fn a_click_on_the_heatmap_explains_that_cell() {
    User::at_tab("Egg drop")
        .click_within("The heatmap", 0.995, 0.95)
        .sees("With 6 eggs and 100 floors, it takes 7 drops.");
}

#[test]
fn any_two_numbers_give_the_third_at_any_size() {
    let mut user = User::at_tab("Egg drop");
    user.click("More options")
        .click("Eggs")
        .sees("within 14 drops?")
        .sees("It takes 2 eggs");
    user.click("2 eggs, 36 floors")
        .click("Plan")
        .fill("Eggs", "1")
        .fill("Floors", "2^64 - 1");
    user.sees("It takes 18,446,744,073,709,551,615 drops")
        .sees("Proven by counting");
    user.fill("Breaks from", "")
        .press(&[Key::End])
        .sees("That took 18,446,744,073,709,551,615 drops");
    user.fill("Eggs", "0").sees("can't be done");
}

#[test]
fn the_tree_folds_drives_the_building_and_is_paged() {
    let mut user = User::at_tab("Egg drop");
    user.click("Tree")
        .click("breaks Floors 1 to 13 in turn")
        .sees("The egg breaks when dropped from floor 14.");
    user.click("Fold Floor 14").cannot_see("survives Floor 27");
    user.fill("Floors", "1e18")
        .click("Drops")
        .sees("they leave these out")
        .fill("Breaks from", "")
        .press(&[Key::End]);
    user.sees("From drop 1,4")
        .sees("Never breaks")
        .sees("Floor 1,000,000,000,000,000,000: survives");
}

#[test]
fn a_game_can_be_lost_undone_and_won_by_hints() {
    let mut user = User::at_tab("Egg drop");
    user.click("Try it")
        .click("Adversary")
        .cannot_see("14 drops")
        .fill("Floor", "50")
        .click("Drop")
        .sees("You can no longer be sure to win");
    user.fill("Floor", "60")
        .click("Drop")
        .sees("That leaves floors 1 to 49");
    user.click_within("Floors of the building", 0.3, 0.75)
        .click("Drop")
        .sees("All your eggs are broken")
        .click("Undo")
        .click("Undo");
    for _ in 0..14 {
        user.ask_for_the_move()
            .press(&[Key::Enter])
            .cannot_see("no longer");
    }
    user.sees("You won!").is_at_turn(14, 14);
}

#[test]
fn a_list_of_floors_is_checked() {
    let mut user = User::at_tab("Egg drop");
    user.click("Check mine")
        .choose_example("Every tenth floor")
        .sees("Your plan takes 19 drops in the worst case")
        .sees("is 99 or 100");
    user.press(&[Key::End])
        .sees("That took 19 drops")
        .choose_example("Starting lower")
        .sees("No plan has a better worst case");
    user.fill("The first egg's floors", "20, 10")
        .sees("must rise")
        .sees("for an earlier input");
}

#[test]
fn a_game_names_the_fewest_drops_only_on_request() {
    let mut user = User::at_tab("Egg drop");
    user.click("Try it").click("Adversary");
    user.fill("Floor", "50")
        .click("Drop")
        .sees("You can no longer be sure to win")
        .cannot_see("14 drops");

    user.click("Reveal the best score")
        .sees("never takes more than 14 drops");
}

#[test]
fn a_plan_starts_empty_and_names_the_fewest_drops_only_on_request() {
    let mut user = User::at_tab("Egg drop");
    user.click("Check mine")
        .sees("Make a plan with as few drops as you can")
        .cannot_see("14");

    user.choose_example("Every tenth floor")
        .sees("A better plan exists")
        .cannot_see("14")
        .cannot_see("average");
    user.click("Compare with the best plan")
        .sees("takes 14 drops")
        .sees("on average");
}

#[test]
fn the_hints_for_a_plan_lead_to_the_best_worst_case() {
    let mut user = User::at_tab("Egg drop");
    user.click("Check mine")
        .fill("The first egg's floors", "14, 50");
    user.click("Hint")
        .sees("Think about drop 2")
        .cannot_see("floor 27");
    user.click("Next hint")
        .press(&[Key::H])
        .sees("drop from floor 27");

    user.fill("The first egg's floors", "14, 27")
        .ask_for_the_move()
        .sees("drop from floor 39");
    user.choose_example("Half way first")
        .ask_for_the_move()
        .choose_example("Every tenth floor")
        .choose_example("Half way first");
    user.cannot_see("Hint 3");
}

#[test]
fn a_plan_is_checked_with_the_eggs_and_floors_of_the_tab() {
    let mut user = User::at_tab("Egg drop");
    user.fill("Eggs", "3")
        .click("Check mine")
        .sees("You have 3 eggs");
    user.fill("The first egg's floors", "50, 100")
        .sees("Your plan takes 12 drops");
    crate::keeping::comes_back(&mut user, &["You have 3 eggs", "Your plan takes 12 drops"]);

    user.fill("Eggs", "4").sees("Your plan takes 9 drops");
    user.click("Plan").sees("You have 4 eggs");
    user.fill("Floors", "60")
        .click("Check mine")
        .sees("There is no floor 100");
    crate::keeping::comes_back(&mut user, &["50, 100", "There is no floor 100"]);
}

#[test]
fn a_floor_is_chosen_by_keys_alone() {
    let mut user = User::at_tab("Egg drop");
    user.click("Try it").click("Adversary");
    // There is no floor 145, so the 5 starts again.
    user.type_text("1459")
        .press(&[Key::Backspace])
        .type_text("1");
    user.press(&[Key::ArrowDown, Key::Enter])
        .sees("The egg breaks when dropped from floor 50.");
}

#[test]
fn the_arrows_of_a_box_count_up_and_down() {
    let mut user = User::at_tab("Egg drop");
    user.click_in_box("Eggs", 0.1, 0.25)
        .sees("You have 3 eggs and 100 floors");
    user.click_in_box("Floors", 0.1, 0.75)
        .sees("You have 3 eggs and 99 floors");
    user.click_in_box("Floors", 0.9, 0.25)
        .sees("You have 3 eggs and 99 floors");
}
