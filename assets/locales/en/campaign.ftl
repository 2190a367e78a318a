campaign-help-show = Sum up the town and today's offers. "all" adds the laws, stories, crests, finds and past nights.
campaign-help-new = Once it is over, start a campaign on a new seed.
campaign-help-again = Once it is over, start the campaign again on the same seed.
campaign-help-guard = Have the hero hold a gate tonight, or with no gate sleep.
campaign-help-forge = Order the forge to give a unit one of the hero's finds, counting from 1.
campaign-help-infirmary = Order the infirmary to heal the units.
campaign-help-mason = Order the mason to mend the wall.
campaign-help-next = End the day on all four tabs.
campaign-help-retry = Go back to the dawn of a lost night. The campaign is then unscored.

# The links, as they open.
campaign-prologue = Raiders come every night till then. { $twist }
campaign-opened-postage = From today, the post pays the army too.
campaign-opened-mascots = From today, each tamagoshi is the mascot of a gate.
campaign-opened-guard = From today, a hero who is home can hold a gate.
campaign-opened-services = From today, the mason and the infirmary take orders.
campaign-lesson-guard = A hero who is home by dusk can hold a gate. Its units then fight as one army, but the hero is struck first and keeps the wounds.
campaign-lesson-services = For a stamp, the mason mends { $stones } of the wall ({ $mason } coins), and the infirmary gives the units back up to { $care } vitality ({ $infirmary } coins).
campaign-keys-postage = Press { $mail } to deliver.
campaign-keys-mascots = { $name } cheers the gate that the warlord will strike.
campaign-keys-guard = Press { $town } to post the guard.
campaign-keys-services = Press { $town } to order.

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
campaign-brought = For the forge: { $prize }.
campaign-guards = { $name } will hold { $gate } tonight.
campaign-sleeps = { $name } will sleep tonight.
campaign-posted = The post carries your order to { $service }, in { $knocks ->
        [one] { $knocks } knock
       *[other] { $knocks } knocks
    }.
campaign-forged = Unit { $unit } gets the { $prize }.
campaign-healed = The units get back { $vitality } vitality.
campaign-mended = The wall is back up to { $wall }.
campaign-memorial = A memorial to { $name } now stands by { $gate }.
campaign-retried = It was only a bad dream. Day { $day } dawns again, unscored.

# Refusals and hints.
campaign-not-yet = That opens on day { $day }.
campaign-hero-away = The hero must be in town, and standing.
campaign-already-guards = { $name } already holds that gate.
campaign-already-sleeps = { $name } holds no gate tonight.
campaign-no-stamp = An order takes a stamp. Letters delivered at the first knock earn them.
campaign-no-prize = The hero has brought home no find number { $prize }.
campaign-nobody-wounded = No unit is wounded.
campaign-wall-whole = The wall is whole.
campaign-nothing-to-retry = Only a lost night can be retried.
campaign-not-over = This campaign is not over. Start another from the title screen, or in another slot.
campaign-one-daily = The next daily comes at midnight UTC.
campaign-why-saves = This is worth { $wall } of the wall tonight.
campaign-why-later = This will pay on the nights to come.
campaign-why-done = Nothing more is worth doing today: let night fall.

# The day.
campaign-day = Day { $day }. Score so far: { $score }.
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
campaign-forecast = As things stand, { $loss ->
        [0] the gates hold
       *[other] the wall loses { $loss }
    } tonight.
campaign-forecast-costs = As things stand: { $cost }.
campaign-forecast-falls = As things stand, the wall falls tonight!
campaign-prize = Find { $number }: { $prize }.
campaign-dawn = Dawn of day { $day }
campaign-new-today = New
campaign-town = Town
campaign-order-forge = Forge: { $prize }
campaign-forge-for = For which unit? It takes a stamp.
campaign-forge-for-free = For which unit? It is free.
campaign-undone-guard = The hero could save some wall by holding a gate.
campaign-undone-forge = The forge could save some wall, with a find of the hero's.

# The chronicle.
campaign-won = The town stands! { $warlord } turns back from a wall of { $wall }.
campaign-lost = The wall fell on night { $night }, and the town belongs to { $warlord }.
campaign-chronicle = Chronicle
campaign-night = Night { $night }: { $story }.
campaign-night-held = Wall intact, { $slain } slain
campaign-night-breach = Wall −{ $loss }
campaign-night-fell = The wall fell
campaign-night-deaths = mourned { $names }
campaign-night-guard = hero on guard
campaign-night-treasure = { $coins } coins home
campaign-night-letters = { $clean } of { $letters } letters
campaign-share = Quatrefoil, { $game }, { $which }, { $level }: { $score }
campaign-retry-night = retry the night
campaign-opened-forge = From today, the forge takes orders.
campaign-lesson-forge = For a stamp, the forge gives a whole unit a rune or a spare weapon that the hero has brought home. The market sells none.
campaign-keys-forge = Press { $town } to order.
campaign-lone = { $name } is the last one left: the neighbours will feed and amuse it each evening.
campaign-explain-header = The campaign is lost when the wall is at 0. The coins hire units in the Arena.
campaign-column-night = Night
campaign-column-wall = Wall
campaign-went-well = { $held ->
        [0] Raiders reached the wall every night.
        [one] The wall was spared on one night.
       *[other] The wall was spared on { $held } nights.
    } In town, { $tab } scored best: { $score }.
campaign-try-hero = Next time, bring more treasure home: it adds to the score, and pays the army.
campaign-try-colony = Next time, keep more tamagoshis alive: each one strengthens a gate.
campaign-try-mail = Next time, deliver more letters at the first knock: they earn coins and stamps.
campaign-forge-strength = strength { $before } → { $after }
campaign-forge-protection = protection { $before } → { $after }
campaign-forge-burst = strength { $burst } for { $blows ->
        [one] one blow
       *[other] { $blows } blows
    }
campaign-forge-same = no change for now

# Charters, favours, errands and knacks.
campaign-help-charter = Take one of the charters on offer, counting from 1.
campaign-help-favour = Take a family's favour, once the day's letters are delivered.
campaign-opened-charters = The council offers charters.
campaign-opened-errands = From today, errands stand on the hero's map.
campaign-lesson-charters = A charter changes a rule for the rest of the game. On days { $days }, take one of three before dusk.
campaign-lesson-crests = { $count } charters of one build earn its crest, which is one more rule.
campaign-lesson-post = Each letter delivered at the first knock pays { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }, and its family offers a favour: take one. { $letters ->
        [one] Each also earns
       *[other] Every { $letters } of them earn
    } a stamp, and you can keep { $most }.
campaign-lesson-knacks = Each pet is a gate's mascot. Name its kind, and the gate gains its knack; a wrong name forfeits it.
campaign-lesson-fright = A breach frightens it.
campaign-lesson-errands = Errands stand on the hero's map, each until its last day. They weaken the raiders, or finish a family's story.
campaign-lesson-guard-edge = Under such a leader, { $edge }.
campaign-lesson-guard-price = A guard takes a unit's place, and { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } from the next day.
campaign-lesson-guard-stands = The order stands until you change it.
campaign-lesson-mason-rise = The mason asks { $rise } more each time.
campaign-keys-errands = Press { $hero } for the map.
campaign-stamp-sold = You can keep only { $most } stamps, so this one is sold for { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
campaign-drafted = The council offers three charters, until dusk.
campaign-chartered = “{ $name }” is now the law. { $line }
campaign-crested = The town earns a crest: “{ $name }”. { $line }
campaign-favours-offered = { $families } { $count ->
        [one] offers a favour
       *[other] each offer a favour
    }, until dusk.
campaign-favoured = { $family }: { $line }
campaign-gave = { $name }: { $gift }.
campaign-gave-at = { $name }, at { $gate }: { $gift }.
campaign-knack = { $name } gives { $gate } its knack, { $knack }: { $edge }.
campaign-knack-forfeited = { $name } sulks: { $gate } will have no knack.
campaign-tired = The night on guard costs { $name } { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } today.
campaign-no-draft = No charter is on offer. The next ones come on day { $day }.
campaign-no-more-drafts = The council has no more charters to offer.
campaign-no-charter = There is no charter { $number }: choose from 1 to { $offered }.
campaign-no-favours = No favour is on offer. They come once the day's last letter is delivered.
campaign-no-favour = { $family } offers no favour today. On offer: { $offered }.
campaign-why-builds = This charter goes well with the town as it is.
campaign-why-story = This favour begins a story, whose reward lasts.
campaign-why-steps = Tomorrow's steps are worth more than a guard tonight.
campaign-why-sets-off = This sets off “{ $name }”.
campaign-in-force = In force, { $name }: { $text }
campaign-brief-charter = Charter { $number }, { $name }: { $text }
campaign-brief-prizes = Finds to forge: { $count }.
campaign-brief-more = Any show takes "all".
campaign-on-offer = Charter { $number } on offer, { $name } ({ $builds }): { $text }
campaign-favour = Favour from { $family }: { $text }
campaign-favour-begins = { $line } It begins a story, with an errand. { $reward }
campaign-story = { $family }'s story: { $stage }.
campaign-stage-untold = waits for a letter
campaign-stage-begun = errand to come
campaign-stage-on-errand = errand to run
campaign-stage-done = reward earned
campaign-stage-lapsed = too late
campaign-crest = “{ $name }”: { $text }
campaign-crest-earns = It earns the crest { $crest }
campaign-crest-nears = With { $count } more of { $build }, it earns the crest { $crest }
campaign-mascot-knack = { $gate }: { $name } has { $knack }, so { $edge }
campaign-mascot-unnamed = { $gate }: name { $name }'s kind to gain its knack
campaign-mascot-misnamed = { $gate }: { $name } was misnamed, and gives no knack
campaign-mascot-gone = { $gate }: a memorial to { $name }

# The ending.
campaign-ending-victory = Victory
campaign-ending-held = The town holds
campaign-ending-fallen = The town has fallen
campaign-victory = { $warlord } falls before a wall of { $wall }. The siege is over for good!
campaign-try-warlord = Next time, fell the warlord: steal a banner, and mass your best units at that gate.
campaign-try-charters = Next time, take a charter at every draft: they cost nothing, and last.
campaign-try-guard = Next time, have the hero home and on guard for the hardest nights.
campaign-try-forecast = Next time, read tomorrow's raids too, and keep a stamp for the mason.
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
