//! The puzzle on screen: the words for the next step, over the model and its ring maps.

mod hand;
mod header;
mod orbit;

use egui::{CursorIcon, Response, Role, Sense, Ui, WidgetInfo};
use hand::Hand;
use header::Link;
use orbit::Orbit;

use crate::chain::{Move, MoveGroup, Shape};
use crate::export::Picture;
use crate::gui::cached::Cached;
use crate::gui::game::{Banner, banner_height};
use crate::gui::paint::{Placement, paint, to_scene};
use crate::gui::theme::space;
use crate::gui::{frame, widgets};
use crate::scene::Target;
use crate::scene::chain::{Board, Camera, Grip, Guide, Model, Slot, Snapshot};

const SMALLEST: egui::Vec2 = egui::vec2(40.0, 40.0);

#[derive(Default)]
pub struct BoardView {
    orbit: Orbit,
    hand: Hand,
    guide: Cached<GuideKey, Guide>,
    /// What was last painted.
    seen: Option<Snapshot>,
}

#[derive(PartialEq)]
struct GuideKey {
    step: MoveGroup,
    shape: Shape,
    camera: Camera,
}

/// What the user did to a puzzle that can be played.
pub enum Play {
    /// These moves were made by dragging, and have been seen already.
    Dragged(Vec<Move>),
    AskedToSeeTheStep,
    FollowedTheBanner,
}

impl BoardView {
    /// Fills `ui` with a puzzle that can be moved by dragging, and points out the `next` step.
    /// A `banner` takes the place of the words over it.
    pub fn show_to_play(
        &mut self,
        ui: &mut Ui,
        mut model: Model,
        next: Option<MoveGroup>,
        banner: Option<Banner>,
    ) -> Option<Play> {
        let shape = model.pose.shape;
        self.orbit.keep_in_sight(shape, None);
        let is_at_rest = model.pose.motion.is_none();
        if is_at_rest {
            model.pose.motion = self.hand.motion(ui);
        }

        let camera = self.orbit.camera();
        let guide = next.map(|step| {
            *self.guide.get(
                GuideKey {
                    step,
                    shape,
                    camera,
                },
                || Guide::new(step, shape, camera),
            )
        });
        let guide = guide.map(|guide| guide.about_marks_of(&model));
        // While another part is being dragged, the step's marks would be left in the air.
        let is_astray = |guide: &Guide| {
            model
                .pose
                .motion
                .is_some_and(|motion| motion.step.ring() != guide.step.step.ring())
        };
        model.guide = guide.filter(|guide| !is_astray(guide));

        let top = ui.available_rect_before_wrap();
        let words = ui.scope(|ui| {
            if banner.is_some() {
                ui.set_invisible();
                // In a low window the words take one line, and the banner would hide marbles.
                if frame::is_short(ui) {
                    ui.set_min_height(banner_height(ui) - space::GAP);
                }
            }
            header::show(ui, &model, guide, self.orbit.has_left_home())
        });
        let (board, response) = self.paint(ui, &model);
        let dragged = self
            .hand
            .follow(ui, &response, &board, is_at_rest.then_some(shape));
        if !self.hand.is_holding() {
            self.orbit.steer(ui, &response);
        }
        if is_at_rest && grip_under_pointer(&response, &board).is_some() {
            response.on_hover_cursor(CursorIcon::Grab);
        }

        let top = top.with_max_y(top.top() + banner_height(ui));
        if banner.is_some_and(|banner| banner.show(ui, top)) {
            return Some(Play::FollowedTheBanner);
        }
        match words.inner {
            Some(Link::ShowMe) => return Some(Play::AskedToSeeTheStep),
            Some(Link::ResetView) => self.orbit.go_home(),
            None => {}
        }
        dragged.map(Play::Dragged)
    }

    /// Fills `ui` with a puzzle whose cursor is kept in sight. Returns the marble that was clicked.
    pub fn show_to_point(&mut self, ui: &mut Ui, model: &Model) -> Option<Slot> {
        self.orbit.keep_in_sight(model.pose.shape, model.cursor);
        let (board, response) = self.paint(ui, model);
        self.orbit.steer(ui, &response);
        if self.orbit.has_left_home() && header::reset_link_over(ui, response.rect) {
            self.orbit.go_home();
        }

        let mut clicked = match grip_under_pointer(&response, &board) {
            Some(Grip::Marble { slot, .. }) if response.clicked() => Some(slot),
            _ => None,
        };
        let placement = Placement::from(response.rect.min);
        for &Target { key: slot, area } in &board.maps.targets {
            let name = || match model.slots[slot] {
                Some(colour) => format!("Marble {}: {}", slot + 1, model.marbles.name(colour)),
                None => format!("Marble {}: empty", slot + 1),
            };
            if widgets::hotspot(ui, placement.rect(area), ("slot", slot), name).clicked() {
                clicked = Some(slot);
            }
        }
        clicked
    }

    /// The puzzle as it was last seen, from the same side and with the same marks.
    pub fn picture(&self) -> Option<Picture> {
        Some(Picture::of_chain(self.seen.clone()?, self.orbit.camera()))
    }

    fn paint(&mut self, ui: &mut Ui, model: &Model) -> (Board, Response) {
        self.seen = Some(Snapshot::of(model));
        let size = ui.available_size().max(SMALLEST);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The puzzle in 3D"));

        let pixel = ui.ctx().pixels_per_point().recip();
        let board = Board::new(model, to_scene(size), self.orbit.camera(), pixel);
        // A magnified puzzle is cut off at the edge of its stage.
        let stage = Placement::from(rect.min)
            .rect(board.stage)
            .expand(space::GAP);
        paint(&ui.painter_at(stage), rect.min, &board.solid);
        paint(ui.painter(), rect.min, &board.maps.scene);
        (board, response)
    }
}

fn grip_under_pointer(response: &Response, board: &Board) -> Option<Grip> {
    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    board.grip_at(to_scene(pointer - response.rect.min))
}
