//! The comments of the starters. Each stands in English in its template, and is translated here.

use crate::messages::Language;

const COMMENTS: &[(&str, &str)] = &[
    ("a solution to start from.", "고쳐 나갈 수 있는 기본 풀이입니다."),
    ("Save it as UserSolution.java.", "UserSolution.java로 저장하세요."),
    (
        "It asks the lowest code that fits every reply so far, until it gets four strikes.",
        "지금까지의 모든 결과와 맞는 가장 작은 수를, 4스트라이크가 나올 때까지 질의합니다.",
    ),
    (
        "It asks the lowest code that fits every reply so far, until only one is left.",
        "지금까지의 모든 결과와 맞는 가장 작은 수를, 후보가 하나 남을 때까지 질의합니다.",
    ),
    (
        "A few secrets take seven calls, and the last group allows six.",
        "몇몇 정답에는 질의가 7회 필요한데, 마지막 그룹은 6회까지만 허용합니다.",
    ),
    (
        "The reply that `asked` would get if `code` were the secret.",
        "정답이 `code`일 때 `asked`가 받을 결과입니다.",
    ),
    ("Judge it:  ", "채점하기:  "),
    ("Improve it:", "개선하기:  "),
    (
        "The secret need not be asked once it is the only code left.",
        "후보가 하나만 남으면 그 수는 질의하지 않아도 됩니다.",
    ),
    (
        "Some guesses split the codes that are left much more evenly than others.",
        "남은 후보를 훨씬 고르게 나누는 질의가 따로 있습니다.",
    ),
    ("Right digit, right place.", "숫자와 자리가 모두 맞습니다."),
    ("Right digit, wrong place.", "숫자는 맞고 자리는 다릅니다."),
    ("The judge's function.", "채점기의 함수입니다."),
    ("The judge puts its function here.", "채점기가 여기에 함수를 넣습니다."),
    (
        "Each call is one query, and the fewer the better.",
        "한 번 부를 때마다 질의 1회이고, 적을수록 좋습니다.",
    ),
    (
        "Whether `asked` would get this result if `code` were the secret.",
        "정답이 `code`일 때 `asked`의 결과가 이와 같은지 확인합니다.",
    ),
    (
        "The strikes and balls that `asked` would get if `code` were the secret.",
        "정답이 `code`일 때 `asked`가 받을 스트라이크와 볼의 수입니다.",
    ),
    ("The judge calls this once for each case.", "채점기가 케이스마다 한 번 부릅니다."),
    ("It must leave the secret in `guess`.", "정답을 `guess`에 넣어 두어야 합니다."),
    ("An earlier reply rules this code out.", "앞선 결과와 맞지 않는 수입니다."),
];

impl Language {
    /// A starter's `template` with its comments in this language.
    pub(crate) fn starter_comments(self, template: &str) -> String {
        let mut source = template.to_owned();
        if self == Self::Korean {
            for (english, korean) in COMMENTS {
                source = source.replace(english, korean);
            }
        }
        source
    }
}
