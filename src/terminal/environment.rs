//! The wall clock, the locale and the system's randomness.

use std::env;

use chrono::{Local, Utc};
use rand::{TryRng, rngs::SysRng};
use termprofile::{DetectorSettings, TermProfile};

use crate::{
    kit::{draw::Depth, game::Mode, text::Lang},
    rules::{Seed, Timestamp},
};

pub fn now() -> Timestamp {
    Local::now().naive_local().into()
}

/// The seed of a game for which none was asked: today's date for the daily, and otherwise a short random one.
pub fn spare_seed(mode: Option<Mode>) -> Seed {
    if mode == Some(Mode::Daily) {
        return Seed::of_date(Utc::now().date_naive());
    }
    Seed(
        (SysRng.try_next_u32().unwrap_or_else(|_| Utc::now().timestamp_subsec_nanos())
            % Seed::SHORT)
            .into(),
    )
}

pub fn locale() -> Lang {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(set)
        .map_or(Lang::En, |locale| Lang::from_locale(&locale))
}

/// How many colours the terminal has. `NO_COLOR` makes it none.
pub fn depth() -> Depth {
    let settings = DetectorSettings::new().enable_tmux_info(false);
    TermProfile::detect(&std::io::stdout(), settings).into()
}
