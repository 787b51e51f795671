//! An egg-drop answer on paper: the heatmap with its legend, and the strategy.

use super::{Laid, PAPER, Sheets, WIDTH};
use crate::document::EggDocument;
use crate::eggdrop::{Cell, EggDrop, Question, Run, Strategy, Trace};
use crate::export::egg_outline::outline;
use crate::scene::chart::Chart;
use crate::scene::heat::{self, ColourScale, Layer};
use crate::scene::{Align, Area, Font, Scene, compact, round_numbers, vec2};
use crate::words::{counted, grouped};

const RULES: &str = "Eggs break when dropped from some floor or any above it, or perhaps from none. A broken egg is gone. That floor must be found, whichever it is.";
const MOST_STRATEGY_LINES: usize = 300;

pub fn lay_out(document: &EggDocument, sheets: &mut Sheets) -> Laid {
    sheets.title(&document.summary(), &document.given(), RULES)?;
    let Some(strategy) = document.strategy() else {
        return sheets.no_plan();
    };
    if sheets.blank {
        return worksheet(sheets, &strategy, document.question);
    }
    if let Some(own) = &document.own {
        document
            .own_floors(200)
            .into_iter()
            .chain(document.averages())
            .try_for_each(|text| sheets.paragraph(&text))?;
        sheets.heading("Drops in each case", 260.0)?;
        sheets.add(Chart::comparison(own, &strategy).with_axes(vec2(WIDTH, 260.0), PAPER))?;
    } else {
        sheets.heading(Layer::Drops.title(), 300.0)?;
        sheets.add(heatmap(strategy.building))?;
    }
    if let Some(trace) = &document.trace {
        sheets.heading(&document.trace_title(trace), 20.0)?;
        sheets.paragraph(&drops_in_words(trace))?;
    }
    sheets.heading("The best strategy", 60.0)?;
    match outline(&strategy, MOST_STRATEGY_LINES) {
        Ok(lines) => {
            let font = Font::regular(12.5, PAPER.ink);
            sheets.write(
                "While the egg survives, go on to the next line at the same depth.",
                Font {
                    colour: PAPER.muted,
                    ..font
                },
                0.0,
            )?;
            lines
                .iter()
                .try_for_each(|(depth, line)| sheets.write(line, font, 18.0 * *depth as f32))
        }
        Err(too_long) => sheets.paragraph(&too_long),
    }
}

fn drops_in_words(trace: &Trace) -> String {
    if trace.drop_count() > MOST_STRATEGY_LINES as u64 {
        return format!(
            "Its {} are too many to list on paper. The text export has them.",
            counted(trace.drop_count(), "drop")
        );
    }
    let drops = trace
        .drops()
        .map(|drop| format!("{} {}", grouped(drop.floor), EggDrop::verb(drop.broke)));
    itertools::join(drops, ", ") + "."
}

fn heatmap(building: Cell) -> Scene {
    const ROW: f32 = 36.0;
    let (rows, floors) = (
        heat::rows_around(building.eggs, building.floors),
        building.floors,
    );
    let plot = Area::new(58.0, 4.0, WIDTH - 136.0, ROW * rows.clone().count() as f32);
    let (mut scene, font) = (
        Scene::new(vec2(WIDTH, plot.size.y + 48.0)),
        Font::regular(11.0, PAPER.muted),
    );
    let x = |floor: f64| plot.min.x + plot.size.x * (floor / floors as f64) as f32;
    let y = |eggs: u64| plot.min.y + ROW * (rows.end() - eggs) as f32;
    let narrowest = |floor: u64| floor.saturating_add(floors / 300);
    let bands: Vec<_> = rows
        .clone()
        .flat_map(|eggs| heat::bands(Layer::Drops, eggs, 1..=floors, narrowest))
        .collect();
    let scale = ColourScale::covering(&bands);
    for band in &bands {
        let (left, right) = (
            x((band.floors.start() - 1) as f64),
            x(*band.floors.end() as f64),
        );
        heat::draw_band(
            &mut scene,
            band,
            Area::new(left, y(band.eggs), right - left, ROW),
            scale,
            &[],
        );
    }
    for eggs in rows.clone() {
        let font = if eggs == building.eggs {
            Font::bold(11.0, PAPER.ink)
        } else {
            font
        };
        scene.text(
            vec2(plot.min.x - 8.0, y(eggs) + ROW / 2.0),
            Align::Right,
            font,
            counted(eggs, "egg"),
        );
    }
    for floor in round_numbers(1, floors, 6) {
        scene.text(
            vec2(x(floor as f64 - 0.5), plot.max().y + 12.0),
            Align::Centre,
            font,
            compact(floor),
        );
    }
    scene.text(
        vec2(plot.centre().x, plot.max().y + 30.0),
        Align::Centre,
        font,
        "floors left to test",
    );
    scene.place(
        scale.legend(plot.size.y, PAPER),
        vec2(plot.max().x + 14.0, plot.min.y),
    );
    scene
}

/// The corner of the table that can be worked out by hand, and room for a plan.
fn worksheet(sheets: &mut Sheets, strategy: &Strategy, question: Question) -> Laid {
    const SIDE: f32 = 38.0;
    let asked = match question {
        Question::Drops { .. } => "How many drops does it take at worst? Why can't fewer do?",
        Question::Floors { .. } => "How many floors can be tested? Why can't more?",
        Question::Eggs { .. } => "How many eggs does it take? Why can't fewer do?",
    };
    sheets.heading(
        "Fill in the fewest drops for so many eggs and floors",
        200.0,
    )?;
    let (rows, columns) = (
        strategy.building.eggs.clamp(2, 4),
        strategy.building.floors.min(16),
    );
    let (mut grid, font) = (
        Scene::new(vec2(WIDTH, SIDE * (rows + 1) as f32)),
        Font::medium(12.0, PAPER.ink),
    );
    grid.text(vec2(0.0, SIDE / 2.0), Align::Left, font, "Floors");
    for (eggs, floors) in itertools::iproduct!(0..=rows, 1..=columns) {
        let cell = Area::new(20.0 + SIDE * floors as f32, SIDE * eggs as f32, SIDE, SIDE);
        match eggs {
            0 => grid.text(cell.centre(), Align::Centre, font, floors.to_string()),
            _ => grid.outlined(cell, 0.0, PAPER.card, (0.75, PAPER.faint)),
        }
    }
    (1..=rows).for_each(|eggs| {
        grid.text(
            vec2(0.0, SIDE * (eggs as f32 + 0.5)),
            Align::Left,
            font,
            counted(eggs, "egg"),
        )
    });
    sheets.add(grid)?;
    sheets.question(asked)?;
    sheets.question("Where does the first egg drop, while it survives?")
}
