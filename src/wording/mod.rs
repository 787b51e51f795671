//! The puzzles' values as whole sentences, with a folder for each puzzle.

pub mod chain;
