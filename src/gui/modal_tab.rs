//! A tab that is made of modes. It lays out the window for the mode in view.

use std::path::Path;

use egui::Ui;
use itertools::Itertools;

use super::files::Files;
use super::frame::{self, BarPlace, DetailPlace, Folding, Heading, Side};
use super::keys;
use super::mode::{Context, Mode, Shared};
use super::refusal::NothingToWrite;
use super::settings::Settings;
use super::tab::{Services, Tab};
use crate::document::Document;

/// Where the settings keep the id of the mode in view.
pub const MODE_KEY: &str = "mode";

pub struct ModalTab<S> {
    shared: S,
    modes: Vec<Box<dyn Mode<S>>>,
    /// The index of the mode in view.
    current: usize,
    folding: Folding,
}

impl<S> ModalTab<S> {
    /// Detours must come last in `modes`. Starts in the mode that `settings` name, or else in the first.
    pub fn new(shared: S, modes: Vec<Box<dyn Mode<S>>>, settings: &Settings) -> Self {
        let mut tab = Self {
            shared,
            modes,
            current: 0,
            folding: Folding::default(),
        };
        if let Some(id) = settings.get::<String>(MODE_KEY) {
            tab.go_to(&id);
        }
        tab
    }

    fn go_to(&mut self, id: &str) {
        if let Some(index) = self.modes.iter().position(|mode| mode.names().id == id) {
            self.current = index;
        }
    }

    fn follow_switch(&mut self, chosen: usize) {
        self.modes[self.current].leave(&mut self.shared);
        self.modes[chosen].enter(&mut self.shared);
        self.current = chosen;
    }
}

fn fill_frame<S>(
    ui: &mut Ui,
    mode: &mut dyn Mode<S>,
    context: &mut Context<S>,
    folding: &mut Folding,
    switch: &mut frame::ModeSwitch,
) {
    folding.bar(ui, switch);
    let title_in_bar = folding.detail_title.take();
    if folding.shows(ui, Side::Inputs) {
        frame::inputs(ui, mode.names().inputs_id, |ui| mode.inputs(ui, context));
    }
    mode.update(ui, context);
    mode.detail(DetailPlace { ui, folding }, context);
    mode.playback(BarPlace(ui), context);
    let heading = Heading {
        question: mode.question(context.shared),
        answer: mode.heading(context.shared),
    };
    frame::centre(ui, &heading, switch, |ui| mode.picture(ui, context));

    if let Some(side) = context.panel_to_open {
        folding.open(side);
    }
    if context.panel_to_open.is_some() || folding.detail_title != title_in_bar {
        ui.ctx().request_repaint();
    }
}

impl<S: Shared> Tab for ModalTab<S> {
    fn poll(&mut self, ui: &Ui, files: &mut Files) {
        self.shared.poll(ui, files);
        for mode in &mut self.modes {
            mode.poll(ui, files);
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        self.shared.be_seen();

        let listed = || {
            self.modes
                .iter()
                .filter(|mode| mode.names().detour_from.is_none())
        };
        let names: Vec<&str> = listed().map(|mode| mode.names().label).collect();
        let in_view = self.modes[self.current].names();
        let marked_id = in_view.detour_from.unwrap_or(in_view.id);
        let marked = listed()
            .position(|mode| mode.names().id == marked_id)
            .unwrap_or(0);
        let mut switch = frame::ModeSwitch {
            names: &names,
            chosen: marked,
        };
        let mode = &mut self.modes[self.current];
        let mut context = Context {
            shared: &mut self.shared,
            files: &mut services.files,
            random: &mut services.random,
            next_mode: None,
            panel_to_open: None,
        };

        if frame::is_presenting(ui) {
            mode.update(ui, &mut context);
            mode.playback(BarPlace(ui), &mut context);
            frame::slide(ui, |ui| mode.slide(ui, &mut context));
        } else {
            let mode_steps = keys::mode_steps(ui);
            fill_frame(
                ui,
                &mut **mode,
                &mut context,
                &mut self.folding,
                &mut switch,
            );
            switch.step(mode_steps);
        }

        let shown = self.current;
        if switch.chosen != marked {
            self.follow_switch(switch.chosen);
        } else if let Some(id) = context.next_mode {
            self.go_to(id);
        }
        if self.current != shown {
            ui.ctx().request_repaint();
        }
    }

    fn slide_title(&self) -> String {
        self.modes[self.current].slide_title(&self.shared)
    }

    fn document(&self) -> Result<Document, NothingToWrite> {
        self.modes[self.current].document(&self.shared)
    }

    fn open(&mut self, document: &Document) -> bool {
        // The mode in which the document was saved is asked first.
        let modes = self
            .modes
            .iter_mut()
            .enumerate()
            .sorted_by_key(|(_, mode)| !document.view.is_in_mode(mode.names().id));
        for (index, mode) in modes {
            if mode.open(document, &mut self.shared) {
                self.current = index;
                return true;
            }
        }
        false
    }

    fn read_file(&mut self, path: &Path) -> bool {
        self.modes[self.current].read_file(path)
    }

    fn is_busy(&self) -> bool {
        self.modes[self.current].is_busy(&self.shared)
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.set(MODE_KEY, self.modes[self.current].names().id);
        self.shared.save(&mut settings);
        for mode in &self.modes {
            mode.save(&mut settings, &self.shared);
        }
        settings
    }
}
