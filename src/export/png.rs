//! Paints a scene as pixels, by way of its SVG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use super::pages::MARK;
use super::{ExportError, to_svg};
use crate::scene::{FONTS, Scene};

/// 288 dots an inch, which is enough to print.
const PIXELS_A_UNIT: f32 = 3.0;

pub fn to_png(scene: &Scene) -> Result<Vec<u8>, ExportError> {
    encode(rasterise(&to_svg(scene), PIXELS_A_UNIT)?).map_err(encoding_error)
}

/// With its resolution, so that it prints at the size of the page.
fn encode(pixels: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let (mut bytes, a_metre) = (Vec::new(), (PIXELS_A_UNIT * 96.0 / 0.0254).round() as u32);
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: a_metre,
        yppu: a_metre,
        unit: png::Unit::Meter,
    }));
    encoder.add_text_chunk("Description".to_owned(), MARK.to_owned())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.take_demultiplied())?;
    writer.finish()?;
    Ok(bytes)
}

pub fn rasterise(svg: &str, scale: f32) -> Result<Pixmap, ExportError> {
    let fonts = FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        FONTS
            .into_iter()
            .for_each(|font| fonts.load_font_data(font.to_vec()));
        // For labels in scripts that the bundled font lacks.
        fonts.load_system_fonts();
        fonts
    });
    let resolvers = Resolvers {
        font: &fonts,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(encoding_error)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale) as u32);
    let mut pixels =
        Pixmap::new(width, height).ok_or_else(|| encoding_error("the picture is empty"))?;
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    Ok(pixels)
}

fn encoding_error(cause: impl ToString) -> ExportError {
    ExportError::Encoding(cause.to_string())
}
