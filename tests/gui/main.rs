//! The app, clicked through by its accessible labels, with no display.
#![cfg(feature = "gui")]

mod chain;
mod chain_by_hand;
mod courses;
mod eggdrop;
mod files;
mod filling;
mod guided;
mod harder;
mod keeping;
mod leaving_out;
mod lessons;
mod newcomer;
mod oddball;
mod own_plans;
mod pictures;
mod playing;
mod random;
mod settings;
mod shortcuts;
mod small_window;
mod steady;
mod teaching;
mod user;
