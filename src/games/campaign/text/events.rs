//! What happens between the tabs, why an order is refused, and why the planner gives one.

use super::{
    laws::{flavour, law_name},
    stories::story_step,
};
use crate::{
    games::{
        arena::{Gate, text::the_gate},
        campaign::game::{Event, Gift, Prize, Reason, Refusal, Service, Story},
    },
    kit::{
        game::Family,
        text::{Lang, Say, Term, said_by_keyword, tr},
    },
    rules::{
        Name,
        arena::{FULL_VITALITY, Power},
    },
};

said_by_keyword!(Service => "campaign-service-");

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
            Self::Opened(link) => tr!(lang, format!("campaign-opened-{link}")),
            Self::Postage { coins } => tr!(lang, "campaign-postage", coins),
            Self::Stamp { stamps } => tr!(lang, "campaign-stamp", stamps),
            Self::SpareStamp { most, coins } => tr!(lang, "campaign-stamp-sold", most, coins),
            Self::Drafted => tr!(lang, "campaign-drafted"),
            Self::Chartered(law) => {
                let line = flavour(&law.id, lang);
                tr!(lang, "campaign-chartered", name = law_name(&law.id, lang), line)
            }
            Self::Crested(law) => {
                let line = flavour(&law.id, lang);
                tr!(lang, "campaign-crested", name = law_name(&law.id, lang), line)
            }
            Self::FavoursOffered(families) => {
                let count = families.len();
                tr!(lang, "campaign-favours-offered", families = surnames(families, lang), count)
            }
            Self::Favoured { family, favour } => {
                tr!(lang, "campaign-favoured", family, line = flavour(&favour.id, lang))
            }
            &Self::Story { family, stage } => story_step(Story { family, stage }, lang),
            Self::Gave { source, gift, gate } => gave(source, gift, *gate, lang),
            Self::Knack { name, gate, perk } => {
                let gate = the_gate(lang, *gate);
                let knack = law_name(&perk.source, lang);
                tr!(lang, "campaign-knack", name, gate, knack, edge = perk.edge)
            }
            Self::KnackForfeited { name, gate } => {
                tr!(lang, "campaign-knack-forfeited", name, gate = the_gate(lang, *gate))
            }
            Self::Tired { name, steps } => tr!(lang, "campaign-tired", name, steps),
            Self::Treasure { coins } => tr!(lang, "campaign-treasure", coins),
            Self::Brought(prize) => tr!(lang, "campaign-brought", prize),
            Self::Guards { name, gate: Some(gate) } => {
                tr!(lang, "campaign-guards", name, gate = the_gate(lang, *gate))
            }
            Self::Guards { name, gate: None } => tr!(lang, "campaign-sleeps", name),
            Self::Posted { service, knocks } => tr!(lang, "campaign-posted", service, knocks),
            Self::Forged { prize, unit } => tr!(lang, "campaign-forged", prize, unit),
            Self::Healed { vitality } => tr!(lang, "campaign-healed", vitality = vitality.ceil()),
            Self::Mended { wall } => tr!(lang, "campaign-mended", wall),
            Self::Memorial { name, gate } => {
                tr!(lang, "campaign-memorial", name, gate = the_gate(lang, *gate))
            }
            Self::Retried { day } => tr!(lang, "campaign-retried", day),
        }
    }
}

fn gave(source: &Name, gift: &Gift, gate: Option<Gate>, lang: Lang) -> String {
    let name = law_name(source, lang);
    match gate {
        Some(gate) => tr!(lang, "campaign-gave-at", name, gift, gate = the_gate(lang, gate)),
        None => tr!(lang, "campaign-gave", name, gift),
    }
}

fn surnames(families: &[Family], lang: Lang) -> String {
    lang.list(families.iter().map(|family| family.surname()))
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotYet { day } => tr!(lang, "campaign-not-yet", day),
            Self::NoDraft { next: Some(day) } => tr!(lang, "campaign-no-draft", day),
            Self::NoDraft { next: None } => tr!(lang, "campaign-no-more-drafts"),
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
            Self::Builds => tr!(lang, "campaign-why-builds"),
            Self::BeginsStory => tr!(lang, "campaign-why-story"),
            Self::KeepsSteps => tr!(lang, "campaign-why-steps"),
            Self::SetsOff { law } => tr!(lang, "campaign-why-sets-off", name = law_name(law, lang)),
            Self::AllDone => tr!(lang, "campaign-why-done"),
        }
    }
}
