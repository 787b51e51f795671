//! The time to lay out and tessellate one frame, with each mode at its largest input. Painting is
//! the graphics driver's work, and is left out.

use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Vec2, pos2, vec2};
use itertools::Itertools;
use oddments::gui::{App, Environment, install_theme};
use oddments::oddball::{Ball, MAX_BALLS, Plan, PlanKind, Verdict};
use serde_json::{Value, json};

use crate::measure::{longest, median, time_of};
use crate::oddball::classic_plan;

pub const WINDOW_SIZE: Vec2 = vec2(1280.0, 800.0);
const OVER_THE_PICTURE: Pos2 = pos2(620.0, 300.0);
const FRAME_SECONDS: f64 = 1.0 / 60.0;
const FRAMES: usize = 120;
const POINTS_SCROLLED: f32 = 6.0;

pub fn run() {
    for (name, settings) in largest_inputs() {
        let mut window = Window::new(&settings);
        while window.app.is_busy() {
            window.frame(Vec::new());
        }
        let rests = (0..FRAMES).any(|_| window.frame(Vec::new()) == Duration::MAX);

        let mut times = Vec::new();
        for index in 0..FRAMES {
            let scroll = if index < FRAMES / 2 {
                POINTS_SCROLLED
            } else {
                -POINTS_SCROLLED
            };
            times.push(time_of(|| window.frame(step_and_scroll(scroll))));
        }
        println!(
            "  {name}: median {:.1?}, worst {:.1?}; rests when idle: {rests}",
            median(&times),
            longest(&times)
        );
    }
}

/// A name, and the settings that start the app there.
fn largest_inputs() -> Vec<(&'static str, Value)> {
    let moves = ["F", "T"].repeat(5000);
    let chain = json!({"tab": "Chain", "chain": {"play": ["AAABHHOOPVVccdjj", moves, 5000]}});
    let wrong_plan = "1-50000 v 50001-100000\n < 1 v 2";
    vec![
        ("oddball, 100,000 fixed", oddball("Plan", "100000", "fixed")),
        (
            "oddball, 100,000 adaptive",
            oddball("Plan", "100000", "adaptive"),
        ),
        (
            "oddball, Try it with 1,100",
            oddball("TryIt", "1100", "fixed"),
        ),
        (
            "oddball, Check mine with 100,000",
            checking(&largest_plan()),
        ),
        ("oddball, the same with a wrong plan", checking(wrong_plan)),
        ("oddball, two heavy of 1,031", two_heavy("Plan")),
        ("oddball, Try it with the same", two_heavy("TryIt")),
        ("egg drop, heatmap, 2 eggs", egg_drop("Plan", "2")),
        ("egg drop, heatmap, 30 eggs", egg_drop("Plan", "30")),
        ("egg drop, tree, 30 eggs", egg_drop("Tree", "30")),
        (
            "egg drop, Check mine, 10,000 listed",
            egg_drop("CheckMine", "2"),
        ),
        ("chain, animating through 10,000 moves", chain),
    ]
}

fn oddball(mode: &str, balls: &str, kind: &str) -> Value {
    json!({"oddball": {"mode": mode, "inputs": {"balls": balls, "kind": kind}}})
}

fn two_heavy(mode: &str) -> Value {
    let inputs =
        json!({"balls": "1031", "variant": {"odd": "heavy"}, "twists": {"has_two_odd": true}});
    json!({"oddball": {"mode": mode, "inputs": inputs}})
}

fn checking(plan: &str) -> Value {
    json!({"oddball": {"mode": "CheckMine", "written": {"text": plan}}})
}

fn egg_drop(mode: &str, eggs: &str) -> Value {
    json!({
        "tab": "Eggdrop",
        "eggdrop": {
            "mode": mode,
            "inputs": {"numbers": {"eggs": eggs, "floors": "2^64-1", "drops": ""}},
            "written": {"floors": "1e18", "list": "1e14 2e14 ..."},
        },
    })
}

/// A right plan for the most balls, as a user would write it.
fn largest_plan() -> String {
    let Verdict::Solved(played) = classic_plan(MAX_BALLS.into(), PlanKind::Fixed) else {
        panic!("it can be done");
    };
    let Plan::Fixed(weighings) = played.plan() else {
        panic!("it is fixed");
    };
    let pan = |balls: &[Ball]| balls.iter().map(|ball| ball + 1).join(" ");
    weighings
        .iter()
        .map(|weighing| format!("{} v {}", pan(&weighing.left), pan(&weighing.right)))
        .join("\n")
}

/// The input that steps on, and scrolls or zooms the picture.
fn step_and_scroll(points: f32) -> Vec<Event> {
    vec![
        Event::PointerMoved(OVER_THE_PICTURE),
        Event::Key {
            key: Key::ArrowRight,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        },
        Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(0.0, points),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        },
    ]
}

/// The app with no screen.
struct Window {
    app: App,
    context: Context,
    time: f64,
}

impl Window {
    fn new(settings: &Value) -> Self {
        let context = Context::default();
        install_theme(&context);
        let app = App::new(Some(&settings.to_string()), &Environment::for_user());
        Self {
            app,
            context,
            time: 0.0,
        }
    }

    /// Makes a frame. Returns how soon the app wants the next.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += FRAME_SECONDS;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, WINDOW_SIZE)),
            time: Some(self.time),
            events,
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        self.context.tessellate(output.shapes, 1.0);
        let delays = output
            .viewport_output
            .values()
            .map(|viewport| viewport.repaint_delay);
        delays.min().unwrap_or(Duration::MAX)
    }
}
