//! `src/ffi/layouts.rs`, from which the library knows the sizes that it must accept.

use super::text::lines;
use crate::description::{Abi, NOTICE, Struct};

pub fn layouts(abi: &Abi) -> String {
    let structs = lines(abi.structs.iter().filter(|each| each.growable).map(row));
    format!(
        "//! {NOTICE}
//!
//! The size and alignment of each struct that may grow, on 64-bit CPUs, 32-bit CPUs and i686: first as it is now, and
//! then as it was in earlier releases.

use super::pointers::{{Growable, Layouts, growable}};

growable! {{
{structs}}}
"
    )
}

fn row(each: &Struct) -> String {
    let releases = [&each.layouts].into_iter().chain(&each.earlier_layouts);
    let releases = releases.map(|layouts| format!("{:?}", layouts.map(|layout| (layout.size, layout.align))));
    format!("    super::{}::{}: {};", each.module, each.name, releases.collect::<Vec<_>>().join(",\n        "))
}
