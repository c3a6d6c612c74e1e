package numball;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs a submission, and passes each query on to numball. See mod.rs for the lines. */
public class Driver {
    private static final BufferedReader FROM_JUDGE =
            new BufferedReader(new InputStreamReader(System.in));
    private static final PrintStream TO_JUDGE = System.out;
    private static int length;

    /** Takes the name of the submission's class, and the length of a code. */
    public static void main(String[] arguments) {
        length = Integer.parseInt(arguments[1]);
        // The submission prints to standard error, and reads nothing.
        System.setOut(System.err);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        send("\nnumball-ready");
        try {
            receive();
            Class<?> type = Class.forName(arguments[0]);
            Method entry = type.getDeclaredMethod("doUserImplementation", int[].class);
            entry.setAccessible(true);
            Object instance = Modifier.isStatic(entry.getModifiers()) ? null : create(type);
            while (true) {
                int[] guess = new int[length];
                entry.invoke(instance, (Object) guess);
                send(line('!', guess));
                receive();
            }
        } catch (Throwable thrown) {
            report(thrown);
        }
    }

    /** Asks the judge, and fills a new {@code type}: by its fields' names, or else their order. */
    public static <R> R query(int[] guess, Class<R> type) {
        send(line('?', guess));
        try {
            String[] reply = receive().split(" ");
            R result = create(type);
            int index = 0;
            for (Field field : type.getDeclaredFields()) {
                if (field.getType() == int.class && !Modifier.isStatic(field.getModifiers())) {
                    String name = field.getName();
                    boolean isStrikes = name.startsWith("strike") || name.equals("hit");
                    boolean isBalls = name.startsWith("ball") || name.equals("miss");
                    field.setAccessible(true);
                    String count = reply[isStrikes ? 0 : isBalls ? 1 : index % 2];
                    field.setInt(result, Integer.parseInt(count));
                    index++;
                }
            }
            return result;
        } catch (IOException | ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    private static <T> T create(Class<T> type) throws ReflectiveOperationException {
        Constructor<T> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static String line(char sign, int[] digits) {
        StringBuilder line = new StringBuilder().append(sign);
        for (int place = 0; place < length; place++) {
            line.append(' ').append(digits[place]);
        }
        return line.toString();
    }

    private static void send(String line) {
        TO_JUDGE.print(line + "\n");
        TO_JUDGE.flush();
    }

    /** Leaves at once when the judge has gone. */
    private static String receive() throws IOException {
        String line = FROM_JUDGE.readLine();
        if (line == null) {
            Runtime.getRuntime().halt(0);
        }
        return line;
    }

    private static void report(Throwable thrown) {
        // Reflection wraps what the submission threw.
        Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
        cause.printStackTrace();
        String place = "";
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (place.isEmpty() && "UserSolution.java".equals(frame.getFileName())) {
                place = " at line " + frame.getLineNumber();
            }
        }
        send("x " + cause.toString().replaceAll("\\s+", " ") + place);
        Runtime.getRuntime().halt(1);
    }
}
