//! What happens between the tabs, why an order is refused, and why the planner gives one.

use super::{
    laws::{flavour, law_name},
    stories::story_step,
};
use crate::{
    games::{
        arena::text::{signed, the_gate},
        campaign::game::{Event, Link, Prize, Reason, Refusal, Service},
    },
    kit::{
        game::Family,
        text::{Lang, Say, Term, said_by_keyword, tr},
    },
    rules::arena::{FULL_VITALITY, Power},
};

said_by_keyword!(Service => "campaign-service-", Link => "hall-link-");

impl Say for Prize {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Rune(rune) => tr!(lang, "campaign-prize-rune", rune),
            Self::Weapon(weapon) => {
                let kind = Term(weapon.kind());
                let Power { strength, protection } = weapon.spent().power(FULL_VITALITY, false);
                let Some(blows) = weapon.blows_left() else {
                    return tr!(lang, "campaign-prize-weapon", kind, strength, protection);
                };
                let burst = weapon.power(FULL_VITALITY, false).strength;
                tr!(lang, "campaign-prize-fleeting", kind, strength, protection, burst, blows)
            }
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Opened(link) => tr!(lang, "campaign-opened", link),
            Self::Drafted => tr!(lang, "campaign-drafted"),
            Self::Chartered(id) => {
                let (name, line) = (law_name(id, lang), flavour(id, lang));
                tr!(lang, "campaign-chartered", name, line).trim_end().to_owned()
            }
            Self::Passed { coins } => tr!(lang, "campaign-passed", coins),
            Self::Moved { charter, place } => {
                tr!(lang, "campaign-moved", name = law_name(charter, lang), place)
            }
            Self::Sold { charter, coins } => {
                tr!(lang, "campaign-sold", name = law_name(charter, lang), coins)
            }
            Self::Widened { places } => tr!(lang, "campaign-widened", places),
            Self::Undone => tr!(lang, "campaign-undone"),
            Self::GoldLeaf => tr!(lang, "campaign-gold-leaf"),
            Self::Gilded(id) => tr!(lang, "campaign-gilded", name = law_name(id, lang)),
            Self::Crested(build) => {
                let (name, line) = (law_name(&build.crest(), lang), flavour(&build.crest(), lang));
                tr!(lang, "campaign-crested", name, line)
            }
            Self::Grew { source, way, before, after } => {
                let [before, after] = [before, after].map(|figure| signed(lang, *way, *figure));
                tr!(lang, "campaign-grew", name = law_name(source, lang), before, after)
            }
            Self::WonRare(id) => tr!(lang, "campaign-won-rare", name = law_name(id, lang)),
            Self::Dared(true) => tr!(lang, "campaign-dared"),
            Self::Dared(false) => tr!(lang, "campaign-undared"),
            Self::DareFailed => tr!(lang, "campaign-dare-failed"),
            Self::Postage { coins } => tr!(lang, "campaign-postage", coins),
            Self::Stamp { stamps } => tr!(lang, "campaign-stamp", stamps),
            Self::FavoursOffered(families) => {
                let count = families.len();
                tr!(lang, "campaign-favours-offered", families = surnames(families, lang), count)
            }
            Self::Favoured { family, favour } => {
                tr!(lang, "campaign-favoured", family, line = flavour(favour, lang))
            }
            Self::Story { family, stage } => story_step(*family, *stage, lang),
            Self::Gave { source, gift } => {
                let omen = lang.try_message(&format!("omen-{source}"));
                tr!(
                    lang,
                    "campaign-gave",
                    name = omen.unwrap_or_else(|| law_name(source, lang)),
                    gift
                )
            }
            Self::Knack { name, knack, edge } => {
                tr!(lang, "campaign-knack", name, knack = law_name(knack, lang), edge)
            }
            Self::Cheers { name, gate } => {
                tr!(lang, "campaign-cheers", name, gate = the_gate(lang, *gate))
            }
            Self::Tired { name, steps } => tr!(lang, "campaign-tired", name, steps),
            Self::Treasure { coins } => tr!(lang, "campaign-treasure", coins),
            Self::Guards { name, gate: Some(gate) } => {
                tr!(lang, "campaign-guards", name, gate = the_gate(lang, *gate))
            }
            Self::Guards { name, gate: None } => tr!(lang, "campaign-sleeps", name),
            Self::Posted(service) => tr!(lang, "campaign-posted", service),
            Self::Forged { prize } => tr!(lang, "campaign-forged", prize),
            Self::Healed { vitality } => tr!(lang, "campaign-healed", vitality = vitality.ceil()),
            Self::Mended { wall } => tr!(lang, "campaign-mended", wall),
            Self::Retried { day } => tr!(lang, "campaign-retried", day),
        }
    }
}

fn surnames(families: &[Family], lang: Lang) -> String {
    lang.list(families.iter().map(|family| family.surname()))
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotYet { day } => tr!(lang, "campaign-not-yet", day),
            Self::NoDraft => tr!(lang, "campaign-no-draft"),
            Self::ScrollFull => tr!(lang, "campaign-scroll-full"),
            Self::NoPlace { place, last } => tr!(lang, "campaign-no-place", place, last),
            Self::SamePlace => tr!(lang, "campaign-same-place"),
            Self::Widest => tr!(lang, "campaign-widest"),
            Self::StandsAt { place } => tr!(lang, "campaign-stands-at", place),
            Self::NothingToUndo => tr!(lang, "campaign-nothing-to-undo"),
            Self::NoGoldLeaf { gold } => tr!(lang, "campaign-no-gold-leaf", gold),
            Self::TakesNoGold(id) => tr!(lang, "campaign-takes-no-gold", name = law_name(id, lang)),
            Self::NoPet(name) => tr!(lang, "campaign-no-pet", name),
            Self::Unnamed(name) => tr!(lang, "campaign-unnamed", name),
            Self::HasKnack(name) => tr!(lang, "campaign-has-knack", name),
            Self::NoKnack { number } => tr!(lang, "campaign-no-knack", number),
            Self::NoCharter { number, offered } => {
                tr!(lang, "campaign-no-charter", number, offered)
            }
            Self::NoFavour { offered, .. } if offered.is_empty() => {
                tr!(lang, "campaign-no-favours")
            }
            Self::NoFavour { family, offered } => {
                tr!(lang, "campaign-no-favour", family, offered = surnames(offered, lang))
            }
            Self::HeroAway => tr!(lang, "campaign-hero-away"),
            Self::AlreadySo { name, gate: Some(_) } => tr!(lang, "campaign-already-guards", name),
            Self::AlreadySo { name, gate: None } => tr!(lang, "campaign-already-sleeps", name),
            Self::NoStamp => tr!(lang, "campaign-no-stamp"),
            Self::NoPrize { prize } => tr!(lang, "campaign-no-prize", prize),
            Self::NobodyWounded => tr!(lang, "campaign-nobody-wounded"),
            Self::WallWhole => tr!(lang, "campaign-wall-whole"),
            Self::InTheArena(refusal) => refusal.say(lang),
            Self::OneCalendar => tr!(lang, "common-refused-not-in-this-mode"),
            Self::Over => tr!(lang, "common-refused-over"),
            Self::NothingToRetry => tr!(lang, "campaign-nothing-to-retry"),
            Self::NotOver => tr!(lang, "campaign-not-over"),
            Self::OneDailyADay => tr!(lang, "campaign-one-daily"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SavesWall { wall } => tr!(lang, "campaign-why-saves", wall),
            Self::LaterNights => tr!(lang, "campaign-why-later"),
            Self::StrongestScroll => tr!(lang, "campaign-why-scroll"),
            Self::NothingBetter => tr!(lang, "campaign-why-pass"),
            Self::CanHold => tr!(lang, "campaign-why-dare"),
            Self::HardLetter => tr!(lang, "campaign-why-letter"),
            Self::KeepsSteps => tr!(lang, "campaign-why-steps"),
            Self::Feeds { law } => tr!(lang, "campaign-why-feeds", name = law_name(law, lang)),
            Self::AllDone => tr!(lang, "campaign-why-done"),
        }
    }
}
