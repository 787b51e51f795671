//! The quick solve, the big table and proofs, on random positions whose lengths are known.

use std::time::Duration;

use oddments::chain::solver::{Method, TableCache, build_table, prove};
use oddments::chain::{Position, Solution};
use oddments::control::Control;

use crate::measure::{longest, median, peak_megabytes, time_of, timed};

/// A code, and the length of the shortest solution known for it.
const POSITIONS: [(&str, usize); 12] = [
    ("AOaJgEGiSGWZXLgD", 33),
    ("AUhOQXTEBeBGXdQK", 32),
    ("AQJQBfSfVDRQQKAj", 34),
    ("ALLVaYWPQfCfEFPB", 36),
    ("AfNcCBbeLUVhgMBc", 32),
    ("AWdFPcTfARAbNJOf", 30),
    ("ATQjgTUWgHEAERTY", 30),
    ("ALVEdaiHgNdCMJAV", 32),
    ("AZQJBbPfEPFGjbgC", 36),
    ("SONYjLhdKIWMKAVD", 30),
    ("ShNjJTDPARYaRKBc", 31),
    ("SNTBhjATNaFicMPb", 28),
];

/// Longer proofs would take most of the benchmark's time.
const LONGEST_PROVEN: usize = 33;

fn position(code: &str) -> Position {
    code.parse().unwrap()
}

fn solve_within(method: Method, code: &str, seconds: u64) -> Option<Solution> {
    let control = Control::unlimited().within(Duration::from_secs(seconds));
    method.solve(position(code), &control)
}

pub fn quick() {
    for method in [Method::Beam, Method::Groups] {
        let mut solved = 0;
        let mut extra_moves = 0.0;
        let memory = peak_megabytes(|| {
            for (code, best_known) in POSITIONS {
                if let Some(solution) = solve_within(method, code, 1) {
                    solved += 1;
                    extra_moves += solution.moves().len() as f64 - best_known as f64;
                }
            }
        });
        let mean = extra_moves / f64::from(solved);

        let (first_code, _) = POSITIONS[0];
        let memory_in_20_s = peak_megabytes(|| solve_within(method, first_code, 20));
        println!(
            "  {method:?}, 1 s: {solved} of 12 solved, {mean:+.2} moves against the best known, \
             {memory} MB ({memory_in_20_s} MB in 20 s)"
        );
    }
}

pub fn proofs() {
    let folder = tempfile::tempdir().unwrap();
    let cache = TableCache {
        folder: folder.path().to_owned(),
    };
    let provide_table = || build_table(&cache, &Control::unlimited()).unwrap();
    let to_build = time_of(provide_table);
    let to_load = time_of(provide_table);
    println!("  the table: built and stored in {to_build:.1?}, read and checked in {to_load:.2?}");

    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| prove_all(&cache));
    }
}

fn prove_all(cache: &TableCache) {
    let mut times = Vec::new();
    let mut nodes = 0;
    for (code, length) in POSITIONS {
        if length > LONGEST_PROVEN {
            continue;
        }
        let control = Control::unlimited();
        let (result, time) = timed(|| prove(position(code), None, cache, &control));
        assert_eq!(result.best.unwrap().lower_bound(), length);
        nodes += control.progress().unwrap().nodes;
        times.push(time);
    }

    let total: Duration = times.iter().sum();
    let millions = nodes as f64 / 1e6;
    println!(
        "  {} proofs, {} threads: median {:.2?}, worst {:.1?}, all {total:.1?}; \
         {millions:.0} million nodes, {:.1} million a second",
        times.len(),
        rayon::current_num_threads(),
        median(&times),
        longest(&times),
        millions / total.as_secs_f64()
    );
}
