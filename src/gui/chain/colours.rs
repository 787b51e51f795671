//! Changing the six colours to match a real puzzle's marbles.

use egui::{Popup, PopupCloseBehavior, Response, Slider, Ui};

use crate::chain::{COLOURS, Marble, Marbles};
use crate::gui::paint::paint_box;
use crate::gui::theme::{CONTROL_HEIGHT, palette, stroke};
use crate::gui::widgets;
use crate::scene::Rgb;
use crate::scene::steps::{corner, line};

const SWATCH_SIZE: egui::Vec2 = egui::vec2(40.0, CONTROL_HEIGHT);
const SLIDER_WIDTH: f32 = 170.0;

/// Offered after the usual six, with their names.
const OTHER_COLOURS: [(&str, [u8; 3]); 6] = [
    ("orange", [247, 127, 20]),
    ("teal", [18, 184, 170]),
    ("brown", [134, 84, 48]),
    ("white", [244, 244, 240]),
    ("silver", [158, 164, 172]),
    ("black", [38, 40, 46]),
];

pub fn show(ui: &mut Ui, marbles: &mut Marbles) {
    for (number, marble) in (1..).zip(&mut marbles.0) {
        widgets::row(ui, |ui| {
            let button = swatch(ui, marble.rgb, &format!("Colour {number}"));
            Popup::from_toggle_button_response(&button)
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| choose(ui, marble));
            let label = format!("Name of colour {number}");
            if widgets::text_box(ui, &mut marble.name, &label, "").changed()
                && let Some(rgb) = colour_called(&marble.name)
            {
                marble.rgb = rgb;
            }
        });
    }
    if !marbles.are_usual() && widgets::link(ui, "Back to the usual colours") {
        *marbles = Marbles::default();
    }
}

fn offered() -> [[Marble; COLOURS]; 2] {
    let Marbles(usual) = Marbles::default();
    let others = OTHER_COLOURS.map(|(name, rgb)| Marble {
        name: name.to_owned(),
        rgb,
    });
    [usual, others]
}

fn colour_called(name: &str) -> Option<[u8; 3]> {
    let name = name.trim().to_lowercase();
    let usual_name = match name.as_str() {
        "purple" => "violet",
        "grey" | "gray" => "silver",
        "gold" => "yellow",
        "turquoise" | "cyan" => "teal",
        other => other,
    };
    let mut offers = offered().into_iter().flatten();
    Some(offers.find(|offer| offer.name == usual_name)?.rgb)
}

/// A colour picker with swatches and sliders. egui's own picker is not used, because it has a
/// button whose glyph the bundled font lacks.
fn choose(ui: &mut Ui, marble: &mut Marble) {
    for offers in offered() {
        ui.horizontal(|ui| {
            for offer in offers {
                if swatch(ui, offer.rgb, &offer.name)
                    .on_hover_text(&offer.name)
                    .clicked()
                {
                    *marble = offer;
                    ui.close();
                }
            }
        });
    }

    ui.spacing_mut().slider_width = SLIDER_WIDTH;
    ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
    for (channel, name) in marble.rgb.iter_mut().zip(["Red", "Green", "Blue"]) {
        ui.add(
            Slider::new(channel, 0..=u8::MAX)
                .text(name)
                .trailing_fill(true),
        );
    }
}

fn swatch(ui: &mut Ui, rgb: [u8; 3], name: &str) -> Response {
    let (_, rect) = ui.allocate_space(SWATCH_SIZE);
    let edge = stroke(line::THIN, palette(ui).faint);
    paint_box(ui, rect, corner::CONTROL, Rgb(rgb), edge);
    widgets::hotspot(ui, rect, name, || name.to_owned())
}
