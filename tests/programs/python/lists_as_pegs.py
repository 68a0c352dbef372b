steps = 0


def shift(n, source, target, spare):
    global steps
    if n > 0:
        shift(n - 1, source, spare, target)
        target.append(source.pop())
        steps += 1
        shift(n - 1, spare, target, source)


def count(n):
    shift(n, list(range(n, 0, -1)), [], [])
    return steps


if __name__ == "__main__":
    print(count(int(input())))
