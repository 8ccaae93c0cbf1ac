//! The failures, from the engine's one list of them.

use crate::description::Status;
use crate::sources;
use anyhow::{Context, Result, bail, ensure};
use syn::parse::ParseStream;
use syn::{Ident, Item, LitInt, LitStr, Token};

const FOLDER: &str = "src/support";

/// Adds them after `PIOCHE_OK`.
pub fn add_failures(statuses: &mut Vec<Status>) -> Result<()> {
    statuses.extend(list()?.parse_body_with(rows).context("cannot read the rows of statuses!")?);
    for (status, index) in statuses.iter().zip(0..) {
        ensure!(status.value == index, "{} must be {index}: statuses count up without a gap", status.name);
    }
    Ok(())
}

fn list() -> Result<syn::Macro> {
    for path in sources::under(FOLDER, "rs")? {
        let file = syn::parse_file(&sources::text(&path)?).with_context(|| format!("cannot parse {}", path.display()));
        for item in file?.items {
            match item {
                Item::Macro(call) if call.mac.path.is_ident("statuses") => return Ok(call.mac),
                _ => {}
            }
        }
    }
    bail!("no file of {FOLDER} has the list statuses! {{ .. }}")
}

/// A row is `11 IllegalMove "illegal_move" "the rules do not allow that move now",`.
fn rows(input: ParseStream) -> syn::Result<Vec<Status>> {
    let mut statuses = Vec::new();
    while !input.is_empty() {
        let value = input.parse::<LitInt>()?.base10_parse()?;
        input.parse::<Ident>()?;
        let (code, message) = (input.parse::<LitStr>()?.value(), input.parse::<LitStr>()?.value());
        input.parse::<Token![,]>()?;
        let name = format!("PIOCHE_{}", code.to_uppercase());
        statuses.push(Status { name, value, code, doc: vec![sentence(&message)] });
    }
    Ok(statuses)
}

fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
