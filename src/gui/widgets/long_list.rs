//! A list of any length, of which only the visible rows are made.

use egui::{Rect, Response, Sense, StrokeKind, Ui, UiBuilder, vec2};

use crate::gui::theme::{colour, palette, stroke};

const BAR: f32 = 8.0;

/// The scroll position is a whole row and a part of one, since an `f32` offset loses rows long
/// before a truth table or a trace ends.
#[derive(Debug, Clone, Default)]
pub struct LongList {
    top: u64,
    /// The share of the top row that has scrolled out of view.
    hidden: f64,
    revealed: Option<u64>,
}

impl LongList {
    /// Fills the rest of `ui`, and brings `current` into view whenever it changes. `name` gives a
    /// row's accessible name and `draw` paints it. Returns the row that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (count, height): (u64, f32),
        current: Option<u64>,
        name: impl Fn(u64) -> String,
        mut draw: impl FnMut(&Ui, u64, &Response),
    ) -> Option<u64> {
        let (rect, _) =
            ui.allocate_exact_size(ui.available_size().max(vec2(0.0, height)), Sense::hover());
        let fitting = (rect.height() / height) as u64;
        if let Some(row) = current.filter(|_| current != self.revealed) {
            self.reveal(row, fitting);
        }
        self.revealed = current;
        if ui.rect_contains_pointer(rect) {
            self.scroll(-f64::from(
                ui.input(|input| input.smooth_scroll_delta.y) / height,
            ));
        }
        let last_top = count.saturating_sub(fitting);
        self.scroll_bar(ui, rect.with_min_x(rect.right() - BAR), fitting, last_top);
        if self.top >= last_top {
            (self.top, self.hidden) = (last_top, 0.0);
        }
        let mut inside = ui.new_child(UiBuilder::new().max_rect(rect));
        inside.shrink_clip_rect(rect.expand2(vec2(4.0, 0.0)));
        let (mut clicked, top, hidden) = (None, self.top, self.hidden as f32);
        for row in top..top.saturating_add(fitting + 2).min(count) {
            let corner = rect.min + vec2(0.0, ((row - top) as f32 - hidden) * height);
            let response = super::hotspot(
                &inside,
                Rect::from_min_size(corner, vec2(Self::row_width(rect.width()), height)),
                row,
                || name(row),
            );
            draw(&inside, row, &response);
            super::focus_ring(&inside, &response);
            clicked = clicked.or(response.clicked().then_some(row));
            if response.gained_focus() {
                self.reveal(row, fitting);
            }
        }
        clicked
    }

    pub fn row_width(list_width: f32) -> f32 {
        list_width - BAR
    }

    /// Keeps a row of context on each side, which also lets the Tab key walk on.
    fn reveal(&mut self, row: u64, fitting: u64) {
        let top = self
            .top
            .min(row.saturating_sub(1))
            .max(row.saturating_add(2).saturating_sub(fitting));
        if top != self.top {
            (self.top, self.hidden) = (top, 0.0);
        }
    }

    fn scroll(&mut self, rows: f64) {
        let moved = self.hidden + rows;
        let top = self.top.checked_add_signed(moved.floor() as i64);
        (self.top, self.hidden) = top.map_or((if rows < 0.0 { 0 } else { u64::MAX }, 0.0), |top| {
            (top, moved - moved.floor())
        });
    }

    fn scroll_bar(&mut self, ui: &Ui, track: Rect, fitting: u64, last_top: u64) {
        if last_top == 0 {
            return;
        }
        let length =
            (track.height() * fitting as f32 / (fitting as f32 + last_top as f32)).max(24.0);
        let (response, travel) = (
            ui.interact(track, ui.make_persistent_id("scroll bar"), Sense::DRAG),
            (track.height() - length).max(1.0),
        );
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = (pointer.y - track.top() - length / 2.0) / travel;
            (self.top, self.hidden) = ((f64::from(share) * last_top as f64) as u64, 0.0);
        }
        let y = travel * (self.top as f64 / last_top as f64).min(1.0) as f32;
        let shade = if response.hovered() || response.dragged() {
            palette(ui).muted
        } else {
            palette(ui).edge
        };
        ui.painter().rect_filled(
            Rect::from_min_size(track.min + vec2(3.0, y), vec2(5.0, length)),
            2.5,
            colour(shade),
        );
    }
}

/// Marks the current row, or the one under the pointer.
pub fn row_outline(ui: &Ui, row: &Response, is_current: bool) {
    if is_current || row.hovered() {
        let shade = if is_current {
            palette(ui).accent
        } else {
            palette(ui).edge
        };
        ui.painter()
            .rect_stroke(row.rect, 5.0, stroke(1.0, shade), StrokeKind::Inside);
    }
}
