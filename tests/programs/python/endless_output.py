while True:
    print("A -> B\nB -> A\n" * 100, end="")
