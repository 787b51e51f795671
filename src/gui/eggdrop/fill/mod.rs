//! The Fill the table mode: a small table is worked out cell by cell, by the app or by the user.

mod by_hand;
mod program;
mod size;
mod walk;
mod working;

use std::collections::BTreeMap;

use by_hand::{ByHand, Progress, Standing};
use egui::Ui;
use size::{Size, USUAL_FILLING};
use walk::Walk;
use working::WorkingView;

use super::state::State;
use crate::document::{Document, EggDocument, View};
use crate::eggdrop::{Cell, Filling, Method, PlanChoice, Question};
use crate::export::Picture;
use crate::gui::course::Challenger;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::paint::{Placement, paint, paint_figure, paint_steady_figure};
use crate::gui::playback::Playback;
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::settings::progress::{EMPTIED_CELLS_KEY, FILLED_CELLS_KEY};
use crate::gui::theme::palette;
use crate::gui::why::Argued;
use crate::gui::widgets;
use crate::scene::eggdrop::{Detail, FirstDrop, Grid, Recurrence};
use crate::scene::{Canvas, Figure, Target, Vec2, vec2};
use crate::wording::eggdrop::explain::{self, BASE_CASES, cell_symbol};
use crate::wording::eggdrop::filling as wording;
use crate::wording::{Summary, Tone};

const VIEW_KEY: &str = "fill_view";
/// Only the settings of formats 1 and 2 have this key, for the step.
const STEP_KEY: &str = "cells_filled";

/// The table takes at most this share of the height, and the working has the rest.
const TABLE_SHARE: f32 = 0.3;
/// In a lower picture, the recurrence gives way to the working.
const HEIGHT_FOR_ALL: f32 = 320.0;
/// In a wider picture, the other two methods' figures are magnified.
const WIDTH_FOR_A_WALK: f32 = 600.0;

/// The names of the methods in documents and settings. The usual one goes unnamed.
const METHOD_IDS: [(Method, &str); 2] = [
    (Method::Recursion, "recursion"),
    (Method::ByDrops, "by_drops"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum FilledBy {
    App,
    Me,
}

impl FilledBy {
    /// Its name in documents and settings.
    fn id(self) -> &'static str {
        match self {
            Self::App => "app",
            Self::Me => "me",
        }
    }
}

pub struct Fill {
    size: Size,
    /// The table for the latest size that was valid.
    filling: Filling,
    filled_by: FilledBy,
    /// A step is a cell that the app has filled.
    playback: Playback,
    /// How many cells the user has filled, for each size of table that they have worked on.
    own_cells: BTreeMap<String, u64>,
    /// The most cells that each of those tables had when it was started again.
    emptied_cells: BTreeMap<String, u64>,
    by_hand: ByHand,
    /// The first floor that the user has clicked, and the cell that it is for.
    clicked_floor: Option<(Cell, u64)>,
    working_view: WorkingView,
    method: Method,
    /// How far a method with a [`Walk`] of its own has got.
    walk_playback: Playback,
}

impl Fill {
    pub fn new(settings: &Settings, state: &State) -> Self {
        let mut fill = Self {
            size: Size::of(USUAL_FILLING),
            filling: USUAL_FILLING,
            filled_by: FilledBy::App,
            playback: Playback::over(USUAL_FILLING.cell_count()),
            own_cells: settings.get_or_default(FILLED_CELLS_KEY),
            emptied_cells: settings.get_or_default(EMPTIED_CELLS_KEY),
            by_hand: ByHand::default(),
            clicked_floor: None,
            working_view: WorkingView::default(),
            method: Method::default(),
            walk_playback: Playback::default(),
        };

        let older_step = settings.get(STEP_KEY).filter(|&step| step > 0);
        if let Some(view) = settings.get(VIEW_KEY).or(older_step.map(View::at_step)) {
            fill.restore(&view, state);
        }
        fill
    }

    fn view(&self) -> View {
        let named = METHOD_IDS.iter().find(|(method, _)| *method == self.method);
        View {
            method: named.map(|&(_, id)| id.to_owned()),
            table: Some(size::name_of(self.filling)),
            filled_by: Some(self.filled_by.id().to_owned()),
            ..View::at_step(self.filled()).in_mode(View::FILL)
        }
    }

    fn restore(&mut self, view: &View, state: &State) {
        let filling = match &view.table {
            Some(name) => Size::named(name),
            None => state.building().map(size::implied_by),
        };
        let named = METHOD_IDS
            .iter()
            .find(|&&(_, id)| view.method.as_deref() == Some(id));
        self.method = named.map_or_else(Method::default, |&(method, _)| method);
        self.resize(filling.unwrap_or(USUAL_FILLING));
        self.size = Size::of(self.filling);

        let is_by_me = view.filled_by.as_deref() == Some(FilledBy::Me.id());
        self.filled_by = if is_by_me {
            FilledBy::Me
        } else {
            FilledBy::App
        };
        self.set_filled(view.step.unwrap_or(0));
    }

    fn resize(&mut self, filling: Filling) {
        self.filling = filling;
        self.playback = Playback::over(filling.cell_count());
        self.by_hand.move_on();
        self.restart_walk();
    }

    /// `None` while the table itself is in view.
    fn walk(&self) -> Option<Walk> {
        Walk::of(self.method, self.filling.corner)
    }

    fn restart_walk(&mut self) {
        self.walk_playback = Playback::over_pages(self.walk().map_or(0, Walk::step_count));
    }

    /// How many cells of the table in view are filled.
    fn filled(&self) -> u64 {
        let filled = match self.filled_by {
            FilledBy::App => self.playback.step(),
            FilledBy::Me => self
                .own_cells
                .get(&size::name_of(self.filling))
                .copied()
                .unwrap_or(0),
        };
        filled.min(self.filling.cell_count())
    }

    fn set_filled(&mut self, filled: u64) {
        match self.filled_by {
            FilledBy::App => self.playback.go_to(filled),
            FilledBy::Me => {
                self.own_cells.insert(size::name_of(self.filling), filled);
            }
        }
    }

    /// The cell that the app has just filled, or that the user is asked for.
    fn cell_in_hand(&self) -> Option<Cell> {
        match self.filled_by {
            FilledBy::App => self.filling.cell_at(self.filled()),
            FilledBy::Me => self.filling.cell_at(self.filled() + 1),
        }
    }

    /// That cell, and the first floor whose outcomes are marked. A user who is asked for the cell
    /// starts from floor 1, since the best floor would give the answer away.
    fn focus(&self) -> Option<(Cell, u64)> {
        let cell = self.cell_in_hand()?;
        let usual_floor = match self.filled_by {
            FilledBy::App => cell.highest_best_floor()?,
            FilledBy::Me => 1,
        };
        let clicked = self.clicked_floor.filter(|&(clicked, _)| clicked == cell);
        Some(clicked.unwrap_or((cell, usual_floor)))
    }

    fn grid(&self) -> Grid {
        Grid {
            filling: self.filling,
            filled: self.filled(),
            focus: self.focus(),
        }
    }

    fn working(&self) -> Option<FirstDrop> {
        let (cell, floor) = self.focus()?;
        let shows_numbers = self.filled_by == FilledBy::App || self.by_hand.shows_numbers;
        let detail = if shows_numbers {
            Detail::Numbers
        } else {
            Detail::Cells
        };
        Some(FirstDrop {
            cell,
            floor,
            detail,
        })
    }

    fn show_table(&mut self, ui: &mut Ui) {
        let grid = self.grid();
        let margins = 2.0 * frame::heights(ui).padding;
        let room = vec2(
            ui.available_width(),
            TABLE_SHARE * ui.available_height() - margins,
        );

        frame::card(ui, grid.height_in(room) + margins, |ui| {
            let placement = Placement::from(ui.max_rect().min);
            let picture = grid.draw_cells(room.with_x(ui.available_width()), palette(ui));
            paint(ui.painter(), placement, &picture.scene);

            for Target { key: cell, area } in picture.targets {
                let name = || format!("Fill up to {}", cell_symbol(cell));
                if self.filled_by == FilledBy::App
                    && widgets::hotspot(ui, placement.rect(area), cell, name).clicked()
                {
                    self.playback.go_to(self.filling.turn_of(cell));
                }
            }
        });
    }

    fn show_working(&mut self, ui: &mut Ui, working: FirstDrop) {
        if let Some(floor) = self.working_view.show(ui, working) {
            self.clicked_floor = Some((working.cell, floor));
        }
    }
}

fn show_recurrence(ui: &mut Ui) {
    paint_figure(
        ui,
        &Recurrence,
        1.0,
        &Recurrence.in_words().unwrap_or_default(),
    );
}

impl Mode<State> for Fill {
    fn names(&self) -> Names {
        Names::new(View::FILL, "Fill the table", Role::Telling)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        widgets::section(ui, "The table");
        self.size.show(ui);
        if let Some(filling) = self
            .size
            .filling()
            .filter(|&filling| filling != self.filling)
        {
            self.resize(filling);
        }

        // The other modes have a fold here, and the course keeps its place.
        widgets::room_of_a_fold(ui);
        context.course.show(ui);

        widgets::section(ui, "Filled by");
        let fillers = [(FilledBy::App, "The app"), (FilledBy::Me, "Me")];
        if widgets::switch(ui, &mut self.filled_by, &fillers) {
            self.method = Method::Table;
        }
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        let puzzle = context.shared.building();
        let method = self.method;
        let at_work = match self.walk() {
            Some(walk) => walk.lines_at_work(self.walk_playback.step()),
            None => method.lines_at_work(self.cell_in_hand()),
        };
        program::show(
            place,
            &mut self.method,
            at_work,
            self.filling.corner,
            puzzle,
        );
        if self.method != method {
            self.restart_walk();
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        if let Some(walk) = self.walk() {
            return self.walk_playback.show(place, |step| walk.sentence(step));
        }
        let filling = self.filling;
        if self.filled_by == FilledBy::App {
            return self
                .playback
                .show(place, |turn| wording::reason(filling.cell_at(turn)));
        }

        let table = size::name_of(filling);
        let filled = self.filled();
        let emptied = self.emptied_cells.get(&table).copied().unwrap_or(0);
        let standing = Standing {
            asked: self.focus(),
            has_begun: filled > 0,
            can_undo: emptied > filled,
        };
        match self.by_hand.bar(place, standing) {
            Some(Progress::FilledACell) => self.set_filled(filled + 1),
            Some(Progress::StartedAgain) => {
                self.emptied_cells.insert(table, emptied.max(filled));
                self.set_filled(0);
            }
            Some(Progress::Undone) => self.set_filled(emptied),
            None => {}
        }
    }

    fn question(&self, _state: &State) -> String {
        wording::POSED.to_owned()
    }

    fn heading(&self, _state: &State) -> Summary {
        if let Some(walk) = self.walk() {
            return walk.heading();
        }
        match (self.filled_by, self.cell_in_hand()) {
            (FilledBy::App, None) => Summary::new("Fill in the table", BASE_CASES),
            (FilledBy::App, Some(cell)) => {
                let headline = format!("{} = {}", cell_symbol(cell), cell.drops().unwrap_or(0));
                Summary::new(headline, BASE_CASES)
            }
            (FilledBy::Me, Some(cell)) => {
                Summary::new(format!("What is {}?", cell_symbol(cell)), BASE_CASES)
            }
            (FilledBy::Me, None) => {
                let reason = explain::cell_value(self.filling.corner);
                Summary::new("The table is full", reason).badge(Tone::Good, "every cell checked")
            }
        }
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        if let Some(walk) = self.walk() {
            let figure = walk.figure(self.walk_playback.step());
            let zoom = (ui.available_width() / WIDTH_FOR_A_WALK).max(1.0);
            let name = walk.heading().headline;
            return frame::filling_card(ui, |ui| paint_steady_figure(ui, &*figure, zoom, &name));
        }

        let has_room_for_all = ui.available_height() >= HEIGHT_FOR_ALL;
        self.show_table(ui);
        let Some(working) = self.working() else {
            return frame::filling_card(ui, show_recurrence);
        };
        frame::filling_card(ui, |ui| {
            if has_room_for_all {
                ui.allocate_ui(
                    egui::vec2(ui.available_width(), Recurrence::LOWEST),
                    show_recurrence,
                );
            }
            self.show_working(ui, working);
        });
    }

    /// It is about the table's last cell, whatever the other modes show.
    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        let Cell { eggs, floors } = self.filling.corner;
        let answer = EggDocument::solve(Question::Drops { eggs, floors }, PlanChoice::Textbook);
        Ok(Document::of(answer.map_err(Refusal::Eggs)?).seen_at(self.view()))
    }

    fn pictures(&self, _state: &State) -> Vec<Picture> {
        const ROOM: Vec2 = vec2(680.0, 400.0);

        if let Some(walk) = self.walk() {
            let figure = walk.figure(self.walk_playback.step());
            let draw = move |palette: &_| figure.draw(&Canvas::new(ROOM, palette)).scene;
            return vec![Picture::new("method", walk.heading().headline, draw)];
        }
        let grid = self.grid();
        let table = Picture::new(
            "table",
            "The fewest drops for n eggs and k floors",
            move |palette| grid.draw_cells(ROOM, palette).scene,
        );
        let working = self.working().map(|working| {
            let title = format!("The fewest drops for {}", explain::cell_name(working.cell));
            Picture::new("working", title, move |palette| {
                working.draw_rows(ROOM, palette).scene
            })
        });
        std::iter::once(table).chain(working).collect()
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let is_opened = document.view.is_in_mode(View::FILL) && state.open_answer(document);
        if is_opened {
            self.restore(&document.view, state);
        }
        is_opened
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(VIEW_KEY, self.view());
        settings.set(FILLED_CELLS_KEY, &self.own_cells);
        settings.set(EMPTIED_CELLS_KEY, &self.emptied_cells);
    }
}

impl Challenger<State> for Fill {
    fn take_up_challenge(&mut self, state: &mut State) {
        if let Some(building) = state.building() {
            self.resize(size::nearest_to(building));
            self.size = Size::of(self.filling);
        }
    }
}
