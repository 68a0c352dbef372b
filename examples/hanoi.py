"""Reads the number of disks and prints the moves."""


def hanoi(disks: int, source: str, target: str, spare: str) -> None:
    if disks > 0:
        hanoi(disks - 1, source, spare, target)
        print(source, "->", target)
        hanoi(disks - 1, spare, target, source)


hanoi(int(input()), "A", "C", "B")
