//! Building a C or C++ submission.

use std::{fs, ops::Range, process::Command, time::Duration};

use super::{
    compiler::{Compiler, Stage},
    dir::{BuildDir, Built, Output},
    error::BuildError,
    source::{Item, Source},
    symbols::Symbols,
};
use crate::{
    contest::Description,
    runner::{
        error::RunError,
        warning::{Remark, Warning},
    },
};

/// What the submission is called while it is compiled.
pub(super) const FILE: &str = "numball-solution.cpp";
pub(super) const C_FILE: &str = "numball-solution.c";
const DRIVER: (&str, &str) = ("numball-driver.cpp", include_str!("driver.cpp"));
const PROGRAM: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
const OBJECT: &str = "numball-solution.o";

/// A program with sanitizers hangs before `main` on some systems, and otherwise ends at once.
const PROBE_TIME: Duration = Duration::from_secs(5);

const DEBUG: &[&str] = &["-O0", "-g", "-Wall", "-Wextra", "-D_GLIBCXX_ASSERTIONS"];
/// A variable with no initial value gets one that is sure to be wrong.
const POISON: &[&str] = &["-ftrivial-auto-var-init=pattern"];
const SANITIZERS: &[&str] =
    &["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DSANITIZED"];
/// The checks that need no library, as the driver can report them.
const OWN_CHECKS: &[&str] =
    &["-fsanitize=bounds", "-fsanitize=integer-divide-by-zero", "-fsanitize=return"];
/// A function that forgets to return a value works only unoptimised, and with no trap at its end.
const FORGIVING: &[&str] = &["-O0", "-fno-strict-return", "-fno-unreachable-traps"];
/// These make GCC point out what Clang refuses.
const AS_CLANG: &[&str] =
    &["-Wnarrowing", "-Wno-error=narrowing", "-Wregister", "-Wno-error=register", "-Wvla"];

pub(super) fn build(text: &str, dir: &BuildDir<'_>) -> Result<Built, BuildError> {
    let (mut compiler, origin, mut remarks) = (Compiler::find(dir)?, dir.origin, Vec::new());
    let (flags, link_flags) = choose_flags(&compiler, dir, &mut remarks)?;
    let (contest, names) = (dir.contest, &dir.contest.cpp);
    let (version, dialect) = (contest.site.map(|site| site.cpp), compiler.takes(names.dialect)?);
    if let Some(version) = version.filter(|_| dialect.first() != names.dialect.first()) {
        remarks.push(Warning(Remark::Unchecked(version.into()), None));
    }

    let (mut file, source) = (origin.copy_name, Source::new(text, &[]));
    if let Some(name) = odd_return_type(&source, contest) {
        return Err(BuildError::Returns(name));
    }
    dir.write(file, text)?;
    dir.write("bits/stdc++.h", include_str!("stdc++.h"))?;
    let (mut compiled, mut too_new) = compile(&mut compiler, &dialect, &flags, file)?;
    // Two files put end to end do not compile, as both declare `Result`.
    let has_judge = match compiled.is_success {
        true => symbols(dir)?.defines(&[&["main"], names.queries].concat()),
        false => source.find(&["main", "("]).next().is_some(),
    };
    // Clang alone forgives odd spaces.
    compiled.is_success &= !compiled.text.contains("-Wunicode-whitespace");
    // Where libraries are allowed, only the solution's own headers are worth a remark.
    let include = if contest.site.is_some() { "include" } else { "include \"" };
    if has_judge || (compiled.is_success && text.contains(include)) {
        compiler.run(Stage::Preprocess, &flags, &[file], "numball.ii")?.accepted()?;
        let expanded = String::from_utf8_lossy(&fs::read(dir.path("numball.ii"))?).into_owned();
        let headers = headers(&expanded, dir, &mut remarks);
        if has_judge && let Some(edited) = without_judge(Source::new(&expanded, &headers), contest)
        {
            remarks.insert(0, Warning(Remark::PastedJudge(contest.query), None));
            file = if dir.is_c { "numball-edited.c" } else { "numball-edited.cpp" };
            dir.write(file, &edited)?;
            (compiled, too_new) = compile(&mut compiler, &dialect, &flags, file)?;
        }
    }
    let messages = compiled.accepted()?;
    if let Some((line, version)) = too_new.zip(version) {
        let words = line.split_once("error: ").unwrap_or_default().1;
        remarks.push(Warning(Remark::Newer(version.into(), words.into()), origin.place(&line)));
    }
    let refusals = messages.lines().filter_map(|line| refusal_of_clang(line, &source, dir));
    remarks.extend(refusals.take(if names.has_clang && !dir.is_c { 3 } else { 0 }));
    if dir.is_debug() && !messages.is_empty() {
        remarks.push(Warning(Remark::CompilerSays(origin.reword(&messages)), None));
    }

    // A global would take the place of the library's function of that name, so it gets another.
    let symbols = symbols(dir)?;
    let driver = Source::new(DRIVER.1, &[]);
    let clashes = symbols.defined().filter(|&name| driver.find(&[name, "("]).next().is_some());
    let renamings: Vec<_> = clashes.map(|name| format!("-D{name}={name}_of_solution")).collect();
    let no_return = messages.lines().find(|line| line.contains("-Wreturn-type") && !dir.is_c);
    remarks.extend(no_return.map(|line| Warning(Remark::NoReturn, origin.place(line))));
    let is_forgiven = no_return.is_some() && !dir.is_debug();
    if is_forgiven || !renamings.is_empty() {
        let mut flags = if is_forgiven { compiler.takes(FORGIVING)? } else { flags };
        flags.extend(renamings.iter().map(String::as_str));
        compiler.run(Stage::Compile, &flags, &[file], OBJECT)?.accepted()?;
    }

    let place = |token: usize| origin.line(source.line(token));
    for name in &symbols.undefined {
        if names.const_query == Some(name) {
            let declaration = source.find(&[contest.query, "("]).next();
            remarks.push(Warning(Remark::ConstQuery, declaration.map(place)));
        } else if let Some(call) = source.find(&[name, "("]).next_back() {
            remarks.push(Warning(Remark::Library(format!("{name}()")), Some(place(call))));
        }
    }

    let launch = link(&compiler, dir, link_flags, &symbols)?;
    let (ignores_limit, can_copy) =
        (source.ignores_first_parameter(contest.entry), !symbols.starts_threads());
    Ok(Built { launch, remarks, global_bytes: symbols.global_bytes, ignores_limit, can_copy })
}

/// The flags for the submission, and those for the driver.
fn choose_flags(
    compiler: &Compiler<'_>,
    dir: &BuildDir<'_>,
    remarks: &mut Vec<Warning>,
) -> Result<(Vec<&'static str>, &'static [&'static str]), BuildError> {
    let (mut flags, link_flags) = match dir.is_debug() {
        false => (vec!["-O2"], &[][..]),
        true if compiler.is_cl() => {
            remarks.push(Warning(Remark::NoDebugChecks, None));
            (Vec::new(), &[][..])
        }
        true if has_sanitizers(compiler, dir)? => ([DEBUG, SANITIZERS].concat(), SANITIZERS),
        true => {
            remarks.push(Warning(Remark::NoSanitizers, None));
            ([DEBUG, &compiler.takes(OWN_CHECKS)?].concat(), &["-DOWN_CHECKS"][..])
        }
    };
    if dir.is_debug() {
        flags.extend(compiler.takes(POISON)?);
    }
    if dir.is_c {
        // Newer compilers refuse a call to a function whose header is missing, and the site does not.
        flags.push("-Wno-error=implicit-function-declaration");
    } else if dir.contest.cpp.has_clang {
        flags.extend(compiler.takes(AS_CLANG)?);
    }
    Ok((flags, link_flags))
}

/// Links the submission with the driver, and gives the command that starts the two.
fn link(
    compiler: &Compiler<'_>,
    dir: &BuildDir<'_>,
    link_flags: &[&str],
    symbols: &Symbols,
) -> Result<Command, BuildError> {
    dir.write(DRIVER.0, DRIVER.1)?;
    dir.write("numball-adapter.h", dir.kit.adapter)?;
    let flags = [&["-O1", if dir.is_c { "-DIN_C" } else { "-DIN_CPP" }], link_flags].concat();
    let linked = compiler.run(Stage::Link, &flags, &[DRIVER.0, OBJECT], PROGRAM)?;
    if !linked.is_success {
        let is_ours = |line: &str| line.contains(DRIVER.0) && line.contains("error");
        return Err(match linked.text {
            _ if !symbols.defines(dir.contest.cpp.entries) => dir.no_entry(),
            text if text.lines().any(is_ours) => RunError::Driver(text).into(),
            text => BuildError::Rejected(text),
        });
    }
    let mut launch = compiler.with_libraries(dir.path(PROGRAM));
    launch.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allow_addr2line=1:print_legend=0");
    launch.env("UBSAN_OPTIONS", "print_stacktrace=1");
    Ok(launch)
}

/// Compiles `file` as the site would, or else in a newer dialect. It then gives the site's error too,
/// and leaves the compiler in the dialect that it used last.
fn compile(
    compiler: &mut Compiler<'_>,
    dialect: &[&'static str],
    flags: &[&str],
    file: &str,
) -> Result<(Output, Option<String>), BuildError> {
    compiler.overruling = dialect.into();
    let strict = compiler.run(Stage::Compile, flags, &[file], OBJECT)?;
    if strict.is_success || dialect.is_empty() {
        return Ok((strict, None));
    }
    compiler.overruling.clear();
    // Clang refuses to narrow a variable, where the site's GCC refuses only a constant.
    let is_refusal =
        |line: &&str| line.contains("error: ") && !line.contains("non-constant-expression");
    let refusal = strict.text.lines().find(is_refusal).map(String::from);
    Ok((compiler.run(Stage::Compile, flags, &[file], OBJECT)?, refusal))
}

/// Whether a program with sanitizers links and runs.
fn has_sanitizers(compiler: &Compiler<'_>, dir: &BuildDir<'_>) -> Result<bool, BuildError> {
    let file = "numball-main.cpp";
    dir.write(file, "int main() {}")?;
    let mut probe = compiler.with_libraries(dir.path(PROGRAM));
    probe.env("ASAN_OPTIONS", "detect_leaks=0");
    // If the build was cancelled, its next step says so.
    Ok(compiler.run(Stage::Link, SANITIZERS, &[file], PROGRAM)?.is_success
        && matches!(dir.run_within(probe, PROBE_TIME), Ok(Some(Output { is_success: true, .. }))))
}

fn symbols(dir: &BuildDir<'_>) -> Result<Symbols, BuildError> {
    Ok(Symbols::of(&fs::read(dir.path(OBJECT))?))
}

/// The type of an entry point that should return an integer, and plainly does not. The linker would
/// let that pass.
fn odd_return_type(source: &Source<'_>, contest: &Description) -> Option<String> {
    const ODD: [&str; 8] = ["void", "bool", "char", "float", "double", "string", ">", "*"];
    let items = source.items(0..source.len()).into_iter().filter(Item::has_block);
    let mut types =
        items.filter_map(|it| Some(it.head.start..source.function(&it, contest.entry)?));
    let words = source.words(types.next_back().filter(|_| !contest.takes_array)?);
    ODD.contains(words.last()?).then(|| words.concat())
}

/// The remark on a line of GCC's warnings, if Clang makes an error of that.
fn refusal_of_clang(line: &str, source: &Source<'_>, dir: &BuildDir<'_>) -> Option<Warning> {
    let (words, flag) = line.split_once("warning: ")?.1.rsplit_once(" [-W")?;
    let place = dir.origin.place(line)?;
    // Clang takes an array of variable length, but not with an initialiser.
    let has_initialiser = |name: usize| {
        let mut ends = std::iter::successors(Some(name + 1), |&open| Some(source.past(open)));
        ends.find(|&at| source.at(at) != "[").is_some_and(|at| matches!(source.at(at), "=" | "{"))
    };
    let words = match flag.trim_end_matches(']') {
        "narrowing" | "c++11-narrowing" | "register" => words.into(),
        "vla" => {
            let name = words.split(['\'', '‘', '’']).nth(1)?;
            let array = [name, "["];
            let declared = source.find(&array).find(|&at| source.line(at) == place.line);
            declared.filter(|&at| has_initialiser(at)).map(|_| format!("{name}[...] = {{...}}"))?
        }
        _ => return None,
    };
    Some(Warning(Remark::ClangRefuses(words), Some(place)))
}

/// Remarks on the headers that the user's files read, and gives the text of the library's.
///
/// The preprocessor marks each change of file as `# LINE "PATH" FLAGS`, where the flag 1 enters a
/// file, 2 returns to one, and 3 is for a system header.
fn headers(expanded: &str, dir: &BuildDir<'_>, remarks: &mut Vec<Warning>) -> Vec<Range<usize>> {
    let (mut spans, mut end, mut depth, mut header) = (Vec::new(), 0, 0, ("", 0));
    for line in expanded.split_inclusive('\n') {
        end += line.len();
        let marker = line.strip_prefix("# ").and_then(|marker| marker.split_once(" \""));
        let Some((number, rest)) = marker else { continue };
        let (path, flags) = rest.rsplit_once('"').unwrap_or_default();
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        match (flags.contains('1'), flags.contains('2'), depth) {
            (true, _, 0) if flags.contains('3') => (header, depth) = ((name, end), 1),
            (true, _, 0) if !name.starts_with('<') => {
                remarks.push(Warning(Remark::OtherFile(name.into()), None));
            }
            (true, _, 1..) => depth += 1,
            (_, true, 2..) => depth -= 1,
            (_, true, 1) => {
                depth = 0;
                spans.push(header.1..end);
                let line = number.parse().map_or(0, |next: usize| next.saturating_sub(1));
                if let Some(place) = dir.origin.place_in(path, line) {
                    remarks.push(Warning(Remark::Library(format!("<{}>", header.0)), Some(place)));
                }
            }
            _ => {}
        }
    }
    spans
}

/// Preprocessed `source` without the `main` and the `query` of a pasted judge, so that the driver's
/// take over. Gives `None` if it has neither.
fn without_judge(mut source: Source<'_>, contest: &Description) -> Option<String> {
    let items = source.items(0..source.len());
    let defines = |item: &Item, name| item.has_block() && source.function(item, name).is_some();
    let main = items.iter().position(|item| defines(item, "main"));
    let entry = items.iter().position(|item| defines(item, contest.entry));
    main.or(items.iter().position(|item| defines(item, contest.query)))?;
    let is_result = |&at: &usize| {
        let (head, end) = (source.words(items[at].head.clone()), items[at].body.end);
        head.starts_with(&["typedef", "struct"]) && source.at(end) == "Result"
    };
    let results: Vec<usize> = (0..items.len()).filter(is_result).collect();

    for item in &items {
        if source.declares(item, contest.query, contest.takes_array) {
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
    Some(source.edited())
}
