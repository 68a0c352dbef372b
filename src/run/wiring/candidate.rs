//! One way to adapt a program's wiring.

use crate::outcome::WiringFault;
use crate::run::variant::Variant;
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub variant: Variant,
    /// What to run instead, if `variant` does not compile.
    pub fallback: Option<Variant>,
    /// What is wrong with the wiring, if this is what mends it.
    pub fault: WiringFault,
    /// Where the source shows that.
    pub span: Span,
    /// Whether its answer is what lists record, and not what the program prints.
    pub records_moves: bool,
}

impl Candidate {
    pub fn new(variant: Variant, fault: WiringFault, span: &Span) -> Self {
        Self { variant, fallback: None, fault, span: span.clone(), records_moves: false }
    }

    /// Whether it may be `grade`, and not the program, that decides where the tower ends.
    pub fn chooses_pegs(&self) -> bool {
        !matches!(
            self.fault,
            WiringFault::FixedDisks(Some(_)) | WiringFault::Pauses | WiringFault::ReadsFile
        )
    }
}
