//! What 0.1.0 promised: its library as an outside program uses it, and its flags, JSON keys, exit
//! codes and files. The JSON fixture has the keys of every release. No line here is ever removed.

use std::{
    error::Error,
    ffi::OsStr,
    fmt::{Debug, Display},
    hash::Hash,
    io,
    num::NonZeroUsize,
    panic::{RefUnwindSafe, UnwindSafe},
    path::Path,
    sync::Arc,
    time::Duration,
};

use numball::{
    Candidates, Clue, ClueError, Code, CodeError, Digits, DigitsError, GameLengths, Goal, Guesser,
    Heuristic, Position, Progress, Reply, ReplyError, Rules, RulesBuilder, RulesError, Solution,
    SolveError, Solver, Tree, TreeError, UnknownGoal,
    advice::{Coach, Conflict, Correction, Move, ReviewError, awkward_reply},
    export::{ExportError, Fields, Language, submission},
    judge::{Case, Cases, InputError, Judge, JudgeError, Query, Score, Verdict},
    runner::Submission,
};
use serde_json::Value;

use crate::run::{numball, piped, project, with};

const TREE: &str = include_str!("../fixtures/format-1.tree");

/// Fails to compile unless each type has all the traits.
macro_rules! have {
    ([$($traits:tt)*] $($type:ty),*) => {{
        fn check<T: $($traits)*>() {}
        $(check::<$type>();)*
    }};
}

const _: fn() = || {
    have!([Copy + Eq + Hash + Debug + Display] Code, Reply, Clue, Digits, Goal, Heuristic, Verdict);
    have!([Ord] Code, Reply, Verdict);
    have!([Copy + Eq + Hash + Debug] Language, Fields);
    have!([Copy + Debug] Progress, Move, Correction, RulesBuilder);
    have!([Default] Rules, RulesBuilder, Solver, Score, GameLengths, Fields);
    have!([Eq] Rules, Position, Candidates, Tree, GameLengths, Case, Cases, Score, Query, Conflict);
    have!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]
        Rules, Position, Candidates, Tree, GameLengths, Case, Cases, Score, Query, Conflict,
        Solver, Solution, Coach, Judge);
    have!([Debug + Send + Sync] Submission);
    have!([Error + Clone + Eq + Send + Sync] CodeError, ClueError, ReplyError, DigitsError,
        RulesError, UnknownGoal, SolveError, ReviewError, ExportError);
    have!([Error + From<io::Error> + Send + Sync] TreeError, InputError, JudgeError);
    have!([From<SolveError>] ReviewError);
};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn small() -> Rules {
    let options = Rules::builder().length(2).digits("0-3".parse().unwrap());
    options.repeats(false).leading_zero(true).any_guess(false).build().unwrap()
}

#[test]
fn the_game() {
    let rules = small();
    assert_eq!(rules.to_string(), "--length 2 --digits 0-3");
    assert_eq!((rules.length(), rules.secrets().len(), rules.guesses().len()), (2, 12, 12));
    assert_eq!([rules.repeats(), rules.leading_zero(), rules.any_guess()], [false, true, false]);
    assert!(rules.digits().iter().eq(0..4) && Digits::DECIMAL.contains(9));
    assert_eq!(rules.parse_secret("01").ok(), Code::from_digits(&[0, 1]));
    assert_eq!(rules.parse_guess("11"), Err(CodeError::Repeated('1')));
    assert_eq!(rules.parse_casual_guess("11").map(Code::length), Ok(2));
    assert_eq!(rules.parse_reply("1s 1s"), Err(ReplyError::Twice("strikes")));
    assert_eq!(rules.parse_clue("01"), Err(ClueError::NoReply(code("01"))));
    assert_eq!((rules.win().strikes(), rules.win().balls()), (2, 0));
    assert_eq!(Rules::builder().length(0).build(), Err(RulesError::Length(0)));
    assert_eq!("confirm".parse(), Ok(Goal::Confirm));

    let clue = Clue::new(code("01"), code("01").score(code("10")));
    assert!(clue.allows(code("10")) && clue.guess().digits().eq([0, 1]));
    assert_eq!((clue.reply(), clue.to_string()), (Reply::new(0, 2), "01=0S2B".into()));
    let mut candidates = Candidates::all(&rules);
    assert_eq!((candidates.split(code("01")).len(), candidates.iter().count()), (5, 12));
    candidates.narrow(clue);
    assert!(candidates.contains(code("10")) && !candidates.is_empty() && candidates.len() == 1);
    let position = Position::new(&rules, Goal::Identify).after([clue]);
    assert_eq!((position.answer(), position.candidates()), (candidates.only(), &candidates));
    assert_eq!((position.rules(), position.clues()), (&rules, &[clue][..]));
    assert_eq!(position.goal(), Goal::Identify);
}

#[test]
fn the_search_and_its_trees() {
    let start = Position::new(&small(), Goal::Confirm);
    let solver = Solver::new().threads(NonZeroUsize::MIN).memory(1 << 20).time(Duration::MAX);
    let solver = solver.cancel_on(Arc::default());
    let mut seen: Vec<(Option<u64>, u64, u64)> = Vec::new();
    let solution = solver.solve_with(&start, |p| seen.push((p.total, p.lower_bound, p.nodes)));
    let solution = solution.unwrap();
    assert!(solution.is_proven() && solution.nodes() > 0 && solution.lower_bound() == 30);
    assert_eq!(solver.max_depth(2).solve(&start).unwrap_err(), SolveError::TooShallow(2));

    let mut tree = Tree::read(TREE.as_bytes()).unwrap();
    assert_eq!((tree.to_string().as_str(), tree.start()), (TREE, solution.tree().start()));
    assert_eq!(tree.first_guess(), Some(Guesser::guess(&mut tree, &start)));
    assert_eq!(tree.play(code("10")), Some(vec![code("01"), code("10")]));
    let lengths = solution.into_tree().lengths().clone();
    assert_eq!((lengths.games(), lengths.total(), lengths.worst()), (12, 30, 3));
    assert_eq!(lengths.mean(), 2.5);
    assert_eq!([2, 2].into_iter().collect::<GameLengths>().histogram(), [0, 0, 2]);

    let read = |from, to| Tree::read(TREE.replacen(from, to, 1).as_bytes()).unwrap_err();
    assert!(matches!(read("numball", "x"), TreeError::NotATree));
    assert!(matches!(read("tree 1", "tree 99"), TreeError::TooNew(99)));
    assert!(matches!(read("! 10", "! 12"), TreeError::Loses(secret) if secret == code("10")));
    assert!(matches!(read("total 30", "total 3"), TreeError::Edited(why) if why.contains("30")));
    let TreeError::Malformed { line, cause, .. } = read("repeats no", "repeats 2") else {
        panic!()
    };
    assert_eq!((line, cause.as_str()), (4, "bad repeats: write yes or no"));
}

#[test]
fn the_judge() {
    let rules = small();
    let cases = Cases::read("1 10 23".as_bytes(), &rules).unwrap();
    assert_eq!((cases.rules(), cases.iter().len(), cases.left_out()), (&rules, 1, Some(1)));
    assert_eq!(
        Cases::read_typed("1 10".as_bytes(), &rules).ok(),
        Cases::new(&rules, cases.iter()).ok()
    );
    let Err(InputError::Malformed { line, cause, .. }) = Cases::read("0".as_bytes(), &rules) else {
        panic!()
    };
    assert_eq!((line, cause.as_str()), (1, "T is 0, and must be from 1 to 10,000,000"));

    let judge = Judge::new(Goal::Confirm).time_limit(Duration::from_secs(60)).show_output(false);
    let judge = judge.cancel_on(Arc::default()).limit(Judge::DEFAULT_LIMIT);
    let lowest = |position: &Position| position.candidates().iter().next().unwrap();
    let case = judge.clone().limit(1).guesser(lowest, &cases).next().unwrap();
    assert_eq!((case.secret(), case.answer(), case.count()), (code("10"), Some(code("10")), 2));
    assert_eq!(case.verdict(), Verdict::OverLimit);
    assert!(case.cause().unwrap().starts_with("it made more than 1 quer"));
    assert!(matches!(case.queries(), [Query::Scored(clue), _] if clue.guess() == code("01")));
    assert_eq!(Query::Invalid("11".into()).to_string(), "11");

    let names: Vec<_> = Heuristic::all(0).take(6).map(|each| each.to_string()).collect();
    assert_eq!(names.join(" "), "elimination random minimax expected-size most-parts entropy");
    let mut score: Score =
        judge.guesser(Heuristic::Entropy.guesser(), &Cases::all(&rules)).collect();
    score.add(&case);
    assert_eq!((score.cases(), score.passed(), score.total(), score.worst()), (13, 12, 32, 3));
    assert_eq!(score.percent(), 92);
    assert_eq!(score.to_string(), "total score = 92\ntotal query = 32\n");

    let started = judge.program(OsStr::new("no-such-program"), &["x"], &cases).next().unwrap();
    assert!(matches!(started, Err(JudgeError::Start(name, _)) if name == "no-such-program"));
    let judged =
        judge.compile(Path::new("a.txt")).map(|built| judge.submission(&built, &cases).count());
    assert!(matches!(judged, Err(JudgeError::NotASubmission(why)) if why.contains(".cpp")));
    let _: [fn(String) -> JudgeError; 2] = [JudgeError::MissingTool, JudgeError::Compile];
}

#[test]
fn advice_and_export() {
    let (rules, coach) = (small(), Coach::new(Duration::MAX));
    let start = Position::new(&rules, Goal::Confirm);
    assert_eq!(coach.advise(&start).unwrap().tree().lengths().total(), 30);
    assert_eq!(awkward_reply(start.candidates(), code("01")), Some(Reply::new(0, 1)));
    let review = |guesses: &[Code]| coach.review(&rules, Goal::Confirm, code("10"), guesses);
    let played = review(&[code("01")]).unwrap()[0];
    assert_eq!((played.before, played.after, played.best), (12, 1, Some(played.clue.guess())));
    assert_eq!(
        (played.cost, played.luck, played.proven, played.is_idle()),
        (0.0, 0.5, true, false)
    );
    assert_eq!(review(&[code("10"), code("01")]), Err(ReviewError::AfterWin(code("01"))));

    let clues = ["01=0S0B", "23=0S0B"].map(|clue| rules.parse_clue(clue).unwrap());
    let conflict = Conflict::find(&rules, &clues).unwrap();
    let Correction { index, clue, remaining, .. } = conflict.corrections()[0];
    assert_eq!((conflict.clues(), Conflict::MAX_CLUES), (&[0, 1][..], 64));
    assert_eq!((index, clue.reply(), remaining), (0, Reply::new(0, 2), 1));

    let source = submission(Tree::standard(Goal::Identify), Language::Java, Fields::HitMiss);
    assert!(source.unwrap().contains("result.miss"));
    let other =
        submission(&Tree::read(TREE.as_bytes()).unwrap(), Language::Cpp, Fields::StrikeBall);
    assert_eq!(other, Err(ExportError::OtherRules(rules)));
}

#[test]
fn flags() {
    for (command, flags) in [
        ("judge", "all secret strategy tree solution goal limit seed time time-limit show-output"),
        ("judge", "json length digits repeats no-leading-zero any-guess"),
        ("compare", "goal seed time json"),
        ("solve", "goal max-depth time threads memory out json"),
        ("verify", "json"),
        ("export", "lang fields tree out"),
        ("play", "secret seed adversary max-guesses strict"),
        ("assist", "goal time json"),
        ("review", "goal time json"),
    ] {
        has_flags(command, flags);
    }
}

pub fn has_flags(command: &str, flags: &str) {
    let help = numball(&format!("{command} --help")).exits(0).out;
    for flag in flags.split(' ') {
        assert!(help.split_whitespace().any(|word| word == format!("--{flag}")), "{flag}");
    }
}

/// Whether `found` has all that `promised` has. An object may have gained keys.
fn keeps(found: &Value, promised: &Value) -> bool {
    match (found, promised) {
        (Value::Object(found), Value::Object(promised)) => (promised.iter())
            .all(|(key, value)| found.get(key).is_some_and(|found| keeps(found, value))),
        (Value::Array(found), Value::Array(promised)) => {
            found.len() == promised.len() && found.iter().zip(promised).all(|(a, b)| keeps(a, b))
        }
        (Value::Number(_), Value::String(any)) => any == "NUMBER",
        _ => found == promised,
    }
}

#[test]
fn json_keys_and_exit_codes() {
    let mut lines = include_str!("../fixtures/released-json.txt").lines();
    while let (Some(run), Some(promised)) = (lines.next(), lines.next()) {
        let (code, arguments) = run.split_once(' ').unwrap();
        let found = numball(arguments).exits(code.parse().unwrap()).json();
        assert!(keeps(&found, &serde_json::from_str(promised).unwrap()), "{arguments}: {found}");
    }
    piped("", "1 0123").exits(0).says("#1 1\ntotal score = 100\ntotal query = 1\n");
    piped("", "1 1123").exits(2);
    numball("--no-such-flag").exits(2);
}

#[test]
fn the_built_in_trees_are_the_released_ones() {
    for (goal, checksum) in [(Goal::Identify, 0x3284_d6d5), (Goal::Confirm, 0x9259_471f)] {
        assert_eq!(crc32fast::hash(Tree::standard(goal).to_string().as_bytes()), checksum);
    }
    with("verify", project("tests/fixtures/format-1.tree")).exits(0);
}
