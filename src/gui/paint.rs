//! Paints a scene in the window.

use std::f32::consts::TAU;

use egui::{Align2, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind};

use super::theme::{colour, font_id, stroke};
use crate::scene::{Area, Font, HIGHLIGHT, Rgb, Scene, Shape, Vec2};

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
        self.origin + egui::vec2(point.x, point.y) * self.zoom
    }

    pub fn rect(self, area: Area) -> Rect {
        Rect::from_min_max(self.point(area.min), self.point(area.max()))
    }
}

pub fn size_of(rect: Rect) -> Vec2 {
    Vec2::new(rect.width(), rect.height())
}

/// The screen's own coordinates as a scene's.
pub fn point_of(point: Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

pub fn paint(painter: &Painter, placement: impl Into<Placement>, scene: &Scene) {
    painter.extend(shapes(painter, placement.into(), scene));
}

pub fn shapes(painter: &Painter, at: Placement, scene: &Scene) -> Vec<egui::Shape> {
    let mut out = Vec::with_capacity(scene.shapes.len());
    for shape in &scene.shapes {
        match shape {
            Shape::Box {
                area,
                radius,
                fill,
                outline,
            } => {
                let (rect, edge) = (
                    at.rect(*area),
                    outline.map_or(Stroke::NONE, |(width, rgb)| stroke(width * at.zoom, rgb)),
                );
                out.push(if area.size == Vec2::splat(2.0 * radius) {
                    egui::epaint::CircleShape {
                        center: rect.center(),
                        radius: radius * at.zoom,
                        fill: colour(*fill),
                        stroke: edge,
                    }
                    .into()
                } else {
                    egui::epaint::RectShape::new(
                        rect,
                        radius * at.zoom,
                        colour(*fill),
                        edge,
                        StrokeKind::Inside,
                    )
                    .into()
                });
            }
            Shape::Sphere {
                centre,
                radius,
                colour,
            } => out.extend(sphere(at.point(*centre), radius * at.zoom, *colour)),
            Shape::Line {
                points,
                width,
                colour: rgb,
            } => {
                let (points, width): (Vec<Pos2>, f32) = (
                    points.iter().map(|&point| at.point(point)).collect(),
                    width * at.zoom,
                );
                let ends = [points.first(), points.last()]
                    .into_iter()
                    .flatten()
                    .filter(|_| width > 2.0);
                out.extend(
                    ends.map(|&end| egui::Shape::circle_filled(end, width / 2.0, colour(*rgb))),
                );
                out.push(egui::Shape::line(points, stroke(width, *rgb)));
            }
            Shape::Triangle { corners, fill } => {
                out.push(egui::Shape::convex_polygon(
                    corners.map(|corner| at.point(corner)).into(),
                    colour(*fill),
                    Stroke::NONE,
                ));
            }
            Shape::Text {
                at: anchor,
                text,
                align,
                font,
            } => {
                let font = Font {
                    size: (2.0 * font.size * at.zoom).round() / 2.0,
                    ..*font
                };
                let galley =
                    painter.layout_no_wrap(text.clone(), font_id(font), colour(font.colour));
                let align = [
                    Align2::LEFT_CENTER,
                    Align2::CENTER_CENTER,
                    Align2::RIGHT_CENTER,
                ][*align as usize];
                out.push(egui::Shape::galley(
                    align.anchor_size(at.point(*anchor), galley.size()).min,
                    galley,
                    colour(font.colour),
                ));
            }
        }
    }
    out
}

/// Rings of colour around the highlight, over a plain disc that gives the mesh a smooth edge.
fn sphere(centre: Pos2, radius: f32, rgb: Rgb) -> [egui::Shape; 2] {
    const SIDES: u32 = 40;
    let (shades, mut mesh) = (rgb.sphere_shades(), Mesh::default());
    for (ring, (out, shade)) in (0..).zip(shades) {
        for side in 0..SIDES {
            let offset =
                HIGHLIGHT * (1.0 - out) + Vec2::from_angle(TAU * side as f32 / SIDES as f32) * out;
            mesh.colored_vertex(
                centre + egui::vec2(offset.x, offset.y) * (radius - 0.6),
                colour(shade),
            );
            if ring > 0 {
                let (here, next) = (ring * SIDES + side, ring * SIDES + (side + 1) % SIDES);
                mesh.add_triangle(here, next, here - SIDES);
                mesh.add_triangle(next, next - SIDES, here - SIDES);
            }
        }
    }
    [
        egui::Shape::circle_filled(centre, radius, colour(shades[4].1)),
        mesh.into(),
    ]
}
