//! The ways in which an export can fail.

use std::path::PathBuf;

use crate::disk::FileError;
use crate::oddball::sat::SatError;
use crate::words::grouped;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{} must end in {allowed}.", path.display())]
    Extension { path: PathBuf, allowed: String },
    #[error("The hand-out would take more than {most} pages. Export it as text or CSV instead.")]
    TooManyPages { most: usize },
    #[error(
        "The CSV has a row for each floor, and may have at most {} floors. \
         Export it as text instead.",
        grouped(*most)
    )]
    TooManyFloors { most: u64 },
    #[error("Only PDF, SVG and PNG hand-outs can leave the answers blank.")]
    NotAHandout,
    #[error("This can be written only as PDF, SVG or PNG.")]
    OnlyPages,
    #[error("A picture can be written only as PNG or SVG.")]
    NotAPicture,
    #[error("There is no picture of this yet.")]
    NoPicture,
    #[error("A web page steps through a plan, an argument or a solution, and there is none here.")]
    NothingToStepThrough,
    #[error(
        "A web page can hold a plan with up to {} endings, and this one has {}. If the app found the plan, you can still export its argument from Why.",
        grouped(*most),
        grouped(*endings)
    )]
    TooManyEndings { endings: u128, most: u64 },
    #[error(
        "A web page can hold up to {most} steps, and this solution has {}. Export it as text instead.",
        grouped(*steps)
    )]
    TooManySteps { steps: usize, most: usize },
    #[error("A later page would replace {}, which has been edited or is not part of this hand-out. \
         Move it, or choose another name.", .0.display())]
    PageInTheWay(PathBuf),
    #[error("The export was stopped, and nothing was written.")]
    Stopped,
    #[error("The contents could not be encoded: {0}.")]
    Encoding(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Sat(#[from] SatError),
}

impl ExportError {
    pub(super) fn encoding(cause: impl ToString) -> Self {
        Self::Encoding(cause.to_string())
    }
}
