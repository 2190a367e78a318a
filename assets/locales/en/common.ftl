common-and = { $first } and { $last }
common-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
common-tab-hero = Hero
common-tab-arena = Arena
common-tab-colony = Colony
common-tab-mail = Mail
common-level-easy = easy
common-level-normal = normal
common-level-hard = hard
common-status-offline = offline
common-status-online = online
common-status-in_combat = in combat
common-status-ko = KO
common-formation-horde = horde
common-formation-battalion = battalion
common-formation-army = army
common-rune-amplified = amplified
common-rune-warded = warded
common-rune-magic = magic
common-rune-fleeting = fleeting
common-rune-timed = timed
common-rune-vengeful = vengeful
common-rune-invisible = invisible
common-building = Building { $name }
common-house = { $family }'s house
common-empty-house = empty house
common-mode-minigames = Minigames
common-mode-campaign = Campaign
common-mode-daily = Daily campaign
common-mode-puzzle = Daily puzzle
common-mode-workshop = Workshop
common-mode-lessons = Lessons
common-mode-duel = Duel
common-two-players = for two
common-founded = { $names } { $count ->
        [one] hatches
       *[other] hatch
    }. Day 1 begins.
common-dealt = A new game, on seed { $seed }.
common-no-colony = There is no colony yet: start one with colony new and some names.
common-refused-not-in-this-mode = That cannot be done in this mode.
common-refused-over = This game is over.
common-refused-rivals-turn = It is your rival's turn.
common-help-empty = Remove every hero, unit, weapon, tamagoshi and door.
common-emptied = The Workshop is empty.
common-caveat-seen = practice
common-caveat-helped = practice, with help
common-caveat-packs = with a pack
common-cost-seen = This game is practice, since its deal has been seen: it earns nothing.
common-cost-helped = With help, this game is practice: no best score, medal or rank.
common-cost-packs = This game uses a pack: it earns no medal or rank.
