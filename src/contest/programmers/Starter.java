// Programmers 451808: «a solution to start from.|고쳐 나갈 수 있는 기본 풀이입니다.»
// «It asks the lowest code that fits every reply so far, until only one is left.|지금까지의 모든 결과와 맞는 가장 작은 수를, 후보가 하나 남을 때까지 질의합니다.»
//
// «Judge it:  |채점하기:  »  numball judge --solution THIS_FILE
// «Improve it:|개선하기:  »  «A few secrets take seven calls, and the last group allows six.|몇몇 정답에는 질의가 7회 필요한데, 마지막 그룹은 6회까지만 허용합니다.»
//              «Some guesses split the codes that are left much more evenly than others.|남은 후보를 훨씬 고르게 나누는 질의가 따로 있습니다.»

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

class Solution {
    public int solution(int n, Function<Integer, String> submit) {
        List<String> candidates = new ArrayList<>();
        for (int number = 1234; number <= 9876; number++) {
            int a = number / 1000, b = number / 100 % 10, c = number / 10 % 10, d = number % 10;
            if (a == b || a == c || a == d || b == c || b == d || c == d || b * c * d == 0) continue;
            candidates.add(Integer.toString(number));
        }
        while (candidates.size() > 1) {
            String asked = candidates.get(0), result = submit.apply(Integer.parseInt(asked));
            candidates.removeIf(code -> !reply(asked, code).equals(result));
        }
        return Integer.parseInt(candidates.get(0));
    }

    // «The reply that `asked` would get if `code` were the secret.|정답이 `code`일 때 `asked`가 받을 결과입니다.»
    private static String reply(String asked, String code) {
        int strikes = 0, balls = 0;
        for (int i = 0; i < 4; i++) {
            if (asked.charAt(i) == code.charAt(i)) strikes++;     // «Right digit, right place.|숫자와 자리가 모두 맞습니다.»
            else if (code.indexOf(asked.charAt(i)) >= 0) balls++; // «Right digit, wrong place.|숫자는 맞고 자리는 다릅니다.»
        }
        return strikes + "S " + balls + "B";
    }
}
