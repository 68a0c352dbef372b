class Solution {
    fun solution(n: Int): Array<IntArray> {
        val moves = mutableListOf<IntArray>()
        fun hanoi(disks: Int, from: Int, to: Int, via: Int) {
            if (disks == 0) return
            hanoi(disks - 1, from, via, to)
            moves.add(intArrayOf(from, to))
            hanoi(disks - 1, via, to, from)
        }
        hanoi(n, 1, 3, 2)
        println("size ${moves.size}")
        return moves.toTypedArray()
    }
}

fun main(args: Array<String>) {
    Solution().solution(2)
}
