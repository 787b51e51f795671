//! The tasks that lead from the recurrence to the two programs and their costs.

use super::forms::{self, Field, Filling};
use super::{Piece, Task};
use crate::course::eggdrop::{CLASSIC, PROGRAMME_TABLE};
use crate::eggdrop::{self, Cell, Method, reach};
use crate::export::handout::eggdrop::table_of;
use crate::export::handout::printed::Printed;
use crate::export::handout::sheets::{GAP, WIDTH};
use crate::scene::eggdrop::{Grid, Listing, Recurrence, WholeHeatmap};
use crate::scene::{Figure, Vec2, vec2};
use crate::why::worked_example;
use crate::wording::eggdrop::explain::{
    self, BASE_CASES, MEANING_OF_F, ONE_DROP, cell_name, cell_symbol,
};
use crate::wording::eggdrop::methods::{
    BINARY_SEARCH, DYNAMIC_PROGRAMMING, MEANING_OF_O, MEMOISING,
};
use crate::words::{grouped, unbroken};

fn drawn(figure: &impl Figure, height: f32) -> Printed {
    Printed::figure(figure, vec2(WIDTH, height))
}

pub fn recurrence() -> Task {
    const TABLE: eggdrop::Filling = eggdrop::Filling {
        corner: PROGRAMME_TABLE,
    };
    const HEIGHT_OF_FORMULA: f32 = 72.0;
    const HEIGHT_OF_WORKING: f32 = 150.0;
    const ROOM_FOR_TABLE: Vec2 = vec2(WIDTH, 120.0);

    let working = worked_example();
    let example = vec![
        Piece::Words(format!("{MEANING_OF_F} {ONE_DROP}")),
        Piece::Picture(drawn(&Recurrence, HEIGHT_OF_FORMULA)),
        Piece::Words(format!(
            "{BASE_CASES} For example, take {}. Floor {} is best, so {}.",
            cell_name(working.cell),
            working.floor,
            explain::recurrence(working.cell, working.floor)
        )),
        Piece::Picture(drawn(&working, HEIGHT_OF_WORKING)),
    ];
    let table = |filling| {
        let filled = match filling {
            Filling::Blank => TABLE.turn_of(working.cell),
            Filling::Answers => TABLE.cell_count(),
        };
        let grid = Grid {
            filling: TABLE,
            filled,
            focus: None,
        };
        table_of(&grid, ROOM_FOR_TABLE)
    };
    let task = Task::new(
        "A rule for any number of eggs",
        format!(
            "Use the rule to fill in the rest of this table, row by row and from left to right. \
             {DYNAMIC_PROGRAMMING}"
        ),
    );
    task.after(example).with_form(table)
}

pub fn heatmap() -> Task {
    const CORNER: Cell = Cell {
        eggs: 3,
        floors: 30,
    };
    const HEIGHT: f32 = 162.0;

    let example = vec![
        Piece::Words(
            "Here is the same table for more eggs and floors, as a heatmap. Each number of drops \
             has a colour, and equal neighbours are joined into one band."
                .to_owned(),
        ),
        Piece::Picture(drawn(&WholeHeatmap(CORNER), HEIGHT)),
    ];
    let fields = [2, 3].map(|eggs| {
        let cell = Cell { eggs, ..CORNER };
        Field::short(cell_symbol(cell), cell.drops().unwrap_or(0))
    });
    Task::new(
        "The table as a heatmap",
        "Check your table against its left end. Then read off these two cells.",
    )
    .after(example)
    .with_form(|filling| forms::fields(&fields, filling))
}

pub fn table_program() -> Task {
    let method = Method::Table;
    let example = vec![
        Piece::Words(
            "This Python program fills the table as you did. It starts from the row for one egg, \
             and f[n][k] is the cell for n eggs and k floors. Each first floor x that it looks at \
             is one try."
                .to_owned(),
        ),
        Piece::Picture(drawn(&Listing::of(method), f32::INFINITY)),
        Piece::Words(format!("{} {MEANING_OF_O}", method.cost())),
        Piece::Words(format!("{MEMOISING} {BINARY_SEARCH}")),
    ];
    let fields = [CLASSIC.floors, 10 * CLASSIC.floors].map(|floors| {
        let cell = Cell { floors, ..CLASSIC };
        Field::short(cell_name(cell), grouped(method.work(cell).unwrap_or(0)))
    });
    Task::new(
        "The program and its cost",
        "How many tries does the program make for each of these puzzles?",
    )
    .after(example)
    .with_form(|filling| forms::fields(&fields, filling))
}

pub fn fast_program() -> Task {
    const LINES_FOR_A_PROGRAM: usize = 9;

    let method = Method::ByDrops;
    let rule = unbroken("reach[n − 1] + 1 + reach[n]");
    let example = vec![
        Piece::Words(format!(
            "It is enough to know where each band of the heatmap ends. Keep a list in which \
             reach[n] is the most floors that n eggs can test with the drops so far. With no drop, \
             every entry is 0, and reach[0] always stays 0. One more drop turns reach[n] into \
             {rule}: the floors below the drop, its own floor, and the floors above. For example, \
             a third drop takes reach[2] from {above} to {below} + 1 + {above} = {}.",
            reach(3, 2),
            below = reach(2, 1),
            above = reach(2, 2),
        )),
        Piece::Words(format!(
            "Update the list from the most eggs down to one egg, so that {} is still the old \
             value when you need it. Add drops until the entry for your eggs is at least the \
             number of floors. {}",
            unbroken("reach[n − 1]"),
            method.cost()
        )),
    ];
    let fields = [Field::short("Updates", method.work(CLASSIC).unwrap_or(0))];
    let mut task = Task::new(
        "The fast method",
        format!(
            "How many updates does it make for {}? Write its program.",
            cell_name(CLASSIC)
        ),
    )
    .after(example)
    .with_form(|filling| forms::fields(&fields, filling))
    .with_lines(LINES_FOR_A_PROGRAM);

    let listing = drawn(&Listing::of(method), f32::INFINITY);
    task.filled_form = Printed::stacked([task.filled_form, Printed::space(GAP), listing]);
    task
}
