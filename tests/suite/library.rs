//! What a programmer reaches for in the library.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use numball::{
    Clue, Code, CodeError, GameLengths, Goal, Guesser, Heuristic, Position, Rules, Solver, Tree,
    TreeFault,
    judge::{Cases, Judge, Score},
};
use serde_json::{from_value, json, to_value};

const GOALS: [Goal; 2] = [Goal::Identify, Goal::Confirm];

fn small() -> Rules {
    Rules::builder().length(3).digits("0-4".parse().unwrap()).build().unwrap()
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn lowest(position: &Position) -> Code {
    position.candidates().iter().next().unwrap()
}

/// Each secret under `tree` with its queries, found by walking the branches.
fn walk(tree: &Tree, queries: usize) -> Vec<(Code, usize)> {
    let Some(guess) = tree.first_guess() else {
        assert_eq!(tree.branches().count(), 0);
        return vec![(tree.start().answer().unwrap(), queries)];
    };
    let under = tree.branches().flat_map(|(reply, rest)| {
        assert_eq!(rest.start().clues().last(), Some(&Clue::new(guess, reply)));
        assert_eq!(Tree::read(rest.to_string().as_bytes()).unwrap(), rest);
        walk(&rest, queries + 1)
    });
    under.collect()
}

#[test]
fn a_guessers_tree_holds_the_games_that_the_judge_plays() {
    let cases = Cases::all(&small());
    for (goal, heuristic) in GOALS.into_iter().flat_map(|g| Heuristic::all(3).map(move |h| (g, h)))
    {
        let tree = Tree::from_guesser(&Position::new(&small(), goal), heuristic.guesser()).unwrap();
        let (judge, mut walked) = (Judge::new(goal), walk(&tree, 0));
        walked.sort();
        let guessers: [Box<dyn Guesser>; 2] = [Box::new(&tree), Box::new(heuristic.guesser())];
        for guesser in guessers {
            let played = judge.guesser(guesser, &cases).map(|case| (case.secret(), case.count()));
            assert_eq!(played.collect::<Vec<_>>(), walked, "{heuristic} {goal}");
        }
    }
}

#[test]
fn a_guesser_that_makes_no_tree_gets_the_cause() {
    let start = Position::new(&small(), Goal::Confirm);
    let always = |start: &Position, guess| Tree::from_guesser(start, |_: &Position| code(guess));
    assert_eq!(always(&start, "012"), Err(TreeFault::IdleGuess(code("012"))));
    assert_eq!(always(&start, "011"), Err(TreeFault::Code("011".into(), CodeError::Repeated('1'))));
    let contradiction = start.after(["012=0S0B".parse().unwrap()]);
    assert_eq!(always(&contradiction, "012"), Err(TreeFault::NoSecret));
}

#[test]
fn remembering_guesses_changes_no_game() {
    let cases = Cases::random(&small(), 150, 1);
    let guessers: [fn(&Position) -> Code; 4] = [
        lowest,
        // It asks on after the secret is known, and after it was asked.
        |position| match position.clues().len() {
            0..4 => position.rules().guesses().nth(7 * position.clues().len()).unwrap(),
            _ => lowest(position),
        },
        |position| if position.clues().len() == 2 { code("000") } else { lowest(position) },
        |position| if position.candidates().len() == 1 { code("012") } else { lowest(position) },
    ];
    for (goal, mut guesser) in GOALS.into_iter().flat_map(|goal| guessers.map(|each| (goal, each)))
    {
        let judge = Judge::new(goal).limit(3);
        let plain = judge.stateful_guesser(&mut guesser, &cases).take(4).collect::<Vec<_>>();
        assert_eq!(judge.guesser(guesser, &cases).take(4).collect::<Vec<_>>(), plain);
    }
    let judge = Judge::new(Goal::Confirm);
    assert!(judge.guesser(lowest, &cases).eq(judge.stateful_guesser(&mut lowest, &cases)));
}

#[test]
fn a_stateful_guesser_is_asked_for_every_guess() {
    let (judge, cases) = (Judge::new(Goal::Confirm), Cases::all(&small()));
    let mut asked = 0;
    let mut counting = |position: &Position| {
        asked += 1;
        lowest(position)
    };
    let score: Score = judge.stateful_guesser(&mut counting, &cases).collect();
    assert_eq!((asked, score.percent()), (score.total(), 100));
}

#[test]
fn a_tree_after_any_clues_reads_back() {
    let many = vec!["0123=0S4B"; 101].join(" ");
    for clues in ["1123=1S0B 4567=0S3B", "12=2S0B 0a12=3S0B", &many] {
        let clues = clues.split(' ').map(|clue| clue.parse().unwrap());
        let start = Position::new(&Rules::default(), Goal::Identify).after(clues);
        let tree = Solver::new().solve(&start).unwrap().into_tree();
        assert_eq!(Tree::read(tree.to_string().as_bytes()).unwrap(), tree);
    }
}

#[test]
fn the_core_types_have_the_standard_traits() {
    let start = Position::new(&small(), Goal::Confirm);
    let after = start.clone().after(["012=2S0B".parse().unwrap()]);
    let hash = |position: &Position| BuildHasherDefault::<DefaultHasher>::new().hash_one(position);
    assert_eq!(hash(&start), hash(&Position::new(&small(), Goal::Confirm)));
    assert_ne!(hash(&start), hash(&after));
    assert!(
        after.candidates().into_iter().eq(["013", "014", "032", "042", "312", "412"].map(code))
    );
    assert!(Heuristic::all(0).all(|each| each.to_string().parse() == Ok(each)));
    assert!("optimal".parse::<Heuristic>().is_err());

    let loose = Rules::builder().any_guess(true).build().unwrap();
    assert_eq!(loose.check_guess(code("1123")), Ok(code("1123")));
    assert_eq!(loose.check_secret(code("1123")), Err(CodeError::Repeated('1')));
}

#[test]
fn the_core_types_go_through_serde() {
    let position = Position::new(&small(), Goal::Confirm).after(["012=2S0B".parse().unwrap()]);
    let rules = json!({
        "length": 3, "digits": "0-4", "repeats": false, "leading_zero": true, "any_guess": false,
    });
    let stored = json!({ "rules": rules, "goal": "confirm", "clues": ["012=2S0B"] });
    assert_eq!(to_value(&position).unwrap(), stored);
    assert_eq!(from_value::<Position>(stored).unwrap(), position);
    assert_eq!(from_value::<Heuristic>(json!("most-parts")).unwrap(), Heuristic::MostParts);
    assert_eq!(to_value(GameLengths::from_iter([2, 2])).unwrap(), json!([0, 0, 2]));
    assert!(from_value::<Rules>(json!({ "length": 11 })).is_err());
    assert!(from_value::<Code>(json!("12x")).is_err());
}
