//! Paints a scene as SVG.

use itertools::Itertools;
use svg::Node;
use svg::node::element::{
    Circle, Description, Polygon, Polyline, RadialGradient, Rectangle, Stop, Text,
};

use super::pages::MARK;
use crate::scene::{HIGHLIGHT, Rgb, Scene, Shape, Vec2};

/// One unit of the scene is one CSS pixel, a 96th of an inch.
pub fn to_svg(scene: &Scene) -> String {
    let mut document = svg::Document::new()
        .set("width", scene.size.x)
        .set("height", scene.size.y)
        .set("viewBox", (0, 0, scene.size.x, scene.size.y))
        .set("font-family", "Inter, Helvetica, Arial, sans-serif")
        .add(Description::new().add(svg::node::Text::new(MARK)));
    let sphere_colours = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Sphere { colour, .. } => Some(*colour),
        _ => None,
    });
    sphere_colours
        .unique()
        .for_each(|colour| document.append(gradient(colour)));
    scene
        .shapes
        .iter()
        .for_each(|shape| document.append(element(shape)));
    format!("{document}\n")
}

fn gradient_id(colour: Rgb) -> String {
    colour.to_string().replace('#', "sphere-")
}

fn gradient(colour: Rgb) -> RadialGradient {
    let focus = 0.5 + HIGHLIGHT / 2.0;
    let gradient = RadialGradient::new()
        .set("id", gradient_id(colour))
        .set("fx", focus.x)
        .set("fy", focus.y);
    let stop = |(offset, shade): (f32, Rgb)| {
        Stop::new()
            .set("offset", offset)
            .set("stop-color", shade.to_string())
    };
    colour
        .sphere_shades()
        .map(stop)
        .into_iter()
        .fold(gradient, RadialGradient::add)
}

fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn point_list(points: &[Vec2]) -> String {
    points
        .iter()
        .map(|point| format!("{},{}", rounded(point.x), rounded(point.y)))
        .join(" ")
}

fn is_barred_from_xml(character: char) -> bool {
    character < ' ' || matches!(character, '\u{fffe}' | '\u{ffff}')
}

fn element(shape: &Shape) -> Box<dyn Node> {
    match shape {
        Shape::Box {
            area,
            radius,
            fill,
            outline,
        } => {
            let mut rectangle = Rectangle::new().set("fill", fill.to_string());
            let lengths = [
                area.min.x,
                area.min.y,
                area.size.x.max(0.0),
                area.size.y.max(0.0),
                *radius,
            ];
            for (name, length) in ["x", "y", "width", "height", "rx"].into_iter().zip(lengths) {
                rectangle.assign(name, rounded(length));
            }
            if let Some((width, colour)) = outline {
                rectangle = rectangle
                    .set("stroke", colour.to_string())
                    .set("stroke-width", *width);
            }
            rectangle.into()
        }
        Shape::Sphere {
            centre,
            radius,
            colour,
        } => Circle::new()
            .set("cx", rounded(centre.x))
            .set("cy", rounded(centre.y))
            .set("r", rounded(*radius))
            .set("fill", format!("url(#{})", gradient_id(*colour)))
            .into(),
        Shape::Line {
            points,
            width,
            colour,
        } => Polyline::new()
            .set("points", point_list(points))
            .set("fill", "none")
            .set("stroke", colour.to_string())
            .set("stroke-width", rounded(*width))
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round")
            .into(),
        Shape::Triangle { corners, fill } => Polygon::new()
            .set("points", point_list(corners))
            .set("fill", fill.to_string())
            .into(),
        Shape::Text {
            at,
            text,
            align,
            font,
        } => Text::new(text.replace(is_barred_from_xml, ""))
            .set("x", rounded(at.x))
            // Half the height of a capital, since viewers disagree about `dominant-baseline`.
            .set("y", rounded(at.y + 0.364 * font.size))
            .set("text-anchor", ["start", "middle", "end"][*align as usize])
            .set("font-size", font.size)
            .set("font-weight", [400, 500, 600][font.weight as usize])
            .set("fill", font.colour.to_string())
            .into(),
    }
}
