//! The public modules of `src/ffi`, whose order is the header's.

use crate::sources;
use anyhow::{Context, Result};
use syn::{Item, Visibility};

pub struct Topic {
    pub name: String,
    pub path: String,
    pub structs: Vec<String>,
}

fn items(path: &str) -> Result<Vec<Item>> {
    Ok(syn::parse_file(&sources::text(path)?).with_context(|| format!("cannot parse {path}"))?.items)
}

pub fn read() -> Result<Vec<Topic>> {
    let names = items("src/ffi/mod.rs")?.into_iter().filter_map(|item| match item {
        Item::Mod(module) if matches!(module.vis, Visibility::Public(_)) => Some(module.ident.to_string()),
        _ => None,
    });
    names.map(topic).collect()
}

fn topic(name: String) -> Result<Topic> {
    let path = format!("src/ffi/{name}.rs");
    let structs = items(&path)?.into_iter().filter_map(|item| match item {
        Item::Struct(found) => Some(found.ident.to_string()),
        _ => None,
    });
    Ok(Topic { name, structs: structs.collect(), path })
}
