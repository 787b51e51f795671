//! The two tricks and then a route, as pages that one playback steps through.

use egui::Ui;

use crate::chain::stages::{FLIP, Part, Route, Stage, TRADE, followed, trading_place};
use crate::chain::{Half, Marbles, Move, MoveGroup, Position, Ring, Shape};
use crate::document::Summary;
use crate::gui::chain::timeline::{Still, Timeline};
use crate::gui::frame::BarPlace;
use crate::gui::playback::Playback;
use crate::words::{capitalised, counted};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chapter {
    Trade,
    Flip,
    Route,
}

/// A point between two steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Page {
    pub chapter: Chapter,
    /// How many of the chapter's moves are made.
    pub made: usize,
}

pub struct Course {
    route: Route,
    pages: Vec<Page>,
    playback: Playback,
    /// The page on the frame before.
    last_page: u64,
    /// The moves made at the last page of the route that was in view.
    place_on_route: usize,
    /// The chapter that the picture shows, and its moves.
    shown: Chapter,
    timeline: Timeline,
}

/// The tricks are shown on a solved puzzle, where what they change stands out.
fn timeline_of(chapter: Chapter, route: &Route) -> Timeline {
    match chapter {
        Chapter::Trade => Timeline::new(Position::solved(), TRADE.into()),
        // The second flip shows that two cancel.
        Chapter::Flip => {
            Timeline::new(Position::solved(), [FLIP, FLIP.map(Move::inverse)].concat())
        }
        Chapter::Route => Timeline::new(route.start, route.moves()),
    }
}

impl Course {
    pub fn new(route: Route) -> Self {
        let mut pages = Vec::new();
        for chapter in [Chapter::Trade, Chapter::Flip] {
            let timeline = timeline_of(chapter, &route);
            let ends = timeline.groups().iter().map(|group| group.end());
            pages.extend(
                [0].into_iter()
                    .chain(ends)
                    .map(|made| Page { chapter, made }),
            );
        }
        let mut made = 0;
        pages.push(Page {
            chapter: Chapter::Route,
            made,
        });
        for step in route
            .parts
            .iter()
            .flat_map(|part| MoveGroup::all_in(&part.moves))
        {
            made += step.count;
            pages.push(Page {
                chapter: Chapter::Route,
                made,
            });
        }
        Self {
            playback: Playback::over_pages(pages.len()),
            last_page: 0,
            place_on_route: 0,
            shown: Chapter::Trade,
            timeline: timeline_of(Chapter::Trade, &route),
            pages,
            route,
        }
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn page_number(&self) -> u64 {
        self.playback.step()
    }

    pub fn page(&self) -> Page {
        self.pages[self.page_number() as usize]
    }

    pub fn is_past_the_tricks(&self) -> bool {
        self.page().chapter == Chapter::Route
    }

    /// How many of the route's moves are made.
    fn made(&self) -> usize {
        if self.is_past_the_tricks() {
            self.page().made
        } else {
            self.place_on_route
        }
    }

    /// The position that the user has followed the route to.
    pub fn position(&self) -> Position {
        self.route.start.after(&self.route.moves()[..self.made()])
    }

    /// Has a user who has looked up the tricks go on where they were. Call it on every frame.
    pub fn keep_place(&mut self) {
        let was_at_tricks = self.pages[self.last_page as usize].chapter != Chapter::Route;
        if was_at_tricks && self.is_past_the_tricks() && self.page_number() == self.last_page + 1 {
            self.go_to_move(self.place_on_route);
        }
        self.place_on_route = self.made();
        self.last_page = self.page_number();
    }

    /// Whether the route passes through `position` only in the middle of a step.
    pub fn is_within_a_step(&self, position: Position) -> bool {
        let moves = self.route.moves();
        let is_reached =
            (0..moves.len()).any(|made| self.route.start.after(&moves[..made]) == position);
        is_reached && !self.passes_through(position)
    }

    pub fn stage_in_view(&self) -> Option<Stage> {
        let (part, _) = self
            .route
            .part_at(self.made())
            .filter(|_| self.is_past_the_tricks())?;
        Some(part.stage)
    }

    pub fn go_to_page(&mut self, number: u64) {
        self.playback.go_to(number);
    }

    fn number_of(&self, page: Page) -> Option<u64> {
        Some(self.pages.iter().position(|&other| other == page)? as u64)
    }

    /// Returns whether the route has a page after so many moves.
    pub fn go_to_move(&mut self, made: usize) -> bool {
        let number = self.number_of(Page {
            chapter: Chapter::Route,
            made,
        });
        number.inspect(|&number| self.go_to_page(number)).is_some()
    }

    /// Plays a trick from its start to its end.
    pub fn play(&mut self, chapter: Chapter) {
        let is_in_it = |page: &Page| page.chapter == chapter;
        if let Some((first, last)) = self
            .pages
            .iter()
            .position(is_in_it)
            .zip(self.pages.iter().rposition(is_in_it))
        {
            self.playback.play_between(first as u64, last as u64);
            self.timeline.jump_to(0);
        }
    }

    /// The number of the route's moves after which a page shows `position`.
    fn moves_to(&self, position: Position) -> Option<usize> {
        let moves = self.route.moves();
        let on_route = self
            .pages
            .iter()
            .filter(|page| page.chapter == Chapter::Route);
        on_route
            .map(|page| page.made)
            .find(|&made| self.route.start.after(&moves[..made]) == position)
    }

    pub fn passes_through(&self, position: Position) -> bool {
        self.moves_to(position).is_some()
    }

    /// Goes to the page that shows `position`. At the tricks, nothing changes if that is the place kept.
    pub fn go_to_position(&mut self, position: Position) {
        if position != self.position()
            && let Some(made) = self.moves_to(position)
        {
            self.go_to_move(made);
            self.place_on_route = made;
        }
    }

    /// The moves that lead from `position`, which is on the route, to the page in view.
    pub fn moves_from(&self, position: Position) -> Vec<Move> {
        let moves = self.route.moves();
        let elsewhere = self
            .moves_to(position)
            .filter(|_| position != self.position());
        let from = elsewhere.unwrap_or(self.made());
        match moves.get(from..self.made()) {
            Some(onward) => onward.to_vec(),
            None => moves[self.made()..from]
                .iter()
                .rev()
                .map(|step| step.inverse())
                .collect(),
        }
    }

    /// Turns the page if `moves`, which the user has dragged, do what the next step does.
    pub fn follow(&mut self, moves: &[Move]) -> bool {
        let position = self.timeline.position();
        let Some(step) = self
            .next_step()
            .filter(|step| position.after(&step.moves()) == position.after(moves))
        else {
            return false;
        };
        self.go_to_page(self.page_number() + 1);
        self.timeline.jump_to(step.end());
        true
    }

    fn next_step(&self) -> Option<MoveGroup> {
        let page = self.page();
        let next = self
            .pages
            .get(self.page_number() as usize + 1)
            .filter(|next| next.chapter == page.chapter)?;
        let step = *self.timeline.moves().get(page.made)?;
        Some(MoveGroup {
            step,
            count: next.made - page.made,
            first: page.made,
        })
    }

    pub fn demonstrate(&mut self) {
        if let Some(step) = self.next_step() {
            self.timeline.demonstrate(step);
        }
    }

    /// Lets the picture follow the page, and returns it as it now looks.
    pub fn still<'a>(&mut self, ui: &Ui, marbles: &'a Marbles) -> Still<'a> {
        let page = self.page();
        if self.shown != page.chapter {
            self.shown = page.chapter;
            self.timeline = timeline_of(page.chapter, &self.route);
            self.timeline.jump_to(page.made);
        }
        self.timeline.go_to(page.made);
        self.timeline.animate(ui);

        let mut still = self.timeline.still(ui, marbles);
        if still.model.pose.motion.is_none() {
            still.step = self.next_step();
        }
        still.model.mark(&self.marked_after(still.made));
        still
    }

    fn marked_after(&self, made: usize) -> Vec<usize> {
        let linked = Shape::Asymmetric;
        let slots: Vec<usize> = match self.shown {
            Chapter::Trade => Ring::BOTH.map(trading_place).into(),
            Chapter::Flip => linked.arc(Ring::Flat, Half::Right).collect(),
            Chapter::Route => {
                return self
                    .route
                    .part_at(made)
                    .map(|(part, made)| part.marked_after(made))
                    .unwrap_or_default();
            }
        };
        followed(&slots, linked, &self.timeline.moves()[..made])
    }

    pub fn heading(&self) -> Summary {
        match (self.page().chapter, self.stage_in_view()) {
            (Chapter::Trade, _) => Summary::new(
                "First trick: the trade",
                "Twist away (T), push the top marbles one to the right (U), and twist back (T'). One marble of each ring crosses over.",
            ),
            (Chapter::Flip, _) => Summary::new(
                "Second trick: the flip",
                "Half a turn reverses the right half's marbles: six in the flat ring, and nine in the upright one.",
            ),
            (Chapter::Route, Some(stage)) => Summary::new(stage.title(), stage.method()),
            (Chapter::Route, None) if self.route.parts.is_empty() => Summary::new(
                "Solved already",
                "Scramble it, or enter your own puzzle, to see the method at work.",
            ),
            (Chapter::Route, None) => Summary::new(
                format!("Solved in {}", counted(self.route.step_count(), "step")),
                "Two tricks were enough. Solution finds a much shorter way, but not one to remember.",
            ),
        }
    }

    pub fn show_bar(&mut self, place: BarPlace, marbles: &Marbles) {
        let Self {
            playback,
            pages,
            route,
            ..
        } = self;
        playback.show(place, |number| {
            sentence(pages[number as usize], route, marbles)
        });
    }
}

fn sentence(page: Page, route: &Route, marbles: &Marbles) -> String {
    let words = match (page.chapter, page.made) {
        (Chapter::Trade, 0) => "Watch the two marked marbles. They stand at the trading places.",
        (Chapter::Trade, 1) => {
            "The twist has joined the rings anew, with both marked marbles in the upright one."
        }
        (Chapter::Trade, 2) => "The push has taken each marked marble across the seam.",
        (Chapter::Trade, _) => "The marked marbles have changed rings, and no others have.",
        (Chapter::Flip, 0) => {
            "Watch the six marked marbles. They are the flat ring's short arc, in the right half."
        }
        (Chapter::Flip, 2) => {
            "They are reversed. With a slide before it, a flip reverses any six in a row."
        }
        (Chapter::Flip, _) => {
            "A second flip puts back a ring that hasn't slid. Now for your puzzle."
        }
        (Chapter::Route, made) => {
            return match route.part_at(made) {
                Some((part, made)) => progress_in(part, made, marbles),
                None => "Solved: each colour is in one run.".to_owned(),
            };
        }
    };
    words.to_owned()
}

fn progress_in(part: &Part, made: usize, marbles: &Marbles) -> String {
    let steps = MoveGroup::all_in(&part.moves);
    let number = steps.iter().filter(|step| step.first <= made).count();
    let marks = if part.marked.is_empty() {
        ""
    } else {
        ", as marked"
    };
    format!(
        "{}{marks}: step {number} of {}.",
        capitalised(&part.purpose.phrase(marbles)),
        steps.len()
    )
}
