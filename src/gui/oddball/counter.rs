//! Loading the pans by counts, as in "three against three".

use egui::{DragValue, Grid, Id, Popup, PopupCloseBehavior, RectAlign, ScrollArea, Ui};
use itertools::Itertools;

use crate::gui::theme::{CONTROL_HEIGHT, space, worded};
use crate::gui::widgets::{self, Button};
use crate::oddball::{Ball, Dash, Kinds, Knowledge, Labels, Loading, PanCounts, Problem};
use crate::words::{agree, shortened};

const NAME: &str = "So many on each pan";
const WIDTH: f32 = 420.0;
/// More counts or kinds than fit in this height are scrolled to.
const MOST_HEIGHT: f32 = 220.0;
/// In a lower picture than this, the choice would hide the pans if it stood over the tray.
const HEIGHT_WITH_ROOM_BELOW: f32 = 400.0;
/// The most characters in the list of one kind's balls.
const LONGEST_LIST: usize = 12;

pub fn button() -> Button<'static> {
    Button::new("How many…").named(NAME)
}

pub fn open(ui: &Ui) {
    Popup::open_id(ui.ctx(), Id::unique(NAME));
}

/// The choice of counts, for a weighing that may rest on what is `known`.
pub struct Counter<'a> {
    pub problem: &'a Problem,
    pub known: &'a Knowledge,
    pub labels: &'a Labels,
}

impl Counter<'_> {
    /// If it is open, shows it over the balance that fills `ui`, clear of the pans.
    pub fn show(&self, ui: &Ui, loading: &mut Loading) {
        let room = ui.available_rect_before_wrap();
        let (anchor, align) = if room.height() < HEIGHT_WITH_ROOM_BELOW {
            (room.center_top(), RectAlign::BOTTOM)
        } else {
            (room.center_bottom(), RectAlign::TOP)
        };
        let popup = Popup::new(Id::unique(NAME), ui.ctx().clone(), anchor, ui.layer_id())
            .open_memory(None)
            .align(align)
            .width(WIDTH)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        popup.show(|ui| {
            let kinds = Kinds::of(self.known, self.problem);
            let before = kinds.counts_in(&loading.weighing());
            let mut counts = before.clone();
            let area = ScrollArea::vertical().max_height(MOST_HEIGHT);
            let area = area.min_scrolled_height(MOST_HEIGHT);
            area.show(ui, |ui| self.choose(ui, &kinds, &mut counts));
            if counts != before {
                *loading = Loading::of(&kinds.weighing(&counts), loading.balls());
            }
        });
    }

    fn choose(&self, ui: &mut Ui, kinds: &Kinds, counts: &mut [PanCounts]) {
        if let [suspects] = &kinds.suspects[..]
            && suspects.len() > 1
        {
            widgets::section(ui, "Suspects on each pan");
            let most = (suspects.len() / 2).min(self.problem.pan_capacity() as usize);
            if let Some(count) = choose_a_number(ui, most) {
                counts[0] = [count; 2];
                ui.close();
            }
        }
        if kinds.suspects.len() == 1 && kinds.good.is_empty() {
            return;
        }

        Grid::new("counts")
            .min_row_height(CONTROL_HEIGHT)
            .show(ui, |ui| {
                for heading in ["", "Left pan", "Right pan"] {
                    widgets::note(ui, heading);
                }
                ui.end_row();
                for (kind, counts) in kinds.suspects.iter().zip(counts) {
                    self.choose_for_kind(ui, kind, counts);
                    ui.end_row();
                }
            });
        if !kinds.good.is_empty() {
            widgets::note(ui, "Good balls make up the number on the emptier pan.");
        }
    }

    fn choose_for_kind(&self, ui: &mut Ui, kind: &[Ball], counts: &mut PanCounts) {
        let list = self.labels.ranges(kind, Dash::Typeset).join(", ");
        let noun = agree(kind.len(), "Ball", "Balls");
        let balls = format!("{noun} {}", shortened(&list, LONGEST_LIST));
        let suspicion = self.known.suspicion(kind[0]).phrase();
        ui.label(worded(&format!("{balls} {suspicion}")));

        for (pan, side) in ["left", "right"].into_iter().enumerate() {
            let most = kind.len() - counts[1 - pan];
            let name = format!("{balls} on the {side}");
            ui.horizontal(|ui| stepper(ui, &mut counts[pan], most, &name));
        }
    }
}

fn choose_a_number(ui: &mut Ui, most: usize) -> Option<usize> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(space::TIGHT);
        for count in 1..=most {
            let label = count.to_string();
            let name = format!("{count} on each pan");
            let button = Button::new(&label).named(&name).width(CONTROL_HEIGHT);
            if button.clicked(ui) {
                chosen = Some(count);
            }
        }
    });
    chosen
}

/// A number that can be typed, between buttons for one fewer and one more.
fn stepper(ui: &mut Ui, count: &mut usize, most: usize, name: &str) {
    ui.spacing_mut().item_spacing.x = space::HAIR;
    let step = |ui: &mut Ui, sign, verb, is_possible| {
        let name = format!("{name}: one {verb}");
        let button = Button::new(sign).named(&name).enabled_if(is_possible);
        button.width(space::WIDE).clicked(ui)
    };
    if step(ui, "−", "fewer", *count > 0) {
        *count -= 1;
    }
    let number = DragValue::new(count).range(0..=most);
    ui.add_sized([CONTROL_HEIGHT; 2], number)
        .accessible_name(worded(name));
    if step(ui, "+", "more", *count < most) {
        *count += 1;
    }
}
