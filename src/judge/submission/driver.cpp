// Stands in for the contest's judge, and passes each query on to numball. See mod.rs for the lines.
// It is a file of its own, and has no global names but the contest's to clash with a submission's.

// The compiler's flags rename these two, which a submission may well use for variables.
#undef dup
#undef dup2

#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <io.h>
#define dup _dup
#define dup2 _dup2
#define fdopen _fdopen
#define NOWHERE "NUL"
#else
#include <unistd.h>
#define NOWHERE "/dev/null"
#endif

typedef struct {
    int strike;
    int ball;
} Result;

void doUserImplementation(int guess[]);

static FILE *from_judge;
static FILE *to_judge;
static int length;

static void send(char sign, const int digits[]) {
    fputc(sign, to_judge);
    for (int place = 0; place < length; ++place) fprintf(to_judge, " %d", digits[place]);
    fputc('\n', to_judge);
    fflush(to_judge);
}

// Leaves at once when the judge has gone.
static const char *receive() {
    static char line[32];
    if (!fgets(line, sizeof line, from_judge)) _Exit(0);
    return line;
}

Result query(const int guess[]) {
    Result result = {-1, -1};
    send('?', guess);
    sscanf(receive(), "%d %d", &result.strike, &result.ball);
    return result;
}

Result query(int guess[]) { return query(static_cast<const int *>(guess)); }

int main(int, char *arguments[]) {
    length = atoi(arguments[1]);

    // Keep the pipes for the judge. The submission prints to standard error, and reads nothing.
    from_judge = fdopen(dup(0), "r");
    to_judge = fdopen(dup(1), "w");
    dup2(2, 1);
    if (!freopen(NOWHERE, "r", stdin)) return 1;
    fflush(stdout);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);

    fputs("\nnumball-ready\n", to_judge);
    fflush(to_judge);
    for (;;) {
        receive();
        int guess[32] = {0};
        doUserImplementation(guess);
        fflush(stdout);
        send('!', guess);
    }
}
