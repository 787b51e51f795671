//! Keeps the clicked tree and the written text in step, and undoes clicks.

use egui::Ui;

use super::builder::{Builder, Edit};
use super::sketch_wording;
use super::written::Written;
use crate::document::Summary;
use crate::gui::history::History;
use crate::gui::{frame, widgets};
use crate::oddball::{MOST_BALLS_IN_A_GAME, PlanKind, Problem, Review, Sketch};
use crate::words::grouped;

const MOST_UNDONE: usize = 200;

pub struct Building {
    /// The builder, or why there is none.
    builder: Result<Builder, String>,
    /// The text that the builder's sketch was read from.
    source: Option<Written>,
    /// The kind of a plan whose text doesn't show it yet.
    kind: PlanKind,
    versions: History<Written>,
}

impl Default for Building {
    fn default() -> Self {
        Self {
            builder: Err("Reading your plan.".to_owned()),
            source: None,
            kind: PlanKind::Adaptive,
            versions: History::new(Written::default()),
        }
    }
}

impl Building {
    /// Catches up with `written`, once its `review` is there.
    pub fn follow(&mut self, written: &Written, review: Option<&Review>) {
        if self.source.as_ref() == Some(written) {
            return;
        }
        let sketch = match review {
            _ if written.is_blank() => written.puzzle().and_then(|(problem, labels, at_most)| {
                can_handle(&problem).map(|()| Sketch::empty(problem, labels, self.kind, at_most))
            }),
            Some(review) => can_handle(review.played.problem()).map(|()| Sketch::of(review)),
            None => return,
        };
        self.source = Some(written.clone());
        match (&mut self.builder, sketch) {
            (Ok(builder), Ok(sketch)) => builder.replace(sketch),
            (_, sketch) => self.builder = sketch.map(Builder::new),
        }
        if let Ok(builder) = &mut self.builder {
            builder.prefer(self.kind);
            self.kind = builder.sketch().kind();
        }
    }

    pub fn heading(&self) -> Option<Summary> {
        sketch_wording::heading(self.builder.as_ref().ok()?.sketch())
    }

    pub fn choose_kind(&mut self, ui: &mut Ui) {
        let kinds = [(PlanKind::Adaptive, "Adaptive"), (PlanKind::Fixed, "Fixed")];
        let Ok(builder) = &mut self.builder else {
            return;
        };
        ui.add_enabled_ui(builder.sketch().can_change_kind(), |ui| {
            if widgets::switch(ui, &mut self.kind, &kinds) {
                builder.prefer(self.kind);
            }
        });
    }

    pub fn choose_picture(&mut self, ui: &mut Ui) {
        if let Ok(builder) = &mut self.builder {
            builder.choose_picture(ui);
        }
    }

    pub fn show_tree(&mut self, ui: &mut Ui) {
        match &mut self.builder {
            Ok(builder) => builder.show_tree(ui, ui.available_height()),
            Err(cause) => frame::placeholder(ui, cause),
        }
    }

    /// A click rewrites the text in the app's own notation. If the text was in the user's own
    /// wording, this returns it as it was.
    pub fn show(&mut self, ui: &mut Ui, written: &mut Written) -> Option<Written> {
        let builder = match &mut self.builder {
            Ok(builder) => builder,
            Err(cause) => {
                frame::placeholder(ui, cause);
                return None;
            }
        };
        // Typing has an undo of its own, so it ends the run of clicks.
        if self.versions.current() != written {
            self.versions = History::new(written.clone()).limited_to(MOST_UNDONE);
        }

        let mut own_wording = None;
        match builder.show(ui, self.versions.can_undo()) {
            Some(Edit::Changed) => {
                own_wording =
                    (!self.versions.can_undo() && !written.is_blank()).then(|| written.clone());
                self.versions.push(written.with_sketch(builder.sketch()));
            }
            Some(Edit::Undo) => self.versions.undo(),
            None => self.versions.obey_undo_keys(ui),
        }
        if self.versions.current() != written {
            written.clone_from(self.versions.current());
            self.source = None;
        }
        own_wording
    }
}

fn can_handle(problem: &Problem) -> Result<(), String> {
    // Every branch of a sketch is worked out anew after each click, and a lie multiplies them.
    const MOST_HARDER_CASES: u64 = 2200;
    const MOST_CASES_WITH_A_LIE: u64 = 240;
    let most_cases = if problem.twists().has_lie() {
        MOST_CASES_WITH_A_LIE
    } else {
        MOST_HARDER_CASES
    };
    if problem.is_harder() && problem.cases_among(problem.balls()) > most_cases {
        return Err(format!(
            "Building takes up to {} cases of this variant. Play shows a plan of any size.",
            grouped(most_cases)
        ));
    }
    if problem.balls() > MOST_BALLS_IN_A_GAME {
        let most = grouped(MOST_BALLS_IN_A_GAME);
        return Err(format!(
            "Building takes up to {most} balls. Play shows a plan of any size."
        ));
    }
    Ok(())
}
