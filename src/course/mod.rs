//! Repositories and classes.
