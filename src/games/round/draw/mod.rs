//! The Round's tab: the street above, and the sack and the gossip below it.

mod record;
mod sack;
pub mod street;
#[cfg(test)]
mod tests;

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
};
use street::{Front, Street, Top};

use super::{
    board::{RoundBoard, Scene, VAN_FRAMES},
    game::{Clue, Family, Lot, MAX_CLUES, Mark, Outcome, Puzzle, View},
    text::{Sign, question},
};
use crate::{
    kit::{
        draw::{
            Draw,
            pen::{Pen, below, centred, row, split_left, split_top},
            theme::{ACCENT, BAD, FAINT, FRAME, GOLD, GOOD, MAGIC, PLAIN, STRONG},
        },
        text::{Lang, Say, tr},
    },
    rules::mail::DoorNumber,
};

const PANEL_ROWS: u16 = MAX_CLUES as u16 + 2;
/// The longest clue, in its panel.
const GOSSIP_WIDTH: u16 = 50;
/// Beyond this the street is centred rather than stretched.
const MAX_WIDTH: u16 = 150;

impl Draw for RoundBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &crate::kit::draw::Ui<Self::Target>,
        area: Rect,
        buf: &mut ratatui::buffer::Buffer,
    ) {
        Pen::with(ui, buf, |pen| self.draw_with_pen(pen, area, view, frame));
    }
}

impl RoundBoard {
    fn draw_with_pen(&self, pen: &mut Pen, area: Rect, view: &View, frame: Option<usize>) {
        let area = centred(area, MAX_WIDTH, street::MAX_ROWS + 2 * PANEL_ROWS);
        let scene = frame.and(self.scene.as_ref());
        let puzzle = if let Some(Scene::Walk(_, before)) = scene { before } else { &view.puzzle };
        let sky = split_top(area, area.height.saturating_sub(PANEL_ROWS)).0;
        let street = Street::new(sky, 0, puzzle.street.lots().len() / 2);
        let letter = self.letter(puzzle);
        let door = self.door(puzzle);
        let chosen = letter.filter(|_| !view.progress.over).map(|letter| letter.family);

        street.draw_road(pen);
        for (number, lot) in puzzle.street.lots() {
            let mut front = front(view, puzzle, number, lot, pen.lang);
            front.selected = scene.is_none() && chosen.is_some() && door == Some(number);
            if let Some(Scene::Walk(walk, _)) = scene
                && let Some(accepted) = walk.answer(number, frame)
            {
                front.badges[1] = street::answer(accepted);
                front.walls = front.badges[1].style;
            }
            street.draw_front(pen, number, front);
        }
        match (scene, chosen.zip(door)) {
            (Some(Scene::Walk(walk, _)), _) => {
                if let Some(door) = walk.door(frame) {
                    street.draw_letter(pen, door, &walk.address, GOLD);
                }
            }
            (Some(Scene::Van), _) => van(pen, street.lane(), frame.unwrap_or_default()),
            (None, Some((family, door))) => {
                street.draw_letter(pen, door, puzzle.name(family).as_str(), ACCENT);
            }
            (None, None) => {}
        }

        let panels = below(area, street.rows());
        if view.progress.over {
            return record::ending(pen, panels, view);
        }
        let roomy = panels.width >= sack::MAX_WIDTH + GOSSIP_WIDTH + record::WIDTH;
        let (panels, side) =
            split_left(panels, panels.width - if roomy { record::WIDTH } else { 0 });
        let (left, right) = split_left(panels, sack::width(puzzle, panels.width - GOSSIP_WIDTH));
        sack::draw(pen, left, puzzle, chosen.map(|family| (family, door)));
        gossip(pen, right, puzzle, chosen);
        if roomy {
            record::chart(pen, side, view);
        } else {
            record::strip(pen, row(right, right.height.saturating_sub(1)), view);
        }
    }
}

fn front<'a>(
    view: &View,
    puzzle: &'a Puzzle,
    door: DoorNumber,
    lot: &'a Lot,
    lang: Lang,
) -> Front<'a> {
    let plain =
        |top, sign, walls| Front { top, sign, walls, badges: Default::default(), selected: false };
    let top = match lot {
        Lot::Building(name) => {
            return plain(Top::Building(name.as_str()), Sign(name).say(lang).into(), MAGIC);
        }
        Lot::House(roof) => Top::Roof(*roof),
    };
    // The ending shows where the letters that stayed in the sack should have gone.
    let revealed = view.yesterday.iter().find(|it| view.progress.over && it.place == Some(door));
    if let Some(family) = puzzle.resident(door).or(revealed.map(|answer| answer.family)) {
        let name = puzzle.name(family).as_str();
        let Some(letter) = puzzle.letter(family) else {
            return plain(top, Span::raw(name), FRAME);
        };
        let (mark, tone) = outcome(letter.outcome());
        let badges = [Span::default(), Span::styled(mark, tone)];
        return Front { badges, ..plain(top, Span::styled(name, tone.patch(STRONG)), tone) };
    }
    let sign = match puzzle.former_resident(door) {
        Some(family) => tr!(lang, "round-front-former", family = puzzle.name(family)),
        None => tr!(lang, "round-front-empty"),
    };
    let sign = Span::styled(sign, FAINT.add_modifier(Modifier::ITALIC));
    if view.progress.over || puzzle.is_done() {
        return plain(top, sign, FRAME);
    }
    let pencilled = puzzle.pending().filter(|letter| letter.mark(door) == Some(Mark::In));
    let initials: String =
        pencilled.filter_map(|it| puzzle.name(it.family).as_str().chars().next()).take(3).collect();
    let lamp = if puzzle.clues.contains(&Clue::Lit(door)) { "★" } else { "?" };
    let badges = [Span::styled(initials, ACCENT), Span::styled(lamp, GOLD.patch(STRONG))];
    Front { badges, ..plain(top, sign, STRONG) }
}

/// The mark of a letter that has left the sack, or at dusk of one that has not.
fn outcome(outcome: Option<Outcome>) -> (&'static str, Style) {
    match outcome {
        Some(Outcome::Clean) => ("✓", GOOD),
        Some(Outcome::Office | Outcome::Late) => ("≈", GOLD),
        None => ("✗", BAD),
    }
}

fn van(pen: &mut Pen, lane: Rect, frame: usize) {
    let load = format!(" {} ", tr!(pen.lang, "round-van"));
    let van = Line::from_iter([
        Span::styled("≡ ", FAINT),
        Span::styled(load, GOLD.add_modifier(Modifier::REVERSED)),
        Span::styled("▆▄", GOLD),
    ]);
    let run = usize::from(lane.width).saturating_sub(van.width());
    pen.at(lane, (run * frame / (VAN_FRAMES - 1)).min(run) as u16, 0, van);
}

/// Clues about the chosen family stand out, and those with nothing left to tell fade.
fn gossip(pen: &mut Pen, area: Rect, puzzle: &Puzzle, chosen: Option<Family>) {
    let lang = pen.lang;
    let inside = pen.panel(area, &tr!(lang, "round-gossip-title"));
    if puzzle.free().has(None) {
        pen.corner(area, &tr!(lang, "round-gossip-leaver"), GOLD);
    }
    let is_spent = |clue: Clue| match clue {
        Clue::Lit(door) => puzzle.resident(door).is_some(),
        _ => {
            let mut places = clue.families().map(|family| puzzle.whereabouts(family));
            clue.families().all(|family| puzzle.whereabouts(family).is_some())
                || places.any(|place| place == Some(None))
        }
    };
    let heard = puzzle.heard().map(|clue| {
        let (bullet, style) = match clue.families().any(|family| Some(family) == chosen) {
            _ if is_spent(clue) => ("", FAINT),
            true => ("•", STRONG),
            false => ("", PLAIN),
        };
        (Span::styled(bullet, ACCENT), Span::styled(puzzle.gossip(clue).say(lang), style))
    });
    let unasked = puzzle.questions.iter().filter(|it| it.answer.is_none()).map(|it| {
        let style = if puzzle.has_asked() { FAINT } else { MAGIC };
        (Span::styled("?", style), Span::styled(question(puzzle, it, lang), style))
    });
    let lines: Vec<_> = heard.chain(unasked).collect();
    let spacing = if usize::from(inside.height) + 1 >= 2 * lines.len() { 2 } else { 1 };
    for (at, (bullet, text)) in (0..).step_by(spacing).zip(lines) {
        pen.at(inside, 0, at, bullet);
        pen.at(Rect { width: inside.width + 1, ..inside }, 2, at, text);
    }
}
