//! `numball verify`

use std::path::PathBuf;

use anyhow::Result;
use numball::Rules;

use super::{Answer, figures, files, locale::tr, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A tree that `numball solve --out` saved
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    /// With no `rules` given, the file's own apply.
    pub fn run(self, rules: Option<&Rules>) -> Result<Answer> {
        let Some(tree) = files::load_tree(&self.file, rules)? else { return Ok(Answer::No) };
        let (start, lengths) = (tree.start(), tree.lengths());
        if self.json {
            output::json(&figures::json(start, Some(lengths)))?;
            return Ok(Answer::Yes);
        }
        let mut rows = vec![
            [tr!("rules", "규칙"), start.rules().to_string()],
            [tr!("goal", "목표"), start.goal().to_string()],
        ];
        rows.extend(start.clues().iter().map(|clue| [tr!("clue", "단서"), clue.to_string()]));
        let secrets = tr!("{n}, all found", "{n}, 모두 찾음", n = lengths.games());
        rows.extend(figures::rows(lengths, secrets, lengths.worst().to_string()));
        figures::say_rows(rows)?;
        Ok(Answer::Yes)
    }
}
