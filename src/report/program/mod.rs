//! What is reported of a program besides its answers: limits, crashes, advice and confinement.
