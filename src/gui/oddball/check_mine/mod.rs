//! The Check mine mode: the user's own plan, built by clicking or read from text, and checked
//! against every possibility. Where a text is too free for that, the user is guided through it.
//!
//! The plan is kept only as what is [`Written`]. Typing and clicking both change that, and one job
//! then works out everything that is shown, as a [`Checked`].

mod builder;
mod checked;
mod editing;
mod guided;
mod outline;
mod panels;
mod written;

use std::path::Path;
use std::sync::Arc;

use builder::Builder;
use checked::{Checked, Remedy};
use egui::{Event, Ui};
use guided::Guided;
use serde::{Deserialize, Serialize};
use written::Written;

use super::plan_view::PlanView;
use super::state::State;
use super::try_it::TRY_IT_ID;
use crate::course::oddball::{CHALLENGES, asked_by};
use crate::disk::read_text;
use crate::document::{Content, Document, OwnWork, TypedPlan, View};
use crate::gui::course::{Challenger, Coursework};
use crate::gui::files::{FileTrouble, PathInbox};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::history::History;
use crate::gui::jobs::{Job, Runner};
use crate::gui::keys;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, LongList, SetAside, WRITTEN_KEY};
use crate::oddball::{BranchOrder, Labels, PLAN_LIMIT_MB, PlanKind, Progress, Question, Review};
use crate::wording::Summary;
use crate::wording::oddball::{rules, sketch as wording};

const MOST_UNDONE: usize = 200;
const VIEW_KEY: &str = "check_mine_view";
const ACTIVITY_KEY: &str = "check_mine_face";

/// Whether the balance shows a branch to change, or a possibility being found. The settings keep it
/// under these names.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Activity {
    #[serde(rename = "Build")]
    Building,
    #[serde(rename = "Play", alias = "Write")]
    Watching,
}

/// What fills the middle of the window.
#[derive(Clone, Copy, PartialEq)]
enum Middle {
    OfferOfRealBalance,
    StrayLines,
    Guide,
    Refusal,
    Builder,
    Playback,
}

pub struct CheckMine {
    written: Written,
    /// Its versions since it was last typed in. The current one is what was last sent to be checked.
    versions: History<Written>,
    set_aside: SetAside<Written>,
    /// It is for an earlier version while `checking` runs.
    checked: Checked,
    checking: Job<Checked, Progress>,
    /// Where to start in the plan that is being checked.
    wanted_view: View,
    /// What the last click asked for. With `None`, it is whatever suits the plan.
    activity: Option<Activity>,
    /// The kind of a plan whose text doesn't show that yet.
    kind: Option<PlanKind>,
    order: BranchOrder,
    /// There is one whenever `checked` has a sketch.
    builder: Option<Builder>,
    guided: Guided,
    outline: LongList,
    /// How many texts have replaced the one in the box, each of which starts at its top.
    texts_given: u64,
    runner: Runner,
    file_to_read: PathInbox,
    reading: Job<String, (), FileTrouble>,
}

impl CheckMine {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let written: Written = settings.get_or_default(WRITTEN_KEY);
        let mut mode = Self {
            versions: History::new(written.clone()).limited_to(MOST_UNDONE),
            set_aside: SetAside::restored(settings, &written, |other| !other.is_blank()),
            written,
            checked: Checked::refused(Written::default(), Refusal::StillReading),
            checking: Job::default(),
            wanted_view: View::default(),
            activity: settings.get_or_default(ACTIVITY_KEY),
            kind: None,
            order: BranchOrder::default(),
            builder: None,
            guided: Guided::default(),
            outline: LongList::default(),
            texts_given: 0,
            runner,
            file_to_read: PathInbox::default(),
            reading: Job::default(),
        };
        mode.check(None, settings.get_or_default(VIEW_KEY));
        mode
    }

    fn is_up_to_date(&self) -> bool {
        !self.checking.is_running() && self.checked.written == self.written
    }

    /// The question that the plan is for, once that has been worked out.
    fn own_question(&self) -> Option<(Question, &Labels)> {
        let (problem, labels) = match (&self.checked.sketch, self.checked.review()) {
            (Ok(sketch), _) => (sketch.problem(), sketch.labels()),
            (Err(_), review) => (review?.played.problem(), &review?.labels),
        };
        let limit = self.checked.written.at_most();
        Some((Question::new(*problem, PlanKind::Adaptive, limit), labels))
    }

    /// A plan that has only been begun is for going on with, and any other is for watching.
    fn is_watching(&self) -> bool {
        let Some(review) = self.checked.review() else {
            return false;
        };
        match self.activity {
            _ if self.checked.sketch.is_err() => true,
            Some(activity) => activity == Activity::Watching,
            None => !is_only_begun(review) && self.checked.guide.is_none(),
        }
    }

    fn middle(&self) -> Middle {
        match &self.checked.remedy {
            Some(Remedy::RealBalance) => Middle::OfferOfRealBalance,
            Some(Remedy::LeaveOut(_)) if !self.guided.is_wanted => Middle::StrayLines,
            _ if self.is_watching() => Middle::Playback,
            _ if self.checked.sketch.is_err() => Middle::Refusal,
            _ if self.checked.guide.is_some() => Middle::Guide,
            _ => Middle::Builder,
        }
    }

    /// The question of guided reading. A text that is being typed is only told what is wrong with
    /// it, until it has a weighing to click.
    fn guided_heading(&self) -> Option<Summary> {
        let Checked { written, guide, .. } = &self.checked;
        let sketch = self.checked.sketch.as_ref().ok()?;
        let builder = self.builder.as_ref()?;
        let guide = guide.as_ref()?;
        let has_marks = !guide.weighings.is_empty();
        let has_begun = has_marks || written.is_borrowed || written.has_placed_weighings();

        (has_begun && self.guided.is_asking(builder, sketch))
            .then(|| wording::guided_heading(sketch, builder.outcomes, guide))
    }

    fn offer_real_balance(&self, ui: &mut Ui, context: &mut Context<State>) {
        if widgets::wide_button(ui, Button::new("Open them in Real balance").primary()) {
            context.shared.results_to_show = self.written.submission().ok();
            context.next_mode = Some(TRY_IT_ID);
        }
        let purpose = "Real balance works out which ball is odd, or what to weigh next.";
        frame::placeholder(ui, purpose);
    }

    fn show_progress(&self, ui: &mut Ui) {
        if self.checking.is_slow() {
            let doing = "Your plan is being checked. What you see is for an earlier one.";
            let share_done = self.checking.progress().map(Progress::share_done);
            widgets::progress(ui, share_done, doing);
            if Button::new("Stop").clicked(ui) {
                self.checking.stop();
            }
        }
    }
}

/// It may go through every case, so it is asked only of a plan that is small enough to be built on.
fn is_only_begun(review: &Review) -> bool {
    let is_unfinished = !review.played.table().settles_every_case();
    let has_weighings_left = review
        .lost
        .is_none_or(|lost| review.played.weighings() < lost.within);
    is_unfinished && has_weighings_left && review.wrong_answers.is_empty()
}

impl Mode<State> for CheckMine {
    fn names(&self) -> Names {
        Names::new("CheckMine", "Check mine", Role::Practice)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        self.show_inputs(ui, context);
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(question) = context.shared.question() {
            self.written.follow(&question, &context.shared.labels());
        }
        if let Some(path) = self.file_to_read.take() {
            let read = move |_: &_| Ok(read_text(&path, PLAN_LIMIT_MB)?);
            self.reading = self.runner.start(read);
        }
        match self.reading.finished(ui.ctx()) {
            Some(Ok(text)) => self.give_text(&text),
            Some(Err(cause)) => context.files.notice.warn(cause),
            None => {}
        }
        for event in keys::events(ui) {
            if let Event::Paste(text) = event {
                self.give_text(&text);
                self.set_aside.claim();
            }
        }
        self.keep_checked(ui);
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        match (self.middle(), &mut self.checked.verdict) {
            (Middle::OfferOfRealBalance | Middle::StrayLines | Middle::Refusal, _) => {}
            (_, Ok(plan)) if self.builder.is_none() => plan.detail(place),
            _ => self.show_plan(place),
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        match (self.middle(), &mut self.checked.verdict) {
            (Middle::Playback, Ok(plan)) => plan.playback(place),
            (Middle::Guide | Middle::Builder, _) => self.editing_bar(place),
            _ => {}
        }
    }

    fn question(&self, state: &State) -> String {
        match self.own_question() {
            Some((question, labels)) => {
                state.with_note_if_other(&question, rules::posed(&question, labels))
            }
            None => state.posed(),
        }
    }

    fn heading(&self, _state: &State) -> Summary {
        let progress = match self.middle() {
            Middle::OfferOfRealBalance => {
                let reason = "Each of these weighings has its outcome already.";
                return Summary::new("These are results, not a plan", reason);
            }
            Middle::Guide => self.guided_heading(),
            Middle::Builder => self.checked.sketch.as_ref().ok().and_then(wording::heading),
            Middle::StrayLines | Middle::Refusal | Middle::Playback => None,
        };
        progress.unwrap_or_else(|| match &self.checked.verdict {
            Ok(plan) => plan.summary().clone(),
            Err(_) if self.checked.written.is_blank() => Summary::new("There is no plan yet", ""),
            Err(cause) => Summary::new("Your plan can't be read yet", cause.to_string()),
        })
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        self.show_progress(ui);
        match (
            self.middle(),
            &mut self.checked.verdict,
            &self.checked.sketch,
        ) {
            (Middle::OfferOfRealBalance, ..) => self.offer_real_balance(ui, context),
            (Middle::StrayLines, ..) => self.offer_to_leave_out(ui),
            (Middle::Playback, Ok(plan), _) => plan.picture(ui),
            (.., Err(cause)) => frame::placeholder(ui, &cause.to_string()),
            _ => self.editing_picture(ui),
        }
        if self.written != *self.versions.current() {
            ui.ctx().request_repaint();
        }
    }

    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        Ok(match &self.checked.verdict {
            _ if self.checking.is_running() => return Err(NothingToWrite::NoAnswerYet),
            Ok(plan) if self.is_up_to_date() => {
                Document::of(Content::Oddball(Arc::clone(plan.document()))).seen_at(plan.view())
            }
            _ => {
                let typed = TypedPlan::Oddball(self.written.submission()?);
                Document::of(OwnWork::TypedPlan(typed))
            }
        })
    }

    fn open(&mut self, document: &Document, _state: &mut State) -> bool {
        if let Some(OwnWork::TypedPlan(TypedPlan::Oddball(submission))) = document.as_own_work() {
            self.replace(Written::of(submission));
            return true;
        }
        let Content::Oddball(answer) = &document.content else {
            return false;
        };
        let Some(review) = answer.as_review() else {
            return false;
        };
        self.put_in(Written::of(&review.submission));
        self.check(Some(Arc::clone(answer)), document.view.clone());
        true
    }

    fn read_file(&mut self, path: &Path) -> bool {
        self.file_to_read.put(path.to_owned());
        true
    }

    fn is_busy(&self, _state: &State) -> bool {
        self.file_to_read.has_path()
            || self.reading.is_running()
            || self.checking.is_running()
            || self.builder.as_ref().is_some_and(Builder::is_busy)
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        let plan = self.checked.verdict.as_ref().ok();
        let view = plan.filter(|_| self.is_up_to_date()).map(PlanView::view);
        settings.set(WRITTEN_KEY, &self.written);
        settings.set(VIEW_KEY, view.as_ref().unwrap_or(&self.wanted_view));
        settings.set(ACTIVITY_KEY, self.activity);
        self.set_aside.save(settings, &self.written);
    }
}

impl Challenger<State> for CheckMine {
    fn take_up_challenge(&mut self, _state: &mut State) {
        self.replace(Written::default());
    }

    fn challenge(&self, state: &State) -> Option<usize> {
        if self.written.is_about_the_tab() {
            return state.challenge();
        }
        asked_by(&self.own_question()?.0)
    }

    fn has_won(&self, challenge: usize, _state: &State) -> bool {
        let challenge = &CHALLENGES[challenge];
        self.checked.review().is_some_and(|review| {
            self.is_up_to_date()
                && self.written.is_own_work()
                && review.is_valid()
                && *review.played.problem() == challenge.question.problem
                && challenge.is_met_by(review.played.weighings())
        })
    }
}
