//! The Check mine mode: the user's plan for two eggs. The best plan shows only on request.

mod comparison;

use comparison::Comparison;
use egui::Ui;
use serde::{Deserialize, Serialize};

use super::building_view::{self, Revealed};
use super::drop_list::Drops;
use super::state::State;
use crate::document::{Content, Document, EggDocument, OwnWork, TypedPlan, View};
use crate::eggdrop::{BreaksAt, Cell, OwnPlan, PlanChoice, Question, Situation};
use crate::gui::coaching::GradedHint;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, NumberBox, SetAside, WRITTEN_KEY};
use crate::wording::Summary;
use crate::wording::eggdrop::{hints, rules};

const VIEW_KEY: &str = "check_mine_view";
const LIST_NAME: &str = "The first egg's floors";
const LIST_HEIGHT: f32 = 64.0;
const NOTE_LINES: usize = 3;
const BUILDING_WIDTH: f32 = 360.0;
const HOW_TO_WRITE: &str = "List the floors from low to high, with commas between them. Three \
                            dots continue a pattern.";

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
        Self {
            floors: NumberBox::of(EXAMPLE_FLOORS),
            list: String::new(),
        }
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

    fn is_blank(&self) -> bool {
        self.list.trim().is_empty()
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

pub struct CheckMine {
    written: Written,
    /// The user's own plan, kept when an example or a file replaces it.
    set_aside: SetAside<Written>,
    /// The result of checking `written`.
    document: Result<EggDocument, Refusal>,
    /// The comparison for the latest plan that could be read. It stays while `written` is invalid.
    comparison: Option<Comparison>,
    shows_the_best: bool,
    hint: GradedHint<Situation>,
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
            shows_the_best: false,
            hint: GradedHint::default(),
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
        } else if self.written.is_blank() {
            self.comparison = None;
        }
    }

    /// The building of the plan in view, or of the one that is about to be written.
    fn building(&self) -> Cell {
        let floors = match &self.comparison {
            Some(comparison) => comparison.floors,
            None => self.written.floors.value().unwrap_or(EXAMPLE_FLOORS),
        };
        Cell {
            eggs: OwnPlan::EGGS,
            floors,
        }
    }

    /// The hints are about the first drop that goes wrong, or that is still to be chosen.
    fn show_hint(&mut self, ui: &mut Ui) {
        let now = match &self.comparison {
            Some(comparison) => comparison.first_slip,
            None => Some(Situation::start(self.building())),
        };
        let Some(now) = now.filter(|now| now.best_floor().is_some()) else {
            widgets::wide_button(ui, Button::new("Hint").enabled_if(false));
            return;
        };

        if widgets::wide_button(ui, self.hint.button(&now)) {
            self.hint.ask(now);
        }
        if let Some(hint) = self
            .hint
            .grade(&now)
            .and_then(|grade| hints::sentence(grade, now))
        {
            ui.label(format!("Think about drop {}. {hint}", now.dropped + 1));
        }
    }

    /// With no plan yet, a click on the building gives it its first floor.
    fn show_empty_building(&mut self, ui: &mut Ui) {
        let start = [Situation::start(self.building())];
        let clicked = frame::filling_card(ui, |ui| {
            widgets::title(ui, "Where will you drop the first egg?");
            widgets::note(
                ui,
                "Click a floor to begin, or type a list of floors into the box on the left.",
            );
            ui.set_max_width(BUILDING_WIDTH);
            building_view::show(ui, &Drops(&start), 0, Revealed::Nothing)
        });
        if let Some(BreaksAt::Floor(floor)) = clicked {
            self.written.list = floor.to_string();
            self.check();
            ui.ctx().request_repaint();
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
        self.written
            .floors
            .show_checked(ui, "Floors", NumberBox::value);
        ui.label(LIST_NAME);
        widgets::TextArea::new(LIST_NAME, "10, 20, 30, …", LIST_HEIGHT)
            .show(ui, &mut self.written.list);
        match &self.document {
            Err(cause) if !self.written.is_blank() => {
                widgets::fixed_error(ui, &cause.to_string(), NOTE_LINES)
            }
            _ => widgets::fixed_note(ui, HOW_TO_WRITE, NOTE_LINES),
        }

        widgets::section(ui, "Examples");
        for example in &EXAMPLES {
            if widgets::link(ui, example.name) {
                self.set_aside
                    .replace(&mut self.written, Written::of_example(example));
            }
        }
        self.set_aside.show(ui, &mut self.written);
        if self.written != before {
            self.check();
            ui.ctx().request_repaint();
        }

        widgets::section(ui, "If you are stuck");
        ui.add_enabled_ui(self.comparison.is_some(), |ui| {
            widgets::checkbox(ui, &mut self.shows_the_best, "Compare with the best plan")
        });
        self.show_hint(ui);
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

    fn question(&self, _state: &State) -> String {
        rules::challenge(self.building())
    }

    fn heading(&self, _state: &State) -> Summary {
        match &self.comparison {
            Some(comparison) => comparison.summary.clone(),
            None => Summary::new(
                "Make a plan of your own",
                "A plan lists the floors from which the first egg is dropped, for as long as it \
                 survives. Once it breaks, the second egg tries the floors in between, one at a \
                 time.",
            ),
        }
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        if self.written.is_blank() && self.building().floors > 0 {
            return self.show_empty_building(ui);
        }

        let failure = self.document.as_ref().err();
        let Some(comparison) = &mut self.comparison else {
            return frame::placeholder(ui, &failure.map(Refusal::to_string).unwrap_or_default());
        };
        if let Some(cause) = failure {
            frame::stale_warning(ui, cause);
        }
        frame::filling_card(ui, |ui| comparison.show(ui, self.shows_the_best));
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
