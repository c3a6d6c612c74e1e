//! Logs as people paste them: at once, and line by line in a dialogue.

use numball::{
    Clue, Code, Goal, Rules,
    play::{Assistant, Game, Input, Line, Log, Reader, Turn},
};
use proptest::{prelude::*, sample::select};

use crate::run::{numball, piped, seeded, with};

/// The guess that the dialogue shows, which no log below plays.
const ADVICE: &str = "9870";

fn shown(clues: &[Clue]) -> String {
    clues.iter().map(Clue::to_string).collect::<Vec<_>>().join(" ")
}

/// The clues of `log`, and then `?` if it left any doubt.
fn at_once(log: &str) -> String {
    let log = Log::read(&Rules::default(), log);
    shown(&log.clues) + if log.doubts.is_empty() { "" } else { "?" }
}

/// The clues that a dialogue holds after `log`, and how many lines got a message.
fn dialogue(log: &str) -> (Vec<Clue>, usize) {
    let mut assistant = Assistant::new(&Rules::default(), Goal::Confirm);
    let (mut reader, mut messages) = (Reader::default(), 0);
    for text in log.lines() {
        if assistant.waiting().is_none() {
            assistant.apply(Input::Propose(ADVICE.parse().unwrap())).ok();
        }
        for line in reader.read(&assistant, text).inspect_err(|_| messages += 1).unwrap_or_default()
        {
            match line {
                Line::Input(input) => messages += usize::from(assistant.apply(input).is_err()),
                Line::Hint => drop(assistant.apply(Input::Propose(ADVICE.parse().unwrap()))),
                Line::Doubt(_) => messages += 1,
                _ => {}
            }
        }
    }
    (assistant.position().clues().to_vec(), messages)
}

fn typed(log: &str) -> String {
    shown(&dialogue(log).0)
}

#[track_caller]
fn reads(log: &str, clues: &str) {
    assert_eq!([at_once(log), typed(log)], [clues; 2], "{log}");
}

#[test]
fn whatever_stands_around_a_clue_is_passed_over() {
    for log in [
        "[민] [오전 9:05] 1234\n[준] [오전 9:05] 1스 1볼\n[민] [오후 1:01] 5678?\n[준] [오후 2:00] 1볼입니다 ㅋㅋ",
        "--------------- 2026년 1월 2일 금요일 ---------------\n민: 1234\n준: 1스 1볼!\n민 : 5678\n준 : 1볼이요",
        "2013. 1. 2. 오후 3:12, 민 : 1234\n2013년 1월 2일 오후 3:12, 준 : 1스 1볼\nㅋㅋㅋ\n5678 1볼",
        "[1/2/26, 3:12:05 PM] Kim: 1234\n1/2/26, 3:12 PM - Lee: 1s 1b\n<kim1987> 5678\n[lee2001] 1b",
        "Try 1: 1234\n수정 : 1s 1b\nfixer1: 5678 1b",
        "1. 1234 1스 1볼\n2) 5678 1볼",
        "1)1234  1  1\n2.5678  0  1",
        "1회 1234 1스 1볼\n2회차: 5678\n1볼",
        "1\t1234\t1\t1\n2\t5678\t0\t1",
        "Guess 1: 1234\nstrike: 1 | ball: 1 | out: 2\nmy guess 5678: 1 ball",
        "A: 1234 2:01\nB: 1S 1B\n1:01\n2013-01-02\nA: 5678\nB: 1B",
        "서로 다른 4자리 수를 입력하세요: 1234\n1스 1볼\n남은 기회: 10\n4자리 수: 5678\n1볼",
        "Enter a 4-digit number [1]: 1234\nThat's 1 bull and 1 cow.\nScore: 20\nAnother? 5678\nno bulls, one cow",
        "Round 1 is 1234. Score (bulls, cows)? 1,1\nRound 2 is 5678. How many bulls and cows? 0 1",
        "Try = 1234  Bulls = 1  Cows = 1\nTry = 5678\nTurn 2: Bulls: 0 Cows: 1",
        "[BOT] Played [1 2 3 4]. Result: 1 black peg(s), 1 white peg(s).\n[5, 6, 7, 8] -> (0, 1)",
        "[민92] [오후 3:14] 1234\n[준/25] [오후 3:14] 1스 1볼\nkim_0412 — Today at 3:14 PM\n5678\nlee0907 — Today at 3:15 PM\n0S 1B",
        "09:14 Kim 1234\n09:14 Lee 1A1B\n2025-03-04 09:15:01,\"민\",\"5678\"\n2025-03-04 09:15:09,\"준\",\"1볼\"",
        "한 판 하자\n음 1234?\n1스 1볼 😂\n어렵다\n5678은 1볼이야",
        "1234\nball/strike: 1 1\n5678\nball/strike: 1 0",
        "You get 1 bull for each digit in its place.\n1234\n1S 1B\n480 secrets are left\nNext: 5678\n0S 1B",
        "Guess: 1234\nYou said 1234\n1S 1B\n1S 1B\nGuess: 567\nToo short\nGuess: 5678\n0S 1B\nSo far: 1234 1S 1B",
        "Is it 1234? 1S 1B\n12345\nIs it 5678? 0S 1B\nSo far:\n1234 -> (1, 1)\n5678 -> (0, 1)",
        "numball assist --length 4 --digits 0-9 --max-guesses 1000 1234=1S1B 5678=0S1B",
        "1234\nStrike: 1\nBall: 1\nOut: 2\n5678\n0 Bulls\n1 Cows",
        "[민] 1234\n[준] 1스\n[준] 1볼\n[민] 5678\n[준] 1볼\n[민] 1스?",
    ] {
        reads(log, "1234=1S1B 5678=0S1B");
    }
    reads("[민] 1234\n[준] 2스\n[민] 2스?", "1234=2S0B");
    reads(
        "[민] 1234\n[준] 아웃\n[민] I'm out\n[민] 5678\n[준] 정답입니다!\n정답: 5678",
        "1234=0S0B 5678=4S0B",
    );
    reads("Try: 1234 1s 1b\nTry: 5678 1b\nSo far: 1234\n[준] 1스\n[준] 1볼", "1234=1S1B 5678=0S1B");
    reads("1234 1s 1b\n1234 1s 1b", "1234=1S1B 1234=1S1B");
}

#[test]
fn other_rules_have_other_codes() {
    for (length, digits, log, clues) in [
        (3, "1-9", "숫자 입력 : 452\n1볼\n숫자 입력 : 917\n3 스트라이크 아웃", "452=0S1B 917=3S0B"),
        (4, "0-9a-f", "[abcd] 1s\n1a2b 1a2b", "abcd=1S0B 1a2b=1S2B"),
        (2, "0-9", "01 10 23 0 1\nKim: 45\nLee: 1 ball", "01=1S0B 23=0S1B 45=0S1B"),
        (1, "1-3", "1=0S 2 1 strike", "1=0S0B 2=1S0B"),
    ] {
        let rules =
            Rules::builder().length(length).digits(digits.parse().unwrap()).build().unwrap();
        assert_eq!(shown(&Log::read(&rules, log).into_clues().unwrap()), clues);
    }
}

#[test]
fn a_text_in_doubt_gives_no_clue() {
    for log in [
        "1234\n[준] 2스\n[민] 오육칠팔\n[준] 1볼\n[준] 2볼",
        "Kim picked: G G R B\n2 black 1 white",
        "3158\nHidden code: 6452\n1 bulls and 0 cows",
        "1987-1-2\n1s",
        "[민] 1234\n[준] 1볼\n[민] 1스",
        "1 bull for 1234\n2 cows for 5678",
        "Guess Cows Bulls\n1234 2 1",
        "1234\nBulls found: 1, cows found: 2",
        "1234 1s 2v",
        "1234\n결과1스트라이크 2볼",
        "1234\n3:1스 2볼",
        "1234\nExact: 1 | cows: 2",
        "1234\nTurn 3 bulls 1 cows 2",
        "1234 1 strike and a ball",
        "(c) 1987\nYou get 1 bull for each digit in its place.",
        "4567=xx",
        "4567 1s2",
        "4567 1ㄴ 2ㅠ",
        "4567 ls 2b",
        "4567 1s, zb",
        "4567\nLee: not 2 strikes, sorry",
        "1234=2S0B\n45x7=2S0B",
        "1234\n[준] 2스\n[민] 오x칠팔 2스",
        "4567\n4 out of 7",
    ] {
        assert_eq!(at_once(log).trim_start_matches("1234=2S0B"), "?", "{log}");
        let (clues, messages) = dialogue(log);
        assert!(messages > 0 && clues.iter().all(|it| it.to_string() == "1234=2S0B"), "{log}");
    }
    for word in
        ["now", "ones", "스포", "볼일", "노노", "A: no", "took 0.2s", "15:14 A no", "Round: 1/3"]
    {
        let log = Log::read(&Rules::default(), &format!("4567\n\n{word}"));
        assert_eq!((log.waiting, log.passed_over), ("4567".parse().ok(), vec![3]), "{word}");
        assert_eq!(typed(&format!("4567\n{word}")), "");
    }
}

#[test]
fn a_row_number_is_no_digit_and_an_arrow_joins_no_counts() {
    for line in ["3: 5 6 7 1 1 2", "1234: 1 -> 2", "1234 2S -> 1B"] {
        assert!(Rules::default().parse_clue(line).is_err(), "{line}");
        assert_eq!(at_once(line).trim_end_matches('?'), "", "{line}");
    }
}

#[test]
fn a_lone_b_follows_the_other_replies() {
    reads("1705 1B 1C\n1234 1B", "1705=1S1B 1234=1S0B");
    reads("1234 1B\n1705 1B 1C", "1234=1S0B 1705=1S1B");
    reads("0123\n2b\n1705\n1b 1w", "0123=2S0B 1705=1S1B");
    reads("1705 2 cows 1234 b1", "1705=0S2B 1234=1S0B");
    reads("1705 1S 1B\n1234 1B", "1705=1S1B 1234=0S1B");
    reads("1234 1B\n1705 1 1", "1234=0S1B 1705=1S1B");
    assert_eq!(typed("1705 1b1c\n1234 2c\nfix 2 1b"), "1705=1S1B 1234=1S0B");
    assert_eq!(typed("1705 1b1c\nnew\n1234 1b"), "1234=0S1B");
    numball("assist 1705=1B1C 8207=1S1B 1234=1B").refuses("do you mean 1S0B or 0S1B?");
    piped("assist", "1705=1B1C\n8297=1S1B\n1234=1B\n").notes("do you mean 1S0B or 0S1B?");
}

#[test]
fn a_lone_reply_answers_the_advice_only_if_nothing_else_can_claim_it() {
    for before in [
        "1123",
        "123",
        "12x4",
        "1987 1976",
        "try 1234",
        "1 1 2 3",
        "red white red red",
        "🔴🟢🔵🟡",
        "56 78",
    ] {
        assert_eq!(typed(&format!("{before}\n1s\n1x\n2b\n4567\n1b")), "4567=0S1B", "{before}");
    }
    for (log, clues) in [
        ("1123\nhint\n1s", "9870=1S0B"),
        ("1x 2b\n3s 1b\n1x\n1s 2b", "9870=1S2B"),
        ("4567\n3s 1b\n1s", "4567=1S0B"),
        ("1234 1s 1b\n1볼입니다 ㅋㅋ", "1234=1S1B 9870=0S1B"),
        ("1s\n1b", "9870=1S0B"),
        ("1s\n0s 1b", "9870=1S0B 9870=0S1B"),
        ("1234 1s\n1b", "1234=1S0B"),
        ("[준] 1볼", ""),
        ("4567\n1s 2b\nR B R B\n1s 1b", "4567=1S2B"),
        ("4567\nI hope for 1 strike\n0s 2b", ""),
        ("Kim — 3:14 PM\n1234\nLee — 3:15 PM\nThat makes 1s 1b\n2s 0b", "1234=1S1B 9870=2S0B"),
        ("4567\n5678\n5678\n1s", "5678=1S0B"),
    ] {
        assert_eq!(typed(log), clues, "{log}");
    }
}

#[test]
fn undo_restores_all_that_a_line_changed() {
    for line in ["4567 1b 2c", "4567 1s 8901 2s", "fix 1 2s", "remove 1", "new", "4567", "0s 2b"] {
        let log = format!("0123 1b\n{line}\nfix 9 1s\nundo\n2345 1b");
        assert_eq!(typed(&log), "0123=0S1B 2345=0S1B", "{line}");
    }
    assert_eq!(typed("0123 1b\n4567\n1s\nundo\n2s"), "0123=0S1B 4567=2S0B");
}

#[test]
fn a_match_takes_only_replies_to_the_computer() {
    for (log, replies) in [
        ("1234\n2S 0B\nTries left: 10\n5678\nScore: 20", "9870=2S0B"),
        ("[민] 1234\n[준] 1스\n5678 1s\nnow\n1b\n9870 1b", "9870=0S1B"),
        ("1234\nStrike: 1\nBall: 1\nOut: 2", "9870=1S1B"),
        ("1234\n1b\n5678\n1b 1c", "9870=1S0B"),
        ("1234\n1b\n5678\n1b 1c\nundo", "9870=0S1B"),
    ] {
        let mut game = Game::new(&Rules::default(), "4321".parse().unwrap()).unwrap().versus(true);
        let mut reader = Reader::default();
        for text in log.lines() {
            if game.turn() == Turn::Think {
                game.apply(Input::Propose(ADVICE.parse().unwrap())).unwrap();
            }
            for line in reader.read_in_game(&game, text).unwrap_or_default() {
                let Line::Input(input) = line else { continue };
                game.apply(input).ok();
            }
        }
        assert_eq!(shown(game.computer().unwrap().position().clues()), replies, "{log}");
    }
}

#[test]
fn a_log_continues_a_game_or_starts_another() {
    let read = |text| Log::read(&Rules::default(), text);
    for (old, log, is_new_game, added) in [
        ("", "0123 1s", false, "0123=1S0B"),
        ("0123 1s", "4567 1b", false, "4567=0S1B"),
        ("0123 1s 4567 1b", "4567 1b 0489 2s", false, "0489=2S0B"),
        ("0123 1s 0456 4s", "0456 4s", false, ""),
        ("0123 1s 0456 4s", "0123 1s 0789 1s", true, "0789=1S0B"),
        ("0123 1s", "0123 2s", true, "0123=2S0B"),
    ] {
        let mut assistant = Assistant::new(&Rules::default(), Goal::Confirm);
        assistant.apply(Input::Clues(read(old).clues)).unwrap();
        let join = read(log).join(&assistant);
        assert_eq!((join.is_new_game, shown(&join.added).as_str()), (is_new_game, added), "{log}");
    }
}

#[test]
fn the_command_names_the_lines_that_it_did_not_use() {
    let ran =
        with("assist", "1234\n2S 0B\nTries left: 10\n5678").exits(0).says("Clue 1: 1234=2S0B");
    ran.notes("passed over line 3, `Tries left: 10`").notes("5678 has no reply");
    with("review", "3158\nSecret: 6452\n1 bull")
        .refuses("line 1, `3158`; line 2, `Secret: 6452`; line 3, `1 bull`: more than one number");
    piped("assist 4567", "\u{feff}Score: 20\r1s\r\n")
        .notes("`Score: 20`: passed over")
        .says("4567=1S0B");
    numball("assist 0123 1 strike 2 balls [4567, 0, 1]").says("0123=1S2B").says("4567=0S1B");
    numball("assist 0123=1S1B 45O7=1S1B").refuses("error: line 2, `45O7=1S1B`: 'o' is not a digit");
    numball("review 1269 0123 12").refuses("guess 2, `12`: it has 2 digits");
    numball("assist hello").refuses("found no clue");
}

#[rustfmt::skip]
const FRAMES: &[&str] = &[
    "{}", "{name}: {}", "[{name}] [오후 3:14] {}", "15:14 {name} {}", "<{name}> {}", "{name} — 3:14 PM\n{}",
    "2019-03-04 15:14:01,\"{name}\",\"{}\"", "2019. 3. 4. 오전 1:02, {name} : {}", "Turn 3 of 10: {}",
    "4자리 수를 입력하세요: {}", "2) {}", "{} ㅋㅋ", "{}\n{}",
];
const NAMES: &[&str] =
    &["민", "준92", "Kim", "lee0907", "A", "B", "Red", "이", "나/25", "kim_1987", "No"];
#[rustfmt::skip]
const STYLES: &[&str] = &[
    "{s}S{b}B", "{s}스 {b}볼", "{b}볼 {s}스트라이크", "{s} bulls and {b} cows", "Cows: {b}, Bulls: {s}",
    "{s}A{b}B", "Strike: {s}\nBall: {b}", "{s} black\n{b} white", "bulls/cows: {s} {b}",
];
#[rustfmt::skip]
const TALK: &[&str] = &[
    "Tries left: 10", "남은 기회: 2", "Score: 20", "now", "스포 금지", "볼일 있어", "1스?", "I'm out of ideas",
    "The secret is 6452", "1260 candidates left", "720 left", "March 2019", "오육칠팔", "G G R B", "no",
    "1 bull means a digit in its place", "took 0.2s", "Round: 1/3", "정답이 뭐야", "a 4-digit number", "😂",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_true_game_in_any_dress_gives_its_clues_or_a_message(
        secret in 0..5040_usize,
        turns in prop::collection::vec((0..5000_usize, any::<[u8; 2]>()), 1..6),
        frames in [select(FRAMES), select(FRAMES)],
        names in [select(NAMES), select(NAMES)],
        style in select(STYLES),
    ) {
        let rules = Rules::default();
        let code = |index| -> Code { rules.secrets().nth(index).unwrap() };
        let say = |who: usize, lines: &str| -> String {
            let frame = frames[who].replace("{name}", names[who]) + "\n";
            lines.lines().map(|line| frame.replace("{}", line)).collect()
        };
        let chat = |pick: u8| TALK.get(usize::from(pick) % 64).map_or(String::new(), |it| say(0, it));
        let (mut log, mut truth) = (String::new(), Vec::new());
        for (guess, talk) in turns {
            let (guess, reply) = (code(guess), code(guess).score(code(secret)));
            let counts = style.replace("{s}", &reply.strikes().to_string());
            let counts = counts.replace("{b}", &reply.balls().to_string());
            log.extend([chat(talk[0]), say(0, &guess.to_string()), chat(talk[1]), say(1, &counts)]);
            truth.push(Clue::new(guess, reply));
        }
        let read = Log::read(&rules, &log);
        for (clues, messages) in [(read.clues, read.doubts.len()), dialogue(&log)] {
            prop_assert!(clues.iter().all(|clue| truth.contains(clue)), "{}\n{log}", shown(&clues));
            prop_assert!(messages > 0 || truth.iter().all(|clue| clues.contains(clue)), "{log}");
        }
    }
}
