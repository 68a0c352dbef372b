def tower(n, source, spare, target):
    if n == 0:
        return 0
    before = tower(n - 1, source, target, spare)
    print("disk", n, "from", source, "to", target)
    return before + 1 + tower(n - 1, spare, source, target)
