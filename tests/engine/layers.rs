//! Imports point one way.

use std::path::{Path, PathBuf};

/// Each may use those before it.
const LAYERS: [&str; 8] = ["support", "model", "words", "games", "table", "bots", "batch", "ffi"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs"))
        .collect()
}

#[test]
fn no_layer_reaches_above_itself() {
    let mut faults = Vec::new();
    for (height, layer) in LAYERS.iter().enumerate().take(LAYERS.len() - 1) {
        let paths = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(!paths.is_empty());
        for path in paths {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            // The crate's root passes on names of every layer, so a path must name its layer.
            let is_below = |path: &&str| LAYERS[..=height].iter().any(|layer| path.starts_with(layer));
            let reaches = code.flat_map(|line| line.split("crate::").skip(1)).filter(|path| !is_below(path));
            faults.extend(reaches.map(|reach| format!("{}: crate::{reach}", path.display())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
