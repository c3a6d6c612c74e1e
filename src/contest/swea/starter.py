# SW Expert Academy 1768: «a solution to start from.|고쳐 나갈 수 있는 기본 풀이입니다.»
# «It asks the lowest code that fits every reply so far, until it gets four strikes.|지금까지의 모든 결과와 맞는 가장 작은 수를, 4스트라이크가 나올 때까지 질의합니다.»
#
# «Judge it:  |채점하기:  »  numball judge --all --solution THIS_FILE
# «Improve it:|개선하기:  »  «The secret need not be asked once it is the only code left.|후보가 하나만 남으면 그 수는 질의하지 않아도 됩니다.»
#              «Some guesses split the codes that are left much more evenly than others.|남은 후보를 훨씬 고르게 나누는 질의가 따로 있습니다.»

# «The judge puts its function here.|채점기가 여기에 함수를 넣습니다.» «Each call is one query, and the fewer the better.|한 번 부를 때마다 질의 1회이고, 적을수록 좋습니다.»
query = None

NUMBERS = ([n // 1000, n // 100 % 10, n // 10 % 10, n % 10] for n in range(10000))
CODES = [code for code in NUMBERS if len(set(code)) == 4]


def score(asked: "list[int]", code: "list[int]") -> "tuple[int, int]":
    """«The strikes and balls that `asked` would get if `code` were the secret.|정답이 `code`일 때 `asked`가 받을 스트라이크와 볼의 수입니다.»"""
    strikes = balls = 0
    for place, digit in enumerate(asked):
        if digit == code[place]:
            strikes += 1  # «Right digit, right place.|숫자와 자리가 모두 맞습니다.»
        elif digit in code:
            balls += 1  # «Right digit, wrong place.|숫자는 맞고 자리는 다릅니다.»
    return strikes, balls


def doUserImplementation(guess: "list[int]") -> None:
    """«The judge calls this once for each case.|채점기가 케이스마다 한 번 부릅니다.» «It must leave the secret in `guess`.|정답을 `guess`에 넣어 두어야 합니다.»"""
    clues: "list[tuple[list[int], tuple[int, int]]]" = []
    for code in CODES:
        for asked, reply in clues:
            if score(asked, code) != reply:
                break  # «An earlier reply rules this code out.|앞선 결과와 맞지 않는 수입니다.»
        else:
            result = query(code)
            if result.strike == 4:
                guess[:] = code
                return
            clues.append((code, (result.strike, result.ball)))
