//! The settings, with a sentence on the selected one.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use crate::{
    app::{
        Ui,
        frame::{Picker, USUAL_WIDTH, draw_box},
        layer::{Heard, Layer, Shared, Task, end_of},
        message::Effect,
    },
    kit::{
        board::{Direction, Global, KeyHint, cycled},
        draw::{
            Prose, Rows,
            theme::{FAINT, PLAIN},
        },
        mode::Target,
        text::tr,
    },
    rules::Keyword,
    store::settings::Setting,
};

#[derive(Default)]
pub struct SettingsBox {
    selected: usize,
}

impl SettingsBox {
    fn change(&self, by: isize, shared: &mut Shared) {
        let setting = Setting::ALL[self.selected];
        let choices = setting.choices();
        let current = shared.settings.get(setting);
        let place = choices.iter().position(|choice| *choice == current);
        let next = place.map_or(0, |place| cycled(place, by, choices.len()));
        shared.settings.set(setting, choices[next]);
        shared.effects.push(Effect::WriteSetting(setting));
        if setting == Setting::Language {
            shared.lang.tongue = shared.settings.language.unwrap_or(shared.launch.locale).tongue;
        }
        if setting == Setting::Pace {
            shared.ask(Task::SetPace);
        }
    }

    /// A value with no message of its own is a pace, in seconds.
    fn value(setting: Setting, shared: &Shared) -> String {
        let lang = shared.lang;
        let value = shared.settings.get(setting);
        let named = lang.try_message(&format!("screen-value-{value}"));
        named.unwrap_or_else(|| tr!(lang, "screen-seconds", value))
    }
}

impl Layer for SettingsBox {
    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let voice = shared.voice();
        vec![
            voice.arrows(&[Global::Up, Global::Down], tr!(voice.lang, "screen-move")),
            voice.arrows(&[Global::Left, Global::Right], tr!(voice.lang, "screen-change")),
            voice.hint(Global::Back),
        ]
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        if direction.is_vertical() {
            self.selected = cycled(self.selected, direction.sign(), Setting::ALL.len());
        } else {
            self.change(direction.sign(), shared);
        }
    }

    fn jump(&mut self, towards: Direction, _: &mut Shared) {
        self.selected = end_of(Setting::ALL.len(), towards);
    }

    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        self.change(1, shared);
        Heard::Yes
    }

    fn click(&mut self, target: &Target, shared: &mut Shared) {
        match *target {
            Target::Row(row) if row == self.selected => self.change(1, shared),
            Target::Row(row) => self.selected = row,
            _ => {}
        }
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (settings, selected) = (&shared.settings, self.selected);
        let lang = ui.lang;
        let heights = [Setting::ALL.len() as u16, 1, 3, 2];
        let title = tr!(lang, "screen-settings");
        let inside = draw_box(&title, USUAL_WIDTH, heights.iter().sum(), area, buf);
        let [list, _, about, file] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        let [names, values] = Layout::horizontal([Constraint::Fill(1); 2]).areas(list);

        let name = |index| tr!(lang, format!("screen-setting-{}", Setting::ALL[index])).into();
        let rows = Rows::new(ui, Setting::ALL.len(), name).selected(selected);
        rows.on_click(Target::Row).render(names, buf);
        for ((index, setting), row) in Setting::ALL.iter().enumerate().zip(values.rows()) {
            ui.on_click(row, Target::Row(index));
            Picker { label: &Self::value(*setting, shared), focused: index == selected, ui }
                .render(row, buf);
        }
        let explanation = tr!(lang, format!("screen-about-setting-{}", Setting::ALL[selected]));
        Prose::new(explanation, PLAIN).render(about, buf);
        let path = settings.path.display().to_string();
        Prose::new(tr!(lang, "screen-settings-file", path), FAINT).render(file, buf);
    }
}
