fn hanoi(n: i32, from: char, to: char, via: char) {
    if n == 0 {
        return;
    }
    hanoi(n - 1, from, via, to);
    println!("{from} -> {to}");
    hanoi(n - 1, via, to, from);
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    hanoi(line.parse().unwrap(), 'A', 'C', 'B');
}
