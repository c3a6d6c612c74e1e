//! The manual's examples, run as they are written.
//!
//! In a `console` block each `$` line is run by `sh`, and must print the lines under it. There
//! `...` stands for any lines, and a line that gives times may differ. An `sh` block shows no output. Its
//! `numball` lines are run afterwards, a search with no time, and must succeed.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use snapbox::Assert;
use tempfile::TempDir;

use crate::run::{NUMBALL, Ran, feed, has, numball, project};

#[path = "../../../examples/chart/draw.rs"]
mod draw;

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([project("README.md")])
        .collect()
}

fn blocks(page: &Path, kind: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| Some(block.strip_prefix(kind)?.strip_prefix('\n')?.into())).collect()
}

/// A folder with the project's samples and trees, to run a page's examples in.
fn workplace() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for shared in ["samples", "trees"] {
        fs::create_dir(folder.path().join(shared)).unwrap();
        for file in fs::read_dir(project(shared)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.path().join(shared).join(file.file_name())).unwrap();
        }
    }
    folder
}

fn shell(line: &str, folder: &TempDir) -> Ran {
    let outer = env::var_os("PATH").unwrap_or_default();
    let own = Path::new(NUMBALL).parent().map(Path::to_owned);
    let path = env::join_paths(own.into_iter().chain(env::split_paths(&outer))).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(folder).env("PATH", path);
    feed(shell.env_remove("NUMBALL_LANGUAGE").env_remove("CLICOLOR_FORCE"), "")
}

/// A line of an `sh` block as a quick command, if it runs numball.
fn shortened(line: &str) -> Option<String> {
    let line = line.replacen("cargo run --release --", "numball", 1);
    // What follows in a pipe is another program's business.
    let mut words: Vec<&str> =
        line.strip_prefix("numball ")?.split(" | ").next()?.split(' ').collect();
    if words[0] == "solve" {
        if let Some(at) = words.iter().position(|&word| word == "--time") {
            words.drain(at..at + 2);
        }
        words.insert(1, "--time 0");
    }
    Some(format!("numball {}", words.join(" ")))
}

/// `line` with enough time for a busy machine.
fn patient(line: &str) -> String {
    let line = line.replace("numball assist", "numball assist --time 600");
    let runs_code = ["--solution", " -- ", "class/ "].iter().any(|part| line.contains(part));
    if !runs_code {
        return line;
    }
    let flags = "--time 600 --time-limit 60";
    let line = line.replace("numball judge", &format!("numball judge {flags}"));
    line.replace("numball compare", &format!("numball compare {flags}"))
}

/// Whether the tools that `line` needs are installed.
fn can_run(line: &str) -> bool {
    let tools = [
        (".cpp", "g++"),
        ("class/", "g++"),
        ("class/", "python3"),
        (".py", "python3"),
        (".js", "node"),
    ];
    let runs_code = line.contains("judge") || line.contains("compare");
    !runs_code || tools.into_iter().all(|(hint, tool)| !line.contains(hint) || has(tool))
}

fn any_times(shown: &str) -> String {
    let timed = |line: &str| ["Used: ", "searched "].into_iter().find(|it| line.starts_with(it));
    let line = |line| timed(line).map_or(line.into(), |start| format!("{start}[..]"));
    shown.lines().map(line).collect::<Vec<String>>().join("\n")
}

#[test]
fn quick_examples_print_what_they_show() {
    let is_slow = |line: &str| {
        line.contains("--solution") && (line.contains("--all") || line.ends_with("mine.cpp"))
    };
    run_examples(|line| !is_slow(line) && can_run(line));
}

#[test]
#[ignore = "slow, and left to .ci/run"]
fn all_examples_print_what_they_show() {
    run_examples(can_run);
}

fn run_examples(is_wanted: impl Fn(&str) -> bool) {
    if !has("sh") {
        return;
    }
    let (mut faults, mut shown_count, mut other_count) = (Vec::new(), 0, 0);
    for page in pages() {
        let folder = workplace();
        for block in blocks(&page, "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                assert!(!shown.contains("[..]"), "{page:?}: {line}");
                if !is_wanted(line) {
                    continue;
                }
                // A failed case prints its command, with the flag that only this test adds.
                let printed = shell(&patient(line), &folder).out.replace(" --time-limit 60", "");
                let [printed, shown] =
                    [printed, any_times(shown)].map(|text| format!("{}\n", text.trim_end()));
                let compared = Assert::new().try_eq(None, printed.into(), shown.into());
                faults.extend(compared.err().map(|diff| format!("{page:?}: {line}\n{diff}")));
                shown_count += 1;
            }
        }
        for line in
            blocks(&page, "sh").concat().lines().filter_map(shortened).filter(|it| is_wanted(it))
        {
            let ran = shell(&line, &folder);
            // With no time, a search may find no tree within a limit on depth.
            let is_stopped = ran.code == Some(1) && ran.out.contains("the search stopped before");
            if ran.code != Some(0) && !is_stopped {
                faults.push(format!("{page:?}: {line}\n{}", ran.out));
            }
            other_count += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(shown_count > 15 && other_count > 0, "{shown_count} and {other_count} examples");
}

/// Each program's last comment is a line that it prints.
#[test]
fn python_examples_print_what_they_say() {
    if !["sh", "python3"].into_iter().all(has) {
        return;
    }
    let programs = pages().into_iter().flat_map(|page| blocks(&page, "python"));
    let programs: Vec<_> = programs.filter(|program| program.contains("subprocess")).collect();
    assert_eq!(programs.len(), 2);
    for program in programs {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("example.py"), &program).unwrap();
        shell("python3 example.py", &folder).exits(0).says(program.rsplit("# ").next().unwrap());
    }
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).filter(|link| !link.starts_with("http")) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn the_chart_shows_todays_output() {
    let drawn = draw::chart(&numball("compare --json").exits(0).json());
    assert_eq!(drawn, fs::read_to_string(project("docs/game-lengths.svg")).ok());
}
