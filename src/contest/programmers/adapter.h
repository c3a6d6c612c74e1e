// The face of problem 451808's judge. driver.cpp includes this.

#ifdef IN_C
extern "C" int solution(int n);
extern "C" char *submit(int number);
typedef char *Reply;
#else
#include <string>
int solution(int n);
typedef std::string Reply;
#endif

Reply submit(int number) {
    // In C each reply is the solution's own, to keep or to free.
    char *text = (char *)malloc(32);
    if (number < 1000 || number > 9999) snprintf(text, 32, "invalid %d", number), leave(text);
    int guess[] = {number / 1000, number / 100 % 10, number / 10 % 10, number % 10}, strikes, balls;
    ask(guess, &strikes, &balls);
    snprintf(text, 32, "%dS %dB", strikes, balls);
    return text;
}

static void play(char *answer) { snprintf(answer, 16, "%d", solution(state.limit)); }
