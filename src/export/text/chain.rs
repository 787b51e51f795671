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
    let route = document.route();
    for (number, group) in (1..).zip(groups) {
        if let Some(stage) = document.stage_starting_after(group.first) {
            text.paragraph(format!("{}. {}", stage.title(), stage.method()));
        }
        if let Some((part, 0)) = route.as_ref().and_then(|route| route.part_at(group.first)) {
            text.line(format!("To {}:", part.purpose.phrase(&document.marbles)));
        }
        text.line(format!("{number:3}. {group:4} {}", group.in_words()));
    }
}
