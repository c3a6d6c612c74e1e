//! The language of the command's messages. A process has one, chosen before it says anything.

use std::{
    env,
    io::{self, IsTerminal},
    sync::OnceLock,
};

use anyhow::{Context, Result, anyhow};
use numball::messages::{Language, Localize};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Scripts get English wherever they run, unless the `flag` or the environment asks for another.
pub fn choose(flag: Option<Language>) -> Result<()> {
    let variable = env::var("NUMBALL_LANGUAGE").ok().filter(|tag| !tag.is_empty());
    let system = || sys_locale::get_locale()?.parse().ok();
    let chosen = match (flag, variable) {
        (Some(language), _) => language,
        (None, Some(tag)) => tag.parse().context("NUMBALL_LANGUAGE")?,
        (None, None) => io::stdout().is_terminal().then(system).flatten().unwrap_or_default(),
    };
    LANGUAGE.get_or_init(|| chosen);
    Ok(())
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

/// The library's `tr!`, in the command's language.
macro_rules! tr {
    ($($sentences:tt)*) => {
        numball::tr!($crate::cli::locale::language(), $($sentences)*)
    };
}

pub(crate) use tr;

pub trait InWords: Localize {
    fn words(&self) -> String {
        self.localize(language())
    }
}

impl<T: Localize + ?Sized> InWords for T {}

/// Turns the library's error into one that is worded for the user.
pub trait Worded<T> {
    fn worded(self) -> Result<T>;
}

impl<T, E: Localize> Worded<T> for Result<T, E> {
    fn worded(self) -> Result<T> {
        self.map_err(|error| anyhow!(error.words()))
    }
}
