//! `config.toml`. A mistake in it is reported with its line, and costs only that setting.

use std::path::{Path, PathBuf};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Cause, Error, Folders, Pace, reading, writing};
use crate::{
    kit::{board::Rebinding, draw::theme::Theme, text::Lang},
    rules::{Keyword, content::Flaw, keywords},
};

const MAX_BYTES: usize = 1 << 20;
const MAX_ERRORS: usize = 50;
const KNOWN: &[&str] = &[
    "language",
    "theme",
    "pace",
    "animations",
    "tips",
    "ascii",
    "mouse",
    "pause_when_idle",
    "keys",
];

keywords!(
    pub enum Setting {
        Language = "language" | "lang",
        Theme = "theme",
        Pace = "pace",
        Animations = "animations",
        Tips = "tips",
        Ascii = "ascii",
        Mouse = "mouse",
        PauseWhenIdle = "pause_when_idle",
    }
);

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// None follows the locale.
    pub language: Option<Lang>,
    pub theme: Theme,
    pub pace: Pace,
    pub animations: bool,
    pub tips: bool,
    pub ascii: bool,
    pub mouse: bool,
    pub pause_when_idle: bool,
    pub keys: Vec<Rebinding>,
    pub path: PathBuf,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Auto,
            pace: Pace::seconds(30),
            animations: true,
            tips: true,
            ascii: false,
            mouse: true,
            pause_when_idle: true,
            keys: vec![],
            path: PathBuf::new(),
        }
    }
}

impl Setting {
    /// The values that the settings screen offers. The file takes any pace.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Language => &["auto", "en", "fr"],
            Self::Theme => &["auto", "terminal", "dark", "light", "mono"],
            Self::Pace => &["10", "20", "30", "60", "120", "manual"],
            Self::Animations | Self::Tips | Self::Ascii | Self::Mouse | Self::PauseWhenIdle => {
                &["true", "false"]
            }
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Language => self.language.map_or("auto".to_owned(), |lang| lang.to_string()),
            Setting::Theme => self.theme.to_string(),
            Setting::Pace => self.pace.to_string(),
            Setting::Animations => self.animations.to_string(),
            Setting::Tips => self.tips.to_string(),
            Setting::Ascii => self.ascii.to_string(),
            Setting::Mouse => self.mouse.to_string(),
            Setting::PauseWhenIdle => self.pause_when_idle.to_string(),
        }
    }

    /// None when the value is not one of the setting's.
    pub fn set(&mut self, setting: Setting, value: &str) -> Option<()> {
        let value = value.trim().to_lowercase();
        match setting {
            Setting::Language if value == "auto" => self.language = None,
            Setting::Language => self.language = Some(Lang::find(&value)?),
            Setting::Theme => self.theme = Theme::find(&value)?,
            Setting::Pace => self.pace = value.parse().ok()?,
            Setting::Animations => self.animations = value.parse().ok()?,
            Setting::Tips => self.tips = value.parse().ok()?,
            Setting::Ascii => self.ascii = value.parse().ok()?,
            Setting::Mouse => self.mouse = value.parse().ok()?,
            Setting::PauseWhenIdle => self.pause_when_idle = value.parse().ok()?,
        }
        Some(())
    }

    pub fn load(folders: &Folders) -> (Self, Vec<Error>) {
        let path = folders.settings();
        match source(&path) {
            Ok(source) => Self::parse(&source, &path),
            Err(error) => (Self { path, ..Self::default() }, vec![error]),
        }
    }

    pub fn parse(source: &str, path: &Path) -> (Self, Vec<Error>) {
        let mut settings = Self { path: path.to_owned(), ..Self::default() };
        let breaks: Vec<_> = source.match_indices('\n').map(|(offset, _)| offset).collect();
        let line = |offset: usize| breaks.partition_point(|at| *at < offset) + 1;
        let (table, errors) = DeTable::parse_recoverable(source);
        let syntax = |error: &toml::de::Error| {
            (
                error.span().map_or(0, |span| span.start),
                Cause::Flaw(Flaw::Syntax { detail: error.message().to_owned() }),
            )
        };
        let mut causes: Vec<_> = errors.iter().map(syntax).collect();
        for (key, value) in table.get_ref() {
            let at = key.span().start;
            let key = key.get_ref().to_string();
            if key == "keys" {
                settings.read_keys(value, line, &mut causes);
            } else if let Some(setting) = Setting::find(&key) {
                if scalar(value).and_then(|value| settings.set(setting, &value)).is_none() {
                    causes.push((
                        at,
                        Cause::BadSetting { key, choices: setting.choices().join(", ") },
                    ));
                }
            } else {
                causes.push((at, Cause::Flaw(Flaw::UnknownKey { key, known: KNOWN })));
            }
        }
        causes.sort_by_cached_key(|(at, _)| line(*at));
        causes.dedup_by_key(|(at, _)| line(*at));
        settings.keys.sort_by_cached_key(|rebinding| rebinding.line);
        (
            settings,
            causes
                .into_iter()
                .take(MAX_ERRORS)
                .map(|(at, cause)| cause.at(path, line(at)))
                .collect(),
        )
    }

    fn read_keys(
        &mut self,
        contexts: &Spanned<DeValue>,
        line: impl Fn(usize) -> usize,
        causes: &mut Vec<(usize, Cause)>,
    ) {
        let not_a_table = |value: &Spanned<DeValue>, key| {
            (value.span().start, Cause::Flaw(Flaw::NotATable { key }))
        };
        let Some(table) = contexts.get_ref().as_table() else {
            return causes.push(not_a_table(contexts, "keys".into()));
        };
        for (context, actions) in table {
            let context = context.get_ref().to_string();
            if !actions.get_ref().is_table() {
                causes.push(not_a_table(actions, format!("keys.{context}")));
            }
            for (action, keys) in actions.get_ref().as_table().into_iter().flatten() {
                let listed =
                    keys.get_ref().as_array().map_or(std::slice::from_ref(keys), |keys| keys);
                let keys = listed.iter().map(|key| scalar(key).unwrap_or_default()).collect();
                let (action, line) = (action.get_ref().to_string(), line(action.span().start));
                self.keys.push(Rebinding { context: context.clone(), action, keys, line });
            }
        }
    }

    /// Writes one setting, and leaves the rest of the file as the player wrote it.
    pub fn write(&self, setting: Setting) -> Result<(), Error> {
        let syntax = |error: toml_edit::TomlError| {
            Cause::Flaw(Flaw::Syntax { detail: error.message().to_owned() })
        };
        let mut file: toml_edit::DocumentMut =
            source(&self.path)?.parse().map_err(|error| syntax(error).in_file(&self.path))?;
        let word = self.get(setting);
        let mut value: toml_edit::Value = word.parse().unwrap_or_else(|_| word.as_str().into());
        let key = file.iter().map(|(key, _)| key).find(|key| Setting::find(key) == Some(setting));
        let key = key.unwrap_or(setting.keyword()).to_owned();
        if let Some(old) = file.get(&key).and_then(toml_edit::Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        file[&key] = value.into();
        writing::make_folder_for(&self.path)?;
        writing::write_text(&self.path, MAX_BYTES, &file.to_string())
    }
}

/// The file's text, which is empty while there is no file.
fn source(path: &Path) -> Result<String, Error> {
    let source = reading::read_text(path, MAX_BYTES)
        .or_else(|error| if error.is_missing() { Ok(String::new()) } else { Err(error) })?;
    Ok(reading::leniently(&source, |source| DeTable::parse(source).map(|_| source.to_owned()))
        .unwrap_or(source))
}

fn scalar(value: &Spanned<DeValue>) -> Option<String> {
    match value.get_ref() {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Boolean(switch) => Some(switch.to_string()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_costs_only_its_own_setting_and_names_its_line() {
        let (settings, errors) =
            Settings::parse("them = 'dark'\npace = 0\ntips = false\nascii = = 1\n", Path::new(""));
        assert_eq!(
            errors.iter().map(|error| error.line).collect::<Vec<_>>(),
            [Some(1), Some(2), Some(4)]
        );
        assert_eq!(settings, Settings { tips: false, ..Settings::default() });
    }

    #[test]
    fn writing_a_setting_keeps_the_players_comments() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        std::fs::write(
            folders.settings(),
            "# mine\ntheme = 'dark' # at night\n\n[keys.global]\nquit = 'x'\n",
        )
        .unwrap();
        let settings = Settings { theme: Theme::Mono, ..Settings::load(&folders).0 };
        settings.write(Setting::Theme).and(settings.write(Setting::Pace)).unwrap();
        let expected =
            "# mine\ntheme = \"mono\" # at night\npace = 30\n\n[keys.global]\nquit = 'x'\n";
        assert_eq!(std::fs::read_to_string(folders.settings()).unwrap(), expected);
    }
}
