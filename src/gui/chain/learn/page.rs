//! A place in the walkthrough.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chapter {
    Trade,
    Hop,
    Route,
}

/// A point between two steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Page {
    pub chapter: Chapter,
    /// How many of the chapter's moves are made.
    pub made: usize,
}
