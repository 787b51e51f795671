//! The opening of an egg-drop lesson, and its tasks.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::forms::{self, Entry, Field, Table};
use super::{Section, Task, Worksheet};
use super::{egg_forms, programme};
use crate::course::eggdrop::Exercise;
use crate::document::EggDocument;
use crate::eggdrop::{Cell, Numbers, Question, Situation, Stairs, StepKind, Strategy, reach};
use crate::wording::eggdrop::answer;
use crate::wording::eggdrop::explain;
use crate::words::{capitalised, counted, grouped};

/// The building on which the first tasks are set.
const SMALL_BUILDING: Cell = Cell {
    eggs: 2,
    floors: 10,
};

pub fn worksheet(sections: Vec<Section>) -> Worksheet {
    Worksheet {
        title: "The egg drop",
        opening: "These eggs are tough, and all alike. You want to find the lowest floor of a \
                  building from which one breaks, if there is such a floor. A plan is judged by \
                  its worst case, which is the most drops that it can ever take. A drop can do \
                  two things.",
        picture: egg_forms::two_outcomes(),
        sections,
    }
}

/// `None` if `exercise` makes no sense for this puzzle.
pub fn task(exercise: Exercise, document: &EggDocument) -> Option<Task> {
    Some(match exercise {
        Exercise::ReadTheDrops => read_the_drops(),
        Exercise::OneEgg => one_egg(),
        Exercise::FollowAPlan => follow_a_plan(),
        Exercise::DesignSteps => design_steps(document.strategy()?),
        Exercise::TwoEggReach => two_egg_reach(),
        Exercise::WhyNotFewer => why_not_fewer(document.strategy()?),
        Exercise::ReachRule => reach_rule(),
        Exercise::Answer => answer_the_puzzle(document),
        Exercise::Halving => halving(document.strategy()?),
        Exercise::Recurrence => programme::recurrence(),
        Exercise::Heatmap => programme::heatmap(),
        Exercise::TableProgram => programme::table_program(),
        Exercise::FastProgram => programme::fast_program(),
    })
}

fn read_the_drops() -> Task {
    /// The floor that the egg survives, and then the floor from which it breaks.
    const DROPS: [(u64, u64); 3] = [(3, 7), (5, 10), (6, 8)];

    let row = |(index, (survived, broke)): (usize, (u64, u64))| {
        let now = Situation::start(SMALL_BUILDING)
            .if_survives(survived)
            .if_breaks(broke);
        vec![
            Entry::Given(format!(
                "It survives floor {survived}, and breaks from floor {broke}."
            )),
            Entry::new(index == 0, capitalised(&explain::open_floors(now))),
        ]
    };
    let table = Table::new(
        &[
            ("What happens to the egg", 1.0),
            ("Floors that are still untested", 1.0),
        ],
        DROPS.into_iter().enumerate().map(row),
    );
    Task::new(
        "Read the drops",
        "Which floors do you still know nothing about? The first row is done for you.",
    )
    .with_form(|filling| table.draw(filling))
}

fn one_egg() -> Task {
    Task::new(
        "Your last egg",
        "With only one egg, you go up one floor at a time, so a building can take as many drops \
         as it has floors. What could go wrong if you saved time by starting at floor 3?",
    )
    .with_lines(2)
    .answered(
        "If it broke, the lowest floor that breaks an egg could be 1, 2 or 3, and there would be \
         no egg left to find out which.",
    )
}

fn follow_a_plan() -> Task {
    const STEP: u64 = 5;

    let stairs = Stairs {
        floors: SMALL_BUILDING.floors,
        first_step: STEP,
        kind: StepKind::Equal,
    };
    let row = |survived: u64| {
        let stair = stairs.stair(survived);
        let floor = stair.drop_from?;
        let is_worked = survived == 0;
        Some(vec![
            Entry::Given(format!("Floor {floor}")),
            Entry::new(is_worked, (stair.lowest as u64..floor).join(", ")),
            Entry::new(
                is_worked,
                format!("{} + {} = {}", survived + 1, STEP - 1, stair.drops()),
            ),
        ])
    };
    let table = Table::new(
        &[
            ("The first egg breaks from", 1.0),
            ("The second egg may have to try", 1.0),
            ("Drops of both eggs together", 1.0),
        ],
        (0..).map_while(row),
    );
    Task::new(
        "Count a friend's drops",
        format!(
            "Your friend has two eggs for a building of {}. The first egg goes up {STEP} floors \
             at a time. When it breaks, the second egg tries the floors that were skipped. The \
             first row is done for you.",
            counted(stairs.floors, "floor")
        ),
    )
    .with_form(|filling| table.draw(filling))
}

fn design_steps(strategy: Strategy) -> Task {
    let floors = strategy.building.floors;
    let stairs = Stairs::shrinking(floors);
    let list = (0..stairs.count())
        .map_while(|survived| stairs.stair(survived).drop_from)
        .join(", ");
    let fields = [
        Field::long("The first egg's floors", list),
        Field::short("Drops in the worst case", strategy.drops),
    ];
    Task::new(
        format!("Make the best plan for {}", counted(floors, "floor")),
        "List the floors from which you drop the first egg, for as long as it survives. The \
         steps need not be equal.",
    )
    .with_form(|filling| forms::fields(&fields, filling))
    .answered("Any other list with the same worst case is right too.")
}

fn why_not_fewer(strategy: Strategy) -> Task {
    let fewer = strategy.drops - 1;
    Task::new(
        "Could a plan with one drop fewer than yours work?",
        "Say why.",
    )
    .with_lines(2)
    .answered(format!(
        "No. With {}, the first step can be at most {}, and each later step must be one \
             floor shorter. That reaches only floor {}.",
        counted(fewer, "drop"),
        counted(fewer, "floor"),
        grouped(reach(fewer, 2))
    ))
}

/// A table with a column for each number of drops. The first `worked` columns are given.
fn table_by_drops(most_drops: u64, worked: u64, rows: &[(&str, &dyn Fn(u64) -> u128)]) -> Table {
    const SHARE_OF_NAMES: f32 = 2.5;

    let numbers = (1..=most_drops).map(|drops| (drops.to_string(), 1.0));
    let row = |(name, value): &(&str, &dyn Fn(u64) -> u128)| {
        let cells = (1..=most_drops).map(|drops| Entry::new(drops <= worked, value(drops)));
        std::iter::once(Entry::Given((*name).to_owned()))
            .chain(cells)
            .collect()
    };
    Table {
        columns: std::iter::once(("Drops".to_owned(), SHARE_OF_NAMES))
            .chain(numbers)
            .collect(),
        rows: rows.iter().map(row).collect(),
    }
}

fn two_egg_reach() -> Task {
    const MOST_DROPS: u64 = 9;

    let table = table_by_drops(
        MOST_DROPS,
        2,
        &[
            ("Highest first floor", &|drops| reach(drops - 1, 1) + 1),
            ("Most floors in all", &|drops| reach(drops, 2)),
        ],
    );
    Task::new(
        "Turn the question round",
        "Suppose that you have two eggs, and only so many drops. How high can the first drop be, \
         if the second egg must still have time to finish? How many floors can you test in all?",
    )
    .with_form(|filling| table.draw(filling))
}

fn reach_rule() -> Task {
    const MOST_DROPS: u64 = 5;

    let table = table_by_drops(
        MOST_DROPS,
        3,
        &[
            ("Most floors with 1 egg", &|drops| reach(drops, 1)),
            ("Most floors with 2 eggs", &|drops| reach(drops, 2)),
            ("Most floors with 3 eggs", &|drops| reach(drops, 3)),
        ],
    );
    Task::new(
        "Add an egg",
        format!(
            "The table gives the most floors that some eggs and drops can test. Take 3 eggs and 3 \
             drops. The first drop tests its own floor. If the egg breaks, 2 eggs and 2 drops can \
             test {below} floors below it. If it survives, 3 eggs and 2 drops can test {above} \
             floors above it. That makes 1 + {below} + {above} = {}. Fill in the rest in the same \
             way, one row at a time.",
            reach(3, 3),
            below = reach(2, 2),
            above = reach(2, 3),
        ),
    )
    .with_form(|filling| table.draw(filling))
    .answered("Each entry is 1, plus the entry to its left, plus the entry above that one.")
}

/// How the most floors grow with the drops, as far as the `best` numbers go.
fn reach_so_far(best: Numbers) -> Option<String> {
    const LISTED: RangeInclusive<u64> = 4..=12;

    let eggs = best.eggs.filter(|&eggs| eggs > 1)?;
    let drops = best.drops.filter(|drops| LISTED.contains(drops))?;
    let floors = (1..=drops)
        .map(|drops| grouped(reach(drops, eggs)))
        .join(", ");
    Some(format!(
        "With 1, 2, 3, … drops, the most floors are {floors}."
    ))
}

fn answer_the_puzzle(document: &EggDocument) -> Task {
    let given = document.given();
    let (title, label, number) = match (document.question, document.numbers()) {
        (Question::Drops { .. }, found) => ("How many drops", "Drops", found.drops),
        (Question::Floors { .. }, found) => ("How many floors", "Floors", found.floors),
        (Question::Eggs { .. }, found) => ("How many eggs", "Eggs", found.eggs),
    };
    let fields = [Field::short(
        label,
        number.map_or("none".to_owned(), grouped),
    )];
    let reason = match document.answer() {
        Some(best) => answer::why_no_better(document.question, best).unwrap_or_default(),
        None => document.summary().reason,
    };
    let help = match document.question {
        Question::Drops { eggs: 0..=2, .. } | Question::Floors { eggs: 0..=2, .. } => "",
        Question::Drops { .. } | Question::Floors { .. } => {
            " You can carry the table on, on other paper."
        }
        Question::Eggs { .. } => " Write \"none\" if no number of eggs is enough.",
    };
    Task::new(
        format!("{title}, with {given}?"),
        format!("Give the number, and say how you know.{help}"),
    )
    .with_form(|filling| forms::fields(&fields, filling))
    .with_lines(1)
    .answered(
        reach_so_far(document.numbers())
            .into_iter()
            .chain([reason])
            .join(" "),
    )
}

fn halving(strategy: Strategy) -> Task {
    let floors = strategy.building.floors;
    let left = std::iter::successors(Some(floors / 2), |&left| (left > 0).then_some(left / 2));
    let fields = [
        Field::long(
            "The most floors left after each drop",
            left.map(grouped).join(", "),
        ),
        Field::short("Drops in the worst case", strategy.drops),
    ];
    Task::new(
        "Eggs to spare",
        "You can't run out of eggs now. Where should you drop each one, so that few floors are \
         left untested whatever happens?",
    )
    .with_form(|filling| forms::fields(&fields, filling))
}
