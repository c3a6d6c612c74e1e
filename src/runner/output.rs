//! Reading a child's pipes. Threads do that, since a pipe can block for as long as any of the
//! child's own children holds it.

use std::{
    io::{self, BufRead, BufReader, PipeReader, Read},
    mem,
    sync::{Arc, Mutex, mpsc::SyncSender},
    thread,
};

use super::{cleanup::lock, settings::Viewer};

/// The most bytes in a line for the judge. A longer one is cut after one byte more.
pub(super) const MAX_LINE: usize = 4096;
/// A driver's lines start with this, and follow a line end of their own. They share a pipe with the
/// submission's prints, so that the two come in order.
const MARK: &[u8] = b"@numball ";
/// How many bytes are kept from each end: a compiler's first words matter, and a program's last.
const KEPT: usize = 32 << 10;

/// Where a child's output goes.
#[derive(Clone)]
pub(super) struct Listener {
    pub lines: SyncSender<String>,
    pub prints: Prints,
    pub viewer: Option<Viewer>,
}

/// The output that was not for the judge.
pub(super) type Prints = Arc<Mutex<Vec<u8>>>;

impl Listener {
    /// Reads `pipe` to its end. If it `is_for_judge`, its lines need no mark.
    pub fn listen(self, pipe: PipeReader, is_for_judge: bool) -> io::Result<()> {
        let (mut pipe, mark) = (BufReader::new(pipe), if is_for_judge { &[] } else { MARK });
        let read = move || -> Option<()> {
            let (mut line, mut holds_blank) = (Vec::new(), false);
            while pipe.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).ok()? > 0 {
                let held_blank = mem::take(&mut holds_blank);
                if let Some(words) = line.strip_prefix(mark) {
                    let words = words.strip_suffix(b"\n").unwrap_or(words);
                    self.lines.send(String::from_utf8_lossy(words).into()).ok()?;
                } else {
                    holds_blank = matches!(&line[..], b"\n" | b"\r\n");
                    self.print(if held_blank { b"\n" } else { b"" });
                    self.print(if holds_blank { b"" } else { &line });
                }
                line.clear();
            }
            None
        };
        thread::Builder::new().spawn(read).map(drop)
    }

    fn print(&self, bytes: &[u8]) {
        if let Some(viewer) = self.viewer.as_ref().filter(|_| !bytes.is_empty()) {
            viewer(bytes);
        }
        let mut kept = lock(&self.prints);
        kept.extend_from_slice(bytes);
        let length = kept.len();
        if length > 3 * KEPT {
            kept.splice(KEPT..length - KEPT, *b"\n...\n");
        }
    }
}
