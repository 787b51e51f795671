//! The `chain` commands.

use crate::{ask, cli, json, refused, stdout};

#[test]
fn a_near_position_is_solved_and_proven() {
    let answer = ask("chain solve SibVVLfIOOAAcGKj --time 600");
    assert_eq!(
        (answer["lower_bound"].as_u64(), answer["shortest"].as_bool()),
        (Some(10), Some(true))
    );
    let end = stdout(
        cli("chain apply SibVVLfIOOAAcGKj").arg(answer["moves"].to_string()),
        0,
    );
    assert_eq!(
        ask(&format!("chain solve {end}"))["moves"],
        serde_json::json!([])
    );
}

#[test]
fn a_search_with_no_time_is_unknown() {
    assert_eq!(
        json(&mut cli("chain solve AOaJgEGiSGWZXLgD --time 0"), 1)["status"],
        "unknown"
    );
}

#[test]
fn a_seed_fixes_the_scramble() {
    let code = |seed| stdout(&mut cli(&format!("chain scramble --seed {seed}")), 0);
    assert_eq!(code(1), code(1));
    assert_ne!(code(1), code(2));
}

#[test]
fn bad_codes_and_moves_name_their_cause() {
    refused(&mut cli("chain solve AAABHHOOPDVccdjj"), "6 red and 4 blue");
    refused(
        &mut cli("chain apply AAABHHOOPVVccdjj F_R"),
        "\"R\" is not a move",
    );
}

#[test]
fn a_short_position_is_proven_without_the_big_table() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words| stdout(cli(words).env("ODDMENTS_CACHE_DIR", folder.path()), 0);
    assert!(
        run("chain solve AjAAHIOPTVWcddeN --shortest")
            .contains("Solved in 17 moves (proven fewest moves)")
    );
    assert!(run("chain table status").contains("no big table"));
    std::fs::write(folder.path().join("chain-table.bin"), "rubbish").unwrap();
    assert!(run("chain table status").contains("damaged"));
    run("chain table delete");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn the_stages_solve_it_and_a_file_with_false_ones_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mut answer = ask("chain solve SSgOPVEZcHeAZJRj --method stages");
    assert_eq!(answer["stages"][1]["name"], "trades");
    assert_eq!(
        answer["stages"][3]["ends_after"],
        answer["moves"].as_array().unwrap().len()
    );
    assert_eq!(answer["shortest"], false);

    std::fs::write(folder.path().join("a.json"), answer.to_string()).unwrap();
    cli("export a.json a.txt")
        .current_dir(&folder)
        .assert()
        .success();
    assert!(
        std::fs::read_to_string(folder.path().join("a.txt"))
            .unwrap()
            .contains("Trade pink for red:")
    );

    answer["stages"][1]["ends_after"] = 2.into();
    std::fs::write(folder.path().join("a.json"), answer.to_string()).unwrap();
    refused(cli("export a.json a.txt").current_dir(&folder), "stages");
}

#[test]
fn the_fewest_steps_are_proven_apart_from_the_fewest_moves() {
    let in_steps = ask("chain solve SibVVLfIOOAAcGKj --fewest steps --time 600");
    assert_eq!(in_steps["steps"], in_steps["steps_lower_bound"]);
    assert_eq!(in_steps["shortest"], false);

    let in_moves = ask("chain solve SibVVLfIOOAAcGKj --time 600");
    assert!(in_moves.get("steps_lower_bound").is_none());

    let text = stdout(
        &mut cli("chain solve SQccVVHHOOjSAALj --fewest steps --time 600"),
        0,
    );
    assert!(text.starts_with("Solved in 3 steps (proven fewest steps)."));
}

#[test]
fn options_that_cannot_count_steps_are_refused() {
    for (option, cause) in [
        ("--shortest", "proves the fewest moves"),
        ("--method groups", "Only --method beam"),
        ("--method stages", "Only --method beam"),
    ] {
        let words = format!("chain solve SQccVVHHOOjSAALj --fewest steps {option}");
        refused(&mut cli(&words), cause);
    }
}

#[test]
fn a_commutator_is_played_in_full() {
    let after = |moves: &str| stdout(cli("chain apply AAABHHOOPVVccdjj").arg(moves), 0);
    assert_eq!(after("[T, U]"), after("T U T' U'"));
    assert_ne!(after("[T, U]"), after("T U"));
}

#[test]
fn the_card_is_one_page_with_every_trick() {
    let folder = tempfile::tempdir().unwrap();
    stdout(cli("chain card").arg(folder.path().join("card.svg")), 0);

    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    let card = std::fs::read_to_string(folder.path().join("card.svg")).unwrap();
    let card = card.replace("&apos;", "'").replace("&#39;", "'");
    for trick in [
        "T U T' F5' T' U' T",
        "T F T' F7' T' F T",
        "T U T' U5 T' U T",
        "T F' T' U7 T' F T",
    ] {
        assert!(card.contains(trick), "{trick}");
    }
}

#[test]
fn a_position_alone_is_called_solved_only_if_it_is() {
    let solved = "chain apply AAABHHOOPVVccdjj";
    assert_eq!(ask(&format!("{solved} T T'"))["status"], "solved");
    assert_eq!(ask(&format!("{solved} T F"))["status"], "unsolved");
}
