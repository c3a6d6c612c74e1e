//! Judging a guesser in this process.

use std::ops::Range;

use super::{Case, Cases, Judge, Query, bout::Bout};
use crate::{
    game::{Candidates, Code, Goal, Id, Position, Reply, Rules},
    partition::{Board, Cutter, Lanes},
    strategy::Guesser,
};

/// Up to this many guesses, keeping every secret's game takes little memory.
const KEEP_GAMES_UP_TO: usize = 50_000;

impl Judge {
    /// Plays `guesser` against each case in turn. The game ends as soon as the goal is reached.
    ///
    /// A guesser that is past both this judge's limit and the default one is stopped.
    pub fn guesser<'a, G: Guesser + 'a>(
        &self,
        guesser: G,
        cases: &'a Cases,
    ) -> impl Iterator<Item = Case> + use<'a, G> {
        let (judge, rules) = (self.clone(), cases.rules());
        let mut book = Playbook::new(guesser, rules, self.goal);
        // In a long list secrets come again, and get the same game.
        let codes = rules.guesses().len();
        let keeps_games = codes <= KEEP_GAMES_UP_TO && cases.ids().len() > codes;
        let mut games = vec![None; if keeps_games { codes } else { 0 }];
        cases.ids().iter().map(move |&secret| {
            let mut play = || {
                let mut bout = judge.bout(rules, rules.code(secret));
                book.play(&mut bout, judge.limit.max(Self::DEFAULT_LIMIT));
                bout.into_case()
            };
            match games.get_mut(secret.index()) {
                Some(game) => game.get_or_insert_with(play).clone(),
                None => play(),
            }
        })
    }
}

/// A guesser with its answers so far, so that it thinks once about each position it meets.
struct Playbook<G> {
    guesser: G,
    goal: Goal,
    board: Board,
    /// Each position with the reply that leads to it. The start of the game comes first.
    entries: Vec<(Reply, Entry)>,
    /// All secrets, arranged so that the candidates of each unasked position are together.
    secrets: Vec<Id>,
    lanes: Lanes,
    cutter: Cutter,
}

#[derive(Clone)]
enum Entry {
    /// Where the candidates are among the secrets.
    Unasked(Range<u32>),
    /// A legal guess, and the entries that can follow.
    Ask(Id, Range<u32>),
    /// A guess that gets no reply, and the entry that follows.
    Invalid(Box<Code>, u32),
    Over(Id),
}

impl<G: Guesser> Playbook<G> {
    fn new(guesser: G, rules: &Rules, goal: Goal) -> Self {
        let secrets = rules.secret_ids().to_vec();
        let start = match secrets[..] {
            [secret] if goal == Goal::Identify => Entry::Over(secret),
            _ => Entry::Unasked(0..secrets.len() as u32),
        };
        let (entries, (lanes, cutter)) = (vec![(rules.win(), start)], Default::default());
        Self { guesser, goal, board: Board::new(rules), entries, secrets, lanes, cutter }
    }

    fn play(&mut self, bout: &mut Bout, most_queries: usize) {
        let mut at = 0;
        loop {
            match self.entries[at].1.clone() {
                Entry::Over(secret) => return bout.answer(self.board.rules().code(secret)),
                _ if bout.has_failed() && bout.queries().len() >= most_queries => return,
                Entry::Unasked(span) => self.entries[at].1 = self.think(span, bout),
                Entry::Invalid(guess, next) => {
                    bout.ask_invalid(guess);
                    at = next as usize;
                }
                Entry::Ask(guess, next) => {
                    let reply = bout.ask_legal(self.board.rules().code(guess));
                    let mut next = next.map(|at| at as usize);
                    // No reply comes once the contest has stopped counting.
                    let Some(next) = next.find(|&at| Some(self.entries[at].0) == reply) else {
                        return;
                    };
                    at = next;
                }
            }
        }
    }

    fn think(&mut self, span: Range<u32>, bout: &Bout) -> Entry {
        let rules = self.board.rules();
        let secrets = &mut self.secrets[span.start as usize..span.end as usize];
        let clues = bout.queries().iter().filter_map(|query| match query {
            Query::Scored(clue) => Some(*clue),
            Query::Invalid(_) => None,
        });
        let position =
            Position::from_parts(self.goal, clues.collect(), Candidates::of(rules, secrets));
        let code = self.guesser.guess(&position);
        let first = self.entries.len() as u32;
        if let [secret] = *secrets
            && rules.code(secret) == code
        {
            self.entries.push((rules.win(), Entry::Over(secret)));
            return Entry::Ask(secret, first..first + 1);
        }
        let Some(guess) = rules.id(code) else {
            self.entries.push((rules.win(), Entry::Unasked(span)));
            return Entry::Invalid(code.into(), first);
        };

        self.lanes.load(&self.board, secrets.iter().copied());
        let mut start = span.start;
        for part in self.cutter.cut(&self.board, guess, &self.lanes) {
            self.secrets[start as usize..][..part.len()].copy_from_slice(part);
            let end = start + part.len() as u32;
            let entry = match *part {
                [secret] if self.goal == Goal::Identify || secret == guess => Entry::Over(secret),
                _ => Entry::Unasked(start..end),
            };
            self.entries.push((code.score(rules.code(part[0])), entry));
            start = end;
        }
        Entry::Ask(guess, first..self.entries.len() as u32)
    }
}
