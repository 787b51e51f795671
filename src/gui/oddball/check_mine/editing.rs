//! How what is written changes, and how the result follows it.

use std::sync::Arc;

use egui::Ui;

use super::builder::{Builder, Edit};
use super::checked::Checked;
use super::guided::{Asking, Guided};
use super::written::Written;
use super::{Activity, CheckMine, MOST_UNDONE};
use crate::document::{OddballDocument, View};
use crate::gui::frame::BarPlace;
use crate::gui::history::History;
use crate::gui::keys::{self, HistoryKey};
use crate::oddball::{BranchOrder, Outcomes, PlanKind, Sketch, Standing};

impl CheckMine {
    /// Starts the job for what is written now.
    pub(super) fn check(&mut self, stored: Option<Arc<OddballDocument>>, view: View) {
        // Typing has an undo of its own, so it ends the run of clicks.
        if self.written != *self.versions.current() {
            self.versions = History::new(self.written.clone()).limited_to(MOST_UNDONE);
        }
        let written = self.written.clone();
        let work = move |control: &_| Ok(Checked::of(written, stored, control));
        self.checking = self.runner.start(work);
        self.wanted_view = view;
    }

    /// Has any change checked, and takes in whatever has been worked out.
    pub(super) fn keep_checked(&mut self, ui: &Ui) {
        if self.written != *self.versions.current() {
            self.activity = None;
            self.check(None, View::default());
        }
        if let Some(edit) = self.builder.as_mut().and_then(|it| it.poll(ui.ctx())) {
            self.apply(ui, edit);
        }
        if let Some(result) = self.checking.finished(ui.ctx()) {
            let refused = |panic| Checked::refused(self.written.clone(), Into::into(panic));
            self.take(result.unwrap_or_else(refused));
        }
    }

    fn take(&mut self, mut checked: Checked) {
        checked.verdict = checked.verdict.map(|plan| plan.at(&self.wanted_view));
        if let (Ok(sketch), Some(kind)) = (&mut checked.sketch, self.kind) {
            sketch.prefer(kind);
        }
        let sketch = checked.sketch.as_ref().ok();
        let is_guided = checked.guide.is_some();
        self.builder = sketch.map(|it| Builder::at(self.next_branch(it, is_guided), it));
        self.guided.is_revisiting = false;
        self.checked = checked;
    }

    /// The branch to show in a new `sketch`. One that has just been undone comes first, and then,
    /// unless the user is following a text, one that the last weighing has lost.
    fn next_branch(&self, sketch: &Sketch, is_guided: bool) -> Outcomes {
        let mut last = self
            .builder
            .as_ref()
            .map_or(Outcomes::NONE, |it| it.outcomes);
        let was_done = |outcomes| {
            let earlier = self.checked.sketch.as_ref();
            earlier.is_ok_and(|it| it.weighing_at(outcomes).is_some() || it.is_ended(outcomes))
        };
        let is_urgent = |outcomes: Outcomes| {
            let is_lost = matches!(sketch.standing(outcomes), Standing::Lost(_));
            // A fixed plan's loose ends share one weighing, so the worst speaks for the rest.
            let follows = outcomes.starts_with(last) || sketch.kind() == PlanKind::Fixed;
            !is_guided && is_lost && follows
        };
        let open = self.order.after(last, sketch);
        let next = open.min_by_key(|&outcomes| (!was_done(outcomes), !is_urgent(outcomes)));

        while !sketch.can_happen(last) {
            last = last.without_last();
        }
        next.unwrap_or(last)
    }

    /// Goes to the branch that the user has clicked in the list.
    pub(super) fn choose(&mut self, outcomes: Outcomes) {
        let (Ok(sketch), Some(builder)) = (&self.checked.sketch, &mut self.builder) else {
            return;
        };
        if sketch.is_loose_end(outcomes) && sketch.is_loose_end(builder.outcomes) {
            self.order.learn(builder.outcomes, outcomes);
        }
        *builder = Builder::at(outcomes, sketch);
        self.guided.is_revisiting = true;
    }

    /// Replaces the plan with `written`, and has it checked.
    pub(super) fn replace(&mut self, written: Written) {
        self.put_in(written);
        self.check(None, View::default());
    }

    /// The user's own plan is set aside, so they can go back to it.
    pub(super) fn put_in(&mut self, written: Written) {
        if self.written.is_blank() {
            self.set_aside.give(&mut self.written, written);
        } else {
            self.set_aside.replace(&mut self.written, written);
        }
        self.texts_given += 1;
        self.start_afresh();
    }

    pub(super) fn give_text(&mut self, text: &str) {
        let mut written = self.written.with_text(text);
        written.is_borrowed = true;
        self.replace(written);
    }

    /// Forgets how the user was working on the plan that has been replaced.
    pub(super) fn start_afresh(&mut self) {
        self.activity = None;
        self.kind = None;
        self.order = BranchOrder::default();
        self.guided = Guided::default();
        if let Some(builder) = &mut self.builder {
            builder.outcomes = Outcomes::NONE;
        }
    }

    fn asking(&mut self) -> Option<Asking<'_>> {
        Some(Asking {
            guided: &mut self.guided,
            builder: self.builder.as_mut()?,
            guide: self.checked.guide.as_ref()?,
            sketch: self.checked.sketch.as_ref().ok()?,
            written: &self.checked.written,
        })
    }

    pub(super) fn editing_bar(&mut self, BarPlace(ui): BarPlace) {
        let can_undo = self.versions.can_undo();
        let edit = if let Some(asking) = self.asking() {
            asking.bar(BarPlace(ui), can_undo)
        } else if let (Ok(sketch), Some(builder)) = (&self.checked.sketch, &mut self.builder) {
            let plan = (sketch, &self.checked.written);
            builder.bar(BarPlace(ui), plan, can_undo, self.runner)
        } else {
            None
        };
        if let Some(edit) = edit.or_else(|| keys::history(ui).map(Edit::Step)) {
            self.apply(ui, edit);
        }
    }

    pub(super) fn editing_picture(&mut self, ui: &mut Ui) {
        if self.checking.is_slow() {
            ui.disable();
        }
        if let Some(asking) = self.asking() {
            if let Some(edit) = asking.picture(ui) {
                self.apply(ui, edit);
            }
        } else if let (Ok(sketch), Some(builder)) = (&self.checked.sketch, &mut self.builder) {
            builder.balance(ui, sketch);
        }
    }

    fn apply(&mut self, ui: &Ui, edit: Edit) {
        match edit {
            Edit::Step(HistoryKey::Undo) if self.versions.can_undo() => self.versions.undo(),
            Edit::Step(HistoryKey::Redo) if self.versions.can_redo() => self.versions.redo(),
            Edit::Step(_) => return,
            // The click was on a picture that is about to be replaced.
            Edit::Write(_) if !self.is_up_to_date() => return,
            Edit::Write(written) => {
                // The first click rewrites the user's own wording in the app's notation.
                let is_rewritten = written.text != self.written.text && !self.written.is_blank();
                if is_rewritten && !self.versions.can_undo() {
                    self.set_aside.keep(self.written.clone());
                }
                self.versions.push(*written);
                self.guided.typed.clear();
            }
        }

        self.written.clone_from(self.versions.current());
        self.kind = self.checked.sketch.as_ref().ok().map(Sketch::kind);
        // Someone who is clicking a plan together stays with it when it is finished.
        self.activity = Some(Activity::Building);
        self.check(None, View::default());
        ui.ctx().request_repaint();
    }
}
