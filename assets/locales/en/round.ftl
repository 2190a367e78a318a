# Commands.
round-help-knock = Knock at a door with a family's letter.
round-help-mark = Pencil a door out for a family, then in, then rub the mark out.
round-help-office = Let the office deliver a letter, for part of its points.
round-help-return = Return a letter to its sender: the family has left town.
round-help-ask = Send the day's one order to a building, for its clue.
round-help-broadcast = Ask every building at once, and give up the perfect day.
round-help-next = End the day. Letters left in the sack earn nothing.

# Words. A building has a sign, and a form that follows "next door to" ("à côté").
round-sign-kino = Kino
round-of-kino = the kino
round-sign-bakery = Bakery
round-of-bakery = the bakery
round-sign-forge = Forge
round-of-forge = the forge
round-sign-infirmary = Infirmary
round-of-infirmary = the infirmary
round-sign-mason = Mason
round-of-mason = the mason
round-roof-pointed = pointed
round-roof-flat = flat
round-roof-domed = domed
round-outcome-clean = first try
round-outcome-office = by the office
round-outcome-late = late
round-or = { $first } or { $last }
round-the-family = the { $family }s
round-found-at = The { $family }s are at { $door }.
round-found-away = The { $family }s left town.

# Clues in plain words, for hints and scripts, and the questions. Each fits 47 columns.
round-clue-roof = The { $family }s have a { $roof } roof.
round-clue-beside = The { $family }s live next door to { $building }.
round-clue-end = The { $family }s live at one end of the street.
round-clue-middle = The { $family }s are at neither end of the street.
round-clue-crossed = The { $family }s crossed the road.
round-clue-stayed = The { $family }s kept to their side of the road.
round-clue-forwarded = The { $family }s took a house that stood empty.
round-clue-tray = The { $family }s took another mover's house.
round-clue-lit = A lamp is lit at { $door }: somebody moved in.
round-side-odd = The { $family }s live on the odd side.
round-side-even = The { $family }s live on the even side.
round-link-opposite = The { $family }s live opposite the { $other }s.
round-link-next_door = The { $family }s live next door to the { $other }s.
round-link-same_roof = The { $family }s have a roof like the { $other }s'.
round-link-same_side = The { $family }s are on the { $other }s' side.
round-question-roof = { $building }: which roof do the { $family }s have?
round-question-side = { $building }: which side are the { $family }s on?
round-question-end = { $building }: are the { $family }s at an end?

# Events.
round-welcome-0 = Number { $door }: the { $family }s, knee-deep in boxes.
round-welcome-1 = “Already? We told nobody!” say the { $family }s at { $door }.
round-welcome-2 = The { $family }s' dog signs for it at { $door }.
round-welcome-3 = At { $door }, the { $family }s take it from behind a wardrobe.
round-welcome-4 = The { $family }s at { $door } offer you tea, if they can find the kettle.
round-welcome-5 = Number { $door }. “A bill,” sigh the { $family }s. “They always find us.”
round-welcome-6 = The { $family }s are at { $door }, and their piano is stuck on the stairs.
round-welcome-7 = At { $door }, the smallest of the { $family }s runs off with the stamp.
round-welcome-8 = “This time we are staying,” swear the { $family }s at { $door }.
round-welcome-9 = The { $family }s open the door of { $door } with paint in their hair.
round-welcome-10 = At { $door }, the { $family }s use it to wedge a table.
round-welcome-11 = The { $family }s at { $door } ask if you have seen their cat.
round-welcome-12 = A postcard for the { $family }s at { $door }. You did not read it. Much.
round-welcome-13 = The { $family }s at { $door } have lost the key: it goes in by the window.
round-welcome-14 = Number { $door } smells of the { $family }s' onion soup.
round-welcome-15 = “How do you do it?” whisper the { $family }s at { $door }.
round-rebuff-0 = Wrong door: no { $family }s at { $door }.
round-rebuff-1 = You knock at { $door }, and knock again. The { $family }s are not there.
round-rebuff-2 = The letterbox of { $door } spits the { $family }s' letter back out.
round-rebuff-3 = “The { $family }s? Not at { $door }!” cackles a passing goose.
round-rebuff-4 = Not { $door }. Somewhere else, the { $family }s are still waiting.
round-rebuff-5 = The whole street saw you try { $door } for the { $family }s, in vain.
round-late = The { $family }s get their letter at { $door }, a little crumpled.
round-returned = Return to sender: the { $family }s have indeed left town.
round-still-in-town = The office will not take it back: the { $family }s are still in town.
round-office-found = The office finds the { $family }s at { $door }, in { $n ->
        [one] { $n } knock
       *[other] { $n } knocks
    }.
round-office-tray = { $n } knocks, and no { $family }s: they left town. The letter goes in the tray.
round-marked-out = Pencilled out: the { $family }s at { $door }.
round-marked-in = Pencilled in: the { $family }s at { $door }.
round-unmarked = Rubbed out: the { $family }s at { $door }.
round-asked = The answer comes back from { $building }.
round-broadcast = The broadcast knocks at all { $n } doors, and every building answers.
round-perfect = A perfect day!
round-sack-empty = The sack is empty.
round-undelivered = The { $family }s waited in vain at { $door }.
round-dusk = Day { $day } earns { $points } out of { $worth }.
round-dawn = Day { $day }: { $movers } have moved.
round-dawn-quiet = Day { $day }: for once, nobody has moved.
round-quiet = No post today. The next comes on day { $day }.
round-quiet-last = No post today, and none to come.
round-stake = Reach the { $family }s at the first knock: { $stake }.
round-back = The { $family }s are back in town.
round-someone-left = One of them left town, and the gossip about that family is made up.
round-questions-open = A clue is missing: one building can give it.
round-over = You hang up the sack with { $score } out of 100.

# Refusals.
round-no-over = The round is over.
round-no-letter = There is no letter for { $family }. Today's are for { $sack }.
round-no-delivered = The { $family }s' letter has already left the sack.
round-no-door = There is no number { $door }: the doors go from 1 to { $doors }.
round-no-house = Number { $door } is a building, and no family lives there.
round-no-occupied = The { $family }s live at { $door }.
round-no-old-house = Number { $door } is the house that the { $family }s have just left.
round-no-tried = You have already tried { $door } for the { $family }s.
round-no-leaver = Nobody left town today.
round-no-in-town = You already know that the { $family }s are in town.
round-no-questions = The buildings have nothing to tell today.
round-no-question-at = There is nothing to ask at { $door }.
round-no-order-spent = Today's order is spent. Only a broadcast can ask again.
round-no-all-answered = Every building has answered.

# Hints.
round-given = The { $other }s are at { $doors }.
round-so-door = That leaves only { $door } for the { $family }s.
round-so-doors = That leaves { $left } for the { $family }s.
round-so-unless = That leaves { $left } for the { $family }s, if they are in town.
round-so-away = No house is left for the { $family }s: they are the ones who went.
round-why-lit = Somebody moved into { $door }, and only the { $family }s can have.
round-why-leaver = One family left town, and it can only be the { $family }s.
round-why-last = Number { $door } is the last house left for the { $family }s.
round-why-ask-roof = The { $family }s are at { $left }. Their roof settles it: ask { $building }.
round-why-ask-side = The { $family }s are at { $left }. Their side settles it: ask { $building }.
round-why-ask-end = The { $family }s are at { $left }. Ask { $building } whether they are at an end.
round-why-broadcast = That answer was not enough. A broadcast brings the missing one.
round-why-stuck = Nothing more follows from the gossip. The office will find the { $family }s.

# The view, in sentences.
round-view-day = Day { $day }. Score: { $score }.
round-view-answers = Last answers: { $answers }
round-view-street = Odd numbers face even ones: 1 is opposite 2, and next door to 3.
round-view-building = Door { $door }: { $sign }.
round-view-home = Door { $door }, { $roof } roof: the { $family }s.
round-view-vacated = Door { $door }, { $roof } roof: the { $family }s moved out.
round-view-empty = Door { $door }, { $roof } roof: empty yesterday.
round-view-letter = A letter for the { $family }s, at { $doors }.
round-view-out = Pencilled out: { $doors }.
round-view-in = Pencilled in: { $doors }.
round-view-done = { $answer } Letter: { $outcome }.

# The screen.
round-about = Families move house overnight, and you carry a letter for each. What they say is always enough to work out every door: never guess. Grey houses are free, and “ex-” says who has just left. Up and down choose a letter or a line of gossip, left and right a door. Under your letters, ? is a door still possible, and ✗ and ✓ are your pencil marks. Roofs are pointed ▲, flat ═ or domed ∩. A game without a wasted knock scores 100.
round-key-knock = knock
round-key-knock-help = Knock at the chosen door with the chosen letter
round-key-mark = pencil
round-key-mark-help = Pencil this door out, then in, then rub the mark out
round-key-ask = ask
round-key-ask-help = Order the missing clue from a building
round-key-return = return
round-key-return-help = Return this letter to its sender: the family left town
round-key-share = copy
round-key-share-help = Copy the daily puzzle's lines to share, once it is over
round-key-office = office
round-key-office-help = Let the office deliver this letter, for part of its points
round-advice-knock = Where did the { $family }s move? Read the gossip. { $doors } picks a door, { $letters } a letter.
round-advice-leaver = One family left town. If it is the { $family }s, { $key } returns their letter.
round-advice-ask = See what the gossip leaves in doubt, then press { $key } to ask one question.
round-advice-done = The sack is empty. Press { $key } to end the day.
round-tip-street = Movers take a grey house, never the one that they have just left. A ? marks each door that the letter could go to.
round-tip-pencil = No line of gossip gives a door alone. Pencil out the doors that each one forbids, and see what is left. Marks are free.
round-tip-office = Stuck among four doors or more? The office pays better than a guess, and the door that it finds helps with the other letters.
round-tip-lamp = A lit window in a free house means that one of the movers lives there. Ask yourself which of them still can.
round-tip-forwarded = Unread mail follows a family at once to an empty house, but waits in the tray if they took a mover's. So the office can tell which.
round-tip-leaver = A clue is true only if every family that it names is in town. A family whose clues cannot all hold is the one that left.
round-undone = { $n ->
        [one] { $n } letter is
       *[other] { $n } letters are
    } still in the sack.
round-rule-moves = Each dawn names the families that moved. None stays put: each takes a house that stood empty or that another mover left. The gossip proves every door, with no guess.
round-rule-street = Odd numbers face even ones: 1 is opposite 2 and next door to 3. The ends of the street are its first two doors and its last two.
round-rule-orders = On some days a clue is missing. One order, to one building, is free, and one of the questions is sure to settle the day. A broadcast gets every answer, but the day is no longer perfect.
round-rule-leaver = On some days exactly one mover has left town, and any clue that names them is made up. Return their letter to its sender. They are back with the next post.
round-rule-post-days = The post comes on days { $days }. On the others nobody moves, and there is nothing to deliver.
round-rule-gossip = Each line of gossip is what a family says of its own new house. Only the words that say where count: the rest is just their way of talking. “Next to” means next door, on the same side.
round-rule-slips = Slips add up: each further wrong knock takes the same part of what is left, and so does the office after one.
round-rule-score = A day of post is worth { $worth } points. { $perfect } % of them go to a perfect day, and the letters share the rest. A letter keeps { $office } % of its share when the office delivers it, and { $late } % after a wrong knock.
round-ask-title = Ask a building for the missing clue
round-ask-intro = One question is free. Which answer would settle every door?
round-ask-all = Broadcast: every answer, but no perfect day
round-front-former = ex-{ $family }
round-front-empty = empty
round-front-lamp = lamp
round-sack-title = Your letters
round-sack-flawless = perfect so far
round-sack-left = left town
round-gossip-title = Gossip
round-gossip-leaver = false about whoever left town
round-record-title = Points by day
round-score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    } so far
round-ending-title = The street's verdict
round-rank-0 = Lost Property
round-rank-1 = Friend of the Geese
round-rank-2 = Honest Carrier
round-rank-3 = Nose of the Street
round-rank-4 = Master of the Post
round-rank-5 = The Golden Sack
round-praise-0 = The street has taken to sending pigeons. They ask for directions less often.
round-praise-1 = Everyone has met you, mostly by mistake, and everyone has read everyone's mail.
round-praise-2 = Most letters arrived, and the rest had an interesting journey.
round-praise-3 = The gossips lower their voices when you pass. It does them no good.
round-praise-4 = Families now ask you where they are going to move next.
round-praise-5 = Not one wasted knock. They are putting your face on a stamp.
round-tip-stuck = Stuck? “Office” hands the letter to the post office. It always finds the door, but you lose some points and the perfect day.
round-office-cost = The office looks for the family itself, but the letter earns only { $share } % of its points, and the day is no longer perfect.
round-office-hand-over = Hand the letter over
round-office-title = Give the { $family }s' letter to the office?
round-advice-door = The { $family }s at { $door }, under a { $roof } roof? { $knock } knocks, { $mark } pencils a mark.
round-label-ask-this = ask this
round-label-choose = this door
round-tip-stake = Under your letters is what the one in hand would bring. It is lost unless you find that family at the first knock.
round-card-title = { $name } the { $trade }
round-introduce = { $name } the { $trade }: { $motto }
round-quiet-title = A quiet day in the street
round-quiet-next = next post on day { $day }
round-done-title = The round is done
round-done-points = { $points } out of { $worth }
round-tip-gossip = Go down past the letters, or point at a line of gossip, and the street shows which houses it is about.
round-gossip-missing = one clue is missing: ask for it
round-gossip-reminder = 1 is opposite 2, and next to 3.
round-sack-roof = Roof
round-sack-door = Door
round-sack-key = ? maybe   ✗ no   ✓ yes
round-sack-refused = no
round-fate-clean = delivered at { $door }
round-fate-office = by the office at { $door }
round-fate-late = late, at { $door }

# What the pointer rests on.
round-explain-perfect = A day is perfect if every letter is delivered at the first knock, unaided.
round-explain-knock = Click to knock.
round-explain-lamp = A lamp is lit.
round-explain-maybe = The { $family }s could be at { $door }. Select this cell, then click to pencil it.
round-explain-mark-out = Your pencil says that the { $family }s are not at { $door }.
round-explain-mark-in = Your pencil says that the { $family }s are at { $door }. Knock there to deliver.

# What a line of gossip means on the street. Most are the start of `round-means`.
round-means = { $what }: { $n ->
        [0] no house
       *[other] { $doors }
    }.
round-means-roof = Under a { $roof } roof
round-means-beside = Next door to { $building }, on the same side
round-means-side-odd = On the odd side, beyond the road
round-means-side-even = On the even side, the nearer one
round-means-end = At an end of the street
round-means-middle = At neither end of the street
round-means-crossed = On the other side from their old house
round-means-stayed = On the same side as their old house
round-means-forwarded = Empty since yesterday
round-means-tray = Just left by a family
round-near-opposite = Opposite the { $other }s
round-near-next_door = Next door to the { $other }s, on the same side
round-near-same_roof = Under the same kind of roof as the { $other }s
round-near-same_side = On the same side as the { $other }s
round-pair-opposite = Both families have moved. Their new houses face each other, as 1 and 2 do.
round-pair-next_door = Both families have moved. Their new houses are side by side, as 1 and 3 are.
round-pair-same_roof = Both families have moved. Their new roofs have the same shape.
round-pair-same_side = Both families have moved. Their new numbers are both odd, or both even.
round-means-lit = One of the families in your sack now lives at { $door }.
round-means-question = Only one question is free. Would this answer settle every door?

# The ending. Each sentence fits two lines of 46 columns, and what went well fits one.
round-well-perfect = Went well: { $n ->
        [one] { $n } perfect day
       *[other] { $n } perfect days
    }.
round-well-best = Went well: your best day earned { $points } of { $worth }.
round-well-clean = Went well: { $n } of { $letters } letters at one knock.
round-well-nothing = Went well: you disturbed nobody.
round-cost-idle = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } left in the sack.
round-cost-broadcast = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } broadcast
       *[other] { $n } broadcasts
    }.
round-cost-slip = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } taken to a wrong door.
round-cost-misled = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } gone astray when a family left town.
round-cost-office = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } handed to the office.
round-next-idle = Try next: even when stuck, give each letter to the office. It still earns points.
round-next-broadcast = Try next: see which doors are still in doubt, then ask the one question that settles them.
round-next-slip = Try next: pencil out what each clue forbids, and knock only when one door is left.
round-next-check = Try next: before you knock, read the door against every line that names that family.
round-next-misled = Try next: first find the family whose gossip cannot all be true, and return its letter.
round-next-office = Try next: start from two families that name each other. Few pairs of houses fit them.
round-next-harder = Try next: another street, or a harder level if there is one.

# Where a family says that it lives. These words are the same in every voice.
round-place-roof = under a { $roof } roof
round-place-beside = next to { $building }
round-place-end = at one end of the street
round-place-middle = at neither end of the street
round-place-crossed = on a new side of the road
round-place-stayed = on our old side of the road
round-place-forwarded = in a house that stood empty
round-place-tray = in another mover's house
round-place-odd = on the odd side
round-place-even = on the even side
round-place-opposite = opposite the { $other }s
round-place-next_door = next to the { $other }s
round-place-same_roof = under a roof like the { $other }s'
round-place-same_side = on the { $other }s' side
round-quote = The { $family }s: “{ $words }”
round-thanked = The { $family }s, at { $door }: “{ $words }”

# The ways in which each family says where it lives, in turn. One that would pass 40 columns, or repeat a line, waits.
# None may hint at a place of its own.
round-voice-dumont-0 = We dug in { $place }.
round-voice-dumont-1 = { $place }. Good cellar.
round-voice-dumont-2 = We surfaced { $place }.
round-voice-dumont-3 = { $place }, aye.
round-voice-dumont-4 = We staked a claim { $place }.
round-voice-dumont-5 = { $place }. Solid rock.
round-voice-dumont-6 = Our new pit is { $place }.
round-voice-dumont-7 = Holed up { $place }.
round-voice-faure-0 = We clank away { $place }.
round-voice-faure-1 = { $place }. Clang!
round-voice-faure-2 = We are riveted { $place }.
round-voice-faure-3 = { $place }. Got that?
round-voice-faure-4 = Sparks fly { $place }.
round-voice-faure-5 = { $place }. Bad hinges.
round-voice-faure-6 = We hammer { $place }.
round-voice-faure-7 = Bolted { $place }.
round-voice-garcia-0 = Psst: { $place }.
round-voice-garcia-1 = We lie low { $place }.
round-voice-garcia-2 = { $place }. Tell no one.
round-voice-garcia-3 = Our tracks stop { $place }.
round-voice-garcia-4 = { $place }. Hush.
round-voice-garcia-5 = Our hideout is { $place }.
round-voice-garcia-6 = We lurk { $place }.
round-voice-garcia-7 = { $place }. Burn this.
round-voice-klein-0 = We wound up { $place }.
round-voice-klein-1 = { $place }, precisely.
round-voice-klein-2 = We tick { $place }.
round-voice-klein-3 = { $place }. Be on time.
round-voice-klein-4 = We now chime { $place }.
round-voice-klein-5 = { $place }. Tick tock.
round-voice-klein-6 = Since dawn sharp, { $place }.
round-voice-klein-7 = { $place }. Cuckoo!
round-voice-leroy-0 = Posted { $place }!
round-voice-leroy-1 = We hold the fort { $place }!
round-voice-leroy-2 = { $place }! Dismissed!
round-voice-leroy-3 = Report: { $place }.
round-voice-leroy-4 = We are billeted { $place }.
round-voice-leroy-5 = { $place }. March!
round-voice-leroy-6 = We stand guard { $place }.
round-voice-leroy-7 = { $place }. At ease!
round-voice-martin-0 = We loaf about { $place }.
round-voice-martin-1 = { $place }, love.
round-voice-martin-2 = We rise early { $place }.
round-voice-martin-3 = { $place }. Hungry?
round-voice-martin-4 = Our buns cool { $place }.
round-voice-martin-5 = { $place }, sugar.
round-voice-martin-6 = We are toasty { $place }.
round-voice-martin-7 = { $place }. Crumbs!
round-voice-novak-0 = We took root { $place }.
round-voice-novak-1 = { $place }, dear.
round-voice-novak-2 = We are repotted { $place }.
round-voice-novak-3 = We bloom { $place }.
round-voice-novak-4 = { $place }. Such nettles!
round-voice-novak-5 = Our tea brews { $place }.
round-voice-novak-6 = { $place }, petal.
round-voice-novak-7 = We sprout { $place }.
round-voice-petit-0 = We popped up { $place }!
round-voice-petit-1 = { $place }! Whee!
round-voice-petit-2 = Peekaboo, { $place }!
round-voice-petit-3 = We play house { $place }.
round-voice-petit-4 = Ta-da: { $place }!
round-voice-petit-5 = { $place }! Boing!
round-voice-petit-6 = We bounce { $place }.
round-voice-petit-7 = { $place }. You're it!
round-voice-rossi-0 = { $place }. A bargain!
round-voice-rossi-1 = We bought { $place }.
round-voice-rossi-2 = A prime lot, { $place }!
round-voice-rossi-3 = { $place }, my friend.
round-voice-rossi-4 = We do business { $place }.
round-voice-rossi-5 = { $place }. Sold!
round-voice-rossi-6 = We invested { $place }.
round-voice-rossi-7 = { $place }. Cash only.
round-voice-silva-0 = { $place }. Yep.
round-voice-silva-1 = We chop { $place }.
round-voice-silva-2 = { $place }. That's all.
round-voice-silva-3 = We sleep like logs { $place }.
round-voice-silva-4 = { $place }. Hm.
round-voice-silva-5 = Axe is { $place }.
round-voice-silva-6 = { $place }. Timber!
round-voice-silva-7 = We whittle { $place }.
round-voice-weber-0 = We spin our yarns { $place }.
round-voice-weber-1 = { $place }, imagine!
round-voice-weber-2 = We unwind { $place }.
round-voice-weber-3 = In confidence: { $place }.
round-voice-weber-4 = { $place }. So cosy!
round-voice-weber-5 = We knit { $place }.
round-voice-weber-6 = Guess what? We're { $place }!
round-voice-weber-7 = { $place }, no less!
round-voice-zola-0 = We reside { $place }.
round-voice-zola-1 = Nota bene: { $place }.
round-voice-zola-2 = { $place } (sic).
round-voice-zola-3 = We hereby dwell { $place }.
round-voice-zola-4 = Domiciled { $place }.
round-voice-zola-5 = { $place }. Full stop.
round-voice-zola-6 = Our story resumes { $place }.
round-voice-zola-7 = Item: { $place }.

# What each family says of its first letters, in at most 52 columns.
round-thanks-dumont-0 = Found us! You would make a fine mole.
round-thanks-dumont-1 = Leave it on the coal. It is all coal.
round-thanks-dumont-2 = I shall read it tonight, where it is nice and dark.
round-thanks-dumont-3 = Mind the hole. We only started it this morning.
round-thanks-faure-0 = Put it down, my hands are glowing.
round-thanks-faure-1 = Good knock. Firm wrist.
round-thanks-faure-2 = Another horse wants shoes. By post!
round-thanks-faure-3 = We made you a letterbox. It weighs ninety pounds.
round-thanks-garcia-0 = Were you followed?
round-thanks-garcia-1 = I watched you work it out from that tree.
round-thanks-garcia-2 = And we swept our tracks, too.
round-thanks-garcia-3 = Next time, hoot twice.
round-thanks-klein-0 = Four seconds early. Remarkable.
round-thanks-klein-1 = Wait for the chimes. All forty of them.
round-thanks-klein-2 = I had allowed you until noon.
round-thanks-klein-3 = You run like clockwork. I do not say that lightly.
round-thanks-leroy-0 = Dispatch received! Stand easy!
round-thanks-leroy-1 = Fine scouting, carrier! Have a medal!
round-thanks-leroy-2 = From Mother. That is classified.
round-thanks-leroy-3 = Password? No? Oh, give it here.
round-thanks-martin-0 = Bless you, love. Take a bun. Take two.
round-thanks-martin-1 = Did you follow your nose?
round-thanks-martin-2 = Oh dear, I have floured it.
round-thanks-martin-3 = Just in time to lick the spoon.
round-thanks-novak-0 = The tea leaves said that you would come.
round-thanks-novak-1 = Seeds! Do not shake it, they bite.
round-thanks-novak-2 = You look peaky, dear. Chew this.
round-thanks-novak-3 = Step over the mint. It moved in before us.
round-thanks-petit-0 = You found us! Now you hide.
round-thanks-petit-1 = Ooh, this will make a lovely boat.
round-thanks-petit-2 = Do not mind the duck. It winds down by noon.
round-thanks-petit-3 = Knock again! It plays a tune!
round-thanks-rossi-0 = A bill? Then we have moved.
round-thanks-rossi-1 = What would you take for the sack?
round-thanks-rossi-2 = Such service! And free, you say?
round-thanks-rossi-3 = I could sell this stamp for double.
round-thanks-silva-0 = Thanks.
round-thanks-silva-1 = Hm. Paper. Knew it as a tree.
round-thanks-silva-2 = Good knock. That is oak.
round-thanks-silva-3 = You again. Good.
round-thanks-weber-0 = Who else had one? You can tell me.
round-thanks-weber-1 = I know what it says, of course.
round-thanks-weber-2 = Stand still, you have a loose thread.
round-thanks-weber-3 = Who told you? Oh, I did.
round-thanks-zola-0 = Two spelling mistakes, on the envelope alone.
round-thanks-zola-1 = Sign here, here, and in the margin.
round-thanks-zola-2 = At last! I wrote it myself.
round-thanks-zola-3 = You shall have a footnote in my memoirs.
