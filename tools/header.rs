//! Prints `include/pioche.h`. `make header` writes it, and `make lint` fails if the committed one differs.

use std::path::Path;

const WIDTH: usize = 120;

/// The topics, in the order that the header presents them.
const TOPICS: [&str; 12] =
    ["status", "basics", "catalogue", "game", "moves", "view", "events", "words", "history", "chance", "bot", "batch"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let builder = cbindgen::Builder::new().with_config(cbindgen::Config::from_file(root.join("cbindgen.toml"))?);
    let builder =
        TOPICS.iter().fold(builder, |builder, topic| builder.with_src(root.join(format!("src/ffi/{topic}.rs"))));
    let mut header = Vec::new();
    builder.generate()?.write(&mut header);
    print!("{}", tidy(&String::from_utf8(header)?));
    Ok(())
}

/// Lays out what cbindgen wrote so that it reads as a manual.
fn tidy(header: &str) -> String {
    let (mut lines, mut out) = (header.lines().peekable(), String::new());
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
        } else {
            out += &wrap(&line.replace("struct Pioche", "Pioche"));
        }
        out.push('\n');
    }
    out
}

/// Breaks a long declaration between its parameters.
fn wrap(line: &str) -> String {
    match line.get(..WIDTH).filter(|_| line.len() > WIDTH && !line.starts_with("//")).and_then(|fits| fits.rfind(", "))
    {
        Some(comma) => format!("{}\n{}", &line[..=comma], wrap(&format!("   {}", &line[comma + 1..]))),
        None => line.into(),
    }
}
