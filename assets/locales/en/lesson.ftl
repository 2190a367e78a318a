# Each step's line and each slip's fits one row, and names no key. The last sentence of a step must stand alone.
lesson-colony-meal = One meal a day! Serve the hungry egg.
lesson-colony-fed = Pip has eaten already. Choose Momo, on the right.
lesson-colony-clue = Hatched! Its face ruled out two kinds.
lesson-colony-meal-again = Right! Now feed the other.
lesson-colony-fed-again = Momo ate yesterday. It is Pip's turn.
lesson-colony-toy = Which toy tells them apart?
lesson-colony-alike = Both would shrug: no clue there.
lesson-colony-content = Pip is content. Momo is the bored one.
lesson-colony-kind = Now work out Momo's kind.
lesson-colony-kind-again = Can you work out Pip's?
lesson-colony-unsure = Compare Momo's tastes with theirs.
lesson-colony-known = Both found! 4→3 means 3 by morning.
lesson-colony-share = Momo nibbles any fish you serve. Give Pip one.
lesson-colony-alone = That feeds only one. Give Pip the fish.
lesson-colony-shared = One meal fed both!

lesson-hero-fetch = Choose a treasure that gets you home tonight.
lesson-hero-home = Coins count only at home. Walk back.
lesson-hero-banked = Your coins are safe.
lesson-hero-foe = An orc guards a crown. Challenge it!
lesson-hero-fight = The sure way, or the gamble?
lesson-hero-flee = No need: you will win.
lesson-hero-won = Carry the crown home.
lesson-hero-far = Too far to return tonight. Try the arrows.
lesson-hero-greedy = Too late: go home.
lesson-hero-mine = Try your luck at the gem mine.
lesson-hero-luck = Dig while you dare, then go home.

lesson-arena-hire = Raiders come tonight. Hire defenders.
lesson-arena-west = Tonight's raiders are at the west gate.
lesson-arena-holds = Now the gate holds.
lesson-arena-move = They attack elsewhere. Move your orcs.
lesson-arena-east = They raid the east gate.
lesson-arena-free = Moving is free.
lesson-arena-compare = Too many! Which offer holds?
lesson-arena-weak = Too weak. Try the other.
lesson-arena-ready = Well chosen.

lesson-mail-gossip = They moved! The gossip says where.
lesson-mail-dome = The Martins have a domed roof.
lesson-mail-bakery = “Next to” means the same side.
lesson-mail-other = Delivered! Now the other letter.
lesson-mail-delivered = Both delivered. Tonight they move again.
lesson-mail-chain = Nobody stays put. Find the Novaks first.
lesson-mail-novaks-first = Start with the Novaks, further down.
lesson-mail-pointed = Their roof is pointed, and they left 3.
lesson-mail-follows = One answer leads to the next: finish.
lesson-mail-opposite = Opposite means straight across the road.
lesson-mail-chained = No guess needed.
lesson-mail-both = Which flat roof fits both clues?
lesson-mail-no-room = The Novaks would live in the bakery!
lesson-mail-flat-first = First the Martins: their roof is flat.
lesson-mail-proved = Solved like a detective.

lesson-press = { $line } Press { $key }.
lesson-not-yet = Not yet. { $task }
lesson-day-done = All is done for today. End the day.
lesson-hint = Try this.
lesson-choose = select

# Line mode.
lesson-help-show = Describe the lesson in progress, and what it asks.
lesson-help-again = Start this lesson again.
lesson-help-adopt = Once the Colony's lesson is over, name its pet and keep it.
lesson-help-hint = Ask for a hint, which is free here
lesson-heading = Lesson { $number } of { $count }: { $tab }. At any time, type show or hint.
lesson-type = { $line } The command is { $command }.
lesson-type-name = { $name } wants to stay with you. To keep it, type colony adopt and a name.
lesson-type-show = The lesson is over. Type show for the next.
lesson-type-last = That was the last lesson. Next, try --mode puzzle, or --mode campaign --level easy.

# The endings.
lesson-over = This lesson is over.
lesson-no-pet = The pet must first finish its lesson.
lesson-has-pet = { $name } is already yours.
lesson-done = Well done!
lesson-stay = { $name } has grown up, and wants to stay with you.
lesson-name = Keep its name, or type another:
lesson-name-missing = Type a name first: any that you like.
lesson-key-adopt = adopt
lesson-key-later = later
lesson-adopted = { $name } is yours, and moves into your garden.
lesson-after-colony = In a full game, you keep several pets alive for ten days.
lesson-after-hero = In a full game, you have ten days, and fog hides the richest land.
lesson-after-arena = In a full game, the wall must stand for ten nights.
lesson-after-mail = The gossip is always enough: never guess.
lesson-cheer-colony = “Hello! I like my name.”
lesson-cheer-hero = “Treasure! Can you eat it?”
lesson-cheer-arena = “I was not scared. Much.”
lesson-cheer-mail = “You know enough. Let's play!”
lesson-next = Next lesson: { $tab }
lesson-minigames = A full game: five minutes
lesson-puzzle = Today's street puzzle
lesson-campaign = An easy campaign: half an hour
lesson-again = This lesson again
lesson-place = Lesson { $number }/{ $count }
lesson-explain = Each tab has a short lesson. Open another to skip this one.
