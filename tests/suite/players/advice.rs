//! The coach, through the library.

use std::{num::NonZeroUsize, time::Duration};

use numball::{
    Clue, Code, Goal, Heuristic, Position, Rules, Solver,
    advice::Coach,
    play::{Assistant, Game, Input, Turn},
};
use proptest::prelude::*;

use crate::run::seeded;

fn code(rules: &Rules, index: usize) -> Code {
    rules.secrets().nth(index % rules.secrets().len()).unwrap()
}

fn goals() -> impl Strategy<Value = Goal> {
    prop_oneof![Just(Goal::Identify), Just(Goal::Confirm)]
}

fn small() -> Rules {
    Rules::builder().length(3).digits("1-7".parse().unwrap()).build().unwrap()
}

#[test]
fn a_coach_takes_none_of_a_solvers_limits() {
    let clues = ["0123=3S0B", "0124=3S0B"].map(|clue| clue.parse().unwrap());
    let position = Position::new(&Rules::default(), Goal::Confirm).after(clues);
    let total = |solver| {
        let advice = Coach::new(Duration::MAX).solver(solver).advise(&position).unwrap();
        (advice.tree().lengths().total(), advice.won())
    };
    let new = Solver::new;
    for solver in [new().within(1), new().max_depth(1), new().candidates_only(true)] {
        assert_eq!(total(solver), total(new()));
    }
}

#[test]
fn advice_with_no_time_falls_back_to_the_built_in_tree() {
    let clues = ["0123=0S1B", "1456=0S1B"].map(|clue| clue.parse().unwrap());
    let position = Position::new(&Rules::default(), Goal::Confirm).after(clues);
    assert!(!Solver::new().time(Duration::ZERO).solve(&position).unwrap().is_proven());
    assert!(Coach::new(Duration::ZERO).advise(&position).unwrap().is_proven());
    let mut assistant = Assistant::new(&Rules::default(), Goal::Confirm);
    assistant.apply(Input::Clues(clues.into())).unwrap();
    assert!(assistant.advise(&Coach::new(Duration::ZERO), 2).unwrap().proven);
}

#[test]
fn a_random_heuristic_is_stored_with_its_seed() {
    for (seed, stored) in [(7, r#""random:7""#), (0, r#""random""#)] {
        assert_eq!(serde_json::to_string(&Heuristic::Random(seed)).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Heuristic>(stored).unwrap(), Heuristic::Random(seed));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn relabelled_advice_equals_a_search_and_finds_every_candidate(
        [secret, first] in any::<[usize; 2]>(),
        goal in goals(),
    ) {
        let rules = Rules::default();
        let clue = |guess: Code| Clue::new(guess, guess.score(code(&rules, secret)));
        let position = Position::new(&rules, goal).after([clue(code(&rules, first))]);
        let instant = Coach::new(Duration::ZERO);
        let second = instant.advise(&position).unwrap().tree().first_guess();
        let position = position.after(second.map(clue));
        // A larger search shows no more, and is slow without optimisation.
        prop_assume!(position.candidates().len() < 80);

        let advice = instant.advise(&position).unwrap();
        prop_assert!(advice.is_proven());
        let tree = advice.tree();
        let games = position.candidates().iter().map(|s| tree.play(s).unwrap().len() as u64);
        prop_assert_eq!(games.sum::<u64>(), Solver::new().solve(&position).unwrap().lower_bound());
    }

    #[test]
    fn a_game_played_by_the_hints_is_never_faulted(
        seed in any::<u64>(),
        own in prop::collection::vec(any::<usize>(), 0..3),
    ) {
        let coach = Coach::new(Duration::MAX);
        for most in [0, 3, 4, 5] {
            let mut game = Game::seeded(&small(), seed).max_guesses(NonZeroUsize::new(most));
            let mut own_guesses = own.iter().map(|&index| code(&small(), index));
            while game.turn() == Turn::Guess {
                let hint = || game.player().advise(&coach, 1).unwrap().guess.unwrap();
                game.apply(Input::Guess(own_guesses.next().unwrap_or_else(hint))).unwrap();
            }
            for played in game.review(&coach).unwrap().moves.iter().skip(own.len()) {
                prop_assert_eq!(played.best, Some(played.clue.guess()));
                prop_assert_eq!((played.won, played.won.is_some()), (played.best_won, most > 0));
                prop_assert!(most > 0 || played.cost == 0.0);
            }
        }
    }

    #[test]
    fn an_explanation_adds_up_and_finds_the_best_candidate(
        [secret, first] in any::<[usize; 2]>(),
        most in 0..5_usize,
        goal in goals(),
    ) {
        let (rules, coach) = (small(), Coach::new(Duration::MAX));
        let mut assistant = Assistant::new(&rules, goal).max_guesses(NonZeroUsize::new(most));
        let first = code(&rules, first);
        let clue = Clue::new(first, first.score(code(&rules, secret)));
        assistant.apply(Input::Clues(vec![clue])).unwrap();
        let advice = assistant.advise(&coach, 1).unwrap();
        let Some(why) = coach.explain(&advice, None).unwrap() else { return Ok(()) };
        prop_assert_eq!((Some(why.choice.total), why.choice.won), (advice.total, advice.won));
        let to_come = why.replies.iter().map(|branch| branch.remaining as u64 + branch.total);
        prop_assert_eq!(to_come.sum::<u64>(), why.choice.total);

        let rank = |choice: numball::advice::Choice| (std::cmp::Reverse(choice.won), choice.total);
        let tried = |&guess: &Code| coach.explain(&advice, Some(guess)).unwrap().unwrap().choice;
        let best = advice.candidates.iter().map(tried).map(rank).min();
        prop_assert_eq!(why.best_candidate.is_some(), !why.choice.can_win);
        prop_assert_eq!(Some(rank(why.best_candidate.unwrap_or(why.choice))), best);
    }

    #[test]
    fn costs_and_luck_account_for_a_whole_game(
        secret in any::<usize>(),
        guesses in prop::collection::vec(any::<usize>(), 0..6),
        goal in goals(),
    ) {
        let rules = small();
        let secret = code(&rules, secret);
        let misses = guesses.iter().map(|&index| code(&rules, index)).filter(|&g| g != secret);
        let guesses: Vec<Code> = misses.chain([secret]).collect();
        let coach = Coach::new(Duration::MAX);
        let clues = guesses.iter().map(|&guess| Clue::new(guess, guess.score(secret)));
        let end = Position::new(&rules, goal).after(clues);
        let moves = coach.review_game(&end, None).unwrap().moves;
        let expected = coach.advise(&Position::new(&rules, goal)).unwrap().tree().lengths().mean();
        let explained = expected + moves.iter().map(|m| m.cost - m.luck).sum::<f64>();
        prop_assert!((explained - guesses.len() as f64).abs() < 1e-9);
        prop_assert!(moves.iter().all(|played| played.cost >= 0.0 && played.proven));
    }
}
