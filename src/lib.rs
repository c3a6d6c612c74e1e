mod encoding;
mod game;
mod partition;
mod search;
mod strategy;
#[cfg(test)]
mod testing;
pub use game::*;
pub use partition::vector_level;
pub use search::*;
pub use strategy::*;
