# The campaign's screens, and their keys.
hall-room-dawn = Dawn
hall-room-draft = Charters
hall-room-favours = Favours
hall-room-town = Town
hall-room-ending = Ending
hall-room-score = Score
hall-room-epilogue = Epilogue
hall-to-draft = choose a charter
hall-to-day = begin the day
hall-look = look
hall-take-charter = take this charter
hall-take-favour = take this favour
hall-open = open
hall-order = order
hall-page = page
hall-later = later
hall-advice-charter = A charter is on offer until dusk: press { $key }.
hall-advice-favour = The families offer a favour until dusk: press { $key }.
hall-way-forge = Press { $key }, choose “Forge”, and give the { $prize } to “{ $unit }”.

# What an order would change. With its day, each fits a card of 24 columns.
hall-tonight = Tonight
hall-tomorrow = Tomorrow
hall-forecast = Forecast
hall-saves = saves { $wall } wall
hall-costs = costs { $wall } wall
hall-fells = leader falls
hall-spares = leader lives
hall-change = { $when }: { $words }
hall-earned-on = Earned on the { $tab } tab
hall-no-change = Same forecast, for now

# Dawn.
hall-prologue = { $warlord } is ten nights away
hall-first-day = Visit each tab that has a dot, then press { $dusk } for the night. The hero's treasure pays the army.
hall-gate-quiet = quiet
hall-gate-held = held
hall-news-post = The post is in: there are letters to deliver.
hall-news-perks = { $names } { $count ->
        [one] was
       *[other] were
    } at work in the battle.
hall-news-times = { $text } ({ $times } times)
hall-news-more = And { $count } more, in each tab's messages ({ $key }).
hall-news-leader = { $name } comes in person, to { $gate }.
hall-link-charters = Charters
hall-link-postage = The post
hall-link-mascots = Mascots
hall-link-errands = Errands
hall-link-guard = The guard
hall-link-forge = The forge
hall-link-services = The mason and the infirmary

# The draft and the favours.
hall-draft-title = Take one charter: it changes a rule until the end.
hall-until-dusk = until dusk
hall-goes-with = with { $name }
hall-earns = ★ Earns { $name }
hall-goes-with-several = with { $count } of your charters
hall-favours-title = The families that you reached offer a favour. Take one.
hall-favours-second = You may take a second favour.
hall-more-favours = ↑↓ { $count } more
hall-favour = { $family }, { $trade }: { $name }
hall-begins-story = ★ Begins a story, with an errand. { $reward }

# A favour's gist, beside its letter, in at most 26 columns.
hall-stake-coins = { $n } coins
hall-stake-stamp = a stamp
hall-stake-bury = { $n ->
        [one] one raider fewer
       *[other] { $n } raiders fewer
    }
hall-stake-steps = { $n } steps for the hero
hall-stake-care = care for the units
hall-stake-stones = repairs to the wall
hall-stake-meal = an extra meal
hall-stake-playtime = an extra playtime
hall-stake-unit = a cheap unit
hall-stake-rune = a rune for a unit
hall-stake-holds = a stronger wall tonight
hall-stake-exchange = a longer battle tonight
hall-stake-misses = the first blow misses
hall-caption = { $title }: { $text }

# The town.
hall-guard = Hero's guard
hall-guard-away = away
hall-guard-price = −{ $steps } steps
hall-guard-falls = { $name } would be knocked out at { $gate }.
hall-guard-wounds = { $name } would { $wounds ->
        [0] not be hurt
       *[other] lose { $wounds } HP
    }.
hall-gate-west = West
hall-gate-north = North
hall-gate-east = East
hall-sleep = Sleep
hall-ordered = ✓ tonight
hall-about-guard = With the hero, this gate fights as one army.
hall-about-sleep = The hero sleeps at home, and keeps all of tomorrow's steps.
hall-orders = Orders
hall-stamps = { $stamps ->
        [one] { $stamps } stamp
       *[other] { $stamps } stamps
    }
hall-coins = { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
hall-forge = Forge
hall-finds = { $count ->
        [one] { $count } find
       *[other] { $count } finds
    }
hall-forge-which = Which of the hero's finds?
hall-no-finds = The hero has brought home no rune or spare weapon.
hall-about-free-forge = The forge gives a whole unit a rune or a spare weapon that the hero has brought home. It takes no stamp.
hall-mason = Mason
hall-about-mason = For a stamp and { $price } coins, the mason mends { $stones } of the wall.
hall-about-next-price = The next repair will cost { $next }.
hall-infirmary = Infirmary
hall-about-infirmary = For a stamp and { $price } coins, the units regain up to { $care } vitality. They have lost { $wounds }.
hall-charters = Charters
hall-choose-one = Choose one
hall-about-charter = { $text } ({ $builds })
hall-about-crest = { $count } { $build } charters earn the crest { $crest }
hall-crest-earned = crest
hall-crest-progress = { $held } of { $count }
hall-mascots = Mascots
hall-mascot-dead = a memorial
hall-mascot-misnamed = knack lost
hall-mascot-unnamed = not named yet
hall-stories = Stories
hall-take-a-favour = Take a favour
hall-about-untold = Reach { $family } at the first knock and take the favour, then run the errand.
hall-errands = Errands
hall-last-day = last day
hall-today = today
hall-day = day { $day }
hall-from-day = From day { $day }
hall-nothing = None for now

# Before dusk.
hall-undone-charter = No charter is taken, and the offer lapses tonight.
hall-undone-favour = A favour is on offer, and lapses tonight.
hall-undone-post = The hero is not there to guard { $gate }.
hall-undone-mason = The mason could still mend the wall.

# The score.
hall-out-of = of { $most }
hall-held = { $build } build: { $names }.

# The rule book.
hall-book-families = Families
hall-book-errands = Errands and guard
hall-book-endings = Endings
hall-book-day = The hero's treasure pays the army. Odd days bring a charter, and even days the post. No choice blocks the day: one left unmade lapses at dusk, and the checklist warns of it.
hall-book-calendar = What opens when
hall-builds = Builds
hall-book-builds = Charters of one build feed each other. Each draft tries to offer one of the build that you hold most.
hall-book-crest = Its crest is { $crest }
hall-book-school = { $tab } school
hall-book-stories = In each game, { $count } families have a story. Their favour begins it, the hero runs its errand, and its reward then lasts to the end.
hall-book-family = ({ $trade }) Favour: { $favour } Story: { $story }
hall-book-other-kind = any other
hall-book-victory = Victory: the warlord falls on the last night, and the wall stands.
hall-book-held = The town holds: the wall stands, and the warlord withdraws.
hall-book-fallen = The town has fallen: the wall is at 0. That night can be tried again, unscored.
hall-book-points = up to { $most } points
