//! Which step of docs/guide.md would save a solution the most queries.

use numball::judge::{Score, Waste};

use crate::cli::locale::tr;

/// The totals over all 5040 secrets after steps 1, 2 and 3.
const TOTALS: [f64; 3] = [25_226.0, 23_743.0, 22_930.0];

/// The step that would help most after a run of the standard game, if one is clearly worth it.
pub fn best_step(score: &Score, waste: Waste) -> Option<usize> {
    let cases = score.cases() as f64;
    let [first, second, third] = TOTALS.map(|total| total / 5040.0);
    let useless = (waste.invalid + waste.idle) as f64 / cases;
    let known = waste.known as f64 / cases;
    let mean = score.total() as f64 / cases - useless - known;
    let savings = [
        useless + (mean - first).max(0.0),
        known,
        mean.min(first) - second,
        mean.min(second) - third,
    ];
    let (step, saving) = (0..).zip(savings).max_by(|a, b| a.1.total_cmp(&b.1))?;
    // The mean of a few games is largely luck.
    (saving > 0.05 + 2.0 / cases.sqrt()).then_some(step)
}

pub fn advice(step: usize) -> String {
    let advice = match step {
        0 => tr!(
            "Keep a list of the codes that fit every reply so far, and ask only those.",
            "지금까지의 모든 결과와 맞는 후보의 목록을 두고, 그 안에서만 질의하세요.",
        ),
        1 => tr!(
            "When only one code fits the replies, put it in `guess` and return without asking it.",
            "후보가 하나만 남으면 질의하지 말고, 그 수를 `guess`에 넣고 return하세요.",
        ),
        2 => tr!(
            "Try each candidate as the guess, and ask the one that splits the others most evenly.",
            "후보를 하나씩 따져 보고, 나머지 후보를 가장 고르게 나누는 수를 질의하세요.",
        ),
        _ => tr!(
            "Try all 5040 codes as the guess, even those that cannot be the secret.",
            "정답이 될 수 없는 수까지 포함해 5040개 모두를 질의할 수로 따져 보세요.",
        ),
    };
    tr!(
        "What would help most is step {step} of the guide (docs/guide.md):\n  {advice}",
        "가이드(docs/guide.ko.md)의 {step}단계가 가장 도움이 됩니다.\n  {advice}",
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use numball::{
        Goal, Guesser, Heuristic, Position, Rules,
        judge::{Analysis, Cases, Judge},
    };

    fn step(guesser: impl Guesser, goal: Goal) -> Option<usize> {
        let cases = Cases::all(&Rules::default());
        let mut analysis = Analysis::new(cases.rules(), Goal::Identify);
        let played = Judge::new(goal).guesser(guesser, &cases).inspect(|case| analysis.add(case));
        best_step(&played.collect(), analysis.waste())
    }

    #[test]
    fn each_solution_is_sent_to_its_next_step() {
        let (lowest, best) = (Heuristic::Elimination, Heuristic::ExpectedSize);
        assert_eq!(step(lowest.guesser(), Goal::Confirm), Some(1));
        assert_eq!(step(lowest.guesser(), Goal::Identify), Some(2));
        assert_eq!(step(Heuristic::Minimax.guesser(), Goal::Identify), Some(3));
        assert_eq!(step(best.guesser(), Goal::Identify), None);
        let stubborn = |position: &Position| match position.clues().len() {
            0..3 => "0123".parse().unwrap(),
            _ => position.candidates().iter().next().unwrap(),
        };
        assert_eq!(step(stubborn, Goal::Identify), Some(0));
    }
}
