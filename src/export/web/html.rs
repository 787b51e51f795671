//! Writes a page's frames as HTML. The template escapes every text, so a user's labels stay text.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;

use super::{Frame, Index, Link, OPENING, WIDTH, WebPage};
use crate::control::Control;
use crate::export::error::ExportError;
use crate::export::picture::PALETTE;
use crate::export::svg::{Viewer, to_svg};
use crate::export::typesetting::isolated;
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Scene, vec2};
use crate::wording::Things;

const STYLE: &str = include_str!("../../../assets/web/page.css");
const SCRIPT: &str = include_str!("../../../assets/web/page.js");
/// The browser itself then keeps the page from reaching any other file.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

impl WebPage {
    pub fn to_html(&self, things: Things, control: &Control) -> Result<String, ExportError> {
        let writer = Writer { things };
        let section = |frame| {
            if control.should_stop() {
                return Err(ExportError::Stopped);
            }
            writer.frame(frame)
        };
        let sections: Vec<Markup> = self
            .frames
            .par_iter()
            .map(section)
            .collect::<Result<_, _>>()?;

        let page = html! {
            (DOCTYPE)
            html lang="en-GB" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (writer.words(&self.title)) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    h1 { (writer.words(&self.title)) }
                    noscript { p { "To step through this page, open it in a web browser." } }
                    main { @for section in sections { (section) "\n" } }
                    @for index in &self.indexes { (writer.index(index)) }
                    footer { "This page was made by Oddments. It needs no network." }
                    script { (PreEscaped(SCRIPT)) }
                }
            }
        };
        Ok(page.into_string())
    }
}

struct Writer {
    things: Things,
}

impl Writer {
    fn words(&self, words: &str) -> String {
        isolated(&self.things.in_place_of_balls(words))
    }

    fn frame(&self, frame: &Frame) -> Result<Markup, ExportError> {
        let mut scene = (frame.picture.draw)();
        scene.reword(self.things);
        let svg = to_svg(&scene, "", Viewer::Browser)?;

        let restart = (frame.id != OPENING).then_some(OPENING);
        Ok(html! {
            section id=(frame.id) hidden[frame.id != OPENING] {
                h2 tabindex="-1" aria-describedby={ (frame.id) "-caption" } { (self.words(&frame.heading)) }
                div.picture role="img" aria-label=(self.words(&frame.picture.description)) { (PreEscaped(svg)) }
                div.caption id={ (frame.id) "-caption" } {
                    @for paragraph in &frame.caption { p { (self.words(paragraph)) } }
                }
                div.controls {
                    div.choices { @for link in &frame.links { (self.button(link)) } }
                    div.ways-back {
                        button.back data-to=[frame.back.as_ref()] disabled[frame.back.is_none()] { "Back" }
                        button data-to=[restart] disabled[restart.is_none()] { "Start again" }
                    }
                }
            }
        })
    }

    fn button(&self, link: &Link) -> Markup {
        html! {
            button data-to=[link.to.as_ref()] disabled[link.to.is_none()] {
                (self.words(&link.label))
                @if link.to.is_none() { small { " This can't happen." } }
            }
        }
    }

    fn index(&self, index: &Index) -> Markup {
        html! {
            details {
                summary { (index.title) }
                p { (index.note) }
                ul { @for link in &index.links { li { (self.button(link)) } } }
            }
        }
    }
}

/// A likeness of `frame` in a narrow browser, for a preview.
pub fn sketch(frame: &Frame) -> Scene {
    const BUTTON_HEIGHT: f32 = 44.0;
    const GAP: f32 = 8.0;

    let picture = (frame.picture.draw)();
    let width = picture.size.x.max(WIDTH);
    let paragraph = |words: &str, font: Font| {
        let mut scene = Scene::new(vec2(width, 0.0));
        for line in font.wrap(words.split(' '), width, usize::MAX) {
            scene.text(
                vec2(0.0, scene.size.y + font.size / 2.0),
                Align::Left,
                font,
                line,
            );
            scene.size.y += 1.4 * font.size;
        }
        scene
    };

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

    Scene::stacked([
        paragraph(&frame.heading, Font::bold(text_size::HEADLINE, PALETTE.ink)),
        picture,
        paragraph(
            &frame.caption.join(" "),
            Font::regular(text_size::HEADING, PALETTE.ink),
        ),
        buttons,
    ])
}
