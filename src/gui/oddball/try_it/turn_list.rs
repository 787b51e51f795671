//! The weighings of a game as cards, each with a small balance.

use egui::{Rect, Role, ScrollArea, Sense, Ui, WidgetInfo};

use crate::gui::game::{TurnState, draw_turn_card};
use crate::gui::oddball::aids::Aids;
use crate::gui::paint::{paint, to_screen};
use crate::gui::theme::{palette, space, spoken};
use crate::gui::widgets::{self, LongList};
use crate::oddball::{Dash, Game, Labels, Weighing};
use crate::scene::oddball::{Balance, BallStyle, Beam, STAND};
use crate::scene::steps::text_size;
use crate::scene::{Align, Area, Font, Palette, Picture, Scene, Vec2, vec2};
use crate::words::{agree, counted, shortened};

const LINE: f32 = 18.0;
const PADDING: Vec2 = vec2(12.0, 7.0);
const BALANCE_SIZE: f32 = 0.6;
/// In characters.
const LONGEST_WEIGHING: usize = 120;

pub struct TurnList<'a> {
    /// The game at the start and after each weighing, those that were undone among them.
    pub games: &'a [Game],
    /// How many of the weighings stand.
    pub made: usize,
    /// The pans of the next weighing, if there is to be one.
    pub next: Option<Weighing>,
    pub can_go_back: bool,
    pub labels: &'a Labels,
    pub aids: Aids,
}

impl TurnList<'_> {
    /// Returns the number of the weighing that was clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<usize> {
        let width = LongList::row_width(ui);
        let palette = palette(ui);
        let mut clicked = None;
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .stick_to_bottom(true);
        area.min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::GAP;
            // A new weighing takes the place of those that were undone.
            let is_loading = self.next.as_ref().is_some_and(|pans| !pans.is_empty());
            let listed = if is_loading {
                self.made
            } else {
                self.games.len() - 1
            };
            for number in 1..=listed {
                let rect = place(ui, &self.made_card(number, width, palette));
                if !self.can_go_back {
                    let card = ui.interact(rect, ui.make_persistent_id(number), Sense::hover());
                    card.widget_info(|| {
                        WidgetInfo::labeled(Role::Label, true, spoken(&self.name(number)))
                    });
                } else if widgets::hotspot(ui, rect, number, || self.name(number)).clicked() {
                    clicked = Some(number);
                }
            }
            if listed == self.made {
                for card in self.cards_to_come(width, palette) {
                    place(ui, &card);
                }
            }
        });
        clicked
    }

    fn is_known_lie(&self, number: usize) -> bool {
        self.aids.shows_deductions && self.games[self.made].lie_found() == Some(number)
    }

    fn name(&self, number: usize) -> String {
        let turn = &self.games[number].turns()[number - 1];
        let lie = if self.is_known_lie(number) {
            ", which was a lie"
        } else {
            ""
        };
        let pans = self.pans(&turn.weighing);
        let outcome = turn.outcome.phrase();
        format!("{number}. With {pans}, the {outcome}{lie}.")
    }

    fn pans(&self, weighing: &Weighing) -> String {
        shortened(
            &self.labels.weighing(weighing, Dash::Typeset),
            LONGEST_WEIGHING,
        )
    }

    fn made_card(&self, number: usize, width: f32, palette: &Palette) -> Scene {
        let game = &self.games[number];
        let turn = &game.turns()[number - 1];
        let suspicion = |ball| self.aids.suspicion(game, ball);
        let balance = Balance {
            width: width - space::GAP,
            size: BALANCE_SIZE,
            room_for: None,
            weighing: &turn.weighing,
            beam: Beam::after(Some(turn.outcome)),
            style: BallStyle::new(self.labels, &suspicion, palette),
        };
        let pivot = vec2(
            width / 2.0,
            PADDING.y + LINE + space::TIGHT + balance.height_above_pivot(),
        );
        let mut picture = Picture::new(Vec2::ZERO);
        balance.draw(&mut picture, pivot);

        let left = game.cases_left();
        let note = if self.is_known_lie(number) {
            "That was a lie.".to_owned()
        } else if self.aids.shows_deductions {
            format!(
                "{} {} left.",
                counted(left, "possibility"),
                agree(left, "was", "were")
            )
        } else {
            String::new()
        };
        let card = Card {
            title: format!("{number}. The {}", turn.outcome.phrase()),
            note,
            room_between: pivot.y + STAND.y * BALANCE_SIZE - PADDING.y - LINE + space::HAIR,
            state: if number <= self.made {
                TurnState::Made
            } else {
                TurnState::Later
            },
        };
        let mut scene = card.draw(width, palette);
        scene.append(picture.scene);
        scene
    }

    /// The weighing that is being loaded, and those that are allowed after it.
    fn cards_to_come(&self, width: f32, palette: &Palette) -> Vec<Scene> {
        /// A limit that the user sets may be far more than anyone needs.
        const MOST_SHOWN: usize = 8;

        let Some(next) = &self.next else {
            return Vec::new();
        };
        let first = self.made + 1;
        let last = self.games[self.made]
            .limit()
            .filter(|&limit| limit <= MOST_SHOWN);
        let card = |number: usize| {
            let (title, note, state) = match number {
                _ if number == first && (next.left.is_empty() || next.right.is_empty()) => (
                    "Your next weighing",
                    "Put balls on both pans.".to_owned(),
                    TurnState::Next,
                ),
                _ if number == first => ("On the balance now", self.pans(next), TurnState::Next),
                _ if Some(number) == last => {
                    ("Your last weighing", String::new(), TurnState::Later)
                }
                _ => ("Still to come", String::new(), TurnState::Later),
            };
            let card = Card {
                title: format!("{number}. {title}"),
                note,
                room_between: 0.0,
                state,
            };
            card.draw(width, palette)
        };
        (first..=last.unwrap_or(0).max(first)).map(card).collect()
    }
}

struct Card {
    title: String,
    note: String,
    /// The height between the title and the note.
    room_between: f32,
    state: TurnState,
}

impl Card {
    fn draw(&self, width: f32, palette: &Palette) -> Scene {
        let lines = if self.note.is_empty() { 1.0 } else { 2.0 };
        let size = vec2(width, 2.0 * PADDING.y + lines * LINE + self.room_between);
        let mut scene = Scene::new(size);
        draw_turn_card(&mut scene, Area::at_origin(size), self.state, palette);

        let room = width - 2.0 * PADDING.x;
        let font = match self.state {
            TurnState::Later => Font::regular(text_size::BODY, palette.muted),
            TurnState::Made | TurnState::Next => Font::bold(text_size::BODY, palette.ink),
        };
        let first_line = PADDING + vec2(0.0, LINE / 2.0);
        scene.fitted_text(first_line, Align::Left, font, &self.title, room);

        let font = Font::regular(text_size::SMALL, palette.muted);
        let last_line = first_line + vec2(0.0, LINE + self.room_between);
        let note = font.wrap(self.note.split(' '), room, 1).concat();
        scene.text(last_line, Align::Left, font, note);
        scene
    }
}

fn place(ui: &mut Ui, card: &Scene) -> Rect {
    let (_, rect) = ui.allocate_space(to_screen(card.size));
    if ui.is_rect_visible(rect) {
        paint(ui.painter(), rect.min, card);
    }
    rect
}
