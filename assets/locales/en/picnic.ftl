# Commands
picnic-help-picnic = Start a Picnic, with one pet for each name if you give any.
picnic-help-classic = Start a Classic colony, with one pet for each name if you give any.

# Words
picnic-variant-picnic = Picnic
picnic-variant-classic = Classic
picnic-treat-apple = apple
picnic-treat-cake = cake
picnic-treat-fish = fish
picnic-treat-honey = honey
picnic-treat-ball = ball
picnic-treat-drum = drum
picnic-treat-kite = kite
picnic-treat-yarn = yarn
picnic-the-apple = the apple
picnic-the-cake = the cake
picnic-the-fish = the fish
picnic-the-honey = the honey
picnic-the-ball = the ball
picnic-the-drum = the drum
picnic-the-kite = the kite
picnic-the-yarn = the yarn
picnic-reaction-heart = heart
picnic-reaction-frown = frown
picnic-reaction-shrug = shrug
picnic-weather-easy = easy
picnic-weather-clear = clear
picnic-weather-cold = cold
picnic-weather-wet = wet
picnic-stage-egg = egg
picnic-stage-baby = baby
picnic-stage-child = child
picnic-stage-grown = grown
picnic-form-radiant = radiant
picnic-form-pampered = pampered
picnic-form-friendly = friendly
picnic-form-hardy = hardy
picnic-form-gentle = gentle

# Kinds
picnic-tastes = loves { $loves }, frowns at { $frowns }
picnic-plain = has no quirks
picnic-loses-energy = loses { $loss } energy a night
picnic-loses-fun = loses { $loss } fun a night
picnic-fills = is filled by any meal
picnic-nature-dreams = is filled by any playtime
picnic-nature-scrounges = gains { $gain } energy when a neighbour is fed
picnic-nature-mingles = gains { $gain } fun when a neighbour plays
picnic-nature-naps = loses no energy on calm even nights

# Events
picnic-served-heart = { $name } loves { $treat }! (+{ $roll }, +{ $bonus }) { $need }: { $mood }.
picnic-served-frown = { $name } frowns at { $treat } (+{ $roll }). { $need }: { $mood }.
picnic-served-shrug = { $name } shrugs at { $treat } (+{ $roll }). { $need }: { $mood }.
picnic-shared = { $names } { $count ->
        [one] shares
       *[other] share
    } it.
picnic-perked-energy = { $names } { $count ->
        [one] gets
       *[other] get
    } the crumbs.
picnic-perked-fun = { $names } { $count ->
        [one] joins
       *[other] join
    } in.
picnic-grown = { $name } is all grown up, and { $form }!
picnic-tonight-cold = Tonight is cold: 1 more energy lost.
picnic-tonight-wet = Tonight is wet: 1 more fun lost.
picnic-frightened = { $name } is frightened, and loses up to { $loss } fun.
picnic-new-storm = Another storm is coming: night { $night } will be { $weather }.

# Refusals
picnic-too-many = A Picnic of this level takes at most { $most } tamagoshis.
picnic-not-in-basket-energy = “{ $word }” is not one of today's dishes. The basket has { $known }.
picnic-not-in-basket-fun = “{ $word }” is not one of today's toys. The basket has { $known }.
picnic-no-basket = Only the Picnic has dishes and toys. Here, give just the tamagoshi's name.

# Hints
picnic-why-taste = { $name } could be of { $kinds } kinds, and { $treat } will help to tell which.
picnic-why-favourite = { $name } loves { $treat }, which is in today's basket.
picnic-why-share = Give { $name } { $treat }, and { $sharers } { $count ->
        [one] shares
       *[other] share
    } it.

# The Picnic, described
picnic-left = Meals left today: { $meals }. Playtimes: { $games }.
picnic-basket = Today's basket: { $treats }.
picnic-tomorrow = Tomorrow's: { $treats }.
picnic-nights-easy = No gauge loses more than 1 on { $count ->
        [one] night
       *[other] nights
    } { $nights }.
picnic-nights-cold = The cold takes 1 more energy on { $count ->
        [one] night
       *[other] nights
    } { $nights }.
picnic-nights-wet = The rain takes 1 more fun on { $count ->
        [one] night
       *[other] nights
    } { $nights }.
picnic-clue = { $treat } ({ $reaction })
picnic-clues = Has tried: { $clues }.
picnic-brief-day = Day { $day }. Meals left: { $meals }. Playtimes: { $games }.
picnic-brief-pet = { $name }: energy { $energy }, fun { $fun }.
picnic-brief-named = { $name }, { $kind }: energy { $energy }, fun { $fun }.
picnic-fits = Could be: { $kinds }.
picnic-numbers = { $need }: { $now } of { $max }, and tonight takes { $loss }.
picnic-heading = A { $stage }, on its way to being { $form }.
picnic-kinds = The kinds still to be found:
picnic-kind = The { $kind } kind { $tastes }, and { $nature }.
picnic-outlook-doomed-energy = { $name } dies tonight without more energy.
picnic-outlook-doomed-fun = { $name } dies tonight without more fun.
picnic-outlook-numbers = Tonight will leave { $name } with { $energy } energy and { $fun } fun.
picnic-outlook-storm = { $name } asks for { $lacks }, and tonight's storm may be too much for it.

# The ending
picnic-raised-radiant = Never once desperate, it is radiant.
picnic-raised-pampered = Served a favourite { $favourites } times, it is pampered.
picnic-raised-friendly = Having shared { $shares } of the others' treats, it is friendly.
picnic-raised-hardy = Nursed back from despair { $recoveries } times, it is hardy.
picnic-raised-gentle = It asked for little, and is gentle.
picnic-care-had = { $name } had { $meals ->
        [0] no meal
        [one] one meal
       *[other] { $meals } meals
    } and { $games ->
        [0] no playtime
        [one] one playtime
       *[other] { $games } playtimes
    }.
picnic-well-named = You named { $right ->
        [one] one kind
       *[other] { $right } kinds
    }.
picnic-slip-passed-energy = On day { $day }, { $name } was desperate, and the meal went to { $served }.
picnic-slip-passed-fun = On day { $day }, { $name } was desperate, and the toy went to { $served }.
picnic-slip-unused = { $count ->
        [one] One serving was
       *[other] { $count } servings were
    } left in the basket.
picnic-slip-unnamed = From day { $day }, only one kind fitted { $name }. Unnamed, it shared nothing.
picnic-slip-misnamed = The try at { $name }'s kind was wrong, so it never shared.
picnic-slip-none = { $name } died on night { $night }, through no plain mistake of yours.
picnic-par-behind = With no more to go on than you, the computer scores { $par }.
picnic-par-level = You did as well as the computer, which scores { $par }.
picnic-par-ahead = You beat the computer, which scores { $par }.
picnic-next-desperate = Serve the desperate first: they have 1 or 2 left.
picnic-next-serve = Serve a dish and a toy every day: each is also a clue.
picnic-next-name = Name a kind as soon as only one fits.
picnic-next-wait = Taste until only one kind fits, and then name it.
picnic-next-taste = Use the easy nights to try new treats on every pet.
picnic-next-share = Give one pet another's favourite, and both gain.
picnic-next-forms = Raise them another way, for another of the five forms.
