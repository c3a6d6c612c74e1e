//! `numball solve`

use std::{
    env,
    fs::File,
    io::ErrorKind,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use numball::{
    Checkpoint, CheckpointError, Code, Goal, Position, Progress, Rules, Solution, SolveError,
    Solver,
    advice::Coach,
    messages::{Language, Localize, excerpt, tr},
};
use serde::Serialize;

use super::{
    Answer, args,
    destination::Destination,
    output::{self, Localized, note, tell, warn},
    terminal,
    verify::{Figures, say_rows},
};

/// A checkpoint is saved this often, or less if that would take over a thirtieth of the time.
const SAVE_EVERY: Duration = Duration::from_millis(500);
const WORK_PER_SAVE: u32 = 30;
/// Where the worst case is among a tree's figures.
const WORST_ROW: usize = 2;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Clues to start after, each as 0123=1S2B
    #[arg(value_name = "CLUE", allow_negative_numbers = true)]
    clues: Vec<String>,
    /// When a game is over: the secret is known, or it has been asked
    #[arg(long, default_value = "identify", value_parser = args::goal())]
    goal: Goal,
    /// Require every game to end within N more queries
    #[arg(long, value_name = "N")]
    max_depth: Option<usize>,
    /// Finish as many games as possible within N more queries, instead of lowering the total
    #[arg(long, value_name = "N", conflicts_with = "max_depth")]
    within: Option<usize>,
    /// Find the least worst case that any strategy has, and the least total within it
    #[arg(long, conflicts_with_all = ["max_depth", "within"])]
    least_worst: bool,
    /// Ask only codes that can be the secret
    #[arg(long)]
    candidates_only: bool,
    /// Stop after this long with the best tree so far, as Ctrl-C does
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    time: Option<Duration>,
    /// The number of threads to search on [default: the number of CPU cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The most memory for the memo of solved positions, in MiB [default: 512]
    #[arg(long, value_name = "MIB")]
    memory: Option<usize>,
    /// Keep the search's progress in this file, and continue from it if it is there
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Save the tree
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// With no tree, `proven` says whether none exists.
#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    figures: Figures,
    first_guess: Option<Code>,
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    won_bound: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worst_bound: Option<usize>,
    lower_bound: Option<u64>,
    proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
}

impl Args {
    pub fn run(self, rules: &Rules, language: Language) -> Result<Answer> {
        let position = Position::new(rules, self.goal).after(super::games::clues::all(
            rules,
            &self.clues,
            language,
        )?);
        let open = |path| Destination::open(path, language);
        let out = self.out.as_deref().map(open).transpose()?;
        let (solver, start) = (self.solver(language)?, Instant::now());
        let searched = match &self.checkpoint {
            Some(path) => with_checkpoint(&solver, &position, path, language)?,
            None => solver.solve_with(&position, progress_line(language)),
        };
        let (seconds, solved) = (start.elapsed().as_secs_f64(), Solved::new(&position, &searched));

        let solution = match searched {
            Ok(solution) => solution,
            Err(error @ SolveError::Threads(_)) => return Err(error).localized(language),
            Err(error) => {
                let conflict =
                    Coach::new(Duration::from_secs(1)).solver(solver).conflict(&position);
                tell!(
                    "{}",
                    conflict.map_or(error.localize(language), |why| why.localize(language))
                );
                self.json.then(|| output::json(&solved)).transpose()?;
                return Ok(Answer::No);
            }
        };
        // The tree is saved first, and the result is shown even if that fails.
        let saved = out.map_or(Ok(()), |out| out.write_or_rescue(solution.tree()));
        let shown = if self.json {
            output::json(&solved).map_err(Into::into)
        } else {
            let level = numball::vector_level();
            say_rows(solved.rows(solution.tree().lengths().worst(), self.within, language)).map(
                |()| {
                    tell!(
                        "{}",
                        tr!(
                            language,
                            "searched {nodes} nodes in {seconds:.2} s, with {level}",
                            "노드 {nodes}개를 {seconds:.2}초에 탐색했습니다 ({level} 사용)",
                            nodes = solution.nodes()
                        )
                    )
                },
            )
        };
        saved.and(shown).map(|()| Answer::Yes)
    }

    /// The solver that the flags ask for. A note tells what cannot be done as asked.
    fn solver(&self, language: Language) -> Result<Solver> {
        let most = (Solver::MAX_MEMORY >> 20) as usize;
        args::note_if_over("--memory", self.memory.unwrap_or(0), most, language);
        let mut solver = args::solver(self.threads, language)
            .candidates_only(self.candidates_only)
            .cancel_on(terminal::catch_interrupt()?);
        if let Some(guesses) = self.max_depth {
            solver = solver.max_depth(guesses);
        }
        if let Some(guesses) = self.within {
            solver = solver.within(guesses);
        }
        if self.least_worst {
            solver = solver.least_worst();
        }
        if let Some(time) = self.time {
            solver = solver.time(time);
        }
        if let Some(mebibytes) = self.memory {
            solver = solver.memory(mebibytes.saturating_mul(1 << 20));
        }
        Ok(solver)
    }
}

impl Solved {
    fn new(position: &Position, searched: &Result<Solution, SolveError>) -> Self {
        let (solution, is_stopped) =
            (searched.as_ref().ok(), matches!(searched, Err(SolveError::Stopped(_))));
        let tree = solution.map(Solution::tree);
        Self {
            figures: Figures::new(position.candidates().len(), tree.map(|tree| tree.lengths())),
            first_guess: tree.and_then(|tree| tree.first_guess()),
            won: solution.and_then(Solution::won),
            won_bound: solution.and_then(Solution::won_bound),
            worst_bound: solution.and_then(Solution::worst_bound),
            lower_bound: solution.map(Solution::lower_bound),
            proven: solution.map_or(!is_stopped, Solution::is_proven),
            nodes: solution.map(Solution::nodes),
        }
    }

    fn rows(
        &self,
        worst: usize,
        within: Option<usize>,
        language: Language,
    ) -> Vec<(String, String)> {
        let mut rows = self.figures.rows(language);
        // Beside "proven", a bare worst case would read as the least that any strategy has.
        if let Some((_, text)) = rows.get_mut(WORST_ROW) {
            *text = match self.worst_bound {
                None => tr!(
                    language,
                    "{worst} in this tree (--least-worst finds the least)",
                    "이 트리에서 {worst} (최솟값은 --least-worst로 찾습니다)"
                ),
                Some(bound) if bound == worst => tr!(
                    language,
                    "{worst}, and no strategy has less",
                    "{worst} (이보다 적은 전략은 없습니다)"
                ),
                Some(bound) => tr!(
                    language,
                    "{worst} in this tree, and at least {bound} in any",
                    "이 트리에서 {worst}, 어떤 트리에서도 {bound} 이상"
                ),
            };
        }
        let first = self
            .first_guess
            .map_or(tr!(language, "none is needed", "필요 없음"), |guess| guess.to_string());
        rows.push((tr!(language, "first guess", "첫 추측"), first));
        if let (Some(within), Some(won), Some(bound)) = (within, self.won, self.won_bound) {
            rows.push((
                tr!(language, "won", "승리"),
                tr!(
                    language,
                    "{won} within {queries}",
                    "{won} ({queries} 이내)",
                    queries = language.queries(within)
                ),
            ));
            rows.push((tr!(language, "upper bound", "상한"), bound.to_string()));
        } else {
            rows.extend(
                self.lower_bound
                    .map(|bound| (tr!(language, "lower bound", "하한"), bound.to_string())),
            );
        }
        rows.push((
            tr!(language, "proven", "증명됨"),
            if self.proven {
                tr!(language, "yes", "예")
            } else {
                tr!(language, "no", "아니요")
            },
        ));
        rows
    }
}

/// Searches on from the checkpoint at `path`, if there is one, and keeps it up to date.
fn with_checkpoint(
    solver: &Solver,
    position: &Position,
    path: &Path,
    language: Language,
) -> Result<Result<Solution, SolveError>> {
    let checkpoint = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Checkpoint::new(solver, position)),
        file => file
            .map_err(|error| CheckpointError::Text(error.into()))
            .and_then(|file| Checkpoint::read(solver, position, file)),
    };
    let checkpoint = checkpoint.localized(language).with_context(|| path.display().to_string())?;
    let file = Destination::open(path, language)?;

    // A full disk must not end a long search, so a failure is told once and saving goes on.
    let (mut due, mut has_failed) = (Instant::now() + SAVE_EVERY, false);
    let mut save = |is_last: bool| {
        let start = Instant::now();
        if start >= due || is_last {
            let failure = file.update(&checkpoint).err();
            failure
                .iter()
                .filter(|_| !has_failed)
                .for_each(|error| warn(language, &format!("{error:#}")));
            (due, has_failed) = (
                Instant::now() + SAVE_EVERY.max(WORK_PER_SAVE * start.elapsed()),
                failure.is_some(),
            );
        }
    };
    let mut draw = progress_line(language);
    let searched = checkpoint.solve_with(|progress| {
        draw(progress);
        save(false);
    });
    // After a slip in the clues or the depth, a file would only block the corrected command.
    if matches!(searched, Ok(_) | Err(SolveError::Stopped(_))) {
        save(true);
    }
    Ok(searched)
}

/// Shows on a terminal how far a search has come, until it is dropped.
pub fn progress_line(language: Language) -> impl FnMut(Progress) {
    let line = terminal::progress("{spinner} {msg}, {elapsed}", 0);
    move |Progress { total, lower_bound, won, won_bound, nodes, .. }| {
        line.set_message(match (total, won.zip(won_bound)) {
            (None, _) => {
                tr!(language, "no tree yet, {nodes} nodes", "아직 트리 없음, 노드 {nodes}개")
            }
            (_, Some((won, bound))) => tr!(
                language,
                "most won {won}, upper bound {bound}, {nodes} nodes",
                "현재 승리 {won}, 상한 {bound}, 노드 {nodes}개"
            ),
            (Some(total), None) => tr!(
                language,
                "best total {total}, lower bound {bound}, {nodes} nodes",
                "현재 합계 {total}, 하한 {bound}, 노드 {nodes}개",
                bound = lower_bound
            ),
        });
        line.tick();
    }
}

/// Says so if `NUMBALL_SIMD` names a level that is not the one in use.
pub fn note_vector_level(language: Language) {
    let (wanted, level) =
        (env::var_os("NUMBALL_SIMD").unwrap_or_default(), numball::vector_level());
    if !wanted.is_empty() && !wanted.eq_ignore_ascii_case(level) {
        note(
            language,
            &tr!(
                language,
                "NUMBALL_SIMD is `{wanted}`, which is not a level that this processor has; using {level}",
                "NUMBALL_SIMD의 `{wanted}`: 이 프로세서에 없는 명령어 집합입니다. 대신 사용: {level}",
                wanted = excerpt(&wanted.to_string_lossy())
            ),
        );
    }
}
