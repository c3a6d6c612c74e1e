//! The sizes that the kernel's data share, and the numbering of replies.

/// What a split costs. Lower is better.
pub(crate) type Price = u64;

/// Codes in a block of lanes: the bytes in the widest vector.
pub(super) const BLOCK: usize = 64;
/// Secrets in an octet of masks: the bits in a byte.
pub(super) const OCTET: usize = 8;
/// Entries in a table that one shuffle looks up, which is enough for every digit.
pub(super) const TABLE: usize = 16;
/// The longest code that the family filter takes.
pub(super) const LONGEST: usize = 6;
/// The most secrets whose counts fit in a byte.
pub(crate) const SMALL_SET: usize = u8::MAX as usize;

/// A block of bytes that fills one cache line, so that no load spans two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Line(pub [u8; BLOCK]);

/// The sizes that all layouts of one board share.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Digits in a code.
    pub length: usize,
    /// Where the marks start in a row: 0 when the digits serve as marks.
    pub first_mark: usize,
    /// The number of different marks.
    pub marks: usize,
    /// Whether a guess can get a reply such as 3S1B.
    pub has_last_ball: bool,
}

impl Shape {
    /// Bytes in a row.
    pub fn row(self) -> usize {
        self.first_mark + self.length
    }

    /// Whether a guess can get so many strikes among so many matches. When all digits match, a last
    /// ball mostly has nowhere else to be.
    #[inline(always)]
    pub fn has_reply(self, matches: usize, strikes: usize) -> bool {
        self.has_last_ball || (matches, strikes + 1) != (self.length, self.length)
    }

    /// Bytes in a table indexed by mark. It is padded to whole vectors.
    pub fn mark_table(self) -> usize {
        if self.first_mark == 0 { TABLE } else { self.marks.next_multiple_of(BLOCK) }
    }

    /// The replies that so many matches allow.
    #[inline(always)]
    pub fn parts(self, matches: usize) -> usize {
        matches + usize::from(matches < self.length || self.has_last_ball)
    }

    /// The replies that a guess can get.
    pub fn replies(self) -> usize {
        class_count(self.length) - usize::from(!self.has_last_ball)
    }

    /// Bytes in an octet of masks.
    pub fn octet(self) -> usize {
        self.length * TABLE + self.mark_table()
    }
}

/// The number of reply classes for codes of `length` digits. The last one is the win.
pub(super) const fn class_count(length: usize) -> usize {
    class(length, length) + 1
}

/// The index of the reply with `strikes` strikes among `matches` matching digits:
/// 0S0B is 0, 0S1B 1, 1S0B 2, 0S2B 3, 1S1B 4, and so on.
pub(super) const fn class(strikes: usize, matches: usize) -> usize {
    matches * (matches + 1) / 2 + strikes
}
