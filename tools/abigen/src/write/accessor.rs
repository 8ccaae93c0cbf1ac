//! How JavaScript and Kotlin read a field out of a copy of its struct's bytes.

use crate::description::{Abi, Field, Type, short};
use anyhow::{Result, bail};
use heck::ToLowerCamelCase;

pub struct Accessor<'a> {
    pub name: String,
    pub item: Item<'a>,
    /// Where it lies in its struct, as an expression. That of an array uses `index`.
    pub offset: String,
    /// The length of an array that is not text.
    pub length: Option<usize>,
}

pub enum Item<'a> {
    /// One of C's own types.
    Number(&'a str),
    Text,
    /// A struct, by its short name.
    Struct(&'a str),
}

pub fn accessor<'a>(abi: &'a Abi, field: &'a Field, target: usize) -> Result<Accessor<'a>> {
    let offset = field.offsets[target];
    let (ty, offset, length) = match &field.ty {
        Type::Array { of, length, .. } if !of.is("char") => {
            (&**of, format!("{offset} + {} * index", field.sizes[target] / length), Some(*length))
        }
        ty => (ty, offset.to_string(), None),
    };
    let item = match ty {
        Type::Array { of, .. } if of.is("char") => Item::Text,
        Type::Named(name) if abi.struct_named(name).is_some() => Item::Struct(short(name)),
        Type::Named(name) => Item::Number(abi.resolve(name)),
        _ => bail!("the field {} is a pointer or a table, which cannot be read from a copy", field.name),
    };
    Ok(Accessor { name: field.name.to_lower_camel_case(), item, offset, length })
}
