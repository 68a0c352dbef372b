import sys

sys.setrecursionlimit(10**9)


def hanoi(n, start, goal, spare):
    hanoi(n - 1, start, spare, goal)
    print(f"{start} -> {goal}")
    hanoi(n - 1, spare, goal, start)


hanoi(int(input()), "A", "C", "B")
