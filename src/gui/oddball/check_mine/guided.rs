//! Guided reading: the app asks what comes next, branch by branch, and the user clicks the weighing
//! in their own text. The app never chooses one, since that could turn a wrong plan into a right one.

use egui::{Key, Ui};

use super::builder::{Builder, Edit};
use super::written::Written;
use crate::gui::frame::{self, BarPlace};
use crate::gui::game::Bar;
use crate::gui::keys::{self, HistoryKey};
use crate::gui::oddball::counter;
use crate::gui::oddball::marked_text::{Complaint, HOW_TO_PICK, MarkedText, share_with_balance};
use crate::gui::widgets::{self, Button};
use crate::oddball::{Change, Guide, Pick, PlanKind, Sketch, Standing};
use crate::wording::oddball::sketch as wording;

const ALL_PLACED: &str = "Now compare the answers in your text with those in the list. Click one to \
                          watch the plan find it.";

/// What lasts from one question to the next.
#[derive(Default)]
pub struct Guided {
    /// Whether the user has chosen guided reading over leaving lines out.
    pub is_wanted: bool,
    /// Whether the user has gone back to a branch that was done.
    pub is_revisiting: bool,
    shows_pans: bool,
    pub typed: String,
    latest_mark: Option<usize>,
}

/// Guided reading at one branch.
pub struct Asking<'a> {
    pub guided: &'a mut Guided,
    pub builder: &'a mut Builder,
    pub guide: &'a Guide,
    pub sketch: &'a Sketch,
    pub written: &'a Written,
}

#[derive(Clone, Copy)]
enum Action {
    Back,
    End,
    Repeat,
    Count,
    TogglePans,
    Weigh,
}

impl Guided {
    pub fn is_asking(&self, builder: &Builder, sketch: &Sketch) -> bool {
        sketch.is_open(builder.outcomes) || self.is_revisiting
    }
}

impl Asking<'_> {
    fn is_asking(&self) -> bool {
        self.guided.is_asking(self.builder, self.sketch)
    }

    fn shows_pans(&self) -> bool {
        self.is_asking() && (self.guided.shows_pans || self.guide.weighings.is_empty())
    }

    pub fn bar(self, BarPlace(ui): BarPlace, can_undo: bool) -> Option<Edit> {
        let change = match self.buttons(BarPlace(ui), can_undo)? {
            Action::Back => return Some(Edit::Step(HistoryKey::Undo)),
            Action::End => Change::End,
            Action::Repeat => Change::Repeat,
            Action::Weigh => Change::Place(self.builder.loading.weighing()),
            Action::Count => {
                counter::open(ui);
                self.guided.shows_pans = true;
                return None;
            }
            Action::TogglePans => {
                self.guided.shows_pans ^= true;
                return None;
            }
        };
        Some(self.edit(change, None))
    }

    fn buttons(&self, place: BarPlace, can_undo: bool) -> Option<Action> {
        let Self {
            sketch, builder, ..
        } = self;
        let is_asking = self.is_asking();
        let can_weigh = self.shows_pans() && builder.can_weigh(sketch);
        let usual = if is_asking {
            wording::clue(sketch, builder.outcomes)
        } else {
            ALL_PLACED.to_owned()
        };

        let end = match (sketch.kind(), sketch.standing(builder.outcomes)) {
            (PlanKind::Adaptive, Standing::Open(_)) => Button::new("It doesn't say"),
            _ => Button::new("No more"),
        };
        let pans = Button::new(if self.shows_pans() {
            "Hide the pans"
        } else {
            "Show the pans"
        });
        let has_marks = !self.guide.weighings.is_empty();
        let bar = Bar {
            sentence: &builder.sentence(sketch, usual),
            lesser: vec![
                (Action::Back, Button::new("Back").enabled_if(can_undo)),
                (
                    Action::End,
                    end.enabled_if(is_asking && !builder.outcomes.is_empty()),
                ),
                (Action::Repeat, builder.repeat_button()),
                (Action::Count, counter::button().enabled_if(is_asking)),
            ],
            main: vec![
                (Action::TogglePans, pans.enabled_if(is_asking && has_marks)),
                (
                    Action::Weigh,
                    Button::new("Weigh").primary().enabled_if(can_weigh),
                ),
            ],
        };
        let by_key = if can_weigh && keys::pressed(place.ui(), Key::Enter) {
            Some(Action::Weigh)
        } else {
            (builder.can_repeat && keys::pressed(place.ui(), Key::S)).then_some(Action::Repeat)
        };
        bar.show(place).or(by_key)
    }

    pub fn picture(mut self, ui: &mut Ui) -> Option<Edit> {
        let (mut text_ui, balance_ui) = share_with_balance(ui, self.shows_pans());
        if let Some(mut ui) = balance_ui {
            self.builder.balance(&mut ui, self.sketch);
        }

        let is_asking = self.is_asking();
        let advice = match (is_asking, self.guide.weighings.is_empty()) {
            (false, _) => "The weighings that you clicked have a tick.",
            (true, true) => "No weighing is marked, so load the pans.",
            (true, false) => HOW_TO_PICK,
        };
        let text = MarkedText {
            guide: self.guide,
            known: Some(self.sketch.known_for_choosing(self.builder.outcomes)),
            ticked: &self.ticked(),
        };
        let (mark, is_entered) = frame::filling_card(&mut text_ui, |ui| {
            let is_entered = is_asking && self.show_box(ui);
            (
                text.show(ui, advice, &mut self.guided.latest_mark),
                is_entered,
            )
        });

        let weighing = match mark.filter(|_| is_asking) {
            Some(mark) => text.weighing(mark),
            None if is_entered => (self.guide.read(&self.guided.typed))
                .map_err(Complaint::from)
                .and_then(|typed| text.completed(&typed)),
            None => return None,
        };
        ui.ctx().request_repaint();
        match weighing {
            Ok(it) if self.ends_the_plan(mark) => Some(self.edit(Change::PlaceLast(it), mark)),
            Ok(it) => Some(self.edit(Change::Place(it), mark)),
            Err(complaint) => {
                self.builder.remark = Some(complaint.to_string());
                None
            }
        }
    }

    /// The box at the foot of the text. Returns whether a weighing was entered in it.
    fn show_box(&mut self, ui: &mut Ui) -> bool {
        let foot = egui::Panel::bottom("typed weighing").frame(egui::Frame::NONE);
        let foot = foot.resizable(false).show_separator_line(false);
        let hint = "Or type it, and press Enter";
        let typed = &mut self.guided.typed;
        let field = foot.show(ui, |ui| widgets::text_box(ui, typed, "A weighing", hint));
        keys::entered(ui, &field.inner) && !self.guided.typed.trim().is_empty()
    }

    /// The marks that were clicked for weighings which are still in the plan.
    fn ticked(&self) -> Vec<usize> {
        let stands = |pick: &&Pick| {
            let found = self.guide.weighings.get(pick.mark);
            let both = found.zip(self.sketch.weighing_at(pick.after));
            matches!(both, Some((Ok(found), placed)) if found.may_be(placed))
        };
        let picks = self.written.picks.iter().filter(stands);
        picks.map(|pick| pick.mark).collect()
    }

    /// Whether `mark` is the last of a fixed plan's text, and uses up the weighings allowed.
    fn ends_the_plan(&self, mark: Option<usize>) -> bool {
        let made = self.builder.outcomes.len() as u32 + 1;
        let ticked = self.ticked();
        let is_used = |other| Some(other) == mark || ticked.contains(&other);
        self.sketch.kind() == PlanKind::Fixed
            && self.sketch.is_loose_end(self.builder.outcomes)
            && self.sketch.limit().is_some_and(|limit| made >= limit)
            && mark.is_some()
            && (0..self.guide.weighings.len()).all(is_used)
    }

    fn edit(&self, change: Change, mark: Option<usize>) -> Edit {
        let Self { sketch, .. } = self;
        let after = self.builder.outcomes;
        let is_replaced = !matches!(change, Change::Repeat);
        let mut written = self
            .written
            .with_placed(sketch, sketch.changed(after, change));

        let picks = &mut written.picks;
        picks.retain(|pick| !(is_replaced && sketch.is_same_branch(pick.after, after)));
        picks.extend(mark.map(|mark| Pick { after, mark }));
        Edit::Write(written.into())
    }
}
