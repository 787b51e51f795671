//! The files that go to other solvers and checkers, and come back from them.

use egui::Ui;

use crate::export::{prepare_formula, solve_into_proof};
use crate::gui::files::{Files, PathInbox, Request, name_of};
use crate::gui::widgets::{self, Button};
use crate::oddball::sat::{Instance, Syntax, Tactic};

const TACTICS: [(Tactic, &str); 3] = [
    (Tactic::Z3Default, "default"),
    (Tactic::Qffd, "qffd"),
    (Tactic::Qflia, "qflia"),
];

#[derive(Default)]
pub struct Exchange {
    pub tactic: Tactic,
    /// The certificate that the user wants read.
    pub certificate: PathInbox,
}

impl Exchange {
    /// The buttons are off while the inputs give no `instance`.
    pub fn show(&mut self, ui: &mut Ui, instance: Option<Instance>, files: &mut Files) {
        widgets::section(ui, "Other solvers");
        let button = |label| Button::new(label).enabled_if(instance.is_some());
        let syntax = widgets::button_row(
            ui,
            [
                (Syntax::Dimacs, button("CNF…").named("Export CNF…")),
                (
                    Syntax::SmtLib(self.tactic),
                    button("SMT-LIB…").named("Export SMT-LIB…"),
                ),
            ],
        );
        if widgets::wide_button(ui, button("Import a certificate…")) {
            files.ask_for_path(Request::open("Import a certificate"), &self.certificate);
        }
        if let Some(syntax) = syntax
            && let Some(instance) = instance
        {
            export_formula(instance, syntax, files);
        }
    }

    pub fn show_tactic(&mut self, ui: &mut Ui) {
        widgets::note(ui, "The SMT-LIB file asks Z3 to use this tactic:");
        widgets::switch(ui, &mut self.tactic, &TACTICS);
    }
}

fn export_formula(instance: Instance, syntax: Syntax, files: &mut Files) {
    let request = Request::save(
        "Export the formula",
        instance.file_stem(),
        syntax.extension(),
    );
    files.ask_to_write(request, move |path, control| {
        // The file records the command line that would make it again.
        let flags = match syntax {
            Syntax::Dimacs => format!("--cnf {}", name_of(path)),
            Syntax::SmtLib(tactic) => format!("--smt2 {} --tactic {tactic}", name_of(path)),
        };
        let command = format!("{} {flags} --skip-solver", instance.command());
        prepare_formula(&instance, syntax, &command, path, control)
    });
}

/// Solves `instance` again, this time writing a proof that it has no solution.
pub fn save_proof(instance: Instance, files: &mut Files) {
    let request = Request::save("Save the proof", instance.file_stem(), "drat");
    files.ask_to_write(request, move |path, control| {
        let (_, proof) = solve_into_proof(&instance, path, control)?;
        Ok(proof)
    });
}
