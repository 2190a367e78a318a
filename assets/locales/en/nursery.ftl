# Commands
nursery-help-feed = Give today's one meal to a tamagoshi.
nursery-help-play = Give today's one playtime to a tamagoshi.
nursery-help-guess = Guess a tamagoshi's kind, once.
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
nursery-died = { $name } dies at age { $age }.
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
nursery-why-kind = From the chart, { $name } is of the { $kind } kind: { $odds }% likely.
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
nursery-pet-dead = { $name } died at age { $age }.
nursery-chart = { $need }, day by day: { $days }.
nursery-chart-care = { $dawn } (roll { $roll }, then { $mood })
nursery-truth-kind = Kind: { $kind }.
nursery-truth-gauge = { $need }: start { $start }, maximum { $max }, alert { $alert }.
nursery-dice = The meals' dice were { $food }. Those of play were { $fun }.
nursery-par-slipped = Par ({ $par }) slipped on day { $day }: you had to { $remedy }.
nursery-par-made = You made par: no play could have beaten { $par }.

# The screen
nursery-about = Keep your tamagoshis alive to age 10, with one meal and one playtime a day between them all. Their gauges are hidden and show only as moods: ‼ desperate, ! asking, ○ fine, ★ full. The eyes show fun and the mouth energy. The chart gives each dawn's mood, and below it each roll with the mood that followed. Read it to tell who burns through care, and whom you can save.
nursery-key-tend = tend
nursery-key-tend-help = Give this tamagoshi what it lacks most; with nothing left, end the day
nursery-key-feed = feed
nursery-key-feed-help = Give today's meal to this tamagoshi
nursery-key-play = play
nursery-key-play-help = Give today's playtime to this tamagoshi
nursery-key-guess = guess
nursery-key-guess-help = Guess this tamagoshi's kind, once
nursery-key-found = name
nursery-key-found-help = Start a colony with names of your own
nursery-found-title = A new colony of 1 to { $most }
nursery-field-names = Names
nursery-guess-title = What kind is { $name }?
nursery-invitation = Name 1 to { $most } tamagoshis. They will share one meal and one playtime a day, so the more there are, the harder it gets.
nursery-advice-found = Press { $key } to name a new colony.
nursery-advice-both = One meal and one playtime today: choose with { $arrows }, then { $feed } to feed or { $play } to play.
nursery-advice-meal = Who gets the meal? Choose with { $arrows }, then press { $feed }.
nursery-advice-play = Who gets the playtime? Choose with { $arrows }, then press { $play }.
nursery-advice-lone = There is only one to look after: keep pressing { $tend }.
nursery-advice-guess = Press { $next } to end the day, or { $guess } if the chart has given a kind away.
nursery-advice-next = All is given. Press { $next } to end the day.
nursery-advice-last-guess = They all grow up tonight. Last chance to guess with { $guess }, then press { $tend }.
nursery-advice-last = They all grow up tonight, whatever their gauges. Press { $tend }.
nursery-tip-goal = Every day lived scores, and a gauge at 0 is fatal. Your care is enough for two, seldom three, and each has hidden limits of its own.
nursery-tip-plunge = From fine to desperate in one night is a loss of 2: a glutton for energy, a playful one for fun.
nursery-tip-desperate = Desperate means 1 or 2 left: without care, it dies tonight or tomorrow.
nursery-tip-chart = In the chart, 2○ means a roll of 2, after which the mood was fine.
nursery-tip-triage = Care adds 2 a day on average: enough for two, seldom for three.
nursery-rule-deduction = A gauge that goes from fine to desperate in one night loses at least 2 a night. One that a roll of 1 or 2 lifts from desperate to full is filled by any meal.
nursery-rule-par = All the dice are rolled before the first day, so par is exact, for up to six tamagoshis. The ending marks the first day after which it was out of reach.
nursery-age = age { $age }
nursery-epitaph = Lived { $age ->
        [one] { $age } day
       *[other] { $age } days
    }.
nursery-age-at-par = Lived { $age }. Par: { $par }.
nursery-kind-unknown = kind unknown
nursery-score = Score { $score }
nursery-limits = max { $max } alert { $alert }
nursery-row-day = day
nursery-row-dawn = dawn
nursery-row-care-energy = meal
nursery-row-care-fun = play
nursery-guide = Each night
nursery-habits = energy −{ $energy }, fun −{ $fun }
nursery-habits-fills = energy −{ $energy }, fun −{ $fun }; any meal fills it
nursery-meaning-desperate = 1 or 2
nursery-meaning-asking = 3 to 5
nursery-meaning-fine = 4 to 8
nursery-meaning-full = 5 to 9
nursery-speech = “{ $line }”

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
nursery-advice-over = No tamagoshi is left to look after. The cards now show what was hidden.
nursery-remedy-energy = feed { $name }
nursery-remedy-fun = play with { $name }
nursery-tip-known = A right guess shows each night's loss beside the gauges. Care adds 2 on average, so a loss of 2 takes all of it.
nursery-nightly = −{ $loss }/night
nursery-guessed = { $right } guessed
