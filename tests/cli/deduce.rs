//! Users' own results, and texts whose reading has changed.

use serde_json::json;

use crate::{ask, cli, json, refused};

#[test]
fn results_give_the_answer_or_the_cases_left() {
    let deduce = |text| json(cli("deduce - --balls 12").write_stdin(text), 0);

    let open = deduce("1-4 = 5-8\n9 10 11 = 1 2 3");
    assert_eq!(open["status"], "open");
    assert_eq!(open["cases"], json!(["12+", "12-"]));
    assert_eq!(open["weighings_left"], 1);

    let settled = deduce("ABCD EFGH even\nABCI EFJK up\nABIJ EFGH even");
    assert_eq!(settled["cases"], json!(["K-"]));

    let contradicted = deduce("1 < 2\n3 = 4\n1 = 2");
    assert_eq!(contradicted["status"], "impossible");
    assert!(contradicted["reason"].as_str().unwrap().contains("line 3"));

    refused(cli("deduce -").write_stdin("1 < 2\n3 v 4"), "Line 2");
}

#[test]
fn a_condition_is_never_dropped_as_a_label() {
    let check = |when_left_sinks, when_right_sinks, status| {
        let text = format!(
            "1 2 3 vs 4 5 6\n  balanced: 7 vs 8\n  left heavier: {when_left_sinks}\n  right heavier: {when_right_sinks}"
        );
        json(
            cli("check-plan - --balls 9 --odd heavy").write_stdin(text),
            status,
        )
    };
    assert_eq!(check("4 vs 5", "1 vs 2", 1)["status"], "wrong");
    assert_eq!(check("1 vs 2", "4 vs 5", 0)["status"], "solved");
}

#[test]
fn a_checked_egg_plan_is_traced() {
    let answer = ask("eggdrop --eggs 2 --floors 10 --check 4+3+2+1 --breaks-at 6");
    let drops = answer["checked"]["trace"].as_array().unwrap();
    let floors: Vec<_> = drops.iter().map(|drop| drop["floor"].clone()).collect();
    assert_eq!(floors, ["4", "7", "5", "6"]);
}

#[test]
fn a_contradiction_says_how_many_balls_were_assumed() {
    let answer = json(cli("deduce -").write_stdin("1 2 = 3 4"), 0);
    let reason = answer["reason"].as_str().unwrap();
    assert!(reason.contains("only the 4 balls") && reason.contains("never weighed"));
}

#[test]
fn a_refused_text_has_its_weighings_listed() {
    let text = "I'd start with 1 vs 2.\nLuck permitting, 3 against a good ball comes next.";
    refused(cli("check-plan -").write_stdin(text), "--list");
    refused(
        cli("check-plan -").write_stdin("1 < 2\n1 = 3"),
        "use deduce",
    );
    let found = json!([
        {"line": 1, "left": ["1"], "right": ["2"]},
        {"line": 2, "left": ["3"], "right": ["good"]},
    ]);
    assert_eq!(
        json(cli("check-plan - --list").write_stdin(text), 0),
        json!({"found": found})
    );
}

#[test]
fn the_headline_says_that_an_answer_key_was_not_checked() {
    let text = "1 v 2\n1 v 3\nAnswers:\nLL means ball 2";
    assert_eq!(
        json(cli("check-plan -").write_stdin(text), 0)["unchecked_lines"],
        json!([4])
    );
    let verdict = crate::stdout(cli("check-plan -").write_stdin(text), 0);
    assert!(verdict.contains("some answers were not checked"));
}

#[test]
fn a_huge_truth_table_is_summed_up() {
    let text = (1..=30)
        .map(|low| format!("{low}-{} v {}-{}\n", low + 4, low + 5, low + 9))
        .collect::<String>();
    let verdict = crate::stdout(
        cli("check-plan - --balls 40 --lies 1 --odd-balls 2").write_stdin(text),
        1,
    );
    assert!(verdict.contains("too many to print") && verdict.len() < 100_000);
}

#[test]
fn saved_results_whose_text_was_misread_are_no_longer_called_certain() {
    let mut saved = json(
        cli("deduce - --balls 7 --odd heavy").write_stdin("1-3 = 4-6"),
        0,
    );
    saved["question"]["text"] = json!("1 2 - 5 6: balanced");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old.json"), saved.to_string()).unwrap();
    cli("export old.json out.txt")
        .current_dir(&folder)
        .assert()
        .success();
    let text = std::fs::read_to_string(folder.path().join("out.txt")).unwrap();
    assert!(text.contains("would now be read differently") && !text.contains("certain"));
}

#[test]
fn a_refusal_points_to_the_lines_to_leave_out_and_the_document_keeps_them() {
    for (command, body, verdict) in [
        ("check-plan -", "1 v 2\n1 v 3", "Your plan works"),
        ("deduce -", "1 < 2\n1 < 3", "Ball 1 is light (certain)"),
    ] {
        let text = format!("The scale lies once.\n{body}\nThanks!");
        refused(cli(command).write_stdin(&*text), "use --leave-out 1,4.");
        let leaving_out = |lines| cli(&format!("{command} --leave-out {lines}"));
        refused(
            leaving_out("4").write_stdin(&*text),
            "Line 1: \"The scale lies",
        );
        refused(leaving_out("1,5").write_stdin(&*text), "no line 5");

        let saved = json(leaving_out("1,4").write_stdin(&*text), 0);
        assert_eq!(saved["question"]["leave_out"], json!([1, 4]));
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.json"), saved.to_string()).unwrap();
        crate::stdout(cli("export a.json a.txt").current_dir(&folder), 0);

        let written = std::fs::read_to_string(folder.path().join("a.txt")).unwrap();
        for words in [
            verdict,
            "3 balls",
            "heavier or lighter",
            "You left out line 1 (“The scale lies once.”) and line 4 (“Thanks!”).",
        ] {
            assert!(written.contains(words), "no {words:?} in {written}");
        }
    }
}

#[test]
fn our_own_text_is_refused_once_someone_adds_to_its_heading_or_gives_another_puzzle() {
    let own = crate::stdout(&mut cli("oddball 9 --odd light"), 0);
    let added = own.replace("Solution:", "The scale lies once.\nSolution:");
    refused(
        cli("check-plan -").write_stdin(added),
        "may bear on the puzzle",
    );
    refused(
        cli("check-plan - --balls 12").write_stdin(&*own),
        "for 9 balls, not 12",
    );
    refused(
        cli("check-plan - --odd heavy").write_stdin(&*own),
        "heavy and light",
    );
}

#[test]
fn an_unfinished_plan_is_called_so_and_its_text_reads_back() {
    let verdict = crate::stdout(
        cli("check-plan -").write_stdin("1-4 v 5-8\n = 9 10 v 11 12"),
        1,
    );
    assert!(verdict.contains("Your plan is unfinished") && !verdict.contains("doesn't always"));

    let again = json(cli("check-plan -").write_stdin(verdict), 1);
    assert_eq!(again["reason"], "Your plan is unfinished.");
}
