//! Reads the C ABI from `src/ffi`, and writes all that follows from it. `docs/abi.md` is the manual.

mod coverage;
mod description;
mod read;
mod sources;
mod write;

use anyhow::{Context, Result, bail, ensure};
use coverage::LeftOut;
use std::fs;

const USAGE: &str = "usage, from the root of the checkout: abigen COMMAND
    write        writes every generated file
    check        fails if one has drifted, or if a binding does not account for a function
    assertions   prints C that compiles only if the compiler agrees with the description";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.join(" ").as_str() {
        "write" => write_files(),
        "check" => check(),
        "assertions" => {
            print!("{}", write::assertions(&read::abi()?));
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn is_current(path: &str, text: &str) -> bool {
    fs::read_to_string(path).is_ok_and(|found| found == text)
}

/// Leaves a current file alone, so that nothing is built again for its sake.
fn write_files() -> Result<()> {
    for (path, text) in write::files(&read::abi()?, &LeftOut::read()?)? {
        if !is_current(path, &text) {
            fs::write(path, text).with_context(|| format!("cannot write {path}"))?;
            println!("wrote {path}");
        }
    }
    Ok(())
}

fn check() -> Result<()> {
    let (abi, left_out) = (read::abi()?, LeftOut::read()?);
    let mut faults = coverage::faults(&abi, &left_out)?;
    for (path, text) in write::files(&abi, &left_out)? {
        if !is_current(path, &text) {
            faults.push(format!("{path} is not what `make abi` writes"));
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}
