//! Pages to print and hand out.

mod chain;
mod eggdrop;
mod oddball;
mod tree;

use super::{Answers, ExportError};
use crate::document::{Document, Summary};
use crate::scene::{Align, Area, Font, Palette, Scene, Vec2, vec2};

pub const MOST_PAGES: usize = 40;

/// 7.5 by 10 inches, which fits both A4 and Letter inside a printer's margins.
const PAGE: Vec2 = vec2(720.0, 960.0);
const MARGIN: f32 = 24.0;
const WIDTH: f32 = PAGE.x - 2.0 * MARGIN;
const BOTTOM: f32 = PAGE.y - 44.0;
const PAPER: &Palette = &Palette::PAPER;

pub fn pages(document: &Document, answers: Answers) -> Result<Vec<Scene>, ExportError> {
    let mut sheets = Sheets {
        pages: Vec::new(),
        y: BOTTOM,
        blank: answers == Answers::Blank,
    };
    match document {
        Document::Oddball(document) => oddball::lay_out(document, &mut sheets),
        Document::Eggdrop(document) => eggdrop::lay_out(document, &mut sheets),
        Document::Chain(document) => chain::lay_out(document, &mut sheets),
    }?;
    let (count, font) = (sheets.pages.len(), Font::regular(10.0, PAPER.muted));
    for (number, page) in (1..).zip(&mut sheets.pages) {
        page.text(vec2(MARGIN, PAGE.y - MARGIN), Align::Left, font, "Oddments");
        page.text(
            PAGE - MARGIN,
            Align::Right,
            font,
            format!("Page {number} of {count}"),
        );
    }
    Ok(sheets.pages)
}

type Laid = Result<(), ExportError>;

/// Pages that fill from the top, one block after another.
struct Sheets {
    pages: Vec<Scene>,
    y: f32,
    /// This is a worksheet.
    blank: bool,
}

impl Sheets {
    /// Turns the page unless `height` still fits, and returns the room there is.
    fn make_room(&mut self, height: f32) -> Result<f32, ExportError> {
        if self.y + height > BOTTOM {
            if self.pages.len() == MOST_PAGES {
                return Err(ExportError::TooManyPages);
            }
            let mut page = Scene::new(PAGE);
            page.fill(
                Area {
                    min: Vec2::ZERO,
                    size: PAGE,
                },
                0.0,
                PAPER.card,
            );
            self.pages.push(page);
            self.y = MARGIN;
        }
        Ok(BOTTOM - self.y)
    }

    fn add(&mut self, block: Scene) -> Laid {
        self.make_room(block.size.y)?;
        let top = self.y;
        self.y += block.size.y;
        if let Some(page) = self.pages.last_mut() {
            page.place(block, vec2(MARGIN, top));
        }
        Ok(())
    }

    fn gap(&mut self, height: f32) {
        self.y += height;
    }

    fn write(&mut self, text: &str, font: Font, indent: f32) -> Laid {
        font.wrap(text.split(' '), WIDTH - indent, usize::MAX)
            .into_iter()
            .try_for_each(|line| {
                let mut block = Scene::new(vec2(WIDTH, 1.45 * font.size));
                block.text(vec2(indent, block.size.y / 2.0), Align::Left, font, line);
                self.add(block)
            })
    }

    fn paragraph(&mut self, text: &str) -> Laid {
        self.write(text, Font::regular(12.5, PAPER.ink), 0.0)
    }

    /// A heading, kept on one page with the `following` height.
    fn heading(&mut self, text: &str, following: f32) -> Laid {
        self.gap(12.0);
        self.make_room(28.0 + following)?;
        self.write(text, Font::bold(15.0, PAPER.ink), 0.0)?;
        self.gap(4.0);
        Ok(())
    }

    /// A question, with lines to write on.
    fn question(&mut self, text: &str) -> Laid {
        self.heading(text, 60.0)?;
        (0..4).try_for_each(|_| {
            let mut line = Scene::new(vec2(WIDTH, 32.0));
            blank_line(&mut line, vec2(0.0, 20.0), WIDTH);
            self.add(line)
        })
    }

    /// With no plan to show, a worksheet still asks for one.
    fn no_plan(&mut self) -> Laid {
        if self.blank {
            self.question("Can it be done? Give a plan, or say why there is none.")
        } else {
            Ok(())
        }
    }

    /// The rules with the answer, or on a worksheet with the `task` as its title.
    fn title(&mut self, summary: &Summary, task: &str, rules: &str) -> Laid {
        self.write(
            if self.blank { task } else { &summary.headline },
            Font::bold(22.0, PAPER.ink),
            0.0,
        )?;
        self.paragraph(rules)?;
        if !self.blank {
            let checked = summary.badge.as_ref().map(|(_, text)| format!(" {text}."));
            self.write(
                &(summary.reason.clone() + &checked.unwrap_or_default()),
                Font::regular(12.5, PAPER.muted),
                0.0,
            )?;
        }
        self.gap(10.0);
        Ok(())
    }

    /// `count` cells of `size`, running down as many columns as fit, with `header` over each column.
    fn columns(
        &mut self,
        count: u64,
        size: Vec2,
        header: &Scene,
        cell: impl Fn(u64) -> Scene,
    ) -> Laid {
        let (across, mut done) = (((WIDTH / size.x) as u64).max(1), 0);
        while done < count {
            let room = self.make_room(header.size.y + 3.0 * size.y)? - header.size.y;
            let down = ((room / size.y) as u64).min((count - done).div_ceil(across));
            let (mut block, cells) = (
                Scene::new(vec2(WIDTH, header.size.y + down as f32 * size.y)),
                (across * down).min(count - done),
            );
            for index in 0..cells {
                let x = (index / down) as f32 * WIDTH / across as f32;
                if index % down == 0 {
                    block.place(header.clone(), vec2(x, 0.0));
                }
                block.place(
                    cell(done + index),
                    vec2(x, header.size.y + (index % down) as f32 * size.y),
                );
            }
            self.add(block)?;
            done += cells;
        }
        Ok(())
    }
}

/// A line to write an answer on, for text centred on the height of `start`.
fn blank_line(scene: &mut Scene, start: Vec2, width: f32) {
    scene.line(
        [start + vec2(0.0, 7.0), start + vec2(width, 7.0)],
        0.75,
        PAPER.faint,
    );
}

/// `picture` inside a rounded frame.
fn framed(picture: Scene) -> Scene {
    let mut block = Scene::new(picture.size + vec2(0.0, 8.0));
    block.outlined(
        Area {
            min: Vec2::ZERO,
            size: picture.size,
        },
        8.0,
        PAPER.card,
        (1.0, PAPER.border),
    );
    block.place(picture, Vec2::ZERO);
    block
}
