campaign-help-show = Sum up the town and today's offers. "all" adds the omen, each charter's terms, the errands and the mascots.
campaign-help-new = Once it is over, start a campaign on a new seed.
campaign-help-again = Once it is over, start the campaign again on the same seed.
campaign-help-guard = Have the hero hold a gate tonight, or with no gate sleep.
campaign-help-gild = Spend a gold leaf on a charter, whose bonus then counts once more. A charter takes three.
campaign-help-forge = Order the forge to give a unit one of the hero's finds, counting from 1.
campaign-help-infirmary = Order the infirmary to heal the units and treat the pets.
campaign-help-mason = Order the mason to mend the wall.
campaign-help-next = End the day on all four tabs.
campaign-help-retry = Go back to the dawn of a lost night. The campaign is then unscored.
campaign-help-undo = Take back the last move, if it wrote, passed, moved, sold or gilded a charter, or bought a place.

# The links, as they open.
campaign-prologue = Keep the wall standing. Raiders come every night, and grow tougher.
campaign-lesson-guard = A hero who is home can guard a gate: its strength ×{ $times }{ $steps ->
        [0] {""}
       *[other] , for { $steps } of tomorrow's steps
    }.
campaign-lesson-services = For a stamp, the mason mends { $stones } wall, or the infirmary heals the units by { $care } and treats the pets.

# Events.
campaign-service-forge = the forge
campaign-service-infirmary = the infirmary
campaign-service-mason = the mason
campaign-prize-rune = rune { $rune }
campaign-prize-weapon = { $kind } of strength { $strength } and protection { $protection }
campaign-prize-fleeting = { $kind } of strength { $strength } ({ $burst } for { $blows ->
        [one] one blow
       *[other] { $blows } blows
    }) and protection { $protection }
campaign-postage = Postage: { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
campaign-stamp = The post earns a stamp: you have { $stamps }.
campaign-treasure = The treasure adds { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    } to the purse.
campaign-guards = { $name } will hold { $gate } tonight.
campaign-sleeps = { $name } will sleep tonight.
campaign-posted = The post carries your order to { $service }.
campaign-forged = The forge fits the { $prize }.
campaign-healed = The units get back { $vitality } health.
campaign-mended = The wall is back up to { $wall }.
campaign-retried = It was only a bad dream. Day { $day } dawns again, unscored.
campaign-undone = The scroll is back as it was.

# Refusals and hints.
campaign-not-yet = That opens on day { $day }.
campaign-hero-away = The hero must be in town, and standing.
campaign-already-guards = { $name } is already at that gate.
campaign-already-sleeps = { $name } holds no gate tonight.
campaign-no-stamp = That takes a stamp. Letters delivered at the first knock earn them.
campaign-no-prize = The hero has brought home no find number { $prize }.
campaign-nobody-wounded = No unit is wounded, and no pet is in need.
campaign-wall-whole = The wall is whole.
campaign-nothing-to-retry = Only a lost night can be retried.
campaign-nothing-to-undo = Only the last move can be taken back, and only if it was about the scroll.
campaign-not-over = This campaign is not over. Start another from the title screen, or in another slot.
campaign-one-daily = The next daily comes at midnight UTC.
campaign-why-saves = This is worth { $wall } of the wall tonight.
campaign-why-later = This will pay on the nights to come.
campaign-why-done = Nothing more is worth doing today: let night fall.

# The day.
campaign-day = Day { $day }. Score: { $score }.
campaign-standing = Wall { $wall }, { $purse ->
        [one] { $purse } coin
       *[other] { $purse } coins
    }, { $stamps ->
        [one] { $stamps } stamp
       *[other] { $stamps } stamps
    }
campaign-header = wall { $wall }, { $purse ->
        [one] { $purse } coin
       *[other] { $purse } coins
    }
campaign-header-gilding = Next leaf: { $gold } coins
campaign-forecast = Tonight, so far: { $loss ->
        [0] the gates hold
       *[other] wall −{ $loss }
    }.
campaign-forecast-costs = Tonight, so far: { $cost }.
campaign-forecast-falls = Tonight the wall falls!
campaign-prize = Find { $number }: { $prize }.
campaign-dawn = Dawn of day { $day }
campaign-new-today = New
campaign-town = Town
campaign-order-forge = Forge: { $prize }
campaign-forge-for = For which unit? It takes a stamp.
campaign-undone-guard = The hero could save some wall by holding a gate.
campaign-undone-forge = The forge could save some wall, with a find of the hero's.

# The chronicle.
campaign-won = The town stands! { $warlord } turns back from a wall of { $wall }.
campaign-lost = The wall fell on night { $night }, and the town belongs to { $warlord }.
campaign-retry-night = retry the night
campaign-lesson-forge = The forge gives a whole unit a rune or a weapon that the hero found.
campaign-explain-header = The campaign is lost when the wall is at 0. The coins hire units in the Arena.
campaign-went-well = Your scroll made most on night { $night }: a strength of { $strength }.
campaign-try-hero = Next time, bring more treasure home: it adds to the score, and pays the army.
campaign-try-colony = Next time, keep more tamagoshis alive: each one strengthens a gate.
campaign-try-mail = Next time, deliver more letters at the first knock: they earn coins and stamps.
campaign-forge-strength = strength { $before } → { $after }
campaign-forge-protection = protection { $before } → { $after }
campaign-forge-burst = strength { $burst } for { $blows ->
        [one] one blow
       *[other] { $blows } blows
    }

# Charters, favours, errands and knacks.
campaign-help-charter = Write an offer at a place of the scroll, or last. On a full scroll it replaces what is there.
campaign-help-favour = Take a family's favour, once the day's letters are delivered.
campaign-lesson-charters = Charters apply from left to right: put + before ×.
campaign-lesson-post = Each letter delivered at the first knock pays { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }, and every { $letters } earn a stamp, for repairs in town.
campaign-lesson-knacks = Each pet cheers a gate. One serving today makes that gate ×{ $one }, and two ×{ $two }.
campaign-lesson-errands = Bring a family's parcel home in time to win a rare charter.
campaign-lesson-gilding = Every { $gold } coins of treasure make a gold leaf, which adds a charter's bonus again. A replacement inherits it.
campaign-drafted = The council offers three charters, until dusk.
campaign-chartered = “{ $name }” is on the scroll. { $line }
campaign-crested = The town earns the { $name }. { $line }
campaign-favours-offered = { $families } { $count ->
        [one] offers a favour
       *[other] each offer a favour
    }, until dusk.
campaign-favoured = { $family }: { $line }
campaign-gave = { $name }: { $gift }.
campaign-knack = { $name } learns “{ $knack }”: { $edge }.
campaign-tired = The night on guard costs { $name } { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } today.
campaign-no-draft = No charter is on offer until the next dawn.
campaign-no-charter = There is no charter { $number }: choose from 1 to { $offered }.
campaign-no-favours = No favour is on offer. They come once the day's last letter is delivered.
campaign-no-favour = { $family } offers no favour today. On offer: { $offered }.
campaign-why-steps = Tomorrow's steps are worth more than a guard tonight.
campaign-in-force = Place { $place }, { $charter }
campaign-brief-prizes = Finds: { $count }.
campaign-brief-more = Any show takes "all".
campaign-on-offer = Charter { $number }, { $charter }
campaign-reprint = gilds place { $place }.
campaign-favour = Favour from { $family }: { $text }
campaign-mascot-knack = { $name } cheers { $gate }: { $edge }.
campaign-mascot-unnamed = Find { $name }'s kind, and it can learn a knack.
campaign-mascot-misnamed = You mistook { $name }'s kind, so it learns no knack.
campaign-mascot-gone = { $name } is missed at the gates.

# The ending.
campaign-ending-victory = Victory
campaign-ending-held = The town holds
campaign-ending-fallen = The town has fallen
campaign-victory = { $warlord } falls before a wall of { $wall }. The siege is over for good!
campaign-try-warlord = Next time, fell the warlord: mass your best units at that gate, and aim.
campaign-try-charters = Next time, fill the scroll: only charters keep up with the raiders.
campaign-try-guard = Next time, have the hero home and on guard for the hardest nights.
campaign-try-glory = Next time, keep all your gates strong on the last night: the weakest earns the glory.
campaign-try-growing = Next time, take charters that grow, early: none of yours did.
campaign-try-forecast = Next time, feed the charters that grow.
campaign-item-hero = The hero's treasure
campaign-item-arena = The wall
campaign-item-colony = The pets
campaign-item-mail = The post
campaign-item-warlord = The warlord felled
campaign-item-story = { $family }'s story
campaign-points = { $item }: { $points } of { $most }.
campaign-epilogue-exile = The hero led the townsfolk out by the old mine, and swore to return.
campaign-epilogue-sentry = After { $nights } nights on guard, the hero can only sleep standing up.
campaign-epilogue-homebody = The hero brought nothing home, and tells it better every year.
campaign-epilogue-rover = The hero brought home { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }, and has never paid for a drink since.
campaign-epilogue-dead = There are always fresh flowers for { $name } by { $gate }.
campaign-epilogue-flight-west = { $name } left town in a bread basket, and ate the bread.
campaign-epilogue-flight-north = { $name } bit a raider on the way out.
campaign-epilogue-flight-east = { $name } escaped in the postman's sack, second class.
campaign-epilogue-riddle-west = Nobody ever found out what { $name } is. It seems happy.
campaign-epilogue-riddle-north = Scholars come from afar to disagree about { $name }.
campaign-epilogue-riddle-east = { $name } remains a mystery, and likes it that way.
campaign-epilogue-pet-ordinary = { $name } lives a perfectly ordinary life, and recommends it.
campaign-epilogue-pet-glutton = { $name } was guest of honour at the feast. There was no feast left.
campaign-epilogue-pet-playful = { $name } thinks that it was all a game, and wants another go.
campaign-epilogue-pet-legendary = { $name } has a statue in the square, and finds it a little small.
campaign-epilogue-pet-dreamer = { $name } watches the clouds from the wall, and has not noticed the peace.
campaign-epilogue-pet-scrounger = { $name } sleeps on a heap of raiders' buttons.
campaign-epilogue-pet-sociable = { $name } still writes to several of the raiders.
campaign-epilogue-pet-sleepy = { $name } slept through the last night, and was decorated for calm.
campaign-help-pass = Take coins in place of today's charter.
campaign-help-move = Move a charter along the scroll, for a stamp.
campaign-help-sell = Give up a charter, for a few coins.
campaign-help-widen = Buy one more place on the scroll.
campaign-help-draft = Buy another draft, in the place of any that is open.
campaign-help-dare = Dare the raiders tonight, or take the dare back.
campaign-help-knack = Give a named pet the first or the second knack of its kind.
campaign-help-post = Make a pet the mascot of another gate, for a stamp.
campaign-opened = New today: { $link }.
campaign-lesson-dare = Hold a larger raid to win a rare charter and a gold leaf. Raiders then stay tougher.
campaign-lesson-purchases = Coins now buy more charters, or one more place on the scroll.
campaign-lesson-censors = Each raid now strikes out a place of your scroll at its own gate, but never the first. A stamp moves a charter.
campaign-lesson-glory = On night 10, your weakest gate scores: { $each } points for a strength of { $from }, and { $each } more per doubling.
campaign-dare-terms = { $more }% more raiders tonight, and ×{ $rise } health on all later nights: night 10 would need about { $last }.
campaign-dare-terms-last = Tonight brings { $more }% more raiders.
campaign-charter = { $name } ({ $build }): { $text }
campaign-passed = You take { $coins } coins, and no charter.
campaign-moved = “{ $name }” moves to place { $place }.
campaign-sold = “{ $name }” is given up, for { $coins } coins.
campaign-widened = The scroll now has { $places } places.
campaign-grew = { $name }: { $before } → { $after }
campaign-gold-leaf = You earn a gold leaf, to strengthen a charter.
campaign-gilded = “{ $name }” is gilded (★): its bonus counts once more.
campaign-won-rare = A coming draft will offer a rare charter: “{ $name }”.
campaign-dared = You dare the raiders. Hold every gate tonight!
campaign-undared = You take back the dare.
campaign-dare-failed = The wall was hit, so the dare wins nothing.
campaign-cheers = { $name } now cheers { $gate }.
campaign-scroll-full = The scroll is full. Name the place of the charter to replace, or pass.
campaign-no-place = { $last ->
        [0] The scroll is empty.
       *[other] There is no place { $place }: choose from 1 to { $last }.
    }
campaign-same-place = That charter is already there.
campaign-stands-at = That charter is yours already, and is gilded where it stands: place { $place }.
campaign-widest = The scroll has as many places as it can.
campaign-no-pet = No living pet is called { $name }.
campaign-unnamed = { $name } must be alive, and its kind found.
campaign-has-knack = { $name } already has a knack.
campaign-no-knack = There is no knack { $number }: choose 1 or 2.
campaign-no-gold-leaf = That takes a gold leaf, and the hero is { $gold } short of one in treasure.
campaign-why-scroll = This makes the strongest scroll for the nights to come.
campaign-why-pass = No charter on offer is worth more than the coins.
campaign-why-dare = The gates can be made to hold, and the prize is worth it.
campaign-why-letter = The clues, read together, give the hard letter's door.
campaign-why-feeds = This feeds “{ $name }”.
campaign-scroll = Scroll, { $written } of { $places }{ $written ->
        [0] {""}
       *[other] : { $charters }
    }.
campaign-omen = Omen, { $name }: { $text }
campaign-stake = At stake in a dare, a hard letter or a lieutenant's fall: { $charter }
campaign-hard-letter = First letter: { $rare } wins a rare charter, { $leaf } a gold leaf.
campaign-mascot-pupil = { $name } can learn one knack. Either { $first }, or { $second }.
campaign-try-crest = Next time, gather three charters of one build for its crest.
campaign-takes-no-gold = “{ $name }” has three leaves already, or no figure of its own.
campaign-item-dares = Dares held
campaign-try-rank = Next time, climb a rank, or try another build.
