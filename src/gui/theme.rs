//! The font, the colours and the spacing, for egui's own widgets and for ours.

use std::cell::Cell;

use egui::style::WidgetVisuals;
use egui::{
    Color32, FontData, FontDefinitions, FontFamily, FontId, RichText, Stroke, Style, TextStyle,
    Theme, Ui, Visuals,
};

use crate::scene::fallback::legible;
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Font, Palette, Rgb, Weight};
use crate::wording::Things;

/// The named sizes of gaps and margins.
pub mod space {
    /// Between the parts of one element.
    pub const HAIR: f32 = 2.0;
    /// Between lines that belong together.
    pub const TIGHT: f32 = 4.0;
    /// Between controls.
    pub const GAP: f32 = 8.0;
    /// Inside a box.
    pub const PAD: f32 = 12.0;
    /// Inside a panel.
    pub const MARGIN: f32 = 16.0;
    /// Around the picture.
    pub const WIDE: f32 = 24.0;
}

/// The height of buttons and text boxes.
pub const CONTROL_HEIGHT: f32 = 30.0;

/// Gives `ctx` the app's look.
pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_visuals_of(Theme::Light, recoloured(Visuals::light(), &Palette::LIGHT));
    ctx.set_visuals_of(Theme::Dark, recoloured(Visuals::dark(), &Palette::DARK));
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // The app has its own zoom, which is remembered and has limits.
        options.zoom_with_keyboard = false;
    });
    ctx.all_styles_mut(set_sizes);
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for weight in Weight::ALL {
        let name = face_name(weight).to_owned();
        let data = FontData::from_static(weight.font_file());
        fonts.font_data.insert(name.clone(), data.into());
        fonts.families.insert(family(weight), vec![name]);
    }
    // The font for codes has only ASCII, and anything can be typed into a box.
    let for_codes = [Weight::Code, Weight::Regular].map(|weight| face_name(weight).to_owned());
    fonts
        .families
        .insert(family(Weight::Code), for_codes.into());
    fonts
}

fn face_name(weight: Weight) -> &'static str {
    match weight {
        Weight::Regular => "Inter",
        Weight::Medium => "Inter Medium",
        Weight::Bold => "Inter Semi Bold",
        Weight::Code => "JetBrains Mono",
    }
}

fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Code => FontFamily::Monospace,
        Weight::Medium | Weight::Bold => FontFamily::Name(face_name(weight).into()),
    }
}

fn set_sizes(style: &mut Style) {
    let text_styles = &mut style.text_styles;
    text_styles.insert(TextStyle::Body, FontId::proportional(text_size::BODY));
    text_styles.insert(TextStyle::Button, FontId::proportional(text_size::BODY));
    text_styles.insert(TextStyle::Small, FontId::proportional(text_size::CAPTION));

    let spacing = &mut style.spacing;
    spacing.item_spacing = egui::Vec2::splat(space::GAP);
    spacing.button_padding = egui::vec2(10.0, 6.0);
    spacing.interact_size.y = space::MARGIN;
    spacing.menu_margin = space::GAP.into();
    spacing.scroll.dormant_handle_opacity = 0.35;
    spacing.scroll.floating_width = space::TIGHT;
    style.interaction.selectable_labels = false;
}

fn recoloured(mut visuals: Visuals, palette: &Palette) -> Visuals {
    visuals.panel_fill = colour(palette.card);
    visuals.window_fill = colour(palette.card);
    visuals.window_stroke = stroke(line::THIN, palette.edge);
    visuals.extreme_bg_color = colour(palette.card);
    visuals.weak_text_color = Some(colour(palette.muted.mix(palette.card, 0.25)));
    visuals.selection.bg_fill = colour(palette.card.mix(palette.accent, 0.25));
    visuals.selection.stroke = stroke(line::MEDIUM, palette.accent);
    visuals.text_cursor.stroke = stroke(line::BOLD, palette.accent);
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;

    let look = |fill, outline| WidgetVisuals {
        bg_fill: colour(palette.edge),
        weak_bg_fill: colour(fill),
        bg_stroke: stroke(line::THIN, outline),
        fg_stroke: stroke(line::THIN, palette.ink),
        corner_radius: corner::CONTROL.into(),
        expansion: 0.0,
    };
    let tint = palette.soft(palette.accent);
    visuals.widgets.noninteractive = look(palette.card, palette.border);
    visuals.widgets.inactive = look(palette.card, palette.edge);
    visuals.widgets.hovered = look(tint, palette.faint);
    visuals.widgets.active = look(tint, palette.accent);
    visuals.widgets.open = look(tint, palette.accent);
    visuals
}

/// The colours of the theme in use.
pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode {
        &Palette::DARK
    } else {
        &Palette::LIGHT
    }
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn stroke(width: f32, rgb: Rgb) -> Stroke {
    Stroke::new(width, colour(rgb))
}

pub fn font_id(font: Font) -> FontId {
    FontId::new(font.size, family(font.weight))
}

/// The app's own `words`, which speak of the [`things`] that the user has chosen.
pub fn text(words: impl AsRef<str>, font: Font) -> RichText {
    verbatim(spoken(words.as_ref()), font)
}

/// For words that may hold a file's name or a user's own text.
pub fn verbatim(words: impl AsRef<str>, font: Font) -> RichText {
    RichText::new(visible(words.as_ref()))
        .font(font_id(font))
        .color(colour(font.colour))
}

thread_local! {
    // These are here and not in egui's memory, since text is styled in many places that have no `Ui`.
    static THINGS: Cell<Things> = const { Cell::new(Things::Balls) };
    static HAS_USED_STAND_INS: Cell<bool> = const { Cell::new(false) };
}

/// What the things on the balance are called in this window.
pub fn things() -> Things {
    THINGS.get()
}

pub fn set_things(things: Things) {
    THINGS.set(things);
}

/// Like [`text`], for words that need no style.
pub fn worded(words: &str) -> String {
    visible(&spoken(words))
}

/// Like [`worded`], for a screen reader, which needs no font.
pub fn spoken(words: &str) -> String {
    things().in_place_of_balls(words).into_owned()
}

/// A letter that no font has would be invisible, so it gets a stand-in.
fn visible(words: &str) -> String {
    let shown = legible(words);
    if shown != words {
        HAS_USED_STAND_INS.set(true);
    }
    shown.into_owned()
}

pub fn has_used_stand_ins() -> bool {
    HAS_USED_STAND_INS.get()
}
