//! The drops as a list to click through, however many there are.

use egui::Ui;

use crate::eggdrop::{Landing, Run};
use crate::gui::game::{TurnState, draw_turn_card};
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::scene::eggdrop::Egg;
use crate::scene::steps::text_size;
use crate::scene::{Align, Area, Font, Scene, vec2};
use crate::words::compact;

const ROW_HEIGHT: f32 = 42.0;
const WORDS_START: f32 = 56.0;
const EGG: Egg = Egg {
    foot: vec2(29.0, 32.0),
    height: 22.0,
};

/// Lists the drops of `run`, of which `made` have been made. Returns the number of the drop that
/// was clicked, counting from 1.
pub fn show(ui: &mut Ui, list: &mut LongList, run: &dyn Run, made: u64) -> Option<u64> {
    let palette = palette(ui);
    let name = |index| match run.nth_drop(index) {
        Some(drop) => format!("{}. {}", compact(index + 1), drop.in_words()),
        None => String::new(),
    };
    let draw = |ListRow { index, size }| {
        let mut scene = Scene::new(size);
        let Some(drop) = run.nth_drop(index) else {
            return scene;
        };
        let (state, ink) = match drop.landing {
            _ if index >= made => (TurnState::Later, palette.muted),
            Landing::Breaks => (TurnState::Made, palette.heavy),
            Landing::Survives => (TurnState::Made, palette.good),
        };
        // The list itself outlines the current row.
        if index + 1 != made {
            let card = Area::around(size / 2.0, size - vec2(0.0, space::TIGHT));
            draw_turn_card(&mut scene, card, state, palette);
        }
        EGG.draw(&mut scene, drop.landing);

        let start = vec2(WORDS_START, size.y / 2.0);
        let font = Font::medium(text_size::BODY, ink);
        scene.fitted_text(
            start,
            Align::Left,
            font,
            &name(index),
            size.x - start.x - space::GAP,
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
