//! Tunnels, and the stars.

use super::*;

const MOUTH: Position = at(15, 5);

#[test]
fn a_tunnel_is_taken_both_ways_once_it_is_dug_open() {
    let mut game = meadow().with_tunnel(MOUTH).with_things(at(17, 5), &[idol(4)]);
    assert_eq!(game.play(&[Command::Go(MOUTH)]).back, 15);
    assert!(game.events(Command::Dig).contains(&Event::TunnelOpened { steps: 3 }));
    assert_eq!(game.check(&Command::Dig), Err(Refusal::NoCache));
    let view = game.play(&[Command::Go(GATE)]);
    assert_eq!((view.steps, view.spot(at(17, 5)).unwrap().back), (25 - 15 - 4 - 3, 5));
    assert_eq!(view.ways.path(at(17, 5)), [MOUTH, at(16, 5), at(17, 5)]);
}

#[test]
fn a_walk_that_passes_the_gate_brings_the_coins_home() {
    let mut game = meadow().with_tunnel(MOUTH).with_things(at(14, 5), &[idol(4)]);
    game = game.with_things(at(0, 6), &[idol(1)]);
    game.play(&[Command::Go(at(14, 5)), Command::Go(MOUTH), Command::Dig]);
    let view = game.play(&[Command::Go(at(0, 6))]);
    assert_eq!((view.gold, view.carried(), view.steps), (4, 1, 2));
}

#[test]
fn a_tunnel_is_not_entered_without_the_steps_to_come_out() {
    let mut game = meadow().with_tunnel(MOUTH);
    game.play(&[Command::Go(MOUTH), Command::Dig]);
    game.steps = 2;
    assert_eq!(game.check(&Command::Go(GATE)), Err(Refusal::TooTired { needed: 3, left: 2 }));
}

#[test]
fn every_land_has_its_tunnel_and_each_star_falls_where_it_can_still_be_fetched() {
    for seed in 0..20 {
        let mut game = HeroGame::deal(&Deal::plain(seed, Level::Hard));
        let tunnels = game.sites.iter().filter(|site| site.tunnel.is_some()).count();
        assert_eq!(tunnels, game.tuning.tunnels.len(), "seed {seed}");
        let mut seen = vec![];
        for _ in 1..DAYS {
            let view = game.play(&[Command::Next]);
            for star in view.sites.iter().filter(|site| site.has_star()) {
                let fight = view.forecast_at(star.at).filter(|it| it.won).map_or(0, |it| it.steps);
                let trip = view.spot(star.at).map(|spot| spot.steps + fight + spot.back);
                let is_in_time = trip.is_some_and(|steps| steps <= view.steps_left());
                assert!(seen.contains(&star.at) || is_in_time, "seed {seed}");
                seen.push(star.at);
            }
        }
        let stars = game.sites.iter().filter(|site| site.has_star()).count();
        assert!(stars + 1 >= game.tuning.stars.len(), "seed {seed}: {stars}");
    }
}
