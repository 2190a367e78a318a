//! `quatrefoil man`: one manual page for every call, in the words of `--help`.

use clap::{Arg, ArgAction, Command};
use roff::{Roff, bold, roman};

use super::help;
use crate::kit::text::{Lang, tr};

/// The manual's section for games.
const SECTION: &str = "6";
const SOURCE: &str = concat!("Quatrefoil ", env!("CARGO_PKG_VERSION"));
/// The version dates the page.
const NO_DATE: &str = "\"\"";

pub fn page(lang: Lang) -> String {
    let mut program = help::parser(lang);
    let mut page = Roff::new();
    let heading = |page: &mut Roff, id: &str| _ = page.control("SH", [&*tr!(lang, id)]);

    page.control("TH", ["QUATREFOIL", SECTION, NO_DATE, SOURCE]);
    heading(&mut page, "man-name");
    page.text([roman(format!("quatrefoil - {}", about(&program)))]);
    heading(&mut page, "man-synopsis");
    page.text([bold(usage(&mut program))]);
    heading(&mut page, "man-description");
    paragraphs(&mut page, &tr!(lang, "man-about"));
    heading(&mut page, "man-options");
    options(&mut page, program.get_arguments());
    heading(&mut page, "man-calls");
    for call in program.get_subcommands_mut() {
        page.control("SS", [&*usage(call)]).text([roman(about(call))]);
        options(&mut page, call.get_arguments().filter(|arg| !is_for_every_call(arg)));
    }
    heading(&mut page, "man-files");
    paragraphs(&mut page, &tr!(lang, "man-folders"));
    heading(&mut page, "man-exit-status");
    paragraphs(&mut page, &tr!(lang, "cli-exit-status"));
    heading(&mut page, "man-examples");
    page.control("nf", []).text([roman(tr!(lang, "cli-examples"))]).control("fi", []);
    page.render()
}

fn about(call: &Command) -> String {
    call.get_about().map(ToString::to_string).unwrap_or_default()
}

fn usage(call: &mut Command) -> String {
    call.render_usage().to_string().replace("Usage: ", "")
}

fn paragraphs(page: &mut Roff, text: &str) {
    for paragraph in text.lines() {
        page.control("PP", []).text([roman(paragraph)]);
    }
}

fn options<'a>(page: &mut Roff, args: impl Iterator<Item = &'a Arg>) {
    for arg in args {
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        page.control("TP", []).text([bold(arg.to_string())]).text([roman(help)]);
    }
}

/// Such an option is told once, with the program's own.
pub fn is_for_every_call(arg: &Arg) -> bool {
    arg.is_global_set() || matches!(arg.get_action(), ArgAction::Help)
}
