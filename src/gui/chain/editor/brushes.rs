//! The six colours to paint with, and how many of each are still to be painted.

use egui::{Response, Ui};

use super::entry::Entry;
use crate::chain::{Colour, MARBLES_PER_COLOUR, Marbles};
use crate::gui::paint::{paint, to_scene};
use crate::gui::theme::{palette, space};
use crate::gui::widgets;
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Caption, Font, Palette, Rgb, Scene, Vec2, vec2};

const ROW_HEIGHT: f32 = 40.0;
const DIGIT_CENTRE: Vec2 = vec2(16.0, ROW_HEIGHT / 2.0);
const MARBLE_CENTRE: Vec2 = vec2(46.0, ROW_HEIGHT / 2.0);
const MARBLE_RADIUS: f32 = 14.0;
const NAME_START: Vec2 = vec2(70.0, ROW_HEIGHT / 2.0);
/// The width kept free for the tally, to the right of the name.
const TALLY_WIDTH: f32 = 84.0;

/// A click on a colour makes it the `brush`, and a second click puts the brush down.
pub fn show(ui: &mut Ui, brush: &mut Option<Colour>, entry: &Entry, marbles: &Marbles) {
    for colour in Colour::ALL {
        let row = BrushRow {
            colour,
            tally: tally(entry.count(colour), palette(ui)),
            is_chosen: *brush == Some(colour),
            marbles,
        };
        if row.show(ui).clicked() {
            *brush = if row.is_chosen { None } else { Some(colour) };
        }
    }
}

fn tally(count: usize, palette: &Palette) -> Caption {
    match count {
        MARBLES_PER_COLOUR => Caption::new("all in", palette.good),
        ..MARBLES_PER_COLOUR => Caption::new(
            format!("{} left", MARBLES_PER_COLOUR - count),
            palette.muted,
        ),
        _ => Caption::new(
            format!("{} too many", count - MARBLES_PER_COLOUR),
            palette.heavy,
        ),
    }
}

struct BrushRow<'a> {
    colour: Colour,
    tally: Caption,
    is_chosen: bool,
    marbles: &'a Marbles,
}

impl BrushRow<'_> {
    fn show(&self, ui: &mut Ui) -> Response {
        let palette = palette(ui);
        let (_, rect) =
            ui.allocate_space(egui::vec2(ui.available_width() - space::TIGHT, ROW_HEIGHT));
        paint(
            ui.painter(),
            rect.min,
            &self.draw(to_scene(rect.size()), palette),
        );

        let name = || {
            format!(
                "Paint {}: {}",
                self.marbles.name(self.colour),
                self.tally.text
            )
        };
        let response = widgets::hotspot(ui, rect, ("brush", self.colour), name);
        if self.is_chosen {
            widgets::outline_row(ui, rect, palette.accent);
        } else if response.hovered() {
            widgets::outline_row(ui, rect, palette.edge);
        }
        response
    }

    fn draw(&self, size: Vec2, palette: &Palette) -> Scene {
        let mut scene = Scene::new(size);
        let area = Area::at_origin(size);
        if self.is_chosen {
            scene.fill(area, corner::ROW, palette.soft(palette.accent));
        }

        let digit = (self.colour.index() + 1).to_string();
        scene.text(
            DIGIT_CENTRE,
            Align::Centre,
            Font::bold(text_size::TITLE, palette.muted),
            digit,
        );

        let rgb = Rgb(self.marbles.rgb(self.colour));
        scene.disc(MARBLE_CENTRE, MARBLE_RADIUS, rgb);
        let letter = self.marbles.letter(self.colour);
        scene.text(
            MARBLE_CENTRE,
            Align::Centre,
            Font::bold(text_size::SMALL, rgb.ink()),
            letter,
        );

        let font = Font::regular(text_size::BODY, palette.ink);
        let room = size.x - NAME_START.x - TALLY_WIDTH;
        scene.fitted_text(
            NAME_START,
            Align::Left,
            font,
            &self.marbles.name(self.colour),
            room,
        );

        let font = Font::medium(text_size::LABEL, self.tally.colour);
        let end = area.right_centre() - vec2(space::GAP, 0.0);
        scene.text(end, Align::Right, font, &self.tally.text);
        scene
    }
}
