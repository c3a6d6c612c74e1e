//! A whole strategy as data.

use std::sync::Arc;

use super::{GameLengths, Guesser, MAX_DEPTH, TreeFault};
use crate::game::{Clue, Code, Goal, Id, Position, Relabelling, Reply, Rules};

/// A plan that finds every candidate of a position: a guess, and a further plan for each reply.
///
/// Trees come from a [`Solver`](crate::Solver), from [`Tree::standard`], from a file or from any
/// [`Guesser`]. A tree displays as its file, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    root: Arc<Node>,
    lengths: GameLengths,
}

/// The plan for one set of candidates. Both goals share this shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    /// One candidate is left. Under `confirm` it is asked, unless it just was.
    Known(Id),
    /// A guess, and the plan after each reply that it can get, the win included.
    Ask(Id, Box<[(Reply, Node)]>),
}

impl Node {
    /// The node that asks `guess`. Each part of the candidates comes with its plan.
    pub fn ask<'a>(
        rules: &Rules,
        guess: Id,
        parts: impl IntoIterator<Item = (&'a [Id], Self)>,
    ) -> Self {
        let code = rules.code(guess);
        let reply = |part: &[Id]| rules.score(code, rules.code(part[0]));
        Self::Ask(guess, parts.into_iter().map(|(part, node)| (reply(part), node)).collect())
    }

    /// The plan that `guesser` follows from `position`, with `depth` guesses behind it.
    fn follow(
        guesser: &mut impl Guesser,
        position: &Position,
        depth: usize,
    ) -> Result<Self, TreeFault> {
        let (rules, candidates) = (position.rules(), position.candidates());
        if candidates.len() <= 1 {
            return candidates.ids().next().map(Self::Known).ok_or(TreeFault::NoSecret);
        } else if depth == MAX_DEPTH {
            return Err(TreeFault::TooDeep);
        }
        let guess = guesser.guess(position);
        rules.check_guess(guess).map_err(|error| TreeFault::Code(guess.to_string(), error))?;
        let branches = position.outcomes(guess).map(|(reply, next)| {
            if next.candidates().len() == candidates.len() {
                return Err(TreeFault::IdleGuess(guess));
            }
            Ok((reply, Self::follow(guesser, &next, depth + 1)?))
        });
        Ok(Self::Ask(rules.id(guess).unwrap_or_default(), branches.collect::<Result<_, _>>()?))
    }

    /// The code that this node asks or names.
    pub fn id(&self) -> Id {
        let (Self::Known(id) | Self::Ask(id, _)) = self;
        *id
    }

    pub fn branches(&self) -> &[(Reply, Node)] {
        match self {
            Self::Known(_) => &[],
            Self::Ask(_, branches) => branches,
        }
    }

    /// The plan after `reply`, if this node's guess can get it.
    pub fn branch(&self, reply: Reply) -> Option<&Self> {
        self.branches().iter().find(|branch| branch.0 == reply).map(|branch| &branch.1)
    }

    pub fn branch_mut(&mut self, reply: Reply) -> Option<&mut Self> {
        let Self::Ask(_, branches) = self else { return None };
        branches.iter_mut().find(|branch| branch.0 == reply).map(|branch| &mut branch.1)
    }

    /// Follows the replies that `reply_to` gives, until a leaf or the first `None`.
    /// Fails at a guess that has no branch for its reply.
    pub fn walk(&self, mut reply_to: impl FnMut(Id) -> Option<Reply>) -> Option<&Self> {
        let mut node = self;
        while let Self::Ask(guess, _) = node
            && let Some(reply) = reply_to(*guess)
        {
            node = node.branch(reply)?;
        }
        Some(node)
    }

    /// The lengths of the games that start here.
    pub fn lengths(&self, goal: Goal) -> GameLengths {
        let mut lengths = GameLengths::default();
        self.count(usize::from(goal == Goal::Confirm), 0, &mut lengths);
        lengths
    }

    /// Counts the games that get here in `queries`. A known secret costs `last` more to end on.
    fn count(&self, last: usize, queries: usize, lengths: &mut GameLengths) {
        let Self::Ask(guess, branches) = self else { return lengths.add(queries + last) };
        for (_, node) in branches {
            match node {
                Self::Known(secret) if secret == guess => lengths.add(queries + 1),
                _ => node.count(last, queries + 1, lengths),
            }
        }
    }

    /// This plan with each code replaced.
    fn map(&self, relabel: &impl Fn(Id) -> Id) -> Self {
        match self {
            Self::Known(secret) => Self::Known(relabel(*secret)),
            Self::Ask(guess, branches) => {
                let branches = branches.iter().map(|(reply, node)| (*reply, node.map(relabel)));
                Self::Ask(relabel(*guess), branches.collect())
            }
        }
    }
}

impl Tree {
    /// `root` must have exactly one leaf for each candidate of `start`.
    pub(crate) fn new(start: Position, root: Node) -> Self {
        let is_over = start.answer().is_some();
        let lengths = if is_over { [0].into_iter().collect() } else { root.lengths(start.goal()) };
        Self { start, root: root.into(), lengths }
    }

    /// The plan that `guesser` follows from `start`. It is asked once about each position that has
    /// several candidates.
    ///
    /// # Errors
    /// If no secret fits `start`, or a guess is illegal, tells nothing or is the 101st of its game.
    pub fn from_guesser(start: &Position, mut guesser: impl Guesser) -> Result<Self, TreeFault> {
        Ok(Self::new(start.clone(), Node::follow(&mut guesser, start, 0)?))
    }

    /// The position that the plan starts from, with its rules and goal.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The lengths of its games, one for each candidate. The clues that it starts from are not
    /// counted.
    pub fn lengths(&self) -> &GameLengths {
        &self.lengths
    }

    /// The guess that it opens with, or `None` if the goal is already reached.
    pub fn first_guess(&self) -> Option<Code> {
        self.start.answer().is_none().then(|| self.rules().code(self.root.id()))
    }

    /// The rest of the plan after each reply that its first guess can get, lowest reply first.
    /// There is none once the goal is reached.
    ///
    /// ```
    /// use numball::{Goal, Reply, Tree};
    ///
    /// let (reply, rest) = Tree::standard(Goal::Identify).branches().next().unwrap();
    /// assert_eq!((reply, rest.start().candidates().len()), (Reply::new(0, 0), 360));
    /// assert!(rest.first_guess().is_some());
    /// ```
    pub fn branches(&self) -> impl Iterator<Item = (Reply, Self)> + '_ {
        let outcomes = self.first_guess().into_iter().flat_map(|guess| self.start.outcomes(guess));
        outcomes.map(|(reply, position)| {
            // A leaf has no branch: under `confirm` its secret is asked, and it stays the plan.
            (reply, Self::new(position, self.root.branch(reply).unwrap_or(&self.root).clone()))
        })
    }

    /// The queries that it makes against `secret`, or `None` if that is not a candidate.
    ///
    /// ```
    /// use numball::{Goal, Tree};
    ///
    /// let secret = "9876".parse()?;
    /// let queries = Tree::standard(Goal::Confirm).play(secret).unwrap();
    /// assert_eq!(queries.last(), Some(&secret));
    /// # Ok::<(), numball::CodeError>(())
    /// ```
    pub fn play(&self, secret: Code) -> Option<Vec<Code>> {
        let (rules, mut queries) = (self.rules(), Vec::new());
        let leaf = self.root.walk(|guess| {
            queries.push(rules.code(guess));
            Some(rules.score(rules.code(guess), secret))
        })?;
        let is_asked = queries.last() == Some(&secret) || self.start.answer().is_some();
        if self.start.goal() == Goal::Confirm && !is_asked {
            queries.push(secret);
        }
        (rules.code(leaf.id()) == secret).then_some(queries)
    }

    /// The rest of the plan from `position`, if following it leads there once `names` are applied.
    pub(crate) fn subtree(&self, position: &Position, names: &Relabelling) -> Option<Self> {
        let (rules, back) = (self.rules(), names.inverse());
        let clues: Vec<Clue> = position.clues().iter().map(|&clue| names.clue(clue)).collect();
        let rename = |id| rules.id(back.code(rules.code(id))).unwrap_or(id);
        Some(Self::new(position.clone(), self.node_after(&clues)?.map(&rename)))
    }

    pub(crate) fn root(&self) -> &Node {
        &self.root
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.start.rules()
    }

    fn node_after(&self, clues: &[Clue]) -> Option<&Node> {
        let mut clues = clues.strip_prefix(self.start.clues())?.iter().peekable();
        let node = self.root.walk(|guess| {
            clues.next_if(|clue| clue.guess() == self.rules().code(guess)).map(|clue| clue.reply())
        })?;
        clues.next().is_none().then_some(node)
    }
}

impl Guesser for Tree {
    /// As for `&Tree`.
    fn guess(&mut self, position: &Position) -> Code {
        (&*self).guess(position)
    }
}

impl Guesser for &Tree {
    /// The tree's guess. In a position that the tree does not lead to, the lowest candidate.
    fn guess(&mut self, position: &Position) -> Code {
        let lowest = || position.candidates().ids().next().unwrap_or_default();
        let node = self.node_after(position.clues()).filter(|_| position.rules() == self.rules());
        position.rules().code(node.map_or_else(lowest, Node::id))
    }
}
