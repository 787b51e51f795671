//! A document as readable text.

mod chain;
mod eggdrop;
mod oddball;

use crate::document::{Content, Document};
use crate::wording::Summary;

/// What the command line prints.
pub fn brief_text(document: &Document) -> String {
    let mut text = Text::default();
    match &document.content {
        Content::Oddball(document) => oddball::write(document, &mut text),
        Content::Eggdrop(document) => eggdrop::write(document, &mut text),
        Content::Chain(document) => chain::write(document, &mut text),
        Content::OwnWork(work) => {
            text.summary(work.summary());
            if let Some(posed) = work.posed() {
                text.paragraph(posed);
            }
            text.line("");
            for line in work.log().lines() {
                text.line(line);
            }
        }
    }
    text.0
}

/// What a text file and the clipboard get: for egg drop, the table and the strategy too.
pub fn full_text(document: &Document) -> String {
    let mut text = Text(brief_text(document));
    if let Content::Eggdrop(eggs) = &document.content
        && let Some(strategy) = eggs.strategy()
    {
        eggdrop::write_table(&strategy, &mut text);
        eggdrop::write_strategy(&strategy, &mut text);
    }
    text.0
}

/// Text that grows a line at a time.
#[derive(Default)]
struct Text(String);

impl Text {
    fn line(&mut self, line: impl AsRef<str>) {
        self.0.push_str(line.as_ref());
        self.0.push('\n');
    }

    /// A line that has a blank one before it.
    fn paragraph(&mut self, line: impl AsRef<str>) {
        self.line("");
        self.line(line);
    }

    fn indented(&mut self, depth: usize, line: &str) {
        self.line("  ".repeat(depth) + line);
    }

    fn summary(&mut self, summary: Summary) {
        match &summary.badge {
            Some(badge) => self.line(format!("{} ({}).", summary.headline, badge.phrase)),
            None => self.line(format!("{}.", summary.headline)),
        }
        self.line(summary.whole_reason());
    }
}
