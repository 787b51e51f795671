//! The oddball puzzle as a picture.

use std::sync::Arc;

use super::{Picture, WIDTH, step_of, turns_in_view};
use crate::document::{OddballDocument, OddballGame, View};
use crate::oddball::{Deduction, Game, Outcomes, PlanKind, Playthrough};
use crate::scene::oddball::{
    BallStyle, ROW_HEIGHT, Scales, TruthRows, WeighingTree, as_drawn, suspicion_after,
};
use crate::scene::tree::{Knobs, Layout, TreeDrawing};
use crate::scene::{Area, Palette, Scene, vec2};
use crate::wording::oddball::{OUTCOME_SIGNS, key_to_balls, rules};

/// A table or a whole tree with more endings would be too tall for any slide.
const MOST_ENDINGS_DRAWN: u64 = 81;
/// A larger tree is drawn only along so many of the latest weighings.
const MOST_LEVELS_DRAWN: usize = 6;
pub(super) const FOLDED: &str = "The plan goes on at each plus, but is too large to draw whole.";
const MOST_RANGES_IN_A_NODE: usize = 5;

/// A plan, at some step of one row of its truth table.
#[derive(Clone)]
struct PlanAt {
    document: Arc<OddballDocument>,
    row: Outcomes,
    so_far: Outcomes,
}

pub(super) fn of_plan(document: &Arc<OddballDocument>, view: &View) -> Vec<Picture> {
    let Some(played) = document.played().filter(|played| played.weighings() > 0) else {
        return Vec::new();
    };
    let table = played.table();
    let chosen = view
        .case
        .as_deref()
        .and_then(Outcomes::of_symbols)
        .filter(|&row| table.has_row(row));
    let row = chosen.unwrap_or(table.cases()[0].outcomes);
    let at = PlanAt {
        document: Arc::clone(document),
        row,
        so_far: row.first(step_of(view).min(row.len())),
    };
    let headline = document.summary().headline;
    let picture = |name, draw: fn(&PlanAt, &Playthrough, &Palette) -> Scene| {
        let at = at.clone();
        Picture::new(name, &headline, move |palette| {
            at.document
                .played()
                .map(|played| draw(&at, played, palette))
                .unwrap_or_default()
        })
    };

    let signs = if at.so_far.is_empty() {
        ""
    } else {
        key_to_balls(played.problem())
    };
    let key_to_tree = if table.row_count() <= MOST_ENDINGS_DRAWN {
        OUTCOME_SIGNS.to_owned()
    } else {
        format!("{OUTCOME_SIGNS} {FOLDED}")
    };
    let mut pictures = vec![
        match played.kind() {
            PlanKind::Fixed => picture("weighings", PlanAt::weighings).with_key(signs),
            PlanKind::Adaptive => picture("tree", PlanAt::tree).with_key(key_to_tree),
        },
        picture("balance", PlanAt::balance).with_key(signs),
    ];
    if table.row_count() <= MOST_ENDINGS_DRAWN {
        pictures.push(picture("truth table", PlanAt::truth_table).with_key(OUTCOME_SIGNS));
    }
    pictures
}

impl PlanAt {
    /// The weighing of the row that comes after `made` others.
    fn weighing(&self, made: usize, played: &Playthrough, palette: &Palette) -> Scene {
        let Some(weighing) = played.weighing_after(self.row.first(made)) else {
            return Scene::default();
        };
        let known = self.so_far.first((made + 1).min(self.so_far.len()));
        let suspicion = suspicion_after(played, known);
        let style = BallStyle::new(&self.document.labels, &suspicion, palette);
        Scales::new(weighing, self.so_far.get(made), WIDTH, style)
            .after(made)
            .draw()
            .scene
    }

    fn balance(&self, played: &Playthrough, palette: &Palette) -> Scene {
        self.weighing(self.so_far.len().saturating_sub(1), played, palette)
    }

    fn weighings(&self, played: &Playthrough, palette: &Palette) -> Scene {
        Scene::stacked((0..self.row.len()).map(|made| self.weighing(made, played, palette)))
    }

    fn tree(&self, played: &Playthrough, palette: &Palette) -> Scene {
        let tree = WeighingTree {
            played,
            labels: &self.document.labels,
            lost_after: self.document.lost_after(),
            most_ranges: MOST_RANGES_IN_A_NODE,
        };
        let is_small = played.table().row_count() <= MOST_ENDINGS_DRAWN;
        let first = self.so_far.len().saturating_sub(MOST_LEVELS_DRAWN);
        let root = self.so_far.first(if is_small { 0 } else { first });
        let is_open = |node| is_small || self.so_far.starts_with(node);
        let path = if self.so_far.is_empty() {
            Vec::new()
        } else {
            self.so_far.path()
        };
        draw_tree(
            &Layout::new(&tree, root, &is_open, palette),
            &path,
            is_small,
            palette,
        )
    }

    fn truth_table(&self, played: &Playthrough, palette: &Palette) -> Scene {
        const MOST_ROWS_IN_A_COLUMN: u64 = 27;
        const COLUMN_GAP: f32 = 16.0;

        let table = played.table();
        let rows = TruthRows {
            table,
            labels: &self.document.labels,
            width: TruthRows::comfortable_width(table),
            palette,
        };
        let mut scene = Scene::default();
        for index in 0..table.row_count() {
            let row = table.shown_row(index);
            let left = (index / MOST_ROWS_IN_A_COLUMN) as f32 * (rows.width + COLUMN_GAP);
            let line = index % MOST_ROWS_IN_A_COLUMN;
            if line == 0 {
                scene.place(rows.header(), vec2(left, 0.0));
            }
            let corner = vec2(left, (line + 1) as f32 * ROW_HEIGHT);
            scene.place(
                rows.draw(row, line.is_multiple_of(2).then_some(palette.ground)),
                corner,
            );
            scene.size = scene.size.max(corner + vec2(rows.width, ROW_HEIGHT));
        }
        scene
    }
}

/// Unless the tree `is_whole`, knobs show where it is folded.
pub fn draw_tree<Id: Eq>(
    layout: &Layout<Id>,
    path: &[Id],
    is_whole: bool,
    palette: &Palette,
) -> Scene {
    let drawing = TreeDrawing {
        layout,
        visible: Area::at_origin(layout.size),
        path,
        knobs: if is_whole {
            Knobs::Hidden
        } else {
            Knobs::Shown
        },
        palette,
    };
    drawing.draw()
}

/// The pans as they are loaded or, if they are empty, the latest weighing.
pub(super) fn of_game(saved: &OddballGame, view: &View) -> Picture {
    let saved = saved.clone();
    let made = turns_in_view(view, saved.turns.len());
    let title = rules::title(saved.start.problem());
    let key = if made == 0 {
        ""
    } else {
        key_to_balls(saved.start.problem())
    };
    let picture = Picture::new("balance", title, move |palette| {
        let turns = &saved.turns[..made];
        let game = turns.iter().fold(saved.start.clone(), |game: Game, turn| {
            game.after(turn.clone())
        });
        let latest = turns.last().filter(|_| saved.pans.is_empty());
        let suspicion = |ball| as_drawn(game.suspicion(ball), game.problem());
        let style = BallStyle::new(&saved.labels, &suspicion, palette);
        let scales = match latest {
            Some(turn) => {
                Scales::new(&turn.weighing, Some(turn.outcome), WIDTH, style).after(made - 1)
            }
            None => Scales::new(&saved.pans, None, WIDTH, style).after(made),
        };
        scales.draw().scene
    });
    picture.with_key(key)
}

pub(super) fn of_results(deduction: &Deduction) -> Option<Picture> {
    let deduction = deduction.clone();
    deduction.observations.first()?;
    Some(Picture::new(
        "weighings",
        "The results of some weighings",
        move |palette| {
            let observations = deduction.observations.iter().enumerate();
            Scene::stacked(observations.map(|(made, observation)| {
                let style = BallStyle::plain(&deduction.labels, palette);
                let turn = &observation.turn;
                Scales::new(&turn.weighing, Some(turn.outcome), WIDTH, style)
                    .after(made)
                    .draw()
                    .scene
            }))
        },
    ))
}
