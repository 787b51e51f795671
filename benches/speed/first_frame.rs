//! The time from launch to the first frame, beside that of an empty window.
//!
//! eframe keeps a window hidden until its first frame is painted, so this waits for the X server to
//! say that a window has appeared.

use std::env;
use std::process::Command;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

use crate::measure::{median, timed};
use crate::start::RUNS;

/// Set for a copy of the benchmarks that is to be the empty window.
const BE_THE_EMPTY_WINDOW: &str = "ODDMENTS_BENCH_EMPTY_WINDOW";
const POLL_EVERY: Duration = Duration::from_micros(500);

pub fn run() {
    if env::var_os(BE_THE_EMPTY_WINDOW).is_some() {
        return show_an_empty_window();
    }
    if env::var_os("DISPLAY").is_none() {
        return println!("  skipped, since it needs an X server, such as xvfb-run's");
    }

    // An X server resets when its last client leaves, and meanwhile turns others away.
    let _staying = x11rb::connect(None).unwrap();

    let mut app = Command::new(env!("CARGO_BIN_EXE_oddments"));
    let mut empty = Command::new(env::current_exe().unwrap());
    empty.arg("first-frame").env(BE_THE_EMPTY_WINDOW, "1");

    // They take turns, so that the machine's other load falls on both alike.
    let (app_times, empty_times): (Vec<_>, Vec<_>) = (0..RUNS)
        .map(|_| (time_to_appear(&mut app), time_to_appear(&mut empty)))
        .unzip();
    let app_time = median(&app_times);
    let empty_time = median(&empty_times);
    println!(
        "  Oddments {app_time:.0?}, an empty window {empty_time:.0?}: {:.2} times as long",
        app_time.div_duration_f64(empty_time)
    );
}

/// Launches `program` with no saved settings, and kills it once its window is there.
fn time_to_appear(program: &mut Command) -> Duration {
    let (server, screen) = x11rb::connect(None).unwrap();
    let new_windows = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    server
        .change_window_attributes(server.setup().roots[screen].root, &new_windows)
        .unwrap()
        .check()
        .unwrap();

    let settings = tempfile::tempdir().unwrap();
    program
        .env("XDG_DATA_HOME", settings.path())
        .env_remove("WAYLAND_DISPLAY")
        .stdout(std::process::Stdio::null());

    let (mut child, time) = timed(|| {
        let mut child = program.spawn().unwrap();
        while !matches!(server.poll_for_event().unwrap(), Some(Event::MapNotify(_))) {
            assert_eq!(child.try_wait().unwrap(), None, "it opened no window");
            std::thread::sleep(POLL_EVERY);
        }
        child
    });
    child.kill().unwrap();
    child.wait().unwrap();
    time
}

fn show_an_empty_window() {
    let options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default().with_inner_size(crate::frames::WINDOW_SIZE),
        ..Default::default()
    };
    eframe::run_ui_native("Empty", options, |_, _| {}).unwrap();
}
