//! The card: the answer about whatever the cursor is on, then its picture or its sums.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::Span,
    widgets::Widget,
};

use super::{
    close_up::CloseUp,
    lists::SpotList,
    moment::{Activity, Moment},
    sheet::Gauge,
    sums::Sums,
    words::{Remarks, key_button, key_line, right_end},
};
use crate::{
    games::hero::{
        board::{Act, Focus, Strike, Target},
        game::Bed,
        text::{
            card::{self, Remark},
            things::{site_title, spot_title, steps},
        },
    },
    kit::{
        draw::{
            Label, Panel, Prose, Ui,
            theme::{BAD, GOOD, PLAIN, STRONG, WATER},
        },
        text::tr,
    },
    rules::hero::Position,
};

/// The rows above the picture while something happens in it.
const CAPTION_ROWS: u16 = 4;

pub struct Card<'a> {
    pub moment: &'a Moment<'a>,
    pub shows_sums: bool,
    /// Whether the spots are listed in place of the picture.
    pub lists_spots: bool,
    pub ui: &'a Ui<'a, Target>,
}

/// What the card says of a place.
struct Topic {
    at: Position,
    title: String,
    distance: String,
    remarks: Vec<Remark>,
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.topic() {
            Some(topic) => self.draw_topic(topic, area, buf),
            None => self.draw_activity(area, buf),
        }
    }
}

impl Card<'_> {
    fn topic(&self) -> Option<Topic> {
        let view = self.moment.view;
        let lang = self.ui.lang;
        match self.moment.focus {
            Focus::Spot(spot) => Some(Topic {
                at: spot.at,
                title: spot_title(view, spot, lang),
                distance: tr!(lang, "hero-card-away", steps = steps(spot.steps, lang)),
                remarks: card::of_spot(view, spot, lang),
            }),
            Focus::Here(site) => Some(Topic {
                at: site.at,
                title: site_title(site, lang),
                distance: tr!(lang, "hero-card-here"),
                remarks: card::of_site(view, site, lang),
            }),
            Focus::Row(..) | Focus::Nothing => None,
        }
    }

    fn draw_topic(&self, topic: Topic, area: Rect, buf: &mut Buffer) {
        let Self { moment, shows_sums, lists_spots, ui } = *self;
        let Topic { at, title, distance, mut remarks } = topic;
        let panel = Panel::new(ui).title(title).note(Span::styled(distance, WATER)).selected(true);
        let inside = panel.draw(area, buf);
        ui.on_click(area, Target::Place(at));
        if shows_sums {
            remarks.truncate(1);
        }
        let remarks = Remarks(remarks).fitted(inside.width, inside.height.saturating_sub(1));
        let text_rows = remarks.height(inside.width);
        let rows = [Constraint::Length(text_rows), Constraint::Length(1), Constraint::Fill(1)];
        let [text, key, rest] = Layout::vertical(rows).areas(inside);
        remarks.render(text, buf);

        let label = if shows_sums { "hero-sums-hide" } else { "hero-key-sums" };
        let line = key_line(Act::Sums, tr!(ui.lang, label), ui);
        let key = right_end(key, line.width());
        line.render(key, buf);
        key_button(Act::Sums, key, ui);
        if shows_sums {
            Sums { view: moment.view, at, lang: ui.lang }.render(rest, buf);
        } else if lists_spots {
            SpotList { moment, ui }.draw_rows(rest, buf);
        } else {
            CloseUp { moment, ui }.render(rest.outer(Margin::new(1, 0)), buf);
        }
    }

    /// While an animation plays, or the hero is KO.
    fn draw_activity(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = *self;
        let rows = [Constraint::Length(CAPTION_ROWS), Constraint::Fill(1)];
        let [caption, picture] = Layout::vertical(rows).areas(area);
        Panel::new(ui).render(picture, buf);
        CloseUp { moment, ui }.render(picture, buf);
        let title = match moment.activity {
            Activity::Fighting { strike, .. } => {
                self.draw_duel(strike, caption, buf);
                return;
            }
            Activity::Walking { .. } => "hero-doing-walk",
            Activity::Digging { .. } | Activity::Dug { .. } => "hero-doing-dig",
            Activity::Sleeping(Bed::Camp) => "hero-doing-camp",
            Activity::Sleeping(Bed::Town) => "hero-doing-rest",
            Activity::Sleeping(Bed::Ko) | Activity::Idle => "hero-doing-ko",
        };
        let inside = Panel::new(ui).title(tr!(ui.lang, title)).draw(caption, buf);
        if moment.view.hp == 0 {
            Prose::new(tr!(ui.lang, "hero-card-ko"), PLAIN).render(inside, buf);
        }
    }

    fn draw_duel(&self, strike: Strike, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = *self;
        let title = moment.view.here().map(|site| site_title(site, ui.lang)).unwrap_or_default();
        let inside = Panel::new(ui).title(title).draw(area, buf);
        let [vitality, blow] = Layout::vertical([1, 1]).areas(inside);
        let label = tr!(ui.lang, "hero-gauge-foe");
        let full = moment.view.foe().map_or(0, |foe| foe.vitality);
        Gauge { label, value: strike.vitality.into(), most: full.into(), style: BAD, ui }
            .render(vitality, buf);
        let (id, style) = if strike.points == 0 {
            ("hero-doing-parry", PLAIN)
        } else if strike.by_hero {
            ("hero-doing-strike", GOOD)
        } else {
            ("hero-doing-struck", BAD)
        };
        Label::styled(tr!(ui.lang, id, points = strike.points), style.patch(STRONG))
            .render(blow, buf);
    }
}
