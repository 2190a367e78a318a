# `$id` is the duellist's keyword, and `$who` its name.
duel-name-you = You
duel-name-milo = Milo
duel-name-brakka = Brakka
duel-name-morwen = Morwen
duel-name-blue = Blue
duel-name-red = Red
duel-rival-milo = Milo, the squire
duel-rival-brakka = Brakka, the sergeant
duel-rival-morwen = Morwen, the witch
duel-quoted = “{ $words }”
duel-says = { $who }: { $remark }

# Keys and commands.
duel-about = Buy troops and runes from the market, then fight. Your army is on the left, a unit to a lane, with a heart for each fighter and a ◆ for each rune. ↑ and ↓ choose within a list, and ← and → cross the field. A figure in brackets counts again in the next round.
duel-key-choose = choose
duel-key-choose-help = Buy the offer, give the rune to the unit, or strike
duel-key-sums = the sums
duel-key-sums-help = In battle, show or hide what each of the selected unit's runes adds
duel-key-rename = name
duel-key-rename-help = Name a unit or its weapon
duel-do-begin = begin
duel-do-skip = skip
duel-do-hire = hire
duel-do-bind = give it
duel-do-aim = take aim
duel-do-strike = strike
duel-do-pass = pass
duel-form-unit = Unit
duel-form-part = Name for
duel-form-itself = the unit
duel-form-weapon = its weapon
duel-form-name = Name
duel-help-buy = Hire a unit from the market, by its number.
duel-help-bind = Buy a rune for one of your units, by its letter or its name.
duel-help-pass = End your muster: the first to pass strikes first. In battle, strike no more this round.
duel-help-attack = Order one of your units to strike an enemy.
duel-help-rename = Name one of your units. It takes no turn.
duel-help-engrave = Name the weapon of one of your units. It takes no turn.

# Before the first move.
duel-muster = Muster
duel-battle = Battle
duel-victory = Victory
duel-intro-muster = Buy in turns. Pass first to strike first.
duel-intro-battle = { $rounds } rounds, the last ×{ $finale }. 100 damage fells a fighter.
duel-intro-exposed = Once struck, a unit loses its protection that round.
duel-intro-victory = Most fighters standing, then most health.

# Over the field. A stage and a turn share 30 columns.
duel-round = Round { $round } of { $rounds }
duel-turn = { $id ->
        [you] your turn
       *[other] { $who }'s turn
    }
duel-turn-twice = { $id ->
        [you] you pick twice
       *[other] { $who } picks twice
    }
duel-passed = ready
duel-coins = { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
duel-fighters = { $count ->
        [one] { $count } fighter
       *[other] { $count } fighters
    }
duel-standing = { $count } standing
duel-explain-standing = Whoever has more fighters standing after the last round wins.

# The cards have 14 columns, and a forecast 10.
duel-strength = strength
duel-protection = protection
duel-price = coins
duel-talent = talent
duel-card-done = done
duel-card-exposed = no protection
duel-card-fallen = all fallen
duel-explain-hearts = Each heart is a fighter, with 100 vitality.
duel-explain-runes = Runes: { $runes }.
duel-damage = { $damage } damage
duel-blocked = blocked
duel-fall = { $fallen ->
        [one] { $fallen } falls
       *[other] { $fallen } fall
    }
duel-lost = lost { $fallen }

# The market.
duel-market-battalions = Battalions
duel-market-hordes = Hordes: larger, weaker
duel-market-runes = Runes
duel-market-on = on { $unit }
duel-market-halves = pierce 50%
duel-market-once = one blow
duel-rune-amplified = +{ $n } strength a weapon, ×1.5 in a battalion, ×0.75 in a horde.
duel-rune-warded = +{ $n } protection a weapon, against the first blow of each round.
duel-rune-magic = Both figures ×{ $n }, earlier runes too.
duel-rune-fleeting = Doubles the unit's first blow.
duel-rune-invisible = The unit's blows ignore half of any protection.
duel-gain-strength = { $unit }: strength { $from } → { $to }.
duel-gain-protection = { $unit }: protection { $from } → { $to }.
duel-rune-sum = That is { $sign } × { $count } × { $times } ({ $formation }).
duel-no-bearer = Hire a unit first.

# The line that guides.
duel-advice-hire = This race has no talent.
duel-advice-sheet = Runes apply in order, from the top.
duel-advice-bearer = Which unit gets it?
duel-advice-attacker = Who strikes? ↑↓ shows what each would do.
duel-sum = { $strength } strength − { $protection } protection = { $damage } damage.
duel-sum-halved = { $strength } − { $protection } halved protection = { $damage } damage.
duel-sum-exposed = Exposed: all { $strength } strength goes through.
duel-sum-guarded = { $strength } − { $protection } guarded protection = { $damage } damage.
duel-sum-pounce = Exposed, and pounced on ×{ $times }: { $damage } damage.
duel-answer = { $fallen ->
        [0] Their reply fells nobody.
       *[other] Then { $attacker } can fell { $fallen } of { $target }.
    }
duel-answers = Then their { $blows } blows can fell { $fallen }.
duel-tip-runes = A rune works on every fighter. Buy a + rune before a × rune.
duel-tip-pass = Passing ends your muster. The first to pass strikes first.
duel-tip-battle = Choose who strikes, then whom. Each unit strikes once a round.
duel-tip-exposed = Once struck, a unit is exposed: no protection this round.
duel-tip-open = Even a blocked blow exposes: open weak, follow strong.
duel-tip-early = Hit a unit before it strikes: the fallen deal nothing.
duel-tip-threat = × on your hearts: their worst reply.
duel-tip-wounded = An orange heart is a wounded fighter, who falls next.
duel-lesson-heads = You fought well, but hired { $own } fighters against { $theirs }. Cheap ones count too.
duel-lesson-order = { $unit } decided it. Next time, hit such a unit before it strikes.
duel-lesson-guard = { $unit } decided it. Expose tauren with a weak blow, then follow with a strong one.
duel-lesson-regrow = { $unit } decided it. Trolls come back: finish them within one round.
duel-lesson-rage = { $unit } decided it. Wounds do not slow orcs: wipe them out, or hire them yourself.
duel-lesson-pounce = { $unit } decided it. Hit humans early, before others expose you to them.
duel-lesson-close = So close! Next time, aim the last round at those who are nearly down.

duel-pass-title = End your muster?
duel-pass-cost = You could still hire with your { $purse } coins. They are no use in battle.
duel-pass-empty = With no unit, you cannot win.
duel-pass-lead = You would strike first.
duel-pass-confirm = Pass
duel-hold-title = Hold your ground?
duel-hold-cost = None of your units would strike again in this round. It is the quick way out of a lost battle.

# What has happened.
duel-hires = { $id ->
        [you] You hire
       *[other] { $who } hires
    } { $unit } for { $price } coins.
duel-binds = { $id ->
        [you] You give
       *[other] { $who } gives
    } { $rune } to { $unit }.
duel-passes-first = { $id ->
        [you] You pass
       *[other] { $who } passes
    }, and will strike first.
duel-passes = { $id ->
        [you] You pass.
       *[other] { $who } passes.
    }
duel-holds = { $id ->
        [you] You strike
       *[other] { $who } strikes
    } no more in this round.
duel-spent = { $id ->
        [you] You can buy nothing more, and pass.
       *[other] { $who } can buy nothing more, and passes.
    }
duel-strikes = { $id ->
        [you] You send
       *[other] { $who } sends
    } { $attacker } at { $target }: { $outcome }.
duel-wielding = { $unit } with { $weapon }
duel-brief-pounces = { $unit } { $count ->
        [one] pounces on { $target } (−{ $fallen })
       *[other] pounce on { $target } (−{ $fallen })
    }
duel-brief-fells = { $unit } { $count ->
        [one] fells { $fallen } of { $target }
       *[other] fell { $fallen } of { $target }
    }
duel-then-next-round = Round { $round }: { $blows }.
duel-brief-wounds = { $unit } { $count ->
        [one] wounds { $target }
       *[other] wound { $target }
    }
duel-brief-exposes = { $unit } { $count ->
        [one] exposes { $target }
       *[other] expose { $target }
    }
duel-idle = No blow for { $unit }: it could hurt nobody.
duel-settled = No blow left could fell anyone.
duel-round-begins = Round { $number }: { $id ->
        [you] you strike
       *[other] { $who } strikes
    } first.
duel-renamed = Unit { $unit } is now called { $name }.
duel-engraved = Unit { $unit }'s weapon is now called { $name }.

# The ending.
duel-wins = { $id ->
        [you] You win!
       *[other] { $who } wins.
    }
duel-yields = { $who } yields. You win!
duel-draw = A draw.
duel-by-heads = { $won ->
        [one] { $won } fighter
       *[other] { $won } fighters
    } left standing against { $lost }: a margin of { $margin }.
duel-by-vitality = As many left standing on each side, with { $won } health against { $lost }.
duel-by-nothing = As many left standing on each side, and as much health.
duel-round-by-round = Round by round: { $tallies }
duel-deadliest = { $id ->
        [you] Your
       *[other] { $who }'s
    } deadliest unit, { $unit }, felled { $count }.
duel-ending-won = Won
duel-ending-lost = Lost
duel-ending-draw = A draw
duel-ending-blue = Blue won
duel-ending-red = Red won

# Hints.
duel-why-hire = { $unit } bring the most for their price.
duel-why-wall = { $unit } are hard to fell, and each one counts.
duel-why-lead = Striking first is worth more than what is left.
duel-why-pass = Nothing that is left would help.
duel-why-exposed = Send { $attacker } at { $target }, while exposed.
duel-why-open = Use { $attacker } to expose { $target }.
duel-why-early = Send { $attacker } at { $target }, before they strike.
duel-why-blow = Send { $attacker } at { $target }.

# Refusals.
duel-refused-muster-is-over = The muster is over: the battle has begun.
duel-refused-no-battle-yet = The battle begins once both players have passed.
duel-refused-no-such-offer = There is no such offer: they are numbered from 1 to { $most }.
duel-refused-sold = That offer has been sold.
duel-refused-not-a-unit = That offer is a rune: use arena bind, with a unit.
duel-refused-not-a-rune = That offer is a unit: use arena buy.
duel-refused-purse = It costs { $price } coins, and the purse holds { $purse }.
duel-refused-no-place = All four places are taken.
duel-refused-runes = A unit takes at most { $most } runes.
duel-refused-no-such-unit = No unit is called “{ $name }”. Use its letter, from arena show, or its name.
duel-refused-out-of-turn = { $id ->
        [you] That unit is { $owner }'s, and it is your turn.
       *[other] That unit is { $owner }'s, and it is { $turn }'s turn.
    }
duel-refused-own-side = A unit strikes only the enemy.
duel-refused-fallen = That unit has fallen.
duel-refused-has-struck = That unit has already struck in this round.
duel-refused-rivals-unit = Only { $rival } can name that unit.
duel-refused-name-taken = The name “{ $name }” is taken, by a unit, a weapon or a unit's letter.

# `arena show`.
duel-show-muster = Muster. It is { $id ->
        [you] your
       *[other] { $who }'s
    } turn to buy or pass. Whoever has more fighters standing after { $rounds } rounds wins.
duel-show-battle = Round { $round } of { $rounds }. It is { $id ->
        [you] your
       *[other] { $who }'s
    } turn to strike.
duel-show-army = { $who }: { $standing } standing, { $purse } coins.
duel-show-figures = { $formation } ({ $weapon }), strength { $strength }, protection { $protection }
duel-show-unit = { $unit }: { $figures }, vitality { $vitality }.
duel-show-fallen = { $unit }: all fallen.
duel-show-has-struck = It has struck in this round.
duel-show-exposed = It is exposed: no protection until the round ends.
duel-show-offer = Offer { $number }, { $ware } for { $price } coins: { $about }
duel-show-blow = { $damage } to { $unit }
duel-show-prospects = { $unit } would deal { $blows }.

duel-sim-title = Duel against { $against }
duel-sim-first = The first mover won { $share } %.
duel-sim-races = In the winning armies: { $races }.

# The rule book.
duel-rule-muster = Each player has { $purse } coins and four places. Take turns buying from one open market: first one pick, then two, then one each. Passing ends your muster, and the first to pass strikes first. A player who can buy nothing passes.
duel-rule-units = A unit's strength and protection are the sum of its standing fighters' weapons: × 0.75 in a horde, which costs a quarter less, and × 1.5 in a battalion. A fighter has 100 vitality.
duel-rule-runes = A rune goes on every weapon of one unit, after those that it has, and a unit takes { $most }. The order matters: a sword with +15 then ×2 has 80 strength, and the other way 65.
duel-rule-battle = In each of { $rounds } rounds, take turns ordering a unit that has not yet struck to strike any enemy. A blow deals its strength less the target's protection, and what one fighter cannot take passes to the next. The lead changes each round, and in the last all strength counts ×{ $finale }.
duel-rule-exposed = A unit that has already been struck in this round is exposed, and has no protection, even if that blow did no damage. An army's last unit to strike stands down if it could hurt nobody.
duel-rule-score = Whoever has more fighters standing wins, and vitality breaks a tie. The score is the margin in standing fighters. There are no dice and no secrets.
duel-leads = { $count } ready, first blow
duel-opens = exposes
duel-share-won = I beat { $rival } { $own }–{ $theirs }.
duel-share-lost = I lost { $own }–{ $theirs } to { $rival }. Can you do better?
duel-card-first-blow = first hit
duel-refused-out-of-reach = On the bridges, that lane is out of reach.

# The grounds. A rule has 66 columns, and a motto 50.
duel-rule-grounds = Above the easy level, each duel is fought on a ground that bends one rule for both armies.
duel-show-ground = { $ground }. { $rule }
duel-ground-meadow = Meadow
duel-ground-bridges = Bridges
duel-ground-bridges-rule = A unit strikes only the lane it faces, or one next to that.
duel-ground-bridges-motto = Bridges: strike ahead, or one lane aside
duel-ground-marsh = Marsh
duel-ground-marsh-rule = Strength stops at { $most }, before the last round raises it.
duel-ground-marsh-motto = Marsh: runes add no strength past { $most }
duel-ground-sands = Quicksand
duel-ground-sands-rule = A unit that strikes loses its own protection for the round.
duel-ground-sands-motto = Quicksand: striking exposes the striker too
duel-ground-eclipse = Eclipse
duel-ground-eclipse-rule = Strength counts ×{ $first } in the first round.
duel-ground-eclipse-motto = Eclipse: strength ×{ $first } in round 1
duel-tip-lanes = Units fill the lanes from the top, as they are hired.
duel-last-round = Last round ×{ $finale }
duel-last-round-begins = Last round, all strength ×{ $finale }: { $id ->
        [you] you strike
       *[other] { $who } strikes
    } first.
duel-next-opens = Next round: { $id ->
        [you] you open
       *[other] { $who } opens
    }
duel-next-tie = In a tie, health wins: { $own } to { $theirs }
duel-turn-twice-next = Then { $id ->
        [you] you pick
       *[other] { $who } picks
    } twice
duel-pass-opens = Pass now: { $id ->
        [you] you open
       *[other] { $who } opens
    }
duel-pass-fells = Pass now: { $attacker } could fell { $fallen } first

# The races' talents. A name has 6 columns.
duel-talent-pounce = pounce
duel-talent-pounce-rule = Humans pounce: strength ×{ $times } on units struck this round.
duel-talent-rage = rage
duel-talent-rage-rule = Orcs rage: unlike others, they lose no strength as they fall.
duel-talent-regrow = regrow
duel-talent-regrow-rule = Trolls regrow { $care } health each round, unless all have fallen.
duel-talent-guard = guard
duel-talent-guard-rule = Tauren guard: until struck, they lend { $percent }% protection above and below.
