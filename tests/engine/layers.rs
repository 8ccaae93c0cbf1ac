//! Imports point one way: between the layers, between folders, and between the files of a folder.

use crate::support::imports::{Module, Sources};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each may use those before it.
const LAYERS: [&str; 8] = ["support", "model", "words", "games", "table", "bots", "batch", "ffi"];

fn sources() -> Sources {
    Sources::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn upward_imports(sources: &Sources) -> Vec<String> {
    let height = |module: &Module| LAYERS.iter().position(|layer| module.first().is_some_and(|name| name == layer));
    let is_upward =
        |(from, to): &(Module, Module)| !from.is_empty() && height(to).is_none_or(|to| Some(to) > height(from));
    sources.imports().into_iter().filter(is_upward).map(|(from, to)| from.join("/") + " -> " + &to.join("/")).collect()
}

/// The files and folders that lie on a circle. An import counts between the two entries of the folder that holds both
/// its ends, so a circle of folders is found even if no files form one.
fn on_circles(sources: &Sources) -> Vec<String> {
    let mut edges = BTreeMap::<String, BTreeSet<String>>::new();
    for (from, to) in sources.imports() {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let entry = |module: &Module| module.get(..=shared).map_or(module.join("/") + "/mod", |entry| entry.join("/"));
        edges.entry(entry(&from)).or_default().insert(entry(&to));
    }
    let leads_back = |start: &&String| {
        let (mut reached, mut next) = (BTreeSet::new(), vec![*start]);
        while let Some(entry) = next.pop() {
            next.extend(edges.get(entry).into_iter().flatten().filter(|&other| reached.insert(other)));
        }
        reached.contains(start)
    };
    edges.keys().filter(leads_back).cloned().collect()
}

#[test]
fn no_layer_reaches_above_itself() {
    let sources = sources();
    let importing: BTreeSet<_> = sources.imports().into_iter().filter_map(|(from, _)| from.first().cloned()).collect();
    assert_eq!(importing, LAYERS.map(String::from).into());
    assert_eq!(upward_imports(&sources), [""; 0]);
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    assert_eq!(on_circles(&sources()), [""; 0]);
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let circle = |files: &[(&str, &str)]| on_circles(&Sources::from_texts(files.iter().copied().chain([("", "")])));
    let folder = ("f", "mod a; mod b; pub use a::{A, Other as Renamed}; pub use b::*;");
    for import in ["use super::A;", "use super::{a::{self}};", "fn f() { crate::f::Renamed::new() }", "use super::*;"] {
        let b = format!("pub struct B; {import}");
        assert_eq!(circle(&[folder, ("f/a", "use super::B;"), ("f/b", &b)]), ["f/a", "f/b"], "{import}");
        assert_eq!(circle(&[folder, ("f/a", "// use super::B;"), ("f/b", &b)]), [""; 0], "{import}");
    }
    assert_eq!(circle(&[("f", "mod a; struct F(a::A);"), ("f/a", "use super::F;")]), ["f/a", "f/mod"]);
    let folders = [("f", ""), ("f/a", "use crate::g::a::A;"), ("f/b", ""), ("g", ""), ("g/a", "use crate::f::b::B;")];
    assert_eq!(circle(&folders), ["f", "g"]);
}

#[test]
fn an_upward_import_is_found_through_the_crates_root() {
    let files = [("", "pub use table::Game;"), ("table", "pub struct Game;"), ("model", "use crate::Game;")];
    assert_eq!(upward_imports(&Sources::from_texts(files)), ["model -> table"]);
}
