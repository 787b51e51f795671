//! The options for a hand-out's pages. A command that takes them has an argument called `output`.

use crate::export::{Edition, PageOptions, Paper};
use crate::wording::Things;

#[derive(clap::Args)]
pub struct PageArguments {
    /// Make the PDF, SVG or PNG a worksheet, with the answers left blank
    #[arg(long, requires = "output")]
    worksheet: bool,
    /// Make it a worksheet followed by its key
    #[arg(long, requires = "output", conflicts_with = "worksheet")]
    lesson: bool,
    #[command(flatten)]
    look: Look,
}

impl PageArguments {
    pub fn options(&self) -> PageOptions {
        self.look
            .options(Edition::of_choices(self.worksheet, self.lesson))
    }
}

/// What any edition can vary in.
#[derive(clap::Args)]
pub struct Look {
    /// The size of a PDF's pages
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
    /// Have a hand-out speak of coins, and not of balls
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
