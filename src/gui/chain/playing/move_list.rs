//! The steps as a list to click through.

use egui::Ui;

use crate::gui::chain::timeline::{Timeline, next_group_index};
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Vec2, vec2};

const ROW_HEIGHT: f32 = 30.0;
const NUMBER_END: Vec2 = vec2(30.0, ROW_HEIGHT / 2.0);
const WORDS_START: Vec2 = vec2(42.0, ROW_HEIGHT / 2.0);
const NOTATION_WIDTH: f32 = 30.0;

/// The next step to make is marked.
pub fn show(ui: &mut Ui, list: &mut LongList, timeline: &mut Timeline) {
    let palette = palette(ui);
    let groups = timeline.groups();
    let next = next_group_index(groups, timeline.made()) as u64;

    let name = |index| format!("Step {}: {}", index + 1, groups[index as usize].in_words());
    let draw = |row: ListRow| {
        let ListRow { index, size } = row;
        let mut scene = row.ground(index == next, palette);
        let unless_made = |ink| if index < next { palette.muted } else { ink };
        let group = groups[index as usize];

        let font = Font::regular(text_size::SMALL, palette.muted);
        scene.fitted_text(
            NUMBER_END,
            Align::Right,
            font,
            &(index + 1).to_string(),
            NUMBER_END.x,
        );

        let notation_end = WORDS_START.with_x(size.x - space::GAP);
        let font = Font::regular(text_size::BODY, unless_made(palette.ink));
        let room = notation_end.x - NOTATION_WIDTH - WORDS_START.x;
        scene.fitted_text(WORDS_START, Align::Left, font, &group.in_words(), room);

        let font = Font::bold(text_size::SMALL, unless_made(palette.accent));
        scene.fitted_text(
            notation_end,
            Align::Right,
            font,
            &group.to_string(),
            NOTATION_WIDTH,
        );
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
