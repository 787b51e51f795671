//! A case as a slide: the latest weighing as large as it goes, over those before it.

use egui::Ui;
use itertools::Itertools;

use super::selection::Selection;
use crate::gui::oddball::swing::swing;
use crate::gui::paint::{paint_to_fill, to_scene};
use crate::gui::playback::{self, Beat};
use crate::gui::theme::palette;
use crate::gui::widgets::Button;
use crate::oddball::{Labels, Loading, Outcome, Outcomes, Playthrough, TruthTable, Weighing};
use crate::scene::oddball::{BallStyle, Fit, Scales, pans_label};
use crate::scene::steps::text_size;
use crate::scene::{Align, Caption, Font, vec2};
use crate::wording::oddball::SIGNS;
use crate::wording::oddball::narration::{before_weighing, sentence};
use crate::words::counted;

/// The balance is laid out at least this wide, and then magnified.
const NARROWEST: f32 = 400.0;
const WIDTH_STEP: f32 = 40.0;
const MOST_EARLIER_LISTED: usize = 3;
const LINE_PITCH: f32 = 18.0;
const MOST_RANGES: usize = 5;

/// The row from which a class learns most: a worst case, with a lie if there can be one, and with
/// as many different outcomes as possible.
pub fn most_telling_row(table: &TruthTable) -> Outcomes {
    let merit = |&row: &Outcomes| {
        let outcomes = (0..row.len()).filter_map(|index| row.get(index));
        let starts_level = row.get(0) == Some(Outcome::Balanced);
        (
            row.len(),
            table.lie_found(row).is_some(),
            outcomes.unique().count(),
            starts_level,
        )
    };
    (0..table.row_count())
        .map(|index| table.row(index))
        .filter(|&row| table.conclusion(row).is_some())
        .max_by_key(merit)
        .unwrap_or(Outcomes::NONE)
}

/// Nothing that comes after the step and the beat of `selection` is drawn.
pub fn show(ui: &mut Ui, played: &Playthrough, labels: &Labels, selection: &mut Selection) {
    choose_outcome(ui, played, selection);

    let palette = palette(ui);
    let table = played.table();
    let so_far = selection.so_far();
    let beat = selection.playback.beat;
    // The outcomes before the weighing on the pans, and its own.
    let (earlier, outcome) = match beat {
        Beat::Preparing => (so_far, None),
        Beat::Asking | Beat::Showing => (so_far.without_last(), so_far.last()),
    };
    let is_loaded = beat == Beat::Preparing || outcome.is_some();
    let empty_pans = Weighing::default();
    let weighing = played
        .weighing_after(earlier)
        .filter(|_| is_loaded)
        .unwrap_or(&empty_pans);
    let aside = Loading::of(weighing, played.problem().available()).set_aside();

    let told = if beat == Beat::Asking {
        earlier
    } else {
        so_far
    };
    let suspicions = table.suspicions_after(told, played.problem().available());
    let row = selection.row();
    let in_the_row = (0..row.len()).filter_map(|made| played.weighing_after(row.first(made)));
    let in_the_row = in_the_row.chain([&empty_pans]).collect_vec();
    let most_on_a_pan = in_the_row.iter().map(|weighing| weighing.left.len()).max();
    let mut scales = Scales {
        width: NARROWEST,
        fit: Fit::Steady(most_on_a_pan.unwrap_or(0)),
        // At the right, the outcome would stand over one pan and seem to be about that one.
        title: match outcome {
            Some(outcome) => format!("Weighing {}: the {}", earlier.len() + 1, outcome.phrase()),
            None if is_loaded => format!("Weighing {}", earlier.len() + 1),
            None => "Before weighing".to_owned(),
        },
        status: Caption::new("", palette.ink),
        footnote: if beat == Beat::Asking {
            String::new()
        } else {
            format!(
                "{} left",
                counted(table.left_after(so_far).len(), "possibility")
            )
        },
        weighing,
        aside: Some(&aside),
        beam: swing(ui, ("slide", earlier.len()), outcome),
        style: BallStyle {
            labels,
            suspicion: &|ball| suspicions[ball as usize],
            picked: None,
            palette,
        },
    };

    // The list has its room from the start, so that the balance keeps its size.
    let lines = (played.weighings() as usize)
        .saturating_sub(1)
        .min(MOST_EARLIER_LISTED);
    let mut list = list_of_weighings(played, labels, earlier);
    list.resize(lines, String::new());

    // The balance must fit with every weighing of the row, so that it keeps its size too.
    let room = to_scene(ui.available_size());
    for weighing in in_the_row {
        let aside = Loading::of(weighing, played.problem().available()).set_aside();
        let mut other = Scales {
            weighing,
            aside: Some(&aside),
            ..scales.clone()
        };
        while (other.height() + LINE_PITCH * lines as f32) * room.x / other.width > room.y.max(1.0)
        {
            other.width += WIDTH_STEP;
        }
        scales.width = other.width;
    }
    magnify(ui, &scales, &list);
}

fn choose_outcome(ui: &mut Ui, played: &Playthrough, selection: &mut Selection) {
    let so_far = selection.so_far();
    let labels = Outcome::LEFT_TO_RIGHT.map(Outcome::in_words);
    let button = |(index, outcome): (usize, Outcome)| {
        let route = so_far.then(outcome);
        (
            route,
            Button::new(&labels[index]).enabled_if(played.table().can_happen(route)),
        )
    };
    let buttons = match selection.playback.beat {
        Beat::Preparing => Outcome::LEFT_TO_RIGHT
            .into_iter()
            .enumerate()
            .map(button)
            .collect(),
        Beat::Asking | Beat::Showing => Vec::new(),
    };

    if let Some(route) = playback::choose_outcome(ui, buttons, SIGNS) {
        selection.go_to(played.table(), route);
        selection.playback.beat = Beat::Asking;
        ui.ctx().request_repaint();
    }
}

/// A sentence for each of the last few weighings of `route`.
fn list_of_weighings(played: &Playthrough, labels: &Labels, route: Outcomes) -> Vec<String> {
    let sentence = |made: usize| {
        let pans = pans_label(
            played.weighing_after(route.first(made))?,
            labels,
            MOST_RANGES,
        );
        Some(format!(
            "{}. With {pans}, the {}.",
            made + 1,
            route.get(made)?.phrase()
        ))
    };
    (route.len().saturating_sub(MOST_EARLIER_LISTED)..route.len())
        .filter_map(sentence)
        .collect()
}

/// Fills the rest of `ui` with `scales`, over some `lines` of small print.
fn magnify(ui: &mut Ui, scales: &Scales, lines: &[String]) {
    let mut scene = scales.draw().scene;
    let font = Font::regular(text_size::SMALL, palette(ui).muted);
    for (index, words) in lines.iter().enumerate() {
        let at = vec2(
            scales.width / 2.0,
            scales.height() + LINE_PITCH * (index as f32 + 0.5),
        );
        scene.fitted_text(at, Align::Centre, font, words, scales.width);
    }

    scene.size.y += LINE_PITCH * lines.len() as f32;
    paint_to_fill(ui, &scene);
}

/// The sentence for a class, which is not told the case, and is asked before it is shown anything.
pub fn narrate(
    table: &TruthTable,
    labels: &Labels,
    row: Outcomes,
    step: usize,
    beat: Beat,
) -> String {
    match (beat, row.first(step).last()) {
        (Beat::Asking, None) => {
            "What could the answer be? How many possibilities is that?".to_owned()
        }
        (Beat::Asking, Some(latest)) => {
            format!("The {}. What could the answer be now?", latest.phrase())
        }
        (Beat::Showing, None) => format!("{} What would you weigh first?", before_weighing(table)),
        (Beat::Showing, Some(_)) if step < row.len() => {
            format!(
                "{} What would you weigh next?",
                sentence(table, labels, row, step)
            )
        }
        (Beat::Showing, Some(_)) => sentence(table, labels, row, step),
        (Beat::Preparing, _) => {
            "The pans are loaded. What can happen? Choose an outcome, or just go on.".to_owned()
        }
    }
}
