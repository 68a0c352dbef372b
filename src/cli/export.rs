//! `grade export`: writes a package for another judge.

use std::path::{Path, PathBuf};

use super::args::GradingArgs;
use super::{Outcome, Status, console};
use crate::export::{Binary, Destination, kattis};
use crate::problem::Options;
use crate::report::words::hosts;
use crate::report::{Complaint, Lang};

#[derive(clap::Args, Debug)]
#[command(subcommand_value_name = "TARGET", subcommand_help_heading = "Targets")]
pub struct Args {
    #[command(subcommand)]
    target: Target,
}

#[derive(clap::Subcommand, Debug)]
enum Target {
    /// A problem package for Kattis, problemtools and DOMjudge: DIR/NAME/
    Kattis(KattisArgs),
}

#[derive(clap::Args, Debug)]
struct PackageArgs {
    /// The folder that gets the package
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace a package that is already there
    #[arg(long)]
    force: bool,
    /// The Linux build of grade that the package carries [default: the running one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

#[derive(clap::Args, Debug)]
struct KattisArgs {
    #[command(flatten)]
    package: PackageArgs,
    /// Give points and partial credit, instead of pass or fail. --credit implies it
    #[arg(long)]
    score: bool,
    #[command(flatten)]
    grading: GradingArgs,
}

pub fn run(args: &Args, lang: Lang) -> Outcome {
    match &args.target {
        Target::Kattis(args) => export_kattis(args, lang),
    }
    .map(|()| Status::Passed)
}

fn export_kattis(args: &KattisArgs, lang: Lang) -> Result<(), Complaint> {
    let (problem, options) = (args.grading.load(lang)?, args.grading.options());
    let is_scored = args.score || !options.credit.is_empty();
    let package = kattis::Package::new(&problem, is_scored, lang)?;
    let binary = Binary::load(args.package.binary.as_deref(), lang)?;
    announce(&package.write(&binary, args.package.destination())?, &binary, lang)?;

    let (asked, usual) = (package.output_mib, kattis::USUAL_OUTPUT_MIB);
    let (has_credit, has_statement) = (!problem.credit().is_empty(), problem.statement().is_some());
    // Credit, and a choice among the cases, leave a statement true.
    let is_changed = Options { credit: Vec::new(), case: None, ..options } != Options::default();
    let warnings = [
        (asked > usual, hosts::output_limit_raised(lang, asked, usual)),
        (!is_scored && (has_credit || package.has_weights()), hosts::points_left_out(lang)),
        (is_scored && has_credit, hosts::needs_scoring_host(lang)),
        (!has_statement, hosts::no_statement(lang)),
        (has_statement && is_changed, hosts::statement_may_differ(lang)),
        (!cfg!(unix), hosts::not_executable(lang)),
    ];
    warnings.iter().filter(|(applies, _)| *applies).for_each(|(_, text)| console::warn(text));
    Ok(())
}

impl PackageArgs {
    fn destination(&self) -> Destination<'_> {
        Destination { folder: &self.out, may_replace: self.force }
    }
}

fn announce(path: &Path, binary: &Binary, lang: Lang) -> Result<(), Complaint> {
    let text = hosts::package_written(lang, path, binary.processor, binary.library.as_deref());
    console::print(&text, lang)
}
