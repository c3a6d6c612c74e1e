//! A first tree in time close to linear, so that even the largest board has an answer in hand.

use std::sync::atomic::Ordering::Relaxed;

use super::{context::Context, scratch::Scratch};
use crate::{
    game::Id,
    partition::{Price, Scan},
    strategy::Node,
};

/// The most guesses that are weighed for one set.
const SAMPLE: usize = 64;

/// A tree that always asks the best of a sample of the candidates, and that opens with none of
/// `banned` if it can. Once the search is stopped it hurries, and asks the lowest candidate.
pub(super) fn draft(
    context: &Context<'_>,
    scratch: &mut Scratch,
    secrets: &[Id],
    banned: &[Id],
) -> Node {
    let board = context.board;
    match *secrets {
        [secret] => return Node::Known(secret),
        [first, second] if banned.is_empty() => {
            let parts = [(&[second][..], Node::Known(second)), (&[first], Node::Known(first))];
            return Node::ask(board.rules(), first, parts);
        }
        _ => {}
    }
    let guess = pick(context, scratch, secrets, banned);
    let (mut trial, lanes) = (scratch.trials.take(), &mut scratch.bounded.lanes);
    lanes.load(board, secrets.iter().copied());
    let parts: Vec<Vec<Id>> = trial.cutter.cut(board, guess, lanes).map(<[Id]>::to_vec).collect();
    scratch.trials.give_back(trial);
    let parts: Vec<&[Id]> = parts.iter().map(Vec::as_slice).collect();
    let plans = if secrets.len() < context.thresholds.one_at_a_time {
        parts.into_iter().map(|part| (part, draft(context, scratch, part, &[]))).collect()
    } else {
        context
            .runtime
            .map(parts, |part| (part, draft(context, &mut Scratch::default(), part, &[])))
    };
    Node::ask(board.rules(), guess, plans)
}

fn pick(context: &Context<'_>, scratch: &mut Scratch, secrets: &[Id], banned: &[Id]) -> Id {
    let (board, set, count) = (context.board, &mut scratch.bounded, secrets.len());
    // An even stride would fall in step with the digits of sorted codes; a prime does not.
    // The lowest comes first, so it wins among equals, as people expect.
    let stride: u64 = if count <= SAMPLE { 1 } else { 2_654_435_761 };
    let sample = (0..count as u64).map(|index| secrets[(index * stride % count as u64) as usize]);
    let mut sample = sample.filter(|guess| !banned.contains(guess)).take(SAMPLE);
    if context.runtime.check().is_err() {
        return sample.next().unwrap_or(secrets[0]);
    }
    context.nodes.fetch_add(1, Relaxed);
    set.lanes.load(board, sample);
    set.masks.load(board, secrets);
    let scan = Scan {
        guesses: &set.lanes,
        secrets: &set.masks,
        cost: &context.estimate,
        below: Price::MAX,
        stop: None,
    };
    board.cheapest(scan, 0).map_or(secrets[0], |(guess, _)| guess)
}
