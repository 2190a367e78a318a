//! The town as `show` tells it.

use super::{
    crests::prospects,
    ending::{chronicle, epilogue, lessons, verdict},
    laws::{law_name, law_text},
    lessons::lesson,
    stories::{errand_line, favour_line, story_line},
};
use crate::{
    games::{
        arena,
        campaign::game::{Charter, Event, Law, Link, Mascot, Points, Tuning, View},
    },
    kit::text::{Describe, Lang, Say, tr},
    rules::Keyword,
};

/// What a pet gives its gate.
pub fn mascot_line(mascot: &Mascot, tuning: &Tuning, lang: Lang) -> String {
    let Mascot { name, gate, .. } = mascot;
    match mascot.knack(tuning) {
        Some(perk) => {
            let knack = law_name(&perk.source, lang);
            tr!(lang, "campaign-mascot-knack", name, gate, knack, edge = perk.edge)
        }
        None if mascot.dead => tr!(lang, "campaign-mascot-gone", name, gate),
        None if mascot.misnamed => tr!(lang, "campaign-mascot-misnamed", name, gate),
        None => tr!(lang, "campaign-mascot-unnamed", name, gate),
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
        let mut lines = vec![
            tr!(lang, "campaign-day", day = self.progress.day, score = self.progress.score),
            standing(self, lang) + ".",
        ];
        if self.progress.over {
            lines.extend(outcome(self, lang));
        } else {
            lines.push(forecast(self, lang));
            lines.extend(opening(self, lang));
            lines.extend(holdings(self, lang));
            lines.extend(choices(self, lang));
        }
        let told = |(night, it): (usize, _)| {
            tr!(lang, "campaign-night", night, story = chronicle(it, lang).join(", "))
        };
        lines.extend((1..).zip(&self.nights).map(told));
        lines
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        if self.progress.over {
            return self.describe(lang);
        }
        let council = &self.council;
        let mut lines = vec![
            tr!(lang, "campaign-day", day = self.progress.day, score = self.progress.score),
            standing(self, lang) + ".",
            forecast(self, lang),
        ];
        lines.extend(guard_line(self, lang));
        if !council.prizes.is_empty() {
            lines.push(tr!(lang, "campaign-brief-prizes", count = council.prizes.len()));
        }
        for (number, Charter { law, .. }) in (1_usize..).zip(&council.today.offer) {
            let (name, text) = (law_name(&law.id, lang), law_text(law, &council.tuning, lang));
            lines.push(tr!(lang, "campaign-brief-charter", number, name, text));
        }
        lines.extend(council.today.favours.iter().map(|it| favour_line(*it, council, lang)));
        lines.push(tr!(lang, "campaign-brief-more"));
        lines
    }
}

/// The lessons of the links that open today.
fn opening(view: &View, lang: Lang) -> Vec<String> {
    let is_new = |link: &&Link| view.council.tuning.opens(**link) == view.progress.day;
    Link::ALL.iter().filter(is_new).map(|link| lesson(*link, &view.council, lang)).collect()
}

fn holdings(view: &View, lang: Lang) -> Vec<String> {
    let View { council, helpers, .. } = view;
    let tuning = &council.tuning;
    let in_force = |law: Law| {
        let text = law_text(&law, tuning, lang);
        tr!(lang, "campaign-in-force", name = law_name(&law.id, lang), text)
    };
    let mut lines: Vec<_> = tuning.hardships.iter().map(|rule| rule.say(lang)).collect();
    lines.extend(council.laws().map(in_force));
    if view.is_open(Link::Postage) {
        lines.extend(council.stories.iter().map(|story| story_line(*story, lang)));
    }
    lines.extend(council.errands.iter().map(|errand| errand_line(errand, tuning, lang)));
    if view.is_open(Link::Mascots) {
        lines.extend(helpers.mascots.iter().map(|it| mascot_line(it, tuning, lang) + "."));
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

/// The charters and the favours that can be taken until dusk.
fn choices(view: &View, lang: Lang) -> Vec<String> {
    let council = &view.council;
    let mut lines = vec![];
    for (number, charter) in (1_usize..).zip(&council.today.offer) {
        let name = law_name(&charter.law.id, lang);
        let text = law_text(&charter.law, &council.tuning, lang);
        let builds = lang.list(charter.builds.iter().map(|build| build.say(lang)));
        let offer = tr!(lang, "campaign-on-offer", number, name, builds, text);
        lines.push([vec![offer], prospects(charter, council, lang)].concat().join(" "));
    }
    lines.extend(council.today.favours.iter().map(|family| favour_line(*family, council, lang)));
    lines
}

fn outcome(view: &View, lang: Lang) -> Vec<String> {
    let scored =
        |Points { item, points, most }: &Points| tr!(lang, "campaign-points", item, points, most);
    let mut lines = vec![verdict(view, lang)];
    lines.extend(lessons(view, lang));
    lines.extend(view.breakdown.iter().map(scored));
    lines.extend(epilogue(view, lang));
    lines
}
