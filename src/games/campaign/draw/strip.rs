//! The scroll as a row of places, under the sum that it makes at one gate.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{HallScreen, columns, inset, take};
use crate::{
    games::{
        arena::{
            Gate, Way,
            text::{gate_name, short, signed},
        },
        campaign::{
            board::{Preview, Room, Target},
            game::{Charter, Scroll},
            text::{figures_of, law_name},
        },
    },
    kit::{
        draw::{
            Ends, Panel, Prose,
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Say, tr},
    },
};

/// The sum, then each charter's figure and two rows for its name.
const ROWS: u16 = 4;
/// With fewer charters, the sum shows how the scroll works at one gate.
const BUILT: usize = 3;

/// How one place is set apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    /// The offer under the cursor would go there.
    Offered(usize),
    Selected(usize),
}

impl HallScreen<'_> {
    /// Censors take one more for each night that they are in sight.
    pub(super) fn strip_rows(&self) -> u16 {
        ROWS + self.censored_nights().count() as u16
    }

    /// The place that each gate loses tonight, and tomorrow. `true` is for tonight.
    fn censored_nights(&self) -> impl Iterator<Item = (bool, [Option<u8>; 3])> {
        let town = &self.view.town;
        let tonight = Gate::EACH.map(|gate| town.tonight(gate)?.censor);
        let tomorrow = Gate::EACH.map(|gate| town.tomorrow(gate)?.censor);
        [(true, tonight), (false, tomorrow)].into_iter().filter(|(_, places)| *places != [None; 3])
    }

    pub(super) fn draw_strip(
        &self,
        preview: &Preview,
        mark: Mark,
        target: fn(usize) -> Target,
        mut area: Rect,
        buf: &mut Buffer,
    ) {
        let heading = inset(take(&mut area, 1));
        let is_built = self.view.council.scroll.charters.len() >= BUILT;
        let sum = if is_built { self.sums(preview) } else { self.sum(preview) };
        Ends::new(sum, self.crests(&preview.scroll)).render(heading, buf);
        for (place, own) in columns(area, preview.scroll.places).into_iter().enumerate() {
            let inside = Panel::new(self.ui).selected(mark == Mark::Selected(place)).draw(own, buf);
            if !preview.scroll.is_uncensored(place) {
                self.draw_censors(place, inside, buf);
            }
            let Some(charter) = preview.scroll.charters.get(place) else { continue };
            self.ui.on_click(own, target(place));
            let is_marked = mark == Mark::Offered(place) || mark == Mark::Selected(place);
            // A long name may take the panel's right margin.
            let inside = Rect { width: inside.width + 1, ..inside };
            self.draw_place(charter, preview, is_marked, inside, buf);
        }
    }

    /// The gates at which a place does not fire. Tomorrow's wait while a draft's cards are being read.
    fn draw_censors(&self, place: usize, area: Rect, buf: &mut Buffer) {
        let is_reading = self.hall.room == Room::Draft && self.hall.placing.is_none();
        let rows = Rect { width: area.width + 1, ..area }.rows().skip(usize::from(ROWS - 1));
        for ((is_tonight, places), row) in self.censored_nights().zip(rows) {
            let mut gates = Gate::EACH.into_iter().zip(places);
            let Some((gate, _)) = gates.find(|(_, own)| *own == Some(place as u8)) else {
                continue;
            };
            let gate = gate_name(self.ui.lang, gate);
            if is_tonight {
                Span::styled(tr!(self.ui.lang, "hall-censored", gate), BAD).render(row, buf);
            } else if !is_reading {
                Span::styled(tr!(self.ui.lang, "hall-censored-next", gate), GOLD).render(row, buf);
            }
        }
    }

    fn draw_place(
        &self,
        charter: &Charter,
        Preview { reading, .. }: &Preview,
        is_marked: bool,
        mut area: Rect,
        buf: &mut Buffer,
    ) {
        let (lang, id) = (self.ui.lang, &charter.law.id);
        let (figures, fires) = figures_of(id, reading, lang);
        let figures = match (fires, charter.way()) {
            (false, _) if figures.is_empty() => Span::raw(""),
            (false, _) => Span::styled(format!("({figures})"), FAINT),
            (true, Some(Way::Add)) => Span::styled(figures, WATER.patch(STRONG)),
            (true, _) => Span::styled(figures, MAGIC.patch(STRONG)),
        };
        let row = Rect { width: area.width.saturating_sub(1), ..take(&mut area, 1) };
        let gilding = "★".repeat(charter.leaves.into());
        Ends::new(figures, Span::styled(gilding, GOLD)).render(row, buf);
        Prose::new(law_name(id, lang), if is_marked { ACCENT } else { PLAIN }).render(area, buf);
    }

    /// `Strength West 855 → 1.2k, North 400, East 90`, once the gates may gain or lose differently.
    fn sums(&self, preview: &Preview) -> Line<'static> {
        let lang = self.ui.lang;
        let mut line = Line::from(tr!(lang, "hall-sums"));
        for (gate, (was, total)) in Gate::EACH.into_iter().zip(preview.gates) {
            let name = if gate == preview.gate { STRONG } else { PLAIN };
            line.push_span(Span::styled(format!(" {} ", gate_name(lang, gate)), name));
            line.push_span(Span::styled(short(lang, was), FAINT));
            if total != was {
                let tone = if total > was { GOOD } else { BAD };
                line.push_span(Span::styled(
                    format!("→{}", short(lang, total)),
                    tone.patch(STRONG),
                ));
            }
        }
        line
    }

    /// `West, 8 fighters: strength 225 → 855`, and how an order changes that.
    fn sum(&self, Preview { gate, reading, was, .. }: &Preview) -> Line<'static> {
        let lang = self.ui.lang;
        if reading.strength.is_zero() {
            return Span::styled(tr!(lang, "hall-scroll"), STRONG).into();
        }
        let total = reading.total();
        let (gate, strength) = (gate_name(lang, *gate), short(lang, reading.strength));
        let words = tr!(lang, "hall-sum", gate, fighters = reading.fighters, strength);
        let tone = if total > *was {
            GOOD
        } else if total < *was {
            BAD
        } else {
            PLAIN
        };
        let mut line = Line::from(words);
        line.push_span(Span::styled(format!(" → {}", short(lang, total)), tone.patch(STRONG)));
        if total != *was && *was != reading.strength {
            let was = tr!(lang, "hall-was", strength = short(lang, *was));
            line.push_span(Span::styled(format!(" {was}"), FAINT));
        }
        line
    }

    /// The crests that are earned, or else the nearest.
    fn crests(&self, scroll: &Scroll) -> Span<'static> {
        let lang = self.ui.lang;
        let figure = signed(lang, Way::Times, scroll.crest);
        let earned = match Vec::from_iter(scroll.crests())[..] {
            [] => String::new(),
            [build] => tr!(lang, "hall-crest", build, figure),
            // Their names would leave the gates' strengths no room.
            ref several => {
                tr!(lang, "hall-crests", figures = vec![&*figure; several.len()].join(" "))
            }
        };
        match scroll.build().map(|build| (build, scroll.count(build))) {
            Some((build, held @ 2..)) if earned.is_empty() => {
                let build = build.say(lang);
                Span::styled(
                    tr!(lang, "hall-crest-progress", build, held, kin = scroll.kin, figure),
                    FAINT,
                )
            }
            _ => Span::styled(earned, MAGIC.patch(STRONG)),
        }
    }
}
