//! Holds the imports to the order of the layers in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may name only those in earlier rows, and itself.
const LAYERS: [&[&str]; 9] = [
    &["control", "words"],
    &["disk"],
    &["chain", "eggdrop", "oddball"],
    &["wording"],
    &["document"],
    &["course", "scene"],
    &["why"],
    &["export", "lessons"],
    &["cli", "gui"],
];

/// The released verdicts hold sentences, so the code that makes them calls on `wording`.
const RELEASED_EDGES: [&str; 2] = ["src/oddball/api", "src/eggdrop/api.rs"];

fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn no_module_imports_from_a_higher_layer() {
    let mut upward = Vec::new();
    let mut files_read = 0;
    for (height, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let forbidden = LAYERS[height..].concat();
            let folder = Path::new("src").join(module);
            let alone = Some(folder.with_extension("rs")).filter(|file| file.exists());
            for path in sources_in(&folder).into_iter().chain(alone) {
                let is_test = path.to_string_lossy().contains("tests");
                let is_edge = RELEASED_EDGES.iter().any(|edge| path.starts_with(edge));
                if is_test || is_edge {
                    continue;
                }
                files_read += 1;
                let source = fs::read_to_string(&path).unwrap();
                let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
                for other in forbidden.iter().filter(|other| *other != module) {
                    if product.contains(&format!("crate::{other}")) {
                        upward.push(format!("{} imports {other}", path.display()));
                    }
                }
            }
        }
    }
    assert!(files_read > 100);
    assert!(upward.is_empty(), "{}", upward.join("\n"));
}

#[test]
fn no_files_of_one_folder_import_each_other_in_a_cycle() {
    let sources = sources_in(Path::new("src"));
    let folders: BTreeSet<&Path> = sources.iter().filter_map(|it| it.parent()).collect();
    assert!(folders.len() > 50);

    let cycles = folders
        .into_iter()
        .map(|folder| (folder, in_a_cycle(folder)));
    let cycles: Vec<_> = cycles.filter(|(_, files)| !files.is_empty()).collect();
    assert!(cycles.is_empty(), "{cycles:?}");
}

/// The files of `folder` that are in a cycle of `use super::` lines, or that lead to one.
fn in_a_cycle(folder: &Path) -> Vec<String> {
    let mut imports = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let file = if path.is_dir() {
            path.join("mod.rs")
        } else {
            path.clone()
        };
        let source = fs::read_to_string(file).unwrap_or_default();
        let siblings = source.split("\nuse super::").skip(1).map(|rest| {
            let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
            rest[..end.unwrap()].to_owned()
        });
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        imports.insert(name, Vec::from_iter(siblings));
    }

    // Files that import none of the others are taken away, until only cycles are left.
    while let Some(leaf) = imports
        .iter()
        .find(|(_, siblings)| !siblings.iter().any(|name| imports.contains_key(name)))
        .map(|(name, _)| name.clone())
    {
        imports.remove(&leaf);
    }
    imports.into_keys().collect()
}
