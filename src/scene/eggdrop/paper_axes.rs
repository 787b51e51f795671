//! The axes of a plot on paper. On screen, egui_plot draws them.

use crate::scene::steps::text_size;
use crate::scene::{Align, Area, Font, Palette, Scene, vec2};

/// The room for the labels to the left of a plot, and for those under it.
pub const LEFT_MARGIN: f32 = 58.0;
pub const BOTTOM_MARGIN: f32 = 44.0;

const LEFT_LABEL_GAP: f32 = 8.0;
/// From the bottom of the plot to the middle of the x axis's numbers, and of its title.
const NUMBER_LINE: f32 = 12.0;
const TITLE_LINE: f32 = 30.0;

pub struct PaperAxes<'a> {
    pub plot: Area,
    pub palette: &'a Palette,
}

impl PaperAxes<'_> {
    pub fn font(&self) -> Font {
        Font::regular(text_size::CAPTION, self.palette.muted)
    }

    pub fn label_left(&self, scene: &mut Scene, y: f32, font: Font, label: &str) {
        scene.text(
            vec2(self.plot.min.x - LEFT_LABEL_GAP, y),
            Align::Right,
            font,
            label,
        );
    }

    pub fn label_below(&self, scene: &mut Scene, x: f32, label: &str) {
        let at = vec2(x, self.plot.max().y + NUMBER_LINE);
        scene.text(at, Align::Centre, self.font(), label);
    }

    pub fn title_below(&self, scene: &mut Scene, title: &str) {
        let at = vec2(self.plot.centre().x, self.plot.max().y + TITLE_LINE);
        scene.text(at, Align::Centre, self.font(), title);
    }
}
