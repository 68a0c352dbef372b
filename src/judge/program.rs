//! What happened when a program was built and run, besides what it printed.
