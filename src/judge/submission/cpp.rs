//! Building a C++ submission.

use std::{
    env,
    ffi::OsString,
    path::{self, Path},
    process::Command,
};

use super::{
    ENTRY,
    source::{Item, Source},
    tools::Workshop,
};
use crate::judge::JudgeError;

const DRIVER: &str = include_str!("driver.cpp");
const INSTALL: &str = "install g++ (Debian or Ubuntu: apt install g++; macOS: xcode-select --install; Windows: MinGW-w64), or set CXX to a compiler";

/// Compiles `source`, and returns the command that starts it.
pub(super) fn build(source: &str, workshop: &Workshop<'_>) -> Result<Command, JudgeError> {
    workshop.write("solution.cpp", &without_judge(source))?;
    workshop.write("driver.cpp", DRIVER)?;
    let program = format!("solution{}", env::consts::EXE_SUFFIX);
    let chosen = env::var_os("CXX").filter(|cxx| !cxx.to_string_lossy().trim().is_empty());
    let compilers = match &chosen {
        Some(cxx) => vec![named_compiler(cxx)?],
        None => ["g++", "clang++", "c++", "cl"].map(Command::new).into(),
    };
    for mut compiler in compilers {
        let name = Path::new(compiler.get_program()).file_stem().unwrap_or_default();
        if name.eq_ignore_ascii_case("cl") {
            compiler.args(["/nologo", "/O2", "/w", "/EHsc", "/utf-8", &format!("/Fe{program}")]);
        } else {
            compiler.args(["-O2", "-w", "-o", &program]);
        }
        compiler.args(["solution.cpp", "driver.cpp"]);
        if workshop.compile(compiler)? {
            return Ok(Command::new(workshop.path(&program)));
        }
    }
    Err(JudgeError::MissingTool(match chosen {
        Some(cxx) => format!("CXX is `{}`, which is not found; {INSTALL}", cxx.display()),
        None => format!("no C++ compiler is on the PATH; {INSTALL}"),
    }))
}

/// The command in `CXX`: one path, or words as in `g++ -std=c++11`. No shell reads it.
fn named_compiler(cxx: &OsString) -> Result<Command, JudgeError> {
    let words: Vec<OsString> = match cxx.to_str() {
        Some(text) if !Path::new(cxx).is_file() => {
            text.split_whitespace().map(Into::into).collect()
        }
        _ => vec![cxx.clone()],
    };
    // The compiler runs in another folder, where a relative path would mean something else.
    let program = Path::new(&words[0]);
    let is_path = program.components().count() > 1;
    let mut command = Command::new(if is_path { path::absolute(program)? } else { program.into() });
    command.args(&words[1..]);
    Ok(command)
}

/// `text` without the `main` and the `query` of a pasted judge, so that the driver's take over.
fn without_judge(text: &str) -> String {
    let mut source = Source::new(text);
    let items = source.items(0..source.len());
    let defines = |item: &Item, name| item.has_block() && source.function(item, name).is_some();
    let main = items.iter().position(|item| defines(item, "main"));
    let entry = items.iter().position(|item| defines(item, ENTRY));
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
    // Two files put end to end both declare `Result`, and their other names may clash too. The
    // judge's file ends with `main`, and goes as far back as it surely reaches.
    if let (&[_, second], Some(main), Some(entry)) = (&results[..], main, entry) {
        let judge = if main < second { 0..main } else { second..main };
        if !judge.contains(&entry) {
            items[judge].iter().for_each(|item| source.replace(item.whole(), ""));
        }
    }
    source.edited()
}
