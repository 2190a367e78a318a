gates-help-buy = Hire a unit from the market, straight to a gate (west, north or east).
gates-help-replace = Hire a unit in the place of one of yours, which is sold.
gates-help-bind = Buy a rune from the market and bind it to a unit.
gates-help-move = Send a unit to another gate. A battalion needs a night to form up there.
gates-help-swap = Make two units trade gates.
gates-help-dismiss = Send a unit home, for part of its price.
gates-help-rest = Let a wounded unit sit out tonight and heal, or call it back.
gates-help-aim = Strike the lieutenant or the warlord before the raiders, or stop doing so.
gates-help-restock = Pay for a fresh market. Earlier orders can no longer be taken back.
gates-help-undo = Take back the last of today's orders.
gates-help-next = Let night fall, and fight as forecast.

gates-gate-west = West gate
gates-gate-north = North gate
gates-gate-east = East gate
gates-the-west = the west gate
gates-the-north = the north gate
gates-the-east = the east gate
gates-count-human = { $count ->
        [one] { $count } human
       *[other] { $count } humans
    }
gates-count-orc = { $count ->
        [one] { $count } orc
       *[other] { $count } orcs
    }
gates-count-troll = { $count ->
        [one] { $count } troll
       *[other] { $count } trolls
    }
gates-count-tauren = { $count } tauren
gates-count-marauders = { $count ->
        [one] { $count } marauder
       *[other] { $count } marauders
    }
gates-count-brutes = { $count ->
        [one] { $count } brute
       *[other] { $count } brutes
    }
gates-count-rams = { $count ->
        [one] { $count } ram
       *[other] { $count } rams
    }
gates-count-deserters = { $count ->
        [one] { $count } deserter
       *[other] { $count } deserters
    }
gates-count-stalkers = { $count ->
        [one] { $count } stalker
       *[other] { $count } stalkers
    }
gates-count-thieves = { $count ->
        [one] { $count } thief
       *[other] { $count } thieves
    }
gates-count-sappers = { $count ->
        [one] { $count } sapper
       *[other] { $count } sappers
    }
gates-count-guard = { $count ->
        [one] { $count } guard
       *[other] { $count } guards
    }
gates-general = general
gates-formed-horde = a horde of { $members }
gates-formed-battalion = a battalion of { $members }
gates-formed-army = a general
gates-figures = strength { $strength }, protection { $protection }, vitality { $vitality }
gates-holding = { $line }, holding back { $held } wall damage
gates-raid = { $raiders } ({ $figures }), { $damage } wall damage each
gates-raid-theft = { $raiders } ({ $figures }), { $damage } coins stolen each
gates-the-lieutenant = The lieutenant
gates-ware-company = { $company }.
gates-ware-rune = the rune { $rune }. { $effect }
gates-rune-amplified = Each fighter of one unit gains { $n } strength.
gates-rune-warded = Each fighter of one unit gains { $n } protection.
gates-rune-magic = It multiplies one unit's strength and protection by { $n }, for good.
gates-rune-fleeting = It doubles one unit's strength for { $n ->
        [one] its next blow
       *[other] its next { $n } blows
    }.
gates-rune-timed = It doubles one unit's strength. At the gates, it never wears off.
gates-rune-vengeful = A wounded fighter gains { $n } strength for every 25 vitality lost.
gates-rune-invisible = It halves the raiders' protection. With a general or hero, all must bear one.

gates-bought = Hired for { $price } coins: { $company } takes { $gate } as unit { $unit }.
gates-bought-forming = Hired for { $price } coins: { $company } forms up at { $gate } as unit { $unit }, and fights from tomorrow.
gates-bound = Unit { $unit }'s weapons glow: { $rune }.
gates-armed = Unit { $unit } takes up a new weapon: { $weapon }.
gates-moved = Unit { $unit } marches to { $gate }.
gates-moved-forming = Unit { $unit } marches to { $gate }, and needs tonight to form up.
gates-dismissed = Unit { $unit } goes home.
gates-dismissed-sold = Unit { $unit } goes home, and the purse gains { $refund ->
        [one] { $refund } coin
       *[other] { $refund } coins
    }.
gates-rests = Unit { $unit } rests: it misses tonight's fight, and regains { $vitality } vitality.
gates-roused = Unit { $unit } goes back on the wall.
gates-aimed-lieutenant = At { $gate }, every blow goes to the lieutenant first.
gates-aimed-warlord = At { $gate }, every blow goes to the warlord first.
gates-unaimed = At { $gate }, every blow goes to the raiders first.
gates-restocked = For { $price } coins, the market is stocked afresh.
gates-offered = At the market until dusk, as offer { $offer }: { $ware }, { $price ->
        [0] for nothing
        [one] for { $price } coin
       *[other] for { $price } coins
    }.
gates-reinforced = Unit { $unit } gains { $heads ->
        [one] { $heads } fighter
       *[other] { $heads } fighters
    }.
gates-thinned-tonight = Tonight's raid at { $gate } loses { $heads ->
        [one] { $heads } raider
       *[other] { $heads } raiders
    }.
gates-thinned-tomorrow = Tomorrow's raid at { $gate } loses { $heads ->
        [one] { $heads } raider
       *[other] { $heads } raiders
    }.
gates-called-off-tonight = Nobody will come to { $gate } tonight.
gates-called-off-tomorrow = Nobody will come to { $gate } tomorrow.
gates-stripped = { $name } loses a rule: “{ $rule }”
gates-perked = { $name }, at { $gate }: { $edge }.
gates-felled = { $name } falls!
gates-felled-ransom = { $name } falls, and is ransomed for { $ransom } coins.
gates-withdrew = { $name } withdraws, unbeaten.
gates-fought-routed = { $gate }: { $slain } slain, and the rest flee.
gates-fought-robbed = { $gate }: { $slain } slain, and { $stolen ->
        [one] { $stolen } coin
       *[other] { $stolen } coins
    } stolen.
gates-undone = The last order is taken back.
gates-fought-held = { $gate }: { $slain } slain, and it holds.
gates-fought-breached = { $gate }: { $slain } slain, wall −{ $loss }.
gates-wiped-out = Unit { $unit } has fallen to the last.
gates-champion-fell = { $name } falls at the gate.
gates-dawn = Day { $day }: the purse gains { $income } coins.
gates-spoke = { $name }: { $line }
gates-lost = The wall falls on night { $night }.
gates-won = The siege is lifted, and the wall stands at { $wall }.

gates-over = The siege is over.
gates-no-offer = Offer { $offer } is not on sale.
gates-not-a-unit = Offer { $offer } is a rune: bind it to a unit.
gates-not-a-rune = Offer { $offer } is a unit: buy it for a gate.
gates-no-unit = You have no unit { $unit }.
gates-purse-short = That costs { $price } coins, and the purse holds { $purse }.
gates-full = There is only room for { $room ->
        [one] one unit
       *[other] { $room } units
    } at { $gate }.
gates-already-there = Unit { $unit } is already at { $gate }.
gates-same-gate = Units { $unit } and { $other } are at the same gate.
gates-too-many-runes = Unit { $unit } can bear only { $limit ->
        [one] one rune
       *[other] { $limit } runes
    }.
gates-overloaded = Unit { $unit }'s weapons cannot bear so much power.
gates-unhurt = Unit { $unit } has no wound, and needs no rest.
gates-no-rest = In this siege, units cannot rest.
gates-no-leader = Neither the lieutenant nor the warlord fights tonight.
gates-no-restock = The market has nothing more to bring out today.
gates-unraided-tonight = No raid comes to { $gate } tonight.
gates-unraided-tomorrow = No raid comes to { $gate } tomorrow.
gates-comes-anyway = Nothing will keep the warlord away.
gates-nothing-to-strip = The warlord has no rule left to lose.
gates-lone-general = Unit { $unit } is a general, who serves alone.
gates-nothing-to-undo = There is no order to take back.

gates-why-saves-wall = That saves { $wall } of the wall tonight.
gates-why-saves-coins = That keeps { $coins } coins from the thieves.
gates-why-recovers = The unit can be spared tonight, and would regain { $vitality } vitality.
gates-why-fells-lieutenant = That brings the lieutenant's ransom within reach.
gates-why-fells-warlord = That brings the warlord's fall within reach.
gates-why-sells = That unit is worth less than the { $coins ->
        [one] coin
       *[other] { $coins } coins
    } that it fetches.
gates-why-spare-coins = You have coins to spare, and nothing on sale is worth them.
gates-why-spares-wounds = That spares your units some wounds tonight.
gates-why-tomorrow = Raiders come to { $gate } tomorrow.
gates-why-later-nights = That pays off in the nights to come.
gates-why-makes-room = That makes room at { $gate } for offer { $offer }.
gates-why-ready = All three gates will hold tonight.
gates-why-cuts-losses = The wall will lose { $loss }, but no other order is worth its price.

gates-show-day = Day { $day }. Wall { $wall }, purse { $purse }.
gates-show-warlord = On night 10, { $name } comes to { $gate } with { $guard }.
gates-show-gate = { $gate }: tonight the wall loses { $loss }, and the defenders { $wounds } vitality.
gates-show-tonight = Tonight: { $raid }.
gates-show-tomorrow = Tomorrow: { $raid }.
gates-show-outlook = Tomorrow's forecast, after tonight's wounds: { $cost }.
gates-show-unit = Unit { $unit }: { $company }.
gates-show-forming = Unit { $unit }, forming up until tomorrow: { $company }.
gates-show-resting = Unit { $unit }, resting until tomorrow: { $company }.
gates-show-sits-out = Unit { $unit }, whose place the hero takes tonight: { $company }.
gates-show-rule = While the warlord stands: { $rule }
gates-show-stolen = They will steal { $stolen } coins.
gates-show-aimed = Your units strike the leader first.
gates-show-unaimed = Your units strike the raiders first.
gates-show-falls = { $name } will fall.
gates-show-survives = { $name } will get away.
gates-show-restock = A fresh market costs { $price } coins.
gates-show-boost = The defenders' strength is multiplied by { $boost }.
gates-show-champion = { $name } leads them as one army ({ $figures }).
gates-show-offer = Offer { $offer }, for { $price } coins: { $ware }

gates-kit-watch = You start with the town watch: strong, and slow to move.
gates-kit-warband = You start with an orc warband, which runs wherever it is needed.
gates-kit-herd = You start with tauren at every gate, and not one sword.
gates-kit-veterans = You start with an old general and a few trolls.
gates-kit-treasury = You start with a full treasury, and nobody on the wall.

gates-warlord-grukka = Grukka the Many
gates-twist-grukka = Marauders come in floods: they hit hard, and fall fast.
gates-speech-grukka-challenge = I counted your guards. Then I counted my cousins.
gates-speech-grukka-taunt = Those were only the second cousins.
gates-speech-grukka-threat = My aunts have heard about you.
gates-speech-grukka-arrival = Set the table. The whole family is here.
gates-speech-grukka-triumph = Cosy. We shall need more beds.
gates-speech-grukka-defeat = What shall I tell Grandmother?
gates-speech-grukka-fall = Ow. I am telling all of my mothers.
gates-warlord-ironhorn = Old Ironhorn
gates-twist-ironhorn = Rams come early and often: only heavy blows hurt them.
gates-speech-ironhorn-challenge = I have never once used a door handle.
gates-speech-ironhorn-taunt = Knock, knock.
gates-speech-ironhorn-threat = Good oak, that. I can hear where it will split.
gates-speech-ironhorn-arrival = Stand back. I need a run-up.
gates-speech-ironhorn-triumph = There. It was open all along.
gates-speech-ironhorn-defeat = Oh. It says “pull”.
gates-speech-ironhorn-fall = So that is how the door feels.
gates-warlord-vesper = Vesper the Unseen
gates-twist-vesper = Raiders strike first, and stalkers hit your strongest unit.
gates-speech-vesper-challenge = Do not bother to look for me.
gates-speech-vesper-taunt = Your sentry snores. I tucked him in.
gates-speech-vesper-threat = I have read your plans, and mended the spelling.
gates-speech-vesper-arrival = Behind you.
gates-speech-vesper-triumph = Hush now. Put out the lamps.
gates-speech-vesper-defeat = You never saw me. Is that clear?
gates-speech-vesper-fall = Oh. You can see me?
gates-warlord-corvane = Marshal Corvane
gates-twist-corvane = Deserters come in battalions: few, but they maul the unshielded.
gates-speech-corvane-challenge = Your surrender is set for the tenth, at dusk. Be punctual.
gates-speech-corvane-taunt = You call that a line? I have seen straighter soup.
gates-speech-corvane-threat = The chapter on my victory is already at the printer's.
gates-speech-corvane-arrival = Boots polished? Then forward.
gates-speech-corvane-triumph = On schedule.
gates-speech-corvane-defeat = This is not a retreat. It is an appendix.
gates-speech-corvane-fall = I am merely inspecting the ground.
gates-warlord-mossback = Mother Mossback
gates-twist-mossback = Brutes abound, and on even nights the largest raid hits her gate.
gates-speech-mossback-challenge = That gate was my bridge once, dearie. I want it back.
gates-speech-mossback-taunt = Same gate again. I am set in my ways.
gates-speech-mossback-threat = I have put the big pot on.
gates-speech-mossback-arrival = Who has been hitting my boys?
gates-speech-mossback-triumph = Wipe your feet, boys. We live here now.
gates-speech-mossback-defeat = Keep it, then. It was damp anyway.
gates-speech-mossback-fall = I shall just lie here and grow moss.
gates-warlord-quill = Baron Quill
gates-twist-quill = Each night's raids are of equal size: no gate can be left weak.
gates-speech-quill-challenge = Three gates, three tolls. You are in arrears.
gates-speech-quill-taunt = Kindly accept this second reminder.
gates-speech-quill-threat = I shall have to bill you for the arrows.
gates-speech-quill-arrival = I have come to collect in person.
gates-speech-quill-triumph = Sign here, here, and on the rubble.
gates-speech-quill-defeat = Let us call it a gift, for tax purposes.
gates-speech-quill-fall = I should like a receipt for that.

gates-about = Hold the town for ten nights: the Arena's score is what is left of the wall, and more if the warlord falls. Each gate says exactly what tonight's raiders will cost, and whether what is left of its units would hold tomorrow (✓) or not (✗). Under tonight's raiders stands their rule. Pick up an offer or a unit, carry it from gate to gate while the forecasts follow, and put it down. A unit's meter is its health, and a longer one means more fighters. The red banner marks the gate where the warlord will come on night 10.
gates-key-choose = pick/place
gates-key-choose-help = Pick up an offer or a unit, or put it down
gates-key-dismiss = dismiss
gates-key-dismiss-help = Send the selected unit home, for part of its price
gates-key-rest = rest
gates-key-rest-help = Let the selected unit miss tonight's fight and heal, or call it back
gates-key-report = scouts
gates-key-report-help = Read about a gate's raids: their rules, and what answers them
gates-key-restock = restock
gates-key-restock-help = Pay for a fresh market
gates-key-aim = aim
gates-key-aim-help = Strike tonight's leader before the raiders, or stop doing so
gates-key-warlord = warlord
gates-key-warlord-help = See the warlord's tactics, rules and guard
gates-nobody-here = There is nobody here to bear the rune.

gates-advice-hire = { $arrows } try each gate and watch the forecast. { $key } hires, { $back } cancels.
gates-advice-best = This is its best place. { $key } buys it, { $back } cancels.
gates-advice-best-replace = This is its best place. { $key } hires in place of unit { $unit }, { $back } cancels.
gates-advice-replace = { $key } sends unit { $unit } home and hires in its place. { $back } cancels.
gates-advice-swap = { $key } swaps units { $unit } and { $other }. { $back } cancels.
gates-advice-bind = Try the rune on each unit with the arrows. { $key } buys it, { $back } cancels.
gates-advice-move = { $arrows } try each gate and watch the forecast. { $key } posts it, { $back } cancels.
gates-advice-safe = Tonight is safe. Prepare for tomorrow with { $key }, or let night fall with { $dusk }.
gates-advice-misplaced = The wall will lose { $loss }. Unit { $unit } would do better at { $gate }.
gates-advice-threat = The wall will lose { $loss } tonight. Take an offer with { $key }, or fight with { $dusk }.
gates-advice-broke = The wall will lose { $loss }. All is too dear: move units, or fight with { $dusk }.
gates-advice-aim = { $name } is within reach, at no cost to the wall. Aim with { $key }.
gates-advice-rest = Unit { $unit } is wounded, and not needed tonight. Select it, and rest it with { $key }.
gates-advice-report = { $arrows } read about another gate. { $back } or a click goes back to the wall.
gates-tip-forecast = Keep as much of the wall as you can for ten nights. Forecasts are exact. Tomorrow has a ✓ if tonight's survivors would hold it.
gates-tip-forming = A battalion misses a night whenever it changes gate. A horde can run to a new gate every day.
gates-tip-blows = A blow is strength less protection, so one big unit does more harm than two small ones.
gates-tip-wounds = Wounds carry over. Raiders strike the best protected unit, so cheap tauren can shield a costly one.
gates-tip-report = Each sort of raider has a rule, written under its name. The scouts say what answers it, for tonight and for tomorrow.
gates-tip-shaman = A shaman raises one raider between exchanges, and cannot be struck. Light blows are wasted there.
gates-tip-leader = A leader's rules last until the leader falls. Aiming wins a prize, but the raiders that you spare reach the wall.
gates-tip-perks = Under a gate's units stand its knacks and charters. One that “acts” changes tonight's battle there. The scouts explain each.
gates-tip-rest = A wounded unit can rest for a night and heal, or be sold. Select it to see both keys.
gates-tip-restock = Coins do not score. If nothing on sale is worth them, restock the market.
gates-tip-full = At a full gate, put a unit on another to swap them, or an offer on a unit to replace it.
gates-tip-warlord = The warlord comes on night 10, to the gate with the red banner. Battalions must be there by day 9.
gates-undone-falls = The wall will fall tonight.
gates-undone-misplaced = Moving unit { $unit } to { $gate } would save some of the wall.
gates-undone-stingy = The wall will lose { $loss }, and your { $purse } coins are unspent.
gates-undone-aim = { $name } would fall, if you aimed.
gates-rules-goal = The wall starts at { $wall }, and the game is lost at 0. Each dawn pays a wage of { $wage }, and each raider who falls a bounty of { $bounty }.
gates-rules-units = A gate has room for { $room } units, and a unit for { $runes } runes. A horde fights at once, at any gate. A battalion is twice as strong a head, but needs a night to form up at each new gate. A general makes the gate one army, with one blow and one protection.
gates-rules-battle = A night has { $exchanges } exchanges. Your units strike one by one, then the raiders strike the best protected. Each raider left standing damages the wall, less what standing tauren block. Wounds carry over.
gates-rules-worn = A wounded unit can rest: it misses the night, and regains { $rest }% of its full vitality. An unhurt unit sells for { $resale }% of its price, and a wounded one for less. Tomorrow's forecast counts tonight's wounds and rests.
gates-rules-restock = A fresh market costs { $price } coins, and { $rise } more each time on the same day.
gates-rules-sort = { $sort }. { $rule }
gates-rules-leaders = A lieutenant comes to the warlord's gate on night { $night }, with one of the warlord's rules, and the warlord on night 10. A leader adds to the raiders' blows, and the rules last until the leader falls. Your units strike the raiders first, unless you aim. The lieutenant's fall pays a ransom, and the warlord's adds { $prize } to the Arena's score, up to 100.
gates-sort-marauders = Marauders
gates-sort-brutes = Brutes
gates-sort-thieves = Thieves
gates-sort-rams = Rams
gates-sort-deserters = Deserters
gates-sort-sappers = Sappers
gates-sort-stalkers = Stalkers
gates-rules-raiders = Marauders hit hard and fall fast. Brutes are well protected. Rams hurt only the wall. Deserters are few and deadly. Stalkers halve your protection.

gates-key-sums = the sums
gates-key-sums-help = Show or hide the arithmetic behind a gate's forecast
gates-label-take = pick up
gates-label-hire = hire
gates-label-bind = bind
gates-label-post = put down
gates-label-market = market
gates-label-close = close
gates-label-rouse = call back
gates-label-sell = sell for { $price }
gates-label-restock = restock for { $price }
gates-choose-a-place = Choose a place with the arrows first.
gates-advice-nowhere = No place gains by this offer. { $arrows } try the gates anyway, { $back } cancels.
gates-advice-market = The wall will lose { $loss } tonight. Go to the market with { $down }, or fight with { $dusk }.
gates-advice-ready = Every gate will hold. Let night fall with { $dusk }.
gates-advice-back = { $back } or a click goes back to the wall.
gates-tip-room = Places run out before the siege does, and a unit sells for only part of its price. A few big units beat many cheap ones.

# What sets each sort of raider apart, in at most 47 columns.
gates-raiders-marauders = They hit hard, and fall fast.
gates-raiders-brutes = Their hide stops light blows.
gates-raiders-rams = Hard to fell, they hurt only the wall.
gates-raiders-deserters = They maul a gate that has no shields.
gates-raiders-stalkers = They halve your protection.
gates-raiders-guard = They are the warlord's best.

# The gates' cards, and the row under them.
gates-wall = Wall
gates-to-spend = to spend
gates-coins = { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
gates-tonight = Tonight
gates-tomorrow = Tomorrow
gates-quiet-tonight = No raid tonight
gates-quiet-tomorrow = No raid tomorrow
gates-quiet = quiet
gates-holds = holds
gates-cost = wall −{ $loss }
gates-free = · free place
gates-forming = forming
gates-resting = resting
gates-sitting-out = sits out
gates-fleeing = flee
gates-and-others = , etc.
gates-acts = acts
gates-shaman = + shaman
gates-rank-lieutenant = lieutenant
gates-rank-warlord = the warlord
gates-led-by-lieutenant = with the lieutenant
gates-led-by-warlord = with the warlord
gates-target-lieutenant = target: the lieutenant
gates-target-warlord = target: the warlord
gates-has-runes = { $count ->
        [one] rune
       *[other] runes
    }
gates-race-human = Humans
gates-race-orc = Orcs
gates-race-troll = Trolls
gates-race-tauren = Tauren
gates-name-general = General
gates-name-rune = { $kind } rune
gates-mascot = Mascot
gates-boost = strength +{ $percent }%
gates-on-guard = { $name } on guard
gates-defenders = Defenders
gates-undefended = Nobody defends it.

# The market.
gates-sold = sold
gates-talent-horde = horde, from tonight
gates-talent-battalion = battalion, tomorrow
gates-talent-army = unites a gate
gates-talent-rune = for one unit
gates-pitch-horde = A horde fights tonight, and can run to another gate every day.
gates-pitch-battalion = A battalion is strong for its price, but fights only from tomorrow.
gates-pitch-army = A general's gate fights as one: strengths add up, and so do protections.
gates-shield-quick = They draw the blows, and save { $held } of the wall a night, from tonight.
gates-shield-slow = They draw the blows, and save { $held } of the wall a night, from tomorrow.

# What the cursor or the pointer rests on.
gates-about-unit-horde = A horde of { $members }. It can run to another gate and still fight tonight.
gates-about-unit-battalion = A battalion of { $members }. At another gate, it would miss a night.
gates-about-unit-army = A general, who makes the gate fight as one: one blow, and one protection.
gates-about-forming = A battalion of { $members }. It forms up tonight, and fights from tomorrow.
gates-about-runes = { $unit }, { $who }, bears { $count ->
        [one] a rune:
       *[other] runes:
    } { $names }.
gates-about-free = A free place, for a unit from the market or from another gate.
gates-about-sold = This stall is empty. The market has new offers every day.
gates-about-sale = Too dear for the purse alone, but it can replace a unit, which is then sold.
gates-about-guard = On night { $night }, { $name } comes to { $gate } with { $guard }.
gates-threat = { $raiders }: each one left standing costs the wall { $damage }.
gates-explain-purse = Coins pay for the offers below. Each dawn brings { $wage }, and each raider slain { $bounty }.
gates-explain-wall = The wall stands at { $wall } of { $full }. What is left after night 10 scores.
gates-explain-forecast = { $loss ->
        [0] The wall loses nothing at this gate tonight.
       *[other] The wall loses exactly { $loss } at this gate tonight, unless you act.
    }
gates-explain-tomorrow = Tomorrow, against { $raiders }, { $loss ->
        [0] tonight's survivors would hold the gate.
       *[other] the wall would lose { $loss } with tonight's survivors.
    }
gates-explain-theft = Tomorrow, against { $raiders }, { $loss ->
        [0] you would keep every coin.
       *[other] you would lose { $loss } coins with these units.
    }
gates-explain-restock = For { $price } coins, new offers replace today's. Earlier orders become final.
gates-explain-mascot = This gate's pet, in the Colony, adds { $percent }% to its defenders' strength.
gates-explain-champion = { $name } makes the gate fight as one army, and takes the first blows.
gates-explain-table = What each raid cost the wall. A ✓ is a gate that held.

# The thing in hand.
gates-hand = In hand: { $thing }
gates-hand-at = With { $thing } at { $gate }
gates-hand-for = With the { $thing } on unit { $unit }
gates-put-back = put back
gates-no-change = no change
gates-change-replace = Unit { $unit } would { $refund ->
        [0] go home, with no refund
        [one] be sold for { $refund } coin
       *[other] be sold for { $refund } coins
    }.
gates-change-strength = Strength { $old } → { $new }.
gates-change-protection = Protection { $old } → { $new }.
gates-for-good = The rune is bound for good.
gates-change-unseen = This unit's blows will meet only half of the raiders' protection.
gates-change-seen = No effect yet: this gate strikes as one, so all who fight here must bear one.

# The sums.
gates-no-raid = No raiders are in sight at { $gate }.
gates-sum-tonight = { $gate }, tonight
gates-sum-tomorrow = { $gate }, tomorrow
gates-column-strength = strength
gates-column-protection = protection
gates-column-vitality = vitality
gates-column-blow = first blow
gates-sum-together = all: { $sum }
gates-sum-offer = This offer has strength { $strength } and protection { $protection }.
gates-sum-blow = A blow is the striker's strength, less the target's protection.
gates-sum-invisible = A blow is strength less protection, which invisible weapons halve.
gates-sum-slain = You deal { $sum }. At { $life } vitality a raider, { $slain ->
        [0] none falls
        [one] { $slain } falls
       *[other] { $slain } fall
    }.
gates-sum-healed = You deal { $sum }, they regain { $healed }, and { $slain ->
        [0] none falls
        [one] { $slain } falls
       *[other] { $slain } fall
    }.
gates-sum-leader = Their leader takes { $sum }.
gates-sum-fled = Half of them are down, so the rest flee.
gates-sum-stolen = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through. Each takes up to { $damage } coins, and you lose { $stolen }.
gates-sum-safe = No raider reaches the wall.
gates-sum-wall = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through, and the wall loses { $through } × { $damage } = { $loss }.
gates-sum-held = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through, { $held } damage is blocked, and the wall loses { $through } × { $damage } − { $held } = { $loss }.
gates-sum-wounds = Your units lose { $wounds } vitality for the nights to come, and { $fallen ->
        [0] no fighter falls
        [one] { $fallen } fighter falls
       *[other] { $fallen } fighters fall
    }.

# The ending.
gates-quoted = “{ $line }”
gates-ending-fell = { $ended } Victory: { $name } has fallen!
gates-ending-withdrew = { $ended } { $name } withdraws, unbeaten.
gates-night = Night
gates-went-well = Your gates held off { $held } of { $raids } raids, and { $slain ->
        [one] { $slain } raider
       *[other] { $slain } raiders
    } fell.
gates-cost-most = Night { $night } cost most: the wall lost { $loss } at { $gate }.
gates-try-harder = Not a stone is missing. Try another seed, or a harder level.
gates-try-aiming = The warlord's fall adds to the score. Next time, mass your strength at that gate by day 9, and aim.
gates-try-spending = { $purse } coins were never spent, and coins do not score. Next time, replace weak units, and restock the market.
gates-try-guard = The warlord's gate is known from day 1. Next time, have your best battalion there by day 9.
gates-try-hordes = Next time, start with a horde: it fights on the night that you hire it.
gates-try-general = Next time, try a general at a full gate: one heavy blow does more than three light ones.
gates-try-tomorrow = Next time, look at tomorrow's raids: post battalions a day early, and keep a horde free to run.

# Each rule of the raiders and their leaders: in 23 columns, in 47, and what answers it.
gates-brief-rout = flee once half are down
gates-rule-rout = They flee once half of them have fallen.
gates-answer-rout = Deal just enough, and spare the rest of your army.
gates-brief-hide = only your best can hurt
gates-rule-hide = Only your strongest unit can hurt them.
gates-answer-hide = Send one big unit, or make the gate one army.
gates-brief-trample = tauren cannot block
gates-rule-trample = Tauren hold back none of their damage.
gates-answer-trample = Leave the shields elsewhere, and bring swords.
gates-brief-charge = strike before you do
gates-rule-charge = They strike before you do.
gates-answer-charge = Put a shield in front: tauren, or a warded unit.
gates-brief-flank = hit your strongest unit
gates-rule-flank = They strike your strongest unit, not a shield.
gates-answer-flank = Make the gate one army, or send units you can spare.
gates-brief-steal = take coins, not wall
gates-rule-steal = They take coins, and leave the wall alone.
gates-answer-steal = They raid the wage too, but may be the lesser evil.
gates-brief-sap = only one exchange
gates-rule-sap = You have one exchange to bring them down.
gates-answer-sap = Mass your strength, or bind a fleeting rune.
gates-brief-rally = one rises each exchange
gates-rule-rally = One raider gets back up between exchanges.
gates-answer-rally = End it quickly, with heavy blows.
gates-brief-frenzy = open with two blows
gates-rule-frenzy = They strike twice in the first exchange.
gates-answer-frenzy = Put a thick shield in front.
gates-brief-haste = one exchange fewer
gates-rule-haste = The night has one exchange fewer.
gates-answer-haste = Bring strength more than protection.
gates-brief-dread = your hordes are halved
gates-rule-dread = Your hordes strike at half strength.
gates-answer-dread = Post battalions there, a day early.
gates-brief-mire = battalions are halved
gates-rule-mire = Your battalions strike at half strength.
gates-answer-mire = Meet them with hordes.
gates-brief-discord = no fighting as one army
gates-rule-discord = Nobody can make the gate fight as one army.
gates-answer-discord = Send big units, and keep the general elsewhere.
gates-about-shaman = A shaman, whom no blow can reach, raises one raider between exchanges.
gates-about-leader = { $name } adds { $strength } to their strength, with protection { $protection } and vitality { $vitality }.
gates-about-rehearsal = On night { $night }, a lieutenant tries that gate with one of the warlord's rules.
gates-about-sits-out = The gate is full, so the hero takes the place of { $unit }, its weakest unit.
gates-threat-theft = { $raiders }: each one left standing steals { $damage } coins.
gates-cost-coins = coins −{ $stolen }
gates-report-tonight = Tonight ({ $cost }), { $threat }
gates-report-tomorrow = Tomorrow ({ $cost }), { $threat }
gates-stakes-lieutenant = The lieutenant's fall pays a ransom of { $ransom } coins.
gates-stakes-warlord = The warlord's fall is a victory, and adds to the score.
gates-fate-falls = falls tonight
gates-fate-stands = survives, with { $left } vitality
gates-aim-leader = aim at the leader: { $cost }, and the leader { $fate ->
        [falls] falls
       *[stands] survives
    }
gates-aim-raiders = aim at the guards: { $cost }, and the leader { $fate ->
        [falls] falls
       *[stands] survives
    }

# What the rest of the town lends to a gate.
gates-perk = { $name }: { $edge }.
gates-perk-when = { $name }: { $edge }, { $when }.
gates-perk-acts = { $perk } It acts tonight.
gates-perk-idle = { $perk } It changes nothing tonight.
gates-edge-first-blow-misses = the raiders' first blow misses
gates-edge-extra-exchange = the night has one more exchange
gates-edge-strike-twice = the defenders strike twice in the first exchange
gates-edge-hordes-strike-twice = hordes strike twice in the first exchange
gates-edge-as-one-army = the gate fights as one army
gates-edge-forms-at-once = battalions form up at once
gates-edge-unseen = the raiders' protection is halved
gates-edge-foils = the raiders lose their fighting trick
gates-edge-holds = the wall loses { $n } less
gates-edge-bounty = each raider slain pays { $n ->
        [one] { $n } more coin
       *[other] { $n } more coins
    }
gates-edge-mends = the units regain { $n } vitality after the night
gates-edge-volley = { $n ->
        [one] { $n } raider falls
       *[other] { $n } raiders fall
    } before the first exchange
gates-when-always = every night
gates-when-tonight = tonight only
gates-when-three-races = with three races at the gate
gates-when-one-race = with two units or more, all of one race
gates-when-one-unit = with one unit at the gate
gates-when-no-battalion = with no battalion at the gate
gates-when-only-battalions = with battalions and no horde
gates-when-with-champion = with the hero on guard
gates-when-wall-below = while the wall is under { $n }
