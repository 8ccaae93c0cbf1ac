//! C that compiles only if the compiler, reading the header, finds the description's numbers.

use super::text::lines;
use crate::description::{Abi, NOTICE, PerTarget};

/// `HERE` chooses among numbers that are in the order of `TARGETS`. On Windows, i686 aligns as ARM does.
const PREAMBLE: &str = "#include <pioche.h>

#define SAME(expression, value) _Static_assert((expression) == (value), #expression)
#if defined(__i386__) && !defined(_WIN32)
#define HERE(bits64, bits32, i686) i686
#else
#define HERE(bits64, bits32, i686) (sizeof(void *) == 8 ? bits64 : bits32)
#endif
";

pub fn assertions(abi: &Abi) -> String {
    let here = |[bits64, bits32, i686]: PerTarget<usize>| format!("HERE({bits64}, {bits32}, {i686})");
    let mut claims = Vec::new();
    claims.extend(abi.constants.iter().map(|constant| (constant.name.clone(), constant.value.to_string())));
    claims.extend(abi.statuses.iter().map(|status| (status.name.clone(), status.value.to_string())));
    for each in &abi.structs {
        let name = &each.name;
        claims.push((format!("sizeof({name})"), here(each.layouts.map(|layout| layout.size))));
        claims.push((format!("_Alignof({name})"), here(each.layouts.map(|layout| layout.align))));
        for field in &each.fields {
            claims.push((format!("offsetof({name}, {})", field.name), here(field.offsets)));
            claims.push((format!("sizeof((({name} *)0)->{})", field.name), here(field.sizes)));
        }
    }
    let claims = lines(claims.iter().map(|(expression, value)| format!("SAME({expression}, {value});")));
    format!("// {NOTICE}\n\n{PREAMBLE}\n{claims}")
}
