//! Puts the icon and the version into the programs for Windows.

use std::{env, io};

const ICON: &str = "assets/oddments.ico";

/// Each program, and the name that Windows shows for it.
const PROGRAMS: [(&str, &str); 2] = [
    ("oddments", "Oddments"),
    ("oddments-cli", "Oddments command line"),
];

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    // The library and the programs work without them, so a missing resource compiler is no error.
    if let Err(cause) = compile_resources() {
        println!("cargo::warning=The programs get no icon or version: {cause}");
    }
}

fn compile_resources() -> io::Result<()> {
    for (program, description) in PROGRAMS {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Oddments")
            .set("FileDescription", description)
            .set("OriginalFilename", &format!("{program}.exe"))
            .set("LegalCopyright", "The Oddments authors")
            .compile_for(program)?;
    }
    Ok(())
}
