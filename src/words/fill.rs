//! Fills the placeholders of a phrase.

/// Replaces each placeholder once, so that a name with braces in it stays as it is.
pub fn fill(template: &str, value: &dyn Fn(&str) -> Option<String>) -> String {
    let (mut out, mut rest) = (String::new(), template);
    while let Some((before, (name, after))) = rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?))) {
        out += before;
        out += &value(name).unwrap_or_else(|| format!("{{{name}}}"));
        rest = after;
    }
    out + rest
}
