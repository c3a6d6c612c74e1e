//! Where a player's queries go.

use std::{
    cmp::Reverse,
    hash::{Hash, Hasher},
};

use rustc_hash::{FxHashSet, FxHasher};

use super::{case::Case, score::Score};
use crate::{
    few::sort_few,
    game::{Code, Goal, Position, Rules},
    strategy::Tree,
};

/// The totals over all 5040 secrets after steps 1, 2 and 3 of docs/guide.md.
const GUIDE_TOTALS: [f64; 3] = [25_226.0, 23_743.0, 22_930.0];

/// A player's strategy, pieced together from its games, and the queries that it wasted.
///
/// ```
/// use numball::judge::{Analysis, Cases, Judge};
/// use numball::{Goal, Heuristic, Rules};
///
/// // The textbook solution asks the secret, which the contest does not need.
/// let cases = Cases::all(&Rules::default());
/// let mut analysis = Analysis::new(cases.rules(), Goal::Identify);
/// for case in Judge::new(Goal::Confirm).guesser(Heuristic::Elimination.guesser(), &cases) {
///     analysis.add(&case);
/// }
/// assert_eq!(analysis.waste().known, 2798);
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    root: Node,
    waste: Waste,
    varies: bool,
}

/// Counts of the queries that told the player nothing. No query is counted twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Waste {
    /// Those that got no reply.
    pub invalid: u64,
    /// Those asked under [`Goal::Identify`] with one secret left.
    pub known: u64,
    /// Those asked with several secrets left that all give one reply.
    pub idle: u64,
}

/// A position where another guess is better.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// What the player knew.
    pub position: Position,
    /// What it asked.
    pub guess: Code,
    /// An optimal guess.
    pub better: Code,
    /// The extra queries that the guess costs, summed over the remaining secrets, if both guesses
    /// are followed by optimal play.
    pub queries: u64,
}

/// A position that some game reached. Wasted queries lead to none, so memory stays bounded.
#[derive(Clone, Debug)]
struct Node {
    position: Position,
    secrets: u64,
    /// A hash of what was asked here: the wasted queries, and then the guess.
    asked: Option<u64>,
    /// The latest guess that split the secrets, which leads to the children.
    guess: Option<Code>,
    children: Vec<Node>,
}

impl Analysis {
    /// An analysis of no games yet.
    pub fn new(rules: &Rules, goal: Goal) -> Self {
        let root = Node::new(Position::new(rules, goal));
        Self { root, waste: Waste::default(), varies: false }
    }

    /// Follows one more game, which must be under the same rules.
    pub fn add(&mut self, case: &Case) {
        let (mut node, mut asked) = (&mut self.root, FxHasher::default());
        // A solution may repeat a guess a million times, and it need be tested only once.
        let mut tested = FxHashSet::default();
        for query in case.queries() {
            let Some(clue) = query.clue() else {
                query.to_string().hash(&mut asked);
                self.waste.invalid += 1;
                continue;
            };
            let guess = clue.guess();
            guess.hash(&mut asked);
            if node.secrets == 1 {
                self.waste.known += u64::from(node.position.goal() == Goal::Identify);
                continue;
            } else if node.guess != Some(guess) {
                let mut candidates = node.position.candidates().iter();
                if !tested.insert(guess)
                    || candidates.all(|secret| node.position.rules().allows(clue, secret))
                {
                    self.waste.idle += 1;
                    continue;
                }
                drop(candidates);
                node.guess = Some(guess);
                node.children = node.position.outcomes(guess).map(|to| Node::new(to.1)).collect();
            }
            self.varies |= node.differs(&std::mem::take(&mut asked));
            let follows = |child: &&mut Node| child.position.clues().last() == Some(&clue);
            let Some(child) = node.children.iter_mut().find(follows) else { return };
            node = child;
        }
        // A failed game may have been cut short anywhere.
        self.varies |= case.fault().is_none() && node.differs(&asked);
    }

    /// The queries that told the player nothing.
    pub fn waste(&self) -> Waste {
        self.waste
    }

    /// Whether the same replies have led to different guesses.
    pub fn varies(&self) -> bool {
        self.varies
    }

    /// Which step of the manual's guide, from 0 to 3, would save this player the most queries. There
    /// is none unless one is clearly worth it, and the game is the contest's own.
    pub fn guide_step(&self, score: &Score) -> Option<usize> {
        let Self { root: Node { position, .. }, waste, .. } = self;
        let fits_guide = *position.rules() == Rules::default() && position.goal() == Goal::Identify;
        let cases = score.cases() as f64;
        let [first, second, third] = GUIDE_TOTALS.map(|total| total / 5040.0);
        let useless = (waste.invalid + waste.idle) as f64 / cases;
        let known = waste.known as f64 / cases;
        let mean = score.total() as f64 / cases - useless - known;
        let savings = [
            useless + (mean - first).max(0.0),
            known,
            mean.min(first) - second,
            mean.min(second) - third,
        ];
        let (step, saving) = (0..).zip(savings).max_by(|a, b| a.1.total_cmp(&b.1))?;
        // The mean of a few games is largely luck.
        (fits_guide && saving > 0.05 + 2.0 / cases.sqrt()).then_some(step)
    }

    /// The `count` positions where the player loses most, worst first. There are none unless it
    /// has found every secret, and does not [vary](Self::varies).
    ///
    /// `optimal` gives an optimal tree from a position, or `None` to skip that position.
    pub fn losses(
        &self,
        count: usize,
        mut optimal: impl FnMut(&Position) -> Option<Tree>,
    ) -> Vec<Loss> {
        // A node's excess over the optimum is its own loss plus its children's excesses, so only
        // nodes with a large excess need their children solved.
        let mut solve = |node: &Node| {
            let total = node.total()?;
            if node.secrets == 1 {
                return Some((0, None));
            }
            let tree = optimal(&node.position)?;
            Some((total.checked_sub(tree.lengths().total())?, tree.first_guess()))
        };
        let root = (!self.varies).then(|| solve(&self.root)).flatten();
        let mut open: Vec<_> = root.map(|solved| (solved, &self.root)).into_iter().collect();
        let mut losses: Vec<Loss> = Vec::new();
        while let Some(((excess, better), node)) = open.pop()
            && excess > losses.get(count.saturating_sub(1)).map_or(0, |least| least.queries)
        {
            let children: Vec<_> =
                node.children.iter().filter_map(|child| Some((solve(child)?, child))).collect();
            let queries = excess.saturating_sub(children.iter().map(|((more, _), _)| more).sum());
            if let Some((guess, better)) = node.guess.zip(better)
                && queries > 0
                && children.len() == node.children.len()
            {
                losses.push(Loss { position: node.position.clone(), guess, better, queries });
                sort_few(&mut losses, |loss| Reverse(loss.queries));
            }
            open.extend(children);
            sort_few(&mut open, |((excess, _), _)| *excess);
        }
        losses.truncate(count);
        losses
    }
}

impl Node {
    fn new(position: Position) -> Self {
        let secrets = position.candidates().len() as u64;
        Self { position, secrets, asked: None, guess: None, children: Vec::new() }
    }

    /// Whether the first game to come here asked something else.
    fn differs(&mut self, asked: &FxHasher) -> bool {
        *self.asked.get_or_insert(asked.finish()) != asked.finish()
    }

    /// The queries from here over all its secrets, waste apart, if all their games are known.
    fn total(&self) -> Option<u64> {
        if self.secrets == 1 {
            return Some(self.position.answer().is_none().into());
        }
        self.guess?;
        Some(self.secrets + self.children.iter().map(Self::total).sum::<Option<u64>>()?)
    }
}
