//! Splits a record into lines, however it was typed or saved.

use crate::support::{Error, Result, Status, memory, quoted};

pub fn bad(message: impl Into<String>) -> Error {
    Error::new(Status::BadRecord, message)
}

pub struct Line<'a> {
    number: usize,
    offset: usize,
    /// Without its comment.
    pub text: &'a str,
    /// The first word, and the rest.
    key: &'a str,
    pub value: &'a str,
}

impl Line<'_> {
    /// Its first word, if that is one of `keys` in any letter case.
    #[inline(never)]
    pub fn key_among(&self, keys: &[&'static str]) -> Option<&'static str> {
        keys.iter().copied().find(|key| key.eq_ignore_ascii_case(self.key))
    }

    #[inline(never)]
    pub fn lower_case_value(&self) -> Result<String> {
        let mut value = memory::copy_text(self.value)?;
        value.make_ascii_lowercase();
        Ok(value)
    }

    /// Puts the number and the text of this line into an error.
    #[inline(never)]
    pub fn blame(&self, error: Error) -> Error {
        error.within(format!("line {} ({})", self.number, quoted(self.text))).on_line(self.number).at(self.offset)
    }
}

/// The lines that say something. A position runs on until its braces close.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut offset, mut number) = (0, 1);
    let line = move || {
        let rest = text.get(offset..).filter(|rest| !rest.is_empty())?;
        let line_end = |from: usize| rest[from..].find(['\n', '\r']).map_or(rest.len(), |end| from + end);
        let first = &rest[..line_end(0)];
        let json_end =
            first.split('#').next().and_then(|code| code.find('{')).map(|open| open + json_len(&rest[open..]));
        let end = line_end(json_end.unwrap_or(0));
        let comment = rest[json_end.unwrap_or(0)..end].find('#').map_or(end, |hash| json_end.unwrap_or(0) + hash);

        let text = rest[..comment].trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let (key, value) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
        let value = value.trim_start_matches(|c: char| c.is_whitespace() || c == ':' || c == '=');
        let line = Line { number, offset, text, key, value };
        number += 1 + rest[..end].matches(['\n', '\r']).count() - rest[..end].matches("\r\n").count();
        offset += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    };
    std::iter::from_fn(line).filter(|line| !line.text.is_empty())
}

/// The length of the JSON object at the start of `text`, or all of it if its braces never close.
fn json_len(text: &str) -> usize {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    let end = text.bytes().position(|byte| {
        match byte {
            b'"' if !escaped => in_string = !in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
        escaped = in_string && byte == b'\\' && !escaped;
        depth == 0
    });
    end.map_or(text.len(), |end| end + 1)
}
