//! A chain solution as text.

use itertools::Itertools;

use super::Text;
use crate::chain::MoveGroup;
use crate::document::ChainDocument;

pub(super) fn write(document: &ChainDocument, text: &mut Text) {
    text.summary(document.summary());
    text.paragraph(format!("Start: {}", document.start));

    let groups = MoveGroup::all_in(document.result.moves());
    if groups.is_empty() {
        return;
    }
    text.line(format!("Moves: {}", groups.iter().join(" ")));
    text.paragraph("Hold the left half still, with its long arc flat.");
    for (number, group) in (1..).zip(groups) {
        text.line(format!("{number:3}. {group:4} {}", group.in_words()));
    }
}
