//! The translation catalogue. A message `area-…` lives in `assets/locales/LANG/area.ftl`.

use std::{cell::RefCell, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::rules::{Name, keywords};

keywords!(
    #[derive(Default)]
    pub enum Lang {
        #[default]
        En = "en",
        Fr = "fr",
    }
);

/// One file in both languages.
pub(super) struct Area {
    pub name: &'static str,
    pub sources: [&'static str; 2],
    messages: [OnceLock<Vec<&'static str>>; 2],
}

macro_rules! areas {
    ($($name:literal),+ $(,)?) => {
        pub(super) static AREAS: [Area; [$($name),+].len()] = [$(Area {
            name: $name,
            sources: [
                include_str!(concat!("../../assets/locales/en/", $name, ".ftl")),
                include_str!(concat!("../../assets/locales/fr/", $name, ".ftl")),
            ],
            messages: [OnceLock::new(), OnceLock::new()],
        }),+];
    };
}
areas!(
    "common",
    "content",
    "command",
    "hero",
    "arena",
    "mail",
    "outskirts",
    "gates",
    "nursery",
    "round",
    "campaign",
    "screen",
    "file",
    "book",
    "replay",
    "global",
    "menu",
    "cli",
);

thread_local! {
    /// Each message is parsed when it is first needed, to save start-up time and memory. So none can refer to another.
    static BUNDLES: RefCell<[FluentBundle<FluentResource>; 2]> = RefCell::new([Lang::En, Lang::Fr].map(Lang::empty_bundle));
}

fn split(mut file: &'static str) -> Vec<&'static str> {
    let mut messages = vec![];
    let mut end = 0;
    while let Some(line) = file[end..].find('\n') {
        end += line + 1;
        if !matches!(file.as_bytes().get(end), Some(b' ' | b'}')) {
            messages.push(&file[..end]);
            (file, end) = (&file[end..], 0);
        }
    }
    messages.push(file);
    messages
}

/// Translators type ordinary spaces around French punctuation, and a line must not break at them.
fn unbreakable(source: &str) -> String {
    let mut pieces = source.split(' ');
    let mut text = String::with_capacity(source.len() + source.len() / 32);
    text.extend(pieces.next());
    for piece in pieces {
        let indent = text.ends_with([' ', '\n', '=', ']']);
        let bound =
            !indent && piece.starts_with([':', ';', '!', '?', '%', '»']) || text.ends_with('«');
        text.push(if bound { '\u{a0}' } else { ' ' });
        text.push_str(piece);
    }
    text
}

impl Lang {
    /// From a locale such as `fr_CA.UTF-8`.
    pub fn from_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.', '@', ':']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("fr") { Self::Fr } else { Self::En }
    }

    /// The source of one message, from its id to the next line that is not indented.
    fn source(self, id: &str) -> Option<&'static str> {
        let name = id.split('-').next()?;
        let area = AREAS.iter().find(|area| area.name == name)?;
        let messages =
            area.messages[self as usize].get_or_init(|| split(area.sources[self as usize]));
        let is_it = |source: &&str| {
            source.as_bytes().get(id.len()) == Some(&b' ') && source.starts_with(id)
        };
        messages.iter().copied().find(is_it)
    }

    pub fn try_message(self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        BUNDLES.with_borrow_mut(|bundles| {
            let bundle = &mut bundles[self as usize];
            if !bundle.has_message(id) {
                let source = self.source(id)?;
                let source = if self == Self::Fr { unbreakable(source) } else { source.to_owned() };
                bundle.add_resource_overriding(FluentResource::try_new(source).ok()?);
            }
            let mut errors = vec![];
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, args, &mut errors);
            debug_assert!(errors.is_empty(), "{id}: {errors:?}");
            Some(text.into_owned())
        })
    }

    fn empty_bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.to_string().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle
    }

    pub fn message(self, id: &str, args: Option<&FluentArgs>) -> String {
        let text = self.try_message(id, args);
        debug_assert!(text.is_some(), "no message {id} in {self}");
        text.unwrap_or_else(|| id.to_owned())
    }

    pub fn filled(self, id: &str, args: &mut [(&'static str, FluentValue<'static>)]) -> String {
        let args = args
            .iter_mut()
            .map(|(name, value)| (*name, std::mem::replace(value, FluentValue::None)));
        self.message(id, Some(&args.collect()))
    }

    /// A word of the content, such as a race. What a pack added is shown as its author wrote it.
    pub fn term(self, word: &str) -> String {
        self.try_message(&format!("content-{}", word.replace(' ', "-")), None)
            .unwrap_or_else(|| word.to_owned())
    }

    pub fn terms(self, words: &[Name]) -> String {
        words.iter().map(|word| self.term(word.as_str())).collect::<Vec<_>>().join(", ")
    }
}
