#include <iostream>
using namespace std;

void hanoi(int n, char from, char to, char via) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to);
    cout << from << " -> " << to << '\n';
    hanoi(n - 1, via, to, from);
}

void main(void) {
    int n;
    scanf_s("%d", &n);
    if (n < 1) return;
    hanoi(n, 'A', 'C', 'B');
    system("pause");
}
