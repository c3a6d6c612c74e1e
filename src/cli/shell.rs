//! Commands for the user to paste.

use std::env;

/// This program with `arguments`, quoted so that the user's shell passes each on as it is.
pub fn command(arguments: impl IntoIterator<Item = String>) -> String {
    let program = env::args_os().next().map_or("numball".into(), |name| name.display().to_string());
    let words = [program].into_iter().chain(arguments);
    words.map(|word| quoted(&word, cfg!(windows))).collect::<Vec<_>>().join(" ")
}

/// On Windows the quoting is PowerShell's.
fn quoted(word: &str, windows: bool) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:+=".contains(c) || (windows && c == '\\');
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    let escaped = |c| match c {
        '\'' | '‘'..='‛' if windows => format!("{c}{c}"),
        '\'' => r"'\''".into(),
        _ => c.to_string(),
    };
    format!("'{}'", word.chars().map(escaped).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn text_stays_text() {
        assert_eq!(quoted("풀이/a.cpp", false), "풀이/a.cpp");
        assert_eq!(quoted("", false), "''");
        assert_eq!(quoted("it's $(x)", false), r"'it'\''s $(x)'");
        assert_eq!(quoted(r"C:\내 폴더\it's.cpp", true), r"'C:\내 폴더\it''s.cpp'");
    }
}
