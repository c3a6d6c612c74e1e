//! Replies and clues as people type them.

use numball::{ClueError, Reply, ReplyError, Rules, play::read_clues};
use proptest::prelude::*;

use crate::run::seeded;

#[rustfmt::skip]
const READINGS: [(u8, u8, &[&str]); 6] = [
    (1, 2, &[
        "1S2B", "1s 2b", "2B1S", "1 2", "12", "1,2", "1-2", "1 - 2", "1/2", "(1, 2)", "1 2 1",
        "1S 2B 1O", "1S-2B", "S1 B2", "strike: 1 | ball: 2 | out: 1", "1 strike 2 balls",
        "1 bull and 2 cows", "1b 2c", "2c1b", "1A2B", "1H2B", "1 hit 2 blow", "1EAT 2BITE",
        "1스트라이크 2볼", "2볼 1스트라이크", "1스 2볼", "볼 2개, 스트라이크 1개", "1ストライク2ボール",
        "원스트라이크 투볼", "원스 투볼", "일스 이볼", "스트라이크 하나 볼 둘", "one strike two balls",
        "ワンストライクツーボール", "1 black 2 white", "1 black peg, 2 white pegs", "2w1b", "1 red 2 white",
        "1 hit 2 miss", "hit: 1, miss: 2", "1h2m", "+1 -2", "+1-2", "-2 +1", "1+ 2-", "+1 −2", "[1, 2]",
    ]),
    (1, 0, &["1S", "1 strike", "10", "1스트라이크", "+1", "원스 노볼"]),
    (0, 2, &["2B", "2볼", "02", "2 cows", "-2", "2 misses"]),
    (0, 4, &["4B", "노스 포볼", "4 white"]),
    (0, 0, &["낫싱", "아웃", "out", "nothing", "4아웃", "0S0B", "00"]),
    (4, 0, &["4A", "홈런", "홈런!", "home run", "4S", "포스트라이크"]),
];

fn full_width(text: &str) -> String {
    let widen =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0) } else { Some(c) };
    text.replace(' ', "\u{3000}").chars().filter_map(widen).collect()
}

#[test]
fn every_style_reads_in_any_case_width_or_spacing() {
    let rules = Rules::default();
    for (strikes, balls, texts) in READINGS {
        for &text in texts {
            let spaced = format!(" {}\t", text.replace(' ', " \u{a0}"));
            for typed in
                [text.into(), text.to_uppercase(), text.to_lowercase(), full_width(text), spaced]
            {
                assert_eq!(rules.parse_reply(&typed), Ok(Reply::new(strikes, balls)), "{typed}");
                for link in ["=", " ", ": ", " -> ", "→"] {
                    let clue =
                        rules.parse_clue(&format!("0123{link}{typed}")).map(|clue| clue.reply());
                    assert_eq!(clue, Ok(Reply::new(strikes, balls)), "0123{link}{typed}");
                }
            }
        }
    }
}

#[test]
fn each_fault_has_its_own_error() {
    for (typed, error) in [
        ("3S1B", ReplyError::Impossible),
        ("2S3B", ReplyError::TooManyMatches),
        ("1S 2B 3O", ReplyError::WrongSum(4)),
        ("1아웃", ReplyError::WrongSum(4)),
        ("1S 1S", ReplyError::CountedTwice),
        ("포볼", ReplyError::Ambiguous),
        ("볼넷!", ReplyError::Ambiguous),
        ("쓰리스 원볼", ReplyError::Impossible),
        ("1 hit 2 blow 1 miss", ReplyError::CountedTwice),
        (" ", ReplyError::Empty),
    ] {
        assert_eq!(Rules::default().parse_reply(typed), Err(error), "{typed}");
    }
    for typed in
        ["-1 -1", "1 -1", "strike -1", "1", "1S2", "S", "1.5S", "1x2y", "99999999999999999999S"]
    {
        assert_eq!(Rules::default().parse_reply(typed), Err(ReplyError::NotAReply), "{typed}");
    }
}

#[test]
fn a_clue_ends_its_guess_where_people_do() {
    let rules = Rules::default();
    for typed in
        ["0123=1S2B", "0 1 2 3 1 2", "0,1,2,3=1A2B", "０１２３＝１Ｓ２Ｂ", "0123->1s2b", "0123 12"]
            .into_iter()
            .chain(["0123 - 1s 2b", "[0123, 1, 2]", "(0123,1,2)", "{\"0123\", 1, 2},"])
    {
        assert_eq!(rules.parse_clue(typed).unwrap().to_string(), "0123=1S2B");
    }
    assert_eq!(rules.parse_clue("0123 쓰리볼"), "0123=0S3B".parse());
    assert_eq!(rules.parse_clue("0123"), Err(ClueError::NoReply("0123".parse().unwrap())));
    for typed in ["123 1S2B", "01234=1S", "012312", "=1S2B", "1123=1S"] {
        assert!(matches!(rules.parse_clue(typed), Err(ClueError::Guess(_))), "{typed}");
    }
}

#[test]
fn several_clues_part_where_a_guess_starts() {
    let read = |length, text: &str| {
        let clues = read_clues(&Rules::builder().length(length).build().unwrap(), text);
        clues.map(|clues| clues.iter().map(|clue| format!("{clue} ")).collect::<String>())
    };
    for text in [
        "123=1S1B 356=1S0B",
        "123 1 1\r\n\r\n356 1 0\r\n",
        "123\n1s\n1b\n356\n1s",
        "[[123, 1, 1], [356, 1, 0]]",
        "123 -> 원스 원볼; 356: +1",
        "1 2 3 = 1 1\n3 5 6 = 1 0",
    ] {
        assert_eq!(read(3, text).unwrap(), "123=1S1B 356=1S0B ", "{text}");
    }
    assert_eq!(read(2, "01 10 23 0 1").unwrap(), "01=1S0B 23=0S1B ");
    for (text, fault) in [
        ("123 356=1S", "line 1, `123 356=1S`: more than one number"),
        ("123=1S 356", "the guess 356 has no reply"),
        ("123=1S\n35=1S", "line 2, `35=1S`: it is one digit short"),
        ("123 1s 9b 356 1s", "more matches than digits"),
        (&"123=1S ".repeat(65), "at most 64 clues"),
    ] {
        let error = read(3, text).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_refused_or_reads_back(
        text in "\\PC{0,12}|([0-9]{1,4}|[sbaoc =>,:+-]|원|볼|스|out|１|→){0,10}",
        length in 1..=6_usize,
    ) {
        let rules = Rules::builder().length(length).build().unwrap();
        if let Ok(reply) = rules.parse_reply(&text) {
            prop_assert_eq!(rules.parse_reply(&reply.to_string()), Ok(reply));
            prop_assert_eq!(reply.to_string().parse(), Ok(reply));
        }
        if let Ok(clue) = rules.parse_clue(&text) {
            prop_assert_eq!(rules.parse_clue(&clue.to_string()), Ok(clue));
            prop_assert_eq!(clue.to_string().parse(), Ok(clue));
        }
    }
}
