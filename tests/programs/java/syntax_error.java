package school.week3;

import java.util.Scanner;

class Mover {
    static final long UNUSED = 1L << 40;

    static void hanoi(int n, char from, char to, char via) {
        if (n == 0) return;
        hanoi(n - 1, from, via, to);
        System.out.println(from + "에서 " + to + "로 이동");
        hanoi(n - 1, via, to, from);
    }
}

// public class Decoy
public class TowerOfHanoi {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt()
        Mover.hanoi(n, 'A', 'C', 'B');
    }
}
