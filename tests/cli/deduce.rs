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
