# Commands.
mail-help-knock = Knock at a door with a family's letter.
mail-help-mark = Pencil a door out for a family, then in, then rub the mark out.
mail-help-office = Let the office deliver a letter, for part of its points.
mail-help-return = Return a letter to its sender: the family is on holiday.
mail-help-show = Sum up the street, the clues and the letters. "all" adds the last answers and what each letter may bring.
mail-help-ask = Send the day's one order to a building, by its door or its name, for its clue.
mail-help-broadcast = Ask every building at once, and give up the perfect day.
mail-help-next = End the day. Letters left in the sack earn nothing.

# Words. A building has a sign, and a form that follows "next door to" ("à côté").
mail-sign-kino = Cinema
mail-of-kino = the cinema
mail-sign-bakery = Bakery
mail-of-bakery = the bakery
mail-sign-forge = Forge
mail-of-forge = the forge
mail-sign-infirmary = Infirmary
mail-of-infirmary = the infirmary
mail-sign-mason = Mason
mail-of-mason = the mason
mail-roof-pointed = pointed
mail-roof-flat = flat
mail-roof-domed = domed
mail-outcome-clean = first try
mail-outcome-office = by the office
mail-outcome-late = late
mail-or = { $first } or { $last }
mail-the-family = the { $family }s
mail-found-at = The { $family }s are at { $door }.
mail-found-away = The { $family }s are on holiday.

# Clues in plain words, for hints and scripts, and the questions. Each fits 47 columns.
mail-clue-roof = The { $family }s have a { $roof } roof.
mail-clue-beside = The { $family }s live next door to { $building }.
mail-clue-end = The { $family }s live at one end of the street.
mail-clue-middle = The { $family }s are at neither end of the street.
mail-clue-crossed = The { $family }s crossed the road.
mail-clue-stayed = The { $family }s kept to their side of the road.
mail-clue-forwarded = The { $family }s took a house that stood empty.
mail-clue-tray = The { $family }s took another mover's house.
mail-clue-lit = A lamp is lit at { $door }: somebody moved in.
mail-side-odd = The { $family }s live on the odd side.
mail-side-even = The { $family }s live on the even side.
mail-link-opposite = The { $family }s live opposite the { $other }s.
mail-link-next_door = The { $family }s live next door to the { $other }s.
mail-link-same_roof = The { $family }s have a roof like the { $other }s'.
mail-link-same_side = The { $family }s are on the { $other }s' side.
mail-question-roof = { $building }: which roof do the { $family }s have?
mail-question-side = { $building }: which side are the { $family }s on?
mail-question-end = { $building }: are the { $family }s at an end?

# Events.
mail-welcome-0 = Number { $door }: the { $family }s, knee-deep in boxes.
mail-welcome-1 = “Already? We told nobody!” say the { $family }s at { $door }.
mail-welcome-2 = The { $family }s' dog signs for it at { $door }.
mail-welcome-3 = At { $door }, the { $family }s take it from behind a wardrobe.
mail-welcome-4 = The { $family }s at { $door } offer you tea, if they can find the kettle.
mail-welcome-5 = Number { $door }. “A bill,” sigh the { $family }s. “They always find us.”
mail-welcome-6 = The { $family }s are at { $door }, and their piano is stuck on the stairs.
mail-welcome-7 = At { $door }, the smallest of the { $family }s runs off with the stamp.
mail-welcome-8 = “This time we are staying,” swear the { $family }s at { $door }.
mail-welcome-9 = The { $family }s open the door of { $door } with paint in their hair.
mail-welcome-10 = At { $door }, the { $family }s use it to wedge a table.
mail-welcome-11 = The { $family }s at { $door } ask if you have seen their cat.
mail-welcome-12 = A postcard for the { $family }s at { $door }. You did not read it. Much.
mail-welcome-13 = The { $family }s at { $door } have lost the key: it goes in by the window.
mail-welcome-14 = Number { $door } smells of the { $family }s' onion soup.
mail-welcome-15 = “How do you do it?” whisper the { $family }s at { $door }.
mail-rebuff-0 = Wrong door: no { $family }s at { $door }.
mail-rebuff-1 = You knock at { $door }, and knock again. The { $family }s are not there.
mail-rebuff-2 = The letterbox of { $door } spits the { $family }s' letter back out.
mail-rebuff-3 = “The { $family }s? Not at { $door }!” cackles a passing goose.
mail-rebuff-4 = Not { $door }. Somewhere else, the { $family }s are still waiting.
mail-rebuff-5 = The whole street saw you try { $door } for the { $family }s, in vain.
mail-late = The { $family }s get their letter at { $door }, a little crumpled.
mail-returned = Return to sender: the { $family }s are indeed on holiday.
mail-still-in-town = Not so: the { $family }s are still in town.
mail-office-found = The post office finds the { $family }s at { $door }, in { $n ->
        [one] { $n } knock
       *[other] { $n } knocks
    }.
mail-office-tray = { $n } knocks, and no { $family }s: they are on holiday.
mail-marked-out = Pencilled out: the { $family }s at { $door }.
mail-marked-in = Pencilled in: the { $family }s at { $door }.
mail-unmarked = Rubbed out: the { $family }s at { $door }.
mail-asked = The answer comes back from { $building }.
mail-broadcast = The broadcast knocks at all { $n } doors, and every building answers.
mail-perfect = A perfect day!
mail-sack-empty = The sack is empty.
mail-undelivered = The { $family }s waited in vain at { $door }.
mail-dusk = Day { $day } earns { $points } out of { $worth }.
mail-dawn = Day { $day }: { $movers } have moved.
mail-dawn-quiet = Day { $day }: for once, nobody has moved.
mail-quiet = Next post: day { $day }.
mail-quiet-last = No more post.
mail-back = The { $family }s are back in town.
mail-someone-left = One of them is on holiday, and the gossip about that family is made up.
mail-questions-open = A clue is missing: one building can give it.
mail-questions-spare = The gossip is enough, but one question to a building is free.
mail-over = You hang up the sack with { $score } out of 100.

# Refusals.
mail-no-over = The round is over.
mail-no-letter = There is no letter for { $family }. Today's are for { $sack }.
mail-no-delivered = The { $family }s' letter has already left the sack.
mail-no-door = There is no number { $door }: the doors go from 1 to { $doors }.
mail-no-house = Number { $door } is a building, and no family lives there.
mail-no-occupied = The { $family }s live at { $door }.
mail-no-old-house = Number { $door } is the house that the { $family }s have just left.
mail-no-tried = You have already tried { $door } for the { $family }s.
mail-no-leaver = Nobody is on holiday today.
mail-no-in-town = You already know that the { $family }s are in town.
mail-no-questions = The buildings have nothing to tell today.
mail-no-question-at = There is nothing to ask at { $door }.
mail-no-order-spent = Today's order is spent. Only a broadcast can ask again.
mail-no-all-answered = Every building has answered.

# Hints.
mail-given = The { $other }s are at { $doors }.
mail-so-door = That leaves only { $door } for the { $family }s.
mail-so-doors = That leaves { $left } for the { $family }s.
mail-so-unless = That leaves { $left } for the { $family }s, if they are in town.
mail-so-away = No house is left for the { $family }s: they are the ones who went.
mail-why-lit = Somebody moved into { $door }, and only the { $family }s can have.
mail-why-leaver = One family is on holiday, and it can only be the { $family }s.
mail-why-last = Number { $door } is the last house left for the { $family }s.
mail-why-ask-roof = The { $family }s are at { $left }. Their roof settles it: ask { $building }.
mail-why-ask-side = The { $family }s are at { $left }. Their side settles it: ask { $building }.
mail-why-ask-end = The { $family }s are at { $left }. Ask { $building } whether they are at an end.
mail-why-broadcast = That answer was not enough. A broadcast brings the missing one.
mail-why-stuck = Nothing more follows from the gossip. Skip the letter, and the post office finds the { $family }s.

# The view, in sentences.
mail-brief-odd = Roofs, odd side: { $doors }.
mail-brief-even = Facing them: { $doors }.
mail-brief-home = { $door } { $roof } { $family }s
mail-brief-vacated = { $door } { $roof } { $family }s gone
mail-brief-empty = { $door } { $roof } empty
mail-brief-letter = { $family }s' letter: { $doors }.
mail-view-day = Day { $day }. Score: { $score }.
mail-view-answers = Last answers: { $answers }
mail-view-street = Odd numbers face even ones: 1 is opposite 2, and next door to 3.
mail-view-building = Door { $door }: { $sign }.
mail-view-home = Door { $door }, { $roof } roof: the { $family }s.
mail-view-vacated = Door { $door }, { $roof } roof: the { $family }s moved out.
mail-view-empty = Door { $door }, { $roof } roof: empty yesterday.
mail-view-letter = A letter for the { $family }s, at { $doors }.
mail-view-out = Pencilled out: { $doors }.
mail-view-in = Pencilled in: { $doors }.
mail-view-done = { $answer } Letter: { $outcome }.

# The screen.
mail-about = Families move house overnight, and you carry a letter for each. What they say is always enough to work out every door: never guess. Grey houses are free, and “ex-” says who has just left. Up and down choose a letter or a line of gossip, left and right a door. Under your letters, ? is a free house, whatever the gossip says, and ✗ and ✓ are your pencil marks. Roofs are pointed ▲, flat ═ or domed ∩. A game without a wasted knock scores 100.
mail-key-knock = knock
mail-key-knock-help = Knock at the chosen door with the chosen letter
mail-key-mark = pencil
mail-key-mark-help = Pencil this door out, then in, then rub the mark out
mail-key-ask = ask
mail-key-ask-help = Order one more clue from a building
mail-key-return = on holiday
mail-key-return-help = Return this letter to its sender: the family is on holiday
mail-key-share = copy
mail-key-share-help = Copy the daily puzzle's lines to share, once it is over
mail-key-office = skip
mail-key-office-help = Skip this letter: the post office delivers it, for part of its points
mail-advice-knock = Where did the { $family }s move? { $doors } picks a door, { $letters } a letter.
mail-advice-leaver = One family is on holiday. If it is the { $family }s, press { $key }.
mail-advice-ask = See what is missing, then ask with { $key }.
mail-advice-done = The sack is empty. Press { $key } to end the day.
mail-tip-street = Gossip says which grey house each took.
mail-tip-pencil = Once chosen, a door can be pencilled out.
mail-tip-lamp = A lit window means that a family moved in.
mail-tip-leaver = The family whose gossip cannot be true is on holiday until tomorrow.
mail-undone = { $n ->
        [one] { $n } letter is
       *[other] { $n } letters are
    } still in the sack.
mail-rule-moves = Each dawn names the families that moved. None stays put: each takes a house that stood empty or that another mover left. The gossip proves every door, with no guess.
mail-rule-street = Odd numbers face even ones: 1 is opposite 2 and next door to 3. The ends of the street are its first two doors and its last two.
mail-rule-orders = On some days a clue is missing. One order, to one building, is free, and one of the questions is sure to settle the day. A broadcast gets every answer, but the day is no longer perfect.
mail-rule-leaver = On some days exactly one mover is on holiday, and any clue that names them is made up. Return their letter to its sender. They are back with the next post.
mail-rule-post-days = The post comes on days { $days }. On the others nobody moves, and there is nothing to deliver.
mail-rule-gossip = Each line of gossip is what a family says of its own new house. “Next to” means next door, on the same side.
mail-rule-slips = Slips add up: each further wrong knock takes the same part of what is left, and so does skipping the letter after one.
mail-rule-score = A day of post is worth { $worth } points. { $perfect } % of them go to a perfect day, and the letters share the rest. A letter keeps { $office } % of its share when you skip it and the post office delivers it, and { $late } % after a wrong knock.
mail-ask-title = Ask a building for one more clue
mail-ask-intro = One question is free. Which answer would settle every door?
mail-ask-all = Broadcast: every answer, but no perfect day
mail-front-former = ex-{ $family }
mail-front-empty = empty
mail-front-was-empty = was empty
mail-front-lamp = lamp
mail-sack-title = Letters
mail-sack-left = on holiday
mail-gossip-title = Gossip
mail-gossip-leaver = one is on holiday
mail-record-title = Points by day
mail-score = Score { $score }
mail-ending-title = The street's verdict
mail-rank-0 = Lost Property
mail-rank-1 = Friend of the Geese
mail-rank-2 = Honest Carrier
mail-rank-3 = Nose of the Street
mail-rank-4 = Master of the Post
mail-rank-5 = The Golden Sack
mail-praise-0 = The street has taken to sending pigeons. They ask for directions less often.
mail-praise-1 = Everyone has met you, mostly by mistake, and everyone has read everyone's mail.
mail-praise-2 = Most letters arrived, and the rest had an interesting journey.
mail-praise-3 = The gossips lower their voices when you pass. It does them no good.
mail-praise-4 = Families now ask you where they are going to move next.
mail-praise-5 = Not one wasted knock. They are putting your face on a stamp.
mail-office-cost = The post office will find them, and show you where. The letter then earns only { $share } % of its points, and the day is not perfect.
mail-office-hand-over = Skip it
mail-office-title = Skip the { $family }s' letter?
mail-advice-door = The { $family }s at { $door }? A wrong knock costs points.
mail-no-door-yet = First choose a door, with { $doors }.
mail-label-ask-this = ask this
mail-tip-stake = A letter brings its reward only if your first knock is right.
mail-tip-prize = Deliver first: ★ for a rare charter, or ◇ for gold to strengthen one.
mail-card-title = { $name } the { $trade }
mail-introduce = { $name } the { $trade }: { $motto }
mail-quiet-next = Next post { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }
mail-quiet-none = No more post
mail-done-title = The round is done
mail-done-points = { $points } of { $worth } points
mail-tip-gossip = Select some gossip to see its houses.
mail-gossip-missing = a clue missing
mail-gossip-spare = one question is free
mail-gossip-reminder = 1 is opposite 2, and next to 3.
mail-sack-roof = Roof
mail-sack-door = Door
mail-sack-key = ? maybe   ✗ no   ✓ yes
mail-sack-refused = no
mail-sack-worth = worth { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
mail-sack-possible = ? unchecked
mail-sack-coins = { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    } each
mail-sack-prize = First: ★ charter, or ◇ leaf
mail-fate-clean = delivered at { $door }
mail-fate-office = skipped, at { $door }
mail-fate-late = late, at { $door }

# What the pointer rests on.
mail-explain-knock = Click to knock.
mail-explain-lamp = A lamp is lit.
mail-explain-maybe = The { $family }s could be at { $door }. Select this cell, then click to pencil it.
mail-explain-mark-out = Your pencil says that the { $family }s are not at { $door }.
mail-explain-mark-in = Your pencil says that the { $family }s are at { $door }. Knock there to deliver.
mail-explain-worth = What today can still earn. A wrong door halves a letter's share.

# What a line of gossip means on the street. Most are the start of `mail-means`.
mail-means = { $what }: { $n ->
        [0] no house
       *[other] { $doors }
    }.
mail-means-roof = Under a { $roof } roof
mail-means-beside = Next door to { $building }, on the same side
mail-means-side-odd = On the odd side, beyond the road
mail-means-side-even = On the even side, the nearer one
mail-means-end = At an end of the street
mail-means-middle = At neither end of the street
mail-means-crossed = On the other side from their old house
mail-means-stayed = On the same side as their old house
mail-means-forwarded = Empty since yesterday
mail-means-tray = Just left by a family
mail-near-opposite = Opposite the { $other }s
mail-near-next_door = Next door to the { $other }s, on the same side
mail-near-same_roof = Under the same kind of roof as the { $other }s
mail-near-same_side = On the same side as the { $other }s
mail-pair-opposite = Both families have moved. Their new houses face each other, as 1 and 2 do.
mail-pair-next_door = Both families have moved. Their new houses are side by side, as 1 and 3 are.
mail-pair-same_roof = Both families have moved. Their new roofs have the same shape.
mail-pair-same_side = Both families have moved. Their new numbers are both odd, or both even.
mail-means-lit = One of the families in your sack now lives at { $door }.
mail-means-question = Your one free question: would it settle everything?

# The ending. Each sentence fits two lines of 46 columns, and what went well fits one.
mail-well-perfect = Went well: { $n ->
        [one] { $n } perfect day
       *[other] { $n } perfect days
    }.
mail-well-best = Went well: your best day earned { $points } of { $worth }.
mail-well-clean = Went well: { $n } of { $letters } letters at one knock.
mail-well-nothing = Went well: you disturbed nobody.
mail-cost-idle = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } left in the sack.
mail-cost-broadcast = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } broadcast
       *[other] { $n } broadcasts
    }.
mail-cost-slip = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } taken to a wrong door.
mail-cost-misled = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } gone astray when a family was on holiday.
mail-cost-office = Cost most: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, for { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } that you skipped.
mail-next-idle = Try next: even when stuck, skip a letter. It still earns points.
mail-next-broadcast = Try next: see which doors are still in doubt, then ask the one question that settles them.
mail-next-slip = Try next: pencil out what each clue forbids, and knock only when one door is left.
mail-next-check = Try next: before you knock, read the door against every line that names that family.
mail-next-misled = Try next: first find the family whose gossip cannot all be true, and return its letter.
mail-next-office = Try next: start from two families that name each other. Few pairs of houses fit them.
mail-next-harder = Try next: another street, or today's puzzle.

# Where a family says that it lives. Each fits 40 columns.
mail-place-roof = under a { $roof } roof
mail-place-beside = next to { $building }
mail-place-end = at one end of the street
mail-place-middle = at neither end of the street
mail-place-crossed = now on the other side of the road
mail-place-stayed = on our old side of the road
mail-place-forwarded = in a house that stood empty
mail-place-tray = in another mover's house
mail-place-odd = on the odd side
mail-place-even = on the even side
mail-place-opposite = opposite the { $other }s
mail-place-next_door = next to the { $other }s
mail-place-same_roof = under a roof like the { $other }s'
mail-place-same_side = on the { $other }s' side
mail-place-same_new_roof = under a roof like the { $other }s' new one
mail-quote = The { $family }s: “{ $words }”
mail-thanked = The { $family }s, at { $door }: “{ $words }”

# What each family says of its first letters, in at most 52 columns.
mail-thanks-dumont-0 = Found us! You would make a fine mole.
mail-thanks-dumont-1 = Leave it on the coal. It is all coal.
mail-thanks-dumont-2 = I shall read it tonight, where it is nice and dark.
mail-thanks-dumont-3 = Mind the hole. We only started it this morning.
mail-thanks-faure-0 = Put it down, my hands are glowing.
mail-thanks-faure-1 = Good knock. Firm wrist.
mail-thanks-faure-2 = Another horse wants shoes. By post!
mail-thanks-faure-3 = We made you a letterbox. It weighs ninety pounds.
mail-thanks-garcia-0 = Were you followed?
mail-thanks-garcia-1 = I watched you work it out from that tree.
mail-thanks-garcia-2 = And we swept our tracks, too.
mail-thanks-garcia-3 = Next time, hoot twice.
mail-thanks-klein-0 = Four seconds early. Remarkable.
mail-thanks-klein-1 = Wait for the chimes. All forty of them.
mail-thanks-klein-2 = I had allowed you until noon.
mail-thanks-klein-3 = You run like clockwork. I do not say that lightly.
mail-thanks-leroy-0 = Dispatch received! Stand easy!
mail-thanks-leroy-1 = Fine scouting, carrier! Have a medal!
mail-thanks-leroy-2 = From Mother. That is classified.
mail-thanks-leroy-3 = Password? No? Oh, give it here.
mail-thanks-martin-0 = Bless you, love. Take a bun. Take two.
mail-thanks-martin-1 = Did you follow your nose?
mail-thanks-martin-2 = Oh dear, I have floured it.
mail-thanks-martin-3 = Just in time to lick the spoon.
mail-thanks-novak-0 = The tea leaves said that you would come.
mail-thanks-novak-1 = Seeds! Do not shake it, they bite.
mail-thanks-novak-2 = You look peaky, dear. Chew this.
mail-thanks-novak-3 = Step over the mint. It moved in before us.
mail-thanks-petit-0 = You found us! Now you hide.
mail-thanks-petit-1 = Ooh, this will make a lovely boat.
mail-thanks-petit-2 = Do not mind the duck. It winds down by noon.
mail-thanks-petit-3 = Knock again! It plays a tune!
mail-thanks-rossi-0 = A bill? Then we have moved.
mail-thanks-rossi-1 = What would you take for the sack?
mail-thanks-rossi-2 = Such service! And free, you say?
mail-thanks-rossi-3 = I could sell this stamp for double.
mail-thanks-silva-0 = Thanks.
mail-thanks-silva-1 = Hm. Paper. Knew it as a tree.
mail-thanks-silva-2 = Good knock. That is oak.
mail-thanks-silva-3 = You again. Good.
mail-thanks-weber-0 = Who else had one? You can tell me.
mail-thanks-weber-1 = I know what it says, of course.
mail-thanks-weber-2 = Stand still, you have a loose thread.
mail-thanks-weber-3 = Who told you? Oh, I did.
mail-thanks-zola-0 = Two spelling mistakes, on the envelope alone.
mail-thanks-zola-1 = Sign here, here, and in the margin.
mail-thanks-zola-2 = At last! I wrote it myself.
mail-thanks-zola-3 = You shall have a footnote in my memoirs.
