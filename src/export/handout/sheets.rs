//! Pages that fill from the top, one block after another.

use std::iter::once;

use super::page::{self, Block, MARGIN, PAGE, Page};
use super::printed::{Printed, Role};
use crate::export::error::ExportError;
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Palette, Scene, Stroke, Vec2, vec2};
use crate::wording::{Summary, Things};

const MOST_PAGES: usize = 40;

pub const PAPER: &Palette = &Palette::PAPER;

pub const WIDTH: f32 = PAGE.x - 2.0 * MARGIN;

/// The gaps between blocks.
pub const SMALL_GAP: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const LARGE_GAP: f32 = 12.0;

pub const TITLE: Font = Font::bold(text_size::HEADLINE, PAPER.ink);
pub const HEADING: Font = Font::bold(15.0, PAPER.ink);
pub const TASK: Font = Font::bold(text_size::BODY, PAPER.ink);
pub const PROSE: Font = Font::regular(text_size::LABEL, PAPER.ink);
pub const ASIDE: Font = Font::regular(text_size::LABEL, PAPER.muted);
pub const FOOTER: Font = Font::regular(10.0, PAPER.muted);
/// The height of a line, as a multiple of its font's size.
const LINE_HEIGHT: f32 = 1.45;

/// From one line to write on to the next.
const WRITING_PITCH: f32 = 30.0;
/// The stroke for the blank lines and boxes that a worksheet is filled in on.
pub const RULE: Stroke = Stroke::new(line::FINE, PAPER.faint);

/// The result of adding to the pages. It is an error if they would exceed `MOST_PAGES`.
pub type Fitted = Result<(), ExportError>;

/// What the pages being filled are for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Answer,
    /// The answers are left blank.
    Worksheet,
    /// The answers to the worksheet.
    Key,
}

#[derive(Default)]
pub struct Sheets {
    things: Things,
    part: Part,
    pages: Vec<Page>,
    /// The index of the first page of this part.
    part_start: usize,
    /// The gap that goes before the next block.
    gap: f32,
    /// How much more height belongs on the same page as the block before.
    kept_together: f32,
    /// Whether the next block is the first of some that belong together.
    is_at_a_start: bool,
}

impl Sheets {
    pub fn about(things: Things) -> Self {
        Self {
            things,
            ..Self::default()
        }
    }

    /// Starts `part` on a new page.
    pub fn begin(&mut self, part: Part) -> Fitted {
        self.end_part();
        self.part = part;
        self.turn_page()
    }

    fn end_part(&mut self) {
        page::even_out(&mut self.pages[self.part_start..]);
        self.part_start = self.pages.len();
    }

    pub fn is_worksheet(&self) -> bool {
        self.part == Part::Worksheet
    }

    pub fn into_numbered_pages(mut self) -> Vec<Printed> {
        self.end_part();
        let count = self.pages.len();

        let finished = |(number, page): (usize, Page)| {
            let mut sheet = page.into_printed();
            sheet.reword(self.things);

            let mut footer = Scene::default();
            footer.text(Vec2::ZERO, Align::Left, FOOTER, "Oddments");
            footer.text(
                vec2(WIDTH, 0.0),
                Align::Right,
                FOOTER,
                format!("Page {number} of {count}"),
            );
            sheet.place(
                Printed::of(footer, Role::Decoration),
                vec2(MARGIN, PAGE.y - MARGIN),
            );
            sheet
        };
        (1..).zip(self.pages).map(finished).collect()
    }

    fn last_page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a part has begun")
    }

    pub fn room_left(&mut self) -> f32 {
        let gap = if self.last_page().is_empty() {
            0.0
        } else {
            self.gap
        };
        self.last_page().room_left() - gap
    }

    /// Keeps the next `height` on one page, which is a new one unless it still fits.
    pub fn keep_together(&mut self, height: f32) -> Fitted {
        if height > self.room_left() && !self.last_page().is_empty() {
            self.turn_page()?;
        }
        self.is_at_a_start |= self.kept_together <= 0.0;
        self.kept_together = self.kept_together.max(height);
        Ok(())
    }

    /// Turns the page to keep the next `height` together, if that leaves the page mostly full.
    pub fn prefer_together(&mut self, height: f32) -> Fitted {
        let page = self.last_page();
        if page.is_mostly_full() && height <= page.room() && height > self.room_left() {
            self.turn_page()?;
        }
        Ok(())
    }

    fn turn_page(&mut self) -> Fitted {
        if self.pages.len() == MOST_PAGES {
            return Err(ExportError::TooManyPages { most: MOST_PAGES });
        }
        // A pupil's pages come apart, so each needs a name.
        let header = if self.is_worksheet() {
            name_line()
        } else {
            Scene::default()
        };
        self.pages.push(Page::under(header));
        self.kept_together = 0.0;
        Ok(())
    }

    pub fn add(&mut self, content: Printed) -> Fitted {
        self.add_block(content, false)
    }

    fn add_block(&mut self, content: Printed, reads_on: bool) -> Fitted {
        self.keep_together(content.height())?;
        let may_start_a_page = std::mem::take(&mut self.is_at_a_start);
        let gap_before = std::mem::take(&mut self.gap);
        self.kept_together -= content.height() + if may_start_a_page { 0.0 } else { gap_before };

        self.last_page().push(Block {
            content,
            reads_on,
            gap_before,
            may_start_a_page,
        });
        Ok(())
    }

    pub fn gap(&mut self, height: f32) {
        self.gap += height;
    }

    fn lines_of(&self, text: &str, font: Font, width: f32) -> Vec<String> {
        let text = self.things.in_place_of_balls(text);
        let words = text
            .split_ascii_whitespace()
            .flat_map(|word| font.chopped(word, width));
        font.wrap(words, width, usize::MAX)
    }

    /// The height that [`Self::write`] takes.
    pub fn height_of(&self, text: &str, font: Font) -> f32 {
        self.lines_of(text, font, WIDTH).len() as f32 * LINE_HEIGHT * font.size
    }

    pub fn write(&mut self, text: &str, font: Font) -> Fitted {
        self.write_indented(text, font, 0.0)
    }

    pub fn write_indented(&mut self, text: &str, font: Font, indent: f32) -> Fitted {
        let lines = self.lines_of(text, font, WIDTH - indent);
        self.add_lines(lines, font, indent)
    }

    /// Writes a `line` of a user's text with all its spaces, since they may carry its meaning.
    pub fn write_as_typed(&mut self, line: &str) -> Fitted {
        const TYPED: Font = Font::code(text_size::SMALL, PAPER.ink);
        const TAB: &str = "    ";
        const GOES_ON: &str = "… ";
        const DEEPEST_INDENT: f32 = 0.8 * WIDTH;

        let line = line.replace('\t', TAB);
        let words = line.trim_start();
        let spaces = line.chars().count() - words.chars().count();
        let indent = (spaces as f32 * TYPED.width(" ")).min(DEEPEST_INDENT);
        if TYPED.width(words) <= WIDTH - indent {
            return self.add_lines(vec![words.trim_end()], TYPED, indent);
        }

        // The mark tells the rest of a long line from a new one.
        let width = WIDTH - indent - TYPED.width(GOES_ON);
        let pieces = words
            .split_whitespace()
            .flat_map(|word| TYPED.chopped(word, width));
        let mut lines = TYPED.wrap(pieces, width, usize::MAX);
        for rest in lines.iter_mut().skip(1) {
            rest.insert_str(0, GOES_ON);
        }
        self.add_lines(lines, TYPED, indent)
    }

    fn add_lines(&mut self, lines: Vec<impl Into<String>>, font: Font, indent: f32) -> Fitted {
        let level = [TITLE, HEADING, TASK]
            .iter()
            .position(|&heading| heading == font);
        let role = level.map_or(Role::Words, |level| Role::Heading(level as u16 + 1));
        for (index, line) in lines.into_iter().enumerate() {
            let mut block = Scene::new(vec2(WIDTH, LINE_HEIGHT * font.size));
            block.text(vec2(indent, block.size.y / 2.0), Align::Left, font, line);
            self.add_block(Printed::of(block, role.clone()), index > 0)?;
        }
        Ok(())
    }

    pub fn paragraph(&mut self, text: &str) -> Fitted {
        self.write(text, PROSE)
    }

    /// Writes `lead`, and then `code` in the font for codes.
    pub fn code_line(&mut self, lead: &str, code: &str) -> Fitted {
        let mut block = Scene::new(vec2(WIDTH, LINE_HEIGHT * PROSE.size));
        let start = vec2(0.0, block.size.y / 2.0);
        block.text(start, Align::Left, PROSE, lead);
        let after_lead = start.with_x(PROSE.width(lead) + SMALL_GAP);
        block.text(
            after_lead,
            Align::Left,
            Font::code(PROSE.size, PAPER.ink),
            code,
        );
        self.add(Printed::words(block))
    }

    /// Writes a heading, on a new page unless `following` more height fits under it on this one.
    pub fn heading(&mut self, text: &str, following: f32) -> Fitted {
        self.gap(LARGE_GAP);
        self.keep_together(self.height_of(text, HEADING) + SMALL_GAP + following)?;
        self.write(text, HEADING)?;
        self.gap(SMALL_GAP);
        Ok(())
    }

    /// Writes the opening block: the headline, the `rules` and the reason. A worksheet has `task`
    /// in place of the headline, and no reason.
    pub fn title(&mut self, summary: &Summary, task: &str, rules: &str) -> Fitted {
        const GAP_AFTER: f32 = 10.0;

        if self.is_worksheet() {
            self.write(task, TITLE)?;
            self.paragraph(rules)?;
        } else {
            let lead = if self.part == Part::Key { "Key: " } else { "" };
            self.write(&format!("{lead}{}", summary.headline), TITLE)?;
            self.paragraph(rules)?;
            let reason = match &summary.badge {
                Some(badge) => format!("{} {}.", summary.whole_reason(), badge.in_words()),
                None => summary.whole_reason(),
            };
            self.write(&reason, ASIDE)?;
        }
        self.gap(GAP_AFTER);
        Ok(())
    }

    pub fn height_of_lines(count: usize) -> f32 {
        count as f32 * WRITING_PITCH
    }

    pub fn writing_lines(&mut self, count: usize) -> Fitted {
        for _ in 0..count {
            let mut block = Scene::new(vec2(WIDTH, WRITING_PITCH));
            blank_line(&mut block, vec2(0.0, WRITING_PITCH - LARGE_GAP), WIDTH);
            self.add(Printed::of(block, Role::Decoration))?;
        }
        Ok(())
    }

    /// A table of `count` rows of `size`, cut into as many parts side by side as fit. Each part has
    /// the `header`, and columns that start at `column_starts`.
    pub fn long_table(
        &mut self,
        count: u64,
        size: Vec2,
        header: &Scene,
        column_starts: &[f32],
        row: impl Fn(u64) -> Scene,
    ) -> Fitted {
        const FEWEST_ROWS: f32 = 3.0;

        let parts = ((WIDTH / size.x) as u64).max(1);
        let mut first = 0;
        while first < count {
            self.keep_together(header.size.y + FEWEST_ROWS * size.y)?;
            let rows_that_fit = ((self.room_left() - header.size.y) / size.y) as u64;
            let rows = rows_that_fit.min((count - first).div_ceil(parts));

            let mut block = Printed::default();
            for part in 0..parts {
                let indices = first..count.min(first + rows);
                if indices.is_empty() {
                    break;
                }
                first = indices.end;
                let under_header = (0..indices.end - indices.start)
                    .map(|line| header.size.y + line as f32 * size.y);
                let starts = [
                    column_starts.to_vec(),
                    once(0.0).chain(under_header).collect(),
                ];
                let scene = Scene::stacked(once(header.clone()).chain(indices.map(&row)));
                let left = part as f32 * WIDTH / parts as f32;
                block.place(Printed::table(scene, starts), vec2(left, 0.0));
            }
            self.add(block)?;
        }
        Ok(())
    }
}

fn name_line() -> Scene {
    const NAME: Vec2 = vec2(0.0, 12.0);
    const DATE: Vec2 = vec2(0.68 * WIDTH, 12.0);
    const AFTER_WORD: Vec2 = vec2(42.0, 0.0);

    let mut block = Scene::new(vec2(WIDTH, 36.0));
    for (word, start, end) in [("Name", NAME, DATE.x - LARGE_GAP), ("Date", DATE, WIDTH)] {
        block.text(start, Align::Left, ASIDE, word);
        blank_line(&mut block, start + AFTER_WORD, end - start.x - AFTER_WORD.x);
    }
    block
}

/// A line to write an answer on, under where a text at `start` would be.
pub fn blank_line(scene: &mut Scene, start: Vec2, width: f32) {
    const BELOW_TEXT: f32 = 7.0;
    let left = start + vec2(0.0, BELOW_TEXT);
    scene.line([left, left + vec2(width, 0.0)], RULE);
}

/// `picture` inside a rounded frame, with a gap under it.
pub fn framed(picture: Scene) -> Scene {
    let mut block = Scene::new(picture.size + vec2(0.0, GAP));
    let frame = Stroke::new(line::THIN, PAPER.border);
    block.outlined(
        Area::at_origin(picture.size),
        corner::BOX,
        PAPER.card,
        frame,
    );
    block.append(picture);
    block
}
