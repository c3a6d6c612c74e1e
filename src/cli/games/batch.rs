//! `numball review --batch`: one game a line in, one review a line out.

use std::{collections::HashMap, fs::File, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use numball::{
    Clue, Code, Rules,
    advice::{Review, ReviewError},
    messages::excerpt,
    play::Log,
    text,
};
use serde::Serialize;
use serde_json::{Value, json, value::RawValue};

use super::{
    Answer, args,
    locale::{InWords, Worded, language, tr},
    output::{self},
    prompt,
};

pub const MOST_GUESSES: usize = 1000;
const MAX_MIB: u64 = 16;

/// The keys of a game. The values stay text, so that an id is copied exactly.
type Fields<'a> = HashMap<String, &'a RawValue>;
/// Reviews some clues, whose secret may be known.
type Reviewer<'a> = &'a dyn Fn(Vec<Clue>, Option<Code>) -> Result<Review>;

#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    result: Value,
}

pub fn run(reviewer: Reviewer<'_>, path: &Path, rules: &Rules) -> Result<Answer> {
    let whole;
    let lines: Box<dyn Iterator<Item = Result<String>>> = if path.as_os_str() == "-" {
        Box::new(prompt::piped_lines())
    } else {
        let read = File::open(path)
            .map_err(text::TextError::Io)
            .and_then(|file| text::read(file, MAX_MIB));
        whole = read.worded().context(path.display().to_string())?;
        Box::new(whole.lines().map(|line| Ok(line.into())))
    };
    let mut answer = Answer::Yes;
    for (number, line) in (1..).zip(lines) {
        let line = line?;
        if line.trim().is_empty() {
            continue;
        }
        let fields = serde_json::from_str::<Fields<'_>>(&line).map_err(|cause| {
            anyhow!(tr!("not a JSON object: {cause}", "JSON 객체가 아닙니다: {cause}"))
        });
        let id = fields.as_ref().ok().and_then(|fields| fields.get("id").copied());
        let result = fields.and_then(|fields| review(reviewer, &fields, rules));
        let result = result.unwrap_or_else(|error| {
            answer = Answer::No;
            let cause = text::is_garbled(&line).then(|| text::save_as_utf8(language()));
            json!({ "error": language().at_line(number, cause.unwrap_or(error.to_string())) })
        });
        output::json(&Row { id, result })?;
    }
    Ok(answer)
}

fn review(reviewer: Reviewer<'_>, fields: &Fields<'_>, rules: &Rules) -> Result<Value> {
    let raw = |key| fields.get(key).map(|value| value.get());
    let mut used = ["id", "secret", "guesses", "clues"].into_iter().filter_map(raw);
    ensure!(!used.any(text::is_garbled), text::save_as_utf8(language()));
    let field = |key| serde_json::from_str(raw(key)?).ok().filter(|it: &Value| !it.is_null());
    let secret = field("secret").map(|it| args::parse_secret(rules, &written(&it)));
    let secret = secret.transpose()?;
    let (entries, scored_by) = match (secret, field("guesses"), field("clues")) {
        (Some(_), Some(Value::Array(guesses)), _) => (guesses, secret),
        (_, _, Some(Value::Array(clues))) => (clues, None),
        (Some(_), None, None) => (Vec::new(), secret),
        _ => bail!(tr!(
            "a game needs a `secret` and a list of `guesses`, or a list of `clues`",
            "`secret`과 `guesses` 목록, 또는 `clues` 목록이 있어야 합니다"
        )),
    };
    ensure!(entries.len() <= MOST_GUESSES, ReviewError::PastLimit(MOST_GUESSES).words());

    // A guess that is no code is set aside, and put back among the moves at the end.
    let (mut clues, mut lines, mut refused) = (Vec::new(), Vec::new(), Vec::new());
    for (index, entry) in entries.into_iter().enumerate() {
        let typed = written(&entry);
        let guess = match (scored_by, typed.split_once('=')) {
            (Some(_), _) => Some(entry),
            (None, Some((guess, _))) if Log::read_casual(rules, &typed).clues.is_empty() => {
                Some(guess.into())
            }
            _ => None,
        };
        match (guess.as_ref().map(|it| rules.parse_casual_guess(&written(it))), scored_by) {
            (Some(Err(error)), _) => {
                let error = error.words();
                refused.push((index, json!({"guess": guess, "error": error, "consistent": false})));
            }
            (Some(Ok(guess)), Some(secret)) => {
                clues.push(Clue::new(guess, rules.score(guess, secret)))
            }
            _ => lines.push(typed.replace('\n', " ")),
        }
    }
    let log = Log::read_casual(rules, &lines.join("\n"));
    let doubt = log.doubts.first().map(|doubt| (doubt.lines[0], doubt.cause.words()));
    let not_a_clue = |&number| (number, tr!("not a clue", "단서가 아닙니다"));
    if let Some((number, cause)) = doubt.or(log.passed_over.first().map(not_a_clue)) {
        bail!("`{}`: {cause}", excerpt(&lines[number - 1]));
    }
    clues.extend(log.into_clues().worded()?);
    let mut review = serde_json::to_value(reviewer(clues, secret)?)?;
    if let Some(moves) = review["moves"].as_array_mut() {
        refused.into_iter().for_each(|(index, entry)| moves.insert(index.min(moves.len()), entry));
    }
    Ok(review)
}

/// A string's text. Spreadsheets give codes as numbers, so anything else is taken as it is written.
fn written(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
