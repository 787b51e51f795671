//! Pages to print and hand out. They are scenes, and know nothing of the format that writes them.

mod chain;
mod eggdrop;
mod game;
mod oddball;
mod sheets;
mod tree;

use super::error::ExportError;
use crate::document::{Content, Document};
use crate::scene::Scene;
pub use sheets::Answers;
use sheets::Sheets;

pub struct Handout {
    /// There is at least one.
    pub pages: Vec<Scene>,
}

impl Handout {
    pub fn of(document: &Document, answers: Answers) -> Result<Self, ExportError> {
        let mut sheets = Sheets::new(answers);
        match &document.content {
            Content::Oddball(document) => oddball::lay_out(document, &mut sheets)?,
            Content::Eggdrop(document) => eggdrop::lay_out(document, &mut sheets)?,
            Content::Chain(document) => chain::lay_out(document, &mut sheets)?,
            Content::Game(game) => game::lay_out(game, &mut sheets)?,
        }
        Ok(Self {
            pages: sheets.into_numbered_pages(),
        })
    }
}

#[cfg(test)]
mod tests;
