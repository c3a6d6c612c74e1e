//! Every message for people, in English and Korean.
//!
//! The language is always an argument, so one process can serve people in both. Errors, events and
//! reports implement [`Localize`]. If one implements `Display` too, that gives the English text.
//!
//! ```
//! use numball::Rules;
//! use numball::messages::{Language, Localize};
//!
//! let error = Rules::default().parse_secret("1123").unwrap_err();
//! assert_eq!(error.localize(Language::English), "it repeats the digit 1");
//! assert_ne!(error.localize("ko".parse()?), error.to_string());
//! # Ok::<(), numball::messages::UnknownLanguage>(())
//! ```

use std::{fmt::Display, str::FromStr};

/// Formats a sentence in `$language`. It takes both, so a missing translation does not compile.
/// Values are named in the text, as `{secret}`, since the languages order them differently.
macro_rules! tr {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            $crate::messages::Language::English => format!($english),
            $crate::messages::Language::Korean => format!($korean),
        }
    };
}

/// Implements `Display` as the English of [`Localize`].
macro_rules! display_in_english {
    ($($type:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                use $crate::messages::{Language, Localize};
                f.write_str(&Localize::localize(self, Language::English))
            }
        }
    )+};
}

/// Sentences that numball's own front ends say, each as a method: `language.too_late(secret)`.
/// They are no part of the API.
///
/// ```text
/// sentences! {
///     too_late(secret) => "The secret was {secret}.", "정답은 {secret}입니다.";
/// }
/// ```
macro_rules! sentences {
    ($($name:ident($($value:ident),*) => $english:literal, $korean:literal;)+) => {
        #[doc(hidden)]
        impl $crate::messages::Language {$(
            pub fn $name(self, $($value: impl std::fmt::Display),*) -> String {
                tr!(self, $english, $korean)
            }
        )+}
    };
}

mod advice;
mod files;
mod game;
mod judge;
mod page;
mod play;
mod review;
#[cfg(not(target_family = "wasm"))]
mod runner;
mod search;
mod starter;
mod strategy;

/// A language of messages. It parses from a tag such as `en`, `ko` or `ko-KR`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// 한국어.
    Korean,
}

/// A tag that is not the name of a [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the language is either en or ko")]
#[non_exhaustive]
pub struct UnknownLanguage;

/// A value that can be put into words.
pub trait Localize {
    /// The value in words. Later releases may word it differently.
    fn localize(&self, language: Language) -> String;
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        match tag.to_ascii_lowercase().split(['-', '_', '.']).next() {
            Some("en") => Ok(Self::English),
            Some("ko") => Ok(Self::Korean),
            _ => Err(UnknownLanguage),
        }
    }
}

/// Nouns with their count: "1 guess", "2 guesses". Korean gets the counter alone: "2번".
macro_rules! counted {
    ($($name:ident => $one:literal, $many:literal, $korean:literal;)+) => {
        #[doc(hidden)]
        impl Language {$(
            pub fn $name(self, count: impl Display) -> String {
                match (self, count.to_string().as_str()) {
                    (Self::English, "1") => format!("1 {}", $one),
                    (Self::English, count) => format!("{count} {}", $many),
                    (Self::Korean, count) => format!("{count}{}", $korean),
                }
            }
        )+}
    };
}

counted! {
    guesses => "guess", "guesses", "번";
    queries => "query", "queries", "회";
    cases => "case", "cases", "개";
    secrets => "secret", "secrets", "개";
    digits => "digit", "digits", "자리";
    strikes => "strike", "strikes", "스트라이크";
    balls => "ball", "balls", "볼";
}
