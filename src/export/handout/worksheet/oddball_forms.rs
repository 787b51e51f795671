//! The balances on an oddball worksheet.

use super::forms::{BOX_HEIGHT, COLUMN_HEADING, Entry, Filling, write_answer, write_in};
use crate::export::handout::printed::Printed;
use crate::export::handout::sheets::{GAP, PAPER, PROSE, RULE, SMALL_GAP, WIDTH};
use crate::oddball::{Labels, Outcome, Weighing};
use crate::scene::oddball::{Balance, BallStyle, Beam, Instrument, STAND};
use crate::scene::steps::corner;
use crate::scene::{Area, Scene, Vec2, vec2};

const COLUMN: f32 = (WIDTH - 2.0 * GAP) / 3.0;
const LINE: f32 = 20.0;

/// What is on the left pan and on the right, as it is written.
pub type Pans = [String; 2];

/// What a plan does after one outcome of its first weighing.
pub struct Branch {
    pub still_possible: String,
    /// `None` if nothing more need be weighed.
    pub next: Option<Pans>,
}

fn column_start(column: usize) -> f32 {
    column as f32 * (COLUMN + GAP)
}

/// The first two balls on a balance that falls in each of the three ways, each over its entry.
pub fn three_outcomes(labels: &Labels, entries: &[Entry; 3], filling: Filling) -> Printed {
    const SIZE: f32 = 0.65;

    let weighing = Weighing {
        left: vec![0],
        right: vec![1],
    };
    let mut form = Printed::default();
    for (column, outcome) in Outcome::LEFT_TO_RIGHT.into_iter().enumerate() {
        let balance = Balance {
            width: COLUMN,
            size: SIZE,
            room_for: None,
            weighing: &weighing,
            beam: Beam::after(Some(outcome)),
            style: BallStyle::plain(labels, PAPER),
        };
        let description = format!(
            "A balance with ball {} on the left and ball {} on the right. The {}.",
            labels.ball(0),
            labels.ball(1),
            outcome.phrase()
        );
        let column_of_form = Printed::stacked([
            Printed::picture(balance.alone().scene, description),
            Printed::space(SMALL_GAP),
            entries[column].printed(Area::new(0.0, 0.0, COLUMN, BOX_HEIGHT + 2.0), filling),
        ]);
        form.place(column_of_form, vec2(column_start(column), 0.0));
    }
    form
}

/// A level balance that fills `area`, with room on its pans to write the balls.
fn empty_balance(area: Area, pans: Option<&Pans>, filling: Filling) -> Printed {
    const SIZE: f32 = 0.42;
    const PAN_SHARE: f32 = 0.46;

    let half_pan = vec2(PAN_SHARE * area.size.x / 2.0, 0.0);
    let balance = Instrument {
        pivot: vec2(area.centre().x, area.max().y - STAND.y * SIZE),
        size: SIZE,
        arm: area.size.x / 2.0 - half_pan.x,
        pan_width: 2.0 * half_pan.x,
        beam: Beam::LEVEL,
        has_a_table: false,
    };
    let mut scene = Scene::new(area.max());
    balance.draw(&mut scene, PAPER);
    for (side, pan) in balance.pans().into_iter().enumerate() {
        if let Some(pans) = pans {
            let above = Area::between((pan - half_pan).with_y(area.min.y), pan + half_pan);
            write_answer(&mut scene, above, &pans[side], filling);
        }
    }

    let description = match pans.filter(|_| filling == Filling::Answers) {
        Some([left, right]) => {
            format!("A balance with {left} on the left, and {right} on the right.")
        }
        None => "An empty balance, with room to write on each pan.".to_owned(),
    };
    Printed::picture(scene, description)
}

/// One large balance, for a first weighing.
pub fn first_weighing(pans: &Pans, filling: Filling) -> Printed {
    const SIZE: Vec2 = vec2(380.0, 56.0);

    let area = Area::around(vec2(WIDTH, SIZE.y) / 2.0, SIZE);
    Printed::stacked([
        empty_balance(area, Some(pans), filling),
        Printed::space(GAP),
    ])
}

/// A card for each outcome, from left to right. `lead` stands over what is still possible.
pub fn second_weighings(lead: &str, branches: &[Branch; 3], filling: Filling) -> Printed {
    const LIST_HEIGHT: f32 = 44.0;
    const BALANCE_HEIGHT: f32 = 56.0;
    const HEIGHT: f32 = 3.0 * LINE + LIST_HEIGHT + BALANCE_HEIGHT + 2.0 * GAP;

    let mut form = Printed::default();
    for (column, outcome) in Outcome::LEFT_TO_RIGHT.into_iter().enumerate() {
        let branch = &branches[column];
        let card = Area::new(column_start(column), 0.0, COLUMN, HEIGHT);
        let mut scene = Scene::new(card.max());
        scene.outlined(card, corner::CARD, PAPER.card, RULE);

        let mut top = GAP / 2.0;
        let mut next_row = |height: f32| {
            top += height;
            Area::new(card.min.x + GAP, top - height, COLUMN - 2.0 * GAP, height)
        };
        let heading = format!("If the {}", outcome.phrase());
        write_in(&mut scene, next_row(LINE), COLUMN_HEADING, &heading);
        write_in(&mut scene, next_row(LINE), PROSE, lead);
        form.place(Printed::words(scene), Vec2::ZERO);
        let list = Entry::Asked(branch.still_possible.clone());
        form.place(list.printed(next_row(LIST_HEIGHT), filling), Vec2::ZERO);

        let is_done = branch.next.is_none() && filling == Filling::Answers;
        let next = if is_done {
            "There is no more to weigh."
        } else {
            "Next I weigh"
        };
        let mut scene = Scene::default();
        write_in(&mut scene, next_row(LINE + GAP / 2.0), PROSE, next);
        form.place(Printed::words(scene), Vec2::ZERO);
        let balance = empty_balance(next_row(BALANCE_HEIGHT), branch.next.as_ref(), filling);
        form.place(balance, Vec2::ZERO);
    }
    form
}
