#include <stdio.h>

void hanoi(int n, int x, int y) {
    if (n > 1) hanoi(n - 1, x, 6 - x - y);
    printf("원반 %d을(를) %d번 기둥에서 %d번 기둥으로 옮김\n", n, x, y);
    if (n > 1) hanoi(n - 1, 6 - x - y, y);
}

int main(void) {
    int n;
    printf("원반의 개수를 입력하세요: ");
    scanf("%d", &n);
    hanoi(n, 1, 3);
    return 0;
}
