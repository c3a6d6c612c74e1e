//! Where a player's queries go.

use numball::{
    Code, Goal, Guesser, Heuristic, Position, Rules, Solver,
    judge::{Analysis, Case, Cases, Judge, Query},
};

fn rules() -> Rules {
    Rules::builder().length(3).digits("0-5".parse().unwrap()).build().unwrap()
}

fn analysed(goal: Goal, cases: &[Case]) -> Analysis {
    let mut analysis = Analysis::new(&rules(), goal);
    cases.iter().for_each(|case| analysis.add(case));
    analysis
}

#[test]
fn waste_is_what_a_plain_replay_counts() {
    // It steps through all strings of digits, legal or not, and never starts again.
    let mut number = 0;
    let mut wanderer = |_: &Position| -> Code {
        number = (number + 35) % 216;
        Code::from_digits(&[number / 36, number / 6 % 6, number % 6]).unwrap()
    };
    let (all, judge) = (Cases::all(&rules()), Judge::new(Goal::Confirm));
    let cases: Vec<_> = judge.stateful_guesser(&mut wanderer, &all).take(30).collect();
    let [mut invalid, mut known, mut idle] = [0; 3];
    for case in &cases {
        let mut position = Position::new(&rules(), Goal::Identify);
        for query in case.queries() {
            let (before, Query::Scored(clue)) = (position.candidates().len(), query) else {
                invalid += 1;
                continue;
            };
            position = position.after([*clue]);
            known += u64::from(before == 1);
            idle += u64::from(before > 1 && position.candidates().len() == before);
        }
    }
    assert!(invalid > 0 && known > 0 && idle > 0);
    for (goal, known) in [(Goal::Identify, known), (Goal::Confirm, 0)] {
        let analysis = analysed(goal, &cases);
        let waste = analysis.waste();
        assert_eq!([waste.invalid, waste.known, waste.idle], [invalid, known, idle]);
        assert!(analysis.varies() && analysis.losses(3, |_| panic!()).is_empty());
    }
}

#[test]
fn the_losses_add_up_to_the_distance_from_the_optimum() {
    let solver = Solver::new();
    let optimal = |position: &Position| Some(solver.solve(position).unwrap().into_tree());
    for goal in [Goal::Identify, Goal::Confirm] {
        let mut textbook = Heuristic::Elimination.guesser();
        let all = Cases::all(&rules());
        let cases: Vec<_> = Judge::new(goal).stateful_guesser(&mut textbook, &all).collect();
        let total = cases.iter().map(Case::count).sum::<usize>() as u64;
        let best = optimal(&Position::new(&rules(), goal)).unwrap().lengths().total();

        let analysis = analysed(goal, &cases);
        let losses = analysis.losses(usize::MAX, optimal);
        assert_eq!(losses.iter().map(|loss| loss.queries).sum::<u64>(), total - best);
        assert!(losses.len() > 2 && !analysis.varies());
        for (found, worst) in analysis.losses(2, optimal).iter().zip(&losses) {
            assert_eq!(found.queries, worst.queries);
            assert!(found.guess == textbook.guess(&found.position) && found.guess != found.better);
        }
        assert!(analysed(goal, &cases[..9]).losses(2, optimal).is_empty());
    }
}

fn step(guesser: &mut dyn Guesser, goal: Goal) -> Option<usize> {
    let cases = Cases::all(&Rules::default());
    let mut analysis = Analysis::new(cases.rules(), Goal::Identify);
    let played = Judge::new(goal)
        .guesser(|it: &Position| guesser.guess(it), &cases)
        .inspect(|case| analysis.add(case));
    let score = played.collect();
    analysis.guide_step(&score)
}

#[test]
fn each_solution_is_sent_to_its_next_step() {
    let (lowest, best) = (Heuristic::Elimination, Heuristic::ExpectedSize);
    assert_eq!(step(&mut lowest.guesser(), Goal::Confirm), Some(1));
    assert_eq!(step(&mut lowest.guesser(), Goal::Identify), Some(2));
    assert_eq!(step(&mut Heuristic::Minimax.guesser(), Goal::Identify), Some(3));
    assert_eq!(step(&mut best.guesser(), Goal::Identify), None);
    let mut stubborn = |position: &Position| match position.clues().len() {
        0..3 => "0123".parse().unwrap(),
        _ => position.candidates().iter().next().unwrap(),
    };
    assert_eq!(step(&mut stubborn, Goal::Identify), Some(0));
}
