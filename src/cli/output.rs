//! `--format` and `--report`: where results go.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueEnum;

use super::console;
use crate::report::{Complaint, Format, Lang};
use crate::write::write_whole;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// What goes to standard output
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Also write a report to a file, as in `json:result.json`. May be repeated
    #[arg(long, value_name = "FORMAT:PATH", value_parser = parse_report)]
    pub report: Vec<(Format, PathBuf)>,
}

fn parse_report(text: &str) -> Result<(Format, PathBuf), String> {
    let parsed = text.split_once(':').filter(|(_, path)| !path.is_empty());
    parsed
        .and_then(|(format, path)| Some((Format::from_str(format, true).ok()?, path.into())))
        .ok_or_else(|| {
            let names = Format::value_variants()
                .iter()
                .filter_map(|format| Some(format.to_possible_value()?.get_name().to_owned()));
            format!("write a format ({}), `:`, and a path", names.collect::<Vec<_>>().join(", "))
        })
}

impl OutputArgs {
    /// Prints and writes every report that was asked for; one that fails does not stop the others.
    /// `render` is told whether to use colour.
    pub fn deliver(
        &self,
        lang: Lang,
        render: impl Fn(Format, bool) -> Result<String, Complaint>,
    ) -> Result<(), Complaint> {
        let printed =
            render(self.format, console::has_colour()).and_then(|text| console::print(&text, lang));
        let written = self.report.iter().map(|(format, path)| {
            let text = render(*format, false)?;
            write_whole(path, |file| file.write_all(text.as_bytes()))
                .map_err(|error| Complaint::cannot_write(lang, path, &error))
        });
        written.fold(printed, Result::and)
    }
}
