//! The bar at the top: the tabs on the left, files and help on the right.

use std::path::PathBuf;

use egui::{Align2, Key, Popup, Role, Sense, Ui, WidgetInfo};

use super::files::{PathEntry, Recent, RecentChoice};
use super::paint::paint_text;
use super::tab::TabKind;
use super::theme::{colour, palette, space, text};
use super::widgets::{self, Button};
use super::{frame, keys};
use crate::scene::Font;
use crate::scene::steps::{corner, text_size};

const BUTTON_WIDTH: f32 = 76.0;
const HELP_BUTTON_WIDTH: f32 = 36.0;
const UNDERLINE_HEIGHT: f32 = 3.0;

/// What the user asks of the app.
pub enum Command {
    ShowTab(usize),
    Open(PathEntry),
    OpenRecent(PathBuf),
    Save,
    Export,
    Present,
    Help,
}

impl From<RecentChoice> for Command {
    fn from(choice: RecentChoice) -> Self {
        match choice {
            RecentChoice::File(path) => Self::OpenRecent(path),
            RecentChoice::TypeAPath => Self::Open(PathEntry::Typed),
        }
    }
}

/// Shows the bar with tab number `current` marked. Returns what was asked for, by click or by key.
pub fn show(ui: &mut Ui, tabs: &[TabKind], current: usize, recent: &Recent) -> Option<Command> {
    let mut command = by_key(ui, tabs.len());
    frame::top(ui, |ui| {
        if !frame::is_folded(ui) {
            app_name(ui);
        }
        for (index, tab) in tabs.iter().enumerate() {
            let button = TabButton {
                name: tab.name,
                is_current: index == current,
            };
            if button.clicked(ui) {
                command = Some(Command::ShowTab(index));
            }
        }

        widgets::group_at_right(ui, "file buttons", |ui| {
            if Button::new("Present")
                .width(BUTTON_WIDTH)
                .show(ui)
                .on_hover_text("Full screen (F5)")
                .clicked()
            {
                command = Some(Command::Present);
            }
            if frame::has_file_menu(ui) {
                file_menu(ui, recent, &mut command);
            } else {
                file_buttons(ui, recent, &mut command);
            }
            // A menu closes by itself after a click, but not after a key.
            if command.is_some() {
                Popup::close_all(ui.ctx());
            }
            if Button::new("?")
                .named("Help")
                .width(HELP_BUTTON_WIDTH)
                .clicked(ui)
            {
                command = Some(Command::Help);
            }
        });
    });
    command
}

/// The first shortcut of this frame. A later one is dropped, since the first may open a dialog.
fn by_key(ui: &Ui, tab_count: usize) -> Option<Command> {
    let tab_keys = &keys::DIGITS[..tab_count];
    keys::pressed_outside_dialogs(ui)
        .into_iter()
        .find_map(|(key, modifiers)| match key {
            Key::F1 => Some(Command::Help),
            Key::F5 => Some(Command::Present),
            // Some keyboards type characters with Ctrl and Alt together.
            _ if !modifiers.command || modifiers.alt => None,
            Key::O => Some(Command::Open(PathEntry::Dialog)),
            Key::S => Some(Command::Save),
            Key::E => Some(Command::Export),
            _ => tab_keys
                .iter()
                .position(|&digit| digit == key)
                .map(Command::ShowTab),
        })
}

/// The name takes the width of the left panel, so that the tabs start above the middle panel.
fn app_name(ui: &mut Ui) {
    ui.scope(|ui| {
        ui.set_min_width(frame::sizes(ui).inputs_width - space::MARGIN);
        ui.label(text(
            "Oddments",
            Font::bold(text_size::HEADING, palette(ui).ink),
        ));
    });
}

fn file_buttons(ui: &mut Ui, recent: &Recent, command: &mut Option<Command>) {
    let button = |label| Button::new(label).width(BUTTON_WIDTH);
    if button("Open…").clicked(ui) {
        *command = Some(Command::Open(PathEntry::Dialog));
    }
    Popup::menu(&button("Recent").show(ui)).show(|ui| {
        widgets::style_as_menu(ui);
        if let Some(choice) = recent.items(ui) {
            *command = Some(choice.into());
        }
    });
    if button("Save…").clicked(ui) {
        *command = Some(Command::Save);
    }
    if button("Export…").clicked(ui) {
        *command = Some(Command::Export);
    }
}

fn file_menu(ui: &mut Ui, recent: &Recent, command: &mut Option<Command>) {
    let items = [
        ("Open…", Command::Open(PathEntry::Dialog)),
        ("Save…", Command::Save),
        ("Export…", Command::Export),
    ];
    Popup::menu(&Button::new("File").width(BUTTON_WIDTH).show(ui)).show(|ui| {
        widgets::style_as_menu(ui);
        for (label, meaning) in items {
            if ui.button(label).clicked() {
                *command = Some(meaning);
            }
        }
        ui.separator();
        if let Some(choice) = recent.items(ui) {
            *command = Some(choice.into());
        }
    });
}

struct TabButton {
    name: &'static str,
    is_current: bool,
}

impl TabButton {
    fn clicked(&self, ui: &mut Ui) -> bool {
        let palette = palette(ui);
        let bar_height = frame::heights(ui).top_bar;
        let current_font = Font::bold(text_size::TITLE, palette.accent);
        let width = current_font.width(self.name) + 2.0 * space::MARGIN;
        let size = egui::vec2(width, bar_height - space::TIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, self.is_current, self.name));

        let font = if self.is_current {
            current_font
        } else if response.hovered() {
            Font::medium(text_size::TITLE, palette.ink)
        } else {
            Font::medium(text_size::TITLE, palette.muted)
        };
        paint_text(ui, rect.center(), Align2::CENTER_CENTER, self.name, font);
        if self.is_current {
            let heights = bar_height - UNDERLINE_HEIGHT..=bar_height;
            let underline = egui::Rect::from_x_y_ranges(rect.x_range(), heights);
            ui.painter()
                .rect_filled(underline, corner::SQUARE, colour(palette.accent));
        }
        widgets::focus_ring(ui, &response);
        response.clicked()
    }
}
