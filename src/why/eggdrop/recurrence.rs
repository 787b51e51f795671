//! The steps that derive the recurrence, and show why it is worked out in a table.

use crate::eggdrop::{Cell, Filling, Method, Try};
use crate::scene::Above;
use crate::scene::eggdrop::{CallTree, Detail, FirstDrop, Grid, Recurrence, SamePuzzle};
use crate::why::Step;
use crate::wording::eggdrop::explain::{self, BASE_CASES, MEANING_OF_F, cell_name, cell_symbol};
use crate::wording::eggdrop::methods::DYNAMIC_PROGRAMMING;
use crate::words::counted;

/// The puzzle that the pictures show, and a first floor whose two outcomes differ.
const EXAMPLE: Cell = Cell { eggs: 2, floors: 6 };
const FLOOR: u64 = 4;
const TABLE: Filling = Filling {
    corner: Cell { eggs: 3, floors: 6 },
};

/// `building` is the puzzle in view, for which the costs are given.
pub fn steps(building: Cell) -> Vec<Step> {
    vec![
        split(building),
        same_puzzle(),
        worse_outcome(),
        best_floor(),
        base_cases(),
        repeated_calls(building),
        remembered_calls(),
        table(building),
    ]
}

/// Says that the picture is of an `example`, unless that is the puzzle in view.
fn about(example: Cell, building: Cell) -> String {
    if example == building {
        format!("The picture has {}.", cell_name(example))
    } else {
        format!(
            "To keep the picture small, it has only {}.",
            cell_name(example)
        )
    }
}

fn split(building: Cell) -> Step {
    let drop = FirstDrop {
        cell: EXAMPLE,
        floor: FLOOR,
        detail: Detail::Split,
    };
    Step {
        title: "Split the building".to_owned(),
        gist: "There is also a rule that works for any number of eggs. It starts from a single \
               drop."
            .to_owned(),
        heading: "One drop leaves one of two smaller puzzles".to_owned(),
        caption: about(EXAMPLE, building),
        figure: Box::new(drop),
        sentence: "If the egg breaks, only the floors below are in doubt, and you have one egg \
                   fewer. If it survives, only the floors above are."
            .to_owned(),
    }
}

fn same_puzzle() -> Step {
    Step {
        title: "Only the number of floors matters".to_owned(),
        gist: MEANING_OF_F.to_owned(),
        heading: "The floors that are left are just a smaller building".to_owned(),
        caption: format!(
            "The egg has survived floor {FLOOR}. Whatever works for the small building also works \
             for the floors that are left, if you add {FLOOR} to each floor."
        ),
        figure: Box::new(SamePuzzle {
            cell: EXAMPLE,
            floor: FLOOR,
        }),
        sentence: "So two numbers describe a puzzle: n eggs and k floors to test. We write \
                   f(n,\u{a0}k) for the fewest drops that it needs."
            .to_owned(),
    }
}

fn worse_outcome() -> Step {
    let tried = Try::of(EXAMPLE, FLOOR);
    let worse = explain::one_plus_the_worse(tried.if_it_breaks, tried.if_it_survives);
    let sum = format!("{worse} = {}", tried.total());
    Step {
        title: "Expect the worse outcome".to_owned(),
        gist: "Count the drop itself, and then what the worse outcome needs.".to_owned(),
        heading: format!("Starting from floor {FLOOR} takes {sum} drops"),
        caption: "Suppose for now that we know the answers to the smaller puzzles. The word max \
                  means the larger of two numbers."
            .to_owned(),
        figure: Box::new(FirstDrop {
            cell: EXAMPLE,
            floor: FLOOR,
            detail: Detail::SplitWithDrops,
        }),
        sentence: "You can't choose whether the egg breaks, so you must allow for the outcome \
                   that needs more drops. The 1 is the drop that you just made."
            .to_owned(),
    }
}

/// The working for the example, with its best floor marked.
pub fn worked_example() -> FirstDrop {
    FirstDrop {
        cell: EXAMPLE,
        floor: EXAMPLE.highest_best_floor().unwrap_or(1),
        detail: Detail::Numbers,
    }
}

fn best_floor() -> Step {
    let working = worked_example();
    Step {
        title: "Choose the best floor".to_owned(),
        gist: "Try every first floor, and keep the smallest result.".to_owned(),
        heading: "The best floor gives the rule".to_owned(),
        caption: "A rule like this, which gives each answer from smaller ones, is called a \
                  recurrence. The word min means the smallest of several numbers."
            .to_owned(),
        figure: Box::new(Above {
            upper: Recurrence,
            share: 0.22,
            lower: working,
        }),
        sentence: format!(
            "You do get to choose the floor. Floor {} is best, so {}.",
            working.floor,
            explain::recurrence(EXAMPLE, working.floor)
        ),
    }
}

fn base_cases() -> Step {
    Step {
        title: "Start from the easy puzzles".to_owned(),
        gist: "With no floors you need no drop, and with one egg a drop for each floor.".to_owned(),
        heading: "The rule stops at f(n,\u{a0}0) = 0 and f(1,\u{a0}k) = k".to_owned(),
        caption: "Each use of the rule leads to fewer floors, so it always ends at these. They \
                  are called the base cases."
            .to_owned(),
        figure: Box::new(Grid {
            filling: TABLE,
            filled: TABLE.corner.floors,
            focus: None,
        }),
        sentence: BASE_CASES.to_owned(),
    }
}

fn repeated_calls(building: Cell) -> Step {
    let tree = CallTree::of(CallTree::LARGEST, false);
    Step {
        title: "Plain recursion repeats itself".to_owned(),
        gist: "Following the rule blindly solves the same puzzles again and again.".to_owned(),
        heading: format!(
            "Of these {}, {} are repeats",
            counted(tree.call_count(), "call"),
            tree.repeat_count()
        ),
        caption: format!(
            "A program can follow the rule by calling itself for each smaller puzzle, which is \
             called recursion. {} Calls for 0 floors are left out.",
            about(CallTree::LARGEST, building)
        ),
        figure: Box::new(tree),
        sentence: format!(
            "With two eggs or more, each extra floor at least doubles the calls. For {}, it \
             would make {}.",
            cell_name(building),
            Method::Recursion.work_in_words(building)
        ),
    }
}

fn remembered_calls() -> Step {
    let tree = CallTree::of(CallTree::LARGEST, true);
    let different = tree.call_count() - tree.repeat_count();
    Step {
        title: "Write each answer down".to_owned(),
        gist: "A puzzle that comes up again is looked up, and not solved again.".to_owned(),
        heading: format!(
            "Only {} are worked out",
            counted(different, "different puzzle")
        ),
        caption: format!(
            "This is the same tree for {}, but now each answer goes into a table. Nothing grows \
             under a repeat any more.",
            cell_symbol(CallTree::LARGEST)
        ),
        figure: Box::new(tree),
        sentence: DYNAMIC_PROGRAMMING.to_owned(),
    }
}

fn table(building: Cell) -> Step {
    let working = worked_example();
    let grid = Grid {
        filling: TABLE,
        filled: TABLE.turn_of(EXAMPLE),
        focus: Some((EXAMPLE, working.floor)),
    };
    Step {
        title: "Fill the table in order".to_owned(),
        gist: "There are n × k cells, and each tries up to k floors.".to_owned(),
        heading: "Row by row, every cell that the rule needs is already there".to_owned(),
        caption: "A break leads to the row above, and an egg that survives leads to the left."
            .to_owned(),
        figure: Box::new(grid),
        sentence: format!(
            "{} For {}, it is {}.",
            Method::Table.cost(),
            cell_name(building),
            Method::Table.work_in_words(building)
        ),
    }
}
