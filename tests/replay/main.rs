//! `--format html`: what the page holds, and how it behaves in a browser.

mod browser;
mod page;

use std::fs;
use std::process::Command;

/// Four disks, with the wrong pegs in the second recursive call.
fn wrong_second_call() -> String {
    fn hanoi(disks: u32, [from, spare, to]: [char; 3], out: &mut String) {
        if disks > 0 {
            hanoi(disks - 1, [from, to, spare], out);
            *out += &format!("{from} -> {to}\n");
            hanoi(disks - 1, [spare, to, from], out);
        }
    }
    let mut out = String::new();
    hanoi(4, ['A', 'B', 'C'], &mut out);
    out
}

/// What `grade` prints for `options`, in a folder where `out.txt` holds `answer`.
fn grade(answer: &str, options: &str) -> String {
    grade_file("out.txt", answer, options)
}

fn grade_file(name: &str, text: &str, options: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_grade"))
        .current_dir(&folder)
        .env("LC_ALL", "C")
        .args(options.split_whitespace())
        .output()
        .unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{options}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn solve(options: &str) -> String {
    grade("", &format!("solve {options}"))
}

fn replay(answer: &str, options: &str) -> String {
    grade(answer, &format!("out.txt --format html {options}"))
}

/// `answer` with `line` put in as line `number`.
fn with_line(answer: &str, number: usize, line: &str) -> String {
    let mut lines: Vec<&str> = answer.lines().collect();
    lines.insert(number - 1, line);
    lines.join("\n") + "\n"
}

/// Right answers for one to three disks, and a wrong one for four.
fn four_runs() -> String {
    let right = (1..=3).map(|disks| format!("n = {disks}\n{}", solve(&format!("-n {disks}"))));
    right.collect::<String>() + "n = 4\n" + &wrong_second_call()
}
