//! The course in the left panel.

use egui::{Layout, Rect, Ui, vec2};

use super::ticks::Ticks;
use crate::course::Rung;
use crate::gui::paint::paint;
use crate::gui::theme::{colour, palette, space};
use crate::gui::widgets::{self, outline_row};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{self, Align, Font, Palette, Scene, Stroke, Vec2};

const ROW_HEIGHT: f32 = 24.0;
const DISC_RADIUS: f32 = 9.0;
/// The points of a tick, as offsets from the middle of its disc.
const TICK: [Vec2; 3] = [
    scene::vec2(-3.5, 0.0),
    scene::vec2(-1.0, 2.5),
    scene::vec2(3.5, -2.5),
];

/// What the user asks of the course.
#[derive(Clone, Copy)]
pub enum Request {
    Pose(usize),
    Teach,
    Print,
}

pub struct CourseList<'a> {
    pub rungs: &'a [&'static Rung],
    pub ticks: &'a mut Ticks,
    pub in_view: Option<usize>,
    pub can_be_printed: bool,
    /// Whether the game in view is a slide of a lesson.
    pub is_being_taught: bool,
    pub request: Option<Request>,
}

impl CourseList<'_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let title = widgets::section(ui, "Course").rect;
        self.ticks_link(ui, title.with_max_x(ui.max_rect().right()));
        let size = vec2(ui.available_width(), ROW_HEIGHT * self.rungs.len() as f32);
        let (_, whole) = ui.allocate_space(size);
        for index in 0..self.rungs.len() {
            let corner = whole.min + vec2(0.0, ROW_HEIGHT * index as f32);
            self.row(
                ui,
                index,
                Rect::from_min_size(corner, vec2(size.x, ROW_HEIGHT)),
            );
        }
        self.links(ui);
    }

    /// The challenge after `challenge`, if there is one.
    pub fn after(&self, challenge: usize) -> Option<usize> {
        Some(challenge + 1).filter(|&next| next < self.rungs.len())
    }

    /// The challenge after the one in view.
    pub fn next(&self) -> Option<usize> {
        self.after(self.in_view?)
    }

    /// What the challenge in view teaches, if it `is_won`.
    pub fn idea(&self, is_won: impl FnOnce(usize) -> bool) -> Option<&'static str> {
        let won = self.in_view.filter(|&challenge| is_won(challenge))?;
        Some(self.rungs[won].idea)
    }

    pub fn progress(&self) -> String {
        let won = self
            .rungs
            .iter()
            .filter(|rung| self.ticks.has(rung))
            .count();
        format!("You have won {won} of the {} challenges.", self.rungs.len())
    }

    fn row(&mut self, ui: &Ui, index: usize, rect: Rect) {
        const NAME_START: Vec2 = scene::vec2(DISC_RADIUS + space::GAP, 0.0);

        self.button(ui, index, rect);
        let palette = palette(ui);
        let mut scene = self.disc(index, palette);
        let font = Font::regular(text_size::BODY, palette.ink);
        let room = rect.width() - ROW_HEIGHT - NAME_START.x;
        scene.fitted_text(NAME_START, Align::Left, font, self.rungs[index].name, room);
        paint(
            ui.painter(),
            rect.left_center() + vec2(space::TIGHT + DISC_RADIUS, 0.0),
            &scene,
        );
    }

    fn button(&mut self, ui: &Ui, index: usize, rect: Rect) {
        let palette = palette(ui);
        let rung = self.rungs[index];
        if self.in_view == Some(index) {
            ui.painter()
                .rect_filled(rect, corner::ROW, colour(palette.soft(palette.accent)));
            outline_row(ui, rect, palette.accent);
        }

        let state = if self.ticks.has(rung) { ", won" } else { "" };
        let response = widgets::hotspot(ui, rect, ("challenge", index), || {
            format!("{}{state}", rung.name)
        });
        if response.hovered() && self.in_view != Some(index) {
            outline_row(ui, rect, palette.edge);
        }
        if response.clicked() {
            self.request = Some(Request::Pose(index));
        }
    }

    /// Its number, or a tick, round the origin.
    fn disc(&self, index: usize, palette: &Palette) -> Scene {
        let mut scene = Scene::default();
        if self.ticks.has(self.rungs[index]) {
            scene.disc(Vec2::ZERO, DISC_RADIUS, palette.good);
            scene.line(TICK, Stroke::new(line::MEDIUM, palette.card));
        } else {
            let rim = Stroke::new(line::THIN, palette.edge);
            scene.outlined_disc(Vec2::ZERO, DISC_RADIUS, palette.card, rim);
            let font = Font::regular(text_size::CAPTION, palette.muted);
            scene.text(Vec2::ZERO, Align::Centre, font, (index + 1).to_string());
        }
        scene
    }

    fn links(&mut self, ui: &mut Ui) {
        widgets::reserved_line(ui, |ui| {
            ui.spacing_mut().item_spacing.x = space::PAD;
            if widgets::link(ui, "Teach it") {
                self.request = Some(Request::Teach);
            }
            if self.can_be_printed && widgets::link(ui, "Print it…") {
                self.request = Some(Request::Print);
            }
        });
    }

    /// It stands at the right end of `line`.
    fn ticks_link(&mut self, ui: &mut Ui, line: Rect) {
        let layout = Layout::right_to_left(egui::Align::Center);
        let ui = &mut widgets::part(ui, "ticks", line, layout);
        if self.ticks.can_be_restored() {
            if widgets::link(ui, "Bring the ticks back") {
                self.ticks.restore();
            }
        } else if !self.ticks.is_empty() && widgets::link(ui, "Clear the ticks") {
            self.ticks.clear();
        }
    }
}
