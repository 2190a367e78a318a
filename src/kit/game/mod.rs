//! What every game's state is built on: tabs, levels, deals and tuning.

mod any;
mod attempt;
mod deal;
mod earnings;
mod family;
mod minigame;
mod rank;
mod reading;
mod restart;
mod scope;
mod tuning;
mod words;

pub use any::{
    Advice, AnyCommand, AnyEvent, AnyRefusal, Applied, GameCommand, GameEvent, GameRefusal,
    Unplayable, is_restarted, select, wrap,
};
pub use attempt::{Attempt, RULES};
pub use deal::{ByLevel, Deal, Level, Players};
pub use earnings::{Caveat, Earnings, GrownPet, Practice, Reward};
pub use family::Family;
pub use minigame::{DAYS, Minigame, Progress};
pub use rank::Rank;
pub use reading::{Misread, read_json};
pub use restart::{Dealt, Hinted, Restart};
pub use scope::{Scope, Tab};
pub use tuning::{Table, change, changed_tuning, tuning};
pub use words::{Lang, Print, Say};
