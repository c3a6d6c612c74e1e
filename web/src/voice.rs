//! Putting clues, rules and endings into words.

use numball::{
    Clue, Code, Reply, Rules, Scoring,
    messages::{Language, Localize, tr},
    play::Outcome,
};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Row {
    guess: Code,
    reply: ReplyView,
}

#[derive(Serialize, Tsify)]
pub struct ReplyView {
    value: Reply,
    strikes: u8,
    balls: u8,
    pegs: bool,
    words: String,
}

/// How things are put: in which language, and whether replies are pegs.
#[derive(Clone, Copy)]
pub struct Voice {
    pub language: Language,
    pub pegs: bool,
}

impl Voice {
    pub fn row(self, clue: Clue) -> Row {
        Row { guess: clue.guess(), reply: self.reply(clue.reply()) }
    }

    pub fn reply(self, value: Reply) -> ReplyView {
        let (strikes, balls) = (value.strikes(), value.balls());
        let words = if self.pegs {
            tr!(
                self.language,
                "{black} black, {white} white",
                "검은 핀 {black}개, 흰 핀 {white}개",
                black = strikes,
                white = balls
            )
        } else {
            value.localize(self.language)
        };
        ReplyView { value, strikes, balls, pegs: self.pegs, words }
    }

    /// A chance that never reads 0% or 100% unless it is that.
    pub fn chance(self, won: u64, all: usize) -> String {
        let percent = match won * 100 / all as u64 {
            0 if won > 0 => "<1".into(),
            percent => percent.to_string(),
        };
        tr!(self.language, "{percent}% to win", "승률 {percent}%")
    }

    /// How a game ended. The page shows the computer's secret apart from this.
    pub fn ending(self, outcome: Outcome, guesses: usize, is_match: bool) -> String {
        let guesses = self.language.guesses(guesses);
        match outcome {
            Outcome::Won => {
                tr!(
                    self.language,
                    "You win! You took {guesses}.",
                    "이겼습니다! {guesses} 만에 맞혔습니다."
                )
            }
            Outcome::Draw => {
                tr!(
                    self.language,
                    "A draw! You both took {guesses}.",
                    "비겼습니다! 둘 다 {guesses} 만에 맞혔습니다."
                )
            }
            Outcome::Lost => tr!(
                self.language,
                "The computer wins. It found your secret in {guesses}.",
                "컴퓨터가 내 정답을 {guesses} 만에 맞혀서 이겼습니다.",
            ),
            Outcome::OutOfGuesses if is_match => {
                tr!(
                    self.language,
                    "A draw. You both ran out of tries.",
                    "비겼습니다. 둘 다 기회를 다 썼습니다."
                )
            }
            Outcome::OutOfGuesses => {
                tr!(self.language, "No guesses are left.", "남은 기회가 없습니다.")
            }
            _ => tr!(self.language, "You gave up.", "포기했습니다."),
        }
    }

    /// Every rule that is in force, in a line or two.
    pub fn rules(self, rules: &Rules, tries: Option<usize>) -> String {
        let (length, digits, count) =
            (rules.length(), rules.digits(), rules.digits().iter().count());
        let places = self.language.digits(length);
        let rules = [
            Some(match self.pegs {
                true => tr!(
                    self.language,
                    "Mastermind · {length} of {count} colours",
                    "마스터마인드 · {count}색 중 {length}개"
                ),
                false => tr!(self.language, "{places} of {digits}", "{digits} 중 {places}"),
            }),
            Some(match rules.repeats() {
                true => tr!(self.language, "may repeat", "중복 가능"),
                false => tr!(self.language, "no repeats", "중복 없음"),
            }),
            (!rules.leading_zero()).then(|| tr!(self.language, "no leading 0", "0으로 시작 안 함")),
            rules.any_guess().then(|| tr!(self.language, "any guess", "추측은 자유")),
            (rules.scoring() == Scoring::EachDigit)
                .then(|| tr!(self.language, "each digit counts", "숫자마다 따로 셈")),
            tries
                .map(|tries| self.language.guesses(tries))
                .map(|most| tr!(self.language, "{most} at most", "기회 {most}")),
        ];
        Vec::from_iter(rules.into_iter().flatten()).join(" · ")
    }
}

/// An error as a sentence that stands alone.
pub fn sentence(error: &dyn Localize, language: Language) -> String {
    let text = error.localize(language).replace('`', "");
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    format!("{}{rest}{}", first.to_uppercase(), if rest.ends_with('?') { "" } else { "." })
}
