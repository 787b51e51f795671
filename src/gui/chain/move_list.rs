//! The moves as a list to click through.

use egui::Ui;

use super::timeline::Timeline;
use crate::gui::paint::{paint, size_of};
use crate::gui::theme::palette;
use crate::gui::widgets::{LongList, row_outline};
use crate::scene::{Align, Area, Font, Scene, Vec2, vec2};

const ROW_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, list: &mut LongList, timeline: &mut Timeline) {
    let (groups, palette) = (&timeline.groups, palette(ui));
    let next = groups.partition_point(|group| group.end() <= timeline.made()) as u64;
    let name = |index: u64| format!("Step {}: {}", index + 1, groups[index as usize].in_words());
    let clicked = list.show(
        ui,
        (groups.len() as u64, ROW_HEIGHT),
        Some(next),
        name,
        |ui, index, row| {
            let (group, mut scene) = (groups[index as usize], Scene::default());
            let (notation, words) = if index < next {
                (palette.muted, palette.muted)
            } else {
                (palette.accent, palette.ink)
            };
            if index == next {
                scene.fill(
                    Area {
                        min: Vec2::ZERO,
                        size: size_of(row.rect),
                    },
                    5.0,
                    palette.soft(palette.accent),
                );
            }
            let text = group.to_string();
            scene.text(
                vec2(12.0, ROW_HEIGHT / 2.0),
                Align::Left,
                Font::bold(13.0, notation).shrunk_to(&text, 40.0),
                text,
            );
            scene.text(
                vec2(56.0, ROW_HEIGHT / 2.0),
                Align::Left,
                Font::regular(13.0, words),
                group.in_words(),
            );
            paint(ui.painter(), row.rect.min, &scene);
            row_outline(ui, row, index == next);
        },
    );
    if let Some(first) = clicked.map(|index| groups[index as usize].first) {
        timeline.playback.go_to(first as u64);
    }
}
