//! Keyboard shortcuts, and when they are off.

use egui::{FocusDirection, Key, Modifiers, Response, Ui};

/// Whether keys reach the tab: not while typing, nor behind a dialog or a menu.
pub fn are_free(ui: &Ui) -> bool {
    let ctx = ui.ctx();
    !ctx.text_edit_focused()
        && !ctx.any_popup_open()
        && ctx.memory(|memory| memory.top_modal_layer().is_none())
}

/// How often `key` was pressed alone since the last frame.
pub fn presses(ui: &Ui, key: Key) -> usize {
    // Space and Enter belong to whichever control has the focus.
    let activates =
        matches!(key, Key::Space | Key::Enter) && ui.memory(|memory| memory.focused().is_some());
    if activates || !are_free(ui) {
        return 0;
    }
    let count = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
    if count > 0 {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    count
}

pub fn pressed(ui: &Ui, key: Key) -> bool {
    presses(ui, key) > 0
}

/// The presses of `more`, less those of `less`.
pub fn steps(ui: &Ui, less: Key, more: Key) -> i64 {
    presses(ui, more) as i64 - presses(ui, less) as i64
}

/// Whether the text box `field` was just left with Enter.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Ctrl or Cmd with `key`.
pub fn command(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
}

/// Ask this before [`undo`], which would also take the key with Shift.
pub fn redo(ui: &Ui) -> bool {
    are_free(ui)
        && (ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z))
            || command(ui, Key::Y))
}

pub fn undo(ui: &Ui) -> bool {
    are_free(ui) && command(ui, Key::Z)
}

/// The keys pressed alone since the last frame, in order.
pub fn typed(ui: &Ui) -> Vec<Key> {
    let plain_press = |event: &egui::Event| match event {
        egui::Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.command && !modifiers.alt => Some(*key),
        _ => None,
    };
    if are_free(ui) {
        ui.input(|input| input.events.iter().filter_map(plain_press).collect())
    } else {
        Vec::new()
    }
}
