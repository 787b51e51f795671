//! The middle of the window: the heading and the switch of modes, over the picture.

use egui::{CentralPanel, Frame, Margin, Ui, vec2};

use super::sizes::{is_narrow, sizes, window_width};
use crate::document::Summary;
use crate::gui::theme::{colour, palette, space, text};
use crate::gui::widgets;
use crate::scene::Font;
use crate::scene::steps::text_size;

/// The width that the switch gives each mode, where there is room.
const MODE_WIDTH: f32 = 104.0;

/// The switch between a tab's modes.
pub struct ModeSwitch<'a> {
    pub names: &'a [&'a str],
    /// An index into `names`.
    pub chosen: usize,
}

impl ModeSwitch<'_> {
    fn show(&mut self, ui: &mut Ui) {
        // Allow for the right panel even in modes that have none. The switch then has the same
        // width in every mode, and doesn't move from under the pointer when it is clicked.
        let sizes = sizes(ui);
        let sides = sizes.inputs_width + sizes.detail_width + 2.0 * sizes.side_margin;
        let room = (window_width(ui) - sides).max(0.0);
        let width = (MODE_WIDTH * self.names.len() as f32).min(room);

        let choices: Vec<(usize, &str)> = self.names.iter().copied().enumerate().collect();
        widgets::switch_of_width(ui, width, &mut self.chosen, &choices);
        ui.add_space(space::TIGHT);
    }
}

pub fn centre(
    ui: &mut Ui,
    summary: &Summary,
    modes: &mut ModeSwitch,
    picture: impl FnOnce(&mut Ui),
) {
    let margin = Margin {
        bottom: space::PAD as i8,
        ..Margin::from(vec2(sizes(ui).side_margin, space::MARGIN))
    };
    let frame = Frame::new()
        .fill(colour(palette(ui).ground))
        .inner_margin(margin);
    CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        // In a narrow window the switch goes first. Headings wrap there, so a switch below them
        // would move from under the pointer when the mode changes.
        if is_narrow(ui) {
            modes.show(ui);
            heading(ui, summary);
        } else {
            heading(ui, summary);
            modes.show(ui);
        }
        picture(ui);
    });
}

/// The badge goes beside the headline if it fits there, or else under the reason.
fn heading(ui: &mut Ui, summary: &Summary) {
    let palette = palette(ui);
    let headline_font = Font::bold(sizes(ui).headline, palette.ink);
    let room = ui.available_width() - headline_font.width(&summary.headline) - space::MARGIN;
    let (beside, below) = match &summary.badge {
        Some(badge) if widgets::badge_width(badge) < room => (Some(badge), None),
        badge => (None, badge.as_ref()),
    };

    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        ui.horizontal_top(|ui| {
            ui.add(egui::Label::new(text(&summary.headline, headline_font)).wrap());
            if let Some(badge) = beside {
                let top_right = egui::Layout::right_to_left(egui::Align::Min);
                ui.with_layout(top_right, |ui| widgets::badge(ui, badge));
            }
        });
        ui.label(text(
            &summary.reason,
            Font::regular(text_size::BODY, palette.muted),
        ));
        if let Some(badge) = below {
            widgets::badge(ui, badge);
        }
    });
    ui.add_space(space::HAIR);
}
