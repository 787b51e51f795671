//! The middle of the window: the heading and the switch of modes, over the picture.

use egui::{CentralPanel, Frame, Margin, Ui, vec2};

use super::mode_switch::ModeSwitch;
use super::sizes::{heights, is_folded, is_narrow, is_short, sizes, window_width};
use crate::gui::theme::{colour, palette, space, text};
use crate::gui::widgets;
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::wording::Summary;

pub fn centre(
    ui: &mut Ui,
    summary: &Summary,
    modes: &mut ModeSwitch,
    picture: impl FnOnce(&mut Ui),
) {
    let padding = heights(ui).padding;
    let top = if is_short(ui) { padding } else { space::MARGIN };
    let margin = Margin {
        bottom: padding as i8,
        ..Margin::from(vec2(sizes(ui).side_margin, top))
    };
    let frame = Frame::new()
        .fill(colour(palette(ui).ground))
        .inner_margin(margin);

    CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        // In a narrow window the switch goes first. Headings wrap there, so a switch below them
        // would move from under the pointer when the mode changes.
        if is_narrow(ui) && !is_folded(ui) {
            switch(ui, modes);
        }
        if is_short(ui) {
            brief_heading(ui, summary);
        } else {
            heading(ui, summary);
        }
        if !is_narrow(ui) {
            switch(ui, modes);
        }
        picture(ui);
    });
}

fn switch(ui: &mut Ui, modes: &mut ModeSwitch) {
    // Allow for the right panel even in modes that have none. The switch then has the same
    // width in every mode, and doesn't move from under the pointer when it is clicked.
    let sizes = sizes(ui);
    let sides = sizes.inputs_width + sizes.detail_width + 2.0 * sizes.side_margin;
    modes.show(ui, window_width(ui) - sides);
    ui.add_space(space::TIGHT);
}

/// The headline, with the badge if it fits beside it. The rest is a click away.
fn brief_heading(ui: &mut Ui, summary: &Summary) {
    const MORE: &str = "More";

    let palette = palette(ui);
    let font = Font::bold(text_size::TITLE, palette.ink);
    let link_font = Font::regular(text_size::BODY, palette.accent);
    let room = ui.available_width()
        - font.width(&summary.headline)
        - link_font.width(MORE)
        - 2.0 * space::MARGIN;
    let beside = summary
        .badge
        .as_ref()
        .filter(|badge| widgets::badge_width(badge) < room);

    ui.horizontal_wrapped(|ui| {
        ui.set_row_height(widgets::BADGE_HEIGHT);
        ui.label(text(&summary.headline, font));
        if let Some(badge) = beside {
            widgets::badge(ui, badge);
        }
        widgets::more(ui, MORE, |ui| {
            ui.label(&summary.reason);
            if let Some(badge) = &summary.badge {
                widgets::badge(ui, badge);
            }
        });
    });
}

/// The badge goes beside the headline, which shrinks a little to make room. A badge on a row of its
/// own would move the switch under it, so that is the last resort.
fn heading(ui: &mut Ui, summary: &Summary) {
    let palette = palette(ui);
    let full_font = Font::bold(sizes(ui).headline, palette.ink);
    let badge_room = summary.badge.as_ref().map_or(0.0, widgets::badge_width) + space::MARGIN;
    let fitting_font = full_font.shrunk_to(&summary.headline, ui.available_width() - badge_room);
    let fits_one_row = fitting_font.size >= text_size::TITLE;
    let headline_font = if fits_one_row {
        fitting_font
    } else {
        full_font
    };
    let beside = summary.badge.as_ref().filter(|_| fits_one_row);
    let below = summary.badge.as_ref().filter(|_| !fits_one_row);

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
