//! Building a Java submission.

use std::{ops::Range, process::Command};

use super::{ENTRY, not_a_submission, source::Source, tools::Workshop};
use crate::judge::JudgeError;

/// What the submission is called while it is compiled.
pub(super) const FILE: &str = "UserSolution.java";
const DRIVER: &str = include_str!("Driver.java");
const SOLUTION: &str = include_str!("Solution.java");
/// The package that every submission is moved to, beside [`SOLUTION`].
const PACKAGE: &str = "contest";
/// Without this a Java machine that is killed leaves a file in the system's temporary folder.
const NO_STATISTICS: &str = "-XX:-UsePerfData";

/// Compiles `text`, and returns the command that starts it.
pub(super) fn build(text: &str, workshop: &Workshop<'_>) -> Result<Command, JudgeError> {
    let mut source = Source::new(text);
    let mut classes = Classes::default();
    move_to_package(&mut source);
    classes.visit(&mut source, 0..usize::MAX, "");
    // With no class found the file is broken, and the compiler will say how.
    let entry = classes.entry.unwrap_or("UserSolution".into());

    workshop.write(FILE, &format!("package {PACKAGE}; {}", source.edited()))?;
    workshop.write("Driver.java", DRIVER)?;
    let mut javac = Command::new("javac");
    javac.arg(format!("-J{NO_STATISTICS}"));
    javac.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."]);
    javac.args([FILE, "Driver.java"]);
    if !classes.has_solution {
        workshop.write("Solution.java", SOLUTION)?;
        javac.arg("Solution.java");
    }
    if !workshop.compile(javac)? {
        return Err(JudgeError::MissingTool(
            "javac is not on the PATH; install a JDK, 8 or later \
             (Debian or Ubuntu: apt install default-jdk; elsewhere: Eclipse Temurin)"
                .into(),
        ));
    } else if !workshop.path(&format!("{PACKAGE}/{entry}.class")).exists() {
        return Err(not_a_submission(format!("no class in it defines {ENTRY}")));
    }
    let mut java = Command::new("java");
    java.args([NO_STATISTICS, "-cp", ".", "numball.Driver", &format!("{PACKAGE}.{entry}")]);
    Ok(java)
}

/// Drops the file's `package` line, and points what named that package at [`PACKAGE`].
fn move_to_package(source: &mut Source<'_>) {
    let mut own = Vec::new();
    for item in source.items(0..source.len()) {
        let (head, start) = (source.words(item.head.clone()), item.head.start);
        let name = start + 1 + usize::from(head.get(1) == Some(&"static"));
        match head.first() {
            Some(&"package") => {
                own = head[1..].to_vec();
                source.replace(item.whole(), "");
            }
            Some(&"import") if source.at(name) == "Solution" => {
                source.replace(name..name + 1, &format!("{PACKAGE}.Solution"));
            }
            Some(&"import") if !own.is_empty() && head[name - start..].starts_with(&own) => {
                source.replace(name..name + own.len(), PACKAGE);
            }
            _ => source.remove(item.head, &["public"]),
        }
    }
    // `Solution` is in that package whatever the file says, as in `import other.Solution.Result`.
    for class in (0..source.len()).filter(|&at| source.at(at) == "Solution").collect::<Vec<_>>() {
        let mut start = class;
        while start >= 2 && source.at(start - 1) == "." {
            start -= 2;
        }
        source.replace(start..class, &format!("{PACKAGE}."));
    }
}

/// What a walk over the file's classes finds.
#[derive(Default)]
struct Classes {
    /// The class that has `doUserImplementation`, as the Java machine names it.
    entry: Option<String>,
    has_solution: bool,
}

impl Classes {
    /// Walks the members of the class `outer`, and hands a pasted judge's `query` to the driver.
    fn visit(&mut self, source: &mut Source<'_>, span: Range<usize>, outer: &str) {
        const MAX_NESTING: usize = 8;
        for item in source.items(span.start..span.end.min(source.len())) {
            let head = source.words(item.head.clone());
            let class = head.windows(2).find(|pair| pair[0] == "class").map(|pair| pair[1]);
            if !item.has_block() {
                continue;
            } else if let Some(class) = class.filter(|_| outer.matches('$').count() < MAX_NESTING) {
                self.has_solution |= outer.is_empty() && class == "Solution";
                let name = if outer.is_empty() { class.into() } else { format!("{outer}${class}") };
                self.visit(source, item.body.start + 1..item.body.end - 1, &name);
            } else if source.function(&item, ENTRY).is_some() {
                self.entry =
                    self.entry.take().filter(|old| old == "UserSolution").or(Some(outer.into()));
            } else if let Some(guess) = source.query_parameter(&item)
                && head.contains(&"static")
                && head.windows(2).any(|pair| pair == ["Result", "query"])
                && !source.words(item.body.clone()).contains(&"query")
            {
                source.replace(
                    item.body,
                    &format!("{{ return numball.Driver.query({guess}, Result.class); }}"),
                );
            }
        }
    }
}
