//! Paints a scene as SVG, which a PNG and a web page's pictures are made from too.

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use svg::Node;
use svg::node::element::{
    Circle, Description, Group, Image, Path, Polygon, Polyline, Rectangle, TSpan, Text,
};

use super::error::ExportError;
use super::outlines;
use super::typesetting::{self, Typeface};
use crate::scene::{Align, Area, Bitmap, Font, Mesh, Rgb, Scene, Shape, Stroke, Vec2, Weight};

/// One unit of the scene is one CSS pixel.
pub const UNITS_PER_INCH: f32 = 96.0;

/// Gives 288 dots an inch, which is enough to print.
pub const PIXELS_PER_UNIT: f32 = 3.0;

/// What will draw an SVG.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    /// Any program on any computer, which finds its own fonts for a user's text.
    Any,
    /// A browser, perhaps on a phone, where a small file matters more than a fine print.
    Browser,
    /// Our own renderer, which must be told the font for each run of letters.
    Own,
}

pub fn encode(page: &Scene, description: &str) -> Result<Vec<u8>, ExportError> {
    Ok(to_svg(page, description, Viewer::Any)?.into_bytes())
}

pub fn to_svg(scene: &Scene, description: &str, viewer: Viewer) -> Result<String, ExportError> {
    let mut document = svg::Document::new()
        .set("width", scene.size.x)
        .set("height", scene.size.y)
        .set("viewBox", (0, 0, scene.size.x, scene.size.y))
        .set("font-family", "Inter, Helvetica, Arial, sans-serif")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .add(Description::new().add(svg::node::Text::new(description)));

    let are_alike = |one: &Shape, next: &Shape| {
        let fills = plain_box(one).zip(plain_box(next));
        viewer == Viewer::Browser && fills.is_some_and(|((_, one), (_, next))| one == next)
    };
    for shapes in scene.shapes.chunk_by(are_alike) {
        match shapes {
            [shape] => document.append(element(shape, viewer)?),
            boxes => document.append(joined(boxes)),
        }
    }
    Ok(format!("{document}\n"))
}

/// The area and fill of a `shape` that is a box with square corners and no outline.
fn plain_box(shape: &Shape) -> Option<(Area, Rgb)> {
    match *shape {
        Shape::Box {
            area,
            radius: 0.0,
            fill,
            outline: None,
        } => Some((area, fill)),
        _ => None,
    }
}

/// Plain `boxes` of one colour as one path, since a web page draws a building thousands of times.
fn joined(boxes: &[Shape]) -> Path {
    let (areas, fills): (Vec<Area>, Vec<Rgb>) = boxes.iter().filter_map(plain_box).unzip();
    let outline = |area: &Area| {
        let [left, top] = area.min.to_array().map(rounded);
        let [right, bottom] = area.max().to_array().map(rounded);
        format!("M{left} {top}H{right}V{bottom}H{left}z")
    };
    Path::new()
        .set("d", areas.iter().map(outline).join(""))
        .set("fill", fills[0].to_string())
}

fn element(shape: &Shape, viewer: Viewer) -> Result<Box<dyn Node>, ExportError> {
    Ok(match shape {
        Shape::Box {
            area,
            radius,
            fill,
            outline,
        } => rounded_box(*area, *radius, *fill, *outline),
        Shape::Mesh(mesh) => image(mesh, viewer)?.into(),
        Shape::Band { points, stroke } => polyline(points, *stroke)
            .set("stroke-linecap", "butt")
            .into(),
        Shape::Line { points, stroke } => polyline(points, *stroke).into(),
        Shape::Weighed(thing) => {
            let mut group = Group::new();
            for part in thing.parts() {
                group.append(element(&part, viewer)?);
            }
            group.into()
        }
        Shape::Polygon { corners, fill } => Polygon::new()
            .set("points", point_list(corners))
            .set("fill", fill.to_string())
            .into(),
        Shape::Text {
            at,
            text,
            align,
            font,
        } if viewer == Viewer::Own && !typesetting::is_plain(text, font.weight) => {
            runs(*at, text, *align, *font).into()
        }
        Shape::Text {
            at,
            text,
            align,
            font,
        } => {
            let on_baseline = at.with_y(typesetting::baseline(at.y, *font));
            label(on_baseline, &typesetting::isolated(text), *align, *font).into()
        }
    })
}

/// A disc is written as a circle, which is shorter, and a web page has thousands of them.
fn rounded_box(area: Area, radius: f32, fill: Rgb, outline: Option<Stroke>) -> Box<dyn Node> {
    let mut shape: Box<dyn Node> = if area.size == Vec2::splat(2.0 * radius) {
        Circle::new()
            .set("cx", rounded(area.centre().x))
            .set("cy", rounded(area.centre().y))
            .set("r", rounded(radius))
            .into()
    } else {
        Rectangle::new()
            .set("x", rounded(area.min.x))
            .set("y", rounded(area.min.y))
            .set("width", rounded(area.size.x.max(0.0)))
            .set("height", rounded(area.size.y.max(0.0)))
            .set("rx", rounded(radius))
            .into()
    };
    if let Some(attributes) = shape.get_attributes_mut() {
        attributes.insert("fill".to_owned(), fill.to_string().into());
        if let Some(stroke) = outline {
            attributes.insert("stroke".to_owned(), stroke.colour.to_string().into());
            attributes.insert("stroke-width".to_owned(), stroke.width.into());
        }
    }
    shape
}

/// SVG has no blended triangles, so a mesh goes in as pixels.
fn image(mesh: &Mesh, viewer: Viewer) -> Result<Image, ExportError> {
    /// With more, the 150 steps of the method for people would take over 5 MB.
    const PIXELS_PER_UNIT_IN_A_BROWSER: f32 = 1.5;

    let (bitmap, kind, file);
    if viewer == Viewer::Browser {
        bitmap = mesh.to_bitmap(PIXELS_PER_UNIT_IN_A_BROWSER);
        (kind, file) = ("jpeg", as_jpeg(&bitmap)?);
    } else {
        bitmap = mesh.to_bitmap(PIXELS_PER_UNIT);
        (kind, file) = ("png", as_png(&bitmap)?);
    }

    let area = bitmap.area;
    Ok(Image::new()
        .set("x", rounded(area.min.x))
        .set("y", rounded(area.min.y))
        .set("width", rounded(area.size.x))
        .set("height", rounded(area.size.y))
        .set(
            "href",
            format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(file)),
        ))
}

fn as_png(bitmap: &Bitmap) -> Result<Vec<u8>, ExportError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, bitmap.size.x, bitmap.size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .map_err(ExportError::encoding)?
        .write_image_data(bitmap.pixels.as_flattened())
        .map_err(ExportError::encoding)?;
    Ok(file)
}

/// A JPEG can't be transparent, so it gets the white ground that the web page has.
fn as_jpeg(bitmap: &Bitmap) -> Result<Vec<u8>, ExportError> {
    const QUALITY: u8 = 60;

    let on_white = |&[red, green, blue, opacity]: &[u8; 4]| {
        let share = f32::from(opacity) / f32::from(u8::MAX);
        Rgb::WHITE.mix(Rgb([red, green, blue]), share).0
    };
    let pixels: Vec<u8> = bitmap.pixels.iter().flat_map(on_white).collect();

    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, QUALITY);
    encoder.set_optimized_huffman_tables(true);
    let [width, height] = bitmap.size.to_array().map(|length| length as u16);
    encoder
        .encode(&pixels, width, height, jpeg_encoder::ColorType::Rgb)
        .map_err(ExportError::encoding)?;
    Ok(file)
}

fn polyline(points: &[Vec2], stroke: Stroke) -> Polyline {
    Polyline::new()
        .set("points", point_list(&without_needless(points)))
        .set("fill", "none")
        .set("stroke", stroke.colour.to_string())
        .set("stroke-width", rounded(stroke.width))
}

/// Leaves out the points of a line that no eye would miss.
fn without_needless(points: &[Vec2]) -> Vec<Vec2> {
    /// A point stays if it lies further than this from the way between its neighbours.
    const TOLERANCE: f32 = 0.15;

    let mut kept = Vec::from_iter(points.first().copied());
    for (&point, &next) in points.iter().skip(1).tuple_windows() {
        let before = kept[kept.len() - 1];
        let goes_on = (point - before).dot(next - point) > 0.0;
        let offset = (next - before).normalize_or_zero().perp_dot(point - before);
        if !goes_on || offset.abs() > TOLERANCE {
            kept.push(point);
        }
    }
    kept.extend(points.iter().skip(1).last());
    kept
}

/// A line, one run at a time.
fn runs(at: Vec2, text: &str, align: Align, font: Font) -> Group {
    let mut group = Group::new();
    for run in typesetting::set(text, at, align, font) {
        if let Some(path) = outlines::of_run(&run, font) {
            group.append(path);
        } else if let Typeface::System(system) = run.typeface {
            let family = format!("\"{}\"", system.family);
            group.append(label(run.start, &run.text, Align::Left, font).set("font-family", family));
        }
    }
    group
}

/// `at` lies on its baseline.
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
    let words = text.replace(is_barred_from_xml, "");
    let label = match font.weight {
        // The writer puts a line break round a text's words, which must not be kept as a space.
        Weight::Code => Text::new("")
            .add(TSpan::new(words).set("xml:space", "preserve"))
            .set("font-family", "JetBrains Mono, monospace"),
        Weight::Regular | Weight::Medium | Weight::Bold => Text::new(words),
    };
    label
        .set("x", rounded(at.x))
        .set("y", rounded(at.y))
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

/// Rounds to one decimal. More precision would not show in print.
fn rounded(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}
