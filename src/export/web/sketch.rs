//! A likeness of a frame in a narrow browser, for a preview.

use super::{Frame, WIDTH};
use crate::export::picture::PALETTE;
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Scene, vec2};

const BUTTON_HEIGHT: f32 = 48.0;
const GAP: f32 = 8.0;

pub fn of(frame: &Frame) -> Scene {
    let picture = frame
        .picture
        .as_ref()
        .map(|it| (it.draw)())
        .unwrap_or_default();
    let width = picture.size.x.max(WIDTH);

    let mut buttons = Scene::new(vec2(width, BUTTON_HEIGHT + GAP));
    let pitch = (width + GAP) / frame.links.len().max(1) as f32;
    for (index, link) in frame.links.iter().enumerate() {
        let area = Area::new(pitch * index as f32, GAP, pitch - GAP, BUTTON_HEIGHT);
        let font = Font::bold(text_size::TITLE, PALETTE.card);
        buttons.fill(area, corner::BOX, PALETTE.accent);
        buttons.fitted_text(
            area.centre(),
            Align::Centre,
            font,
            &link.label,
            area.size.x - GAP,
        );
    }

    let heading = Font::bold(text_size::HEADLINE, PALETTE.ink);
    let prose = Font::regular(text_size::HEADING, PALETTE.ink);
    Scene::stacked([
        Scene::paragraph(&frame.heading, heading, width),
        picture,
        Scene::paragraph(&frame.caption.join(" "), prose, width),
        buttons,
    ])
}
