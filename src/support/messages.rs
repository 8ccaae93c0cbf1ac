//! Pieces of messages.

use std::fmt::{Display, Write};

/// Items for a message, with `separator` between them.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// A user's text for a message: quoted, cut short, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut out = String::from('"');
    for letter in text.chars().take(LONGEST) {
        if matches!(letter, '\'' | '"') { out.push(letter) } else { out.extend(letter.escape_debug()) }
    }
    out + if text.chars().nth(LONGEST).is_some() { "...\"" } else { "\"" }
}
