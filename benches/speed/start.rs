//! The programs' sizes, and the time from launching them until they show something.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::median_time;

pub const RUNS: usize = 21;

const CLI: &str = env!("CARGO_BIN_EXE_oddments-cli");
const WINDOWS_BUILD: &str = "x86_64-pc-windows-gnu/release";

pub fn run() {
    let programs = Path::new(CLI).parent().unwrap();
    let for_windows = programs.with_file_name(WINDOWS_BUILD);
    for program in ["oddments", "oddments-cli"] {
        print_size(&programs.join(program));
        print_size(&for_windows.join(program).with_extension("exe"));
    }

    let mut command = Command::new(CLI);
    command.args(["oddball", "12", "3"]);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let time = median_time(RUNS, || assert!(command.status().unwrap().success()));
    println!("  oddments-cli oddball 12 3, from launch to exit: {time:.1?}");
}

fn print_size(program: &Path) {
    let name = program.file_name().unwrap().display();
    match fs::metadata(program) {
        Ok(file) => println!("  {name}: {:.1} MB", file.len() as f64 / 1e6),
        Err(_) => println!("  {name}: not built"),
    }
}
