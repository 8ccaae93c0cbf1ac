//! JavaScript's raw layer: constants, the names of the calls, and a class that reads each struct that they take.

use super::accessor::{Accessor, Item, accessor};
use super::text::lines;
use crate::description::{Abi, Field, Function, NOTICE, Struct, WASM, short};
use anyhow::{Context, Result, bail};

pub fn module(abi: &Abi, functions: &[&Function]) -> Result<String> {
    let export = |name: &str, value: i64| format!("export const {} = {value};", short(name));
    let constants = lines(abi.constants.iter().map(|each| export(&each.name, each.value)));
    let statuses = lines(abi.statuses.iter().map(|each| export(&each.name, each.value)));
    let names = lines(functions.iter().map(|each| format!(" *   | \"{}\"", each.name)));
    let classes = abi.structs_of(functions).into_iter();
    let classes = classes.map(|each| class(abi, each).with_context(|| format!("in JavaScript's {}", each.name)));
    let classes = classes.collect::<Result<String>>()?;
    Ok(format!(
        r#"// {NOTICE}
// What pioche.h declares and documents, as WebAssembly lays it out.

/** @import {{ Bytes }} from "./bytes.js" */

/**
 * @typedef {{(
{names} * )}} Call
 */

{constants}
{statuses}{classes}"#
    ))
}

fn class(abi: &Abi, each: &Struct) -> Result<String> {
    let fields = each.fields.iter().skip(each.growable.into());
    let members = fields.map(|field| member(abi, field)).collect::<Result<String>>()?;
    // The prefix stays, or PiocheError's class would hide JavaScript's own Error.
    let (name, size) = (&each.name, each.layouts[WASM].size);
    Ok(format!(
        "
export class {name} {{
  static size = {size};
  #bytes;
  #at;

  /** @param {{Bytes}} bytes */
  constructor(bytes, at = 0) {{
    this.#bytes = bytes;
    this.#at = at;
  }}
{members}}}
"
    ))
}

fn member(abi: &Abi, field: &Field) -> Result<String> {
    let Accessor { name, item, offset, length } = accessor(abi, field, WASM)?;
    let at = format!("this.#at + {offset}");
    let value = match item {
        Item::Struct(name) => format!("new Pioche{name}(this.#bytes, {at})"),
        Item::Text => format!("this.#bytes.text({at})"),
        Item::Number(ty) => format!("this.#bytes.{}({at})", reader(ty)?),
    };
    let head = match length {
        Some(_) => format!("/** @param {{number}} index */\n  {name}(index)"),
        None => format!("get {name}()"),
    };
    Ok(format!("\n  {head} {{\n    return {value};\n  }}\n"))
}

/// The method of bytes.js.
fn reader(ty: &str) -> Result<&'static str> {
    Ok(match ty {
        "int32_t" => "i32",
        "uint32_t" | "size_t" => "u32",
        "int64_t" => "i64",
        "uint64_t" => "u64",
        "float" => "f32",
        _ => bail!("bytes.js reads no {ty}"),
    })
}
