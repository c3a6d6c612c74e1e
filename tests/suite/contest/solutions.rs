//! `numball judge --solution`, whatever the language.

use std::{env, fs, path::Path, process::Command, sync::LazyLock};

use ::numball::Rules;

use crate::run::{Ran, command, feed, numball, project};

pub const TEXTBOOK: &str = include_str!("../../../samples/textbook.cpp");
/// The textbook solution takes 6, 6 and 5 queries for these.
pub const INPUT: &str = "3 8975 6142 5047";
pub const PASSED: &str = "#1 6\n#2 6\n#3 5\ntotal score = 100\ntotal query = 17\n";

/// The interpreter itself, as a wrapper around it may be slow to start.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let mut python = Command::new("python3");
    feed(python.args(["-c", "import sys; print(sys.executable)"]), "").out.trim().into()
});

/// Puts that interpreter first on the `PATH` of a judge of the file `name`.
fn spare_wrapper(judge: &mut Command, name: &str) {
    if name.ends_with(".py") && which::which("python3").is_ok() {
        let (own, path) =
            (Path::new(&*PYTHON).parent().map(Into::into), env::var_os("PATH").unwrap());
        judge.env("PATH", env::join_paths(own.into_iter().chain(env::split_paths(&path))).unwrap());
    }
}

pub fn judge(flags: &str, name: &str, source: &str, input: &str) -> Ran {
    let limit = if flags.contains("--time-limit") { "" } else { "--time-limit 50" };
    judge_with(&mut command(&format!("judge {flags} {limit}")), name, source, input)
}

/// Judges `source` as saved on Korean Windows, and checks that no temporary file is left.
pub fn judge_with(command: &mut Command, name: &str, source: &str, input: &str) -> Ran {
    let folder = tempfile::Builder::new().prefix("내 풀이 '$(x) ").tempdir().unwrap();
    let temporary = tempfile::Builder::new().prefix("홍길동 ").tempdir().unwrap();
    let file = folder.path().join(name);
    let comment = if name.ends_with(".py") { "#" } else { "//" };
    let source = format!("{comment} 한글 주석\n{source}").replace('\n', "\r\n");
    fs::write(&file, encoding_rs::EUC_KR.encode(&source).0).unwrap();
    spare_wrapper(command, name);
    command.envs(["TMPDIR", "TMP"].map(|name| (name, temporary.path())));
    let ran = feed(command.arg("--solution").arg(file), input);
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    ran
}

/// The textbook solution, doing `deed` when it has found 6142.
#[cfg(target_os = "linux")]
pub fn faulty(deed: &str) -> String {
    let hook =
        format!("if (reply.strike == 4 && guess[0] == 6) {{ {deed} }} if (reply.strike == 4)");
    TEXTBOOK.replace("if (reply.strike == 4)", &hook)
}

/// The kinds of the warnings in a judge's JSON, with spaces between.
pub fn kinds(ran: &Ran) -> String {
    let json = ran.json();
    let warnings = json["warnings"].as_array().unwrap().iter();
    warnings.map(|warning| warning["kind"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// Judges the first of `files`, with the others beside it.
pub fn judge_files(flags: &str, files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let limit = if flags.contains("--time-limit") { "" } else { "--time-limit 50" };
    let mut judge = command(&format!("judge {limit} {flags} --solution {}", files[0].0));
    spare_wrapper(&mut judge, files[0].0);
    let ran = feed(judge.current_dir(&folder), "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    ran
}

#[test]
fn a_missing_compiler_says_what_to_install() {
    let without_tools = |file| {
        let mut judge = command("--all --solution");
        judge.arg(project(file)).env("PATH", "/no/such/folder");
        feed(judge.env_remove("CXX").env_remove("JAVA_HOME").env_remove("WINEPATH"), "")
    };
    without_tools("samples/textbook.cpp").refuses("install g++");
    without_tools("tests/fixtures/UserSolution.java").refuses("install a JDK");
    for (cxx, cause) in
        [("no-such-cxx -O1", "CXX is `no-such-cxx -O1`"), ("'g++", "CXX has a quote")]
    {
        let mut named = command("--all --solution");
        feed(named.arg(project("samples/textbook.cpp")).env("CXX", cxx), "").refuses(cause);
    }
}

#[test]
fn other_files_are_no_submissions() {
    // None of these waits for the contest's input, which would be refused as empty.
    judge("", "a.kt", TEXTBOOK, "").refuses("must end in .cpp, .c, .java");
    numball("--solution no-such.cpp").refuses("no-such.cpp");
    judge("", "a.cpp", "int main() {}", "").refuses("does not define `void doUserImplementation(");
    judge("", "a.py", "def solutions(n, submit): pass", "").refuses("`def solution(n, submit)`");
    judge("", "a.cpp", "v\0o\0i\0d\0", "").refuses("save the file as UTF-8");
    judge("--language ko", "a.cpp", "", "").refuses("풀이가 아닙니다");
    judge("--contest programmers", "a.cpp", TEXTBOOK, "").refuses("for the contest `swea`");
}

/// Checks a solution that follows each query with the invalid `[-9, strikes, balls]`, which shows
/// what its driver replied.
pub fn check_echoes(files: &[(&str, &str)]) -> Ran {
    let flags = "--json --all --length 3 --digits 0-2 --repeats --no-leading-zero";
    let rules = Rules::builder().length(3).digits("0-2".parse().unwrap()).repeats(true);
    let (rules, ran) = (rules.leading_zero(false).build().unwrap(), judge_files(flags, files));
    for case in ran.json()["cases"].as_array().unwrap() {
        let secret = case["secret"].as_str().unwrap().parse().unwrap();
        let queries = case["queries"].as_array().unwrap();
        assert_eq!(queries.len(), 2 * 64, "{}", ran.err);
        for pair in queries.chunks(2) {
            let reply =
                rules.parse_guess(pair[0].as_str().unwrap()).map(|guess| guess.score(secret));
            let told = reply.map(|reply| format!("[-9,{},{}]", reply.strikes(), reply.balls()));
            assert_eq!(pair[1], told.unwrap_or("[-9,-1,-1]".into()), "{secret} {}", pair[0]);
        }
    }
    ran
}
