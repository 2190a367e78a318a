//! The campaign on screen, played by keys.

mod days;
mod hall;
mod town;

use super::hall::OpenHall;
use crate::{
    app::testing::Bench,
    games::{
        Game, Mode,
        campaign::{Command, Council, View},
    },
    kit::game::{AnyCommand, Deal, Lang, Level, Scope, Tab},
    rules::Timestamp,
};

/// An easy campaign, which the planner has played up to the first move that `stops` it.
fn planned(seed: u64, lang: Lang, stops: impl Fn(&View, &AnyCommand) -> bool) -> Bench {
    planned_from(Deal::plain(seed, Level::Easy), lang, stops)
}

fn planned_from(deal: Deal, lang: Lang, stops: impl Fn(&View, &AnyCommand) -> bool) -> Bench {
    let mut game = Game::new(Mode::Campaign, deal);
    while let Ok(advice) = game.hint(Scope::Town) {
        if stops(&view_of(&game), &advice.command) {
            break;
        }
        game.play(&advice.command, Timestamp::default()).unwrap();
    }
    let mut bench = Bench::of(game, lang);
    bench.app.shared.settings.animations = false;
    bench
}

fn on_day(day: u8, lang: Lang) -> Bench {
    planned(1, lang, |view, _| view.progress.day == day)
}

fn council(bench: &mut Bench) -> &mut Council {
    let Game::Campaign(campaign) = bench.playing_mut().play.game_mut() else {
        panic!("not a campaign")
    };
    campaign.council_mut()
}

fn view_of(game: &Game) -> View {
    let Game::Campaign(campaign) = game else { panic!("not a campaign") };
    campaign.view()
}

fn view(bench: &Bench) -> View {
    view_of(bench.game())
}

/// The hall, opened if need be, to show it a case that this seed does not deal.
fn open_hall(bench: &mut Bench) -> &mut OpenHall {
    if !bench.has_overlay() {
        bench.keys("t");
    }
    bench.mode_screen()
}

fn shown(bench: &mut Bench) -> &mut View {
    &mut open_hall(bench).view
}
