//! Prints `include/pioche.h`. `make header` writes it, and `make lint` fails if the committed one differs.

use std::path::Path;

const WIDTH: usize = 120;

/// The parameters that may be NULL in any call that has them.
const OPTIONAL: [&str; 3] = ["error", "language", "names"];

/// Closes what `after_includes` in cbindgen.toml opens. cbindgen would put a trailer outside the include guard.
const END_OF_NULLABILITY: &str = "#if defined(__clang__) && !defined(PIOCHE_NO_NULLABILITY)
#pragma clang assume_nonnull end
#pragma clang diagnostic pop
#endif
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let builder = cbindgen::Builder::new().with_config(cbindgen::Config::from_file(root.join("cbindgen.toml"))?);
    let modules = std::fs::read_to_string(root.join("src/ffi/mod.rs"))?;
    let topics = modules.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    let builder = topics.fold(builder, |builder, topic| builder.with_src(root.join(format!("src/ffi/{topic}.rs"))));
    let mut header = Vec::new();
    builder.generate()?.write(&mut header);
    print!("{}", tidy(&String::from_utf8(header)?));
    Ok(())
}

/// Lays out what cbindgen wrote so that it reads as a manual.
fn tidy(header: &str) -> String {
    let (mut lines, mut out) = (header.lines().peekable(), String::new());
    let mut comment = String::new();
    while let Some(line) = lines.next() {
        if let Some(title) = line.strip_prefix("// # ") {
            // A doc comment that opens with a heading starts a section.
            out += &format!("// {:=<117}\n", format!("==== {title} "));
            lines.next();
        } else if line.is_empty() && lines.peek().is_some_and(|next| next.starts_with("#define")) {
            // Constants that share a comment stay together.
            continue;
        } else if let Some((name, number)) = line.strip_prefix("#define ").and_then(|rest| rest.split_once(" -")) {
            out += &format!("#define {name} (-{number})");
        } else if line.starts_with("typedef") {
            out += line;
        } else if line.contains("/* PIOCHE_H */") {
            out += &format!("{END_OF_NULLABILITY}\n{line}");
        } else {
            out += &wrap(&mark_nullable(&line.replace("struct Pioche", "Pioche"), &comment));
        }
        out.push('\n');
        comment = line.strip_prefix("//").map_or(String::new(), |text| comment + text);
    }
    out
}

/// Marks the pointers that may be NULL, by the conventions at the top of the header. `comment` is what stands above.
fn mark_nullable(line: &str, comment: &str) -> String {
    let nullable = |text: &str| text.replace('*', "*PIOCHE_NULLABLE ");
    let Some((head, parameters)) = line.split_once('(').filter(|_| line.starts_with("PIOCHE_API")) else {
        let is_field = line.ends_with(';') && !line.trim_start().starts_with("//");
        return if is_field { nullable(line) } else { line.into() };
    };
    let parameters: Vec<_> = parameters.trim_end_matches(");").split(", ").collect();
    let marked = parameters.iter().enumerate().map(|(index, &parameter)| {
        let is_optional = OPTIONAL.iter().any(|name| parameter.ends_with(&format!("*{name}")));
        let is_buffer = matches!(parameters.get(index + 1), Some(&("size_t capacity" | "size_t length")));
        if is_optional || is_buffer || head.ends_with("_free") {
            nullable(parameter)
        } else {
            parameter.replace("**", "*PIOCHE_NULLABLE *PIOCHE_NONNULL ")
        }
    });
    let head = if comment.contains("or NULL") { nullable(head) } else { head.into() };
    format!("{head}({});", marked.collect::<Vec<_>>().join(", "))
}

/// Breaks a long declaration between its parameters.
fn wrap(line: &str) -> String {
    match line.get(..WIDTH).filter(|_| line.len() > WIDTH && !line.starts_with("//")).and_then(|fits| fits.rfind(", "))
    {
        Some(comma) => format!("{}\n{}", &line[..=comma], wrap(&format!("   {}", &line[comma + 1..]))),
        None => line.into(),
    }
}
