//! The search as callers see it: options in, a tree out.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Depth, NEVER, Task,
    memo::Memo,
    worker::{PARALLEL_FROM, Search, Status},
};
use crate::{
    game::{Code, Goal, Id, Position},
    partition::Board,
    strategy::{Node, Tree},
};

/// How often progress is reported, and the cancel flag read.
const TICK: Duration = Duration::from_millis(25);
/// More threads than this only waste memory.
const MAX_THREADS: usize = 256;

/// Finds the strategy with the least total, considering every legal guess.
///
/// A search that runs to its end returns the same tree whatever its threads and memory.
///
/// ```
/// use numball::{Goal, Position, Rules, Solver};
///
/// let rules = Rules::default();
/// let position = Position::new(&rules, Goal::Identify).after([rules.parse_clue("0123=1S1B")?]);
/// let solution = Solver::new().solve(&position)?;
/// assert!(solution.is_proven());
/// assert_eq!(solution.tree().lengths().total(), 2439);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    max_depth: Option<usize>,
    time: Option<Duration>,
    threads: Option<NonZeroUsize>,
    memory: usize,
    cancel: Option<Arc<AtomicBool>>,
}

/// The best tree that a search found.
#[derive(Clone, Debug)]
pub struct Solution {
    tree: Tree,
    lower_bound: u64,
    nodes: u64,
}

/// How far a running search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The total of the best tree so far, once there is one.
    pub total: Option<u64>,
    /// No tree has a lower total.
    pub lower_bound: u64,
    /// The candidate sets examined so far.
    pub nodes: u64,
}

/// Why a search has no tree to return.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The clues contradict each other.
    #[error("no secret fits all the clues")]
    Contradiction,
    /// It is proven that no tree keeps to this depth limit.
    #[error("no strategy is sure to finish within {0} guesses")]
    TooShallow(usize),
    /// The search was stopped before it found a tree within this depth limit.
    #[error("the search stopped before it found a strategy within {0} guesses; one may exist")]
    Stopped(usize),
    /// The system would not start the threads, for the reason given.
    #[error("cannot start the search's threads: {0}")]
    Threads(String),
}

impl Default for Solver {
    fn default() -> Self {
        Self { max_depth: None, time: None, threads: None, memory: 512 << 20, cancel: None }
    }
}

impl Solver {
    /// A search with no limit on depth or time, on every core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Admits only trees whose games end within this many more guesses.
    pub fn max_depth(self, guesses: usize) -> Self {
        Self { max_depth: Some(guesses), ..self }
    }

    /// Stops after this long with the best tree so far. A first tree is always completed, which
    /// takes a few tenths of a second on the largest boards.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Uses this many threads, up to 256.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Caps the memo at this many bytes, 512 MiB by default. A full memo slows the search only.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Stops with the best tree so far once `flag` is set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Searches from `position`. It never reads a built-in tree.
    ///
    /// # Errors
    /// If the clues contradict each other, or no tree within the depth limit is found.
    pub fn solve(&self, position: &Position) -> Result<Solution, SolveError> {
        self.solve_with(position, |_| {})
    }

    /// Like [`solve`](Self::solve), and calls `report` many times a second on this thread.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with(
        &self,
        position: &Position,
        report: impl FnMut(Progress),
    ) -> Result<Solution, SolveError> {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        self.solve_on(&Board::new(position.rules()), position, deadline, report)
    }

    /// For callers that solve several positions of one game.
    pub(crate) fn solve_on(
        &self,
        board: &Board,
        position: &Position,
        deadline: Option<Instant>,
        report: impl FnMut(Progress),
    ) -> Result<Solution, SolveError> {
        let secrets: Vec<Id> = position.candidates().ids().collect();
        let &lowest = secrets.first().ok_or(SolveError::Contradiction)?;
        if position.answer().is_some() {
            return Ok(Solution::proven(Tree::new(position.clone(), Node::Known(lowest))));
        }
        // No sensible tree is as deep as a byte can count, so a longer limit is none.
        let depth = self.max_depth.and_then(|depth| depth.try_into().ok());
        let fan = board.rules().replies().count() - usize::from(position.goal() == Goal::Confirm);
        let root = Task {
            secrets: &secrets,
            depth: depth.map_or(Depth::UNLIMITED, Depth),
            fan: fan as u8,
        };
        let asked: Vec<Code> = position.clues().iter().map(|clue| clue.guess()).collect();
        let status = Status::new();
        let search = Search::new(board, position.goal(), root, Memo::new(self.memory), &status);

        let best = self.pool(root.size())?.in_place_scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let (search, asked) = (&search, &asked);
            scope.spawn(move |_| sender.send(search.climb(root, asked)).unwrap_or(()));
            self.watch(&status, &receiver, deadline, report)
        });
        let Progress { lower_bound, nodes, .. } = progress(&status);
        match (best, self.max_depth.unwrap_or(usize::MAX)) {
            (Some(root), _) => {
                Ok(Solution { tree: Tree::new(position.clone(), root), lower_bound, nodes })
            }
            (None, depth) if lower_bound >= NEVER => Err(SolveError::TooShallow(depth)),
            (None, depth) => Err(SolveError::Stopped(depth)),
        }
    }

    fn pool(&self, secrets: usize) -> Result<rayon::ThreadPool, SolveError> {
        let wanted = self.threads.or_else(|| thread::available_parallelism().ok());
        let threads = wanted.filter(|_| secrets >= PARALLEL_FROM).map_or(1, NonZeroUsize::get);
        // A waiting thread takes up other work, so its stack can hold several searches.
        let pool = rayon::ThreadPoolBuilder::new().stack_size(8 << 20);
        let pool = pool.num_threads(threads.min(MAX_THREADS)).build();
        pool.map_err(|error| SolveError::Threads(error.to_string()))
    }

    /// Waits for the search's result. Meanwhile it reports progress, and stops it when that is due.
    fn watch(
        &self,
        status: &Status,
        result: &mpsc::Receiver<Option<Node>>,
        deadline: Option<Instant>,
        mut report: impl FnMut(Progress),
    ) -> Option<Node> {
        loop {
            let left = deadline.map_or(TICK, |end| end.saturating_duration_since(Instant::now()));
            if left.is_zero() || self.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
                status.stop.store(true, Relaxed);
                return result.recv().ok().flatten();
            }
            match result.recv_timeout(left.min(TICK)) {
                Err(RecvTimeoutError::Timeout) => report(progress(status)),
                ended => return ended.ok().flatten(),
            }
        }
    }
}

fn progress(status: &Status) -> Progress {
    Progress {
        total: Some(status.total.load(Relaxed)).filter(|&total| total < NEVER),
        lower_bound: status.lower_bound.load(Relaxed),
        nodes: status.nodes.load(Relaxed),
    }
}

impl Solution {
    /// For a tree that is known to be optimal without a search.
    pub(crate) fn proven(tree: Tree) -> Self {
        Self { lower_bound: tree.lengths().total(), nodes: 0, tree }
    }

    /// The tree. It finds every candidate, whether or not the search ended.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The tree, without the rest.
    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// No tree within the depth limit has a lower total.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether the tree's total is shown to be the least.
    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.tree.lengths().total()
    }

    /// The candidate sets that the search examined.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
