//! The two tricks and then a route, as pages that one playback steps through.

use egui::Ui;

use super::narration;
use super::page::{Chapter, Page};
use crate::chain::stages::places::{followed, trading_place};
use crate::chain::stages::{Part, Route, Stage, TRADE};
use crate::chain::{Marbles, Move, MoveGroup, Position, Ring, Shape, inverse_of};
use crate::gui::chain::timeline::{Still, Timeline};
use crate::gui::frame::BarPlace;
use crate::gui::playback::Playback;
use crate::scene::chain::{Marks, Places};
use crate::wording::Summary;

/// One long hop solves this position, so what the hop changes stands out.
const HOP_EXAMPLE: &str = "AOOGHHAAPVVccdjj";

pub struct Walkthrough {
    route: Route,
    /// The position after each number of the route's moves.
    positions: Vec<Position>,
    hop_example: Route,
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

/// The trade is shown on a solved puzzle, where what it changes stands out.
fn trade_timeline() -> Timeline {
    Timeline::new(Position::solved(), TRADE.into())
}

impl Walkthrough {
    pub fn new(route: Route) -> Self {
        let hop_example = Route::solving(HOP_EXAMPLE.parse().expect("the lesson is tested"));
        let mut pages = Vec::new();
        for (chapter, steps) in [
            (Chapter::Trade, MoveGroup::all_in(&TRADE)),
            (Chapter::Hop, hop_example.steps()),
            (Chapter::Route, route.steps()),
        ] {
            let ends = steps.iter().map(|step| step.end());
            pages.extend(
                [0].into_iter()
                    .chain(ends)
                    .map(|made| Page { chapter, made }),
            );
        }
        Self {
            playback: Playback::over_pages(pages.len()),
            last_page: 0,
            place_on_route: 0,
            shown: Chapter::Trade,
            timeline: trade_timeline(),
            positions: route.start.positions_along(&route.moves()),
            pages,
            hop_example,
            route,
        }
    }

    /// What `chapter` shows. The trade has no route, since the method would never choose it.
    fn route_of(&self, chapter: Chapter) -> Option<&Route> {
        match chapter {
            Chapter::Trade => None,
            Chapter::Hop => Some(&self.hop_example),
            Chapter::Route => Some(&self.route),
        }
    }

    /// The part that `page` is in, and how many of its moves are made. The last page of the hop's
    /// chapter still belongs to that hop.
    fn part_on(&self, page: Page) -> Option<(&Part, usize)> {
        let route = self.route_of(page.chapter)?;
        match page.chapter {
            Chapter::Hop => Some((route.parts.first()?, page.made)),
            Chapter::Trade | Chapter::Route => route.part_at(page.made),
        }
    }

    pub fn part_in_view(&self) -> Option<(&Part, usize)> {
        self.part_on(self.page())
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
        self.positions[self.made()]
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
        self.positions.contains(&position) && !self.passes_through(position)
    }

    pub fn stage_in_view(&self) -> Option<Stage> {
        let (part, _) = self
            .route
            .part_at(self.made())
            .filter(|_| self.is_past_the_tricks())?;
        Some(part.stage())
    }

    /// The stage whose trick is in view, even if only as an example.
    pub fn stage_of_trick(&self) -> Option<Stage> {
        match self.page().chapter {
            Chapter::Trade => Some(Stage::Trades),
            Chapter::Hop | Chapter::Route => Some(self.part_in_view()?.0.stage()),
        }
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
        let on_route = self
            .pages
            .iter()
            .filter(|page| page.chapter == Chapter::Route);
        on_route
            .map(|page| page.made)
            .find(|&made| self.positions[made] == position)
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
            None => inverse_of(&moves[self.made()..from]),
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
            self.timeline = (self.route_of(page.chapter)).map_or_else(trade_timeline, |route| {
                Timeline::new(route.start, route.moves())
            });
            self.timeline.jump_to(page.made);
        }
        self.timeline.go_to(page.made);
        self.timeline.animate(ui);

        let mut still = self.timeline.still(ui, marbles);
        if still.model.pose.motion.is_none() {
            still.step = self.next_step();
        }
        still.model.mark(&self.marks_after(still.made));
        still
    }

    fn marks_after(&self, made: usize) -> Marks {
        let chapter = self.shown;
        if chapter == Chapter::Trade {
            let follow = |ring| followed(trading_place(ring), Shape::Asymmetric, &TRADE[..made]);
            return Marks {
                marbles: Ring::BOTH.map(follow).into(),
                // Afterwards, other marbles stand there.
                places: if made == 0 {
                    Places::Trading
                } else {
                    Places::None
                },
                ..Marks::default()
            };
        }
        let part = self.part_on(Page { chapter, made });
        part.map(|(part, made)| Marks::of(part, made))
            .unwrap_or_default()
    }

    pub fn heading(&self, marbles: &Marbles) -> Summary {
        narration::heading(self.page(), &self.route, marbles)
    }

    pub fn show_bar(&mut self, place: BarPlace) {
        self.playback.show(place, |number| {
            narration::sentence(self.pages[number as usize], &self.hop_example, &self.route)
        });
    }
}
