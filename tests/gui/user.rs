//! A user at the window.

use egui::accesskit::Role;
use egui::{Key, Modifiers, Pos2, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use oddments::chain::solver::TableCache;
use oddments::gui::{App, Dialogs, install_theme};

pub struct User(pub Harness<'static, App>);

impl User {
    pub fn at_tab(tab: &str) -> Self {
        let mut user = Self::with(None, egui::vec2(1280.0, 900.0));
        user.click(tab);
        user
    }

    pub fn with(saved: Option<&str>, size: Vec2) -> Self {
        let cache = TableCache {
            folder: concat!(env!("CARGO_TARGET_TMPDIR"), "/no table").into(),
        };
        let builder = Harness::builder()
            .with_size(size)
            .with_context_setup(install_theme);
        let mut user = Self(builder.build_ui_state(
            |ui, app: &mut App| app.show(ui),
            App::new(saved, Dialogs::Typed, cache),
        ));
        user.wait();
        user
    }

    /// Until background work has ended and the window has caught up.
    pub fn wait(&mut self) -> &mut Self {
        self.0.step();
        while self.0.state().is_busy() {
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.0.step();
        }
        self.0.run_steps(3);
        self
    }

    /// Without waiting for the work that the click starts.
    #[track_caller]
    pub fn start(&mut self, label: &str) -> &mut Self {
        let control = self
            .0
            .query_all_by_label(label)
            .rfind(|node| !is_box(node) && node.accesskit_node().role() != Role::Label);
        control
            .unwrap_or_else(|| panic!("no {label:?} in {}", self.screen()))
            .click_accesskit();
        self.0.run_steps(2);
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.start(label).wait()
    }

    /// Clicks inside the widget with `label`, at shares of its width and height.
    pub fn click_within(&mut self, label: &str, across: f32, down: f32) -> &mut Self {
        let point = self
            .0
            .get_by_label(label)
            .rect()
            .lerp_inside([across, down]);
        self.drag(point, point)
    }

    pub fn centre_of(&self, label: &str) -> Pos2 {
        self.0.get_by_label(label).rect().center()
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.start_drag(from, to);
        self.wait()
    }

    pub fn start_drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [
            egui::Event::PointerMoved(from),
            button(from, true),
            egui::Event::PointerMoved(to),
            button(to, false),
        ] {
            self.0.event(event);
        }
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.0
            .query_all_by_label(label)
            .find(is_box)
            .unwrap_or_else(|| panic!("no box {label:?}"))
            .focus();
        self.0.step();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.event(egui::Event::Paste(text.to_owned()));
        if text.is_empty() {
            self.0.key_press(Key::Backspace);
        }
        self.0.step();
        self.0.ctx.memory_mut(egui::Memory::stop_text_input);
        self.wait()
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| self.0.key_press(key));
        self.wait()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.0.event(egui::Event::Paste(text.to_owned()));
        self.wait()
    }

    /// Every label and value in the window, one a line.
    pub fn screen(&self) -> String {
        let nodes = self
            .0
            .root()
            .children_recursive()
            .map(|node| node.accesskit_node());
        nodes
            .flat_map(|node| [node.label(), node.value()])
            .flatten()
            .map(|text| text + "\n")
            .collect()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text),
            "no {text:?} in {}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn cannot_see(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} is in {}",
            self.screen()
        );
        self
    }
}

fn is_box(node: &egui_kittest::Node) -> bool {
    matches!(
        node.accesskit_node().role(),
        Role::TextInput | Role::MultilineTextInput
    )
}
