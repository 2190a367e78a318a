# A law's sentences are composed from the clauses at the end of this file. Here are its name, of at most
# 22 columns, and its `line`, which says nothing of its rules.

# Charters of the Arena.
perk-drill-yard = Drill Yard
perk-drill-yard-line = Left, right, left. No, the other left.
perk-mixed-company = Mixed Company
perk-mixed-company-line = They agree on nothing but the enemy.
perk-last-stand = Last Stand
perk-last-stand-line = Nobody leaves while a stone stands.
perk-press-gang = Press Gang
perk-press-gang-line = You there! You look like a volunteer.
perk-clan-banners = Clan Banners
perk-clan-banners-line = Nobody runs with a cousin watching.
perk-shield-wall = Shield Wall
perk-shield-wall-line = A second wall, with opinions.
perk-boiling-oil = Boiling Oil
perk-boiling-oil-line = No more fritters until further notice.
perk-victory-feast = Victory Feast
perk-victory-feast-line = The tables are laid before the battle.
perk-bounty-board = Bounty Board
perk-bounty-board-line = The portraits flatter nobody.
perk-sally-port = Sally Port
perk-sally-port-line = A small door, for large ideas.
perk-old-hands = Old Hands
perk-old-hands-line = Everyone joins the winning side.

# Charters of the Hero.
perk-trophy-hall = Trophy Hall
perk-trophy-hall-line = Beaten fairly, and looking for work.
perk-undermining = Undermining
perk-undermining-line = Their camp is built on our tunnels.
perk-night-watch = Night Watch
perk-night-watch-line = One hears a lot from under a bush.
perk-champions-oath = Champion's Oath
perk-champions-oath-line = Sleep is for after the siege.
perk-heros-banner = Hero's Banner
perk-heros-banner-line = It was a tablecloth last week.
perk-pack-mule = Pack Mule
perk-pack-mule-line = She is called Patience, and has none.
perk-foraging = Foraging
perk-foraging-line = Most of these mushrooms are fine.
perk-fencing-school = Fencing School
perk-fencing-school-line = Every scar is a lesson.
perk-errand-guild = Errand Guild
perk-errand-guild-line = Heroics, with a receipt.
perk-heirloom = Heirloom
perk-heirloom-line = Grandmother kept it with the spoons.
perk-war-stories = War Stories
perk-war-stories-line = The troll grows with each telling.

# Charters of the Colony.
perk-mess-hall = Mess Hall
perk-mess-hall-line = The army gets the leftovers.
perk-war-drums = War Drums
perk-war-drums-line = It began as a nursery rhyme.
perk-big-basket = Big Basket
perk-big-basket-line = A picnic this size is asking for rain.
perk-kite-signals = Kite Signals
perk-kite-signals-line = Two loops mean duck.
perk-pack-leader = Pack Leader
perk-pack-leader-line = What one learns, the next one copies.
perk-pet-show = Pet Show
perk-pet-show-line = Everyone wins best in show.
perk-honey-mortar = Honey Mortar
perk-honey-mortar-line = Please do not lick the wall.
perk-faithful-friend = Faithful Friend
perk-faithful-friend-line = Someone is waiting at the gate.
perk-brave-hearts = Brave Hearts
perk-brave-hearts-line = Small, round and furious.
perk-ball-games = Ball Games
perk-ball-games-line = The losing team enlists.

# Charters of the Mail.
perk-forged-orders = Forged Orders
perk-forged-orders-line = “Raid cancelled. Love, the warlord.”
perk-muster-roll = Muster Roll
perk-muster-roll-line = Sign here for your letter. And here.
perk-stamp-press = Stamp Press
perk-stamp-press-line = The ink is barely dry.
perk-good-neighbours = Good Neighbours
perk-good-neighbours-line = Nobody will be outdone by next door.
perk-masons-guild = Masons' Guild
perk-masons-guild-line = The estimate is, for once, the price.
perk-parcel-post = Parcel Post
perk-parcel-post-line = Socks, soup and a note from home.
perk-savings-bank = Savings Bank
perk-savings-bank-line = Coins breed, if left in the dark.
perk-courier = Courier
perk-courier-line = The postman knows every short cut.
perk-open-letters = Open Letters
perk-open-letters-line = The kettle has never been so busy.
perk-war-bonds = War Bonds
perk-war-bonds-line = Tomorrow will be glad to pay.

# Builds.
perk-build-swarm = Swarm
perk-build-swarm-line = Hordes that keep growing.
perk-build-iron = Iron
perk-build-iron-line = Battalions, and a wall that lasts.
perk-build-champion = Champion
perk-build-champion-line = The hero fights at the gates.
perk-build-ranger = Ranger
perk-build-ranger-line = The hero wins it out on the map.
perk-build-feast = Feast
perk-build-feast-line = Happy pets carry the army.
perk-build-ledger = Ledger
perk-build-ledger-line = Coins, stamps and a flawless post.

# Each build's crest.
perk-crest-swarm = The Hive
perk-crest-swarm-line = Nobody has finished counting them.
perk-crest-iron = The Anvil
perk-crest-iron-line = Let them knock.
perk-crest-champion = The Lion
perk-crest-champion-line = The ballad is already too long.
perk-crest-ranger = The Fox
perk-crest-ranger-line = Half of them never find the town.
perk-crest-feast = The Ladle
perk-crest-feast-line = Who would run, with pudding to come?
perk-crest-ledger = The Scales
perk-crest-ledger-line = Courage can be had by the dozen.

# Favours. The line is in the family's voice.
perk-favour-dumont = Pitfall
perk-favour-dumont-line = “I dug a hole. They will find it.”
perk-favour-faure = Whetstone
perk-favour-faure-line = “Call that an edge? Give it here.”
perk-favour-garcia = Short Cut
perk-favour-garcia-line = “Left at the dead oak. Eat this map.”
perk-favour-klein = Slow Clock
perk-favour-klein-line = “Dawn will be late. It pains me.”
perk-favour-leroy = Old Comrades
perk-favour-leroy-line = “My old lads! Most have both knees!”
perk-favour-martin = Warm Buns
perk-favour-martin-line = “I baked too many again, love.”
perk-favour-novak = Bitter Tea
perk-favour-novak-line = “If it tastes foul, it is working.”
perk-favour-petit = Puppet Show
perk-favour-petit-line = “Behind you! Oh, they love that.”
perk-favour-rossi = Fat Tip
perk-favour-rossi-line = “Tell everyone who gave you this.”
perk-favour-silva = Palisade
perk-favour-silva-line = “Logs.”
perk-favour-weber = Straw Guards
perk-favour-weber-line = “Better dressed than the real ones.”
perk-favour-zola = Official Seal
perk-favour-zola-line = “Approved, in triplicate.”

# What each story ends in.
perk-story-dumont = Deep Gallery
perk-story-faure = Star Anvil
perk-story-garcia = Secret Paths
perk-story-klein = Great Clock
perk-story-leroy = Old Regiment
perk-story-martin = Second Oven
perk-story-novak = Healing Garden
perk-story-petit = Tin Army
perk-story-rossi = Trade Route
perk-story-silva = Oak Beams
perk-story-weber = Mist Cloaks
perk-story-zola = Town Annals

# Each kind's knack.
perk-knack-ordinary = Steady
perk-knack-glutton = Snacks
perk-knack-playful = Encore
perk-knack-legendary = Roar
perk-knack-dreamer = Mirage
perk-knack-scrounger = Pickings
perk-knack-sociable = Team Spirit
perk-knack-sleepy = Big Yawn
perk-knack-other = Good Cheer

# What the hero on guard gives the gate.
perk-guard = Hero's Charge

# Errands that are done.
perk-camp = Burnt Camp
perk-captive = Freed Captives
perk-banner = Stolen Banner

# What sets a gift off. A comma and the gift follow.
perk-on-dawn = each dawn
perk-on-gate-held = for each raid kept off the wall
perk-on-all-held = if the wall loses nothing
perk-on-slain = if { $n } raiders fall in a night
perk-on-guarded = after a night on guard
perk-on-foe-beaten = for each duel won
perk-on-dig = each time the hero digs
perk-on-cave-in = at each cave-in
perk-on-camp-out = when the hero camps out
perk-on-treasure = when the day's first treasure comes home
perk-on-errand-done = for each errand done
perk-on-served-apple = when you serve the apple
perk-on-served-cake = when you serve the cake
perk-on-served-fish = when you serve the fish
perk-on-served-honey = when you serve the honey
perk-on-served-ball = when a pet plays ball
perk-on-served-drum = when a pet plays the drum
perk-on-served-kite = when a pet flies the kite
perk-on-served-yarn = when a pet gets the yarn
perk-on-favourite-dish = when a pet gets its favourite dish
perk-on-favourite-toy = when a pet gets its favourite toy
perk-on-clean-letter = for each letter delivered at the first knock
perk-on-perfect-round = after a post with no wrong knock
perk-on-ordered = for each order to the forge, mason or infirmary

# Gifts.
perk-but = But { $clauses }.
perk-gift-coins = you get { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    }
perk-gift-interest = you get 1 coin for every { $n } in the purse
perk-gift-raise = each dawn pays { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    } more
perk-gift-cut = each dawn pays { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    } less
perk-gift-stamp = a stamp is yours
perk-gift-prize = the forge gets a rune ({ $rune })
perk-gift-stones = the wall regains { $n }
perk-gift-care = the units regain { $n } vitality
perk-gift-heads = the smallest horde gains { $n ->
        [one] a fighter
       *[other] { $n } fighters
    }
perk-gift-offer = the market has a special offer today
perk-gift-recruit = the market offers { $ware } { $price ->
        [0] for free
        [one] for { $price } coin
       *[other] for { $price } coins
    }
perk-a-rune = a rune ({ $rune })
perk-gift-tonight = { $edges } (for a night)
perk-gift-tonight-there = { $edges } (at that gate, for a night)
perk-gift-bury = the night's largest raid loses { $n ->
        [one] a raider
       *[other] { $n } raiders
    }
perk-gift-halve = the night's largest raid is halved
perk-gift-call-off = the night's smallest raid goes home
perk-gift-strip = the warlord loses a rule
perk-gift-steps = the hero gains { $n ->
        [one] { $n } step
       *[other] { $n } steps
    }
perk-gift-daily-steps = the hero has { $n ->
        [one] { $n } more step
       *[other] { $n } more steps
    } each day
perk-gift-capacity = the bag holds { $n } kg more
perk-gift-map = the map shows a hidden treasure
perk-gift-salve = the hero heals by { $n }
perk-gift-sharpen = the hero's weapon gains { $n } strength
perk-gift-meal = the pets get an extra meal
perk-gift-playtime = the pets get an extra playtime
perk-gift-daily-meal = the pets get an extra meal each day
perk-gift-treat = every pet gains { $n } energy and fun
perk-gift-storm = one more storm will hit the pets
perk-levy-of-all = units for hire
perk-levy-of-horde = hordes for hire
perk-levy-of-battalion = battalions for hire
perk-levy-of-army = generals for hire
perk-levy-larger = have { $n ->
        [one] one more fighter
       *[other] { $n } more fighters
    }
perk-levy-dearer = cost { $n } more
perk-levy-cheaper = cost { $n } less

# Privileges.
perk-right-free-guard = guarding costs no steps
perk-right-free-forge = the forge takes no stamp
perk-right-flat-mason = the mason's price never rises
perk-right-second-favour = each post brings a second favour
perk-right-shared-knacks = each pet's knack also serves the next gate
perk-right-fearless = a breach frightens no pet
