//! The contest's rules for one case, whoever is playing.

use std::fmt::Display;

use super::{
    case::{Case, Failure, MAX_QUERIES, Query},
    fault::Fault,
    referee::Judge,
};
use crate::game::{Clue, Code, Goal, Reply, Rules};

/// A case in progress.
pub(crate) struct CaseInPlay {
    /// They say which guesses are taken, and how those are scored.
    pub rules: Rules,
    goal: Goal,
    limit: usize,
    refuses_invalid: bool,
    /// Whether the secret has been asked.
    pub is_won: bool,
    secret: Code,
    pub queries: Vec<Query>,
    answer: Option<Code>,
    failure: Option<Failure>,
}

impl Judge {
    pub(crate) fn start_case(&self, rules: &Rules, secret: Code) -> CaseInPlay {
        CaseInPlay {
            rules: self.guesses(rules).clone(),
            goal: self.goal,
            limit: self.limit,
            refuses_invalid: self.contest.description().refuses_invalid,
            is_won: false,
            secret,
            queries: Vec::with_capacity(8),
            answer: None,
            failure: None,
        }
    }
}

impl CaseInPlay {
    /// Counts a query, and replies if it is a legal guess.
    pub fn ask(&mut self, guess: Code) -> Option<Reply> {
        if self.rules.check_guess(guess).is_err() {
            self.ask_invalid(guess);
            return None;
        }
        self.ask_legal(guess)
    }

    /// [`ask`](Self::ask), for a guess that is known to be legal.
    pub fn ask_legal(&mut self, guess: Code) -> Option<Reply> {
        let reply = self.rules.score(guess, self.secret);
        self.is_won |= guess == self.secret;
        self.count(Query::Scored(Clue::new(guess, reply))).then_some(reply)
    }

    /// Counts a query that is not even a code.
    pub fn ask_invalid(&mut self, text: impl Display) {
        self.count(Query::Invalid(text.to_string().into()));
        if self.refuses_invalid {
            self.fail(Fault::InvalidGuess(text.to_string()));
        }
    }

    /// Takes the final answer. Under `confirm`, naming a secret not yet asked is one more query.
    pub fn answer(&mut self, answer: Code) {
        self.answer = Some(answer);
        if answer != self.secret {
            self.fail(Fault::WrongAnswer(answer.to_string()));
        } else if self.goal == Goal::Confirm && !self.is_won {
            self.ask(answer);
        }
    }

    /// Records a fault. The first one gives the verdict, and later ones only add to the cause.
    pub fn fail(&mut self, fault: Fault) {
        let failure = self.failure.get_or_insert_default();
        if failure.faults.iter().all(|earlier| earlier.verdict() != fault.verdict()) {
            failure.faults.push(fault);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn into_case(self) -> Case {
        let Self { secret, queries, answer, failure, .. } = self;
        Case { secret, queries: queries.into(), answer, failure: failure.map(Into::into) }
    }

    /// Says whether the query still counts.
    fn count(&mut self, query: Query) -> bool {
        let counts = self.queries.len() < MAX_QUERIES;
        if self.queries.len() == self.limit {
            self.fail(Fault::OverLimit(self.limit));
        }
        self.queries.extend(counts.then_some(query));
        counts
    }
}

/// What only a game with a process needs.
#[cfg(feature = "runner")]
impl CaseInPlay {
    /// Ends a game that has no stated answer. A guess with all strikes serves as one.
    pub fn leave(&mut self) {
        if self.is_won { self.answer(self.secret) } else { self.fail(Fault::NoAnswer) }
    }

    /// Keeps the end of the process's standard error, if the case has failed.
    pub fn keep_errors(&mut self, errors: &str) {
        const LINES: usize = 10;
        const WIDTH: usize = 200;
        let Some(failure) = &mut self.failure else { return };
        for line in errors.trim_end().lines().rev().take(LINES) {
            let shown = line.chars().filter(|&c| c == '\t' || !c.is_control()).take(WIDTH);
            failure.last_errors.insert_str(0, &shown.chain(['\n']).collect::<String>());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Verdict;

    #[test]
    fn queries_past_a_million_get_no_reply_and_do_not_count() {
        let secret = "1234".parse().unwrap();
        let mut game = Judge::new(Goal::Identify).start_case(&Rules::default(), secret);
        assert!((0..MAX_QUERIES).all(|_| game.ask(secret) == Some(Reply::new(4, 0))));
        assert_eq!(game.ask(secret), None);
        game.answer(secret);
        let case = game.into_case();
        assert_eq!((case.count(), case.verdict()), (MAX_QUERIES, Verdict::OverLimit));
    }
}
