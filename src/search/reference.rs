//! The search with no pruning, and the tests that hold the real one equal to it.

use std::{collections::HashMap, num::NonZeroUsize, time::Duration};

use proptest::prelude::*;

use crate::{Code, Goal, Position, Reply, Rules, SolveError, Solver, Tree, testing};

/// Tries every guess at every set. It has no bounds and no symmetry, and remembers whole sets.
struct BruteForce<'a> {
    rules: &'a Rules,
    goal: Goal,
    known: HashMap<(Vec<Code>, usize), Option<u64>>,
}

impl BruteForce<'_> {
    fn least(&mut self, secrets: Vec<Code>, depth: usize) -> Option<u64> {
        // Each useful guess rules out a secret, so more depth than this is of no use.
        let key = (secrets, depth);
        let (secrets, depth) = (&key.0, depth.min(key.0.len()));
        if secrets.len() == 1 && self.goal == Goal::Identify {
            return Some(0);
        } else if depth == 0 {
            return None;
        } else if let Some(&known) = self.known.get(&(secrets.clone(), depth)) {
            return known;
        }
        let rules = self.rules;
        let costs = rules.guesses().filter_map(|guess| {
            let mut parts: HashMap<Reply, Vec<Code>> = HashMap::new();
            for &secret in secrets.iter().filter(|&&secret| secret != guess) {
                parts.entry(guess.score(secret)).or_default().push(secret);
            }
            if parts.values().any(|part| part == secrets) {
                return None;
            }
            let costs: Vec<_> =
                parts.into_values().map(|part| self.least(part, depth - 1)).collect();
            Some(secrets.len() as u64 + costs.into_iter().sum::<Option<u64>>()?)
        });
        let least = costs.min();
        self.known.insert((secrets.clone(), depth), least);
        least
    }
}

fn brute_force(position: &Position, depth: Option<usize>) -> Option<u64> {
    let mut search =
        BruteForce { rules: position.rules(), goal: position.goal(), known: HashMap::new() };
    match position.answer() {
        Some(_) => Some(0),
        None => search.least(position.candidates().iter().collect(), depth.unwrap_or(usize::MAX)),
    }
}

fn solver(depth: Option<usize>) -> Solver {
    depth.map_or_else(Solver::new, |depth| Solver::new().max_depth(depth))
}

/// Positions that brute force finishes in a moment.
fn small_positions() -> impl Strategy<Value = Position> {
    let work = |p: &Position| p.candidates().len() * p.rules().guesses().len();
    testing::positions(400)
        .prop_filter("too slow", move |p| p.candidates().len() <= 64 && work(p) <= 7000)
}

proptest! {
    #![proptest_config(testing::config(400))]

    #[test]
    fn the_search_equals_brute_force(
        position in small_positions(),
        depth in prop::option::of(0..=5_usize),
    ) {
        match (solver(depth).solve(&position), brute_force(&position, depth)) {
            (Ok(solution), Some(least)) => {
                let tree = solution.tree();
                prop_assert_eq!(tree.lengths().total(), least);
                prop_assert!(solution.is_proven());
                prop_assert!(depth.is_none_or(|depth| tree.lengths().worst() <= depth));
                prop_assert_eq!(&Tree::read(tree.to_string().as_bytes()).unwrap(), tree);
            }
            (found, least) => {
                prop_assert_eq!(least, None);
                prop_assert_eq!(found.err(), depth.map(SolveError::TooShallow));
            }
        }
    }
}

proptest! {
    #![proptest_config(testing::config(60))]

    #[test]
    fn threads_and_memory_do_not_change_the_tree(
        position in testing::positions(400).prop_filter("too slow", |p| p.rules().length() < 5),
        depth in prop::option::of(5..=7_usize),
    ) {
        let solve = |threads, memory| {
            let solver = solver(depth).threads(NonZeroUsize::new(threads).unwrap()).memory(memory);
            solver.solve(&position).map(|solution| solution.into_tree())
        };
        prop_assert_eq!(solve(1, 1 << 30), solve(4, 4096));
    }

    #[test]
    fn a_stopped_search_brackets_the_optimum(
        position in testing::positions(400).prop_filter("too slow", |p| p.rules().length() < 5),
        micros in 0..2000_u64,
    ) {
        let least = Solver::new().solve(&position).unwrap().lower_bound();
        let stopped = Solver::new().time(Duration::from_micros(micros)).solve(&position).unwrap();
        let tree = Tree::read(stopped.tree().to_string().as_bytes()).unwrap();
        prop_assert!((stopped.lower_bound()..=tree.lengths().total()).contains(&least));
    }
}
