// Stands in for the contest's judge. See session.rs for the settings and the lines.
//
// This file has no global names but the contest's, so that none clashes with a submission's.

#include <stdio.h>
#include <stdlib.h>

static const int MAX_QUERIES = 1000000;
static const int JUNK = 0x5eed1768;

// The margins keep a submission's stray index from reaching the judge's state.
static struct {
    char margin_before[1 << 16];
    FILE *from_judge, *to_judge;
    volatile int *log;
    int length, digits, repeats, leading_zero, marks_each_digit, is_fresh, asks, limit, most_calls;
    int secret[32];
    char *stack;
    size_t stack_size, guard_size;
    char margin_after[1 << 16];
} state;

static void say(const char *words, const char *more = "") {
    fflush(stdout);
    fprintf(state.to_judge, "\n@numball %s%s\n", words, more);
    fflush(state.to_judge);
}

static void leave(const char *last_words) { say(last_words), _Exit(1); }

static void read_secret() {
    for (int place = 0; place < state.length; ++place) {
        // It leaves at once when the judge has gone.
        if (fscanf(state.from_judge, "%1x", (unsigned *)&state.secret[place]) != 1) _Exit(0);
    }
}

static void serve();

// What differs between systems: the log, a thread with a large stack, what that has used, and
// whether a process can copy itself.
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <signal.h>
#include <windows.h>
#define dup _dup
#define NOWHERE "NUL"
#define STATUS_FATAL_EXIT 0x40000015

static void *map(FILE *file) {
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file));
    HANDLE mapping = CreateFileMappingA(handle, NULL, PAGE_READWRITE, 0, 0, NULL);
    return MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, 0);
}

static void measure(double *microseconds, size_t *stack_bytes) {
    ULARGE_INTEGER unused, kernel, user;
    GetProcessTimes(GetCurrentProcess(), (FILETIME *)&unused, (FILETIME *)&unused,
                    (FILETIME *)&kernel, (FILETIME *)&user);
    *microseconds = (kernel.QuadPart + user.QuadPart) / 10.0;
    // Windows lowers the limit as the stack grows. Wine starts with it all, still zeroed.
    NT_TIB *thread = (NT_TIB *)NtCurrentTeb();
    size_t *lowest = (size_t *)thread->StackLimit;
    while (!*lowest) ++lowest;
    *stack_bytes = (char *)thread->StackBase - (char *)lowest;
}

static void ask_judge() {}

// Exits with the number of an exception, and shows no dialog.
static LONG die(DWORD exception) {
    fflush(stdout);
    return TerminateProcess(GetCurrentProcess(), exception);
}

static LONG WINAPI on_fault(EXCEPTION_POINTERS *fault) {
    return die(fault->ExceptionRecord->ExceptionCode);
}

// Otherwise `abort` would look like `exit(3)`.
static void on_abort(int) { die(STATUS_FATAL_EXIT); }

static DWORD WINAPI start(void *) { return serve(), 0; }

static void serve_on_own_stack() {
    SetUnhandledExceptionFilter(on_fault);
    signal(SIGABRT, on_abort);
    DWORD flags = STACK_SIZE_PARAM_IS_A_RESERVATION;
    HANDLE thread = CreateThread(NULL, state.stack_size, start, NULL, flags, NULL);
    if (!thread) return;
    // Windows takes line buffering for full buffering, and prints must be out before a hang ends.
    while (WaitForSingleObject(thread, 10) == WAIT_TIMEOUT) fflush(stdout);
    // Wine ends a thread that has no stack left for the handler.
    die(EXCEPTION_STACK_OVERFLOW);
}
#else
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#define NOWHERE "/dev/null"

// Below the stack is so much forbidden memory that even a huge local array lands in it, unless
// addresses are scarce, as they are under `ulimit -v`.
static size_t guard_size() {
    rlimit addresses;
    getrlimit(RLIMIT_AS, &addresses);
    return (size_t)1 << (sizeof(size_t) > 4 && addresses.rlim_cur == RLIM_INFINITY ? 30 : 20);
}

static void *map(FILE *file) {
    fseek(file, 0, SEEK_END);
    void *memory = mmap(NULL, ftell(file), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    return memory == MAP_FAILED ? NULL : memory;
}

// Systems disagree on the type of the last parameter of `mincore`.
template <typename Address, typename Flag>
static size_t depth(int (*in_memory)(Address, size_t, Flag *)) {
    static Flag is_used[1 << 16];
    size_t page = getpagesize(), lowest = 0;
    if (in_memory(state.stack, state.stack_size, is_used)) return 0;
    while (lowest * page < state.stack_size && !(is_used[lowest] & 1)) ++lowest;
    return state.stack_size - lowest * page;
}

static void measure(double *microseconds, size_t *stack_bytes) {
    static long page_faults;
    rusage used;
    getrusage(RUSAGE_SELF, &used);
    *microseconds = 1e6 * (used.ru_utime.tv_sec + used.ru_stime.tv_sec) + used.ru_utime.tv_usec +
                    used.ru_stime.tv_usec;
    // The stack has grown only if some page was new.
    if (page_faults != used.ru_minflt) *stack_bytes = depth(mincore);
    page_faults = used.ru_minflt;
}

static void say_number(const char *word, int number) {
    char text[16];
    snprintf(text, sizeof text, " %d", number);
    say(word, text);
}

// Gets the secret to reply for, as copies.rs tells. It returns once in each copy.
static void ask_judge() {
    int count = state.log[1], id, copies, is_known, status;
    say_number("asks", getpid());
    for (;;) {
        if (fscanf(state.from_judge, "%d %d %d", &id, &copies, &is_known) != 3) _Exit(0);
        read_secret();
        if (id != getpid()) continue;
        state.log[1] = count, state.asks = !is_known;
        if (!copies) return;
        int copy = fork();
        if (copy == 0) return say_number("copy", getpid());
        if (copy < 0 || waitpid(copy, &status, 0) < 0) leave("driver it cannot copy its process");
        say_number("ended", status);
    }
}

// After any other fault it returns, and the same fault then ends the process.
static void on_fault(int, siginfo_t *fault, void *) {
    char *address = (char *)fault->si_addr;
    if (state.stack - state.guard_size <= address && address < state.stack) leave("stack -");
}

static void *start(void *) {
#ifndef SANITIZED
    static char spare[1 << 17];
    stack_t handler_stack = {};
    handler_stack.ss_sp = spare;
    handler_stack.ss_size = sizeof spare;
    sigaltstack(&handler_stack, NULL);
    struct sigaction action = {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
#endif
    return serve(), (void *)NULL;
}

static void serve_on_own_stack() {
    rlimit no_core_dump = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core_dump);
    state.guard_size = guard_size();
    size_t size = state.guard_size + state.stack_size;
    void *memory = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) return;
    state.stack = (char *)memory + state.guard_size;
    mprotect(state.stack, state.stack_size, PROT_READ | PROT_WRITE);
#ifdef MADV_NOHUGEPAGE
    // One huge page would read as 2 MB of stack.
    madvise(state.stack, state.stack_size, MADV_NOHUGEPAGE);
#endif
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, state.stack, state.stack_size);
    if (!pthread_create(&thread, &attributes, start, NULL)) pthread_join(thread, NULL);
}
#endif

// With no sanitizer library, the compiler's checks call these, and they speak as it would.
#ifdef OWN_CHECKS
struct Place {
    const char *file;
    unsigned line;
};
#define CHECK(name, words)                                                            \
    extern "C" void __ubsan_handle_##name(Place *place) {                             \
        fprintf(stderr, "%s:%u: runtime error: " words "\n", place->file, place->line); \
        fflush(stderr);                                                               \
        _Exit(1);                                                                     \
    }
CHECK(out_of_bounds, "index out of bounds")
CHECK(divrem_overflow, "division by zero")
CHECK(missing_return, "the end of a function that must return a value")
#endif

// Logs a query, and counts its strikes and balls if it is legal.
static void ask(const int guess[], int *strikes, int *balls) {
    int count = state.log[1], length = state.length, seen = 0;
    if (count >= state.most_calls) leave("endless");
    bool is_legal = count < MAX_QUERIES && (state.leading_zero || guess[0] != 0);
    for (int place = 0; place < length; ++place) {
        int digit = guess[place], bit = digit >= 0 && digit < 16 ? 1 << digit : 0;
        is_legal = is_legal && (bit & state.digits) && (state.repeats || !(bit & seen));
        seen |= bit;
        if (count <= MAX_QUERIES) state.log[2 + count * length + place] = digit;
    }
    if (count <= MAX_QUERIES) state.log[1] = count + 1;
    if (!is_legal) return;
    if (state.asks) ask_judge();

    // For each digit, how many more of it the secret has shown than the guess.
    signed char surplus[16] = {0};
    int same = 0, matches = 0, held = 0;
    for (int place = 0; place < length; ++place) held |= 1 << state.secret[place];
    for (int place = 0; place < length; ++place) {
        int asked = guess[place], hidden = state.secret[place];
        same += asked == hidden;
        if (state.marks_each_digit) {
            matches += held >> asked & 1;
        } else {
            matches += surplus[asked]-- > 0;
            matches += surplus[hidden]++ < 0;
        }
    }
    *strikes = same;
    *balls = matches - same;
}

// The contest's functions, and `play`, which plays a case and writes its answer.
#include "numball-adapter.h"

// Only a new process has fresh globals, so where those are wanted it serves one case.
static void serve() {
    size_t stack_bytes = 0;
    say("ready");
    do {
        char figures[64], answer[512];
        double microseconds;
        read_secret();
        play(answer);
        measure(&microseconds, &stack_bytes);
        snprintf(figures, sizeof figures, "answer %.0f %lu ", microseconds, (unsigned long)stack_bytes);
        say(figures, answer);
    } while (!state.is_fresh);
    _Exit(0);
}

static int setting(const char *name) { return atoi(getenv(name)); }

int main() {
    state.stack_size = setting("NUMBALL_STACK_BYTES");
    state.length = setting("NUMBALL_LENGTH");
    state.digits = setting("NUMBALL_DIGIT_BITS");
    state.repeats = setting("NUMBALL_REPEATS");
    state.leading_zero = setting("NUMBALL_LEADING_ZERO");
    state.marks_each_digit = setting("NUMBALL_EACH_DIGIT");
    state.is_fresh = setting("NUMBALL_FRESH");
    state.asks = setting("NUMBALL_ASKS");
    state.limit = setting("NUMBALL_LIMIT");
    state.most_calls = setting("NUMBALL_MOST_CALLS");

    // Keep the pipes for the judge, whatever the submission reopens. It reads nothing.
    state.from_judge = fdopen(dup(0), "r");
    state.to_judge = fdopen(dup(2), "w");
    FILE *log = fopen(getenv("NUMBALL_LOG"), "r+b");
    if (log && freopen(NOWHERE, "r", stdin)) state.log = (int *)map(log);
    if (!state.log) leave("driver it cannot open its files");
    fflush(stdout);
    if (setting("NUMBALL_SHOWS_OUTPUT")) setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setvbuf(stderr, NULL, _IONBF, 0);

    serve_on_own_stack();
    leave("driver it cannot start a thread");
}
