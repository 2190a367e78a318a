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
nursery-died = { $name } dies in the night, at age { $age }.
nursery-grown = { $name } is all grown up, and sets off into the world.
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
nursery-par-slipped = Par was { $par }. It slipped away on day { $day }.
nursery-par-made = You made par: no play could have beaten { $par }.
