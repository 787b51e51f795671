//! The moves as a list to click through.

use egui::Ui;

use crate::gui::chain::timeline::{Timeline, next_group_index};
use crate::gui::theme::palette;
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Scene, Vec2, vec2};

const ROW_HEIGHT: f32 = 28.0;
const NOTATION_START: Vec2 = vec2(12.0, ROW_HEIGHT / 2.0);
const NOTATION_WIDTH: f32 = 40.0;
const WORDS_START: Vec2 = vec2(56.0, ROW_HEIGHT / 2.0);

/// A row is a group of equal moves. The next one to make is marked.
pub fn show(ui: &mut Ui, list: &mut LongList, timeline: &mut Timeline) {
    let palette = palette(ui);
    let groups = timeline.groups();
    let next = next_group_index(groups, timeline.made()) as u64;

    let name = |index| format!("Step {}: {}", index + 1, groups[index as usize].in_words());
    let draw = |ListRow { index, size }| {
        let mut scene = Scene::new(size);
        if index == next {
            scene.fill(
                Area::at_origin(size),
                corner::ROW,
                palette.soft(palette.accent),
            );
        }
        let unless_made = |ink| if index < next { palette.muted } else { ink };
        let group = groups[index as usize];
        let font = Font::bold(text_size::BODY, unless_made(palette.accent));
        scene.fitted_text(
            NOTATION_START,
            Align::Left,
            font,
            &group.to_string(),
            NOTATION_WIDTH,
        );
        let font = Font::regular(text_size::BODY, unless_made(palette.ink));
        scene.text(WORDS_START, Align::Left, font, group.in_words());
        scene
    };
    let rows = Rows {
        count: groups.len() as u64,
        height: ROW_HEIGHT,
        current: Some(next),
        name: &name,
        draw: &draw,
    };
    if let Some(index) = list.show(ui, &rows) {
        timeline.go_to(groups[index as usize].first);
    }
}
