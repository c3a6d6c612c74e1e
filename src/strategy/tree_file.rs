//! The tree file. docs/tree-format.md describes it.

use std::{fmt, io::Read};

use super::{
    MAX_DEPTH, MAX_MIB, Node, Records, Tree, TreeError, TreeFault, VERSION, tree_error::MAGIC,
    version_for, write_position,
};
use crate::{
    game::{Id, Position, Reply, Rules},
    messages::excerpt,
    text,
};

/// The header lines that a replay must bear out.
const CLAIMS: [&str; 3] = ["secrets", "total", "worst"];

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {}", version_for(self.rules()))?;
        write_position(f, self.start())?;
        claims(self).iter().try_for_each(|(name, value)| writeln!(f, "{name} {value}"))?;
        writeln!(f)?;
        write_node(f, self.rules(), self.root(), 0)?;
        writeln!(f, "end")
    }
}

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
    /// Reads a tree file of up to 256 MiB, and replays it against every secret with plain scoring.
    ///
    /// # Errors
    /// If the file is malformed, too new or edited, or its tree misses a secret.
    pub fn read(reader: impl Read) -> Result<Self, TreeError> {
        Records::new(&text::read(reader, MAX_MIB).map_err(TreeError::Text)?).tree()
    }
}

impl Records<'_> {
    /// Reads a tree, from the line that names its format to the last line, and replays it.
    pub fn tree(&mut self) -> Result<Tree, TreeError> {
        self.unchecked_tree().and_then(|(tree, claimed)| check(tree, claimed))
    }

    /// A tree and its [`CLAIMS`].
    pub(super) fn unchecked_tree(&mut self) -> Result<(Tree, [u64; 3]), TreeError> {
        match self.version(MAGIC) {
            Some(1..=VERSION) => self.advance(),
            Some(version) if version > VERSION => return Err(TreeError::TooNew(version)),
            _ => return Err(TreeError::NotATree),
        }
        let start = self.position()?;
        let mut claimed = [0; 3];
        for (value, name) in claimed.iter_mut().zip(CLAIMS) {
            *value = self.field(name)?;
        }
        let root = Body::new(&start).node(self, 0, 0)?;
        if self.text != "end" {
            return Err(self.expected("end"));
        }
        self.advance();
        if !self.text.is_empty() {
            return Err(TreeFault::AfterEnd.at(self.line));
        }
        Ok((Tree::new(start, root), claimed))
    }
}

fn check(tree: Tree, claimed: [u64; 3]) -> Result<Tree, TreeError> {
    let candidates = tree.start().candidates();
    let wrong_claim = claims(&tree).into_iter().zip(claimed).find(|((_, real), said)| real != said);
    if let Some(secret) = candidates.iter().find(|&secret| tree.play(secret).is_none()) {
        Err(TreeError::Loses(secret))
    } else if tree.lengths().games() != candidates.len() as u64 {
        Err(TreeError::Inconsistent(TreeFault::StrayBranch))
    } else if let Some(guess) = idle_guess(tree.root()) {
        Err(TreeError::Inconsistent(TreeFault::IdleGuess(tree.rules().code(guess))))
    } else if let Some(((name, real), said)) = wrong_claim {
        Err(TreeError::Inconsistent(TreeFault::WrongClaim(format!("{name} {said}"), real)))
    } else {
        Ok(tree)
    }
}

/// A guess that can get only one reply, as one does that is asked again further down.
fn idle_guess(node: &Node) -> Option<Id> {
    let later = || node.branches().iter().find_map(|branch| idle_guess(&branch.1));
    (node.branches().len() == 1).then(|| node.id()).or_else(later)
}

/// The reader of a file's nodes.
struct Body<'a> {
    rules: &'a Rules,
    /// Each reply as a file spells it. No other spelling is let in.
    replies: Vec<(String, Reply)>,
    /// How many more nodes a tree over these secrets could have, and a few stray ones.
    nodes_left: usize,
}

impl<'a> Body<'a> {
    fn new(start: &'a Position) -> Self {
        let rules = start.rules();
        let replies = rules.replies().map(|reply| (reply.to_string(), reply)).collect();
        Self { rules, replies, nodes_left: 2 * start.candidates().len() + MAX_DEPTH }
    }

    /// Reads the node that starts at byte `from` of the current line, and all under it.
    fn node(&mut self, file: &mut Records, from: usize, depth: usize) -> Result<Node, TreeError> {
        let (asks, text) = match file.text[from..].trim_start().split_at_checked(1) {
            Some((sign @ ("?" | "!"), text)) => (sign == "?", text),
            _ => return Err(file.expected("? GUESS|! SECRET")),
        };
        let code = if asks { self.rules.parse_guess(text) } else { self.rules.parse_secret(text) };
        let code = code.map_err(|error| file.fault(TreeFault::Code(excerpt(text), error)))?;
        let id = self.rules.id(code).unwrap_or_default();
        if depth > MAX_DEPTH {
            return Err(file.fault(TreeFault::TooDeep));
        } else if self.nodes_left == 0 {
            return Err(file.fault(TreeFault::StrayBranch));
        }
        self.nodes_left -= 1;
        let indent = file.indent;
        file.advance();
        if !asks {
            return Ok(Node::Known(id));
        }

        let mut branches: Vec<(Reply, Node)> = Vec::new();
        let branch_indent = file.indent;
        while file.indent > indent && !file.text.is_empty() {
            let known = self.replies.iter().find(|(spelling, _)| file.text.starts_with(spelling));
            let (spelling, reply) =
                known.ok_or_else(|| file.expected("1S2B ? GUESS|1S2B ! SECRET"))?;
            if file.indent != branch_indent || branches.iter().any(|branch| branch.0 == *reply) {
                return Err(file.fault(TreeFault::StrayBranch));
            }
            branches.push((*reply, self.node(file, spelling.len(), depth + 1)?));
        }
        Ok(Node::Ask(id, branches.into()))
    }
}
