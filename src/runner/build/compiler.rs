//! The user's C++ compiler, and the flags that it takes.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{self, Path},
    process::Command,
};

use super::{
    dir::{BuildDir, Output},
    error::BuildError,
};

/// A large local array touches each page in turn, as it does on Windows.
const PROBES: &str = "-fstack-clash-protection";

/// Flags for GCC and Clang, each used where the compiler takes it. Of two dialects the later wins.
const FLAGS: &[&str] = &[
    "-std=gnu++11",
    "-std=gnu++14",
    "-std=gnu++17",
    "-std=gnu++2a",
    // GCC lets these pass, and Clang must be told to.
    "-Wno-register",
    "-Wno-narrowing",
    "-Wreturn-type",
    // An optimiser would remove an endless loop with no effect, and so hide a hang.
    "-fno-finite-loops",
    // A call to the library stays a call, which the object file shows.
    "-fno-builtin",
    PROBES,
];

/// Parts of the flags that mean nothing for C.
const CPP_ONLY: [&str; 4] = ["-std=", "-stdlib=", "narrowing", "register"];

pub(super) struct Compiler<'a> {
    dir: &'a BuildDir<'a>,
    /// The program and its first arguments.
    words: Vec<OsString>,
    /// Ours, which `CXXFLAGS` follow and so overrule.
    flags: Vec<&'static str>,
    user_flags: Vec<OsString>,
    /// Flags that overrule `CXXFLAGS` in turn, such as the dialect of a site.
    pub overruling: Vec<&'static str>,
}

/// What a compiler is asked to make.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Preprocess,
    Compile,
    Link,
}

impl<'a> Compiler<'a> {
    /// The compiler in `CXX`, or else the first on the `PATH`.
    pub fn find(dir: &'a BuildDir<'a>) -> Result<Self, BuildError> {
        let chosen = words("CXX")?;
        let candidates = match chosen.is_empty() {
            true => ["g++", "clang++", "c++", "cl"].map(|name| vec![name.into()]).into(),
            false => vec![chosen.clone()],
        };
        for words in candidates {
            let (user_flags, (flags, overruling)) = (self::words("CXXFLAGS")?, Default::default());
            let mut compiler = Self { dir, words, flags, user_flags, overruling };
            let is_dialect = |flag: &OsStr| flag.as_encoded_bytes().starts_with(b"-std=");
            let has_dialect = compiler.words.iter().any(|word| is_dialect(word));
            let wanted = FLAGS.iter().filter(|flag| !(has_dialect && is_dialect(flag.as_ref())));
            match compiler.takes(&wanted.copied().collect::<Vec<_>>()) {
                Err(BuildError::NoCompiler) => continue,
                taken => compiler.flags = taken?,
            }
            return Ok(compiler);
        }
        let named = env::var_os("CXX").filter(|_| !chosen.is_empty());
        Err(named.map_or(BuildError::NoCompiler, |it| {
            BuildError::NoSuchCompiler(it.display().to_string())
        }))
    }

    /// Whether this is Microsoft's compiler, which takes none of the flags for GCC and Clang.
    pub fn is_cl(&self) -> bool {
        Path::new(&self.words[0]).file_stem().is_some_and(|name| name.eq_ignore_ascii_case("cl"))
    }

    /// Those of `wanted` that the compiler takes. It names the others when it refuses them.
    pub fn takes(&self, wanted: &[&'static str]) -> Result<Vec<&'static str>, BuildError> {
        let (empty, mut flags) = ("numball-empty.cpp", wanted.to_vec());
        self.dir.write(empty, "")?;
        loop {
            let probe = self.run(Stage::Preprocess, &flags, &[empty], "numball-empty.ii")?;
            let before = flags.len();
            // An old GCC quotes `-Wno-error=X` as `-Werror=X`.
            let is_named =
                |flag: &str| probe.text.contains(flag.strip_prefix("-Wno-error").unwrap_or(flag));
            flags.retain(|flag| !self.is_cl() && !is_named(flag));
            if probe.is_success || flags.len() == before {
                return Ok(flags);
            }
        }
    }

    /// Makes the file `output` from `inputs`, which are all in the build's folder.
    ///
    /// 64-bit MinGW 8 to 12.2 takes the flag [`PROBES`] and then crashes on it.
    pub fn run(
        &self,
        stage: Stage,
        flags: &[&str],
        inputs: &[&str],
        output: &str,
    ) -> Result<Output, BuildError> {
        let mut flags = [&self.flags, flags].concat();
        let run = |flags: &[&str]| {
            let command = self.command(stage, flags, inputs, output);
            self.dir.run(command)?.ok_or(BuildError::NoCompiler)
        };
        let first = run(&flags)?;
        flags.retain(|&flag| flag != PROBES);
        if first.text.contains("internal compiler error") { run(&flags) } else { Ok(first) }
    }

    fn command(&self, stage: Stage, flags: &[&str], inputs: &[&str], output: &str) -> Command {
        let (program, folder) = (Path::new(&self.words[0]), &self.dir.origin.copy_folder);
        // In this process's folder, the paths in `CXX` and `CXXFLAGS` mean what the user meant. But
        // `cl` litters there, and MinGW cannot always open a path with Korean in it.
        let is_inside = self.is_cl() || (cfg!(windows) && !folder.as_os_str().is_ascii());
        let file = |name: &str| if is_inside { name.into() } else { folder.join(name) };
        let whole =
            path::absolute(program).ok().filter(|_| is_inside && program.iter().count() > 1);
        let mut command = self.with_libraries(whole.as_deref().unwrap_or(program));
        if is_inside {
            command.current_dir(folder);
        }
        // Its messages are read here, so they must not be translated.
        command.args(&self.words[1..]).env("LANGUAGE", "en");
        let is_c = inputs.iter().any(|name| name.ends_with(".c"));
        if self.is_cl() {
            let (stage, option) = match stage {
                Stage::Preprocess => ("/P", "/Fi:"),
                Stage::Compile => ("/c", "/Fo:"),
                Stage::Link => ("/MT", "/Fe:"),
            };
            command.args(["/nologo", "/O2", "/w", "/EHsc", "/utf-8", stage, option, output]);
            command.arg("/I").arg(&self.dir.origin.folder).args(["/I.", "/std:c++latest"]);
            command.args(flags.iter().filter(|flag| flag.starts_with("-D"))).args(&self.user_flags);
        } else {
            let all = flags.iter().map(OsStr::new).chain(self.user_flags.iter().map(AsRef::as_ref));
            let all = all.chain(self.overruling.iter().map(OsStr::new));
            let is_for_cpp =
                |flag: &OsStr| CPP_ONLY.iter().any(|it| flag.to_string_lossy().contains(it));
            command.args(all.filter(|flag| !(is_c && is_for_cpp(flag))));
            command.args(is_c.then_some("-xc")).arg("-idirafter").arg(file("."));
            command.args(match stage {
                Stage::Preprocess => &["-E"][..],
                Stage::Compile => &["-c", "-fno-lto"],
                // Linked statically, it cannot pick up another MinGW's DLLs.
                Stage::Link if cfg!(windows) => &["-w", "-static"],
                Stage::Link => &["-w", "-pthread"],
            });
            command.arg("-iquote").arg(&self.dir.origin.folder).arg("-o").arg(file(output));
        }
        command.args(inputs.iter().map(|name| file(name)));
        command
    }

    /// A command that finds the DLLs beside the compiler, which Windows looks for on the `PATH`.
    pub fn with_libraries(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let folder = Path::new(&self.words[0]).parent().and_then(|up| path::absolute(up).ok());
        let path = env::var_os("PATH").unwrap_or_default();
        if cfg!(windows)
            && let Ok(path) = env::join_paths(folder.into_iter().chain(env::split_paths(&path)))
        {
            command.env("PATH", path);
        }
        command
    }
}

/// The words of an environment variable, split as a shell would split them. One path is one word.
fn words(variable: &'static str) -> Result<Vec<OsString>, BuildError> {
    let value = env::var_os(variable).unwrap_or_default();
    let Some(text) = value.to_str().filter(|text| !Path::new(text).is_file()) else {
        return Ok(vec![value]);
    };
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text.into() };
    let words = shlex::split(&text).ok_or(BuildError::OpenQuote(variable))?;
    Ok(words.into_iter().map(Into::into).collect())
}
