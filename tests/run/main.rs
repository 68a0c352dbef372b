//! `grade run`, on real programs. The ones under `tests/programs` are named for their fault.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod calls;
mod causes;
mod commands;
mod desk;
mod faulty_line;
mod functions;
mod handed_in;
mod languages;
#[cfg(target_os = "linux")]
mod lifetime;
mod limits;
mod method;
#[cfg(target_os = "linux")]
mod sandbox;
mod stacks;
mod wiring;
