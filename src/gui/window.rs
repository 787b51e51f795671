//! Opens the native window, or says why it can't.

use std::fmt::Display;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use super::{App, Dialogs, jobs, theme};
use crate::chain::solver::TableCache;
use crate::export::rasterise;

/// Solves the oddball, egg-drop and Chain puzzles in a window. oddments-cli does it without one.
#[derive(Parser)]
#[command(name = "oddments", version)]
struct Arguments {
    /// A saved document to open
    document: Option<PathBuf>,
}

/// Returns when the window is closed.
pub fn run() -> ExitCode {
    let Arguments { document } = Arguments::parse();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("oddments")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([900.0, 600.0])
        .with_icon(icon());
    // The window libraries panic when a system library is missing.
    std::panic::set_hook(Box::new(|panic| {
        explain(panic.payload_as_str().unwrap_or_default());
        std::process::exit(1);
    }));
    let create: eframe::AppCreator = Box::new(|context| {
        drop(std::panic::take_hook());
        theme::install(&context.egui_ctx);
        let saved = context
            .storage
            .and_then(|storage| storage.get_string(eframe::APP_KEY));
        let mut app = App::new(saved.as_deref(), Dialogs::Native, TableCache::for_user());
        document.into_iter().for_each(|path| app.open(path));
        Ok(Box::new(app))
    });
    let ended = eframe::run_native(
        "Oddments",
        eframe::NativeOptions {
            viewport,
            ..Default::default()
        },
        create,
    );
    jobs::wait_for_all();
    match ended {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            explain(cause);
            ExitCode::FAILURE
        }
    }
}

fn explain(cause: impl Display) {
    // The libraries put the place in their own source before the cause.
    let cause = cause.to_string();
    let cause = cause
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(' '))
        .map_or(&*cause, |(_, rest)| rest);
    let message = format!(
        "Oddments can't open its window ({}), but oddments-cli works without one.",
        cause.trim_end_matches('.')
    );
    eprintln!("{message}");
    // There the app has no console.
    if cfg!(windows) {
        rfd::MessageDialog::new()
            .set_title("Oddments")
            .set_description(message)
            .show();
    }
}

fn icon() -> egui::IconData {
    let pixels = rasterise(include_str!("../../assets/oddments.svg"), 1.0);
    pixels
        .map(|pixels| egui::IconData {
            width: pixels.width(),
            height: pixels.height(),
            rgba: pixels.take_demultiplied(),
        })
        .unwrap_or_default()
}
