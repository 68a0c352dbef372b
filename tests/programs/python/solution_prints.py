def hanoi(n, start, goal, spare):
    if n == 0:
        return
    hanoi(n - 1, start, spare, goal)
    print(f"{start} -> {goal}")
    hanoi(n - 1, spare, goal, start)


def solution(n):
    hanoi(n, 1, 3, 2)
