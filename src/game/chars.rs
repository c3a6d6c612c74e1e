//! Characters as people type them.

use unicode_normalization::UnicodeNormalization;

/// The ASCII form of a full-width character, or the character itself.
pub(crate) fn to_halfwidth(c: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - OFFSET).unwrap_or(c),
        _ => c,
    }
}

/// `text` in lower case and ASCII width, with Korean letters composed.
pub(crate) fn fold(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

/// Whether `c` only parts two things: a space of any width, or a comma.
pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}
