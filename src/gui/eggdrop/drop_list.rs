//! The drops as a list to click through, however many there are.

use egui::Ui;

use crate::eggdrop::Run;
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Scene, vec2};
use crate::words::compact;

const ROW_HEIGHT: f32 = 26.0;

/// Lists the drops of `run`, of which `made` have been made. Returns the number of the drop that
/// was clicked, counting from 1.
pub fn show(ui: &mut Ui, list: &mut LongList, run: &dyn Run, made: u64) -> Option<u64> {
    let palette = palette(ui);
    let name = |index| match run.nth_drop(index) {
        Some(drop) => format!("{}. {}", compact(index + 1), drop.in_words()),
        None => String::new(),
    };
    let draw = |ListRow { index, size }| {
        let ink = if index >= made {
            palette.muted
        } else if run.nth_drop(index).is_some_and(|drop| drop.broke()) {
            palette.heavy
        } else {
            palette.good
        };
        let start = vec2(space::GAP, size.y / 2.0);
        let font = Font::medium(text_size::BODY, ink);
        let mut scene = Scene::new(size);
        scene.fitted_text(
            start,
            Align::Left,
            font,
            &name(index),
            size.x - 2.0 * space::GAP,
        );
        scene
    };
    let rows = Rows {
        count: run.drop_count(),
        height: ROW_HEIGHT,
        current: made.checked_sub(1),
        name: &name,
        draw: &draw,
    };
    Some(list.show(ui, &rows)? + 1)
}
