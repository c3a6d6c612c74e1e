package numball;

import java.lang.reflect.Method;
import java.util.function.Function;

/** How problem 451808's judge calls a solution. */
class Adapter {
    static final String ENTRY = "solution", JUDGE_FILE = "NumballCaller.java";
    static final Class<?>[] PARAMETERS = {int.class, Function.class};

    /** Plays one case, and gives the answer. */
    static String play(Method entry, Object solution) throws ReflectiveOperationException {
        Function<Integer, String> submit = Adapter::submit;
        Object answer = entry.invoke(solution, Driver.LIMIT, submit);
        if (!(answer instanceof Integer || answer instanceof Long || answer instanceof Short)) {
            Class<?> type = answer == null ? entry.getReturnType() : answer.getClass();
            Driver.leave("answer-type " + type.getSimpleName() + " " + answer);
        }
        return answer.toString();
    }

    private static String submit(Integer number) {
        if (number == null || number < 1000 || number > 9999) Driver.leave("invalid " + number);
        int[] guess = {number / 1000, number / 100 % 10, number / 10 % 10, number % 10};
        int[] reply = Driver.ask(guess);
        return reply[0] + "S " + reply[1] + "B";
    }
}
