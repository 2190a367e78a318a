use std::time::Duration;

use ratatui::layout::Position;

use crate::{
    app::testing::Bench,
    games::Mode,
    games::{Game, modes::command::samples},
    kit::{
        game::{Deal, Level},
        text::Lang,
    },
    rules::{Keyword, Timestamp},
};

/// The Arena tab of a Workshop that holds the samples.
fn furnished(lang: Lang) -> Bench {
    let mut bench = Bench::new(Mode::Workshop, 1, lang);
    bench.keys("2");
    bench
}

/// The Arena tab after these `arena` commands, which are separated by semicolons.
fn after(script: &str, lang: Lang) -> Bench {
    let mut game = Game::new(Mode::Workshop, Deal::plain(1, Level::Normal));
    for line in script.split_terminator(';') {
        let command = samples::command(&format!("arena {}", line.trim()), Mode::Workshop).unwrap();
        game.apply(&command, Timestamp::default()).unwrap();
    }
    let mut bench = Bench::of(game, lang);
    bench.keys("2");
    bench
}

impl Bench {
    /// Fails unless one row of the screen has these words in this order, with only blanks between.
    #[track_caller]
    fn shows_row(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let closed_up = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_there = screen.lines().any(|row| closed_up(row).contains(words));
        assert!(is_there, "no {words:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn lacks_words(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "{words:?} in\n{screen}");
        self
    }
}

#[test]
fn the_first_screen_lists_the_units_by_owner_and_says_who_pays() {
    insta::assert_snapshot!(furnished(Lang::En).words());
}

#[test]
fn the_damage_is_shown_before_the_blow_and_undo_takes_it_back() {
    let mut bench = furnished(Lang::En);
    bench.shows("Its blow would deal 5 to Bruna.").shows("Strength 25, less protection 20.");
    let before = serde_json::to_string(bench.game()).unwrap();
    bench.keys("a").shows("Grok strikes Bruna for 5.");
    bench
        .keys("<enter>")
        .lacks_words("5 damage")
        .wait(Duration::from_millis(200))
        .shows("5 damage");
    bench.settle().shows_row("Bruna vitality 95");
    assert_eq!(serde_json::to_string(bench.keys("u").game()).unwrap(), before);
}

#[test]
fn diablon_and_azag_fight_by_keys_beside_the_samples() {
    let mut bench = furnished(Lang::En);
    bench.keys("r<up><left><down>Diablon<down>15 cm<enter>").shows("horn size: 15 cm");
    bench.keys("r<up><right><down>Azag<down>5 cm<enter>").shows("ear size: 5 cm");
    bench.keys("a<left><enter>").settle().shows("Azag strikes Diablon for 5.");
    bench.keys("<up>").shows("Its blow would deal 0 to Azag.");
    bench.keys("s<right><right><enter>").shows_row("magic 2 × 2 → 10 × 2 → 40");
    bench.keys("s<down>3<enter>").shows_row("amplified 3 + 3 → 13").shows_row("In all 13 40");
    bench.keys("a<enter>").settle().shows("Diablon strikes Azag for 8.");
}

#[test]
fn a_card_works_through_runes_then_fatigue_and_a_group_applies_its_multiplier() {
    let script = "horde Hunts troll 2; recruit orc Azag; improve Azag amplified 32.5;\
        improve Hunts-1 vengeful 4; attack Azag Hunts; fatigue on";
    let mut bench = after(script, Lang::En);
    // The blow of 57.5 − 15 leaves Hunts-1 with 57.5 vitality.
    bench.keys("<down>").shows_row("vengeful 4 + 4 → 24");
    bench.shows_row("fatigue × 57.5% → 13.8 × 57.5% → 5.75");
    bench.keys("<up>").shows_row("2 fighters standing 33.8 15.75").shows_row("In all 25.35 11.81");
}

#[test]
fn an_armys_card_adds_up_its_parts() {
    let script = "army Grande human; battalion 57Rima tauren 50; enlist Grande 57Rima";
    let mut bench = after(script, Lang::En);
    bench.shows_row("Grande-1 25 5").shows_row("57Rima + 375 → 400 + 1500 → 1505");
}

#[test]
fn an_invisible_blow_says_that_it_halves_the_protection() {
    let script = "recruit orc Azag; recruit tauren Diablon; improve Azag invisible";
    after(script, Lang::En).shows("would deal 15 to Diablon").shows("less half of");
}

#[test]
fn a_timed_weapon_shows_its_days_left_until_the_rune_is_gone() {
    let mut bench = after("forge sword Dawn; improve Dawn timed 2", Lang::En);
    bench.keys("<end>").shows_row("Dawn 2 days left").shows_row("timed, 2 days left × 2 → 50");
    bench.keys("n").settle().shows_row("timed, 1 day left × 2 → 50");
    bench.keys("n").settle().lacks_words("day left").shows_row("sword 25 5");
}

#[test]
fn the_earliest_of_many_runes_are_summed_up_and_the_total_stays() {
    let script = "recruit orc Azag;".to_owned() + &"improve Azag amplified 1;".repeat(32);
    after(&script, Lang::En)
        .shows_row("first 29 steps 53 5")
        .shows_row("In all 57 5")
        .cuts_nothing();
}

#[test]
fn a_new_player_pays_for_its_own_units_and_cannot_enlist_anothers() {
    let mut bench = after("horde Hunts troll 2", Lang::En);
    bench.keys("c<enter>Ben<down>8<enter>").shows_row("c Ben pays p 8 coins");
    // A human costs 10, so the form opens on an orc.
    bench.keys("r<enter>").shows("Ben's orc").shows_row("c Ben pays p 0 coins");
    bench.keys("e").shows("Aldric belongs to Ben and Hunts to Player");
    bench.keys("c<enter>").shows_row("c Player pays p 992.5 coins");
}

#[test]
fn every_form_opens_on_a_choice_that_is_accepted_and_nothing_is_cut() {
    for lang in Lang::ALL {
        let mut bench = furnished(*lang);
        for key in "wrsaefswobeamepc".chars() {
            bench.keys(&key.to_string()).cuts_nothing().lacks_words("✗");
            bench.keys("<enter>").settle().lacks_words("✗");
            assert!(!bench.has_overlay(), "{key} in\n{}", bench.screen());
        }
        bench.keys("z<home>");
        for _ in 0..35 {
            bench.keys("<down>").cuts_nothing();
        }
    }
}

#[test]
fn the_attack_form_passes_over_the_fallen_and_the_attackers_own_side() {
    let script = "horde Hunts troll 2; recruit orc Azag; recruit orc Bolg;\
        improve Bolg magic 10; attack Bolg Azag";
    after(script, Lang::En).keys("<down>a<enter>").settle().shows("Hunts-1 strikes Bolg");
}

#[test]
fn a_large_group_starts_folded_and_the_arrows_unfold_and_fold_it() {
    let mut bench = after("horde Hunts troll 50; horde Pair orc 2", Lang::En);
    bench.shows("+ Hunts").lacks_words("Hunts-1").shows("Pair-2");
    bench.keys("<right>").shows("− Hunts").keys("<right><down>").shows_row("› Hunts-2");
    bench.keys("<left><left>").shows_row("› + Hunts").lacks_words("Hunts-1");
    bench.keys("<end>").shows_row("› Armoury").keys("<home>").shows_row("› − Player");
}

#[test]
fn a_command_about_a_folded_member_brings_it_into_sight() {
    let mut bench = after("horde Hunts troll 50", Lang::En);
    bench.keys(":arena improve Hunts-40 warded 1<enter>").shows_row("› Hunts-40");
}

#[test]
fn a_removal_leaves_the_cursor_nearby_and_can_be_undone() {
    let mut bench = furnished(Lang::En);
    bench.keys("<end>-").shows("Roland goes back to its own sword.").shows_row("› Armoury");
    bench.keys("u").shows_row("Durandal 3 days left");
    bench.click("Ronces").keys("-").shows_row("› Roland").lacks_words("Ronces-1");
}

#[test]
fn the_tab_is_played_by_clicks_alone() {
    let mut bench = furnished(Lang::En);
    bench.click("− Ronces").lacks_words("Ronces-1").click("+ Ronces").shows("Ronces-1");
    let morgane = bench.find("Morgane");
    bench.click_at(morgane).click_at(morgane).shows("Morgane pays");
    bench.click("fatigue off").shows("fatigue on");
    bench.click("end day").settle().shows("2 days left");
    bench.hover("Roland").shows("Roland, human: strength 70, protection 5, vitality 100.");
    bench.click("Roland").hover("amplified").shows("An amplified rune adds 10 to strength.");
    // The rival stands on the right of the yard.
    bench.click_at(Position::new(47, 4)).shows("Roland strikes Bruna for 50.");
}

#[test]
fn every_kind_of_selection_draws_at_any_size_with_the_longest_names() {
    let [army, horde, sword] = ["猫", "é", "W"].map(|letter| letter.repeat(60));
    let script = format!(
        "player {army} 1000000000; army {army} troll; horde {horde} orc 9; enlist {army} {horde};\
        recruit orc Azag; improve Azag magic 39999999.99; attack Azag {horde};\
        forge sword {sword}; improve {sword} timed 1000000000; fatigue on"
    );
    let mut bench = after(&script, Lang::Fr);
    for (columns, rows) in [(80, 24), (81, 31), (129, 25), (160, 45), (250, 24)] {
        bench.resize(columns, rows).keys("<home>");
        for _ in 0..7 {
            bench.keys("<down>").shows("›");
        }
        bench.shows("avec fatigue");
    }
}

#[test]
fn an_empty_arena_says_how_to_begin() {
    after("", Lang::En).shows("Press r to recruit a fighter.").cuts_nothing();
    after("", Lang::Fr).keys("<down>").shows("pour forger une arme").cuts_nothing();
}
