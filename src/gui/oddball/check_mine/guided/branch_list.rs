//! The plan so far, as an indented list of its branches.

use egui::Ui;
use glam::vec2;

use super::questions::Questions;
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::oddball::{Dash, Outcomes, PlanKind};
use crate::scene::oddball::{LITTLE_BALANCE_WIDTH, little_balance};
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Palette, Scene};

const ROW_HEIGHT: f32 = 29.0;
/// Deeper branches are indented no further, so that their words keep some room.
const DEEPEST_INDENT: usize = 5;

/// Returns the branch that was clicked.
pub fn show(
    ui: &mut Ui,
    list: &mut LongList,
    questions: Questions,
    asked: Option<Outcomes>,
) -> Option<Outcomes> {
    let branches = questions.branches();
    let palette = palette(ui);
    let row_at = |index: u64| {
        let route = branches[index as usize];
        BranchRow {
            questions,
            route,
            is_asked: Some(route) == asked,
        }
    };
    let rows = Rows {
        count: branches.len() as u64,
        height: ROW_HEIGHT,
        current: branches
            .iter()
            .position(|&route| Some(route) == asked)
            .map(|index| index as u64),
        name: &|index| row_at(index).name(),
        draw: &|row| row_at(row.index).draw(row, palette),
    };
    Some(branches[list.show(ui, &rows)? as usize])
}

struct BranchRow<'a> {
    questions: Questions<'a>,
    route: Outcomes,
    is_asked: bool,
}

impl BranchRow<'_> {
    fn words(&self) -> String {
        let sketch = self.questions.sketch;
        match sketch.weighing_at(self.route) {
            Some(weighing) => sketch.labels().weighing(weighing, Dash::Typeset),
            None if self.is_asked => "What comes next?".to_owned(),
            None if !self.questions.is_open(self.route) => "The text doesn't say".to_owned(),
            None if sketch.can_mirror(self.route) => "To do, or mirror the other tip".to_owned(),
            None => "To do".to_owned(),
        }
    }

    fn name(&self) -> String {
        match self.questions.sketch.kind() {
            PlanKind::Adaptive if !self.route.is_empty() => {
                format!("After {}: {}", self.route, self.words())
            }
            _ => format!("Weighing {}: {}", self.route.len() + 1, self.words()),
        }
    }

    fn draw(&self, row: ListRow, palette: &Palette) -> Scene {
        let mut scene = Scene::new(row.size);
        if self.is_asked {
            scene.fill(
                Area::at_origin(row.size),
                corner::ROW,
                palette.soft(palette.accent),
            );
        }

        let mut at = vec2(space::GAP, row.size.y / 2.0);
        let sketch = self.questions.sketch;
        if let Some(outcome) = self
            .route
            .last()
            .filter(|_| sketch.kind() == PlanKind::Adaptive)
        {
            at.x += space::MARGIN * (self.route.len() - 1).min(DEEPEST_INDENT) as f32;
            little_balance(
                &mut scene,
                at + vec2(LITTLE_BALANCE_WIDTH / 2.0, 0.0),
                outcome,
                palette,
            );
            at.x += LITTLE_BALANCE_WIDTH + space::TIGHT;
            scene.text(
                at,
                Align::Left,
                Font::regular(text_size::BODY, palette.muted),
                outcome.symbol(),
            );
            at.x += space::MARGIN;
        }

        let font = if sketch.weighing_at(self.route).is_some() || self.is_asked {
            Font::medium(text_size::BODY, palette.ink)
        } else {
            Font::regular(text_size::BODY, palette.muted)
        };
        scene.fitted_text(
            at,
            Align::Left,
            font,
            &self.words(),
            row.size.x - at.x - space::TIGHT,
        );
        scene
    }
}
