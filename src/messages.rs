//! What it takes to put things into words, in English and Korean.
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

use std::{
    fmt::Display,
    io::{self, ErrorKind},
    str::FromStr,
};

/// Formats a sentence in a [`Language`]. It takes both, so a missing translation does not compile.
/// Values are named, as the languages put them in different orders.
///
/// ```
/// use numball::messages::{Language, tr};
///
/// let left = 3;
/// assert_eq!(tr!(Language::Korean, "{left} left", "{left}개 남음"), "3개 남음");
/// assert_eq!(tr!(Language::English, "{n} left", "{n}개 남음", n = left - 1), "2 left");
/// ```
#[macro_export]
macro_rules! tr {
    ($language:expr, $english:literal, $korean:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $language {
            $crate::messages::Language::English => format!($english $(, $name = $value)*),
            $crate::messages::Language::Korean => format!($korean $(, $name = $value)*),
        }
    };
}

/// Defines an enum with its sentences, and implements [`Localize`] and `Display` for it.
///
/// `enum Name: Error` implements that trait too. A variant names its values. After `=>` come the
/// arguments of [`tr!`], or else `=` gives its words in some other way. Both may use the language by
/// the name that follows `in`.
macro_rules! localized {
    ($(#[$meta:meta])* $vis:vis enum $name:ident $(: $marker:ident)? in $language:ident {$(
        $(#[$variant_meta:meta])*
        $variant:ident
        $(($($value:ident: $value_type:ty),+))?
        $({ $($(#[$field_meta:meta])* $field:ident: $field_type:ty,)+ })?
        $(=> $english:literal, $korean:literal $(, $argument:ident = $given:expr)*;)?
        $(= $words:expr;)?
    )+}) => {
        $(#[$meta])*
        $vis enum $name {$(
            $(#[$variant_meta])*
            $variant $(($($value_type),+))? $({ $($(#[$field_meta])* $field: $field_type),+ })?,
        )+}

        impl $crate::messages::Localize for $name {
            fn localize(&self, $language: $crate::messages::Language) -> String {
                match self {$(
                    Self::$variant $(($($value),+))? $({ $($field),+ })? =>
                        $($crate::messages::tr!($language, $english, $korean $(, $argument = $given)*))?
                        $($words)?,
                )+}
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&$crate::messages::Localize::localize(self, Default::default()))
            }
        }

        $(impl std::error::$marker for $name {})?
    };
}

pub(crate) use localized;
pub use tr;

/// A language of messages. It parses from a tag such as `en`, `ko` or `ko-KR`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// 한국어.
    Korean,
}

localized! {
    /// Why text is not the name of a language, a goal, a scoring, a heuristic or a contest.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum UnknownName: Error in language {
        /// It is none of these.
        NotAmong(names: &'static [&'static str]) =>
            "it must be one of {names}", "{names} 중 하나여야 합니다", names = names.join(", ");
    }
}

/// The error of parsing a [`Language`].
pub type UnknownLanguage = UnknownName;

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
            _ => Err(UnknownName::NotAmong(&["en", "ko"])),
        }
    }
}

macro_rules! counted {
    ($($name:ident => $one:literal, $many:literal, $korean:literal;)+) => {
        /// Nouns with their count. Korean gets the counter alone.
        impl Language {$(
            #[doc = concat!("\"1 ", $one, "\", \"2 ", $many, "\" or \"2", $korean, "\".")]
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
    clues => "clue", "clues", "개";
    secrets => "secret", "secrets", "개";
    digits => "digit", "digits", "자리";
    strikes => "strike", "strikes", "스트라이크";
    balls => "ball", "balls", "볼";
}

impl Language {
    /// What is wrong, after the line where it is.
    pub fn at_line(self, line: impl Display, cause: impl Display) -> String {
        tr!(self, "line {line}: {cause}", "{line}번째 줄: {cause}")
    }

    /// The start of a list, and how many items are left out.
    pub fn and_more(self, shown: impl Display, more: usize) -> String {
        tr!(self, "{shown} and {more} more", "{shown} 외 {more}개")
    }
}

impl Localize for io::Error {
    /// The system's own words, but for the commonest faults.
    fn localize(&self, language: Language) -> String {
        match self.kind() {
            ErrorKind::NotFound => tr!(language, "{self}", "파일이나 폴더가 없습니다"),
            ErrorKind::PermissionDenied => tr!(language, "{self}", "권한이 없습니다"),
            ErrorKind::IsADirectory => tr!(language, "{self}", "파일이 아니라 폴더입니다"),
            ErrorKind::StorageFull => tr!(language, "{self}", "저장 공간이 부족합니다"),
            _ => self.to_string(),
        }
    }
}

/// The `items` as text, with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A user's `text` made fit for a message: short, with control characters escaped.
pub fn excerpt(text: &str) -> String {
    const QUOTED_CHARS: usize = 40;
    let mut shown = String::new();
    for (index, c) in text.trim().chars().enumerate() {
        match c {
            _ if index == QUOTED_CHARS => return shown + "...",
            _ if c.is_control() => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}
