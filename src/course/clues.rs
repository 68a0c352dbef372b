//! What a file's path and text say about the problem that it answers.

use super::files::Handed;
use super::name;
use crate::text::decode_file;

/// How much of a file is searched.
const HEAD_BYTES: usize = 32 << 10;

/// The folder names that stand for each judge. BaekjoonHub writes the Korean ones.
const SITES: &[(&str, &[&str])] = &[
    ("baekjoon", &["백준", "baekjoon", "baekjun", "boj", "acmicpc"]),
    ("programmers", &["프로그래머스", "programmers", "pgs"]),
    ("swea", &["swea"]),
    ("jungol", &["정올", "jungol"]),
    ("leetcode", &["leetcode"]),
    ("cses", &["cses"]),
];

const HANOI: &[&str] = &["hanoi", "하노이", "ハノイ", "汉诺", "漢諾", "河內塔", "ханой"];

/// What hardly any Hanoi program is without, once its white space is gone.
const TRAITS: &[&str] = &[
    "tower", "disk", "disc", "peg", "move", "원반", "원판", "기둥", "이동", "-1,", "->", "2*",
    "*2", "1<<", "l<<", "pow(",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Unrelated,
    Possible,
    /// It says that it is about Hanoi.
    Named,
}

pub fn likeness(file: &Handed) -> Likeness {
    let names_hanoi = |text: &str| HANOI.iter().any(|word| text.contains(word));
    // A folder called `hanoi` says the same of every file in it, so only the file's name counts.
    if names_hanoi(&name::base(&file.path).to_lowercase()) {
        return Likeness::Named;
    }
    let Ok(head) = file.entry.head(HEAD_BYTES) else { return Likeness::Possible };
    let text: String = decode_file(&head).to_lowercase().split_whitespace().collect();
    if names_hanoi(&text) {
        Likeness::Named
    } else if TRAITS.iter().any(|word| text.contains(word)) {
        Likeness::Possible
    } else {
        Likeness::Unrelated
    }
}

pub fn path_names_hanoi(path: &str) -> bool {
    let path = path.to_lowercase();
    HANOI.iter().any(|word| path.contains(word))
}

/// Where a path files an answer: `백준/Gold/11729. 하노이 탑 이동 순서/...`, `boj_11729.py`.
#[derive(Debug)]
pub struct Filing {
    site: Option<&'static str>,
    numbers: Vec<String>,
}

impl Filing {
    pub fn of(path: &str) -> Self {
        /// Shorter numbers are levels and weeks.
        const MIN_DIGITS: usize = 4;
        let mut words = name::words(path);
        // The word nearest to the file wins: a repository called `BOJ` may hold other judges too.
        let site = words.iter().rev().find_map(|word| {
            SITES.iter().find(|(_, names)| names.contains(&word.as_str())).map(|&(site, _)| site)
        });
        words.retain(|word| name::is_number(word) && word.len() >= MIN_DIGITS);
        Self { site, numbers: words }
    }

    /// Whether it names a judge and one of its problems.
    pub fn is_complete(&self) -> bool {
        self.site.is_some() && !self.numbers.is_empty()
    }

    /// Whether `file`, filed here, answers that problem. Judges reuse each other's numbers, so
    /// without the judge's name the file must also look the part.
    pub fn answers(&self, file: &Handed, site: &str, number: &str) -> bool {
        self.numbers.iter().any(|filed| filed.trim_start_matches('0') == number)
            && match self.site {
                Some(filed) => filed == site,
                None => likeness(file) != Likeness::Unrelated,
            }
    }
}
