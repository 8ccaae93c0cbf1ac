//! What each parameter is for, and whether it may be NULL, by the conventions at the top of the header.

use super::items::type_of;
use crate::description::{Abi, Parameter, Role, Type};
use anyhow::{Context, Result, bail};
use cbindgen::ir;

/// The parameters that may be NULL in any call that has them.
const OPTIONAL: [&str; 5] = ["error", "language", "fallback", "names", "since"];

pub fn read(abi: &Abi, function: &ir::Function) -> Result<Vec<Parameter>> {
    let names = function.args.iter().map(|argument| argument.name.as_deref().context("a parameter has no name"));
    let names = names.collect::<Result<Vec<_>>>()?;
    let mut parameters: Vec<Parameter> = Vec::new();
    for (index, argument) in function.args.iter().enumerate() {
        let (name, next) = (names[index], names.get(index + 1).copied());
        let mut ty = type_of(abi, &argument.ty, true)?;
        let role = role(abi, &ty, parameters.last().map(|previous| previous.role), next)
            .with_context(|| format!("{name} follows none of the conventions in docs/abi.md"))?;
        // Taken for one value, an array would be given room for one item and a length of the caller's choice.
        if role == Role::Value && parameters.iter().any(|earlier| earlier.role == Role::Output) {
            bail!("{name} comes after an output; an array must come just before its `length` or `capacity`");
        }
        if let Type::Pointer { nullable, .. } = &mut ty {
            *nullable = OPTIONAL.contains(&name)
                || matches!(role, Role::Buffer | Role::InputArray | Role::OutputArray)
                || function.path.name().ends_with("_free");
        }
        parameters.push(Parameter { name: name.into(), role, ty });
    }
    Ok(parameters)
}

fn role(abi: &Abi, ty: &Type, previous: Option<Role>, next: Option<&str>) -> Result<Role> {
    let Type::Pointer { to, is_const, .. } = ty else {
        return Ok(match previous {
            Some(Role::Buffer) => Role::Capacity,
            Some(Role::InputArray | Role::OutputArray) => Role::Length,
            _ => Role::Value,
        });
    };
    let is_struct = to.name().is_some_and(|name| abi.struct_named(name).is_some());
    let is_array = next.is_some_and(|next| next == "length" || next.ends_with("_length"));
    let is_last = matches!(next, None | Some("error"));
    Ok(match (next, is_const) {
        _ if previous == Some(Role::Capacity) => Role::Count,
        (_, false) if to.is("PiocheError") => Role::Error,
        _ if to.name().is_some_and(|name| abi.is_handle(name)) => Role::Handle,
        (Some("capacity"), false) => Role::Buffer,
        (_, true) if is_array => Role::InputArray,
        (_, false) if is_array => Role::OutputArray,
        (_, true) if to.is("char") => Role::Text,
        (_, true) if to.base() == "char" => Role::Names,
        _ if is_struct && (*is_const || !is_last) => Role::Struct,
        (_, false) => Role::Output,
        (_, true) => bail!("an array must come before its `length`"),
    })
}
