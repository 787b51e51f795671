//! Enter my puzzle: painting a real puzzle's marbles onto the model.

use egui::{Key, Ui};

use super::colours;
use super::entry::Entry;
use super::model_view::ModelView;
use crate::chain::{Colour, Marbles, Position, Shape};
use crate::gui::paint::{paint, size_of};
use crate::gui::theme::palette;
use crate::gui::widgets::{self, Button, button_row, row_outline};
use crate::gui::{frame, keys};
use crate::scene::chain::Model;
use crate::scene::{Align, Area, Font, Rgb, Scene, Vec2, vec2};

const COLOUR_KEYS: [Key; 6] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
];
const MOST_UNDONE: usize = 200;

#[derive(Default)]
pub struct Editor {
    pub entry: Entry,
    /// The colour that a click paints. With none, a click only moves the cursor.
    brush: Option<Colour>,
    earlier: Vec<Entry>,
    /// The position that last went to the model or came from it.
    shared: Option<Position>,
}

impl Editor {
    pub fn new(entry: Entry, is_open: bool) -> Self {
        Self {
            shared: entry.position().filter(|_| !is_open),
            entry,
            ..Self::default()
        }
    }

    pub fn start_from(&mut self, position: Position) {
        self.edit(|entry| *entry = Entry::of(position));
        self.shared = Some(position);
    }

    pub fn hand_over_if_changed(&mut self) -> Option<Position> {
        self.entry
            .position()
            .filter(|&position| self.shared.replace(position) != Some(position))
    }

    /// Changes the entry in a way that can be undone.
    fn edit(&mut self, change: impl FnOnce(&mut Entry)) {
        if self.earlier.len() == MOST_UNDONE {
            self.earlier.remove(0);
        }
        self.earlier.push(self.entry.clone());
        change(&mut self.entry);
    }

    /// Returns the position, once the user wants it solved.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut ModelView,
        marbles: &mut Marbles,
        modes: impl FnOnce(&mut Ui),
    ) -> Option<Position> {
        self.obey_keys(ui);
        frame::question(ui, "editor", |ui| {
            self.choose_shape(ui);
            colours::show(ui, marbles);
        });
        frame::detail(
            ui,
            "Colours",
            "Press a number, or pick one and click marbles",
            |ui| self.brushes(ui, marbles),
        );
        let (mut solve, is_whole) = (
            keys::pressed(ui, Key::Enter),
            self.entry.position().is_some(),
        );
        frame::bottom(ui, &self.entry.directions(), |ui| {
            let buttons = [
                Button::new("Backspace"),
                Button::new("Undo").enabled(!self.earlier.is_empty()),
                Button::new("Clear"),
                Button::new("Solve it").primary().enabled(is_whole),
            ];
            match button_row(ui, buttons) {
                [true, ..] => self.edit(Entry::backspace),
                [_, true, ..] => self.undo(),
                [.., true, _] => self.edit(clear),
                [.., clicked] => solve |= clicked,
            }
        });
        frame::centre(ui, &self.entry.summary(marbles), modes, |ui| {
            let Entry { shape, slots, .. } = self.entry;
            let model = Model {
                shape,
                slots,
                cursor: self.entry.cursor(),
                ..Model::of(Position::solved(), marbles, palette(ui))
            };
            if let Some(slot) =
                frame::card(ui, ui.available_height(), |ui| view.show(ui, &model, true))
            {
                self.entry.point_at(slot);
                self.brush
                    .into_iter()
                    .for_each(|colour| self.edit(|entry| entry.paint(colour)));
            }
        });
        self.entry
            .position()
            .filter(|_| solve)
            .inspect(|&position| self.shared = Some(position))
    }

    fn undo(&mut self) {
        if let Some(entry) = self.earlier.pop() {
            self.entry = entry;
        }
    }

    fn obey_keys(&mut self, ui: &Ui) {
        for key in keys::typed(ui) {
            match (key, COLOUR_KEYS.iter().position(|&own| own == key)) {
                (_, Some(index)) => self.edit(|entry| entry.paint(Colour::ALL[index])),
                (Key::Backspace, _) => self.edit(Entry::backspace),
                _ => {}
            }
        }
        let moved = keys::steps(ui, Key::ArrowLeft, Key::ArrowRight) as isize;
        if moved != 0 {
            self.entry.move_cursor(moved);
        }
        if keys::undo(ui) {
            self.undo();
        }
    }

    fn choose_shape(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Its shape");
        widgets::segmented(
            ui,
            &mut self.entry.shape,
            &[(Shape::Asymmetric, "Linked"), (Shape::Symmetric, "Nested")],
        );
        widgets::note(
            ui,
            if self.entry.shape == Shape::Asymmetric {
                "Two linked rings of 15 marbles."
            } else {
                "A ring of 18 marbles around a ring of 12."
            },
        );
        widgets::section(ui, "How to hold it");
        ui.label("Take either half in your left hand, with its long arc of 9 marbles lying flat, as in the picture. Keep that grip: every move is worded from it.");
        widgets::note(
            ui,
            "The left half's track is grey here, and the right half's blue.",
        );
    }

    fn brushes(&mut self, ui: &mut Ui, marbles: &Marbles) {
        let palette = palette(ui);
        for (number, colour) in (1..).zip(Colour::ALL) {
            let (left, ink) = match self.entry.count(colour) {
                5 => ("all in".to_owned(), palette.good),
                count @ ..5 => (format!("{} left", 5 - count), palette.muted),
                count => (format!("{} too many", count - 5), palette.heavy),
            };
            let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width() - 4.0, 40.0));
            let row = widgets::hotspot(ui, rect, ("brush", number), || {
                format!("Paint {}: {left}", marbles.name(colour))
            });
            let (mut scene, rgb, is_chosen) = (
                Scene::default(),
                Rgb(marbles.rgb(colour)),
                self.brush == Some(colour),
            );
            if is_chosen {
                scene.fill(
                    Area {
                        min: Vec2::ZERO,
                        size: size_of(rect),
                    },
                    5.0,
                    palette.soft(palette.accent),
                );
            }
            scene.text(
                vec2(16.0, 20.0),
                Align::Centre,
                Font::bold(14.0, palette.muted),
                number.to_string(),
            );
            scene.disc(vec2(46.0, 20.0), 14.0, rgb, None);
            scene.text(
                vec2(46.0, 20.0),
                Align::Centre,
                Font::bold(12.0, rgb.ink()),
                marbles.letter(colour),
            );
            let name = marbles.name(colour);
            scene.text(
                vec2(70.0, 20.0),
                Align::Left,
                Font::regular(13.5, palette.ink).shrunk_to(&name, rect.width() - 154.0),
                name,
            );
            scene.text(
                vec2(rect.width() - 8.0, 20.0),
                Align::Right,
                Font::medium(12.5, ink),
                left,
            );
            paint(ui.painter(), rect.min, &scene);
            row_outline(ui, &row, is_chosen);
            if row.clicked() {
                self.brush = (!is_chosen).then_some(colour);
            }
        }
    }
}

fn clear(entry: &mut Entry) {
    entry.slots.fill(None);
    entry.point_at(0);
}
