//! What happens in a game.

use crate::{
    game::{Clue, Code},
    messages::{Language, Localize, localized, tr},
};

localized! {
    /// What an input led to. Localising an event gives the message for the player.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Event in language {
        /// A game scored the player's guess.
        Scored(clue: Clue) = format!("{}: {}", clue.guess(), clue.reply().localize(language));
        /// The player has found the secret, and the computer still gets its turn.
        Found =>
            "That is the secret. The computer gets its last turn.",
            "정답입니다. 컴퓨터의 마지막 차례가 남았습니다.";
        /// The computer made this guess, and waits for the reply.
        ComputerGuess(guess: Code) => "The computer guesses {guess}.", "컴퓨터의 추측은 {guess}입니다.";
        /// A typed reply ended the match this way, unless it is taken back.
        Decided(outcome: Outcome) =>
            "With that reply, {result}.",
            "이 결과대로라면 {result}.",
            result = match outcome {
                Outcome::Won => tr!(language, "you win", "이깁니다"),
                Outcome::Lost => tr!(language, "the computer wins", "컴퓨터가 이깁니다"),
                _ => tr!(language, "nobody wins", "승자 없이 끝납니다"),
            };
        /// A game ended.
        Over(ending: Ending) = ending.localize(language);
        /// An assistant waits for the reply to the player's own guess.
        Waiting(guess: Code) => "Type the reply to {guess}.", "{guess}의 결과를 입력하세요.";
        /// The clue at this index was added or changed.
        Clue(index: usize, clue: Clue) =>
            "Clue {number}: {clue} ({words})",
            "단서 {number}: {clue} ({words})",
            number = index + 1,
            words = clue.reply().localize(language);
        /// This clue was taken back.
        Removed(clue: Clue) => "Took back {clue}.", "취소한 단서: {clue}";
        /// An assistant dropped every clue.
        NewGame => "New game.", "새 게임입니다.";
        /// A guess repeats a digit for the first time. Some apps score such a guess differently.
        RepeatedDigit =>
            "Where a guess repeats a digit, numball lets each digit of the secret match once: \
             3333 against 1357 is 1S0B. Some apps mark each digit on its own, and say 1S3B.",
            "추측에 같은 숫자가 겹치면 numball은 정답의 숫자 하나를 한 번만 셉니다(정답 1357, \
             추측 3333이면 1S0B). 숫자를 하나씩 따로 세는 앱에서는 1S3B입니다.";
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// The secret that the player had to find.
    pub secret: Code,
    /// The number of guesses that the winner took, or that the player took if nobody won.
    pub guesses: usize,
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The player found the secret, and in a match did so first.
    Won,
    /// The computer found the player's secret first.
    Lost,
    /// Both found the other's secret in the same turn.
    Draw,
    /// Nobody found a secret in time.
    OutOfGuesses,
    /// The player gave up.
    GaveUp,
}

impl Localize for Ending {
    fn localize(&self, language: Language) -> String {
        let (secret, guesses) = (self.secret, language.guesses(self.guesses));
        let was = tr!(language, "The secret was {secret}.", "정답은 {secret}입니다.");
        match self.outcome {
            Outcome::Won => tr!(
                language,
                "You win! The secret is {secret}, and you took {guesses}.",
                "이겼습니다! 정답은 {secret}이며, {guesses} 만에 맞혔습니다.",
            ),
            Outcome::Draw => tr!(
                language,
                "A draw! The secret is {secret}, and you both took {guesses}.",
                "비겼습니다! 정답은 {secret}이며, 둘 다 {guesses} 만에 맞혔습니다.",
            ),
            Outcome::Lost => tr!(
                language,
                "The computer wins: it found your secret in {guesses}.\n{was}",
                "컴퓨터가 {guesses} 만에 맞혀서 이겼습니다.\n{was}",
            ),
            Outcome::OutOfGuesses => {
                format!("{}\n{was}", tr!(language, "No guesses are left.", "남은 기회가 없습니다."))
            }
            Outcome::GaveUp => was,
        }
    }
}
