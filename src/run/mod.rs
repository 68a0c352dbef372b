//! Building and running programs.
