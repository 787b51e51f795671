//! The verdict on a user's plan, in words.

use super::explain;
use crate::eggdrop::{Answer, BreaksAt, MOST_WORST_CASES, OwnPlan};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, grouped, listed};

const MOST_WORST_CASES_NAMED: usize = 4;

/// A sentence that lists the floors of the plan. A long list is cut off after `most` floors.
pub fn floors(own: &OwnPlan, most: usize) -> String {
    let floors = first_few(own.list().iter().map(u64::to_string).collect(), most, "and");
    let floors = format!("{} {floors}", agree(own.list().len(), "floor", "floors"));
    if own.list().last() == Some(&own.building.floors) {
        format!("The first egg is dropped from {floors}.")
    } else {
        format!("The first egg is dropped from {floors}, and then from each floor in turn.")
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
        explain::cell_name(own.building),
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

    if own.building.eggs > OwnPlan::FEWEST_EGGS && cases.len() == MOST_WORST_CASES {
        let named = floors[..MOST_WORST_CASES_NAMED].join(", ");
        return format!("the lowest floor that breaks an egg is {named} or one of many others");
    }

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

/// Lists the first `most` items, as in `a, b and 7 others`. If only one item is left over, it is
/// named too, since "1 other" would be no shorter.
fn first_few(mut items: Vec<String>, most: usize, conjunction: &str) -> String {
    let total = items.len();
    if total.saturating_sub(most) > 1 {
        items.truncate(most);
        let others = format!("{} others", grouped(total - most));
        items.push(if conjunction == "or" {
            format!("one of {others}")
        } else {
            others
        });
    }
    listed(&items, conjunction)
}
