//! The row of buttons under a game.

use egui::{Id, Key, PointerButton, Ui, UiBuilder, vec2};

use super::rounds::Next;
use crate::gui::course::Request;
use crate::gui::frame::BarPlace;
use crate::gui::keys;
use crate::gui::mode::Context;
use crate::gui::theme::{CONTROL_HEIGHT, space};
use crate::gui::widgets::{self, Button};
use crate::wording::Tone;

/// The widths of the two kinds of button, where there is room.
const LESSER_WIDTH: f32 = 100.0;
const MAIN_WIDTH: f32 = 150.0;
const FIELD_WIDTH: f32 = 120.0;

/// In less width, one row would shrink the labels until they can't be read.
const TWO_ROWS_BELOW: f32 = 500.0;
/// What each lesser button takes of a row that it shares with the main ones, and of one without.
const SHARE_OF_COMMON_ROW: f32 = 0.13;
const SHARE_OF_OWN_ROW: f32 = 0.18;

/// Each button is paired with its meaning.
pub struct Bar<'a, T> {
    pub sentence: &'a str,
    /// On the left: New game, Undo, Hint and their like.
    pub lesser: Vec<(T, Button<'a>)>,
    /// On the right: the ways to take a turn.
    pub main: Vec<(T, Button<'a>)>,
}

impl<T> Bar<'_, T> {
    /// Returns the meaning of the button that was clicked.
    pub fn show(self, place: BarPlace) -> Option<T> {
        self.show_with_field(place, |_| {})
    }

    /// Like [`Self::show`], with a `field` in the room between the two kinds of button.
    pub fn show_with_field(self, place: BarPlace, field: impl FnOnce(&mut Ui)) -> Option<T> {
        let BarPlace(ui) = place;
        let Self {
            sentence,
            lesser,
            main,
        } = self;
        let mut clicked = None;

        if ui.available_width() < TWO_ROWS_BELOW {
            BarPlace(ui).show_rows(sentence, Tone::Neutral, 2, |ui| {
                let lesser = widgets::row(ui, |ui| lesser_buttons(ui, lesser, SHARE_OF_OWN_ROW));
                clicked = widgets::row(ui, |ui| main_buttons(ui, main, field)).or(lesser);
            });
        } else {
            BarPlace(ui).show(sentence, |ui| {
                let lesser = lesser_buttons(ui, lesser, SHARE_OF_COMMON_ROW);
                clicked = main_buttons(ui, main, field).or(lesser);
            });
        }
        if clicked.is_some() {
            ui.ctx().request_repaint();
        }
        clicked
    }
}

/// Each has the same `share` of the row however many there are, so that they never move.
fn lesser_buttons<T>(ui: &mut Ui, buttons: Vec<(T, Button)>, share: f32) -> Option<T> {
    let width = (share * ui.available_width()).min(LESSER_WIDTH);
    widgets::buttons_of_width(ui, buttons, width)
}

/// Fills the rest of the row, with the `field` in any room to the left of the buttons.
fn main_buttons<T>(
    ui: &mut Ui,
    buttons: Vec<(T, Button)>,
    field: impl FnOnce(&mut Ui),
) -> Option<T> {
    let room = ui.available_width();
    let count = buttons.len() as f32;
    let pitch = (room / count).min(MAIN_WIDTH + space::GAP);

    let gap = room - count * pitch;
    let (_, between) = ui.allocate_space(vec2(gap.max(0.0), CONTROL_HEIGHT));
    let at_the_right = between.with_min_x(between.right() - gap.clamp(0.0, FIELD_WIDTH));
    field(&mut ui.new_child(UiBuilder::new().id_salt("field").max_rect(at_the_right)));

    let names = Vec::from_iter(buttons.iter().map(|(_, button)| button.name().to_owned()));
    let is_stray = is_second_click_on_other_buttons(ui, names);
    widgets::buttons_of_width(ui, buttons, pitch - space::GAP).filter(|_| !is_stray)
}

/// The click that ends a game brings up main buttons with other `names`. If it was the first of a
/// double click, the second must not skip the ending.
fn is_second_click_on_other_buttons(ui: &Ui, names: Vec<String>) -> bool {
    let id = Id::unique("the main buttons at the last click");
    let (is_click, is_second) = ui.input(|input| {
        let pointer = &input.pointer;
        (
            pointer.primary_clicked(),
            pointer.button_double_clicked(PointerButton::Primary),
        )
    });
    let at_last_click = ui.data(|data| data.get_temp::<Vec<String>>(id));
    let have_changed = at_last_click.as_ref() != Some(&names);
    if is_click {
        ui.data_mut(|data| data.insert_temp(id, names));
    }
    is_second && have_changed
}

/// Enter takes the `turn`, and H asks for the `hint`. Each is `None` while it is not on offer.
pub fn action_by_key<T>(ui: &Ui, turn: Option<T>, hint: Option<T>) -> Option<T> {
    turn.filter(|_| keys::pressed(ui, Key::Enter))
        .or_else(|| hint.filter(|_| keys::pressed(ui, Key::H)))
}

#[derive(Clone, Copy)]
enum AfterWin {
    Stay(Next),
    SeeWhy,
    Challenge(usize),
}

/// The bar of a game that is won. If it `is_a_challenge`, it leads on through the course.
/// The mode with the id `why` explains the puzzle.
pub fn show_win<S>(
    place: BarPlace,
    context: &mut Context<S>,
    is_a_challenge: bool,
    why: &'static str,
) -> Next {
    let course = &context.course;
    let sentence = if course.is_being_taught {
        "Play again to try another idea, or go on to the next slide.".to_owned()
    } else if is_a_challenge {
        course.progress()
    } else {
        "To earn a tick, click a challenge of the course.".to_owned()
    };
    let again = (AfterWin::Stay(Next::NewRound), Button::new("Play again"));
    let see_why = (AfterWin::SeeWhy, Button::new("See why"));
    let undo = (AfterWin::Stay(Next::Undo), Button::new("Undo"));

    let (lesser, (meaning, button)) = match course.next().filter(|_| is_a_challenge) {
        // The slides that follow say why, and lead on to the next challenge.
        _ if course.is_being_taught => (vec![undo], again),
        Some(next) => (
            vec![again, undo, see_why],
            (AfterWin::Challenge(next), Button::new("Next challenge")),
        ),
        None => {
            let new_game = (AfterWin::Stay(Next::NewRound), Button::new("New game"));
            (vec![new_game, undo, see_why], again)
        }
    };
    let bar = Bar {
        sentence: &sentence,
        lesser,
        main: vec![(meaning, button.primary())],
    };
    match bar.show(place) {
        Some(AfterWin::Stay(next)) => return next,
        Some(AfterWin::SeeWhy) => context.next_mode = Some(why),
        Some(AfterWin::Challenge(next)) => context.course.request = Some(Request::Pose(next)),
        None => {}
    }
    Next::SameRound
}
