//! `numball generate`

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use numball::{Rules, judge::Cases};

use super::{
    Answer,
    locale::tr,
    output::{buffered, note},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of secrets. None is repeated until every secret has been used
    #[arg(value_name = "T", default_value_t = 50)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Cases::MAX as u64))]
    count: usize,
    /// The seed, which gives the same input on every system
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn run(self, rules: &Rules) -> Result<Answer> {
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut out = buffered();
        write!(out, "{}", Cases::random(rules, self.count, seed)).and_then(|()| out.flush())?;
        if self.seed.is_none() && io::stderr().is_terminal() {
            note(tr!(
                "--seed {seed} gives this input again",
                "같은 입력을 다시 만들려면: --seed {seed}"
            ));
        }
        Ok(Answer::Yes)
    }
}
