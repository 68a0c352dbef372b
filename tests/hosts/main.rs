//! `grade checker` and `grade export`, as other judges use them.

mod checker;
#[cfg(target_os = "linux")]
mod kattis;
#[cfg(target_os = "linux")]
mod oj;
mod support;
