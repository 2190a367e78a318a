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

# Gossip. With two names of six letters, each fits 45 columns.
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
round-no-over = The ten days are over.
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
round-about = Each night some families move house, and you carry a letter for each. The gossip is always enough to work out every door: never guess. Grey houses are free, and “ex-” says who has just left. Up and down choose a letter or a line of gossip, left and right a door. Under your letters, ? is a door still possible, and ✗ and ✓ are your pencil marks. Roofs are pointed ▲, flat ═ or domed ∩. Ten days without a wasted knock score 100.
round-key-knock = knock
round-key-knock-help = Knock at the chosen door with the chosen letter
round-key-mark = pencil
round-key-mark-help = Pencil this door out, then in, then rub the mark out
round-key-ask = ask
round-key-ask-help = Order the missing clue from a building
round-key-return = return
round-key-return-help = Return this letter to its sender: the family left town
round-key-office = office
round-key-office-help = Let the office deliver this letter, for part of its points
round-advice-knock = Where did the { $family }s move? Read the gossip. { $doors } picks a door, { $letters } a letter.
round-advice-leaver = One family left town. If it is the { $family }s, { $key } returns their letter.
round-advice-ask = See what the gossip leaves in doubt, then press { $key } to ask one question.
round-advice-done = The sack is empty. Press { $key } to end the day.
round-tip-street = Movers take a grey house, never the one that they have just left. A ? marks each door that the letter could go to.
round-tip-pencil = Pencil marks are free. When no clue gives a door, cross out those that each clue forbids, and see what is left.
round-tip-office = When a letter could go to three doors or more, the office pays better than a guess, and the door that it finds helps with the others.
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
round-rule-leaver = On some days exactly one mover has left town, and any clue that names them is made up. Return their letter to its sender. They are back the next morning.
round-rule-score = A day is worth 10 points. { $perfect } % of them go to a perfect day, and the letters share the rest. A letter keeps { $office } % of its share when the office delivers it, and { $late } % after a wrong knock.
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
round-praise-5 = Ten days, and not one wasted knock. They are putting your face on a stamp.
round-sack-perfect = perfect day
round-tip-stuck = Stuck? “Office” hands the letter to the post office. It always finds the door, but you lose some points and the perfect day.
round-office-cost = The office looks for the family itself, but the letter earns only { $share } % of its points, and the day is no longer perfect.
round-office-hand-over = Hand the letter over
round-office-title = Give the { $family }s' letter to the office?
round-advice-door = The { $family }s at { $door }, under a { $roof } roof? { $knock } knocks, { $mark } pencils a mark.
round-label-ask-this = ask this
round-tip-gossip = Go down past the letters, or point at a line of gossip, and the street shows which houses it is about.
round-gossip-missing = one clue is missing: ask for it
round-gossip-reminder = 1 is opposite 2, and next door to 3.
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
round-well-best = Went well: your best day earned { $points } of 10.
round-well-nothing = Went well: you disturbed nobody.
round-cost-idle = Cost most: { $points } points, for { $n ->
        [one] { $n } day
       *[other] { $n } days
    } with no letter delivered.
round-cost-broadcast = Cost most: { $points } points, for { $n ->
        [one] { $n } broadcast
       *[other] { $n } broadcasts
    }.
round-cost-slip = Cost most: { $points } points, for { $n ->
        [one] { $n } day
       *[other] { $n } days
    } with a wrong knock, the office or a letter left over.
round-next-idle = Try next: even when stuck, give each letter to the office. It still earns points.
round-next-broadcast = Try next: see which doors are still in doubt, then ask the one question that settles them.
round-next-slip = Try next: pencil out what each clue forbids, and knock only when one door is left.
round-next-harder = Try next: another street, or a harder level if there is one.
