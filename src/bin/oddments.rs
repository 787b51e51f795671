//! The app.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    oddments::gui::run()
}
