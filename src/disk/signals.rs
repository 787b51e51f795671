//! Removes the drafts when the program is told to end, as by Ctrl+C.
//!
//! If a handler can't be installed, the program ends as it would have, and only the tidying is
//! lost.

use super::draft::Draft;

/// The program still ends by the signal, so that a shell loop around it stops too.
#[cfg(unix)]
pub fn discard_drafts_when_interrupted() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let endings = [SIGHUP, SIGINT, SIGTERM]
        .into_iter()
        .filter(|&signal| !is_ignored(signal));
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

/// `nohup`, and a shell that starts a job in the background, want the program to outlive a signal.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
pub fn discard_drafts_when_interrupted() {
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(|| Draft::discard_all_and(|| std::process::exit(INTERRUPTED))).ok();
}
