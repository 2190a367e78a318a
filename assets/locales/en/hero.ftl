# Commands
hero-help-show = Sum up the hero and the nearest spots, or describe one spot, the bag, the character sheet, or everything.
hero-help-rename = Give the hero another name.
hero-help-export = Write the hero to a JSON file, which the Workshop can import. Only an earlier export is replaced.
hero-help-go = Walk to a spot, or as far towards it as today's steps allow. WHERE is home, a spot's number, or X Y.
hero-help-pick = Pick up the Nth thing on the ground.
hero-help-leave = Leave the Nth thing in the bag on the ground.
hero-help-use = Use the Nth thing in the bag: apply a salve, wield a weapon or bind a rune.
hero-help-fight = Fight to the end, at one step for each exchange.
hero-help-roar = Try once to scare the foe away. If that fails, it costs health.
hero-help-flee = Leave the fight, and take one blow.
hero-help-dig = Dig a mine one layer deeper, staking its gems. Or dig a tunnel open, or a captive out.
hero-help-ask = Send the day's message to the scout, the miner or the smith.
hero-help-next = End the hero's day: rest in town, or camp.

# Things
hero-the-foe = the { $race }
hero-sort-ring = ring
hero-sort-gems = gems
hero-sort-chalice = chalice
hero-sort-crown = crown
hero-sort-tapestry = tapestry
hero-sort-idol = idol
hero-sort-bell = bell
hero-sort-star = star
hero-sort-parcel = parcel
hero-sort-salve = salve
hero-sort-weapon = weapon
hero-sort-rune = rune
hero-trade-scout = scout
hero-trade-miner = miner
hero-trade-smith = smith
hero-weather-rain = a wet morning
hero-weather-grey = a grey morning
hero-weather-mild = a mild morning
hero-weather-sun = a bright morning
hero-state-home = in town
hero-state-afield = afield
hero-state-asleep = asleep
hero-find-treasure = { $sort }, { $coins }, { $weight } kg
hero-find-gear = { $gear }, { $weight } kg
hero-find-parcel = parcel ({ $errand }), { $weight } kg
hero-find-rune = rune ({ $rune }){ $weight ->
        [0] { "" }
        [one] , { $weight } kg
       *[other] , { $weight } kg
    }
hero-foe = { $race }, health { $vitality }, { $weapon }
hero-way-here = right here
hero-way-north = to the north
hero-way-north-east = to the north-east
hero-way-east = to the east
hero-way-south-east = to the south-east
hero-way-south = to the south
hero-way-south-west = to the south-west
hero-way-west = to the west
hero-way-north-west = to the north-west
hero-coins = { $count } { $count ->
        [one] coin
       *[other] coins
    }
hero-steps = { $count } { $count ->
        [one] step
       *[other] steps
    }
hero-hit-points = { $count } { $count ->
        [one] health
       *[other] health
    }
hero-runes = { $count } { $count ->
        [one] rune
       *[other] runes
    }
hero-figures = strength { $strength }, protection { $protection }
hero-title-cache = Gem mine
hero-title-tunnel = Tunnel
hero-title-gate = Town
hero-title-lookout = Unexplored land

# Events
hero-knocked-out = Everything goes dark.{ $dropped ->
        [true] { " " }Your bag stays where you fell.
       *[false] { "" }
    }
hero-walked = You walk { $steps }.
hero-walked-short = You walk { $steps }, and the light fails.
hero-took = Into the bag: { $find }.
hero-found-ring = A ring, in a magpie's nest!
hero-found-chalice = A gold chalice, full of rain!
hero-found-crown = A crown, and it nearly fits!
hero-found-tapestry = A tapestry that the moths forgot!
hero-found-idol = A gold idol, still frowning!
hero-found-bell = A bell, and still in tune!
hero-found-star = A star, still warm!
hero-no-room = No room in the bag: { $find }.
hero-left = Left on the ground: { $find }.
hero-healed = A salve heals { $points } health: you have { $hp }.
hero-wounded = You lose { $points } health, and have { $hp }.
hero-wielded = Now in hand: { $weapon }.
hero-news-armed = Your weapon now has strength { $strength } and protection { $protection }.
hero-bound = The rune ({ $rune }) sinks into the metal: { $weapon }.
hero-met = On guard! You face { $foe }.
hero-won = { $fall } It took { $steps } and { $lost ->
        [0] not a scratch
        [one] { $lost } health
       *[other] { $lost } health
    }.
hero-victory-0 = At long last, { $foe } gives way.
hero-victory-1 = You send { $foe } sprawling.
hero-victory-2 = That is enough for { $foe }, who limps away.
hero-victory-3 = Down goes { $foe }, with a very rude word.
hero-out-of-breath = Dusk falls on an unfinished fight.
hero-fled = { $points ->
        [0] You run, and { $foe } cannot hurt you.
       *[other] You run, and { $foe } takes { $points } health off your back.
    }
hero-scared = You roar, and { $foe } bolts!
hero-provoked = You roar, and { $foe } roars louder. You lose { $points } health.
hero-dug = It holds! Gems worth { $coins }. Take them, or stake them on another dig.
hero-dug-out = The very bottom: gems worth { $coins }!
hero-caved-in = The mine caves in! You lose { $points } health{ $gold ->
        [0] { "" }
        [one] , and gems worth { $gold } coin
       *[other] , and gems worth { $gold } coins
    }.
hero-toiled = You dig for { $steps }{ $left ->
        [0] { "" }
        [one] , with { $left } to go
       *[other] , with { $left } to go
    }.
hero-tunnel-opened = The tunnel is open! Town is now { $steps } away.
hero-errand-posted = Errand, by day { $day }: { $title }.
hero-errand-lapsed = Yesterday's chance is gone: { $title }.
hero-done-camp = The camp is yours!
hero-done-captive = Dug out, and all in one piece!
hero-done-fetch = The parcel is home!
hero-fog-lifted = The fog lifts { $at }.
hero-starfall = { $count ->
        [one] A star
       *[other] { $count } stars
    } fell in the night!
hero-rumour-treasure = { $name }: "My best find lies { $at }: { $find }. Here is the way."
hero-rumour-gear = { $name }: "A customer lost this { $at }: { $find }. Finders keepers."
hero-rumour-cache = { $name }: "The mine { $at } will bear { $firm } { $firm ->
        [one] dig
       *[other] digs
    }, for { $coins }. No more."
hero-rumour-rotten = { $name }: "The mine { $at }? Rotten. Don't so much as sneeze near it."
hero-banked = You bring home { $coins }! That makes { $total }.
hero-handed-in = For the town: { $find }.
hero-rescued = The townsfolk find you, and wheel you home in a barrow.
hero-robbed = In the night, { $foe } makes off with { $coins }! The tracks are fresh.
hero-rested = { $night }{ $points ->
        [0] { "" }
        [one] { " " }You regain { $points } health.
       *[other] { " " }You regain { $points } health.
    }
hero-camped = { $night } Camping costs { $points } health.
hero-dawn = Day { $day }, { $weather }: you have { $steps }.
hero-tomorrow = Tomorrow: { $count } { $more ->
        [true] more
       *[false] fewer
    } { $count ->
        [one] step
       *[other] steps
    }.
hero-ended = The gate shuts on { $coins }.{ $stranded ->
        [0] { "" }
        [one] { " " }Another never made it home.
       *[other] { " " }Another { $stranded } never made it home.
    }
hero-inn-1 = Hot soup and a real bed.
hero-inn-2 = The inn's cat sleeps on your feet.
hero-inn-3 = You tell your day at the inn, slightly improved.
hero-inn-4 = A bath, at the innkeeper's insistence.
hero-inn-5 = Rain on the roof, and none on you.
hero-inn-6 = Someone has darned your socks.
hero-inn-7 = You fall asleep in the stew.
hero-inn-8 = There is a song about you. It doesn't rhyme.
hero-inn-9 = One last night under a quilt.
hero-camp-1 = The fire will not catch.
hero-camp-2 = An owl has opinions all night.
hero-camp-3 = Every root finds your back.
hero-camp-4 = The fog gets into your boots.
hero-camp-5 = It rains sideways.
hero-camp-6 = Something eats your breakfast.
hero-camp-7 = Frost furs the blanket.
hero-camp-8 = Far off, a troll is singing.
hero-camp-9 = The town's lights look very small.

# Refusals
hero-refusal-over = The ten days are over.
hero-refusal-ko = You are KO. End the day, and the townsfolk will see to you.
hero-refusal-in-duel = Not in the middle of a fight: fight or flee first.
hero-refusal-no-duel = There is no fight. Walk up to a foe to start one.
hero-refusal-unafraid = No roar will scare this foe.
hero-refusal-there = You are already there.
hero-refusal-no-spot = ({ $x }, { $y }) is not one of the spots that you can walk to. `hero show` lists them.
hero-refusal-tired = That needs { $needed }, and you have { $left ->
        [0] none
        [one] { $left }
       *[other] { $left }
    } left today.
hero-refusal-not-here = There is no thing number { $number } on the ground here.
hero-refusal-not-carried = There is no thing number { $number } in the bag.
hero-refusal-heavy = It weighs { $weight } kg, and the bag has room for { $room } kg. Leave something first.
hero-refusal-no-use = Only a salve, a rune or a different weapon can be used.
hero-refusal-unhurt = You are not hurt: keep the salve.
hero-refusal-overloaded = The weapon in hand cannot bear this rune.
hero-refusal-no-cache = There is nothing to dig here.
hero-refusal-asked = You have sent today's one message.
hero-refusal-offline = { $name } is not at home today.
hero-refusal-no-news = { $name } has nothing left to tell you.

# Hints
hero-reason-fetch = What lies there is worth the steps, on the best round trip in sight.
hero-reason-explore = There should be treasure under that fog, and more the farther out it is.
hero-reason-prospect = That mine is worth its risk.
hero-reason-challenge = What this foe guards is worth the fight.
hero-reason-shortcut = This fight costs less than the long way round.
hero-reason-tunnel = An open tunnel saves more steps than the digging takes.
hero-reason-errand = This errand is worth what it costs.
hero-reason-bank = Only what reaches the gate counts: time to carry it home.
hero-reason-shelter = Nothing out here is worth more than a night in town.
hero-reason-pack = It belongs in the best load that the bag can hold.
hero-reason-make-room = Something here is a better use of the weight.
hero-reason-mend = You need the health more than the salve.
hero-reason-arm = This weapon will cost you less blood and time.
hero-reason-bind = This rune is of most use on your weapon.
hero-reason-winnable = The forecast is a win.
hero-reason-bluff = A roar saves steps, and as much health as it risks.
hero-reason-hopeless = This fight cannot be won.
hero-reason-good-odds = The next layer is worth more than it puts at stake.
hero-reason-cash-in = Another dig would risk more than it is likely to bring.
hero-reason-rumour = A true rumour saves more steps than it takes.
hero-reason-rest = The steps that are left are worth less than a night in town.
hero-reason-camp = Camp here, and go on in the morning.
hero-reason-wait = There is nothing to do but wait for help.

# hero show
hero-spot-numbers = The spots are numbered from 1 to { $spots }, nearest first.
hero-brief-day = Day { $day }: { $name }, { $status }, { $hp } health, { $steps }. Coins home: { $gold } of { $goal }.
hero-brief-errand = { $title }, by day { $day }
hero-brief-spot = Spot { $number }, { $there }: { $what }.
hero-brief-duel = costs { $hp } health
hero-brief-too-strong = too strong
hero-brief-more = { $spots } in all.
hero-show-day = Day { $day }, with { $steps } left. Coins brought home: { $gold } of { $goal }.
hero-show-hero = { $name }, { $hp } health, { $status }, at { $at }. In hand: { $weapon }.
hero-show-home = You are in town, where a night heals { $rest } health.
hero-show-away = Gate: { $back }. Camping costs { $cold } health.
hero-show-bag = Bag: { $load } of { $capacity } kg, worth { $carried }.
hero-show-errand = Errand at { $at }, by day { $day }: { $title }.
hero-show-parcel = Errand, by day { $day }: { $title }. Carry the parcel to the gate, at { $at }.
hero-show-task = Errand: { $title }.
hero-show-tunnel = A tunnel of { $steps } to the gate.
hero-show-item = In the bag, { $number }: { $find }.
hero-show-ground = On the ground, { $number }: { $find }.
hero-show-distant = { $at }, out of reach for now: { $what }
hero-show-spot = Spot { $number } at { $at }, { $there } there and { $back } back: { $what }
hero-show-gate = the gate.
hero-show-lookout = the edge of the fog, with { $fog } { $fog ->
        [one] tile
       *[other] tiles
    } to uncover.
hero-show-foe = Foe: { $foe }. { $blows } { $outcome }
hero-show-won = You would win in { $steps }, with { $hp } health left.
hero-show-roar = You may roar. { $terms }
hero-show-exchange = You strike { $dealt }, and take { $taken }.
hero-show-one-blow = You strike { $dealt }.
hero-show-cache = Mine, dig by dig: { $digs }.
hero-show-layer = { $coins } (caves in { $risk } in { $die })
hero-show-contact = { $name } the { $trade } is { $online ->
        [true] at home
       *[false] out today
    }.

# Keys
hero-key-choose = act
hero-key-choose-help = Walk to the spot, fight, dig, pick up or, with no step left, sleep; in the bag, use or move the thing; on the sheet, rename the hero
hero-key-dig = dig
hero-key-dig-help = Dig a mine deeper, a tunnel open or a captive out
hero-key-flee = flee
hero-key-flee-help = Flee the fight, and take one blow
hero-key-roar = roar
hero-key-roar-help = Try once to scare the foe away, at a risk
hero-key-leave = leave
hero-key-leave-help = In the bag, leave the thing on the ground
hero-key-cycle = next
hero-key-cycle-help = Go through the spots, nearest first
hero-key-home = go home
hero-key-home-help = Walk to the gate
hero-key-plan = plan a route
hero-key-plan-help = Add the spot to a route, to see what several stops would cost
hero-key-bag = bag
hero-key-map = chart
hero-key-bag-help = Open or shut the bag
hero-key-ask-help = Send the day's message to one of the townsfolk
hero-key-sums = details
hero-key-sums-help = Show or hide the hero's gauges, and the sums behind the answer
hero-key-sheet = sheet
hero-key-sheet-help = Open or shut the character sheet
hero-key-export = export
hero-key-export-help = On the sheet, export the hero for the Workshop
hero-key-map-help = Switch between the picture and a chart in signs
hero-offer-walk = walk
hero-offer-add-stop = add stop
hero-offer-set-out = set out
hero-offer-turn-in = go home and sleep
hero-offer-fight = fight
hero-offer-pick = take
hero-offer-apply = apply
hero-offer-wield = wield
hero-offer-bind = bind
hero-offer-make-room = make room
hero-offer-deeper = dig deeper

# The map and the sheet
hero-about = Carry as many coins as you can back to town in ten days. The arrows choose a spot. Under the map you read what it would cost, and whether you could be home by tonight. Walking, fighting and digging all spend the day's steps, and a wood takes two. The land is richer beyond the river and the ridge, but each night away from town costs more health than the last.
hero-bag = Bag
hero-bag-empty = The bag is empty.
hero-gauge-hp = Health
hero-gauge-steps = Steps
hero-strip-steps = Steps left
hero-strip-back = Steps home
hero-gauge-gold = Haul
hero-bag-load = Bag, { $load } of { $capacity } kg
hero-bag-room = room for { $room } kg
hero-bag-ground = On the ground
hero-explain-spot = { $title }, { $steps } away
hero-explain-gate = The town's gate. Coins count once they are through it.
hero-explain-hero = { $name }, your hero.
hero-explain-hp = Health. At 0 you drop the bag. A night out would take { $cold }.
hero-explain-steps = The steps left today. On { $weather }, you set out with { $steps }.
hero-explain-gold = The coins that you have brought through the gate. The goal is { $goal }.
hero-explain-bag = What you carry. Its coins count only once they are through the gate.

# The card
hero-card-here = here
hero-card-away = { $steps } away
hero-card-river = { $steps } round the river
hero-card-ridge = { $steps } round the ridge
hero-card-detour = { $steps } by a detour
hero-card-lookout = The farther, the richer.
hero-card-treasure = Worth { $coins }.
hero-card-rune = It improves your weapon.
hero-card-rune-shared = For a unit's weapon, or yours.
hero-card-also = { $count } more { $count ->
        [one] thing lies
       *[other] things lie
    } here.
hero-card-too-heavy = ✗ { $excess } kg too much for the bag.
hero-card-bank = You bring home { $coins }.
hero-card-hand-in = Your runes and spare weapons go to the town.
hero-card-town = A night here heals { $rest }.
hero-card-pass = It bars a short cut.
hero-card-roar = A roar might scare it off.
hero-card-or-roar = Or try a roar.
hero-card-dusk = ✗ Too few steps to finish it today.
hero-card-staked = You found gems worth { $coins }.
hero-card-dig = { $open ->
        [true] Dig deeper, and they are worth
       *[false] Dig for gems worth
    } { $coins }.
hero-card-cave-in = { $risk }% risk of losing { $pain }{ $open ->
        [true] { " " }and half the gems
       *[false] { "" }
    }.
hero-card-dig-safe = The miner vouches for { $coins }.
hero-card-dig-doomed = The next dig will cave in.
hero-card-salve = Heals up to { $points }.
hero-card-salve-now = Heals up to { $points }: you would have { $healed }.
hero-card-ko = You will wake up in town tomorrow.
hero-card-spadework = Digging costs { $steps }.
hero-card-tunnel = Once open, it leads to the gate in { $steps }.
hero-card-tunnel-saves = Once open, town is { $steps } away, not { $back }.
hero-card-tunnel-open = It leads to the gate in { $steps }, and back.
hero-card-tunnel-taken = Any walk takes it when it is shorter.
hero-card-by-tunnel = By the tunnel.
hero-card-parcel = Carry it home.
hero-card-deliver = Errand done: { $title }.
hero-card-sentry = First beat { $foe }.
hero-facing-mine = You hold gems worth { $coins }. One more dig?
hero-facing-mine-late = You hold gems worth { $coins }, and have no step left to dig.
hero-facing-guard = { $foe } guards { $coins }.
hero-facing-foe = { $foe } bars the way.
hero-facing-errand = { $title }. { $foe } stands guard.
hero-answer-roar = { $odds }%: it flees. Otherwise { $pain }, then fight.
hero-answer-flee = One parting blow: { $pain }.
hero-answer-dig = { $odds }% chance of { $coins }. Otherwise only { $left }, and { $pain }.
hero-answer-dig-safe = It will hold, and make { $coins }.
hero-answer-stop = stop
hero-answer-take = Keep the { $coins }.
hero-pain = −{ $points }
hero-pain-ko = a knockout
hero-pain-none = no harm
hero-errand-today = ✓ Within reach today.
hero-errand-in-time = It can be done by day { $day }.
hero-errand-too-late = ✗ It would lapse first.
hero-duel-won = Winning costs { $lost } and { $steps }.
hero-duel-unhurt = You win unhurt, in { $steps }.
hero-duel-lost = ✗ Too strong: you would be knocked out.
hero-duel-endless = Your weapon cannot end this fight.
hero-home-tonight = ✓ Home tonight, { $spare ->
        [0] only just
        [one] 1 step to spare
       *[other] { $spare } steps to spare
    }.
hero-home-sleep-first = Too few steps to leave town today.
hero-home-after-nights = { $nights ->
        [one] Home tomorrow
       *[other] Home in { $nights } days
    }. Camping costs { $cold }{ $risk ->
        [0] { "" }
       *[other] , with a { $risk }% risk of thieves
    }.
hero-home-knocked-out = ✗ The nights out would knock you out.
hero-home-too-late = ✗ Not home by day ten.
hero-gear-better = Better than your weapon.
hero-gear-worse = Worse than your weapon.
hero-gear-same = As good as your weapon.
hero-gear-mixed = Better than your weapon in one way, and worse in another.
hero-gear-already-invisible = Your weapon is already invisible: a second rune would add nothing.
hero-change-strength = Strength { $now } → { $then }.
hero-change-protection = Protection { $now } → { $then }.
hero-rune-amplified = Adds { $n } to strength.
hero-rune-warded = Adds { $n } to protection.
hero-rune-magic = Multiplies strength and protection by { $n }.
hero-rune-fleeting = Doubles strength for { $n } { $n ->
        [one] blow
       *[other] blows
    }, then fades.
hero-rune-timed = Doubles strength for { $n } { $n ->
        [one] day
       *[other] days
    }, then fades.
hero-rune-vengeful = Adds { $n } to strength for each 25 health that you have lost.
hero-rune-invisible = Hides the weapon, not you: your blows ignore half of a foe's protection.
hero-doing-walk = On the way
hero-doing-dig = Digging
hero-doing-camp = A night out
hero-doing-rest = A night in town
hero-doing-ko = Knocked out
hero-doing-parry = The blow glances off.
hero-doing-strike = You strike for { $points }.
hero-doing-struck = You are struck for { $points }.

# The sums
hero-sums-blow = strength − protection → damage
hero-sums-dealt = Your blow
hero-sums-taken = Its blow
hero-sums-vitality = Its health
hero-sums-exchanges = Steps for the fight
hero-sums-strength = Your strength
hero-sums-protection = Your protection
hero-sums-room = Room in the bag
hero-sums-there = Steps to get there
hero-sums-back = Steps back to the gate
hero-sums-left = Steps left today

# Questions
hero-nobody-online = None of the townsfolk is at home today.
hero-ask-title = Today's message
hero-ask-intro = It takes { $steps }. The answer is true, and comes with the way there.
hero-ask-about-scout = { $name }, scout: where is the richest treasure?
hero-ask-about-miner = { $name }, miner: how deep can the nearest mine be dug?
hero-ask-about-smith = { $name }, smith: where is there a weapon or a rune?

# The ending
hero-rank-0 = Sunday stroller
hero-rank-1 = Rag-picker
hero-rank-2 = Seasoned rambler
hero-rank-3 = Treasure hunter
hero-rank-4 = Toast of the town
hero-rank-5 = Legend beyond the wall
hero-end-total = { $name } brought home { $coins }, of { $goal } for a full score.
hero-end-cost-most = What cost most
hero-end-try-next = Next time
hero-end-cost-bag = { $coins } in your bag never got home.
hero-end-cost-guarded = You left { $coins } to the foes on guard.
hero-end-cost-near = You left { $coins } near the gate, with no guard.
hero-end-cost-far = You left { $coins } far from town, with no guard.
hero-end-cost-stars = Stars worth { $coins } still lie where they fell.
hero-end-cost-nothing = Nothing: you left no treasure behind.
hero-end-try-bag = Turn back sooner.
hero-end-try-guarded = Find the weapon and the runes early, or try a roar.
hero-end-try-route = Fetch several far treasures in one trip.
hero-end-try-roar = Those guards were too strong. Only a roar could move them.
hero-end-try-rested = Some of those can be beaten: keep steps and health for them.
hero-end-try-near = Spend each day's last steps on the treasure near the gate.
hero-end-try-far = Camp out to reach the far land.
hero-end-try-tunnel = Dig the tunnel open early, and the far land is a few steps from town.
hero-end-try-ko = Sleep in town before the cold and the fights add up.
hero-end-try-harder = Try a harder level, or another land.

# Advice and tips
hero-advice-walk = Bring treasure home in ten days. The arrows choose a spot.
hero-advice-walk-for-the-town = Treasure pays for troops, and doubles charters. The arrows choose a spot.
hero-advice-gate = Coins count only once they are home.
hero-advice-weak = Camping will knock you out.
hero-advice-camp = No steps left. { $enter } camps, for { $cold } health.
hero-advice-camp-laden = { $enter } camps: −{ $cold } health, and a { $risk }% risk of thieves.
hero-advice-rest = { $enter } ends the day in a warm bed.
hero-advice-end = { $enter } ends the last day.
hero-advice-make-room = To make room, choose something with ↑↓, and leave it with { $leave }.
hero-tip-camp = Each night out costs more health than the last.
hero-tip-grey = A spot named in grey would keep you out for the night.
hero-tip-stars = Precious stars now fall nightly.
hero-undone-gold = The hero still carries { $coins }, and could get home.
hero-undone-duel = The hero is in a fight, and would have to flee.
hero-undone-cold = Camping would cost { $cold } health, and knock the hero out.
hero-undone-steps = The hero has { $steps } left today.
hero-undone-errand = Last chance today: { $title }.
hero-undone-star = The hero could still bring a fallen star home.
hero-advice-far = Too far for today.
hero-advice-rune = { $enter } binds it for good. { $back } saves it for your troops.
hero-advice-weapon = { $enter } gives it to the hero. { $back } saves it for your troops.
hero-advice-ask = Or press { $ask } to ask the townsfolk what lies out there.
hero-advice-plan = Choose the next stop. { $back } takes the last one back.
hero-advice-strands = Then you could not get home tonight.
hero-advice-strands-roar = Then you could not get home tonight. A roar takes no step.

# The rule book
hero-rule-walk = Carry coins through the gate: { $goal } of them score 100. A day has at least { $steps } steps, and more on a fine morning. A tile takes one step and a wood two. The bag holds { $capacity } kg.
hero-rule-night = A night in town heals { $rest } health. A camp costs { $cold } health times the nights since the last one in town. At 0 health the bag stays where you fell, and you wake in town.
hero-rule-thieves = At a camp, { $odds } nights in 6, a thief takes the bag's best treasure, and stops nearby with it.
hero-rule-spoils = When little is left within a day's walk, the night's raiders drop treasure there.
hero-rule-duel = In a fight you strike first. A blow is strength less protection, rounded up, and each exchange takes a step. Fleeing costs one blow. A salve heals { $salve } health at any time.
hero-rule-roar = You may roar once at each foe. It runs away { $odds } times in 6, and otherwise you lose as much health as the fight would cost, from 10 to { $points }.
hero-rule-cache = Each dig of a mine takes { $steps } and makes its gems worth more. A cave-in buries half of them and costs { $points } health. Taking the gems closes the mine.
hero-rule-rumour = One message a day takes { $steps }. The scout tells of the richest unseen treasure, the smith of the nearest unseen weapon or rune, the miner of how many digs the nearest mine will bear.
hero-rule-tunnel = An old tunnel runs from the gate to the farther land. It is dug open from its far end, for good, and any walk then takes it when it is shorter. Passing the gate brings the bag's coins home.
hero-rule-stars = From night { $night } on, stars fall every night, and some are guarded. Each could be fetched by the end of day ten, but never all of them.
hero-rule-errand = An errand lapses at dusk on its last day. A camp is won by a fight, and a captive is dug out: those count on the spot. A parcel counts once it is through the gate.
hero-key-ask = ask around
hero-map-town = town
hero-map-you = you
hero-map-goal = { $coins } home, of { $goal }
hero-map-promoted = ★ { $coins } home, new rank: { $rank }!
hero-map-explore = explore
hero-map-stop = stop { $number }
hero-map-errand = errand
hero-map-west = ← { $name }
hero-map-east = { $name }{ $more ->
        [0] { "" }
        [one] , and another place
       *[other] , and { $more } other places
    } →
hero-map-town-beyond = town, { $steps }
hero-map-home-beyond = you, in town
hero-card-heading = { $title }, { $distance }.
hero-card-mine = From { $least } to { $most }, if you dare.
hero-card-mine-late = Too few steps left to dig deep today.
hero-card-day-done = Time for bed.
hero-card-stay-in = You could stay in today.
hero-strip-bag = Bag: { $content }
hero-strip-bag-tight = Bag: { $content }, room for { $room } kg

# The character sheet.
hero-sheet-advice = Another name brings another face.
hero-sheet-id = Id
hero-sheet-weapon = Weapon
hero-sheet-strength = Strength
hero-sheet-protection = Protection
hero-sheet-at-gate = ({ $x }, { $y }), at the gate
hero-sheet-away = ({ $x }, { $y }), { $steps } from the gate
hero-explain-position = From the land's north-west corner, x counts east and y counts south.
hero-offer-rename = rename
hero-offer-map = map
hero-rename-title = Name your hero
hero-export-title = Export the hero, for the Workshop to import
hero-renamed = { $old } is now called { $new }.
