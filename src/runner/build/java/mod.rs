//! Building a Java submission.

mod edit;

use std::{
    env, fs,
    mem::discriminant,
    path::{Path, PathBuf},
    process::Command,
};

use self::edit::{Classes, PACKAGE, in_common_package};
use super::{
    dir::{BuildDir, Built, Output},
    error::BuildError,
    file::read_text,
    source::Source,
};
use crate::{
    contest::Room,
    runner::{
        error::RunError,
        warning::{Remark, Warning},
    },
};

const DRIVER: &str = include_str!("Driver.java");

/// The part of the heap for new objects. It is small, so that garbage is collected early.
const YOUNG_BYTES: u64 = 16 << 20;

/// For `java` and `javac` alike.
const MACHINE_FLAGS: &[&str] = &[
    // Without this a machine that is killed leaves a file in the system's temporary folder.
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    // Each version has its own name for this, and the default on Korean Windows is CP949.
    "-Dfile.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// The compiler runs too briefly for most of its own code to be worth compiling.
const COMPILER_FLAGS: &[&str] = &[
    "-XX:TieredStopAtLevel=1",
    "-XX:Tier3InvocationThreshold=2000",
    "-XX:Tier3MinInvocationThreshold=1000",
    "-Duser.language=en",
];

pub(super) fn build(text: &str, dir: &BuildDir<'_>) -> Result<Built, BuildError> {
    let mut source = Source::new(text, &[]);
    let (mut remarks, mut package) = (libraries(&source, dir), String::new());
    if let Some(at) = source.find(&["package"]).next() {
        remarks.push(Warning(Remark::Package, Some(dir.origin.line(source.line(at)))));
        let words = (at + 1..source.len()).map(|at| source.at(at));
        package = words.take_while(|&word| word != ";").collect();
    }
    let (classes, names) = (Classes::of(&mut source, dir.contest), &dir.contest.java);

    let mut files = Files {
        text: text.into(),
        judge: names.judge.1.into(),
        neighbours: neighbours(text, dir),
        // A class file's folder is named after its package, and not every system can write Korean.
        own_package: Some(package)
            .filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c))),
    };
    // The judge's class loses its call of the solution, and keeps nothing private.
    let make_lenient = |files: &mut Files| {
        let call = format!("new {}()", names.class);
        let lines = names.judge.1.split_inclusive('\n').filter(|line| !line.contains(&call));
        let lenient = lines.collect::<String>().replace("private", "public");
        files.judge = if classes.has_judge_class { String::new() } else { lenient };
        (files.text, files.own_package) = (source.edited(), None);
    };
    if classes.has_judge {
        remarks.insert(0, Warning(Remark::PastedJudge(dir.contest.query), None));
        make_lenient(&mut files);
    }
    let (javac, first) = find_javac(&files, dir, &mut remarks)?;
    let (mut messages, mut entry) = (first.text, names.class);
    if !first.is_success {
        let reasons = match classes.has_judge_class && !classes.has_judge {
            true => vec![Warning(Remark::ClassName(names.class), None)],
            false => reasons(&messages, dir),
        };
        remarks.splice(0..0, reasons);
        make_lenient(&mut files);
        messages = files.compile(dir, &javac, &[])?.accepted()?;
    }
    if classes.has_judge || !first.is_success {
        entry = classes.entry.as_deref().ok_or(dir.no_entry())?;
    }
    for (name, _) in &files.neighbours {
        if dir.path(files.path("classes", name)).with_extension("class").exists() {
            remarks.push(Warning(Remark::OtherFile(name.clone()), None));
        }
    }
    if dir.is_debug() && !messages.is_empty() {
        remarks.push(Warning(Remark::CompilerSays(dir.origin.reword(&messages)), None));
    }

    let mut launch = Command::new(java_beside(&javac));
    launch
        .args(MACHINE_FLAGS)
        .arg(format!("-Xmn{YOUNG_BYTES}"))
        .args(dir.is_debug().then_some("-ea"));
    let class = format!("{}.{entry}", files.package());
    launch.args(["-cp", "classes", "numball.Driver", class.trim_start_matches('.')]);
    let ignores_limit = source.ignores_first_parameter(dir.contest.entry);
    Ok(Built { launch, remarks, global_bytes: 0, ignores_limit, can_copy: false })
}

/// The flag that leaves a solution this much room for what it keeps.
pub(super) fn heap_flag(room: Room) -> String {
    format!("-Xmx{}", room.memory_bytes + YOUNG_BYTES)
}

/// What is compiled beside the driver.
struct Files {
    text: String,
    /// The class of the contest's judge, or nothing if the submission has its own.
    judge: String,
    /// Names and texts of the files that the compiler may look for.
    neighbours: Vec<(String, String)>,
    /// The package that they stay in. With none, they are moved to [`PACKAGE`].
    own_package: Option<String>,
}

impl Files {
    fn package(&self) -> &str {
        self.own_package.as_deref().unwrap_or(PACKAGE)
    }

    fn path(&self, root: &str, name: &str) -> PathBuf {
        Path::new(root).join(self.package().replace('.', "/")).join(name)
    }

    fn write(&self, dir: &BuildDir<'_>) -> Result<(), BuildError> {
        let line = match self.package() {
            "" => String::new(),
            package => format!("package {package}; "),
        };
        let placed = |text: &str| match self.own_package {
            Some(_) => text.into(),
            None => line.clone() + &in_common_package(text),
        };
        dir.write(dir.origin.copy_name, &placed(&self.text))?;
        dir.write("Adapter.java", dir.kit.adapter)?;
        dir.write("Driver.java", DRIVER)?;
        dir.write(judge_file(dir), &format!("{line}{}", self.judge))?;
        for (name, text) in &self.neighbours {
            dir.write(self.path("beside", name), &placed(text))?;
        }
        Ok(fs::create_dir_all(dir.path("classes"))?)
    }

    fn compile(
        &self,
        dir: &BuildDir<'_>,
        javac: &Path,
        flags: &[&str],
    ) -> Result<Output, BuildError> {
        self.write(dir)?;
        let mut command = Command::new(javac);
        command.args(MACHINE_FLAGS.iter().chain(COMPILER_FLAGS).map(|flag| format!("-J{flag}")));
        command.arg(if dir.is_debug() {
            "-Xlint:all,-options,-path,-auxiliaryclass"
        } else {
            "-nowarn"
        });
        command.args(["-encoding", "UTF-8", "-proc:none"]);
        command.args(["-sourcepath", "beside", "-cp", "beside"]);
        // Joining strings in the newer way costs every process a tenth of a second.
        command.arg("-XDstringConcat=inline");
        command.args(flags).args(["-d", "classes", dir.origin.copy_name, &judge_file(dir)]);
        command.args(["Driver.java", "Adapter.java"]);
        command.current_dir(&dir.origin.copy_folder);
        let output = dir.run(command)?.ok_or(BuildError::NoJdk)?;
        match output.text.starts_with("Driver.java") && !output.is_success {
            true => Err(RunError::Driver(output.text).into()),
            false => Ok(output),
        }
    }
}

fn judge_file(dir: &BuildDir<'_>) -> String {
    format!("{}.java", dir.contest.java.judge.0)
}

/// The first working `javac` on the `PATH` or in `JAVA_HOME`, and its view of the files in the
/// site's version of Java.
fn find_javac(
    files: &Files,
    dir: &BuildDir<'_>,
    remarks: &mut Vec<Warning>,
) -> Result<(PathBuf, Output), BuildError> {
    let version = dir.contest.site.map(|site| site.java);
    let release = version.map_or(Vec::new(), |version| vec!["--release", version]);
    for javac in tools("javac") {
        let output = files.compile(dir, &javac, &release)?;
        if output.is_success || output.text.contains(".java:") {
            return Ok((javac, output));
        } else if !output.text.to_lowercase().contains("java runtime") {
            // Those words are from macOS's stub, which asks for a JDK. Java 8 itself lacks the flag,
            // and one that has it may be too new for the value.
            if let Some(version) = version.filter(|_| !output.text.contains("invalid flag")) {
                remarks.push(Warning(Remark::Unchecked(format!("Java {version}")), None));
            }
            return Ok((javac.clone(), files.compile(dir, &javac, &[])?));
        }
    }
    Err(BuildError::NoJdk)
}

fn tools(name: &str) -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin").join(name));
    let on_path = which::which_all(name).into_iter().flatten();
    on_path.chain(home.and_then(|path| which::which(path).ok()))
}

/// The `java` of the same JDK, as another may be too old for its classes.
fn java_beside(javac: &Path) -> PathBuf {
    let real = fs::canonicalize(javac).ok().filter(|_| cfg!(unix)).unwrap_or(javac.into());
    which::which(real.with_file_name("java"))
        .ok()
        .or_else(|| tools("java").next())
        .unwrap_or("java".into())
}

/// The files beside the submission that it names, or that those name in turn.
fn neighbours(text: &str, dir: &BuildDir<'_>) -> Vec<(String, String)> {
    let entries = fs::read_dir(&dir.origin.folder).into_iter().flatten().flatten();
    let mut others: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    others.retain(|name| {
        ![&dir.origin.name, dir.origin.copy_name, &judge_file(dir)].contains(&name.as_str())
    });
    let (mut found, mut unread) = (Vec::new(), vec![text.to_owned()]);
    while let Some(text) = unread.pop() {
        let is_named = |name: &mut String| {
            name.strip_suffix(".java").is_some_and(|class| text.contains(class))
        };
        for name in others.extract_if(.., is_named) {
            if let Ok(text) = read_text(&dir.origin.folder.join(&name)) {
                unread.push(text.clone());
                found.push((name, text));
            }
        }
    }
    found
}

/// Each name in a package of the library, which is any but `java.lang`.
fn libraries(source: &Source<'_>, dir: &BuildDir<'_>) -> Vec<Warning> {
    let starts = (0..source.len()).filter(|&at| matches!(source.at(at), "java" | "javax"));
    let mut remarks: Vec<Warning> = Vec::new();
    for start in starts.filter(|&at| source.at(at + 1) == ".") {
        let is_package =
            |at: &usize| source.at(*at).starts_with(char::is_lowercase) && source.at(at + 1) == ".";
        let class = (start..).step_by(2).find(|at| !is_package(at)).unwrap_or(start);
        let remark = Remark::Library(source.words(start..class + 1).concat());
        if source.words(start..class).concat() != "java.lang."
            && remarks.iter().all(|old| old.0 != remark)
        {
            remarks.push(Warning(remark, Some(dir.origin.line(source.line(start)))));
        }
    }
    remarks
}

/// Why the contest would refuse a file that builds after edits, from the compiler's errors.
fn reasons(refusals: &str, dir: &BuildDir<'_>) -> Vec<Warning> {
    let mut reasons: Vec<Warning> = Vec::new();
    for line in refusals.lines().filter(|line| line.contains(": error: ")) {
        let is_ours = line.starts_with(&judge_file(dir));
        let class_name = Remark::ClassName(dir.contest.java.class);
        let reason = match line {
            _ if line.contains("has private access") && is_ours => {
                Remark::PrivateEntry(dir.contest.entry)
            }
            _ if line.contains("has private access") => Remark::PrivateConstant,
            _ if line.contains("should be declared in a file") || is_ours => class_name,
            _ if line.contains("Solution does not exist") => Remark::ForeignImport,
            // A failed import makes other errors.
            _ if reasons.iter().any(|earlier| earlier.0 == Remark::ForeignImport) => continue,
            _ => dir.contest.site.map_or(class_name, |site| {
                let words = line.split_once(": error: ").unwrap_or_default().1;
                Remark::Newer(format!("Java {}", site.java), words.into())
            }),
        };
        if reasons.iter().all(|earlier| discriminant(&earlier.0) != discriminant(&reason)) {
            reasons.push(Warning(reason, dir.origin.place(line).filter(|_| !is_ours)));
        }
    }
    reasons
}
