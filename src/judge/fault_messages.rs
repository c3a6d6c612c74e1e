//! Verdicts, and why a case failed.

use super::fault::{Fault, Place, Verdict};
use crate::messages::{Language, Localize, display_in_english, tr};

display_in_english!(Fault);

impl Localize for Verdict {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Ok => tr!(language, "{self}", "통과"),
            Self::WrongAnswer => tr!(language, "{self}", "오답"),
            Self::OverLimit => tr!(language, "{self}", "질의 횟수 초과"),
            Self::TimeOut => tr!(language, "{self}", "시간 초과"),
            Self::Crash => tr!(language, "{self}", "런타임 에러"),
            Self::ProtocolError => tr!(language, "{self}", "출력 형식 오류"),
            Self::NotRun => tr!(language, "{self}", "실행 안 함"),
        }
    }
}

impl Localize for Fault {
    fn localize(&self, language: Language) -> String {
        let too_slow = |time: &std::time::Duration| {
            let seconds = time.as_secs_f64();
            tr!(
                language,
                "it gave no answer within {seconds} s",
                "{seconds}초 안에 답을 내지 않았습니다"
            )
        };
        let at = |place: &Option<Place>| match place {
            Some(place @ Place { line, .. }) => {
                tr!(language, " at line {line} ({place})", " ({place})")
            }
            None => String::new(),
        };
        match self {
            Self::WrongAnswer(answer) => {
                tr!(language, "it answered {answer}", "제출한 답은 {answer}입니다")
            }
            Self::NoAnswer => {
                tr!(language, "it exited without an answer", "답을 내지 않고 종료했습니다")
            }
            Self::OverLimit(limit) => {
                let limit = language.queries(limit);
                tr!(language, "it made more than {limit}", "질의가 {limit}를 넘었습니다")
            }
            Self::TimeOut(time) => too_slow(time),
            Self::Unflushed(time) => {
                too_slow(time)
                    + &tr!(
                        language,
                        "; flush standard output after each line, or the judge cannot see it",
                        ". 한 줄마다 표준 출력을 flush해야 채점기가 읽을 수 있습니다",
                    )
            }
            Self::NoExit(time) => {
                too_slow(time)
                    + &tr!(
                        language,
                        "; after the winning guess, exit, or print `! ANSWER` and flush it",
                        ". 정답을 맞힌 뒤에는 종료하거나, `! 정답`을 출력하고 flush하세요",
                    )
            }
            Self::Died(status) => {
                tr!(language, "it died ({status})", "비정상 종료했습니다 ({status})")
            }
            Self::NotStarted(status) => tr!(
                language,
                "it never started ({status}): the system could not load it, or the set-up of a \
                 global failed",
                "시작하지 못했습니다 ({status}). 시스템이 프로그램을 불러오지 못했거나 전역 변수 \
                 초기화에 실패했습니다",
            ),
            Self::Exit(code) => tr!(
                language,
                "it called exit({code}); return from the function instead",
                "exit({code}) 호출로 종료했습니다. 함수에서 return하세요",
            ),
            Self::BadAccess(status) => tr!(
                language,
                "it died ({status}); look for an index out of bounds",
                "잘못된 메모리에 접근했습니다 ({status}). 범위를 벗어난 인덱스가 있는지 살펴보세요",
            ),
            Self::DivisionByZero => tr!(language, "it divided by zero", "0으로 나누었습니다"),
            Self::StackOverflow(place) => {
                let at = at(place);
                tr!(
                    language,
                    "its stack overflowed{at}, from endless recursion or a huge local array",
                    "스택 오버플로{at}: 끝없는 재귀나 아주 큰 지역 배열이 있는지 살펴보세요",
                )
            }
            Self::GuessOverrun => {
                tr!(language, "it wrote outside `guess`", "`guess` 배열의 범위 밖에 값을 썼습니다")
            }
            Self::Threw(exception, place) => {
                tr!(language, "it threw {exception}", "예외가 발생했습니다: {exception}")
                    + &at(place)
            }
            Self::Check(words, place) => {
                let at = at(place);
                tr!(language, "a check failed{at}: {words}", "검사에 걸렸습니다{at}: {words}")
            }
            Self::LongLine(most) => tr!(
                language,
                "it printed a line of over {most} bytes",
                "{most}바이트가 넘는 줄을 출력했습니다",
            ),
            Self::NotAQuery(line) => tr!(
                language,
                "it printed `{line}`, which is neither a guess nor `! ANSWER`",
                "질의도 `! 정답`도 아닌 줄을 출력했습니다: `{line}`",
            ),
            Self::NotRunAfterTimeOuts => tr!(
                language,
                "the judge gave up, as the time-outs were taking too long",
                "시간 초과가 거듭되어 채점을 멈췄습니다",
            ),
            Self::NotRunAfterCrashes => tr!(
                language,
                "the judge gave up, as case after case failed and the restarts were taking too long",
                "케이스가 연달아 실패해 다시 실행하는 데 오래 걸리므로 채점을 멈췄습니다",
            ),
            Self::WrongType { is_answer: true, name, value } => tr!(
                language,
                "it answered {value}, and a value of type {name} is not an integer",
                "제출한 답 {value}의 타입은 정수가 아니라 {name}입니다",
            ),
            Self::WrongType { name, value, .. } => tr!(
                language,
                "it asked {value}, and a value of type {name} is not an integer",
                "질의한 값 {value}의 타입은 정수가 아니라 {name}입니다",
            ),
            Self::InvalidGuess(guess) => tr!(
                language,
                "it asked {guess}, which the contest does not take as a guess",
                "대회에서 받지 않는 값을 질의했습니다: {guess}",
            ),
            Self::Endless => tr!(
                language,
                "it was stopped, as it never ceased to ask",
                "질의가 끝나지 않아 중단했습니다",
            ),
            Self::Unfilled => tr!(
                language,
                "it never filled `guess`; copy your answer into it with `guess[i] = answer[i]` for \
                 each place, as the judge sees neither `guess = answer` nor a returned value",
                "`guess`를 채우지 않았습니다. 자리마다 `guess[i] = answer[i]`처럼 답을 복사하세요. \
                 `guess = answer`나 return한 값은 채점기에 전달되지 않습니다",
            ),
            Self::SlowStart(time) => {
                let seconds = time.as_millis() as f64 / 1000.0;
                tr!(
                    language,
                    "it was still starting up after {seconds} s; look for an endless loop in the \
                     code that sets up its globals",
                    "{seconds}초가 지나도록 초기화가 끝나지 않았습니다. 전역 변수를 초기화하는 코드에 \
                     무한 루프가 있는지 살펴보세요",
                )
            }
            Self::OutOfMemory(bytes) => {
                let megabytes = bytes >> 20;
                tr!(
                    language,
                    "it was stopped at numball's cap of {megabytes} MB of memory; look for a list \
                     that never stops growing",
                    "메모리가 numball의 상한인 {megabytes} MB를 넘어 중단했습니다. 끝없이 커지는 \
                     목록이 있는지 살펴보세요",
                )
            }
        }
    }
}

impl Localize for [Fault] {
    fn localize(&self, language: Language) -> String {
        let faults: Vec<_> = self.iter().map(|fault| fault.localize(language)).collect();
        faults.join(&tr!(language, ", and then ", ". 그 뒤에 "))
    }
}
