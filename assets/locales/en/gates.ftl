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
gates-rune-warded = protection +{ $n } a head
gates-rune-magic = strength and protection ×{ $n }
gates-rune-fleeting = { $n ->
        [one] strength ×2 for one blow
       *[other] strength ×2 for { $n } blows
    }
gates-rune-vengeful = its wounded strike harder
gates-rune-invisible = halves the foe's protection

gates-bought = Hired for { $price }: { $company } takes { $gate } as unit { $unit }.
gates-bought-forming = Hired for { $price }: { $company } forms up at { $gate } as unit { $unit }, and fights from tomorrow.
gates-bound = Unit { $unit }'s weapons glow: { $rune }.
gates-armed = Unit { $unit } takes up a new weapon: { $weapon }.
gates-moved = Unit { $unit } marches to { $gate }.
gates-moved-forming = Unit { $unit } marches to { $gate }, and needs tonight to form up.
gates-dismissed = Unit { $unit } goes home.
gates-undone = The last order is taken back.
gates-fought-routed = { $gate }: { $slain ->
        [one] the lone raider falls
       *[other] all { $slain } raiders fall
    }. Bounty { $bounty }.
gates-fought-held = { $gate }: { $through ->
        [one] { $through } raider is
       *[other] { $through } raiders are
    } held back. Bounty { $bounty }.
gates-fought-breached = { $gate }: { $through ->
        [one] { $through } raider reaches
       *[other] { $through } raiders reach
    } the wall, which loses { $loss }. Bounty { $bounty }.
gates-wiped-out = Unit { $unit } has fallen to the last.
gates-champion-fell = { $name } falls at the gate.
gates-dawn = Day { $day } dawns. The town pays a wage of { $wage }.
gates-spoke = { $name }: “{ $line }”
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
gates-twist-corvane = Deserters march in battalions: few, but they maul the unshielded.
gates-speech-corvane-challenge = Your surrender is set for the tenth, at dusk. Be punctual.
gates-speech-corvane-taunt = You call that a line? I have seen straighter soup.
gates-speech-corvane-threat = The chapter on my victory is already at the printer's.
gates-speech-corvane-arrival = Boots polished? Then forward.
gates-speech-corvane-triumph = On schedule.
gates-speech-corvane-defeat = This is not a retreat. It is an appendix.
gates-warlord-mossback = Mother Mossback
gates-twist-mossback = Brutes abound, and every even night her largest raid hits her own gate.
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
