//! A case as a slide: the latest weighing as large as it goes, over those before it.

use egui::Ui;

use crate::gui::oddball::tilt::tilt;
use crate::gui::paint::{Placement, paint, to_scene};
use crate::gui::theme::palette;
use crate::oddball::{Labels, Loading, Outcomes, Playthrough, Weighing};
use crate::scene::oddball::{BallStyle, Fit, Scales, pans_label};
use crate::scene::steps::text_size;
use crate::scene::{Align, Caption, Font, vec2};
use crate::words::counted;

/// The balance is laid out at least this wide, and then magnified.
const NARROWEST: f32 = 400.0;
const WIDTH_STEP: f32 = 40.0;
const MOST_EARLIER_LISTED: usize = 3;
const LINE_PITCH: f32 = 18.0;
const MOST_RANGES: usize = 5;

/// Nothing that comes after the outcomes `so_far` is drawn.
pub fn show(ui: &mut Ui, played: &Playthrough, labels: &Labels, so_far: Outcomes) {
    let palette = palette(ui);
    let table = played.table();
    let empty_pans = Weighing::default();
    let latest = played
        .weighing_after(so_far.without_last())
        .filter(|_| !so_far.is_empty());
    let weighing = latest.unwrap_or(&empty_pans);
    let aside = Loading::of(weighing, played.problem().available()).set_aside();

    let suspicions = table.suspicions_after(so_far, played.problem().available());
    let suspicion = |ball| suspicions[ball as usize];
    let mut scales = Scales {
        width: NARROWEST,
        fit: Fit::Natural,
        title: match so_far.len() {
            0 => "Before weighing".to_owned(),
            number => format!("Weighing {number}"),
        },
        status: Caption::new(
            so_far
                .last()
                .map(|outcome| outcome.in_words())
                .unwrap_or_default(),
            palette.ink,
        ),
        footnote: format!(
            "{} left",
            counted(table.left_after(so_far).len(), "possibility")
        ),
        weighing,
        aside: Some(&aside),
        tilt: tilt(ui, ("slide", so_far.len()), so_far.last()),
        style: BallStyle {
            labels,
            suspicion: &suspicion,
            picked: None,
            palette,
        },
    };

    let (_, rect) = ui.allocate_space(ui.available_size());
    let room = to_scene(rect.size());
    // The list has its room from the start, so that the balance keeps its size.
    let list_height = LINE_PITCH
        * (played.weighings() as usize)
            .saturating_sub(1)
            .min(MOST_EARLIER_LISTED) as f32;
    while (scales.height() + list_height) * room.x / scales.width > room.y.max(1.0) {
        scales.width += WIDTH_STEP;
    }

    let mut scene = scales.draw().scene;
    let earlier = so_far.len().saturating_sub(1);
    for (line, made) in (earlier.saturating_sub(MOST_EARLIER_LISTED)..earlier).enumerate() {
        if let Some((weighing, outcome)) = played
            .weighing_after(so_far.first(made))
            .zip(so_far.get(made))
        {
            let words = format!(
                "{}. With {}, the {}.",
                made + 1,
                pans_label(weighing, labels, MOST_RANGES),
                outcome.phrase()
            );
            let at = vec2(
                scales.width / 2.0,
                scales.height() + LINE_PITCH * (line as f32 + 0.5),
            );
            scene.fitted_text(
                at,
                Align::Centre,
                Font::regular(text_size::SMALL, palette.muted),
                &words,
                scales.width,
            );
        }
    }

    let zoom = room.x / scales.width;
    let spare_height = room.y - (scales.height() + list_height) * zoom;
    let origin = rect.min + egui::vec2(0.0, spare_height / 2.0);
    paint(ui.painter(), Placement { origin, zoom }, &scene);
}
