//! The steps for one egg and for two.

use itertools::Itertools;

use super::verdict::{against, floors_mark};
use crate::eggdrop::{Stairs, reach};
use crate::scene::Bars;
use crate::scene::eggdrop::LoneEgg;
use crate::why::{Exercise, Step};
use crate::words::{counted, grouped};

/// A sum with more terms than this is not drawn term by term.
const MOST_TERMS_DRAWN: u64 = 60;
const MOST_FLOORS_LISTED: usize = 24;

pub fn one_egg(floors: u64) -> Step {
    let drops = counted(floors, "drop");
    let why = "If it skipped a floor and then broke, there would be no egg left to test that \
               floor.";
    Step {
        title: "One egg must go floor by floor".to_owned(),
        gist: "If you skip a floor and the egg breaks, you can't tell which floor was the first \
               to break it."
            .to_owned(),
        heading: format!(
            "With one egg, {} can take {drops}",
            counted(floors, "floor")
        ),
        caption: "Each box is a floor. The last egg must always work like this.".to_owned(),
        figure: Box::new(LoneEgg { floors }),
        sentence: format!("With only one egg, you must try each floor in turn. {why}"),
        exercise: Exercise::new(
            format!(
                "Suppose that you have one egg and {}. How must you drop it, and how many drops \
                 can that take?",
                counted(floors, "floor")
            ),
            format!(
                "Drop it from floor 1, and then from each floor in turn. That takes {drops} in \
                 the worst case. {why}"
            ),
        ),
    }
}

pub fn equal_steps(floors: u64) -> Step {
    let stairs = Stairs::equal(floors);
    let step = grouped(stairs.first_step);
    let low = stairs.stair(0).drops();
    let costliest = stairs.costliest();
    let high = grouped(costliest.drops());
    let high_floor = grouped(costliest.drop_from.unwrap_or(floors));
    Step {
        title: "Try two eggs, in equal steps".to_owned(),
        gist: format!(
            "In steps of {step} floors, it takes {} if the first egg breaks low down, but {high} \
             if it breaks high up.",
            counted(low, "drop")
        ),
        heading: format!("In steps of {step} floors, two eggs can take {high} drops"),
        caption: "Each row shows the drops for one floor at which the first egg may break. The \
                  later it breaks, the longer the row."
            .to_owned(),
        figure: Box::new(stairs),
        sentence: "The first egg goes up in big steps. When it breaks, the second egg tries the \
                   floors in between. But each step that the first egg survives adds a drop."
            .to_owned(),
        exercise: Exercise::new(
            format!(
                "Now take two eggs. Drop the first from floor {step}, and go up {step} floors at \
                 a time until it breaks. How many drops can it take in all if it breaks at once? \
                 How many can it take in the worst case?"
            ),
            format!(
                "It can take {} if the egg breaks at once. The worst case is {high}, when it \
                 breaks at floor {high_floor}.",
                grouped(low)
            ),
        ),
    }
}

pub fn shrinking_steps(floors: u64) -> Step {
    let stairs = Stairs::shrinking(floors);
    let drops = counted(stairs.first_step, "drop");
    let all_floors = (0..stairs.count()).map_while(|survived| stairs.stair(survived).drop_from);
    let mut listed = all_floors
        .take(MOST_FLOORS_LISTED + 1)
        .map(grouped)
        .collect_vec();
    if listed.len() > MOST_FLOORS_LISTED {
        listed[MOST_FLOORS_LISTED] = "…".to_owned();
    }
    let separator = if floors < 1000 { ", " } else { "; " };
    Step {
        title: "Make each step one floor shorter".to_owned(),
        gist: format!("Then you never need more than {drops}, wherever the egg breaks."),
        heading: format!("The steps add up to {} floors", sum(stairs.first_step)),
        caption: format!(
            "Each row shows the drops for one floor at which the first egg may break. No row is \
             longer than {drops}."
        ),
        figure: Box::new(stairs),
        sentence: "Each drop of the first egg leaves one drop fewer for the second, so each step \
                   must be one floor shorter than the last."
            .to_owned(),
        exercise: Exercise::new(
            "Design better steps for the first of two eggs, so that late breaks stop costing more \
             and more. List its floors. How many drops does your plan take in the worst case?",
            format!(
                "Make each step one floor shorter than the last, such as {}. That takes {drops} \
                 in the worst case. Any other list with this worst case is right too.",
                listed.join(separator)
            ),
        ),
    }
}

/// `14 + 13 + 12 + … + 1 = 105`.
fn sum(first: u64) -> String {
    let total = grouped(reach(first, 2));
    let terms = |count| (1..=first).rev().take(count).map(grouped).join(" + ");
    match first {
        0 | 1 => total,
        2..=5 => format!("{} = {total}", terms(5)),
        6..1000 => format!("{} + … + 1 = {total}", terms(3)),
        _ => format!("{} + … + 1 = {total}", terms(1)),
    }
}

pub fn sum_of_steps(floors: u64) -> Step {
    let drops = Stairs::shrinking(floors).first_step;
    let fewer = drops - 1;
    let bar = |count: u64| {
        let mut bar = against(
            format!("{}: {}", counted(count, "drop"), sum(count)),
            reach(count, 2),
            floors,
        );
        if count <= MOST_TERMS_DRAWN {
            bar.pieces = (1..=count).rev().collect();
        }
        bar
    };
    let why = format!(
        "With {}, the first step can be at most {}, the next must be one floor shorter, and so \
         on. That reaches only floor {}.",
        counted(fewer, "drop"),
        counted(fewer, "floor"),
        grouped(reach(fewer, 2))
    );
    Step {
        title: "Add up the steps".to_owned(),
        gist: format!(
            "{} floors, which is enough. But {} is too few.",
            sum(drops),
            sum(fewer)
        ),
        heading: format!(
            "Two eggs need {} for {}",
            counted(drops, "drop"),
            counted(floors, "floor")
        ),
        caption: "A longer step would leave the second egg too many floors to try.".to_owned(),
        figure: Box::new(Bars {
            bars: vec![bar(drops), bar(fewer)],
            mark: floors_mark(floors),
        }),
        exercise: Exercise::new(
            "How many floors could the best plan for two eggs test with its number of drops? Why \
             is one drop fewer not enough?",
            format!("It could test {} floors. {why}", sum(drops)),
        ),
        sentence: why,
    }
}
