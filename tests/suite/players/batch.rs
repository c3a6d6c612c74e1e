//! `numball review --batch`

use serde_json::{Value, json};

use crate::run::{numball, piped};

const REVIEW: &str = "review --length 3 --digits 1-6";

fn batch(input: &str, code: i32) -> Vec<Value> {
    let out = piped(&format!("{REVIEW} --batch -"), input).exits(code).out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_game_gets_the_review_that_it_would_get_alone() {
    let input = "\u{feff}{\"secret\": \"126\", \"guesses\": [\"113\", 126], \"by\": 1}\r\n\r\n\
                 {\"clues\": [\"113=1S\", \"126 3s\"]}\n{\"id\": [1], \"secret\": 126, \"guesses\": []}";
    let alone = numball(&format!("{REVIEW} --json 126 113 126")).json();
    let empty = json!({"id": [1], "secret": "126", "guessed": false, "moves": []});
    assert_eq!(batch(input, 0), [alone.clone(), alone, empty]);
    let id = r#"{"id":123456789012345678901234567890,"#;
    piped(&format!("{REVIEW} --batch -"), format!(r#"{id}"clues":[]}}"#)).says(id);
}

#[test]
fn a_guess_that_is_no_code_tells_nothing() {
    for game in [
        json!({"secret": "126", "guesses": ["123", "12x", "126"]}),
        json!({"clues": ["123=2S0B", "12x=0S0B", "126=3S0B"]}),
    ] {
        let moves = &batch(&game.to_string(), 0)[0]["moves"];
        assert_eq!((&moves[1]["guess"], &moves[2]["before"]), (&json!("12x"), &moves[0]["after"]));
        assert_eq!(moves[1]["error"], "'x' is not a digit");
    }
}

#[test]
fn a_bad_game_spoils_only_its_own_line() {
    let games = [
        (r#"{"id": 7, "secret": "112", "guesses": []}"#, "line 1: `112` is not a secret"),
        (r#"{"secret": "126", "guesses": "123"}"#, "a list of `guesses`"),
        (r#"{"clues": ["123=0S", "456=0S"]}"#, "no secret fits"),
        (r#"{"clues": ["123=9S"]}"#, "line 4: `123=9S`: more matches"),
        (r#"{"secret": "126", "clues": ["123=0S"]}"#, "does not fit"),
        ("[1]", "line 6: not a JSON object"),
        (r#"{"clues": ["123=1S", "hello"]}"#, "`hello`: not a clue"),
        ("{\"id\": \"\u{fffd}\", \"clues\": []}", "save the file as UTF-8"),
    ];
    let results = batch(&(games.map(|game| game.0).join("\n") + "\n{\"clues\": []}"), 1);
    for ((_, cause), result) in games.iter().zip(&results) {
        assert!(result["error"].as_str().unwrap().contains(cause), "{result}");
    }
    assert_eq!((&results[0]["id"], &results[8]["moves"]), (&json!(7), &json!([])));
    piped("review --batch -", " ".repeat(70_000)).refuses("line 1: the line runs past 65536");
    numball("review --batch nope --language ko").refuses("nope: 파일이나 폴더가 없습니다");
}
