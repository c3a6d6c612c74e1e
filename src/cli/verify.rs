//! `numball verify`

use std::path::PathBuf;

use anyhow::Result;
use numball::{
    GameLengths, Rules,
    messages::{Language, tr},
};
use serde::Serialize;

use super::{
    Answer, files,
    output::{self, say},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A tree that `numball solve --out` saved
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A tree's figures, as `verify` and `solve` give them. Without a tree, all but one are null.
#[derive(Serialize)]
pub struct Figures {
    secrets: usize,
    total: Option<u64>,
    worst: Option<usize>,
    histogram: Option<GameLengths>,
}

impl Args {
    /// With no `rules` given, the file's own apply.
    pub fn run(self, rules: Option<&Rules>, language: Language) -> Result<Answer> {
        let Some(tree) = files::load_tree(&self.file, rules, language)? else {
            return Ok(Answer::No);
        };
        let start = tree.start();
        let figures = Figures::new(start.candidates().len(), Some(tree.lengths()));
        if self.json {
            output::json(&figures)?;
            return Ok(Answer::Yes);
        }
        let mut rows = vec![
            (tr!(language, "rules", "규칙"), start.rules().to_string()),
            (tr!(language, "goal", "목표"), start.goal().to_string()),
        ];
        rows.extend(
            start.clues().iter().map(|clue| (tr!(language, "clue", "단서"), clue.to_string())),
        );
        rows.push((
            tr!(language, "secrets", "정답 후보"),
            tr!(
                language,
                "{secrets}, all found",
                "{secrets}, 모두 찾음",
                secrets = figures.secrets
            ),
        ));
        rows.extend(figures.rows(language).into_iter().skip(1));
        say_rows(rows)?;
        Ok(Answer::Yes)
    }
}

impl Figures {
    pub fn new(secrets: usize, lengths: Option<&GameLengths>) -> Self {
        Self {
            secrets,
            total: lengths.map(GameLengths::total),
            worst: lengths.map(GameLengths::worst),
            histogram: lengths.cloned(),
        }
    }

    /// Each figure with its name, the secrets first.
    pub fn rows(&self, language: Language) -> Vec<(String, String)> {
        let Some(lengths) = &self.histogram else { return Vec::new() };
        let games = lengths.histogram().iter().enumerate().filter(|&(_, &games)| games > 0);
        let games: Vec<_> = games.map(|(queries, games)| format!("{queries}:{games}")).collect();
        vec![
            (tr!(language, "secrets", "정답 후보"), self.secrets.to_string()),
            (
                tr!(language, "total", "질의 합계"),
                tr!(
                    language,
                    "{total} ({mean:.3} a game)",
                    "{total} (게임당 {mean:.3})",
                    total = lengths.total(),
                    mean = lengths.mean()
                ),
            ),
            (tr!(language, "worst", "최대 질의"), lengths.worst().to_string()),
            (tr!(language, "histogram", "질의별 게임 수"), games.join(" ")),
        ]
    }
}

pub fn say_rows(rows: Vec<(String, String)>) -> Result<()> {
    let mut rows = rows.into_iter().map(|(name, value)| vec![name, value]);
    let first = rows.next().unwrap_or_default();
    Ok(say!("{}", output::table(&first, &[], rows))?)
}
