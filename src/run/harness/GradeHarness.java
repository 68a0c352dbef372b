import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;

/**
 * Calls a method with GRADE_DISKS, and prints nothing but what it returns. The arguments name the
 * class and the method.
 */
final class GradeHarness {
    private GradeHarness() {}

    public static void main(String[] arguments) throws Throwable {
        PrintStream output = System.out;
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int discarded) {}

            @Override
            public void write(byte[] discarded, int start, int length) {}
        }));
        StringBuilder text = new StringBuilder();
        try {
            append(text, call(Class.forName(arguments[0]), arguments[1]));
        } catch (InvocationTargetException wrapper) {
            throw withoutHarness(wrapper.getCause());
        }
        output.println(text);
        output.flush();
    }

    private static Object call(Class<?> owner, String name) throws ReflectiveOperationException {
        Method method = find(owner, name);
        method.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        return method.invoke(instance, Integer.valueOf(System.getenv("GRADE_DISKS")));
    }

    private static Method find(Class<?> owner, String name) throws NoSuchMethodException {
        for (Class<?> parameter : new Class<?>[] {int.class, long.class}) {
            try {
                return owner.getDeclaredMethod(name, parameter);
            } catch (NoSuchMethodException absent) {
                continue;
            }
        }
        return owner.getDeclaredMethod(name, Integer.class);
    }

    private static Throwable withoutHarness(Throwable error) {
        error.setStackTrace(Arrays.stream(error.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("GradeHarness|.*\\.reflect\\..*"))
                .toArray(StackTraceElement[]::new));
        return error;
    }

    private static void append(StringBuilder text, Object value) {
        Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (items == null || !items.getClass().isArray()) {
            text.append(items);
            return;
        }
        text.append('[');
        for (int index = 0; index < Array.getLength(items); index++) {
            append(text.append(index == 0 ? "" : ","), Array.get(items, index));
        }
        text.append(']');
    }
}
