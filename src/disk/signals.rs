//! Removes the drafts when the program is told to end, as by Ctrl+C.
//!
//! If a handler can't be installed, the program ends as it would have, and only the tidying is
//! lost.

use super::draft::Draft;

/// The program still ends by the signal, so that a shell loop around it stops too.
#[cfg(unix)]
pub fn discard_drafts_when_interrupted() {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut endings = vec![SIGINT, SIGTERM];
    // `nohup` takes the terminal away, and its job must outlive a hang-up.
    if std::io::stderr().is_terminal() {
        endings.push(SIGHUP);
    }
    let Ok(mut signals) = signal_hook::iterator::Signals::new(endings) else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            Draft::discard_all_and(|| {
                signal_hook::low_level::emulate_default_handler(signal).ok();
            });
        }
    });
}

#[cfg(windows)]
pub fn discard_drafts_when_interrupted() {
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(|| Draft::discard_all_and(|| std::process::exit(INTERRUPTED))).ok();
}
