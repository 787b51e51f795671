//! The longest frame after a click or a key that has the window's own thread work something out, with
//! each puzzle at its limits.

use std::time::Duration;

use egui::{Event, Key};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use oddments::gui::{App, Environment, install_theme};
use serde_json::{Value, json};

use crate::frames::WINDOW_SIZE;
use crate::measure::time_of;

/// A click takes effect within so many frames.
const FRAMES_FOR_A_CLICK: usize = 3;

struct Window(Harness<'static, App>);

pub fn run() {
    let heavy = json!({"odd": "heavy"});
    for (name, inputs) in [
        ("1,100 balls", json!({"balls": "1100"})),
        (
            "two heavy of 1,031",
            json!({"balls": "1031", "variant": heavy, "twists": {"has_two_odd": true}}),
        ),
        (
            "two odd of 120, and a lie",
            json!({"balls": "120", "twists": {"has_two_odd": true, "has_lie": true}}),
        ),
        (
            "two heavy of 30, pans of 5",
            json!({"balls": "30", "variant": heavy, "twists": {"has_two_odd": true, "pan_limit": "5"}}),
        ),
    ] {
        report(
            &format!("the Adversary's reply, {name}"),
            adversarys_reply(&inputs),
        );
    }

    for mode in ["Plan", "Why", "Try it"] {
        for (floors, eggs) in [("2^64-1", "64"), ("2^64-1", "3"), ("20000", "1")] {
            let mut window = Window::new(&json!({"tab": "Eggdrop"}));
            window.click(mode);
            let time = window.fill("Floors", floors).max(window.fill("Eggs", eggs));
            report(
                &format!("egg drop, {mode}, typing {eggs} eggs and {floors} floors"),
                time,
            );
        }
    }
    let written = json!({"floors": "1e18", "list": "1e14 2e14 ..."});
    let mut window = Window::new(
        &json!({"tab": "Eggdrop", "eggdrop": {"mode": "CheckMine", "written": written}}),
    );
    for eggs in ["5", "64"] {
        let name = format!("egg drop, checking 10,000 listed floors with {eggs} eggs");
        report(&name, window.fill("Eggs", eggs));
    }

    let mut window = Window::new(&json!({"tab": "Chain"}));
    window.click("Random");
    window.click("Scramble");
    report("chain, opening Learn", window.click("Learn"));
    window.click("Free play");
    report(
        "chain, pasting 10,000 moves",
        window.send(Event::Paste("(F T)5000".to_owned())),
    );
    report("chain, a hint after them", window.click("Hint"));
}

fn report(name: &str, time: Duration) {
    println!("  {name}: {time:.1?}");
}

/// The slowest reply to the first three weighings that the hints give.
fn adversarys_reply(inputs: &Value) -> Duration {
    const HINTS_FOR_A_WEIGHING: usize = 3;

    let mut window = Window::new(&json!({"oddball": {"mode": "TryIt", "inputs": inputs}}));
    window.click("Adversary");
    let mut reply = || {
        for _ in 0..HINTS_FOR_A_WEIGHING {
            window.0.key_press(Key::H);
            window.settle();
        }
        window.click("Weigh")
    };
    reply().max(reply()).max(reply())
}

impl Window {
    fn new(settings: &Value) -> Self {
        let app = App::new(Some(&settings.to_string()), &Environment::for_user());
        let harness = Harness::builder()
            .with_size(WINDOW_SIZE)
            .with_context_setup(install_theme)
            .build_ui_state(|ui, app: &mut App| app.show(ui), app);
        let mut window = Self(harness);
        window.settle();
        window
    }

    /// Makes frames until the background work has ended. Returns the longest.
    fn settle(&mut self) -> Duration {
        let mut longest = Duration::ZERO;
        let mut quiet_frames = 0;
        while quiet_frames < FRAMES_FOR_A_CLICK {
            longest = longest.max(time_of(|| self.0.step()));
            if self.0.state().is_busy() {
                std::thread::sleep(Duration::from_millis(50));
            } else {
                quiet_frames += 1;
            }
        }
        longest
    }

    fn click(&mut self, label: &str) -> Duration {
        let control = self.0.get_all_by_label(label).next_back();
        control.expect("there is at least one").click_accesskit();
        self.settle()
    }

    fn send(&mut self, event: Event) -> Duration {
        self.0.event(event);
        self.settle()
    }

    fn fill(&mut self, label: &str, text: &str) -> Duration {
        self.0
            .get_by_role_and_label(egui::accesskit::Role::TextInput, label)
            .focus();
        self.settle();
        self.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.settle();
        self.send(Event::Text(text.to_owned()))
    }
}
