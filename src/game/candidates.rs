use std::fmt;

use super::{Clue, Code, Id, Reply, Rules, ones};

/// The secrets that are still possible, kept as a validity bitmap with one bit for each secret.
///
/// ```
/// use numball::{Candidates, Rules};
///
/// let rules = Rules::default();
/// let mut candidates = Candidates::all(&rules);
/// candidates.narrow(rules.parse_clue("0123=0S1B")?);
/// assert_eq!(candidates.len(), 1440);
/// # Ok::<(), numball::ClueError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Candidates {
    rules: Rules,
    /// Only the words with a bit set, so that a small set stays small on a large board.
    words: Vec<Word>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Word {
    /// The id that bit 0 stands for.
    base: u32,
    bits: u64,
}

impl Word {
    fn ids(self) -> impl Iterator<Item = Id> {
        ones(self.bits).map(move |bit| Id(self.base + bit as u32))
    }
}

impl Candidates {
    /// Every secret of `rules`.
    pub fn all(rules: &Rules) -> Self {
        Self::of(rules, rules.secret_ids())
    }

    /// Removes every secret that would have given a different reply.
    pub fn narrow(&mut self, clue: Clue) {
        self.words.retain_mut(|word| {
            for id in word.ids().filter(|&id| !self.rules.allows(clue, self.rules.code(id))) {
                word.bits &= !(1 << (id.0 - word.base));
            }
            word.bits != 0
        });
    }

    /// The candidates grouped by the reply that each would give to `guess`, lowest reply first.
    pub fn split(&self, guess: Code) -> Vec<(Reply, Self)> {
        let mut parts: Vec<(Reply, Self)> = Vec::new();
        for id in self.ids() {
            let reply = self.rules.score(guess, self.rules.code(id));
            let at = parts.binary_search_by_key(&reply, |part| part.0).unwrap_or_else(|at| {
                parts.insert(at, (reply, Self::of(&self.rules, &[])));
                at
            });
            parts[at].1.push(id);
        }
        parts
    }

    /// The number of candidates.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.bits.count_ones() as usize).sum()
    }

    /// Whether no secret is left, which means that the clues contradict each other.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Whether `code` can still be the secret.
    pub fn contains(&self, code: Code) -> bool {
        self.rules.id(code).is_some_and(|Id(id)| {
            let found = self.words.binary_search_by_key(&(id & !63), |word| word.base);
            found.is_ok_and(|at| self.words[at].bits >> (id & 63) & 1 == 1)
        })
    }

    /// The candidates, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = Code> + '_ {
        self.ids().map(|id| self.rules.code(id))
    }

    /// The secret, when it is the one candidate left.
    pub fn only(&self) -> Option<Code> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// These secrets, which must be in order.
    pub(crate) fn of(rules: &Rules, secrets: &[Id]) -> Self {
        let words = Vec::with_capacity(secrets.len().min(rules.guesses().len().div_ceil(64)));
        let mut candidates = Self { rules: rules.clone(), words };
        secrets.iter().for_each(|&id| candidates.push(id));
        candidates
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> + '_ {
        self.words.iter().flat_map(|word| word.ids())
    }

    /// Adds an id above all that are present.
    fn push(&mut self, Id(id): Id) {
        let (base, bits) = (id & !63, 1 << (id & 63));
        match self.words.last_mut() {
            Some(word) if word.base == base => word.bits |= bits,
            _ => self.words.push(Word { base, bits }),
        }
    }
}

impl<'a> IntoIterator for &'a Candidates {
    type Item = Code;
    type IntoIter = Box<dyn Iterator<Item = Code> + Send + Sync + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
