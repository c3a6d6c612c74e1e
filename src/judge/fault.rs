use std::{fmt, time::Duration};

use crate::messages::{Language, Localize, joined, localized, tr};

localized! {
    /// How a case ended. The first fault decides. It displays as `ok`, `wrong-answer` and so on.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    #[non_exhaustive]
    pub enum Verdict in language {
        /// The right answer, within the limits.
        Ok => "ok", "통과";
        /// An answer that is not the secret, or none.
        WrongAnswer => "wrong-answer", "오답";
        /// More queries than the limit.
        OverLimit => "over-limit", "질의 횟수 초과";
        /// No answer within the time limit.
        TimeOut => "time-out", "시간 초과";
        /// The program died.
        Crash => "crash", "런타임 에러";
        /// The program printed a line that is neither a guess nor an answer.
        ProtocolError => "protocol-error", "출력 형식 오류";
        /// The judge gave up before this case, after time-outs or crashes.
        NotRun => "not-run", "실행 안 함";
    }
}

localized! {
    /// Why a case failed.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Fault in language {
        /// It gave this answer, which is not the secret.
        WrongAnswer(answer: String) => "it answered {answer}", "제출한 답은 {answer}입니다";
        /// A program exited without an answer.
        NoAnswer => "it exited without an answer", "답을 내지 않고 종료했습니다";
        /// The player made more queries than this.
        OverLimit(limit: usize) =>
            "it made more than {limit}",
            "질의가 {limit}를 넘었습니다",
            limit = language.queries(limit);
        /// A submission gave no answer in this time.
        TimeOut(time: Duration) =>
            "it gave no answer within {seconds} s",
            "{seconds}초 안에 답을 내지 않았습니다",
            seconds = time.as_secs_f64();
        /// A program gave no answer in this time, and may have left its output unflushed.
        Unflushed(time: Duration) =>
            "it gave no answer within {seconds} s; flush standard output after each line, or the \
             judge cannot see it",
            "{seconds}초 안에 답을 내지 않았습니다. 한 줄마다 표준 출력을 flush해야 채점기가 읽을 \
             수 있습니다",
            seconds = time.as_secs_f64();
        /// A program asked the secret, but neither answered nor exited in this time.
        NoExit(time: Duration) =>
            "it gave no answer within {seconds} s; after the winning guess, exit, or print `! \
             ANSWER` and flush it",
            "{seconds}초 안에 답을 내지 않았습니다. 정답을 맞힌 뒤에는 종료하거나, `! 정답`을 \
             출력하고 flush하세요",
            seconds = time.as_secs_f64();
        /// It ended with this status.
        Died(status: String) => "it died ({status})", "비정상 종료했습니다 ({status})";
        /// It ended with this status before its first case began.
        NotStarted(status: String) =>
            "it never started ({status}): the system could not load it, or the set-up of a global \
             failed",
            "시작하지 못했습니다 ({status}). 시스템이 프로그램을 불러오지 못했거나 전역 변수 \
             초기화에 실패했습니다";
        /// A submission called `exit` with this code.
        Exit(code: i32) =>
            "it called exit({code}); return from the function instead",
            "exit({code}) 호출로 종료했습니다. 함수에서 return하세요";
        /// It touched memory that is not its own, and ended with this status.
        BadAccess(status: String) =>
            "it died ({status}); look for an index out of bounds",
            "잘못된 메모리에 접근했습니다 ({status}). 범위를 벗어난 인덱스가 있는지 살펴보세요";
        /// It divided by zero.
        DivisionByZero => "it divided by zero", "0으로 나누었습니다";
        /// It ran out of stack.
        StackOverflow(place: Option<Place>) =>
            "its stack overflowed{at}, from endless recursion or a huge local array",
            "스택 오버플로{at}: 끝없는 재귀나 아주 큰 지역 배열이 있는지 살펴보세요",
            at = at(place, language);
        /// It wrote outside the `guess` array.
        GuessOverrun => "it wrote outside `guess`", "`guess` 배열의 범위 밖에 값을 썼습니다";
        /// It threw this exception.
        Threw(exception: String, place: Option<Place>) =>
            "it threw {exception}{at}",
            "예외가 발생했습니다: {exception}{at}",
            at = at(place, language);
        /// A run-time check of a debug build failed with these words.
        Check(words: String, place: Option<Place>) =>
            "a check failed{at}: {words}",
            "검사에 걸렸습니다{at}: {words}",
            at = at(place, language);
        /// A program printed a line of more bytes than this.
        LongLine(most: usize) =>
            "it printed a line of over {most} bytes",
            "{most}바이트가 넘는 줄을 출력했습니다";
        /// A program printed this line, which is neither a guess nor an answer.
        NotAQuery(line: String) =>
            "it printed `{line}`, which is neither a guess nor `! ANSWER`",
            "질의도 `! 정답`도 아닌 줄을 출력했습니다: `{line}`";
        /// The judge had given up, as time-outs were taking too long.
        NotRunAfterTimeOuts =>
            "the judge gave up, as the time-outs were taking too long",
            "시간 초과가 거듭되어 채점을 멈췄습니다";
        /// The judge had given up, as case after case ended its process.
        NotRunAfterCrashes =>
            "the judge gave up, as case after case failed and the restarts were taking too long",
            "케이스가 연달아 실패해 다시 실행하는 데 오래 걸리므로 채점을 멈췄습니다";
        /// A submission returned without writing its answer into `guess`.
        Unfilled =>
            "it never filled `guess`; copy your answer into it with `guess[i] = answer[i]` for \
             each place, as the judge sees neither `guess = answer` nor a returned value",
            "`guess`를 채우지 않았습니다. 자리마다 `guess[i] = answer[i]`처럼 답을 복사하세요. \
             `guess = answer`나 return한 값은 채점기에 전달되지 않습니다";
        /// A submission was still starting up after this time.
        SlowStart(time: Duration) =>
            "it was still starting up after {seconds} s; look for an endless loop in the code \
             that sets up its globals",
            "{seconds}초가 지나도록 초기화가 끝나지 않았습니다. 전역 변수를 초기화하는 코드에 \
             무한 루프가 있는지 살펴보세요",
            seconds = time.as_millis() as f64 / 1000.0;
        /// A submission held more than this many bytes, and was stopped.
        OutOfMemory(bytes: u64) =>
            "it was stopped at numball's cap of {megabytes} MB of memory; look for a list that \
             never stops growing",
            "메모리가 numball의 상한인 {megabytes} MB를 넘어 중단했습니다. 끝없이 커지는 목록이 \
             있는지 살펴보세요",
            megabytes = bytes >> 20;
        /// It asked this, in a contest where a guess that breaks the rules loses the case.
        InvalidGuess(guess: String) =>
            "it asked {guess}, which the contest does not take as a guess",
            "대회에서 받지 않는 값을 질의했습니다: {guess}";
        /// It asked a value of this type, in a contest that takes integers.
        GuessType(name: String, value: String) =>
            "it asked {value}, and a value of type {name} is not an integer",
            "질의한 값 {value}의 타입은 정수가 아니라 {name}입니다";
        /// It answered a value of this type, in a contest that takes integers.
        AnswerType(name: String, value: String) =>
            "it answered {value}, and a value of type {name} is not an integer",
            "제출한 답 {value}의 타입은 정수가 아니라 {name}입니다";
        /// A submission was stopped, as it went on querying far past the limit.
        Endless => "it was stopped, as it never ceased to ask", "질의가 끝나지 않아 중단했습니다";
    }
}

/// A line of a source file. It displays as `FILE:LINE`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file's name.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
}

impl Fault {
    /// The verdict on a case whose first fault this is.
    pub fn verdict(&self) -> Verdict {
        use Fault::*;
        match self {
            WrongAnswer(_) | NoAnswer | Unfilled => Verdict::WrongAnswer,
            InvalidGuess(_) | GuessType(..) | AnswerType(..) => Verdict::WrongAnswer,
            OverLimit(_) => Verdict::OverLimit,
            TimeOut(_) | Unflushed(_) | NoExit(_) | SlowStart(_) => Verdict::TimeOut,
            Died(_) | NotStarted(_) | Exit(_) | Threw(..) | Check(..) | Endless => Verdict::Crash,
            BadAccess(_) | GuessOverrun | StackOverflow(_) | OutOfMemory(_) | DivisionByZero => {
                Verdict::Crash
            }
            LongLine(_) | NotAQuery(_) => Verdict::ProtocolError,
            NotRunAfterTimeOuts | NotRunAfterCrashes => Verdict::NotRun,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Localize for [Fault] {
    fn localize(&self, language: Language) -> String {
        let then = tr!(language, ", and then ", ". 그 뒤에 ");
        joined(self.iter().map(|fault| fault.localize(language)), &then)
    }
}

fn at(place: &Option<Place>, language: Language) -> String {
    let Some(place @ Place { line, .. }) = place else { return String::new() };
    tr!(language, " at line {line} ({place})", " ({place})")
}
