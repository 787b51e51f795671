//! The options for a hand-out's pages. A command that takes them has an argument called `output`.

use crate::document::Document;
use crate::export::{Edition, ExportError, Order, PageOptions, Paper, Picture};
use crate::wording::Things;

#[derive(clap::Args)]
pub struct PageArguments {
    /// Make the PDF, SVG or PNG a worksheet, with the answers left blank
    #[arg(long, requires = "output")]
    worksheet: bool,
    /// Make it a worksheet followed by its key
    #[arg(long, requires = "output", conflicts_with = "worksheet")]
    lesson: bool,
    /// Write the main picture alone as PNG or SVG, with no page around it
    #[arg(long, requires = "output", conflicts_with_all = ["worksheet", "lesson"])]
    picture: bool,
    #[command(flatten)]
    look: Look,
}

impl PageArguments {
    pub fn order_for(&self, document: &Document) -> Result<Order, ExportError> {
        let edition = Edition::of_choices(self.worksheet, self.lesson);
        let mut order = Order::of(document.clone(), self.look.options(edition));
        if self.picture {
            let main = Picture::all_of(document).into_iter().next();
            order.picture = Some(main.ok_or(ExportError::NoPicture)?);
        }
        Ok(order)
    }
}

/// What any edition can vary in.
#[derive(clap::Args)]
pub struct Look {
    /// The size of a PDF's pages
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
    /// Have a hand-out, web page or picture speak of coins, and not of balls
    #[arg(long, requires = "output")]
    coins: bool,
}

impl Look {
    pub fn options(&self, edition: Edition) -> PageOptions {
        PageOptions {
            edition,
            paper: self.paper,
            things: if self.coins {
                Things::Coins
            } else {
                Things::Balls
            },
        }
    }
}
