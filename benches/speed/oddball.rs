//! Building and verifying a plan.

use oddments::oddball::{PlanKind, Problem, Question, Variant, Verdict, solve};

use crate::measure::{median_time, peak_megabytes};

const RUNS: usize = 11;

pub fn classic_plan(balls: u64, kind: PlanKind) -> Verdict {
    let problem = Problem::new(balls, Variant::default()).unwrap();
    solve(&Question::new(problem, kind, None)).unwrap()
}

pub fn run() {
    for kind in [PlanKind::Fixed, PlanKind::Adaptive] {
        let time_for = |balls| median_time(RUNS, || classic_plan(balls, kind));
        let small_times = [12, 39, 120].map(time_for);
        println!("  {kind:?}: 12, 39 and 120 balls {small_times:.1?}");

        let large = time_for(10_000);
        let largest = time_for(100_000);
        let ratio = largest.div_duration_f64(large);
        let memory = peak_megabytes(|| classic_plan(100_000, kind));
        println!(
            "  {kind:?}: 10,000 balls {large:.1?}, \
             100,000 balls {largest:.1?} ({ratio:.1} times), {memory} MB"
        );
    }
}
