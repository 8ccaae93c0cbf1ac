//! Where C puts the fields of a struct.

use crate::description::{Abi, Field, Layout, PerTarget, TARGETS, Type};
use anyhow::{Context, Result, bail, ensure};

fn layout_of(abi: &Abi, ty: &Type, target: usize) -> Result<Layout> {
    let scalar = |size: usize| Layout { size, align: size.min(TARGETS[target].max_align) };
    Ok(match ty {
        Type::Pointer { .. } => scalar(TARGETS[target].pointer_size),
        Type::Array { of, length, .. } => {
            let item = layout_of(abi, of, target)?;
            Layout { size: item.size * length, ..item }
        }
        Type::Named(name) => match abi.resolve(name) {
            "char" | "int8_t" | "uint8_t" => scalar(1),
            "int16_t" | "uint16_t" => scalar(2),
            "int32_t" | "uint32_t" | "float" => scalar(4),
            "int64_t" | "uint64_t" | "double" => scalar(8),
            "size_t" => scalar(TARGETS[target].pointer_size),
            other => match abi.struct_named(other) {
                Some(inner) if inner.growable => bail!("{other} may grow, so no struct can contain it"),
                Some(inner) => inner.layouts[target],
                None => bail!("a field cannot be a {other}: use a number of fixed width"),
            },
        },
    })
}

/// Sets the offsets and sizes of the fields, and gives the layouts of the struct that they make.
pub fn place(abi: &Abi, fields: &mut [Field]) -> Result<PerTarget<Layout>> {
    let mut layouts = [Layout { size: 0, align: 1 }; TARGETS.len()];
    for (target, whole) in layouts.iter_mut().enumerate() {
        for field in fields.iter_mut() {
            let Layout { size, align } = layout_of(abi, &field.ty, target)?;
            let offset = whole.size.next_multiple_of(align);
            (field.offsets[target], field.sizes[target]) = (offset, size);
            *whole = Layout { size: offset + size, align: whole.align.max(align) };
        }
        whole.size = whole.size.next_multiple_of(whole.align);
    }
    Ok(layouts)
}

/// A later field could lie in the padding at the end of a struct, and `size` would not tell whether the host has it.
pub fn check_no_tail_padding(fields: &[Field], layouts: PerTarget<Layout>) -> Result<()> {
    let last = fields.last().context("it has no fields")?;
    for (target, layout) in layouts.iter().enumerate() {
        let padding = layout.size - last.offsets[target] - last.sizes[target];
        ensure!(
            padding == 0,
            "a struct that may grow must not end in padding, and this has {padding} bytes of it in the {} layout. \
             Put a `reserved: u32` before {}.",
            TARGETS[target].name,
            last.name
        );
    }
    Ok(())
}

/// The layouts that the struct had when it ended with each of `last_fields`, but for the one that it has now.
pub fn earlier(abi: &Abi, fields: &mut [Field], last_fields: &[String]) -> Result<Vec<PerTarget<Layout>>> {
    let mut layouts = Vec::new();
    for name in last_fields {
        let index = fields.iter().position(|field| field.name == *name);
        let count = 1 + index.with_context(|| format!("it was released with the field {name}, which must stay"))?;
        if count < fields.len() {
            layouts.push(place(abi, &mut fields[..count])?);
        }
    }
    Ok(layouts)
}
