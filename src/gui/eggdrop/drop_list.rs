//! The drops as a list to click through, however many there are.

use egui::Ui;

use crate::eggdrop::Run;
use crate::gui::paint::paint;
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::gui::widgets::{LongList, row_outline};
use crate::scene::{Align, Font, Scene, compact, vec2};

const ROW_HEIGHT: f32 = 26.0;

pub fn show(ui: &mut Ui, list: &mut LongList, run: &dyn Run, playback: &mut Playback) {
    let (current, palette) = (playback.step().checked_sub(1), palette(ui));
    let words = |index: u64| {
        run.nth_drop(index)
            .map(|drop| format!("{}. {}", compact(index + 1), drop.in_words()))
            .unwrap_or_default()
    };
    let clicked = list.show(
        ui,
        (run.drop_count(), ROW_HEIGHT),
        current,
        words,
        |ui, index, row| {
            let colour = match run.nth_drop(index) {
                _ if Some(index) > current => palette.muted,
                Some(drop) if drop.broke => palette.heavy,
                _ => palette.good,
            };
            let (mut scene, text) = (Scene::default(), words(index));
            scene.text(
                vec2(10.0, ROW_HEIGHT / 2.0),
                Align::Left,
                Font::medium(13.0, colour).shrunk_to(&text, row.rect.width() - 16.0),
                text,
            );
            paint(ui.painter(), row.rect.min, &scene);
            row_outline(ui, row, Some(index) == current);
        },
    );
    clicked
        .into_iter()
        .for_each(|index| playback.go_to(index + 1));
}
