# Commands
colony-help-show = Sum up the pets and the basket, or describe one pet with its past and tastes, or everything.
colony-help-feed = Give today's meal to a tamagoshi. At the Picnic, choose a dish from the basket.
colony-help-play = Give today's playtime to a tamagoshi. At the Picnic, choose a toy from the basket.
colony-help-guess = Guess a tamagoshi's kind, once.
colony-help-raise = From day 4 of a Picnic, choose which of its two forms a named tamagoshi wishes for.
colony-help-care = At the Picnic, give the meal and the toy to the frailest, when there is nothing to decide.
colony-help-rename = Give a living tamagoshi another name.
colony-help-next = End the colony's day.

# Words
colony-need-energy = Energy
colony-need-fun = Fun
colony-mood-desperate = desperate
colony-mood-asking = asking
colony-mood-fine = fine
colony-mood-full = full

# Events. There is a meal and a game for each of the ten days.
colony-cared-energy = { $deed } (roll { $roll }). Energy: { $mood }.
colony-cared-fun = { $deed } (roll { $roll }). Fun: { $mood }.
colony-deed-energy-1 = { $name } sips warm milk
colony-deed-energy-2 = { $name } eats a bowl of porridge
colony-deed-energy-3 = { $name } crunches an apple
colony-deed-energy-4 = { $name } slurps some noodles
colony-deed-energy-5 = { $name } nibbles a crust
colony-deed-energy-6 = { $name } blows on the soup
colony-deed-energy-7 = { $name } unrolls a pancake
colony-deed-energy-8 = { $name } chases peas round a plate
colony-deed-energy-9 = { $name } gets jam everywhere
colony-deed-energy-10 = { $name } has a slice of farewell cake
colony-deed-fun-1 = { $name } discovers peekaboo
colony-deed-fun-2 = { $name } shakes a rattle
colony-deed-fun-3 = { $name } runs after a ball
colony-deed-fun-4 = { $name } pops soap bubbles
colony-deed-fun-5 = { $name } topples a tower of blocks
colony-deed-fun-6 = { $name } hides behind a spoon
colony-deed-fun-7 = { $name } jumps in a puddle
colony-deed-fun-8 = { $name } flies a kite
colony-deed-fun-9 = { $name } cheats at marbles
colony-deed-fun-10 = { $name } has one last dance
colony-guess-right = Right: { $name } is of the { $kind } kind.
colony-guess-wrong = Wrong: { $name } is not of the { $kind } kind.
colony-renamed = { $old } is now called { $new }.
colony-died = { $name } has died, aged { $age ->
        [one] { $age } day
       *[other] { $age } days
    }.
colony-grown = { $name } is all grown up!
colony-dawn = Day { $day } begins.
colony-plea-energy-desperate = { $names } { $count ->
        [one] is
       *[other] are
    } desperate for food.
colony-plea-fun-desperate = { $names } { $count ->
        [one] is
       *[other] are
    } desperate to play.
colony-plea-energy-asking = { $names } { $count ->
        [one] asks
       *[other] ask
    } for food.
colony-plea-fun-asking = { $names } { $count ->
        [one] asks
       *[other] ask
    } to play.
colony-ended = Final score: { $score }.

# Refusals
colony-no-pets = A colony needs 1 to { $most } names, one for each tamagoshi.
colony-too-many-pets = A colony holds at most { $most } tamagoshis.
colony-name-taken = Two tamagoshis cannot share the name { $name }.
colony-unknown-pet = No tamagoshi is called { $name }. The colony has { $known }.
colony-unknown-kind = There is no kind called { $word }. The kinds are: { $known }.
colony-dead = { $name } is dead.
colony-used-energy = Today's meal has already been given.
colony-used-fun = Today's playtime has already been used.
colony-already-guessed = You have already had your one guess at { $name }'s kind.
colony-over = The colony's game is over.

# Hints
colony-why-rescue-energy = Without a meal, { $name } has a { $risk }% risk of starving tonight.
colony-why-rescue-fun = Without play, { $name } has a { $risk }% risk of pining away tonight.
colony-why-triage = { $passed } is in more danger, but care buys more days with { $name }.
colony-why-reserve-energy = Nobody starves tonight, and a meal goes furthest with { $name }.
colony-why-reserve-fun = Nobody pines away tonight, and play goes furthest with { $name }.
colony-why-kind = All that { $name } has shown points to the { $kind } kind: { $odds }% likely.
colony-why-all-done = The meal and the playtime have both been given.
colony-why-last-day = Everyone who has come this far grows up tonight.

# The colony, described
colony-today = Day { $day } of 10. Score so far: { $score }.
colony-left-both = One meal and one playtime left today.
colony-left-meal = One meal left today.
colony-left-play = One playtime left today.
colony-left-none = Nothing left to give today.
colony-pet = { $name }, age { $age }. Energy: { $energy }. Fun: { $fun }.
colony-pet-grown = { $name } has grown up.
colony-pet-dead = { $name } died at the age of { $age ->
        [one] { $age } day
       *[other] { $age } days
    }.
colony-chart = { $need }, day by day: { $days }.
colony-chart-care = { $dawn } (roll { $roll }, then { $mood })
colony-truth-kind = Kind: { $kind }.
colony-truth-gauge = { $need }: start { $start }, maximum { $max }, alert { $alert }.
colony-dice = The meals' dice were { $food }. Those of play were { $fun }.

# Keys
colony-about = Keep your tamagoshis alive for ten days, with one meal and one playtime a day between them all. Their gauges show only as moods: desperate, asking, fine or full. The eyes show energy, and the mouth shows fun. At the Picnic, what a pet loves and frowns at tells you its kind: name it, and it shows its numbers and shares its favourites. In Classic, your only clue is the diary of their moods.
colony-key-tend = care for it
colony-key-tend-help = Give this tamagoshi what it lacks most; with nothing left, end the day
colony-key-feed = feed
colony-key-feed-help = Give today's meal to this tamagoshi
colony-key-play = play
colony-key-play-help = Give today's playtime to this tamagoshi
colony-key-guess = guess
colony-key-guess-help = Guess this tamagoshi's kind, once
colony-key-care = serve both
colony-key-care-help = Give the meal and the toy at once, when every kind is named and the care is plain
colony-key-diary = diary
colony-key-diary-help = Show or hide this tamagoshi's moods, day by day
colony-key-found = new colony
colony-key-found-help = Start a new colony, with as many tamagoshis as you like and your own names
colony-key-rename = rename
colony-key-rename-help = Give this tamagoshi another name, at a Picnic
colony-key-variant-help = Change between the Picnic and Classic, in the Minigames
colony-label-start = start

# Questions
colony-invitation = The garden is waiting for its colony. Take in 1 to { $most } tamagoshis: they will share one meal and one playtime a day, so the more there are, the harder it gets.
colony-found-title = How many tamagoshis?
colony-found-gives-up = A new colony takes the place of this one.
colony-found-pets = { $count ->
        [one] tamagoshi
       *[other] tamagoshis
    }
colony-found-count = { $count ->
        [1] a quiet start
        [2] enough care for both
        [3] hard choices
        [5] few can be saved
        [7] a crowd
        [12] pandemonium
       *[other] {""}
    }
colony-names-title = { $count ->
        [one] What is it called?
       *[other] What are they called?
    }
colony-field-pet = Tamagoshi { $number }
colony-rename-title = Rename { $name }
colony-field-new-name = New name
colony-guess-title = What kind is { $name }? You have one try
colony-habits = loses { $energy } energy and { $fun } fun a night
colony-habits-fills = loses { $energy } energy and { $fun } fun; any meal fills it

# Advice, tips and the rule book
colony-advice-found = Press { $tend } to start a colony.
colony-advice-both = Who needs care most? Choose with { $arrows }, then press { $feed } or { $play }.
colony-advice-meal = Who gets the meal? Choose with { $arrows }, then press { $feed }.
colony-advice-play = Who gets the playtime? Choose with { $arrows }, then press { $play }.
colony-advice-lone = There is only one to look after: keep pressing { $tend }.
colony-advice-guess = Press { $next } to end the day, or { $guess } if the diary has given a kind away.
colony-advice-next = All is given. Press { $next } to end the day.
colony-advice-last-guess = They all grow up tonight. Last chance to guess with { $guess }, then press { $next }.
colony-advice-last = They all grow up tonight, whatever their moods. Press { $next }.
colony-advice-over = Choose a tamagoshi with { $arrows } for its story. The diary ({ $diary }) now has its numbers.
colony-tip-goal = Keep them alive for ten days. There is seldom care enough for all.
colony-tip-plunge = From fine to desperate in one night: a glutton, or a playful one.
colony-tip-desperate = Desperate means 1 or 2 left: without care, it dies tonight or tomorrow.
colony-tip-diary = The diary keeps every mood. Bars that fall fast give a kind away.
colony-tip-triage = Care adds 2 a day on average: enough for two, seldom for three.
colony-tip-known = Care adds 2 on average, so a kind that loses 2 a night takes all of it.
colony-rule-deduction = A gauge that goes from fine to desperate in one night loses at least 2 a night. One that a roll of 1 or 2 lifts from desperate to full is filled by any meal.
colony-rule-par = All the dice are rolled before the first day, so the best possible score is exact, for up to six tamagoshis. The ending names the day on which it was lost.

# Cards
colony-kind = Kind
colony-kind-unknown = unknown
colony-kind-not = not { $kind }
colony-lived = Lived
colony-days = { $age ->
        [one] { $age } day
       *[other] { $age } days
    }
colony-missed = Dearly missed
colony-gate-west = West
colony-gate-north = North
colony-gate-east = East
colony-to-give-energy = feed (1 left)
colony-to-give-fun = play (1 left)
colony-given-energy = meal given
colony-given-fun = playtime given
colony-score = Score { $score }
colony-kinds = The kinds
colony-faces = The eyes show energy, and the mouth shows fun.

# What the pointer rests on
colony-meaning-desperate = { $need } is down to 1 or 2. At 0, a tamagoshi dies.
colony-meaning-asking = { $need } is low: between 3 and 5.
colony-meaning-fine = { $need } is at 4 or more, and short of its maximum.
colony-meaning-full = { $need } is at its maximum: more care today would be wasted.
colony-explain-kind = Its kind sets what it loses each night. You have one guess.
colony-explain-known = { $name } { $habits }.
colony-explain-care-energy = The day's one meal adds 1 to 3 energy to the selected tamagoshi.
colony-explain-care-fun = The day's one playtime adds 1 to 3 fun to the selected tamagoshi.
colony-explain-score = Every day that a tamagoshi lives counts. If they all grow up, you score 100.

# The selected tamagoshi
colony-lacks-energy = food
colony-lacks-fun = play
colony-lacks-both = food and play
colony-outlook-content = { $name } needs nothing for now.
colony-outlook-asking = { $name } asks for { $lacks }.
colony-outlook-asking-safely = { $name } asks for { $lacks }, but is in no danger tonight.
colony-outlook-desperate = { $name } is desperate for { $lacks }, and may die tonight.
colony-danger-dying-energy = { $names } { $count ->
        [one] dies
       *[other] die
    } tonight without food.
colony-danger-dying-fun = { $names } { $count ->
        [one] dies
       *[other] die
    } tonight without play.
colony-danger-at-risk-energy = { $names } may die tonight, unless { $count ->
        [one] it gets
       *[other] they get
    } food.
colony-danger-at-risk-fun = { $names } may die tonight, unless { $count ->
        [one] it gets
       *[other] they get
    } play.
colony-outlook-grows = { $name } grows up tonight, and will leave to see the world.
colony-speech = “{ $line }”
colony-mourning = I miss { $name }.

# The diary
colony-row-day = day
colony-row-care = your care
colony-nightly = loses { $loss } a night
colony-limits = −{ $loss } a night, max { $max }
colony-diary-dawn = { $need } on the morning of day { $day }: { $mood }.
colony-diary-care-energy = After a meal of { $roll }: { $mood }.
colony-diary-care-fun = After a playtime of { $roll }: { $mood }.
colony-diary-none-energy = No meal that day.
colony-diary-none-fun = No playtime that day.

# The ending
colony-fate-long-grown = Grew up and left
colony-fate-long-hunger = Died of hunger
colony-fate-long-boredom = Died of boredom
colony-fate-long-both = Died of neglect
colony-fate-short-grown = grew up
colony-fate-short-hunger = starved
colony-fate-short-boredom = pined away
colony-fate-short-both = neglected
colony-story = { $name } ({ $kind }) had { $meals ->
        [0] no meal
        [one] one meal
       *[other] { $meals } meals
    } and { $games ->
        [0] no playtime
        [one] one playtime
       *[other] { $games } playtimes
    }, and { $end }.
colony-end-grown = grew up after { $night } nights
colony-end-hunger = died of hunger on night { $night }
colony-end-boredom = died of boredom on night { $night }
colony-end-both = died of hunger and boredom on night { $night }
colony-lesson-went-well = Went well
colony-lesson-cost-most = Cost most
colony-lesson-best-play = Best play
colony-lesson-next-time = Next time
colony-well-longest = { $name } held on for { $age ->
        [one] { $age } day
       *[other] { $age } days
    }.
colony-well-named = { $names } { $count ->
        [one] has
       *[other] have
    } grown up.
colony-well-counted = { $count } tamagoshis have grown up.
colony-well-guessed = You guessed { $right ->
        [one] one kind
       *[other] { $right } kinds
    }.
colony-cost = { $name } lived { $age ->
        [one] { $age } day
       *[other] { $age } days
    }, and could have lived { $best }.
colony-cost-shortest = { $name } had the shortest life: { $age ->
        [one] { $age } day
       *[other] { $age } days
    } out of { $best }.
colony-par-slipped = For a score of { $par }, on day { $day } you had to { $remedy }.
colony-par-made = No play could have beaten your score of { $par }.
colony-par-unknown = The best possible score is worked out only up to { $most } tamagoshis.
colony-remedy-energy = feed { $name }
colony-remedy-fun = play with { $name }
colony-next-more = Try a larger colony, or name every kind.
colony-next-give = Give the meal and the playtime every day: you left { $count ->
        [one] one unused
       *[other] { $count } unused
    }.
colony-next-costly = A kind that loses 2, like { $name }, uses up the care of two.
colony-next-early = Choose early whom to save, and give them all your care.

# What a tamagoshi says: ten lines for each feeling, which depend on its moods alone.
colony-says-starving-0 = Is that... a crumb?
colony-says-starving-1 = I can see through me.
colony-says-starving-2 = I dreamt of toast.
colony-says-starving-3 = My legs have gone soft.
colony-says-starving-4 = I licked the wallpaper.
colony-says-starving-5 = Tell the soup I loved it.
colony-says-starving-6 = Even a sprout would do.
colony-says-starving-7 = My tummy has an echo.
colony-says-starving-8 = So... very... hollow.
colony-says-starving-9 = You look like a biscuit.
colony-says-pining-0 = Nobody plays here.
colony-says-pining-1 = I have counted the dust.
colony-says-pining-2 = What was laughing like?
colony-says-pining-3 = Even my shadow left.
colony-says-pining-4 = The ball has forgotten me.
colony-says-pining-5 = Everything is grey.
colony-says-pining-6 = I hid. Nobody came.
colony-says-pining-7 = The wall won the staring match.
colony-says-pining-8 = Sigh. Sigh. Sigh.
colony-says-pining-9 = I am turning into furniture.
colony-says-hungry-0 = Is it lunch yet?
colony-says-hungry-1 = I smell pancakes.
colony-says-hungry-2 = Was that my tummy?
colony-says-hungry-3 = I brought my own spoon.
colony-says-hungry-4 = Just a small snack?
colony-says-hungry-5 = My bowl looks lonely.
colony-says-hungry-6 = Are you finishing that?
colony-says-hungry-7 = That cloud is a bun.
colony-says-hungry-8 = I have laid the table.
colony-says-hungry-9 = What's in the pot?
colony-says-bored-0 = Catch me if you can!
colony-says-bored-1 = Knock knock. Hello?
colony-says-bored-2 = I found a ball. Hint.
colony-says-bored-3 = Just one game?
colony-says-bored-4 = Look at me! Look!
colony-says-bored-5 = You be the dragon.
colony-says-bored-6 = Are you busy? And now?
colony-says-bored-7 = My feet want to dance.
colony-says-bored-8 = Bet I can jump higher.
colony-says-bored-9 = Tag! You're it.
colony-says-content-0 = Nice place, this.
colony-says-content-1 = I have toes!
colony-says-content-2 = Hum de dum.
colony-says-content-3 = I made friends with a moth.
colony-says-content-4 = Where does the sun sleep?
colony-says-content-5 = I think I grew a bit.
colony-says-content-6 = Don't mind me.
colony-says-content-7 = I might be a postman.
colony-says-content-8 = What's beyond the gates?
colony-says-content-9 = This is my sunbeam.
colony-says-blissful-0 = Best day ever.
colony-says-blissful-1 = I could burst!
colony-says-blissful-2 = You're my favourite giant.
colony-says-blissful-3 = I am made of sunshine.
colony-says-blissful-4 = Wheee!
colony-says-blissful-5 = I want for nothing.
colony-says-blissful-6 = Is this purring?
colony-says-blissful-7 = Give mine to the others.
colony-says-blissful-8 = I shall write you a song.
colony-says-blissful-9 = Life is round and warm.
colony-says-farewell-0 = I'll write!
colony-says-farewell-1 = Look how tall I am!
colony-says-farewell-2 = Thanks for all the soup.
colony-says-farewell-3 = Keep my room as it is.
colony-says-farewell-4 = World, here I come.
colony-says-farewell-5 = I'm not crying. You are.
colony-says-farewell-6 = I'm taking the spoon.
colony-says-farewell-7 = Back on Sunday, with laundry.
colony-says-farewell-8 = I'll make you proud.
colony-says-farewell-9 = One last hug?
