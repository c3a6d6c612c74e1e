// SW Expert Academy 1768: «a solution to start from.|고쳐 나갈 수 있는 기본 풀이입니다.» «Save it as UserSolution.java.|UserSolution.java로 저장하세요.»
// «It asks the lowest code that fits every reply so far, until it gets four strikes.|지금까지의 모든 결과와 맞는 가장 작은 수를, 4스트라이크가 나올 때까지 질의합니다.»
//
// «Judge it:  |채점하기:  »  numball judge --all --solution UserSolution.java
// «Improve it:|개선하기:  »  «The secret need not be asked once it is the only code left.|후보가 하나만 남으면 그 수는 질의하지 않아도 됩니다.»
//              «Some guesses split the codes that are left much more evenly than others.|남은 후보를 훨씬 고르게 나누는 질의가 따로 있습니다.»

class UserSolution {
    // «The judge calls this once for each case.|채점기가 케이스마다 한 번 부릅니다.» «It must leave the secret in `guess`.|정답을 `guess`에 넣어 두어야 합니다.»
    public void doUserImplementation(int guess[]) {
        int[][] asked = new int[20][];
        Solution.Result[] results = new Solution.Result[20];
        int count = 0;
        for (int n = 0; n < 10000; n++) {
            int a = n / 1000, b = n / 100 % 10, c = n / 10 % 10, d = n % 10;
            if (a == b || a == c || a == d || b == c || b == d || c == d) continue;
            guess[0] = a; guess[1] = b; guess[2] = c; guess[3] = d;

            int k = 0;
            while (k < count && fits(guess, asked[k], results[k])) k++;
            if (k < count) continue; // «An earlier reply rules this code out.|앞선 결과와 맞지 않는 수입니다.»

            // «Each call is one query, and the fewer the better.|한 번 부를 때마다 질의 1회이고, 적을수록 좋습니다.»
            Solution.Result result = Solution.query(guess);
            if (result.strike == 4) return;
            asked[count] = guess.clone();
            results[count++] = result;
        }
    }

    // «Whether `asked` would get this result if `code` were the secret.|정답이 `code`일 때 `asked`의 결과가 이와 같은지 확인합니다.»
    private static boolean fits(int[] code, int[] asked, Solution.Result result) {
        int strikes = 0, balls = 0;
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                if (asked[i] != code[j]) continue;
                if (i == j) strikes++; // «Right digit, right place.|숫자와 자리가 모두 맞습니다.»
                else balls++;          // «Right digit, wrong place.|숫자는 맞고 자리는 다릅니다.»
            }
        }
        return strikes == result.strike && balls == result.ball;
    }
}
