//! Text as people save it: UTF-8, UTF-16 or CP949, with any line ends.

use std::{
    borrow::Cow,
    fmt,
    io::{self, BufRead, BufReader, Read},
    mem,
};

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::messages::{Language, Localize, display_in_english, tr};

/// Reads a whole stream of at most `max_mib` MiB as text, with every line end as `\n`.
///
/// It follows a byte order mark, and otherwise reads UTF-8. Bytes that mean nothing come as
/// U+FFFD, so that they do no harm in a comment.
///
/// ```
/// let text = numball::text::read(&b"\xff\xfe1\0\r\0\n\0"[..], 1)?;
/// assert_eq!(text, "1\n");
/// # Ok::<(), numball::text::TextError>(())
/// ```
///
/// # Errors
/// If the stream fails, or is too large.
pub fn read(reader: impl Read, max_mib: u64) -> Result<String, TextError> {
    let (mut capped, mut bytes) = (reader.take((max_mib << 20) + 1), Vec::new());
    DecodeReaderBytesBuilder::new().strip_bom(true).build(&mut capped).read_to_end(&mut bytes)?;
    if capped.limit() == 0 {
        return Err(TextError::TooLarge(max_mib));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}

/// Whether a piece of what [`read`] gave came from bytes that are not UTF-8 text.
pub fn is_garbled(text: &str) -> bool {
    text.contains(['\0', char::REPLACEMENT_CHARACTER])
}

/// What to say where [garbled](is_garbled) text stands in a place that matters.
pub fn save_as_utf8(language: Language) -> String {
    tr!(
        language,
        "this is not UTF-8 text; save the file as UTF-8",
        "UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요"
    )
}

display_in_english!(TextError);

impl Localize for TextError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Io(error) => error.localize(language),
            Self::TooLarge(most) => {
                tr!(language, "it is larger than {most} MiB", "크기가 {most} MiB를 넘습니다")
            }
            Self::Binary => {
                tr!(
                    language,
                    "this is binary data, not text",
                    "텍스트가 아닌 바이너리 데이터입니다"
                )
            }
            Self::TooLong(most) => {
                tr!(language, "the line runs past {most} characters", "한 줄이 {most}자를 넘습니다")
            }
        }
    }
}

/// The lines of a stream, without their ends. A byte that means nothing comes as U+FFFD, and
/// spoils no other line.
///
/// ```
/// use numball::text::Lines;
///
/// let lines = Lines::new(&b"0123\r\n1\xbd\xba"[..], 80).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(lines, ["0123", "1스"]);
/// # Ok::<(), numball::text::TextError>(())
/// ```
pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    /// Only [`new`](Self::new) names the decoders, so the page can leave out their tables.
    decoders: Option<(Transcoder, Decoder)>,
    max_chars: usize,
    number: usize,
    /// The byte that the last read stopped at, or `None` at the end of the stream.
    stop: Option<u8>,
}

type Transcoder = for<'a> fn(Box<dyn BufRead + 'a>) -> io::Result<Box<dyn BufRead + 'a>>;
type Decoder = fn(&[u8]) -> Cow<'_, str>;

/// Why a line cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The stream failed.
    Io(#[from] io::Error),
    /// It has more than this many MiB.
    TooLarge(u64),
    /// The line holds bytes that no text does.
    Binary,
    /// The line has more than this many characters.
    TooLong(usize),
}

impl<'a> Lines<'a> {
    /// The lines of `reader`, each of at most `max_chars` characters. Nothing is read until a line
    /// is asked for, and a line comes as soon as it ends.
    pub fn new(reader: impl Read + 'a, max_chars: usize) -> Self {
        Self { decoders: Some((without_utf16, decode)), ..Self::of_utf8(reader, max_chars) }
    }

    /// The same for text that is known to be UTF-8.
    pub(crate) fn of_utf8(reader: impl Read + 'a, max_chars: usize) -> Self {
        let source = Box::new(BufReader::new(reader));
        Self { source, decoders: None, max_chars, number: 0, stop: Some(b'\n') }
    }

    /// The number of the line that was read last, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether the last read reached the end of the stream.
    pub(crate) fn is_over(&self) -> bool {
        self.stop.is_none()
    }

    /// Whether the last read reached the end of its line.
    pub(crate) fn is_line_over(&self) -> bool {
        self.stop.is_none_or(is_line_end)
    }

    /// Reads up to the end of the line, or to a byte that `is_stop` picks.
    pub(crate) fn read_to(
        &mut self,
        is_stop: impl Fn(u8) -> bool,
    ) -> Result<Option<String>, TextError> {
        if self.is_over() {
            return Ok(None);
        } else if let (0, Some((transcode, _))) = (self.number, self.decoders) {
            self.source = transcode(mem::replace(&mut self.source, Box::new(io::empty())))?;
        }
        self.number += usize::from(self.is_line_over());
        let mut after_return = self.stop.take() == Some(b'\r');
        let (mut bytes, max_bytes) = (Vec::new(), self.max_chars.saturating_mul(4));
        while self.stop.is_none() && bytes.len() <= max_bytes {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) if bytes.is_empty() => return Ok(None),
                Ok([]) => break,
                buffer => buffer?,
            };
            let start = usize::from(mem::take(&mut after_return) && buffer[0] == b'\n');
            let text = buffer[start..].split(|&byte| is_line_end(byte) || is_stop(byte)).next();
            let end = start + text.unwrap_or_default().len();
            bytes.extend_from_slice(&buffer[start..end]);
            self.stop = buffer.get(end).copied();
            self.source.consume(end + usize::from(self.stop.is_some()));
        }
        // The controls from backspace on are ones that terminals and editors leave in text.
        if bytes.iter().any(|&byte| byte < b'\x08') {
            return Err(TextError::Binary);
        }
        let decode = self.decoders.map_or(String::from_utf8_lossy as Decoder, |both| both.1);
        let text = String::from_utf8(bytes).unwrap_or_else(|e| decode(e.as_bytes()).into_owned());
        if text.len() > self.max_chars && text.chars().count() > self.max_chars {
            return Err(TextError::TooLong(self.max_chars));
        }
        Ok(Some(text))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_to(|_| false).transpose()
    }
}

impl fmt::Debug for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").field("number", &self.number).finish_non_exhaustive()
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// `source` with no byte order mark, and as UTF-8 if it was UTF-16. In what is left, a line end or
/// a space is always its ASCII byte.
fn without_utf16<'a>(mut source: Box<dyn BufRead + 'a>) -> io::Result<Box<dyn BufRead + 'a>> {
    let unmarked = match source.fill_buf()? {
        [0xef | 0xfe | 0xff, ..] => None,
        [b'\t'..=b'~', 0, ..] => Some(UTF_16LE),
        [0, b'\t'..=b'~', ..] => Some(UTF_16BE),
        _ => return Ok(source),
    };
    Ok(Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(unmarked).build(source))))
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| EUC_KR.decode_without_bom_handling(bytes).0, Cow::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8], max_chars: usize) -> Vec<String> {
        Lines::new(bytes, max_chars).map(|line| line.unwrap_or_else(|e| e.to_string())).collect()
    }

    #[test]
    fn a_stray_byte_spoils_only_its_own_line() {
        let bytes = ["1스 1볼\n".as_bytes(), b"\xff\n", "2볼".as_bytes()].concat();
        assert_eq!(lines(&bytes, 9), ["1스 1볼", "\u{fffd}", "2볼"]);
    }

    #[test]
    fn every_line_end_counts_once() {
        assert_eq!(lines(b"a\r\n\r\nb\r\rc\n\nd\r\n", 9), ["a", "", "b", "", "c", "", "d"]);
    }

    #[test]
    fn the_limit_is_exact_and_counts_characters() {
        let read = lines("가나다\n가나다라".as_bytes(), 3);
        assert_eq!(read, ["가나다", "the line runs past 3 characters"]);
    }

    #[test]
    fn a_line_comes_without_waiting_for_the_next() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("it read past the line")
            }
        }
        for typed in ["?\n", "?\r"] {
            assert_eq!(Lines::new(typed.as_bytes().chain(Silent), 9).next().unwrap().unwrap(), "?");
        }
    }
}
