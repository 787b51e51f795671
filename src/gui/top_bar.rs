//! The bar at the top: the tabs on the left, and the file buttons and the menu on the right.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::{
    Align, Align2, Key, Layout, Modifiers, Popup, PopupCloseBehavior, Role, ScrollArea, Sense, Ui,
    WidgetInfo,
};

use super::files::{Files, PathEntry, Recent, RecentChoice};
use super::paint::paint_text;
use super::preferences::Preferences;
use super::tab::TabKind;
use super::theme::{colour, palette, space, text};
use super::widgets::{self, Button};
use super::{frame, keys};
use crate::scene::Font;
use crate::scene::steps::{corner, text_size};

const BUTTON_WIDTH: f32 = 76.0;
const MENU_BUTTON_WIDTH: f32 = 44.0;
const MENU_WIDTH: f32 = 240.0;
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

/// Shows the bar with tab number `current` marked. Returns what was asked for by a click.
pub fn show(
    ui: &mut Ui,
    tabs: &[TabKind],
    current: usize,
    files: &mut Files,
    preferences: &mut Preferences,
) -> Option<Command> {
    let mut command = None;
    frame::top(ui, |ui| {
        if !frame::is_folded(ui) {
            app_name(ui);
        }
        for (index, tab) in tabs.iter().enumerate() {
            if tab_button(ui, tab.name, index == current) {
                command = Some(Command::ShowTab(index));
            }
        }

        let after_tabs = ui.available_rect_before_wrap();
        let buttons_start = widgets::group_at_right(ui, "file buttons", |ui| {
            if Button::new("Present")
                .width(BUTTON_WIDTH)
                .show(ui)
                .on_hover_text("Full screen (F5)")
                .clicked()
            {
                command = Some(Command::Present);
            }
            if !frame::has_file_menu(ui) {
                for (label, meaning) in file_commands() {
                    if Button::new(label).width(BUTTON_WIDTH).clicked(ui) {
                        command = Some(meaning);
                    }
                }
            }
            if let Some(chosen) = menu(ui, files.recent(), preferences) {
                command = Some(chosen);
            }
            ui.min_rect().left()
        });

        let free = after_tabs.with_max_x((buttons_start - space::PAD).max(after_tabs.left()));
        let layout = Layout::right_to_left(Align::Center);
        files.show_news(&mut widgets::part(ui, "news", free, layout));
    });

    command
}

/// The shortcuts that wait for their turn. A slow frame can bring several, and Save must not come
/// before the tab that was asked for has been shown.
#[derive(Default)]
pub struct Shortcuts(VecDeque<Command>);

impl Shortcuts {
    /// Takes in the keys of this frame, and returns the command whose turn it is.
    pub fn next(&mut self, ui: &Ui, tab_count: usize) -> Option<Command> {
        let pressed = keys::pressed_outside_dialogs(ui).into_iter();
        self.0
            .extend(pressed.filter_map(|(key, modifiers)| shortcut(key, modifiers, tab_count)));

        let command = self.0.pop_front()?;
        if matches!(command, Command::ShowTab(_)) {
            ui.ctx().request_repaint();
        } else {
            // It covers the window, and nothing may act behind it.
            self.0.clear();
        }
        Some(command)
    }
}

fn shortcut(key: Key, modifiers: Modifiers, tab_count: usize) -> Option<Command> {
    match key {
        Key::F1 => Some(Command::Help),
        Key::F5 => Some(Command::Present),
        // Some keyboards type characters with Ctrl and Alt together.
        _ if !modifiers.command || modifiers.alt => None,
        Key::O => Some(Command::Open(PathEntry::Dialog)),
        Key::S => Some(Command::Save),
        Key::E => Some(Command::Export),
        _ => keys::place_among_digits(key, None)
            .filter(|&place| place < tab_count)
            .map(Command::ShowTab),
    }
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

fn file_commands() -> [(&'static str, Command); 3] {
    [
        ("Open…", Command::Open(PathEntry::Dialog)),
        ("Save…", Command::Save),
        ("Export…", Command::Export),
    ]
}

fn menu(ui: &mut Ui, recent: &Recent, preferences: &mut Preferences) -> Option<Command> {
    let button = Button::new("•••")
        .named("Menu")
        .width(MENU_BUTTON_WIDTH)
        .show(ui);
    let room = ui.ctx().content_rect().bottom() - button.rect.bottom() - space::WIDE;

    // It stays open while the user tries the themes.
    let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        ui.set_width(MENU_WIDTH);
        let list = ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room);
        list.show(ui, |ui| menu_items(ui, recent, preferences))
            .inner
    });
    shown?.inner
}

fn menu_items(ui: &mut Ui, recent: &Recent, preferences: &mut Preferences) -> Option<Command> {
    widgets::style_as_menu(ui);
    let mut command = None;

    if frame::has_file_menu(ui) {
        for (label, meaning) in file_commands() {
            if ui.button(label).clicked() {
                command = Some(meaning);
            }
        }
    }
    if ui.button("Help").clicked() {
        command = Some(Command::Help);
    }

    widgets::section(ui, "Recent files");
    if let Some(choice) = recent.items(ui) {
        command = Some(choice.into());
    }
    preferences.show(ui);
    command
}

/// Returns whether it was clicked.
fn tab_button(ui: &mut Ui, name: &str, is_current: bool) -> bool {
    let palette = palette(ui);
    let bar_height = frame::heights(ui).top_bar;
    let current_font = Font::bold(text_size::TITLE, palette.accent);
    let width = current_font.width(name) + 2.0 * space::MARGIN;
    let size = egui::vec2(width, bar_height - space::TIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, name));

    let font = if is_current {
        current_font
    } else if response.hovered() {
        Font::medium(text_size::TITLE, palette.ink)
    } else {
        Font::medium(text_size::TITLE, palette.muted)
    };
    paint_text(ui, rect.center(), Align2::CENTER_CENTER, name, font);
    if is_current {
        let heights = bar_height - UNDERLINE_HEIGHT..=bar_height;
        let underline = egui::Rect::from_x_y_ranges(rect.x_range(), heights);
        ui.painter()
            .rect_filled(underline, corner::SQUARE, colour(palette.accent));
    }
    widgets::focus_ring(ui, &response);
    response.clicked()
}
