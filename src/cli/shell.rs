//! Commands for the user to paste.

use std::{env, path::PathBuf};

/// This program with `arguments`, quoted so that the user's shell passes each on as it is.
pub fn command(arguments: impl IntoIterator<Item = String>) -> String {
    line(&[own_name()].into_iter().chain(arguments).collect::<Vec<_>>(), cfg!(windows))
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

/// On Windows the shell is PowerShell, which takes a quoted first word for a mere string.
fn line(words: &[String], windows: bool) -> String {
    let line = words.iter().map(|word| quoted(word, windows)).collect::<Vec<_>>().join(" ");
    if windows && line.starts_with('\'') { format!("& {line}") } else { line }
}

fn quoted(word: &str, windows: bool) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(quoted("풀이/a.cpp", false), "풀이/a.cpp");
        assert_eq!(quoted("", false), "''");
        assert_eq!(quoted("it's $(x)", false), r#""it's "'$(x)'"#);
        assert_eq!(quoted(r"C:\내 폴더\it's.cpp", true), r"'C:\내 폴더\it''s.cpp'");
    }

    #[test]
    fn powershell_calls_a_quoted_program() {
        let words = [r"C:\내 도구\numball.exe", "--solution=-a.cpp", "0123"].map(String::from);
        assert_eq!(line(&words, true), r"& 'C:\내 도구\numball.exe' '--solution=-a.cpp' 0123");
    }
}
