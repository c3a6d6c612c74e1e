//! Building a C++ submission.

use std::{
    env,
    ffi::OsString,
    path::{self, Path},
    process::Command,
};

use super::{
    ENTRY, not_a_submission,
    source::{Item, Source},
    tools::Workshop,
};
use crate::judge::JudgeError;

/// What the submission is called while it is compiled.
pub(super) const FILE: &str = "solution.cpp";
const DRIVER: &str = include_str!("driver.cpp");
const INSTALL: &str = "install g++ (Debian or Ubuntu: apt install g++; \
    macOS: xcode-select --install; Windows: MinGW-w64), or set CXX to a compiler";

/// Flags for GCC and Clang, in the order of trying. A compiler refuses those that it does not know.
const FLAGS: [&[&str]; 4] = [
    // An optimiser would remove an endless loop with no effect, and so hide a hang.
    &["-O2", "-fno-finite-loops", "-Werror=return-type"],
    // A function that forgets to return a value works only unoptimised, and only if Clang, or GCC
    // from version 13, is told to put no trap at its end.
    &["-O0", "-w", "-fno-strict-return"],
    &["-O0", "-w", "-fno-unreachable-traps"],
    &["-O0", "-w"],
];

/// Compiles `source`, and returns the command that starts it.
pub(super) fn build(source: &str, workshop: &Workshop<'_>) -> Result<Command, JudgeError> {
    workshop.write(FILE, &without_judge(source)?)?;
    workshop.write("driver.cpp", DRIVER)?;
    let program = format!("solution{}", env::consts::EXE_SUFFIX);
    let chosen = env::var_os("CXX").filter(|cxx| !cxx.to_string_lossy().trim().is_empty());
    let compilers = match &chosen {
        Some(cxx) => vec![named_compiler(cxx)?],
        None => ["g++", "clang++", "c++", "cl"].map(|name| vec![name.into()]).into(),
    };
    for words in compilers {
        let compile = |flags: &[&str]| {
            let mut compiler = Command::new(&words[0]);
            compiler.args(&words[1..]).args(flags).args(["-Ddup=dup_", "-Ddup2=dup2_"]);
            compiler.args([FILE, "driver.cpp"]);
            workshop.compile(compiler)
        };
        let is_installed = if Path::new(&words[0]).file_stem().is_some_and(|name| name == "cl") {
            compile(&["/nologo", "/O2", "/w", "/EHsc", "/utf-8", &format!("/Fe{program}")])?
        } else {
            let mut result = Ok(false);
            for flags in FLAGS {
                result = compile(&[flags, &["-o", &program]].concat());
                if !matches!(result, Err(JudgeError::Compile(_))) {
                    break;
                }
            }
            result?
        };
        if is_installed {
            return Ok(Command::new(workshop.path(&program)));
        }
    }
    Err(JudgeError::MissingTool(match chosen {
        Some(cxx) => format!("CXX is `{}`, which is not found; {INSTALL}", cxx.display()),
        None => format!("no C++ compiler is on the PATH; {INSTALL}"),
    }))
}

/// The command in `CXX`: one path, or words as in `g++ -std=c++11`. No shell reads it.
fn named_compiler(cxx: &OsString) -> Result<Vec<OsString>, JudgeError> {
    let mut words: Vec<OsString> = match cxx.to_str() {
        Some(text) if !Path::new(cxx).is_file() => {
            text.split_whitespace().map(Into::into).collect()
        }
        _ => vec![cxx.clone()],
    };
    // The compiler runs in another folder, where a relative path would mean something else.
    if Path::new(&words[0]).components().count() > 1 {
        words[0] = path::absolute(&words[0])?.into();
    }
    Ok(words)
}

/// `text` without the `main` and the `query` of a pasted judge, so that the driver's take over.
fn without_judge(text: &str) -> Result<String, JudgeError> {
    let mut source = Source::new(text);
    let items = source.items(0..source.len());
    let defines = |item: &Item, name| item.has_block() && source.function(item, name).is_some();
    let main = items.iter().position(|item| defines(item, "main"));
    let entry = items.iter().position(|item| defines(item, ENTRY));
    if main.is_some() && entry.is_none() {
        return Err(not_a_submission(format!("it has a main, but does not define {ENTRY}")));
    }
    let is_result = |&at: &usize| {
        let (head, end) = (source.words(items[at].head.clone()), items[at].body.end);
        head.starts_with(&["typedef", "struct"]) && source.at(end) == "Result"
    };
    let results: Vec<usize> = (0..items.len()).filter(is_result).collect();

    for item in &items {
        if source.query_parameter(item).is_some() {
            source.remove(item.head.clone(), &["static", "inline"]);
            source.replace(item.body.clone(), ";");
        } else if source.function(item, "main").is_some() {
            source.replace(item.whole(), "");
        }
    }
    // Two files put end to end both declare `Result`, and their other names may clash too. Each
    // ends with a function, and all of the one that ends with `main` goes.
    if let (&[_, second], Some(main), Some(entry)) = (&results[..], main, entry) {
        let is_function =
            |item: &Item| item.has_block() && source.words(item.head.clone()).last() == Some(&")");
        let joint = items[..second].iter().rposition(is_function).map_or(0, |last| last + 1);
        let judge = if main < second { 0..main } else { joint..main };
        if !judge.contains(&entry) {
            items[judge].iter().for_each(|item| source.replace(item.whole(), ""));
        }
    }
    Ok(source.edited())
}
