# Keys and buttons
garden-label-give = give
garden-label-name = guess its kind
garden-label-basket = serve
garden-label-wishes = its wishes
garden-label-choose = choose
garden-label-next = next pet
garden-serve-energy = { $left ->
        [0] Meal served
        [one] One meal
       *[other] { $left } meals
    }
garden-serve-fun = { $left ->
        [0] Toy given
        [one] One toy
       *[other] { $left } toys
    }
garden-button-classic = another variant
garden-switch-title = Another game
garden-switch-to-picnic = Start a Picnic: tastes, names and storms
garden-switch-to-classic = Start Classic: nothing but moods

# Advice, tips and the rule book
garden-advice-first = Keep them all alive for ten days. Choose an egg with { $arrows }, then press { $tend }.
garden-advice-kind = A gamble: if it is wrong, { $name } stays a mystery for good. { $back } waits.
garden-advice-match = Only one has the same tastes as { $name }. Choose it with { $arrows }.
garden-advice-sure = You have clues enough to work out what { $name } is! Press { $tend }.
garden-advice-to-name = You can work out what { $name } is: select it, and press { $tend }.
garden-advice-offers = { $name } wonders what to grow into. { $tend } shows its wishes.
garden-advice-to-wish = { $name } has a wish to make: select it, and press { $tend }.
garden-advice-wish = { $points ->
        [0] Granted, { $name } keeps this look: +{ $gift } energy, +{ $gift } fun.
       *[other] Granted, it scores { $points } points, and { $name } gains { $gift } energy and { $gift } fun.
    }
garden-advice-wish-gate = Once granted, it adds 1 to the × of { $name }'s gate, every night.
garden-advice-choose = Who needs it most? Choose with { $arrows }, then press { $tend }.
garden-advice-egg = What kind is { $name }? Spare it a serving to find out.
garden-advice-done = All is given. { $tend } ends the day.
garden-advice-plain = Press { $key } to give { $servings }.
garden-advice-plain-brief = Press { $key }: { $servings }.
garden-advice-breach = { $name }'s gate falls short tonight. Each serving for { $name } strengthens it.
garden-advice-cheer = Each serving, or share of one, makes that pet's gate much stronger tonight.
garden-serving = { $treat } to { $names }
garden-undone-name = You have clues enough to guess { $name }'s kind.
garden-clash-fun = { $names } will need tomorrow's one toy. Play with one today.
garden-clash-energy = { $names } will need tomorrow's one meal. Feed one today.
garden-deaths = { $names } { $count ->
        [one] dies
       *[other] die
    } tonight!
garden-tip-named = A pet whose kind you know shares whatever it loves, whoever gets it.
garden-tip-red = Both gauges fall every night: 5→3 means 3 by morning. 0 is fatal.
garden-tip-star = A ★ in the basket counts towards a wish, if the selected pet gets it.
garden-tip-storm = A storm is near: cold takes more energy, and rain more fun.
garden-rule-basket = The Picnic: keep every pet alive for ten days. Each day, serve one dish and one toy from the basket. A dish adds 2 energy and a toy 2 fun: only 1 to a pet that frowns at it, and { $bonus } more to one that loves it. An even day's basket holds what the day before left out. Each night takes from both gauges, and a gauge at 0 kills. Every day that a pet lives counts in the score.
garden-rule-naming = Every pet is of a different kind, and its hearts, frowns and shrugs tell you which. Name its kind, with one try, and it shows its numbers and takes those { $bonus } whenever its favourite is served to anyone. A neighbour is the nearest living pet on either side.
garden-rule-nights = A night takes 1 from each gauge, unless the kind says otherwise. This Picnic has { $easy } easy nights, when no gauge loses more than { $most }, and { $storms } storms, which are shown in advance. A cold one takes { $more } more energy, and a wet one { $more } more fun.
garden-rule-egg = On day { $day }, one more egg turns up, of a kind still to be found. It grows up with the others, and its days in the shell count as lived.
garden-kind = The { $kind } kind { $tastes }, and { $nature }.
garden-rule-forms = A pet grows into the first form that fits how it was raised: radiant (never desperate), pampered (served a favourite { $favourites } times), friendly (shared in { $shares } of the others' servings), hardy (nursed back from desperate { $recoveries } times), or else gentle.
garden-rule-wishes = From day { $from_day }, one more pet each day, from the left, offers two wishes once it is named, and you choose one. To be radiant, it must have both the meal and the toy on { $radiant } days. To be pampered, it must be given a favourite { $pampered } times. To be friendly, it must share a favourite given to another { $friendly } times. To be hardy, it must be given what it frowns at { $hardy } times. A granted wish adds { $gift } to both gauges, and { $points } to the score. Any other pet grows up gentle.
garden-rule-plain = Once every pet is named and no wish is open, one key gives the meal and the toy where they do most for the frailest. It never chooses who dies.
garden-rule-variants = This tab has two games, each with its own best scores. The Picnic has tastes, names and storms. Classic is the base rules alone, where nothing shows but moods. The help lists the key that changes between them.

# Cards. A line has 18 columns.
garden-sure = which am I?
garden-misnamed = wrongly named
garden-kinds-left = { $count } possible kinds
garden-has-wishes = has a wish!
garden-wish-missed = wish missed
garden-steps-radiant = meal+toy
garden-steps-pampered = favourites
garden-steps-friendly = shared
garden-steps-hardy = dislikes
garden-to-become = Grow up { $form }
garden-dying = dies tonight
garden-saved = saved tonight
garden-level = { $need } { $level }/{ $max }
garden-level-falls = { $need } { $level }→{ $left }

# Notes
garden-clues-heart = Loves: { $treats }.
garden-clues-frown = Frowns at: { $treats }.
garden-clues-shrug = Shrugs at: { $treats }.
garden-could-be = { $name } could be: { $kinds }
garden-lineup-taste = Which is { $name }? How each likes { $treat }:
garden-lineup-name = Which kind is { $name }?
garden-verdict-heart = loves
garden-verdict-frown = frowns
garden-verdict-shrug = shrugs
garden-tasted = { $count ->
        [0] { $name } has tasted nothing yet
       *[other] { $name } has tried
    }
garden-objection-heart = { $name } loves { $treat }, unlike the { $kind } kind.
garden-objection-frown = { $name } frowns at { $treat }, unlike the { $kind } kind.
garden-objection-shrug = { $name } shrugs at { $treat }, unlike the { $kind } kind.

# What a dish or a toy would tell and give
garden-gives = { $names } { $count ->
        [one] gains
       *[other] gain
    } { $bonus } too.
garden-gains-energy = { $name } gains { $gain } energy.
garden-gains-fun = { $name } gains { $gain } fun.
garden-between = { $least } to { $most }
garden-fills-energy = It fills { $name }'s energy.
garden-fills-fun = It fills { $name }'s fun.
garden-no-room-energy = { $name } is full already.
garden-no-room-fun = { $name } is joyful already.
garden-a-clue = Its face will be a clue.
garden-no-clue = No new clue: all react alike.
garden-step = ★ A wish comes nearer for { $names }.
garden-saves = Saves { $wall } wall.

# The basket and the weather
garden-tomorrow = Tomorrow: { $treats }
garden-egg-due = Another egg comes on day { $day }
garden-losses = { $name } tonight: −{ $energy } energy, −{ $fun } fun
garden-losses-eased = Easy night: { $name } −{ $energy } energy, −{ $fun } fun
garden-losses-fun = { $name } tonight: −{ $fun } fun only
garden-losses-energy = { $name } tonight: −{ $energy } energy only
garden-losses-none = { $name } loses nothing tonight
garden-nature-later = { $name } { $habits }, from night { $night } on.
garden-tonight-cold = Cold tonight drains energy
garden-storms-follow = { $tonight ->
        [cold] Cold
       *[wet] Rain
    } tonight, { $next ->
        [cold] cold
       *[wet] rain
    } tomorrow
garden-tonight-wet = Rain tonight drains fun
garden-storm-long-cold = Cold on { $count ->
        [one] night
       *[other] nights
    } { $nights }
garden-storm-long-wet = Rain on { $count ->
        [one] night
       *[other] nights
    } { $nights }

# The table of tastes
garden-column-kind = Kind
garden-column-loves = Loves
garden-column-frowns = Frowns at
garden-column-nature = Nature
garden-cheers = Each meal or toy that it has or shares today makes the { $gate } gate stronger tonight.
garden-strength = strength ×{ $cheer }
garden-stronger = strength ×{ $now } → ×{ $after }
garden-breach = wall −{ $loss }
garden-holds = holds
garden-no-raid = no raid
garden-gate = { $gate } gate

# What the pointer rests on
garden-explain-level = { $need } is at { $level }, of { $max } at most. Tonight takes { $loss }.
garden-explain-storms = Cold takes { $loss } more energy, and rain { $loss } more fun. { $storms }

# What any pet says. None of it gives a kind away.
garden-says-delighted = Oh! My favourite!
garden-says-frowning = Oh. That. Thank you, I suppose.
garden-says-served = Thank you kindly.
garden-says-storm-cold = I can see my breath.
garden-says-storm-wet = Was that a drop?
garden-says-riddle-0 = Guess what I am!
garden-says-riddle-1 = There's a me under this fluff.
garden-says-riddle-2 = I'm a secret, even to me.

# What a pet says once its kind is named.
garden-voice-ordinary-content-0 = I found a stick!
garden-voice-ordinary-content-1 = Who's good? Is it me?
garden-voice-ordinary-content-2 = I nearly caught my tail.
garden-voice-ordinary-content-3 = I like it here. And there.
garden-voice-ordinary-hungry = My bowl and I are waiting.
garden-voice-ordinary-bored = Throw it. Throw anything.
garden-voice-ordinary-delighted = Best. Thing. Ever.
garden-voice-ordinary-farewell = I'll guard the gate for you.
garden-voice-glutton-content-0 = Is the blanket edible?
garden-voice-glutton-content-1 = I am between two lunches.
garden-voice-glutton-content-2 = I only licked it.
garden-voice-glutton-content-3 = Round is a shape.
garden-voice-glutton-hungry = I haven't eaten for minutes.
garden-voice-glutton-bored = Let's play restaurants.
garden-voice-glutton-delighted = And for the main course?
garden-voice-glutton-farewell = I'm off to marry a baker.
garden-voice-playful-content-0 = You can't see me. Can you?
garden-voice-playful-content-1 = Race you to the hedge!
garden-voice-playful-content-2 = It was broken before.
garden-voice-playful-content-3 = I tied your laces together.
garden-voice-playful-hungry = Too hungry to pounce.
garden-voice-playful-bored = I've sat still for a second!
garden-voice-playful-delighted = Again! Again! Again!
garden-voice-playful-farewell = Count to a hundred. Bye!
garden-voice-legendary-content-0 = I was foretold, you know.
garden-voice-legendary-content-1 = You may admire the horn.
garden-voice-legendary-content-2 = That rainbow? One of mine.
garden-voice-legendary-content-3 = I don't shed. I bestow.
garden-voice-legendary-hungry = Even myths need lunch.
garden-voice-legendary-bored = Amuse me, mortal.
garden-voice-legendary-delighted = An offering! I accept.
garden-voice-legendary-farewell = They will sing of your soup.
garden-voice-dreamer-content-0 = Sorry, I was on the moon.
garden-voice-dreamer-content-1 = That cloud is my aunt.
garden-voice-dreamer-content-2 = Do stars get dizzy?
garden-voice-dreamer-content-3 = I counted myself to sleep.
garden-voice-dreamer-hungry = I forgot to eat. Did you?
garden-voice-dreamer-bored = Let's pretend we're rain.
garden-voice-dreamer-delighted = Just as I dreamt it!
garden-voice-dreamer-farewell = Look for me in the clouds.
garden-voice-scrounger-content-0 = It fell into my pocket.
garden-voice-scrounger-content-1 = The mask? Purely medical.
garden-voice-scrounger-content-2 = Crumbs belong to everyone.
garden-voice-scrounger-content-3 = Lovely spoon. Yours?
garden-voice-scrounger-hungry = Feed my neighbour. Trust me.
garden-voice-scrounger-bored = Let's play hide the biscuit.
garden-voice-scrounger-delighted = All mine? Legally?
garden-voice-scrounger-farewell = Don't count the spoons.
garden-voice-sociable-content-0 = Have you met everyone?
garden-voice-sociable-content-1 = I dressed for the occasion.
garden-voice-sociable-content-2 = Group hug! Group hug!
garden-voice-sociable-content-3 = I know the snail's cousin.
garden-voice-sociable-hungry = Shall we do lunch?
garden-voice-sociable-bored = Is there a party without me?
garden-voice-sociable-delighted = Everyone, come and look!
garden-voice-sociable-farewell = You're all invited!
garden-voice-sleepy-content-0 = Five more minutes.
garden-voice-sleepy-content-1 = I'm resting my eyes.
garden-voice-sleepy-content-2 = Is it still today?
garden-voice-sleepy-content-3 = That nap wore me out.
garden-voice-sleepy-hungry = Breakfast in bed, please.
garden-voice-sleepy-bored = Pillow fight? Lying down?
garden-voice-sleepy-delighted = Worth waking up for.
garden-voice-sleepy-farewell = I'll leave after my nap.
garden-mood-energy-desperate = starving
garden-mood-energy-asking = hungry
garden-mood-energy-fine = fed
garden-mood-energy-full = full
garden-mood-fun-desperate = miserable
garden-mood-fun-asking = bored
garden-mood-fun-fine = content
garden-mood-fun-full = joyful
garden-may-die = may die tonight
garden-robbed = robbed
