//! The search with no pruning, and the tests that hold the real one equal to it.

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::{context::Thresholds, rival::rivals_at_tick};
use crate::{
    Checkpoint, Code, Goal, Heuristic, Position, Reply, Solution, SolveError, Solver, Tree, testing,
};

/// Games lost, then queries: the order in which the search ranks trees.
type Score = (u64, u64);

/// Some of a position's candidates, one to a bit.
type Secrets = u64;

/// Tries every guess at every set. It has no bounds and no symmetry, and remembers whole sets.
struct BruteForce {
    goal: Goal,
    candidates_only: bool,
    /// Each guess, with the candidate that it is, and the others grouped by their replies.
    guesses: Rc<[(Code, Secrets, Vec<Secrets>)]>,
    known: FxHashMap<(Secrets, usize), Score>,
}

impl BruteForce {
    fn new(position: &Position, candidates_only: bool) -> Self {
        let split = |guess: Code| {
            let mut parts: BTreeMap<Reply, Secrets> = BTreeMap::new();
            for (bit, secret) in position.candidates().iter().enumerate() {
                *parts.entry(position.rules().score(guess, secret)).or_default() |= 1 << bit;
            }
            let win = parts.remove(&position.rules().win()).unwrap_or(0);
            (guess, win, parts.into_values().collect())
        };
        let guesses = position.rules().guesses().map(split).collect();
        Self { goal: position.goal(), candidates_only, guesses, known: FxHashMap::default() }
    }

    /// The best score of `secrets`, when games of more than `depth` queries are lost.
    fn best(&mut self, secrets: Secrets, depth: usize) -> Score {
        let size = secrets.count_ones() as usize;
        if size == 0 || (size == 1 && self.goal == Goal::Identify) {
            return (0, 0);
        }
        // Each useful guess rules out a secret, so more depth than this is of no use.
        let key = (secrets, depth.min(size));
        if !self.known.contains_key(&key) {
            let best = self.by_guess(key.0, key.1).into_iter().map(|(_, score)| score).min();
            self.known.insert(key, best.unwrap());
        }
        self.known[&key]
    }

    fn by_guess(&mut self, secrets: Secrets, depth: usize) -> Vec<(Code, Score)> {
        let (size, mut scores) = (u64::from(secrets.count_ones()), Vec::new());
        for (guess, win, parts) in &*Rc::clone(&self.guesses) {
            let is_allowed = !self.candidates_only || secrets & win != 0;
            if is_allowed && parts.iter().all(|part| secrets & part != secrets) {
                let mut score = (0, size);
                for part in parts {
                    let (lost, queries) = self.best(secrets & part, depth.saturating_sub(1));
                    score = (score.0 + lost, score.1 + queries);
                }
                scores.push((*guess, (if depth == 0 { size } else { score.0 }, score.1)));
            }
        }
        scores
    }
}

/// A question for both searches.
#[derive(Clone, Debug)]
struct Problem {
    position: Position,
    candidates_only: bool,
    limit: Option<usize>,
    /// Whether a game may pass the limit, and be lost.
    may_lose: bool,
    thresholds: Thresholds,
}

impl Problem {
    fn solver(&self) -> Solver {
        let mut solver =
            Solver::new().candidates_only(self.candidates_only).threads(NonZeroUsize::MIN);
        solver.thresholds = self.thresholds;
        match self.limit {
            Some(limit) if self.may_lose => solver.within(limit),
            Some(limit) => solver.max_depth(limit),
            None => solver,
        }
    }

    /// The best score after each first guess, with games past `limit` lost.
    fn brute_force(&self, limit: Option<usize>) -> BTreeMap<Code, Score> {
        let secrets = Secrets::MAX >> (Secrets::BITS as usize - self.position.candidates().len());
        let mut search = BruteForce::new(&self.position, self.candidates_only);
        search.by_guess(secrets, limit.unwrap_or(usize::MAX)).into_iter().collect()
    }

    /// The score of `solution`, from a replay that also holds it to the problem's terms.
    fn replay(&self, solution: &Solution) -> Score {
        let tree = Tree::read(solution.tree().to_string().as_bytes()).unwrap();
        let (rules, mut score) = (self.position.rules(), (0, 0));
        for secret in self.position.candidates().iter() {
            let queries = tree.play(secret).unwrap();
            let fits = |at: usize| {
                let agrees = |earlier: &Code| {
                    rules.score(*earlier, queries[at]) == rules.score(*earlier, secret)
                };
                self.position.candidates().contains(queries[at]) && queries[..at].iter().all(agrees)
            };
            assert!(!self.candidates_only || (0..queries.len()).all(fits));
            score.0 += u64::from(self.limit.is_some_and(|limit| queries.len() > limit));
            score.1 += queries.len() as u64;
        }
        let won = self.limit.filter(|_| self.may_lose).map(|_| tree.lengths().games() - score.0);
        assert_eq!(solution.won(), won);
        score
    }

    /// What `solution` proves of the objective, and `score`'s value under it.
    fn bound_and_cost(&self, solution: &Solution, score: Score) -> (u64, u64) {
        match solution.won_bound() {
            Some(most) => (self.position.candidates().len() as u64 - most, score.0),
            None => (solution.lower_bound(), score.1),
        }
    }
}

/// The tuned thresholds, or ones so low that a game of a dozen secrets crosses them.
fn thresholds() -> impl Strategy<Value = Thresholds> {
    let lowered = prop::array::uniform11(2..14_usize).prop_map(|sizes| Thresholds {
        beam: sizes[0],
        own_branches: sizes[1] / 2,
        standard_form: sizes[2],
        candidates_first: sizes[3].min(sizes[5]),
        parallel: sizes[4],
        large: 2 * sizes[5],
        one_at_a_time: sizes[6],
        beam_step: sizes[7],
        proofs: sizes[9],
        siblings: sizes[1] / 2,
        family_bound: sizes[10] / 3,
        symmetry: sizes[8] - 2,
    });
    prop_oneof![1 => Just(Thresholds::TUNED), 3 => lowered]
}

/// Open games that brute force finishes in a moment.
fn problems() -> impl Strategy<Value = Problem> {
    let is_small = |position: &Position| {
        let (secrets, guesses) = (position.candidates().len(), position.rules().guesses().len());
        (2..=64).contains(&secrets) && secrets * guesses <= 5000
    };
    let position = testing::positions(400).prop_filter("too slow", is_small);
    let terms = (prop::bool::weighted(0.3), prop::option::of(0..=5_usize), any::<bool>());
    (position, terms, thresholds()).prop_map(
        |(position, (candidates_only, limit, may_lose), thresholds)| Problem {
            position,
            candidates_only,
            limit,
            may_lose,
            thresholds,
        },
    )
}

/// A clock that moves only when it is read, so that a time limit stops a search at a chosen step.
fn counting_clock() -> Duration {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    Duration::from_secs(READINGS.fetch_add(1, Relaxed))
}

proptest! {
    #![proptest_config(testing::config(300))]

    #[test]
    fn the_search_equals_brute_force_wherever_it_was_stopped_before(
        problem in problems(),
        steps in prop::collection::vec(0..200_u64, 0..6),
        is_warm in any::<bool>(),
    ) {
        let (solver, position) = (problem.solver(), &problem.position);
        let best = problem.brute_force(problem.limit).into_values().min().unwrap();
        if best.0 > 0 && !problem.may_lose {
            prop_assert_eq!(solver.solve(position).err(), problem.limit.map(SolveError::TooShallow));
            return Ok(());
        }
        // Each stopped search hands on its memo, or else only its checkpoint.
        let mut file = Checkpoint::new(&solver, position).to_string();
        let resume = |solver: Solver, file: &mut String| {
            if is_warm {
                return solver.solve(position);
            }
            let checkpoint = Checkpoint::read(&solver.memory(1 << 20), position, file.as_bytes()).unwrap();
            let solved = checkpoint.solve_with(|_| {});
            *file = checkpoint.to_string();
            solved
        };
        for steps in steps {
            match resume(solver.clone().clock(counting_clock).time(Duration::from_secs(steps)), &mut file) {
                Ok(stopped) => {
                    let (bound, cost) = problem.bound_and_cost(&stopped, problem.replay(&stopped));
                    prop_assert!((bound..=cost).contains(&problem.bound_and_cost(&stopped, best).1));
                }
                Err(error) => prop_assert_eq!(Some(error), problem.limit.map(SolveError::Stopped)),
            }
        }
        let solution = resume(solver, &mut file).unwrap();
        let least = problem.bound_and_cost(&solution, best).1;
        prop_assert_eq!(problem.bound_and_cost(&solution, problem.replay(&solution)), (least, least));
        prop_assert!(solution.is_proven());
    }
}

proptest! {
    #![proptest_config(testing::config(100))]

    #[test]
    fn the_best_guesses_are_those_of_brute_force(problem in problems(), count in 1..5_usize) {
        let problem = Problem { may_lose: true, ..problem };
        // With no guess left, only one is ever asked for.
        let count = if problem.limit == Some(0) { 1 } else { count };
        let scores = problem.brute_force(problem.limit);
        let found = problem.solver().best_guesses(&problem.position, count).unwrap();
        let mut ranked: Vec<Score> = scores.values().copied().collect();
        ranked.sort();
        ranked.truncate(count);
        let replayed: Vec<Score> = found.iter().map(|solution| problem.replay(solution)).collect();
        prop_assert_eq!(&replayed, &ranked);
        let mut scores = scores;
        for (solution, score) in found.iter().zip(replayed) {
            prop_assert_eq!(scores.remove(&solution.tree().first_guess().unwrap()), Some(score));
        }
        if ranked[0].0 == 0 {
            let flatter = problem.brute_force(Some(found[0].tree().lengths().worst() - 1));
            prop_assert!(flatter.into_values().all(|score| score > ranked[0]));
        }
    }

    #[test]
    fn the_least_worst_case_is_that_of_brute_force_wherever_it_was_stopped_before(
        problem in problems(),
        steps in prop::collection::vec(0..100_u64, 0..4),
    ) {
        let problem = Problem { limit: None, ..problem };
        let best = |depth| (depth, problem.brute_force(Some(depth)).into_values().min().unwrap());
        let (worst, (_, total)) = (1..).map(best).find(|(_, score)| score.0 == 0).unwrap();
        let (solver, position) = (problem.solver().least_worst(), &problem.position);
        let mut file = Checkpoint::new(&solver, position).to_string();
        for steps in steps.into_iter().chain([1 << 40]) {
            let solver = solver.clone().memory(1 << 20).clock(counting_clock).time(Duration::from_secs(steps));
            let checkpoint = Checkpoint::read(&solver, position, file.as_bytes()).unwrap();
            let solution = checkpoint.solve_with(|_| {}).unwrap();
            let found = (solution.tree().lengths().worst(), problem.replay(&solution).1);
            prop_assert!(solution.worst_bound().unwrap() <= worst && solution.lower_bound() <= total);
            prop_assert!(solution.is_proven() || steps < 1 << 40);
            prop_assert!(!solution.is_proven() || found == (worst, total));
            file = checkpoint.to_string();
        }
    }

    /// They seldom decide a game that is small enough for brute force.
    #[test]
    fn family_bounds_and_the_family_filter_change_no_total(
        position in testing::positions(400).prop_filter("too small, or too slow", |position| {
            (16..150).contains(&position.candidates().len())
        }),
    ) {
        let total = |family_bound, large| {
            let mut solver = Solver::new().threads(NonZeroUsize::MIN);
            solver.thresholds = Thresholds { family_bound, large, siblings: 4, ..solver.thresholds };
            solver.solve(&position).unwrap().lower_bound()
        };
        // With every set large, no family is ever looked at.
        prop_assert_eq!(total(0, 255), total(usize::MAX, 0));
    }

    #[test]
    fn threads_and_memory_do_not_change_the_tree(problem in problems()) {
        let solve = |threads, memory| {
            let solver = problem.solver().threads(NonZeroUsize::new(threads).unwrap());
            solver.memory(memory).solve(&problem.position).map(Solution::into_tree)
        };
        prop_assert_eq!(solve(1, 1 << 30), solve(4, 4096));
    }
}

#[test]
#[should_panic = "the report failed"]
fn a_report_that_panics_ends_the_search() {
    // Left to itself, this search would take hours.
    let rules = crate::Rules::builder().digits("0-9a-f".parse().unwrap()).build().unwrap();
    let _ = Solver::new()
        .solve_with(&Position::new(&rules, Goal::Confirm), |_| panic!("the report failed"));
}

#[test]
fn a_stopped_search_is_no_worse_than_the_heuristics() {
    // The search is slow to improve on its draft here. It is stopped once the heuristics are built.
    let rules = crate::Rules::builder().length(9).digits("01".parse().unwrap()).repeats(true);
    let (start, flag) =
        (Position::new(&rules.build().unwrap(), Goal::Identify), Arc::new(AtomicBool::new(false)));
    let mut ticks = 0..rivals_at_tick(true);
    let solver = Solver::new().threads(NonZeroUsize::MIN).cancel_on(Arc::clone(&flag));
    let solver = solver.time(Duration::from_secs(3600));
    let found = solver.solve_with(&start, |_| flag.store(ticks.next().is_none(), Relaxed)).unwrap();
    for heuristic in Heuristic::all(0) {
        let rival = Tree::from_guesser(&start, heuristic.guesser()).unwrap();
        assert!(found.tree().lengths().total() <= rival.lengths().total(), "{heuristic}");
    }
}

#[test]
fn a_better_guess_enters_the_tree_before_its_proof_ends() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_secs(READINGS.fetch_add(1, Relaxed));
    let rules = crate::Rules::builder().digits("0-6".parse().unwrap()).build().unwrap();
    let position = Position::new(&rules, Goal::Confirm).after(["0123=0S2B".parse().unwrap()]);
    let solve = |steps| {
        let mut solver = Solver::new().threads(NonZeroUsize::MIN).clock(clock);
        // With no beam that is narrow enough to apply, the first guess is the draft's until then.
        solver.thresholds = Thresholds { proofs: 0, beam: 1000, ..solver.thresholds };
        solver.time(Duration::from_secs(steps)).solve(&position).unwrap()
    };
    let best = solve(1 << 40);
    let steps = READINGS.load(Relaxed);
    assert_ne!(solve(1).tree().first_guess(), best.tree().first_guess());
    assert_eq!(solve(steps - 5).tree().lengths().total(), best.lower_bound());
}

#[test]
fn a_guess_is_not_proven_best_while_an_earlier_one_is_open() {
    /// After the deadlines are set it is past the first search's, and never reaches the second's.
    fn clock() -> Duration {
        static READINGS: AtomicU64 = AtomicU64::new(0);
        Duration::from_secs(if READINGS.fetch_add(1, Relaxed) < 2 { 0 } else { 3 })
    }
    let start = Position::new(&crate::Rules::default(), Goal::Confirm);
    let position = start.after(["0123=2S0B".parse().unwrap()]);
    let solver = Solver::new().clock(clock).time(Duration::from_secs(4));
    let ranked = solver.best_guesses(&position, 2).unwrap();
    let totals: Vec<u64> = ranked.iter().map(|option| option.tree().lengths().total()).collect();
    assert!(totals[0] < totals[1] && !ranked[0].is_proven(), "{totals:?}");
}
