//! `numball assist` and `numball review`

use serde_json::json;

use crate::run::{numball, piped, with};

#[test]
fn clues_get_one_answer() {
    let ran = with("assist --time 600 0123=2S2B", "1023 1스 3볼")
        .exits(0)
        .says("Clue 2: 1023=1S3B (1 strike, 3 balls)");
    ran.says("4 secrets remain: 0213 0321 2103 3120").says("Proven optimal for the average.");
}

#[test]
fn any_first_guess_is_proven_with_no_search() {
    for (goal, total) in [("confirm", 6495), ("identify", 5368)] {
        let result =
            numball(&format!("assist --json --time 0 --goal {goal} 9527=0S1B")).exits(0).json();
        assert_eq!(
            json!([result["remaining"], result["total"], result["proven"]]),
            json!([1440, total, true])
        );
        assert_eq!(result["candidates"].as_array().unwrap().len(), 1440);
    }
    let start = numball("assist --json --time 0").exits(0).json();
    assert_eq!(json!([start["guess"], start["total"]]), json!(["0123", 26_274]));
}

#[test]
fn advice_out_of_time_says_so() {
    numball("assist --length 5 --time 0 01234=1S1B").exits(0).says("Guess ").says("not proven");
}

#[test]
fn a_contradiction_names_its_clues() {
    let result = numball("assist --json 1234=0S0B 9056=0S2B 5678=0S1B").exits(1).json();
    assert_eq!(
        json!([result["remaining"], result["conflict"], result["guess"]]),
        json!([0, [1, 3], null])
    );
    numball("assist 1234=0S0B 5678=0S1B")
        .exits(1)
        .says("clue 1: 1234=0S0B")
        .says("5678=0S2B (84 left)");
    numball("assist --digits 0-4 0123=0S0B").exits(1).says("impossible under the rules");
    numball("assist 0123=포볼").refuses("ambiguous");
    numball(&format!("assist {}", "0123=1S ".repeat(65))).refuses("at most 64 clues");
}

#[test]
fn the_dialogue_takes_replies_and_other_guesses() {
    let ran =
        piped("assist --time 600", "2s 2b\nlist\n1032\n2s2b\nundo\n1023 홈런\nnew\nquit\nhelp\n")
            .exits(0);
    let ran = ran
        .says("Clue 1: 0123=2S2B")
        .says("\n0132 0213 0321 1023 2103 3120\n")
        .says("Clue 2: 1032=2S2B");
    let ran = ran.says("Took back 1032=2S2B").says("The secret is 1023.\nSolved in 2 guesses.");
    assert!(!ran.says("New game.\n5040 secrets remain.").out.contains("leave"));
}

#[test]
fn the_dialogue_survives_mistakes() {
    let ran =
        piped("assist --time 600", "undo\n3s1b\n1123 1s\nwhat\nfix 3 1s\nfix\nout\nhint\nout\n")
            .exits(0)
            .says("Clue 1: 0123=0S0B");
    let ran =
        ran.notes("nothing to undo").notes("no two codes give this reply").notes("--any-guess");
    ran.notes("not a reply").notes("there is no clue 3").notes("type `0123=0S0B`");
}

#[test]
fn a_contradiction_keeps_the_history_for_a_fix() {
    for fix in ["fix 1 3s", "1234=3s"] {
        let ran = piped("assist --time 600", format!("1234 out\n5678 1b\n{fix}\nhistory\n"))
            .exits(0)
            .says("contradict");
        ran.says("12 secrets remain")
            .says("Clue 1: 1234=3S0B (3 strikes, 0 balls)\nClue 2: 5678=0S1B");
    }
}

#[test]
fn review_grades_each_guess() {
    let ran = numball("review --time 600 --json 1269 0123 1245 1245 1269").exits(0);
    let moves = &ran.json()["moves"];
    let column = |key: &str| json!((0..4).map(|row| moves[row][key].clone()).collect::<Vec<_>>());
    assert_eq!(column("reply"), json!(["0S2B", "2S0B", "2S0B", "4S0B"]));
    assert_eq!(column("before"), json!([5040, 1260, 61, 61]));
    assert_eq!(column("after"), json!([1260, 61, 61, 1]));
    assert_eq!(column("idle"), json!([false, false, true, false]));
    assert_eq!(
        json!([moves[0]["cost"], moves[2]["cost"], moves[2]["luck"]]),
        json!([0.0, 1.0, 0.0])
    );
    let forced = "review --time 600 1269 1268 1267 1265 1264 1263 1260 1269";
    assert!(!numball(forced).exits(0).out.contains("told nothing new"));
    numball(&format!("{forced} --goal identify")).exits(0).says("told nothing new");
    numball("review --time 600 0132 0123 0123").exits(0).says("told nothing new");
}

#[test]
fn advice_explains_itself_and_grades_another_guess() {
    let clues = "assist 0123=3S0B 0124=3S0B";
    let ran = numball(&format!("{clues} --explain")).says("but it finishes soonest");
    ran.says("reply  secrets  guesses to come")
        .says("The best guess that can be the secret is 012");
    let result = numball(&format!("{clues} --explain --try 0125 --json")).json();
    let replies = json!([
        {"reply": "3S0B", "remaining": 4, "total": 9},
        {"reply": "4S0B", "remaining": 1, "total": 0},
    ]);
    assert_eq!((&result["replies"], &result["tried"]["total"]), (&replies, &json!(14)));
    assert!(numball(&format!("{clues} --json")).json().get("replies").is_none());
    numball(&format!("{clues} --try 01")).refuses("--try `01`");
    piped(&format!("{clues} --interactive"), "왜\ntry 0125\n").says("0125 can be the secret.");
    piped("play --secret 1269", "why\ntry 1122\n").says("It takes 5.213").says("1122: It could be");
    assert_eq!(numball("assist --length 1 --digits 0-1 0=0S").out.lines().count(), 2);
}

#[test]
fn a_review_with_a_limit_grades_by_the_chance() {
    let game = "review --max-guesses 7 1239 1234 2134 1243 3124 1324 1235 1236";
    let last = &numball(&format!("{game} --json")).json()["moves"][6];
    assert_eq!(
        json!([last["best"], last["before"], last["won"], last["best_won"], last["consistent"]]),
        json!(["1236", 5, 1, 1, true])
    );
    numball(game)
        .says("by the chance of winning within 7 guesses. Your chance dropped at guess 5, 6.");
    numball("review --max-guesses 1 1239 1234 1239").refuses("its limit of 1");
}

#[test]
fn with_a_limit_a_wasted_guess_is_not_the_best() {
    let ran = numball("review --json --length 3 --digits 1-6 --max-guesses 10 126 123 123 126");
    let again = &ran.json()["moves"][1];
    assert_eq!((&again["won"], &again["cost"]), (&again["best_won"], &json!(1.0)));
    assert_ne!(again["best"], "123");
}

#[test]
fn with_a_limit_an_explanation_counts_the_wins() {
    let arguments = "assist --explain --max-guesses 4 0123=3S0B 0124=3S0B";
    let result = numball(&format!("{arguments} --json")).json();
    let wins = result["replies"].as_array().unwrap().iter().map(|it| it["won"].as_u64().unwrap());
    assert_eq!((wins.sum::<u64>(), &result["won"]), (3, &json!(3)));
    assert!(!numball(arguments).says("reply  secrets  wins").out.contains("at worst"));
}

#[test]
fn both_forms_of_a_game_get_the_same_review() {
    let [clues, guesses] = ["1123=1S1B 1269=4S0B", "1269 1123 1269"]
        .map(|game| numball(&format!("review --json --time 0 {game}")).exits(0).json());
    assert_eq!(clues["moves"][0], guesses["moves"][0]);
    assert_eq!((&clues["moves"][0]["proven"], &clues["secret"]), (&json!(true), &json!("1269")));
}

#[test]
fn review_refuses_a_game_that_cannot_be() {
    numball("review 1123 0123").refuses("`1123` is not a secret");
    numball("review 1269 0123 12345").refuses("guess 2, `12345`");
    numball("review 1269 1269 0123").refuses("after the game was won");
}

#[test]
fn a_limit_aims_at_the_best_chance() {
    let won = |arguments: &str| {
        let result = numball(&format!("assist --json --time 600 {arguments}")).exits(0).json();
        assert_eq!(result["proven"], true);
        result["won"].clone()
    };
    assert_eq!(won("--max-guesses 4 0123=0S2B 1245=0S4B"), 4);
    assert_eq!(won("--max-guesses 3 0123=0S2B 1245=0S4B"), 1);
    assert_eq!(won("--max-guesses 2 0123=0S2B 1245=0S4B"), 0);
    assert_eq!(won("--max-guesses 7"), 5040);
    assert_eq!(won(""), json!(null));
    numball("assist --max-guesses 1 0123=0S2B 1245=0S4B").refuses("at most 1 clue");
    let ran = piped("assist --time 0 --max-guesses 1", "1s\n4567 1s\n");
    ran.says("it wins 1 of 5040.").says("No guesses are left.").notes("at most 1 clue");
}

#[test]
fn a_chance_out_of_time_is_no_worse_than_the_built_in_trees() {
    let result = numball("assist --json --time 0 --max-guesses 6").json();
    assert_eq!(json!([result["won"], result["proven"]]), json!([5040 - 91, false]));
}

#[test]
fn a_tie_goes_to_the_least_worst_case() {
    let result = numball("assist --json --time 600 0123=0S2B 1245=0S4B").json();
    assert_eq!(json!([result["total"], result["worst"]]), json!([8, 2]));
}

#[test]
fn the_best_few_guesses_come_in_order() {
    let arguments = "assist --time 600 --top 3 0123=2S2B";
    let result = numball(&format!("{arguments} --json")).json();
    let options = result["options"].as_array().unwrap();
    assert_eq!((options.len(), &options[0]["guess"]), (3, &result["guess"]));
    assert!(options.is_sorted_by_key(|it| (it["total"].as_u64(), it["worst"].as_u64())));
    for option in options {
        let is_candidate = result["candidates"].as_array().unwrap().contains(&option["guess"]);
        assert_eq!(option["can_win"], is_candidate);
    }
    numball(arguments).says("guess  expected  at worst").says("Surely in: 0 1 2 3. Surely out: 4");
}

#[test]
fn hard_mode_advises_a_candidate() {
    let can_win = |flag| {
        let arguments = format!("assist --json --time 600 0123=3S0B 0124=3S0B {flag}");
        numball(&arguments).json()["options"][0]["can_win"].clone()
    };
    assert_eq!([can_win(""), can_win("--candidates-only")], [false, true]);
    let ran = numball("assist --time 600 --candidates-only 0123=3S0B 0124=3S0B");
    ran.says("Fixed: 012_.").says("3.00 expected").says("if each guess must fit the clues");
}

#[test]
fn clues_need_no_quotes_and_can_open_the_dialogue() {
    let ran = piped(
        "assist --time 600 --interactive 0123 2s 2b 1023 +1 -3",
        "삭제 1\n되돌리기\n되돌리기\n",
    );
    ran.exits(0).says("Clue 2: 1023=1S3B").says("Took back 0123=2S2B").says("Took back 1023");
    numball("assist 123=1S1B")
        .refuses("did you mean 0123? If your game has 3 digits, add --length 3");
    numball("assist 01234=1S1B").refuses("add --length 5");
}

#[test]
fn a_line_with_two_readings_is_asked_about() {
    let ran = piped("assist --time 600 --length 2", "02 0 0\n10\n02=0 0\n").exits(0);
    let ran = ran.notes("Type `2S0B` or `02=0S0B`").notes("1S0B, or the guess 10?");
    ran.says("Clue 1: 02=0S0B");
}

#[test]
fn a_game_that_is_over_takes_no_more_clues() {
    let ran = piped("assist", "4s\n4567 0s\n").says("Solved in 1 guess.");
    assert!(!ran.notes("the game was over after 1 guess").out.contains("4567"));
}

#[test]
fn a_stray_byte_spoils_only_its_line() {
    let input = ["2스 2볼\n".as_bytes(), b"\xff\n"].concat();
    piped("assist", input).exits(0).says("Clue 1: 0123=2S2B").notes("as UTF-8");
}

#[test]
fn marking_each_digit_is_named_as_the_likely_cause() {
    let ran = numball("assist --any-guess 1111=1S3B 2222=0S0B").exits(1).says("The likely cause");
    assert_eq!(ran.err.matches("3333 against 1357").count(), 1);
    assert!(!numball("assist --any-guess 1111=0S1B").exits(1).out.contains("likely"));
    numball("assist --any-guess 1123=3S1B").refuses("The likely cause");
    assert!(!numball("assist --any-guess 0123=3S1B").exits(2).err.contains("likely"));
    numball("assist 1123=1S1B").refuses("--any-guess");
}

#[test]
fn a_conflict_out_of_time_says_so() {
    let clues: String = (0..60).map(|n| format!(" {}{}234=0S0B", n / 10, n % 10)).collect();
    let arguments = format!("assist --length 5 --repeats --digits 0-9 {clues} 56789=0S0B");
    numball(&format!("{arguments} --time 0")).exits(1).says("may not be the smallest");
}

#[test]
fn review_needs_only_the_clues() {
    let review = |game: &str| numball(&format!("review --length 3 --digits 1-6 --time 600 {game}"));
    let (told, untold) =
        (review("--json 126 123 456").json(), review("--json 123=2S 456 1s").json());
    assert_eq!(told["moves"], untold["moves"]);
    assert_eq!(json!([told["secret"], untold["secret"]]), json!(["126", null]));
    review("126 123 456").exits(0).says("The secret is 126, and it was never guessed.");
    review("123=2S 456=1S").exits(0).says("never guessed, and 3 still fit");
    review("123=0S 456=0S").exits(1).says("contradict");
    review("123=3S 456=0S").refuses("after the game was won");
    review("123").refuses("the secret and then the guesses");
}

#[test]
fn korean_has_no_english_left() {
    let small = "--language ko --length 3 --digits 1-6";
    for (arguments, input) in [
        (
            "assist --top 2 --max-guesses 4",
            "도움말\n기록\n아웃\n456 아웃\n목록\n수정 9 1스\n되돌리기\n포볼\n",
        ),
        ("play --versus --secret 123", "도움말\n12\n힌트\n123\n기록\n홈런\n"),
        ("review 126 123 123", ""),
    ] {
        let ran = piped(&format!("{arguments} {small}"), input).exits(0);
        let lines = ran.out.lines().chain(ran.err.lines()).filter(|it| !it.contains("numball"));
        for word in lines.flat_map(|line| line.split(|c: char| !c.is_ascii_alphabetic())) {
            assert!(word.len() < 2, "{word} in {ran:#?}");
        }
    }
}
