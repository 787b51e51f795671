//! A pupil climbs each course, and a teacher prints it.

use egui::Key;

use crate::user::User;

impl User {
    /// Makes the weighings that the hints give, until the answer can be named.
    pub fn weigh_by_hints(&mut self) -> &mut Self {
        while !self.screen().contains("Click the ") {
            self.ask_for_the_move().click("Weigh");
        }
        self
    }

    /// Makes the step that the last hint gives, and returns it.
    pub fn make_the_hinted_step(&mut self) -> String {
        let screen = self.press(&[Key::H; 3]).screen();
        let (_, rest) = screen.split_once("Hint 3 of 3: ").unwrap();
        let (_, rest) = rest.split_once("which is ").unwrap();
        let (step, _) = rest.split_once('.').unwrap();

        let key = match (&step[..1], step.ends_with('\'')) {
            ("F", false) => Key::A,
            ("F", true) => Key::D,
            ("U", false) => Key::E,
            ("U", true) => Key::Q,
            (_, false) => Key::W,
            (_, true) => Key::S,
        };
        let count = step[1..].trim_end_matches('\'').parse().unwrap_or(1);
        self.press(&vec![key; count]);
        step.to_owned()
    }

    fn solve_by_hints(&mut self) -> Vec<String> {
        let mut steps = Vec::new();
        while !self.screen().contains("Challenge won") {
            assert!(steps.len() < 250, "the hints lead nowhere");
            steps.push(self.make_the_hinted_step());
        }
        steps
    }
}

#[test]
fn a_pupil_wins_every_oddball_challenge_and_the_ticks_are_kept() {
    let mut user = User::at_tab("Try it");
    user.click("3 balls, one light");
    for number in 1..=10 {
        if number == 7 {
            user.click("I think it's impossible…")
                .click("There are more possibilities than 3 weighings can tell apart.")
                .click("Check")
                .sees("There are 26 possibilities, and 3 weighings can turn out in 27 ways.")
                .cannot_see("Challenge won")
                .click(
                    "Whatever I weigh first, some outcome leaves too many possibilities for the \
                     other weighings.",
                )
                .click("Check")
                .sees("You are right");
        } else {
            user.weigh_by_hints()
                .cannot_see("Challenge won")
                .name_the_suspects();
        }
        user.sees("Challenge won");
        if number < 10 {
            user.click("Next challenge");
        }
    }
    user.sees("two can't both be").cannot_see("Next challenge");
    assert_eq!(user.restarted().screen().matches(", won").count(), 10);
}

#[test]
fn cleared_ticks_stay_cleared_until_they_are_brought_back() {
    let mut user = User::at_tab("Try it");
    user.click("3 balls, one light")
        .weigh_by_hints()
        .name_the_suspects();
    user.sees("3 balls, one light, won")
        .click("Clear the ticks")
        .cannot_see(", won");

    // The last pupil's game is still in view.
    let mut user = user.restarted();
    user.cannot_see(", won")
        .click("Plan")
        .click("Try it")
        .cannot_see(", won");
    user.click("Bring the ticks back")
        .sees("3 balls, one light, won");
}

#[test]
fn luck_against_chance_earns_no_tick() {
    let mut user = User::at_tab("Try it");
    user.click("3 balls, one light").click("Chance");
    user.weigh_by_hints()
        .name_the_suspects()
        .sees("Certain")
        .cannot_see(", won");
}

#[test]
fn a_plan_wins_only_if_it_is_the_pupils_own_and_short_enough() {
    let mut user = User::at_tab("Check mine");
    user.click("3 balls, one light")
        .fill("Your plan", "1 vs 2\n1 vs 3")
        .cannot_see(", won");
    user.fill("Your plan", "1 vs 2")
        .sees("3 balls, one light, won")
        .sees("A ball that stays off");

    user.click("Next challenge")
        .sees("One of 9 balls")
        .click("Finish it for me");
    user.choose_example("Four against four");
    assert_eq!(user.screen().matches(", won").count(), 1);
    user.click("Back to what I wrote").sees("1 vs 2");
}

#[test]
fn nothing_says_that_thirteen_is_impossible_until_the_pupil_asks() {
    let mut user = User::at_tab("Check mine");
    user.click("Can 13 be done in 3?")
        .cannot_see("can't be sure")
        .cannot_see("Stuck");
    user.click("Hint").sees("can't be sure to win");

    // The same offer stands where it is wrong.
    user.click("13, with a good ball")
        .click("I think it's impossible…");
    user.click("Whatever I weigh first, some outcome leaves too many possibilities for the other weighings.")
        .click("Check")
        .sees("leaves 9 at most");
}

#[test]
fn a_challenges_limit_does_not_outlive_its_balls() {
    let mut user = User::at_tab("Oddball");
    user.click("Can 13 be done in 3?")
        .click("Plan")
        .sees("It can't be done");
    user.fill("Balls", "39").sees_plan("39 balls", 4);
}

#[test]
fn a_pupil_wins_every_egg_challenge() {
    let mut user = User::at_tab("Egg drop");
    user.click("Try it").click("1 egg, 10 floors");
    for number in 1..=7 {
        if number == 5 {
            user.cannot_see("A building has 25")
                .click("31 floors")
                .click("Check")
                .sees("It takes 6 drops");
            user.click("25 floors").click("Check");
        }
        while !user.screen().contains("Challenge won") {
            user.ask_for_the_move().click("Drop");
        }
        if number < 7 {
            user.click("Next challenge");
        }
    }
    assert_eq!(user.screen().matches(", won").count(), 7);
}

#[test]
fn a_list_of_floors_wins_if_its_worst_case_is_the_best() {
    let mut user = User::at_tab("Egg drop");
    user.click("Check mine").click("2 eggs, 10 floors");
    user.fill("The first egg's floors", "5, 10")
        .cannot_see(", won");
    user.fill("The first egg's floors", "4, 7, 9, 10")
        .sees("2 eggs, 10 floors, won");
    user.choose_example("The textbook plan")
        .cannot_see("100 floors, won");
}

#[test]
fn a_chain_challenge_is_won_by_hand_and_not_by_watching() {
    let mut user = User::at_tab("Chain");
    user.click("Trade two marbles")
        .press(&[Key::End])
        .click("Free play")
        .cannot_see(", won");
    user.click("Learn")
        .click("Trade two marbles")
        .press(&[Key::End]);
    user.click("Free play").cannot_see(", won");

    user.click("One step from solved")
        .press(&[Key::W])
        .sees("One step from solved, won");
    user.click("Next challenge")
        .press(&[Key::W, Key::E, Key::S])
        .sees("Trade two marbles, won");
}

#[test]
fn a_chain_challenge_shows_its_task_and_its_trick_and_its_hints_follow_the_method() {
    let mut user = User::at_tab("Chain");
    user.click("Put one ring in order")
        .sees("Gather each colour of the upright ring")
        .sees("T U T' U5 T' U T")
        .sees("T F' T' U7 T' F T");

    for (challenge, steps) in [
        ("Slide, and then trade", "F3 U2' T U T'"),
        ("Make a marble hop", "T U T' F5' T' U' T"),
    ] {
        assert_eq!(user.click(challenge).solve_by_hints().join(" "), steps);
        user.sees(&format!("{challenge}, won"));
    }
    user.click("The whole puzzle").solve_by_hints();
    user.sees("The whole puzzle, won");

    // A wrong twist links the rings too, but the hints lead back from it.
    user.click("One step from solved").press(&[Key::S]);
    assert_eq!(user.solve_by_hints(), ["T", "T"]);
}

#[test]
fn why_works_out_how_far_a_harder_variant_goes() {
    let mut user = User::at_tab("Why");
    user.click("A balance that lies")
        .click("Why")
        .press(&[Key::End]);
    user.sees("Seven weighings are enough for at least 120 balls.");
}

#[test]
fn a_teacher_prints_some_challenges_and_the_puzzle_in_view_with_coins() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_tab("Oddball");
    user.click("Menu")
        .click("Weigh coins, on screen and on paper")
        .press(&[Key::Escape]);
    user.fill("Coins", "39");

    let path = folder.path().join("my balls.pdf");
    user.click("Print it…")
        .click("9 coins, one light")
        .click("Add the puzzle in view");
    user.click("Type a path…")
        .give_path(&path)
        .sees("Wrote my balls.pdf.");
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));

    let mut user = user.restarted();
    for mode in ["Plan", "Why", "Try it", "Check mine", "SAT solver"] {
        let screen = user
            .click(mode)
            .screen()
            .to_lowercase()
            .replace("oddball", "");
        assert!(
            screen.contains("coins") && !screen.contains("ball"),
            "{screen}"
        );
    }
}

#[test]
fn a_challenge_that_is_clicked_in_plan_is_played_against_the_adversary() {
    let mut user = User::at_tab("Egg drop");
    user.click("2 eggs, 10 floors").click("Try it");
    user.sees("You always get the worst outcome");
}

#[test]
fn the_course_keeps_its_place_in_view_on_a_laptop() {
    for (tab, last, modes) in [
        (
            "Oddball",
            "A balance that lies",
            &["Why", "Try it", "Check mine"][..],
        ),
        (
            "Egg drop",
            "As many eggs as you like",
            &["Why", "Fill the table", "Try it", "Check mine"],
        ),
        ("Chain", "The whole puzzle", &["Learn", "Free play"]),
    ] {
        let mut user = User::at_tab(tab);
        user.window.set_size(egui::vec2(1280.0, 688.0));
        let place = user.wait().centre_of(last);
        assert!(place.y < 670.0, "{tab}");
        for mode in modes {
            assert_eq!(user.click(mode).centre_of(last), place, "{tab}, {mode}");
        }
    }
}
