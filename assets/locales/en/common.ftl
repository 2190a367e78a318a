common-and = { $first } and { $last }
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
common-mode-daily = Daily
common-mode-workshop = Workshop
common-founded = { $names } { $count ->
        [one] hatches
       *[other] hatch
    }. Day 1 begins.
common-dealt = { $game }: a new game on seed { $seed }.
common-no-colony = There is no colony yet: start one with colony new and some names.
common-not-in-this-mode = That cannot be done in this mode.
common-over = This game is over.
