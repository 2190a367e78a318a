arena-help-show = Sum up the gates and the market, or give the figures of one of them, or everything and the warlord.
arena-help-buy = Hire a unit from the market, straight to a gate (west, north or east).
arena-help-replace = Hire a unit in the place of one of yours, which is sold.
arena-help-bind = Buy a rune from the market and bind it to a unit.
arena-help-move = Send a unit to another gate. A battalion needs a night to form up there.
arena-help-swap = Make two units trade gates.
arena-help-dismiss = Send a unit home, for part of its price.
arena-help-rest = Let a wounded unit sit out tonight and heal, or call it back.
arena-help-aim = Strike the lieutenant or the warlord before the raiders, or stop doing so.
arena-help-mend = Pay the mason to mend some of the wall.
arena-help-restock = Pay for a fresh market. Earlier orders can no longer be taken back.
arena-help-undo = Take back the last of today's orders.
arena-help-next = Let night fall, and fight as forecast.

arena-gate-west = West gate
arena-gate-north = North gate
arena-gate-east = East gate
arena-the-west = the west gate
arena-the-north = the north gate
arena-the-east = the east gate
arena-count-human = { $count ->
        [one] { $count } human
       *[other] { $count } humans
    }
arena-count-orc = { $count ->
        [one] { $count } orc
       *[other] { $count } orcs
    }
arena-count-troll = { $count ->
        [one] { $count } troll
       *[other] { $count } trolls
    }
arena-count-tauren = { $count } tauren
arena-count-marauders = { $count ->
        [one] { $count } marauder
       *[other] { $count } marauders
    }
arena-count-brutes = { $count ->
        [one] { $count } brute
       *[other] { $count } brutes
    }
arena-count-rams = { $count ->
        [one] { $count } ram
       *[other] { $count } rams
    }
arena-count-deserters = { $count ->
        [one] { $count } deserter
       *[other] { $count } deserters
    }
arena-count-stalkers = { $count ->
        [one] { $count } stalker
       *[other] { $count } stalkers
    }
arena-count-thieves = { $count ->
        [one] { $count } thief
       *[other] { $count } thieves
    }
arena-count-sappers = { $count ->
        [one] { $count } sapper
       *[other] { $count } sappers
    }
arena-count-guard = { $count ->
        [one] { $count } guard
       *[other] { $count } guards
    }
arena-your-general = your general
arena-yours = { $count ->
        [one] your { $members }
       *[other] your { $members }
    }
arena-general = general
arena-formed-horde = a horde of { $members }
arena-formed-battalion = a battalion of { $members }
arena-formed-army = a general
arena-figures = strength { $strength }, protection { $protection }, health { $vitality }
arena-holding = { $line }, holding back { $held } wall damage
arena-raid = { $raiders } ({ $figures }), { $damage } wall damage each
arena-raid-theft = { $raiders } ({ $figures }), { $damage } coins stolen each
arena-the-lieutenant = The lieutenant
arena-ware-company = { $company }.
arena-ware-rune = the rune { $rune }. { $effect }
arena-rune-amplified = Bound to one unit for good: each of its fighters gains { $n } strength.
arena-rune-warded = Bound to one unit for good: it takes less damage ({ $n } protection each).
arena-rune-magic = Bound to one unit for good: its strength and protection × { $n }.
arena-rune-fleeting = It doubles one unit's strength for { $n ->
        [one] one blow
       *[other] { $n } blows
    }. A night has three.
arena-rune-timed = It doubles one unit's strength. At the gates, it never wears off.
arena-rune-vengeful = It acts once the unit is hurt: { $n } strength for every 25 health lost.
arena-rune-invisible = One unit's blows go through half of the raiders' protection.

arena-bought = Hired for { $price } coins: { $company } takes { $gate } as unit { $unit }.
arena-bought-forming = Hired for { $price } coins: { $company } forms up at { $gate } as unit { $unit }, and fights from tomorrow.
arena-bound = Unit { $unit }'s weapons glow: { $rune }.
arena-moved = Unit { $unit } marches to { $gate }.
arena-moved-forming = Unit { $unit } marches to { $gate }, and needs tonight to form up.
arena-dismissed = Unit { $unit } goes home.
arena-dismissed-sold = Unit { $unit } goes home, and the purse gains { $refund ->
        [one] { $refund } coin
       *[other] { $refund } coins
    }.
arena-rests = Unit { $unit } rests: it misses tonight's fight, and regains { $vitality } health.
arena-roused = Unit { $unit } goes back on the wall.
arena-aimed-lieutenant = At { $gate }, every blow goes to the lieutenant first.
arena-aimed-warlord = At { $gate }, every blow goes to the warlord first.
arena-unaimed = At { $gate }, every blow goes to the raiders first.
arena-restocked = For { $price } coins, the market is stocked afresh.
arena-mended = For { $price } coins, the mason mends { $stones } of the wall.
arena-perked = { $name }, at { $gate }: { $edge }.
arena-felled = { $name } falls!
arena-felled-ransom = { $name } falls, and is ransomed for { $ransom } coins.
arena-withdrew = { $name } withdraws, unbeaten.
arena-fought-routed = { $gate }: { $slain } slain, and the rest flee.
arena-fought-robbed = { $gate }: { $slain } slain, and { $stolen ->
        [one] { $stolen } coin
       *[other] { $stolen } coins
    } stolen.
arena-undone = The last hire or move at the gates is taken back.
arena-fought-held = { $gate }: { $slain } slain, and it holds.
arena-fought-dearly = { $gate }: { $slain } slain, but the guard is down.
arena-fought-breached = { $gate }: { $slain } slain, wall −{ $loss }.
arena-wiped-out = Unit { $unit } has fallen to the last.
arena-champion-fell = { $name } falls at the gate.
arena-dawn = Day { $day }: the purse gains { $income } coins.
arena-spoke = { $name }: { $line }
arena-lost = The wall falls on night { $night }.
arena-won = The siege is lifted, and the wall stands at { $wall }.

arena-over = The siege is over.
arena-no-offer = Offer { $offer } is not on sale.
arena-not-a-unit = Offer { $offer } is a rune: bind it to a unit.
arena-not-a-rune = Offer { $offer } is a unit: buy it for a gate.
arena-no-unit = You have no unit { $unit }.
arena-purse-short = Too dear: the purse is short by { $missing }.
arena-full = There is only room for { $room ->
        [one] one unit
       *[other] { $room } units
    } at { $gate }.
arena-already-there = Unit { $unit } is already at { $gate }.
arena-same-gate = Units { $unit } and { $other } are at the same gate.
arena-too-many-runes = That unit can bear only { $limit ->
        [one] one rune
       *[other] { $limit } runes
    }.
arena-overloaded = That unit's weapons cannot bear so much power.
arena-unhurt = That unit has no wound, and needs no rest.
arena-no-leader = Neither the lieutenant nor the warlord fights tonight.
arena-no-restock = The market has nothing more to bring out today.
arena-nothing-to-mend = The mason has nothing to mend.
arena-nothing-to-undo = There is no order to take back.

arena-why-saves-wall = That saves { $wall } of the wall tonight.
arena-why-saves-coins = That keeps { $coins } coins from the thieves.
arena-why-recovers = The unit can be spared tonight, and would heal.
arena-why-fells-lieutenant = That brings the lieutenant's ransom within reach.
arena-why-fells-warlord = That brings the warlord's fall within reach.
arena-why-sells = That unit is worth less than the { $coins ->
        [one] coin
       *[other] { $coins } coins
    } that it fetches.
arena-why-spare-coins = You have coins to spare, and nothing on sale is worth them.
arena-why-mends = These coins do most for the wall in the mason's hands.
arena-why-spares-wounds = That spares your units some wounds tonight.
arena-why-tomorrow = Raiders come to { $gate } tomorrow.
arena-why-later-nights = That pays off in the nights to come.
arena-why-makes-room = That makes room for a hire at { $gate }.
arena-why-ready = All three gates will hold tonight.
arena-why-endures = Tonight has a cost ({ $cost }), but no other order is worth its price.
arena-why-cuts-losses = The wall will lose { $loss }, but no other order is worth its price.

arena-brief-gate = { $gate }: { $count ->
    [0] empty
   *[other] { $units }
    }.
arena-brief-tonight = Tonight { $raid }, { $cost }.
arena-brief-tomorrow = Tomorrow { $raid }, { $cost }.
arena-brief-offer = Offer { $offer }: { $ware }, { $price } coins.
arena-show-day = Day { $day }. Wall { $wall }, purse { $purse }.
arena-show-warlord = On night 10, { $name } comes to { $gate } with { $guard }.
arena-show-gate = { $gate }: tonight the wall loses { $loss }, and the defenders { $wounds } health.
arena-show-tonight = Tonight: { $raid }.
arena-show-tomorrow = Tomorrow: { $raid }.
arena-show-outlook = Tomorrow's forecast, after tonight's wounds: { $cost }.
arena-show-unit = Unit { $unit }: { $company }.
arena-show-forming = Unit { $unit }, forming up until tomorrow: { $company }.
arena-show-resting = Unit { $unit }, resting until tomorrow: { $company }.
arena-show-rule = While the warlord stands: { $rule }
arena-show-stolen = They will steal { $stolen } coins.
arena-show-aimed = Your units strike the leader first.
arena-show-falls = { $name } will fall.
arena-show-survives = { $name } will get away.
arena-show-restock = A fresh market costs { $price } coins.
arena-show-champion = { $name } leads them as one army ({ $figures }).
arena-show-champion-falls = { $name } would be knocked out tonight.
arena-show-offer = Offer { $offer }, for { $price } coins: { $ware }

arena-kit-watch = You start with the town watch: strong, and slow to move.
arena-kit-warband = You start with an orc warband, which runs wherever it is needed.
arena-kit-herd = You start with tauren at every gate, and not one sword.
arena-kit-veterans = You start with an old general and a few trolls.
arena-kit-treasury = You start with a full treasury, and nobody on the wall.

arena-warlord-grukka = Grukka the Many
arena-twist-grukka = Marauders come in floods: they hit hard, and fall fast.
arena-speech-grukka-challenge = I counted your guards. Then I counted my cousins.
arena-speech-grukka-taunt = Those were only the second cousins.
arena-speech-grukka-threat = My aunts have heard about you.
arena-speech-grukka-arrival = Set the table. The whole family is here.
arena-speech-grukka-triumph = Cosy. We shall need more beds.
arena-speech-grukka-defeat = What shall I tell Grandmother?
arena-speech-grukka-fall = Ow. I am telling all of my mothers.
arena-warlord-ironhorn = Old Ironhorn
arena-twist-ironhorn = Rams come early and often: only heavy blows hurt them.
arena-speech-ironhorn-challenge = I have never once used a door handle.
arena-speech-ironhorn-taunt = Knock, knock.
arena-speech-ironhorn-threat = Good oak, that. I can hear where it will split.
arena-speech-ironhorn-arrival = Stand back. I need a run-up.
arena-speech-ironhorn-triumph = There. It was open all along.
arena-speech-ironhorn-defeat = Oh. It says “pull”.
arena-speech-ironhorn-fall = So that is how the door feels.
arena-warlord-vesper = Vesper the Unseen
arena-twist-vesper = Raiders strike first, and stalkers hit your strongest unit.
arena-speech-vesper-challenge = Do not bother to look for me.
arena-speech-vesper-taunt = Your sentry snores. I tucked him in.
arena-speech-vesper-threat = I read your plans. Dreadful spelling.
arena-speech-vesper-arrival = Behind you.
arena-speech-vesper-triumph = Hush now. Put out the lamps.
arena-speech-vesper-defeat = You never saw me. Is that clear?
arena-speech-vesper-fall = Oh. You can see me?
arena-warlord-corvane = Marshal Corvane
arena-twist-corvane = Deserters come in battalions: few, but they maul the unshielded.
arena-speech-corvane-challenge = Your surrender is set for the tenth, at dusk. Be punctual.
arena-speech-corvane-taunt = You call that a line? I have seen straighter soup.
arena-speech-corvane-threat = The chapter on my victory is already at the printer's.
arena-speech-corvane-arrival = Boots polished? Then forward.
arena-speech-corvane-triumph = On schedule.
arena-speech-corvane-defeat = This is not a retreat. It is an appendix.
arena-speech-corvane-fall = I am merely inspecting the ground.
arena-warlord-mossback = Mother Mossback
arena-twist-mossback = Brutes abound, and on even nights the largest raid hits her gate.
arena-speech-mossback-challenge = That gate was my bridge once, dearie. I want it back.
arena-speech-mossback-taunt = Same gate again. I am set in my ways.
arena-speech-mossback-threat = I have put the big pot on.
arena-speech-mossback-arrival = Who has been hitting my boys?
arena-speech-mossback-triumph = Wipe your feet, boys. We live here now.
arena-speech-mossback-defeat = Keep it, then. It was damp anyway.
arena-speech-mossback-fall = I shall just lie here and grow moss.
arena-warlord-quill = Baron Quill
arena-twist-quill = Each night's raids are of equal size: no gate can be left weak.
arena-speech-quill-challenge = Three gates, three tolls. You are in arrears.
arena-speech-quill-taunt = Kindly accept this second reminder.
arena-speech-quill-threat = I shall have to bill you for the arrows.
arena-speech-quill-arrival = I have come to collect in person.
arena-speech-quill-triumph = Sign here, here, and on the rubble.
arena-speech-quill-defeat = Let us call it a gift, for tax purposes.
arena-speech-quill-fall = I should like a receipt for that.

arena-about = Hold the town for ten nights: the Arena's score is what is left of the wall, and more if the warlord falls. Each gate has a lane: your troops, the wall, tonight's raiders, and tomorrow's in the distance. It says exactly what each night will cost. Choose an offer or a unit, carry it from lane to lane while the forecasts follow, and put it down. The bar under a unit is its health.
arena-key-choose = pick/place
arena-key-choose-help = Pick up an offer or a unit, or put it down
arena-key-march = best move
arena-key-march-help = Make the free move that saves most wall tonight
arena-key-mend = mend
arena-key-mend-help = Pay the mason to mend some of the wall
arena-key-dismiss = dismiss
arena-key-dismiss-help = Send the selected unit home, for part of its price
arena-key-rest = rest and heal
arena-key-rest-help = Let the selected unit, or else one that can be spared, miss tonight's fight and heal; or call it back
arena-key-report = the raiders
arena-key-report-help = Read about a gate's raids: their rules, and what answers them
arena-key-restock = restock
arena-key-restock-help = Pay for a fresh market
arena-key-aim = aim
arena-key-aim-help = Strike tonight's leader before the raiders, or stop doing so
arena-key-warlord = warlord
arena-key-warlord-help = See the warlord's tactics, rules and guard
arena-nobody-here = There is nobody here to bear the rune.

arena-advice-late = Slow: they arrive tomorrow.
arena-advice-goal = Hold the wall ten nights. Hire troops!
arena-advice-try = { $effect } { $arrows } try another gate.
arena-saves-wall = This saves { $n } wall { $when }.
arena-costs-wall = This costs { $n } more wall { $when }.
arena-saves-coins = This saves { $n } coins { $when }.
arena-costs-coins = This loses { $n } more coins { $when }.
arena-saves-nothing = This saves no wall for now.
arena-due-tonight = tonight
arena-due-tomorrow = tomorrow
arena-advice-replace = You lose { $unit } (strength { $strength }), sold for { $refund ->
        [0] nothing
        [one] { $refund } coin
       *[other] { $refund } coins
    }.
arena-advice-bind = Carry the rune to a unit with the arrows.
arena-advice-move = { $arrows } carry them to another gate.
arena-advice-safe = Tonight is safe, but not tomorrow.
arena-advice-misplaced = { $key } moves troops, saving { $wall } wall.
arena-advice-threat = Raiders get through. Hire more?
arena-advice-last-swap = The wall falls tonight! Replace a weak unit.
arena-advice-broke = Raiders get through. Fight with { $dusk }.
arena-advice-aim = Their leader can be felled: press { $key }.
arena-advice-rest = { $key } rests { $unit } safely.
arena-tip-leader = Felling a leader wins a prize.
arena-tip-full = At a full gate, a hire joins its own race, or replaces a unit.
arena-undone-falls = The wall falls tonight.
arena-undone-misplaced = At { $gate }, { $unit } would save { $wall } wall.
arena-news-held = Every gate held.
arena-news-wall = The wall lost { $loss }.
arena-news-stolen = Thieves took { $stolen ->
        [one] { $stolen } coin
       *[other] { $stolen } coins
    }.
arena-news-wiped-out = { $units ->
        [one] A unit fell
       *[other] { $units } units fell
    }.
arena-news-income = You earn { $income } coins.
arena-news-hired = Hired for { $price ->
        [0] nothing
        [one] { $price } coin
       *[other] { $price } coins
    }.
arena-news-sold = Sold for { $refund ->
        [0] nothing
        [one] { $refund } coin
       *[other] { $refund } coins
    }.
arena-undone-stingy = The wall will lose { $loss }, and your { $purse } coins are unspent.
arena-undone-aim = { $name } would fall, if you aimed.
arena-undone-mend = Your { $purse } coins could still mend the wall.
arena-do-aim = Aim at their leader
arena-do-mend = Pay the mason
arena-do-march = Send them there
arena-rules-goal = The wall starts at { $wall }, and the game is lost at 0. Each dawn pays a wage of { $wage }, and each raider who falls a bounty of { $bounty }.
arena-rules-units = A gate has room for { $room } units, and a unit for { $runes } runes. A horde fights at once, at any gate. A battalion is twice as strong a head, but slow: it takes a night to arrive at each new gate. A general makes the gate one army, with one blow and one protection. A hire can join a unit of its race, once for each unit.
arena-rules-battle = A night has { $exchanges } exchanges. Your units strike one by one, then the raiders strike the best protected. Each raider left standing damages the wall, less what standing tauren block.
arena-rules-worn = Wounds carry over. A wounded unit can rest: it misses the night, and regains { $rest }% of its full health. An unhurt unit sells for { $resale }% of its price, and a wounded one for less. Tomorrow's forecast counts tonight's wounds and rests.
arena-rules-healed = A unit that still stands at dawn is whole again. It sells for { $resale }% of its price.
arena-rules-restock = A fresh market costs { $price } coins, and { $rise } more each time on the same day.
arena-rules-mason = The mason mends { $stones } of the wall for { $price } coins.
arena-rules-sort = { $sort }. { $rule }
arena-rules-leaders = A lieutenant comes to the warlord's gate on night { $night }, with one of the warlord's rules, and the warlord on night 10. A leader adds to the raiders' blows, and the rules last until the leader falls. Your units strike the raiders first, unless you aim. The lieutenant's fall pays a ransom, and the warlord's adds { $prize } to the Arena's score, up to 100.
arena-sort-marauders = Marauders
arena-sort-brutes = Brutes
arena-sort-thieves = Thieves
arena-sort-rams = Rams
arena-sort-deserters = Deserters
arena-sort-sappers = Sappers
arena-sort-stalkers = Stalkers

arena-key-sums = the sums
arena-key-sums-help = Show or hide the arithmetic behind a gate's forecast
arena-label-take = choose
arena-label-move = move
arena-label-hire = hire
arena-label-replace = sell and hire
arena-label-bind = bind
arena-label-post = put down
arena-label-market = market
arena-label-close = close
arena-label-rouse = call back
arena-label-sell = sell ({ $price ->
        [one] { $price } coin
       *[other] { $price } coins
    })
arena-label-restock = new offers ({ $price } coins)
arena-label-mend = mend { $stones } wall ({ $price } coins)
arena-advice-ready = Every gate will hold. Fight with { $dusk }.
arena-advice-turn = { $arrows } other gates

# What sets each sort of raider apart, in at most 47 columns.
arena-raiders-guard = They are the warlord's best.

# The lanes.
arena-wall = Wall
arena-wall-falls = falls!
arena-casualties = { $fallen ->
        [one] { $fallen } soldier dies
       *[other] { $fallen } soldiers die
    }
arena-units-lost = { $units ->
        [one] a unit dies
       *[other] { $units } units die
    }
arena-your-troops = Your troops
arena-army = Your strength: { $army }
arena-lane-west = West
arena-lane-north = North
arena-lane-east = East
arena-warlord-due = night { $night }: warlord
arena-coins = { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
arena-tonight = Tonight
arena-tomorrow = Tomorrow
arena-quiet-tonight = No raid tonight
arena-quiet-tomorrow = No raid tomorrow
arena-holds = holds
arena-cost = wall −{ $loss }
arena-free = empty
arena-forming = arriving
arena-resting = resting
arena-fleeing = the rest flee
arena-more = and { $count } more
arena-shaman = + healer
arena-rank-lieutenant = lieutenant
arena-rank-warlord = the warlord
arena-has-runes = { $count ->
        [one] rune
       *[other] runes
    }
arena-name-rune = { $kind } rune
arena-on-guard = with { $name }

# The market.
arena-sold = sold
arena-for-hire = For hire
arena-purse = Purse { $coins }
arena-a-rune = rune
arena-rune-name-amplified = strength rune
arena-rune-name-warded = rune
arena-rune-name-magic = ×{ $n } rune
arena-rune-name-fleeting = rune
arena-rune-name-timed = rune
arena-rune-name-vengeful = rune
arena-rune-name-invisible = rune
arena-slow = { $members }, slow
arena-elite = { $members }, elite
arena-point-strength = strength { $n }
arena-point-gain = up to +{ $gain }
arena-point-shield = good shields
arena-point-general = one big blow
arena-point-amplified = more strength
arena-point-warded = armour
arena-point-magic = strength ×{ $n }
arena-point-fleeting = ×2, { $n } blows
arena-point-timed = strength ×2
arena-point-vengeful = fury if hurt
arena-point-invisible = pierces armour
arena-pitch-horde = They fight tonight, and change gate at will.
arena-pitch-battalion = Twice as strong a head, but they need a night to reach a gate.
arena-pitch-army = A gate's units strike as one under a general, and much harder.
arena-shield-quick = Weak, but they take the blows and save { $held } wall a night.
arena-shield-slow = Weak and slow, but they take the blows and save { $held } wall a night.

# What the cursor or the pointer rests on.
arena-about-unit-horde = Quick to change gate.
arena-about-unit = Strength { $strength }, health { $health }%. { $remark }
arena-about-whole = Strength { $strength }. { $remark }
arena-about-resting = They heal instead of fighting.
arena-about-unit-battalion = Slow: a move takes a night.
arena-about-unit-army = This gate strikes as one.
arena-about-runes = { $count ->
        [one] Rune
       *[other] Runes
    }: { $names }.
arena-about-free = A free place, for a unit from the market or from another gate.
arena-about-sold = This stall is empty. The market has new offers every day.
arena-about-guard = On night { $night }, { $name } comes to { $gate } with { $guard }.
arena-threat = { $raiders }: each survivor costs { $damage } wall.
arena-explain-purse = Coins pay for the offers below. Each dawn brings { $wage }, and each raider slain { $bounty }.
arena-explain-wall = The wall stands at { $wall } of { $full }. What is left after night 10 scores.
arena-explain-forecast = { $loss ->
        [0] The wall loses nothing at this gate tonight.
       *[other] The wall loses exactly { $loss } at this gate tonight, unless you act.
    }
arena-explain-tomorrow = Tomorrow, against { $raiders }, { $loss ->
        [0] tonight's survivors would hold the gate.
       *[other] the wall would lose { $loss } with tonight's survivors.
    }
arena-explain-theft = Tomorrow, against { $raiders }, { $loss ->
        [0] you would keep every coin.
       *[other] you would lose { $loss } coins with these units.
    }
arena-explain-knockout = Tomorrow, against { $raiders }, the hero on guard would be knocked out.
arena-explain-champion = { $name } makes the gate fight as one army, and takes the first blows.

# The thing in hand.
arena-change-strength = Strength { $old } → { $new }. { $effect }
arena-change-protection = Protection { $old } → { $new }. { $effect }
arena-change-seen = It will act once every unit at this gate bears one.

# The sums.
arena-column-blow = Strength − protection → damage
arena-column-striker = Tonight's blows
arena-column-health = Target's health
arena-sum-healing = they heal
arena-sum-slain = At { $life } health a raider, { $slain ->
        [0] none falls
        [one] { $slain } falls
       *[other] { $slain } fall
    }.
arena-sum-fled = Half of them are down, so the rest flee.
arena-sum-stolen = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through. Each takes up to { $damage } coins, and you lose { $stolen }.
arena-sum-safe = No raider reaches the wall.
arena-sum-wall = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through, and the wall loses { $through } × { $damage } = { $loss }.
arena-sum-held = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through, { $held } damage is blocked, and the wall loses { $through } × { $damage } − { $held } = { $loss }.

# The ending.
arena-quoted = “{ $line }”
arena-ending-fell = { $ended } Victory: { $name } has fallen!
arena-ending-withdrew = { $ended } { $name } withdraws, unbeaten.
arena-cost-most = Night { $night } cost most: the wall lost { $loss }, above all at { $gate }.
arena-triumph = Your troops slew { $slain } raiders.
arena-try-harder = Not a stone is missing. Try another seed, or a harder level.
arena-try-aiming = Next time, fell the warlord for more points: mass your troops, and aim.
arena-try-spending = { $purse } coins were never spent. Next time, replace weak units.
arena-try-guard = Next time, have your best troops at the warlord's gate by day 9.
arena-try-hordes = Next time, start with quick troops: they fight at once.
arena-try-general = Next time, try a general at a full gate.
arena-try-tomorrow = Next time, look at tomorrow's raids, and post slow troops early.

# Each rule of the raiders and their leaders: in 20 columns, in 47, and what answers it.
arena-brief-rout = flee if half die
arena-rule-rout = They flee once half of them have fallen.
arena-answer-rout = Deal just enough, and spare the rest of your army.
arena-brief-hide = shrug off the weak
arena-rule-hide = Only your strongest unit can hurt them.
arena-answer-hide = Send one big unit, or make the gate one army.
arena-brief-trample = ignore shields
arena-rule-trample = Shields save no wall from them.
arena-answer-trample = Leave the shields elsewhere, and bring swords.
arena-brief-charge = strike first
arena-rule-charge = They strike before you do.
arena-answer-charge = Put shields in front.
arena-brief-flank = hunt elites
arena-rule-flank = They strike your strongest unit, not a shield.
arena-answer-flank = Make the gate one army, or send units you can spare.
arena-brief-steal = steal coins
arena-rule-steal = They take coins, and leave the wall alone.
arena-answer-steal = They raid the wage too, but may be the lesser evil.
arena-brief-sap = rush the wall
arena-rule-sap = You strike once, not three times.
arena-answer-sap = Mass your strength there.
arena-brief-rally = rise again
arena-rule-rally = One raider gets back up between exchanges.
arena-answer-rally = End it quickly, with heavy blows.
arena-brief-frenzy = strike twice
arena-rule-frenzy = They strike twice in the first exchange.
arena-answer-frenzy = Put a thick shield in front.
arena-brief-haste = cut fights short
arena-rule-haste = The night has one exchange fewer.
arena-answer-haste = Bring strength more than protection.
arena-brief-dread = scare quick units
arena-rule-dread = Your quick units strike at half strength.
arena-answer-dread = Post slow ones there, a day early.
arena-brief-mire = bog slow units
arena-rule-mire = Your slow units strike at half strength.
arena-answer-mire = Meet them with quick ones.
arena-brief-discord = foil generals
arena-rule-discord = Nobody can make the gate fight as one army.
arena-answer-discord = Send big units, and keep the general elsewhere.
arena-about-shaman = Their healer, a shaman, raises a fallen raider after each exchange.
arena-about-censor = Their censor strikes out your scroll's place { $place }.
arena-about-leader = { $name } adds { $strength } to their strength, with protection { $protection } and health { $vitality }.
arena-about-rehearsal = On night { $night }, a lieutenant tries that gate with one of the warlord's rules.
arena-threat-theft = { $raiders }: each survivor steals { $damage } coins.
arena-cost-coins = coins −{ $stolen }
arena-cost-hero = hero KO
arena-cost-both = −{ $loss }, KO
arena-report-tonight = Tonight ({ $cost }), { $threat }
arena-report-tomorrow = Tomorrow ({ $cost }), { $threat }
arena-stakes-lieutenant = The lieutenant's fall pays a ransom of { $ransom } coins.
arena-stakes-warlord = The warlord's fall is a victory, and adds to the score.
arena-fate-falls = { $name } will fall
arena-fate-stands = { $name } survives
arena-aim-leader = aim at leader: { $cost }, { $fate ->
        [falls] { $prize }
       *[stands] leader lives
    }
arena-prize-fall = leader falls
arena-prize-points = wins { $points } points
arena-prize-coins = wins { $coins } coins
arena-aim-raiders = aim at guards: { $cost }, leader { $fate ->
        [falls] falls
       *[stands] lives
    }

# What the rest of the town lends to a gate.
arena-perk = { $name }: { $edge }.
arena-perk-when = { $name }: { $edge }, { $when }.
arena-perk-acts = { $perk } It acts tonight.
arena-perk-idle = { $perk } It changes nothing tonight.
arena-edge-first-blow-misses = the raiders' first blow misses
arena-edge-extra-exchange = one more exchange
arena-edge-strike-twice = the defenders strike twice in the first exchange
arena-edge-as-one-army = the gate fights as one army
arena-edge-forms-at-once = battalions form up at once
arena-edge-unseen = the raiders' protection is halved
arena-edge-holds = the wall loses { $n } less
arena-edge-bounty = each raider slain pays { $n ->
        [one] { $n } more coin
       *[other] { $n } more coins
    }
arena-edge-mends = the units regain { $n } health after the night
arena-edge-volley = { $n ->
        [one] { $n } raider falls
       *[other] { $n } raiders fall
    } before the first exchange
arena-when-always = every night
arena-when-tonight = tonight only
arena-when-three-races = at a gate with three races
arena-when-one-race = with two units or more, all of one race
arena-when-one-unit = at a gate with one unit
arena-when-no-battalion = with no battalion at the gate
arena-when-only-battalions = at a gate with battalions and no horde
arena-when-with-champion = at the gate that the hero guards
arena-when-in-peril = against a leader, or in a dare
arena-rule-censor = Your scroll's first charter does not fire.
arena-brief-censor = first charter off
arena-answer-censor = Write your least charter first.
arena-help-join = Hire an offer into a unit of its race. Each unit can be joined once.
arena-joined = Unit { $unit } is joined by { $heads } more, for { $price } coins.
arena-not-kin = Offer { $offer } cannot join unit { $unit }: they must be of one race, and no general.
arena-already-joined = Unit { $unit } has already been joined once.
arena-brief-strength = Strength { $strength }.
arena-show-sum = Strength { $before }, then { $steps }: { $after } in all.
arena-explain-scroll = { $gate }: your troops' strength, through each charter in turn.
arena-toughness = Foes' health { $times }
arena-own-strength = { $gate } strength { $strength }
arena-your-strength = Your strength
arena-idle = { $firing }: not here
arena-censored = { $firing }: censored
arena-without = without { $charter }
arena-mason-in-town = The mason is in town, and takes a stamp.
arena-no-march = Moving one unit would save no wall tonight.
arena-billions = { $n }B
arena-censors-place = place { $place } off
arena-dared = Dared!
arena-label-join = join them
arena-tip-join = Put a hire on a unit of its race: they join, once.
arena-advice-join = They join { $unit }. { $effect }
arena-needs = needs { $strength }
arena-card-saves-wall = saves { $n } wall
arena-card-saves-coins = saves { $n } coins
arena-card-late = from tomorrow
arena-card-saves-tomorrow = helps later
arena-nearer = Strength { $strength }, of the { $need } needed.
arena-cost-last = Night { $night } cost most: it took the wall's last { $loss }.
