//! The translation catalogue. A message `area-…` lives in `assets/locales/LANG/area.ftl`.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, File, include_dir};

use crate::{
    kit::game::Lang,
    rules::{
        Name,
        content::{Guise, Sort, Wording},
    },
};

type Bundle = FluentBundle<FluentResource>;

/// One file in both languages. It is read when it is first needed, so its messages cannot refer to another file's.
pub(super) struct Area {
    pub name: &'static str,
    bundles: [OnceLock<Bundle>; 2],
}

impl Area {
    /// A test reports a file that one language lacks.
    pub fn source(&self, lang: Lang) -> &'static str {
        let file = LOCALES.get_file(format!("{lang}/{}.ftl", self.name));
        file.and_then(File::contents_utf8).unwrap_or_default()
    }

    pub fn holds(&self, id: &str) -> bool {
        id.strip_prefix(self.name).is_some_and(|rest| rest.starts_with('-'))
    }
}

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// One for each English file.
pub(super) static AREAS: LazyLock<Vec<Area>> = LazyLock::new(|| {
    let english = LOCALES.get_dir("en").into_iter().flat_map(Dir::files);
    let names = english.filter_map(|file| file.path().file_stem()?.to_str());
    names.map(|name| Area { name, bundles: Default::default() }).collect()
});

/// Translators type ordinary spaces around French punctuation, and a line must not break at them.
fn unbreakable(source: &str) -> String {
    let mut pieces = source.split(' ');
    let mut text = String::from_iter(pieces.next());
    for piece in pieces {
        let opens_the_text = text.ends_with([' ', '\n', '=', ']']);
        let before_a_sign = !opens_the_text && piece.starts_with([':', ';', '!', '?', '%', '»']);
        let after_a_quote = text.ends_with('«');
        text.push(if before_a_sign || after_a_quote { '\u{a0}' } else { ' ' });
        text.push_str(piece);
    }
    text
}

impl Lang {
    /// The file that would hold a message.
    fn bundle_for(self, id: &str) -> Option<&'static Bundle> {
        let area = AREAS.iter().find(|area| area.holds(id))?;
        Some(area.bundles[self.tongue as usize].get_or_init(|| self.read(area)))
    }

    fn read(self, area: &Area) -> Bundle {
        let locales = self.to_string().parse().into_iter().collect();
        let mut bundle = FluentBundle::new_concurrent(locales);
        // Fluent would otherwise put direction marks around each argument, which some terminals draw.
        bundle.set_use_isolating(false);
        let source = area.source(self);
        let source = if self == Self::Fr { unbreakable(source) } else { source.to_owned() };
        // A test reports a file's mistakes. Its other messages still work.
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle
    }

    fn format(self, id: &str, args: &FluentArgs) -> Option<String> {
        let bundle = self.bundle_for(id)?;
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = vec![];
        let text = bundle.format_pattern(pattern, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle_for(id).is_some_and(|bundle| bundle.has_message(id))
    }

    /// None when the catalogue has no such message.
    pub fn try_message(self, id: &str) -> Option<String> {
        // An id may be made from a pack's name, and so meet a message that was meant for something else.
        let bundle = self.bundle_for(id)?;
        let mut errors = vec![];
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    pub fn message(self, id: &str) -> String {
        self.filled(id, vec![])
    }

    pub fn filled(self, id: &str, args: Vec<(&str, FluentValue)>) -> String {
        let text = self.format(id, &args.into_iter().collect());
        debug_assert!(text.is_some(), "no message {id} in {self}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A word of the content, such as a race. With no name in this language, it is shown as it was written.
    pub fn term(self, word: &str) -> String {
        let sorts = [Sort::Race, Sort::Weapon, Sort::Kind, Sort::Word];
        let own = sorts.into_iter().find_map(|sort| self.packs_name(sort, word));
        own.or_else(|| self.try_message(&format!("content-{}", word.replace(' ', "-"))))
            .unwrap_or_else(|| word.to_owned())
    }

    /// What a pack calls one of its things in this language, if it says.
    pub fn packs_name(self, sort: Sort, id: &str) -> Option<String> {
        self.packs_words(sort, id, |guise| &guise.names)
    }

    pub fn packs_words(self, sort: Sort, id: &str, part: fn(&Guise) -> &Wording) -> Option<String> {
        let words = part(self.guises.of(sort, id)?).get(&self.tongue)?.as_str();
        Some(if self == Self::Fr { unbreakable(words) } else { words.to_owned() })
    }

    pub fn terms(self, words: &[Name]) -> String {
        words.iter().map(|word| self.term(word.as_str())).collect::<Vec<_>>().join(", ")
    }
}
