//! The tray of balls under the balance.
//!
//! A ball keeps its place in the tray while it is on a pan, so that the focus and the pointer stay
//! on it.

use egui::Ui;

use crate::gui::paint::{Placement, paint, to_scene, to_screen};
use crate::gui::theme::space;
use crate::oddball::{Ball, Loading, Place};
use crate::scene::oddball::BallStyle;
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Picture, Target, Vec2, vec2};

/// The room for a ball and the word under it, from large to small.
const CELL_SIZES: [Vec2; 3] = [vec2(48.0, 60.0), vec2(34.0, 46.0), vec2(29.0, 40.0)];
/// The size to use when even the smallest would need scrolling.
const SCROLLING_CELL_SIZE: Vec2 = CELL_SIZES[1];

/// The balls that are in view or nearly so, and where they are painted.
pub struct PaintedTray {
    pub balls: Vec<Target<Ball>>,
    pub placement: Placement,
}

pub fn show(ui: &mut Ui, loading: &Loading, style: BallStyle) -> PaintedTray {
    let grid = Grid::fitting(loading.balls(), to_scene(ui.available_size()));
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), grid.size().y));
    let centred = egui::Rect::from_center_size(rect.center(), to_screen(grid.size()));
    let placement = Placement::from(centred.min);

    // Balls just out of view are included, so that the Tab key can move the focus to them.
    let near = ui.clip_rect().expand(2.0 * grid.cell.y);
    let radius = grid.cell.x / 2.0 - space::TIGHT;
    let font = Font::bold(text_size::CAPTION, style.palette.accent);
    let mut picture = Picture::new(grid.size());
    for ball in 0..loading.balls() {
        let centre = grid.centre_of(ball);
        if !near.contains(placement.point(centre)) {
            continue;
        }
        style.draw(&mut picture, ball, centre, radius);
        let pan = match loading.place(ball) {
            Place::Left => "left",
            Place::Right => "right",
            Place::Aside => continue,
        };
        picture.scene.text(
            centre + vec2(0.0, radius + space::GAP),
            Align::Centre,
            font,
            pan,
        );
    }
    paint(ui.painter(), placement, &picture.scene);
    PaintedTray {
        balls: picture.targets,
        placement,
    }
}

struct Grid {
    balls: u32,
    columns: u32,
    cell: Vec2,
}

impl Grid {
    /// The grid with the largest cells that needs no scrolling in `room`.
    fn fitting(balls: u32, room: Vec2) -> Self {
        let with_cell = |cell: Vec2| {
            let columns = ((room.x / cell.x) as u32).min(balls).max(1);
            Self {
                balls,
                columns,
                cell,
            }
        };
        let mut grids = CELL_SIZES.into_iter().map(with_cell);
        grids
            .find(|grid| grid.size().y <= room.y)
            .unwrap_or(with_cell(SCROLLING_CELL_SIZE))
    }

    fn size(&self) -> Vec2 {
        let rows = self.balls.div_ceil(self.columns);
        vec2(self.columns as f32, rows as f32) * self.cell
    }

    /// A ball sits at the top of its cell.
    fn centre_of(&self, ball: Ball) -> Vec2 {
        let column = ball % self.columns;
        let row = ball / self.columns;
        vec2(column as f32, row as f32) * self.cell + Vec2::splat(self.cell.x / 2.0)
    }
}
