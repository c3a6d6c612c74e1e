//! Building a contest submission.
//!
//! A file is first built as it stands, beside a driver that shows it what the contest's judge
//! would. Only if that fails is it edited, and every edit becomes a warning.

mod compiler;
mod cpp;
mod dir;
mod error;
mod file;
mod java;
mod origin;
mod script;
mod source;
mod submission;
mod symbols;

pub use error::BuildError;
pub use file::SourceFile;
pub(super) use origin::Origin;
pub use submission::Submission;
