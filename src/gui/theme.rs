//! The font and the colours, for egui's own widgets and for ours.

use egui::{
    Color32, FontData, FontDefinitions, FontFamily, FontId, RichText, Stroke, TextStyle, Theme, Ui,
    Visuals,
};

use crate::scene::{FONTS, Font, Palette, Rgb, Weight};

pub const RADIUS: f32 = 6.0;
/// The height of buttons and boxes.
pub const CONTROL: f32 = 30.0;

const FACES: [&str; 3] = ["Inter", "Inter Medium", "Inter Semi Bold"];

pub fn install(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for weight in [Weight::Regular, Weight::Medium, Weight::Bold] {
        let name = FACES[weight as usize].to_owned();
        fonts.font_data.insert(
            name.clone(),
            FontData::from_static(FONTS[weight as usize]).into(),
        );
        fonts.families.insert(family(weight), vec![name]);
    }
    fonts
        .families
        .insert(FontFamily::Monospace, vec![FACES[0].to_owned()]);
    ctx.set_fonts(fonts);
    ctx.set_visuals_of(Theme::Light, visuals(Visuals::light(), &Palette::LIGHT));
    ctx.set_visuals_of(Theme::Dark, visuals(Visuals::dark(), &Palette::DARK));
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    ctx.all_styles_mut(|style| {
        for (text_style, size) in [
            (TextStyle::Body, 13.5),
            (TextStyle::Button, 13.5),
            (TextStyle::Small, 11.0),
        ] {
            style
                .text_styles
                .insert(text_style, FontId::proportional(size));
        }
        style.spacing.item_spacing = egui::vec2(8.0, 8.0);
        style.spacing.button_padding = egui::vec2(10.0, 6.0);
        style.spacing.interact_size.y = 16.0;
        style.spacing.menu_margin = egui::Margin::same(8);
        style.spacing.scroll.dormant_handle_opacity = 0.35;
        style.spacing.scroll.floating_width = 4.0;
        style.interaction.selectable_labels = false;
    });
}

fn visuals(mut visuals: Visuals, palette: &Palette) -> Visuals {
    visuals.panel_fill = colour(palette.card);
    visuals.window_fill = colour(palette.card);
    visuals.window_stroke = stroke(1.0, palette.edge);
    visuals.extreme_bg_color = colour(palette.card);
    visuals.weak_text_color = Some(colour(palette.muted.mix(palette.card, 0.25)));
    visuals.selection.bg_fill = colour(palette.card.mix(palette.accent, 0.25));
    visuals.selection.stroke = stroke(1.5, palette.accent);
    visuals.text_cursor.stroke = stroke(2.0, palette.accent);
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.card, palette.border),
        (&mut widgets.inactive, palette.card, palette.edge),
        (
            &mut widgets.hovered,
            palette.soft(palette.accent),
            palette.faint,
        ),
        (
            &mut widgets.active,
            palette.soft(palette.accent),
            palette.accent,
        ),
        (
            &mut widgets.open,
            palette.soft(palette.accent),
            palette.accent,
        ),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (colour(palette.edge), colour(fill));
        (widget.bg_stroke, widget.fg_stroke) = (stroke(1.0, outline), stroke(1.0, palette.ink));
        (widget.corner_radius, widget.expansion) = (RADIUS.into(), 0.0);
    }
    visuals
}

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

fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        _ => FontFamily::Name(FACES[weight as usize].into()),
    }
}

pub fn font_id(font: Font) -> FontId {
    FontId::new(font.size, family(font.weight))
}

pub fn text(text: impl Into<String>, font: Font) -> RichText {
    RichText::new(text)
        .font(font_id(font))
        .color(colour(font.colour))
}
