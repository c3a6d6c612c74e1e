//! A tree's figures, as `verify` and `solve` give them.

use std::io;

use numball::{GameLengths, Position};
use serde_json::{Value, json};

use super::{locale::tr, output};

/// A name and its value.
pub type Row = [String; 2];

/// Without a tree, all but the first are null.
pub fn json(start: &Position, lengths: Option<&GameLengths>) -> Value {
    json!({
        "secrets": start.candidates().len(),
        "total": lengths.map(GameLengths::total),
        "worst": lengths.map(GameLengths::worst),
        "histogram": lengths,
    })
}

/// The same as text. Each command has its own words for the `secrets` and the `worst` case.
pub fn rows(lengths: &GameLengths, secrets: String, worst: String) -> Vec<Row> {
    let (total, mean) = (lengths.total(), lengths.mean());
    let total = tr!("{total} ({mean:.3} a game)", "{total} (게임당 {mean:.3})");
    let games = lengths.histogram().iter().enumerate().filter(|&(_, &games)| games > 0);
    let games: Vec<_> = games.map(|(queries, games)| format!("{queries}:{games}")).collect();
    vec![
        [tr!("secrets", "정답 후보"), secrets],
        [tr!("total", "질의 합계"), total],
        [tr!("worst", "최대 질의"), worst],
        [tr!("histogram", "질의별 게임 수"), games.join(" ")],
    ]
}

pub fn say_rows(rows: Vec<Row>) -> io::Result<()> {
    let mut rows = rows.into_iter().map(Vec::from);
    output::say(output::table(rows.next().unwrap_or_default(), &[], rows))
}
