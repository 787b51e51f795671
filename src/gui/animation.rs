//! Notices that something has changed, and says how far the picture has got in catching up.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Id, Ui};

use super::playback::speed;

/// A change that is still being shown.
pub struct Change<T> {
    pub from: T,
    /// From 0 to 1.
    pub share_done: f32,
}

#[derive(Clone)]
struct Seen<T> {
    now: T,
    before: T,
    changed_at: f64,
    /// The last pass in which it was in view.
    pass: u64,
}

/// How the thing with this `key` has come to be as it is `now`, for so many `seconds` at the usual
/// speed. A change that happened out of view is not shown.
pub fn change<T>(ui: &Ui, key: impl Hash + Debug, now: &T, seconds: f64) -> Option<Change<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let id = Id::unique(("animation", key));
    let time = ui.input(|input| input.time);
    let pass = ui.ctx().cumulative_pass_nr();
    let last = ui.data(|data| data.get_temp::<Seen<T>>(id));
    let (before, changed_at) = match last.filter(|last| last.pass + 1 >= pass) {
        Some(last) if last.now == *now => (last.before, last.changed_at),
        Some(last) => (last.now, time),
        None => (now.clone(), f64::NEG_INFINITY),
    };
    let seen = Seen {
        now: now.clone(),
        before: before.clone(),
        changed_at,
        pass,
    };
    ui.data_mut(|data| data.insert_temp(id, seen));

    let share_done = ((time - changed_at) * speed(ui) / seconds) as f32;
    (share_done < 1.0).then(|| {
        ui.ctx().request_repaint();
        Change {
            from: before,
            share_done,
        }
    })
}
