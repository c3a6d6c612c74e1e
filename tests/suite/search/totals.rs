//! The known totals.

use serde_json::{Value, json};

use crate::{
    known::{HEURISTICS, LONG_OPTIMA, OPTIMA, WINS},
    run::{command, feed, numball},
};

fn row(compared: &Value, name: &str) -> Value {
    let rows = compared["strategies"].as_array().unwrap();
    rows.iter().find(|row| row["name"] == name).unwrap().clone()
}

#[test]
fn heuristics_reach_their_known_totals() {
    for (name, goal, total, worst) in HEURISTICS {
        let result =
            numball(&format!("--all --json --strategy {name} --goal {goal}")).exits(0).json();
        assert_eq!([&result["total"], &result["worst"]], [total, worst], "{name} {goal}");
    }
}

#[test]
fn compare_shows_every_strategy() {
    for (goal, optimum, worst, entropy) in
        [("identify", 22_351, 6, 23_032), ("confirm", 26_274, 7, 26_407)]
    {
        let compared = numball(&format!("compare --json --goal {goal}")).exits(0).json();
        assert_eq!(compared["strategies"].as_array().unwrap().len(), 7);
        let optimal = row(&compared, "optimal");
        assert_eq!([&optimal["total"], &optimal["worst"]], [optimum, worst]);
        // Entropy is in fixed point, so this holds on every platform.
        assert_eq!(row(&compared, "entropy")["total"], entropy);
        let histogram: Vec<u64> = serde_json::from_value(optimal["histogram"].clone()).unwrap();
        assert_eq!(histogram.iter().sum::<u64>(), 5040);
        assert_eq!(
            (0..).zip(histogram).map(|(queries, games)| queries * games).sum::<u64>(),
            optimum
        );
    }
}

/// A debug build proves the first two and a few more. `.ci/run` proves them all in a release build.
fn rows<T>(rows: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    let is_wanted = |index: usize| !cfg!(few_kernels) || index < 2 || index.is_multiple_of(5);
    (0..).zip(rows).filter(move |row| is_wanted(row.0)).map(|row| row.1)
}

#[test]
fn the_search_proves_the_known_optima() {
    for (arguments, total) in rows(OPTIMA).chain(rows(LONG_OPTIMA)) {
        let result = numball(&format!("solve --json {arguments}")).exits(0).json();
        let found = json!([result["total"], result["lower_bound"], result["proven"]]);
        assert_eq!(found, json!([total, total, true]), "{arguments}");
    }
}

#[test]
fn the_search_proves_the_known_wins() {
    for (arguments, won) in rows(WINS) {
        let result = numball(&format!("solve --json {arguments}")).exits(0).json();
        let found = json!([result["won"], result["won_bound"], result["proven"]]);
        assert_eq!(found, json!([won, won, true]), "{arguments}");
    }
}

#[test]
fn every_vector_level_gives_the_same_results() {
    let at = |level: &str, arguments: &str| feed(command(arguments).env("NUMBALL_SIMD", level), "");
    // A level that the CPU lacks gives way to its best one, which would be compared with itself.
    let levels = ["avx512", "avx2", "sse4.2", "neon"].into_iter();
    let levels: Vec<_> =
        levels.filter(|level| at(level, "--version").out.contains(level)).collect();
    at("portable", "--version").says("portable");
    assert!(levels.contains(&numball::vector_level()) || numball::vector_level() == "portable");
    for arguments in ["--digits 0-5", "--length 5 --digits 0-2 --repeats"] {
        let figures = |level| {
            let result = at(level, &format!("solve --json {arguments}")).exits(0).json();
            json!([result["histogram"], result["first_guess"], result["proven"]])
        };
        let plain = figures("portable");
        levels.iter().for_each(|level| assert_eq!(figures(level), plain, "{level}"));
    }
}
