# Programmers 451808: «a solution to start from.|고쳐 나갈 수 있는 기본 풀이입니다.»
# «It asks the lowest code that fits every reply so far, until only one is left.|지금까지의 모든 결과와 맞는 가장 작은 수를, 후보가 하나 남을 때까지 질의합니다.»
#
# «Judge it:  |채점하기:  »  numball judge --solution THIS_FILE
# «Improve it:|개선하기:  »  «A few secrets take seven calls, and the last group allows six.|몇몇 정답에는 질의가 7회 필요한데, 마지막 그룹은 6회까지만 허용합니다.»
#              «Some guesses split the codes that are left much more evenly than others.|남은 후보를 훨씬 고르게 나누는 질의가 따로 있습니다.»

from itertools import permutations
from typing import Callable


def reply(asked: str, code: str) -> str:
    """«The reply that `asked` would get if `code` were the secret.|정답이 `code`일 때 `asked`가 받을 결과입니다.»"""
    strikes = balls = 0
    for place in range(4):
        if asked[place] == code[place]:
            strikes += 1  # «Right digit, right place.|숫자와 자리가 모두 맞습니다.»
        elif asked[place] in code:
            balls += 1  # «Right digit, wrong place.|숫자는 맞고 자리는 다릅니다.»
    return f"{strikes}S {balls}B"


def solution(n: int, submit: Callable[[int], str]) -> int:
    candidates = ["".join(digits) for digits in permutations("123456789", 4)]
    while len(candidates) > 1:
        asked = candidates[0]
        result = submit(int(asked))
        candidates = [code for code in candidates if reply(asked, code) == result]
    return int(candidates[0])
