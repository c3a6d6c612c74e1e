//! Replies, and faults in replies and clues, in words.

use super::{ClueError, Reply, ReplyError};
use crate::messages::{Language, Localize, display_in_english, tr};

display_in_english!(ReplyError, ClueError);

impl Localize for Reply {
    /// The counts in words, which cannot be mistaken as `1b` can.
    fn localize(&self, language: Language) -> String {
        let (strikes, balls) = (language.strikes(self.strikes()), language.balls(self.balls()));
        tr!(language, "{strikes}, {balls}", "{strikes} {balls}")
    }
}

impl Localize for ReplyError {
    fn localize(&self, language: Language) -> String {
        match *self {
            Self::Empty => tr!(language, "it is empty", "비어 있습니다"),
            Self::NotAReply => tr!(
                language,
                "not a reply; write strikes and balls, as in 1S2B or 1 2",
                "결과로 읽을 수 없습니다. 1스 2볼, 1S2B, 1 2처럼 스트라이크와 볼을 적으세요",
            ),
            Self::Ambiguous => tr!(
                language,
                "ambiguous: it can mean no match, or four balls; write 0S0B or 0S4B",
                "아웃이라는 뜻도, 볼 4개라는 뜻도 됩니다. 0S0B 또는 0S4B처럼 적으세요",
            ),
            Self::CountedTwice => {
                tr!(language, "a count is given twice", "같은 개수가 두 번 적혀 있습니다")
            }
            Self::TooManyMatches => {
                tr!(
                    language,
                    "more matches than digits",
                    "스트라이크와 볼의 합이 자릿수보다 많습니다"
                )
            }
            Self::WrongSum(length) => tr!(
                language,
                "the counts do not add up to the length, {length}",
                "스트라이크, 볼, 아웃의 합이 자릿수({length})와 다릅니다",
            ),
            Self::Impossible => {
                tr!(language, "no two codes give this reply", "나올 수 없는 결과입니다")
            }
        }
    }
}

impl Localize for ClueError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Guess(error) => {
                let cause = error.localize(language);
                tr!(language, "bad guess: {cause}", "잘못된 추측: {cause}")
            }
            Self::Reply(error) => {
                let cause = error.localize(language);
                tr!(language, "bad reply: {cause}", "잘못된 결과: {cause}")
            }
            Self::NoReply(guess) => tr!(
                language,
                "the guess {guess} has no reply; write a clue as {guess}=1S0B",
                "추측 {guess}에 결과가 없습니다. {guess}=1S0B처럼 적으세요",
            ),
        }
    }
}
