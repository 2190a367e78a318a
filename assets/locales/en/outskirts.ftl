outskirts-the-foe = the { $race }
outskirts-contact = { $name } the { $trade } is { $online ->
        [true] online
       *[false] offline
    }.
outskirts-knocked-out = Everything goes dark.{ $dropped ->
        [true] { " " }Your bag stays where you fell.
       *[false] { "" }
    }

# Commands
outskirts-help-go = Walk to one of the spots, or as far towards it as today's steps allow.
outskirts-help-pick = Pick up the Nth thing on the ground.
outskirts-help-leave = Leave the Nth thing in the bag on the ground.
outskirts-help-use = Use the Nth thing in the bag: apply a salve, wield a weapon or bind a rune.
outskirts-help-fight = Fight the duel out, at one step for each exchange.
outskirts-help-flee = Leave the duel, and take one blow.
outskirts-help-dig = Dig the cache one layer deeper, staking the gems found so far.
outskirts-help-ask = Send the day's message to the scout, the miner or the smith.
outskirts-help-next = End the hero's day: rest in town, or camp.

# Things
outskirts-sort-ring = ring
outskirts-sort-gems = gems
outskirts-sort-chalice = chalice
outskirts-sort-crown = crown
outskirts-sort-tapestry = tapestry
outskirts-sort-idol = idol
outskirts-sort-bell = bell
outskirts-sort-salve = salve
outskirts-sort-weapon = weapon
outskirts-sort-rune = rune
outskirts-trade-scout = scout
outskirts-trade-miner = miner
outskirts-trade-smith = smith
outskirts-find-treasure = { $sort }, { $gold } gold, { $weight } kg
outskirts-find-gear = { $gear }, { $weight } kg
outskirts-find-rune = rune ({ $rune }){ $weight ->
        [0] { "" }
        [one] , { $weight } kg
       *[other] , { $weight } kg
    }
outskirts-foe = { $race }, vitality { $vitality }, { $weapon }
outskirts-guard = Foe: { $foe }. { $blows } { $forecast }
outskirts-forecast-won = You would win in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, with { $hp } HP left.
outskirts-forecast-lost = You would be knocked out.
outskirts-forecast-endless = Your weapon cannot end this duel.
outskirts-cache = Cache, dig by dig: { $digs }.
outskirts-layer = { $gold } gold (caves in { $risk } in { $die })

# Events
outskirts-walked = You walk { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
outskirts-walked-short = You walk { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, and the light fails.
outskirts-took = Into the bag: { $find }.
outskirts-no-room = No room in the bag: { $find }.
outskirts-left = Left on the ground: { $find }.
outskirts-healed = You regain { $points } HP, and have { $hp }.
outskirts-wounded = You lose { $points } HP, and have { $hp }.
outskirts-wielded = Now in hand: { $weapon }.
outskirts-bound = The rune ({ $rune }) sinks into the metal: { $weapon }.
outskirts-met = A duel! Before you: { $foe }.
outskirts-exchange = You strike { $dealt }, and take { $taken }.
outskirts-won = { $fall } It took { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } and { $lost ->
        [0] not a scratch
        [one] { $lost } HP
       *[other] { $lost } HP
    }.
outskirts-victory-0 = At long last, { $foe } gives way.
outskirts-victory-1 = You send { $foe } sprawling.
outskirts-victory-2 = Suddenly { $foe } remembers an errand elsewhere.
outskirts-victory-3 = Down goes { $foe }, with a very rude word.
outskirts-out-of-breath = Dusk falls on an unfinished duel.
outskirts-fled = You run, and { $foe } takes { $points } HP off your back ({ $blow }).
outskirts-dug = It holds! Gems worth { $gold } gold. Take them, or stake them on another dig.
outskirts-dug-out = The very bottom: gems worth { $gold } gold!
outskirts-caved-in = The cache caves in! You lose { $points } HP.{ $gold ->
        [0] { "" }
        [one] { " " }Gems worth { $gold } gold are buried.
       *[other] { " " }Gems worth { $gold } gold are buried.
    }
outskirts-rumour-treasure = { $name }: "Best thing I saw out there: { $find }, { $at }. I've drawn you the way."
outskirts-rumour-gear = { $name }: "A customer lost this { $at }: { $find }. Finders keepers."
outskirts-rumour-cache = { $name }: "The cache { $at } will bear { $firm ->
        [one] { $firm } dig
       *[other] { $firm } digs
    }, for { $gold } gold. No more."
outskirts-rumour-rotten = { $name }: "The cache { $at }? Rotten. Don't so much as sneeze near it."
outskirts-banked = Through the gate with { $gold } gold! That makes { $total }.
outskirts-handed-in = For the town: { $find }.
outskirts-rescued = The townsfolk find you, and wheel you home in a barrow.
outskirts-rested = { $night }{ $points ->
        [0] { "" }
        [one] { " " }+{ $points } HP.
       *[other] { " " }+{ $points } HP.
    }
outskirts-camped = You camp, offline. { $night } −{ $points } HP.
outskirts-dawn = Day { $day }. Ping { $latency } ms: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
outskirts-ended = The gate shuts on { $gold } gold.{ $stranded ->
        [0] { "" }
        [one] { " " }Another { $stranded } never made it home.
       *[other] { " " }Another { $stranded } never made it home.
    }
outskirts-inn-1 = Hot soup and a real bed.
outskirts-inn-2 = The inn's cat sleeps on your feet.
outskirts-inn-3 = You tell your day at the inn, slightly improved.
outskirts-inn-4 = A bath, at the innkeeper's insistence.
outskirts-inn-5 = Rain on the roof, and none on you.
outskirts-inn-6 = Someone has darned your socks.
outskirts-inn-7 = You fall asleep in the stew.
outskirts-inn-8 = There is a song about you. It doesn't rhyme.
outskirts-inn-9 = One last night under a quilt.
outskirts-camp-1 = The fire will not catch.
outskirts-camp-2 = An owl has opinions all night.
outskirts-camp-3 = Every root finds your back.
outskirts-camp-4 = The fog gets into your boots.
outskirts-camp-5 = It rains sideways.
outskirts-camp-6 = Something eats your breakfast.
outskirts-camp-7 = Frost furs the blanket.
outskirts-camp-8 = Far off, a troll is singing.
outskirts-camp-9 = The town's lights look very small.

# Refusals
outskirts-refusal-over = The ten days are over.
outskirts-refusal-ko = You are KO. End the day, and the townsfolk will see to you.
outskirts-refusal-in-duel = Not in the middle of a duel: fight or flee first.
outskirts-refusal-no-duel = There is no duel. Walk up to a foe to start one.
outskirts-refusal-there = You are already there.
outskirts-refusal-no-spot = { $at } is not one of the spots that you can walk to. `hero show` lists them.
outskirts-refusal-tired = That needs { $needed ->
        [one] { $needed } step
       *[other] { $needed } steps
    }, and you have { $left ->
        [0] none
        [one] { $left }
       *[other] { $left }
    } left today.
outskirts-refusal-not-here = There is no thing number { $number } on the ground here.
outskirts-refusal-not-carried = There is no thing number { $number } in the bag.
outskirts-refusal-heavy = It weighs { $weight } kg, and the bag has room for { $room }. Leave something first.
outskirts-refusal-no-use = Only a salve, a rune or a different weapon can be used.
outskirts-refusal-unhurt = You are not hurt: keep the salve.
outskirts-refusal-overloaded = The weapon in hand cannot bear this rune.
outskirts-refusal-no-cache = There is no cache to dig here.
outskirts-refusal-asked = You have sent today's one message.
outskirts-refusal-offline = { $name } is offline today.
outskirts-refusal-no-news = { $name } has nothing left to tell you.

# Hints
outskirts-reason-fetch = What lies there is worth the steps, on the best round trip in sight.
outskirts-reason-explore = There should be treasure under that fog, and more the farther out it is.
outskirts-reason-prospect = That cache is worth its risk.
outskirts-reason-challenge = What this foe guards is worth the duel.
outskirts-reason-shortcut = This duel costs less than the long way round.
outskirts-reason-bank = Only what reaches the gate counts: time to carry it home.
outskirts-reason-shelter = Nothing out here is worth more than a night in town.
outskirts-reason-pack = It belongs in the best load that the bag can hold.
outskirts-reason-make-room = Something here is a better use of the weight.
outskirts-reason-mend = You need the hit points more than the salve.
outskirts-reason-arm = This weapon will cost you less blood and time.
outskirts-reason-bind = This rune is of most use on your weapon.
outskirts-reason-winnable = The forecast is a win.
outskirts-reason-hopeless = This duel cannot be won.
outskirts-reason-good-odds = The next layer is worth more than it puts at stake.
outskirts-reason-cash-in = Another dig would risk more than it is likely to bring.
outskirts-reason-rumour = A true rumour saves more steps than it takes.
outskirts-reason-rest = The steps that are left are worth less than a night in town.
outskirts-reason-camp = Camp here, and go on in the morning.
outskirts-reason-wait = There is nothing to do but wait for help.

# The view
outskirts-show-day = Day { $day }, with { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } left. Gold brought home: { $gold } of { $goal }.
outskirts-show-hero = { $name }, { $hp } HP, { $status }, at { $at }. In hand: { $weapon }.
outskirts-show-home = You are in town, where a night heals { $rest } HP.
outskirts-show-away = The gate is { $back ->
        [one] { $back } step
       *[other] { $back } steps
    } away. Camping tonight would cost { $cold } HP.
outskirts-show-bag = Bag: { $load } of { $capacity } kg, worth { $carried } gold.
outskirts-show-item = In the bag, { $number }: { $find }.
outskirts-show-ground = On the ground, { $number }: { $find }.
outskirts-show-distant = { $at }, out of reach for now: { $what }
outskirts-spot = { $at }, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } there and { $back } back: { $what }
outskirts-spot-gate = the gate.
outskirts-spot-lookout = the edge of the fog, with { $fog ->
        [one] { $fog } tile
       *[other] { $fog } tiles
    } to uncover.
outskirts-one-blow = You strike { $dealt }.

# The screen
outskirts-about = Carry as much gold as you can back to the gate (∩) in ten days. The arrows choose a spot, and you (@) walk there: $ treasure, ? a cache, ! a salve, † a weapon, ✶ a rune, ○ the edge of the fog, a letter for a foe (t a troll, T a tauren). Woods (♣) take two steps. The land is richer beyond the river and the ridge, but each night away from town costs more hit points than the last, until you sleep in town.
outskirts-key-choose = act
outskirts-key-choose-help = Walk to the spot, fight, dig or pick up; in the bag, use or move the thing
outskirts-key-dig = dig
outskirts-key-dig-help = Dig the cache one layer deeper
outskirts-key-flee = flee
outskirts-key-flee-help = Flee the duel, and take one blow
outskirts-key-leave = leave
outskirts-key-leave-help = In the bag, leave the thing on the ground
outskirts-key-cycle = spots
outskirts-key-cycle-help = Go through the spots, nearest first
outskirts-key-home = gate
outskirts-key-home-help = Choose the gate
outskirts-key-bag = bag
outskirts-key-bag-help = Open or shut the bag
outskirts-key-ask = ask
outskirts-key-ask-help = Send the day's message to one of the townsfolk
outskirts-title = The Outskirts
outskirts-ping = ping { $latency } ms
outskirts-days = The days
outskirts-bag = Bag
outskirts-bag-empty = The bag is empty.
outskirts-nobody-online = None of the townsfolk is online today.
outskirts-ask-title = Today's message
outskirts-ask-intro = It takes { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }. The answer is true, and comes with the way there.
outskirts-ask-about-scout = { $name }, scout: where is the richest treasure?
outskirts-ask-about-miner = { $name }, miner: how deep can the nearest cache be dug?
outskirts-ask-about-smith = { $name }, smith: where is there a weapon or a rune?
outskirts-gauge-hp = HP
outskirts-gauge-steps = Steps
outskirts-gauge-gold = Gold
outskirts-gauge-night = Night
outskirts-card-here = Here
outskirts-card-away = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } away
outskirts-card-fog = The fog
outskirts-card-tiles = { $fog ->
        [one] { $fog } tile
       *[other] { $fog } tiles
    }
outskirts-card-lookout = The farther from town, the richer the land.
outskirts-card-gate = The gate
outskirts-card-gold = { $gold } gold
outskirts-card-town = Gold counts here. Sleep here for +{ $rest } HP, and to reset the cost of camping.
outskirts-card-trip = And home: { $sum } = { $total }
outskirts-card-tonight = ✓ Home by tonight
outskirts-card-nights = △ { $nights ->
        [one] { $nights } night
       *[other] { $nights } nights
    } out: −{ $cold } HP
outskirts-card-too-late = ✗ Not home by day ten
outskirts-card-you = You
outskirts-card-foe = Foe
outskirts-card-win = Win: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, { $lost ->
        [0] unhurt
        [one] −{ $lost } HP
       *[other] −{ $lost } HP
    }
outskirts-card-loss = You would be knocked out
outskirts-card-stalemate = You cannot wear it down
outskirts-card-dusk = Dusk will fall before it is over.
outskirts-card-pass = bars the way
outskirts-card-exchange = Exchange { $number }
outskirts-card-cache = cache
outskirts-card-cave-in = A cave-in:
outskirts-card-hurt = −{ $points } HP
outskirts-card-risk = risk { $risk } in { $die }
outskirts-card-also = Also here: { $things }.
outskirts-card-lacking = { $lacking } kg too heavy.
outskirts-card-room = { $room } kg free
outskirts-card-ground = On the ground
outskirts-card-compared = Strength/protection: { $now } → { $then }.
outskirts-card-salve = Heals up to { $points } HP: you would have { $healed }.
outskirts-card-rune-amplified = Adds to strength.
outskirts-card-rune-warded = Adds to protection.
outskirts-card-rune-magic = Multiplies both figures.
outskirts-card-rune-fleeting = Doubles the next blows.
outskirts-card-rune-vengeful = That much more strength for each 25 HP lost.
outskirts-card-rune-invisible = A foe's protection counts half.
outskirts-rank-0 = Sunday stroller
outskirts-rank-1 = Rag-picker
outskirts-rank-2 = Seasoned rambler
outskirts-rank-3 = Treasure hunter
outskirts-rank-4 = Toast of the town
outskirts-rank-5 = Legend of the Outskirts
outskirts-end-home = Brought home
outskirts-end-carried = Stranded in the bag
outskirts-end-missed = Still out there
outskirts-advice-walk = Choose a spot with the arrows, and press { $enter } to walk there.
outskirts-advice-gate = { $enter } walks home, where the gold in your bag starts to count.
outskirts-advice-late = You could not be home in time from there. { $home } chooses the gate.
outskirts-advice-weak = A night out would knock you out. { $home } chooses the gate, { $bag } opens the bag.
outskirts-advice-laden = The bag is nearly full. { $home } chooses the gate, or push on and trade up.
outskirts-advice-bind = A rune does nothing in the bag: { $bag }, then { $enter }, binds it to your weapon.
outskirts-advice-camp = No more walking today. { $night } camps here, for { $cold } HP.
outskirts-advice-rest = No more walking today. { $night } ends the day in a warm bed.
outskirts-advice-end = That was the last step. { $night } ends the tenth day.
outskirts-advice-down = There is nothing more to do today. { $night } ends the day.
outskirts-advice-fight = { $enter } fights it out as forecast. { $flee } flees, and { $bag } opens the bag.
outskirts-advice-flee = You cannot win this as you are: { $flee } flees, or { $bag } opens the bag.
outskirts-advice-cornered = No step is left to fight with. { $flee } flees, at the price of one blow.
outskirts-advice-dig = { $dig } digs the first layer. The arrows choose another spot.
outskirts-advice-stake = { $enter } takes the gems and closes the cache. { $dig } stakes them on another dig.
outskirts-advice-rummage = { $enter } picks up what lies here.
outskirts-advice-make-room = To make room, choose something with ↑↓ and leave it with { $leave }. { $bag } gives up.
outskirts-advice-pick = { $enter } picks it up. { $bag } shuts the bag.
outskirts-advice-treasure = { $leave } leaves it here, where you can come back for it. { $bag } shuts the bag.
outskirts-advice-salve = { $enter } applies the salve, and { $leave } leaves it here. { $bag } shuts the bag.
outskirts-advice-weapon = { $enter } wields this weapon, and { $leave } leaves it here. { $bag } shuts the bag.
outskirts-advice-rune = { $enter } binds the rune to the weapon in hand, for good. { $bag } shuts the bag.
outskirts-tip-goal = Treasure ($) lies all over this land, and more of it far from the gate. You have ten days to carry it home.
outskirts-tip-gate = Gold counts only once it is through the gate, and the bag holds only so much: mind the kilograms.
outskirts-tip-camp = You can camp anywhere, but each night out costs more HP than the last. Only sleeping in town resets that: passing the gate does not.
outskirts-tip-foe = A red letter is a foe. It never moves, and choosing it shows exactly what the duel would cost.
outskirts-tip-rumour = Ping is each dawn's luck: the lower it is, the more steps you get. Townsfolk who are online (●) can be asked for one true rumour a day.
outskirts-tip-cache = A ? is a cache of gems. Each dig makes them worth more, and a cave-in more likely.
outskirts-undone-gold = The hero still carries { $gold } gold, and could reach the gate.
outskirts-undone-duel = The hero is in a duel, and would have to flee.
outskirts-undone-cold = Camping would cost { $cold } HP, and knock the hero out.
outskirts-undone-steps = The hero has { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } left today.
outskirts-rule-walk = Your score is the gold carried through the gate, out of { $goal }. A day has at least { $steps } steps, and more after a fast ping. A tile takes one step and a wood two. The bag holds { $capacity } kg.
outskirts-rule-night = A night in town heals { $rest } HP. A camp costs { $cold } HP times the nights since the last one in town. At 0 HP the bag stays where you fell, and you wake in town.
outskirts-rule-duel = In a duel you strike first. A blow is strength less protection, rounded up, and each exchange takes a step. Fleeing costs one blow. A salve heals { $salve } HP at any time.
outskirts-rule-cache = Each dig of a cache takes { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } and makes its gems worth more. A cave-in buries them and costs { $points } HP. Taking the gems closes the cache.
outskirts-rule-rumour = One message a day takes { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }. The scout tells of the richest unseen treasure, the smith of the nearest unseen weapon or rune, the miner of how many digs the nearest cache will bear.
outskirts-advice-dusk = You would get there today, without the steps to finish the duel.
outskirts-advice-wield = The weapon in your bag is better: { $bag }, then { $enter }, wields it.
outskirts-card-bed = ✓ Sleep in town first
outskirts-way-here = right here
outskirts-way-north = to the north
outskirts-way-north-east = to the north-east
outskirts-way-east = to the east
outskirts-way-south-east = to the south-east
outskirts-way-south = to the south
outskirts-way-south-west = to the south-west
outskirts-way-west = to the west
outskirts-way-north-west = to the north-west
