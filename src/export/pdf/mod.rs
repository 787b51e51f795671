//! Writes a hand-out as one PDF, with its language and its reading order.

mod painter;

use std::num::NonZeroU16;

use itertools::Itertools;
use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::geom::Transform;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::surface::Surface;
use krilla::tagging::{
    Artifact, ArtifactType, ContentTag, Identifier, SpanTag, TableHeaderScope, Tag, TagGroup,
    TagTree,
};
use krilla::{Document, SerializeSettings};
use painter::Painter;

use super::error::ExportError;
use super::handout::{Handout, Passage, Printed, Role};
use super::options::Paper;
use super::svg::UNITS_PER_INCH;
use crate::control::Control;
use crate::scene::Shape;

const POINTS_PER_INCH: f32 = 72.0;
const LANGUAGE: &str = "en-GB";

/// Each page is centred on `paper` at its true size, which fits both kinds.
pub fn encode(handout: &Handout, paper: Paper, control: &Control) -> Result<Vec<u8>, ExportError> {
    const SCALE: f32 = POINTS_PER_INCH / UNITS_PER_INCH;

    let size = paper.inches() * POINTS_PER_INCH;
    // In later versions krilla writes an entry that poppler, and so many a viewer, complains of.
    let configuration = ConfigurationBuilder::new()
        .with_version(PdfVersion::Pdf15)
        .finish();
    let mut document = Document::new_with(SerializeSettings {
        configuration: configuration.expect("no validator can conflict with the version"),
        ..SerializeSettings::default()
    });
    let metadata = Metadata::new()
        .title(handout.title.clone())
        .language(LANGUAGE.to_owned())
        .creator("Oddments".to_owned());
    document.set_metadata(metadata);

    let mut painter = Painter::default();
    let mut reading_order = TagTree::new().with_lang(Some(LANGUAGE.to_owned()));
    for sheet in &handout.pages {
        if control.should_stop() {
            return Err(ExportError::Stopped);
        }
        let settings = PageSettings::from_wh(size.x, size.y).expect("paper is not empty");
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();

        let margin = (size - sheet.scene.size * SCALE) / 2.0;
        surface.push_transform(&Transform::from_row(
            SCALE, 0.0, 0.0, SCALE, margin.x, margin.y,
        ));
        let mut draw = |passage: &Passage| draw_passage(sheet, passage, &mut painter, &mut surface);
        for passages in sheet.passages.chunk_by(|_, next| continues_a_table(next)) {
            let group = match passages {
                [passage] => draw(passage),
                cells => Some(table(cells, &mut draw)),
            };
            reading_order.children.extend(group.map(Into::into));
        }
        surface.pop();
    }
    document.set_tag_tree(reading_order);
    document.finish().map_err(ExportError::encoding)
}

fn continues_a_table(passage: &Passage) -> bool {
    matches!(passage.role, Role::Cell { row, column } if (row, column) != (0, 0))
}

fn table(cells: &[Passage], draw: &mut impl FnMut(&Passage) -> Option<TagGroup>) -> TagGroup {
    let mut table = TagGroup::new(Tag::Table);
    let continues_a_row = |cell: &Passage| !matches!(cell.role, Role::Cell { column: 0, .. });
    for row in cells.chunk_by(|_, next| continues_a_row(next)) {
        let cells = row.iter().filter_map(&mut *draw).map(Into::into);
        table.push(TagGroup::with_children(Tag::TR, cells.collect()));
    }
    table
}

/// Returns what a screen reader is to make of it, if anything.
fn draw_passage(
    sheet: &Printed,
    passage: &Passage,
    painter: &mut Painter,
    surface: &mut Surface,
) -> Option<TagGroup> {
    let shapes = &sheet.scene.shapes[passage.shapes.clone()];
    let decoration = ContentTag::Artifact(Artifact::with_kind(ArtifactType::Layout));
    let mut draw = |tag: ContentTag, shapes: &[Shape]| -> Identifier {
        let identifier = surface.start_tagged(tag);
        shapes
            .iter()
            .for_each(|shape| painter.paint(surface, shape));
        surface.end_tagged();
        identifier
    };

    let mut group = match &passage.role {
        Role::Decoration => {
            draw(decoration, shapes);
            return None;
        }
        Role::Figure(description) => {
            let content = draw(ContentTag::Other, shapes).into();
            return Some(TagGroup::with_children(
                Tag::Figure(Some(description.clone())),
                vec![content],
            ));
        }
        Role::Heading(level) => TagGroup::new(Tag::Hn(NonZeroU16::new(*level)?, None)),
        Role::Words => TagGroup::new(Tag::P),
        Role::Cell { row: 0, .. } => TagGroup::new(Tag::TH(TableHeaderScope::Column)),
        Role::Cell { column: 0, .. } => TagGroup::new(Tag::TH(TableHeaderScope::Row)),
        Role::Cell { .. } => TagGroup::new(Tag::TD),
    };

    let is_text = |shape: &Shape| matches!(shape, Shape::Text { .. });
    for run in shapes.chunk_by(|one, next| !is_text(one) && !is_text(next)) {
        match run.iter().exactly_one() {
            // The space keeps a line's last word apart from the next line's first.
            Ok(Shape::Text { text, .. }) => {
                let spoken = format!("{text} ");
                let span = SpanTag::empty().with_alt_text(Some(&spoken));
                group.push(draw(ContentTag::Span(span), run));
            }
            _ => {
                draw(decoration, run);
            }
        }
    }
    // An empty cell keeps the others in their columns.
    let is_a_cell = matches!(passage.role, Role::Cell { .. });
    (is_a_cell || !group.children.is_empty()).then_some(group)
}
