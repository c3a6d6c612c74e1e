//! `numball export`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use numball::{
    Rules,
    export::{ExportError, Exporter, Fields, Language},
    judge::Contest,
};

use super::{
    Answer, args,
    destination::Destination,
    files,
    locale::{InWords, Worded, language, tr},
    output::say,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The contest to write for
    #[arg(long, default_value = "swea", value_parser = args::contest())]
    contest: Contest,
    /// The submission's language [default: the one that --out is named for, or cpp]
    #[arg(long, value_parser = languages())]
    lang: Option<Language>,
    /// The names of Result's fields in your revision of the problem
    #[arg(long, default_value = "strike,ball", value_parser = args::named::<Fields>(Fields::NAMES))]
    fields: Fields,
    /// Print a small solution to start from instead of the optimal one
    #[arg(long, conflicts_with = "tree")]
    starter: bool,
    /// Pack this tree instead of the optimal one
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Write to a file instead of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(self, rules: &Rules) -> Result<Answer> {
        let other_rules = ExportError::OtherRules(rules.clone());
        ensure!(args::rules_of(self.contest, rules)? == self.contest.rules(), other_rules.words());
        let is_c = self.out.as_ref().is_some_and(|out| out.extension() == Some("c".as_ref()));
        let cause =
            tr!("numball writes C++, so name it .cpp", "C++ 코드이므로 이름을 .cpp로 하세요");
        ensure!(!is_c || self.contest != Contest::Programmers, cause);
        let out = self.out.as_deref().map(Destination::open).transpose()?;
        let by_name = self.out.as_deref().and_then(Language::of);
        let lang = self.lang.or(by_name).unwrap_or(Language::Cpp);
        let exporter = Exporter::new(self.contest, lang).worded()?.fields(self.fields);
        let source = match &self.tree {
            Some(path) => match &files::load_tree(path, None)? {
                Some(tree) => exporter.submission(tree).worded()?,
                None => return Ok(Answer::No),
            },
            None if self.starter => exporter.starter(language()),
            None => exporter.submission(self.contest.tree()).worded()?,
        };
        match out {
            Some(out) => out.write(&source)?,
            None => say(source.trim_end())?,
        }
        Ok(Answer::Yes)
    }
}

fn languages() -> impl TypedValueParser<Value = Language> {
    use Language::*;
    let named = [("cpp", Cpp), ("java", Java), ("python", Python), ("javascript", JavaScript)];
    let find = move |name: String| named.iter().find(|it| it.0 == name).map(|it| it.1).ok_or(name);
    PossibleValuesParser::new(named.map(|it| it.0)).try_map(find)
}
