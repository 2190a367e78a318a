//! Plays a whole campaign, for par and for `sim`.

use super::{
    greedy,
    habit::Habit,
    planner::{self, Stop},
    style::Style,
    tally::Record,
};
use crate::{
    games::campaign::game::{Campaign, Command, Council, Event, Order},
    kit::{
        bot::Bot,
        game::{AnyCommand, AnyEvent, AnyRefusal, Applied, Deal, Scope},
    },
    rules::{Dice, Name, Timestamp},
};

/// With the default style, the planner makes the moves that its hints would give.
pub fn play(bot: Bot, deal: &Deal, style: Style) -> Result<Record, AnyRefusal> {
    let campaign = Campaign::new(deal.clone());
    let dice = deal.dice("bot");
    let mut player = Player { bot, style, campaign, dice, offered: vec![], taken: vec![] };
    while !player.campaign.progress().over {
        player.play_a_day()?;
    }
    Ok(Record::of(&player.campaign.view(), player.offered, player.taken))
}

struct Player {
    bot: Bot,
    style: Style,
    campaign: Campaign,
    dice: Dice,
    offered: Vec<Name>,
    taken: Vec<Name>,
}

impl Player {
    fn play_a_day(&mut self) -> Result<(), AnyRefusal> {
        let Council { today, scroll, .. } = self.campaign.view().council;
        let offer = today.offer;
        self.offered.extend(offer.iter().map(|charter| charter.law.id.clone()));
        if self.style.habit == Some(Habit::AnyCharter) && !offer.is_empty() {
            let number = self.dice.between(1, offer.len() as u32) as usize;
            let place = Some(self.dice.between(1, scroll.choices() as u32) as usize);
            self.play(&Order::Charter { number, place }.into())?;
        }
        match self.bot {
            Bot::Idle => {}
            Bot::Random => self.play_at_random()?,
            Bot::Greedy | Bot::Planner => self.make_the_rounds()?,
        }
        self.play(&Command::Next.into()).map(drop)
    }

    fn play(&mut self, command: &AnyCommand) -> Applied {
        let events = self.campaign.apply(command, Timestamp::default())?;
        for event in events.iter().filter_map(AnyEvent::get) {
            if let Event::Chartered(id) = event {
                self.taken.push(id.clone());
            }
        }
        Ok(events)
    }

    /// Stops when it draws the day's end.
    fn play_at_random(&mut self) -> Result<(), AnyRefusal> {
        loop {
            let mut moves = self.campaign.moves(Scope::Town);
            moves.retain(|command| self.style.may_enter(command.scope()));
            match self.dice.pick(&moves).filter(|command| !command.ends_the_day()) {
                None => return Ok(()),
                Some(command) => self.play(command)?,
            };
        }
    }

    /// Planning is slow, so a stop that is done is only asked again when a move may have changed it.
    fn make_the_rounds(&mut self) -> Result<(), AnyRefusal> {
        let mut stops = Stop::DAY.as_slice();
        while let Some(&stop) = stops.first() {
            let Some(command) = self.choose(stop) else {
                stops = &stops[1..];
                continue;
            };
            let events = self.play(&command)?;
            if events.iter().any(is_news_to_every_tab) {
                stops = &Stop::DAY;
            } else if from(Stop::Purchases).contains(&stop) {
                stops = from(Stop::Purchases);
            }
        }
        Ok(())
    }

    fn choose(&self, stop: Stop) -> Option<AnyCommand> {
        if self.bot == Bot::Planner {
            planner::plan(&self.campaign, stop, self.style).map(|advice| advice.command)
        } else {
            greedy::choose(&self.campaign, stop, self.style)
        }
    }
}

fn from(stop: Stop) -> &'static [Stop] {
    let place = Stop::DAY.iter().position(|other| *other == stop);
    &Stop::DAY[place.unwrap_or(0)..]
}

fn is_news_to_every_tab(event: &AnyEvent) -> bool {
    matches!(event.get(), Some(Event::Gave { .. } | Event::Story { .. } | Event::Drafted))
}
