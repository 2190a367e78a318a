//! The settings, with a sentence on the selected one.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::{
    dialog::{USUAL_WIDTH, draw_box},
    field::Picker,
};
use crate::{
    app::Target,
    kit::{
        draw::{
            Prose, Rows,
            theme::{FAINT, PLAIN},
        },
        text::tr,
    },
    rules::Keyword,
    store::settings::{Setting, Settings},
    ui::Ui,
};

pub struct SettingsDialog<'a> {
    pub settings: &'a Settings,
    pub selected: usize,
    pub ui: &'a Ui<'a>,
}

impl SettingsDialog<'_> {
    /// A value with no message of its own is a pace, in seconds.
    fn value(&self, setting: Setting) -> String {
        let lang = self.ui.lang;
        let value = self.settings.get(setting);
        let named = lang.try_message(&format!("screen-value-{value}"));
        named.unwrap_or_else(|| tr!(lang, "screen-seconds", value))
    }
}

impl Widget for SettingsDialog<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { settings, selected, ui } = self;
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
            Picker { label: &self.value(*setting), focused: index == selected, ui }
                .render(row, buf);
        }
        let explanation = tr!(lang, format!("screen-about-setting-{}", Setting::ALL[selected]));
        Prose::new(explanation, PLAIN).render(about, buf);
        let path = settings.path.display().to_string();
        Prose::new(tr!(lang, "screen-settings-file", path), FAINT).render(file, buf);
    }
}
