//! Every finished game, from the latest.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Caption, Shelves};
use crate::{
    app::overlays::table_name,
    kit::{
        draw::{
            Rows,
            theme::{FAINT, GOLD, PLAIN, STRONG},
        },
        mode::Target,
        text::{Lang, contest, fit, tr},
    },
    play::Score,
    profile::{Profile, Resident},
    rules::Date,
};

const DATE_WIDTH: usize = 18;
const GAME_WIDTH: usize = 15;
const LEVEL_WIDTH: usize = 10;

fn game(score: &Score, lang: Lang) -> String {
    score.mode.title_of(score.scope, lang)
}

fn ending(score: &Score, lang: Lang) -> Option<String> {
    score.ending.as_ref().map(|ending| (score.mode.spec().name_of)(ending, lang))
}

/// How it ended, where there is more to say than its score.
fn outcome(score: &Score, lang: Lang) -> Option<String> {
    let lost = || score.lost.then(|| tr!(lang, "screen-scores-lost"));
    ending(score, lang).or_else(lost)
}

fn row(score: &Score, lang: Lang) -> Line<'static> {
    let level = contest(score.level, score.rank, score.players, lang);
    let is_practice = score.earnings().caveats().next().is_some();
    let why =
        if score.practice.is_practice() { "screen-scores-helped" } else { "screen-scores-packs" };
    let practice = is_practice.then(|| tr!(lang, why));
    let remark = practice.or_else(|| outcome(score, lang)).unwrap_or_default();
    Line::from_iter([
        Span::styled(format!("{:>DATE_WIDTH$}  ", lang.date(score.at.date())), FAINT),
        Span::styled(fit(&game(score, lang), GAME_WIDTH), STRONG),
        Span::styled(format!(" {}", fit(&level, LEVEL_WIDTH)), PLAIN),
        Span::styled(format!("{:>4}  ", lang.amount(score.score.rounded())), GOLD),
        Span::styled(remark, if is_practice { FAINT } else { PLAIN }),
    ])
}

fn caption(score: &Score, profile: &Profile, lang: Lang) -> Caption {
    let charters: Vec<_> =
        score.charters.iter().map(|id| (score.mode.spec().name_of)(id, lang)).collect();
    let pets: Vec<_> = Resident::all_of(score).map(|it| profile.name_of(&it).to_string()).collect();
    let mut sentences = Vec::from_iter(ending(score, lang).map(|ending| ending + "."));
    if !charters.is_empty() {
        sentences.push(tr!(lang, "keepsakes-charters", list = lang.list(charters)));
    } else if !pets.is_empty() {
        sentences.push(tr!(lang, "keepsakes-grown", list = lang.list(pets)));
    }
    let note = match Date::of_seed(score.seed).filter(|_| score.mode.is_dated()) {
        Some(date) => lang.date(date),
        None => tr!(lang, "cli-seed", seed = score.seed),
    };
    Caption {
        title: format!("{}, {}", game(score, lang), table_name(score, lang)),
        note,
        text: sentences.join(" "),
    }
}

impl Shelves<'_> {
    pub(super) fn draw_history(&self, area: Rect, buf: &mut Buffer) -> Caption {
        let Self { profile, keepsakes, ui, .. } = *self;
        let Some(selected) = profile.past_game(keepsakes.cursor()) else {
            return Caption { text: tr!(ui.lang, "screen-scores-none"), ..Caption::default() };
        };
        let line =
            |place| profile.past_game(place).map(|score| row(score, ui.lang)).unwrap_or_default();
        Rows::new(ui, profile.scores.len(), line)
            .selected(keepsakes.cursor())
            .on_click(Target::Row)
            .render(area.inner(Margin::new(1, 1)), buf);
        caption(selected, profile, ui.lang)
    }
}
