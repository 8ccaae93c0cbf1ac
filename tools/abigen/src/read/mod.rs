//! From the Rust of `src/ffi` to the description.

mod items;
mod layout;
mod parameters;
mod statuses;
mod topics;

use crate::description::{Abi, Alias, Constant, Field, Function, Handle, NOTICE, Status, Struct, TARGETS};
use crate::sources;
use anyhow::{Context, Result, bail, ensure};
use cbindgen::ir::{self, ItemContainer};
use items::{doc, number, type_of};
use std::collections::BTreeMap;
use topics::Topic;

/// For each struct that may grow, the last field that it had in each release.
const RELEASED: &str = "tests/sdk/baseline/last_fields.json";
type Released = BTreeMap<String, Vec<String>>;

pub fn abi() -> Result<Abi> {
    let topics = topics::read()?;
    let config = cbindgen::Config { language: cbindgen::Language::C, ..Default::default() };
    let builder = cbindgen::Builder::new().with_config(config);
    let found = topics.iter().fold(builder, |builder, topic| builder.with_src(&topic.path)).generate()?;
    let released: Released = serde_json::from_str(&sources::text(RELEASED)?).context(RELEASED)?;

    let mut abi = Abi {
        notice: format!("{NOTICE} docs/abi.md describes the format."),
        targets: TARGETS,
        constants: Vec::new(),
        statuses: Vec::new(),
        handles: Vec::new(),
        aliases: Vec::new(),
        structs: Vec::new(),
        functions: Vec::new(),
        type_order: Vec::new(),
    };
    for constant in &found.constants {
        add_constant(&mut abi, constant).with_context(|| format!("in {}", constant.export_name))?;
    }
    statuses::add_failures(&mut abi.statuses)?;
    for item in &found.items {
        let name = item.deref().export_name();
        add_type(&mut abi, item, &topics, &released).with_context(|| format!("in {name}"))?;
        abi.type_order.push(name.into());
    }
    for function in &found.functions {
        add_function(&mut abi, function).with_context(|| format!("in {}", function.path))?;
    }
    Ok(abi)
}

fn add_constant(abi: &mut Abi, constant: &ir::Constant) -> Result<()> {
    ensure!(constant.cfg.is_none(), "the header is the same in every build, so it cannot have a #[cfg]");
    let (name, doc) = (constant.export_name.clone(), doc(&constant.documentation));
    let (ty, value) = (type_of(abi, &constant.ty, false)?, number(&constant.value)?);
    if name == "PIOCHE_OK" {
        abi.statuses.push(Status { name, value, code: "ok".into(), doc });
    } else {
        abi.constants.push(Constant { name, ty, value, doc });
    }
    Ok(())
}

fn add_type(abi: &mut Abi, item: &ItemContainer, topics: &[Topic], released: &Released) -> Result<()> {
    let (name, doc) = (item.deref().export_name().to_string(), doc(item.deref().documentation()));
    match item {
        ItemContainer::OpaqueItem(_) => abi.handles.push(Handle { name, doc }),
        ItemContainer::Typedef(alias) => {
            abi.aliases.push(Alias { name, ty: type_of(abi, &alias.aliased, false)?, doc })
        }
        ItemContainer::Struct(found) => {
            let mut fields = found.fields.iter().map(|each| field(abi, each)).collect::<Result<Vec<_>>>()?;
            let layouts = layout::place(abi, &mut fields)?;
            let growable = fields.first().is_some_and(|first| first.name == "size" && first.ty.is("uint32_t"));
            if growable {
                layout::check_no_tail_padding(&fields, layouts)?;
            }
            let earlier_layouts = layout::earlier(abi, &mut fields, released.get(&name).map_or(&[], Vec::as_slice))?;
            let topic = topics.iter().find(|topic| topic.structs.contains(&name));
            let module = topic.context("it is not at the top of a public module of src/ffi")?.name.clone();
            abi.structs.push(Struct { name, doc, growable, layouts, earlier_layouts, fields, module });
        }
        _ => bail!("the header has no enums, unions or statics"),
    }
    Ok(())
}

fn field(abi: &Abi, field: &ir::Field) -> Result<Field> {
    ensure!(field.cfg.is_none(), "the header is the same in every build, so {} cannot have a #[cfg]", field.name);
    let (name, ty) = (field.name.clone(), type_of(abi, &field.ty, true)?);
    Ok(Field { name, ty, offsets: Default::default(), sizes: Default::default(), doc: doc(&field.documentation) })
}

fn add_function(abi: &mut Abi, function: &ir::Function) -> Result<()> {
    ensure!(function.cfg.is_none(), "the header is the same in every build, so it cannot have a #[cfg]");
    let mut doc = doc(&function.documentation);
    // A doc comment that opens with a heading and an empty line starts a section.
    let section = match doc.first().and_then(|line| line.strip_prefix("# ")).map(String::from) {
        Some(title) => {
            doc = doc.into_iter().skip(2).collect();
            title
        }
        None => abi.functions.last().context("the first function must start a section")?.section.clone(),
    };
    ensure!(!doc.is_empty(), "it has no doc comment");
    let returns = type_of(abi, &function.ret, doc.join(" ").contains("or NULL"))?;
    let parameters = parameters::read(abi, function)?;
    abi.functions.push(Function { name: function.path.to_string(), section, doc, returns, parameters });
    Ok(())
}
