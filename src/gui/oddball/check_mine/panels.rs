//! Check mine's side panels: the plan as text on the left, and as a list to click on the right.

use egui::{Event, Ui};

use super::checked::Remedy;
use super::outline::{Click, Outline, ROW_HEIGHT};
use super::written::{EXAMPLES, Written};
use super::{Activity, CheckMine, Middle};
use crate::document::View;
use crate::gui::files::Request;
use crate::gui::frame::{self, DetailPlace};
use crate::gui::mode::Context;
use crate::gui::oddball::inputs::show_kind;
use crate::gui::oddball::marked_text::GO_THROUGH;
use crate::gui::oddball::outcome_key;
use crate::gui::oddball::state::State;
use crate::gui::theme::space;
use crate::gui::widgets::{self, TextArea};
use crate::oddball::{PlanKind, ReadError};

const TEXT_HEIGHT: f32 = 104.0;
const NOTE_LINES: usize = 3;
/// A fixed plan's weighings scroll if they are more, so that its truth table keeps some room.
const MOST_WEIGHINGS_IN_VIEW: usize = 5;

const HOW_TO_WRITE: &str = "Write one weighing a line. Indent one that follows an outcome, as in \
                            \"balanced: 7 vs 8\".";
const HOW_TO_CLICK: &str = "Click a line to change or watch it.";

impl CheckMine {
    pub(super) fn show_inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let own_question = self.own_question().filter(|_| !self.written.is_blank());
        let own_count = own_question.map(|(question, _)| question.problem.balls());
        self.written.show_puzzle(ui, own_count);
        context.course.show(ui);

        widgets::section(ui, "Type or paste a plan");
        ui.push_id(self.texts_given, |ui| self.text_area(ui));
        self.show_refusal(ui);

        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::PAD;
            if widgets::link(ui, "Open a plan…") {
                context
                    .files
                    .ask_for_path(Request::open("Open a plan"), &self.file_to_read);
            }
            if !self.written.is_blank() && widgets::link(ui, "Start again") {
                self.replace(Written::default());
            }
        });
        if self.set_aside.show(ui, &mut self.written) {
            self.start_afresh();
            self.check(None, View::default());
        }
        let is_outdated = self.checked.review().is_some_and(|it| it.is_outdated);
        if is_outdated && widgets::link(ui, "Check the text again") {
            self.check(None, View::default());
        }

        widgets::fold(ui, "Example plans", |ui| {
            for (name, text) in EXAMPLES {
                if widgets::link(ui, name) {
                    self.replace(Written::of_text(text));
                }
            }
        });
    }

    /// Whether the refused lines are past mending, because the user is going through them instead.
    fn has_guide_taken_over(&self, refusal: &ReadError) -> bool {
        let Written {
            text, is_borrowed, ..
        } = &self.checked.written;
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let is_a_post = || *is_borrowed && 2 * refusal.lines().len() > lines.count();
        self.middle() == Middle::Guide && (self.guided.is_wanted || is_a_post())
    }

    /// Says why the text is refused, unless the middle of the window does.
    fn show_refusal(&mut self, ui: &mut Ui) {
        let is_placed = self.written.has_placed_weighings();
        let refusal = self.checked.refusal_of_the_text();
        let refusal = refusal.filter(|_| self.middle() != Middle::StrayLines);
        match refusal {
            Some(refusal) if self.has_guide_taken_over(refusal) => {
                widgets::fixed_note(ui, &refusal.in_brief(), NOTE_LINES);
            }
            Some(refusal) => widgets::fixed_error(ui, &refusal.in_brief(), NOTE_LINES),
            None => widgets::fixed_note(ui, HOW_TO_WRITE, NOTE_LINES),
        }

        let first_line = refusal.and_then(|refusal| refusal.lines().first().copied());
        ui.add_enabled_ui(!is_placed, |ui| {
            self.written.left_out.show_links(ui, first_line)
        });
    }

    pub(super) fn offer_to_leave_out(&mut self, ui: &mut Ui) {
        let Some(Remedy::LeaveOut(lines)) = &self.checked.remedy else {
            return;
        };
        let can_guide = self.checked.sketch.is_ok();
        frame::filling_card(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                widgets::note(ui, "The app leaves out a line only if you say so.");
                if can_guide && widgets::link(ui, GO_THROUGH) {
                    self.guided.is_wanted = true;
                }
            });
            self.written.left_out.show_list(ui, lines);
        });
    }

    fn text_area(&mut self, ui: &mut Ui) {
        let before = self.written.clone();
        let refusal = self.checked.refusal_of_the_text();
        let refusal = refusal.filter(|it| !self.has_guide_taken_over(it));
        let area = TextArea {
            left_out_lines: before.left_out.lines(),
            refused_lines: &refusal.map(ReadError::lines).unwrap_or_default(),
            takes_tabs: true,
            ..TextArea::new("Your plan", "1, 2 vs 3, 4", TEXT_HEIGHT)
        };

        area.show(ui, &mut self.written.text);
        if self.written.text == before.text {
            return;
        }

        // Typing over most of the text starts a plan of the user's own.
        self.written.is_borrowed &= 2 * self.written.text.len() > before.text.len();
        self.written
            .left_out
            .follow_edit(&before.text, &self.written.text);
        // The weighings were picked from the text as it was.
        if before.has_placed_weighings() {
            self.set_aside.keep(before);
            self.written = self.written.with_text(&self.written.text);
        }
        let pastes_lines = |it: &Event| matches!(it, Event::Paste(text) if text.contains('\n'));
        if ui.input(|input| input.events.iter().any(pastes_lines)) {
            self.written.is_borrowed = true;
            self.start_afresh();
            self.check(None, View::default());
        }
    }

    pub(super) fn show_plan(&mut self, place: DetailPlace) {
        place.show("Your plan so far", HOW_TO_CLICK, |ui| {
            DetailPlace::indented(ui, |ui| self.choose_kind(ui));
            outcome_key::show(ui);
            match (self.list_plan(ui), &mut self.checked.verdict) {
                (Some(Click::Change(outcomes)), _) => {
                    self.choose(outcomes);
                    self.activity = Some(Activity::Building);
                }
                (Some(Click::Watch(row)), Ok(plan)) => {
                    plan.watch(row);
                    self.activity = Some(Activity::Watching);
                }
                _ => return,
            }
            ui.ctx().request_repaint();
        });
    }

    fn choose_kind(&mut self, ui: &mut Ui) {
        let Ok(sketch) = &mut self.checked.sketch else {
            return;
        };
        let mut kind = sketch.kind();
        if show_kind(ui, &mut kind, sketch.can_change_kind()) {
            sketch.prefer(kind);
            self.kind = Some(kind);
        }
    }

    /// An adaptive plan's answers are the ends of its branches. A fixed plan's are in its truth table.
    fn list_plan(&mut self, ui: &mut Ui) -> Option<Click> {
        let middle = self.middle();
        let sketch = self.checked.sketch.as_ref().ok()?;
        let builder = self.builder.as_ref()?;
        let view = self.checked.verdict.as_mut().ok();
        let current = match (middle, sketch.kind()) {
            (Middle::Playback, PlanKind::Fixed) => None,
            (Middle::Playback, PlanKind::Adaptive) => view.as_ref().map(|view| view.row()),
            (Middle::Guide, _) if !self.guided.is_asking(builder, sketch) => None,
            _ => Some(builder.outcomes),
        };
        let outline = Outline { sketch, current };
        let branches = sketch.outline();

        let Some(view) = view.filter(|_| sketch.kind() == PlanKind::Fixed) else {
            return outline.show(ui, &mut self.outline, &branches);
        };
        let height = ROW_HEIGHT * branches.len().min(MOST_WEIGHINGS_IN_VIEW) as f32;
        let size = egui::vec2(ui.available_width(), height);
        let click = ui.push_id("weighings", |ui| {
            ui.set_max_size(size);
            outline.show(ui, &mut self.outline, &branches)
        });

        ui.separator();
        let is_row_clicked = view.truth_table(ui);
        click
            .inner
            .or(is_row_clicked.then(|| Click::Watch(view.row())))
    }
}
