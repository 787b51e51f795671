//! Holds the imports to the order of the layers in `docs/architecture.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may name only those in earlier rows, and itself.
const LAYERS: [&[&str]; 8] = [
    &["control", "disk", "words", "testing"],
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
    for (height, layer) in LAYERS.iter().enumerate().skip(1) {
        for module in *layer {
            let forbidden = LAYERS[height..].concat();
            for path in sources_in(&Path::new("src").join(module)) {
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
fn the_files_of_the_reader_import_no_cycle() {
    let mut imports = BTreeMap::new();
    for entry in fs::read_dir("src/oddball/reading").unwrap() {
        let path = entry.unwrap().path();
        let file = if path.is_dir() {
            path.join("mod.rs")
        } else {
            path.clone()
        };
        let source = fs::read_to_string(file).unwrap();
        let siblings = source.split("super::").skip(1).map(|rest| {
            let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
            rest[..end.unwrap()].to_owned()
        });
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        imports.insert(name, Vec::from_iter(siblings));
    }
    assert!(imports["pans"].contains(&"balls".to_owned()));

    // Files that import none of the others are taken away, until only cycles are left.
    while let Some(leaf) = imports
        .iter()
        .find(|(_, siblings)| !siblings.iter().any(|name| imports.contains_key(name)))
        .map(|(name, _)| name.clone())
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "{:?}", imports.keys());
}
