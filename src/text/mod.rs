//! Encodings, and making untrusted text safe to show.

mod charset;
mod foreign;
mod safe;

pub use charset::{Charset, decode_file};
pub use foreign::Foreign;
pub use safe::{clip, pad, safe_line, shell_word, width};
