//! The figures of `docs/performance.md`. `cargo bench` runs every group, and `cargo bench -- sat`
//! only those that it names.

mod chain;
#[cfg(feature = "gui")]
mod clicks;
mod eggdrop;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod first_frame;
#[cfg(feature = "gui")]
mod frames;
mod harder;
mod measure;
mod oddball;
mod sat;
mod start;

/// Each group's name, and what runs it.
const GROUPS: &[(&str, fn())] = &[
    ("oddball", oddball::run),
    ("harder", harder::run),
    ("sat", sat::run),
    ("eggdrop", eggdrop::run),
    ("chain", chain::quick),
    ("proofs", chain::proofs),
    #[cfg(feature = "gui")]
    ("frames", frames::run),
    #[cfg(feature = "gui")]
    ("clicks", clicks::run),
    ("start", start::run),
    #[cfg(all(feature = "gui", target_os = "linux"))]
    ("first-frame", first_frame::run),
];

fn main() {
    // Cargo adds flags of its own.
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for &(name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
