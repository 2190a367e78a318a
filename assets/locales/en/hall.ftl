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
hall-open = open
hall-page = page
hall-later = later
hall-advice-charter = A charter waits: press { $key }.
hall-advice-favour = A favour waits until dusk: press { $key }.

# What an order would change. With its day, each fits a card of 24 columns.
hall-tonight = Tonight: { $words }
hall-tomorrow = Tomorrow: { $words }
hall-saves = saves { $wall } wall
hall-costs = costs { $wall } wall
hall-fells = leader falls
hall-spares = leader lives
hall-glory-change = glory { $before } → { $after }

# Dawn.
hall-prologue = { $warlord } is ten nights away
hall-gate-quiet = quiet
hall-gate-held = held
hall-news-leader = { $name } comes in person, to { $gate }.
hall-news-died = { $names } { $count ->
        [one] has
       *[other] have
    } died in the night.
hall-link-charters = The scroll
hall-link-postage = The post
hall-link-mascots = Mascots
hall-link-errands = Errands
hall-link-guard = The guard
hall-link-forge = The forge
hall-link-services = The mason and the infirmary

# The draft and the favours.
hall-draft-title = Choose a charter
hall-favours-title = Take one family's favour
hall-more-favours = ↑↓ { $count } more
hall-favour = { $family }, { $trade }

# A favour's gist, beside its letter, in at most 26 columns.
hall-caption = { $title }: { $text }

# The town.
hall-guard-falls = { $name } would be knocked out at { $gate }.
hall-guard-again = { $name } guards { $gate } again{ $wounds ->
        [0] {""}
       *[other] , for { $wounds } health
    }.
hall-guard-wounds = { $gate } { $strength }, { $wounds ->
        [0] hero unhurt
       *[other] hero −{ $wounds } health
    }
hall-sleep = Sleep at home
hall-ordered = ✓ tonight
hall-orders = Orders
hall-stamps = { $stamps ->
        [one] { $stamps } stamp
       *[other] { $stamps } stamps
    }
hall-coins = { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
hall-pay = Pay { $price }
hall-forge = Forge
hall-forge-which = Which of the hero's finds?
hall-mason = Mason
hall-about-mason = The mason mends { $stones } of the wall.
hall-infirmary = Infirmary
hall-about-infirmary = The units regain { $care } health, and every pet { $treat } energy and fun.
hall-charters = Charters
hall-crest-progress = { $build } { $held }/{ $kin } for { $figure }
hall-mascots = Mascots
hall-day = day { $day }

# Before dusk.
hall-undone-charter = No charter is taken, and the offer lapses tonight.
hall-undone-favour = A favour is on offer, and lapses tonight.
hall-undone-post = The hero is not there to guard { $gate }.
hall-undone-mason = The mason could still mend the wall.
hall-undone-move = Moving a charter could save some wall.

# The rule book.
hall-book-families = Families
hall-book-endings = Endings
hall-book-day = Every dawn offers three charters. The hero, the pets and the post pay the army, and make charters grow. A choice left unmade lapses at dusk.
hall-book-calendar = What opens when
hall-build-held = { $build } ({ $held } held)
hall-book-builds = { $kin } charters of one build earn its crest: ×{ $crest } at the scroll's end. A figure in brackets does not fire at that gate.
hall-book-victory = Victory: the warlord falls on the last night, and the wall stands.
hall-book-held = The town holds: the wall stands, and the warlord withdraws.
hall-book-fallen = The town has fallen: the wall is at 0. That night can be tried again, unscored.
hall-book-points = up to { $most } points
hall-choose = choose
hall-place = place
hall-write = write it here
hall-pass = Take { $coins } coins instead
hall-rare = rare
hall-reprint = Yours already. Gild it: { $before } → { $after }.
hall-omen = Omen
hall-press = Press { $key } for it.
hall-draft-where = Where on the scroll?
hall-draft-instead = In place of which?
hall-gives-up = Gives up { $charter }
hall-no-gain = No gain tonight.
hall-gild = Gilding
hall-censored = not { $gate }
hall-censored-next = next: { $gate }
hall-scroll = Your scroll
hall-sum = { $gate }, { $fighters ->
        [one] { $fighters } fighter
       *[other] { $fighters } fighters
    }: strength { $strength }
hall-sums = Strength:
hall-was = (was { $strength })
hall-crest = { $build } crest { $figure }
hall-crests = Crests { $figures }
hall-gilds = { $name }: { $before } → { $after } ({ $gain })
hall-idle = not firing now
hall-move-to = To place { $to }: { $strength }
hall-move-price = Moving it takes a stamp. Strength now: { $strength }.
hall-sell = Sell for { $coins } coins: { $strength }
hall-dare-wins = Lose no wall, and you win { $points ->
        [0] {""}
        [one] a point,{" "}
       *[other] { $points } points,{" "}
    }a gold leaf, and this for a coming draft:
hall-dare-scores = Lose no wall, and you win { $points ->
        [0] nothing more
        [one] a point
       *[other] { $points } points
    }.
hall-dare-give = Dare them (for now: { $cost })
hall-dare-withdraw = Take it back (then: { $cost })
hall-guard-ko = { $gate } { $strength }, hero knocked out
hall-which-knack = Which knack, for good?
hall-which-gate = For a stamp, it swaps gates with another. Which gate?
hall-pupil = learn a knack
hall-siege = Siege
hall-redraft = Redraft
hall-widen = Extra place
hall-about-redraft = An extra pick among three new charters, now. The next costs { $rise } more.
hall-about-widen = The scroll holds one more charter, to the end.
hall-advice-knack = { $name } can learn a knack: press { $key }.
hall-advice-dare = Your gates could hold a larger raid. Press { $key } to dare the raiders.
hall-advice-gilding = A gold leaf can strengthen a charter: press { $key }.
hall-way-charter = Press { $key }, and write “{ $name }” at place { $place }.
hall-way-menu = Press { $key }, choose “{ $entry }”, then “{ $answer }”.
hall-undone-knack = { $name } can learn a knack.
hall-undone-dare = The dare will fail: the wall is hit tonight.
hall-undone-infirmary = The infirmary could help { $name }, for a stamp.
hall-undone-gilding = A gold leaf is unspent.
hall-link-dare = The dare
hall-link-purchases = The scribes
hall-link-censors = Censors
hall-link-glory = Glory
hall-leaves = { $leaves ->
        [one] { $leaves } leaf
       *[other] { $leaves } leaves
    }
hall-book-omens = Omens
hall-book-rare = A rare charter (★) is offered only after an errand, a hard letter, a dare or the lieutenant's fall.
hall-book-favours = After the last letter, each family reached at the first knock offers one of its favours, and you take one.
hall-pace = Short from night { $night }. Night 10 needs { $last }.
hall-pace-early = More strength needed by about night { $night }.
hall-pace-last = Only night 10 needs more: about { $last } strength.
hall-pace-safe = Night 10 should hold. Felling the warlord takes more.
hall-glory = Glory { $points }: { $gate } { $might }/{ $next }
hall-glory-top = Glory { $points }, the most
hall-first-charter = A charter makes all your troops stronger, for good. You get one each dawn.
hall-advice-rescue = The wall falls tonight! The town can help: press { $key }.
hall-errand = Hero's errand
hall-prize-errand = Errand's “{ $name }”: { $text }
hall-prize-letter = ★ wins “{ $name }”: { $text }
hall-won = Rares
hall-about-censors = From tomorrow, each raid turns off one charter at its own gate. “Next” names that gate.
hall-about-won = In the next drafts, two at a time: { $names }.
hall-hard-letter = ★ letter
