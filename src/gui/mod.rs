//! The desktop app: a frame and shared parts, then a folder a tab.

mod app;
mod chain;
mod eggdrop;
mod files;
mod frame;
mod icon;
mod jobs;
mod keys;
mod oddball;
mod paint;
mod playback;
mod theme;
mod tree_view;
mod widgets;

use std::process::ExitCode;

pub use app::App;
pub use files::Dialogs;
pub use icon::icon;
pub use theme::install as install_theme;

use crate::chain::solver::TableCache;

/// Opens the window, and returns when it is closed.
pub fn run() -> ExitCode {
    let file = std::env::args_os().nth(1).map(std::path::PathBuf::from);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("oddments")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([900.0, 600.0])
        .with_icon(icon::for_window());
    let create: eframe::AppCreator = Box::new(|context| {
        install_theme(&context.egui_ctx);
        let saved = context.storage.and_then(|storage| storage.get_string(eframe::APP_KEY));
        let mut app = App::new(saved.as_deref(), Dialogs::Native, TableCache::for_user());
        file.into_iter().for_each(|path| app.open(path));
        Ok(Box::new(app))
    });
    let ended = eframe::run_native(
        "Oddments",
        eframe::NativeOptions { viewport, ..Default::default() },
        create,
    );
    jobs::wait_for_all();
    match ended {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("Oddments can't open its window ({cause}); oddments-cli works without one.");
            ExitCode::FAILURE
        }
    }
}
