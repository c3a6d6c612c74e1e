//! `numball export`, and the samples.

use std::{fs, process::Command};

use crate::run::{Ran, command, feed, has, numball, project, with};

/// Judges `source` as the file `name`, in a folder where `compiler` must accept it first.
fn judged(flags: &str, name: &str, source: &str, compiler: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    if let [program, arguments @ ..] = &compiler.split_whitespace().collect::<Vec<_>>()[..] {
        feed(Command::new(program).args(arguments).arg(name).current_dir(&folder), "").exits(0);
    }
    let mut judge = command(&format!("judge --json --time-limit 600 {flags} --solution"));
    feed(judge.arg(folder.path().join(name)), "").exits(0)
}

/// The warnings of a run, but for the one that depends on the machine.
fn warnings(ran: &Ran) -> Vec<serde_json::Value> {
    let all = ran.json()["warnings"].as_array().unwrap().clone();
    all.into_iter().filter(|warning| warning["kind"] != "time").collect()
}

/// Checks both exports of a language, each with one revision's fields.
fn check(language: &str, name: &str, compiler: &str) {
    let optimal = numball(&format!("export --lang {language} --fields hit,miss")).says(".miss").out;
    assert!(optimal.len() <= 16 << 10 && !optimal.contains(".ball"));
    let ran = judged("--all", name, &optimal, compiler);
    assert_eq!([&ran.json()["total"], &ran.json()["worst"]], [22_351, 6]);
    assert!(warnings(&ran).is_empty(), "{ran:?}");

    let starter = numball(&format!("export --starter --lang {language}")).says(".ball").out;
    let ran = judged("samples/input.txt", name, &starter, compiler);
    let textbook = numball("samples/input.txt --json --strategy elimination --goal confirm");
    assert_eq!(ran.json()["total"], textbook.json()["total"]);
    assert!(warnings(&ran).is_empty(), "{ran:?}");
    let other = numball(&format!("export --starter --lang {language} --fields hit,miss")).out;
    assert!(!other.contains(".strike") && !other.contains(".ball") && !other.contains("int ball;"));
}

#[test]
fn the_cpp_submissions_pass() {
    if has("g++") {
        check("cpp", "solution.cpp", "g++ -std=c++11 -Wall -Wextra -Werror -fsyntax-only");
    }
}

#[test]
fn the_java_submissions_pass() {
    if has("javac") {
        check("java", "UserSolution.java", "");
    }
}

#[test]
fn the_python_submissions_pass() {
    if has("python3") {
        check("python", "solution.py", "");
    }
}

#[test]
fn the_guides_sample_is_short_and_plays_as_expected_size_does() {
    let source = include_str!("../../../samples/expected-size.cpp");
    assert!(source.lines().count() < 80);
    if has("g++") {
        let ran = judged("--all", "a.cpp", source, "");
        assert_eq!(ran.json()["total"], 22_930);
        assert!(warnings(&ran).is_empty(), "{ran:?}");
    }
}

#[test]
fn another_tree_plays_as_the_judge_plays_it() {
    if has("g++") {
        let tree = project("trees/confirm.tree");
        let source = with("export --lang cpp --tree", &tree).exits(0).out;
        let played = with("--all --json --tree", &tree).json();
        assert!(judged("--all", "a.cpp", &source, "").json()["cases"] == played["cases"]);
    }
}

#[test]
fn out_gets_what_would_be_printed() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    assert_eq!(with("export --lang java --out", &file).exits(0).out, "");
    assert_eq!(fs::read_to_string(file).unwrap(), numball("export --lang java").out);
}

#[test]
fn out_names_the_language_and_old_text_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let export =
        |flags| feed(command(&format!("export --out a.py {flags}")).current_dir(&folder), "");
    fs::write(folder.path().join("a.py"), "mine").unwrap();
    export("").notes("kept as a.py.bak\n");
    assert_eq!(export("").err, "");
    export("--lang java").notes("kept as a.py.bak2\n");
    assert_eq!(read("a.py.bak"), "mine");
    assert_eq!(read("a.py.bak2"), numball("export --lang python").out);
    assert_eq!(read("a.py"), numball("export --lang java").out);
}

#[test]
fn a_starter_has_each_comment_in_one_language() {
    let swea = ["cpp", "java", "python"].map(|lang| format!("--lang {lang}"));
    let programmers = ["cpp", "java", "python", "javascript"]
        .map(|lang| format!("--contest programmers --lang {lang}"));
    for flags in swea.into_iter().chain(programmers) {
        let starter = |language| {
            numball(&format!("export --starter --language {language} {flags}")).exits(0).out
        };
        let (english, korean) = (starter("en"), starter("ko"));
        assert!(english.is_ascii() && english.contains("a solution to start from"), "{english}");
        assert_eq!(english.lines().count(), korean.lines().count());
        for (english, korean) in english.lines().zip(korean.lines()) {
            let is_comment =
                [" // ", " # ", "\"\"\""].iter().any(|mark| format!(" {english}").contains(mark));
            assert_eq!(is_comment && !english.contains('%'), !korean.is_ascii(), "{korean}");
            assert!(!korean.contains(" the ") && !korean.contains(['«', '»']), "{korean}");
        }
    }
}

#[test]
fn what_the_contest_lacks_is_refused() {
    numball("export --lang cpp --length 3").refuses("the contest has four distinct digits");
    numball("export --starter --repeats").refuses("the contest has four distinct digits");
    numball("export --starter --tree a.tree").refuses("cannot be used with");
    numball("export --lang cpp --fields a,b;c").refuses("--fields");
    numball("export --lang go").refuses("--lang");
}

#[test]
fn a_name_that_programmers_builds_as_c_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    with("export --contest programmers --out", folder.path().join("a.c")).refuses("name it .cpp");
}
