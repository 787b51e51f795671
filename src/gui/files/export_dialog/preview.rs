//! The part of the export dialog that shows what will be written.

use egui::{Align, Image, Label, Layout, Rect, TextureHandle, TextureOptions, Ui, UiBuilder};

use crate::export::{Format, Order, Preview};
use crate::gui::files::FileTrouble;
use crate::gui::jobs::{Job, Runner};
use crate::gui::paint::{paint_box, room_for_image, to_image, to_scene};
use crate::gui::theme::{palette, space, stroke, verbatim};
use crate::gui::widgets;
use crate::scene::Font;
use crate::scene::steps::{corner, line};

const CAPTION_HEIGHT: f32 = 18.0;
const TEXT_SIZE: f32 = 9.0;

#[derive(Default)]
pub struct PreviewPane {
    making: Job<Preview, (), FileTrouble>,
    shown: Shown,
}

#[derive(Default)]
enum Shown {
    #[default]
    Nothing,
    Picture {
        texture: TextureHandle,
        caption: String,
    },
    Text(String),
    Refusal(String),
}

impl PreviewPane {
    /// Starts on the preview of `order`, for a pane of this `size`.
    pub fn start(
        &mut self,
        ui: &Ui,
        runner: Runner,
        order: Order,
        format: Format,
        size: egui::Vec2,
    ) {
        let pixels = to_scene(room_for_picture(Rect::from_min_size(egui::Pos2::ZERO, size)).size())
            * ui.pixels_per_point();
        self.shown = Shown::Nothing;
        self.making = runner.start(move |_| Ok(Preview::of(&order, format, pixels)?));
    }

    pub fn refuse(&mut self, cause: impl ToString) {
        self.making = Job::default();
        self.shown = Shown::Refusal(cause.to_string());
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.shown, Shown::Refusal(_))
    }

    pub fn is_busy(&self) -> bool {
        self.making.is_running()
    }

    pub fn show(&mut self, ui: &mut Ui, size: egui::Vec2) {
        self.take_result(ui);
        let rect = room_for_image(ui, size, || "Preview".to_owned());
        let palette = palette(ui);
        let edge = stroke(line::THIN, palette.border);
        paint_box(ui, rect, corner::BOX, palette.ground, edge);

        let inner = rect.shrink(space::GAP);
        let layout = match self.shown {
            Shown::Picture { .. } => Layout::bottom_up(Align::Center),
            Shown::Nothing | Shown::Text(_) | Shown::Refusal(_) => Layout::top_down(Align::Min),
        };
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(inner).layout(layout));
        ui.shrink_clip_rect(inner);
        match &self.shown {
            Shown::Nothing if self.making.is_slow() => {
                widgets::progress(ui, None, "The preview is being made.")
            }
            Shown::Nothing => {}
            Shown::Picture { texture, caption } => {
                // The window may have shrunk since the picture was made.
                let room = room_for_picture(rect);
                let pixels = texture.resolution_vec2();
                let size = pixels * (room.size() / pixels).min_elem();
                Image::new(texture).paint_at(ui, Rect::from_center_size(room.center(), size));
                widgets::note(ui, caption);
            }
            Shown::Text(start) => {
                let label = Label::new(verbatim(start, Font::code(TEXT_SIZE, palette.ink)));
                // JSON is one long line, and any other text has a layout that wrapping would spoil.
                ui.add(if start.trim_end().contains('\n') {
                    label.extend()
                } else {
                    label.wrap()
                });
            }
            Shown::Refusal(cause) => widgets::error(ui, cause),
        }
    }

    fn take_result(&mut self, ui: &Ui) {
        self.shown = match self.making.finished(ui.ctx()) {
            None => return,
            Some(Err(cause)) => Shown::Refusal(cause.to_string()),
            Some(Ok(Preview::Text(start))) => Shown::Text(start),
            Some(Ok(Preview::Picture { pixels, caption })) => Shown::Picture {
                texture: ui.ctx().load_texture(
                    "preview",
                    to_image(&pixels),
                    TextureOptions::LINEAR,
                ),
                caption,
            },
        };
    }
}

fn room_for_picture(pane: Rect) -> Rect {
    let inner = pane.shrink(space::GAP);
    inner.with_max_y(inner.bottom() - CAPTION_HEIGHT)
}
