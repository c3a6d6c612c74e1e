//! Games and the assistant.

use crate::{
    game::Scoring,
    messages::{Language, Localize, tr},
    play::{Ending, Event, Game, Outcome, Par},
};

impl Game {
    /// What the player can type, one command to a line.
    pub fn help(&self, language: Language) -> String {
        let help = tr!(
            language,
            "\
A strike is a right digit in the right place, a ball a right digit in the wrong place.
hint         show the best next guess
why          explain that guess
try 4567     grade a guess before you play it
history      show your guesses
give up      show the secret
quit         leave",
            "\
숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼입니다.
힌트         가장 좋은 다음 추측 보기
왜           그 추측이 좋은 이유 보기
시도 4567    부르기 전에 추측 평가하기
기록         지금까지의 추측 보기
포기         정답 보기
종료         나가기"
        );
        match self.computer().filter(|_| self.players_secret().is_none()) {
            None => help,
            Some(_) => tr!(
                language,
                "{help}
1s 2b        your reply to the computer's guess
fix 2 1s 1b  change your reply to its guess 2
undo         take back your last reply",
                "{help}
1스 2볼      컴퓨터의 추측에 대한 결과
수정 2 1스   컴퓨터의 2번 추측에 대한 결과 고치기
되돌리기     마지막 결과 취소"
            ),
        }
    }
}

impl Localize for Game {
    fn localize(&self, language: Language) -> String {
        let rules = self.player().position().rules();
        let (length, digits) = (rules.length(), rules.digits());
        let (count, plural) = (language.digits(length), if length == 1 { "" } else { "s" });
        let mut said = vec![match rules.repeats() {
            true => tr!(
                language,
                "Find the secret: {count} of {digits}, which may repeat.",
                "정답을 맞혀 보세요: {digits} 중 숫자 {length}개이며, 중복될 수 있습니다.",
            ),
            false => tr!(
                language,
                "Find the secret: {length} distinct digit{plural} of {digits}.",
                "정답을 맞혀 보세요: {digits} 중 서로 다른 숫자 {length}개입니다.",
            ),
        }];
        if !rules.leading_zero() {
            said.push(tr!(language, "It does not start with 0.", "0으로 시작하지 않습니다."));
        } else if digits.contains(0) {
            said.push(tr!(language, "It may start with 0.", "0으로 시작할 수 있습니다."));
        }
        if self.strict && !rules.any_guess() {
            said.push(tr!(language, "Guesses keep these rules too.", "추측도 이 규칙을 따릅니다."));
        } else if !(rules.repeats() && rules.leading_zero()) {
            said.push(tr!(
                language,
                "A guess may be any {count} of {digits}.",
                "추측은 {digits} 중 아무 숫자로나 만들 수 있습니다.",
            ));
        }
        if rules.scoring() == Scoring::EachDigit {
            said.push(tr!(
                language,
                "Each digit of a guess is marked on its own.",
                "추측의 숫자는 하나씩 따로 셉니다.",
            ));
        }
        if let Some(most) = self.player().max_guesses.map(|most| language.guesses(most)) {
            said.push(tr!(language, "You have {most}.", "기회는 {most}입니다."));
        }
        if self.secret.is_none() {
            said.push(tr!(
                language,
                "The computer gives the most awkward reply that is still truthful.",
                "컴퓨터는 정답을 정해 두지 않고, 모순이 없는 가장 까다로운 결과를 답합니다.",
            ));
        }
        if let Some(mine) = self.players_secret() {
            said.push(tr!(
                language,
                "The computer guesses at your secret, {mine}, after you. It sees only the replies, \
                 and you both get the same number of turns.",
                "컴퓨터도 내 정답({mine})을 번갈아 같은 횟수만큼 추측합니다. 컴퓨터는 결과만 봅니다.",
            ));
        } else if self.computer().is_some() {
            said.push(tr!(
                language,
                "Keep such a secret in mind too: the computer guesses after you, and you both get \
                 the same number of turns.",
                "같은 규칙으로 정답 하나를 마음속에 정하세요. 컴퓨터와 번갈아 같은 횟수만큼 추측합니다.",
            ));
        }
        said.join(" ")
    }
}

impl Localize for Event {
    fn localize(&self, language: Language) -> String {
        match *self {
            Self::Scored(clue) => format!("{}: {}", clue.guess(), clue.reply().localize(language)),
            Self::Found => tr!(
                language,
                "That is the secret. The computer gets its last turn.",
                "정답입니다. 컴퓨터의 마지막 차례가 남았습니다.",
            ),
            Self::ComputerGuess(guess) => {
                tr!(language, "The computer guesses {guess}.", "컴퓨터의 추측은 {guess}입니다.")
            }
            Self::Decided(Outcome::Won) => {
                tr!(language, "With that reply, you win.", "이 결과대로라면 이깁니다.")
            }
            Self::Decided(Outcome::Lost) => {
                tr!(
                    language,
                    "With that reply, the computer wins.",
                    "이 결과대로라면 컴퓨터가 이깁니다."
                )
            }
            Self::Decided(_) => {
                tr!(
                    language,
                    "With that reply, nobody wins.",
                    "이 결과대로라면 승자 없이 끝납니다."
                )
            }
            Self::Over(ending) => ending.localize(language),
            Self::Waiting(guess) => {
                tr!(language, "Type the reply to {guess}.", "{guess}의 결과를 입력하세요.")
            }
            Self::Clue(index, clue) => {
                let (number, words) = (index + 1, clue.reply().localize(language));
                tr!(language, "Clue {number}: {clue} ({words})", "단서 {number}: {clue} ({words})")
            }
            Self::Removed(clue) => tr!(language, "Took back {clue}.", "취소한 단서: {clue}"),
            Self::NewGame => tr!(language, "New game.", "새 게임입니다."),
            Self::RepeatedDigit => tr!(
                language,
                "Where a guess repeats a digit, numball lets each digit of the secret match once: \
                 3333 against 1357 is 1S0B. Some apps mark each digit on its own, and say 1S3B.",
                "추측에 같은 숫자가 겹치면 numball은 정답의 숫자 하나를 한 번만 셉니다(정답 1357, \
                 추측 3333이면 1S0B). 숫자를 하나씩 따로 세는 앱에서는 1S3B입니다.",
            ),
        }
    }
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

impl Localize for Par {
    fn localize(&self, language: Language) -> String {
        let (guesses, mean) = (language.guesses(self.guesses), self.mean);
        let who = match self.proven {
            true => {
                tr!(language, "The strategy with the lowest average", "평균 횟수가 가장 적은 전략")
            }
            false => tr!(language, "The best strategy found", "시간 안에 찾은 최선의 전략"),
        };
        tr!(
            language,
            "{who} takes {guesses} for this secret, and {mean:.2} over all secrets.",
            "{who}은 이 정답을 {guesses} 만에, 모든 정답을 평균 {mean:.2}번 만에 맞힙니다.",
        )
    }
}
