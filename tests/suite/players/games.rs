//! Games and assistants, through the library.

use std::{num::NonZeroUsize, time::Duration};

use numball::{
    Clue, Code, Goal, Reply, Rules,
    advice::Coach,
    play::{Assistant, Event, Game, Input, Outcome, PlayError, Turn},
};

/// A match as it is stored. Every later release must open it.
const SAVED: &str = r#"{"secret":"21","strict":false,
"player":{"position":{"rules":{"length":2,"digits":"1-5","repeats":false,"leading_zero":true,"any_guess":false},
"goal":"confirm","clues":["11=1S0B"]},
"max_guesses":4,"candidates_only":false,"waiting":null,"has_seen_repeat":false},
"computer":{"position":{"rules":{"length":2,"digits":"1-5","repeats":false,"leading_zero":true,"any_guess":false},
"goal":"confirm","clues":[]},
"max_guesses":4,"candidates_only":false,"waiting":"34","has_seen_repeat":false},"gave_up":false}"#;

fn small() -> Rules {
    Rules::builder().length(2).digits("1-5".parse().unwrap()).build().unwrap()
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn clue(text: &str) -> Clue {
    text.parse().unwrap()
}

/// Plays a match to its end: the player makes `guesses`, and replies truthfully for `secret`.
fn play(mut game: Game, guesses: &[&str], secret: Code) -> (Outcome, Game) {
    let (coach, mut guesses) = (Coach::new(Duration::MAX), guesses.iter());
    loop {
        let input = match game.turn() {
            Turn::Guess => Input::Guess(code(guesses.next().unwrap())),
            Turn::Think => Input::Propose(game.think(&coach).unwrap().unwrap().guess.unwrap()),
            Turn::Reply(guess) => Input::Reply(guess.score(secret)),
            Turn::Confirm(_) => Input::Confirm,
            Turn::Over(ending) => return (ending.outcome, game),
            turn => panic!("{turn:?}"),
        };
        game.apply(input).unwrap();
    }
}

#[test]
fn a_match_gives_both_the_same_turns() {
    let start = Game::new(&small(), code("21")).unwrap().versus(true);
    let mut outcomes = Vec::new();
    for (most, guesses) in [(0, ["13", "21"]), (2, ["13", "14"])] {
        for secret in small().secrets() {
            let start = start.clone().max_guesses(NonZeroUsize::new(most));
            let (outcome, game) = play(start, &guesses, secret);
            let [player, computer] = [game.player(), game.computer().unwrap()];
            assert_eq!(player.position().clues().len(), computer.position().clues().len());
            let expected = match (player.position().answer(), computer.position().answer()) {
                (Some(_), Some(_)) => Outcome::Draw,
                (Some(_), None) => Outcome::Won,
                (None, Some(_)) => Outcome::Lost,
                (None, None) => Outcome::OutOfGuesses,
            };
            assert_eq!(outcome, expected);
            outcomes.push(outcome);
        }
    }
    for outcome in [Outcome::Won, Outcome::Draw, Outcome::Lost, Outcome::OutOfGuesses] {
        assert!(outcomes.contains(&outcome), "{outcome:?}");
    }
}

#[test]
fn a_shuffled_computer_keeps_its_total_and_is_saved() {
    let no_zero = Rules::builder().length(2).digits("0-4".parse().unwrap()).leading_zero(false);
    for rules in [small(), no_zero.build().unwrap()] {
        let start = Game::new(&rules, code("21")).unwrap().versus(true);
        let guesses = |game: &Game| -> Vec<usize> {
            let end = |secret| play(game.clone(), &["11"; 9], secret).1;
            rules.secrets().map(|it| end(it).computer().unwrap().solved_in().unwrap()).collect()
        };
        let (plain, shuffled) = (guesses(&start), guesses(&start.clone().shuffled(3)));
        assert_eq!(plain.iter().sum::<usize>(), shuffled.iter().sum::<usize>());
        assert_ne!(plain, shuffled);
        let saved = serde_json::to_string(&start.clone().shuffled(3)).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), start.shuffled(3));
    }
}

#[test]
fn on_its_last_turn_the_computer_tries_to_win() {
    let mut game = Game::new(&Rules::default(), code("9876")).unwrap().versus(true);
    for guess in ["0123", "0124"] {
        let (guess, reply) = (code(guess), Reply::new(3, 0));
        for input in [Input::Guess(guess), Input::Propose(guess), Input::Reply(reply)] {
            game.apply(input).unwrap();
        }
    }
    let can_win = |guess| {
        let mut game = game.clone();
        game.apply(Input::Guess(code(guess))).unwrap();
        game.think(&Coach::new(Duration::MAX)).unwrap().unwrap().options[0].can_win
    };
    assert_eq!([can_win("5678"), can_win("9876")], [false, true]);
}

/// A match against 21 after the player's `guesses`, in which the computer got these `clues`.
fn after(guesses: &[&str], clues: &[&str]) -> Game {
    let mut game = Game::new(&small(), code("21")).unwrap().versus(true);
    for (guess, asked) in guesses.iter().zip(clues.iter().map(|it| clue(it))) {
        let moves = [Input::Propose(asked.guess()), Input::Reply(asked.reply())];
        for input in [Input::Guess(code(guess))].into_iter().chain(moves) {
            game.apply(input).unwrap();
        }
    }
    game
}

fn stored(game: &Game) -> Game {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

#[test]
fn the_secret_stays_hidden_while_the_last_reply_can_be_taken_back() {
    let mut game = stored(&after(&["13"], &["34=2S0B"]));
    assert_eq!((game.turn(), game.can_undo()), (Turn::Confirm(Outcome::Lost), true));
    assert_eq!(game.review(&Coach::new(Duration::MAX)).unwrap().secret, None);
    assert_eq!(game.apply(Input::GiveUp), Err(PlayError::OutOfTurn));
    game.apply(Input::Undo).unwrap();
    assert_eq!((game.turn(), game.player().position().clues().len()), (Turn::Reply(code("34")), 1));

    assert_eq!(
        game.apply(Input::Reply(Reply::new(2, 0))).unwrap()[1],
        Event::Decided(Outcome::Lost)
    );
    assert!(matches!(game.apply(Input::Confirm).unwrap()[..], [Event::Over(_)]));
    for input in [Input::Undo, Input::Change(0, clue("34=0S0B")), Input::Replace(Vec::new())] {
        assert_eq!(stored(&game).apply(input), Err(PlayError::Over(1)));
    }
}

#[test]
fn a_guess_whose_reply_was_seen_stays_made() {
    let mut game = Game::new(&small(), code("21")).unwrap();
    game.apply(Input::Guess(code("13"))).unwrap();
    assert_eq!((game.can_undo(), game.apply(Input::Undo)), (false, Err(PlayError::AlreadySeen)));
    game.apply(Input::GiveUp).unwrap();
    assert_eq!(game.apply(Input::Undo), Err(PlayError::Over(1)));
}

#[test]
fn a_slip_costs_the_computer_no_turn() {
    let mut game = after(&["13", "14", "15"], &["12=0S0B", "34=0S1B", "45=0S1B"]);
    game.apply(Input::Change(0, clue("12=1S0B"))).unwrap();
    assert_eq!(game.computer().unwrap().position().clues(), [clue("12=1S0B")]);
    let (_, game) = play(game, &["21"], code("13"));
    let (_, unslipped) = play(after(&["13"], &["12=1S0B"]), &["14", "15", "21"], code("13"));
    assert_eq!((game.turn(), game.computer()), (unslipped.turn(), unslipped.computer()));
}

#[test]
fn the_computer_sees_only_the_replies_of_a_secret_that_it_was_given() {
    let start = Game::new(&small(), code("21")).unwrap().versus(true).shuffled(3);
    for secret in small().secrets() {
        let told = stored(&start.clone().mine(secret).unwrap());
        let [told, untold] = [told, start.clone()].map(|game| play(game, &["11"; 9], secret).1);
        assert_eq!((told.turn(), told.computer()), (untold.turn(), untold.computer()));
        assert_eq!(told.players_secret(), Some(secret));
    }
}

#[test]
fn hints_win_a_game_that_can_surely_be_won() {
    let (rules, coach) = (Rules::default(), Coach::new(Duration::MAX));
    for secret in ["2451", "2514", "4512", "5412"] {
        let mut game = Game::new(&rules, code(secret)).unwrap().max_guesses(NonZeroUsize::new(4));
        for guess in ["0123", "1245"] {
            game.apply(Input::Guess(code(guess))).unwrap();
        }
        while game.turn() == Turn::Guess {
            let hint = game.player().advise(&coach, 1).unwrap();
            assert_eq!(hint.won, Some(hint.remaining as u64));
            game.apply(Input::Guess(hint.guess.unwrap())).unwrap();
        }
        assert!(matches!(game.turn(), Turn::Over(ending) if ending.outcome == Outcome::Won));
    }
}

#[test]
fn any_clue_can_be_changed_or_removed() {
    let mut assistant = Assistant::new(&small(), Goal::Confirm);
    let left = |assistant: &Assistant| assistant.position().candidates().len();
    assistant.apply(Input::Clues(vec![clue("12=0S0B"), clue("34=0S0B")])).unwrap();
    assert_eq!(left(&assistant), 0);

    let changed = assistant.apply(Input::Change(0, clue("12=1S0B")));
    assert_eq!((changed, left(&assistant)), (Ok(vec![Event::Clue(0, clue("12=1S0B"))]), 2));
    let possible = assistant.replies(code("15")).into_iter().filter(|(_, left)| *left > 0);
    assert!(possible.eq([(Reply::new(0, 1), 1), (Reply::new(2, 0), 1)]));

    let before = assistant.clone();
    for input in [
        Input::Remove(2),
        Input::Reply(Reply::new(0, 0)),
        Input::Change(0, clue("123=0S0B")),
        Input::Clues(vec![clue("15=0S1B"), clue("15=9S0B")]),
    ] {
        assert!(assistant.apply(input).is_err() && assistant == before);
    }
    assistant.apply(Input::Remove(0)).unwrap();
    assert_eq!(left(&assistant), 6);
}

#[test]
fn a_saved_game_opens_whole_and_a_damaged_one_does_not() {
    let mut game = Game::new(&small(), code("21")).unwrap();
    game = game.max_guesses(NonZeroUsize::new(4)).versus(true);
    game.apply(Input::Guess(code("11"))).unwrap();
    assert_eq!(game.apply(Input::Guess(code("21"))), Err(PlayError::OutOfTurn));
    game.apply(Input::Propose(code("34"))).unwrap();

    let open = |text: &str| serde_json::from_str::<Game>(text).ok();
    assert_eq!(open(SAVED).as_ref(), Some(&game));
    assert_eq!(open(&serde_json::to_string(&game).unwrap()), Some(game));
    for (from, to) in
        [("21", "45"), ("11=", "111="), ("1S0B", "9S0B"), ("34", "39"), ("1-5", "1-6")]
    {
        assert_eq!(open(&SAVED.replacen(from, to, 1)), None, "{to}");
    }
}
