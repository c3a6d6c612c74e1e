//! numball as its users meet it: the command, and the public library.

mod command;
mod contest;
mod known;
mod library;
mod players;
mod released;
mod run;
mod search;
