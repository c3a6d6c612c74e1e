// Programmers 451808: «a solution to start from.|고쳐 나갈 수 있는 기본 풀이입니다.»
// «It asks the lowest code that fits every reply so far, until only one is left.|지금까지의 모든 결과와 맞는 가장 작은 수를, 후보가 하나 남을 때까지 질의합니다.»
//
// «Judge it:  |채점하기:  »  numball judge --solution THIS_FILE
// «Improve it:|개선하기:  »  «A few secrets take seven calls, and the last group allows six.|몇몇 정답에는 질의가 7회 필요한데, 마지막 그룹은 6회까지만 허용합니다.»
//              «Some guesses split the codes that are left much more evenly than others.|남은 후보를 훨씬 고르게 나누는 질의가 따로 있습니다.»

#include <string>
#include <vector>

using namespace std;

extern string submit(int);

// «The reply that `asked` would get if `code` were the secret.|정답이 `code`일 때 `asked`가 받을 결과입니다.»
static string reply(const string &asked, const string &code) {
    string text = "0S 0B";
    for (int i = 0; i < 4; ++i) {
        if (asked[i] == code[i]) ++text[0];                      // «Right digit, right place.|숫자와 자리가 모두 맞습니다.»
        else if (code.find(asked[i]) != string::npos) ++text[3];  // «Right digit, wrong place.|숫자는 맞고 자리는 다릅니다.»
    }
    return text;
}

int solution(int) {
    vector<string> candidates;
    for (int number = 1234; number <= 9876; ++number) {
        int a = number / 1000, b = number / 100 % 10, c = number / 10 % 10, d = number % 10;
        if (a == b || a == c || a == d || b == c || b == d || c == d || b * c * d == 0) continue;
        candidates.push_back(to_string(number));
    }
    while (candidates.size() > 1) {
        string asked = candidates[0], result = submit(stoi(asked));
        vector<string> kept;
        for (const string &code : candidates) {
            if (reply(asked, code) == result) kept.push_back(code);
        }
        candidates = kept;
    }
    return stoi(candidates[0]);
}
