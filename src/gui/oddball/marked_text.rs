//! A text that is too free for strict reading, in which each weighing is a button.

use egui::style::ScrollAnimation;
use egui::{Key, Response, ScrollArea, Ui, UiBuilder, vec2};

use crate::gui::theme::{colour, palette, space, stroke, verbatim};
use crate::gui::{frame, keys, widgets};
use crate::oddball::{Cause, Guide, Knowledge, OpenWeighing, Paragraph, Weighing};
use crate::scene::Font;
use crate::scene::steps::{line, text_size};
use crate::wording::oddball::sketch::on_the_pans;
use crate::words::capitalised;

pub const HOW_TO_PICK: &str = "Click a weighing, or use ← → and Enter.";
pub const GO_THROUGH: &str = "Go through the text with me instead";

/// Every word of the text is laid out on every frame, which a longer one would slow down.
pub const MOST_BYTES_MARKED: usize = 100_000;
/// The share of the picture that the text keeps beside a balance.
const SHARE_OF_TEXT: f32 = 0.42;
/// The width of one character of indentation, and the most characters that count.
const INDENT_WIDTH: f32 = 5.0;
const DEEPEST_INDENT: u32 = 16;
const ROW_HEIGHT: f32 = 22.0;

/// Why a weighing can't be made.
#[derive(Debug, thiserror::Error)]
pub enum Complaint {
    #[error("{}", capitalised(&.0.to_string()))]
    Illegal(#[from] Cause),
    #[error("That weighing needs a good ball, and none is known to be good here.")]
    NoGoodBall,
}

pub struct MarkedText<'a> {
    pub guide: &'a Guide,
    /// What is known where the weighing would be made, which says what "a good ball" is.
    pub known: Option<&'a Knowledge>,
    pub ticked: &'a [usize],
}

impl MarkedText<'_> {
    /// The weighing that the mark with this `index` places.
    pub fn weighing(&self, index: usize) -> Result<Weighing, Complaint> {
        self.completed(&self.guide.weighings[index].clone()?)
    }

    pub fn completed(&self, open: &OpenWeighing) -> Result<Weighing, Complaint> {
        let weighing = open.completed(&self.guide.problem, self.known);
        Ok(weighing.ok_or(Complaint::NoGoodBall)?.sorted())
    }

    /// Fills the rest of `ui`, and returns the mark that was clicked. The arrow keys go on from the
    /// mark that was `latest` to be clicked or chosen.
    pub fn show(&self, ui: &mut Ui, advice: &str, latest: &mut Option<usize>) -> Option<usize> {
        let mut note = widgets::reserved_line(ui, |ui| ui.new_child(UiBuilder::new()));
        let mut marks = Vec::new();
        let area = ScrollArea::vertical().id_salt(&self.guide.text);
        let area = area.min_scrolled_height(0.0).auto_shrink(false);
        let scrolled = area.show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, space::TIGHT);
            ui.spacing_mut().button_padding = vec2(space::TIGHT, space::HAIR);
            ui.add_space(space::TIGHT);
            for paragraph in &self.guide.paragraphs {
                show_paragraph(ui, paragraph, self.ticked, &mut marks);
            }
            obey_keys_and_clicks(ui, &marks, self.guide.weighings.len(), latest)
        });

        let mark_that = |test: fn(&Response) -> bool| marks.iter().find(|(_, it)| test(it));
        let pointed = mark_that(Response::hovered).or(mark_that(Response::has_focus));
        let words = match pointed.map(|&(index, _)| self.weighing(index)) {
            Some(Ok(weighing)) => {
                format!("This puts {}.", on_the_pans(&weighing, &self.guide.labels))
            }
            Some(Err(complaint)) => complaint.to_string(),
            None => advice.to_owned(),
        };
        widgets::fixed_note(&mut note, &words, 1);
        scrolled.inner
    }
}

/// Shares the rest of `ui` between a text and, if it `has_balance`, a balance.
pub fn share_with_balance(ui: &mut Ui, has_balance: bool) -> (Ui, Option<Ui>) {
    let (_, whole) = ui.allocate_space(ui.available_size().max(egui::Vec2::ONE));
    let (text, balance) = if frame::is_short(ui) {
        let (text, rest) = whole.split_left_right_at_fraction(SHARE_OF_TEXT);
        (text, rest.with_min_x(rest.left() + space::GAP))
    } else {
        let (text, rest) = whole.split_top_bottom_at_fraction(SHARE_OF_TEXT);
        (text, rest.with_min_y(rest.top() + space::GAP))
    };
    let mut part = |name, rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    let text = part("text", if has_balance { text } else { whole });
    (text, has_balance.then(|| part("balance", balance)))
}

fn show_paragraph(
    ui: &mut Ui,
    paragraph: &Paragraph,
    ticked: &[usize],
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
                    let is_placed = ticked.contains(&index);
                    buttons.push((index, weighing_button(ui, &passage.text, is_placed)));
                }
                None => {
                    let font = if passage.is_bold {
                        Font::bold
                    } else {
                        Font::regular
                    };
                    ui.label(verbatim(&passage.text, font(text_size::TITLE, palette.ink)));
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
        ui.end_row();
        egui::TextWrapMode::Wrap
    };
    let button = egui::Button::new(verbatim(words, font))
        .fill(colour(palette.soft(ink)))
        .stroke(stroke(line::THIN, palette.card.mix(ink, 0.4)))
        .wrap_mode(wrap_mode);

    let response = ui
        .add(button)
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    if is_placed {
        paint_tick(ui, response.rect.right_top() + vec2(0.0, space::HAIR));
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

/// The left and right arrows go round the `count` weighings, in the order of the text. One that
/// runs over several lines has a mark on each.
fn obey_keys_and_clicks(
    ui: &Ui,
    marks: &[(usize, Response)],
    count: usize,
    latest: &mut Option<usize>,
) -> Option<usize> {
    let bring_into_view =
        |mark: &Response| mark.scroll_to_me_animation(None, ScrollAnimation::none());
    let focused = marks.iter().find(|(_, mark)| mark.has_focus());
    *latest = focused.map(|&(index, _)| index).or(*latest);

    let steps = keys::steps(ui, Key::ArrowLeft, Key::ArrowRight);
    if steps != 0 && count > 0 {
        let next = latest.map_or(0, |from| (from as i64 + steps).rem_euclid(count as i64));
        let (_, mark) = marks.iter().find(|(index, _)| *index as i64 == next)?;
        mark.request_focus();
        bring_into_view(mark);
    }

    let (index, mark) = marks.iter().find(|(_, mark)| mark.clicked())?;
    let is_by_key = ui.input(|it| it.key_pressed(Key::Enter) || it.key_pressed(Key::Space));
    if is_by_key && !ui.clip_rect().contains(mark.rect.center()) {
        bring_into_view(mark);
        return None;
    }
    *latest = Some(*index);
    ui.ctx().request_repaint();
    *latest
}
