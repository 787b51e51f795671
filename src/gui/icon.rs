//! The app's icon: three balls, one of them odd.

use crate::export::rasterise;
use crate::scene::{Area, Palette, Rgb, Scene, Shape, vec2};

pub fn icon() -> Scene {
    let mut scene = Scene::new(vec2(128.0, 128.0));
    scene.fill(Area::new(4.0, 4.0, 120.0, 120.0), 28.0, Palette::LIGHT.accent);
    for (x, y, colour) in
        [(41.0, 84.0, Rgb::WHITE), (87.0, 84.0, Rgb::WHITE), (64.0, 44.0, Rgb([255, 146, 43]))]
    {
        scene.shapes.push(Shape::Sphere { centre: vec2(x, y), radius: 22.0, colour });
    }
    scene
}

pub fn for_window() -> egui::IconData {
    let pixels = rasterise(&icon(), 1.0);
    pixels.map_or_else(
        |_| egui::IconData::default(),
        |pixels| egui::IconData {
            width: pixels.width(),
            height: pixels.height(),
            rgba: pixels.take_demultiplied(),
        },
    )
}
