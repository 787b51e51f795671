//! Opens the native window, or says why it can't.

use std::fmt::Display;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use super::desktop::Desktop;
use super::frame::SMALLEST_WINDOW;
use super::{jobs, theme};
use crate::disk::discard_drafts_when_interrupted;
use crate::export::rasterise;

const APP_ID: &str = "oddments";

/// Solves the oddball, egg-drop and Chain puzzles in a window. oddments-cli does it without one.
#[derive(Parser)]
#[command(name = "oddments", version)]
pub(crate) struct Arguments {
    /// A saved document to open
    document: Option<PathBuf>,
}

/// Runs the app, and returns when its window is closed.
pub fn run() -> ExitCode {
    let Arguments { document } = Arguments::try_parse().unwrap_or_else(|usage| {
        // On Windows the app has no console, so what it prints would go unseen.
        if cfg!(windows) {
            show_in_a_box("Oddments: how to start it", &usage);
        }
        usage.exit()
    });
    discard_drafts_when_interrupted();
    let settings_path = eframe::storage_dir(APP_ID).map(|folder| folder.join("app.ron"));

    let viewport = egui::ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_icon(icon());
    let options = eframe::NativeOptions {
        viewport,
        // eframe only reads the settings file. `Desktop` writes it.
        persist_window: false,
        ..Default::default()
    };

    // The window libraries panic when a system library is missing.
    std::panic::set_hook(Box::new(|panic| {
        report_no_window(panic.payload_as_str().unwrap_or_default());
        std::process::exit(1);
    }));
    let mut has_opened = false;
    let create_app: eframe::AppCreator = Box::new(|context| {
        has_opened = true;
        // The window is open, so from here on a panic has another cause.
        drop(std::panic::take_hook());
        theme::install(&context.egui_ctx);
        let mut app = Desktop::new(context, settings_path);
        if let Some(path) = document {
            app.open(path);
        }
        Ok(Box::new(app))
    });

    let ended = eframe::run_native("Oddments", options, create_app);
    jobs::wait_for_all();
    match ended {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) if has_opened => {
            eprintln!("Oddments has lost its window. The system says: {cause}");
            ExitCode::FAILURE
        }
        Err(cause) => {
            report_no_window(cause);
            ExitCode::FAILURE
        }
    }
}

fn report_no_window(cause: impl Display) {
    let message = format!(
        "Oddments can't open its window, which needs a display with OpenGL 2. oddments-cli works \
         without one. The system says: {cause}"
    );
    eprintln!("{message}");
    // Whoever starts the app from a menu sees nothing of what it prints.
    if !std::io::stderr().is_terminal() {
        show_in_a_box("Oddments: no window", message);
    }
}

fn show_in_a_box(title: &str, message: impl Display) {
    rfd::MessageDialog::new()
        .set_title(title)
        .set_description(message.to_string())
        .show();
}

fn icon() -> egui::IconData {
    let Ok(pixels) = rasterise(include_str!("../../assets/oddments.svg"), 1.0) else {
        return egui::IconData::default();
    };
    egui::IconData {
        width: pixels.width(),
        height: pixels.height(),
        rgba: pixels.take_demultiplied(),
    }
}
