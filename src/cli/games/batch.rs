//! `numball review --batch`: one game a line in, one review a line out.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use numball::{
    messages::{Localize, tr},
    play::read_casual_clues,
    text::Lines,
};
use serde::Serialize;
use serde_json::{Value, json, value::RawValue};

use super::{
    Answer, args,
    output::{self, Localized},
    review::{MOST_GUESSES, Reviewer},
};

/// The most characters in a line.
const MAX_LINE: usize = 65_536;

/// The keys of a game. The values stay text, so that an id is copied exactly.
type Fields<'a> = HashMap<String, &'a RawValue>;

#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    result: Value,
}

pub fn run(reviewer: &Reviewer<'_>, path: &Path) -> Result<Answer> {
    let language = reviewer.language;
    let (name, source): (_, Box<dyn Read>) = if path.as_os_str() == "-" {
        (tr!(language, "standard input", "표준 입력"), Box::new(io::stdin()))
    } else {
        let name = path.display().to_string();
        (name.clone(), Box::new(File::open(path).context(name)?))
    };
    let mut answer = Answer::Yes;
    for (number, line) in (1..).zip(Lines::new(source, MAX_LINE)) {
        let place = |cause| language.at_line(number, cause);
        let line = line.map_err(|error| anyhow!("{name}: {}", place(error.localize(language))))?;
        if line.trim().is_empty() {
            continue;
        }
        let fields = serde_json::from_str::<Fields<'_>>(&line);
        let id = fields.as_ref().ok().and_then(|fields| fields.get("id").copied());
        let fields = fields.map_err(|error| {
            anyhow!(tr!(
                language,
                "not a JSON object: {cause}",
                "JSON 객체가 아닙니다: {cause}",
                cause = error
            ))
        });
        let result = fields.and_then(|fields| review(reviewer, &fields)).unwrap_or_else(|error| {
            answer = Answer::No;
            json!({ "error": place(error.to_string()) })
        });
        output::json(&Row { id, result })?;
    }
    Ok(answer)
}

fn review(reviewer: &Reviewer<'_>, fields: &Fields<'_>) -> Result<Value> {
    let (rules, language) = (reviewer.rules, reviewer.language);
    let field =
        |key| serde_json::from_str(fields.get(key)?.get()).ok().filter(|it: &Value| !it.is_null());
    let secret = field("secret").map(|it| args::parse_secret(rules, &text(&it), language));
    let (secret, entries, are_clues) = match (secret.transpose()?, field("guesses"), field("clues"))
    {
        (Some(secret), Some(Value::Array(guesses)), _) => (Some(secret), guesses, false),
        (secret, _, Some(Value::Array(clues))) => (secret, clues, true),
        (Some(secret), None, None) => (Some(secret), Vec::new(), false),
        _ => bail!(tr!(
            language,
            "a game needs a `secret` and a list of `guesses`, or a list of `clues`",
            "`secret`과 `guesses` 목록, 또는 `clues` 목록이 있어야 합니다"
        )),
    };
    ensure!(
        entries.len() <= MOST_GUESSES,
        tr!(
            language,
            "the game has more guesses than its limit of {most}",
            "추측이 제한인 {most}번을 넘습니다",
            most = MOST_GUESSES
        )
    );

    // A guess that is no code is set aside, and put back among the moves at the end.
    let (mut played, mut refused) = (Vec::new(), Vec::new());
    for (index, entry) in entries.into_iter().enumerate() {
        let typed = text(&entry);
        let guess = match typed.split_once('=').filter(|_| are_clues) {
            Some((guess, _)) if read_casual_clues(rules, &typed).is_err() => guess.into(),
            _ if are_clues => {
                played.push(typed);
                continue;
            }
            _ => entry,
        };
        match rules.parse_casual_guess(&text(&guess)) {
            Ok(_) => played.push(typed),
            Err(error) => {
                let error = error.localize(language);
                refused.push((index, json!({"guess": guess, "error": error, "consistent": false})));
            }
        }
    }
    let review = match secret {
        Some(secret) if !are_clues => reviewer.of_guesses(secret, &played)?,
        _ => {
            let end = reviewer.position(&played)?;
            if let Some(secret) = secret {
                ensure!(
                    end.candidates().contains(secret),
                    tr!(
                        language,
                        "the secret {secret} does not fit the clues",
                        "정답이 단서와 맞지 않습니다: {secret}"
                    )
                );
            }
            reviewer.of_position(&end, secret).localized(language)?
        }
    };
    let mut review = serde_json::to_value(review)?;
    if let Some(moves) = review["moves"].as_array_mut() {
        refused.into_iter().for_each(|(index, entry)| moves.insert(index.min(moves.len()), entry));
    }
    Ok(review)
}

/// A string's text. Spreadsheets give codes as numbers, so anything else is taken as it is written.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
