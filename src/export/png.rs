//! Paints a scene as pixels, by way of its SVG.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::error::ExportError;
use super::svg::{PIXELS_PER_UNIT, UNITS_PER_INCH, Viewer, to_svg};
use crate::scene::{Scene, Weight, fallback};

const METRES_PER_INCH: f32 = 0.0254;

pub fn encode(page: &Scene, description: &str) -> Result<Vec<u8>, ExportError> {
    png_file(paint(page, PIXELS_PER_UNIT)?, description).map_err(ExportError::encoding)
}

/// Paints `scene` at `scale` pixels for each of its units.
pub fn paint(scene: &Scene, scale: f32) -> Result<Pixmap, ExportError> {
    rasterise(&to_svg(scene, "", Viewer::Own)?, scale)
}

fn parse(svg: &str) -> Result<Tree, ExportError> {
    let bundled = Weight::ALL.map(Weight::font_file);
    let for_users_text = fallback::fonts_in_use().into_iter().map(|font| font.file);

    let mut options = Options::default();
    for file in bundled.into_iter().chain(for_users_text) {
        options
            .fontdb_mut()
            .load_font_source(fontdb::Source::Binary(Arc::new(file)));
    }
    Tree::from_str(svg, &options).map_err(ExportError::encoding)
}

/// Renders `svg` at `scale` pixels for each of its units.
pub fn rasterise(svg: &str, scale: f32) -> Result<Pixmap, ExportError> {
    let tree = parse(svg)?;
    let width = (tree.size().width() * scale) as u32;
    let height = (tree.size().height() * scale) as u32;
    let Some(mut pixels) = Pixmap::new(width, height) else {
        return Err(ExportError::encoding("the picture is empty"));
    };
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    Ok(pixels)
}

/// The file states its resolution, so that it prints at the size of the page.
fn png_file(pixels: Pixmap, description: &str) -> Result<Vec<u8>, png::EncodingError> {
    let pixels_per_metre = (PIXELS_PER_UNIT * UNITS_PER_INCH / METRES_PER_INCH).round() as u32;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: pixels_per_metre,
        yppu: pixels_per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.add_text_chunk("Description".to_owned(), description.to_owned())?;

    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.take_demultiplied())?;
    writer.finish()?;
    Ok(bytes)
}
