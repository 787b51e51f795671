//! The SAT flags of the `oddball` command.

use std::fs;

use serde_json::json;

use crate::{ask, cli, refused, stdout};

#[test]
fn unsat_under_strategies_is_not_called_impossible() {
    let question = "oddball 13 4 --strategy TruthTableForced";
    assert_eq!(ask(question)["status"], "unsat_with_strategies");
    assert_eq!(
        ask(question)["sat"]["strategies"],
        json!(["TruthTableForced"])
    );
    assert!(
        !stdout(&mut cli(question), 0)
            .to_lowercase()
            .contains("no solution")
    );
    assert!(stdout(&mut cli("oddball 13 3 --check-proof"), 0).contains("proof checked"));
    assert!(!stdout(&mut cli("oddball 13 3 --sat"), 0).contains("proof checked"));
    assert_eq!(
        ask("oddball 3 4 --sat")["weighings"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn a_formula_has_its_header_and_a_proof_is_written_only_for_unsat() {
    let folder = tempfile::tempdir().unwrap();
    let question = "oddball 3 2 --cnf f.cnf --proof f.drat";
    let answer = crate::json(cli(question).current_dir(&folder), 0);
    let cnf = fs::read_to_string(folder.path().join("f.cnf")).unwrap();
    assert!(cnf.starts_with(&format!(
        "c oddments-cli {question} --json\nc The clauses are"
    )));
    assert!(cnf.contains(&format!(
        "\np cnf {} {}\n",
        answer["sat"]["variables"], answer["sat"]["clauses"]
    )));
    assert_eq!(
        json!(
            cnf.lines()
                .filter(|line| !line.starts_with(['c', 'p']))
                .count()
        ),
        answer["sat"]["clauses"]
    );
    assert!(!folder.path().join("f.drat").exists());
    stdout(cli(&question.replace('3', "4")).current_dir(&folder), 0);
    assert!(
        fs::read_to_string(folder.path().join("f.drat"))
            .unwrap()
            .ends_with("0\n")
    );
}

#[test]
fn what_the_sat_route_cannot_do_is_refused() {
    refused(&mut cli("oddball 12 --sat"), "needs W");
    refused(&mut cli("oddball 12 3 --sat --spare"), "classic puzzle");
    refused(
        &mut cli("oddball 5000 9 --sat"),
        "1 to 364 balls in 1 to 6 weighings",
    );
    refused(
        &mut cli("oddball 12 3 --cnf same --cert ./same"),
        "would destroy the input",
    );
    assert_eq!(
        crate::json(&mut cli("oddball 40 4 --encoding pairs --time 0.2"), 1)["status"],
        "unknown"
    );
}

#[test]
fn a_formula_can_go_down_a_pipe_and_options_can_be_cut_short() {
    let targets: &[&str] = if cfg!(unix) {
        &["-", "/dev/stdout"]
    } else {
        &["-"]
    };
    for target in targets {
        let mut command = cli(&format!(
            "oddball 3 2 --cnf {target} --skip --strat ZeroPlus"
        ));
        let output = command.assert().success().get_output().clone();
        let formula = String::from_utf8(output.stdout).unwrap();
        assert!(formula.contains("ZeroPlus"));
        assert!(
            formula
                .lines()
                .all(|line| line.starts_with(['c', 'p']) || line.ends_with('0'))
        );
        assert!(
            String::from_utf8(output.stderr)
                .unwrap()
                .contains("has not been run")
        );
    }
    refused(
        &mut cli("oddball 3 2 --cnf - --smt2 -"),
        "two different files",
    );
}

#[test]
fn a_proof_ends_with_the_empty_clause_even_if_no_search_was_needed() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = cli("oddball 14 3 --encoding compact --cnf f --proof -");
    let proof = stdout(command.current_dir(&folder), 0);
    assert_eq!(proof.lines().last(), Some("0"));
}

#[test]
fn the_model_that_z3_prints_is_a_certificate() {
    let answer = ask("oddball 3 2 --cert tests/certificates/z3-model.txt");
    assert_eq!(answer["status"], "solved");
    assert_eq!(answer["sat"]["source"], "certificate");
}

#[test]
fn z3s_timeout_is_no_verdict_and_a_model_with_other_names_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let import = |certificate: &str| {
        std::fs::write(folder.path().join("z3.txt"), certificate).unwrap();
        let mut command = cli("oddball 12 3 --cert z3.txt --json");
        command.current_dir(&folder);
        command
    };
    let answer = import("timeout\n").output().unwrap().stdout;
    assert!(
        String::from_utf8(answer)
            .unwrap()
            .contains(r#""status":"unknown""#)
    );

    let foreign = "sat\n(\n  (define-fun w0_1_2 () Bool\n    true)\n)\n";
    refused(&mut import(foreign), "another program's SMT-LIB formula");
}
