//! The card: the answer about whatever the cursor is on, then its picture or its sums.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::Span,
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{
    close_up::CloseUp,
    moment::{Activity, Moment},
    sheet::Gauge,
    sums::Sums,
    words::Remarks,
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
            HintBar, Label, Panel, Prose, Ui,
            theme::{BAD, GOOD, PLAIN, STRONG, WATER},
        },
        text::{Lang, Say, Term, capitalised, tr},
    },
    rules::hero::Position,
};

/// The rows above the picture while something happens in it.
const CAPTION_ROWS: u16 = 4;
/// The columns around a title and its note, and between them.
const TITLE_MARGINS: usize = 3;

pub struct Card<'a> {
    pub moment: &'a Moment<'a>,
    pub shows_sums: bool,
    pub ui: &'a Ui<'a, Target>,
}

/// What the card says of a place.
pub struct Topic {
    pub at: Position,
    pub title: String,
    pub distance: String,
    pub remarks: Vec<Remark>,
    /// What a trip there would mean for the night.
    pub timing: Vec<Remark>,
}

impl Topic {
    pub fn of(moment: &Moment, lang: Lang) -> Option<Self> {
        let view = moment.view;
        match moment.focus {
            Focus::Spot(spot) => Some(Self {
                at: spot.at,
                title: spot_title(view, spot, lang),
                distance: card::distance(view, spot, lang),
                remarks: card::of_spot(view, spot, lang),
                timing: card::of_timing(view, spot, lang),
            }),
            Focus::Town(at) => Some(Self {
                at,
                title: tr!(lang, "hero-title-gate"),
                distance: tr!(lang, "hero-card-here"),
                remarks: card::of_town(view, lang),
                timing: vec![],
            }),
            Focus::Here(site) | Focus::Facing(site, _) => Some(Self {
                at: site.at,
                title: site_title(site, lang),
                distance: tr!(lang, "hero-card-here"),
                remarks: card::of_site(view, site, lang),
                timing: vec![],
            }),
            Focus::Row(..) | Focus::Nothing => None,
        }
    }
}

/// What the hero is doing while an animation plays, or after a KO. In a duel it is the last blow.
pub fn doing(moment: &Moment, lang: Lang) -> Span<'static> {
    let id = match moment.activity {
        Activity::Fighting { strike: Strike { points: 0, .. }, .. } => "hero-doing-parry",
        Activity::Fighting { strike: Strike { points, by_hero, .. }, .. } => {
            let (id, style) =
                if by_hero { ("hero-doing-strike", GOOD) } else { ("hero-doing-struck", BAD) };
            return Span::styled(tr!(lang, id, points), style.patch(STRONG));
        }
        Activity::Walking { .. } => "hero-doing-walk",
        Activity::Digging { .. } | Activity::Dug { .. } => "hero-doing-dig",
        Activity::Sleeping(Bed::Camp) => "hero-doing-camp",
        Activity::Sleeping(Bed::Town) => "hero-doing-rest",
        Activity::Idle if moment.view.hp > 0 => return Span::default(),
        Activity::Sleeping(Bed::Ko) | Activity::Idle => "hero-doing-ko",
    };
    Span::styled(tr!(lang, id), STRONG)
}

/// What is left of the foe, during a duel.
pub(super) fn foes_gauge<'a>(moment: &Moment, ui: &'a Ui<'a, Target>) -> Option<Gauge<'a>> {
    let label = capitalised(&Term(&moment.view.foe()?.race).say(ui.lang));
    let (value, most) = (moment.strike()?.vitality.into(), moment.view.foe()?.vitality.into());
    Some(Gauge { label, value, most, style: BAD, ui })
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match Topic::of(self.moment, self.ui.lang) {
            Some(topic) => self.draw_topic(topic, area, buf),
            None => self.draw_activity(area, buf),
        }
    }
}

impl Card<'_> {
    fn draw_topic(&self, topic: Topic, area: Rect, buf: &mut Buffer) {
        let Self { moment, shows_sums, ui } = *self;
        let Topic { at, title, distance, mut remarks, timing } = topic;
        remarks.extend(timing);
        // A long title leaves room only for the steps.
        let is_tight = title.width() + distance.width() + TITLE_MARGINS > area.width.into();
        let spot = moment.view.spot(at).filter(|_| is_tight);
        let distance = spot.map_or(distance, |spot| steps(spot.steps, ui.lang));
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

        let hints = [Act::Sums, Act::Map].map(|act| ui.voice.hint(act));
        HintBar { ui, hints: &hints }.render(key.outer(Margin::new(1, 0)), buf);
        if shows_sums {
            Sums { view: moment.view, at, lang: ui.lang }.render(rest, buf);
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
        let inside = Panel::new(ui).draw(caption, buf);
        let [first, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
        Label::new(doing(moment, ui.lang)).render(first, buf);
        if let Some(gauge) = foes_gauge(moment, ui) {
            gauge.render(Rect { height: 1, ..rest }, buf);
        } else if moment.view.hp == 0 {
            Prose::new(tr!(ui.lang, "hero-card-ko"), PLAIN).render(rest, buf);
        }
    }
}
