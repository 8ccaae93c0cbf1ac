//! Python's raw layer: constants, statuses, structs and signatures for ctypes.

use super::text::{lines, list, tall_list};
use crate::description::{Abi, Function, NOTICE, Struct, Type, short};
use anyhow::{Context, Result};
use std::collections::BTreeSet;

pub fn module(abi: &Abi) -> Result<String> {
    let mut writer = Writer { abi, imports: BTreeSet::new() };
    let constants = lines(abi.constants.iter().map(|each| format!("{} = {}", short(&each.name), each.value)));
    let statuses = abi.statuses.iter().map(|each| format!("    {} = {}", short(&each.name), each.value));
    let statuses = lines(statuses);
    let structs = abi.structs.iter().map(|each| writer.structure(each)).collect::<Result<String>>()?;
    let signatures = lines(abi.functions.iter().map(|each| writer.signature(each)).collect::<Result<Vec<_>>>()?);
    let mut imports: Vec<_> = ["POINTER".into(), "Structure".into()].into_iter().chain(writer.imports).collect();
    // ruff wants c_uint8 before c_uint32.
    imports.sort_by_key(|name| (name.trim_end_matches(char::is_numeric).to_string(), name.len()));
    let imports = tall_list("", "from ctypes import (", &imports, ")");
    Ok(format!(
        r#"# {NOTICE}
"""What pioche.h declares and documents, without the prefix of its constants and types."""

{imports}
from enum import IntEnum
from typing import Any

{constants}

class Status(IntEnum):
    """The kind of a failure, with its number in the C API."""

{statuses}{structs}

# Each function's result, then its parameters.
SIGNATURES: dict[str, tuple[Any, ...]] = {{
{signatures}}}
"#
    ))
}

struct Writer<'a> {
    abi: &'a Abi,
    /// The names of ctypes that have been used.
    imports: BTreeSet<String>,
}

impl Writer<'_> {
    fn structure(&mut self, each: &Struct) -> Result<String> {
        let mut fields = Vec::new();
        for field in &each.fields {
            fields.push(format!("(\"{}\", {})", field.name, self.ctype(&field.ty)?));
        }
        Ok(format!("\n\nclass {}(Structure):\n{}\n", short(&each.name), tuple("_fields_ = ", &fields, "")))
    }

    fn signature(&mut self, function: &Function) -> Result<String> {
        let types = [&function.returns].into_iter().chain(function.parameters.iter().map(|each| &each.ty));
        let types = types.map(|ty| self.ctype(ty)).collect::<Result<Vec<_>>>()?;
        Ok(tuple(&format!("\"{}\": ", function.name), &types, ","))
    }

    fn ctype(&mut self, ty: &Type) -> Result<String> {
        Ok(match ty {
            Type::Named(name) if name == "void" => "None".into(),
            Type::Named(name) if self.abi.struct_named(name).is_some() => short(name).into(),
            Type::Named(name) => self.import(&scalar(self.abi.resolve(name))?),
            Type::Pointer { to, .. } if to.is("char") => self.import("c_char_p"),
            Type::Pointer { to, .. } if to.name().is_some_and(|name| name == "void" || self.abi.is_handle(name)) => {
                self.import("c_void_p")
            }
            Type::Pointer { to, .. } => format!("POINTER({})", self.ctype(to)?),
            Type::Array { of, length, constant } => {
                format!("{} * {}", self.ctype(of)?, constant.as_deref().map_or(&*length.to_string(), short))
            }
        })
    }

    fn import(&mut self, name: &str) -> String {
        self.imports.insert(name.into());
        name.into()
    }
}

fn scalar(name: &str) -> Result<String> {
    let stem = match name {
        "char" | "float" | "double" | "size_t" => Some(name),
        _ => name.strip_suffix("_t"),
    };
    Ok(format!("c_{}", stem.with_context(|| format!("ctypes has no {name}"))?))
}

fn tuple(before: &str, items: &[String], after: &str) -> String {
    let comma = if items.len() == 1 { "," } else { "" };
    list("    ", &format!("{before}("), items, &format!("{comma}){after}"))
}
