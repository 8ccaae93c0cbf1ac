//! Laying out generated code.

pub const WIDTH: usize = 120;

/// Each item on a line of its own.
pub fn lines(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|line| line + "\n").collect()
}

/// A list between `open` and `close`: on one line if it fits, and otherwise an item a line, each with its comma.
pub fn list(indent: &str, open: &str, items: &[String], close: &str) -> String {
    let line = format!("{indent}{open}{}{close}", items.join(", "));
    if line.len() <= WIDTH { line } else { tall_list(indent, open, items, close) }
}

pub fn tall_list(indent: &str, open: &str, items: &[String], close: &str) -> String {
    let items = lines(items.iter().map(|item| format!("{indent}    {item},")));
    format!("{indent}{open}\n{items}{indent}{close}")
}

/// Breaks a long line of C after its commas.
pub fn wrap(line: &str, indent: &str) -> String {
    match line.get(..WIDTH).filter(|_| line.len() > WIDTH).and_then(|fits| fits.rfind(", ")) {
        Some(comma) => format!("{}\n{}", &line[..=comma], wrap(&format!("{indent}{}", &line[comma + 2..]), indent)),
        None => line.into(),
    }
}
