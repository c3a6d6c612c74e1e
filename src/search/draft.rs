//! A first tree in time close to linear, so that even the largest board has an answer in hand.

use rayon::prelude::*;

use crate::{
    game::Id,
    partition::{Board, Parts, Price, Scan, Tariff},
    strategy::Node,
};

/// The most secrets that a guess is judged on, and the most guesses that are judged.
const SAMPLE: usize = 1000;
/// Parts of a set this large are drafted side by side.
const PARALLEL_FROM: usize = 2000;

/// A tree that always asks the candidate which best splits a sample of the candidates.
pub(super) fn draft(board: &Board, estimate: &Tariff, secrets: &[Id]) -> Node {
    let plan = |part| (part, draft(board, estimate, part));
    let guess = match *secrets {
        [secret] => return Node::Known(secret),
        [first, _] => return Node::ask(board.rules(), first, secrets.rchunks(1).map(plan)),
        _ => pick(board, estimate, secrets),
    };
    let mut parts = Parts::default();
    parts.cut(board, guess, &board.lanes(secrets.iter().copied()));
    let plan = |part| (part, draft(board, estimate, part));
    let parts: Vec<&[Id]> = parts.iter().collect();
    if secrets.len() < PARALLEL_FROM {
        Node::ask(board.rules(), guess, parts.into_iter().map(plan))
    } else {
        Node::ask(board.rules(), guess, parts.into_par_iter().map(plan).collect::<Vec<_>>())
    }
}

fn pick(board: &Board, tariff: &Tariff, secrets: &[Id]) -> Id {
    let best_of = |guesses: &[Id], secrets: &[Id]| {
        let (guesses, secrets) = (&board.lanes(guesses.iter().copied()), &board.masks(secrets));
        let scan = Scan { guesses, secrets, tariff, below: Price::MAX, stop: None };
        board.cheapest(scan, 0).map_or(guesses.ids()[0], |(guess, _)| guess)
    };
    if secrets.len() <= SAMPLE {
        return best_of(secrets, secrets);
    }
    // An even stride would fall in step with the digits of sorted codes; a large prime does not.
    const PRIME: u64 = 2_654_435_761;
    let scattered = |index| secrets[(index * PRIME % secrets.len() as u64) as usize];
    let sample: Vec<Id> = (0..SAMPLE as u64).map(scattered).collect();
    // Among equals the sample's winner is arbitrary, and people expect the lowest.
    best_of(&[secrets[0], best_of(&sample, &sample)], secrets)
}
