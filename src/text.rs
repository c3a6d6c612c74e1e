//! Turning a file into text.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::messages::{Language, localized, tr};

localized! {
    /// Why a stream cannot be read.
    #[derive(Debug)]
    #[non_exhaustive]
    pub enum TextError: Error in language {
        /// The stream failed.
        Io(error: io::Error) = error.localize(language);
        /// It has more than this many MiB.
        TooLarge(most: u64) => "it is larger than {most} MiB", "크기가 {most} MiB를 넘습니다";
    }
}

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
    let mut decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(&mut capped);
    decoder.read_to_end(&mut bytes).map_err(TextError::Io)?;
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
