//! The contest's rules for one case, whoever is playing.

use std::fmt::Display;

use super::{Case, MAX_QUERIES, Query, Verdict, case::Record};
use crate::game::{Clue, Code, Goal, Reply, Rules};

/// A case in progress. It alone knows the secret.
#[derive(Clone)]
pub(super) struct Bout {
    rules: Rules,
    goal: Goal,
    limit: usize,
    won: bool,
    case: Record,
}

impl Bout {
    pub fn new(rules: &Rules, goal: Goal, secret: Code, limit: usize) -> Self {
        let queries = Vec::with_capacity(8);
        let case = Record { secret, queries, answer: None, verdict: Verdict::Ok, cause: None };
        Self { rules: rules.clone(), goal, limit, won: false, case }
    }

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
        let reply = guess.score(self.case.secret);
        self.won |= guess == self.case.secret;
        self.count(Query::Scored(Clue::new(guess, reply))).then_some(reply)
    }

    /// Counts a query that is not even a code.
    pub fn ask_invalid(&mut self, text: impl Display) {
        self.count(Query::Invalid(text.to_string().into()));
    }

    /// Takes the final answer. Under `confirm`, naming a secret not yet asked is one more query.
    pub fn answer(&mut self, answer: Code) {
        self.case.answer = Some(answer);
        if answer != self.case.secret {
            self.fail(Verdict::WrongAnswer, format!("it answered {answer}"));
        } else if self.goal == Goal::Confirm && !self.won {
            self.ask(answer);
        }
    }

    /// Ends a game that has no stated answer. A guess with all strikes serves as one.
    pub fn leave(&mut self) {
        if self.won {
            self.answer(self.case.secret);
        } else {
            self.fail(Verdict::WrongAnswer, "it exited without an answer");
        }
    }

    /// Records a fault. The first one gives the verdict, and later ones only add to the cause.
    pub fn fail(&mut self, verdict: Verdict, cause: impl Display) {
        match &mut self.case.cause {
            None => (self.case.verdict, self.case.cause) = (verdict, Some(cause.to_string())),
            Some(earlier) if verdict != self.case.verdict => {
                *earlier += &format!(", and then {cause}")
            }
            Some(_) => {}
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the secret has been asked.
    pub fn is_won(&self) -> bool {
        self.won
    }

    pub fn has_failed(&self) -> bool {
        self.case.verdict != Verdict::Ok
    }

    pub fn queries(&self) -> &[Query] {
        &self.case.queries
    }

    pub fn into_case(self) -> Case {
        Case(self.case.into())
    }

    /// Says whether the query still counts.
    fn count(&mut self, query: Query) -> bool {
        let counts = self.case.queries.len() < MAX_QUERIES;
        if self.case.queries.len() == self.limit {
            self.fail(Verdict::OverLimit, format!("it made more than {} queries", self.limit));
        }
        self.case.queries.extend(counts.then_some(query));
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn queries_past_a_million_get_no_reply_and_do_not_count() {
        let secret = "1234".parse().unwrap();
        let mut bout = Bout::new(&Rules::default(), Goal::Identify, secret, 2520);
        assert!((0..MAX_QUERIES).all(|_| bout.ask(secret) == Some(Reply::new(4, 0))));
        assert_eq!(bout.ask(secret), None);
        bout.answer(secret);
        let case = bout.into_case();
        assert_eq!((case.count(), case.verdict()), (MAX_QUERIES, Verdict::OverLimit));
    }
}
