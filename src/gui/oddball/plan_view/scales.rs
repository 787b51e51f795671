//! The weighings of one row of outcomes, as a column of balances.

use egui::{ScrollArea, Ui};

use super::selection::Selection;
use crate::document::OddballDocument;
use crate::gui::cached::Cached;
use crate::gui::frame::{self, CardEdge};
use crate::gui::oddball::swing::swing;
use crate::gui::paint::{Placement, paint};
use crate::gui::theme::{palette, space, text};
use crate::gui::widgets::hotspot;
use crate::oddball::{Ball, Labels, Loading, Outcomes, PlanKind, Playthrough, Suspicion, Weighing};
use crate::scene::oddball::{BallStyle, Fit, Scales, as_drawn};
use crate::scene::steps::text_size;
use crate::scene::{Caption, Font, Target};
use crate::wording::oddball::key_to_balls;
use crate::words::counted;

/// The room for the line under the cards that says what the signs on the balls mean.
const KEY_HEIGHT: f32 = 15.0;
const LOWEST_CARD: f32 = 60.0;

#[derive(Default)]
pub struct ScalesColumn {
    /// The selected row's weighings. Cached, since listing the balls that are set aside is too
    /// slow to do on every frame.
    stops: Cached<Outcomes, Vec<Stop>>,
    /// What is known before the row's first weighing, and after each.
    moments: Cached<Outcomes, Vec<Moment>>,
    /// The row and the step that were last scrolled to, and the room that there was then.
    scrolled_to: Option<(Outcomes, u64, egui::Vec2)>,
}

struct Moment {
    suspicions: Vec<Suspicion>,
    cases_left: usize,
}

/// One weighing of the row.
struct Stop {
    /// How many weighings come before it.
    index: usize,
    weighing: Weighing,
    aside: Vec<Ball>,
    /// Whether a user's plan can no longer win after it.
    is_fatal: bool,
}

impl ScalesColumn {
    /// Fills the rest of `ui`. Returns the ball that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &OddballDocument,
        played: &Playthrough,
        selection: &Selection,
    ) -> Option<Ball> {
        let row = selection.row();
        let stops = self
            .stops
            .get(row, || stops_of(played, row, document.lost_after()));
        let moment_after = |so_far| Moment {
            suspicions: played
                .table()
                .suspicions_after(so_far, played.problem().available()),
            cases_left: played.table().left_after(so_far).len(),
        };
        let moments = self
            .moments
            .get(row, || row.path().into_iter().map(moment_after).collect());
        let moment = Some((row, selection.playback.step(), ui.available_size()));
        let has_moved = std::mem::replace(&mut self.scrolled_to, moment) != moment;
        let cards = stops.len().max(1) as f32;
        let gap = frame::heights(ui).between_lines + space::HAIR;
        ui.spacing_mut().item_spacing.y = gap;
        let room = ui.available_height() - KEY_HEIGHT;
        let height_each = room / cards - gap;
        // Shrinking is worth it only if it spares the user from scrolling.
        let fit = if height_each >= LOWEST_CARD {
            Fit::Within(height_each)
        } else {
            Fit::Within(room - gap)
        };

        let column = Column {
            fit,
            played,
            labels: &document.labels,
            selection,
            moments,
            has_moved,
        };

        let mut clicked = None;
        ScrollArea::vertical()
            .id_salt("scales")
            .auto_shrink([false, true])
            .max_height(room - gap)
            .min_scrolled_height(0.0)
            .show(ui, |ui| {
                for stop in stops {
                    clicked = column.show_stop(ui, stop).or(clicked);
                }
            });
        let problem = played.problem();
        if !selection.so_far().is_empty() || problem.state().is_some() || problem.spare().is_some()
        {
            let key = key_to_balls(problem);
            let font = Font::regular(text_size::SMALL, palette(ui).muted);
            let font = font.shrunk_to(key, ui.available_width());
            ui.add(egui::Label::new(text(key, font)).extend());
        }
        clicked
    }
}

fn stops_of(played: &Playthrough, row: Outcomes, lost_after: Option<Outcomes>) -> Vec<Stop> {
    let mut stops = Vec::new();
    for index in 0..row.len() {
        let before = row.first(index);
        let Some(weighing) = played.weighing_after(before) else {
            continue;
        };
        // A fixed plan makes the same weighing whatever came before.
        let is_fatal = lost_after.is_some_and(|lost| {
            lost.len() == index + 1
                && (played.kind() == PlanKind::Fixed || lost.starts_with(before))
        });
        stops.push(Stop {
            index,
            weighing: weighing.clone(),
            aside: Loading::of(weighing, played.problem().available()).set_aside(),
            is_fatal,
        });
    }
    stops
}

/// What all balances of one frame have in common.
struct Column<'a> {
    fit: Fit,
    played: &'a Playthrough,
    labels: &'a Labels,
    selection: &'a Selection,
    moments: &'a [Moment],
    /// Whether the row, the step or the room has changed since the column was last shown.
    has_moved: bool,
}

impl Column<'_> {
    /// Returns the ball that was clicked.
    fn show_stop(&self, ui: &mut Ui, stop: &Stop) -> Option<Ball> {
        let palette = palette(ui);
        let table = self.played.table();
        let number = stop.index + 1;
        let so_far = self.selection.so_far();
        let outcome = so_far.get(stop.index);
        let known = &self.moments[number.min(so_far.len())];
        let lies = table
            .lie_found(self.selection.row())
            .is_some_and(|lie| usize::from(lie) == stop.index);

        let status = match outcome {
            Some(outcome) if lies => Caption::new(
                format!("{}, which is a lie", outcome.in_words()),
                palette.heavy,
            ),
            Some(outcome) => Caption::new(outcome.in_words(), palette.ink),
            None => Caption::new("", palette.muted),
        };
        let warning = if stop.is_fatal { " goes wrong" } else { "" };
        let cases_left =
            outcome.map(|_| format!("{} left", counted(known.cases_left, "possibility")));
        let scales = Scales {
            width: ui.available_width(),
            fit: self.fit,
            title: format!("Weighing {number}{warning}"),
            status,
            footnote: cases_left.unwrap_or_default(),
            weighing: &stop.weighing,
            aside: Some(&stop.aside),
            beam: swing(ui, stop.index, outcome),
            style: BallStyle {
                labels: self.labels,
                suspicion: &|ball| as_drawn(known.suspicions[ball as usize], self.played.problem()),
                picked: self.selection.picked(),
                palette,
            },
        };

        let (_, rect) = ui.allocate_space(egui::vec2(scales.width, scales.height()));
        if self.has_moved && number == so_far.len().max(1) {
            ui.scroll_to_rect(rect, None);
        }
        if !ui.is_rect_visible(rect) {
            return None;
        }
        let edge = if number == so_far.len() {
            CardEdge::Highlighted
        } else {
            CardEdge::Plain
        };
        frame::card_behind(ui, rect, edge);
        self.paint_with_buttons(ui, &scales, rect.min.into(), number)
    }

    fn paint_with_buttons(
        &self,
        ui: &Ui,
        scales: &Scales,
        placement: Placement,
        number: usize,
    ) -> Option<Ball> {
        let picture = scales.draw();
        paint(ui.painter(), placement, &picture.scene);
        let mut clicked = None;
        for Target { key: ball, area } in picture.targets {
            let name = || format!("Ball {} in weighing {number}", self.labels.ball(ball));
            if hotspot(ui, placement.rect(area), (number, ball), name).clicked() {
                clicked = Some(ball);
            }
        }
        clicked
    }
}
