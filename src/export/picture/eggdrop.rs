//! The egg drop as a picture.

use std::sync::Arc;

use super::oddball::{FOLDED, draw_tree};
use super::{Picture, WIDTH, turns_in_view};
use crate::document::{EggDocument, EggGame, View};
use crate::eggdrop::{BreaksAt, Drops, Run, Situation, Strategy, first_where};
use crate::scene::eggdrop::{Building, Chart, DropNode, Eggs, Layer, Marks, printed_heatmap};
use crate::scene::tree::Layout;
use crate::scene::{Palette, Scene, Vec2, vec2};
use crate::wording::eggdrop::explain::cell_name;
use crate::wording::eggdrop::{game, rules};

const BUILDING_SIZE: Vec2 = vec2(280.0, 480.0);
const CHART_SIZE: Vec2 = vec2(WIDTH, 320.0);
/// No more than the latest so many drops are marked.
const RECENT_DROPS: u64 = 32;
/// The tree for a taller building is drawn only along the drops that have been made.
const MOST_FLOORS_IN_A_WHOLE_TREE: u64 = 120;

/// Draws an answer with its best strategy, after so many drops of a run.
type Draw = fn(&EggDocument, Strategy, &dyn Run, u64, &Palette) -> Scene;

/// The building after `made` drops of `run`.
pub fn building(run: &dyn Run, made: u64, size: Vec2, palette: &Palette) -> Scene {
    let building = Building {
        floors: run.floors(),
        window: Building::window_for(run.floors(), run.situation(made.saturating_sub(1))),
        now: run.situation(made),
        drops: &run.recent_drops(made, RECENT_DROPS),
        truth: None,
        eggs: Some(Eggs::after(run, made)),
        fall: 1.0,
        size,
        palette,
    };
    building.draw()
}

pub(super) fn of_plan(document: &Arc<EggDocument>, view: &View) -> Vec<Picture> {
    let Some(strategy) = document.strategy() else {
        return Vec::new();
    };
    let floors = strategy.building.floors;
    let in_view = view
        .case
        .as_deref()
        .and_then(|case| case.parse::<BreaksAt>().ok());
    let traced = document.trace.as_ref().map(|trace| trace.truth);
    let truth = in_view.filter(|truth| truth.is_within(floors)).or(traced);
    // A case that was asked for on the command line is shown to its end.
    let step = view
        .step
        .unwrap_or(if traced.is_some() { u64::MAX } else { 0 });

    let puzzle = cell_name(strategy.building);
    let picture = |name, title: String, draw: Draw| {
        let document = Arc::clone(document);
        Picture::new(name, title, move |palette| {
            let run = document.run(strategy, truth.unwrap_or(BreaksAt::Never));
            let made = step.min(run.drop_count());
            draw(&document, strategy, &*run, made, palette)
        })
    };
    let main = if document.own.is_some() {
        picture(
            "chart",
            format!("This plan and the best plan for {puzzle}"),
            |document, strategy, _, _, palette| {
                let chart = document
                    .own
                    .as_ref()
                    .map(|own| Chart::of_plans(own, Some(&strategy)));
                chart
                    .map(|chart| chart.printed(CHART_SIZE, palette))
                    .unwrap_or_default()
            },
        )
    } else if view.is_in_mode(View::TREE) {
        picture(
            "tree",
            format!("The best plan for {puzzle}"),
            |_, strategy, run, made, palette| tree(strategy, run, made, palette),
        )
        .with_key(if floors <= MOST_FLOORS_IN_A_WHOLE_TREE {
            ""
        } else {
            FOLDED
        })
    } else {
        picture(
            "table",
            Layer::Drops.title().to_owned(),
            |_, strategy, run, made, palette| table(strategy, run, made, palette),
        )
        .with_key(format!("{}.", document.summary().headline))
    };
    vec![
        main,
        picture(
            "building",
            rules::title(&puzzle),
            |_, _, run, made, palette| building(run, made, BUILDING_SIZE, palette),
        ),
    ]
}

fn table(strategy: Strategy, run: &dyn Run, made: u64, palette: &Palette) -> Scene {
    let recent = made.saturating_sub(RECENT_DROPS)..=made;
    let marks = Marks {
        path: recent.map(|count| run.situation(count).cell).collect(),
        explained: None,
    };
    printed_heatmap(
        strategy.building,
        &marks,
        vec2(WIDTH, f32::INFINITY),
        palette,
    )
}

fn tree(strategy: Strategy, run: &dyn Run, made: u64, palette: &Palette) -> Scene {
    // With one egg left, the rest of the case is a single leaf.
    let last = first_where(0, made, |count| run.situation(count).cell.eggs <= 1);
    let is_whole = strategy.building.floors <= MOST_FLOORS_IN_A_WHOLE_TREE;
    let first = if is_whole {
        0
    } else {
        last.saturating_sub(RECENT_DROPS)
    };
    let path: Vec<DropNode> = (first..=last)
        .map(|count| DropNode::on(run, count))
        .collect();

    let is_open = |node| is_whole || path.contains(&node);
    let marked = if made == 0 { &[] } else { &path[..] };
    draw_tree(
        &Layout::new(&strategy, path[0], &is_open, palette),
        marked,
        is_whole,
        palette,
    )
}

pub(super) fn of_game(game: &EggGame, view: &View) -> Picture {
    let situations: Vec<Situation> = std::iter::once(Situation::start(game.building))
        .chain(game.situations())
        .collect();
    let made = turns_in_view(view, game.drops.len()) as u64;
    let title = game::title(game.building);
    Picture::new("building", title, move |palette| {
        building(&Drops(&situations), made, BUILDING_SIZE, palette)
    })
}
