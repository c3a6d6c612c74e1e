//! A contest's rules for a case, its input and its score. The processes are in `runner`.

mod analysis;
mod case;
mod cases;
mod fault;
mod in_play;
mod playbook;
mod referee;
mod score;
mod summary;

pub use analysis::{Analysis, Loss, Waste};
pub use case::{Case, Query};
pub use cases::{Cases, InputError, InputFault};
pub use fault::{Fault, Place, Verdict};
pub use referee::Judge;
pub use score::Score;
pub use summary::Summary;
#[cfg(feature = "runner")]
pub(crate) use {case::MAX_QUERIES, in_play::CaseInPlay};

pub use crate::contest::{Contest, Group, UnknownContest};
