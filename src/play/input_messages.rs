//! Faults in what a player types.

use crate::{
    game::{ClueError, CodeError, ReplyError},
    messages::{Language, Localize, display_in_english, tr},
    play::InputError,
};

display_in_english!(InputError);

#[doc(hidden)]
impl Language {
    /// What is wrong with a clue, and the command's flag that would let it in.
    pub fn with_flag(self, error: &InputError) -> String {
        let cause = error.localize(self);
        let inner = if let InputError::InClue(.., inner) = error { inner } else { error };
        if let InputError::PerDigit(_) = inner {
            return format!(
                "{cause}. {}",
                tr!(
                    self,
                    "To count that way, add --scoring each-digit.",
                    "그렇게 세려면 --scoring each-digit 옵션을 붙이세요."
                )
                .trim_end_matches('.')
            );
        }
        let InputError::Clue(ClueError::Guess(fault)) = inner else { return cause };
        let length = match *fault {
            CodeError::Repeated(_) | CodeError::LeadingZero => {
                return tr!(
                    self,
                    "{cause}; if your game allows such guesses, add --any-guess",
                    "{cause}. 이런 추측도 허용하는 게임이라면 --any-guess 옵션을 붙이세요"
                );
            }
            CodeError::LostZero(padded) => padded.length() - 1,
            CodeError::WrongLength { found, .. } => found,
            _ => return cause,
        };
        let (stop, digits) = (if cause.ends_with('?') { "" } else { "." }, self.digits(length));
        tr!(
            self,
            "{cause}{stop} If your game has {digits}, add --length {length}",
            "{cause}{stop} {digits} 게임이라면 --length {length} 옵션을 붙이세요",
        )
    }
}

impl Localize for InputError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Guess(error) => error.localize(language),
            Self::Reply(error) => error.localize(language),
            Self::Clue(error) => error.localize(language),
            Self::InClue(index, text, error) => {
                let (number, cause) = (index + 1, error.localize(language));
                tr!(
                    language,
                    "clue {number}, `{text}`: {cause}",
                    "단서 {number}, `{text}`: {cause}"
                )
            }
            Self::PerDigit(clue) => {
                let impossible = ReplyError::Impossible.localize(language);
                tr!(
                    language,
                    "{impossible}. The likely cause: your game marks each digit of a guess on its \
                     own, which allows {clue}; numball lets each digit of the secret match once",
                    "{impossible}. 추측의 숫자를 하나씩 따로 세는 게임인 것 같습니다({clue}). \
                     numball은 정답의 숫자 하나를 한 번만 셉니다",
                )
            }
            Self::TwoReadings(reply, guess, Some(its_reply)) => tr!(
                language,
                "do you mean the reply {reply}, or the clue {guess}={its_reply}? Type it that way",
                "결과 {reply}인가요, 단서 {guess}={its_reply}인가요? 그 모양대로 다시 입력하세요",
            ),
            Self::TwoReadings(reply, guess, None) => tr!(
                language,
                "do you mean the reply {reply}, or the guess {guess}? Type `{reply}` or `{guess}=`",
                "결과 {reply}인가요, 추측 {guess}인가요? `{reply}` 또는 `{guess}=`처럼 입력하세요",
            ),
            Self::BullsOrBalls(count) => tr!(
                language,
                "B has meant both bulls and balls in this game, so do you mean {count}S0B or \
                 0S{count}B? Type it that way",
                "이 게임에서 B가 bull로도 ball로도 쓰였습니다. {count}S0B인가요, 0S{count}B인가요? \
                 그 모양대로 다시 입력하세요",
            ),
            Self::GuessRefused => tr!(
                language,
                "the guess before this reply could not be read. Type the guess and its reply \
                 together, or `hint` to go back to the advice",
                "이 결과 앞의 추측을 읽지 못했습니다. 추측과 결과를 함께 입력하거나, `힌트`로 추천에 \
                 돌아가세요",
            ),
            Self::NoGuess => tr!(
                language,
                "no guess is waiting for a reply; see `help`",
                "결과를 기다리는 추측이 없습니다. `도움말`을 보세요",
            ),
            Self::Incomplete => tr!(
                language,
                "write it as `fix 1 0s 2b` or `remove 1`",
                "`수정 1 0스 2볼` 또는 `삭제 1`처럼 적으세요",
            ),
            Self::NoSuchClue(index) => {
                let number = index.saturating_add(1);
                tr!(
                    language,
                    "there is no clue {number}; see `history`",
                    "{number}번 단서는 없습니다. `기록`을 보세요",
                )
            }
            Self::NothingToUndo => {
                tr!(language, "there is nothing to undo", "되돌릴 것이 없습니다")
            }
            Self::TooManyClues(1) => {
                tr!(language, "this game has at most 1 clue", "이 게임의 단서는 최대 1개입니다")
            }
            Self::TooManyClues(most) => tr!(
                language,
                "this game has at most {most} clues",
                "이 게임의 단서는 최대 {most}개입니다",
            ),
            Self::Over(guesses) => {
                let guesses = language.guesses(guesses);
                tr!(
                    language,
                    "the game was over after {guesses}",
                    "게임은 {guesses} 만에 끝났습니다"
                )
            }
            Self::OutOfTurn => tr!(
                language,
                "that cannot be done here; see `help`",
                "지금은 할 수 없습니다. `도움말`을 보세요",
            ),
            Self::Damaged => tr!(
                language,
                "the saved game does not fit its secret",
                "저장된 게임이 정답과 맞지 않습니다",
            ),
        }
    }
}
