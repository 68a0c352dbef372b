//! Programs that move disks between stacks of their own, and print no moves.

use crate::desk::Desk;
use crate::wiring::{assert_adapted, grade};

/// It prints only the last peg, which it empties to do so.
const JAVA: &str = "\
import java.util.Stack;
public class Hanoi {
    static class Tower {
        Stack<Integer> disks = new Stack<>();
        void add(int disk) { disks.push(disk); }
        void moveDisks(int n, Tower goal, Tower spare) {
            if (n == 0) return;
            moveDisks(n - 1, spare, goal);
            goal.add(disks.pop());
            spare.moveDisks(n - 1, goal, this);
        }
    }
    public static void main(String[] args) {
        int n = 3;
        Tower a = new Tower(), b = new Tower(), c = new Tower();
        for (int disk = n - 1; disk >= 0; disk--) a.add(disk);
        a.moveDisks(n, c, b);
        while (!c.disks.empty()) System.out.println(c.disks.pop());
    }
}";

/// It draws its pegs by emptying copies of them.
const CPP: &str = "\
#include <iostream>
#include <stack>
std::stack<int> pegs[3];
void draw(std::stack<int> peg) { for (; !peg.empty(); peg.pop()) std::cout << std::string(peg.top(), '=') << '\\n'; }
void hanoi(int n, std::stack<int> *from, std::stack<int> &to, std::stack<int> &via) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to);
    to.push(from->top());
    from->pop();
    for (auto peg : pegs) draw(peg);
    hanoi(n - 1, &via, to, *from);
}
int main() {
    int n;
    std::cin >> n;
    for (int disk = n; disk > 0; disk--) pegs[0].push(disk);
    hanoi(n, pegs, pegs[2], pegs[1]);
}";

/// It fills its first peg one call at a time.
const PYTHON: &str = "\
pegs = {'A': [], 'B': [], 'C': []}
def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        pegs[c].append(pegs[a].pop())
        hanoi(n - 1, b, a, c)
pegs['A'].append(3)
pegs['A'].append(2)
pegs['A'].append(1)
hanoi(3, 'A', 'B', 'C')
";

/// Nothing makes an instance of it.
const JAVASCRIPT: &str = "\
class Towers {
  constructor(n) { this.pegs = [Array.from({ length: n }, (_, at) => at + 1), [], []] }
  solve(n, from, to) {
    if (n === 0) return
    this.solve(n - 1, from, 3 - from - to)
    this.pegs[to].unshift(this.pegs[from].shift())
    this.solve(n - 1, 3 - from - to, to)
  }
}";

#[test]
#[ignore = "needs Landlock, Python, Node.js, a JDK and a C++ compiler"]
fn the_calls_on_a_programs_own_stacks_show_its_moves() {
    assert_adapted("Hanoi.java", JAVA, "moves-not-printed", 6);
    assert_adapted("hanoi.cpp", CPP, "moves-not-printed", 5);
    assert_adapted("hanoi.py", PYTHON, "moves-not-printed", 2);
    assert_adapted("hanoi.js", JAVASCRIPT, "moves-not-printed", 3);
}

#[test]
#[ignore = "needs Landlock, Python, a JDK and a C++ compiler"]
fn a_trace_that_is_no_solution_gives_no_mark() {
    for (name, source) in [
        ("Hanoi.java", JAVA.replace("spare.moveDisks(n - 1, goal, this);", "")),
        ("hanoi.cpp", CPP.replace("to.push(from->top())", "to.push(1)")),
        ("hanoi.py", PYTHON.replace("pop()", "pop(0)")),
        ("hanoi.py", PYTHON.replace("pegs[a].pop()", "pegs[a].pop() + 1")),
        ("hanoi.py", format!("{PYTHON}print('Total moves:', 2 ** len(pegs['C']))")),
    ] {
        let report = grade(&Desk::new(), name, &source, &["--lenient"]);
        assert_eq!(report["cases"][2]["verdict"], "ungraded", "{source}\n{report:#}");
    }
}
