//! A user at the window.

use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use itertools::Itertools;
use oddments::chain::solver::TableCache;
use oddments::gui::{App, Dialogs, Environment, Runner, install_theme};

pub const SMALLEST_WINDOW: Vec2 = egui::vec2(640.0, 400.0);
pub const SMALL_WINDOW: Vec2 = egui::vec2(900.0, 600.0);
pub const LARGE_WINDOW: Vec2 = egui::vec2(1280.0, 900.0);

/// No work in these tests takes nearly this long. It turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct User {
    pub window: Harness<'static, App>,
}

/// Paths are typed, and there is no big table.
pub fn environment(runner: Runner, seed: u64) -> Environment {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/no table").into();
    Environment {
        dialogs: Dialogs::Typed,
        runner,
        table_cache: TableCache { folder },
        seed,
    }
}

impl User {
    /// A new user, who has clicked on `tab`.
    pub fn at_tab(tab: &str) -> Self {
        let app = App::new(None, &environment(Runner::Threads, 0));
        let mut user = Self::of(app, LARGE_WINDOW);
        user.click(tab);
        user
    }

    /// A user who starts the app with the settings `saved`.
    pub fn returning(saved: &str) -> Self {
        let app = App::new(Some(saved), &environment(Runner::Threads, 0));
        Self::of(app, SMALL_WINDOW)
    }

    pub fn of(app: App, window_size: Vec2) -> Self {
        let window = Harness::builder()
            .with_size(window_size)
            .with_context_setup(install_theme)
            .build_ui_state(|ui, app: &mut App| app.show(ui), app);
        let mut user = Self { window };
        user.wait();
        user
    }

    pub fn app(&self) -> &App {
        self.window.state()
    }

    /// The same user, after closing the app and starting it again.
    pub fn restarted(&self) -> Self {
        Self::returning(&self.app().saved())
    }

    /// Waits until background work has ended and the window has caught up.
    #[track_caller]
    pub fn wait(&mut self) -> &mut Self {
        let began = Instant::now();
        self.window.step();
        while self.app().is_busy() {
            assert!(
                began.elapsed() < PATIENCE,
                "still busy at {}",
                self.screen()
            );
            std::thread::sleep(POLL_INTERVAL);
            self.window.step();
        }
        self.window.run_steps(3);
        self
    }

    /// Clicks without waiting for the work that the click starts.
    #[track_caller]
    pub fn start(&mut self, label: &str) -> &mut Self {
        let is_clickable =
            |node: &Node| !is_text_box(node) && node.accesskit_node().role() != Role::Label;
        // With a dialog open, the last one is in the foremost dialog.
        let has_dialog = self
            .window
            .ctx
            .memory(|memory| memory.top_modal_layer().is_some());
        let mut controls = self.window.query_all_by_label(label).filter(is_clickable);
        let control = if has_dialog {
            controls.next_back()
        } else {
            controls.next()
        };
        let Some(control) = control else {
            panic!("no {label:?} in {}", self.screen());
        };
        control.click_accesskit();
        drop(controls);
        self.window.run_steps(2);
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.start(label).wait()
    }

    /// Clicks one of Check mine's example plans, which may have to be unfolded first.
    #[track_caller]
    pub fn choose_example(&mut self, name: &str) -> &mut Self {
        if !self.screen().contains(name) {
            self.click("Example plans");
        }
        self.click(name)
    }

    /// Clicks inside the widget with `label`, at shares of its width and height.
    pub fn click_within(&mut self, label: &str, across: f32, down: f32) -> &mut Self {
        let point = self
            .window
            .get_by_label(label)
            .rect()
            .lerp_inside([across, down]);
        self.drag(point, point)
    }

    /// The same for a text box, whose label is also the text beside it.
    pub fn click_in_box(&mut self, label: &str, across: f32, down: f32) -> &mut Self {
        let text_box = self.window.get_all_by_label(label).find(is_text_box);
        let point = text_box.unwrap().rect().lerp_inside([across, down]);
        self.drag(point, point).wait()
    }

    pub fn centre_of(&self, label: &str) -> Pos2 {
        self.window.get_by_label(label).rect().center()
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.start_drag(from, to);
        self.wait()
    }

    pub fn start_drag(&mut self, from: Pos2, to: Pos2) {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.window.event(Event::PointerMoved(pos));
            self.window.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
    }

    /// Replaces the text of the box with `label`.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        let Some(text_box) = self.window.query_all_by_label(label).find(is_text_box) else {
            panic!("no box {label:?} in {}", self.screen());
        };
        text_box.focus();
        self.replace_focused_text(text);
        self.wait()
    }

    /// Replaces the text of the box that has been given the focus, and leaves it.
    pub fn replace_focused_text(&mut self, text: &str) {
        self.window.step();
        self.window.key_press_modifiers(Modifiers::COMMAND, Key::A);
        if text.is_empty() {
            self.window.key_press(Key::Backspace);
        } else {
            self.window.event(Event::Paste(text.to_owned()));
        }
        self.window.step();
        self.window.ctx.memory_mut(egui::Memory::stop_text_input);
    }

    /// Answers the dialog that asks for a path.
    #[track_caller]
    pub fn give_path(&mut self, path: &std::path::Path) -> &mut Self {
        self.fill("Path", path.to_str().unwrap()).click("OK")
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.window.key_press(key);
        }
        self.wait()
    }

    /// Asks for each grade of hint, the last of which is the move.
    pub fn ask_for_the_move(&mut self) -> &mut Self {
        self.click("Hint").click("Next hint").click("Show move")
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.window.key_press_modifiers(modifiers, key);
        self.wait()
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.window.event(Event::Text(letter.to_string()));
        }
        self.wait()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.window.event(Event::Paste(text.to_owned()));
        self.wait()
    }

    /// Every label and value in the window, one a line.
    pub fn screen(&self) -> String {
        let mut screen = String::new();
        for node in self.window.root().children_recursive() {
            let node = node.accesskit_node();
            for text in [node.label(), node.value()].into_iter().flatten() {
                screen.push_str(&text.replace('\u{a0}', " "));
                screen.push('\n');
            }
        }
        screen
    }

    /// Opens the reason that is folded beside the headline, finds `text`, and closes it again.
    #[track_caller]
    pub fn reads_reason(&mut self, text: &str) -> &mut Self {
        self.click("More").sees(text).click("More")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in {screen}");
        self
    }

    /// Checks that the game in view has `all` these turns or moves, of which so many are `made`.
    #[track_caller]
    pub fn is_at_turn(&mut self, made: usize, all: usize) -> &mut Self {
        assert_eq!(self.turn(), (made, all));
        self
    }

    pub fn turn(&self) -> (usize, usize) {
        let json = self.app().document().unwrap().to_json();
        let game: serde_json::Value = serde_json::from_str(&json).unwrap();
        let turns = game["turns"].as_array().or(game["moves"].as_array());
        let made = game["view"]["step"].as_str().unwrap().parse().unwrap();
        (made, turns.map_or(0, Vec::len))
    }

    /// The balls that a game shows to be still under suspicion, each with what it may be.
    pub fn suspects(&self) -> Vec<(String, String)> {
        let screen = self.screen();
        let suspects = screen
            .lines()
            .filter_map(|line| line.split_once(": may be "));
        let owned = suspects.map(|(ball, how)| (ball.to_owned(), how.to_owned()));
        owned.unique().collect()
    }

    pub fn name_the_suspects(&mut self) -> &mut Self {
        for (ball, _) in self.suspects() {
            self.click(&format!("{ball} in the tray"));
        }
        self
    }

    /// Checks the question for so many `balls`, and its answer.
    #[track_caller]
    pub fn sees_plan(&mut self, balls: &str, weighings: u32) -> &mut Self {
        self.sees(&format!(" of {balls} "))
            .sees(&format!("It takes {weighings} weighings"))
    }

    #[track_caller]
    pub fn cannot_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is in {screen}");
        self
    }
}

fn is_text_box(node: &Node) -> bool {
    matches!(
        node.accesskit_node().role(),
        Role::TextInput | Role::MultilineTextInput
    )
}
