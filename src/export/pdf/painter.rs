//! Paints the shapes of a scene on a page of a PDF.

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::paint::{self, Fill, LineCap, LineJoin};
use krilla::surface::Surface;
use krilla::text::{self, TextDirection};

use crate::export::svg::PIXELS_PER_UNIT;
use crate::export::typesetting::{self, Typeface};
use crate::scene::{Align, Area, Font, Mesh, Rgb, Shape, Stroke, Vec2};

#[derive(Default)]
pub struct Painter {
    /// Those that have been used so far.
    fonts: Vec<(Typeface, Option<text::Font>)>,
}

impl Painter {
    pub fn paint(&mut self, surface: &mut Surface, shape: &Shape) {
        match shape {
            Shape::Box {
                area,
                radius,
                fill,
                outline,
            } => {
                let outline = outline.map(|outline| pen(outline, LineCap::Butt));
                draw(surface, rounded_box(*area, *radius), Some(*fill), outline);
            }
            Shape::Mesh(mesh) => draw_mesh(surface, mesh),
            Shape::Band { points, stroke } => draw(
                surface,
                through(points),
                None,
                Some(pen(*stroke, LineCap::Butt)),
            ),
            Shape::Line { points, stroke } => draw(
                surface,
                through(points),
                None,
                Some(pen(*stroke, LineCap::Round)),
            ),
            Shape::Weighed(thing) => {
                for part in thing.parts() {
                    self.paint(surface, &part);
                }
            }
            Shape::Polygon { corners, fill } => draw(surface, through(corners), Some(*fill), None),
            Shape::Text {
                at,
                text,
                align,
                font,
            } => self.write(surface, text, *at, *align, *font),
        }
    }

    fn write(&mut self, surface: &mut Surface, text: &str, at: Vec2, align: Align, font: Font) {
        surface.set_fill(Some(fill_of(font.colour)));
        surface.set_stroke(None);
        for run in typesetting::set(text, at, align, font) {
            if let Some(embedded) = self.font_for(run.typeface) {
                let start = Point::from_xy(run.start.x, run.start.y);
                surface.draw_text(
                    start,
                    embedded,
                    font.size,
                    &run.text,
                    false,
                    TextDirection::Auto,
                );
            }
        }
    }

    fn font_for(&mut self, typeface: Typeface) -> Option<text::Font> {
        if let Some((_, font)) = self.fonts.iter().find(|(known, _)| known.is(typeface)) {
            return font.clone();
        }
        let (file, index) = typeface.file();
        let font = text::Font::new(file.into(), index);
        self.fonts.push((typeface, font.clone()));
        font
    }
}

fn fill_of(Rgb([red, green, blue]): Rgb) -> Fill {
    Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        ..Fill::default()
    }
}

fn pen(stroke: Stroke, line_cap: LineCap) -> paint::Stroke {
    paint::Stroke {
        paint: fill_of(stroke.colour).paint,
        width: stroke.width,
        line_cap,
        line_join: LineJoin::Round,
        ..paint::Stroke::default()
    }
}

/// A `path` is `None` if it is empty.
fn draw(
    surface: &mut Surface,
    path: Option<Path>,
    fill: Option<Rgb>,
    stroke: Option<paint::Stroke>,
) {
    if let Some(path) = path {
        surface.set_fill(fill.map(fill_of));
        surface.set_stroke(stroke);
        surface.draw_path(&path);
    }
}

fn through(points: &[Vec2]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn rounded_box(area: Area, radius: f32) -> Option<Path> {
    /// How far toward the corner the handles of a curve lie, if it is to be a quarter of a circle.
    const HANDLE: f32 = 0.552_284_8;

    if area.size.min_element() <= 0.0 {
        return None;
    }
    let radius = radius.min(area.size.min_element() / 2.0);
    let (min, max) = (area.min, area.max());
    // Each corner, with the directions in which the outline comes to it and leaves it.
    let corners = [
        (min.with_x(max.x), Vec2::X, Vec2::Y),
        (max, Vec2::Y, Vec2::NEG_X),
        (min.with_y(max.y), Vec2::NEG_X, Vec2::NEG_Y),
        (min, Vec2::NEG_Y, Vec2::X),
    ];

    let mut path = PathBuilder::new();
    path.move_to(min.x + radius, min.y);
    for (corner, coming, leaving) in corners {
        let (from, to) = (corner - radius * coming, corner + radius * leaving);
        path.line_to(from.x, from.y);
        if radius > 0.0 {
            let (first, second) = (from.lerp(corner, HANDLE), to.lerp(corner, HANDLE));
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
    }
    path.close();
    path.finish()
}

fn draw_mesh(surface: &mut Surface, mesh: &Mesh) {
    let bitmap = mesh.to_bitmap(PIXELS_PER_UNIT);
    let Some(size) = Size::from_wh(bitmap.area.size.x, bitmap.area.size.y) else {
        return;
    };
    let image = Image::from_rgba8(bitmap.pixels.into_flattened(), bitmap.size.x, bitmap.size.y);
    surface.push_transform(&Transform::from_translate(
        bitmap.area.min.x,
        bitmap.area.min.y,
    ));
    surface.draw_image(image, size);
    surface.pop();
}
