//! The quick solve, the big table and proofs, on random positions whose lengths are known.

use std::collections::BTreeMap;
use std::time::Duration;

use oddments::chain::solver::{Method, TableCache, build_table, prove};
use oddments::chain::{Fewest, Position, Progress, Solution, solve_for};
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

/// The searches that are compared, each with the name that is printed.
const SEARCHES: [(&str, Method, Fewest); 3] = [
    ("Beam, fewest steps", Method::Beam, Fewest::Steps),
    ("Beam, fewest moves", Method::Beam, Fewest::Moves),
    ("Groups", Method::Groups, Fewest::Moves),
];

fn within(milliseconds: u64) -> Control<Progress> {
    Control::unlimited().within(Duration::from_millis(milliseconds))
}

pub fn quick() {
    let (first_code, _) = POSITIONS[0];
    for (name, method, goal) in SEARCHES {
        // The first search builds the small tables, which the times below leave out.
        let memory = peak_megabytes(|| method.solve(goal, position(first_code), &within(20_000)));
        println!("  {name}: {memory} MB in 20 s");

        for milliseconds in [10, 100, 1000, 3000] {
            let solve = |(code, _)| method.solve(goal, position(code), &within(milliseconds));
            let solutions: Vec<Solution> = POSITIONS.into_iter().filter_map(solve).collect();
            println!(
                "    {milliseconds} ms: {} of 12 solved, in {:.1} steps and {:.1} moves",
                solutions.len(),
                mean(&solutions, Solution::steps),
                mean(&solutions, |solution| solution.moves().len())
            );
        }
    }
    reach_of_proofs(Fewest::Steps, Solution::steps, Solution::steps_lower_bound);
    reach_of_proofs(
        Fewest::Moves,
        |solution| solution.moves().len(),
        Solution::lower_bound,
    );
}

fn mean(solutions: &[Solution], length: fn(&Solution) -> usize) -> f64 {
    solutions.iter().map(length).sum::<usize>() as f64 / solutions.len() as f64
}

/// For each length of solution, how many of them are proven within a second.
fn reach_of_proofs(goal: Fewest, length: fn(&Solution) -> usize, bound: fn(&Solution) -> usize) {
    let mut proofs_by_length: BTreeMap<usize, Vec<bool>> = BTreeMap::new();
    for seed in 0..60 {
        let start = Position::scrambled(seed, 16 + seed as u32 / 4);
        let solution = solve_for(goal, start, &within(1000)).unwrap();
        let proofs = proofs_by_length.entry(length(&solution)).or_default();
        proofs.push(bound(&solution) == length(&solution));
    }

    println!("  {goal:?} proven within 1 s:");
    for (length, proofs) in proofs_by_length {
        let proven = proofs.iter().filter(|&&is_proven| is_proven).count();
        println!("    {length}: {proven} of {}", proofs.len());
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
