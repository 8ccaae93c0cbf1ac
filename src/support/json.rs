//! JSON values whose objects keep their order, and their repeated keys, so that a reader can refuse those.

use super::{Error, Result, Status, memory, quoted};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Int(i64),
    /// No field of ours has such a number, so its value is not kept.
    Inexact,
    Text(Cow<'static, str>),
    List(Vec<Json>),
    Object(Vec<(Cow<'static, str>, Json)>),
}

impl Json {
    /// `serde_json` refuses more than 128 levels of nesting, which bounds the stack.
    pub fn parse(text: &str) -> Result<Json> {
        serde_json::from_str(text).map_err(|error| {
            // Any value is welcome to `AnyValue`, so it fails only for lack of memory.
            if error.is_data() {
                return Status::OutOfMemory.into();
            }
            let before: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let cause = error.to_string().replace("recursion limit exceeded", "nested more than 127 levels deep");
            let offset = before + error.column().saturating_sub(1);
            let found = match text.get(offset..).and_then(|rest| rest.lines().next()) {
                _ if text.trim().is_empty() => "; the text is empty".into(),
                _ if error.is_eof() => "; the text stops short".into(),
                rest => rest.map_or(String::new(), |rest| format!(", at {}", quoted(rest))),
            };
            Error::new(Status::BadJson, format!("not valid JSON: {cause}{found}")).at(offset).on_line(error.line())
        })
    }

    pub fn list<T: Into<Json>>(items: impl IntoIterator<Item = T>) -> Json {
        #[inline(never)]
        fn collect(next: &mut dyn FnMut() -> Option<Json>) -> Json {
            Json::List(std::iter::from_fn(next).collect())
        }
        let mut items = items.into_iter();
        collect(&mut || items.next().map(Into::into))
    }

    /// A single value as a person would type it, so that `5` and `"5"` read alike.
    #[inline(never)]
    pub fn word(&self) -> Cow<'_, str> {
        match self {
            Json::Text(text) => text.trim().into(),
            Json::List(_) => "[...]".into(),
            Json::Object(_) => "{...}".into(),
            other => other.to_string().into(),
        }
    }
}

/// Builds an object, field by field.
#[derive(Default)]
pub struct Fields(Vec<(Cow<'static, str>, Json)>);

impl Fields {
    #[inline(never)]
    pub fn add(&mut self, key: impl Into<Cow<'static, str>>, value: impl Into<Json>) -> &mut Fields {
        self.push(key.into(), value.into())
    }

    #[inline(never)]
    fn push(&mut self, key: Cow<'static, str>, value: Json) -> &mut Fields {
        self.0.push((key, value));
        self
    }

    pub fn finish(&mut self) -> Json {
        Json::Object(std::mem::take(&mut self.0))
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

macro_rules! json_from {
    ($($value:ident: $type:ty => $json:expr,)*) => {
        $(impl From<$type> for Json {
            fn from($value: $type) -> Json {
                $json
            }
        })*
    };
}

json_from! {
    flag: bool => Json::Bool(flag),
    number: u8 => Json::Int(number.into()),
    number: i32 => Json::Int(number.into()),
    number: u32 => Json::Int(number.into()),
    number: usize => Json::Int(number as i64),
    text: &'static str => Json::Text(text.into()),
    text: String => Json::Text(text.into()),
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Json {
        value.map_or(Json::Null, Into::into)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Json::Null => out.serialize_unit(),
            Json::Bool(flag) => out.serialize_bool(*flag),
            Json::Int(number) => out.serialize_i64(*number),
            Json::Inexact => out.serialize_str("a fraction or a huge number"),
            Json::Text(text) => out.serialize_str(text),
            Json::List(items) => out.collect_seq(items),
            Json::Object(fields) => out.collect_map(fields.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Json, D::Error> {
        input.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(i64::try_from(number).map_or(Json::Inexact, Json::Int))
    }

    /// Some writers have only one kind of number, and give 2 as `2.0`.
    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        let whole = number.abs() < 1e15 && number == (number as i64) as f64;
        Ok(if whole { Json::Int(number as i64) } else { Json::Inexact })
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Json, E> {
        memory::copy_text(text).map(Json::from).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = input.next_element()? {
            memory::push(&mut items, item).map_err(de::Error::custom)?;
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        while let Some((Json::Text(key), value)) = input.next_entry()? {
            memory::push(&mut fields, (key, value)).map_err(de::Error::custom)?;
        }
        Ok(Json::Object(fields))
    }
}
