//! The steps for one egg and for two.

use itertools::Itertools;

use super::verdict::floors_mark;
use crate::eggdrop::{Stairs, reach};
use crate::scene::Bars;
use crate::scene::eggdrop::LoneEgg;
use crate::why::{Step, against};
use crate::words::{counted, grouped};

/// A sum with more terms than this is not drawn term by term.
const MOST_TERMS_DRAWN: u64 = 60;

pub fn one_egg(floors: u64) -> Step {
    let drops = counted(floors, "drop");
    Step {
        title: "One egg must go floor by floor".to_owned(),
        gist: "If you skip a floor and the egg breaks, you can't tell which floor was the first \
               to break it."
            .to_owned(),
        heading: format!(
            "With one egg, {} can take {drops}",
            counted(floors, "floor")
        ),
        caption: "Each box is a floor.".to_owned(),
        figure: Box::new(LoneEgg { floors }),
        sentence: "So your last egg must always try each floor in turn.".to_owned(),
    }
}

pub fn equal_steps(floors: u64) -> Step {
    let stairs = Stairs::equal(floors);
    let step = grouped(stairs.first_step);
    let low = stairs.stair(0).drops();
    let high = grouped(stairs.costliest().drops());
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
    }
}

pub fn shrinking_steps(floors: u64) -> Step {
    let stairs = Stairs::shrinking(floors);
    let drops = counted(stairs.first_step, "drop");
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

/// What the shrinking steps add up to for each number of `drops`, against a building's `floors`.
pub fn sums_of_steps(drops: impl IntoIterator<Item = u64>, floors: u64) -> Bars {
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
    Bars {
        bars: drops.into_iter().map(bar).collect(),
        mark: floors_mark(floors),
    }
}

pub fn sum_of_steps(floors: u64) -> Step {
    let drops = Stairs::shrinking(floors).first_step;
    let fewer = drops - 1;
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
        figure: Box::new(sums_of_steps([drops, fewer], floors)),
        sentence: why,
    }
}
