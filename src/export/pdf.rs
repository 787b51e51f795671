//! Writes a hand-out as one PDF, by way of its pages' SVG.

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::error::ExportError;
use super::handout::Handout;
use super::options::Paper;
use super::svg::{self, UNITS_PER_INCH};
use crate::control::Control;
use crate::scene::Vec2;

const POINTS_PER_INCH: f32 = 72.0;

/// Each page is centred on `paper` at its true size, which fits both kinds.
pub fn encode(handout: &Handout, paper: Paper, control: &Control) -> Result<Vec<u8>, ExportError> {
    let sheet = paper.inches() * POINTS_PER_INCH;
    let mut document = Document::new();
    let metadata = Metadata::new()
        .title(handout.title.clone())
        .creator("Oddments".to_owned());
    document.set_metadata(metadata);

    for scene in &handout.pages {
        if control.should_stop() {
            return Err(ExportError::Stopped);
        }
        let drawing = svg::parse(&svg::to_svg(scene, "")?)?;
        let printed = scene.size / UNITS_PER_INCH * POINTS_PER_INCH;
        let margin = (sheet - printed) / 2.0;

        let mut page = document.start_page_with(PageSettings::new(size_of(sheet)));
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_translate(margin.x, margin.y));
        surface.draw_svg(&drawing, size_of(printed), SvgSettings::default());
        surface.pop();
    }
    document.finish().map_err(ExportError::encoding)
}

fn size_of(points: Vec2) -> Size {
    Size::from_wh(points.x, points.y).expect("pages are not empty")
}
