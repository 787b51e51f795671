//! The options for a hand-out's pages. A command that takes them has an argument called `output`.

use crate::export::{Edition, PageOptions, Paper};

#[derive(clap::Args)]
pub struct PageArguments {
    /// Make the PDF, SVG or PNG a worksheet, with the answers left blank
    #[arg(long, requires = "output")]
    worksheet: bool,
    /// Make it a worksheet followed by its key
    #[arg(long, requires = "output", conflicts_with = "worksheet")]
    lesson: bool,
    /// The size of a PDF's pages
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
}

impl PageArguments {
    pub fn options(&self) -> PageOptions {
        PageOptions {
            edition: Edition::of_choices(self.worksheet, self.lesson),
            paper: self.paper,
        }
    }
}
