//! Solvers for three classic puzzles. Each checks a plan or a solution before it returns it.
//!
//! - [`oddball`]: find the odd ball with a balance.
//! - [`eggdrop`]: find the floor that breaks an egg.
//! - [`chain`]: solve the Chain Puzzle.
//! - [`document`]: a question and its answer, as the JSON file that the app saves.
//! - [`control`]: stop a search, limit its time and watch its progress.
//!
//! Whatever these pages don't show serves the app, the CLI and the benchmarks, and may change.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "only the window uses some parts")
)]

pub mod chain;
pub mod control;
pub mod document;
pub mod eggdrop;
pub mod oddball;

#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;

mod course;
mod disk;
mod export;
mod lessons;
mod scene;
mod why;
mod wording;
mod words;

#[cfg(test)]
mod layer_tests;
#[cfg(test)]
mod man_page_tests;
#[cfg(test)]
mod reader_tests;
#[cfg(test)]
mod testing;
