//! A case that has come before its turn. Copies end in no useful order, so nearly all cases wait,
//! and a solution that asks every number in turn makes millions of queries.

use std::sync::Arc;

use crate::{
    game::{Clue, Id, Rules},
    judge::{Case, Query},
};

/// A case, with its queries packed where that saves memory.
pub(super) struct Waiting(Case, Option<Vec<Id>>);

impl Waiting {
    /// The `rules` are those whose guesses the judge takes.
    pub fn new(mut case: Case, rules: &Rules) -> Self {
        let id = |query: &Query| rules.id(query.clue()?.guess());
        // The secrets of a lost game share its queries already.
        let is_own = case.answer() == Some(case.secret());
        let ids: Option<Vec<Id>> =
            is_own.then(|| case.queries().iter().map(id).collect()).flatten();
        if ids.is_some() {
            case.queries = Arc::default();
        }
        Self(case, ids)
    }

    pub fn into_case(self, rules: &Rules) -> Case {
        let Self(mut case, ids) = self;
        if let Some(ids) = ids {
            let (guesses, secret) = (ids.into_iter().map(|id| rules.code(id)), case.secret());
            let query = |guess| Query::Scored(Clue::new(guess, rules.score(guess, secret)));
            case.queries = Arc::new(guesses.map(query).collect());
        }
        case
    }
}
