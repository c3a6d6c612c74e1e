//! The user's files: finding them, and judging each.

use std::{
    collections::HashSet,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use numball::{
    Tree, TreeError,
    judge::{Case, Cases, Contest, Judge, JudgeError},
    messages::{Language, Localize, tr},
    runner::{BuildError, Submission},
};
use walkdir::WalkDir;

use super::ranking::Row;
use crate::cli::output::{Localized, note, warn};

/// A file that may be a solution or a tree.
pub struct Entrant {
    path: PathBuf,
    /// A file that was named gets its row whatever it is. One that was found may get just a note.
    is_named: bool,
}

enum Player {
    Submission(Submission),
    Tree(Tree),
}

/// The files among `paths` and in their folders, each once.
pub fn find(paths: &[PathBuf], language: Language) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for path in paths {
        let about = fs::metadata(path).localized(language).context(path.display().to_string())?;
        if !about.is_dir() {
            entrants.push(Entrant { path: path.clone(), is_named: true });
            continue;
        }
        let walk = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
            match entry.map(|entry| entry.into_path()) {
                Ok(path) if may_enter(&path) => entrants.push(Entrant { path, is_named: false }),
                Ok(_) => {}
                Err(error) => warn(language, &error.to_string()),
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
    (is_tree || Submission::is_source(path)) && path.is_file()
}

impl Entrant {
    /// Its row, unless it is passed over. The one error is Ctrl-C.
    pub fn judge(
        &self,
        contest: Contest,
        judge: &Judge,
        cases: &Cases,
        progress: &ProgressBar,
        language: Language,
    ) -> Result<Option<Row>, JudgeError> {
        let name = self.path.display().to_string();
        let mut steps_left = (contest.groups().len().max(1) * cases.iter().len()) as u64;
        progress.set_message(name.clone());
        let mut row_of = |player: Player| {
            let row = Row::in_groups(contest, |limit| {
                let judge = judge.clone().limit(limit.unwrap_or(Judge::DEFAULT_LIMIT));
                let played: Box<dyn Iterator<Item = Result<Case, JudgeError>>> = match &player {
                    Player::Submission(it) => Box::new(judge.submission(it, cases)),
                    Player::Tree(tree) => Box::new(judge.guesser(tree, cases).map(Ok)),
                };
                let played = played.inspect(|_| {
                    progress.inc(1);
                    steps_left = steps_left.saturating_sub(1);
                });
                Row::judged(name.clone(), played, language)
            });
            row.map(Some)
        };
        let unjudged = |cause, is_other_file: bool| {
            if is_other_file && !self.is_named {
                progress.suspend(|| {
                    note(
                        language,
                        &tr!(
                            language,
                            "skipped {name}: {cause}",
                            "{name} 파일은 건너뜁니다. {cause}"
                        ),
                    )
                });
                return Ok(None);
            }
            Ok(Some(Row::unjudged(name.clone(), cause)))
        };
        let row = if Submission::is_source(&self.path) {
            match judge.build(&self.path) {
                Ok(submission) => row_of(Player::Submission(submission)),
                Err(BuildError::Judge(JudgeError::Cancelled)) => Err(JudgeError::Cancelled),
                Err(error) => {
                    let other = Submission::contest_of(&self.path)
                        .filter(|&own| own != contest && own != Contest::default());
                    let cause = other.map_or(error.brief(language), |own| {
                        tr!(
                            language,
                            "it is written for --contest {contest}",
                            "--contest {contest} 대회의 풀이입니다",
                            contest = own
                        )
                    });
                    unjudged(cause, error.is_no_submission())
                }
            }
        } else {
            match File::open(&self.path).map_err(TreeError::from).and_then(Tree::read) {
                Ok(tree) if tree.start().rules() != cases.rules() => unjudged(
                    tr!(
                        language,
                        "the tree is for other rules: `{own}`, not `{rules}`",
                        "다른 규칙의 트리입니다. 트리는 `{own}`, 지금 규칙은 `{rules}`입니다",
                        own = tree.start().rules(),
                        rules = cases.rules()
                    ),
                    false,
                ),
                Ok(tree) if !tree.start().clues().is_empty() => unjudged(
                    tr!(
                        language,
                        "the tree starts after clues, not a whole game",
                        "단서를 받은 뒤에 시작하는 트리입니다"
                    ),
                    false,
                ),
                Ok(tree) => row_of(Player::Tree(tree)),
                Err(TreeError::NotATree) => unjudged(
                    tr!(language, "it is neither a solution nor a tree", "풀이도 트리도 아닙니다"),
                    true,
                ),
                Err(error) => unjudged(error.localize(language), false),
            }
        };
        progress.inc(steps_left);
        row.or_else(|error| match error {
            JudgeError::Cancelled => Err(error),
            error => unjudged(error.localize(language), false),
        })
    }
}
