//! A document as readable text.

mod eggdrop;
mod oddball;

use itertools::Itertools;

use crate::chain::MoveGroup;
use crate::document::{ChainDocument, Document, Summary};

/// What the command line prints.
pub fn brief_text(document: &Document) -> String {
    let lines = match document {
        Document::Oddball(document) => oddball::lines(document),
        Document::Eggdrop(document) => eggdrop::lines(document),
        Document::Chain(document) => chain_lines(document),
    };
    lines.join("\n") + "\n"
}

/// What a text file and the clipboard get: for egg drop, the table and the strategy too.
pub fn full_text(document: &Document) -> String {
    match document {
        Document::Eggdrop(eggs) => brief_text(document) + &eggdrop::table_and_strategy(eggs),
        _ => brief_text(document),
    }
}

fn summary_lines(summary: Summary) -> Vec<String> {
    let badge = summary
        .badge
        .map(|(_, text)| format!(" ({})", text.to_lowercase()));
    vec![
        format!("{}{}.", summary.headline, badge.unwrap_or_default()),
        summary.reason,
    ]
}

fn chain_lines(document: &ChainDocument) -> Vec<String> {
    let mut lines = summary_lines(document.summary());
    lines.push(format!("\nStart: {}", document.start));
    let groups = MoveGroup::all_in(document.solution().map_or(&[], |solution| solution.moves()));
    if !groups.is_empty() {
        lines.push(format!("Moves: {}", groups.iter().join(" ")));
        lines.push("\nHold the left half still, with its long arc flat.".to_owned());
        lines.extend(
            (1..)
                .zip(&groups)
                .map(|(number, group)| format!("{number:3}. {group:4} {}", group.in_words())),
        );
    }
    lines
}
