//! The walkthrough as a list to click through: the tricks, and each stage with its parts.

use egui::Ui;

use super::page::Chapter;
use super::walkthrough::Walkthrough;
use crate::chain::Marbles;
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, vec2};
use crate::wording::chain::method::{part_title, stage_title};

const ROW_HEIGHT: f32 = 26.0;

struct Line {
    words: String,
    is_title: bool,
    chapter: Chapter,
    /// How many of the chapter's moves come before it.
    made: usize,
}

fn lines_of(walkthrough: &Walkthrough, marbles: &Marbles) -> Vec<Line> {
    let title = |words: &str, chapter, made| Line {
        words: words.to_owned(),
        is_title: true,
        chapter,
        made,
    };
    let item = |words: &str, chapter, made| Line {
        is_title: false,
        ..title(words, chapter, made)
    };
    let mut lines = vec![
        title("The two tricks", Chapter::Trade, 0),
        item("The trade", Chapter::Trade, 0),
        item("The hop", Chapter::Hop, 0),
    ];
    let mut made = 0;
    for parts in walkthrough
        .route()
        .parts
        .chunk_by(|a, b| a.stage() == b.stage())
    {
        lines.push(title(stage_title(parts[0].stage()), Chapter::Route, made));
        for part in parts {
            let words = part_title(part, marbles);
            // The one twist that links the rings needs no line besides its title.
            if words != stage_title(part.stage()) {
                lines.push(item(&words, Chapter::Route, made));
            }
            made += part.moves.len();
        }
    }
    lines.push(title("Solved", Chapter::Route, made));
    lines
}

pub fn show(ui: &mut Ui, list: &mut LongList, walkthrough: &mut Walkthrough, marbles: &Marbles) {
    let palette = palette(ui);
    let lines = lines_of(walkthrough, marbles);
    let page = walkthrough.page();
    let current = lines
        .iter()
        .rposition(|line| line.chapter == page.chapter && line.made <= page.made);

    let draw = |row: ListRow| {
        let ListRow { index, size } = row;
        let line = &lines[index as usize];
        let mut scene = row.ground(Some(index as usize) == current, palette);
        let (indent, font) = if line.is_title {
            (space::GAP, Font::bold(text_size::BODY, palette.ink))
        } else {
            (space::WIDE, Font::regular(text_size::BODY, palette.ink))
        };
        scene.fitted_text(
            vec2(indent, size.y / 2.0),
            Align::Left,
            font,
            &line.words,
            size.x - indent - space::GAP,
        );
        scene
    };
    let rows = Rows {
        count: lines.len() as u64,
        height: ROW_HEIGHT,
        current: current.map(|index| index as u64),
        name: &|index| lines[index as usize].words.clone(),
        draw: &draw,
    };
    match list.show(ui, &rows).map(|index| &lines[index as usize]) {
        Some(&Line {
            chapter: Chapter::Route,
            made,
            ..
        }) => {
            walkthrough.go_to_move(made);
        }
        Some(trick) => walkthrough.play(trick.chapter),
        None => {}
    }
}
