//! `numball play`

use crate::run::{numball, piped};

#[test]
fn each_guess_is_scored_until_the_win() {
    let ran = piped("play --secret 1269", "1000\n1200\n0012\n1 2 6 9\n5678\n").exits(0);
    let replies = "strike: 1 | ball: 0 | out: 3\nstrike: 2 | ball: 0 | out: 2\n\
                   strike: 0 | ball: 2 | out: 2\nstrike: 4 | ball: 0 | out: 0\n";
    assert!(ran.out.starts_with(replies), "{ran:#?}");
    let needs = numball("--secret 1269 --goal confirm --json").json()["total"].clone();
    let ran = ran
        .says("The secret is 1269, and you took 4 guesses.")
        .says(&format!("lowest average takes {needs} guesses for this secret, and 5.21 over all"));
    ran.notes("review 1269 1000 1200 0012 1269");
}

#[test]
fn a_refused_guess_has_its_reason_and_costs_no_turn() {
    let ran = piped(
        "play --secret 1269 --strict --max-guesses 1",
        "160000\ngksd\n+123\n1000\n\n１２６９\n",
    );
    let ran =
        ran.exits(0).says("you took 1 guess.").notes("6 digits, not 4").notes("'g' is not a digit");
    ran.notes("no sign").notes("repeats the digit 0");
}

#[test]
fn commands_cost_no_turn() {
    let ran = piped("play --secret 1269", "help\nhint\n0123\nHistory\ngive up\n1269\n").exits(0);
    let ran = ran
        .says("show the best next guess")
        .says("Guess 0123")
        .says(" 1. 0123  strike: 0 | ball: 2");
    assert!(!ran.says("The secret was 1269.").out.contains("win"));
}

#[test]
fn leaving_keeps_the_secret() {
    for input in ["", "0123", "quit\n1269\n"] {
        assert!(!piped("play --secret 1269", input).exits(0).out.contains("1269"));
    }
}

#[test]
fn the_game_ends_with_the_last_guess() {
    piped("play --secret 1269 --max-guesses 2", "0123\n4567\n1269\n")
        .exits(0)
        .says("No guesses are left.\nThe secret was 1269.");
}

#[test]
fn a_seed_repeats_a_game() {
    let secret = |seed: u64| piped(&format!("play --seed {seed}"), "give up").exits(0).out;
    assert_eq!(secret(1), secret(1));
    assert_ne!(secret(1), secret(2));
}

#[test]
fn the_adversary_leaves_the_most_and_concedes_last() {
    piped("play --adversary", "0123\n").exits(0).says("strike: 0 | ball: 1 | out: 3");
    piped("play --adversary --length 1 --digits 1-3", "1\n2\n3\n")
        .says("The secret is 3, and you took 3 guesses");
}

#[test]
fn bad_usage_is_refused() {
    numball("play --secret 1123").refuses("repeats the digit 1");
    numball("play --secret 1269 --adversary").refuses("cannot be used with");
    piped("play", "1".repeat(70_000)).refuses("line 1: the line runs past");
}

#[test]
fn the_opening_states_every_rule() {
    let ran = numball("play --no-leading-zero --strict --max-guesses 9 --adversary --versus");
    let ran = ran.notes("4 distinct digits of 0-9. It does not start with 0. Guesses keep these");
    ran.notes("You have 9 guesses.").notes("most awkward reply").notes("same number of turns");
    numball("play --repeats --digits 1-6").notes("4 digits of 1-6, which may repeat.\n");
}

#[test]
fn a_match_goes_on_after_a_slip() {
    let input = "2\nout\n3\nout\n4\nout\n1\nout\n5\nfix 2 1s\n";
    let ran = piped("play --versus --length 1 --digits 1-4 --secret 1", input).exits(0);
    let ran = ran.says("The computer guesses 4.").says("gets its last turn").says("contradict");
    assert!(ran.out.ends_with("in 2 guesses.\nThe secret was 1.\n"), "{ran:#?}");
}

#[test]
fn the_reply_that_ended_a_match_can_be_taken_back() {
    let ran = piped("play --versus --secret 1269", "5678\n4s\nfix 1 9s\nundo\n1s\n5679\n").exits(0);
    let ran = ran.says("the computer wins").says("Took back 0123=4S0B").says("strike: 1 | ball: 1");
    assert!(!ran.out.contains("1269") && !ran.err.contains("1269"), "{ran:#?}");
    let ran =
        piped("play --versus --secret 1269", "5678\n4s\n\nundo\n").says("The secret was 1269");
    assert!(!ran.out.contains("Took back"));
}

#[test]
fn a_match_with_the_players_secret_needs_no_replies() {
    let ran = piped("play --versus --secret 1269 --mine 1456", "5678\nundo\n5679\n").exits(0);
    ran.says("Clue 1: 0123=0S1B").says("it found your secret in 2 guesses").notes("stays made");
    numball("play --versus --mine 1123").refuses("repeats the digit 1");
    numball("play --mine 1234").refuses("--versus");
}

#[test]
fn a_grade_gives_away_no_hint() {
    let ran = piped("play --secret 0132", "0123\n0213\n1032\n0231\n3120\ntry 4567\n");
    assert!(!ran.says("4567: It could be better: the best guess saves 1.000").out.contains("0132"));
}

#[test]
fn a_win_that_was_mistyped_is_among_the_corrections() {
    let ran = piped("play --versus --length 1 --digits 1-3 --secret 1", "2\nout\n2\nout\n2\nout\n");
    ran.says("clue 1: 1=1S0B (1 left)");
}

#[test]
fn the_computer_opens_differently_unless_the_secret_is_fixed() {
    let opening = |flags: &str| {
        let out = piped(&format!("play --versus {flags}"), "1111\n").out;
        out.lines().last().unwrap().to_owned()
    };
    assert_eq!([opening("--seed 1"), opening("--secret 1269")], ["The computer guesses 0123."; 2]);
    assert!((0..4).any(|_| opening("") != "The computer guesses 0123."));
}
