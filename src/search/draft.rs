//! A first tree in time close to linear, so that even the largest board has an answer in hand.

use rayon::prelude::*;

use super::{
    Task,
    worker::{Set, Worker},
};
use crate::{
    game::Id,
    partition::{Price, Scan},
    strategy::Node,
};

/// The most guesses that are weighed for one set.
const SAMPLE: usize = 64;
/// Parts of a set this large are drafted side by side.
const PARALLEL_FROM: usize = 2000;

impl Worker<'_> {
    /// A tree that always asks the best of a sample of the candidates. It ignores the
    /// depth limit. Once the search is stopped it hurries, and asks the lowest candidate.
    pub fn draft(&mut self, task: Task<'_>) -> Node {
        let board = self.search.board;
        match *task.secrets {
            [secret] => return Node::Known(secret),
            [first, second] => {
                let parts = [(&[second][..], Node::Known(second)), (&[first], Node::Known(first))];
                return Node::ask(board.rules(), first, parts);
            }
            _ => {}
        }
        self.with_set(task, |worker, set| {
            set.lanes.load(board, task.secrets.iter().copied());
            let guess = worker.pick(task, set).unwrap_or(task.secrets[0]);
            worker.after(guess, &set.lanes, |worker, parts| {
                if task.size() < PARALLEL_FROM {
                    let plans = parts.map(|part| (part, worker.draft(task.part(part))));
                    return Node::ask(board.rules(), guess, plans);
                }
                let parts = parts.collect::<Vec<_>>().into_par_iter();
                let plans = parts.map(|part| (part, worker.fork().draft(task.part(part))));
                Node::ask(board.rules(), guess, plans.collect::<Vec<_>>())
            })
        })
    }

    fn pick(&self, task: Task<'_>, set: &Set) -> Option<Id> {
        let (board, secrets) = (self.search.board, task.secrets);
        let best = |scan: Scan<'_>| board.cheapest(scan, 0).map(|(guess, _)| guess);
        self.search.check().ok()?;
        let scan = Scan {
            guesses: &set.lanes,
            ..self.search.scan(set, &self.search.estimate, Price::MAX)
        };
        if secrets.len() <= SAMPLE {
            return best(scan);
        }
        // An even stride would fall in step with the digits of sorted codes; a prime does not.
        const PRIME: u64 = 2_654_435_761;
        let scattered = |index| secrets[(index * PRIME % secrets.len() as u64) as usize];
        // The lowest comes first, so it wins among equals, as people expect.
        let sample = board.lanes((0..SAMPLE as u64).map(scattered));
        best(Scan { guesses: &sample, ..scan })
    }
}
