//! The quick solve, the big table and proofs, on random positions whose lengths are known.

use std::time::Duration;

use oddments::chain::solver::{Method, TableCache, build_table, prove};
use oddments::chain::{Position, Progress};
use oddments::control::Control;

use crate::{median, peak_megabytes, timed};

/// A code, and the shortest solution known for it.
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

fn positions() -> impl Iterator<Item = (Position, usize)> {
    POSITIONS
        .into_iter()
        .map(|(code, length)| (code.parse().unwrap(), length))
}

pub fn quick() {
    for method in [Method::Beam, Method::Groups] {
        let solve = |start, seconds| {
            method.solve(
                start,
                &Control::unlimited().within(Duration::from_secs(seconds)),
            )
        };
        let mut excess = Vec::new();
        let memory = peak_megabytes(|| {
            excess.extend(positions().filter_map(|(start, best)| {
                Some(solve(start, 1)?.moves().len() as f64 - best as f64)
            }))
        });
        let (mean, longer) = (
            excess.iter().sum::<f64>() / excess.len() as f64,
            peak_megabytes(|| {
                positions()
                    .take(1)
                    .for_each(|(start, _)| drop(solve(start, 20)))
            }),
        );
        println!(
            "  {method:?}, 1 s: {} of 12 solved, {mean:+.2} moves against the best known, {memory} MB ({longer} MB in 20 s)",
            excess.len()
        );
    }
}

pub fn proofs() {
    let folder = tempfile::tempdir().unwrap();
    let cache = TableCache {
        folder: folder.path().to_owned(),
    };
    let [build, load] =
        [(); 2].map(|()| timed(|| build_table(&cache, &Control::unlimited()).unwrap()).1);
    println!("  the table: built and stored in {build:.1?}, read and checked in {load:.2?}");
    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let (mut times, mut nodes) = (Vec::new(), 0);
        for (start, length) in positions().filter(|&(_, length)| length <= 33) {
            let control = Control::<Progress>::unlimited();
            let ((solution, _), time) =
                timed(|| pool.install(|| prove(start, None, &cache, &control)));
            assert_eq!(solution.unwrap().lower_bound(), length);
            nodes += control.progress().unwrap().nodes;
            times.push(time);
        }
        let (total, worst) = (times.iter().sum::<Duration>(), *times.iter().max().unwrap());
        let (millions, median) = (nodes as f64 / 1e6, median(times));
        println!(
            "  9 proofs, {threads} threads: median {median:.2?}, worst {worst:.1?}, all {total:.1?}; {millions:.0} million nodes, {:.1} million a second",
            millions / total.as_secs_f64()
        );
    }
}
