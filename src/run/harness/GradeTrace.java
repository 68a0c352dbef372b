/** Goes into a copy of a student's program, and prints which stack or disk a call is given. */
class GradeTrace {
    static <T> T of(String role, T value) {
        // Small numbers are boxed only once, so each has one identity.
        System.out.println("\n@grade " + role + " " + System.identityHashCode(value));
        return value;
    }
}
