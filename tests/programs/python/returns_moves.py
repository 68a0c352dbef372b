def moves(n, a="A", b="B", c="C"):
    print("debug: entering with", n)
    if n == 0:
        return []
    return moves(n - 1, a, c, b) + [(a, c)] + moves(n - 1, b, a, c)
