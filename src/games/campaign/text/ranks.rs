//! The ranks' rules in words.

use crate::{
    games::campaign::game::Hardship,
    kit::text::{Lang, Say, tr},
};

pub fn hardship_name(hardship: &Hardship, lang: Lang) -> String {
    tr!(lang, format!("rank-{}", hardship.id))
}

/// Its name and its rule.
impl Say for Hardship {
    fn say(&self, lang: Lang) -> String {
        let rule = tr!(lang, format!("rank-{}-rule", self.id), n = self.figure);
        tr!(lang, "campaign-gave", name = hardship_name(self, lang), gift = rule)
    }
}
