>>> def hanoi(n):
...     return 2 ** n - 1
...
>>> print(hanoi(int(input())))
