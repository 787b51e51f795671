//! Pages to print and hand out. They are scenes, and know nothing of the format that writes them.

mod argument;
mod chain;
mod chain_method;
mod eggdrop;
mod oddball;
mod own_work;
mod sheets;
mod tree;

use super::error::ExportError;
use super::options::Edition;
use crate::document::{Content, Document};
use crate::scene::Scene;
use sheets::{Part, Sheets};

pub const METHOD_CARD_NAME: &str = "chain-method";

pub struct Handout {
    pub title: String,
    /// There is at least one.
    pub pages: Vec<Scene>,
}

impl Handout {
    /// The card that teaches the Chain Puzzle's method for people.
    pub fn method_card() -> Result<Self, ExportError> {
        let mut sheets = Sheets::default();
        sheets.begin(Part::Answer)?;
        chain_method::lay_out_card(&mut sheets)?;
        Ok(Self {
            title: METHOD_CARD_NAME.to_owned(),
            pages: sheets.into_numbered_pages(),
        })
    }

    pub fn of(document: &Document, edition: Edition) -> Result<Self, ExportError> {
        let parts: &[Part] = match edition {
            Edition::Answer => &[Part::Answer],
            Edition::Worksheet => &[Part::Worksheet],
            Edition::Lesson => &[Part::Worksheet, Part::Key],
        };
        let mut sheets = Sheets::default();
        for &part in parts {
            sheets.begin(part)?;
            match &document.content {
                Content::Oddball(document) => oddball::lay_out(document, &mut sheets)?,
                Content::Eggdrop(document) => eggdrop::lay_out(document, &mut sheets)?,
                Content::Chain(document) => chain::lay_out(document, &mut sheets)?,
                Content::OwnWork(work) => own_work::lay_out(work, &mut sheets)?,
            }
        }
        Ok(Self {
            // The headline would give a worksheet's answer away in the viewer's title bar.
            title: document.file_stem() + edition.suffix(),
            pages: sheets.into_numbered_pages(),
        })
    }
}

#[cfg(test)]
mod tests;
