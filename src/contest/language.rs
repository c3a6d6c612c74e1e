use std::{fmt, path::Path};

/// A language that a contest takes. It displays as its name, such as `C++`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// C++11 or later.
    Cpp,
    /// Java 8 or later.
    Java,
    /// Python 3.6 or later.
    Python,
    /// JavaScript, as Node.js runs it.
    JavaScript,
}

impl Language {
    /// The language of a file, by its extension. C counts as C++.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "cpp" | "cc" | "cxx" | "c++" | "c" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" => Some(Self::JavaScript),
            _ => None,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
        })
    }
}
