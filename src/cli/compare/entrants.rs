//! The user's files: finding them, and judging each.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use numball::{
    TreeError,
    export::Language,
    runner::{BuildError, SourceFile},
};
use walkdir::WalkDir;

use super::row::Row;
use crate::cli::{
    files,
    judge::trial::{Player, Trial},
    locale::{InWords, Worded, tr},
    output::{note, warn},
};

/// A file that may be a solution or a tree.
pub struct Entrant {
    path: PathBuf,
    /// A file that was named gets its row whatever it is. One that was found may get just a note.
    is_named: bool,
}

/// Why a file is not judged, and whether that is because it is no entrant at all.
type Refusal = (String, bool);

/// The files among `paths` and in their folders, each once.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for path in paths {
        let about = fs::metadata(path).worded().context(path.display().to_string())?;
        if !about.is_dir() {
            entrants.push(Entrant { path: path.clone(), is_named: true });
            continue;
        }
        let walk = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
            match entry.map(|entry| entry.into_path()) {
                Ok(path) if may_enter(&path) => entrants.push(Entrant { path, is_named: false }),
                Ok(_) => {}
                Err(error) => warn(error.to_string()),
            }
        }
    }
    entrants.sort_by_key(|entrant| !entrant.is_named);
    let mut seen = HashSet::new();
    entrants.retain(|it| seen.insert(fs::canonicalize(&it.path).unwrap_or(it.path.clone())));
    Ok(entrants)
}

fn may_enter(path: &Path) -> bool {
    let is_tree = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tree"));
    (is_tree || Language::of(path).is_some()) && path.is_file()
}

impl Entrant {
    /// Its row, unless it is passed over or the trial is interrupted.
    pub fn judge(&self, trial: &Trial) -> Option<Row> {
        let name = self.path.display().to_string();
        trial.progress.set_message(name.clone());
        let player = match Language::of(&self.path) {
            Some(_) => self.solution(trial),
            None => self.tree(trial),
        };
        match player {
            _ if trial.runner.is_cancelled() => None,
            Ok(player) => Row::judged(name, &player, trial),
            Err((cause, true)) if !self.is_named => {
                let text = tr!("skipped {name}: {cause}", "{name} 파일은 건너뜁니다. {cause}");
                trial.progress.suspend(|| note(text));
                None
            }
            Err((cause, _)) => Some(Row::unjudged(name, cause)),
        }
    }

    fn solution(&self, trial: &Trial) -> Result<Player, Refusal> {
        let file = SourceFile::read(&self.path, Some(trial.contest));
        file.and_then(|file| trial.runner.build(&file)).map(Player::Solution).map_err(|error| {
            let cause = match &error {
                BuildError::WrittenFor(own) => {
                    tr!("it is written for --contest {own}", "--contest {own} 대회의 풀이입니다")
                }
                // Of a compiler's messages, only the first error is shown.
                BuildError::Rejected(words) => {
                    let is_error =
                        |line: &&str| line.contains("error") || line.contains("undefined");
                    let first = words.lines().find(is_error).or(words.lines().next());
                    let error = BuildError::Rejected(first.unwrap_or_default().into());
                    error.words().replace('\n', " ")
                }
                _ => error.words().lines().take(1).collect(),
            };
            (cause, error.is_no_submission())
        })
    }

    fn tree(&self, trial: &Trial) -> Result<Player, Refusal> {
        let tree = files::read_tree(&self.path).map_err(|error| match error {
            TreeError::NotATree => {
                (tr!("it is neither a solution nor a tree", "풀이도 트리도 아닙니다"), true)
            }
            error => (error.words(), false),
        })?;
        let checked = files::check_rules(&tree, trial.cases.rules()).and(files::check_start(&tree));
        checked.map(|()| Player::Tree(tree)).map_err(|error| (error.to_string(), false))
    }
}
