//! A parser for flags that take one of a few values.

use std::error::Error;
use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

/// Parses a flag with its type's `FromStr`, so that it accepts what the settings file accepts. The
/// given values are only listed, in the help and in completions.
#[derive(Clone)]
pub struct OneOf<T: 'static>(pub &'static [T]);

impl<T> TypedValueParser for OneOf<T>
where
    T: FromStr<Err: Into<Box<dyn Error + Send + Sync>>> + ToString + Clone + Send + Sync,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|value| PossibleValue::new(&*value.to_string().leak()))))
    }
}
