//! Keeps the plan that is built by clicking and the written text in step, and undoes clicks.

use egui::Ui;

use super::builder::{Builder, Edit};
use super::guided::Guided;
use super::written::Written;
use crate::gui::frame::{self, BarPlace};
use crate::gui::history::History;
use crate::gui::jobs::{Job, Runner};
use crate::gui::oddball::inputs::show_kind;
use crate::gui::refusal::Refusal;
use crate::oddball::{Guide, Outcomes, PlanKind, Problem, Review, Sketch, TooLargeToSketch};
use crate::wording;
use crate::wording::Summary;

const MOST_UNDONE: usize = 200;

pub struct Building {
    /// The builder, or why there is none.
    builder: Result<Builder, NoBuilder>,
    /// The text that the builder's sketch was read from.
    source: Option<Written>,
    /// The kind of a plan whose text doesn't show it yet.
    kind: PlanKind,
    versions: History<Written>,
    /// The plan that "Finish it for me" last made, which wins no challenge.
    pub finished_by_app: Option<Written>,
    guided: Guided,
    /// Working out every branch of a large plan is too slow for the window to wait for.
    sketching: Job<Sketch, ()>,
}

#[derive(Debug, thiserror::Error)]
enum NoBuilder {
    #[error("Your plan is being read.")]
    StillReading,
    #[error(transparent)]
    Inputs(#[from] Refusal),
    #[error("{0} You can still type or paste a plan.")]
    TooLarge(#[from] TooLargeToSketch),
}

impl Default for Building {
    fn default() -> Self {
        Self {
            builder: Err(NoBuilder::StillReading),
            source: None,
            kind: PlanKind::Adaptive,
            versions: History::new(Written::default()),
            finished_by_app: None,
            guided: Guided::default(),
            sketching: Job::default(),
        }
    }
}

impl Building {
    /// Catches up with `written`, once its `review` is there, or the `guide` if it is refused.
    pub fn follow(
        &mut self,
        runner: Runner,
        written: &Written,
        review: Option<&Review>,
        guide: Option<&Guide>,
    ) {
        if self.source.as_ref() == Some(written) {
            return;
        }
        let sketch = match (review, guide) {
            _ if written.is_blank() => written.puzzle().map_err(NoBuilder::Inputs).and_then(
                |(problem, labels, at_most)| {
                    can_handle(&problem)
                        .map(|()| Sketch::empty(problem, labels, self.kind, at_most))
                },
            ),
            (Some(review), _) => match can_handle(review.played.problem()) {
                Ok(()) => {
                    let review = review.clone();
                    self.sketching = runner.start(move |_| Ok(Sketch::of(&review)));
                    self.source = Some(written.clone());
                    return;
                }
                Err(cause) => Err(cause),
            },
            (None, Some(guide)) if !written.has_placed_weighings() => {
                if self
                    .source
                    .as_ref()
                    .is_none_or(|source| source.text != written.text)
                {
                    self.kind = guide.likely_kind;
                    self.guided = Guided::default();
                }
                let at_most = written.submission().ok().and_then(|asked| asked.at_most);
                can_handle(&guide.problem).map(|()| {
                    Sketch::empty(guide.problem, guide.labels.clone(), self.kind, at_most)
                })
            }
            (None, _) => return,
        };
        self.source = Some(written.clone());
        self.sketching = Job::default();
        self.take(sketch);
    }

    /// Takes in the sketch of the text, if it is there.
    pub fn poll(&mut self, ctx: &egui::Context) {
        if let Some(result) = self.sketching.finished(ctx) {
            self.take(result.map_err(|panic| Refusal::from(panic).into()));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.sketching.is_running()
    }

    fn take(&mut self, sketch: Result<Sketch, NoBuilder>) {
        match (&mut self.builder, sketch) {
            (Ok(builder), Ok(sketch)) => builder.replace(sketch),
            (_, sketch) => self.builder = sketch.map(Builder::new),
        }
        if let Ok(builder) = &mut self.builder {
            builder.prefer(self.kind);
            self.kind = builder.sketch().kind();
        }
    }

    pub fn sketch(&self) -> Option<&Sketch> {
        Some(self.builder.as_ref().ok()?.sketch())
    }

    pub fn is_too_large(&self) -> bool {
        matches!(self.builder, Err(NoBuilder::TooLarge(_)))
    }

    /// The branch that is being changed, or that guided reading is asking about.
    pub fn chosen(&self, is_guided: bool, written: &Written) -> Option<Outcomes> {
        let builder = self.builder.as_ref().ok()?;
        if is_guided {
            self.guided.branch(builder.sketch(), &written.silent_after)
        } else {
            Some(builder.chosen())
        }
    }

    pub fn choose(&mut self, route: Outcomes) {
        self.guided.revisit(route);
        if let Ok(builder) = &mut self.builder {
            builder.choose(route);
        }
    }

    pub fn heading(&self) -> Option<Summary> {
        wording::oddball::sketch::heading(self.sketch()?)
    }

    pub fn choose_kind(&mut self, ui: &mut Ui) {
        let can_change = self.sketch().is_some_and(Sketch::can_change_kind);

        if show_kind(ui, &mut self.kind, can_change)
            && let Ok(builder) = &mut self.builder
        {
            builder.prefer(self.kind);
        }
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        match &mut self.builder {
            Ok(builder) => builder.balance(ui),
            Err(cause) => frame::placeholder(ui, &cause.to_string()),
        }
    }

    /// A click rewrites the text in the app's own notation. If the text was in the user's own
    /// wording, this returns it as it was.
    pub fn bar(&mut self, place: BarPlace, written: &mut Written) -> Option<Written> {
        let BarPlace(ui) = place;
        let builder = self.builder.as_mut().ok()?;
        let can_undo = has_clicks_to_undo(&self.versions, written);
        let edit = builder.bar(BarPlace(ui), can_undo);

        let is_first_click = matches!(edit, Some(Edit::Changed | Edit::Finished)) && !can_undo;
        let own_wording = (is_first_click && !written.is_blank()).then(|| written.clone());
        self.apply(ui, edit, written, Written::with_sketch);
        own_wording
    }

    /// The question that guided reading asks, or `None` once it has no more.
    pub fn guided_heading(&self, written: &Written) -> Option<Summary> {
        self.guided
            .heading(self.builder.as_ref().ok()?.sketch(), &written.silent_after)
    }

    pub fn guided_bar(&mut self, place: BarPlace, written: &mut Written) {
        let BarPlace(ui) = place;
        if let Ok(builder) = &mut self.builder {
            let can_undo = has_clicks_to_undo(&self.versions, written);
            let edit = self
                .guided
                .bar(BarPlace(ui), builder, &written.silent_after, can_undo);
            self.apply(ui, edit, written, Written::with_placed);
        }
    }

    pub fn guided_picture(&mut self, ui: &mut Ui, guide: &Guide, written: &mut Written) {
        match &mut self.builder {
            Ok(builder) => {
                let edit = self
                    .guided
                    .picture(ui, guide, builder, &written.silent_after);
                self.apply(ui, edit, written, Written::with_placed);
            }
            Err(cause) => frame::placeholder(ui, &cause.to_string()),
        }
    }

    /// Carries an `edit` or an undo key over to `written`. `rewrite` puts the sketch into it.
    fn apply(
        &mut self,
        ui: &Ui,
        edit: Option<Edit>,
        written: &mut Written,
        rewrite: fn(&Written, &Sketch) -> Written,
    ) {
        let Ok(builder) = &self.builder else {
            return;
        };
        // Typing has an undo of its own, so it ends the run of clicks.
        if self.versions.current() != written {
            self.versions = History::new(written.clone()).limited_to(MOST_UNDONE);
        }
        match edit {
            Some(Edit::Changed) => self.versions.push(rewrite(written, builder.sketch())),
            Some(Edit::Finished) => {
                self.versions.push(rewrite(written, builder.sketch()));
                self.finished_by_app = Some(self.versions.current().clone());
            }
            Some(Edit::Ended(route)) => {
                let mut ended = rewrite(written, builder.sketch());
                ended.silent_after.push(route);
                self.versions.push(ended);
            }
            Some(Edit::Undo) => self.versions.undo(),
            None => self.versions.obey_undo_keys(ui),
        }
        if self.versions.current() != written {
            written.clone_from(self.versions.current());
            self.source = None;
            self.sketching = Job::default();
        }
    }
}

fn has_clicks_to_undo(versions: &History<Written>, written: &Written) -> bool {
    versions.current() == written && versions.can_undo()
}

fn can_handle(problem: &Problem) -> Result<(), NoBuilder> {
    Ok(Sketch::check_size(problem)?)
}
