//! One case played through a plan: in the building, and in the playback bar.

use egui::{Key, Ui};

use super::building_view::Revealed;
use super::{building_view, drop_list};
use crate::document::{MOST_DROPS_LISTED, View};
use crate::eggdrop::{BreaksAt, Run, Situation};
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::keys;
use crate::gui::playback::Playback;
use crate::gui::widgets::{self, LongList, NumberBox};
use crate::wording::eggdrop::explain;
use crate::words::CountError;
use crate::words::grouped;

pub const PRESS_PLAY: &str = "Press play to see the plan find that out.";

/// From this many floors up, a floor's number needs some of the room of its box's label.
const VERY_TALL: u64 = 1_000_000_000_000;

/// Gives the drops of any case.
type Plan = Box<dyn Fn(BreaksAt) -> Box<dyn Run + Send> + Send>;

pub struct CaseView {
    plan: Plan,
    floors: u64,
    truth: BreaksAt,
    /// The drops that `plan` makes for `truth`.
    run: Box<dyn Run + Send>,
    /// A step is a drop.
    playback: Playback,
    truth_box: NumberBox,
    shown_as: ShownAs,
    list: LongList,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ShownAs {
    Building,
    List,
}

impl CaseView {
    /// Shows the `wanted` case if the building has it, or else the case a third of the way up.
    pub fn new<R: Run + Send + 'static>(
        floors: u64,
        wanted: Option<BreaksAt>,
        plan: impl Fn(BreaksAt) -> R + Send + 'static,
    ) -> Self {
        let truth = match wanted {
            Some(truth) if truth.is_within(floors) => truth,
            _ => BreaksAt::above(floors / 3, floors),
        };
        let run = plan(truth);
        Self {
            plan: Box::new(move |truth| Box::new(plan(truth))),
            floors,
            truth,
            playback: Playback::over(run.drop_count()),
            run: Box::new(run),
            truth_box: NumberBox::of_optional(truth.floor()),
            shown_as: ShownAs::Building,
            list: LongList::default(),
        }
    }

    pub fn truth(&self) -> BreaksAt {
        self.truth
    }

    pub fn run(&self) -> &dyn Run {
        &*self.run
    }

    pub fn drops_made(&self) -> u64 {
        self.playback.step()
    }

    pub fn view(&self) -> View {
        View::of_case(self.truth, self.drops_made())
    }

    /// Goes to the case and the drop of `view`, if the building has that case.
    pub fn restore(&mut self, view: &View) {
        if let Some(Ok(truth)) = view.case.as_deref().map(str::parse::<BreaksAt>)
            && truth.is_within(self.floors)
        {
            self.choose(truth);
            self.playback.go_to(view.step.unwrap_or(0));
        }
    }

    /// Goes to the start of another case.
    pub fn choose(&mut self, truth: BreaksAt) {
        self.truth = truth;
        self.run = (self.plan)(truth);
        self.playback = Playback::over(self.run.drop_count());
        // If the box already means this floor, keep the user's spelling, such as 1e3.
        if self.truth_box.optional() != Ok(truth.floor()) {
            self.truth_box = NumberBox::of_optional(truth.floor());
        }
    }

    pub fn play(&mut self, truth: BreaksAt) {
        self.choose(truth);
        self.playback.play();
    }

    /// Goes to a situation of the plan, changing the case only if the current one doesn't lead
    /// there.
    pub fn go_to(&mut self, now: Situation) {
        let safe_floors = self.truth.safe_floors(self.floors);
        if !(now.safe..=now.top()).contains(&safe_floors) {
            self.choose(BreaksAt::above(now.safe, self.floors));
        }
        self.playback.go_to(now.dropped);
    }

    pub fn detail(&mut self, place: DetailPlace) {
        place.show("The building", "", |ui| {
            DetailPlace::indented(ui, |ui| self.controls(ui));
            self.drops(ui);
        });
    }

    /// The `invitation` ends the first sentence. A `hint` takes the place of any sentence.
    pub fn playback(&mut self, place: BarPlace, invitation: &str, hint: Option<String>) {
        self.obey_keys(place.ui());
        let opening = format!("Suppose that {}. {invitation}", self.truth.phrase());
        self.playback.show(place, |made| {
            hint.or_else(|| explain::latest_drop(&*self.run, made))
                .unwrap_or(opening)
        });
    }

    fn controls(&mut self, ui: &mut Ui) {
        let read = |typed: &NumberBox| read_truth(typed, self.floors);
        let label = if self.floors < VERY_TALL {
            "Eggs break from floor"
        } else {
            "Breaks from"
        };
        if self.truth_box.show_checked(ui, label, read).changed()
            && let Ok(truth) = read(&self.truth_box)
        {
            self.choose(truth);
        }
        let choices = [(ShownAs::Building, "Building"), (ShownAs::List, "Drops")];
        widgets::switch(ui, &mut self.shown_as, &choices);
        if self.run.drop_count() > MOST_DROPS_LISTED {
            let most = grouped(MOST_DROPS_LISTED);
            widgets::note(
                ui,
                &format!("Files list at most {most} drops, so they leave these out."),
            );
        }
    }

    fn drops(&mut self, ui: &mut Ui) {
        let made = self.drops_made();
        match self.shown_as {
            ShownAs::Building => {
                if let Some(truth) =
                    building_view::show(ui, &*self.run, made, Revealed::Truth(self.truth))
                {
                    self.play(truth);
                }
            }
            ShownAs::List => {
                if let Some(count) = drop_list::show(ui, &mut self.list, &*self.run, made) {
                    self.playback.go_to(count);
                }
            }
        }
    }

    fn obey_keys(&mut self, ui: &Ui) {
        let upward = keys::steps(ui, Key::ArrowDown, Key::ArrowUp);
        if upward != 0 {
            let safe_floors = self
                .truth
                .safe_floors(self.floors)
                .saturating_add_signed(upward);
            self.choose(BreaksAt::above(safe_floors, self.floors));
            self.playback.go_to_end();
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum NoSuchCase {
    #[error(transparent)]
    Count(#[from] CountError),
    #[error("Type a floor from 1 to {}. Leave the box empty if no floor breaks an egg.", grouped(*floors))]
    Outside { floors: u64 },
}

fn read_truth(typed: &NumberBox, floors: u64) -> Result<BreaksAt, NoSuchCase> {
    let truth = typed.optional()?.map_or(BreaksAt::Never, BreaksAt::Floor);
    if truth.is_within(floors) {
        Ok(truth)
    } else {
        Err(NoSuchCase::Outside { floors })
    }
}
