//! `include/pioche.h`, laid out to read as a manual.

use super::text::{WIDTH, lines, wrap};
use crate::description::{Abi, Doc, Function, Type};

const PREAMBLE: &str = include_str!("preamble.h");

const BEFORE_FUNCTIONS: &str = r#"
#ifdef __cplusplus
extern "C" {
#endif // __cplusplus
"#;

const END: &str = r#"
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#if defined(__clang__) && !defined(PIOCHE_NO_NULLABILITY)
#pragma clang assume_nonnull end
#pragma clang diagnostic pop
#endif

#endif  /* PIOCHE_H */
"#;

pub fn header(abi: &Abi) -> String {
    let mut out = String::from(PREAMBLE);
    out.extend(abi.constants.iter().map(|constant| define(&constant.name, constant.value, &constant.doc)));
    out.extend(abi.type_order.iter().filter_map(|name| typedef(abi, name)));
    out.extend(abi.statuses.iter().map(|status| define(&status.name, status.value, &status.doc)));
    out += BEFORE_FUNCTIONS;
    for section in abi.functions.chunk_by(|a, b| a.section == b.section) {
        out += &format!("\n{:=<WIDTH$}\n", format!("// ==== {} ", section[0].section));
        out.extend(section.iter().map(prototype));
    }
    out + END
}

fn comment(doc: &Doc, indent: &str) -> String {
    lines(doc.iter().map(|line| format!("{indent}// {line}").trim_end().into()))
}

/// Constants that share a comment stay together.
fn define(name: &str, value: i64, doc: &Doc) -> String {
    let gap = if doc.is_empty() { "" } else { "\n" };
    let value = if value < 0 { format!("({value})") } else { value.to_string() };
    format!("{gap}{}#define {name} {value}\n", comment(doc, ""))
}

fn typedef(abi: &Abi, name: &str) -> Option<String> {
    let (doc, body) = if let Some(found) = abi.struct_named(name) {
        let fields = found.fields.iter();
        let fields =
            fields.map(|field| format!("{}    {};", comment(&field.doc, "    "), declare(&field.ty, &field.name)));
        (&found.doc, format!("struct {name} {{\n{}}} {name}", lines(fields)))
    } else if let Some(alias) = abi.aliases.iter().find(|alias| alias.name == name) {
        (&alias.doc, declare(&alias.ty, name))
    } else {
        (&abi.handles.iter().find(|handle| handle.name == name)?.doc, format!("struct {name} {name}"))
    };
    Some(format!("\n{}typedef {body};\n", comment(doc, "")))
}

fn prototype(function: &Function) -> String {
    let parameters: Vec<_> = function.parameters.iter().map(|each| declare(&each.ty, &each.name)).collect();
    let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(", ") };
    let line = format!("PIOCHE_API {}({parameters});", declare(&function.returns, &function.name));
    format!("\n{}{}\n", comment(&function.doc, ""), wrap(&line, "    "))
}

fn declare(ty: &Type, name: &str) -> String {
    match ty {
        Type::Named(ty) => format!("{ty} {name}"),
        Type::Array { of, length, constant } => {
            declare(of, &format!("{name}[{}]", constant.clone().unwrap_or(length.to_string())))
        }
        Type::Pointer { to, is_const, nullable } => {
            let constness = if *is_const { "const " } else { "" };
            // clang assumes that a plain pointer is not NULL, but assumes nothing of a pointer to a pointer.
            match (to.pointee().is_some(), nullable) {
                (false, false) => format!("{constness}{}", declare(to, &format!("*{name}"))),
                (false, true) => format!("{constness}{}", declare(to, &format!("*PIOCHE_NULLABLE {name}"))),
                (true, false) => declare(to, &format!("{constness}*PIOCHE_NONNULL {name}")),
                (true, true) => declare(to, &format!("{constness}*PIOCHE_NULLABLE {name}")),
            }
        }
    }
}
