//! Building and verifying a plan.

use oddments::oddball::{PlanKind, Problem, Question, Variant, solve};

use crate::{median_time, peak_megabytes};

pub fn run() {
    for kind in [PlanKind::Fixed, PlanKind::Adaptive] {
        let build = |balls| {
            solve(&Question::new(
                Problem::new(balls, Variant::default()).unwrap(),
                kind,
                None,
            ))
            .unwrap()
        };
        let [times @ .., smaller, larger] =
            [12, 39, 120, 10_000, 100_000].map(|balls| median_time(11, || build(balls)));
        let (ratio, memory) = (
            larger.div_duration_f64(smaller),
            peak_megabytes(|| drop(build(100_000))),
        );
        println!("  {kind:?}: 12, 39 and 120 balls {times:.1?}");
        println!(
            "  {kind:?}: 10,000 balls {smaller:.1?}, 100,000 balls {larger:.1?} ({ratio:.1} times), {memory} MB"
        );
    }
}
