//! The time to lay out and tessellate one frame, with each mode at its largest input. Painting is
//! the graphics driver's work, and is left out.

use std::time::Duration;

use egui::{Context, Event, RawInput, Rect, pos2, vec2};
use oddments::chain::solver::TableCache;
use oddments::gui::{App, Dialogs, install_theme};
use oddments::oddball::{
    Labels, MAX_BALLS, Plan, PlanKind, Problem, Question, Variant, Verdict, solve,
};
use serde_json::{Value, json};

use crate::{median, timed};

/// A right plan for the most balls, as a user would write it.
fn largest_written_plan() -> String {
    let problem = Problem::new(MAX_BALLS.into(), Variant::default()).unwrap();
    let Ok(Verdict::Solved(played)) = solve(&Question::new(problem, PlanKind::Fixed, None)) else {
        panic!("it can be done")
    };
    let Plan::Fixed(weighings) = played.plan() else {
        panic!("it is fixed")
    };
    itertools::join(
        weighings
            .iter()
            .map(|weighing| Labels::From(1).weighing(weighing)),
        "\n",
    )
}

fn settings() -> Vec<(&'static str, Value)> {
    let oddball = |mode, balls, kind| json!({"oddball": {"mode": mode, "inputs": {"balls": balls, "kind": kind}}});
    let eggs = |mode, eggs| json!({"tab": "Eggdrop", "eggdrop": {"mode": mode, "inputs": {"numbers": [eggs, "2^64-1", ""]}, "written": {"floors": "1e18", "list": "1e14 2e14 ..."}}});
    let moves = ["F", "T"].repeat(5000);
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
            json!({"oddball": {"mode": "CheckMine", "written": {"text": largest_written_plan()}}}),
        ),
        (
            "oddball, the same with a wrong plan",
            json!({"oddball": {"mode": "CheckMine", "written": {"text": "1-50000 v 50001-100000\n < 1 v 2"}}}),
        ),
        ("egg drop, heatmap, 2 eggs", eggs("Plan", "2")),
        ("egg drop, heatmap, 30 eggs", eggs("Plan", "30")),
        ("egg drop, tree, 30 eggs", eggs("Tree", "30")),
        (
            "egg drop, Check mine, 10,000 listed",
            eggs("CheckMine", "2"),
        ),
        (
            "chain, 10,000 moves",
            json!({"tab": "Chain", "chain": {"play": ["AAABHHOOPVVccdjj", moves, 5000]}}),
        ),
    ]
}

pub fn run() {
    for (name, settings) in settings() {
        let (context, mut app) = (
            Context::default(),
            App::new(
                Some(&settings.to_string()),
                Dialogs::Typed,
                TableCache::for_user(),
            ),
        );
        install_theme(&context);
        let mut time = 0.0;
        let mut frame = |app: &mut App, events| {
            time += 1.0 / 60.0;
            let input = RawInput {
                screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1280.0, 800.0))),
                time: Some(time),
                events,
                ..RawInput::default()
            };
            let mut output = context.run_ui(input, |ui| app.show(ui));
            output.textures_delta.clear();
            context.tessellate(output.shapes, 1.0);
            output
                .viewport_output
                .values()
                .all(|viewport| viewport.repaint_delay == Duration::MAX)
        };
        while app.is_busy() {
            frame(&mut app, Vec::new());
        }
        let rests = (0..120).any(|_| frame(&mut app, Vec::new()));
        // Each frame steps on, and scrolls or zooms the picture.
        let mut busy_frame = |index: usize| {
            let step = Event::Key {
                key: egui::Key::ArrowRight,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Default::default(),
            };
            let delta = vec2(0.0, if index < 60 { 6.0 } else { -6.0 });
            let wheel = Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta,
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Wheel,
                modifiers: Default::default(),
            };
            timed(|| {
                frame(
                    &mut app,
                    vec![Event::PointerMoved(pos2(620.0, 300.0)), step, wheel],
                )
            })
            .1
        };
        let times: Vec<Duration> = (0..120).map(&mut busy_frame).collect();
        println!(
            "  {name}: median {:.1?}, worst {:.1?}; rests when idle: {rests}",
            median(times.clone()),
            times.iter().max().unwrap()
        );
    }
}
