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
outskirts-find-rune = rune ({ $rune }), { $weight } kg
outskirts-foe = { $race }, vitality { $vitality }, { $weapon }
outskirts-guard = Foe: { $foe }. { $forecast }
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
outskirts-exchange = You strike { $foe }: { $dealt }, leaving { $vitality }. The answer: { $taken }, leaving you { $hp }.
outskirts-last-blow = You strike { $foe }: { $dealt }.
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
outskirts-rumour-treasure = { $name }: "Best thing I saw out there: { $find }, at { $at }. I've drawn you the way."
outskirts-rumour-gear = { $name }: "A customer lost this at { $at }: { $find }. Finders keepers."
outskirts-rumour-cache = { $name }: "The cache at { $at } will bear { $firm ->
        [one] { $firm } dig
       *[other] { $firm } digs
    }, for { $gold } gold. No more."
outskirts-rumour-rotten = { $name }: "The cache at { $at }? Rotten. Don't so much as sneeze near it."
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
