use std::path::Path;

use crate::name::named;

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

named!(Language {
    Cpp => "C++",
    Java => "Java",
    Python => "Python",
    JavaScript => "JavaScript",
});
