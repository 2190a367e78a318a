//! `config.toml`. A mistake in it is reported with its line, and costs only that setting.

mod edit;
mod parse;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use toml::de::DeTable;

use super::{
    error::{Cause, Error},
    folders::Folders,
    pace::Pace,
    reading, writing,
};
use crate::{
    kit::{board::Rebinding, draw::theme::Theme, text::Lang},
    rules::{Keyword, content::LineIndex, keywords},
};

const MAX_BYTES: usize = 1 << 20;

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
        match read_bytes(&path).and_then(|bytes| source(&bytes, &path)) {
            Ok(source) => Self::parse(&source, &path),
            Err(error) => (Self { path, ..Self::default() }, vec![error]),
        }
    }

    /// Writes one setting, and leaves the rest of the file as the player wrote it.
    pub fn write(&self, setting: Setting) -> Result<(), Error> {
        let path = &self.path;
        let original = read_bytes(path)?;
        let source = source(&original, path)?;
        if let Err(error) = DeTable::parse(&source) {
            let mistake = LineIndex::of(&source).mistake(&source, &error);
            return Err(Cause::Flaw(mistake.flaw).at(path, mistake.line));
        }
        let text = edit::with_setting(&source, setting, &self.get(setting)).ok_or_else(|| {
            let choices = setting.choices().join(", ");
            Cause::BadSetting { key: setting.to_string(), choices }.in_file(path)
        })?;
        writing::make_folder_for(path)?;
        writing::write_bytes(path, MAX_BYTES, &edit::in_the_manner_of(&original, &text))
    }
}

/// While there is no file, it is as good as empty.
fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    match reading::read_bytes(path, MAX_BYTES) {
        Err(error) if error.is_missing() => Ok(vec![]),
        outcome => outcome,
    }
}

/// The file's text, with a word processor's quotes made plain if that makes it TOML.
fn source(bytes: &[u8], path: &Path) -> Result<String, Error> {
    let text = reading::plain_lines(reading::decode(bytes, path)?);
    let if_toml = |text: &str| DeTable::parse(text).map(|_| text.to_owned());
    Ok(reading::leniently(&text, if_toml, |_| true).unwrap_or(text))
}
