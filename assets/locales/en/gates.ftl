gates-help-buy = Hire a unit from the market, straight to a gate (west, north or east).
gates-help-bind = Buy a rune from the market and bind it to a unit.
gates-help-move = Send a unit to another gate. A battalion needs a night to form up there.
gates-help-swap = Make two units trade gates.
gates-help-dismiss = Send a unit home, to make room.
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
gates-ware-rune = the rune { $rune } ({ $effect })
gates-rune-amplified = strength +{ $n } a head
gates-rune-warded = +{ $n } protection each
gates-rune-magic = both figures ×{ $n }
gates-rune-fleeting = { $n ->
        [one] strength ×2, once
       *[other] strength ×2, { $n } blows
    }
gates-rune-vengeful = its wounded strike harder
gates-rune-invisible = foe's protection /2

gates-bought = Hired for { $price }: { $company } takes { $gate } as unit { $unit }.
gates-bought-forming = Hired for { $price }: { $company } forms up at { $gate } as unit { $unit }, and fights from tomorrow.
gates-bound = Unit { $unit }'s weapons glow: { $rune }.
gates-armed = Unit { $unit } takes up a new weapon: { $weapon }.
gates-moved = Unit { $unit } marches to { $gate }.
gates-moved-forming = Unit { $unit } marches to { $gate }, and needs tonight to form up.
gates-dismissed = Unit { $unit } goes home.
gates-undone = The last order is taken back.
gates-fought-held = { $gate }: { $slain } slain, and it holds.
gates-fought-breached = { $gate }: { $slain } slain, wall −{ $loss }.
gates-wiped-out = Unit { $unit } has fallen to the last.
gates-champion-fell = { $name } falls at the gate.
gates-dawn = Day { $day }: purse +{ $income }.
gates-spoke = { $name }: { $line }
gates-lost = The wall falls on night { $night }.
gates-won = The siege is lifted, and the wall stands at { $wall }.

gates-over = The siege is over.
gates-no-offer = Offer { $offer } is not on sale.
gates-not-a-unit = Offer { $offer } is a rune: bind it to a unit.
gates-not-a-rune = Offer { $offer } is a unit: buy it for a gate.
gates-no-unit = You have no unit { $unit }.
gates-purse-short = That costs { $price }, and the purse holds { $purse }.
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
gates-nothing-to-undo = There is no order to take back.

gates-why-saves-wall = That saves { $wall } of the wall tonight.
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
gates-show-unit = Unit { $unit }: { $company }.
gates-show-forming = Unit { $unit }, forming up until tomorrow: { $company }.
gates-show-boost = The defenders' strength is multiplied by { $boost }.
gates-show-champion = { $name } leads them as one army ({ $figures }).
gates-show-offer = Offer { $offer }, for { $price }: { $ware }.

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
gates-warlord-ironhorn = Old Ironhorn
gates-twist-ironhorn = Rams come early and often: only heavy blows hurt them.
gates-speech-ironhorn-challenge = I have never once used a door handle.
gates-speech-ironhorn-taunt = Knock, knock.
gates-speech-ironhorn-threat = Good oak, that. I can hear where it will split.
gates-speech-ironhorn-arrival = Stand back. I need a run-up.
gates-speech-ironhorn-triumph = There. It was open all along.
gates-speech-ironhorn-defeat = Oh. It says “pull”.
gates-warlord-vesper = Vesper the Unseen
gates-twist-vesper = Raiders strike first, and stalkers halve your protection.
gates-speech-vesper-challenge = Do not bother to look for me.
gates-speech-vesper-taunt = Your sentry snores. I tucked him in.
gates-speech-vesper-threat = I have read your plans, and mended the spelling.
gates-speech-vesper-arrival = Behind you.
gates-speech-vesper-triumph = Hush now. Put out the lamps.
gates-speech-vesper-defeat = You never saw me. Is that clear?
gates-warlord-corvane = Marshal Corvane
gates-twist-corvane = Deserters come in battalions: few, but they maul the unshielded.
gates-speech-corvane-challenge = Your surrender is set for the tenth, at dusk. Be punctual.
gates-speech-corvane-taunt = You call that a line? I have seen straighter soup.
gates-speech-corvane-threat = The chapter on my victory is already at the printer's.
gates-speech-corvane-arrival = Boots polished? Then forward.
gates-speech-corvane-triumph = On schedule.
gates-speech-corvane-defeat = This is not a retreat. It is an appendix.
gates-warlord-mossback = Mother Mossback
gates-twist-mossback = Brutes abound, and on even nights the largest raid hits her gate.
gates-speech-mossback-challenge = That gate was my bridge once, dearie. I want it back.
gates-speech-mossback-taunt = Same gate again. I am set in my ways.
gates-speech-mossback-threat = I have put the big pot on.
gates-speech-mossback-arrival = Who has been hitting my boys?
gates-speech-mossback-triumph = Wipe your feet, boys. We live here now.
gates-speech-mossback-defeat = Keep it, then. It was damp anyway.
gates-warlord-quill = Baron Quill
gates-twist-quill = Each night's raids are of equal size: no gate can be left weak.
gates-speech-quill-challenge = Three gates, three tolls. You are in arrears.
gates-speech-quill-taunt = Kindly accept this second reminder.
gates-speech-quill-threat = I shall have to bill you for the arrows.
gates-speech-quill-arrival = I have come to collect in person.
gates-speech-quill-triumph = Sign here, here, and on the rubble.
gates-speech-quill-defeat = Let us call it a gift, for tax purposes.
gates-help-replace = Hire a unit in the place of one of yours, which goes home.

gates-about = Hold the town for ten nights: your score is what is left of the wall. Each gate shows tomorrow's raiders, tonight's, and exactly what they will cost the wall. Pick up an offer or a unit, carry it from gate to gate while the forecasts follow, and put it down. 150/30 is strength/protection, and ♥ vitality. ● is a horde, ■ a battalion, □ one that is forming up, ★ a general, ◆ a rune, † the warlord. ▼ is a raider who will reach the wall, and × one who will fall. A price in brackets is more than you have.
gates-key-choose = pick/place
gates-key-choose-help = Pick up an offer or a unit, or put it down
gates-key-dismiss = dismiss
gates-key-dismiss-help = Send the selected unit home
gates-key-warlord = warlord
gates-key-warlord-help = See the warlord's tactics and guard
gates-to-the-wall = Back to the wall
gates-nobody-here = There is nobody here to bear the rune.

gates-advice-hire = { $arrows } try each gate and watch the forecast. { $key } hires, { $back } cancels.
gates-advice-replace = { $key } sends unit { $unit } home and hires in its place. { $back } cancels.
gates-advice-swap = { $key } swaps units { $unit } and { $other }. { $back } cancels.
gates-advice-bind = Try the rune on each unit with the arrows. { $key } buys it, { $back } cancels.
gates-advice-move = { $arrows } try each gate and watch the forecast. { $key } posts it, { $back } cancels.
gates-advice-safe = Tonight is safe. Prepare for tomorrow with { $key }, or let night fall with { $dusk }.
gates-advice-misplaced = The wall will lose { $loss }. Unit { $unit } would do better at { $gate }.
gates-advice-threat = The wall will lose { $loss } tonight. Pick an offer with { $key }, or fight with { $dusk }.
gates-advice-broke = The wall will lose { $loss }, and you can buy nothing more. Fight with { $dusk }.
gates-tip-forecast = Your score here is the wall that is left after night 10. Forecasts are exact: each ▼ will reach the wall, and each × will fall.
gates-tip-forming = A battalion (■) misses a night whenever it changes gate. A horde (●) can run to a new gate every day.
gates-tip-blows = A blow is strength less protection, so one big unit does more harm than two small ones.
gates-tip-rams = Rams barely hurt your units, but they do double damage to the wall, and only heavy blows fell them.
gates-tip-wounds = Wounds carry over. Raiders strike the best protected unit, so cheap tauren can shield a costly one.
gates-tip-full = At a full gate, put a unit on another to swap them, or an offer on a unit to replace it.
gates-tip-warlord = The warlord's guard comes on night 10, to the gate marked †. Battalions must be there by day 9.
gates-undone-falls = The wall will fall tonight.
gates-undone-misplaced = Moving unit { $unit } to { $gate } would save some of the wall.
gates-undone-stingy = The wall will lose { $loss }, and you have spent none of your { $purse } coins.
gates-rules-goal = The wall starts at { $wall }, and the game is lost at 0. Each dawn pays a wage of { $wage }, and each raider who falls a bounty of { $bounty }.
gates-rules-units = A gate has room for { $room } units, and a unit for { $runes } runes. A horde fights at once, at any gate. A battalion is twice as strong a head, but needs a night to form up at each new gate. A general makes the gate one army, with one blow and one protection.
gates-rules-battle = A night has { $exchanges } exchanges. Your units strike one by one, then the raiders strike the best protected. Each raider left standing damages the wall, less what standing tauren hold back. Wounds carry over.
gates-rules-raiders = Marauders hit hard and fall fast. Brutes are well protected. Rams hurt only the wall. Deserters are few and deadly. Stalkers halve your protection.

gates-wall = Wall
gates-purse = Purse
gates-night = night { $night }
gates-tonight = Tonight
gates-tomorrow = Tomorrow
gates-quiet-tonight = Quiet tonight
gates-quiet-tomorrow = Quiet tomorrow
gates-holds = holds
gates-cost = wall { $loss }
gates-wounds = wounds { $wounds }
gates-free = · free place
gates-forming = forming
gates-market = Market
gates-legend = figures are strength/protection
gates-sold = sold
gates-talent-horde = fights tonight
gates-talent-battalion = fights from tomorrow
gates-talent-army = unites its gate
gates-talent-holding = shields; saves { $held } wall
gates-pitch-horde = A horde fights tonight, and can run to another gate every day.
gates-pitch-battalion = A battalion is strong for its price, but fights only from tomorrow.
gates-pitch-army = A general's gate fights as one: strengths add up, and so do protections.
gates-pitch-shield = They draw the blows, and save { $held } of the wall a night, from tonight.
gates-pitch-slow-shield = They draw the blows, and save { $held } of the wall a night, from tomorrow.
gates-pitch-rune = A rune for all the weapons of one unit: { $effect }.
gates-fights-tomorrow = forms up tonight, and fights from tomorrow
gates-gives = strikes { $sum }
gates-takes = takes { $sum }
gates-threat = { $raiders }: each one left standing costs the wall { $damage }.
gates-spoils = { $slain } slain: +{ $bounty }¤
gates-title-won = The siege is lifted
gates-title-lost = The wall has fallen
gates-tally = { $slain ->
        [one] { $slain } raider fell
       *[other] { $slain } raiders fell
    } at your gates.
gates-chart = The wall, night by night
gates-row-night = Night
gates-row-west = West
gates-row-north = North
gates-row-east = East
gates-quoted = “{ $line }”
gates-guard = Night 10: { $guard }
gates-undefended = Nobody defends it.
gates-choose-a-place = Choose a place with the arrows first.
gates-advice-nowhere = No place gains by this offer. { $arrows } try the gates anyway, { $back } cancels.
gates-advice-market = The wall will lose { $loss } tonight. Go to the market with { $down }, or fight with { $dusk }.
gates-tip-room = Places run out before the siege does, and a unit that you replace is not refunded. A few big units beat many cheap ones.
gates-reckoning-tonight = Tonight at { $gate }
gates-reckoning-tomorrow = Tomorrow at { $gate }
gates-no-raid = No raiders are in sight.
gates-sum-blow = A blow is strength less protection. A night has { $exchanges } exchanges of blows.
gates-sum-army = The gate strikes as one army, with strength { $sum }.
gates-sum-slain = You deal { $sum } in all. At ♥{ $life } a raider, { $slain ->
        [0] none falls
        [one] { $slain } falls
       *[other] { $slain } fall
    }.
gates-sum-safe = No raider reaches the wall.
gates-sum-wall = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through, and the wall loses { $through } × { $damage } = { $loss }.
gates-sum-held = { $through ->
        [one] { $through } gets
       *[other] { $through } get
    } through, tauren hold back { $held }, and the wall loses { $through } × { $damage } − { $held } = { $loss }.
gates-sum-wounds = Your units lose ♥{ $wounds } for the nights to come, and { $fallen ->
        [0] no fighter falls
        [one] { $fallen } fighter falls
       *[other] { $fallen } fighters fall
    }.
