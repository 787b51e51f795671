//! Paints a scene as pixels, by way of its SVG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use super::error::ExportError;
use super::svg::{PIXELS_PER_UNIT, UNITS_PER_INCH, to_svg};
use crate::scene::{Scene, Weight};

const METRES_PER_INCH: f32 = 0.0254;

pub fn encode(page: &Scene, description: &str) -> Result<Vec<u8>, ExportError> {
    let pixels = rasterise(&to_svg(page, description)?, PIXELS_PER_UNIT)?;
    png_file(pixels, description).map_err(ExportError::encoding)
}

/// Renders `svg` at `scale` pixels for each of its units.
pub fn rasterise(svg: &str, scale: f32) -> Result<Pixmap, ExportError> {
    let fonts = FontdbResolver::new(font_database);
    let resolvers = Resolvers {
        font: &fonts,
        ..Resolvers::default()
    };
    let tree =
        Tree::from_str(svg, &Options::default(), &resolvers).map_err(ExportError::encoding)?;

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

fn font_database() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    for weight in Weight::ALL {
        fonts.load_font_data(weight.font_file().to_vec());
    }
    // A user's labels may be in a script that the bundled font lacks.
    fonts.load_system_fonts();
    fonts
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
