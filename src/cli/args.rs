//! The command line. Once released, a flag keeps its name and meaning for good.

use std::{num::NonZeroU32, path::PathBuf};

use clap::{
    Args, Parser, Subcommand, ValueHint,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    kit::{
        bot::Bot,
        draw::theme::Theme,
        game::{Level, Mode, Tab},
        text::Lang,
    },
    rules::{Keyword, Name, keywords},
    store::{Pace, SlotName},
};

pub const MAX_GAMES: i64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  quatrefoil                                  open the title screen
  quatrefoil --mode minigames --tab colony    go straight to the tamagoshis
  quatrefoil --mode campaign --seed 4217      play a friend's campaign
  echo 'hero new Aria 80 0 0' | quatrefoil run --json
  quatrefoil sim arena --bot planner --games 500 --seed 1
  quatrefoil replay game.json --verify

Exit status: 0; 1 when a command was refused, or a file was bad or locked; 2 for a wrong call.";

keywords!(
    pub enum Simulated {
        Hero = "hero",
        Arena = "arena",
        Colony = "colony",
        Mail = "mail",
        Campaign = "campaign",
    }
);

fn one_of<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|case| case.keyword()))
        .try_map(|word| K::find(&word).ok_or("unknown word"))
}

/// One small town, four tabs, ten nights.
#[derive(Parser)]
#[command(name = "quatrefoil", version, after_help = EXAMPLES, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub call: Option<Call>,
    #[command(flatten)]
    pub screen: Screen,
    /// Keep saves, scores, replays and config.toml here, in place of the platform's folders
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    /// The language [default: from the locale]
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Lang>())]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Call {
    /// Line mode: play by commands, from a file or standard input
    Run(Run),
    /// Let a bot play many games, and print the statistics
    Sim(Sim),
    /// Watch a recorded game, or check it
    Replay(Replay),
    /// Check a content pack
    Check {
        /// A TOML file of weapons, races and kinds
        #[arg(value_hint = ValueHint::FilePath)]
        pack: PathBuf,
    },
    /// Print shell completions
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default, PartialEq)]
pub struct Dealing {
    /// Decides all the luck [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The difficulty [default: normal]
    #[arg(long, ignore_case = true, value_parser = one_of::<Level>())]
    pub level: Option<Level>,
    /// Add a content pack; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub pack: Vec<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct Playing {
    /// Go straight into this mode
    #[arg(long, ignore_case = true, value_parser = one_of::<Mode>())]
    pub mode: Option<Mode>,
    #[command(flatten)]
    pub dealing: Dealing,
    /// Resume this save, or start it
    #[arg(long, value_name = "NAME")]
    pub slot: Option<SlotName>,
    /// Also write the replay here
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub record: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct Screen {
    #[command(flatten)]
    pub playing: Playing,
    /// The tab to open on
    #[arg(long, ignore_case = true, value_parser = one_of::<Tab>())]
    pub tab: Option<Tab>,
    /// The length of a day on the tick timer. In the campaign, a number means Rush
    #[arg(long, value_name = "SECONDS|manual")]
    pub pace: Option<Pace>,
    /// The colours [default: auto]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<Theme>())]
    pub theme: Option<Theme>,
}

#[derive(Args)]
pub struct Run {
    /// A script of commands [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub playing: Playing,
    /// Answer each command with one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Do not stop a file at its first refusal
    #[arg(long)]
    pub keep_going: bool,
}

#[derive(Args)]
pub struct Sim {
    /// A minigame, by its tab, or the campaign
    #[arg(ignore_case = true, value_parser = one_of::<Simulated>())]
    pub game: Simulated,
    #[command(flatten)]
    pub dealing: Dealing,
    /// Who plays
    #[arg(long, default_value = "planner", ignore_case = true, value_parser = one_of::<Bot>())]
    pub bot: Bot,
    /// How many games, on seeds N, N+1, …
    #[arg(long, value_name = "N", default_value = "100",
        value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES).try_map(NonZeroU32::try_from))]
    pub games: NonZeroU32,
    /// Keep the bot out of one tab of the campaign
    #[arg(long, value_name = "TAB", ignore_case = true, value_parser = one_of::<Tab>())]
    pub without: Option<Tab>,
    /// Keep the arena's planner to one race, or to `horde` or `battalion`
    #[arg(long, value_name = "WORD")]
    pub only: Option<Name>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Replay {
    /// A replay, or a save
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Play it again and report the first difference
    #[arg(long)]
    pub verify: bool,
    /// Print the score and the verdict as JSON
    #[arg(long, requires = "verify")]
    pub json: bool,
}
