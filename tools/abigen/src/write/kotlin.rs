//! Kotlin's constants and statuses, and a class that reads each struct that its calls take.

use super::accessor::{Accessor, Item, accessor};
use super::text::lines;
use crate::description::{Abi, Field, Function, NOTICE, Struct, short};
use anyhow::{Context, Result, bail, ensure};

pub fn statuses(abi: &Abi) -> String {
    let failures = abi.statuses.iter().skip(1);
    let failures =
        lines(failures.map(|each| format!("    /** {} */\n    {},\n", each.doc.join(" "), short(&each.name))));
    format!(
        "// {NOTICE}

package pioche

/** The kinds of failure, with the names and in the order of pioche.h. */
enum class Status {{
{failures}    /** One that is newer than this binding. */
    OTHER,
}}
"
    )
}

pub fn constants_and_structs(abi: &Abi, functions: &[&Function]) -> Result<String> {
    let constants = abi.constants.iter().map(|each| format!("    const val {} = {}", short(&each.name), each.value));
    let constants = lines(constants);
    let classes = abi.structs_of(functions).into_iter();
    let classes = classes.map(|each| class(abi, each).with_context(|| format!("in Kotlin's {}", each.name)));
    let classes = classes.collect::<Result<String>>()?;
    Ok(format!(
        "// {NOTICE}

package pioche

/** What pioche.h declares and documents, without the prefix. The structs here are laid out alike on every CPU. */
internal object Abi {{
{constants}{classes}}}
"
    ))
}

fn class(abi: &Abi, each: &Struct) -> Result<String> {
    let (name, size) = (short(&each.name), each.layouts[0].size);
    let is_alike = each.layouts.iter().all(|layout| layout.size == size)
        && each.fields.iter().all(|field| field.offsets.iter().all(|&offset| offset == field.offsets[0]));
    ensure!(is_alike, "its layout depends on the CPU. Use no size_t, and put 64-bit numbers at multiples of 8.");
    let fields = each.fields.iter().skip(each.growable.into());
    let members = fields.map(|field| member(abi, field)).collect::<Result<String>>()?;
    Ok(format!(
        "
    class {name}(private val bytes: Bytes, private val at: Int) {{
{members}
        companion object : StructType<{name}>({size}, ::{name})
    }}
"
    ))
}

fn member(abi: &Abi, field: &Field) -> Result<String> {
    let Accessor { name, item, offset, length } = accessor(abi, field, 0)?;
    let value = match item {
        Item::Struct(name) => format!("{name}(bytes, at + {offset})"),
        Item::Text => format!("bytes.text(at + {offset})"),
        Item::Number(ty) => format!("bytes.{}(at + {offset})", reader(ty)?),
    };
    Ok(match length {
        Some(length) => format!("        val {name} get() = Items({length}) {{ index -> {value} }}\n"),
        None => format!("        val {name} get() = {value}\n"),
    })
}

/// The method of Bytes.kt.
fn reader(ty: &str) -> Result<&'static str> {
    Ok(match ty {
        "int32_t" | "uint32_t" => "int",
        "int64_t" | "uint64_t" => "long",
        "float" => "float",
        _ => bail!("Bytes.kt reads no {ty}"),
    })
}
