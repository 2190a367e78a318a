//! The town as `show` tells it.

use super::{
    ending::{epilogue, lessons, verdict},
    glory::glory_tonight,
    laws::{figures_of, law_name},
    lessons::{lesson, omen_name, omen_text, rank_rule},
    stories::{errand_line, favour_of, named},
};
use crate::{
    games::{
        arena::{self, text::the_gate},
        campaign::game::{Event, Link, Pet, Points, Post, Tuning, View},
    },
    kit::text::{Describe, Lang, Say, tr},
    rules::Keyword,
};

/// What a pet gives its gate, or could.
pub fn mascot_line(pet: &Pet, post: &Post, tuning: &Tuning, lang: Lang) -> String {
    let (name, gate) = (&pet.name, the_gate(lang, post.gate));
    match (post.perk(pet), pet.living_kind()) {
        (Some(perk), _) => tr!(lang, "campaign-mascot-knack", name, gate, edge = perk.edge),
        (None, Some(kind)) => {
            let mut edges = tuning.knacks_of(kind).into_iter().map(|knack| knack.edge.say(lang));
            let mut next = || edges.next().unwrap_or_default();
            tr!(lang, "campaign-mascot-pupil", name, first = next(), second = next())
        }
        (None, None) if pet.dead => tr!(lang, "campaign-mascot-gone", name),
        (None, None) if pet.misnamed => tr!(lang, "campaign-mascot-misnamed", name),
        (None, None) => tr!(lang, "campaign-mascot-unnamed", name),
    }
}

/// What tonight would cost, if nothing more were done.
pub fn forecast(view: &View, lang: Lang) -> String {
    let cost = view.town.cost();
    if cost.wall >= view.town.wall() {
        tr!(lang, "campaign-forecast-falls")
    } else if cost.coins.is_zero() && !cost.champion_falls {
        tr!(lang, "campaign-forecast", loss = cost.wall)
    } else {
        tr!(lang, "campaign-forecast-costs", cost = arena::text::verdict(lang, cost))
    }
}

/// The purse, the wall and the stamps.
fn standing(view: &View, lang: Lang) -> String {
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
        let mut lines = heading(self, lang);
        if self.progress.over {
            lines.extend(outcome(self, lang));
            return lines;
        }
        let is_new = |link: &&Link| self.council.tuning.opens(**link) == self.progress.day;
        lines
            .extend(Link::ALL.iter().filter(is_new).map(|link| lesson(*link, &self.council, lang)));
        lines.extend(omen(self, lang));
        lines.extend(holdings(self, lang));
        lines.extend(choices(self, lang));
        lines
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        if self.progress.over {
            return self.describe(lang);
        }
        let council = &self.council;
        let mut lines = heading(self, lang);
        lines.extend(omen(self, lang).filter(|_| self.progress.day == 1));
        lines.extend(guard_line(self, lang));
        if !council.prizes.is_empty() && council.stamps > 0 {
            lines.push(tr!(lang, "campaign-brief-prizes", count = council.prizes.len()));
        }
        lines.extend(choices(self, lang));
        lines.extend((self.progress.day == 1).then(|| tr!(lang, "campaign-brief-more")));
        lines
    }
}

fn heading(view: &View, lang: Lang) -> Vec<String> {
    let score = view.progress.score.rounded();
    let mut lines = vec![tr!(lang, "campaign-day", day = view.progress.day, score)];
    lines.push(standing(view, lang) + ".");
    lines.extend((!view.progress.over).then(|| forecast(view, lang)));
    lines.extend(glory_tonight(view, lang));
    let scroll = &view.council.scroll;
    let reading = view.town.reading(view.town.warlord().gate);
    let ids = scroll.charters.iter().map(|it| it.law.id.clone());
    let entries = ids.chain(scroll.crests().map(|build| build.crest())).map(|id| {
        format!("{} {}", figures_of(&id, &reading, lang).0, law_name(&id, lang)).trim().to_owned()
    });
    let charters = entries.collect::<Vec<_>>().join(", ");
    let written = scroll.charters.len();
    lines.push(tr!(lang, "campaign-scroll", written, places = scroll.places, charters));
    lines
}

fn omen(view: &View, lang: Lang) -> Option<String> {
    let omen = view.council.omen.as_ref()?;
    let text = omen_text(omen, &view.council.tuning, lang);
    Some(tr!(lang, "campaign-omen", name = omen_name(&omen.id, lang), text))
}

fn holdings(view: &View, lang: Lang) -> Vec<String> {
    let council = &view.council;
    let tuning = &council.tuning;
    let mut lines: Vec<_> = tuning.hardships.iter().map(|id| rank_rule(id, lang)).collect();
    for (place, charter) in (1_usize..).zip(&council.scroll.charters) {
        lines.push(tr!(lang, "campaign-in-force", place, charter = named(charter, tuning, lang)));
    }
    let stake = council.stake.iter().map(|charter| named(charter, tuning, lang));
    lines.extend(stake.map(|charter| tr!(lang, "campaign-stake", charter)));
    lines.extend(council.errands().map(|story| errand_line(story, tuning, lang)));
    if view.is_open(Link::Mascots) {
        lines.extend(view.mascots().map(|(pet, post)| mascot_line(pet, post, tuning, lang)));
    }
    let prizes = (1_usize..).zip(&council.prizes);
    lines.extend(prizes.map(|(number, prize)| tr!(lang, "campaign-prize", number, prize)));
    lines.extend(guard_line(view, lang));
    lines
}

fn guard_line(view: &View, lang: Lang) -> Option<String> {
    let gate = view.council.guard;
    let champion = view.helpers.champion.as_ref().filter(|_| gate.is_some())?;
    Some(Event::Guards { name: champion.name.clone(), gate }.say(lang))
}

/// What can be chosen until dusk.
fn choices(view: &View, lang: Lang) -> Vec<String> {
    let council = &view.council;
    let mut lines = vec![];
    for (number, charter) in (1_usize..).zip(&council.today.offer) {
        let charter = match view.reprint(number - 1) {
            Some(place) => tr!(lang, "campaign-reprint", place = place + 1),
            None => named(charter, &council.tuning, lang),
        };
        lines.push(tr!(lang, "campaign-on-offer", number, charter));
    }
    let hard = council.today.hard_letters;
    lines.extend(hard.map(|it| tr!(lang, "campaign-hard-letter", rare = it.rare, leaf = it.leaf)));
    for &family in &council.today.favours {
        lines.push(tr!(lang, "campaign-favour", family, text = favour_of(family, view, lang)));
    }
    lines.extend(council.can_gild().then(|| tr!(lang, "hall-undone-gilding")));
    lines.extend(view.pupil().map(|pet| tr!(lang, "hall-undone-knack", name = pet.name)));
    lines
}

fn outcome(view: &View, lang: Lang) -> Vec<String> {
    let scored = |Points { item, points, most }: &Points| {
        tr!(lang, "campaign-points", item, points = points.rounded(), most = most.rounded())
    };
    let mut lines = vec![verdict(view, lang)];
    lines.extend(lessons(view, lang));
    lines.extend(view.breakdown.iter().map(scored));
    lines.extend(epilogue(view, lang));
    lines
}
