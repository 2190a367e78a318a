//! The morning: how each gate fared, the night's news a line each, and what is new today.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    HallScreen,
    art::{self, Picture},
    columns, inset, page,
    plate::Plate,
    take, title_row,
};
use crate::{
    games::{
        arena::{
            Gate, Rank,
            draw::sprites,
            text::{leader_name, short_verdict, the_gate, warlord_name},
        },
        campaign::{
            board::{Notice, notices, novelty},
            game::Link,
            text::{lesson, omen_name, omen_text, rank_rule},
        },
    },
    kit::{
        board::Global,
        draw::{
            Paint, Panel, Prose,
            theme::{BAD, FAINT, GOLD, GOOD, PLAIN, STRONG, WATER},
        },
        text::{Say, tr},
    },
};

/// More news than this many lines is left to the tabs' messages, and one fewer beside something new.
const MOST_NEWS: usize = 3;

impl HallScreen<'_> {
    pub(super) fn draw_dawn(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let width = page(area).width;
        let plates = self.plates();
        let news = self.news(MOST_NEWS - plates.len().min(1));
        let gates = if self.view.nights.is_empty() { 0 } else { 2 };
        let plate_rows: u16 = plates.iter().map(|plate| plate.height(width) + 1).sum();
        let news_rows: u16 = news.iter().map(|it| it.height(inset(page(area)).width)).sum();
        let mut rest = self.under_scene(1 + gates + news_rows + plate_rows, area, buf);

        let title = tr!(lang, "campaign-dawn", day = self.view.progress.day);
        self.ui.rest_cursor(rest.as_position());
        title_row(title, Line::default(), take(&mut rest, 1), buf);
        if gates > 0 {
            self.draw_gates(take(&mut rest, 1), buf);
            take(&mut rest, 1);
        }
        news.into_iter().fold(inset(take(&mut rest, news_rows)), |rest, it| it.flow(rest, buf));
        for plate in plates {
            take(&mut rest, 1);
            let own = take(&mut rest, plate.height(width));
            plate.draw(self.ui, own, buf);
        }
    }

    fn draw_gates(&self, row: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let night = self.view.town.nights().last();
        for (gate, own) in Gate::EACH.into_iter().zip(columns(row, 3)) {
            let note = match night.and_then(|night| night.cost(gate)) {
                None => Span::styled(tr!(lang, "hall-gate-quiet"), FAINT),
                Some(cost) if cost.is_nothing() => Span::styled(tr!(lang, "hall-gate-held"), GOOD),
                Some(cost) => Span::styled(short_verdict(lang, cost), BAD),
            };
            Panel::new(self.ui).title(gate.say(lang)).note(note).render(own, buf);
        }
    }

    /// A leader's coming is always told.
    fn news(&self, most: usize) -> Vec<Prose> {
        let (lang, town) = (self.ui.lang, &self.view.town);
        let leader = town.leader().map(|(gate, leader)| {
            let name = leader_name(lang, leader.rank, &town.warlord().id);
            Prose::new(tr!(lang, "hall-news-leader", name, gate = the_gate(lang, gate)), STRONG)
        });
        let told = |Notice { text, is_grave }| Prose::new(text, if is_grave { BAD } else { GOLD });
        let notices = notices(&self.hall.news, lang).into_iter().map(told);
        notices.take(most - usize::from(leader.is_some())).chain(leader).collect()
    }

    fn plates(&self) -> Vec<Plate> {
        if self.view.progress.day == 1 {
            return [self.prologue()].into_iter().chain(self.omen()).collect();
        }
        Vec::from_iter(novelty(self.view).map(|link| self.lesson(link)))
    }

    fn lesson(&self, link: Link) -> Plate {
        let lang = self.ui.lang;
        let key = match link {
            Link::Postage => Global::Mail,
            Link::Errands => Global::Hero,
            Link::Censors | Link::Glory => Global::Arena,
            Link::Mascots => Global::Colony,
            _ => Global::Town,
        };
        let mut paragraphs = vec![(lesson(link, &self.view.council, lang), PLAIN)];
        let keys = || (tr!(lang, "hall-press", key = self.ui.voice.key(key)), WATER);
        paragraphs.extend(self.tips.then(keys));
        Plate {
            picture: art::of_link(link),
            title: link.say(lang),
            note: Line::styled(tr!(lang, "campaign-new-today"), GOLD),
            paragraphs,
            is_selected: false,
        }
    }

    fn prologue(&self) -> Plate {
        let lang = self.ui.lang;
        let warlord = self.view.town.warlord();
        let rank = self.view.council.tuning.hardships.last();
        let text = match rank {
            Some(id) => (rank_rule(id, lang), BAD),
            None => (tr!(lang, "campaign-prologue"), PLAIN),
        };
        Plate {
            picture: Picture {
                figure: sprites::leader(warlord, Rank::Warlord),
                field: Paint::Wine,
            },
            title: tr!(lang, "hall-prologue", warlord = warlord_name(lang, &warlord.id)),
            note: Line::default(),
            paragraphs: vec![text],
            is_selected: false,
        }
    }

    fn omen(&self) -> Option<Plate> {
        let (lang, omen) = (self.ui.lang, self.view.council.omen.as_ref()?);
        Some(Plate {
            picture: art::of_omen(&omen.id, lang.guises),
            title: omen_name(&omen.id, lang),
            note: Line::styled(tr!(lang, "hall-omen"), GOLD),
            paragraphs: vec![(omen_text(omen, &self.view.council.tuning, lang), PLAIN)],
            is_selected: false,
        })
    }
}
