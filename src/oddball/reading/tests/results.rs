//! Weighings with their outcomes.

use super::*;
use crate::oddball::reading::read_results;

fn read(submission: &Submission) -> Result<String, ReadError> {
    let read = read_results(submission)?;
    let mut written = read.observations.iter().map(|seen| {
        read.labels
            .pans_around(seen.turn.outcome.symbol(), &seen.turn.weighing)
    });
    Ok(written.join(", "))
}

#[test]
fn every_form_of_results_is_read() {
    for text in [
        "1 2 < 3 4\n1 = 5",
        "My results:\n#1: 1 2 < 3 4\n#2: 1 = 5",
        "# Tuesday\n1: 1, 2 < 3, 4\n2) 1 == 5.",
        "1 2 v 3 4 right heavier:\nWeigh 1 against 5 -> balanced",
        "1 2 v 3 4, 3 4 is heavier\n1 v 5 (level)",
        "1 2 is lighter than 3 4\n1 balances 5",
        "1 2 v 3 4\n  left up\n1 v 5\n  =",
        "Left: 1 2\nRight: 3 4\nResult: right heavier\n1 weighs the same as 5",
        "I weighed 1 2 against 3 4 and the left side was lighter.\n1 = 5",
        "1 2 3 4 down\n1 5 even",
        "Left | Right | Result\n1 2 | 3 4 | <\n1 | 5 | level",
        "1\n1 2 3 4 down\n1 5 even",
        "## Weighing 1\n1 2 < 3 4\n## Weighing 2\n1 = 5",
        "1 2 v 3 4 <\n1 v 5 =",
        "5 2\n2 1 2 3 4\n<\n1 1 5\n=",
    ] {
        assert_eq!(
            read(&classic(text)).as_deref(),
            Ok("1 2 < 3 4, 1 = 5"),
            "{text}"
        );
    }
    assert_eq!(
        read(&classic("AB CD up\nA E even")).as_deref(),
        Ok("A B > C D, A = E")
    );
}

#[test]
fn no_result_is_dropped_or_guessed() {
    for (text, line) in [
        ("1 2 - 5 6: balanced", 1),
        ("1 2 3\t4 5 6 7 8\t<", 1),
        ("1 < 2\n# 3 ? 4", 2),
        ("1 vz 2 level:\n3 = 4", 1),
        ("1 < 2\n3 v 4", 2),
        ("1 v 2: heavier", 1),
        ("1 v 2: not level", 1),
        ("1 < 2 < 3", 1),
        ("1 weighs lower than 2", 1),
        ("The first weighing was balanced.\n9 < 10", 1),
        ("Ball 9 is known good.\n9 < 10", 1),
        ("1 v 2: level, I think", 1),
        ("1 = 2\n21 < 1", 2),
        ("1 < 2\n3 v 4 = ?", 2),
        ("1 < 2\n3 v 4 =", 2),
        ("1 < 2\n3 v 4: balanced?", 2),
        ("1 < 2\n3 v 4 is it level", 2),
        ("1 < 2\nWeigh 3 against 4. Do they balance", 2),
        ("1 < 2\n3 v 4 are the pans level", 2),
        ("1 v 2: left down\n1 v 3: up", 2),
        ("Q1. 1 < 2\n1 = 4", 1),
        ("1 < 2\nIf 3 = 4", 2),
        ("1 < 2\n3 v 4 must balance", 2),
        ("1 < 2\n# 3 = 4", 2),
        ("1 < 2\n-- 3 = 4", 2),
        ("1 < 2\n(3 = 4)", 2),
        ("1 < 2\n3 v 4 !balanced", 2),
        ("1 < 2\n1 v 3: same", 2),
        ("1 is lower than 2", 1),
        ("1 < 2 (known good)", 1),
        ("blue > pink\nblue > gray", 1),
        ("#1: 1 < 2\n#2: 1 = 3\n#1: 4 < 5", 3),
        ("2\nAB CD up\nA B even", 1),
        ("12 3\n1 1 2\n=", 1),
        ("6 1\n1 1 2\n=", 1),
    ] {
        let refusal = read(&one_heavy(12, text)).expect_err(text);
        assert_eq!(refusal.lines(), [line], "{text}\n{refusal}");
    }
}
