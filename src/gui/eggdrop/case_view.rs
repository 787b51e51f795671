//! One case played through a plan: in the building, and in the playback bar.

use egui::{Key, Ui};

use super::{building_view, drop_list, explain};
use crate::document::MOST_DROPS_LISTED;
use crate::eggdrop::{BreaksAt, Run, Situation};
use crate::gui::playback::Playback;
use crate::gui::widgets::{self, LongList, NumberBox};
use crate::gui::{frame, keys};
use crate::words::{counted, grouped};

/// Gives the drops of any case.
type Plan = Box<dyn Fn(BreaksAt) -> Box<dyn Run>>;

pub struct CaseView {
    plan: Plan,
    floors: u64,
    truth: BreaksAt,
    pub run: Box<dyn Run>,
    pub playback: Playback,
    truth_box: NumberBox,
    shows_list: bool,
    list: LongList,
}

impl CaseView {
    /// With the `wanted` case, if the building has it.
    pub fn new<R: Run + 'static>(
        floors: u64,
        wanted: Option<BreaksAt>,
        plan: impl Fn(BreaksAt) -> R + 'static,
    ) -> Self {
        let fits = |truth: &BreaksAt| {
            truth
                .floor()
                .is_none_or(|floor| (1..=floors).contains(&floor))
        };
        let truth = wanted
            .filter(fits)
            .unwrap_or(BreaksAt::above(floors / 3, floors));
        let plan: Plan = Box::new(move |truth| Box::new(plan(truth)));
        let run = plan(truth);
        Self {
            playback: Playback::over(run.drop_count()),
            plan,
            floors,
            truth,
            run,
            truth_box: NumberBox::of(truth.floor()),
            shows_list: false,
            list: LongList::default(),
        }
    }

    pub fn truth(&self) -> BreaksAt {
        self.truth
    }

    pub fn choose(&mut self, truth: BreaksAt) {
        (self.truth, self.run) = (truth, (self.plan)(truth));
        self.playback = Playback::over(self.run.drop_count());
        if self.truth_box.optional() != Ok(truth.floor()) {
            self.truth_box = NumberBox::of(truth.floor());
        }
    }

    /// Goes to a situation of the plan, in the present case if that leads through it.
    pub fn go_to(&mut self, now: Situation) {
        if !(now.safe..=now.top()).contains(&self.truth.safe_floors(self.floors)) {
            self.choose(BreaksAt::above(now.safe, self.floors));
        }
        self.playback.go_to(now.dropped);
    }

    pub fn side_and_bar(&mut self, ui: &mut Ui) {
        frame::detail(
            ui,
            "The building",
            "Click a floor to make it the first that breaks",
            |ui| self.side(ui),
        );
        let moved = keys::steps(ui, Key::ArrowDown, Key::ArrowUp);
        if moved != 0 {
            self.choose(BreaksAt::above(
                self.truth
                    .safe_floors(self.floors)
                    .saturating_add_signed(moved),
                self.floors,
            ));
            self.playback.go_to(u64::MAX);
        }
        let opening = format!(
            "Suppose: {}. The plan finds that in {}.",
            self.truth.in_words().to_lowercase(),
            counted(self.run.drop_count(), "drop")
        );
        self.playback.show(ui, |step| {
            explain::step(&*self.run, step).unwrap_or(opening)
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        egui::Frame::new()
            .inner_margin(6)
            .show(ui, |ui| self.controls(ui));
        if self.shows_list {
            drop_list::show(ui, &mut self.list, &*self.run, &mut self.playback);
        } else if let Some(truth) =
            building_view::show(ui, &*self.run, self.playback.step(), Some(self.truth))
        {
            self.choose(truth);
            self.playback.play();
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let floors = self.floors;
        let typed = |number: &NumberBox| match number.optional()? {
            Some(floor) if !(1..=floors).contains(&floor) => Err(format!(
                "Give 1 to {}, or nothing for never.",
                grouped(floors)
            )),
            floor => Ok(floor.map_or(BreaksAt::Never, BreaksAt::Floor)),
        };
        if self.truth_box.show(ui, "Breaks at", typed)
            && let Ok(truth) = typed(&self.truth_box)
        {
            self.choose(truth);
        }
        widgets::segmented(
            ui,
            &mut self.shows_list,
            &[(false, "Building"), (true, "List of drops")],
        );
        if self.run.drop_count() > MOST_DROPS_LISTED {
            widgets::note(
                ui,
                &format!(
                    "Files list at most {} drops, so they leave this case out.",
                    grouped(MOST_DROPS_LISTED)
                ),
            );
        }
    }
}
