// Programmers 451808: «a solution to start from.|고쳐 나갈 수 있는 기본 풀이입니다.»
// «It asks the lowest code that fits every reply so far, until only one is left.|지금까지의 모든 결과와 맞는 가장 작은 수를, 후보가 하나 남을 때까지 질의합니다.»
//
// «Judge it:  |채점하기:  »  numball judge --solution THIS_FILE
// «Improve it:|개선하기:  »  «A few secrets take seven calls, and the last group allows six.|몇몇 정답에는 질의가 7회 필요한데, 마지막 그룹은 6회까지만 허용합니다.»
//              «Some guesses split the codes that are left much more evenly than others.|남은 후보를 훨씬 고르게 나누는 질의가 따로 있습니다.»

// «The reply that `asked` would get if `code` were the secret.|정답이 `code`일 때 `asked`가 받을 결과입니다.»
/** @type {(asked: string, code: string) => string} */
function reply(asked, code) {
  let [strikes, balls] = [0, 0];
  [...asked].forEach((digit, place) => {
    if (digit === code[place]) {
      strikes++; // «Right digit, right place.|숫자와 자리가 모두 맞습니다.»
    } else if (code.includes(digit)) {
      balls++; // «Right digit, wrong place.|숫자는 맞고 자리는 다릅니다.»
    }
  });
  return `${strikes}S ${balls}B`;
}

/** @type {(n: number, submit: (guess: number) => string) => number} */
function solution(n, submit) {
  /** @type {string[]} */
  let candidates = [];
  for (let number = 1234; number <= 9876; number++) {
    const code = String(number);
    if (!code.includes("0") && new Set(code).size === 4) candidates.push(code);
  }
  while (candidates.length > 1) {
    const asked = String(candidates[0]);
    const result = submit(Number(asked));
    candidates = candidates.filter((code) => reply(asked, code) === result);
  }
  return Number(candidates[0]);
}
