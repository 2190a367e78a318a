//! What a seed and the same commands give may change only with the `rules` version.
//!
//! `tests/seeds/rules-N/` holds games that the planner played under today's rules. They are replayed from
//! their commands, because a better planner is no change of rules. After raising `RULES`, delete the
//! folder, and record the new one with `RECORD_SEEDS=1 cargo test --test binary seeds`.

use std::{env, fs, path::Path};

use crate::{
    home::{Home, TABS, current_rules, repository},
    transcript::{DATA, Transcript},
};

/// With these the planner both wins and loses a campaign. If new rules end that, choose others.
const SEEDS: [(&str, u64); 3] = [("easy", 3), ("normal", 1), ("hard", 2)];
/// Starts a transcript's first line, which says how its game is dealt.
const CALL: &str = "# quatrefoil run ";

/// Follows the planner to the end of a game, and notes what is shown at each dawn.
fn record(game: &str, level: &str, seed: u64) -> String {
    let is_campaign = game == "campaign";
    let mode = if is_campaign { "campaign" } else { "minigames" };
    let tab = if is_campaign { "" } else { game };
    let own_show = format!("{tab} show").trim().to_owned();
    let mut shows = vec![own_show.clone()];
    if is_campaign {
        shows.extend(TABS.map(|tab| format!("{tab} show")));
    }

    let options = format!("--mode {mode} --level {level} --seed {seed}");
    let home = Home::new();
    let mut table = home.converse(&options);
    let mut transcript = format!("{CALL}{options}\n");
    let mut day_shown = None;
    loop {
        let now = table.data(&own_show);
        let is_over = now["over"] == true;
        if is_over || day_shown != now["day"].as_u64() {
            day_shown = now["day"].as_u64();
            for show in &shows {
                transcript += &format!("{show}\n{DATA}{}\n", table.data(show));
            }
        }
        if is_over {
            return transcript;
        }
        transcript += &format!("{}\n", table.follow_hint(tab));
    }
}

/// Fails unless the game goes as it was recorded.
fn replay(path: &Path) -> Transcript {
    let transcript = Transcript::read(path);
    let text = fs::read_to_string(path).unwrap();
    let options = text.lines().next().unwrap().strip_prefix(CALL).unwrap();
    transcript.check(&Home::new(), options);
    transcript
}

/// Replays a game at each level. Only a missing file is recorded, so that none is ever replaced.
fn replay_each_level(game: &str) -> [Transcript; 3] {
    let folder = repository().join(format!("tests/seeds/rules-{}", current_rules()));
    SEEDS.map(|(level, seed)| {
        let path = folder.join(format!("{game}-{level}.txt"));
        if !path.exists() {
            let may_record = env::var_os("RECORD_SEEDS").is_some();
            assert!(may_record, "{path:?} is missing: record it with RECORD_SEEDS=1");
            fs::create_dir_all(&folder).unwrap();
            fs::write(&path, record(game, level, seed)).unwrap();
        }
        replay(&path)
    })
}

#[test]
fn the_recorded_minigames_change_only_with_the_rules() {
    for tab in TABS {
        for game in replay_each_level(tab) {
            assert_eq!(game.last_data(&format!("{tab} show")).unwrap()["over"], true);
        }
    }
}

#[test]
fn the_recorded_campaigns_won_and_lost_change_only_with_the_rules() {
    let games = replay_each_level("campaign");
    let won = games.map(|game| game.last_data("show").unwrap()["won"] == true);
    assert!(won.contains(&true) && won.contains(&false), "choose other seeds; won: {won:?}");
}
