//! Which file of the crate uses which. A name that is passed on by `pub use` counts for the file that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// A path from the crate's root.
pub type Module = Vec<String>;

pub struct Sources(BTreeMap<Module, Source>);

#[derive(Default)]
struct Source {
    /// Every path in it, as written. A glob ends in `*`.
    paths: Vec<Module>,
    /// What it passes on: each name, and its path as written.
    exports: Vec<(String, Module)>,
    defined: BTreeSet<String>,
}

impl Sources {
    pub fn read(root: &Path) -> Sources {
        let (mut texts, mut folders) = (Vec::new(), vec![root.to_owned()]);
        while let Some(folder) = folders.pop() {
            for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
                let name = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
                match name.strip_suffix(".rs") {
                    None if path.is_dir() => folders.push(path),
                    Some(name) if !name.ends_with("tests") => {
                        let module = if name == "lib" { "" } else { name.trim_end_matches("/mod") };
                        texts.push((module.to_owned(), std::fs::read_to_string(path).unwrap()));
                    }
                    _ => {}
                }
            }
        }
        Sources::from_texts(texts.iter().map(|(module, text)| (&**module, &**text)))
    }

    /// Each module is named as in `table/play/log`.
    pub fn from_texts<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Sources {
        let parse = |(module, text): (&str, &str)| {
            let mut source = Source::default();
            source.visit_file(&syn::parse_file(text).unwrap());
            (module.split_terminator('/').map(String::from).collect(), source)
        };
        Sources(files.into_iter().map(parse).collect())
    }

    /// Each file, with another that it uses.
    pub fn imports(&self) -> BTreeSet<(Module, Module)> {
        let paths = self.0.iter().flat_map(|(from, source)| source.paths.iter().map(move |path| (from, path)));
        let imports = paths.flat_map(|(from, path)| self.resolve(from, path).into_iter().map(|to| (from.clone(), to)));
        imports.filter(|(from, to)| from != to).collect()
    }

    /// The files that `path`, written in `from`, leads to.
    fn resolve(&self, from: &[String], path: &[String]) -> Vec<Module> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let child = [from, std::slice::from_ref(first)].concat();
        match &**first {
            "crate" => self.look_up(&[], rest),
            "self" => self.look_up(from, rest),
            "super" => self.look_up(&from[..from.len() - 1], rest),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.look_up(&child, rest),
            _ => Vec::new(),
        }
    }

    fn look_up(&self, module: &[String], path: &[String]) -> Vec<Module> {
        let Some((name, rest)) = path.split_first().filter(|(name, _)| *name != "self") else {
            return vec![module.to_vec()];
        };
        let (source, child) = (&self.0[module], [module, std::slice::from_ref(name)].concat());
        if name == "super" {
            return self.look_up(&module[..module.len() - 1], rest);
        }
        if self.0.contains_key(&child) {
            return self.look_up(&child, rest);
        }
        let mut files = Vec::new();
        for (exported, origin) in &source.exports {
            let origins = self.resolve(module, origin).into_iter();
            let is_wanted = |file: &Module| exported == "*" && self.0[file].defined.contains(name);
            files.extend(origins.filter(|file| name == "*" || name == exported || is_wanted(file)));
        }
        if files.is_empty() || (name == "*" && !source.defined.is_empty()) {
            files.push(module.to_vec());
        }
        files
    }
}

/// Each name that a `use` brings in, with its whole path.
fn flatten(tree: &UseTree, mut path: Module) -> Vec<(String, Module)> {
    let (name, last) = match tree {
        UseTree::Group(group) => return group.items.iter().flat_map(|tree| flatten(tree, path.clone())).collect(),
        UseTree::Path(step) => return flatten(&step.tree, [path, vec![step.ident.to_string()]].concat()),
        UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
        UseTree::Rename(name) => (name.rename.to_string(), name.ident.to_string()),
        UseTree::Glob(_) => ("*".into(), "*".into()),
    };
    path.push(last);
    vec![(name, path)]
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            // Its tests may use what they like.
            Item::Mod(module) if module.ident == "tests" => return,
            Item::Use(import) => {
                let names = flatten(&import.tree, Vec::new());
                self.paths.extend(names.iter().map(|(_, path)| path.clone()));
                if !matches!(import.vis, Visibility::Inherited) {
                    self.exports.extend(names);
                }
            }
            Item::Const(item) => _ = self.defined.insert(item.ident.to_string()),
            Item::Enum(item) => _ = self.defined.insert(item.ident.to_string()),
            Item::Fn(item) => _ = self.defined.insert(item.sig.ident.to_string()),
            Item::Struct(item) => _ = self.defined.insert(item.ident.to_string()),
            Item::Trait(item) => _ = self.defined.insert(item.ident.to_string()),
            Item::Type(item) => _ = self.defined.insert(item.ident.to_string()),
            _ => {}
        }
        let inner = self.paths.len();
        visit::visit_item(self, item);
        if matches!(item, Item::Mod(_)) {
            // In a module within a file, `super` is that file.
            let is_outward = |path: &&mut Module| path[0] == "super";
            self.paths[inner..].iter_mut().filter(is_outward).for_each(|path| path[0] = "self".into());
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}

    /// A macro's arguments are only tokens, so its paths are found in their text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" ::", "::").replace(":: ", "::");
        let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        let paths = words.map(|word| word.split("::").map(String::from).collect::<Module>());
        self.paths.extend(paths.filter(|path| path.len() > 1 && path.iter().all(|name| !name.is_empty())));
        visit::visit_macro(self, call);
    }
}
