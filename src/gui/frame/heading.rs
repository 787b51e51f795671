//! The words above the picture: the question, the answer, and what was checked.
//!
//! The answer changes with almost every click, so it always takes the same height.

use egui::{Align, Label, Layout, Rect, Ui, vec2};

use super::sizes::{heights, is_short, sizes};
use crate::gui::theme::{palette, space, text, worded};
use crate::gui::widgets;
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::wording::Summary;

const REASON_LINES: usize = 2;
const MORE: &str = "More";
const REVEAL: &str = "Reveal the best score";

pub struct Heading {
    /// The puzzle in full, for the variant in view. If it is empty, the headline names the puzzle.
    pub question: String,
    /// What the user has learnt by winning a challenge.
    pub idea: Option<&'static str>,
    pub answer: Summary,
    /// Whether the reason is a click away. In a short window it always is.
    pub folds_reason: bool,
    /// The label of a link beside the headline.
    pub offer: Option<&'static str>,
}

impl Heading {
    fn is_folded(&self, ui: &Ui) -> bool {
        (self.folds_reason && !self.answer.is_provisional) || is_short(ui)
    }

    fn headline(&self) -> &str {
        let short = self.answer.short_headline.as_ref();
        short
            .filter(|_| !self.question.is_empty())
            .unwrap_or(&self.answer.headline)
    }
}

/// Returns whether the offer was taken.
pub fn show(ui: &mut Ui, heading: &Heading) -> bool {
    let Heading { answer, offer, .. } = heading;
    let palette = palette(ui);
    let size = heights(ui).question;
    if !heading.question.is_empty() {
        ui.label(text(&heading.question, Font::regular(size, palette.ink)));
    }
    if let Some(idea) = heading.idea {
        let font = Font::medium(size, palette.good);
        widgets::announce(&ui.label(text(format!("Challenge won. {idea}"), font)));
    }

    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), heights(ui).headline_row));
    let is_taken = offer.is_some_and(|offer| offer_at_right(ui, offer, &mut row));
    let is_badge_shown = headline_row(ui, heading, row);
    if heading.is_folded(ui) {
        return is_taken;
    }

    let reason = match answer.badge.as_ref().filter(|_| !is_badge_shown) {
        Some(badge) => format!("{}. {}", badge.in_words(), answer.reason),
        None => answer.reason.clone(),
    };
    let font = Font::regular(text_size::BODY, palette.muted);
    widgets::fixed_lines(ui, &reason, font, REASON_LINES);
    is_taken
}

/// Shows the link at the right end of `row`, and takes its room from that.
fn offer_at_right(ui: &mut Ui, offer: &str, row: &mut Rect) -> bool {
    let layout = Layout::right_to_left(Align::Center);
    let link = &mut widgets::part(ui, "offer", *row, layout);
    row.max.x -= widgets::more_width(ui, offer) + space::TIGHT;
    widgets::link(link, offer)
}

/// The headline shrinks a little to make room for the badge. Returns whether that was enough.
fn headline_row(ui: &mut Ui, heading: &Heading, rect: Rect) -> bool {
    let answer = &heading.answer;
    let headline = heading.headline();
    let font = Font::bold(
        sizes(ui).headline.min(heights(ui).headline),
        palette(ui).ink,
    );
    let right = &mut widgets::part(ui, "links", rect, Layout::right_to_left(Align::Center));
    let link_room = match (heading.is_folded(ui), &answer.spoiler) {
        (true, _) => widgets::more_width(ui, MORE),
        (false, Some(_)) => widgets::more_width(ui, REVEAL),
        (false, None) => 0.0,
    };
    let fits = |badge: &&_| {
        let room = rect.width() - link_room - widgets::badge_width(badge) - space::MARGIN;
        font.shrunk_to(headline, room).size >= text_size::TITLE
    };
    let badge = answer.badge.as_ref().filter(fits);
    links(right, heading);
    if let Some(badge) = badge {
        widgets::badge(right, badge);
    }

    let room = right.available_width();
    let font = Font {
        size: font.shrunk_to(headline, room).size.max(text_size::SMALL),
        ..font
    };
    let words = rect.with_max_x(rect.left() + room);
    let left = &mut widgets::part(ui, "headline", words, Layout::left_to_right(Align::Center));
    widgets::announce(&left.add(Label::new(text(headline, font)).truncate()));
    badge.is_some()
}

/// What is a click away: the spoiler, and the reason if that is folded.
fn links(ui: &mut Ui, heading: &Heading) {
    let answer = &heading.answer;
    if heading.is_folded(ui) {
        widgets::more(ui, MORE, |ui| {
            ui.label(worded(&answer.reason));
            if let Some(badge) = &answer.badge {
                widgets::badge(ui, badge);
            }
            if let Some(spoiler) = &answer.spoiler {
                widgets::fold(ui, REVEAL, |ui| widgets::note(ui, spoiler));
            }
        });
    } else if let Some(spoiler) = &answer.spoiler {
        widgets::more(ui, REVEAL, |ui| {
            ui.label(worded(spoiler));
        });
    }
}
