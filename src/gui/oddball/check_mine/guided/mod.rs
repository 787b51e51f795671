//! Guided reading: the app asks what comes next, branch by branch, and the user clicks the weighing
//! in their own text. The app never chooses one, since that could turn a wrong plan into a right one.

mod questions;
mod text_view;

use egui::{Key, Ui};
use questions::Questions;

use super::builder::{Builder, Edit};
use crate::gui::frame::{self, BarPlace};
use crate::gui::keys;
use crate::gui::widgets::{Button, button_row};
use crate::oddball::{Cause, Guide, Outcomes, Sketch, Weighing};
use crate::wording::Summary;
use crate::words::capitalised;

#[derive(Default)]
pub struct Guided {
    /// The branch that the user has gone back to. Otherwise the first open one is asked about.
    revisited: Option<Outcomes>,
    /// Whether the balance has taken the place of the text.
    is_by_hand: bool,
    /// Why the weighing that was last clicked can't be made.
    complaint: Option<Complaint>,
}

#[derive(Clone, Copy)]
enum Action {
    ByHand,
    ToTheText,
    Weigh,
    Mirror,
    Silent,
    Back,
}

impl Guided {
    /// The branch that is asked about. `silent` are those of which the text is said to be silent.
    pub fn branch(&self, sketch: &Sketch, silent: &[Outcomes]) -> Option<Outcomes> {
        let revisited = self.revisited.filter(|&route| sketch.can_happen(route));
        revisited.or_else(|| Questions { sketch, silent }.first_open())
    }

    /// The question, or `None` once all are answered.
    pub fn heading(&self, sketch: &Sketch, silent: &[Outcomes]) -> Option<Summary> {
        let route = self.branch(sketch, silent)?;
        Some(Summary::new(
            Questions { sketch, silent }.in_words(route),
            "The app can't be sure what this text means, so it needs your help. Show where each \
             weighing belongs, or correct the text in the box.",
        ))
    }

    /// Goes back to the question about `route`.
    pub fn revisit(&mut self, route: Outcomes) {
        self.revisited = Some(route);
        self.complaint = None;
    }

    pub fn bar(
        &mut self,
        place: BarPlace,
        builder: &mut Builder,
        silent: &[Outcomes],
        can_undo: bool,
    ) -> Option<Edit> {
        let asked = self.branch(builder.sketch(), silent);
        if let Some(route) = asked.filter(|&route| route != builder.chosen()) {
            builder.choose(route);
        }
        let sketch = builder.sketch();
        let sentence = match (&self.complaint, asked) {
            (Some(complaint), _) => complaint.to_string(),
            (None, Some(route)) => Questions { sketch, silent }.still_possible(route),
            (None, None) => "Every branch is done. Click an answer in the list to watch the plan \
                             find it."
                .to_owned(),
        };

        let can_weigh = self.is_by_hand && builder.can_weigh();
        let is_open = asked.is_some_and(|route| sketch.weighing_at(route).is_none());
        let can_mirror = is_open && asked.is_some_and(|route| sketch.can_mirror(route));
        let can_be_silent = asked.is_some_and(|route| !route.is_empty());
        let buttons = if self.is_by_hand {
            vec![
                (
                    Action::Weigh,
                    Button::new("Weigh").primary().enabled_if(can_weigh),
                ),
                (Action::ToTheText, Button::new("Back to the text")),
            ]
        } else {
            vec![
                (
                    Action::ByHand,
                    Button::new("Put the balls on myself").enabled_if(asked.is_some()),
                ),
                (
                    Action::Mirror,
                    Button::new("Mirror the other side").enabled_if(can_mirror),
                ),
                (
                    Action::Silent,
                    Button::new("It doesn't say").enabled_if(can_be_silent),
                ),
                (Action::Back, Button::new("Back").enabled_if(can_undo)),
            ]
        };

        let mut action = [
            (can_weigh, Key::Enter, Action::Weigh),
            (can_mirror, Key::M, Action::Mirror),
        ]
        .into_iter()
        .find(|&(is_possible, key, _)| is_possible && keys::pressed(place.ui(), key))
        .map(|(.., action)| action);
        place.show(&sentence, |ui| action = button_row(ui, buttons).or(action));
        self.act(action?, builder)
    }

    fn act(&mut self, action: Action, builder: &mut Builder) -> Option<Edit> {
        self.complaint = None;
        self.is_by_hand = matches!(action, Action::ByHand);
        let edit = match action {
            Action::ByHand | Action::ToTheText => return None,
            Action::Weigh => builder.weigh(),
            Action::Mirror => builder.mirror(),
            Action::Silent => builder.end_branch(),
            Action::Back => Edit::Undo,
        };
        self.revisited = None;
        Some(edit)
    }

    pub fn picture(
        &mut self,
        ui: &mut Ui,
        guide: &Guide,
        builder: &mut Builder,
        silent: &[Outcomes],
    ) -> Option<Edit> {
        let asked = self.branch(builder.sketch(), silent);
        if self.is_by_hand && asked.is_some() {
            builder.balance(ui);
            return None;
        }

        let sketch = builder.sketch();
        let is_placed = |index: usize| {
            let found = guide.weighings[index].as_ref();
            found.is_ok_and(|found| sketch.weighings().any(|placed| found.may_be(placed)))
        };
        let clicked = frame::filling_card(ui, |ui| {
            text_view::show(ui, guide, asked.is_some(), is_placed)
        })?;
        let route = asked?;
        ui.ctx().request_repaint();
        match weighing_at(route, clicked, guide, sketch) {
            Ok(weighing) => {
                self.revisited = None;
                self.complaint = None;
                builder.choose(route);
                Some(builder.place(weighing))
            }
            Err(complaint) => {
                self.complaint = Some(complaint);
                None
            }
        }
    }
}

/// Why the weighing that was clicked can't be placed.
#[derive(Debug, thiserror::Error)]
enum Complaint {
    #[error("{}", capitalised(&.0.to_string()))]
    Illegal(Cause),
    #[error("That weighing needs a good ball, and none is known to be good here.")]
    NoGoodBall,
}

/// The weighing with this `index` in the `guide`, as it is made after `route`.
fn weighing_at(
    route: Outcomes,
    index: usize,
    guide: &Guide,
    sketch: &Sketch,
) -> Result<Weighing, Complaint> {
    let found = guide.weighings[index]
        .as_ref()
        .map_err(|cause| Complaint::Illegal(cause.clone()))?;
    let weighing = found.completed(sketch.problem(), Some(sketch.known_for_choosing(route)));
    Ok(weighing.ok_or(Complaint::NoGoodBall)?.sorted())
}
