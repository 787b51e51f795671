//! A win or a loss, shown large at the top of the picture.

use egui::{Align, Label, Layout, Rect, Ui, vec2};

use crate::gui::frame;
use crate::gui::paint::{paint, to_scene};
use crate::gui::theme::{palette, space, text};
use crate::gui::widgets;
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{self, Area, Font, Palette, Scene, Stroke, Vec2};
use crate::wording::{Summary, Tone};

const REASON_LINES: usize = 2;
const WIDTH_FOR_A_LONG_LINK: f32 = 560.0;
const WAY_BACK: &str = "Go back to where you could still win";
const SHORT_WAY_BACK: &str = "Go back";

pub struct Banner {
    tone: Tone,
    headline: String,
    reason: String,
    link: Option<Link>,
}

enum Link {
    WayBack,
    Other(String),
}

/// The room that a picture keeps free for a banner.
pub fn banner_height(ui: &Ui) -> f32 {
    if frame::is_short(ui) { 54.0 } else { 78.0 }
}

impl Banner {
    pub fn new(tone: Tone, summary: Summary) -> Self {
        Self {
            tone,
            headline: summary.headline,
            reason: summary.reason,
            link: None,
        }
    }

    /// If a challenge is won, its `idea` takes the place of the reason.
    pub fn with_idea(mut self, idea: Option<&str>) -> Self {
        if let Some(idea) = idea {
            self.reason = format!("Challenge won. {idea}");
        }
        self
    }

    pub fn offering_way_back(self, is_offered: bool) -> Self {
        let link = is_offered.then_some(Link::WayBack);
        Self { link, ..self }
    }

    pub fn with_link(self, label: Option<String>) -> Self {
        let link = label.map(Link::Other);
        Self { link, ..self }
    }

    /// Fills `rect`. Returns whether its link was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let palette = palette(ui);
        paint(
            ui.painter(),
            rect.min,
            &self.background(to_scene(rect.size()), palette),
        );

        let (headline_size, reason_size, padding) = if frame::is_short(ui) {
            (text_size::TITLE, text_size::CAPTION, space::TIGHT)
        } else {
            (text_size::HEADING, text_size::BODY, space::GAP)
        };
        let words = rect
            .shrink2(vec2(space::PAD, padding))
            .with_min_x(rect.left() + rect.height());
        let (first_line, rest) = words.split_top_bottom_at_y(words.top() + 1.4 * headline_size);
        let mut part = |name, rect, layout| widgets::part(ui, name, rect, layout);

        let link = &mut part("way back", first_line, Layout::right_to_left(Align::Center));
        let label = self.link.as_ref().map(|link| match link {
            Link::WayBack if first_line.width() < WIDTH_FOR_A_LONG_LINK => SHORT_WAY_BACK,
            Link::WayBack => WAY_BACK,
            Link::Other(label) => label,
        });
        let is_clicked = label.is_some_and(|label| widgets::link(link, label));

        let room = first_line.with_max_x(first_line.left() + link.available_width());
        let font = Font::bold(headline_size, palette.tone(self.tone));
        let headline = text(&self.headline, font.shrunk_to(&self.headline, room.width()));
        let line = &mut part("headline", room, Layout::left_to_right(Align::Center));
        widgets::announce(&line.add(Label::new(headline).truncate()));

        let font = Font::regular(reason_size, palette.ink);
        let lines = &mut part("reason", rest, Layout::top_down(Align::Min));
        widgets::fixed_lines(lines, &self.reason, font, REASON_LINES);
        is_clicked
    }

    /// A pale box with a tick, a cross or a question mark in a disc.
    fn background(&self, size: Vec2, palette: &Palette) -> Scene {
        let colour = palette.tone(self.tone);
        let mut scene = Scene::new(size);
        let edge = Stroke::new(line::THIN, palette.card.mix(colour, 0.45));
        scene.outlined(
            Area::at_origin(size),
            corner::CARD,
            palette.soft(colour),
            edge,
        );

        let centre = Vec2::splat(size.y / 2.0);
        let radius = 0.29 * size.y;
        let at = |(across, down)| centre + radius * scene::vec2(across, down);
        let pen = Stroke::new(0.18 * radius, palette.card);
        scene.disc(centre, radius, colour);
        match self.tone {
            Tone::Good => scene.line([(-0.45, 0.0), (-0.12, 0.35), (0.45, -0.35)].map(at), pen),
            Tone::Bad => {
                scene.line([(-0.35, -0.35), (0.35, 0.35)].map(at), pen);
                scene.line([(-0.35, 0.35), (0.35, -0.35)].map(at), pen);
            }
            Tone::Neutral => {
                let font = Font::bold(1.3 * radius, palette.card);
                scene.text(centre, scene::Align::Centre, font, "?");
            }
        }
        scene
    }
}
