//! What holds for every command, and for the files that they read and write.

mod compare;
mod docs;
mod export;
mod input;
mod language;
#[cfg(unix)]
mod out;
mod rules;
mod trees;
mod usage;
