//! The marks of a repository and of a class, in every format.

mod canvas;
pub mod check;
pub mod class;
pub mod complaints;
mod csv;
pub mod init;
mod json;
mod page;
mod reasons;
mod spool;
mod spreadsheet;
mod table;

pub use spool::Spool;

use super::{Lang, say, words};
use crate::problem::{Score, Verdict};
use crate::text::{clip, safe_line};

/// `7.5/10`, or `-/10` without a mark.
fn fraction(score: Option<&Score>, max_score: &Score) -> String {
    score.map_or_else(|| format!("-/{max_score}"), |score| format!("{score}/{max_score}"))
}

/// The verdict and the score in one line.
pub fn headline(lang: Lang, verdict: Verdict, score: Option<Score>, max_score: &Score) -> String {
    let (verdict, score) = (words::verdict(lang, verdict), fraction(score.as_ref(), max_score));
    say!(lang, "Total: {score}, {verdict}", "총점: {score}, {verdict}")
}

/// The first few of `names`, safe to print.
fn listed<S: AsRef<str>>(lang: Lang, names: &[S]) -> String {
    const MOST: usize = 8;
    let shown = names.iter().take(MOST).map(|name| clip(&safe_line(name.as_ref()), 120));
    let shown = shown.collect::<Vec<_>>().join(", ");
    match names.len().saturating_sub(MOST) {
        0 => shown,
        more => say!(lang, "{shown} and {more} more", "{shown} 외 {more}개"),
    }
}
