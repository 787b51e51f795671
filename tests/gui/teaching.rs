//! Why, Learn, hints in grades, and worksheets.

use egui::Key;

use crate::user::User;

#[test]
fn an_impossible_question_shows_its_argument_and_keeps_its_step() {
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "13")
        .click("More options")
        .fill("Weighings, at most", "3")
        .sees("There are 26 possibilities");
    user.click("Step 3: Try every first weighing")
        .sees("4 on each pan comes closest")
        .sees("3 / 6");
    user.click("Put it on the balance: 5 on each pan, 1–5 vs 6–10")
        .click("Back to all rows");
    user.click("Why")
        .restarted()
        .sees("4 on each pan comes closest");

    let json = user.app().document().unwrap().to_json();
    assert!(
        json.contains(r#""view":{"mode":"Why","step":"2"}"#),
        "{json}"
    );
}

#[test]
fn the_egg_argument_follows_the_question() {
    let mut user = User::at_tab("Egg drop");
    user.click("Why")
        .press(&[Key::ArrowRight, Key::ArrowRight])
        .sees("14 + 13 + 12 + … + 1 = 105 floors");
    user.restarted().sees("3 / 12");
    user.fill("Floors", "36")
        .press(&[Key::ArrowRight; 3])
        .sees("Two eggs need 8 drops for 36 floors");
    user.fill("Eggs", "0")
        .click("Plan")
        .sees("It can't be done");
}

#[test]
fn hints_give_the_idea_then_the_shape_then_the_move() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it")
        .click("Hint")
        .sees("no outcome may leave more than 9 possibilities")
        .cannot_see("on the balance");
    user.click("Next hint")
        .sees("put 4 balls on each pan.")
        .cannot_see("on the balance");
    user.click("Show what each outcome leaves")
        .click("Show move")
        .sees("Ball 8 on the balance");
    user.sees("The outcomes would leave 8, 8 and 8 possibilities");
    user.click("Weigh").cannot_see("Hint 3");

    user.click("Egg drop")
        .click("Try it")
        .click("Hint")
        .sees("every untested floor below it")
        .cannot_see("floor 14");
    user.click("Next hint")
        .sees("1 egg and 13 drops can test 13 floors");
    user.click("Show move").sees("drop from floor 14");
}

#[test]
fn a_lost_game_says_why_and_goes_back_to_its_last_sound_point() {
    let mut user = User::at_tab("Egg drop");
    user.click("Try it").click("Adversary");
    for floor in ["14", "64", "15"] {
        user.fill("Floor", floor).click("Drop");
    }
    user.click("Reveal the best score")
        .sees("48 floors still to test, but 1 egg and 11 more drops can test only 11")
        .press(&[Key::Escape]);
    user.click("Go back")
        .is_at_turn(1, 3)
        .sees("You can still win");

    user.click("Oddball").click("Try it").click("Adversary");
    for _ in 0..2 {
        user.click("Ball 1 in the tray")
            .click("Ball 2 in the tray")
            .click("Ball 2 in the tray")
            .click("Weigh");
    }
    user.sees("20 possibilities are left, and 1 weighing can tell only 3 apart");
    user.click("Go back to where you could still win")
        .is_at_turn(0, 2);
}

#[test]
fn hidden_deductions_give_nothing_away() {
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "13")
        .click("More options")
        .fill("Weighings, at most", "3")
        .click("Try it")
        .cannot_see("sure to win");
    user.click("Show what is known").click("Adversary").press(&[
        Key::H,
        Key::H,
        Key::H,
        Key::Enter,
    ]);
    for giveaway in ["possibilities left", "may be", ": good", "sure to win"] {
        user.sees("2 weighings left.").cannot_see(giveaway);
    }

    user.click("Egg drop")
        .click("Try it")
        .click("Adversary")
        .click("Show what is known");
    user.fill("Floor", "50")
        .click("Drop")
        .sees("Floor 50: breaks");
    for giveaway in ["1 to 49", "still win", "better plan"] {
        user.cannot_see(giveaway);
    }
}

#[test]
fn learn_teaches_the_tricks_and_then_solves_the_position_in_view() {
    let mut user = User::at_tab("Chain");
    user.paste("SSgOPVEZcHeAZJRj")
        .click("Learn")
        .sees("First trick: the trade");
    user.press(&[Key::ArrowRight; 3]).sees("have changed rings");
    user.press(&[Key::ArrowRight]).sees("Second trick: the hop");
    user.click("Trade pink for red")
        .sees("Pink and red are on the wrong rings, so trade them")
        .sees("the ringed red marble to the trading place");
    user.click("Order the flat ring").sees("so gather it first");
    user.restarted().sees("so gather it first");

    user.press(&[Key::End]).sees("Two tricks were enough");
    user.click("Free play").sees("The puzzle is solved.");
}

#[test]
fn a_stage_can_be_done_alone_by_its_hints() {
    let mut user = User::at_tab("Chain");
    user.paste("SSgOPVEZcHeAZJRj")
        .click("Learn")
        .click("Order the flat ring");
    user.click("Try this stage alone")
        .cannot_see("marked marble");
    // Moves that belong to no trick have to be taken back.
    user.press(&[Key::A, Key::W, Key::W]);

    for _ in 0..100 {
        if user.screen().contains("Stage done") {
            user.click("Go on from here").sees("Order the upright ring");
            return;
        }
        user.make_the_hinted_step();
    }
    panic!("the hints lead nowhere");
}

#[test]
fn a_lesson_is_one_pdf_and_the_app_offers_to_open_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Egg drop");
    user.click("Export…")
        .click("Lesson")
        .click("Letter")
        .click("Choose file…");
    user.sees("floors-lesson.pdf")
        .give_path(&folder.path().join("eggs"));
    user.sees("Wrote eggs.pdf.").sees("Open it");

    let pdf = std::fs::read(folder.path().join("eggs.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("612 792"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn learn_and_the_puzzle_keep_in_step() {
    const START: &str = "SSgOPVEZcHeAZJRj";
    let mut user = User::at_tab("Chain");
    user.paste(START)
        .click("Learn")
        .click("Order the flat ring")
        .cannot_see(START);

    // Looking up a trick keeps the place.
    user.click("The hop")
        .press(&[Key::ArrowRight; 9])
        .sees("behind the run");
    user.paste(START).cannot_see("behind the run");
    user.click("Reset").sees("Solved already");
    user.press_with(egui::Modifiers::COMMAND, Key::Z)
        .sees(START);

    user.click("Order the flat ring")
        .click("Try this stage alone")
        .sees("On your own");
    user.click("Scramble").cannot_see("On your own");
}

#[test]
fn the_method_is_saved_as_a_card() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Chain");
    user.click("Learn")
        .click("Save a card to print…")
        .give_path(&folder.path().join("card"))
        .sees("Wrote card.pdf.");

    let pdf = std::fs::read(folder.path().join("card.pdf")).unwrap();
    assert!(pdf.starts_with(b"%PDF"));
}
