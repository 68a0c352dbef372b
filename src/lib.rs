//! Grades Tower of Hanoi exercises.

mod course;
mod run;
mod text;
