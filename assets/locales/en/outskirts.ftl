# Commands
outskirts-help-go = Walk to one of the spots, or as far towards it as today's steps allow.
outskirts-help-pick = Pick up the Nth thing on the ground.
outskirts-help-leave = Leave the Nth thing in the bag on the ground.
outskirts-help-use = Use the Nth thing in the bag: apply a salve, wield a weapon or bind a rune.
outskirts-help-fight = Fight the duel out, at one step for each exchange.
outskirts-help-flee = Leave the duel, and take one blow.
outskirts-help-dig = Dig a cache one layer deeper, staking its gems. Or dig a tunnel open, or a captive out.
outskirts-help-ask = Send the day's message to the scout, the miner or the smith.
outskirts-help-next = End the hero's day: rest in town, or camp.

# Things
outskirts-the-foe = the { $race }
outskirts-sort-ring = ring
outskirts-sort-gems = gems
outskirts-sort-chalice = chalice
outskirts-sort-crown = crown
outskirts-sort-tapestry = tapestry
outskirts-sort-idol = idol
outskirts-sort-bell = bell
outskirts-sort-star = star
outskirts-sort-parcel = parcel
outskirts-sort-salve = salve
outskirts-sort-weapon = weapon
outskirts-sort-rune = rune
outskirts-trade-scout = scout
outskirts-trade-miner = miner
outskirts-trade-smith = smith
outskirts-task-camp = Camp
outskirts-task-captive = Captive
outskirts-task-fetch = Parcel
outskirts-task-banner = Banner
outskirts-weather-rain = a wet morning
outskirts-weather-grey = a grey morning
outskirts-weather-mild = a mild morning
outskirts-weather-sun = a bright morning
outskirts-state-home = in town
outskirts-state-afield = afield
outskirts-state-asleep = asleep
outskirts-find-treasure = { $sort }, { $coins }, { $weight } kg
outskirts-find-gear = { $gear }, { $weight } kg
outskirts-find-parcel = parcel ({ $errand }), { $weight } kg
outskirts-find-rune = rune ({ $rune }){ $weight ->
        [0] { "" }
        [one] , { $weight } kg
       *[other] , { $weight } kg
    }
outskirts-foe = { $race }, vitality { $vitality }, { $weapon }
outskirts-way-here = right here
outskirts-way-north = to the north
outskirts-way-north-east = to the north-east
outskirts-way-east = to the east
outskirts-way-south-east = to the south-east
outskirts-way-south = to the south
outskirts-way-south-west = to the south-west
outskirts-way-west = to the west
outskirts-way-north-west = to the north-west
outskirts-coins = { $count } { $count ->
        [one] coin
       *[other] coins
    }
outskirts-steps = { $count } { $count ->
        [one] step
       *[other] steps
    }
outskirts-hit-points = { $count } { $count ->
        [one] hit point
       *[other] hit points
    }
outskirts-runes = { $count } { $count ->
        [one] rune
       *[other] runes
    }
outskirts-figures = strength { $strength }, protection { $protection }
outskirts-title-cache = Cache
outskirts-title-tunnel = Tunnel
outskirts-title-gate = The gate
outskirts-title-lookout = The fog

# Events
outskirts-knocked-out = Everything goes dark.{ $dropped ->
        [true] { " " }Your bag stays where you fell.
       *[false] { "" }
    }
outskirts-walked = You walk { $steps }.
outskirts-walked-short = You walk { $steps }, and the light fails.
outskirts-took = Into the bag: { $find }.
outskirts-no-room = No room in the bag: { $find }.
outskirts-left = Left on the ground: { $find }.
outskirts-healed = You regain { $points } HP, and have { $hp }.
outskirts-wounded = You lose { $points } HP, and have { $hp }.
outskirts-wielded = Now in hand: { $weapon }.
outskirts-bound = The rune ({ $rune }) sinks into the metal: { $weapon }.
outskirts-sharpened = A keener edge: { $weapon }.
outskirts-met = On guard! You face { $foe }.
outskirts-won = { $fall } It took { $steps } and { $lost ->
        [0] not a scratch
        [one] { $lost } HP
       *[other] { $lost } HP
    }.
outskirts-victory-0 = At long last, { $foe } gives way.
outskirts-victory-1 = You send { $foe } sprawling.
outskirts-victory-2 = Suddenly { $foe } remembers an errand elsewhere.
outskirts-victory-3 = Down goes { $foe }, with a very rude word.
outskirts-out-of-breath = Dusk falls on an unfinished duel.
outskirts-fled = You run, and { $foe } takes { $points } HP off your back.
outskirts-dug = It holds! Gems worth { $coins }. Take them, or stake them on another dig.
outskirts-dug-out = The very bottom: gems worth { $coins }!
outskirts-caved-in = The cache caves in! You lose { $points } HP{ $gold ->
        [0] { "" }
        [one] , and gems worth { $gold } coin
       *[other] , and gems worth { $gold } coins
    }.
outskirts-toiled = You dig for { $steps }{ $left ->
        [0] { "" }
        [one] , with { $left } to go
       *[other] , with { $left } to go
    }.
outskirts-tunnel-opened = The tunnel is open! The gate is { $steps } from here, both ways.
outskirts-errand-posted = Errand, by day { $day }: { $title }.
outskirts-errand-lapsed = An errand has lapsed: { $title }.
outskirts-done-camp = The camp goes up in flames!
outskirts-done-captive = The captive wriggles out, and runs for town!
outskirts-done-fetch = The parcel is home!
outskirts-done-banner = The banner is yours!
outskirts-fog-lifted = The fog lifts { $at }.
outskirts-starfall = { $count ->
        [one] A star
       *[other] { $count } stars
    } fell in the night. One last run!
outskirts-rumour-treasure = { $name }: "My best find lies { $at }: { $find }. Here is the way."
outskirts-rumour-gear = { $name }: "A customer lost this { $at }: { $find }. Finders keepers."
outskirts-rumour-cache = { $name }: "The cache { $at } will bear { $firm } { $firm ->
        [one] dig
       *[other] digs
    }, for { $coins }. No more."
outskirts-rumour-rotten = { $name }: "The cache { $at }? Rotten. Don't so much as sneeze near it."
outskirts-banked = Through the gate with { $coins }! That makes { $total }.
outskirts-handed-in = For the town: { $find }.
outskirts-rescued = The townsfolk find you, and wheel you home in a barrow.
outskirts-rested = { $night }{ $points ->
        [0] { "" }
        [one] { " " }You regain { $points } HP.
       *[other] { " " }You regain { $points } HP.
    }
outskirts-camped = You camp. { $night } You lose { $points } HP.
outskirts-dawn = Day { $day }, { $weather }: you have { $steps }.
outskirts-tomorrow = Tomorrow: { $count } { $more ->
        [true] more
       *[false] fewer
    } { $count ->
        [one] step
       *[other] steps
    }.
outskirts-ended = The gate shuts on { $coins }.{ $stranded ->
        [0] { "" }
        [one] { " " }Another never made it home.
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
outskirts-refusal-no-spot = ({ $x }, { $y }) is not one of the spots that you can walk to. `hero show` lists them.
outskirts-refusal-tired = That needs { $needed }, and you have { $left ->
        [0] none
        [one] { $left }
       *[other] { $left }
    } left today.
outskirts-refusal-not-here = There is no thing number { $number } on the ground here.
outskirts-refusal-not-carried = There is no thing number { $number } in the bag.
outskirts-refusal-heavy = It weighs { $weight } kg, and the bag has room for { $room } kg. Leave something first.
outskirts-refusal-no-use = Only a salve, a rune or a different weapon can be used.
outskirts-refusal-unhurt = You are not hurt: keep the salve.
outskirts-refusal-overloaded = The weapon in hand cannot bear this rune.
outskirts-refusal-no-cache = There is nothing to dig here.
outskirts-refusal-asked = You have sent today's one message.
outskirts-refusal-offline = { $name } is not at home today.
outskirts-refusal-no-news = { $name } has nothing left to tell you.

# Hints
outskirts-reason-fetch = What lies there is worth the steps, on the best round trip in sight.
outskirts-reason-explore = There should be treasure under that fog, and more the farther out it is.
outskirts-reason-prospect = That cache is worth its risk.
outskirts-reason-challenge = What this foe guards is worth the duel.
outskirts-reason-shortcut = This duel costs less than the long way round.
outskirts-reason-tunnel = An open tunnel saves more steps than the digging takes.
outskirts-reason-errand = This errand is worth what it costs.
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

# hero show
outskirts-show-day = Day { $day }, with { $steps } left. Coins brought home: { $gold } of { $goal }.
outskirts-show-hero = { $name }, { $hp } HP, { $status }, at { $at }. In hand: { $weapon }.
outskirts-show-home = You are in town, where a night heals { $rest } HP.
outskirts-show-away = The gate is { $back } away. Camping tonight would cost { $cold } HP.
outskirts-show-bag = Bag: { $load } of { $capacity } kg, worth { $carried }.
outskirts-show-errand = Errand at { $at }, by day { $day }: { $title }.
outskirts-show-parcel = Errand, by day { $day }: { $title }. Carry the parcel to the gate, at { $at }.
outskirts-show-task = Errand: { $title }.
outskirts-show-tunnel = A tunnel of { $steps } to the gate.
outskirts-show-item = In the bag, { $number }: { $find }.
outskirts-show-ground = On the ground, { $number }: { $find }.
outskirts-show-distant = { $at }, out of reach for now: { $what }
outskirts-show-spot = { $at }, { $there } there and { $back } back: { $what }
outskirts-show-gate = the gate.
outskirts-show-lookout = the edge of the fog, with { $fog } { $fog ->
        [one] tile
       *[other] tiles
    } to uncover.
outskirts-show-foe = Foe: { $foe }. { $blows } { $outcome }
outskirts-show-won = You would win in { $steps }, with { $hp } HP left.
outskirts-show-exchange = You strike { $dealt }, and take { $taken }.
outskirts-show-one-blow = You strike { $dealt }.
outskirts-show-cache = Cache, dig by dig: { $digs }.
outskirts-show-layer = { $coins } (caves in { $risk } in { $die })
outskirts-show-contact = { $name } the { $trade } is { $online ->
        [true] at home
       *[false] out today
    }.

# Keys
outskirts-key-choose = act
outskirts-key-choose-help = Walk to the spot, fight, dig or pick up; in the bag, use or move the thing
outskirts-key-dig = dig
outskirts-key-dig-help = Dig a cache deeper, a tunnel open or a captive out
outskirts-key-flee = flee
outskirts-key-flee-help = Flee the duel, and take one blow
outskirts-key-leave = leave
outskirts-key-leave-help = In the bag, leave the thing on the ground
outskirts-key-cycle = next spot
outskirts-key-cycle-help = Go through the spots, nearest first
outskirts-key-home = gate
outskirts-key-home-help = Choose the gate
outskirts-key-bag-help = Open or shut the bag
outskirts-key-ask-help = Send the day's message to one of the townsfolk
outskirts-key-sums = the sums
outskirts-key-sums-help = Show or hide the sums behind the card's answer
outskirts-key-map-help = Switch between the picture and a chart of the whole land
outskirts-offer-walk = walk
outskirts-offer-fight = fight
outskirts-offer-pick = take
outskirts-offer-apply = apply
outskirts-offer-wield = wield
outskirts-offer-bind = bind
outskirts-offer-make-room = make room

# The map and the sheet
outskirts-about = Carry as many coins as you can back through the gate in ten days. The arrows choose a spot, and its card says what is there and whether you could be home by tonight. The number beside a treasure is its worth in coins, and an orange flag marks the edge of the fog. A wood takes two steps. The land is richer beyond the river and the ridge, but each night away from town costs more hit points than the last, until you sleep in town.
outskirts-days = Coins brought home, by day
outskirts-bag = Bag
outskirts-bag-empty = The bag is empty.
outskirts-gauge-hp = HP
outskirts-gauge-steps = Steps
outskirts-gauge-gold = Coins
outskirts-ask = ask the town
outskirts-bag-load = Bag, { $load } of { $capacity } kg
outskirts-bag-room = room for { $room } kg
outskirts-bag-ground = On the ground
outskirts-gauge-foe = Vitality
outskirts-spots = Nearest first
outskirts-map-chart = whole map
outskirts-map-picture = picture
outskirts-map-title = Beyond the wall
outskirts-legend-hero = you
outskirts-legend-gate = the gate
outskirts-legend-way = your way
outskirts-legend-coins = coins
outskirts-legend-cache = cache
outskirts-legend-gear = gear
outskirts-legend-foe = foe
outskirts-legend-tunnel = tunnel
outskirts-legend-errand = errand
outskirts-legend-lookout = fog's edge
outskirts-legend-fog = fog
outskirts-legend-wood = wood
outskirts-legend-water = water
outskirts-legend-rock = rock
outskirts-explain-spot = { $title }, { $steps } away
outskirts-explain-gate = The town's gate. Coins count once they are through it.
outskirts-explain-hero = { $name }, your hero.
outskirts-explain-hp = Hit points. At 0 you drop the bag. A night out would take { $cold }.
outskirts-explain-steps = The steps left today. On { $weather }, you set out with { $steps }.
outskirts-explain-gold = The coins that you have brought through the gate. The goal is { $goal }.
outskirts-explain-bag = What you carry. Its coins count only once they are through the gate.

# The card
outskirts-card-here = here
outskirts-card-away = { $steps } away
outskirts-card-lookout = Going there uncovers { $fog } { $fog ->
        [one] tile
       *[other] tiles
    } of land.
outskirts-card-richer = The far land is the richest.
outskirts-card-treasure = Worth { $coins }, weighs { $weight } kg.
outskirts-card-also = { $count } more { $count ->
        [one] thing lies
       *[other] things lie
    } here.
outskirts-card-too-heavy = ✗ { $excess } kg too much for the bag.
outskirts-card-bank = You bring home { $coins }.
outskirts-card-hand-in = Your runes and spare weapons go to the town.
outskirts-card-town = A night here heals { $rest }.
outskirts-card-pass = It bars a short cut.
outskirts-card-guards = Its { $thing } is worth { $coins }, and weighs { $weight } kg.
outskirts-card-dusk = Dusk will fall before the duel is over.
outskirts-card-staked = These gems are worth { $coins }.
outskirts-card-dig = { $open ->
        [true] Dig again
       *[false] Dig
    } for { $coins }: it holds { $odds } { $odds ->
        [one] time
       *[other] times
    } in { $die }.
outskirts-card-cave-in = A cave-in takes { $pain }{ $open ->
        [true] , and the gems
       *[false] { "" }
    }.
outskirts-card-dig-safe = The next dig will hold, and bring { $coins }.
outskirts-card-dig-strands = Dig, and you lack the steps to get home today.
outskirts-card-dig-doomed = The next dig will cave in.
outskirts-card-salve = Heals up to { $points }.
outskirts-card-salve-now = Heals up to { $points }: you would have { $healed }.
outskirts-card-ko = You will wake up in town tomorrow.
outskirts-card-spadework = The digging takes { $steps }.
outskirts-card-tunnel = Once open, it leads to the gate in { $steps }.
outskirts-card-tunnel-saves = Once open, it leads to the gate in { $steps }, not { $back }.
outskirts-card-tunnel-open = It leads to the gate in { $steps }, and back.
outskirts-card-tunnel-taken = Any walk takes it when it is shorter.
outskirts-card-parcel = Carry it home: { $weight } kg.
outskirts-card-deliver = Errand done: { $title }.
outskirts-card-sentry = First beat { $foe }.
outskirts-errand-days = { $days ->
        [one] today
       *[other] { $days } days
    }
outskirts-errand-today = ✓ It can be done today.
outskirts-errand-in-time = It can be done by day { $day }.
outskirts-errand-too-late = ✗ It would lapse first.
outskirts-duel-won = You win in { $steps }, and lose { $lost }.
outskirts-duel-unhurt = You win in { $steps }, unhurt.
outskirts-duel-lost = You would be knocked out.
outskirts-duel-endless = Your weapon cannot end this duel.
outskirts-home-tonight = ✓ Home by tonight.
outskirts-home-sleep-first = Sleep in town first.
outskirts-home-after-nights = Home after { $nights } { $nights ->
        [one] night out, which takes
       *[other] nights out, which take
    } { $cold }.
outskirts-home-knocked-out = ✗ The nights out on the way home would knock you out.
outskirts-home-too-late = ✗ Not home by day ten.
outskirts-gear-better = Better than your weapon.
outskirts-gear-worse = Worse than your weapon.
outskirts-gear-same = As good as your weapon.
outskirts-gear-mixed = Better than your weapon in one way, and worse in another.
outskirts-gear-already-invisible = Your weapon is already invisible: a second rune would add nothing.
outskirts-change-strength = Strength { $now } → { $then }
outskirts-change-protection = Protection { $now } → { $then }
outskirts-rune-amplified = Adds { $n } to strength.
outskirts-rune-warded = Adds { $n } to protection.
outskirts-rune-magic = Multiplies strength and protection by { $n }.
outskirts-rune-fleeting = Doubles strength for { $n } { $n ->
        [one] blow
       *[other] blows
    }, then fades.
outskirts-rune-timed = Doubles strength for { $n } { $n ->
        [one] day
       *[other] days
    }, then fades.
outskirts-rune-vengeful = Adds { $n } to strength for each 25 hit points that you have lost.
outskirts-rune-invisible = Hides the weapon, not you: your blows ignore half of a foe's protection.
outskirts-doing-walk = On the way
outskirts-doing-dig = Digging
outskirts-doing-camp = A night out
outskirts-doing-rest = A night in town
outskirts-doing-ko = Knocked out
outskirts-doing-parry = The blow glances off.
outskirts-doing-strike = You strike for { $points }.
outskirts-doing-struck = You are struck for { $points }.

# The sums
outskirts-sums-hide = picture
outskirts-sums-blow = strength − protection → damage
outskirts-sums-dealt = Your blow
outskirts-sums-taken = Its blow
outskirts-sums-vitality = Its vitality
outskirts-sums-exchanges = Steps for the duel
outskirts-sums-digs = Each dig, and its odds
outskirts-sums-odds = holds { $odds } in { $die }
outskirts-sums-strength = Your strength
outskirts-sums-protection = Your protection
outskirts-sums-room = Room in the bag
outskirts-sums-there = Steps to get there
outskirts-sums-back = Steps back to the gate
outskirts-sums-left = Steps left today

# Questions
outskirts-nobody-online = None of the townsfolk is at home today.
outskirts-ask-title = Today's message
outskirts-ask-intro = It takes { $steps }. The answer is true, and comes with the way there.
outskirts-ask-about-scout = { $name }, scout: where is the richest treasure?
outskirts-ask-about-miner = { $name }, miner: how deep can the nearest cache be dug?
outskirts-ask-about-smith = { $name }, smith: where is there a weapon or a rune?
outskirts-bind-title = Bind this rune ({ $rune })?
outskirts-bind-against = Against { $foe }, your nearest foe:
outskirts-bind-without = Without the rune: { $outcome }
outskirts-bind-with = With the rune: { $outcome }
outskirts-bind-for-good = Once bound, it can never be moved to another weapon.
outskirts-bind-or-hand-in = If you keep it, it goes to the town at the gate.
outskirts-bind-keep = Keep it in the bag
outskirts-bind-confirm = Bind it to the weapon in hand

# The ending
outskirts-rank-0 = Sunday stroller
outskirts-rank-1 = Rag-picker
outskirts-rank-2 = Seasoned rambler
outskirts-rank-3 = Treasure hunter
outskirts-rank-4 = Toast of the town
outskirts-rank-5 = Legend beyond the wall
outskirts-end-total = { $name } brought home { $coins }.
outskirts-end-went-well = What went well
outskirts-end-cost-most = What cost most
outskirts-end-try-next = Next time
outskirts-end-best-day = Day { $day } was your best: { $coins } through the gate.
outskirts-end-survived = { $name } lives to tell the tale.
outskirts-end-cost-bag = { $coins } in your bag never got home.
outskirts-end-cost-guarded = You left { $coins } to the foes on guard.
outskirts-end-cost-near = You left { $coins } near the gate, with no guard.
outskirts-end-cost-far = You left { $coins } far from town, with no guard.
outskirts-end-cost-ko = You were knocked out { $count ->
        [one] once
       *[other] { $count } times
    }.
outskirts-end-cost-nothing = Nothing: you left no treasure behind.
outskirts-end-try-bag = Turn back sooner. Each card says if you would be home in time.
outskirts-end-try-guarded = Ask the smith for a weapon or a rune early, and duels will cost less.
outskirts-end-try-near = Spend each day's last steps on the treasure near the gate.
outskirts-end-try-far = Camp out to reach the far land, and ask the scout where its best treasure lies.
outskirts-end-try-tunnel = Dig the tunnels open early, and the far land is a few steps from town.
outskirts-end-try-ko = Sleep in town before the cold and the duels add up.
outskirts-end-try-harder = Try a harder level, or another land.

# Advice and tips
outskirts-advice-walk = Choose a spot with the arrows, and press { $enter } to walk there.
outskirts-advice-gate = { $enter } walks home, where the coins in your bag start to count.
outskirts-advice-late = You could not be home in time from there. { $home } chooses the gate.
outskirts-advice-weak = A night out would knock you out. { $home } chooses the gate, { $bag } opens the bag.
outskirts-advice-recover = You are too weak for that trip. { $night } ends the day in a warm bed, which heals.
outskirts-advice-laden = The bag is nearly full. { $home } chooses the gate, or push on and trade up.
outskirts-advice-bind = A rune does nothing in the bag. Press { $bag } to see what it would do.
outskirts-advice-camp = No more walking today. { $night } camps here, for { $cold } HP.
outskirts-advice-rest = No more walking today. { $night } ends the day in a warm bed.
outskirts-advice-end = That was the last step. { $night } ends the tenth day.
outskirts-advice-down = There is nothing more to do today. { $night } ends the day.
outskirts-advice-fight = { $enter } fights it out as forecast. { $flee } flees, and { $bag } opens the bag.
outskirts-advice-flee = You cannot win this as you are: { $flee } flees, or { $bag } opens the bag.
outskirts-advice-cornered = No step is left to fight with. { $flee } flees, at the price of one blow.
outskirts-advice-dig = { $dig } digs the first layer. The arrows choose another spot.
outskirts-advice-toil = { $dig } digs through. The arrows choose another spot.
outskirts-advice-stake = { $enter } takes the gems and closes the cache. { $dig } stakes them on another dig.
outskirts-advice-rummage = { $enter } picks up what lies here.
outskirts-advice-make-room = To make room, choose something with ↑↓ and leave it with { $leave }. { $bag } gives up.
outskirts-advice-pick = { $enter } picks it up. { $bag } shuts the bag.
outskirts-advice-treasure = { $leave } leaves it here, where you can come back for it. { $bag } shuts the bag.
outskirts-advice-salve = { $enter } applies the salve, and { $leave } leaves it here. { $bag } shuts the bag.
outskirts-advice-weapon = { $enter } wields this weapon, and { $leave } leaves it here. { $bag } shuts the bag.
outskirts-advice-rune = { $enter } shows what the rune would do, before you bind it. { $bag } shuts the bag.
outskirts-tip-goal = You have ten days to carry treasure home through the gate. The number beside each is its worth in coins, and the far land is the richest.
outskirts-tip-gate = Coins count only once they are through the gate, and the bag holds only so much: mind the kilograms.
outskirts-tip-camp = Each night out costs more HP than the last. Only sleeping in town resets that: passing the gate does not.
outskirts-tip-foe = A foe never moves. Choose one, and its card says exactly what the duel would cost.
outskirts-tip-rumour = Once a day, you can send a pigeon to one of the townsfolk who are at home, for a true rumour.
outskirts-tip-cache = A mound of earth is a cache of gems. Each dig makes them worth more, and a cave-in more likely.
outskirts-tip-tunnel = Old tunnels run from the farther land to the gate. Dig one open, and every later walk can take it.
outskirts-tip-stars = Stars will fall on the ninth night. Keep some strength for day ten: they are worth coins.
outskirts-tip-errand = An errand stands on the map until its last day. Its card says what it earns, and what it costs.
outskirts-undone-gold = The hero still carries { $coins }, and could get home.
outskirts-undone-duel = The hero is in a duel, and would have to flee.
outskirts-undone-cold = Camping would cost { $cold } HP, and knock the hero out.
outskirts-undone-steps = The hero has { $steps } left today.
outskirts-undone-errand = An errand lapses tonight: { $title }.
outskirts-undone-star = The hero could still bring a fallen star home.
outskirts-advice-dusk = You would get there today, without the steps to finish the duel.
outskirts-advice-wield = The weapon in your bag is better: { $bag }, then { $enter }, wields it.
outskirts-advice-far = That is too far for today: { $enter } walks as far as your steps allow.

# The rule book
outskirts-rule-walk = Your score is the coins carried through the gate, out of { $goal }. A day has at least { $steps } steps, and more on a fine morning. A tile takes one step and a wood two. The bag holds { $capacity } kg.
outskirts-rule-night = A night in town heals { $rest } HP. A camp costs { $cold } HP times the nights since the last one in town. At 0 HP the bag stays where you fell, and you wake in town.
outskirts-rule-duel = In a duel you strike first. A blow is strength less protection, rounded up, and each exchange takes a step. Fleeing costs one blow. A salve heals { $salve } HP at any time.
outskirts-rule-cache = Each dig of a cache takes { $steps } and makes its gems worth more. A cave-in buries them and costs { $points } HP. Taking the gems closes the cache.
outskirts-rule-rumour = One message a day takes { $steps }. The scout tells of the richest unseen treasure, the smith of the nearest unseen weapon or rune, the miner of how many digs the nearest cache will bear.
outskirts-rule-tunnel = Old tunnels run from the gate to the farther land. Each is dug open from its far end, for good, and any walk then takes it when it is shorter. Passing the gate brings the bag's coins home.
outskirts-rule-stars = On the ninth night, up to { $count } stars fall. Each could be fetched by the end of day ten, but seldom all of them.
outskirts-rule-errand = An errand lapses at dusk on its last day. A camp or a banner is won by a duel, and a captive is dug out: those count on the spot. A parcel counts once it is through the gate.
