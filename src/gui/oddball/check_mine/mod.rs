//! The Check mine mode: the user's own plan, read from text and played against every case.

mod written;

use std::path::Path;
use std::sync::Arc;

use egui::Ui;
use written::{EXAMPLES, Written};

use super::plan_slot::{PlanSlot, Work};
use super::state::State;
use crate::disk::read_text;
use crate::document::{Content, Document, GameDocument, OddballDocument, Summary, TypedPlan};
use crate::gui::files::{PathInbox, Request};
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::jobs::{Job, Runner};
use crate::gui::mode::{Context, Mode};
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, SetAside};
use crate::oddball::PLAN_LIMIT_MB;

const WRITTEN_KEY: &str = "written";
const VIEW_KEY: &str = "check_mine_view";
const TEXT_HEIGHT: f32 = 244.0;
const HOW_TO_WRITE: &str = "One weighing a line. For an adaptive plan, \
    start each next weighing with spaces and its outcome: <, = or >.";

pub struct CheckMine {
    written: Written,
    set_aside: SetAside<Written>,
    slot: PlanSlot,
    runner: Runner,
    file_to_read: PathInbox,
    reading: Job<String>,
}

impl CheckMine {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let written = settings.get_or_default(WRITTEN_KEY);
        Self {
            slot: PlanSlot::new(runner, reviewing(&written))
                .starting_at(settings.get_or_default(VIEW_KEY)),
            set_aside: SetAside::restored(settings, &written),
            written,
            runner,
            file_to_read: PathInbox::default(),
            reading: Job::default(),
        }
    }

    /// Replaces the plan with `written`. The user's own is set aside, so they can go back to it.
    fn replace(&mut self, written: Written) {
        self.set_aside.replace(&mut self.written, written);
    }

    fn review(&mut self) {
        self.slot.work_out(reviewing(&self.written));
    }
}

/// The work of reviewing `written`.
fn reviewing(written: &Written) -> impl Work + use<> {
    let submission = written.submission();
    move || OddballDocument::review(submission.clone()?).map_err(|error| error.to_string())
}

impl Mode<State> for CheckMine {
    fn id(&self) -> &'static str {
        "CheckMine"
    }

    fn name(&self) -> &'static str {
        "Check mine"
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let before = self.written.clone();
        widgets::section(ui, "Your plan");
        widgets::text_area(
            ui,
            &mut self.written.text,
            "Your plan",
            "1 2 3 v 4 5 6",
            TEXT_HEIGHT,
        );
        match self.slot.failure() {
            Some(cause) => widgets::error(ui, cause),
            None => widgets::note(ui, HOW_TO_WRITE),
        }
        self.set_aside.show(ui, &mut self.written);
        if widgets::wide_button(ui, Button::new("Open a plan…")) {
            context
                .files
                .ask_for_path(Request::open("Open a plan"), &self.file_to_read);
        }
        self.written.show_puzzle(ui);

        widgets::section(ui, "Examples");
        for example in EXAMPLES {
            if widgets::link(ui, example.name) {
                self.replace(Written::default().with_text(example.text));
            }
        }
        if self.written != before {
            self.review();
        }
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(path) = self.file_to_read.take() {
            let read = move || read_text(&path, PLAN_LIMIT_MB);
            self.reading = self
                .runner
                .start(move |_| read().map_err(|error| error.to_string()));
        }
        match self.reading.finished(ui.ctx()) {
            Some(Ok(text)) => {
                self.replace(self.written.with_text(&text));
                self.review();
            }
            Some(Err(cause)) => context.files.notice.warn(cause),
            None => {}
        }
        self.slot.poll(ui.ctx());
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        self.slot.detail(place);
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        self.slot.playback(place);
    }

    fn heading(&self, _state: &State) -> Summary {
        self.slot.heading()
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        self.slot.picture(ui);
    }

    fn document(&self, _state: &State) -> Result<Document, String> {
        if self.slot.failure().is_none() {
            return self.slot.document();
        }
        let typed = TypedPlan::Oddball(self.written.submission()?);
        Ok(Document::of(GameDocument::TypedPlan(typed)))
    }

    fn open(&mut self, document: &Document, _state: &mut State) -> bool {
        if let Some(GameDocument::TypedPlan(TypedPlan::Oddball(submission))) = document.as_game() {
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
        self.slot.set(Arc::clone(answer), &document.view);
        true
    }

    fn read_file(&mut self, path: &Path) -> bool {
        self.file_to_read.put(path.to_owned());
        true
    }

    fn is_busy(&self, _state: &State) -> bool {
        self.file_to_read.has_path() || self.reading.is_running() || self.slot.is_busy()
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(WRITTEN_KEY, &self.written);
        settings.set(VIEW_KEY, self.slot.view());
        self.set_aside.save(settings, &self.written);
    }
}
