// Asks the lowest code that fits every reply so far, until it has four strikes.
typedef struct {
    int strike;
    int ball;
} Result;

extern Result query(int guess[]);

static int codes[5040][4], order[5040], known;

static void prepare() {
    for (int n = 0; n < 10000; ++n) {
        int a = n / 1000, b = n / 100 % 10, c = n / 10 % 10, d = n % 10;
        if (a == b || a == c || a == d || b == c || b == d || c == d) continue;
        codes[known][0] = a, codes[known][1] = b, codes[known][2] = c, codes[known++][3] = d;
    }
}

static bool fits(const int code[], const int guess[], Result reply) {
    int same = 0, shared = 0;
    for (int i = 0; i < 4; ++i) {
        same += code[i] == guess[i];
        for (int j = 0; j < 4; ++j) shared += code[i] == guess[j];
    }
    return same == reply.strike && shared - same == reply.ball;
}

void doUserImplementation(int guess[]) {
    if (known == 0) prepare();
    int left = known;
    for (int k = 0; k < left; ++k) order[k] = k;
    for (;;) {
        for (int i = 0; i < 4; ++i) guess[i] = codes[order[0]][i];
        Result reply = query(guess);
        if (reply.strike == 4) return;
        int kept = 0;
        for (int k = 0; k < left; ++k) {
            if (fits(codes[order[k]], guess, reply)) order[kept++] = order[k];
        }
        left = kept;
    }
}
