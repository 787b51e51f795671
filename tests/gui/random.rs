//! A user who clicks, types and drags at random, and doesn't wait for anything.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::NodeT;
use oddments::document::Document;
use rand::prelude::*;

use crate::user::User;

const TEXTS: [&str; 20] = [
    "",
    "0",
    "1",
    "2",
    "3",
    "5",
    "13",
    "64",
    "1000",
    "100000",
    "2^64-1",
    "1e18",
    "-1",
    "é…",
    "1 v 2\n = 3 v 1",
    "ab v cd",
    "3, 9, …",
    "F T' U2",
    "T9999",
    "SQccVVHHOOjSAALj",
];

const KEYS: [Key; 24] = {
    use Key::*;
    [
        Space, Enter, Escape, Tab, Home, End, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Plus,
        Minus, PageUp, PageDown, Backspace, A, W, E, H, L, R, Z, Num1, Num3,
    ]
};

/// These would write files or build the big table.
const AVOIDED: [&str; 4] = ["OK", "Replace", "Build and prove", "Path"];

fn act(user: &mut User, random: &mut impl Rng) {
    let window = user.0.ctx.content_rect();
    let [from, to] = [(); 2].map(|()| window.lerp_inside([random.random(), random.random()]));
    let nodes: Vec<_> = user
        .0
        .root()
        .children_recursive()
        .filter(|node| {
            !node
                .accesskit_node()
                .label()
                .is_some_and(|label| AVOIDED.contains(&&*label))
        })
        .collect();
    let mut with_role = |roles: &[Role]| {
        nodes
            .iter()
            .filter(|node| roles.contains(&node.accesskit_node().role()))
            .choose(random)
    };
    let (button, switch, field) = (
        with_role(&[Role::Button, Role::Link]),
        with_role(&[Role::RadioButton, Role::CheckBox, Role::Tab]),
        with_role(&[Role::TextInput, Role::MultilineTextInput]),
    );
    match random.random_range(0..12) {
        _ if user
            .0
            .ctx
            .memory(|memory| memory.top_modal_layer().is_some()) =>
        {
            user.0.key_press(Key::Escape)
        }
        0..3 => button.iter().for_each(|node| node.click_accesskit()),
        3..6 => switch.iter().for_each(|node| node.click_accesskit()),
        6..8 => {
            field.iter().for_each(|node| node.focus());
            user.0.step();
            user.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
            user.0
                .event(Event::Paste(TEXTS.choose(random).unwrap().to_string()));
            user.0.step();
            user.0.ctx.memory_mut(egui::Memory::stop_text_input);
        }
        8 => user.0.key_press(*KEYS.choose(random).unwrap()),
        9 => user.0.key_press_modifiers(Modifiers::COMMAND, Key::Z),
        10 => user.start_drag(from, from),
        _ => user.start_drag(from, to),
    }
    user.0.step();
}

#[test]
fn random_actions_never_panic_and_leave_only_sound_documents() {
    let seeds = std::env::var("ODDMENTS_TEST_SEEDS").map_or(6, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let size = if seed % 2 == 0 {
            egui::vec2(900.0, 600.0)
        } else {
            egui::vec2(1280.0, 800.0)
        };
        let (mut user, mut random) = (
            User::with(None, size),
            rand_chacha::ChaCha8Rng::seed_from_u64(seed),
        );
        user.start(["Oddball", "Egg drop", "Chain"][seed as usize % 3]);
        for _ in 0..8 {
            (0..50).for_each(|_| act(&mut user, &mut random));
            if let Ok(json) = user.0.state().document().map(|document| document.to_json()) {
                assert!(
                    Document::from_json(&json).unwrap().to_json() == json,
                    "seed {seed}"
                );
            }
        }
        User::with(Some(&user.0.state().saved()), size).sees("Oddments");
    }
}
