//! The Check mine mode: the user's plan for two eggs, beside the best.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::case_view::CaseView;
use super::plot;
use super::state::State;
use crate::document::{Content, Document, EggDocument, OwnWork, TypedPlan, View};
use crate::eggdrop::{BreaksAt, OwnPlan, PlanChoice, Question};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, NumberBox, SetAside, WRITTEN_KEY};
use crate::scene::eggdrop::Chart;
use crate::wording::Summary;

const VIEW_KEY: &str = "check_mine_view";
const LIST_NAME: &str = "The first egg's floors";
const LIST_HEIGHT: f32 = 96.0;
const MOST_FLOORS_NAMED: usize = 14;
const HOW_TO_WRITE: &str = "Three dots continue the pattern. \
    After a break, the second egg climbs one floor at a time.";

struct Example {
    name: &'static str,
    list: &'static str,
}

const EXAMPLE_FLOORS: u64 = 100;
const EXAMPLES: [Example; 4] = [
    Example {
        name: "Every tenth floor",
        list: "10, 20, 30, …, 100",
    },
    Example {
        name: "Half way first",
        list: "50, 75, 88, 94, 97, 99, 100",
    },
    Example {
        name: "The textbook plan",
        list: "14, 27, 39, …, 100",
    },
    Example {
        name: "Starting lower",
        list: "9, 22, 34, 45, …",
    },
];

/// The plan and its building, as typed.
///
/// It is kept in the settings, so renaming a field would lose its saved value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    floors: NumberBox,
    list: String,
}

impl Default for Written {
    fn default() -> Self {
        Self::of_example(&EXAMPLES[0])
    }
}

impl Written {
    fn of_example(example: &Example) -> Self {
        Self {
            floors: NumberBox::of(EXAMPLE_FLOORS),
            list: example.list.to_owned(),
        }
    }

    fn of_plan(own: &OwnPlan) -> Self {
        Self {
            floors: NumberBox::of(own.floors),
            list: itertools::join(own.list(), ", "),
        }
    }

    fn document(&self) -> Result<EggDocument, Refusal> {
        let question = Question::Drops {
            eggs: OwnPlan::EGGS,
            floors: self.floors.value()?,
        };
        let mut document = EggDocument::solve(question, PlanChoice::BestAverage)?;
        document.add_own_plan(&self.list)?;
        Ok(document)
    }
}

/// What is shown of a plan that could be read.
struct Comparison {
    floors: u64,
    summary: Summary,
    remarks: Vec<String>,
    chart: Chart,
    case: CaseView,
}

impl Comparison {
    /// Starts on the plan's worst case.
    fn of(document: &EggDocument) -> Option<Self> {
        let own = document.own.clone()?;
        let worst_case = own.worst_cases().first().copied();
        let remarks = [document.own_floors(MOST_FLOORS_NAMED), document.averages()];
        Some(Self {
            floors: own.floors,
            summary: document.summary(),
            remarks: remarks.into_iter().flatten().collect(),
            chart: Chart::of_two_plans(&own, &document.answer()?.strategy),
            case: CaseView::new(own.floors, worst_case, move |truth| own.run(truth)),
        })
    }

    fn show_remarks(&self, ui: &mut Ui) {
        for remark in &self.remarks {
            widgets::note(ui, remark);
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        if frame::is_short(ui) {
            widgets::more(ui, "Floors and averages", |ui| self.show_remarks(ui));
        } else {
            widgets::title(ui, "Drops in each case");
            self.show_remarks(ui);
        }
        // The chart has "never" as one floor above the top.
        let marked = self.case.truth().safe_floors(self.floors) as f64 + 1.0;
        if let Some(floor) = plot::chart(ui, "Drops against the floor", &self.chart, marked) {
            self.case.play(BreaksAt::above(floor - 1, self.floors));
        }
    }
}

pub struct CheckMine {
    written: Written,
    /// The user's own plan, kept when an example or a file replaces it.
    set_aside: SetAside<Written>,
    /// The result of checking `written`.
    document: Result<EggDocument, Refusal>,
    /// The comparison for the latest plan that could be read. It stays while `written` is invalid.
    comparison: Option<Comparison>,
}

impl CheckMine {
    pub fn new(settings: &Settings) -> Self {
        let written: Written = settings.get_or_default(WRITTEN_KEY);
        let document = written.document();
        let comparison = document.as_ref().ok().and_then(Comparison::of);
        let mut mode = Self {
            set_aside: SetAside::restored(settings, &written, |other| *other != Written::default()),
            written,
            document,
            comparison,
        };
        mode.restore(&settings.get_or_default(VIEW_KEY));
        mode
    }

    fn restore(&mut self, view: &View) {
        if let Some(comparison) = &mut self.comparison {
            comparison.case.restore(view);
        }
    }

    fn view(&self) -> View {
        self.comparison
            .as_ref()
            .map(|comparison| comparison.case.view())
            .unwrap_or_default()
    }

    fn check(&mut self) {
        self.document = self.written.document();
        if let Ok(document) = &self.document {
            self.comparison = Comparison::of(document);
        }
    }
}

impl Mode<State> for CheckMine {
    fn names(&self) -> Names {
        Names::new("CheckMine", "Check mine")
    }

    fn inputs(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        let before = self.written.clone();
        widgets::section(ui, "Your plan for two eggs");
        self.written.floors.show(ui, "Floors");
        ui.label(LIST_NAME);
        widgets::TextArea::new(LIST_NAME, "10, 20, 30, …", LIST_HEIGHT)
            .show(ui, &mut self.written.list);
        match &self.document {
            Ok(_) => widgets::note(ui, HOW_TO_WRITE),
            Err(cause) => widgets::error(ui, &cause.to_string()),
        }
        self.set_aside.show(ui, &mut self.written);

        widgets::section(ui, "Examples");
        for example in &EXAMPLES {
            if widgets::link(ui, example.name) {
                self.set_aside
                    .replace(&mut self.written, Written::of_example(example));
            }
        }
        if self.written != before {
            self.check();
            ui.ctx().request_repaint();
        }
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        if let Some(comparison) = &mut self.comparison {
            comparison.case.detail(place);
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        if let Some(comparison) = &mut self.comparison {
            comparison.case.playback(place);
        }
    }

    fn heading(&self, _state: &State) -> Summary {
        match &self.comparison {
            Some(comparison) => comparison.summary.clone(),
            None => Summary::new("Egg drop", "No plan yet."),
        }
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        let failure = self.document.as_ref().err();
        let Some(comparison) = &mut self.comparison else {
            return frame::placeholder(ui, &failure.map(Refusal::to_string).unwrap_or_default());
        };
        if let Some(cause) = failure {
            frame::stale_warning(ui, cause);
        }
        frame::filling_card(ui, |ui| comparison.show(ui));
    }

    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        match &self.document {
            Ok(document) => Ok(Document::of(document.clone()).seen_at(self.view())),
            Err(_) => {
                let floors = self.written.floors.value().map_err(Refusal::Count)?;
                let text = self.written.list.clone();
                Ok(Document::of(OwnWork::TypedPlan(TypedPlan::Eggdrop {
                    floors,
                    text,
                })))
            }
        }
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        if let Some(OwnWork::TypedPlan(TypedPlan::Eggdrop { floors, text })) =
            document.as_own_work()
        {
            let typed = Written {
                floors: NumberBox::of(*floors),
                list: text.clone(),
            };
            self.set_aside.replace(&mut self.written, typed);
            self.check();
            return true;
        }

        let Content::Eggdrop(answer) = &document.content else {
            return false;
        };
        let Some(own) = &answer.own else {
            return false;
        };
        *state = State::of(answer);
        self.set_aside
            .replace(&mut self.written, Written::of_plan(own));
        self.check();
        self.restore(&document.view);
        true
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(WRITTEN_KEY, &self.written);
        settings.set(VIEW_KEY, self.view());
        self.set_aside.save(settings, &self.written);
    }
}
