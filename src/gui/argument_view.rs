//! An argument on screen: its steps in the right panel, and the figure of one in the middle.

use egui::{Frame, ScrollArea, Ui};

use super::frame::{self, BarPlace, DetailPlace};
use super::paint::{Placement, paint, to_scene, to_screen};
use super::playback::Playback;
use super::theme::{colour, palette, space, stroke, text, worded};
use super::widgets;
use crate::document::View;
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Canvas, Font, Target, Vec2, vec2};
use crate::why::{Argument, Step};

/// The id of the Why mode, in both tabs that have one.
pub const WHY_ID: &str = View::WHY;

/// In more room than this, a figure is magnified.
const USUAL_ROOM: Vec2 = vec2(640.0, 420.0);
/// In less width than this, it is shrunk.
const NARROWEST_ROOM: f32 = 480.0;
const LARGEST_ZOOM: f32 = 1.8;

pub struct ArgumentView {
    argument: Argument,
    playback: Playback,
    /// The part of the figure that is shown close up.
    opened: Option<usize>,
    /// The step that was last in view.
    shown: Option<usize>,
}

impl ArgumentView {
    pub fn new(argument: Argument) -> Self {
        Self {
            playback: Playback::over_pages(argument.steps.len()),
            argument,
            opened: None,
            shown: None,
        }
    }

    fn index(&self) -> usize {
        self.playback.step() as usize
    }

    pub fn is_at_last_step(&self) -> bool {
        self.playback.is_at_end()
    }

    pub fn replace_last_step(&mut self, step: Step) {
        self.argument.steps.pop();
        self.argument.steps.push(step);
    }

    pub fn view(&self) -> View {
        View::at_step(self.playback.step()).in_mode(WHY_ID)
    }

    /// Goes to the step of `view`, if that is a view of the argument.
    pub fn restore(&mut self, view: &View) {
        if view.is_in_mode(WHY_ID) {
            self.playback.go_to(view.step.unwrap_or(0));
        }
    }

    pub fn detail(&mut self, place: DetailPlace) {
        place.show("The argument", "Click a step to go there.", |ui| {
            ui.add_space(space::GAP);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let current = self.index();
                for (index, step) in self.argument.steps.iter().enumerate() {
                    let row = step_row(ui, index + 1, step, index == current);
                    if index == current && self.shown != Some(current) {
                        row.scroll_to_me(None);
                    }
                    if row.clicked() {
                        self.playback.go_to(index as u64);
                    }
                }
            });
        });
    }

    pub fn playback(&mut self, place: BarPlace) {
        let steps = &self.argument.steps;
        self.playback
            .show(place, |step| steps[step as usize].sentence.clone());
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        let index = self.index();
        if self.shown.replace(index) != Some(index) {
            self.opened = None;
        }
        frame::filling_card(ui, |ui| {
            ScrollArea::vertical()
                .id_salt(("figure", index))
                .auto_shrink(false)
                .show(ui, |ui| {
                    self.words(ui);
                    self.figure(ui);
                });
        });
    }

    fn words(&self, ui: &mut Ui) {
        let step = &self.argument.steps[self.index()];
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        widgets::title(ui, &step.heading);
        widgets::note(ui, &step.caption);
        ui.add_space(space::TIGHT);
    }

    fn figure(&mut self, ui: &mut Ui) {
        let room = to_scene(ui.available_size()).max(Vec2::ONE);
        let zoom = (room / USUAL_ROOM)
            .min_element()
            .clamp(1.0, LARGEST_ZOOM)
            .min(room.x / NARROWEST_ROOM);
        let canvas = Canvas {
            room: room / zoom,
            opened: self.opened,
            palette: palette(ui),
        };
        let picture = self.argument.steps[self.index()].figure.draw(&canvas);

        // A low figure sits a little above the middle, near its heading.
        let size = picture.scene.size * zoom;
        ui.add_space((room.y - size.y).max(0.0) / 3.0);
        let (_, rect) = ui.allocate_space(to_screen(size));
        let placement = Placement {
            origin: rect.min,
            zoom,
        };
        paint(ui.painter(), placement, &picture.scene);

        for (index, Target { key: spot, area }) in picture.targets.into_iter().enumerate() {
            if widgets::hotspot(ui, placement.rect(area), ("spot", index), || {
                spot.name.clone()
            })
            .on_hover_text_at_pointer(worded(&spot.name))
            .clicked()
            {
                self.opened = spot.opens;
            }
        }
    }
}

fn step_row(ui: &mut Ui, number: usize, step: &Step, is_current: bool) -> egui::Response {
    let palette = palette(ui);
    let (fill, edge) = if is_current {
        (palette.soft(palette.accent), palette.accent)
    } else {
        (palette.card, palette.card)
    };
    let frame = Frame::new()
        .fill(colour(fill))
        .stroke(stroke(line::THIN, edge))
        .corner_radius(corner::BOX)
        .inner_margin(space::GAP)
        .outer_margin(space::HAIR);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            ui.label(text(
                number.to_string(),
                Font::bold(text_size::BODY, palette.accent),
            ));
            ui.vertical(|ui| {
                ui.label(text(&step.title, Font::bold(text_size::BODY, palette.ink)));
                widgets::note(ui, &step.gist);
            });
        });
    });
    let rect = shown.response.rect.shrink(space::HAIR);
    widgets::hotspot(ui, rect, ("step", number), || {
        format!("Step {number}: {}", step.title)
    })
}
