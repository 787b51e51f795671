//! The steps that follow a plan down from its first weighing, to show that every branch ends in
//! time.

use itertools::Itertools;

use super::Setting;
use crate::oddball::{
    MOST_ENDINGS, Outcome, Outcomes, Played, Playthrough, Splitting, Turn, room_in, ways_needed,
};
use crate::scene::oddball::{SplitRow, Splits, pans_label};
use crate::scene::{Bar, Bars};
use crate::why::Step;
use crate::wording::Tone;
use crate::wording::oddball::OUTCOME_SIGNS;
use crate::words::{counted, grouped};

/// A longer plan has too many branches to list, so all but its second weighing are summed up.
const MOST_WEIGHINGS_IN_FULL: u32 = 3;

/// The column of names has room for this many runs of balls on a pan.
const MOST_RANGES: usize = 4;
const MOST_BARS: u32 = 12;

pub fn steps(setting: &Setting, played: &Playthrough) -> Vec<Step> {
    if played.weighings() <= MOST_WEIGHINGS_IN_FULL {
        (2..=played.weighings())
            .map(|number| level(setting, played, number))
            .collect()
    } else {
        vec![level(setting, played, 2), all_levels(played)]
    }
}

/// Every run of so many outcomes, in the order of the figure's columns.
fn branches(length: u32) -> Vec<Outcomes> {
    let choices = (0..length).map(|_| Outcome::LEFT_TO_RIGHT);
    choices
        .multi_cartesian_product()
        .map(Outcomes::from_iter)
        .collect()
}

/// The plan's weighing after `outcomes`, if that can happen and leaves something to find out.
fn splitting_after(
    setting: &Setting,
    played: &Playthrough,
    outcomes: Outcomes,
) -> Option<Splitting> {
    let table = played.table();
    if !table.can_happen(outcomes) || table.conclusion(outcomes).is_some() {
        return None;
    }
    let weighing_after = |so_far| Some(played.weighing_after(so_far)?.clone().sorted());
    let mut game = setting.game(played.weighings());
    for (made, outcome) in outcomes.iter().enumerate() {
        game = game.after(Turn {
            weighing: weighing_after(outcomes.first(made))?,
            outcome,
        });
    }
    Some(game.splitting(weighing_after(outcomes)?))
}

/// The step for weighing `number` on every branch.
fn level(setting: &Setting, played: &Playthrough, number: u32) -> Step {
    let labels = setting.labels;
    let branches = branches(number - 1);
    let room = room_in(played.weighings() - number);

    let mut rows = Vec::new();
    let mut most_left = 0;
    for &outcomes in &branches {
        if let Some(splitting) = splitting_after(setting, played, outcomes) {
            most_left = most_left.max(splitting.most_left());
            let pans = pans_label(&splitting.weighing, labels, MOST_RANGES);
            rows.push(SplitRow::new(
                &splitting,
                labels,
                pans,
                format!("after {outcomes}"),
            ));
        }
    }
    let rest = if rows.len() < branches.len() {
        " The other outcomes need no more weighing, or can't happen."
    } else {
        ""
    };

    let is_last = number == played.weighings();
    let (gist, sentence) = if is_last {
        (
            "Each outcome now leaves one possibility at most.".to_owned(),
            format!(
                "However the weighings turn out, only one answer is left. So {} are enough.",
                counted(number, "weighing")
            ),
        )
    } else {
        (
            format!(
                "Now no outcome may leave more than {}.",
                counted(room, setting.problem().unit().noun())
            ),
            format!(
                "Each of these weighings splits what was left again, and no outcome leaves more \
                 than {}.",
                grouped(most_left)
            ),
        )
    };
    Step {
        title: format!("Weighing {number}"),
        heading: format!("Weighing {number} splits what is left into three"),
        caption: format!(
            "There is a row for each way that the earlier weighings can turn out. {OUTCOME_SIGNS} \
             Each tray has room for {}.{rest}",
            counted(room, setting.problem().unit().noun())
        ),
        figure: Box::new(Splits {
            rows,
            labels: labels.clone(),
        }),
        sentence,
        gist,
    }
}

/// The most that any branch of the plan still has after `made` weighings, counted as in the trays.
fn most_left_after(played: &Playthrough, made: u32) -> u64 {
    let later = played.weighings() - made;
    let ways = |play: &Played| match play.lie {
        None => ways_needed(true, later),
        // A lie that is still to come is counted with the play that has none.
        Some(lie) => u64::from(u32::from(lie) < made),
    };
    let load = |branch: &[Played]| {
        if played.problem().twists().has_lie() {
            branch.iter().map(ways).sum()
        } else {
            branch.iter().map(|play| play.outcomes).dedup().count() as u64
        }
    };

    let so_far = |play: &Played| play.outcomes.first(made as usize);
    let branches = played
        .table()
        .plays_after(Outcomes::NONE)
        .chunk_by(|a, b| so_far(a) == so_far(b));
    branches.map(load).fold(0, u64::max)
}

pub fn all_levels(played: &Playthrough) -> Step {
    let weighings = played.weighings();
    let bar = |made: u32| {
        let left = most_left_after(played, made);
        let room = room_in(weighings - made);
        // More room than that says nothing, since no puzzle could fill it.
        let against = if room <= MOST_ENDINGS {
            format!(", with room for {}", grouped(room))
        } else {
            String::new()
        };
        Bar::new(
            format!(
                "After weighing {made}: {} at most{against}",
                counted(left, played.problem().unit().noun())
            ),
            left,
            Tone::Good,
        )
    };
    let shown = (1..=weighings)
        .rev()
        .step_by(weighings.div_ceil(MOST_BARS) as usize)
        .sorted();
    let lies = if played.problem().twists().has_lie() {
        ", with the lie in every place"
    } else {
        ""
    };
    Step {
        title: "And so on, to the end".to_owned(),
        gist: "The later weighings can always tell apart what is left.".to_owned(),
        heading: "The most that can be left after each weighing".to_owned(),
        caption: format!(
            "The plan was checked against all {}{lies}.",
            counted(played.table().cases().len(), "possibility")
        ),
        figure: Box::new(Bars {
            bars: shown.map(bar).collect(),
            mark: None,
        }),
        sentence: format!(
            "However the weighings turn out, only one answer is left. So {} are enough.",
            counted(weighings, "weighing")
        ),
    }
}
