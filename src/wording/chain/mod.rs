//! The Chain Puzzle in words.

pub mod method;
