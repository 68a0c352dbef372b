package week3

fun hanoi(n: Int, from: Char, to: Char, via: Char) {
    hanoi(n - 1, from, via, to)
    println("$from -> $to")
    hanoi(n - 1, via, to, from)
}

fun main() = hanoi(readln().trim().toInt(), 'A', 'C', 'B')
