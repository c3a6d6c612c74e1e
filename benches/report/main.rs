//! The measured figures: query totals first, then timings. Every timed run asserts its answer.
//!
//! `cargo bench -- NAME` runs the sections whose name holds NAME. With `MMSTRAT` set to the path of
//! that program, it is timed in the same run.

#[path = "../../tests/suite/known.rs"]
mod known;
mod timing;

use std::{
    env, fs,
    process::Command,
    time::{Duration, Instant},
};

use numball::{Clue, Goal, Position, Rules, advice::Coach};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use timing::{Job, mmstrat, numball, race};

fn main() {
    let wanted =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, fn()); 8] = [
        ("totals", totals),
        ("heuristic trees", heuristic_trees),
        ("judging", judging),
        ("exact search", exact_search),
        ("known optima", known_optima),
        ("advice", advice),
        ("large boards", large_boards),
        ("five digits", five_digits),
    ];
    println!("vector level: {}", numball::vector_level());
    for (name, section) in sections.iter().filter(|(name, _)| name.contains(&wanted)) {
        println!("\n## {name}");
        section();
    }
}

fn totals() {
    for goal in ["identify", "confirm"] {
        println!("goal: {goal}\n{}", numball(&format!("compare --goal {goal}"), "+0").run().1);
    }
    for (name, goal, total, _) in known::HEURISTICS {
        numball(&format!("--all --strategy {name} --goal {goal}"), format!("query = {total}\n"))
            .run();
    }
}

/// Whole processes, each building one tree and playing every secret.
fn heuristic_trees() {
    for (length, rounds, totals) in
        [(4, 31, [26_407, 26_551, 26_751, 27_139]), (5, 3, [173_013, 173_576, 175_058, 176_085])]
    {
        let names = [
            ("entropy", "entropy"),
            ("expected-size", "minavg"),
            ("most-parts", "parts"),
            ("minimax", "minmax"),
        ];
        for ((name, peer_name), total) in names.into_iter().zip(totals) {
            let arguments = format!("--all --goal confirm --length {length} --strategy {name}");
            let own = numball(&arguments, format!("query = {total}\n"));
            let peer = mmstrat(&format!("-S -r p{length}c10n -s {peer_name}"), peer_name);
            race(rounds, [own].into_iter().chain(peer));
        }
    }
}

fn judging() {
    let (rules, folder) = (Rules::default(), tempfile::tempdir().unwrap());
    let (secrets, mut rng): (Vec<_>, _) = (rules.secrets().collect(), ChaCha8Rng::seed_from_u64(1));
    for (cases, rounds) in [(50, 51), (100_000, 5), (1_000_000, 5)] {
        let lines: String =
            (0..cases).map(|_| format!("{}\n", secrets.choose(&mut rng).unwrap())).collect();
        fs::write(folder.path().join(format!("{cases}.txt")), format!("{cases}\n{lines}")).unwrap();
        let mut job = numball(&format!("{cases}.txt"), "total score = 100\n");
        job.command.current_dir(&folder);
        race(rounds, [job]);
    }
    if Command::new("g++").arg("--version").output().is_ok() {
        // The first of these is little but the compiler's time.
        let judged = |cases, total| {
            numball(
                &format!("{cases} --solution samples/textbook.cpp"),
                format!("query = {total}\n"),
            )
        };
        race(5, [judged("--secret 0123", 1), judged("--all", 28_024)]);
    }
}

fn solve(arguments: &str, total: u64) -> Job {
    numball(&format!("solve --json {arguments}"), format!(r#""lower_bound":{total},"proven":true"#))
}

fn exact_search() {
    let standard =
        |goal, threads, total| solve(&format!("--goal {goal} --threads {threads}"), total);
    let peer = mmstrat("-S -s optimal -r p4c10n", "26274").map(Job::once);
    race(
        15,
        [standard("confirm", 1, 26_274), standard("identify", 1, 22_351)].into_iter().chain(peer),
    );
    race(15, [standard("confirm", 2, 26_274), standard("confirm", 1, 26_274)]);
    race(9, [standard("identify", 2, 22_351), standard("identify", 1, 22_351)]);
    let peer = mmstrat("-S -s optimal -r p4c7r", "11228").map(Job::once);
    race(
        15,
        [solve("--goal confirm --threads 1 --digits 0-6 --repeats", 11_228)]
            .into_iter()
            .chain(peer),
    );
}

fn known_optima() {
    for (arguments, total) in known::OPTIMA {
        race(3, [solve(&format!("--threads 1 {arguments}"), total)]);
    }
}

/// Positions after two random guesses against a random secret.
fn advice() {
    const POSITIONS: usize = 400;
    let (rules, coach) = (Rules::default(), Coach::new(Duration::from_secs(1)));
    let codes: Vec<_> = rules.secrets().collect();
    for goal in [Goal::Confirm, Goal::Identify] {
        let (mut rng, mut times, mut proven) = (ChaCha8Rng::seed_from_u64(2), Vec::new(), 0);
        for _ in 0..POSITIONS {
            let [secret, first, second] = [(); 3].map(|()| *codes.choose(&mut rng).unwrap());
            let clues = [first, second].map(|guess| Clue::new(guess, guess.score(secret)));
            let start = Instant::now();
            let advice = coach.advise(&Position::new(&rules, goal).after(clues)).unwrap();
            times.push(start.elapsed());
            assert!(advice.tree().play(secret).is_some());
            proven += usize::from(advice.is_proven());
        }
        times.sort();
        let [median, most, all] = [50, 95, 100].map(|percent| times[POSITIONS * percent / 100 - 1]);
        println!(
            "{goal}: {proven} of {POSITIONS} proven; \
             median {median:.1?}, 95% {most:.1?}, longest {all:.1?}"
        );
    }
}

fn large_boards() {
    for (rules, secrets) in [
        ("--length 6", 151_200),
        ("--length 5 --digits 0-9a-f", 524_160),
        ("--length 6 --repeats", 1_000_000),
    ] {
        race(3, [numball(&format!("assist --json {rules}"), format!(r#""remaining":{secrets},"#))]);
    }
}

fn five_digits() {
    let (time, output) = numball("solve --json --length 5 --goal confirm --time 30", "30240").run();
    println!("{} in {time:.1?}", output.trim());
    let result: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert!(result["total"].as_u64().unwrap() <= 172_300);
}
