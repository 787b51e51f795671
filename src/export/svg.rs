//! Paints a scene as SVG.

use itertools::Itertools;
use svg::Node;
use svg::node::element::{
    Circle, Description, Polygon, Polyline, RadialGradient, Rectangle, Stop, Text,
};

use super::error::ExportError;
use crate::scene::{Align, Area, Font, HIGHLIGHT, Rgb, Scene, Shape, Stroke, Vec2, Weight};

/// One unit of the scene is one CSS pixel.
pub const UNITS_PER_INCH: f32 = 96.0;

/// Half the height of a capital in the bundled font, as a share of its size. Text is centred by
/// this, because viewers disagree about `dominant-baseline`.
const HALF_CAPITAL: f32 = 0.364;

pub fn encode(page: &Scene, description: &str) -> Result<Vec<u8>, ExportError> {
    Ok(to_svg(page, description).into_bytes())
}

pub fn to_svg(scene: &Scene, description: &str) -> String {
    let mut document = svg::Document::new()
        .set("width", scene.size.x)
        .set("height", scene.size.y)
        .set("viewBox", (0, 0, scene.size.x, scene.size.y))
        .set("font-family", "Inter, Helvetica, Arial, sans-serif")
        .add(Description::new().add(svg::node::Text::new(description)));

    let sphere_colours = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Sphere { colour, .. } => Some(*colour),
        _ => None,
    });
    for colour in sphere_colours.unique() {
        document.append(gradient(colour));
    }
    for shape in &scene.shapes {
        document.append(element(shape));
    }
    format!("{document}\n")
}

fn element(shape: &Shape) -> Box<dyn Node> {
    match shape {
        Shape::Box {
            area,
            radius,
            fill,
            outline,
        } => rectangle(*area, *radius, *fill, *outline).into(),
        Shape::Sphere {
            centre,
            radius,
            colour,
        } => sphere(*centre, *radius, *colour).into(),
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
    }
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

fn sphere(centre: Vec2, radius: f32, colour: Rgb) -> Circle {
    Circle::new()
        .set("cx", rounded(centre.x))
        .set("cy", rounded(centre.y))
        .set("r", rounded(radius))
        .set("fill", format!("url(#{})", gradient_id(colour)))
}

fn gradient_id(colour: Rgb) -> String {
    format!("sphere-{}", colour.hex_digits())
}

fn gradient(colour: Rgb) -> RadialGradient {
    // A gradient's coordinates run from 0 to 1 across its shape.
    let focus = 0.5 + HIGHLIGHT / 2.0;
    let mut gradient = RadialGradient::new()
        .set("id", gradient_id(colour))
        .set("fx", focus.x)
        .set("fy", focus.y);
    for shade in colour.sphere_shades() {
        let stop = Stop::new()
            .set("offset", shade.offset)
            .set("stop-color", shade.colour.to_string());
        gradient.append(stop);
    }
    gradient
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
        Weight::Medium => 500,
        Weight::Bold => 600,
    };
    Text::new(text.replace(is_barred_from_xml, ""))
        .set("x", rounded(at.x))
        .set("y", rounded(at.y + HALF_CAPITAL * font.size))
        .set("text-anchor", anchor)
        .set("font-size", font.size)
        .set("font-weight", weight)
        .set("fill", font.colour.to_string())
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
