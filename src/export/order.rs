//! One export, from what was asked for to the draft of its files.

use std::io::{self, Write};
use std::path::Path;

use super::error::ExportError;
use super::format::Format;
use super::handout::Handout;
use super::options::{Edition, PageOptions, Paper};
use super::page_files::{self, Encoder};
use super::pending::Pending;
use super::picture::Picture;
use super::web::WebPage;
use super::{csv, pdf, png, svg, text, typesetting};
use crate::control::Control;
use crate::document::Document;
use crate::scene::fallback::ABOUT_STAND_INS;

/// All that an export needs, but for its format.
#[derive(Clone)]
pub struct Order {
    pub document: Document,
    pub options: PageOptions,
    /// If there is one, it is written alone, with no page around it.
    pub picture: Option<Picture>,
}

impl Order {
    pub fn of(document: Document, options: PageOptions) -> Self {
        Self {
            document,
            options,
            picture: None,
        }
    }

    /// A file name that describes it, without an extension.
    pub fn file_stem(&self) -> String {
        let stem = self.document.file_stem();
        match &self.picture {
            Some(picture) => format!("{stem}-{}", picture.name.replace(' ', "-")),
            None => stem + self.options.edition.suffix(),
        }
    }

    /// Drafts it in the format that `path` names.
    pub fn prepare(&self, path: &Path, control: &Control) -> Result<Pending, ExportError> {
        let format = Format::of(path)?;
        if let Some(picture) = &self.picture {
            return self.prepare_picture(picture, format, path, control);
        }
        if self.options.edition != Edition::Answer && !format.is_handout() {
            return Err(ExportError::NotAHandout);
        }

        match format {
            Format::Pdf | Format::Svg | Format::Png => {
                let handout = Handout::of(&self.document, self.options)?;
                prepare_pages(handout, path, self.options.paper, control)
            }
            Format::Html => {
                let html = WebPage::of(&self.document)?.to_html(self.options.things, control)?;
                Pending::of(path, control, |out| out.write_all(html.as_bytes()))
            }
            Format::Json | Format::Text | Format::Csv => {
                self.check_data(format)?;
                Pending::of(path, control, |out| self.write_data(format, out))
            }
        }
    }

    pub(super) fn check_data(&self, format: Format) -> Result<(), ExportError> {
        match format {
            Format::Csv => csv::check_size(&self.document),
            _ => Ok(()),
        }
    }

    /// Writes it as CSV or JSON, or else as text.
    pub(super) fn write_data(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Csv => csv::write(&self.document, out),
            Format::Json => out.write_all(self.document.to_json().as_bytes()),
            _ => out.write_all(text::full_text(&self.document).as_bytes()),
        }
    }

    fn prepare_picture(
        &self,
        picture: &Picture,
        format: Format,
        path: &Path,
        control: &Control,
    ) -> Result<Pending, ExportError> {
        let encode: Encoder = match format {
            Format::Png => png::encode,
            Format::Svg => svg::encode,
            _ => return Err(ExportError::NotAPicture),
        };
        let scene = picture.draw(self.options.things);
        let mut pending = page_files::prepare_alone(&scene, encode, path, control)?;
        if format == Format::Png && typesetting::needs_stand_ins(&scene) {
            pending.caveat = Some(ABOUT_STAND_INS);
        }
        Ok(pending)
    }
}

/// Drafts `handout` in the format that `path` names.
pub fn prepare_pages(
    mut handout: Handout,
    path: &Path,
    paper: Paper,
    control: &Control,
) -> Result<Pending, ExportError> {
    let format = Format::of(path)?;
    // An SVG keeps every letter, since it may be opened where there is a font for it.
    let has_stand_ins = format != Format::Svg && handout.explain_stand_ins();

    let mut pending = match format {
        Format::Pdf => {
            let bytes = pdf::encode(&handout, paper, control)?;
            Pending::of(path, control, |out| out.write_all(&bytes))?
        }
        Format::Svg => page_files::prepare(&handout, svg::encode, path, control)?,
        Format::Png => page_files::prepare(&handout, png::encode, path, control)?,
        Format::Json | Format::Text | Format::Csv | Format::Html => {
            return Err(ExportError::OnlyPages);
        }
    };
    pending.caveat = has_stand_ins.then_some(ABOUT_STAND_INS);
    Ok(pending)
}
