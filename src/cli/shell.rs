//! Commands for the user to paste.

use std::{env, path::PathBuf};

/// This program with `arguments`, quoted so that the user's shell passes each on as it is.
pub fn command(arguments: impl IntoIterator<Item = String>) -> String {
    let words = [own_name()].into_iter().chain(arguments);
    let line = Vec::from_iter(words.map(|word| quoted(&word))).join(" ");
    // On Windows the shell is PowerShell, which takes a quoted first word for a mere string.
    if cfg!(windows) && line.starts_with('\'') { format!("& {line}") } else { line }
}

/// The name that this program was started by. Some shells, such as Git's on Windows, give the full
/// path of one that they found on the `PATH`.
fn own_name() -> String {
    let name = PathBuf::from(env::args_os().next().unwrap_or("numball".into()));
    let found = name.file_name().and_then(|bare| which::which(bare).ok());
    match name.file_name() {
        Some(bare) if found.as_ref() == Some(&name) => {
            bare.to_string_lossy().trim_end_matches(env::consts::EXE_SUFFIX).into()
        }
        _ => name.display().to_string(),
    }
}

fn quoted(word: &str) -> String {
    let windows = cfg!(windows);
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:+=".contains(c) || (windows && c == '\\');
    // PowerShell cuts what looks like a parameter of its own at a dot or a colon.
    let is_cut = windows && word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && !is_cut && word.chars().all(is_plain) {
        return word.into();
    }
    if !windows {
        return shlex::try_quote(word).unwrap_or_default().into();
    }
    let escaped = |c| if matches!(c, '\'' | '‘'..='‛') { format!("{c}{c}") } else { c.into() };
    format!("'{}'", word.chars().map(escaped).collect::<String>())
}
