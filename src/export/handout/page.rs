//! A page as a stack of blocks, which can still be moved on to the next page.

use super::printed::{Printed, Role};
use crate::scene::steps::corner;
use crate::scene::{Area, Palette, Scene, Vec2, vec2};

/// 7.5 by 10 inches, which fits both A4 and Letter inside a printer's margins.
pub const PAGE: Vec2 = vec2(720.0, 960.0);
pub const MARGIN: f32 = 24.0;
/// Nothing but the footer goes below this.
const BOTTOM: f32 = PAGE.y - 44.0;
/// A last page with less than this share filled takes blocks from the page before.
const LEAST_FILLED: f32 = 0.4;

pub struct Block {
    pub content: Printed,
    /// Whether it is a further line of the block before.
    pub reads_on: bool,
    /// It is left out at the top of a page.
    pub gap_before: f32,
    /// False if it belongs with the block before, as a paragraph does with its heading.
    pub may_start_a_page: bool,
}

pub struct Page {
    /// What stands at the top whatever follows, such as the line for a name.
    header: Scene,
    blocks: Vec<Block>,
}

impl Page {
    pub fn under(header: Scene) -> Self {
        Self {
            header,
            blocks: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn push(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn room(&self) -> f32 {
        BOTTOM - MARGIN - self.header.size.y
    }

    pub fn room_left(&self) -> f32 {
        self.room() - height_of(&self.blocks)
    }

    pub fn is_mostly_full(&self) -> bool {
        self.room_left() < LEAST_FILLED * self.room()
    }

    fn is_nearly_empty(&self) -> bool {
        height_of(&self.blocks) < LEAST_FILLED * self.room()
    }

    /// Takes blocks from the end of the page `before`, for as long as that one stays the fuller.
    fn take_from(&mut self, before: &mut Self) {
        while self.is_nearly_empty()
            && let Some(start) = before
                .blocks
                .iter()
                .rposition(|block| block.may_start_a_page)
        {
            let (staying, moving) = before.blocks.split_at(start);
            let gap = self.blocks.first().map_or(0.0, |block| block.gap_before);
            let fits = height_of(moving) + gap <= self.room_left();
            if !fits || height_of(staying) <= height_of(&self.blocks) {
                return;
            }
            self.blocks.splice(0..0, before.blocks.drain(start..));
        }
    }

    pub fn into_printed(self) -> Printed {
        let mut paper = Scene::new(PAGE);
        paper.fill(Area::at_origin(PAGE), corner::SQUARE, Palette::PAPER.card);

        let mut sheet = Printed::of(paper, Role::Decoration);
        let mut y = MARGIN + self.header.size.y;
        sheet.place(Printed::words(self.header), Vec2::splat(MARGIN));

        for (index, block) in self.blocks.into_iter().enumerate() {
            if index > 0 {
                y += block.gap_before;
            }
            let height = block.content.height();
            sheet.place(block.content, vec2(MARGIN, y));
            if block.reads_on && index > 0 {
                sheet.join_last_passages();
            }
            y += height;
        }
        // A block that hangs over the margin must not widen the page.
        sheet.scene.size = PAGE;
        sheet
    }
}

fn height_of(blocks: &[Block]) -> f32 {
    let gaps: f32 = blocks.iter().skip(1).map(|block| block.gap_before).sum();
    gaps + blocks
        .iter()
        .map(|block| block.content.height())
        .sum::<f32>()
}

/// Moves blocks forward so that none of `pages`, which read on from each other, is nearly empty.
pub fn even_out(pages: &mut [Page]) {
    for index in (1..pages.len()).rev() {
        let (earlier, later) = pages.split_at_mut(index);
        later[0].take_from(&mut earlier[index - 1]);
    }
}
