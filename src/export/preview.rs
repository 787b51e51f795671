//! A glimpse of what an export will write.

use resvg::tiny_skia::Pixmap;

use super::error::ExportError;
use super::format::Format;
use super::handout::Handout;
use super::order::Order;
use super::png;
use super::web::WebPage;
use crate::scene::{Scene, Vec2};
use crate::words::counted;

const BYTES_SHOWN: usize = 1500;

pub enum Preview {
    Picture {
        pixels: Pixmap,
        caption: String,
    },
    /// The start of a file of text.
    Text(String),
}

impl Preview {
    /// A picture fits within so many `pixels`. An export that would be refused has no preview.
    pub fn of(order: &Order, format: Format, pixels: Vec2) -> Result<Self, ExportError> {
        let picture = |scene: &Scene, caption| {
            let pixels = png::paint(scene, (pixels / scene.size).min_element())?;
            Ok(Self::Picture { pixels, caption })
        };

        if let Some(chosen) = &order.picture {
            return picture(&chosen.draw(order.options.things), String::new());
        }
        match format {
            Format::Pdf | Format::Svg | Format::Png => {
                let pages = Handout::of(&order.document, order.options)?.pages;
                let caption = match pages.len() {
                    1 => "This is its only page.".to_owned(),
                    count => format!("This is the first of {}.", counted(count, "page")),
                };
                picture(&pages[0].scene, caption)
            }
            Format::Html => {
                let page = WebPage::of(&order.document)?;
                let caption = format!(
                    "This is one of its {}.",
                    counted(page.screen_count(), "screen")
                );
                picture(&page.sample(order.options.things), caption)
            }
            Format::Json | Format::Text | Format::Csv => {
                order.check_data(format)?;
                let mut start = [0; BYTES_SHOWN];
                // Writing stops with an error once the room is full, which is all that is wanted.
                order.write_data(format, &mut &mut start[..]).ok();
                let start = String::from_utf8_lossy(&start);
                Ok(Self::Text(
                    start
                        .trim_matches(['\0', '\u{feff}', '\u{fffd}'])
                        .to_owned(),
                ))
            }
        }
    }
}
