package numball;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** How problem 1768's judge calls a solution. Solution.java has the rest of its face. */
public class Adapter {
    static final String ENTRY = "doUserImplementation", JUDGE_FILE = "Solution.java";
    static final Class<?>[] PARAMETERS = {int[].class};

    /** Plays one case, and gives the answer. */
    static String play(Method entry, Object solution) throws ReflectiveOperationException {
        int[] guess = new int[Driver.LENGTH];
        entry.invoke(solution, (Object) guess);
        StringBuilder answer = new StringBuilder();
        for (int digit : guess) answer.append(digit).append(' ');
        return answer.toString();
    }

    /** Replies in a pasted judge's own {@code type}: by its fields' names, or else their order. */
    public static <R> R query(int[] guess, Class<R> type) {
        int[] reply = Driver.ask(guess);
        try {
            R result = Driver.create(type, reply);
            int index = 0;
            for (Field field : type.getDeclaredFields()) {
                if (field.getType() == int.class && !Modifier.isStatic(field.getModifiers())) {
                    String name = field.getName();
                    boolean isStrikes = name.startsWith("strike") || name.equals("hit");
                    boolean isBalls = name.startsWith("ball") || name.equals("miss");
                    int count = reply[isStrikes ? 0 : isBalls ? 1 : index % 2];
                    field.setAccessible(true);
                    if (field.getInt(result) != count) field.setInt(result, count);
                    index++;
                }
            }
            return result;
        } catch (ReflectiveOperationException | RuntimeException own) {
            Driver.leave("driver " + own);
            return null;
        }
    }
}
