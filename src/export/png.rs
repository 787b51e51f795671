//! Paints a scene as pixels, by way of its SVG.

use resvg::tiny_skia::{Pixmap, Transform};

use super::error::ExportError;
use super::svg::{PIXELS_PER_UNIT, UNITS_PER_INCH, parse, to_svg};
use crate::scene::Scene;

const METRES_PER_INCH: f32 = 0.0254;

pub fn encode(page: &Scene, description: &str) -> Result<Vec<u8>, ExportError> {
    let pixels = rasterise(&to_svg(page, description)?, PIXELS_PER_UNIT)?;
    png_file(pixels, description).map_err(ExportError::encoding)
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
