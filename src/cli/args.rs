//! The command line. Once released, a flag keeps its name and meaning for good.
//!
//! What each call and option does is told in the catalogue: see [`super::help`].

use std::{num::NonZeroU32, path::PathBuf};

use clap::{
    Args, Parser, Subcommand, ValueHint,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    games::Mode,
    kit::{
        bot::Bot,
        draw::theme::Theme,
        game::{Level, Players, Rank, Tab},
        mode::Simulation,
        text::Lang,
    },
    rules::{Date, Keyword, Name},
    store::Pace,
};

pub const MAX_GAMES: i64 = 1_000_000;

/// Every game that `sim` can play, with its mode.
pub fn simulations() -> impl Iterator<Item = (Mode, &'static Simulation)> {
    Mode::ALL.iter().flat_map(|&mode| mode.spec().simulations.iter().map(move |it| (mode, it)))
}

fn one_word_of(words: impl Iterator<Item = &'static str>) -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(words).map(|word| word.to_lowercase())
}

fn one_of<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|case| case.keyword()))
        .try_map(|word| K::find(&word).ok_or("unknown word"))
}

#[derive(Parser)]
#[command(name = "quatrefoil", version, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub call: Option<Call>,
    #[command(flatten)]
    pub screen: Screen,
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Lang>())]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Call {
    Run(Run),
    Sim(Sim),
    Replay(Replay),
    Check {
        #[arg(value_hint = ValueHint::FilePath)]
        pack: PathBuf,
    },
    Status {
        #[arg(long)]
        json: bool,
    },
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

#[derive(Args, Default, PartialEq)]
pub struct Dealing {
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, ignore_case = true, value_parser = one_of::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).try_map(Rank::try_from))]
    pub rank: Option<Rank>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub pack: Vec<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct Playing {
    #[arg(long, ignore_case = true, value_parser = one_of::<Mode>())]
    pub mode: Option<Mode>,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
    #[arg(long, value_name = "N", value_parser = one_of::<Players>())]
    pub players: Option<Players>,
    #[arg(long, value_name = "CODE")]
    pub code: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub slot: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub record: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct Screen {
    #[command(flatten)]
    pub playing: Playing,
    #[arg(long, ignore_case = true, value_parser = one_of::<Tab>())]
    pub tab: Option<Tab>,
    #[arg(long, value_name = "SECONDS|manual")]
    pub pace: Option<Pace>,
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<Theme>())]
    pub theme: Option<Theme>,
}

#[derive(Args)]
pub struct Run {
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub playing: Playing,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub keep_going: bool,
}

#[derive(Args)]
pub struct Sim {
    #[arg(ignore_case = true, value_parser = one_word_of(simulations().map(|(_, it)| it.name)))]
    pub game: String,
    #[command(flatten)]
    pub dealing: Dealing,
    #[arg(long, default_value = "planner", ignore_case = true, value_parser = one_of::<Bot>())]
    pub bot: Bot,
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = one_of::<Bot>())]
    pub against: Option<Bot>,
    #[arg(long, value_name = "N", default_value = "100",
        value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES).try_map(NonZeroU32::try_from))]
    pub games: NonZeroU32,
    #[arg(long, value_name = "TAB", ignore_case = true, value_parser = one_of::<Tab>())]
    pub without: Option<Tab>,
    #[arg(long, value_name = "WORD", ignore_case = true, value_parser = one_word_of(simulations().flat_map(|(_, it)| (it.habits)())))]
    pub habit: Option<String>,
    #[arg(long, value_name = "WORD")]
    pub only: Option<Name>,
    #[arg(long)]
    pub classic: bool,
    #[arg(long)]
    pub nameless: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Replay {
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    #[arg(long)]
    pub verify: bool,
    #[arg(long, requires = "verify")]
    pub json: bool,
}
