//! The garden, where every grown pet lives. It shows a few at a time.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    widgets::Widget,
};

use super::{Caption, Shelves, talk};
use crate::{
    app::frame::split_bottom,
    kit::{
        draw::{
            Label, POINTER,
            pets::{Lawn, Mailbox, Pose, Stroller},
            theme::{FAINT, PLAIN, SELECTED},
        },
        mode::Target,
        text::{Term, own_line, quiet_line, tr},
    },
    profile::{Companion, Gift, Resident, Temper},
    rules::colony::Need,
};

const AT_A_TIME: usize = 3;

impl Shelves<'_> {
    pub(super) fn draw_garden(&self, area: Rect, buf: &mut Buffer) -> Caption {
        let Self { profile, keepsakes, ui, .. } = *self;
        let garden = &profile.collection.garden;
        let selected = keepsakes.cursor();
        // The last page is filled from the one before, so that nobody stands alone.
        let first = (selected / AT_A_TIME * AT_A_TIME).min(garden.len().saturating_sub(AT_A_TIME));
        let places = first..garden.len().min(first + AT_A_TIME);
        let width = area.width / AT_A_TIME as u16;
        let columns = Layout::horizontal(vec![Constraint::Length(width); places.len()]);
        let columns = columns.flex(Flex::Center).split(area);
        let [scene, names] = split_bottom(area, 1);

        let mut strollers = vec![];
        for (place, &column) in places.clone().zip(columns.iter()) {
            let resident @ Resident { pet, .. } = &garden[place];
            let (is_selected, pose) = (place == selected, self.pose(resident));
            strollers.push(Stroller { kind: &pet.kind, form: pet.form, column, is_selected, pose });
            let (pointer, style) = if is_selected { (POINTER, SELECTED) } else { ("", PLAIN) };
            let heart = if self.as_companion(resident).is_some() { "♥ " } else { "" };
            let name = format!("{pointer} {} {heart}", profile.name_of(resident));
            let label = column.intersection(names);
            Label::styled(name, style).centred().render(label, buf);
            ui.on_click(column, Target::Row(place));
            if is_selected {
                ui.rest_cursor(label.as_position());
            }
        }
        self.draw_lawn(&strollers, scene, buf);
        self.draw_way_on(first.checked_sub(1), "←", Rect { width: 1, ..names }, buf);
        let next = Some(places.end).filter(|next| *next < garden.len());
        self.draw_way_on(next, "→", Rect { x: names.right() - 1, width: 1, ..names }, buf);

        match garden.get(selected) {
            Some(resident) => self.caption(resident),
            None => Caption {
                title: tr!(ui.lang, "keepsakes-garden-empty"),
                text: tr!(ui.lang, "keepsakes-garden-how"),
                ..Caption::default()
            },
        }
    }

    /// The mailbox comes with the first letter.
    fn draw_lawn(&self, strollers: &[Stroller], area: Rect, buf: &mut Buffer) {
        let Self { shared, profile, ui, .. } = *self;
        let friendship = profile.friendship();
        let is_full = friendship.gifts().last() == Some(&Gift::Letter);
        let mailbox = if is_full { Mailbox::Full } else { Mailbox::Shut };
        let lawn = Lawn {
            guises: ui.lang.guises,
            strollers,
            things: &friendship.things(),
            pennants: friendship.count(&Gift::Pennant),
            mailbox: (friendship.count(&Gift::Letter) > 0).then_some(mailbox),
            now: shared.now,
            beat: ui.beat,
            look: ui.look,
        };
        lawn.render(area, buf);
    }

    fn as_companion(&self, resident: &Resident) -> Option<&Companion> {
        self.profile.companion.as_ref().filter(|companion| companion.resident == *resident)
    }

    /// The others keep the companion's hours.
    fn pose(&self, resident: &Resident) -> Pose {
        let now = self.shared.now;
        match &self.profile.companion {
            Some(it) if it.resident == *resident => self.keepsakes.visit.pose(it, now),
            Some(it) if it.temper(now) == Temper::Asleep => Pose::Asleep,
            Some(_) | None => Pose::Strolling,
        }
    }

    /// An arrow to the nearest pet that is out of sight, if there is one.
    fn draw_way_on(&self, place: Option<usize>, arrow: &str, area: Rect, buf: &mut Buffer) {
        if let Some(place) = place {
            Label::styled(arrow, FAINT).render(area, buf);
            self.ui.on_click(area, Target::Row(place));
        }
    }

    fn caption(&self, resident: &Resident) -> Caption {
        let lang = self.ui.lang;
        let (name, pet) = (self.profile.name_of(resident), &resident.pet);
        let companion = self.as_companion(resident);
        let note = match companion {
            Some(it) => tr!(lang, "companion-friendship", days = it.friendship().days),
            None => tr!(lang, "keepsakes-since", date = lang.date(resident.since.date())),
        };
        let speech = match self.words(resident) {
            Some(words) => tr!(lang, "keepsakes-says", words),
            None => tr!(lang, "companion-mood-asleep", name),
        };
        let news = companion.and_then(|companion| talk::news(companion, lang));
        Caption {
            title: tr!(lang, "keepsakes-resident", name, kind = Term(&pet.kind), form = pet.form),
            note,
            text: news.map_or(speech.clone(), |news| format!("{news}\n{speech}")),
        }
    }

    /// None while it sleeps.
    fn words(&self, resident: &Resident) -> Option<String> {
        let Self { shared, profile, keepsakes, ui } = *self;
        let (kind, weekday) = (&resident.pet.kind, shared.now.date().weekday());
        Some(match (self.pose(resident), self.as_companion(resident)) {
            (Pose::Asleep, _) => return None,
            (Pose::Enjoying(Need::Energy), _) => own_line(kind, "delighted", ui.lang)
                .unwrap_or_else(|| tr!(ui.lang, "garden-says-delighted")),
            (Pose::Enjoying(Need::Fun), _) => tr!(ui.lang, format!("keepsakes-plays-{weekday}")),
            (_, Some(companion)) => {
                let mut remarks = talk::remarks(profile, companion, shared.now, ui.lang);
                remarks.swap_remove(keepsakes.visit.chats % remarks.len())
            }
            (_, None) => quiet_line(kind, weekday + keepsakes.cursor(), ui.lang)
                .unwrap_or_else(|| tr!(ui.lang, format!("companion-chat-{weekday}"))),
        })
    }
}
