//! Field types for serde that accept a value however a person would type it, and plainer wording
//! for serde's errors.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A message from serde, without the names of Rust's types.
pub fn in_plain_words(message: &str) -> String {
    let Some((found, rest)) = message.rsplit_once(", expected ") else { return message.into() };
    let (expected, place) = rest.split_at(rest.find(" at column").unwrap_or(rest.len()));
    let expected = match expected {
        "u32" => "a whole number from 0 to 4294967295",
        "u8" | "u16" | "u64" | "usize" => "a whole number, 0 or more",
        "f32" | "f64" => "a number",
        _ if expected.starts_with("struct ") => "a table of keys and values",
        _ => expected,
    };
    let found = found.trim_end_matches(" as i128").trim_end_matches(" as u128");
    format!("{found}, expected {expected}{place}")
}

/// One value, read by its `FromStr` whether or not it is quoted. A number is written unquoted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lenient<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Texts::deserialize(deserializer)? {
            Texts::One(text) => text.trim().parse().map(Self).map_err(de::Error::custom),
            Texts::List(_) => Err(de::Error::custom("it takes one value, not a list")),
        }
    }
}

impl<T: Display> Serialize for Lenient<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.0.to_string();
        match text.parse() {
            Ok(number) => serializer.serialize_i64(number),
            Err(_) => serializer.serialize_str(&text),
        }
    }
}

/// A module for `#[serde(with = "as_text")]`. It reads like [`Lenient`], and always writes quotes.
pub mod as_text {
    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        Lenient::deserialize(deserializer).map(|Lenient(value)| value)
    }
}

/// One value or a list of them, as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Texts {
    One(String),
    List(Vec<String>),
}

impl Texts {
    pub fn as_slice(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::List(texts) => texts,
        }
    }
}

impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextsVisitor)
    }
}

struct TextsVisitor;

impl<'de> Visitor<'de> for TextsVisitor {
    type Value = Texts;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text in quotes, a number, true or false")
    }

    fn visit_str<E>(self, text: &str) -> Result<Texts, E> {
        Ok(Texts::One(text.into()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Texts, E> {
        Ok(Texts::One(value.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Texts, E> {
        Ok(Texts::One(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Texts, E> {
        Ok(Texts::One(number.to_string()))
    }

    fn visit_i128<E>(self, number: i128) -> Result<Texts, E> {
        Ok(Texts::One(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Texts, E> {
        Ok(Texts::One(format!("{number:?}")))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Texts, A::Error> {
        let mut texts = Vec::new();
        while let Some(item) = items.next_element()? {
            match item {
                Texts::One(text) => texts.push(text),
                Texts::List(_) => return Err(de::Error::custom("a list cannot hold a list")),
            }
        }
        Ok(Texts::List(texts))
    }
}
