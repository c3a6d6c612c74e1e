//! Why a line or a move is refused.

use crate::{
    game::{Clue, ClueError, Code, CodeError, Reply, ReplyError, Rules},
    messages::{Language, Localize, joined, localized, tr},
};

localized! {
    /// Why a line cannot be read, a move cannot be made, or a saved game cannot be restored.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum PlayError: Error in language {
        /// It is not a guess.
        Guess(error: CodeError) = error.localize(language);
        /// It is not a reply.
        Reply(error: ReplyError) = error.localize(language);
        /// Some lines of a text give no clue.
        Doubt(doubt: Box<Doubt>) = doubt.localize(language);
        /// The line holds no guess, reply or command.
        PassedOver =>
            "passed over, as it is not a reply such as 1S2B, a new guess or a command",
            "1스 2볼 같은 결과도 새 추측도 명령도 아니어서 건너뜁니다";
        /// This clue is possible only in an app that marks each digit of a guess on its own.
        PerDigit(clue: Clue) =>
            "{impossible}. The likely cause: your game marks each digit of a guess on its own, \
             which allows {clue}; numball lets each digit of the secret match once",
            "{impossible}. 추측의 숫자를 하나씩 따로 세는 게임인 것 같습니다({clue}). numball은 \
             정답의 숫자 하나를 한 번만 셉니다",
            impossible = ReplyError::Impossible.localize(language);
        /// The line can be read as this reply, and also as this guess with any reply that follows it.
        TwoReadings(reply: Reply, guess: Code, its_reply: Option<Reply>) =>
            "do you mean the reply {reply}, or the guess {guess}? Type `{reply}` or \
             `{guess}={rest}`",
            "결과 {reply}인가요, 추측 {guess}인가요? `{reply}` 또는 `{guess}={rest}`처럼 \
             입력하세요",
            rest = joined(its_reply, "");
        /// Two codes stand where one guess should.
        TwoGuesses =>
            "more than one number could be the guess. Write only the guess and its reply",
            "추측으로 보이는 수가 둘 이상입니다. 부른 추측과 그 결과만 적으세요";
        /// Two replies follow this guess.
        TwoReplies(guess: Code) =>
            "{guess} has more than one reply, so none is recorded. Write each guess with its reply",
            "{guess}의 결과가 둘 이상이어서 기록하지 않습니다. 추측마다 결과를 함께 적으세요";
        /// A reply is bare numbers, and the text has named balls before strikes.
        Order =>
            "the text names balls before strikes, so write the reply with letters, as in 1S2B",
            "볼이 스트라이크보다 먼저 적힌 곳이 있어 순서를 알 수 없습니다. 1스 2볼처럼 적으세요";
        /// A reply has no guess.
        NoGuess =>
            "this reply has no guess. Write the guess before it",
            "이 결과에는 추측이 없습니다. 결과 앞에 추측을 적으세요";
        /// This guess has no reply.
        NoReply(guess: Code) = ClueError::NoReply(*guess).localize(language);
        /// The reply may belong to an earlier line, or answer the screen and give this clue.
        WhoseReply(clue: Clue) =>
            "this may belong to an earlier line, so it is not recorded. If it is the whole reply \
             to {guess}, type `{clue}`",
            "앞 줄에 이어지는 결과일 수 있어 기록하지 않습니다. {guess}의 결과라면 `{clue}`처럼 \
             입력하세요",
            guess = clue.guess();
        /// The reply is a lone B with this count, and other replies have used both bulls and balls.
        BullsOrBalls(count: u8) =>
            "B has meant both bulls and balls in this game, so do you mean {count}S0B or \
             0S{count}B? Type it that way",
            "이 게임에서 B가 bull로도 ball로도 쓰였습니다. {count}S0B인가요, 0S{count}B인가요? 그 \
             모양대로 다시 입력하세요";
        /// A line that changes a clue does not say which, or how.
        Incomplete =>
            "write it as `fix 1 0s 2b` or `remove 1`",
            "`수정 1 0스 2볼` 또는 `삭제 1`처럼 적으세요";
        /// No clue has this index.
        NoSuchClue(index: usize) =>
            "there is no clue {number}; see `history`",
            "{number}번 단서는 없습니다. `기록`을 보세요",
            number = index.saturating_add(1);
        /// There is no reply to take back.
        NothingToUndo => "there is nothing to undo", "되돌릴 것이 없습니다";
        /// A guess whose reply has been seen cannot be taken back.
        AlreadySeen =>
            "a guess stays made once you have seen its reply",
            "결과를 본 추측은 되돌릴 수 없습니다";
        /// A game can have at most this many clues.
        TooManyClues(most: usize) =>
            "this game has at most {clues}",
            "이 게임의 단서는 최대 {clues}입니다",
            clues = language.clues(most);
        /// The game was over after this many guesses.
        Over(guesses: usize) =>
            "the game was over after {guesses}",
            "게임은 {guesses} 만에 끝났습니다",
            guesses = language.guesses(guesses);
        /// The game does not take this move, or not at this turn.
        OutOfTurn =>
            "that cannot be done here; see `help`",
            "지금은 할 수 없습니다. `도움말`을 보세요";
        /// The replies of a saved game do not fit its secret.
        Damaged => "the saved game does not fit its secret", "저장된 게임이 정답과 맞지 않습니다";
    }
}

/// Lines that seem to hold a clue, from which none was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// The lines, counted from 1.
    pub lines: Vec<usize>,
    /// What is wrong with them.
    pub cause: PlayError,
    /// The start of each line.
    quotes: Vec<String>,
}

impl Doubt {
    pub(super) fn new(lines: &[(usize, String)], cause: PlayError) -> Self {
        let (lines, quotes) = lines.iter().cloned().unzip();
        Self { lines, cause, quotes }
    }
}

impl PlayError {
    /// The `error` in a reply to `guess`. `1123` gets 3S1B from `1523` where each digit is marked.
    pub(super) fn in_reply(rules: &Rules, guess: Option<Code>, error: ReplyError) -> Self {
        let clue = guess.map(|guess| Clue::new(guess, Reply::new(rules.length() as u8 - 1, 1)));
        clue.filter(|&clue| error == ReplyError::Impossible && rules.would_fit_each_digit(&[clue]))
            .map_or(Self::Reply(error), Self::PerDigit)
    }
}

impl Localize for Doubt {
    fn localize(&self, language: Language) -> String {
        let place = |(line, text)| tr!(language, "line {line}, `{text}`", "{line}번째 줄 `{text}`");
        let places = joined(self.lines.iter().zip(&self.quotes).map(place), "; ");
        format!("{places}: {}", self.cause.localize(language))
    }
}
