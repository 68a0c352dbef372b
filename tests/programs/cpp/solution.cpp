#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> answer;

void hanoi(int n, int from, int to) {
    if (n == 0) return;
    hanoi(n - 1, from, 6 - from - to);
    cout << "moving " << n << endl;
    answer.push_back({from, to});
    hanoi(n - 1, 6 - from - to, to);
}

vector<vector<int>> solution(int n) {
    hanoi(n, 1, 3);
    return answer;
}

int main() {
    cout << solution(2).size();
}
