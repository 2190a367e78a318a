//! The morning: how each gate fared, the night's news a line each, and what is new today.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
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
            Gate, Rank, Speech,
            draw::sprites,
            text::{
                kit_story, leader_name, short_verdict, the_gate, warlord_name, warlord_twist,
                warlord_words,
            },
        },
        campaign::{
            board::{Notice, notices, teaching},
            game::{Event, Link},
            text::{forecast, hardship_name, standing},
        },
    },
    kit::{
        board::Global,
        draw::{
            Label, Paint, Panel, Prose, Sprite,
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Say, tr},
    },
    rules::Keyword,
};

/// The columns that name a tab.
const PLACE_WIDTH: u16 = 10;

/// One piece of news, after the name of the place that it comes from.
struct Row {
    place: String,
    text: Prose,
}

impl Row {
    fn new(place: String, text: String, style: Style) -> Self {
        Self { place, text: Prose::new(text, style) }
    }

    fn height(&self, width: u16) -> u16 {
        self.text.height(width.saturating_sub(PLACE_WIDTH + 2))
    }

    fn draw(self, rest: &mut Rect, buf: &mut Buffer) {
        let own = inset(take(rest, self.height(rest.width)));
        let parts = [Constraint::Length(PLACE_WIDTH), Constraint::Fill(1)];
        let [place, text] = Layout::horizontal(parts).areas(own);
        Label::styled(self.place, WATER).render(place, buf);
        self.text.render(text, buf);
    }
}

impl From<Notice> for Row {
    fn from(Notice { place, text, is_law, is_grave }: Notice) -> Self {
        match (is_grave, is_law) {
            (true, _) => Self::new(place, text, BAD),
            (false, true) => Self::new(place, format!("★ {text}"), MAGIC),
            (false, false) => Self::new(place, text, PLAIN),
        }
    }
}

impl HallScreen<'_> {
    pub(super) fn draw_dawn(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let width = page(area).width;
        let plates = self.plates();
        let tonight = self.tonight();
        let has_gates = !self.view.nights.is_empty();
        let plate_rows: u16 = plates.iter().map(|plate| plate.height(width)).sum();
        let fixed = 1 + u16::from(has_gates) + tonight.height(width) + plate_rows;
        let news = self.news(area.height.saturating_sub(fixed), width);
        let tight = fixed + news.iter().map(|row| row.height(width)).sum::<u16>();
        let gaps = plates.len() as u16 + 1;
        let gap = u16::from(tight + gaps <= area.height);
        let mut rest = self.under_scene(tight + gap * gaps, area, buf);

        let title = tr!(lang, "campaign-dawn", day = self.view.progress.day);
        self.ui.rest_cursor(rest.as_position());
        title_row(title, Span::styled(standing(self.view, lang), GOLD), take(&mut rest, 1), buf);
        if has_gates {
            self.draw_gates(take(&mut rest, 1), buf);
            take(&mut rest, gap);
        }
        news.into_iter().chain([tonight]).for_each(|row| row.draw(&mut rest, buf));
        for plate in plates {
            take(&mut rest, gap);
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

    /// As much as fits in so many rows, and then how much is left to the tabs' messages.
    fn news(&self, room: u16, width: u16) -> Vec<Row> {
        let lang = self.ui.lang;
        let mut rows: Vec<Row> =
            notices(self.view, &self.hall.news, lang).into_iter().map(Row::from).collect();
        let all = rows.len();
        let height = |rows: &[Row]| rows.iter().map(|row| row.height(width)).sum::<u16>();
        if height(&rows) <= room {
            return rows;
        }
        while height(&rows) >= room && rows.pop().is_some() {}
        let key = self.ui.voice.key(Global::Messages);
        let more = tr!(lang, "hall-news-more", count = all - rows.len(), key);
        rows.extend((room > 0).then(|| Row::new(String::new(), more, FAINT)));
        rows
    }

    fn tonight(&self) -> Row {
        let lang = self.ui.lang;
        let town = &self.view.town;
        let leader = town.leader().map(|(gate, leader)| {
            let name = leader_name(lang, leader.rank, &town.warlord().id);
            tr!(lang, "hall-news-leader", name, gate = the_gate(lang, gate))
        });
        let text = Vec::from_iter(leader.into_iter().chain([forecast(self.view, lang)])).join(" ");
        Row::new(tr!(lang, "hall-forecast"), text, STRONG)
    }

    fn plates(&self) -> Vec<Plate> {
        let day = self.view.progress.day;
        // The draft teaches itself.
        let is_new = |link: &&Link| {
            **link != Link::Charters && self.view.council.tuning.opens(**link) == day
        };
        let lessons = Link::ALL.iter().filter(is_new).map(|link| self.lesson(*link));
        (day == 1).then(|| self.prologue()).into_iter().chain(lessons).collect()
    }

    fn lesson(&self, link: Link) -> Plate {
        let lang = self.ui.lang;
        let text = if self.tips {
            teaching(link, self.view, self.ui.voice)
        } else {
            Event::Opened(link).say(lang)
        };
        Plate {
            picture: art::of_link(link),
            title: tr!(lang, format!("hall-link-{link}")),
            note: Line::styled(tr!(lang, "campaign-new-today"), GOLD),
            paragraphs: vec![(text, PLAIN)],
            is_selected: false,
        }
    }

    fn prologue(&self) -> Plate {
        let lang = self.ui.lang;
        let town = &self.view.town;
        let id = &town.warlord().id;
        let warlord = warlord_name(lang, id);
        let words = warlord_words(lang, id, Speech::Challenge).map(|words| (words, GOLD));
        let mut paragraphs = Vec::from_iter(words);
        paragraphs.push((tr!(lang, "campaign-prologue", twist = warlord_twist(lang, id)), PLAIN));
        paragraphs.push((kit_story(lang, town.kit()), PLAIN));
        paragraphs.extend(self.hardships().or_else(|| self.first_steps()));
        Plate {
            picture: Picture { figure: self.warlord_portrait(), field: Paint::Wine },
            title: tr!(lang, "hall-prologue", warlord),
            note: Line::default(),
            paragraphs,
            is_selected: false,
        }
    }

    /// The rank's own rule in full, and the earlier ones by name.
    fn hardships(&self) -> Option<(String, Style)> {
        let lang = self.ui.lang;
        let (rule, earlier) = self.view.council.tuning.hardships.split_last()?;
        let mut text =
            tr!(lang, "rank-adds", rank = self.view.rank.number(), rule = rule.say(lang));
        if !earlier.is_empty() {
            let names = lang.list(earlier.iter().map(|rule| hardship_name(rule, lang)));
            text = format!("{text} {}", tr!(lang, "rank-in-force", names));
        }
        Some((text, BAD))
    }

    fn first_steps(&self) -> Option<(String, Style)> {
        let dusk = self.ui.voice.key(Global::EndDay);
        self.tips.then(|| (tr!(self.ui.lang, "hall-first-day", dusk), WATER))
    }

    fn warlord_portrait(&self) -> Sprite {
        sprites::leader(self.view.town.warlord(), Rank::Warlord)
    }
}
