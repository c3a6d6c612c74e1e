//! Judging a guesser in this process.

use std::{mem, ops::Range, sync::Arc};

use super::{
    case::{Case, Query},
    cases::Cases,
    in_play::CaseInPlay,
    referee::Judge,
};
use crate::{
    game::{Candidates, Clue, Code, Goal, Id, Position, Rules},
    partition::{Board, Cutter, Lanes},
    strategy::Guesser,
};

/// Up to this many guesses, keeping every secret's game takes little memory.
const KEEP_GAMES_UP_TO: usize = 50_000;

impl Judge {
    /// Plays `guesser` against each case in turn. The game ends as soon as the goal is reached.
    ///
    /// The guesser is asked once about each position, and its guess is remembered. A game is
    /// stopped once it has passed both this judge's limit and the default one.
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
        cases.ids().iter().map(move |&secret| match games.get_mut(secret.index()) {
            Some(game) => game.get_or_insert_with(|| book.play(&judge, secret)).clone(),
            None => book.play(&judge, secret),
        })
    }

    /// Like [`guesser`](Self::guesser), for a guesser that learns or uses chance. It is asked for
    /// every guess of every game, which takes longer.
    pub fn stateful_guesser<'a, G: Guesser + ?Sized>(
        &self,
        guesser: &'a mut G,
        cases: &'a Cases,
    ) -> impl Iterator<Item = Case> + use<'a, G> {
        let (judge, start) = (self.clone(), Position::new(cases.rules(), self.goal));
        cases.iter().map(move |secret| {
            let (mut game, mut position) = (judge.start_case(cases.rules(), secret), start.clone());
            while position.answer().is_none() && !judge.stops(&game) {
                let guess = guesser.guess(&position);
                position = position.after(game.ask(guess).map(|reply| Clue::new(guess, reply)));
            }
            position.answer().into_iter().for_each(|answer| game.answer(answer));
            game.into_case()
        })
    }

    /// Whether a guesser has gone on for so long that it may never end.
    fn stops(&self, game: &CaseInPlay) -> bool {
        game.has_failed() && game.queries.len() >= self.limit.max(Self::DEFAULT_LIMIT)
    }
}

/// A guesser, and how far each secret's game is known from the games before it.
///
/// Secrets that have given the same replies so far form a part, and get the same next guess. So
/// the first game to reach a part asks the guesser and splits the part, for all of its secrets.
struct Playbook<G> {
    guesser: G,
    goal: Goal,
    board: Board,
    parts: Vec<Part>,
    /// For each secret by its id, the index of its part.
    part_of: Vec<u32>,
    /// All secrets, with those of each part together.
    secrets: Vec<Id>,
    /// The codes that the guesser asked, and the rules do not list.
    unlisted: Vec<Code>,
    lanes: Lanes,
    cutter: Cutter,
}

struct Part {
    /// The guesses that lead to it.
    guesses: Arc<[Guess]>,
    /// Where its secrets are. It is empty once the one secret is found.
    span: Range<u32>,
}

#[derive(Clone, Copy)]
enum Guess {
    Legal(Id),
    /// An index of [`Playbook::unlisted`].
    Unlisted(u32),
}

impl<G: Guesser> Playbook<G> {
    fn new(guesser: G, rules: &Rules, goal: Goal) -> Self {
        let secrets = rules.secret_ids().to_vec();
        let is_known = goal == Goal::Identify && secrets.len() == 1;
        let span = 0..if is_known { 0 } else { secrets.len() as u32 };
        let parts = vec![Part { guesses: [].into(), span }];
        let (board, part_of) = (Board::new(rules), vec![0; rules.guesses().len()]);
        let (unlisted, lanes, cutter) = Default::default();
        Self { guesser, goal, board, parts, part_of, secrets, unlisted, lanes, cutter }
    }

    fn play(&mut self, judge: &Judge, secret: Id) -> Case {
        let code = self.board.rules().code(secret);
        let mut game = judge.start_case(self.board.rules(), code);
        loop {
            let index = self.part_of[secret.index()] as usize;
            let part = &self.parts[index];
            match part.guesses.get(game.queries.len()) {
                None if part.span.is_empty() => break game.answer(code),
                _ if judge.stops(&game) => break,
                Some(&Guess::Legal(id)) => _ = game.ask_legal(self.board.rules().code(id)),
                Some(&Guess::Unlisted(index)) => _ = game.ask(self.unlisted[index as usize]),
                None => self.split(judge, index, &game.queries),
            }
        }
        game.into_case()
    }

    /// Asks the guesser about the part that `queries` led to, and splits it by the guess.
    fn split(&mut self, judge: &Judge, index: usize, queries: &[Query]) {
        let (rules, part) = (self.board.rules(), &mut self.parts[index]);
        let secrets = &self.secrets[part.span.start as usize..part.span.end as usize];
        let clues = queries.iter().filter_map(Query::clue).collect();
        let position = Position::from_parts(self.goal, clues, Candidates::of(rules, secrets));
        let code = self.guesser.guess(&position);
        if matches!(*secrets, [secret] if rules.code(secret) == code) {
            // Naming the secret asks it, so this guess need not be kept.
            return part.span = 0..0;
        }
        let guess =
            rules.id(code).map_or(Guess::Unlisted(self.unlisted.len() as u32), Guess::Legal);
        part.guesses = part.guesses.iter().copied().chain([guess]).collect();
        let scored: Vec<Vec<Id>>;
        let parts: &mut dyn Iterator<Item = &[Id]> = if let Guess::Legal(guess) = guess {
            self.lanes.load(&self.board, secrets.iter().copied());
            &mut self.cutter.cut(&self.board, guess, &self.lanes)
        } else {
            self.unlisted.push(code);
            // A contest may take more guesses than its rules list, as Programmers takes 1023.
            if judge.guesses(rules).check_guess(code).is_err() {
                return;
            }
            let split = Candidates::of(rules, secrets).split(code);
            scored = split.iter().map(|(_, part)| part.ids().collect()).collect();
            &mut scored.iter().map(Vec::as_slice)
        };

        let (guesses, mut start) = (mem::take(&mut part.guesses), part.span.start);
        for secrets in parts {
            self.secrets[start as usize..][..secrets.len()].copy_from_slice(secrets);
            secrets.iter().for_each(|id| self.part_of[id.index()] = self.parts.len() as u32);
            let end = start + secrets.len() as u32;
            let is_found = matches!(*secrets, [only] if self.goal == Goal::Identify || rules.code(only) == code);
            let span = if is_found { 0..0 } else { start..end };
            self.parts.push(Part { guesses: Arc::clone(&guesses), span });
            start = end;
        }
    }
}
