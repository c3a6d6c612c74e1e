//! Games and the assistant.

use crate::{
    game::Scoring,
    messages::{Language, Localize, tr},
    play::{Game, Par},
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
