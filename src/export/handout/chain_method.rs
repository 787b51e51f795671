//! The method for people on paper: the card that teaches it, and a route that follows it.

use itertools::Itertools;

use super::printed::Printed;
use super::sheets::{
    ASIDE, Fitted, GAP, PAPER, PROSE, SMALL_GAP, Sheets, TASK, TITLE, WIDTH, blank_line, framed,
};
use crate::chain::geometry::Pose;
use crate::chain::stages::{Part, Route, Stage};
use crate::chain::{Marbles, MoveGroup, Position, SLOTS, Shape};
use crate::scene::chain::{Board, HopStrip, Marks, Model, Places, StripPhase, ring_maps};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Scene, Vec2, vec2};
use crate::wording::chain::method::{self, WHICH_HOP, stage_rule, stage_title, tricks_of};
use crate::wording::chain::solution::HOW_TO_HOLD;
use crate::words::capitalised;

pub const CARD_TITLE: &str = "The Chain Puzzle: solve it with two tricks";

const NOTATION: &str = "F slides the flat ring one place left at the front, and F' one place right. \
    U slides the upright ring one place right at the top, and U' one place left. \
    T twists the right half a quarter turn with its top going away from you, and T' toward you. \
    A number repeats a move, so F5' is five places right.";

const TASK_FOR_A_PART: &str = "Mark the marbles to move, and write the steps.";

const MOVES: Font = Font::code(text_size::BODY, PAPER.ink);

/// A position at which the hop that the rule chooses makes a good example.
const EXAMPLE: &str = "ANMGNNACJVVccdjj";

/// The whole method, on one page.
pub fn lay_out_card(sheets: &mut Sheets) -> Fitted {
    let marbles = Marbles::default();

    sheets.write(CARD_TITLE, TITLE)?;
    sheets.paragraph(
        "The goal is two linked rings of 15, with each colour in one run. Hold the left half \
         still, with its longer loop lying flat. The seam is where the two halves meet.",
    )?;
    sheets.gap(SMALL_GAP);
    sheets.paragraph(NOTATION)?;
    sheets.gap(GAP);
    sheets.add(Printed::picture(
        grip_and_places(&marbles),
        "The solved puzzle, and the places where the tricks start",
    ))?;
    sheets.write(
        "Each trick also turns the rings, so look again after it.",
        ASIDE,
    )?;

    start_stage(Stage::Link, sheets)?;

    start_stage(Stage::Trades, sheets)?;
    trick_rows(Stage::Trades, sheets)?;

    start_stage(Stage::FlatRing, sheets)?;
    sheets.gap(SMALL_GAP);
    sheets.paragraph(&format!(
        "{WHICH_HOP} Before each hop, slide the marble to L or S."
    ))?;
    trick_rows(Stage::FlatRing, sheets)?;
    worked_example(&marbles, sheets)?;

    start_stage(Stage::UprightRing, sheets)?;
    trick_rows(Stage::UprightRing, sheets)
}

/// The usual headings would take the card past one page.
fn start_stage(stage: Stage, sheets: &mut Sheets) -> Fitted {
    sheets.gap(GAP);
    sheets.write(
        &format!("{}. {}", stage as usize + 1, stage_title(stage)),
        TASK,
    )?;
    sheets.paragraph(stage_rule(stage))
}

/// The solved puzzle as it is held, beside the maps of where the tricks start.
fn grip_and_places(marbles: &Marbles) -> Scene {
    const MODEL_WIDTH: f32 = 220.0;

    let mut blank = Model::of_slots(
        Pose::at_rest(Shape::Asymmetric),
        [None; SLOTS],
        marbles,
        PAPER,
    );
    blank.places = Places::All;
    let maps = ring_maps(&blank, WIDTH - MODEL_WIDTH - 2.0 * GAP);
    let solved = Model::of(Position::solved(), marbles, PAPER);
    let height = maps.size.y + 2.0 * GAP;

    let mut block = Scene::new(vec2(WIDTH, height));
    block.append(Board::model_alone(&solved, vec2(MODEL_WIDTH, height), 0.0));
    block.place(maps, vec2(MODEL_WIDTH + GAP, GAP));
    framed(block)
}

fn trick_rows(stage: Stage, sheets: &mut Sheets) -> Fitted {
    for trick in tricks_of(stage) {
        sheets.add(Printed::words(trick_row(
            &capitalised(trick.name),
            &trick.effect,
            trick.notation,
        )))?;
    }
    Ok(())
}

fn trick_row(name: &str, effect: &str, moves: &str) -> Scene {
    const HEIGHT: f32 = 24.0;
    const COLUMNS: [f32; 3] = [16.0, 100.0, 400.0];

    let mut row = Scene::new(vec2(WIDTH, HEIGHT));
    let moves_font = Font::code(text_size::TITLE, PAPER.accent);
    for (x, (font, text)) in
        COLUMNS
            .into_iter()
            .zip([(TASK, name), (PROSE, effect), (moves_font, moves)])
    {
        row.text(vec2(x, HEIGHT / 2.0 + 2.0), Align::Left, font, text);
    }
    row
}

fn worked_example(marbles: &Marbles, sheets: &mut Sheets) -> Fitted {
    const STRIP: Vec2 = vec2(WIDTH, 74.0);

    let route = Route::solving(EXAMPLE.parse().expect("the card is tested"));
    let part = &route.parts[0];
    sheets.gap(SMALL_GAP);
    sheets.add(Printed::picture(
        picture_of(part, marbles, STRIP, StripPhase::Hopping(0.0)),
        "A marble that hops to its run",
    ))?;
    sheets.gap(SMALL_GAP);
    sheets.write(&method::reason_for(part, marbles), ASIDE)
}

/// A line for each trick. A picture for each of its many steps would bury the reasons.
pub fn lay_out_route(route: &Route, marbles: &Marbles, sheets: &mut Sheets) -> Fitted {
    const ROOM_FOR_A_PART: f32 = 170.0;

    sheets.paragraph(&format!("{HOW_TO_HOLD} {NOTATION}"))?;
    for parts in route
        .parts
        .chunk_by(|one, next| one.stage() == next.stage())
    {
        let stage = parts[0].stage();
        sheets.heading(stage_title(stage), ROOM_FOR_A_PART)?;
        sheets.paragraph(stage_rule(stage))?;
        // A hop's strip labels its own marks, and a worksheet has none.
        if let Some(key) = method::key_to_marks(stage)
            && stage == Stage::Trades
            && !sheets.is_worksheet()
        {
            sheets.write(key, ASIDE)?;
        }
        sheets.gap(GAP);
        for part in parts {
            let description = if sheets.is_worksheet() {
                let model = Model::of(part.start, marbles, PAPER);
                format!("{} {TASK_FOR_A_PART}", model.in_words())
            } else {
                format!(
                    "{} {}",
                    method::reason_for(part, marbles),
                    MoveGroup::all_in(&part.moves).iter().join(" ")
                )
            };
            sheets.add(Printed::picture(
                framed(part_block(part, marbles, sheets.is_worksheet())),
                description,
            ))?;
        }
    }
    Ok(())
}

fn part_block(part: &Part, marbles: &Marbles, is_blank: bool) -> Scene {
    const PICTURE: Vec2 = vec2(330.0, 84.0);
    const WORDS: Vec2 = vec2(PICTURE.x + 3.0 * GAP, 16.0);
    const LINE: Vec2 = vec2(0.0, 14.5);
    const ROOM_FOR_WORDS: f32 = WIDTH - WORDS.x - GAP;
    const MOST_LINES: usize = 5;

    let phase = if is_blank {
        StripPhase::OnlyTheRun
    } else {
        StripPhase::Hopping(0.0)
    };
    let mut block = Scene::new(vec2(WIDTH, PICTURE.y + 2.0 * GAP));
    block.place(picture_of(part, marbles, PICTURE, phase), Vec2::splat(GAP));

    let reason = if is_blank {
        blank_line(&mut block, WORDS + 4.0 * LINE, ROOM_FOR_WORDS);
        TASK_FOR_A_PART.to_owned()
    } else {
        let steps = MoveGroup::all_in(&part.moves).iter().join(" ");
        block.text(WORDS + MOST_LINES as f32 * LINE, Align::Left, MOVES, steps);
        method::reason_for(part, marbles)
    };
    let font = Font::regular(text_size::CAPTION, PAPER.ink);
    for (index, line) in font
        .wrap(reason.split(' '), ROOM_FOR_WORDS, MOST_LINES)
        .into_iter()
        .enumerate()
    {
        block.text(WORDS + index as f32 * LINE, Align::Left, font, line);
    }
    block
}

/// A hop's strip, or for any other part the maps of both rings.
fn picture_of(part: &Part, marbles: &Marbles, size: Vec2, phase: StripPhase) -> Scene {
    if let Some(planned) = part.planned_hop() {
        return HopStrip {
            planned,
            phase,
            marbles,
            palette: PAPER,
        }
        .draw(size);
    }
    let mut model = Model::of(part.start, marbles, PAPER);
    if phase != StripPhase::OnlyTheRun {
        model.mark(&Marks::of(part, 0));
    }
    ring_maps(&model, size.x)
}
