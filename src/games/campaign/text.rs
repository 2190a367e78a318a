//! The campaign in words.

use super::game::{
    Event, Happening, Link, Mascot, Night, Prize, Reason, Refusal, Service, Tuning, View,
};
use crate::{
    games::gates::text::{the_gate, warlord_name},
    kit::{
        game::{Level, Scope, Tab},
        text::{Describe, Lang, Say, Term, game_title, said_by_keyword, tr},
    },
    rules::{Amount, Keyword, arena::FULL_VITALITY},
};

said_by_keyword!(Service => "campaign-service-");

/// `1.2` as `20`, for "+20 %".
fn percent(boost: Amount) -> Amount {
    (boost - Amount::ONE) * 100
}

/// How a link works, with the numbers in use.
pub fn lesson(link: Link, tuning: &Tuning, lang: Lang) -> String {
    let living = percent(tuning.boost.living);
    let known = percent(tuning.boost.known);
    let memorial = percent(tuning.boost.memorial);
    match link {
        Link::Postage => {
            tr!(lang, "campaign-lesson-postage", coins = tuning.postage, most = tuning.most_stamps)
        }
        Link::Mascots => {
            tr!(
                lang,
                "campaign-lesson-mascots",
                living,
                known,
                memorial,
                coins = tuning.right_guess
            )
        }
        Link::Forge => tr!(lang, "campaign-lesson-forge"),
        Link::Guard => tr!(lang, "campaign-lesson-guard"),
        Link::Services => {
            let mason = tuning.price(Service::Mason);
            let infirmary = tuning.price(Service::Infirmary);
            tr!(
                lang,
                "campaign-lesson-services",
                stones = tuning.stones,
                mason,
                care = tuning.care,
                infirmary
            )
        }
    }
}

pub fn mascot_line(mascot: &Mascot, tuning: &Tuning, lang: Lang) -> String {
    let name = &mascot.name;
    let gate = mascot.gate;
    let percent = percent(mascot.boost(tuning));
    if mascot.dead {
        tr!(lang, "campaign-mascot-dead", name, gate, percent)
    } else {
        tr!(lang, "campaign-mascot", name, gate, percent)
    }
}

/// What is worth remembering of a day, the gravest first.
pub fn chronicle(night: &Night, lang: Lang) -> Vec<String> {
    let mut parts = vec![match night.loss {
        _ if night.wall.is_zero() => tr!(lang, "campaign-night-fell"),
        Amount::ZERO => tr!(lang, "campaign-night-held", slain = night.slain),
        loss => tr!(lang, "campaign-night-breach", loss),
    }];
    parts.extend(
        (!night.deaths.is_empty())
            .then(|| tr!(lang, "campaign-night-deaths", names = lang.list(&night.deaths))),
    );
    parts.extend(night.guard.map(|_| tr!(lang, "campaign-night-guard")));
    parts.extend(
        (!night.treasure.is_zero())
            .then(|| tr!(lang, "campaign-night-treasure", coins = night.treasure)),
    );
    parts.push(tr!(lang, "campaign-night-letters", clean = night.clean, letters = night.letters));
    parts
}

pub fn verdict(view: &View, lang: Lang) -> String {
    let warlord = warlord_name(lang, &view.town.warlord().id);
    match view.is_won() {
        true => tr!(lang, "campaign-won", warlord, wall = view.town.wall()),
        false => tr!(lang, "campaign-lost", warlord, night = view.progress.day),
    }
}

/// What went well, what cost most, and what to try next.
pub fn lessons(view: &View, lang: Lang) -> Vec<String> {
    let held = view.nights.iter().filter(|night| night.loss.is_zero()).count();
    let scores = || Tab::ALL.iter().zip(view.scores).filter(|(tab, _)| **tab != Tab::Arena);
    let mut lessons = vec![];
    if let Some((tab, score)) = scores().max_by_key(|(_, score)| *score) {
        lessons.push(tr!(lang, "campaign-went-well", held, tab, score = score.floor()));
    }
    let worst = (1_u8..).zip(&view.nights).max_by_key(|(_, night)| night.loss);
    if let Some((night, Night { loss, .. })) = worst.filter(|(_, night)| !night.loss.is_zero()) {
        lessons.push(tr!(lang, "campaign-cost-most", night, loss));
    }
    if let Some((tab, _)) = scores().min_by_key(|(_, score)| *score) {
        lessons.push(tr!(lang, format!("campaign-try-{tab}")));
    }
    lessons
}

/// A few lines to paste to a friend. They give nothing away.
pub fn share(view: &View, level: Level, daily: bool, lang: Lang) -> Vec<String> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bar = |night: &Night| match night
        .wall
        .share(8, view.town.tuning().wall.hundredths())
        .hundredths()
    {
        _ if night.wall.is_zero() => '×',
        eighths => BARS[(eighths as usize).clamp(1, 8) - 1],
    };
    let which = if daily { view.seed.as_date() } else { tr!(lang, "cli-seed", seed = view.seed) };
    let scores: Vec<_> = Tab::ALL
        .iter()
        .zip(view.scores)
        .map(|(tab, score)| format!("{} {}", tab.say(lang), score.floor()))
        .collect();
    vec![
        tr!(
            lang,
            "campaign-share",
            game = game_title(Scope::Town, lang),
            which,
            level,
            score = view.progress.score
        ),
        format!("{}  {}", view.nights.iter().map(bar).collect::<String>(), scores.join(" · ")),
    ]
}

impl Say for Prize {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Rune(rune) => tr!(lang, "campaign-prize-rune", rune),
            Self::Weapon(weapon) => {
                let power = weapon.power(FULL_VITALITY, false);
                tr!(
                    lang,
                    "campaign-prize-weapon",
                    kind = Term(weapon.kind()),
                    strength = power.strength,
                    protection = power.protection
                )
            }
        }
    }
}

impl Say for Happening {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::OnTab(event) => event.say(lang),
            Self::InTown(event) => event.say(lang),
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Opened(link) => tr!(lang, format!("campaign-opened-{link}")),
            Self::Postage { coins } => tr!(lang, "campaign-postage", coins),
            Self::Stamp { stamps } => tr!(lang, "campaign-stamp", stamps),
            Self::Wager { coins, boost } => {
                tr!(lang, "campaign-wager", coins, percent = percent(*boost))
            }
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

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotYet { day } => tr!(lang, "campaign-not-yet", day),
            Self::HeroAway => tr!(lang, "campaign-hero-away"),
            Self::AlreadySo { name, gate: Some(_) } => tr!(lang, "campaign-already-guards", name),
            Self::AlreadySo { name, gate: None } => tr!(lang, "campaign-already-sleeps", name),
            Self::NoStamp => tr!(lang, "campaign-no-stamp"),
            Self::NoPrize { prize } => tr!(lang, "campaign-no-prize", prize),
            Self::NobodyWounded => tr!(lang, "campaign-nobody-wounded"),
            Self::WallWhole => tr!(lang, "campaign-wall-whole"),
            Self::OnTab(refusal) => refusal.say(lang),
            Self::OneCalendar => tr!(lang, "common-not-in-this-mode"),
            Self::Over => tr!(lang, "common-over"),
            Self::NothingToRetry => tr!(lang, "campaign-nothing-to-retry"),
            Self::NotOver => tr!(lang, "campaign-not-over"),
            Self::OneDailyADay => tr!(lang, "campaign-one-daily"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::OnTab(reason) => reason.say(lang),
            Self::SavesWall { wall } => tr!(lang, "campaign-why-saves", wall),
            Self::LaterNights => tr!(lang, "campaign-why-later"),
            Self::AllDone => tr!(lang, "campaign-why-done"),
        }
    }
}

/// What tonight would cost, if nothing more were done.
pub fn forecast(view: &View, lang: Lang) -> String {
    let loss = view.town.loss();
    if loss >= view.town.wall() {
        tr!(lang, "campaign-forecast-falls")
    } else {
        tr!(lang, "campaign-forecast", loss)
    }
}

/// The purse, the wall and the stamps.
pub fn standing(view: &View, lang: Lang) -> String {
    tr!(
        lang,
        "campaign-standing",
        purse = view.town.purse(),
        wall = view.town.wall(),
        stamps = view.council.stamps
    )
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let tuning = &self.council.tuning;
        let Self { progress, council, .. } = self;
        let mut lines = vec![
            tr!(lang, "campaign-day", day = progress.day, score = progress.score),
            standing(self, lang),
        ];
        if progress.over {
            lines.push(verdict(self, lang));
        } else {
            lines.push(forecast(self, lang));
            lines.extend(
                Link::ALL
                    .iter()
                    .filter(|link| tuning.opens(**link) == progress.day)
                    .map(|link| lesson(*link, tuning, lang)),
            );
            lines.extend(
                self.mascots
                    .iter()
                    .filter(|_| self.is_open(Link::Mascots))
                    .map(|it| mascot_line(it, tuning, lang) + "."),
            );
            lines.extend(
                (1_usize..)
                    .zip(&council.prizes)
                    .map(|(number, prize)| tr!(lang, "campaign-prize", number, prize)),
            );
            lines.extend(self.champion.iter().zip(council.guard).map(|(it, gate)| {
                Event::Guards { name: it.name.clone(), gate: Some(gate) }.say(lang)
            }));
        }
        let told = |(night, it): (usize, _)| {
            tr!(lang, "campaign-night", night, story = chronicle(it, lang).join(", "))
        };
        lines.extend((1..).zip(&self.nights).map(told));
        lines
    }
}
