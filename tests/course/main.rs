//! `grade check`, `grade init` and `grade class`, run as a teacher would run them.

mod check;
mod formats;
mod gradebook;
mod init;
mod layouts;
mod rosters;
mod safety;
mod support;
