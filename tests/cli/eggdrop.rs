//! The `eggdrop` command.

use serde_json::json;

use crate::{ask, cli, refused};

#[test]
fn any_two_give_the_third() {
    let answer = ask("eggdrop --eggs 2 --floors 100 --breaks-at 15");
    assert_eq!(answer["drops"], "14");
    assert_eq!(answer["first_drop"], json!({"min": "9", "max": "14"}));
    assert_eq!(answer["average"], "1045/101");
    assert_eq!(answer["trace"][1], json!({"floor": "27", "broke": true}));
    assert_eq!(ask("eggdrop --eggs 64 --drops 65")["floors_capped"], true);
    assert_eq!(ask("eggdrop --floors 1e3 --drops 19")["eggs"], "3");
    assert_eq!(
        ask("eggdrop --floors 100 --drops 6")["status"],
        "impossible"
    );
}

#[test]
fn bad_questions_name_their_cause() {
    refused(&mut cli("eggdrop --eggs 2"), "exactly two");
    refused(&mut cli("eggdrop --eggs 2 --floors 2^64"), "too large");
    refused(
        &mut cli("eggdrop --eggs 2 --floors 9 --breaks-at 10"),
        "no floor 10",
    );
    refused(
        &mut cli("eggdrop --eggs 1 --floors 1e18 --breaks-at never"),
        "at most 100,000",
    );
}

#[test]
fn a_list_of_floors_is_checked() {
    let answer = ask("eggdrop --eggs 2 --floors 100 --check 50");
    assert_eq!(
        answer["checked"],
        json!({"worst": "51", "average": "2700/101", "worst_at": ["100", "never"]})
    );
    let answer = ask("eggdrop --eggs 3 --floors 100 --check 50,100");
    assert_eq!(answer["checked"]["worst"], "12");

    refused(
        &mut cli("eggdrop --eggs 1 --floors 100 --check 50"),
        "two eggs",
    );
    refused(
        &mut cli("eggdrop --eggs 2 --floors 100 --check 50,101"),
        "no floor 101",
    );
}
