//! The contest's input, as people save it.

use std::io::{self, Read};

use numball::{Rules, judge::Cases};
use proptest::prelude::*;

use crate::run::{numball, piped, seeded};

const CLEAN: &str = "3\n0987\n1234\n5047\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn untidy_files() -> Vec<Vec<u8>> {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let texts = [
        &windows,
        "3\r0987\r1234\r5047\r",
        "3\n0987\n1234\n5047",
        "\n\n 3 \n\n0987\t\n\u{a0}1234\u{3000}\n\n5047\n\n\u{1a}",
        "3 0987 1234 5047",
        "3,0987,1234,5047,",
        "\"3\"\n\"0987\";\n\"1234\"\n\"5047\"\n",
        "3\n0 9 8 7\n1,2,3,4\n5 0 4 7 \n",
        "3 0 9 8 7 1 2 3 4 5 0 4 7",
        "３\n０９８７\n１２３４\n５ ０ ４ ７\n",
        &format!("숫자야구 입력\n{CLEAN}"),
        &format!("1768 숫자야구게임\n\n{CLEAN}"),
        &format!("1768. [SW Test 샘플문제] 숫자야구게임\n{CLEAN}"),
        &format!("# sample 2\n{CLEAN}"),
        &format!("Sample 2\n2024-01-05\n{CLEAN}"),
        &format!("3 cases\n{CLEAN}"),
        "3 // T\n0987 // first, 1 of 3\n1234// second\n# 9876\n5047 # last\n",
        "T=3\n#1 0987\n#2: 1234\n#3 5047\n",
        "title\nT: 3\n'0987\n=\"1234\"\n“5047”\n",
        "3 cases\n0 9 8 7\n1 2 3 4\n5 0 4 7\n",
        "테스트 케이스 3개\n0987\n1234\n5047\n",
    ];
    let encoded = [
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        cp949(&format!("1768번 입력 예제\n{CLEAN}")),
        cp949("테스트 케이스 3개\n0987 // 첫 번째\n1234 # 똠방각하\n5047\n"),
    ];
    texts.map(|text| text.as_bytes().to_vec()).into_iter().chain(encoded).collect()
}

#[test]
fn untidy_files_read_like_a_clean_one() {
    let clean = piped("", CLEAN).exits(0);
    for file in untidy_files() {
        let ran = piped("", &file).exits(0);
        assert_eq!((&ran.out, ran.err.as_str()), (&clean.out, ""), "{}", file.escape_ascii());
    }
}

#[test]
fn bytes_that_are_not_utf8_are_refused_where_they_matter() {
    let wide = encoding_rs::EUC_KR.encode("3\n０９８７\n1234\n5047\n").0.into_owned();
    for file in [wide, utf16(CLEAN, u16::to_le_bytes), utf16(CLEAN, u16::to_be_bytes)] {
        piped("", file).refuses("save the file as UTF-8");
    }
}

#[test]
fn a_byte_order_mark_may_arrive_in_pieces() {
    struct Drip<'a>(&'a [u8]);
    impl Read for Drip<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let (rules, marked) = (Rules::default(), format!("\u{feff}{CLEAN}"));
    let clean = Cases::read(CLEAN.as_bytes(), &rules).unwrap();
    for file in [utf16(&marked, u16::to_le_bytes), marked.into_bytes()] {
        assert_eq!(Cases::read(Drip(&file), &rules).unwrap(), clean);
    }
}

#[test]
fn a_title_with_a_number_may_stand_above_a_t_that_looks_like_a_secret() {
    let cases = Cases::random(&Rules::default(), 1234, 0);
    for title in ["1768 숫자야구", "Sample 2"] {
        let file = format!("{title}\n{cases}");
        assert_eq!(Cases::read(file.as_bytes(), cases.rules()).unwrap(), cases);
    }
    piped("", format!("1235 cases\n{cases}")).refuses("line 1: T could be here or on line 2");
}

#[test]
fn typed_input_is_read_no_further_than_its_last_secret() {
    let read =
        |typed: &str| Cases::read_typed(typed.as_bytes().chain(&b"junk\n"[..]), &Rules::default());
    for typed in ["2\n1234\n5678\n", "\ntitle\nT=2\n1234\n5 6 7 8\n"] {
        let cases = read(typed).unwrap();
        assert_eq!((cases.to_string().as_str(), cases.left_out()), ("2\n1234\n5678\n", None));
    }
    let pasted = Cases::all(&Rules::default());
    assert_eq!(read(&pasted.to_string()).unwrap(), pasted);
    assert!(read("50\n12\n").unwrap_err().to_string().starts_with("line 2: `12` is not"));
}

#[test]
fn generate_deals_every_secret_before_any_comes_again() {
    assert_eq!(numball("generate 3 --seed 1").exits(0).out, "3\n8271\n7091\n8491\n");
    let (first, second) = (numball("generate").exits(0).out, numball("generate").out);
    assert!(first.starts_with("50\n") && first.lines().count() == 51 && first != second);

    let rules = Rules::builder().length(2).build().unwrap();
    let dealt = Cases::read(numball("generate 180 --length 2").out.as_bytes(), &rules).unwrap();
    let round = |skip| Cases::new(&rules, dealt.iter().skip(skip).take(90)).unwrap();
    assert!(round(0).is_all() && round(90).is_all() && round(0) != round(90));
    assert!(
        !dealt.is_all()
            && !Cases::new(&rules, [rules.secrets().next().unwrap(); 90]).unwrap().is_all()
    );
    for count in ["0", "10000001"] {
        numball(&format!("generate {count}")).refuses("1..=10000000");
    }
}

#[test]
fn secrets_beyond_t_are_left_out_with_a_warning() {
    piped("", "1 0 1 2 3 1 1 1 1").exits(0).says("#1 1\ntotal").notes("warning");
    for rest in ["5678\n", "junk", "\0\0"] {
        piped("", format!("1\n0123\n{rest}"))
            .exits(0)
            .says("#1 1\ntotal")
            .notes("warning: standard input: line 3");
    }
}

#[test]
fn faults_are_refused_with_line_and_cause() {
    for (input, cause) in [
        ("", "line 1: the input is empty"),
        (" \n\n", "line 1: the input is empty"),
        ("0\n", "line 1: T is 0"),
        ("\n-3\n1234\n", "line 2: T is -3"),
        ("10000001\n1234\n", "line 1: T is 10000001"),
        ("99999999999999999999999\n", "a whole number from 1 to 10,000,000"),
        ("2.0\n1234\n5678\n", "line 1: T is 2.0"),
        ("one\ntwo\n", "line 2: the input has only titles"),
        ("3\n1234\n5678\n", "line 3: the input ends after 2 of 3 secrets"),
        ("1234\n5678\n", "line 1: T seems to be missing: 1234 looks like a secret"),
        (&"0123\n".repeat(200), "line 1: T seems to be missing"),
        ("T=-3\n1234\n", "line 1: T is -3"),
        ("3 cases\n1234\n5678\n", "line 3: the input ends after 2 of 3 secrets"),
        ("10000000\n1234\n", "ends after 1 of 10000000 secrets"),
        (
            "2\r\n1234\r\n987\r\n",
            "line 3: `987` is not a secret: it is one digit short; did you mean 0987?",
        ),
        ("2\n9 8 7\n1 2 3 4\n", "line 2: `987` is not a secret"),
        ("1\n1123\n", "line 2: `1123` is not a secret: it repeats the digit 1"),
        ("1\n01239\n", "line 2: `01239` is not a secret: it has 5 digits, not 4"),
        ("1\n0 1 2 3 9\n", "line 2: `01239` is not a secret: it has 5 digits, not 4"),
        ("2\n0 1 2 3 9\n4 5 6 7\n", "line 2: `01239` is not a secret"),
        ("1\n12a4\n", "line 2: `12a4` is not a secret: 'a' is not one of the digits 0-9"),
        ("2 12x4 5678", "line 1: `12x4` is not a secret"),
        ("\u{7f}ELF\u{2}\0", "line 1: this is not UTF-8 text"),
    ] {
        piped("", input).refuses(cause);
    }
    numball("no-such-file.txt").refuses("no-such-file.txt");
    numball(".").refuses("error: .:");
}

#[test]
fn endless_input_is_refused() {
    let error = Cases::read(io::repeat(b'1'), &Rules::default()).unwrap_err();
    assert_eq!(error.to_string(), "it is larger than 256 MiB");
}

const SCRAPS: &str = r"([12]|0123|9 8 7 6|[ ,\r\n]{1,2}|(?-u:[\x00-\xff])){0,12}";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_are_refused_or_hold_their_secrets(
        bytes in prop::string::bytes_regex(SCRAPS).unwrap(),
    ) {
        match Cases::read(&bytes[..], &Rules::default()) {
            Ok(cases) => prop_assert!(cases.iter().len() * 4 < bytes.len()),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}

#[test]
fn row_numbers_are_not_taken_for_the_count() {
    piped("", "no,secret\n1,1234\n2,5678\n").refuses("line 2: the secrets have row numbers");
    piped("", "1 1234\n5678\n").exits(0).notes("the rest is left out");
}
