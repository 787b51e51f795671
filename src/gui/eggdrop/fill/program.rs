//! The three methods as programs, in the right panel.

use std::ops::RangeInclusive;

use egui::{Role, ScrollArea, Sense, Ui, WidgetInfo};

use crate::eggdrop::{Cell, Method};
use crate::gui::frame::DetailPlace;
use crate::gui::paint::{paint, to_screen};
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{self, Button};
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Palette, Scene, vec2};
use crate::wording::eggdrop::explain::cell_name;

const LINE_SPACING: f32 = 1.45;

/// `at_work` is the cell in hand. The cost is given for the table's `corner`, and for the `puzzle`
/// of the other modes.
pub fn show(
    place: DetailPlace,
    method: &mut Method,
    at_work: Option<Cell>,
    corner: Cell,
    puzzle: Option<Cell>,
) {
    place.show(
        "As a Python program",
        "The lines at work are marked.",
        |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                DetailPlace::indented(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = space::GAP;
                    widgets::switch(
                        ui,
                        method,
                        &Method::ALL.map(|method| (method, method.name())),
                    );
                    show_function(ui, *method, method.lines_at_work(at_work));
                    if widgets::wide_button(ui, Button::new("Copy the whole program")) {
                        ui.ctx().copy_text(method.program().to_owned());
                    }

                    widgets::section(ui, "Its cost");
                    ui.label(method.cost());
                    let mut counts =
                        format!("For this table, that is {}.", method.work_in_words(corner));
                    if let Some(puzzle) = puzzle.filter(|&puzzle| puzzle != corner) {
                        counts += &format!(
                            " For {}, it is {}.",
                            cell_name(puzzle),
                            method.work_in_words(puzzle)
                        );
                    }
                    widgets::note(ui, &counts);
                });
            });
        },
    );
}

fn show_function(ui: &mut Ui, method: Method, marked: RangeInclusive<usize>) {
    let scene = draw(method, &marked, ui.available_width(), palette(ui));
    let (rect, response) = ui.allocate_exact_size(to_screen(scene.size), Sense::hover());
    response.widget_info(|| {
        let lines: Vec<&str> = method.function().collect();
        let at_work = lines[marked.clone()].iter().map(|line| line.trim());
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("At work: {}", itertools::join(at_work, " ")),
        )
    });
    paint(ui.painter(), rect.min, &scene);
}

/// All three programs get the same type and the same height, so that nothing moves between them.
fn draw(method: Method, marked: &RangeInclusive<usize>, width: f32, palette: &Palette) -> Scene {
    let all_lines = Method::ALL.into_iter().flat_map(Method::function);
    let longest = all_lines.max_by_key(|line| line.len()).unwrap_or_default();
    let font = Font::code(text_size::SMALL, palette.ink).shrunk_to(longest, width - space::GAP);
    let pitch = LINE_SPACING * font.size;
    let most_lines = Method::ALL
        .map(|method| method.function().count())
        .into_iter()
        .fold(0, usize::max);

    let mut scene = Scene::new(vec2(width, pitch * most_lines as f32 + space::GAP));
    scene.fill(Area::at_origin(scene.size), corner::BOX, palette.ground);
    let top_of = |line: usize| space::TIGHT + pitch * line as f32;
    let band = Area::between(
        vec2(0.0, top_of(*marked.start())),
        vec2(width, top_of(marked.end() + 1)),
    );
    scene.fill(band, corner::SQUARE, palette.soft(palette.accent));

    let terms = method
        .outcome_terms()
        .into_iter()
        .zip([palette.heavy, palette.light]);
    for (number, line) in method.function().enumerate() {
        // A term has the colour of its outcome where it is used, which is at the end of a line.
        let term = terms.clone().find_map(|(term, colour)| {
            Some((
                line.strip_suffix(',').unwrap_or(line).strip_suffix(term)?,
                term,
                colour,
            ))
        });
        let pieces = match term {
            Some((before, term, colour)) => vec![
                (before, palette.ink),
                (term, colour),
                (&line[before.len() + term.len()..], palette.ink),
            ],
            None => vec![(line, palette.ink)],
        };

        let mut at = vec2(space::TIGHT, top_of(number) + pitch / 2.0);
        for (piece, colour) in pieces {
            scene.text(at, Align::Left, Font { colour, ..font }, piece);
            at.x += font.width(piece);
        }
    }
    scene
}
