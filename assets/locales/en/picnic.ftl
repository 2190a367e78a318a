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
picnic-served-heart = { $name } loves { $treat }! { $gain }.
picnic-served-frown = { $name } frowns at { $treat }: { $gain }.
picnic-served-shrug = { $name } accepts { $treat }: { $gain }.
picnic-gain-energy = +{ $gain } energy
picnic-gain-fun = +{ $gain } fun
picnic-shared = { $names } { $count ->
        [one] gets
       *[other] get
    } some too.
picnic-perked-energy = { $names } { $count ->
        [one] gets
       *[other] get
    } crumbs.
picnic-perked-fun = { $names } { $count ->
        [one] joins
       *[other] join
    } in.
picnic-grown = { $name } grows up { $form }.
picnic-plea = { $names } { $count ->
        [one] needs
       *[other] need
    } you.
picnic-wished = { $name } wishes to be { $form }.
picnic-egg = A stray egg has turned up: meet { $name }!
picnic-granted = { $points ->
        [0] ★ { $name } is now { $form }: +{ $gift } to both gauges!
       *[other] ★ { $name } is now { $form }: you score { $points } points!
    }
picnic-ask-radiant = give it both meal and toy, on { $count } days
picnic-ask-pampered = give it { $dish } or { $toy }, { $count ->
        [2] twice
       *[other] { $count } times
    }
picnic-ask-friendly = give others { $dish } or { $toy }, { $count } times
picnic-ask-hardy = give it { $dish } or { $toy } (yuck!), { $count } times
picnic-wish = { $name }'s wish: { $ask }.
picnic-offer = { $name } could be { $form }: { $ask }.
picnic-progress = { $sentence } { $done }/{ $asked }.
picnic-tonight-cold = Tonight is cold: 1 more energy lost.
picnic-tonight-wet = Tonight is wet: 1 more fun lost.

# Refusals
picnic-too-many = A Picnic of this level takes at most { $most } tamagoshis.
picnic-not-in-basket-energy = “{ $word }” is not one of today's dishes. The basket has { $known }.
picnic-not-in-basket-fun = “{ $word }” is not one of today's toys. The basket has { $known }.
picnic-no-basket = Only the Picnic has dishes and toys. Here, give just the tamagoshi's name.
picnic-no-wishes = The tamagoshis of this game make no wishes.
picnic-no-wish-yet = { $name } can wish only once its kind is named, and from day { $day }.
picnic-already-wishing = { $name } has already made its one wish.
picnic-not-wished = { $count ->
        [0] It is too late for any wish of { $name } to be granted.
       *[other] { $name } does not wish for that. On offer: { $forms }.
    }
picnic-not-plain = Plain care needs a serving left, every kind named, no wish open and no life at stake.

# Hints
picnic-why-taste = { $name } could be of { $kinds } kinds, and { $treat } will help to tell which.
picnic-why-favourite = { $name } loves { $treat }, which is in today's basket.
picnic-why-wish = For { $name }, { $form } is the easier wish to grant safely.
picnic-why-step = Giving { $name } { $treat } brings { $wisher }'s wish nearer.
picnic-why-share = Give { $name } { $treat }, and { $sharers } { $count ->
        [one] shares
       *[other] share
    } it.

# The Picnic, described
picnic-left = Meals left today: { $meals }. Playtimes: { $games }.
picnic-basket = Basket: { $treats }.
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
picnic-brief-pet = { $name }: { $energy }, { $fun }.
picnic-brief-named = { $name }, { $kind }: { $energy }, { $fun }.
picnic-fits = Could be: { $kinds }.
picnic-numbers = { $need }: { $now } of { $max }, and tonight takes { $loss }.
picnic-heading = A { $stage }, on its way to being { $form }.
picnic-kinds = The kinds still to be found:
picnic-outlook-numbers = Tonight will leave { $name } with { $energy } energy and { $fun } fun.
picnic-outlook-storm = { $name } asks for { $lacks }, and tonight's storm may be too much for it.

# The ending
picnic-raised-radiant = Never once desperate, it is radiant.
picnic-raised-pampered = Served a favourite { $favourites } times, it is pampered.
picnic-raised-friendly = Having shared { $shares } of the others' treats, it is friendly.
picnic-raised-hardy = Nursed back from despair { $recoveries } times, it is hardy.
picnic-raised-gentle = It asked for little, and is gentle.
picnic-as-wished = Its wish came true, and it is { $form }.
picnic-grew-up = { $count } of { $all } grew up.
picnic-came-true = { $count ->
        [one] One wish
       *[other] { $count } wishes
    } came true.
picnic-slip-passed-energy = On day { $day }, { $name } was starving, and the meal went to { $served }.
picnic-slip-passed-fun = On day { $day }, { $name } was miserable, and the toy went to { $served }.
picnic-slip-unused = { $count ->
        [one] One serving was
       *[other] { $count } servings were
    } left in the basket.
picnic-slip-unnamed = From day { $day }, only one kind fitted { $name }. Unnamed, it shared nothing.
picnic-slip-misnamed = The try at { $name }'s kind was wrong, so it never shared.
picnic-next-taste = Next time, find every kind early: named pets share.
picnic-next-share = Next time, give one pet another's favourite: both gain.
picnic-next-wishes = { $points ->
        [0] With no wish granted, a pet grows up gentle.
       *[other] Each wish scores { $points } points: grant them all for 100.
    }
picnic-next-forms = Each kind has five forms for your album.
