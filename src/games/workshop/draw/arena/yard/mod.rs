//! The training yard, where the selection stands and faces its rival.

mod ground;
mod party;

use ground::{Ground, PROPS, Side};
use party::{Party, Pose};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::Tab;
use crate::{
    games::workshop::{
        board::arena::{Act, Entry, MOTION_FRAMES, Motion, Target},
        text::arena::summary,
    },
    kit::{
        draw::{
            Canvas, Sprite, people,
            scenery::Hour,
            theme::{BAD, PLAIN, STRONG},
        },
        text::tr,
    },
    rules::{
        Amount,
        arena::{Forged, PlayerId, UnitId},
    },
};

/// The yard needs this many pixels across, and this many rows at scale 1.
const LEAST_WIDTH: u16 = 80;
const LEAST_ROWS: u16 = 7;
/// Any more rows at scale 1 would only be sky.
const MOST_ROWS: u16 = 10;

/// For each frame of a blow: how far the attacker has run, and its pose.
const CHARGE: [(i32, Pose); MOTION_FRAMES] = [
    (2, Pose::Ready),
    (5, Pose::Ready),
    (7, Pose::Striking),
    (7, Pose::Striking),
    (4, Pose::Ready),
    (1, Pose::Ready),
];
/// The frame in which the blow lands.
const IMPACT: usize = 2;
/// How many pixels over the floor the damage is written.
const OVERHEAD: i32 = 11;
const NIGHT: [Hour; MOTION_FRAMES] =
    [Hour::Dusk, Hour::Dusk, Hour::Night, Hour::Night, Hour::Dawn, Hour::Dawn];

pub struct Yard<'a> {
    pub tab: Tab<'a>,
    pub frame: Option<usize>,
}

impl Yard<'_> {
    /// The rows that it takes, out of those that there is `room` for.
    pub fn height(width: u16, room: u16) -> u16 {
        let scale = (width / LEAST_WIDTH).min(room / LEAST_ROWS).max(1);
        room.min(MOST_ROWS * scale)
    }

    /// What is moving, and which frame of it this is.
    fn motion(&self) -> Option<(Motion, usize)> {
        self.tab.board.motion.zip(self.frame.filter(|frame| *frame < MOTION_FRAMES))
    }

    fn draw_duel(&self, id: UnitId, ground: &mut Ground) {
        let Tab { view, ui, rival, .. } = self.tab;
        let mut attacker = Party::of(view, id, Side::Left);
        let mut defender = rival.map(|rival| Party::of(view, rival, Side::Right));
        let mut spark = None;
        if let Some((Motion::Blow { damage, target_before }, frame)) = self.motion()
            && let Some(defender) = &mut defender
        {
            let (advance, pose) = CHARGE[frame];
            attacker.advance = advance;
            attacker.pose = pose;
            // A target that the blow fells reels first.
            if frame < IMPACT || pose == Pose::Striking {
                defender.figures = target_before;
            }
            if pose == Pose::Striking {
                spark = Some(if damage.is_zero() { "parry" } else { "spark" });
            }
            if pose == Pose::Striking && !damage.is_zero() {
                defender.advance = -1;
                defender.pose = Pose::Reeling;
            }
        }
        match &defender {
            Some(defender) => defender.draw(ground, ui.beat),
            None => {
                ground.furnish(Side::Right, 1);
                ground.stand(PROPS.get("dummy"), Side::Right, 0);
            }
        }
        attacker.draw(ground, ui.beat);
        if let Some(spark) = spark {
            let middle = ground.middle() + 4;
            ground.canvas.stand(PROPS.get(spark), middle, ground.floor - 2);
        }
    }

    /// A weapon lies over the anvil, among its runes. Its wielder waits for it.
    fn draw_weapon(&self, forged: &Forged, ground: &mut Ground) {
        let Tab { view, ui, .. } = self.tab;
        let weapon = people::weapon(forged.weapon.kind().as_str(), ground.guises);
        ground.hang_doubled(&weapon, Side::Left);
        self.draw_anvil(&weapon, ground);
        let runes = forged.weapon.runes().iter().take(ground.places() - 1);
        for (place, rune) in runes.enumerate() {
            let lift = (ui.beat / 2 + place) % 2;
            let middle = ground.column(Side::Left, place + 1);
            ground.canvas.stand(
                &people::rune(rune.kind(), ui.lang.guises),
                middle,
                ground.floor - 1 - lift as i32,
            );
        }
        if let Some((wielder, _)) = view.roster().standing_wielder(forged) {
            Party::of(view, wielder, Side::Right).draw(ground, ui.beat);
        }
    }

    fn draw_anvil(&self, on_top: &Sprite, ground: &mut Ground) {
        let middle = ground.column(Side::Left, 0) + 2;
        let anvil = ground.canvas.stand(PROPS.get("anvil"), middle, ground.floor);
        ground.canvas.stand(on_top, middle, anvil.y);
    }

    /// The forged weapons stand in a row, facing the anvil.
    fn draw_armoury(&self, ground: &mut Ground) {
        ground.hang_doubled(PROPS.get("forge"), Side::Left);
        ground.furnish(Side::Left, 1);
        self.draw_anvil(PROPS.get("ingot"), ground);
        let weapons = self.tab.view.roster().weapons().take(ground.places());
        for (place, (_, forged)) in weapons.enumerate() {
            ground.stand(
                &people::weapon(forged.weapon.kind().as_str(), ground.guises),
                Side::Right,
                place,
            );
        }
    }

    /// A player's units are drawn up before its chest.
    fn draw_player(&self, id: PlayerId, ground: &mut Ground) {
        let Tab { view, ui, .. } = self.tab;
        let is_empty = view.arena.players().get(id).purse.is_zero();
        let chest = PROPS.get(if is_empty { "empty-chest" } else { "chest" });
        ground.hang_doubled(&party::dyed(view, id, PROPS.get("crest")), Side::Left);
        ground.furnish(Side::Left, 1);
        ground.stand(chest, Side::Left, 0);
        for (place, unit) in view.units_of(id).iter().take(ground.places()).enumerate() {
            Party::of(view, *unit, Side::Right).draw_leader(ground, place, ui.beat);
        }
    }

    /// The names of those who stand in the yard, along its last row.
    fn draw_names(&self, ground: &Ground, buf: &mut Buffer) {
        let Tab { view, selection, rival, .. } = self.tab;
        let opposite = match selection {
            Entry::Weapon(id) => {
                view.roster().standing_wielder(view.roster().forged(id)).map(|(id, _)| id)
            }
            Entry::Player(_) | Entry::Unit(_) | Entry::Armoury => rival,
        };
        let last_row = ground.canvas.height() - 1;
        if let Some(thing) = selection.thing() {
            ground.caption(view.roster().name(thing).as_str(), STRONG, Side::Left, last_row, buf);
        }
        if let Some(id) = opposite {
            ground.caption(view.roster().unit(id).name.as_str(), PLAIN, Side::Right, last_row, buf);
        }
    }

    /// The damage, over the head of whoever took it.
    fn draw_damage(&self, damage: Amount, ground: &Ground, buf: &mut Buffer) {
        let words = tr!(self.tab.ui.lang, "workshop-arena-damage", damage);
        let style = if damage.is_zero() { STRONG } else { BAD.patch(STRONG) };
        ground.caption(&words, style, Side::Right, ground.floor - OVERHEAD, buf);
    }

    fn register(&self, area: Rect) {
        let Tab { view, ui, selection, rival, .. } = self.tab;
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        ui.on_click(left, Target::Entry(selection.bookmark(view)));
        let Entry::Unit(id) = selection else { return };
        ui.explain(left, || summary(view, id.into(), ui.lang));
        match rival {
            Some(rival) => {
                ui.button(right, Act::Attack);
                ui.explain(right, || summary(view, rival.into(), ui.lang));
            }
            None => {
                ui.button(right, Act::Recruit);
                ui.explain(right, || tr!(ui.lang, "workshop-arena-explain-dummy"));
            }
        }
    }
}

impl Widget for Yard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Tab { view, ui, selection, .. } = self.tab;
        let hour = match self.motion() {
            Some((Motion::Night, frame)) => NIGHT[frame],
            Some((Motion::Blow { .. }, _)) | None => Hour::Day,
        };
        let canvas = Canvas::fitting(area, LEAST_WIDTH, 2 * LEAST_ROWS, ui.look);
        let mut ground = Ground::new(canvas, hour, ui.beat, ui.lang.guises);
        match selection {
            Entry::Player(id) => self.draw_player(id, &mut ground),
            Entry::Unit(id) => self.draw_duel(id, &mut ground),
            Entry::Armoury => self.draw_armoury(&mut ground),
            Entry::Weapon(id) => self.draw_weapon(view.roster().forged(id), &mut ground),
        }
        ground.canvas.render(area, buf);
        self.draw_names(&ground, buf);
        if let Some((Motion::Blow { damage, .. }, IMPACT..)) = self.motion() {
            self.draw_damage(damage, &ground, buf);
        }
        self.register(area);
    }
}
