package numball;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Stands in for the contest's judge. See session.rs for the settings and the lines. */
public class Driver implements Runnable {
    private static final int MAX_QUERIES = 1000000;
    private static final BufferedReader FROM_JUDGE =
            new BufferedReader(new InputStreamReader(System.in));
    private static final PrintStream TO_JUDGE = System.err;
    static final int LENGTH = setting("LENGTH"), LIMIT = setting("LIMIT");
    private static final int DIGITS = setting("DIGIT_BITS"), MOST_CALLS = setting("MOST_CALLS");
    private static final boolean REPEATS = setting("REPEATS") > 0, IS_FRESH = setting("FRESH") > 0,
            LEADING_ZERO = setting("LEADING_ZERO") > 0, EACH_DIGIT = setting("EACH_DIGIT") > 0;

    private static String className, secret;
    private static IntBuffer log;
    /** The heap after the last full collection, and some of it to give back when all is used up. */
    private static long keptBytes;
    private static byte[] reserve = new byte[1 << 18];

    /** Takes the name of the submission's class. */
    public static void main(String[] arguments) throws Exception {
        className = arguments[0];
        try (RandomAccessFile file = new RandomAccessFile(System.getenv("NUMBALL_LOG"), "rw")) {
            log = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length())
                    .order(ByteOrder.nativeOrder()).asIntBuffer();
        }
        // The submission prints elsewhere, and reads nothing.
        System.setOut(setting("SHOWS_OUTPUT") > 0 ? System.err : new PrintStream(new OutputStream() {
            @Override public void write(int unused) {}
        }));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        new Thread(null, new Driver(), "main", setting("STACK_BYTES")).start();
    }

    private static int setting(String name) {
        return Integer.parseInt(System.getenv("NUMBALL_".concat(name)));
    }

    @Override public void run() {
        try {
            long start = microseconds();
            send("ready");
            Method entry = null;
            Object solution = null;
            while (true) {
                receive();
                if (entry == null || IS_FRESH) {
                    log.put(0, 1);
                    // The last case's classes, with their static fields, become garbage.
                    solution = entry = null;
                    Class<?> type = Class.forName(className, true, Loader.next());
                    entry = entry(type);
                    solution = Modifier.isStatic(entry.getModifiers()) ? null : create(type);
                    log.put(0, 0);
                }
                String answer = Adapter.play(entry, solution);
                send("answer " + (microseconds() - start) + " 0 " + answer);
                if (heapBytes() > keptBytes + (64 << 20)) {
                    System.gc();
                    keptBytes = heapBytes();
                }
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            report(wrapper.getCause());
        } catch (VirtualMachineError fromStaticInitialiser) {
            report(fromStaticInitialiser);
        } catch (Throwable own) {
            leave("driver " + own);
        }
    }

    /** This thread's CPU time. The clock is slow to load, and only problem 1768 needs it. */
    private static long microseconds() {
        return IS_FRESH ? 0 : ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1000;
    }

    private static long heapBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Logs a query, and gives its strikes and balls. */
    public static int[] ask(int[] guess) {
        int count = log.get(1), seen = 0, strikes = 0, matches = 0;
        if (count >= MOST_CALLS) leave("endless");
        boolean isLegal = count < MAX_QUERIES && (LEADING_ZERO || guess[0] != 0);
        for (int place = 0; place < LENGTH; place++) {
            int digit = guess[place], bit = digit >= 0 && digit < 16 ? 1 << digit : 0;
            isLegal &= (bit & DIGITS) != 0 && (REPEATS || (bit & seen) == 0);
            seen |= bit;
            if (count <= MAX_QUERIES) log.put(2 + count * LENGTH + place, digit);
        }
        if (count <= MAX_QUERIES) log.put(1, count + 1);
        if (!isLegal) return new int[] {-1, -1};

        // For each digit, how many more of it the secret has shown than the guess.
        byte[] surplus = new byte[16];
        for (int place = 0; place < LENGTH; place++) {
            int asked = guess[place], hidden = Character.digit(secret.charAt(place), 16);
            if (asked == hidden) strikes++;
            if (EACH_DIGIT) {
                if (secret.indexOf(Character.forDigit(asked, 16)) >= 0) matches++;
            } else {
                if (surplus[asked]-- > 0) matches++;
                if (surplus[hidden]++ < 0) matches++;
            }
        }
        return new int[] {strikes, matches - strikes};
    }

    /** Calls the shortest constructor, with {@code ints} for its first ints, and else zeros. */
    static <T> T create(Class<T> type, int... ints) throws ReflectiveOperationException {
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (other.getParameterCount() < shortest.getParameterCount()) shortest = other;
        }
        Class<?>[] types = shortest.getParameterTypes();
        Object[] values = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            boolean isGiven = types[at] == int.class && at < ints.length;
            values[at] = isGiven ? (Object) ints[at] : Array.get(Array.newInstance(types[at], 1), 0);
        }
        shortest.setAccessible(true);
        return type.cast(shortest.newInstance(values));
    }

    private static Method entry(Class<?> type) throws NoSuchMethodException {
        try {
            Method entry = type.getDeclaredMethod(Adapter.ENTRY, Adapter.PARAMETERS);
            entry.setAccessible(true);
            return entry;
        } catch (NoSuchMethodException missing) {
            if (type.getSuperclass() == null) throw missing;
            return entry(type.getSuperclass());
        }
    }

    private static void send(String line) {
        TO_JUDGE.print("\n@numball " + line + "\n");
        TO_JUDGE.flush();
    }

    /** Leaves at once when the judge has gone. */
    private static void receive() throws java.io.IOException {
        secret = FROM_JUDGE.readLine();
        if (secret == null) Runtime.getRuntime().halt(0);
    }

    /** Tells what the submission threw, with the frames in its own files. */
    private static void report(Throwable thrown) {
        reserve = null;
        if (thrown instanceof OutOfMemoryError) leave("memory");
        StackTraceElement[] frames = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|numball)\\..*"))
                .filter(frame -> !Adapter.JUDGE_FILE.equals(frame.getFileName()))
                .limit(8).toArray(StackTraceElement[]::new);
        thrown.setStackTrace(frames);
        thrown.printStackTrace();
        String kind = thrown instanceof StackOverflowError ? "stack " : "threw ";
        String place = frames.length > 0 ? frames[0].getFileName() + ":" + frames[0].getLineNumber() : "-";
        leave(kind + place + " " + thrown);
    }

    static void leave(String lastWords) {
        send(lastWords.substring(0, Math.min(600, lastWords.length())).replaceAll("\\s+", " "));
        Runtime.getRuntime().halt(1);
    }

    /** Loads the submission's classes anew, which resets their static fields. */
    private static class Loader extends URLClassLoader {
        private static Loader last;
        private final List<Class<?>> classes = new ArrayList<>();

        /** Classes with no static state are kept, as they have been compiled by now. */
        static Loader next() throws java.io.IOException {
            if (last != null && !last.hasState()) return last;
            if (last != null) last.close();
            return last = new Loader(new java.io.File("classes").toURI().toURL());
        }

        private Loader(URL folder) {
            super(new URL[] {folder}, Driver.class.getClassLoader().getParent());
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("numball.")) return Class.forName(name);
            Class<?> found = super.findClass(name);
            classes.add(found);
            return found;
        }

        private boolean hasState() {
            for (int at = 0; at < classes.size(); at++) {
                for (Field field : classes.get(at).getDeclaredFields()) {
                    boolean isConstant = Modifier.isFinal(field.getModifiers())
                            && (field.getType().isPrimitive() || field.getType() == String.class);
                    if (Modifier.isStatic(field.getModifiers()) && !isConstant) return true;
                }
            }
            return false;
        }
    }
}
