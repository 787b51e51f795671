//! A user who clicks, types and drags at random, and doesn't wait for anything.
//!
//! A seed decides the whole run, since the app takes its chance from the same seed and does its
//! background work by a counted clock. `ODDMENTS_TEST_SEEDS` says how many seeds to try.

use egui::accesskit::Role;
use egui::{Key, Modifiers, Pos2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use oddments::document::Document;
use oddments::gui::{App, Runner};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::user::{LARGE_WINDOW, SMALL_WINDOW, SMALLEST_WINDOW, User, environment};

const USUAL_SEEDS: u64 = 6;
const ROUNDS: usize = 8;
const ACTIONS_A_ROUND: usize = 50;

const TABS: [&str; 3] = ["Oddball", "Egg drop", "Chain"];

const NUMBERS: [&str; 13] = [
    "", "0", "1", "2", "3", "5", "13", "64", "1000", "100000", "2^64-1", "1e18", "-1",
];
const OTHER_TEXTS: [&str; 7] = [
    "é…",
    "1 v 2\n = 3 v 1",
    "ab v cd",
    "3, 9, …",
    "F T' U2",
    "T9999",
    "SQccVVHHOOjSAALj",
];

const KEYS: [Key; 25] = {
    use Key::*;
    [
        Space, Enter, Escape, Tab, Home, End, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Plus,
        Minus, PageUp, PageDown, Backspace, A, W, E, H, L, R, Z, Num1, Num3, F5,
    ]
};

#[derive(Clone, Copy)]
enum Action {
    PressButton,
    Choose,
    Type,
    PressKey,
    Undo,
    ClickAnywhere,
    Drag,
}

/// Each action with how often it is taken.
const ACTIONS: [(Action, u32); 7] = [
    (Action::PressButton, 3),
    (Action::Choose, 3),
    (Action::Type, 2),
    (Action::PressKey, 1),
    (Action::Undo, 1),
    (Action::ClickAnywhere, 1),
    (Action::Drag, 1),
];

struct Monkey {
    user: User,
    random: ChaCha8Rng,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let app = App::new(None, &environment(Runner::Repeatable, seed));
        let sizes = [SMALL_WINDOW, LARGE_WINDOW, SMALL_WINDOW, SMALLEST_WINDOW];
        let size = sizes[seed as usize % sizes.len()];
        let mut user = User::of(app, size);
        user.start(TABS[seed as usize % TABS.len()]);
        Self {
            user,
            random: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    fn play_round(&mut self) {
        for _ in 0..ACTIONS_A_ROUND {
            // A dialog could write files or build the big table.
            if self.has_dialog() {
                self.user.window.key_press(Key::Escape);
            } else {
                let &(action, _) = ACTIONS
                    .choose_weighted(&mut self.random, |&(_, weight)| weight)
                    .unwrap();
                self.act(action);
            }
            self.user.window.step();
        }
    }

    fn has_dialog(&self) -> bool {
        self.user
            .window
            .ctx
            .memory(|memory| memory.top_modal_layer().is_some())
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::PressButton => self.click_one_of(&[Role::Button, Role::Link]),
            Action::Choose => self.click_one_of(&[Role::RadioButton, Role::CheckBox, Role::Tab]),
            Action::Type => self.type_somewhere(),
            Action::PressKey => self
                .user
                .window
                .key_press(*KEYS.choose(&mut self.random).unwrap()),
            Action::Undo => self
                .user
                .window
                .key_press_modifiers(Modifiers::COMMAND, Key::Z),
            Action::ClickAnywhere => {
                let point = self.any_point();
                self.user.start_drag(point, point);
            }
            Action::Drag => {
                let from = self.any_point();
                let to = self.any_point();
                self.user.start_drag(from, to);
            }
        }
    }

    fn any_point(&mut self) -> Pos2 {
        let shares: [f32; 2] = self.random.random();
        self.user.window.ctx.content_rect().lerp_inside(shares)
    }

    /// Any control with one of `roles`, but none that confirms a dialog which has just closed.
    fn any_control(&mut self, roles: &[Role]) -> Option<Node<'_>> {
        let is_candidate = |node: &Node| {
            let node = node.accesskit_node();
            let confirms = matches!(
                node.label().as_deref(),
                Some("OK" | "Replace" | "Build and prove" | "Path")
            );
            roles.contains(&node.role()) && !confirms
        };
        self.user
            .window
            .root()
            .children_recursive()
            .filter(is_candidate)
            .choose(&mut self.random)
    }

    fn click_one_of(&mut self, roles: &[Role]) {
        if let Some(control) = self.any_control(roles) {
            control.click_accesskit();
        }
    }

    fn type_somewhere(&mut self) {
        if let Some(text_box) = self.any_control(&[Role::TextInput, Role::MultilineTextInput]) {
            text_box.focus();
        }
        let text = NUMBERS
            .iter()
            .chain(&OTHER_TEXTS)
            .choose(&mut self.random)
            .unwrap();
        self.user.replace_focused_text(text);
    }
}

#[test]
fn random_actions_never_panic_and_leave_only_sound_documents() {
    let seeds = match std::env::var("ODDMENTS_TEST_SEEDS") {
        Ok(count) => count.parse().unwrap(),
        Err(_) => USUAL_SEEDS,
    };
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut monkey = Monkey::new(seed);
        for _ in 0..ROUNDS {
            monkey.play_round();
            if let Ok(document) = monkey.user.app().document() {
                let json = document.to_json();
                let reopened = Document::from_json(&json).unwrap();
                assert!(
                    reopened.to_json() == json,
                    "the document changes when it is reopened"
                );
            }
        }
        monkey.user.restarted().sees("Oddments");
    }
}

#[test]
fn a_seed_repeats_its_run() {
    let screens_of = |seed| {
        let mut monkey = Monkey::new(seed);
        let screen_after_round = |_| {
            monkey.play_round();
            monkey.user.screen()
        };
        (0..3).map(screen_after_round).collect::<Vec<String>>()
    };
    for seed in 0..TABS.len() as u64 {
        assert_eq!(screens_of(seed), screens_of(seed), "seed {seed}");
    }
    assert_ne!(screens_of(0), screens_of(6));
}
