//! The user's text, in which each weighing is a button.

use egui::{Key, Response, ScrollArea, Ui, vec2};

use crate::gui::keys;
use crate::gui::theme::{colour, palette, space, stroke, verbatim};
use crate::gui::widgets;
use crate::oddball::{Guide, Paragraph};
use crate::scene::Font;
use crate::scene::steps::{line, text_size};

/// The width of one character of indentation, and the most characters that count.
const INDENT_WIDTH: f32 = 5.0;
const DEEPEST_INDENT: u32 = 16;
const ROW_HEIGHT: f32 = 22.0;

/// Returns the index of the weighing that was clicked.
pub fn show(
    ui: &mut Ui,
    guide: &Guide,
    is_asking: bool,
    is_placed: impl Fn(usize) -> bool,
) -> Option<usize> {
    let advice = if !is_asking {
        "This is your text. The weighings that you placed have a tick."
    } else if guide.weighings.is_empty() {
        "No weighing was found in your text, so put the balls on yourself."
    } else {
        "This is your text. Click the weighing that it makes here."
    };
    widgets::note(ui, advice);

    let mut buttons = Vec::new();
    ScrollArea::vertical()
        .id_salt("guided text")
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, space::TIGHT);
            ui.spacing_mut().button_padding = vec2(space::TIGHT, space::HAIR);
            ui.add_space(space::HAIR);
            for paragraph in &guide.paragraphs {
                show_paragraph(ui, paragraph, &is_placed, &mut buttons);
            }
        });

    move_focus(ui, &buttons);
    let (index, _) = buttons.iter().find(|(_, button)| button.clicked())?;
    Some(*index)
}

fn show_paragraph(
    ui: &mut Ui,
    paragraph: &Paragraph,
    is_placed: &impl Fn(usize) -> bool,
    buttons: &mut Vec<(usize, Response)>,
) {
    let palette = palette(ui);
    let indent = egui::Margin {
        left: (space::TIGHT + INDENT_WIDTH * paragraph.indent.min(DEEPEST_INDENT) as f32) as i8,
        right: space::GAP as i8,
        ..egui::Margin::ZERO
    };
    let mut show_passages = |ui: &mut Ui| {
        ui.set_row_height(ROW_HEIGHT);
        for passage in &paragraph.passages {
            match passage.weighing {
                Some(index) => {
                    buttons.push((index, weighing_button(ui, &passage.text, is_placed(index))))
                }
                None if passage.is_bold => {
                    ui.label(verbatim(
                        &passage.text,
                        Font::bold(text_size::TITLE, palette.ink),
                    ));
                }
                None => {
                    ui.label(verbatim(
                        &passage.text,
                        Font::regular(text_size::TITLE, palette.ink),
                    ));
                }
            }
        }
    };
    egui::Frame::new()
        .inner_margin(indent)
        .show(ui, |ui| ui.horizontal_wrapped(&mut show_passages));
}

/// The tick sits on a corner, so that it moves nothing when it appears.
fn weighing_button(ui: &mut Ui, words: &str, is_placed: bool) -> Response {
    let palette = palette(ui);
    let ink = if is_placed {
        palette.good
    } else {
        palette.accent
    };
    let font = Font::medium(text_size::TITLE, ink);
    // A button that wrapped in the room left on its line could become a narrow column.
    let wrap_mode = if font.width(words) < ui.max_rect().width() - space::WIDE {
        egui::TextWrapMode::Extend
    } else {
        egui::TextWrapMode::Truncate
    };
    let button = egui::Button::new(verbatim(words, font))
        .fill(colour(palette.soft(ink)))
        .stroke(stroke(line::THIN, palette.card.mix(ink, 0.4)))
        .wrap_mode(wrap_mode);

    let response = ui
        .add(button)
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    if is_placed {
        paint_tick(ui, response.rect.right_top());
    }
    widgets::focus_ring(ui, &response);
    response
}

fn paint_tick(ui: &Ui, centre: egui::Pos2) {
    const RADIUS: f32 = 5.5;
    let palette = palette(ui);
    let points = [vec2(-2.5, 0.0), vec2(-0.7, 2.0), vec2(2.5, -2.0)].map(|offset| centre + offset);
    ui.painter()
        .circle_filled(centre, RADIUS, colour(palette.good));
    ui.painter()
        .line(points.to_vec(), stroke(line::MEDIUM, palette.card));
}

/// The left and right arrows go from weighing to weighing, in the order of the text.
fn move_focus(ui: &Ui, buttons: &[(usize, Response)]) {
    let steps = keys::steps(ui, Key::ArrowLeft, Key::ArrowRight);
    if steps == 0 || buttons.is_empty() {
        return;
    }
    let next = match buttons.iter().position(|(_, button)| button.has_focus()) {
        Some(focused) => (focused as i64 + steps).rem_euclid(buttons.len() as i64) as usize,
        None => 0,
    };
    buttons[next].1.request_focus();
    buttons[next].1.scroll_to_me(None);
}
