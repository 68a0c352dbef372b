// Calls a function with GRADE_DISKS, and prints nothing but what it returns. The arguments name
// the class and the function.
@file:JvmName("GradeHarness")

import java.io.OutputStream
import java.io.PrintStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier
import java.lang.reflect.Array as AnyArray

private object GradeDiscard : OutputStream() {
    override fun write(discarded: Int) {}

    override fun write(discarded: ByteArray, start: Int, length: Int) {}
}

private fun gradeCall(owner: Class<*>, name: String): Any? {
    val numbers = listOf(Int::class.java, Long::class.java, Int::class.javaObjectType)
    val method = owner.declaredMethods.first { it.name == name && it.parameterTypes.singleOrNull() in numbers }
    method.isAccessible = true
    val instance: Any? =
        if (Modifier.isStatic(method.modifiers)) null
        else owner.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
    return method.invoke(instance, System.getenv("GRADE_DISKS").toInt())
}

private fun gradeItems(value: Any?): List<Any?>? = when {
    value is Iterable<*> -> value.toList()
    value is Pair<*, *> -> value.toList()
    value != null && value.javaClass.isArray -> List(AnyArray.getLength(value)) { AnyArray.get(value, it) }
    else -> null
}

private fun gradeText(value: Any?): String =
    gradeItems(value)?.joinToString(",", "[", "]") { gradeText(it) } ?: value.toString()

// Named apart in Kotlin, where it would clash with a left-over main.
@JvmName("main")
fun gradeMain(arguments: Array<String>) {
    val output = System.out
    System.setOut(PrintStream(GradeDiscard))
    try {
        output.println(gradeText(gradeCall(Class.forName(arguments[0]), arguments[1])))
    } catch (wrapper: InvocationTargetException) {
        val error = wrapper.targetException
        val ours = Regex("GradeHarness|.*\\.reflect\\..*")
        error.stackTrace = error.stackTrace.filterNot { ours.matches(it.className) }.toTypedArray()
        throw error
    }
}
