//! The last egg-drop lesson, which leads from the recurrence to the two programs and their costs.

use super::{Lesson, Slide};
use crate::course::eggdrop::{
    CHALLENGES, CLASSIC, Exercise, PROGRAMME_NAME, PROGRAMME_TABLE, task_number,
};
use crate::eggdrop::{Cell, Filling, Method, Try};
use crate::scene::eggdrop::{
    CallTree, Detail, FirstDrop, Grid, Listing, ReachTable, Recurrence, Unveiled, WholeHeatmap,
};
use crate::scene::{Above, Bar, Bars, Beside, Enlarged};
use crate::why::worked_example;
use crate::wording::Tone;
use crate::wording::eggdrop::explain::{self, BASE_CASES, MEANING_OF_F, cell_name, cell_symbol};
use crate::wording::eggdrop::methods::{
    BINARY_SEARCH, DYNAMIC_PROGRAMMING, MEANING_OF_O, MEMOISING,
};

/// A first floor that is not the best for the worked example.
const TRIED_FLOOR: u64 = 4;

pub fn lesson() -> Lesson {
    let slides = [recurrence(), table(), programs()];
    Lesson {
        name: PROGRAMME_NAME,
        slides: slides.into_iter().flatten().collect(),
    }
}

fn task(exercise: Exercise) -> Option<usize> {
    task_number(CHALLENGES.len(), exercise)
}

/// The table up to `corner`, in which `cell` is asked for.
fn asking_for(cell: Cell, floor: u64, corner: Cell) -> Grid {
    let filling = Filling { corner };
    Grid {
        filling,
        filled: filling.turn_of(cell) - 1,
        focus: Some((cell, floor)),
    }
}

fn recurrence() -> Vec<Slide> {
    let working = worked_example();
    let cell = working.cell;
    let split = FirstDrop {
        cell,
        floor: TRIED_FLOOR,
        detail: Detail::Split,
    };
    let rule_at_work = Above {
        upper: Recurrence,
        share: 0.26,
        lower: Beside {
            left: FirstDrop {
                detail: Detail::Brief,
                ..split
            },
            share: 0.4,
            right: asking_for(cell, TRIED_FLOOR, cell),
        },
    };
    let tried = Try::of(cell, TRIED_FLOOR);
    let sum = explain::one_plus_the_worse(tried.if_it_breaks, tried.if_it_survives);

    let task = task(Exercise::Recurrence);
    vec![
        Slide::of("One drop leaves a smaller puzzle", split)
            .saying(format!(
                "{MEANING_OF_F} This building is {}.",
                cell_symbol(cell)
            ))
            .asking("Which two values of f would you need to know?")
            .with_task(task),
        Slide::of("The rule is called a recurrence", rule_at_work)
            .saying("The word max picks the largest number, and min the smallest.")
            .asking(format!(
                "If you start from floor {TRIED_FLOOR}, how many drops might you need?"
            ))
            .with_task(task),
        Slide::of(
            "Try every first floor, and keep the best",
            Enlarged(working),
        )
        .saying(format!(
            "Floor {TRIED_FLOOR} takes {sum} = {} drops. Floor {} is best, so {} = {}.",
            tried.total(),
            working.floor,
            cell_symbol(cell),
            Try::of(cell, working.floor).total()
        ))
        .asking("Which values of f do you know with no working at all?")
        .with_task(task),
    ]
}

fn table() -> Vec<Slide> {
    const NEXT: Cell = Cell { eggs: 2, floors: 7 };

    let floor = NEXT.highest_best_floor().unwrap_or(1);
    let corner = Cell {
        eggs: *PROGRAMME_TABLE.rows_around().end(),
        ..PROGRAMME_TABLE
    };
    let filling = Filling { corner };
    let same_table = Beside {
        left: Grid {
            filling,
            filled: filling.cell_count(),
            focus: None,
        },
        share: 0.45,
        right: WholeHeatmap(PROGRAMME_TABLE),
    };
    vec![
        Slide::of(
            "Fill in a table, row by row",
            asking_for(NEXT, floor, PROGRAMME_TABLE),
        )
        .saying(BASE_CASES)
        .asking(format!(
            "No floor beats floor {floor} here. What is {}?",
            cell_symbol(NEXT)
        ))
        .with_task(task(Exercise::Recurrence)),
        Slide::of("The same table as a heatmap", same_table)
            .saying(format!(
                "{} = {}.",
                cell_symbol(NEXT),
                Try::of(NEXT, floor).total()
            ))
            .saying(format!(
                "{DYNAMIC_PROGRAMMING} In the heatmap, equal neighbours form a band."
            ))
            .with_task(task(Exercise::Heatmap)),
        Slide::of(
            "A heatmap has room for a tall building",
            WholeHeatmap(CLASSIC),
        )
        .saying("A break leads to the row above, and an egg that survives leads to the left.")
        .asking("How would you tell a computer to fill it in?")
        .with_task(task(Exercise::Heatmap)),
    ]
}

fn programs() -> Vec<Slide> {
    const EGGS: u64 = 3;
    const DROPS: u64 = 4;

    let working = worked_example();
    let table_program = || Beside {
        left: Listing::of(Method::Table),
        share: 0.47,
        right: asking_for(working.cell, working.floor, working.cell),
    };
    let fast_program = Beside {
        left: Listing::of(Method::ByDrops),
        share: 0.45,
        right: ReachTable {
            eggs: EGGS,
            drops: DROPS,
            unveiled: Unveiled::All,
        },
    };
    let bar = |method: Method| {
        let work = method.work_in_words(CLASSIC);
        let words = format!("{}, {}: {work}", method.name(), method.order());
        Bar::new(words, method.work(CLASSIC).unwrap_or(0), Tone::Neutral)
    };
    let costs = Bars {
        bars: Method::ALL.map(bar).into(),
        mark: None,
    };

    let table_task = task(Exercise::TableProgram);
    let fast_task = task(Exercise::FastProgram);
    vec![
        Slide::of("The program fills the table as you did", table_program())
            .saying("Each first floor x that it looks at is one try.")
            .asking("How many tries does it make for n eggs and k floors?")
            .with_task(table_task),
        Slide::of(
            format!("The table costs {}", Method::Table.order()),
            table_program(),
        )
        .saying(format!("{} {MEANING_OF_O}", Method::Table.cost()))
        .with_task(table_task),
        Slide::of(
            format!(
                "With no table, recursion costs {}",
                Method::Recursion.order()
            ),
            CallTree::of(CallTree::LARGEST, false),
        )
        .saying(format!(
            "A function that calls itself repeats its work, and each extra floor can triple the \
             calls. {MEMOISING}"
        ))
        .with_task(table_task),
        Slide::of(
            "The best floor is where the outcomes meet",
            Enlarged(working),
        )
        .saying(BINARY_SEARCH)
        .asking("Could you do without most of the table too?")
        .with_task(table_task),
        Slide::of(
            "The fast method finds only where each band ends",
            fast_program,
        )
        .saying("reach[n] is the most floors that n eggs can test with the drops so far.")
        .asking("How many updates does it make for n eggs and d drops?")
        .with_task(fast_task),
        Slide::of(
            format!("The work for {}", cell_name(CLASSIC)),
            Enlarged(costs),
        )
        .saying(Method::ByDrops.cost())
        .with_task(fast_task),
    ]
}
