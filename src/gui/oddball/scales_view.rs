//! The weighings of one run of outcomes, as a column of balances.

use egui::{ScrollArea, Ui};

use crate::gui::frame;
use crate::gui::paint::{Placement, paint};
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::gui::widgets::hotspot;
use crate::oddball::{Ball, Labels, Outcome, Outcomes, Place, PlanKind, PlayedPlan};
use crate::scene::scales::{BallStyle, Scales};
use crate::words::{counted, grouped};

#[derive(Clone, Copy)]
pub struct Marks {
    /// The weighings made so far.
    pub step: usize,
    pub picked: Option<Ball>,
    /// The outcomes after which a user's plan could no longer win.
    pub lost_after: Option<Outcomes>,
}

#[derive(Default)]
pub struct Route {
    pub row: Outcomes,
    /// The balls set aside in each weighing, which are too many to work out on every frame.
    aside: Vec<Vec<Ball>>,
    scrolled_to: Option<usize>,
}

impl Route {
    pub fn new(played: &PlayedPlan, row: Outcomes) -> Self {
        let weighings =
            (0..row.len()).filter_map(|index| played.plan().weighing_after(row.first(index)));
        let places = weighings.map(|weighing| weighing.places(played.problem().available()));
        let aside = places.map(|places| {
            (0..)
                .zip(places)
                .filter_map(|(ball, place)| (place == Place::Aside).then_some(ball))
                .collect()
        });
        Self {
            row,
            aside: aside.collect(),
            scrolled_to: None,
        }
    }

    /// Returns the ball that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        played: &PlayedPlan,
        labels: &Labels,
        Marks {
            step,
            picked,
            lost_after,
        }: Marks,
    ) -> Option<Ball> {
        let (table, palette, mut clicked) = (played.table(), palette(ui), None);
        let has_moved = self.scrolled_to.replace(step) != Some(step);
        ScrollArea::vertical()
            .id_salt("scales")
            .auto_shrink(false)
            .show(ui, |ui| {
                for (index, aside) in self.aside.iter().enumerate() {
                    let Some(weighing) = played.plan().weighing_after(self.row.first(index)) else {
                        continue;
                    };
                    let (outcome, known) = (
                        self.row.first(step).get(index),
                        self.row.first(step.min(index + 1)),
                    );
                    let (left, cases) = (
                        table.left_after(known).len() as u64,
                        table.cases().len() as u64,
                    );
                    let is_fixed = played.plan().kind() == PlanKind::Fixed;
                    let is_fatal = lost_after.is_some_and(|lost| {
                        lost.len() == index + 1
                            && (is_fixed || self.row.starts_with(lost.first(index)))
                    });
                    let scales = Scales {
                        title: format!(
                            "Weighing {}{}",
                            index + 1,
                            if is_fatal {
                                " ✗ no sure win after this"
                            } else {
                                ""
                            }
                        ),
                        status: match outcome {
                            Some(outcome) => (outcome.in_words().to_owned(), palette.ink),
                            None => (
                                if index == step { "Next" } else { "" }.to_owned(),
                                palette.muted,
                            ),
                        },
                        footnote: format!("{} of {} left", grouped(left), counted(cases, "case")),
                        weighing,
                        aside: Some(aside),
                        tilt: tilt(ui, index, outcome),
                        style: BallStyle {
                            labels,
                            suspicion: &|ball| table.suspicion(ball, known),
                            picked,
                            palette,
                        },
                    };
                    let (_, rect) = ui.allocate_space(egui::vec2(
                        ui.available_width(),
                        scales.height(ui.available_width()),
                    ));
                    if has_moved && index + 1 == step.max(1) {
                        ui.scroll_to_rect(rect, None);
                    }
                    if ui.is_rect_visible(rect) {
                        frame::card_behind(ui, rect, index + 1 == step);
                        let (scene, balls) = scales.draw(rect.width());
                        paint(ui.painter(), rect.min, &scene);
                        for (ball, area) in balls {
                            let name =
                                || format!("Ball {} in weighing {}", labels.ball(ball), index + 1);
                            if hotspot(
                                ui,
                                Placement::from(rect.min).rect(area),
                                (index, ball),
                                name,
                            )
                            .clicked()
                            {
                                clicked = Some(ball);
                            }
                        }
                    }
                }
            });
        clicked
    }
}

/// The angle of balance number `index` as it eases toward `outcome`.
pub fn tilt(ui: &Ui, index: usize, outcome: Option<Outcome>) -> f32 {
    let target = outcome.map_or(0.0, |outcome| outcome as u8 as f32 - 1.0);
    let linear = ui.ctx().animate_value_with_time(
        egui::Id::unique(("tilt", index)),
        target,
        0.35 / Playback::speed(ui) as f32,
    );
    egui::emath::easing::sin_in_out(linear.abs()).copysign(linear)
}
