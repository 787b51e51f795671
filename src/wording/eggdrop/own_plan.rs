//! The verdict on a user's plan for two eggs, in words.

use crate::eggdrop::{Answer, BreaksAt, OwnPlan};
use crate::wording::{Summary, Tone};
use crate::words::{counted, grouped, listed_in_part};

const MOST_WORST_CASES_NAMED: usize = 4;

/// A sentence that lists the floors of the plan. A long list is cut off after `most` floors.
pub fn floors(own: &OwnPlan, most: usize) -> String {
    let floors = first_few(own.list().iter().map(u64::to_string).collect(), most, "and");
    if own.list().last() == Some(&own.floors) {
        format!("The first egg is dropped from floors {floors}.")
    } else {
        format!("The first egg is dropped from floors {floors}, and then from each floor in turn.")
    }
}

pub fn summary(own: &OwnPlan, best: &Answer) -> Summary {
    let worst = own.worst();
    let fewest = best.strategy.drops;
    let headline = format!(
        "Your plan takes {} in the worst case",
        counted(worst, "drop")
    );
    let when = format!("That happens when {}.", worst_cases(own));

    if worst == fewest {
        let reason = format!("{when} No plan has a better worst case.");
        return Summary::new(headline, reason).badge(Tone::Good, "the fewest drops");
    }
    let best = format!(
        "The best plan for {} takes {}.",
        counted(own.floors, "floor"),
        counted(fewest, "drop")
    );
    Summary::new(headline, when)
        .badge(Tone::Bad, "a better plan exists")
        .with_spoiler(Some(best))
}

/// `the lowest floor that breaks an egg is 99 or 100`.
fn worst_cases(own: &OwnPlan) -> String {
    let cases = own.worst_cases();
    let floors: Vec<String> = cases
        .iter()
        .filter_map(|case| case.floor())
        .map(grouped)
        .collect();

    let mut clauses = Vec::new();
    if !floors.is_empty() {
        let floors = first_few(floors, MOST_WORST_CASES_NAMED, "or");
        clauses.push(format!("the lowest floor that breaks an egg is {floors}"));
    }
    if cases.contains(&BreaksAt::Never) {
        clauses.push("no floor breaks one".to_owned());
    }
    clauses.join(", or when ")
}

/// Lists the first `most` items, as in `a, b and 7 more`. If only one item is left over, it is
/// named too, since "1 more" would be no shorter.
fn first_few(mut items: Vec<String>, most: usize, conjunction: &str) -> String {
    let total = items.len();
    if total.saturating_sub(most) > 1 {
        items.truncate(most);
    }
    listed_in_part(items, total, conjunction)
}
