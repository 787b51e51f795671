//! The Oddball tab.

use egui::Key;

use crate::user::User;

#[test]
fn a_row_plays_its_case_and_a_ball_picks_its_rows() {
    let mut user = User::at_tab("Oddball");
    user.sees_plan("12 balls", 3)
        .sees("All 24 possibilities checked");
    user.click("= < >: Ball 9 is heavy")
        .press(&[Key::Home, Key::ArrowRight])
        .sees("The pans balance, which leaves 8 possibilities.");
    user.press(&[Key::End])
        .sees("The left pan goes down. So ball 9 is heavy.");
    user.click("Ball 2 in weighing 1")
        .sees("So ball 2 is heavy.");
    user.click("Ball 2 in weighing 1")
        .sees("So ball 2 is light.");
}

#[test]
fn the_answer_follows_the_inputs_and_survives_bad_ones() {
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "100,000").sees_plan("100,000 balls", 12);
    user.fill("Balls", "100,001")
        .sees("There must be 1 to 100,000 balls")
        .sees_plan("100,000 balls", 12);
    user.fill("Balls", "13")
        .click("More options")
        .fill("Weighings, at most", "3")
        .sees("It can't be done");
    user.click("There is a spare good ball")
        .sees_plan("13 balls", 3);
    user.click("Number the balls from 0")
        .sees("Ball 0 in weighing 1");
}

#[test]
fn playing_runs_to_the_end_and_then_the_window_rests() {
    let mut user = User::at_tab("Oddball");
    user.press(&[Key::Space]).window.run_steps(30);
    user.sees("3 / 3");
    assert_eq!(user.window.run(), 1);
}

#[test]
fn the_tree_folds_and_drives_the_playback() {
    let mut user = User::at_tab("Oddball");
    user.click("As you go")
        .click("Fold 1–4 vs 5–8")
        .cannot_see("= 9, 10 vs 1, 11")
        .click("Unfold 1–4 vs 5–8");
    user.click("= 9, 10 vs 1, 11")
        .sees("The pans balance, which leaves 8 possibilities.");
    user.click("More options")
        .click("Start from what is known")
        .sees("Balls 1–4 may be heavy.")
        .sees("It takes 2 weighings")
        .sees("All 8 possibilities checked");
    user.click("Start from what is known")
        .fill("Balls", "100000")
        .press(&[Key::End])
        .sees_plan("100,000 balls", 12);
}

#[test]
fn a_guess_counts_only_when_it_is_certain() {
    let mut user = User::at_tab("Oddball");
    user.fill("Balls", "3")
        .click("Try it")
        .click("Adversary")
        .cannot_see("Truth table");
    user.click("Ball 1 in the tray");
    let ball = user.centre_of("Ball 2 in the tray");
    let balance = user.centre_of("Ball 1 on the balance");
    user.drag(ball, balance + egui::vec2(300.0, 0.0))
        .click("Weigh")
        .sees("There are 2 possibilities left.")
        .sees("You can still win");

    // The Adversary may have chosen any outcome, and each leaves one ball good.
    let screen = user.screen();
    let good = screen
        .lines()
        .find_map(|line| line.strip_suffix(": good"))
        .unwrap();
    user.click("I know which…")
        .click(&format!("{good} in the tray"))
        .sees("already ruled out");

    let (suspect, how) = user.suspects().remove(0);
    user.click("I know which…")
        .click(&format!("{suspect} in the tray"));
    if how == "heavy or light" {
        user.click("Too heavy");
    }
    user.sees("That would only be a guess");

    user.ask_for_the_move()
        .press(&[Key::Enter])
        .sees("Click the odd ball.");
    user.name_the_suspects().sees("You won!").sees("Certain");
    user.click("Undo")
        .click("Undo")
        .sees("You have 1 weighing left. There are 2 possibilities left.");
}

#[test]
fn a_poor_weighing_loses_the_sure_win() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it")
        .click("Adversary")
        .click("Ball 1 in the tray");
    user.click("Ball 2 in the tray")
        .click("Ball 2 in the tray")
        .click("Weigh")
        .sees("You can no longer be sure to win");
}

#[test]
fn a_real_balance_is_guided_to_the_answer() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it")
        .click("Real balance")
        .click("They balance")
        .click("They balance")
        .click("Left goes down");
    user.sees("Ball 12 is heavy").sees("Certain");
}

#[test]
fn a_written_plan_is_checked_and_its_faults_played() {
    let mut user = User::at_tab("Oddball");
    user.click("Check mine")
        .choose_example("Four against four")
        .sees("Your plan works")
        .sees("a plan for 12 balls, with 3 weighings chosen as you go");
    user.choose_example("A plan in letters")
        .sees("Your plan works")
        .sees("Ball K is light");
    user.choose_example("Halving, which fails")
        .sees("Weighing 1 (line 1) goes wrong for a plan of 3 weighings");
    user.fill("Your plan", "1 v 2\n < 1 v 3\n > 1 v 3")
        .sees("After =: 2 possibilities left")
        .click("After < <: Ball 1 is light")
        .sees("Unfinished: 3+ or 3−");
    user.click("3+ and 3−")
        .press(&[Key::End])
        .sees("ends without telling 3+ and 3− apart");
    user.fill(
        "Your plan",
        "1 v 2\n < 1 v 3\n  < 1 heavy\n > 1 v 3\n = 1 v 3",
    )
    .sees("1 wrong answer");
    user.click("Line 3 says that ball 1 is heavy, but those are the outcomes if ball 1 is light.")
        .sees("ball 1 is light");
    user.fill("Your plan", "1 v 2\n1 2 v 3")
        .sees("Line 2: the pans are uneven");
    user.choose_example("Halving, which fails")
        .choose_example("A plan in letters")
        .sees("Your plan works");
    user.click("Back to what I wrote")
        .sees("Line 2: the pans are uneven");
}

#[test]
fn the_sat_mode_solves_refutes_checks_and_stops() {
    let mut user = User::at_tab("Oddball");
    user.click("SAT solver")
        .sees("A plan for 12 balls in 3 weighings")
        .sees("All 24 possibilities checked");
    user.click("Benchmarks")
        .click("13 in 4: TruthTableForced")
        .reads_reason("variables and")
        .click("Solve");
    user.sees("obeys these strategies")
        .cannot_see("Proof checked");
    user.click("Check the refutation").sees("Proof checked");
    user.click("Strategies and tactics")
        .click("TruthTableForced")
        .fill("Balls", "40")
        .click("Pairs")
        .start("Solve")
        .click("Stop")
        .sees("No answer was found for 40 balls");
    user.fill("Balls", "201")
        .sees("The pairs encoding takes 1 to 200 balls");
}

#[test]
fn the_sat_mode_exports_a_formula_and_imports_a_certificate() {
    let folder = tempfile::tempdir().unwrap();
    let cnf = folder.path().join("f.cnf");
    let certificate = folder.path().join("f.out");
    let mut user = User::at_tab("Oddball");
    user.click("SAT solver")
        .fill("Balls", "13")
        .click("Export CNF…")
        .give_path(&cnf)
        .sees("Wrote f.cnf");
    user.click("Import a certificate…")
        .give_path(&cnf)
        .sees("It is a formula");
    user.click("Plan").cannot_see("It is a formula");
    user.click("SAT solver")
        .sees("This mode has a puzzle of its own");
    std::fs::write(&certificate, "s UNSATISFIABLE\n").unwrap();
    user.click("Import a certificate…")
        .give_path(&certificate)
        .reads_reason("The certificate claims UNSAT")
        .sees("Step 4: No first weighing works")
        .cannot_see("It is a formula");
    user.fill("Balls", "12")
        .cannot_see("of its own")
        .click("Strategies and tactics")
        .click("ZeroPlus")
        .click("Solve");
    user.click("Import a certificate…").give_path(&certificate);
    user.sees("the plan shown disproves it")
        .sees("All 24 possibilities checked");
}

#[test]
fn balls_are_weighed_by_keyboard_alone() {
    let mut user = User::at_tab("Oddball");
    user.click("Try it").click("Adversary");
    for key in [Key::B, Key::L, Key::Tab, Key::R, Key::Escape, Key::Enter] {
        user.press(&[key]);
    }
    user.sees("1. With 1 vs 2, the pans balance.");
}
