//! The Check mine mode: the user's own plan, built by clicking or read from text, and played
//! against every case. The text is what is kept, and the tree is made from it. Where a text is too
//! free for that, the user is guided through it.

mod builder;
mod building;
mod diagnosis;
mod guided;
mod sketch_tree;
mod written;

use std::path::Path;
use std::sync::Arc;

use building::Building;
use diagnosis::Diagnosis;
use egui::{Event, Ui};
use serde::{Deserialize, Serialize};
use written::{EXAMPLES, Written};

use super::plan_slot::{PlanSlot, Work};
use super::state::State;
use super::try_it::TRY_IT_ID;
use crate::control::Control;
use crate::disk::read_text;
use crate::document::{Content, Document, OddballDocument, OwnWork, TypedPlan};
use crate::gui::files::{FileTrouble, PathInbox, Request};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::jobs::{Job, Runner};
use crate::gui::keys;
use crate::gui::mode::{Context, Mode, Names};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, SetAside, TextArea, WRITTEN_KEY};
use crate::oddball::{Guide, PLAN_LIMIT_MB, Progress, ReadError, Review};
use crate::wording::Summary;

const VIEW_KEY: &str = "check_mine_view";
const FACE_KEY: &str = "check_mine_face";
const TEXT_HEIGHT: f32 = 160.0;
const FACE_SWITCH_WIDTH: f32 = 192.0;
/// Under Write, the share of the room that the text takes. The tree has the rest.
const TEXT_SHARE: f32 = 0.45;
const HOW_TO_WRITE: &str = "One weighing a line. For an adaptive plan, \
    indent the next ones and start each with its outcome, such as \"balanced:\" or \"left heavier:\".";

/// What the middle of the window shows of the plan. It is kept in the settings under these names.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Face {
    Build,
    Write,
    Play,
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
    face: Face,
    building: Building,
    runner: Runner,
    file_to_read: PathInbox,
    reading: Job<String, (), FileTrouble>,
}

impl CheckMine {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let written: Written = settings.get_or_default(WRITTEN_KEY);
        let usual_face = if written.is_blank() {
            Face::Build
        } else {
            Face::Play
        };
        Self {
            slot: PlanSlot::new(runner, reviewing(&written))
                .starting_at(settings.get_or_default(VIEW_KEY)),
            set_aside: SetAside::restored(settings, &written, |other| !other.is_blank()),
            face: settings
                .get_or_default::<Option<Face>>(FACE_KEY)
                .unwrap_or(usual_face),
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
        self.face = if self.written.is_blank() || self.written.has_placed_weighings() {
            Face::Build
        } else {
            Face::Play
        };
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

    /// The guide, while guided reading fills the middle of the window.
    fn guide_in_view(&self) -> Option<&Guide> {
        let is_in_view = self.is_guided() && self.face == Face::Build && !self.holds_results();
        self.diagnosis
            .as_ref()?
            .guide
            .as_ref()
            .ok()
            .filter(|_| is_in_view)
    }

    fn text_area(&mut self, ui: &mut Ui, height: f32) {
        let refusal = self.refusal_of_the_text();
        let area = TextArea {
            refused_lines: &refusal.map(ReadError::lines).unwrap_or_default(),
            takes_tabs: true,
            ..TextArea::new("Your plan", "1 2 v 3 4", height)
        };
        let placed = self
            .written
            .has_placed_weighings()
            .then(|| self.written.clone());
        area.show(ui, &mut self.written.text);

        // The weighings were picked from the text as it was.
        if let Some(placed) = placed.filter(|placed| placed.text != self.written.text) {
            self.set_aside.keep(placed);
            self.written = self.written.unplaced();
        }
    }

    fn build(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        if self.holds_results() {
            return self.offer_real_balance(ui, context);
        }
        match self
            .diagnosis
            .as_ref()
            .map(|diagnosis| &diagnosis.guide)
            .filter(|_| self.is_guided())
        {
            Some(Ok(guide)) => return self.building.guided_picture(ui, guide, &mut self.written),
            Some(Err(cause)) => return frame::placeholder(ui, &cause.to_string()),
            None => {}
        }
        if let Some(cause) = self.refusal() {
            return frame::placeholder(ui, &cause.to_string());
        }
        if let Some(own_wording) = self.building.show(ui, &mut self.written) {
            self.set_aside.keep(own_wording);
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
                self.face = Face::Build;
            }
        }
    }

    fn write(&mut self, ui: &mut Ui) {
        if let Some([mut left, mut right]) = frame::columns(ui, TEXT_SHARE) {
            let height = left.available_height();
            self.text_area(&mut left, height);
            return self.tree_of_the_text(&mut right);
        }
        if frame::is_short(ui) {
            return self.text_area(ui, ui.available_height());
        }
        self.text_area(ui, ui.available_height() * TEXT_SHARE);
        self.tree_of_the_text(ui);
    }

    /// While the text can't be read, the last tree that could is greyed out.
    fn tree_of_the_text(&mut self, ui: &mut Ui) {
        ui.add_enabled_ui(self.refusal().is_none(), |ui| self.building.show_tree(ui));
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
        Names::new("CheckMine", "Check mine")
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        widgets::section(ui, "Your plan");
        if self.face != Face::Write {
            self.text_area(ui, TEXT_HEIGHT);
        }
        if let Some(refusal) = self
            .refusal_of_the_text()
            .filter(|_| self.guide_in_view().is_some())
        {
            widgets::error(ui, &refusal.in_brief());
        }
        match self.refusal() {
            _ if self.face == Face::Build => self.building.choose_kind(ui),
            // Under Write, the heading gives the cause.
            Some(cause) if self.face == Face::Play => widgets::error(ui, &cause.to_string()),
            _ => widgets::note(ui, HOW_TO_WRITE),
        }
        if self
            .current_review()
            .is_some_and(|review| review.is_outdated)
            && widgets::link(ui, "Check the text again")
        {
            self.review();
        }
        self.set_aside.show(ui, &mut self.written);
        if !self.written.is_blank() && widgets::link(ui, "Start a new plan") {
            self.replace(Written::default());
        }
        if widgets::wide_button(ui, Button::new("Open a plan…")) {
            context
                .files
                .ask_for_path(Request::open("Open a plan"), &self.file_to_read);
        }
        self.written.show_puzzle(ui);

        widgets::section(ui, "Examples");
        for example in EXAMPLES {
            if widgets::link(ui, example.name) {
                self.replace(Written::of_text(example.text));
            }
        }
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
            // There is nothing to play, and Build has the way forward.
            if self.face == Face::Play
                && self.refusal_of_the_text().is_some()
                && !self.written.has_placed_weighings()
            {
                self.face = Face::Build;
            }
        }
        if self.face != Face::Play && !self.diagnosing.is_running() {
            let review = self.slot.ready().and_then(OddballDocument::as_review);
            let refused = self
                .diagnosis
                .as_ref()
                .filter(|diagnosis| diagnosis.refusal.is_some());
            let guide = refused.and_then(|diagnosis| diagnosis.guide.as_ref().ok());
            self.building.follow(&self.written, review, guide);
        }
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        if self.guide_in_view().is_some() {
            self.building.guided_detail(place, &self.written);
        } else if self.face == Face::Play && !self.written.is_blank() {
            self.slot.detail(place);
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        if self.guide_in_view().is_some() {
            self.building.guided_bar(place, &mut self.written);
        } else if self.face == Face::Play && !self.written.is_blank() {
            self.slot.playback(place);
        }
    }

    fn heading(&self, _state: &State) -> Summary {
        if self.holds_results() {
            return Summary::new(
                "These are results, not a plan",
                "Each of these weighings has its outcome already.",
            );
        }
        // Weighings that were placed are refused only if the puzzle has changed under them.
        let is_stuck = self.written.has_placed_weighings() && self.refusal().is_some();
        if self.guide_in_view().is_some()
            && !is_stuck
            && let Some(question) = self.building.guided_heading(&self.written)
        {
            return question;
        }
        if let Some(cause) = self.refusal() {
            return Summary::new("Your plan can't be read yet", cause.to_string());
        }
        if self.is_guided() {
            return self.slot.heading();
        }
        match self.building.heading() {
            Some(progress) if self.face == Face::Build || self.written.is_blank() => progress,
            _ if self.written.is_blank() => Summary::new("Your plan", "It has no weighing yet."),
            _ => self.slot.heading(),
        }
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let faces = [
            (Face::Build, "Build"),
            (Face::Write, "Write"),
            (Face::Play, "Play"),
        ];
        let has_room_for_one = !frame::has_room_for_columns(ui);
        let has_switched = widgets::row(ui, |ui| {
            let has_switched =
                widgets::switch_of_width(ui, FACE_SWITCH_WIDTH, &mut self.face, &faces);
            if has_room_for_one && self.face == Face::Build && !self.is_guided() {
                self.building.choose_picture(ui);
            }
            if self.face != Face::Build
                && self.refusal().is_some()
                && self.is_guided()
                && widgets::link(ui, "Guide me through this text")
            {
                self.face = Face::Build;
            }
            has_switched
        });
        match self.face {
            Face::Build => self.build(ui, context),
            Face::Write => self.write(ui),
            Face::Play if self.written.is_blank() => {
                frame::placeholder(ui, "Build or write a plan first.")
            }
            Face::Play => self.slot.picture(ui),
        }
        if has_switched || self.written != self.reviewed {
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
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(WRITTEN_KEY, &self.written);
        settings.set(VIEW_KEY, self.slot.view());
        settings.set(FACE_KEY, Some(self.face));
        self.set_aside.save(settings, &self.written);
    }
}
