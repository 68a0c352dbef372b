#include "stdafx.h"
#include <stdio.h>
#include <conio.h>
#include <Windows.h>

__int64 moves;

void hanoi(int n, char from, char by, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, by);
    printf_s("%c -> %c\n", from, to);
    moves++;
    hanoi(n - 1, by, from, to);
}

void main() {
    char digit, rest;
    system("cls");
    if (scanf_s(" %c%c", &digit, 1, &rest, 1) != 2) return;
    hanoi(rest == '\n' ? digit - '0' : 10 * (digit - '0') + rest - '0', 'A', 'B', 'C');
    printf("total %I64d\n", moves);
    system("pause");
    _getch();
    printf("\n");
}
