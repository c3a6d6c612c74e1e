//! How the language is chosen, and what it changes.

use std::process::Command;

use crate::run::{NUMBALL, command, feed, has, numball, piped};

const ENGLISH: &str = "error: no code has 11 distinct digits";
const KOREAN: &str = "오류: 0-9 중에서 서로 다른 숫자 11개를";

#[test]
fn the_flag_comes_first_then_the_variable_and_a_pipe_gets_english() {
    for (flags, variable, said) in [
        ("", "", ENGLISH),
        ("", "ko", KOREAN),
        ("", "ko_KR.UTF-8", KOREAN),
        ("--language en", "ko", ENGLISH),
        ("--language ko", "fr", KOREAN),
        ("", "fr", "NUMBALL_LANGUAGE: it must be one of en, ko"),
        ("--language fr", "", "[possible values: en, ko]"),
    ] {
        let mut run = command(&format!("generate --length 11 {flags}"));
        feed(run.env("NUMBALL_LANGUAGE", variable).env("LC_ALL", "ko_KR.UTF-8"), "").refuses(said);
    }
}

#[test]
fn a_terminal_gets_the_systems_language() {
    if !cfg!(target_os = "linux") || !has("script") {
        return;
    }
    for (locale, said) in [("ko_KR.UTF-8", KOREAN), ("fr_FR.UTF-8", ENGLISH)] {
        let mut terminal = Command::new("script");
        terminal.args(["-qc", "\"$NUMBALL\" generate --length 11", "/dev/null"]);
        terminal.envs([("NUMBALL", NUMBALL), ("NUMBALL_LANGUAGE", ""), ("LANGUAGE", locale)]);
        feed(&mut terminal, "").says(said);
    }
}

#[test]
fn faults_in_files_come_in_korean_and_results_do_not_change() {
    piped("--language ko", "1\n987")
        .refuses("표준 입력: 2번째 줄: `987`: 정답이 될 수 없습니다. 한 자리가");
    numball("--language ko no-such.txt").refuses("no-such.txt: 파일이나 폴더가 없습니다");
    numball("verify --language ko Cargo.toml").refuses("트리 파일이 아닙니다");
    for arguments in ["--secret 0987", "generate --seed 1", "compare --json --length 1 --time 600"]
    {
        let korean = numball(&format!("{arguments} --language ko")).exits(0);
        assert_eq!(korean.out, numball(arguments).out);
    }
}
