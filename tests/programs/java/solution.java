package programmers;

import java.util.*;

class Solution {
    static List<int[]> moves = new ArrayList<>();

    public int[][] solution(int n) {
        hanoi(n, 1, 3, 2);
        System.out.println("size " + moves.size());
        return moves.toArray(new int[0][]);
    }

    private void hanoi(int n, int from, int to, int via) {
        if (n == 0) return;
        hanoi(n - 1, from, via, to);
        moves.add(new int[] {from, to});
        hanoi(n - 1, via, to, from);
    }

    public static void main(String[] args) {
        new Solution().solution(2);
    }
}
