//! Paints a scene in the window.

use egui::epaint::{CircleShape, RectShape};
use egui::{
    Align2, Color32, ColorImage, Painter, Pos2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo,
};
use resvg::tiny_skia::Pixmap;

use super::theme::{colour, font_id, palette, spoken, stroke, things, worded};
use crate::scene::steps::line;
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Mesh, Rgb, Scene, Shape, Stroke, Vec2, Weighed,
};

/// Where a scene is on the screen, and how large.
#[derive(Debug, Clone, Copy)]
pub struct Placement {
    pub origin: Pos2,
    pub zoom: f32,
}

impl From<Pos2> for Placement {
    fn from(origin: Pos2) -> Self {
        Self { origin, zoom: 1.0 }
    }
}

impl Placement {
    pub fn point(self, point: Vec2) -> Pos2 {
        self.origin + to_screen(point) * self.zoom
    }

    pub fn rect(self, area: Area) -> Rect {
        Rect::from_min_max(self.point(area.min), self.point(area.max()))
    }

    fn points(self, points: &[Vec2]) -> Vec<Pos2> {
        points.iter().map(|&point| self.point(point)).collect()
    }

    fn stroke(self, drawn: Stroke) -> egui::Stroke {
        stroke(drawn.width * self.zoom, drawn.colour)
    }
}

/// Converts a scene's vector to egui's type, without scaling it.
pub fn to_screen(vector: Vec2) -> egui::Vec2 {
    egui::vec2(vector.x, vector.y)
}

/// Converts egui's vector to a scene's type, without scaling it.
pub fn to_scene(vector: egui::Vec2) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}

pub fn to_image(pixels: &Pixmap) -> ColorImage {
    let size = [pixels.width(), pixels.height()].map(|length| length as usize);
    ColorImage::from_rgba_premultiplied(size, pixels.data())
}

pub fn paint(painter: &Painter, placement: impl Into<Placement>, scene: &Scene) {
    painter.extend(shapes(painter, placement.into(), scene));
}

/// Paints `figure` as large as it goes, in the middle of the rest of `ui`. It is laid out at a
/// `zoom`, and magnified further if it then leaves room. `name` is for screen readers.
pub fn paint_figure(ui: &mut Ui, figure: &dyn Figure, zoom: f32, name: &str) {
    const LARGEST_ZOOM: f32 = 1.8;

    let room = room_for_figure(ui, name);
    let size = room.size();
    let canvas = Canvas::new(to_scene(size) / zoom, palette(ui));
    let scene = figure.draw(&canvas).scene.trimmed();
    let drawn = to_screen(scene.size);
    let zoom = (size / drawn).min_elem().min(LARGEST_ZOOM);
    let origin = room.center() - drawn * zoom / 2.0;
    paint(ui.painter(), Placement { origin, zoom }, &scene);
}

/// Paints `figure` at just this `zoom`, so that it holds still while it is stepped through.
pub fn paint_steady_figure(ui: &mut Ui, figure: &dyn Figure, zoom: f32, name: &str) {
    let room = room_for_figure(ui, name);
    let canvas = Canvas::new(to_scene(room.size()) / zoom, palette(ui));
    let scene = figure.draw(&canvas).scene;
    let zoom = zoom.min(room.height() / scene.size.y);
    let origin = room.center() - to_screen(scene.size) * zoom / 2.0;
    paint(ui.painter(), Placement { origin, zoom }, &scene);
}

fn room_for_figure(ui: &mut Ui, name: &str) -> Rect {
    let size = ui.available_size().max(egui::Vec2::ONE);
    room_for_image(ui, size, || spoken(name))
}

/// Takes the room for a picture that can't be clicked. `name` is for screen readers.
pub fn room_for_image(ui: &mut Ui, size: egui::Vec2, name: impl Fn() -> String) -> Rect {
    let (room, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    room
}

/// Paints a box with rounded corners, whose `edge` lies inside `rect`.
pub fn paint_box(ui: &Ui, rect: Rect, radius: f32, fill: Rgb, edge: egui::Stroke) {
    ui.painter()
        .rect(rect, radius, colour(fill), edge, StrokeKind::Inside);
}

/// Paints one line of text, placed so that its `anchor` is at `point`.
pub fn paint_text(ui: &Ui, point: Pos2, anchor: Align2, words: &str, font: Font) {
    ui.painter().text(
        point,
        anchor,
        worded(words),
        font_id(font),
        colour(font.colour),
    );
}

/// egui's shapes for `scene`.
pub fn shapes(painter: &Painter, placement: Placement, scene: &Scene) -> Vec<egui::Shape> {
    let mut converter = Converter {
        painter,
        placement,
        out: Vec::with_capacity(scene.shapes.len()),
    };
    for shape in &scene.shapes {
        converter.add(shape);
    }
    converter.out
}

struct Converter<'a> {
    painter: &'a Painter,
    placement: Placement,
    out: Vec<egui::Shape>,
}

impl Converter<'_> {
    fn add(&mut self, shape: &Shape) {
        match shape {
            Shape::Box {
                area,
                radius,
                fill,
                outline,
            } => self.add_box(*area, *radius, *fill, *outline),
            Shape::Mesh(mesh) => self.add_mesh(mesh),
            Shape::Band { points, stroke } => self.add_band(points, *stroke),
            Shape::Line { points, stroke } => self.add_line(points, *stroke),
            Shape::Polygon { corners, fill } => self.add_polygon(corners, *fill),
            Shape::Weighed(thing) => {
                let looks_like = things();
                for part in (Weighed {
                    looks_like,
                    ..*thing
                })
                .parts()
                {
                    self.add(&part);
                }
            }
            Shape::Text {
                at,
                text,
                align,
                font,
            } => self.add_text(*at, text, *align, *font),
        }
    }

    fn add_box(&mut self, area: Area, radius: f32, fill: Rgb, outline: Option<Stroke>) {
        let is_disc = area.size == Vec2::splat(2.0 * radius);
        let rect = self.placement.rect(area);
        let radius = radius * self.placement.zoom;
        let fill = colour(fill);
        let stroke = outline.map_or(egui::Stroke::NONE, |outline| self.placement.stroke(outline));
        self.out.push(if is_disc {
            CircleShape {
                center: rect.center(),
                radius,
                fill,
                stroke,
            }
            .into()
        } else {
            RectShape::new(rect, radius, fill, stroke, StrokeKind::Inside).into()
        });
    }

    fn add_mesh(&mut self, mesh: &Mesh) {
        let mut painted = egui::Mesh::default();
        painted.reserve_vertices(mesh.vertices.len());
        for vertex in &mesh.vertices {
            let Rgb([red, green, blue]) = vertex.colour;
            painted.colored_vertex(
                self.placement.point(vertex.at),
                Color32::from_rgba_unmultiplied(red, green, blue, vertex.opacity),
            );
        }
        painted.indices = mesh.triangles.as_flattened().to_vec();
        self.out.push(painted.into());
    }

    fn add_band(&mut self, points: &[Vec2], drawn: Stroke) {
        let points = self.placement.points(points);
        let stroke = self.placement.stroke(drawn);
        self.out.push(egui::Shape::line(points, stroke));
    }

    fn add_line(&mut self, points: &[Vec2], drawn: Stroke) {
        let stroke = self.placement.stroke(drawn);
        let points = self.placement.points(points);
        // egui gives lines square ends. That shows on a thick line, so discs round them off.
        if stroke.width > line::BOLD {
            for &end in points.first().into_iter().chain(points.last()) {
                self.out.push(egui::Shape::circle_filled(
                    end,
                    stroke.width / 2.0,
                    stroke.color,
                ));
            }
        }
        self.out.push(egui::Shape::line(points, stroke));
    }

    fn add_polygon(&mut self, corners: &[Vec2], fill: Rgb) {
        self.out.push(egui::Shape::convex_polygon(
            self.placement.points(corners),
            colour(fill),
            egui::Stroke::NONE,
        ));
    }

    fn add_text(&mut self, at: Vec2, words: &str, align: Align, font: Font) {
        // egui renders a set of glyphs for every font size, so the size is rounded to half a point.
        let size = (2.0 * font.size * self.placement.zoom).round() / 2.0;
        let ink = colour(font.colour);
        let galley =
            self.painter
                .layout_no_wrap(worded(words), font_id(Font { size, ..font }), ink);
        let anchor = match align {
            Align::Left => Align2::LEFT_CENTER,
            Align::Centre => Align2::CENTER_CENTER,
            Align::Right => Align2::RIGHT_CENTER,
        };
        let rect = anchor.anchor_size(self.placement.point(at), galley.size());
        self.out.push(egui::Shape::galley(rect.min, galley, ink));
    }
}
