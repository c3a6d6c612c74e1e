//! The tree file. docs/tree-format.md describes it.

use std::{
    fmt,
    io::{self, Read},
    str::FromStr,
};

use super::{Node, Tree};
use crate::{
    encoding::{Chars, is_binary},
    game::{Code, Position, Reply, Rules, text::excerpt},
};

const MAGIC: &str = "numball-tree";
const VERSION: u32 = 1;
/// The most guesses on one path.
const MAX_DEPTH: usize = 100;
/// The most characters on a line, with the blank lines and comments before it.
const MAX_LINE: usize = 65_536;

/// Why a file is not a usable tree.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is of some other kind.
    #[error("not a tree file: it does not start with `{MAGIC} {VERSION}`")]
    NotATree,
    /// The file has this format version, from a later release.
    #[error("tree format {0} is too new: this numball reads format {VERSION}, so upgrade it")]
    TooNew(u32),
    /// A line breaks the format.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The tree is well formed, and does not find this secret.
    #[error("the tree loses: it does not find the secret {0}")]
    Loses(Code),
    /// The tree finds every secret, and is not what its header says.
    #[error("the file was edited: {0}")]
    Edited(String),
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, yes_no) = (self.rules(), |on| if on { "yes" } else { "no" });
        writeln!(f, "{MAGIC} {VERSION}")?;
        writeln!(f, "length {}", rules.length())?;
        writeln!(f, "digits {}", rules.digits())?;
        writeln!(f, "repeats {}", yes_no(rules.repeats()))?;
        writeln!(f, "leading-zero {}", yes_no(rules.leading_zero()))?;
        writeln!(f, "any-guess {}", yes_no(rules.any_guess()))?;
        writeln!(f, "goal {}", self.start().goal())?;
        self.start().clues().iter().try_for_each(|clue| writeln!(f, "clue {clue}"))?;
        claims(self).iter().try_for_each(|(name, value)| writeln!(f, "{name} {value}"))?;
        writeln!(f)?;
        write_node(f, rules, self.root(), 0)?;
        writeln!(f, "end")
    }
}

const CLAIMS: [&str; 3] = ["secrets", "total", "worst"];

fn claims(tree: &Tree) -> [(&'static str, u64); 3] {
    let (lengths, [secrets, total, worst]) = (tree.lengths(), CLAIMS);
    [(secrets, lengths.games()), (total, lengths.total()), (worst, lengths.worst() as u64)]
}

fn write_node(f: &mut fmt::Formatter<'_>, rules: &Rules, node: &Node, depth: usize) -> fmt::Result {
    let sign = if matches!(node, Node::Known(_)) { '!' } else { '?' };
    writeln!(f, "{sign} {}", rules.code(node.id()))?;
    node.branches().iter().try_for_each(|(reply, node)| {
        write!(f, "{:indent$}{reply} ", "", indent = 2 * (depth + 1))?;
        write_node(f, rules, node, depth + 1)
    })
}

impl Tree {
    /// Reads a tree file, and replays it against every secret with plain scoring.
    ///
    /// # Errors
    /// If the file is malformed, too new or edited, or its tree misses a secret.
    pub fn read(reader: impl Read) -> Result<Self, TreeError> {
        let (tree, claimed) = Self::parse(reader)?;
        if let Some(secret) = tree.start().candidates().ids().find(|&secret| !tree.finds(secret)) {
            return Err(TreeError::Loses(tree.rules().code(secret)));
        } else if tree.lengths().games() != tree.start().candidates().len() as u64 {
            return Err(TreeError::Edited("it has a branch that no secret reaches".into()));
        } else if let Some(guess) = idle_guess(&tree) {
            return Err(TreeError::Edited(format!("its guess {guess} tells nothing new")));
        }
        match claims(&tree).into_iter().zip(claimed).find(|((_, real), said)| real != said) {
            Some(((name, real), said)) => {
                Err(TreeError::Edited(format!("it says {name} {said}, and a replay gives {real}")))
            }
            None => Ok(tree),
        }
    }

    /// A file's tree and its [`CLAIMS`], neither of them checked.
    pub(super) fn parse(reader: impl Read) -> Result<(Self, [u64; 3]), TreeError> {
        let mut file = Lines::open(reader)?;
        let start = file.position()?;
        let mut claimed = [0; 3];
        for (value, name) in claimed.iter_mut().zip(CLAIMS) {
            *value = file.field(name, str::parse)?;
        }
        let root = Body::new(&mut file, &start).read()?;
        file.end()?;
        Ok((Self::new(start, root), claimed))
    }
}

/// A guess that can get only one reply, as one does that is asked again further down.
fn idle_guess(tree: &Tree) -> Option<Code> {
    let mut pending = vec![tree.root()];
    while let Some(node) = pending.pop() {
        if node.branches().len() == 1 {
            return Some(tree.rules().code(node.id()));
        }
        pending.extend(node.branches().iter().map(|branch| &branch.1));
    }
    None
}

/// A file, one line at a time, without blank lines and comments.
struct Lines<R> {
    chars: Chars<R>,
    /// The current line, trimmed. It is empty at the end of the file.
    text: String,
    indent: usize,
    number: usize,
    /// Whether the file ends within the current line.
    is_last: bool,
}

impl<R: Read> Lines<R> {
    /// Reads past the line that names the format.
    fn open(reader: R) -> Result<Self, TreeError> {
        let mut file = Self {
            chars: Chars::new(reader),
            text: String::new(),
            indent: 0,
            number: 0,
            is_last: false,
        };
        match file.advance().map(|()| file.value(MAGIC).map(str::parse)) {
            Ok(Some(Ok(VERSION))) => file.advance().map(|()| file),
            Ok(Some(Ok(version))) if version > VERSION => Err(TreeError::TooNew(version)),
            Err(TreeError::Io(error)) => Err(error.into()),
            _ => Err(TreeError::NotATree),
        }
    }

    fn advance(&mut self) -> Result<(), TreeError> {
        self.text.clear();
        (self.indent, self.number) = (0, self.chars.line());
        let mut in_comment = false;
        for _ in 0..MAX_LINE {
            match self.chars.read()? {
                Some('\n') if self.text.is_empty() => {
                    (self.indent, self.number, in_comment) = (0, self.chars.line(), false);
                }
                end @ (Some('\n' | '\u{1a}') | None) => {
                    self.is_last = end != Some('\n');
                    self.text.truncate(self.text.trim_end().len());
                    return Ok(());
                }
                Some(c) if is_binary(c) => return Err(self.fault("this is binary data, not text")),
                Some(c) if in_comment || c == '#' => in_comment = true,
                Some(c) if self.text.is_empty() && c.is_whitespace() => self.indent += 1,
                Some('\u{feff}') => {}
                Some(c) => self.text.push(c),
            }
        }
        Err(self.fault(format!("the line runs past {MAX_LINE} characters")))
    }

    fn fault(&self, cause: impl fmt::Display) -> TreeError {
        let cause = if self.is_last {
            "the file is cut short: it has no `end`".into()
        } else {
            cause.to_string()
        };
        TreeError::Malformed { line: self.number, cause }
    }

    fn expected(&self, what: impl fmt::Display) -> TreeError {
        self.fault(format!("expected {what}, found `{}`", excerpt(&self.text)))
    }

    /// What follows `name` on the current line.
    fn value(&self, name: &str) -> Option<&str> {
        Some(self.text.strip_prefix(name)?.strip_prefix(char::is_whitespace)?.trim_start())
    }

    fn field<T, E: fmt::Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, TreeError> {
        let text = self.value(name).ok_or_else(|| self.expected(format!("`{name}`")))?;
        let value = parse(text).map_err(|error| self.fault(format!("bad {name}: {error}")))?;
        self.advance().map(|()| value)
    }

    fn position(&mut self) -> Result<Position, TreeError> {
        let yes_no = |text: &str| match text {
            "yes" | "no" => Ok(text == "yes"),
            _ => Err("write yes or no"),
        };
        let line = self.number;
        let rules = Rules::builder()
            .length(self.field("length", str::parse)?)
            .digits(self.field("digits", FromStr::from_str)?)
            .repeats(self.field("repeats", yes_no)?)
            .leading_zero(self.field("leading-zero", yes_no)?)
            .any_guess(self.field("any-guess", yes_no)?)
            .build()
            .map_err(|error| TreeError::Malformed { line, cause: error.to_string() })?;
        let mut start = Position::new(&rules, self.field("goal", str::parse)?);
        while self.value("clue").is_some() {
            if start.clues().len() == MAX_DEPTH {
                return Err(self.fault(format!("a tree has at most {MAX_DEPTH} clues")));
            }
            start = start.after([self.field("clue", |text| rules.parse_clue(text))?]);
        }
        Ok(start)
    }

    fn end(&mut self) -> Result<(), TreeError> {
        if self.text != "end" {
            return Err(self.expected("a branch or `end`"));
        }
        self.advance()?;
        self.is_last = false;
        if self.text.is_empty() { Ok(()) } else { Err(self.expected("nothing after `end`")) }
    }
}

/// The nodes of a file.
struct Body<'a, R> {
    file: &'a mut Lines<R>,
    rules: &'a Rules,
    /// Each reply as a file spells it. No other spelling is let in.
    replies: Vec<(String, Reply)>,
    /// How many more nodes a tree over these secrets could have, with room for a few stray ones.
    room: usize,
}

impl<'a, R: Read> Body<'a, R> {
    fn new(file: &'a mut Lines<R>, start: &'a Position) -> Self {
        let rules = start.rules();
        let replies = rules.replies().map(|reply| (reply.to_string(), reply)).collect();
        Self { file, rules, replies, room: 2 * start.candidates().len() + MAX_DEPTH }
    }

    fn read(mut self) -> Result<Node, TreeError> {
        self.node(0, 0)
    }

    /// Reads the node that starts at byte `from` of the current line, and all under it.
    fn node(&mut self, from: usize, depth: usize) -> Result<Node, TreeError> {
        let file = &*self.file;
        let (asks, text) = match file.text[from..].trim_start().split_at_checked(1) {
            Some((sign @ ("?" | "!"), text)) => (sign == "?", text),
            _ => return Err(file.expected("`? GUESS` or `! SECRET`")),
        };
        let code = if asks { self.rules.parse_guess(text) } else { self.rules.parse_secret(text) };
        let code =
            code.map_err(|error| file.fault(format!("bad code `{}`: {error}", excerpt(text))))?;
        let id = self.rules.id(code).unwrap_or_default();
        if depth > MAX_DEPTH {
            return Err(file.fault(format!("the tree is over {MAX_DEPTH} guesses deep")));
        }
        self.room = self
            .room
            .checked_sub(1)
            .ok_or_else(|| file.fault("more branches than the secrets can reach"))?;
        let indent = file.indent;
        self.file.advance()?;
        if !asks {
            return Ok(Node::Known(id));
        }

        let mut branches: Vec<(Reply, Node)> = Vec::new();
        let branch_indent = self.file.indent;
        while self.file.indent > indent && !self.file.text.is_empty() {
            let file = &*self.file;
            let known = self.replies.iter().find(|(spelling, _)| file.text.starts_with(spelling));
            let (spelling, reply) = known.ok_or_else(|| file.expected("a reply such as 1S2B"))?;
            if file.indent != branch_indent {
                return Err(file.fault("this branch does not line up with the others"));
            } else if branches.iter().any(|branch| branch.0 == *reply) {
                return Err(file.fault(format!("the guess {code} has two branches for {reply}")));
            }
            branches.push((*reply, self.node(spelling.len(), depth + 1)?));
        }
        Ok(Node::Ask(id, branches.into()))
    }
}
