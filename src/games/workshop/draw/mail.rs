//! The workshop's Mail tab: the street, the chosen door's mailbox, the book and the tray.

use ratatui::{
    layout::Rect,
    style::Modifier,
    text::{Line, Span},
};

use crate::{
    games::{
        round::{
            Roof,
            draw::{
                street,
                street::{Front, Street, Top},
            },
        },
        workshop::board::mail::{MailBoard, Pane},
    },
    kit::{
        draw::{
            Draw,
            pen::{Pen, below, row, split_left, split_top, window},
            theme::{ACCENT, FAINT, FRAME, GOLD, MAGIC, PLAIN},
        },
        text::{Lang, Say, tr},
    },
    rules::{
        Keyword,
        mail::{Door, DoorNumber, PostOffice, Signwriter},
    },
};

/// The rows that the three panes need.
const PANE_ROWS: u16 = 9;

/// Over a door there is room for a name, and no more.
struct Nameplate(Lang);

impl Signwriter for Nameplate {
    fn building(&self, name: &str) -> String {
        name.to_owned()
    }

    fn house(&self, family: &str) -> String {
        family.to_owned()
    }

    fn empty_house(&self) -> String {
        tr!(self.0, "round-front-empty")
    }
}

impl Draw for MailBoard {
    fn draw(
        &self,
        view: &PostOffice,
        frame: Option<usize>,
        ui: &crate::kit::draw::Ui<Self::Target>,
        area: Rect,
        buf: &mut ratatui::buffer::Buffer,
    ) {
        Pen::with(ui, buf, |pen| self.draw_with_pen(pen, area, view, frame));
    }
}

impl MailBoard {
    fn draw_with_pen(&self, pen: &mut Pen, area: Rect, office: &PostOffice, frame: Option<usize>) {
        let rows = area.height.saturating_sub(PANE_ROWS).clamp(street::MIN_ROWS, street::MAX_ROWS);
        let sky = split_top(area, rows).0;
        let chosen = self.door(office).map(|(number, _)| number);
        let knocking = frame.and(self.walk.as_ref()).and_then(|walk| walk.door(frame));
        let doors = office.doors().len();
        let room = Street::room(sky);
        let pair = knocking.or(chosen).map_or(0, |door| (door.0 - 1) / 2);
        let first = window(pair, doors.div_ceil(2), room);
        let street = Street::new(sky, first, room);

        street.draw_road(pen);
        for number in street.doors() {
            let Ok(door) = office.door(number) else { break };
            let mut front = front(number, door, pen.lang);
            front.selected = frame.is_none() && chosen == Some(number);
            if let Some(accepted) = self.walk.as_ref().and_then(|walk| walk.answer(number, frame)) {
                front.badges[0] = street::answer(accepted);
                front.walls = front.badges[0].style;
            }
            street.draw_front(pen, number, front);
        }
        if first > 0 {
            pen.line(street.lane(), Span::styled(format!("← {} ", 2 * first), ACCENT));
        }
        if let Some(beyond) = doors.checked_sub(2 * (first + room)).filter(|beyond| *beyond > 0) {
            pen.right(street.lane(), Span::styled(format!(" {beyond} →"), ACCENT));
        }
        if let Some((walk, door)) = self.walk.as_ref().zip(knocking) {
            street.draw_letter(pen, door, &walk.address, GOLD);
        }
        self.panes(pen, below(area, street.rows()), office);
    }
}

fn front(number: DoorNumber, door: &Door, lang: Lang) -> Front<'static> {
    let sign = door.label().print(&Nameplate(lang));
    let roof = Top::Roof(Roof::ALL[number.0 % Roof::ALL.len()]);
    let (top, style, walls) = match door.family() {
        _ if door.is_building() => (Top::Building("building"), PLAIN, MAGIC),
        Some(_) => (roof, PLAIN, PLAIN),
        None => (roof, FAINT.add_modifier(Modifier::ITALIC), FRAME),
    };
    let letters = match door.mailbox().len() {
        0 => String::new(),
        few @ 1..10 => format!("■{few}"),
        _ => "■+".to_owned(),
    };
    let badges = [Span::default(), Span::styled(letters, GOLD)];
    Front { top, sign: Span::styled(sign, style), walls, badges, selected: false }
}

impl MailBoard {
    fn panes(&self, pen: &mut Pen, area: Rect, office: &PostOffice) {
        let lang = pen.lang;
        let (left, rest) = split_left(area, area.width * 2 / 5);
        let (middle, right) = split_left(rest, rest.width * 9 / 20);
        let door = self.door(office);
        let title = door.map_or_else(
            || tr!(lang, "mail-box-title"),
            |(number, door)| format!("{number} · {}", door.label().say(lang)),
        );
        let mailbox = door.map(|(_, door)| door.mailbox().clone()).unwrap_or_default();
        let pane = |pen: &mut Pen, area, pane, title: &str, count: usize, empty: &str| {
            let inside = pen.boxed(area, title, self.pane == pane);
            if count == 0 {
                pen.text(inside, &tr!(lang, empty), FAINT);
            } else {
                pen.corner(row(area, area.height.saturating_sub(1)), &count.to_string(), FAINT);
            }
            let list = Rect { x: inside.x.saturating_sub(1), width: inside.width + 2, ..inside };
            (list, self.line(pane, office))
        };

        let (list, line) = pane(pen, left, Pane::Mailbox, &title, mailbox.len(), "mail-box-none");
        pen.list(list, mailbox.len(), line, |index| mailbox[index].to_string().into());

        let title = tr!(lang, "mail-book-title");
        let count = office.book().entries().len();
        let (list, line) = pane(pen, middle, Pane::Book, &title, count, "mail-book-none");
        let first = window(line.unwrap_or(0), count, list.height.into());
        let mut entries = office.book().entries().skip(first);
        pen.list(list, count, line, |_| {
            let entry = entries.next().map(|(name, door)| format!("{door:>2} {name}"));
            entry.unwrap_or_default().into()
        });

        let title = tr!(lang, "mail-tray-title");
        let tray = office.tray();
        let (list, line) = pane(pen, right, Pane::Tray, &title, tray.len(), "mail-tray-empty");
        pen.list(list, tray.len(), line, |index| {
            let to = Span::styled(format!("{} ", tray[index].to), GOLD);
            Line::from_iter([to, Span::raw(format!("· {}", tray[index].text))])
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        games::{Game, workshop::game::mail::Command},
        kit::{
            game::{Deal, Level, Mode},
            text::Lang,
        },
        rules::{Timestamp, mail::MAX_DOORS},
        ui::testing::Bench,
    };

    fn town(houses: usize, lang: Lang) -> Bench {
        let mut game = Game::new(Mode::Workshop, Deal::plain(1, Level::Normal));
        for _ in 0..houses {
            game.apply(&Command::House.into(), Timestamp::default()).unwrap();
        }
        let mut bench = Bench::of(game, lang);
        bench.keys("4");
        bench
    }

    #[test]
    fn a_letters_knocks_stay_on_the_street() {
        let mut bench = town(6, Lang::En);
        bench.keys("llfMartin<enter>").settle().keys("<enter><enter>").settle();
        insta::assert_snapshot!(bench.shows("after 5 knocks").screen());
    }

    #[test]
    fn a_letter_waits_in_the_tray_until_its_family_moves_in() {
        let mut bench = town(0, Lang::Fr);
        bench.keys("<enter><enter>").settle().shows("Martin · ");
        bench.keys("+f<enter>r").settle().shows("■1").shows(" 1 Martin");
        bench.keys("b<enter>c<enter>").settle().keys("o<enter>").settle().keys("wjwjwjw").draw();
    }

    #[test]
    fn the_far_end_of_the_longest_street_is_one_key_away() {
        let mut bench = town(MAX_DOORS, Lang::En);
        bench.keys("hj").shows("›10000").keys(&format!("f{}<enter>", "猫".repeat(60)));
        bench.keys("<enter><enter>").settle().shows("✓›10000");
    }
}
