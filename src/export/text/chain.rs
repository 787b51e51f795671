//! A chain solution as text.

use itertools::Itertools;

use super::Text;
use crate::chain::stages::Stage;
use crate::document::ChainDocument;
use crate::wording::chain::method::{part_title, stage_rule, stage_title};

pub(super) fn write(document: &ChainDocument, text: &mut Text) {
    text.summary(document.summary());
    text.paragraph(format!("Start: {}", document.start));

    let groups = document.steps();
    if groups.is_empty() {
        return;
    }
    text.line(format!("Moves: {}", groups.iter().join(" ")));
    text.paragraph("Hold the left half still, with its long arc flat.");
    let route = document.route();
    for (number, group) in (1..).zip(groups) {
        if let Some(stage) = document.stage_starting_after(group.first) {
            let title = stage_title(stage);
            text.paragraph(match route {
                Some(_) => format!("{title}. {}", stage_rule(stage)),
                None => format!("{title}."),
            });
        }
        if let Some((part, 0)) = route.as_ref().and_then(|route| route.part_at(group.first))
            && part.stage() != Stage::Link
        {
            text.line(format!("{}:", part_title(part, &document.marbles)));
        }
        text.line(format!("{number:3}. {group:4} {}", group.in_words()));
    }
}
