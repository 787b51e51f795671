//! Reading keyboard shortcuts and the mouse wheel, and deciding when shortcuts are disabled.

use egui::{FocusDirection, Key, Modifiers, Response, Ui};

/// The keys 1, 2, 3 and so on.
const DIGITS: [Key; 6] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
];

/// What the number pad's keys are while Num Lock is off.
const NUMBER_PAD_MOVES: [Key; 5] = [
    Key::End,
    Key::ArrowDown,
    Key::PageDown,
    Key::ArrowLeft,
    Key::ArrowRight,
];

/// The place of a key among 1, 2, 3 and so on, counted from 0. On keyboards such as AZERTY, those
/// keys type other signs unless Shift is down, so the `physical` key counts too.
pub fn place_among_digits(key: Key, physical: Option<Key>) -> Option<usize> {
    let physical = physical.filter(|_| !NUMBER_PAD_MOVES.contains(&key));
    let place_of = |key: Key| DIGITS.iter().position(|&digit| digit == key);
    place_of(key).or_else(|| place_of(physical?))
}

/// A step through a history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HistoryKey {
    Undo,
    Redo,
}

/// Whether keys reach the tab. They don't while the user types, nor behind a dialog or a menu.
pub fn are_free(ui: &Ui) -> bool {
    let ctx = ui.ctx();

    !ctx.text_edit_focused() && !ctx.any_popup_open() && !has_dialog(ui)
}

pub fn has_dialog(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some())
}

/// Counts and consumes the presses of `key` without Ctrl or Cmd since the last frame. Returns 0
/// while keys don't reach the tab, and for Space and Enter while a control has the focus.
pub fn presses(ui: &Ui, key: Key) -> usize {
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    let is_for_focused_control = has_focus && matches!(key, Key::Space | Key::Enter);
    if is_for_focused_control || !are_free(ui) {
        return 0;
    }
    let count = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
    if count > 0 {
        // Stop egui from also moving the focus when the key is an arrow.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    count
}

pub fn pressed(ui: &Ui, key: Key) -> bool {
    presses(ui, key) > 0
}

/// The presses of `more`, minus those of `less`.
pub fn steps(ui: &Ui, less: Key, more: Key) -> i64 {
    presses(ui, more) as i64 - presses(ui, less) as i64
}

/// Whether the text box `field` was just left with Enter.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Whether Enter was pressed in a dialog, and is meant for no one control in it.
pub fn confirms_dialog(ui: &Ui) -> bool {
    let has_focus = ui.memory(|memory| memory.focused().is_some());

    has_dialog(ui) && !has_focus && ui.input(|input| input.key_pressed(Key::Enter))
}

/// The keys pressed since the last frame, in order, even in a text box. There are none behind a
/// dialog.
pub fn pressed_outside_dialogs(ui: &Ui) -> Vec<(Key, Modifiers)> {
    if has_dialog(ui) {
        return Vec::new();
    }
    let as_press = |event: &egui::Event| match *event {
        egui::Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => Some((key, modifiers)),
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(as_press).collect())
}

/// Whether `key` was pressed with Ctrl, or with Cmd on a Mac.
fn command(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
}

/// 1 for Ctrl+Tab and −1 with Shift. It is Ctrl on a Mac too, whose system takes Cmd+Tab.
pub fn mode_steps(ui: &Ui) -> isize {
    let is_pressed = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
    if has_dialog(ui) {
        0
    } else if is_pressed(Modifiers::CTRL | Modifiers::SHIFT) {
        -1
    } else {
        is_pressed(Modifiers::CTRL).into()
    }
}

/// The undo or redo key, if one was pressed.
pub fn history(ui: &Ui) -> Option<HistoryKey> {
    if !are_free(ui) {
        return None;
    }
    // Check for redo first, since egui matches Ctrl+Z even when Shift is down.
    let with_shift = Modifiers::COMMAND | Modifiers::SHIFT;
    if ui.input_mut(|input| input.consume_key(with_shift, Key::Z)) || command(ui, Key::Y) {
        Some(HistoryKey::Redo)
    } else if command(ui, Key::Z) {
        Some(HistoryKey::Undo)
    } else {
        None
    }
}

/// All input since the last frame, or none while keys don't reach the tab.
pub fn events(ui: &Ui) -> Vec<egui::Event> {
    if are_free(ui) {
        ui.input(|input| input.events.clone())
    } else {
        Vec::new()
    }
}

/// The keys pressed without Ctrl, Cmd or Alt since the last frame, in order.
pub fn typed(ui: &Ui) -> Vec<Key> {
    if !are_free(ui) {
        return Vec::new();
    }
    pressed_outside_dialogs(ui)
        .into_iter()
        .filter(|(_, modifiers)| !modifiers.command && !modifiers.alt)
        .map(|(key, _)| key)
        .collect()
}

/// The presses of +, minus those of −. On many keyboards + is Shift with =, so = counts too.
pub fn zoom_steps(ui: &Ui) -> i64 {
    steps(ui, Key::Minus, Key::Plus) + presses(ui, Key::Equals) as i64
}

/// What the mouse wheel or the touchpad did in this frame.
pub struct Wheel {
    pub scroll: egui::Vec2,
    /// The factor by which a pinch magnifies.
    pub pinch: f32,
}

/// The wheel's movement, or no movement while the pointer is outside `rect`.
pub fn wheel_over(ui: &Ui, rect: egui::Rect) -> Wheel {
    if !ui.rect_contains_pointer(rect) {
        return Wheel {
            scroll: egui::Vec2::ZERO,
            pinch: 1.0,
        };
    }
    ui.input(|input| Wheel {
        scroll: input.smooth_scroll_delta,
        pinch: input.zoom_delta(),
    })
}
