//! A list of any length, of which only the visible rows are made.

use egui::{Rect, Sense, StrokeKind, Ui, UiBuilder, vec2};

use super::focus::{focus_ring, hotspot};
use crate::gui::keys;
use crate::gui::paint::{paint, to_scene};
use crate::gui::theme::{colour, palette, space, stroke};
use crate::scene::steps::{corner, line};
use crate::scene::{Area, Palette, Rgb, Scene, Vec2};

const SCROLL_BAR_WIDTH: f32 = 8.0;
const THUMB_WIDTH: f32 = 5.0;
const SHORTEST_THUMB: f32 = 24.0;

/// What a list holds.
pub struct Rows<'a> {
    pub count: u64,
    pub height: f32,
    /// The row to outline. The list scrolls to it whenever this value changes.
    pub current: Option<u64>,
    /// A row's name for screen readers.
    pub name: &'a dyn Fn(u64) -> String,
    pub draw: &'a dyn Fn(ListRow) -> Scene,
}

/// A row that is to be drawn.
#[derive(Clone, Copy)]
pub struct ListRow {
    pub index: u64,
    pub size: Vec2,
}

impl ListRow {
    /// The row with nothing in it yet. The current one is tinted.
    pub fn ground(self, is_current: bool, palette: &Palette) -> Scene {
        let mut scene = Scene::new(self.size);
        if is_current {
            let tint = palette.soft(palette.accent);
            scene.fill(Area::at_origin(self.size), corner::ROW, tint);
        }
        scene
    }
}

/// How far a list is scrolled.
///
/// The position is a whole number of rows plus a fraction of a row. egui's `f32` offset is too
/// coarse to reach every row of a long truth table or list of drops.
#[derive(Debug, Clone, Default)]
pub struct LongList {
    top_row: u64,
    /// The share of the top row that has scrolled out of view.
    hidden_share: f64,
    /// The row that was current on the last frame.
    last_current: Option<u64>,
    /// How many rows fitted on the last frame.
    last_fitting: u64,
}

impl LongList {
    /// The width of the rows of a list that fills `ui`.
    pub fn row_width(ui: &Ui) -> f32 {
        ui.available_width() - SCROLL_BAR_WIDTH
    }

    /// Fills the rest of `ui`. Returns the row that was clicked.
    pub fn show(&mut self, ui: &mut Ui, rows: &Rows) -> Option<u64> {
        let size = ui.available_size().max(vec2(0.0, rows.height));
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let (list, scroll_bar) = rect.split_left_right_at_x(rect.right() - SCROLL_BAR_WIDTH);
        // The number of whole rows that fit in the view.
        let fitting = (rect.height() / rows.height) as u64;

        if let Some(current) = rows.current
            && (rows.current != self.last_current || fitting != self.last_fitting)
        {
            self.reveal(current, fitting);
        }
        self.last_current = rows.current;
        self.last_fitting = fitting;
        let wheel = keys::wheel_over(ui, rect);
        self.scroll_by(-f64::from(wheel.scroll.y / rows.height));

        if rows.count > fitting {
            self.scroll_bar(ui, scroll_bar, fitting, rows.count);
        }
        let last_top_row = rows.count.saturating_sub(fitting);
        if self.top_row >= last_top_row {
            self.scroll_to(last_top_row);
        }
        self.show_rows(ui, list, rows, fitting)
    }

    fn show_rows(&mut self, ui: &mut Ui, list: Rect, rows: &Rows, fitting: u64) -> Option<u64> {
        let mut inside = ui.new_child(UiBuilder::new().max_rect(list));
        // The focus ring lies just outside a row.
        inside.shrink_clip_rect(list.expand2(vec2(space::TIGHT, 0.0)));

        // A part of a row may show at either end.
        let end = self.top_row.saturating_add(fitting + 2).min(rows.count);
        let hidden = vec2(0.0, self.hidden_share as f32 * rows.height);
        let mut rect = Rect::from_min_size(list.min - hidden, vec2(list.width(), rows.height));
        let mut clicked = None;
        for index in self.top_row..end {
            let response = show_row(&inside, rect, rows, index);
            if response.clicked() {
                clicked = Some(index);
                // The row is in view already, and scrolling would take it from under the pointer.
                self.last_current = Some(index);
            }
            if response.gained_focus() {
                self.reveal(index, fitting);
            }
            rect = rect.translate(vec2(0.0, rows.height));
        }
        clicked
    }

    fn scroll_to(&mut self, top_row: u64) {
        self.top_row = top_row;
        self.hidden_share = 0.0;
    }

    /// Scrolls `row` and both its neighbours into view, so that the Tab key can move on to them.
    fn reveal(&mut self, row: u64, fitting: u64) {
        let top_for_row_above = row.saturating_sub(1);
        let top_for_row_below = row.saturating_add(2).saturating_sub(fitting);
        let top_row = self.top_row.min(top_for_row_above).max(top_for_row_below);
        if top_row != self.top_row {
            self.scroll_to(top_row);
        }
    }

    fn scroll_by(&mut self, rows: f64) {
        let moved = self.hidden_share + rows;
        let whole_rows = moved.floor();
        match self.top_row.checked_add_signed(whole_rows as i64) {
            Some(top_row) => {
                self.top_row = top_row;
                self.hidden_share = moved - whole_rows;
            }
            None if rows < 0.0 => self.scroll_to(0),
            None => self.scroll_to(u64::MAX),
        }
    }

    fn scroll_bar(&mut self, ui: &Ui, track: Rect, fitting: u64, count: u64) {
        let last_top_row = (count - fitting) as f64;
        let thumb_length = (track.height() * fitting as f32 / count as f32).max(SHORTEST_THUMB);
        let travel = (track.height() - thumb_length).max(1.0);

        let response = ui.interact(track, ui.make_persistent_id("scroll bar"), Sense::DRAG);
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = (pointer.y - track.top() - thumb_length / 2.0) / travel;
            self.scroll_to((f64::from(share) * last_top_row) as u64);
        }

        let share = (self.top_row as f64 / last_top_row).min(1.0) as f32;
        let top_left = track.right_top() + vec2(-THUMB_WIDTH, share * travel);
        let thumb = Rect::from_min_size(top_left, vec2(THUMB_WIDTH, thumb_length));
        let palette = palette(ui);
        let is_held = response.hovered() || response.dragged();
        let shade = if is_held { palette.muted } else { palette.edge };
        ui.painter()
            .rect_filled(thumb, THUMB_WIDTH / 2.0, colour(shade));
    }
}

fn show_row(ui: &Ui, rect: Rect, rows: &Rows, index: u64) -> egui::Response {
    let response = hotspot(ui, rect, index, || (rows.name)(index));
    let size = to_scene(rect.size());
    paint(
        ui.painter(),
        rect.min,
        &(rows.draw)(ListRow { index, size }),
    );

    if rows.current == Some(index) {
        outline_row(ui, rect, palette(ui).accent);
    } else if response.hovered() {
        outline_row(ui, rect, palette(ui).edge);
    }
    // `hotspot` drew the focus ring, but the row's background has covered it, so draw it again.
    focus_ring(ui, &response);
    response
}

pub fn outline_row(ui: &Ui, rect: Rect, shade: Rgb) {
    ui.painter().rect_stroke(
        rect,
        corner::ROW,
        stroke(line::THIN, shade),
        StrokeKind::Inside,
    );
}
