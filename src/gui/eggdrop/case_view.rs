//! One case played through a plan: in the building, and in the playback bar.

use egui::{Key, Ui};
use itertools::Itertools;

use super::building_view::Revealed;
use super::{building_view, drop_list};
use crate::document::{MOST_DROPS_LISTED, View};
use crate::eggdrop::{BreaksAt, EggDrop, Run, Situation};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::keys;
use crate::gui::playback::{Beat, Playback};
use crate::gui::widgets::{self, LongList, NumberBox};
use crate::wording::eggdrop::explain;
use crate::words::CountError;
use crate::words::{counted, grouped};

/// Gives the drops of any case.
type Plan = Box<dyn Fn(BreaksAt) -> Box<dyn Run>>;

pub struct CaseView {
    plan: Plan,
    floors: u64,
    truth: BreaksAt,
    /// The drops that `plan` makes for `truth`.
    run: Box<dyn Run>,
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
    pub fn new<R: Run + 'static>(
        floors: u64,
        wanted: Option<BreaksAt>,
        plan: impl Fn(BreaksAt) -> R + 'static,
    ) -> Self {
        let truth = match wanted {
            Some(truth) if truth.is_within(floors) => truth,
            _ => Self::first_case(floors),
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

    fn first_case(floors: u64) -> BreaksAt {
        BreaksAt::above(floors / 3, floors)
    }

    /// Goes to a case that takes the most drops, unless the user has chosen a case. It plays every
    /// case, so the building must be low.
    pub fn prefer_a_worst_case(&mut self) {
        if self.truth != Self::first_case(self.floors) {
            return;
        }
        let worst = (0..=self.floors)
            .map(|safe| BreaksAt::above(safe, self.floors))
            .max_set_by_key(|&truth| (self.plan)(truth).drop_count());
        // One from the middle has both drops that break the egg and drops that don't.
        self.choose(worst[(worst.len() - 1) / 2]);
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
        let hint = "Click a floor to make it the lowest that breaks an egg.";
        place.show("The building", hint, |ui| {
            DetailPlace::indented(ui, |ui| self.controls(ui));
            self.drops(ui);
        });
    }

    /// A `hint` takes the place of the sentence.
    pub fn playback(&mut self, place: BarPlace, hint: Option<String>) {
        self.obey_keys(place.ui());
        let opening = self.opening(place.ui());
        self.playback.show(place, |made| {
            hint.or_else(|| explain::latest_drop(&*self.run, made))
                .unwrap_or(opening)
        });
    }

    /// Like [`Self::playback`], but on a slide the class is asked before each thing is shown.
    /// The first slide says the `answer`, if there is one that the building would give away.
    pub fn playback_in_beats(&mut self, place: BarPlace, answer: Option<String>) {
        self.obey_keys(place.ui());
        let is_presenting = frame::is_presenting(place.ui());
        let opening = match answer.filter(|_| is_presenting) {
            Some(answer) => format!("{answer}. Where do we drop first?"),
            None => self.opening(place.ui()),
        };
        let run = &*self.run;
        let beats = |made: u64| -> &'static [Beat] {
            match made {
                0 => &[Beat::Showing, Beat::Preparing],
                _ if made < run.drop_count() => &[Beat::Asking, Beat::Showing, Beat::Preparing],
                _ => &[Beat::Asking, Beat::Showing],
            }
        };
        self.playback.show_in_beats(place, &beats, |made, beat| {
            let sentence = match beat {
                Beat::Asking => run
                    .latest_drop(made)
                    .map(|drop| format!("{}. What do we know now?", drop.in_words())),
                Beat::Showing if is_presenting && made < run.drop_count() => {
                    explain::latest_drop(run, made)
                        .map(|latest| format!("{latest} Where would you drop next?"))
                }
                Beat::Showing => explain::latest_drop(run, made),
                Beat::Preparing => run.nth_drop(made).map(|next| {
                    format!(
                        "The plan drops from floor {}. Choose what happens, or just go on.",
                        grouped(next.floor)
                    )
                }),
            };
            sentence.unwrap_or(opening)
        });
    }

    /// The sentence before the first drop. A class is not told the case.
    fn opening(&self, ui: &Ui) -> String {
        if frame::is_presenting(ui) {
            return "Eggs break from some floor up, or from none. Where do we drop first?"
                .to_owned();
        }
        format!(
            "Suppose that {}. Press play to see the plan find that out in {}.",
            self.truth.phrase(),
            counted(self.run.drop_count(), "drop")
        )
    }

    pub fn beat(&self) -> Beat {
        self.playback.beat
    }

    /// Goes on with the next `drop` as the presenter has chosen it.
    pub fn follow(&mut self, drop: EggDrop) {
        self.go_to(self.run.situation(self.drops_made()).after(drop));
        self.playback.beat = Beat::Asking;
    }

    fn controls(&mut self, ui: &mut Ui) {
        let read = |typed: &NumberBox| read_truth(typed, self.floors);
        if self
            .truth_box
            .show_checked(ui, "Breaks from floor", read)
            .changed()
            && let Ok(truth) = read(&self.truth_box)
        {
            self.choose(truth);
        }
        let choices = [
            (ShownAs::Building, "Building"),
            (ShownAs::List, "List of drops"),
        ];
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
