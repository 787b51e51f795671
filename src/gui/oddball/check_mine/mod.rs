//! The Check mine mode: the user's own plan, built by clicking or read from text, and checked
//! against every possibility. The text is what is kept, and the outline is made from it. Where a
//! text is too free for that, the user is guided through it.

mod builder;
mod building;
mod diagnosis;
mod guided;
mod outline;
mod panels;
mod written;

use std::path::Path;
use std::sync::Arc;

use building::Building;
use diagnosis::Diagnosis;
use egui::{Event, Ui};
use serde::{Deserialize, Serialize};
use written::Written;

use super::plan_slot::{PlanSlot, Work};
use super::state::State;
use super::try_it::TRY_IT_ID;
use crate::control::Control;
use crate::course::oddball::{CHALLENGES, asked_by};
use crate::disk::read_text;
use crate::document::{Content, Document, OddballDocument, OwnWork, TypedPlan};
use crate::gui::course::{Challenger, Coursework};
use crate::gui::files::{FileTrouble, PathInbox};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::jobs::{Job, Runner};
use crate::gui::keys;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, LongList, SetAside, WRITTEN_KEY};
use crate::oddball::{
    Guide, Labels, PLAN_LIMIT_MB, PlanKind, Progress, Question, ReadError, Review,
};
use crate::wording::Summary;
use crate::wording::oddball::rules;

const VIEW_KEY: &str = "check_mine_view";
const ACTIVITY_KEY: &str = "check_mine_face";

/// Whether the balance shows a branch to change, or a possibility being found. It follows from
/// what was last clicked. The settings keep it under these names.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Activity {
    #[serde(rename = "Build")]
    Building,
    #[serde(rename = "Play", alias = "Write")]
    Watching,
}

impl Activity {
    /// A plan that has only been begun is for going on with. Any other is for watching.
    fn suiting(review: &Review) -> Self {
        let is_unfinished = review.played.table().unsettled_cases() > 0;
        let has_weighings_left = review
            .lost
            .is_none_or(|lost| review.played.weighings() < lost.within);
        if is_unfinished && has_weighings_left && review.wrong_answers.is_empty() {
            Self::Building
        } else {
            Self::Watching
        }
    }
}

/// What fills the middle of the window.
#[derive(Clone, Copy, PartialEq)]
enum Middle {
    /// The text holds results, and not a plan.
    OfferOfRealBalance,
    /// The lines above and below a plan, for the user to leave out.
    StrayLines,
    Guide,
    Refusal,
    Builder,
    Playback,
}

pub struct CheckMine {
    written: Written,
    /// What `slot` is working on, or has the review of.
    reviewed: Written,
    set_aside: SetAside<Written>,
    slot: PlanSlot,
    /// It is for an earlier text while `diagnosing` runs.
    diagnosis: Option<Diagnosis>,
    diagnosing: Job<Diagnosis, (), Refusal>,
    activity: Activity,
    /// Whether the text is new, so that its review is to choose the activity.
    is_text_new: bool,
    /// Whether the user has chosen guided reading over leaving lines out.
    wants_guide: bool,
    building: Building,
    outline: LongList,
    runner: Runner,
    file_to_read: PathInbox,
    reading: Job<String, (), FileTrouble>,
}

impl CheckMine {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let written: Written = settings.get_or_default(WRITTEN_KEY);
        let activity: Option<Activity> = settings.get_or_default(ACTIVITY_KEY);

        Self {
            slot: PlanSlot::new(runner, reviewing(&written))
                .starting_at(settings.get_or_default(VIEW_KEY)),
            set_aside: SetAside::restored(settings, &written, |other| !other.is_blank()),
            activity: activity.unwrap_or(Activity::Building),
            is_text_new: activity.is_none(),
            wants_guide: false,
            outline: LongList::default(),
            building: Building::default(),
            diagnosis: None,
            diagnosing: diagnosing(runner, &written),
            reviewed: written.clone(),
            written,
            runner,
            file_to_read: PathInbox::default(),
            reading: Job::default(),
        }
    }

    /// Replaces the plan with `written`. The user's own is set aside, so they can go back to it.
    fn replace(&mut self, written: Written) {
        if self.written.is_blank() {
            self.set_aside.give(&mut self.written, written);
        } else {
            self.set_aside.replace(&mut self.written, written);
        }
        self.activity = Activity::Building;
        self.is_text_new = true;
        self.wants_guide = false;
        self.building = Building::default();
    }

    /// Notes that `slot` is about to be given `written`, and diagnoses its text if that is new.
    fn catch_up(&mut self) {
        if self.written.unplaced() != self.reviewed.unplaced() {
            self.diagnosing = diagnosing(self.runner, &self.written);
        }
        self.reviewed = self.written.clone();
    }

    fn review(&mut self) {
        self.catch_up();
        self.slot.work_out(reviewing(&self.written));
    }

    /// The review of the text as it stands.
    fn current_review(&self) -> Option<&Review> {
        self.slot.ready()?.as_review()
    }

    /// The question that the plan is for, once that has been worked out.
    fn own_question(&self) -> Option<(Question, &Labels)> {
        let submission = self.written.submission().ok();
        let limit = submission.and_then(|asked| asked.at_most);
        let (problem, labels) = match (self.building.sketch(), self.slot.shown()) {
            (Some(sketch), _) => (*sketch.problem(), sketch.labels()),
            (None, Some(shown)) => (shown.question.problem, &shown.labels),
            (None, None) => return None,
        };
        Some((Question::new(problem, PlanKind::Adaptive, limit), labels))
    }

    fn refusal(&self) -> Option<&Refusal> {
        self.slot.failure().filter(|_| !self.written.is_blank())
    }

    /// Why strict reading refuses the text, unless a plan that a file stored stands in for it.
    fn refusal_of_the_text(&self) -> Option<&ReadError> {
        let is_stored = self
            .current_review()
            .is_some_and(|review| review.is_outdated);
        self.diagnosis
            .as_ref()?
            .refusal
            .as_ref()
            .filter(|_| !is_stored && !self.written.is_blank())
    }

    fn is_guided(&self) -> bool {
        self.written.has_placed_weighings() || self.refusal_of_the_text().is_some()
    }

    fn holds_results(&self) -> bool {
        self.refusal_of_the_text().is_some()
            && self
                .diagnosis
                .as_ref()
                .is_some_and(|diagnosis| diagnosis.holds_results)
    }

    fn has_stray_lines(&self) -> bool {
        let has_list = |diagnosis: &Diagnosis| diagnosis.lines_round_the_plan.is_some();
        self.refusal_of_the_text().is_some()
            && self.diagnosis.as_ref().is_some_and(has_list)
            && !self.wants_guide
            && !self.written.has_placed_weighings()
    }

    fn guide(&self) -> Option<&Guide> {
        self.diagnosis.as_ref()?.guide.as_ref().ok()
    }

    fn middle(&self) -> Middle {
        let has_plan = !self.written.is_blank() && self.refusal().is_none();
        let is_watching = self.activity == Activity::Watching || self.building.is_too_large();

        if self.holds_results() {
            Middle::OfferOfRealBalance
        } else if self.has_stray_lines() {
            Middle::StrayLines
        } else if has_plan && is_watching {
            Middle::Playback
        } else if self.is_guided() && self.guide().is_some() {
            Middle::Guide
        } else if self.refusal().is_some() || self.is_guided() {
            Middle::Refusal
        } else {
            Middle::Builder
        }
    }

    /// Why the text can be neither checked nor gone through with the user.
    fn why_refused(&self) -> String {
        match self.diagnosis.as_ref().map(|diagnosis| &diagnosis.guide) {
            Some(Err(cause)) if self.is_guided() => cause.to_string(),
            _ => self.refusal().map(Refusal::to_string).unwrap_or_default(),
        }
    }

    fn offer_real_balance(&self, ui: &mut Ui, context: &mut Context<State>) {
        if widgets::wide_button(ui, Button::new("Open them in Real balance").primary()) {
            context.shared.results_to_show = self.written.submission().ok();
            context.next_mode = Some(TRY_IT_ID);
        }
        frame::placeholder(
            ui,
            "Real balance works out which ball is odd, or what to weigh next.",
        );
    }

    /// A text that is pasted outside any box becomes the plan.
    fn take_paste(&mut self, ui: &Ui) {
        for event in keys::events(ui) {
            if let Event::Paste(text) = event {
                self.replace(self.written.with_text(&text));
                self.set_aside.claim();
            }
        }
    }
}

/// The work of reviewing `written`.
fn reviewing(written: &Written) -> impl Work + use<> {
    let written = written.clone();
    move |control: &Control<Progress>| {
        Ok(OddballDocument::review_under(
            written.fitted_submission()?,
            control,
        )?)
    }
}

fn diagnosing(runner: Runner, written: &Written) -> Job<Diagnosis, (), Refusal> {
    let unplaced = written.unplaced();
    runner.start(move |_| Diagnosis::of(&unplaced))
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
            self.reading = self
                .runner
                .start(move |_| Ok(read_text(&path, PLAN_LIMIT_MB)?));
        }
        match self.reading.finished(ui.ctx()) {
            Some(Ok(text)) => self.replace(self.written.with_text(&text)),
            Some(Err(cause)) => context.files.notice.warn(cause),
            None => {}
        }
        self.take_paste(ui);
        if self.written != self.reviewed {
            self.review();
        }
        self.slot.poll(ui.ctx());
        if let Some(diagnosis) = self.diagnosing.finished(ui.ctx()) {
            self.diagnosis = diagnosis.ok();
        }

        if self.is_text_new
            && let Some(review) = self.current_review()
        {
            if !self.written.has_placed_weighings() {
                self.activity = Activity::suiting(review);
            }
            self.is_text_new = false;
        }
        if !self.diagnosing.is_running() {
            let review = self.slot.ready().and_then(OddballDocument::as_review);
            let refused = self
                .diagnosis
                .as_ref()
                .filter(|diagnosis| diagnosis.refusal.is_some());
            let guide = refused.and_then(|diagnosis| diagnosis.guide.as_ref().ok());
            self.building
                .follow(self.runner, &self.written, review, guide);
        }
        self.building.poll(ui.ctx());
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        match self.middle() {
            Middle::OfferOfRealBalance | Middle::StrayLines | Middle::Refusal => {}
            Middle::Playback if self.building.is_too_large() => self.slot.detail(place),
            Middle::Guide | Middle::Builder | Middle::Playback => self.show_plan(place),
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        let before = self.written.clone();
        match self.middle() {
            Middle::OfferOfRealBalance | Middle::StrayLines | Middle::Refusal => {}
            Middle::Guide => self.building.guided_bar(place, &mut self.written),
            Middle::Playback => self.slot.playback(place),
            Middle::Builder => {
                if let Some(own_wording) = self.building.bar(place, &mut self.written) {
                    self.set_aside.keep(own_wording);
                }
            }
        }
        // Someone who is clicking a plan together stays with it when it is finished.
        self.is_text_new &= self.written == before;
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
        let middle = self.middle();
        // Weighings that were placed are refused only if the puzzle has changed under them.
        let is_stuck = self.written.has_placed_weighings() && self.refusal().is_some();
        let has_something_to_click = self.written.has_placed_weighings()
            || self
                .guide()
                .is_some_and(|guide| !guide.weighings.is_empty());
        let progress = match middle {
            Middle::OfferOfRealBalance => {
                let reason = "Each of these weighings has its outcome already.";
                return Summary::new("These are results, not a plan", reason);
            }
            Middle::Guide if !is_stuck && has_something_to_click => {
                self.building.guided_heading(&self.written)
            }
            Middle::Builder => self.building.heading(),
            Middle::StrayLines | Middle::Guide | Middle::Refusal | Middle::Playback => None,
        };

        progress.unwrap_or_else(|| match self.refusal() {
            Some(cause) => Summary::new("Your plan can't be read yet", cause.to_string()),
            None if self.written.is_blank() => Summary::new("Your plan has no weighing yet", ""),
            None => self.slot.heading(),
        })
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        match self.middle() {
            Middle::OfferOfRealBalance => self.offer_real_balance(ui, context),
            Middle::StrayLines => self.offer_to_leave_out(ui),
            Middle::Refusal => frame::placeholder(ui, &self.why_refused()),
            Middle::Builder => self.building.picture(ui),
            Middle::Playback => self.slot.picture(ui),
            Middle::Guide => {
                if let Some(Ok(guide)) = self.diagnosis.as_ref().map(|diagnosis| &diagnosis.guide) {
                    self.building.guided_picture(ui, guide, &mut self.written);
                }
            }
        }
        if self.written != self.reviewed {
            ui.ctx().request_repaint();
        }
    }

    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        if self.slot.failure().is_none() && self.written == self.reviewed {
            return self.slot.document();
        }
        let typed = TypedPlan::Oddball(self.written.submission()?);
        Ok(Document::of(OwnWork::TypedPlan(typed)))
    }

    fn open(&mut self, document: &Document, _state: &mut State) -> bool {
        if let Some(OwnWork::TypedPlan(TypedPlan::Oddball(submission))) = document.as_own_work() {
            self.replace(Written::of(submission));
            self.review();
            return true;
        }

        let Content::Oddball(answer) = &document.content else {
            return false;
        };
        let Some(review) = answer.as_review() else {
            return false;
        };
        self.replace(Written::of(&review.submission));
        self.catch_up();
        self.slot.set(Arc::clone(answer), &document.view);
        true
    }

    fn read_file(&mut self, path: &Path) -> bool {
        self.file_to_read.put(path.to_owned());
        true
    }

    fn is_busy(&self, _state: &State) -> bool {
        self.file_to_read.has_path()
            || self.reading.is_running()
            || self.diagnosing.is_running()
            || self.slot.is_busy()
            || self.building.is_busy()
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(WRITTEN_KEY, &self.written);
        settings.set(VIEW_KEY, self.slot.view());
        settings.set(ACTIVITY_KEY, Some(self.activity));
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
        let is_own = self.written == self.reviewed
            && !self.written.is_an_example()
            && self.building.finished_by_app.as_ref() != Some(&self.written);
        self.current_review().is_some_and(|review| {
            is_own
                && review.is_valid()
                && *review.played.problem() == challenge.question.problem
                && challenge.is_met_by(review.played.weighings())
        })
    }
}
