//! The steps that try the first weighings, and find some that fit or none.

use itertools::Itertools;

use super::Setting;
use crate::oddball::{
    Extent, Labels, Odd, Openings, Outcomes, Playthrough, Problem, Splitting, room_in,
};
use crate::scene::oddball::{SplitRow, Splits, pans_label};
use crate::scene::{Bar, Bars, Mark};
use crate::why::Step;
use crate::wording::Tone;
use crate::words::{agree, counted, counted_in_words, grouped, listed};

/// The column of names has room for this many runs of balls on a pan.
const MOST_RANGES: usize = 3;

pub fn uses_spare(splitting: &Splitting, problem: &Problem) -> bool {
    let mut placed = splitting.weighing.placed();
    placed.any(|(ball, _)| Some(ball) == problem.spare())
}

/// `4 on each pan`, or `5 on each pan, with the spare`.
fn size_of(splitting: &Splitting, problem: &Problem) -> String {
    let remark = if uses_spare(splitting, problem) {
        ", with the spare"
    } else {
        ""
    };
    format!(
        "{} on each pan{remark}",
        grouped(splitting.weighing.left.len())
    )
}

/// `8, 10 and 8`.
pub fn volumes_of(splitting: &Splitting) -> String {
    listed(&splitting.volumes().map(grouped), "and")
}

pub fn row_of(splitting: &Splitting, name: String, labels: &Labels) -> SplitRow {
    SplitRow::new(
        splitting,
        labels,
        name,
        pans_label(&splitting.weighing, labels, MOST_RANGES),
    )
}

pub fn table(setting: &Setting, shown: &[Splitting], marked: Option<&Splitting>) -> Splits {
    let row = |splitting: &Splitting| {
        let name = size_of(splitting, setting.problem());
        let mut row = row_of(splitting, name, setting.labels);
        row.is_marked = Some(splitting) == marked;
        row
    };
    Splits {
        rows: shown.iter().map(row).collect(),
        labels: setting.labels.clone(),
    }
}

pub fn caption(setting: &Setting, openings: &Openings, room: u64) -> String {
    let others = match openings.extent {
        Extent::Every => "",
        Extent::MiddleSizes => {
            " With fewer balls, even more is left if the pans balance. With more balls, even more \
             is left if a pan goes down."
        }
        Extent::MostEven => " These are among the most even splits.",
    };
    let is_dead_end = |splitting: &Splitting| !splitting.works() && splitting.most_left() <= room;
    let dead_ends = if openings.shown.iter().any(is_dead_end) {
        " A tray marked \"stuck\" has enough room, but the later weighings can't split what it \
         holds evenly enough."
    } else {
        ""
    };
    format!(
        "Each tray holds the possibilities that an outcome leaves. It has room for {}, because \
         the later weighings can tell that many apart.{others}{dead_ends}",
        counted(room, setting.problem().unit().noun())
    )
}

/// Why no outcome of the first of so many `weighings` may leave more than it does.
fn rule(weighings: u32) -> String {
    let later = weighings - 1;
    if later == 0 {
        return "This is the only weighing, so no outcome may leave more than one possibility."
            .to_owned();
    }
    let room = grouped(room_in(later));
    format!(
        "{} can tell {room} possibilities apart, so no outcome may leave more than {room}.",
        counted_in_words(later, "more weighing"),
    )
}

/// The first weighings to show, and the one of them that the plan makes.
pub fn of_plan(setting: &Setting, played: &Playthrough) -> (Openings, Splitting) {
    let first = played
        .weighing_after(Outcomes::NONE)
        .cloned()
        .unwrap_or_default()
        .sorted();
    let game = setting.game(played.weighings());
    (Openings::of(&game, Some(&first)), game.splitting(first))
}

/// The step for the first weighing of a plan that works.
pub fn some_fit(setting: &Setting, played: &Playthrough) -> Step {
    let weighings = played.weighings();
    let (openings, chosen) = of_plan(setting, played);

    let fitting = openings.shown.iter().filter(|splitting| splitting.works());
    let sizes = fitting
        .map(|splitting| size_of(splitting, setting.problem()))
        .unique()
        .collect_vec();
    let is_the_only = openings.extent == Extent::Every && sizes.len() == 1;
    // Where the balls differ from the start, the size doesn't say which weighing is meant.
    let size = match setting.problem().state() {
        Some(_) => pans_label(&chosen.weighing, setting.labels, MOST_RANGES),
        None => size_of(&chosen, setting.problem()),
    };
    Step {
        title: if weighings == setting.least_by_counting() {
            "Try every first weighing".to_owned()
        } else {
            format!("Try again with {}", counted(weighings, "weighing"))
        },
        gist: rule(weighings),
        heading: if is_the_only {
            format!("Only {size} can work")
        } else {
            format!("Starting with {size} works")
        },
        caption: caption(setting, &openings, chosen.room),
        figure: Box::new(table(setting, &openings.shown, Some(&chosen))),
        sentence: format!(
            "The plan starts with {size}. Its outcomes leave {} possibilities, and each tray has \
             room for {}.",
            volumes_of(&chosen),
            grouped(chosen.room)
        ),
    }
}

/// The two steps that rule out so many `weighings`, for which the count of outcomes is enough.
pub fn all_fail(setting: &Setting, weighings: u32) -> Vec<Step> {
    let openings = Openings::of(&setting.game(weighings), None);
    let Some(closest) = openings.closest() else {
        return Vec::new();
    };
    let size = size_of(closest, setting.problem());
    let overflows = closest.most_left() > closest.room;
    let sentence = if overflows {
        format!(
            "Putting {size} comes closest. But if the {}, {} possibilities are left, and only {} \
             {}.",
            closest.fullest().phrase(),
            grouped(closest.most_left()),
            grouped(closest.room),
            agree(closest.room, "fits", "fit"),
        )
    } else {
        format!(
            "With {size} the trays have enough room, but a search of all the weighings that could \
             follow shows that none works."
        )
    };
    let trial = Step {
        title: "Try every first weighing".to_owned(),
        gist: rule(weighings),
        heading: "Every first weighing leaves too much to do after some outcome".to_owned(),
        caption: caption(setting, &openings, closest.room),
        figure: Box::new(table(setting, &openings.shown, Some(closest))),
        sentence,
    };
    vec![trial, none_fits(setting, closest, weighings)]
}

fn none_fits(setting: &Setting, closest: &Splitting, weighings: u32) -> Step {
    let problem = setting.problem();
    let room = closest.room;
    let volume = setting.volume();
    let allowed = counted(weighings, "weighing");

    // Each ball on the pans gives each tip one case, and with no spare their number is even.
    let tips_are_even = problem.state().is_none()
        && problem.variant().odd == Odd::Either
        && !problem.variant().spare;
    let most_that_fit = 3 * room - 2;
    let (gist, heading) = if tips_are_even && most_that_fit < volume {
        let tip = grouped(room - 1);
        let sum = format!(
            "{tip} + {} + {tip} = {}",
            grouped(room),
            grouped(most_that_fit)
        );
        (
            format!(
                "When a pan goes down, an even number of possibilities is left, so that tray \
                 holds {tip} at most. The three trays hold {sum}, which is {} too few.",
                volume - most_that_fit
            ),
            format!(
                "The trays can hold only {sum} of the {}",
                counted(volume, "possibility")
            ),
        )
    } else {
        (
            "Even the closest split doesn't work.".to_owned(),
            "A search has ruled out every first weighing".to_owned(),
        )
    };
    let caption = if tips_are_even {
        "When a pan goes down, one possibility is left for each ball on the pans. The pans hold \
         equal numbers, so that is an even number."
    } else {
        "The pans must hold equal numbers of balls."
    };

    let figure = table(setting, std::slice::from_ref(closest), None);
    Step {
        title: "No first weighing works".to_owned(),
        heading,
        caption: caption.to_owned(),
        figure: Box::new(figure),
        sentence: format!(
            "Every plan has a first weighing, and none works. So it can't be done in {allowed}."
        ),
        gist,
    }
}

/// The step for a puzzle that no number of weighings settles.
pub fn none_helps(setting: &Setting) -> Step {
    // Any number will do that leaves the trays room, since lack of room is not the trouble.
    const PLENTY: u32 = 2;

    let openings = Openings::of(&setting.game(PLENTY), None);
    let Some(only) = openings.shown.first() else {
        let sentence = "A single ball has nothing to be weighed against, so the balance can't be \
                        used.";
        let bars = vec![Bar::new("You have 1 ball", 1_u32, Tone::Bad)];
        let mark = Mark {
            words: "the 2 that a weighing takes".to_owned(),
            value: 2,
        };
        return Step {
            title: "Look for a weighing".to_owned(),
            gist: "There is none.".to_owned(),
            heading: "One ball can't be weighed".to_owned(),
            caption: "The pans must hold equal numbers of balls.".to_owned(),
            figure: Box::new(Bars {
                bars,
                mark: Some(mark),
            }),
            sentence: sentence.to_owned(),
        };
    };

    let sentence = "If one ball is heavy, the same pan goes down as if the other ball were light. \
                    That stays true however often you weigh.";
    let figure = table(setting, std::slice::from_ref(only), None);
    Step {
        title: "Try the only weighing".to_owned(),
        gist: "When a pan goes down, two possibilities are left that always look alike.".to_owned(),
        heading: "Two balls can only be weighed against each other".to_owned(),
        caption: "There is no third ball to compare either with.".to_owned(),
        figure: Box::new(figure),
        sentence: sentence.to_owned(),
    }
}
