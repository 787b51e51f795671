//! The three trays into which the balls on the pans would split the cases.

use egui::Ui;

use crate::gui::paint::{paint, to_screen};
use crate::gui::theme::palette;
use crate::oddball::{Game, Labels, Weighing};
use crate::scene::oddball::{SplitRow, Splits};
use crate::scene::{Canvas, Figure, vec2};
use crate::words::{grouped, listed, plural};

/// It is always this high, so that the balls under it stay where they are.
pub const HEIGHT: f32 = 86.0;

pub fn show(ui: &mut Ui, game: &Game, pans: Weighing, labels: &Labels) {
    let room = vec2(ui.available_width(), HEIGHT);
    let (rect, response) = ui.allocate_exact_size(to_screen(room), egui::Sense::hover());
    if !game.problem().allows(&pans) {
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect));
        inside.centered_and_justified(|ui| {
            ui.weak("Put equal numbers on the pans to see what each outcome would leave.")
        });
        return;
    }

    let splitting = game.splitting(pans);
    let in_words = format!(
        "The outcomes would leave {} {}",
        listed(&splitting.volumes().map(grouped), "and"),
        plural(splitting.unit.noun())
    );
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &in_words));

    let figure = Splits {
        rows: vec![SplitRow::new(
            &splitting,
            labels,
            String::new(),
            String::new(),
        )],
        labels: labels.clone(),
    };
    paint(
        ui.painter(),
        rect.min,
        &figure.draw(&Canvas::new(room, palette(ui))).scene,
    );
}
