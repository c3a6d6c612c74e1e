//! Guessers that look at most one move ahead.

use std::fmt;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Guesser;
use crate::{
    game::{Code, Id, Position, Rules},
    partition::{Board, Price, Scan, Symmetry, Tariff, entropy_terms},
};

/// From this many candidates on, finding the symmetry costs less than it saves.
const SYMMETRY_FROM: usize = 1000;

/// A rule of thumb for the next guess.
///
/// Those that look at how a guess splits the candidates consider every legal guess. Ties go to a
/// guess that can be the secret, then to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The lowest candidate: the textbook solution.
    Elimination,
    /// A candidate drawn at random. One seed gives one strategy.
    Random(u64),
    /// The guess whose largest part is smallest.
    Minimax,
    /// The guess that leaves the fewest candidates on average.
    ExpectedSize,
    /// The guess with the most different replies.
    MostParts,
    /// The guess whose reply tells the most, with two bits of credit if it can win.
    Entropy,
}

impl Heuristic {
    /// Every heuristic, with `seed` for the random one.
    pub fn all(seed: u64) -> impl Iterator<Item = Self> {
        use Heuristic::*;
        [Elimination, Random(seed), Minimax, ExpectedSize, MostParts, Entropy].into_iter()
    }

    /// A guesser that follows this heuristic under any rules.
    pub fn guesser(self) -> impl Guesser + Send + use<> {
        Follower { heuristic: self, ranking: None }
    }

    /// The prices by which this heuristic ranks splits of up to `most` secrets.
    fn tariff(self, most: usize) -> Tariff {
        let by_size = |price: fn(Price) -> Price| (0..=most as Price).map(price).collect();
        // A lone secret costs nothing under any of these, so a perfect split is free.
        match self {
            Self::Minimax => Tariff::dearest(by_size(|size| size.saturating_sub(1))),
            Self::ExpectedSize => Tariff::sum(by_size(|size| size * size - size), 0),
            Self::MostParts => Tariff::sum(by_size(|size| size.saturating_sub(1)), 0),
            _ => {
                let terms = entropy_terms(most.max(2));
                let two_bits = terms[2];
                Tariff::sum(terms, two_bits)
            }
        }
    }
}

impl fmt::Display for Heuristic {
    /// Writes the name that the command line uses.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Elimination => "elimination",
            Self::Random(_) => "random",
            Self::Minimax => "minimax",
            Self::ExpectedSize => "expected-size",
            Self::MostParts => "most-parts",
            Self::Entropy => "entropy",
        })
    }
}

struct Follower {
    heuristic: Heuristic,
    /// Made for the rules of the first position that needs it.
    ranking: Option<Ranking>,
}

impl Guesser for Follower {
    fn guess(&mut self, position: &Position) -> Code {
        let (rules, candidates) = (position.rules(), position.candidates());
        let nth = |index| candidates.ids().nth(index).unwrap_or_default();
        rules.code(match self.heuristic {
            Heuristic::Random(seed) if candidates.len() > 1 => nth(draw(seed, position)),
            Heuristic::Elimination => nth(0),
            _ if candidates.len() <= 2 => nth(0),
            heuristic => {
                self.ranking.take_if(|ranking| ranking.board.rules() != rules);
                self.ranking.get_or_insert_with(|| Ranking::new(rules, heuristic)).best(position)
            }
        })
    }
}

/// The index of a random candidate. It depends on the seed and the position alone, so a secret
/// gets the same game whatever was judged before it.
fn draw(seed: u64, position: &Position) -> usize {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for clue in position.clues() {
        let reply = u64::from(clue.reply().strikes()) << 8 | u64::from(clue.reply().balls());
        rng = Xoshiro256PlusPlus::seed_from_u64(rng.random::<u64>() ^ reply);
    }
    rng.random_range(0..position.candidates().len() as u32) as usize
}

/// Finds the cheapest guess under one tariff.
struct Ranking {
    board: Board,
    tariff: Tariff,
}

impl Ranking {
    fn new(rules: &Rules, heuristic: Heuristic) -> Self {
        Self { board: Board::new(rules), tariff: heuristic.tariff(rules.secrets().len()) }
    }

    fn best(&self, position: &Position) -> Id {
        let (board, tariff) = (&self.board, &self.tariff);
        let secrets: Vec<Id> = position.candidates().ids().collect();
        let asked = || position.clues().iter().map(|clue| clue.guess()).collect::<Vec<_>>();
        let few = (secrets.len() >= SYMMETRY_FROM)
            .then(|| Symmetry::of(board, &asked(), &secrets).guesses())
            .flatten();
        let winners = match &few {
            Some(few) => board
                .lanes(few.ids().iter().copied().filter(|id| secrets.binary_search(id).is_ok())),
            None => board.lanes(secrets.iter().copied()),
        };

        // Candidates win ties, so they go first, and another guess has to beat them.
        let masks = board.masks(&secrets);
        let scan =
            Scan { guesses: &winners, secrets: &masks, tariff, below: Price::MAX, stop: None };
        let (winner, below) = board.cheapest(scan, 0).unwrap_or((secrets[0], Price::MAX));
        let floor = tariff.miss();
        if below <= floor {
            return winner;
        }
        let guesses = few.as_ref().unwrap_or(board.guesses());
        board.cheapest(Scan { guesses, below, ..scan }, floor).map_or(winner, |(guess, _)| guess)
    }
}
