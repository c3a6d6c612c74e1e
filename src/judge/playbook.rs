//! Judging a guesser in this process.

use super::{Case, Cases, Judge, Query, bout::Bout};
use crate::{
    game::{Candidates, Code, Goal, Position, Reply},
    strategy::Guesser,
};

impl Judge {
    /// Plays `guesser` against each case in turn. The game ends as soon as the goal is reached.
    ///
    /// A guesser that is past both this judge's limit and the default one is stopped.
    pub fn guesser<'a, G: Guesser + 'a>(
        &self,
        guesser: G,
        cases: &'a Cases,
    ) -> impl Iterator<Item = Case> + use<'a, G> {
        let judge = self.clone();
        let start = Position::new(cases.rules(), self.goal);
        let start = start.answer().map_or(Entry::Unasked(start.candidates().clone()), Entry::Over);
        let mut book = Playbook { guesser, goal: self.goal, entries: vec![start] };
        cases.iter().map(move |secret| {
            let mut bout = judge.bout(cases.rules(), secret);
            book.play(&mut bout, judge.limit.max(Self::DEFAULT_LIMIT));
            bout.into_case()
        })
    }
}

/// A guesser with its answers so far, so that it thinks once about each position it meets.
struct Playbook<G> {
    guesser: G,
    goal: Goal,
    /// The start of the game comes first.
    entries: Vec<Entry>,
}

enum Entry {
    Unasked(Candidates),
    /// A guess, and the entry that follows each reply. An invalid guess gets no reply.
    Ask(Code, Vec<(Option<Reply>, usize)>),
    Over(Code),
}

impl<G: Guesser> Playbook<G> {
    fn play(&mut self, bout: &mut Bout, most_queries: usize) {
        let mut at = 0;
        loop {
            match &self.entries[at] {
                Entry::Over(secret) => return bout.answer(*secret),
                _ if bout.queries().len() > most_queries => return,
                Entry::Unasked(candidates) => {
                    self.entries[at] = self.think(candidates.clone(), bout)
                }
                Entry::Ask(guess, branches) => {
                    let reply = bout.ask(*guess);
                    let Some(branch) = branches.iter().find(|b| b.0 == reply) else { return };
                    at = branch.1;
                }
            }
        }
    }

    fn think(&mut self, candidates: Candidates, bout: &Bout) -> Entry {
        let clues = bout.queries().iter().filter_map(|query| match query {
            Query::Scored(clue) => Some(*clue),
            Query::Invalid(_) => None,
        });
        let position = Position::from_parts(self.goal, clues.collect(), candidates);
        let (guess, candidates) = (self.guesser.guess(&position), position.candidates());
        if bout.rules().check_guess(guess).is_err() {
            self.entries.push(Entry::Unasked(candidates.clone()));
            return Entry::Ask(guess, vec![(None, self.entries.len() - 1)]);
        }
        let branches = candidates.split(guess).into_iter().map(|(reply, part)| {
            let answer =
                part.only().filter(|&secret| self.goal == Goal::Identify || secret == guess);
            self.entries.push(answer.map_or(Entry::Unasked(part), Entry::Over));
            (Some(reply), self.entries.len() - 1)
        });
        Entry::Ask(guess, branches.collect())
    }
}
