//! Names of files and students, however a system stored them.

use std::cmp::Ordering;
use std::ffi::OsStr;

use encoding_rs::EUC_KR;
use unicode_normalization::UnicodeNormalization;

use crate::text::{decode_file, is_hangul};

/// A stored name as text, with the Hangul that macOS takes apart put together again.
pub fn decode(raw: &[u8]) -> String {
    match std::str::from_utf8(raw) {
        Ok(text) => composed(text),
        // A name is too short for statistics, so the likeliest code page goes first.
        Err(_) => match EUC_KR.decode_without_bom_handling_and_without_replacement(raw) {
            Some(korean) => korean.into_owned(),
            None => decode_file(raw),
        },
    }
}

pub fn of_path(name: &OsStr) -> String {
    decode(name.as_encoded_bytes())
}

pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// The runs of letters and of digits in `text`, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = None;
    for c in text.nfkc() {
        let class = c.is_alphanumeric().then(|| (c.is_numeric(), is_hangul(c)));
        match words.last_mut() {
            _ if class.is_none() => {}
            Some(word) if class == last => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        last = class;
    }
    words
}

/// `text` without case, spaces and punctuation, which differ from one system to the next.
pub fn folded(text: &str) -> String {
    words(text).concat()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The last part of a path with `/` between its parts.
pub fn base(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file name before its extension, and the extension with its dot, if it has one.
pub fn split_extension(name: &str) -> (&str, &str) {
    let is_extension = |tail: &str| {
        (1..=7).contains(&tail.len())
            && !is_number(tail)
            && tail.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+')
    };
    match name.rfind('.') {
        Some(dot) if dot > 0 && is_extension(&name[dot + 1..]) => name.split_at(dot),
        _ => (name, ""),
    }
}

/// The extension of `path`, in lower case and without its dot.
pub fn extension(path: &str) -> String {
    split_extension(base(path)).1.trim_start_matches('.').to_ascii_lowercase()
}

/// The order of a class list: case is ignored, and `team2` comes before `team10`.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    fn keys(text: &str) -> impl Iterator<Item = (u8, u128)> {
        let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| match run[0] {
            b'0'..=b'9' => {
                let digits = run.iter().map(|digit| u128::from(digit - b'0'));
                (b'0', digits.fold(0, |sum: u128, d| sum.saturating_mul(10).saturating_add(d)))
            }
            other => (other.to_ascii_lowercase(), 0),
        })
    }
    keys(left).cmp(keys(right)).then_with(|| left.cmp(right))
}

/// `name` as a file name that every system takes, and that stays in its folder.
pub fn portable(name: &str) -> String {
    const MAX_BYTES: usize = 150;
    let mut safe = String::new();
    for c in name.trim_matches(['.', ' ']).chars() {
        if safe.len() < MAX_BYTES {
            safe.push(if c.is_alphanumeric() || " -_.,()+@".contains(c) { c } else { '_' });
        }
    }
    let stem = safe.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_port = matches!(stem.as_bytes(), [b'c', b'o', b'm', n] | [b'l', b'p', b't', n] if n.is_ascii_digit());
    if is_port || safe.starts_with('-') || ["", "con", "prn", "aux", "nul"].contains(&&*stem) {
        safe.insert(0, '_');
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_names_read_the_same_from_every_system() {
        let decomposed: String = "김민수.py".nfd().collect();
        assert_eq!(decode(decomposed.as_bytes()), "김민수.py");
        assert_eq!(decode(&EUC_KR.encode("김민수.py").0), "김민수.py");
    }

    #[test]
    fn words_end_where_the_script_changes() {
        assert_eq!(words("HW3_20261234김민수kim"), ["hw", "3", "20261234", "김민수", "kim"]);
    }

    #[test]
    fn numbers_sort_by_value() {
        let mut names = ["team10", "Team9", "team09", "가", "alice"];
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, ["alice", "Team9", "team09", "team10", "가"]);
    }

    #[test]
    fn portable_names_stay_in_their_folder() {
        assert_eq!(portable("../a\\b:c\n"), "_a_b_c_");
        assert_eq!(portable(".."), "_");
        assert_eq!(portable("CON"), "_CON");
        assert_eq!(portable("김 민수"), "김 민수");
    }
}
