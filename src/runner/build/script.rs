//! Checking a Python or JavaScript submission. Its driver does that, with the language's own parser.
//!
//! The driver's arguments are a copy of the submission, the path of the original, and the site's
//! version of the language or `-`. With `check` after them, it says what it finds, a fact a line.

use std::process::Command;

use super::{
    dir::{BuildDir, Built},
    error::BuildError,
};
use crate::runner::warning::{Remark, Warning};

/// A language that needs no compiler.
pub(super) struct Script {
    /// What the submission is called while it runs.
    pub file: &'static str,
    driver: (&'static str, &'static str),
    adapter: &'static str,
    /// The names that its interpreter may have, its flags, and one more for `--debug`.
    programs: &'static [&'static str],
    flags: &'static [&'static str],
    debug_flag: &'static str,
    missing: fn() -> BuildError,
}

pub(super) const PYTHON: Script = Script {
    file: "numball-solution.py",
    driver: ("numball-driver.py", include_str!("driver.py")),
    adapter: "adapter.py",
    programs: &["python3", "python", "py"],
    flags: &["-B", "-X", "utf8"],
    debug_flag: "-Xdev",
    missing: || BuildError::NoPython,
};

pub(super) const JAVASCRIPT: Script = Script {
    file: "numball-solution.js",
    driver: ("numball-driver.cjs", include_str!("driver.js")),
    adapter: "numball-adapter.cjs",
    programs: &["node", "nodejs"],
    flags: &[],
    debug_flag: "--trace-warnings",
    missing: || BuildError::NoNode,
};

impl Script {
    pub fn build(&self, text: &str, dir: &BuildDir<'_>) -> Result<Built, BuildError> {
        let (file, driver) =
            (dir.write(self.file, text)?, dir.write(self.driver.0, self.driver.1)?);
        dir.write(self.adapter, dir.kit.adapter)?;
        let version = dir.contest.site.map_or("-", |site| site.python);
        let command = |program: &str| {
            let mut command = Command::new(program);
            command.args(self.flags).args(dir.is_debug().then_some(self.debug_flag));
            command.args([&driver, &file, &dir.origin.folder.join(&dir.origin.name)]).arg(version);
            command
        };
        for program in self.programs {
            // The name may be that of Python 2, or of the stub that sends Windows users to the Store.
            let mut check = command(program);
            check.arg("check");
            let Some(output) = dir.run(check)?.filter(|it| !it.facts.is_empty()) else { continue };
            let (mut launch, mut remarks, facts) = (None, Vec::new(), output.facts.clone());
            output.accepted()?;
            for fact in &facts {
                let (kind, value) = fact.split_once(' ').unwrap_or_default();
                let (line, name) = value.split_once(' ').unwrap_or((value, ""));
                let remark = match kind {
                    "library" => Remark::Library(name.into()),
                    "beside" => Remark::OtherFile(format!("{name}.py")),
                    "newer" => Remark::Newer(format!("Python {version}"), name.into()),
                    "judge" => Remark::PastedJudge(dir.contest.query),
                    "runs-on" => {
                        launch = Some(command(value));
                        continue;
                    }
                    _ => continue,
                };
                remarks.push(Warning(remark, line.parse().ok().map(|line| dir.origin.line(line))));
            }
            let [ignores_limit, can_copy] =
                ["ignores-limit", "can-copy"].map(|it| facts.contains(&it.into()));
            let launch = launch.ok_or(dir.no_entry())?;
            return Ok(Built { launch, remarks, global_bytes: 0, ignores_limit, can_copy });
        }
        Err((self.missing)())
    }
}
