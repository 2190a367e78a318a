# Commands
nursery-help-feed = Give today's meal to a tamagoshi. At the Picnic, choose a dish from the basket.
nursery-help-play = Give today's playtime to a tamagoshi. At the Picnic, choose a toy from the basket.
nursery-help-guess = Guess a tamagoshi's kind, once.
nursery-help-rename = Give a living tamagoshi another name.
nursery-help-next = End the colony's day.

# Words
nursery-need-energy = Energy
nursery-need-fun = Fun
nursery-mood-desperate = desperate
nursery-mood-asking = asking
nursery-mood-fine = fine
nursery-mood-full = full

# Events. There is a meal and a game for each of the ten days.
nursery-cared-energy = { $deed } (roll { $roll }). Energy: { $mood }.
nursery-cared-fun = { $deed } (roll { $roll }). Fun: { $mood }.
nursery-deed-energy-1 = { $name } sips warm milk
nursery-deed-energy-2 = { $name } eats a bowl of porridge
nursery-deed-energy-3 = { $name } crunches an apple
nursery-deed-energy-4 = { $name } slurps some noodles
nursery-deed-energy-5 = { $name } nibbles a crust
nursery-deed-energy-6 = { $name } blows on the soup
nursery-deed-energy-7 = { $name } unrolls a pancake
nursery-deed-energy-8 = { $name } chases peas round a plate
nursery-deed-energy-9 = { $name } gets jam everywhere
nursery-deed-energy-10 = { $name } has a slice of farewell cake
nursery-deed-fun-1 = { $name } discovers peekaboo
nursery-deed-fun-2 = { $name } shakes a rattle
nursery-deed-fun-3 = { $name } runs after a ball
nursery-deed-fun-4 = { $name } pops soap bubbles
nursery-deed-fun-5 = { $name } topples a tower of blocks
nursery-deed-fun-6 = { $name } hides behind a spoon
nursery-deed-fun-7 = { $name } jumps in a puddle
nursery-deed-fun-8 = { $name } flies a kite
nursery-deed-fun-9 = { $name } cheats at marbles
nursery-deed-fun-10 = { $name } has one last dance
nursery-guess-right = Right: { $name } is of the { $kind } kind.
nursery-guess-wrong = Wrong: { $name } is not of the { $kind } kind.
nursery-renamed = { $old } is now called { $new }.
nursery-died = { $name } has died, at the age of { $age ->
        [one] { $age } day
       *[other] { $age } days
    }.
nursery-grown = { $name } is all grown up!
nursery-dawn = Day { $day } begins.
nursery-plea-energy-desperate = { $names } { $count ->
        [one] is
       *[other] are
    } desperate for food.
nursery-plea-fun-desperate = { $names } { $count ->
        [one] is
       *[other] are
    } desperate to play.
nursery-plea-energy-asking = { $names } { $count ->
        [one] asks
       *[other] ask
    } for food.
nursery-plea-fun-asking = { $names } { $count ->
        [one] asks
       *[other] ask
    } to play.
nursery-ended = The colony's game is over, with a score of { $score }.

# Refusals
nursery-no-pets = A colony needs 1 to { $most } names, one for each tamagoshi.
nursery-too-many-pets = A colony holds at most { $most } tamagoshis.
nursery-name-taken = Two tamagoshis cannot share the name { $name }.
nursery-unknown-pet = No tamagoshi is called { $name }. The colony has { $known }.
nursery-unknown-kind = There is no kind called { $word }. The kinds are: { $known }.
nursery-dead = { $name } is dead.
nursery-used-energy = Today's meal has already been given.
nursery-used-fun = Today's playtime has already been used.
nursery-already-guessed = You have already had your one guess at { $name }'s kind.
nursery-over = The colony's game is over.

# Hints
nursery-why-rescue-energy = Without a meal, { $name } has a { $risk }% risk of starving tonight.
nursery-why-rescue-fun = Without play, { $name } has a { $risk }% risk of pining away tonight.
nursery-why-triage = { $passed } is in more danger, but care buys more days with { $name }.
nursery-why-reserve-energy = Nobody starves tonight, and a meal goes furthest with { $name }.
nursery-why-reserve-fun = Nobody pines away tonight, and play goes furthest with { $name }.
nursery-why-kind = All that { $name } has shown points to the { $kind } kind: { $odds }% likely.
nursery-why-all-done = The meal and the playtime have both been given.
nursery-why-last-day = Everyone who has come this far grows up tonight.

# The colony, described
nursery-today = Day { $day } of 10. Score so far: { $score }.
nursery-left-both = One meal and one playtime left today.
nursery-left-meal = One meal left today.
nursery-left-play = One playtime left today.
nursery-left-none = Nothing left to give today.
nursery-pet = { $name }, age { $age }. Energy: { $energy }. Fun: { $fun }.
nursery-pet-grown = { $name } has grown up.
nursery-pet-dead = { $name } died at the age of { $age ->
        [one] { $age } day
       *[other] { $age } days
    }.
nursery-chart = { $need }, day by day: { $days }.
nursery-chart-care = { $dawn } (roll { $roll }, then { $mood })
nursery-truth-kind = Kind: { $kind }.
nursery-truth-gauge = { $need }: start { $start }, maximum { $max }, alert { $alert }.
nursery-dice = The meals' dice were { $food }. Those of play were { $fun }.

# Keys
nursery-about = Keep your tamagoshis alive for ten days, with one meal and one playtime a day between them all. Their gauges show only as moods: desperate, asking, fine or full. The eyes show energy, and the mouth shows fun. At the Picnic, what a pet loves and frowns at tells you its kind: name it, and it shows its numbers and shares its favourites. In Classic, your only clue is the diary of their moods.
nursery-key-tend = tend
nursery-key-tend-help = Give this tamagoshi what it lacks most; with nothing left, end the day
nursery-key-feed = feed
nursery-key-feed-help = Give today's meal to this tamagoshi
nursery-key-play = play
nursery-key-play-help = Give today's playtime to this tamagoshi
nursery-key-guess = guess
nursery-key-guess-help = Guess this tamagoshi's kind, once
nursery-key-diary = diary
nursery-key-diary-help = Show or hide this tamagoshi's moods, day by day
nursery-key-found = create
nursery-key-found-help = Start a new colony, with as many tamagoshis as you like and your own names
nursery-key-rename = rename
nursery-key-rename-help = Give this tamagoshi another name, in the campaign
nursery-key-variant-help = Change between the Picnic and Classic, in the Minigames
nursery-label-start = start

# Questions
nursery-invitation = The garden is waiting for its colony. Take in 1 to { $most } tamagoshis: they will share one meal and one playtime a day, so the more there are, the harder it gets.
nursery-found-title = How many tamagoshis?
nursery-found-gives-up = A new colony takes the place of this one.
nursery-found-pets = { $count ->
        [one] tamagoshi
       *[other] tamagoshis
    }
nursery-found-count = { $count ->
        [1] a quiet start
        [2] enough care for both
        [3] hard choices
        [5] few can be saved
        [7] a crowd
        [12] pandemonium
       *[other] {""}
    }
nursery-names-title = { $count ->
        [one] What is it called?
       *[other] What are they called?
    }
nursery-field-pet = Tamagoshi { $number }
nursery-rename-title = Rename { $name }
nursery-field-new-name = New name
nursery-guess-title = What kind is { $name }? You have one try
nursery-habits = loses { $energy } energy and { $fun } fun a night
nursery-habits-fills = loses { $energy } energy and { $fun } fun; any meal fills it

# Advice, tips and the rule book
nursery-advice-found = Press { $tend } to start a colony.
nursery-advice-both = Choose a tamagoshi with { $arrows }, then press { $feed } to feed it or { $play } to play with it.
nursery-advice-meal = Who gets the meal? Choose with { $arrows }, then press { $feed }.
nursery-advice-play = Who gets the playtime? Choose with { $arrows }, then press { $play }.
nursery-advice-lone = There is only one to look after: keep pressing { $tend }.
nursery-advice-guess = Press { $next } to end the day, or { $guess } if the diary has given a kind away.
nursery-advice-next = All is given. Press { $next } to end the day.
nursery-advice-last-guess = They all grow up tonight. Last chance to guess with { $guess }, then press { $next }.
nursery-advice-last = They all grow up tonight, whatever their moods. Press { $next }.
nursery-advice-over = Choose a tamagoshi with { $arrows } for its story. The diary ({ $diary }) now has its numbers.
nursery-tip-goal = Keep them alive for ten days. There is seldom care enough for all.
nursery-tip-plunge = From fine to desperate in one night is a loss of 2: a glutton if it was energy, a playful one if it was fun.
nursery-tip-desperate = Desperate means 1 or 2 left: without care, it dies tonight or tomorrow.
nursery-tip-diary = The diary keeps every mood. Bars that fall fast give a kind away.
nursery-tip-triage = Care adds 2 a day on average: enough for two, seldom for three.
nursery-tip-known = Care adds 2 on average, so a kind that loses 2 a night takes all of it.
nursery-rule-deduction = A gauge that goes from fine to desperate in one night loses at least 2 a night. One that a roll of 1 or 2 lifts from desperate to full is filled by any meal.
nursery-rule-par = All the dice are rolled before the first day, so the best possible score is exact, for up to six tamagoshis. The ending names the day on which it was lost.

# Cards
nursery-kind = Kind
nursery-kind-unknown = unknown
nursery-kind-not = not { $kind }
nursery-lived = Lived
nursery-days = { $age ->
        [one] { $age } day
       *[other] { $age } days
    }
nursery-missed = Dearly missed
nursery-gate-west = West
nursery-gate-north = North
nursery-gate-east = East
nursery-post = { $gate } gate +{ $percent }%
nursery-post-short = { $gate } +{ $percent }%
nursery-to-give-energy = feed (1 left)
nursery-to-give-fun = play (1 left)
nursery-given-energy = meal given
nursery-given-fun = playtime given
nursery-score = Score { $score }
nursery-kinds = The kinds
nursery-faces = The eyes show energy, and the mouth shows fun.

# What the pointer rests on
nursery-meaning-desperate = { $need } is down to 1 or 2. At 0, a tamagoshi dies.
nursery-meaning-asking = { $need } is low: between 3 and 5.
nursery-meaning-fine = { $need } is at 4 or more, and short of its maximum.
nursery-meaning-full = { $need } is at its maximum: more care today would be wasted.
nursery-explain-kind = Its kind sets what it loses each night. You have one guess.
nursery-explain-known = { $name } { $habits }.
nursery-explain-post = { $name } is the { $gate } gate's mascot, which adds { $percent }% to its strength.
nursery-explain-care-energy = The day's one meal adds 1 to 3 energy to the selected tamagoshi.
nursery-explain-care-fun = The day's one playtime adds 1 to 3 fun to the selected tamagoshi.
nursery-explain-score = Every day that a tamagoshi lives counts. If they all grow up, you score 100.

# The selected tamagoshi
nursery-lacks-energy = food
nursery-lacks-fun = play
nursery-lacks-both = food and play
nursery-outlook-content = { $name } needs nothing for now.
nursery-outlook-asking = { $name } asks for { $lacks }.
nursery-outlook-asking-safely = { $name } asks for { $lacks }, but is in no danger tonight.
nursery-outlook-desperate = { $name } is desperate for { $lacks }, and may die tonight.
nursery-outlook-doomed-energy = { $name } is still desperate, and dies tonight without a meal.
nursery-outlook-doomed-fun = { $name } is still desperate, and dies tonight without a playtime.
nursery-outlook-grows = { $name } grows up tonight, and will leave to see the world.
nursery-speech = “{ $line }”
nursery-mourning = I miss { $name }.

# The diary
nursery-row-day = day
nursery-row-care = your care
nursery-nightly = loses { $loss } a night
nursery-limits = −{ $loss } a night, max { $max }
nursery-diary-dawn = { $need } on the morning of day { $day }: { $mood }.
nursery-diary-care-energy = After a meal of { $roll }: { $mood }.
nursery-diary-care-fun = After a playtime of { $roll }: { $mood }.
nursery-diary-none-energy = No meal that day.
nursery-diary-none-fun = No playtime that day.

# The ending
nursery-fate-long-grown = Grew up and left
nursery-fate-long-hunger = Died of hunger
nursery-fate-long-boredom = Died of boredom
nursery-fate-long-both = Died of neglect
nursery-fate-short-grown = grew up
nursery-fate-short-hunger = starved
nursery-fate-short-boredom = pined away
nursery-fate-short-both = neglected
nursery-story = { $name } ({ $kind }) had { $meals ->
        [0] no meal
        [one] one meal
       *[other] { $meals } meals
    } and { $games ->
        [0] no playtime
        [one] one playtime
       *[other] { $games } playtimes
    }, and { $end }.
nursery-end-grown = grew up after { $night } nights
nursery-end-hunger = died of hunger on night { $night }
nursery-end-boredom = died of boredom on night { $night }
nursery-end-both = died of hunger and boredom on night { $night }
nursery-lesson-went-well = Went well
nursery-lesson-cost-most = Cost most
nursery-lesson-best-play = Best play
nursery-lesson-next-time = Next time
nursery-well-longest = { $name } held on for { $age ->
        [one] { $age } day
       *[other] { $age } days
    }.
nursery-well-named = { $names } { $count ->
        [one] has
       *[other] have
    } grown up.
nursery-well-counted = { $count } tamagoshis have grown up.
nursery-well-guessed = You guessed { $right ->
        [one] one kind
       *[other] { $right } kinds
    }.
nursery-cost = { $name } lived { $age ->
        [one] { $age } day
       *[other] { $age } days
    }, and could have lived { $best }.
nursery-cost-shortest = { $name } had the shortest life: { $age ->
        [one] { $age } day
       *[other] { $age } days
    } out of { $best }.
nursery-par-slipped = For a score of { $par }, on day { $day } you had to { $remedy }.
nursery-par-made = No play could have beaten your score of { $par }.
nursery-par-unknown = The best possible score is worked out only up to { $most } tamagoshis.
nursery-remedy-energy = feed { $name }
nursery-remedy-fun = play with { $name }
nursery-next-more = Try a larger colony, or name every kind.
nursery-next-give = Give the meal and the playtime every day: you left { $count ->
        [one] one unused
       *[other] { $count } unused
    }.
nursery-next-costly = A kind that loses 2, like { $name }, uses up the care of two.
nursery-next-early = Choose early whom to save, and give them all your care.

# What a tamagoshi says: ten lines for each feeling, which depend on its moods alone.
nursery-says-starving-0 = Is that... a crumb?
nursery-says-starving-1 = I can see through me.
nursery-says-starving-2 = I dreamt of toast.
nursery-says-starving-3 = My legs have gone soft.
nursery-says-starving-4 = I licked the wallpaper.
nursery-says-starving-5 = Tell the soup I loved it.
nursery-says-starving-6 = Even a sprout would do.
nursery-says-starving-7 = My tummy has an echo.
nursery-says-starving-8 = So... very... hollow.
nursery-says-starving-9 = You look like a biscuit.
nursery-says-pining-0 = Nobody plays here.
nursery-says-pining-1 = I have counted the dust.
nursery-says-pining-2 = What was laughing like?
nursery-says-pining-3 = Even my shadow left.
nursery-says-pining-4 = The ball has forgotten me.
nursery-says-pining-5 = Everything is grey.
nursery-says-pining-6 = I hid. Nobody came.
nursery-says-pining-7 = The wall won the staring match.
nursery-says-pining-8 = Sigh. Sigh. Sigh.
nursery-says-pining-9 = I am turning into furniture.
nursery-says-hungry-0 = Is it lunch yet?
nursery-says-hungry-1 = I smell pancakes.
nursery-says-hungry-2 = Was that my tummy?
nursery-says-hungry-3 = I brought my own spoon.
nursery-says-hungry-4 = Just a small snack?
nursery-says-hungry-5 = My bowl looks lonely.
nursery-says-hungry-6 = Are you finishing that?
nursery-says-hungry-7 = That cloud is a bun.
nursery-says-hungry-8 = I have laid the table.
nursery-says-hungry-9 = What's in the pot?
nursery-says-bored-0 = Catch me if you can!
nursery-says-bored-1 = Knock knock. Hello?
nursery-says-bored-2 = I found a ball. Hint.
nursery-says-bored-3 = Just one game?
nursery-says-bored-4 = Look at me! Look!
nursery-says-bored-5 = You be the dragon.
nursery-says-bored-6 = Are you busy? And now?
nursery-says-bored-7 = My feet want to dance.
nursery-says-bored-8 = Bet I can jump higher.
nursery-says-bored-9 = Tag! You're it.
nursery-says-content-0 = Nice place, this.
nursery-says-content-1 = I have toes!
nursery-says-content-2 = Hum de dum.
nursery-says-content-3 = I made friends with a moth.
nursery-says-content-4 = Where does the sun sleep?
nursery-says-content-5 = I think I grew a bit.
nursery-says-content-6 = Don't mind me.
nursery-says-content-7 = I might be a postman.
nursery-says-content-8 = What's beyond the gates?
nursery-says-content-9 = This is my sunbeam.
nursery-says-blissful-0 = Best day ever.
nursery-says-blissful-1 = I could burst!
nursery-says-blissful-2 = You're my favourite giant.
nursery-says-blissful-3 = I am made of sunshine.
nursery-says-blissful-4 = Wheee!
nursery-says-blissful-5 = I want for nothing.
nursery-says-blissful-6 = Is this purring?
nursery-says-blissful-7 = Give mine to the others.
nursery-says-blissful-8 = I shall write you a song.
nursery-says-blissful-9 = Life is round and warm.
nursery-says-farewell-0 = I'll write!
nursery-says-farewell-1 = Look how tall I am!
nursery-says-farewell-2 = Thanks for all the soup.
nursery-says-farewell-3 = Keep my room as it is.
nursery-says-farewell-4 = World, here I come.
nursery-says-farewell-5 = I'm not crying. You are.
nursery-says-farewell-6 = I'm taking the spoon.
nursery-says-farewell-7 = Back on Sunday, with laundry.
nursery-says-farewell-8 = I'll make you proud.
nursery-says-farewell-9 = One last hug?
