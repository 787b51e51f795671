//! An argument on screen: its steps in the right panel, and the figure of one in the middle.

use egui::{ScrollArea, Ui};

use super::frame::{self, BarPlace, DetailPlace};
use super::paint::{Placement, paint, to_scene, to_screen};
use super::playback::Playback;
use super::theme::{palette, space, worded};
use super::widgets::{self, ListRow, LongList, Rows};
use crate::document::View;
use crate::scene::steps::text_size;
use crate::scene::{Align, Canvas, Font, Palette, Scene, Target, Vec2, vec2};
use crate::why::{Argument, Step};

/// The id of the Why mode, in both tabs that have one.
pub const WHY_ID: &str = View::WHY;

/// In more room than this, a figure is magnified.
const USUAL_ROOM: Vec2 = vec2(640.0, 420.0);
/// In less width than this, it is shrunk.
const NARROWEST_ROOM: f32 = 480.0;
const LARGEST_ZOOM: f32 = 1.8;
const ROW_HEIGHT: f32 = 34.0;

pub struct ArgumentView {
    argument: Argument,
    playback: Playback,
    list: LongList,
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
            list: LongList::default(),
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
        place.show("The argument", "", |ui| {
            ui.add_space(space::TIGHT);
            let palette = palette(ui);
            let steps = &self.argument.steps;
            let current = self.playback.step();
            let title = |index: u64| &steps[index as usize].title;
            let rows = Rows {
                count: steps.len() as u64,
                height: ROW_HEIGHT,
                current: Some(current),
                name: &|index| format!("Step {}: {}", index + 1, title(index)),
                draw: &|row| draw_row(row, title(row.index), row.index == current, palette),
            };
            if let Some(index) = self.list.show(ui, &rows) {
                self.playback.go_to(index);
            }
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

fn draw_row(row: ListRow, title: &str, is_current: bool, palette: &Palette) -> Scene {
    const NUMBER_END: Vec2 = vec2(22.0, ROW_HEIGHT / 2.0);
    const TITLE_START: Vec2 = vec2(32.0, ROW_HEIGHT / 2.0);

    let mut scene = row.ground(is_current, palette);
    let font = Font::bold(text_size::BODY, palette.accent);
    scene.text(NUMBER_END, Align::Right, font, (row.index + 1).to_string());

    let font = Font::medium(text_size::BODY, palette.ink);
    let room = row.size.x - TITLE_START.x - space::TIGHT;
    scene.fitted_text(TITLE_START, Align::Left, font, title, room);
    scene
}
