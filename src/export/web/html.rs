//! Writes a page's frames as HTML. The template escapes every text, so a user's labels stay text.

use std::collections::HashMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;

use super::{Drawing, Frame, Kind, Link, OPENING, WIDTH, WebPage};
use crate::control::Control;
use crate::export::error::ExportError;
use crate::export::svg::{Viewer, to_svg};
use crate::export::typesetting::isolated;
use crate::wording::Things;

const STYLE: &str = include_str!("../../../assets/web/page.css");
const SCRIPT: &str = include_str!("../../../assets/web/page.js");
/// The browser itself then keeps the page from reaching any other file.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

impl WebPage {
    pub fn to_html(&self, things: Things, control: &Control) -> Result<String, ExportError> {
        let ids = self.frames.iter().map(|frame| frame.id.as_str());
        let writer = Writer {
            things,
            numbers: ids.zip(1..).collect(),
        };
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
                    script { (PreEscaped(SCRIPT)) }
                }
                body {
                    h1 { (writer.words(&self.title)) }
                    main { @for section in sections { (section) "\n" } }
                    footer {
                        p.keys { "The → key goes on, ← goes back, and ↑ and ↓ choose." }
                        p { "This page was made by Oddments. It needs no network." }
                    }
                }
            }
        };
        Ok(page.into_string())
    }
}

struct Writer<'a> {
    things: Things,
    /// The number of each frame, by its id. A reader with no script goes by these.
    numbers: HashMap<&'a str, usize>,
}

impl Writer<'_> {
    fn words(&self, words: &str) -> String {
        isolated(&self.things.in_place_of_balls(words))
    }

    fn frame(&self, frame: &Frame) -> Result<Markup, ExportError> {
        let picture = frame
            .picture
            .as_ref()
            .map(|it| self.picture(it))
            .transpose()?;
        let caption_id = format!("{}-caption", frame.id);
        let links = html! { @for link in &frame.links { (self.link(link)) } };

        Ok(html! {
            section id=(frame.id) .question[frame.kind == Kind::Question] .list[frame.kind == Kind::List] {
                header {
                    p.number { "Section " (self.numbers[frame.id.as_str()]) }
                    h2 tabindex="-1" aria-describedby=(caption_id) { (self.words(&frame.heading)) }
                }
                @if let Some(picture) = picture { (picture) }
                div.words {
                    div.caption id=(caption_id) {
                        @for paragraph in &frame.caption { p { (self.words(paragraph)) } }
                    }
                    @if frame.kind == Kind::List { (self.ways_back(frame)) }
                    div.choices { (links) }
                    @if !frame.so_far.is_empty() {
                        ol.so-far aria-label="So far" {
                            @for outcome in &frame.so_far { li { (self.words(outcome)) } }
                        }
                    }
                    @if let Some(key) = frame.key { p.key { (self.words(key)) } }
                    @if frame.kind != Kind::List { (self.ways_back(frame)) }
                }
            }
        })
    }

    fn picture(&self, drawing: &Drawing) -> Result<Markup, ExportError> {
        let mut scene = (drawing.draw)();
        scene.reword(self.things);
        let svg = to_svg(&scene, "", Viewer::Browser)?;

        // It scrolls sideways, since shrinking it would make its labels too small.
        let is_wide = scene.size.x > WIDTH;
        let label = self.words(&drawing.description);
        Ok(html! {
            div.picture .wide[is_wide] role="img" aria-label=(label) tabindex=[is_wide.then_some(0)] {
                (PreEscaped(svg))
            }
        })
    }

    fn ways_back(&self, frame: &Frame) -> Markup {
        html! {
            @if let Some(back) = &frame.back {
                nav {
                    a.back href={ "#" (back) } { "Back" (self.signpost(back)) }
                    (self.link(&Link::new("Start again", OPENING)))
                    @if let Some(link) = &frame.to_its_list { (self.link(link)) }
                }
            }
        }
    }

    fn link(&self, link: &Link) -> Markup {
        let label = self.words(&link.label);
        let Some(to) = &link.to else {
            return html! { span { (label) small { " This can't happen." } } };
        };
        html! {
            a href={ "#" (to) } class=[link.fault.as_ref().map(|_| "fault")] {
                (label)
                @if let Some(fault) = &link.fault { strong { " ✗ " (self.words(fault)) } }
                (self.signpost(to))
            }
        }
    }

    fn signpost(&self, id: &str) -> Markup {
        html! { small.number { " Go to section " (self.numbers[id]) } }
    }
}
