//! The screen at a lesson's end: the pet in a meadow, over a name to give it or the ways to go on.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    widgets::{Block, Clear, Widget},
};

use crate::{
    games::lessons::{
        command::again,
        game::{Adopt, Cue, Lessons, SCRIPT},
    },
    kit::{
        board::{
            Choice, Destination, Direction, Global, InMenu, Key, KeyHint, Menu, TextField, Voice,
            cycled,
        },
        command::ParseError,
        draw::{
            Canvas, Label, Paint, Panel, Patch, Prose, Rows, TextInput, Ui,
            pets::grown_pet,
            scenery::{self, Hour},
            theme::{BAD, GOLD, PLAIN, RAISED, STRONG, WATER},
        },
        game::{AnyCommand, GrownPet, Tab},
        mode::{ModeScreen, Target},
        text::{Lang, Say, tr},
    },
    rules::{BadText, Name},
};

/// The words, a blank row, and the longest list of ways on.
const PANEL_ROWS: u16 = 10;
const LIST_WIDTH: u16 = 38;
/// The pixels that the meadow is drawn for.
const MEADOW: (u16, u16) = (40, 20);

pub struct Ending {
    tab: Tab,
    /// Under the lesson's own name for it, until the player has given one.
    pet: GrownPet,
    is_adopted: bool,
    next: Option<Tab>,
    /// The name being typed, while the pet waits for one.
    name: Option<TextField>,
    /// Whether Enter has refused a name. From then on, whatever is wrong with it is shown.
    was_refused: bool,
    selected: usize,
}

impl Ending {
    pub fn new(lessons: &Lessons, tab: Tab) -> Self {
        Self {
            tab,
            pet: lessons.pet().unwrap_or_else(|| SCRIPT.pet.clone()),
            is_adopted: lessons.pet().is_some(),
            next: lessons.next_lesson(),
            name: (lessons.cue(tab) == Cue::Name)
                .then(|| TextField::suggesting(SCRIPT.pet.name.to_string())),
            was_refused: false,
            selected: 0,
        }
    }

    fn ways_on(&self, lang: Lang) -> Menu<AnyCommand> {
        let menu = Menu::new(String::new());
        let menu = match self.next {
            Some(tab) => menu.choice(tr!(lang, "lesson-next", tab), Choice::Visit(tab)),
            None => menu
                .choice(tr!(lang, "lesson-minigames"), Choice::Leave(Destination::Minigames))
                .choice(tr!(lang, "lesson-puzzle"), Choice::Leave(Destination::Puzzle))
                .choice(tr!(lang, "lesson-campaign"), Choice::Leave(Destination::EasyCampaign)),
        };
        menu.command(tr!(lang, "lesson-again"), again(self.tab))
            .choice(tr!(lang, "screen-to-title"), Choice::Leave(Destination::Title))
    }

    fn sentences(&self, lang: Lang) -> Vec<(String, Style)> {
        let Self { tab, pet: GrownPet { name, .. }, .. } = self;
        let done = (tr!(lang, "lesson-done"), GOLD.patch(STRONG));
        if self.name.is_some() {
            return vec![done, (tr!(lang, "lesson-stay", name), PLAIN)];
        }
        let is_home = *tab == Tab::Colony && self.is_adopted;
        let news = is_home.then(|| (tr!(lang, "lesson-adopted", name), STRONG));
        let full_game = (tr!(lang, format!("lesson-after-{tab}")), PLAIN);
        [done].into_iter().chain(news).chain([full_game]).collect()
    }

    fn draw_meadow(&self, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::fitting(area, MEADOW.0, MEADOW.1, ui.look);
        let (width, height) = (canvas.width(), canvas.height());
        let horizon = height * 2 / 3;
        scenery::sky(&mut canvas, horizon, Hour::Day, ui.beat);
        scenery::hills(&mut canvas, horizon, 6, Hour::Day);
        let grass = Patch::new(0, horizon, width, height - horizon);
        canvas.fill(grass, Paint::Grass);
        scenery::speckle(&mut canvas, grass, 19, Paint::Lime);
        let hop = i32::from(ui.beat % 2 == 1);
        let pet = grown_pet(&self.pet.kind, self.pet.form, Default::default());
        let pet = canvas.stand(&pet, width / 2, height - 2 - hop);
        let beside = canvas.cells(pet).right() + 1;
        canvas.render(area, buf);
        if self.name.is_none() {
            let cheer = format!(" {} ", tr!(ui.lang, format!("lesson-cheer-{}", self.tab)));
            let width = cheer.chars().count() as u16;
            let x = beside.min(area.right().saturating_sub(width));
            let bubble = Rect::new(x, area.y + 1, width, 1);
            Clear.render(bubble, buf);
            Label::styled(cheer, RAISED.patch(WATER)).render(bubble, buf);
        }
    }

    fn draw_naming(&self, field: &TextField, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        let [question, answer, trouble] = Layout::vertical([1, 1, 3]).areas(area);
        Label::styled(tr!(ui.lang, "lesson-name"), STRONG).centred().render(question, buf);
        let answer = answer.centered_horizontally(Constraint::Length(LIST_WIDTH));
        Block::new().style(RAISED).render(answer, buf);
        TextInput { field, focused: true, ui }.render(answer.inner(Margin::new(1, 0)), buf);
        let mistake = match field.text().parse::<Name>().err().filter(|_| self.was_refused) {
            Some(BadText::Empty) => tr!(ui.lang, "lesson-name-missing"),
            Some(cause) => ParseError::BadName { cause }.say(ui.lang),
            None => return,
        };
        Prose::new(mistake, BAD).centred().render(trouble, buf);
    }
}

impl ModeScreen for Ending {
    fn step(&mut self, direction: Direction, lang: Lang) {
        self.selected = cycled(self.selected, direction.sign(), self.ways_on(lang).entries.len());
    }

    fn jump(&mut self, towards: Direction, lang: Lang) {
        self.selected = 0;
        if towards == Direction::Down {
            self.step(Direction::Up, lang);
        }
    }

    fn confirm(&mut self, lang: Lang) -> Option<Choice<AnyCommand>> {
        let Some(field) = &self.name else {
            return Some(self.ways_on(lang).entries.get(self.selected)?.choice.clone());
        };
        let name = field.text().parse::<Name>();
        self.was_refused = name.is_err();
        Some(Choice::Do(Adopt(name.ok()?).into()))
    }

    fn click(&mut self, target: &Target, lang: Lang) -> Option<Choice<AnyCommand>> {
        let Target::Row(row) = *target else { return None };
        let was_selected = std::mem::replace(&mut self.selected, row) == row;
        was_selected.then(|| self.confirm(lang)).flatten()
    }

    fn turn(&mut self) -> Option<Choice<AnyCommand>> {
        None
    }

    fn would_command(&self, _: Lang) -> bool {
        true
    }

    fn chapter(&self, lang: Lang) -> String {
        self.tab.say(lang)
    }

    fn is_typing(&self) -> bool {
        self.name.is_some()
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.name.as_mut()
    }

    fn hints(&self, voice: Voice) -> Vec<KeyHint> {
        if self.is_typing() {
            let hint = |key, label: &str| KeyHint::new([Key::Plain(key)], tr!(voice.lang, label));
            return vec![
                hint(KeyCode::Enter, "lesson-key-adopt"),
                hint(KeyCode::Esc, "lesson-key-later"),
            ];
        }
        let arrows = voice.arrows(&[Global::Up, Global::Down], tr!(voice.lang, "screen-move"));
        vec![arrows, voice.hint(InMenu::Choose)]
    }

    fn draw(&self, _: bool, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        Clear.render(area, buf);
        let [meadow, panel] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(PANEL_ROWS)]).areas(area);
        self.draw_meadow(ui, meadow, buf);
        let mut rest = Panel::new(ui).title("").draw(panel, buf);
        for (sentence, style) in self.sentences(ui.lang) {
            rest = Prose::new(sentence, style).centred().flow(rest, buf);
        }
        let [_, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(rest);
        if let Some(field) = &self.name {
            return self.draw_naming(field, ui, rest, buf);
        }
        let ways = self.ways_on(ui.lang).entries;
        Rows::new(ui, ways.len(), |index| ways[index].label.clone().into())
            .selected(self.selected)
            .on_click(Target::Row)
            .render(rest.centered_horizontally(Constraint::Length(LIST_WIDTH)), buf);
    }
}
