answer = []


def hanoi(n, start, goal, spare):
    if n:
        hanoi(n - 1, start, spare, goal)
        print("moving", n)
        answer.append([start, goal])
        hanoi(n - 1, spare, goal, start)


def solution(n):
    hanoi(n, 1, 3, 2)
    return answer


result = solution(2)
print(result)
assert solution(1)[-1] == [1, 3]
