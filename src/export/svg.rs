//! Paints a scene as SVG, which the other picture formats are made from.

use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use resvg::usvg::{Options, Tree, fontdb};
use svg::Node;
use svg::node::element::{Description, Image, Polygon, Polyline, Rectangle, Text};

use super::error::ExportError;
use crate::scene::{Align, Area, Font, Mesh, Rgb, Scene, Shape, Stroke, Vec2, Weight};

/// One unit of the scene is one CSS pixel.
pub const UNITS_PER_INCH: f32 = 96.0;

/// Gives 288 dots an inch, which is enough to print.
pub const PIXELS_PER_UNIT: f32 = 3.0;

/// Half the height of a capital in the bundled font, as a share of its size. Text is centred by
/// this, because viewers disagree about `dominant-baseline`.
const HALF_CAPITAL: f32 = 0.364;

pub fn encode(page: &Scene, description: &str) -> Result<Vec<u8>, ExportError> {
    Ok(to_svg(page, description)?.into_bytes())
}

pub fn to_svg(scene: &Scene, description: &str) -> Result<String, ExportError> {
    let mut document = svg::Document::new()
        .set("width", scene.size.x)
        .set("height", scene.size.y)
        .set("viewBox", (0, 0, scene.size.x, scene.size.y))
        .set("font-family", "Inter, Helvetica, Arial, sans-serif")
        .add(Description::new().add(svg::node::Text::new(description)));

    for shape in &scene.shapes {
        document.append(element(shape)?);
    }
    Ok(format!("{document}\n"))
}

/// Reads `svg`, and sets its text in the fonts at hand.
pub fn parse(svg: &str) -> Result<Tree, ExportError> {
    static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        for weight in Weight::ALL {
            fonts.load_font_data(weight.font_file().to_vec());
        }
        // A user's labels may be in a script that the bundled font lacks.
        fonts.load_system_fonts();
        fonts.into()
    });

    // Finding the system's fonts takes time, which a picture with no text need not spend.
    let mut options = Options::default();
    if svg.contains("<text") {
        options.fontdb = Arc::clone(&FONTS);
    }
    Tree::from_str(svg, &options).map_err(ExportError::encoding)
}

fn element(shape: &Shape) -> Result<Box<dyn Node>, ExportError> {
    Ok(match shape {
        Shape::Box {
            area,
            radius,
            fill,
            outline,
        } => rectangle(*area, *radius, *fill, *outline).into(),
        Shape::Mesh(mesh) => image(mesh).map_err(ExportError::encoding)?.into(),
        Shape::Band { points, stroke } => polyline(points, *stroke)
            .set("stroke-linecap", "butt")
            .into(),
        Shape::Line { points, stroke } => polyline(points, *stroke).into(),
        Shape::Triangle { corners, fill } => Polygon::new()
            .set("points", point_list(corners))
            .set("fill", fill.to_string())
            .into(),
        Shape::Text {
            at,
            text,
            align,
            font,
        } => label(*at, text, *align, *font).into(),
    })
}

fn rectangle(area: Area, radius: f32, fill: Rgb, outline: Option<Stroke>) -> Rectangle {
    let rectangle = Rectangle::new()
        .set("x", rounded(area.min.x))
        .set("y", rounded(area.min.y))
        .set("width", rounded(area.size.x.max(0.0)))
        .set("height", rounded(area.size.y.max(0.0)))
        .set("rx", rounded(radius))
        .set("fill", fill.to_string());
    match outline {
        Some(stroke) => rectangle
            .set("stroke", stroke.colour.to_string())
            .set("stroke-width", stroke.width),
        None => rectangle,
    }
}

/// SVG has no blended triangles, so a mesh goes in as a PNG.
fn image(mesh: &Mesh) -> Result<Image, png::EncodingError> {
    let bitmap = mesh.to_bitmap(PIXELS_PER_UNIT);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, bitmap.size.x, bitmap.size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()?
        .write_image_data(bitmap.pixels.as_flattened())?;

    let area = bitmap.area;
    Ok(Image::new()
        .set("x", rounded(area.min.x))
        .set("y", rounded(area.min.y))
        .set("width", rounded(area.size.x))
        .set("height", rounded(area.size.y))
        .set(
            "href",
            format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file)),
        ))
}

fn polyline(points: &[Vec2], stroke: Stroke) -> Polyline {
    Polyline::new()
        .set("points", point_list(points))
        .set("fill", "none")
        .set("stroke", stroke.colour.to_string())
        .set("stroke-width", rounded(stroke.width))
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
}

fn label(at: Vec2, text: &str, align: Align, font: Font) -> Text {
    let anchor = match align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    let weight = match font.weight {
        Weight::Regular => 400,
        Weight::Medium | Weight::Code => 500,
        Weight::Bold => 600,
    };
    let label = Text::new(text.replace(is_barred_from_xml, ""))
        .set("x", rounded(at.x))
        .set("y", rounded(at.y + HALF_CAPITAL * font.size))
        .set("text-anchor", anchor)
        .set("font-size", font.size)
        .set("font-weight", weight)
        .set("fill", font.colour.to_string());
    match font.weight {
        Weight::Code => label.set("font-family", "JetBrains Mono, monospace"),
        Weight::Regular | Weight::Medium | Weight::Bold => label,
    }
}

fn is_barred_from_xml(character: char) -> bool {
    character < ' ' || matches!(character, '\u{fffe}' | '\u{ffff}')
}

fn point_list(points: &[Vec2]) -> String {
    points
        .iter()
        .map(|point| format!("{},{}", rounded(point.x), rounded(point.y)))
        .join(" ")
}

/// Rounds to two decimals. More precision would not show in print.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
