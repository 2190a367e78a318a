//! The rule book, with the numbers of the content in use.

use super::App;
use crate::{
    games::{
        Game,
        campaign::{Link, text::lesson},
        modes::board::Boards,
    },
    kit::{
        board::{Page, Paragraph, TextField},
        game::{Deal, Level, Mode, Scope, Tab},
        text::{Lang, Say, Term, game_title, tr},
    },
    rules::{
        Amount, Keyword,
        arena::{FULL_VITALITY, Formation, RuneKind},
        content::Content,
        hero::{Bag, LATENCY, MAX_HP},
        mail::BROADCAST,
    },
};

fn base_rules(tab: Tab, content: &Content, lang: Lang) -> Vec<Paragraph> {
    let row = |name: &_, text| Paragraph::Row(Term(name).say(lang), text);
    let texts = |texts: Vec<String>| texts.into_iter().map(Paragraph::Text);
    match tab {
        Tab::Hero => texts(vec![
            tr!(lang, "book-hit-points", max = MAX_HP),
            tr!(lang, "book-statuses"),
            tr!(lang, "book-bag", capacity = Bag::USUAL_CAPACITY),
            tr!(lang, "book-messages", least = LATENCY.0, most = LATENCY.1),
        ])
        .collect(),
        Tab::Arena => {
            let weapons = content.weapons().iter().map(|it| {
                row(
                    &it.name,
                    tr!(lang, "book-weapon", strength = it.strength, protection = it.protection),
                )
            });
            let races = content.races().iter().map(|it| {
                row(
                    &it.name,
                    tr!(
                        lang,
                        "book-race",
                        cost = it.cost,
                        weapon = Term(&it.weapon),
                        feature = Term(&it.feature)
                    ),
                )
            });
            let groups = Formation::ALL.iter().map(|it| {
                Paragraph::Row(
                    it.say(lang),
                    tr!(lang, "book-group", power = it.multiplier(), cost = it.cost(Amount::ONE)),
                )
            });
            let runes = RuneKind::ALL
                .iter()
                .map(|it| Paragraph::Row(it.say(lang), tr!(lang, format!("book-rune-{it}"))));
            let prose = vec![
                tr!(lang, "book-blow", vitality = FULL_VITALITY),
                tr!(lang, "book-groups"),
                tr!(lang, "book-order"),
            ];
            texts(prose).chain(weapons).chain(races).chain(groups).chain(runes).collect()
        }
        Tab::Colony => {
            let total: u32 = content.kinds().iter().map(|kind| kind.chance).sum();
            let kinds = content.kinds().iter().map(|it| {
                let losses = tr!(
                    lang,
                    "book-kind",
                    chance = it.chance,
                    total,
                    energy = it.energy,
                    fun = it.fun
                );
                row(&it.name, if it.fills { tr!(lang, "book-kind-fills", losses) } else { losses })
            });
            texts(vec![
                tr!(lang, "book-gauges"),
                tr!(lang, "book-care"),
                tr!(lang, "book-moods"),
                tr!(lang, "book-score"),
            ])
            .chain(kinds)
            .collect()
        }
        Tab::Mail => texts(vec![
            tr!(lang, "book-delivery"),
            tr!(lang, "book-broadcast", address = BROADCAST),
            tr!(lang, "book-moving"),
            tr!(lang, "book-orders"),
        ])
        .collect(),
    }
}

impl App {
    /// It opens at the open tab's chapter.
    pub(super) fn rule_book(&self) -> Page {
        let lang = self.lang;
        let content = || self.launch.opening.content.clone().unwrap_or_else(Content::builtin);
        let sample = || {
            Game::new(
                Mode::Minigames,
                Deal { seed: self.daily, level: Level::Normal, content: content() },
            )
        };
        let game = self.open_game().map_or_else(sample, |open_game| open_game.game().clone());
        let first = self.open_game().map_or(0, |open_game| open_game.tab as usize);
        let mut paragraphs = vec![];
        for &tab in Tab::ALL.iter().cycle().skip(first).take(Tab::ALL.len()) {
            paragraphs.push(Paragraph::Heading(game_title(Scope::Tab(tab), lang)));
            let own = Boards::default().rules(&game.view(tab), lang);
            paragraphs.extend(own.into_iter().map(Paragraph::Text));
            paragraphs.push(Paragraph::Heading(tr!(lang, "book-base", tab)));
            paragraphs.extend(base_rules(tab, &game.deal().content, lang));
        }
        if let Some(view) = game.campaign() {
            paragraphs.push(Paragraph::Heading(game_title(Scope::Town, lang)));
            paragraphs.extend(
                Link::ALL
                    .iter()
                    .map(|link| Paragraph::Text(lesson(*link, &view.council.tuning, lang))),
            );
        }
        paragraphs.extend([
            Paragraph::Heading(tr!(lang, "book-clock-title")),
            Paragraph::Text(tr!(lang, "book-clock")),
        ]);
        Page {
            search: Some(TextField::default()),
            ..Page::new(tr!(lang, "book-title"), paragraphs)
        }
    }
}
