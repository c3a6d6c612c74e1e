//! The file where a driver writes each query. It has the file mapped into memory, so a query costs
//! no system call, and none is lost in a crash or a hang.
//!
//! The file holds 32-bit integers: 1 while the submission loads, the number of queries in this case,
//! and then the digits of each query.

use std::{
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use tempfile::NamedTempFile;

use crate::{
    game::{Code, Rules},
    judge::MAX_QUERIES,
};

const HEADER: usize = 2;
/// One query past the last that counts, so that the judge sees the limit broken.
const MAX_LOGGED: usize = MAX_QUERIES + 1;

pub(super) struct Log {
    file: NamedTempFile,
    length: usize,
}

impl Log {
    pub fn create(folder: &Path, length: usize) -> io::Result<Self> {
        let file = NamedTempFile::new_in(folder)?;
        file.as_file().set_len(4 * (HEADER + MAX_LOGGED * length) as u64)?;
        Ok(Self { file, length })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn is_loading(&mut self) -> io::Result<bool> {
        Ok(self.read(0, 1)?[0] != 0)
    }

    /// The ints of the last `most` queries.
    pub fn queries(&mut self, most: usize) -> io::Result<Vec<i32>> {
        let count = MAX_LOGGED.min(self.read(1, 1)?[0].cast_unsigned() as usize);
        let (first, length) = (count.saturating_sub(most), self.length);
        self.read(HEADER + first * length, (count - first) * length)
    }

    pub fn clear(&mut self) -> io::Result<()> {
        self.file.rewind()?;
        self.file.write_all(&[0; 4 * HEADER])
    }

    fn read(&mut self, start: usize, count: usize) -> io::Result<Vec<i32>> {
        let mut bytes = vec![[0; 4]; count];
        self.file.seek(SeekFrom::Start(4 * start as u64))?;
        self.file.read_exact(bytes.as_flattened_mut())?;
        Ok(bytes.into_iter().map(i32::from_ne_bytes).collect())
    }
}

/// The code that these ints spell, or else how to show them.
pub(super) fn spell(ints: &[i32], rules: &Rules) -> Result<Code, String> {
    let is_digit = |&value: &u8| value <= 9 || rules.digits().contains(value);
    let digit = |int: i32| u8::try_from(int).ok().filter(is_digit);
    let push = |code: Code, &int| Some(code.push(digit(int)?));
    let code = (ints.len() == rules.length()).then(|| ints.iter().try_fold(Code::EMPTY, push));
    code.flatten().ok_or_else(|| format!("{ints:?}").replace(' ', ""))
}
