//! What earlier releases promised: their flags, JSON keys, exit codes and stored forms.

use std::error::Error;

use numball::{Checkpoint, Clue, Code, Goal, Heuristic, Position, Rules, Solver, Tree};
use serde_json::{Value, json};

use crate::run::{numball, piped, project, with};

#[test]
fn flags() {
    for (command, flags) in [
        ("judge", "all secret strategy tree solution goal limit seed time time-limit show-output"),
        ("judge", "json length digits repeats no-leading-zero any-guess"),
        ("compare", "goal seed time json"),
        ("solve", "goal max-depth time threads memory out json"),
        ("verify", "json"),
        ("export", "lang fields tree out"),
        ("play", "secret seed adversary max-guesses strict"),
        ("assist", "goal time json"),
        ("review", "goal time json"),
        ("judge", "quiet transcript save-failed debug strict language"),
        ("generate", "seed"),
        ("compare", "input time-limit"),
        ("solve", "within candidates-only checkpoint"),
        ("export", "starter"),
        ("play", "versus"),
        ("assist", "max-guesses top candidates-only interactive"),
    ] {
        let help = numball(&format!("{command} --help")).exits(0).out;
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == format!("--{flag}")), "{flag}");
        }
    }
}

/// Whether `found` has all that `promised` has. An object may have gained keys.
fn keeps(found: &Value, promised: &Value) -> bool {
    match (found, promised) {
        (Value::Object(found), Value::Object(promised)) => (promised.iter())
            .all(|(key, value)| found.get(key).is_some_and(|found| keeps(found, value))),
        (Value::Array(found), Value::Array(promised)) => {
            found.len() == promised.len() && found.iter().zip(promised).all(|(a, b)| keeps(a, b))
        }
        (Value::Number(_), Value::String(any)) => any == "NUMBER",
        _ => found == promised,
    }
}

#[test]
fn json_keys_and_exit_codes() {
    let mut lines = include_str!("../fixtures/released-json.txt").lines();
    while let (Some(run), Some(promised)) = (lines.next(), lines.next()) {
        let (code, arguments) = run.split_once(' ').unwrap();
        let found = numball(arguments).exits(code.parse().unwrap()).json();
        assert!(keeps(&found, &serde_json::from_str(promised).unwrap()), "{arguments}: {found}");
    }
    piped("", "1 0123").exits(0).says("#1 1\ntotal score = 100\ntotal query = 1\n");
    piped("", "1 1123").exits(2);
    numball("review --length 2 --digits 0-3 01=0S0B 23=0S0B").exits(1);
    numball("--no-such-flag").exits(2);
}

#[test]
fn the_built_in_trees_are_the_released_ones() {
    for (goal, checksum) in [(Goal::Identify, 0x3284_d6d5), (Goal::Confirm, 0x9259_471f)] {
        assert_eq!(crc32fast::hash(Tree::standard(goal).to_string().as_bytes()), checksum);
    }
    with("verify", project("tests/fixtures/format-1.tree")).exits(0);
}

#[test]
fn format_2_opens() -> Result<(), Box<dyn Error>> {
    let file = include_str!("../fixtures/format-2.tree");
    let tree = Tree::read(file.as_bytes())?;
    assert_eq!(tree.to_string(), file);
    let saved = include_bytes!("../fixtures/format-2.checkpoint");
    let solution =
        Checkpoint::read(&Solver::new(), tree.start(), &saved[..])?.solve_with(|_| {})?;
    assert_eq!((solution.tree(), solution.is_proven(), solution.nodes()), (&tree, true, 0));
    Ok(())
}

#[test]
fn serde_forms() -> Result<(), Box<dyn Error>> {
    let rules = json!({
        "length": 2, "digits": "0-3", "repeats": false, "leading_zero": true, "any_guess": false,
    });
    let stored = json!([{"rules": rules, "goal": "confirm", "clues": ["01=0S1B"]}, "random"]);
    let small = Rules::builder().length(2).digits("0-3".parse()?).build()?;
    let position = Position::new(&small, Goal::Confirm).after(["01=0S1B".parse::<Clue>()?]);
    let values = (position, Heuristic::Random(0));
    assert_eq!(serde_json::to_value(&values)?, stored);
    assert_eq!(serde_json::from_value::<(Position, Heuristic)>(stored)?, values);
    Ok(())
}

/// Scripts reply to the computer's guesses in a match whose secret or seed is fixed.
#[test]
fn the_computers_guesses() {
    for guesses in ["0123 1456 7419 4936 1678 1687 1768", "0123 1245 6712 3451 2450"] {
        let guesses: Vec<Code> = guesses.split(' ').map(|code| code.parse().unwrap()).collect();
        let turn = |guess: &Code| format!("1111\n{}\n", guess.score(guesses[guesses.len() - 1]));
        let ran = piped("play --versus --seed 1", guesses.iter().map(turn).collect::<String>());
        let said = ran.out.split("The computer guesses ").skip(1).map(|rest| rest[..4].parse());
        assert_eq!(said.collect::<Result<_, _>>(), Ok(guesses));
    }
}
