//! The steps that build each row of floors covered from the row for one egg fewer.

use crate::eggdrop::reach;
use crate::scene::eggdrop::{ReachTable, Unveiled};
use crate::why::Step;
use crate::wording::eggdrop::methods;
use crate::words::{counted, grouped};

/// The rule is first shown on numbers that are small enough to check in the head.
const MOST_DROPS_AT_FIRST: u64 = 7;

/// `eggs` and `drops` are at least 3.
pub fn steps(eggs: u64, drops: u64) -> Vec<Step> {
    let small = drops.min(MOST_DROPS_AT_FIRST);
    let mut steps = vec![third_egg(small)];
    if (eggs, drops) != (3, small) {
        steps.push(whole_table(eggs, drops));
    }
    steps
}

/// `21 + 1 + 41 = 63`.
fn working(eggs: u64, drops: u64) -> String {
    let below = grouped(reach(drops - 1, eggs - 1));
    let above = grouped(reach(drops - 1, eggs));
    format!("{below} + 1 + {above} = {}", grouped(reach(drops, eggs)))
}

fn third_egg(drops: u64) -> Step {
    let rule = "To get an entry, add the entry to its left, the entry above that one, and 1.";
    Step {
        title: "Add an egg".to_owned(),
        gist: "When an egg breaks, you are left with the same puzzle for one egg fewer.".to_owned(),
        heading: methods::update(3, drops),
        caption: "The table gives the most floors that can be tested with each number of eggs and \
                  drops."
            .to_owned(),
        figure: Box::new(ReachTable {
            eggs: 3,
            drops,
            unveiled: Unveiled::All,
        }),
        sentence: format!(
            "Leave only as many floors below the drop as you could test if the egg broke. {rule}"
        ),
    }
}

fn whole_table(eggs: u64, drops: u64) -> Step {
    let covered = counted(reach(drops, eggs), "floor");
    let heading = format!(
        "{} and {} can test {covered}",
        counted(eggs, "egg"),
        counted(drops, "drop")
    );
    Step {
        title: "Go on, row by row".to_owned(),
        gist: format!("{heading}."),
        heading,
        caption: "The same rule fills each row from the row for one egg fewer.".to_owned(),
        figure: Box::new(ReachTable {
            eggs,
            drops,
            unveiled: Unveiled::All,
        }),
        sentence: format!(
            "No plan can test more. It can only test the floors below its first drop, that floor, \
             and the floors above it: {}.",
            working(eggs, drops)
        ),
    }
}
