//! What a guide makes of the marbles and the marks of a model.

use super::guide::{Guide, Lead, is_on_the_near_side};
use super::model::Model;
use crate::chain::Move;

impl Guide {
    /// Follows a marble that `model` has marked, if the step slides one.
    #[must_use]
    pub fn about_marks_of(self, model: &Model) -> Self {
        let marked_on = |ring| {
            let marked = self.shape.slots(ring).filter(|&slot| model.is_marked[slot]);
            marked.min_by_key(|&slot| !self.is_in_sight[slot])
        };
        let subject = self.step.step.ring().and_then(marked_on).map(|slot| {
            let goal = self.step.slot_after(slot, self.shape);
            Lead {
                slot,
                goal,
                is_goal_in_sight: self.is_in_sight[goal],
            }
        });
        Self { subject, ..self }
    }

    /// How to know when it is done.
    pub fn advice(&self, model: &Model) -> String {
        let Some(lead) = self.followed() else {
            return match self.step.step {
                _ if !self.agrees_with_grip => "Hold the pale half still.",
                Move::TwistAway => {
                    "Hold the pale half still. The top of the dark half goes away from you."
                }
                _ => "Hold the pale half still. The top of the dark half comes toward you.",
            }
            .to_owned();
        };
        let colour = model.slots[lead.slot].map(|colour| model.marbles.name(colour));
        let colour = colour.unwrap_or_default();
        if self.subject.is_some() {
            let place = model.places_in_view().name_of(lead.goal);
            let goal = place.unwrap_or("the arrow's tip on the map");
            let how = if self.agrees_with_grip && !is_on_the_near_side(self.shape, lead.slot) {
                "The far side goes the other way, and"
            } else {
                "That"
            };
            format!("{how} takes the ringed {colour} marble to {goal}.")
        } else if let Some(landmark) = self.landmark() {
            format!("Follow the ringed {colour} marble until it is {landmark}.")
        } else if lead.is_goal_in_sight {
            format!("Slide the ringed {colour} marble until it sits at the arrow's tip.")
        } else {
            format!("The ringed {colour} marble ends out of sight. The ring map shows where.")
        }
    }
}
