# A law's sentences are composed from the clauses at the end of this file. Here are its name, of at most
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
perk-cheer = Mascot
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
perk-faithful-friend-line = A wagging tail is worth a drum.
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
perk-build-iron = Iron
perk-build-champion = Champion
perk-build-ranger = Ranger
perk-build-feast = Feast
perk-build-ledger = Ledger

# Each build's crest.
perk-crest-swarm = Swarm crest
perk-crest-swarm-line = Nobody has finished counting them.
perk-crest-iron = Iron crest
perk-crest-iron-line = Let them knock.
perk-crest-champion = Champion crest
perk-crest-champion-line = The ballad is already too long.
perk-crest-ranger = Ranger crest
perk-crest-ranger-line = Half of them never find the town.
perk-crest-feast = Feast crest
perk-crest-feast-line = Who would run, with pudding to come?
perk-crest-ledger = Ledger crest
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

# What the hero on guard gives the gate.
perk-guard = Hero

# Gifts.
perk-gift-coins = you get { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    }
perk-gift-stamp = a stamp is yours
perk-gift-prize = the forge gets a rune ({ $rune })
perk-gift-stones = the wall regains { $n }
perk-gift-care = the units regain { $n } health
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
perk-gift-steps = the hero gains { $n ->
        [one] { $n } step
       *[other] { $n } steps
    }
perk-gift-map = the map shows a hidden treasure
perk-gift-salve = the hero heals by { $n }
perk-gift-meal = the pets get an extra meal
perk-gift-playtime = the pets get an extra playtime
perk-gift-treat = every pet gains { $n } energy and fun

# Privileges.
perk-long-column = Long Column
perk-long-column-line = The tail has not left town yet.
perk-keystone = Keystone
perk-keystone-line = Nobody is to lean on it.
perk-buttress = Buttress
perk-buttress-line = It is glad of the company.
perk-herald = Herald
perk-herald-line = He announces what comes next, loudly.
perk-outrider = Outrider
perk-outrider-line = Always just behind the good news.
perk-blank-page = Blank Page
perk-blank-page-line = The council's finest work.
perk-second-helping = Second Helping
perk-second-helping-line = There is some for next door too.
perk-preamble = Preamble
perk-preamble-line = Whereas, and furthermore.
perk-postscript = Postscript
perk-postscript-line = The part that everybody reads.
perk-copyist = Copyist
perk-copyist-line = As above.
perk-hall-of-mirrors = Hall of Mirrors
perk-hall-of-mirrors-line = Twice as many, to look at.
perk-hue-and-cry = Hue and Cry
perk-hue-and-cry-line = The insults get better every night.
perk-goldsmiths = Goldsmiths
perk-goldsmiths-line = They have gilded the cat.
perk-free-press = Free Press
perk-free-press-line = All the news, even the true parts.
perk-royal-mascot = Royal Mascot
perk-royal-mascot-line = It outranks the captain.
perk-far-horizons = Far Horizons
perk-far-horizons-line = Back soon. Hold the fort.
perk-thrown-gauntlet = Thrown Gauntlet
perk-thrown-gauntlet-line = We shall want that back.
perk-proud-ruins = Proud Ruins
perk-proud-ruins-line = Less wall, more view.
perk-grand-alliance = Grand Alliance
perk-grand-alliance-line = Nobody agrees on the marching song.
perk-sum-grows = { $base }, and { $each } more { $per }
perk-sum-fades = { $base }, and { $each } less { $per }
perk-sum-since = { $words } since day 1
perk-sum-only = { $when }: { $words }
perk-sum-lost = { $words }. It starts over { $loss }
perk-tonight = tonight, at each gate, { $edge }
perk-free-guard = guarding costs no steps
perk-no-censors = censors spare it and its neighbours
perk-gift-rare = a rare charter is offered
perk-repeats-left = repeats its left neighbour's ungilded + or ×
perk-repeats-right = repeats the charter to its right
perk-repeats-all-right = repeats every charter to its right
perk-repeats-beside = repeats both its neighbours' ungilded + or ×
perk-repeats-first = repeats the first charter's ungilded + or ×
perk-hastens-left = the charter to its left grows twice as fast
perk-hastens-right = the next charter grows twice as fast
perk-hastens-all-right = charters to its right grow twice as fast
perk-hastens-beside = its neighbours grow twice as fast
perk-hastens-first = the first charter grows twice as fast
perk-per-dawn = each dawn
perk-per-stamp-spent = per order posted with a stamp
perk-per-gate-held = per gate that holds
perk-per-breach = when the wall is hit
perk-per-slain = per raider slain
perk-per-dare-held = per dare held
perk-per-step = per step walked
perk-per-fight = per hero's fight won
perk-per-dig = per dig by the hero
perk-per-camp-out = per night camped out
perk-per-sleep-at-home = after a night at home
perk-per-treasure = per coin the hero brings
perk-per-errand = per errand done
perk-per-guarded = per night on guard
perk-per-favourite = per pet's favourite served
perk-per-favourite-dish = per favourite dish served
perk-per-favourite-toy = per favourite toy given
perk-per-meal = per meal served
perk-per-drum = when a pet gets the drum
perk-per-honey = when a pet gets honey
perk-per-kite = when a pet gets the kite
perk-per-letter = per first-knock letter
perk-per-coin = per coin in the purse
perk-per-fighter = per fighter at the gate
perk-per-battalion = per battalion at the gate
perk-per-rune = per rune at the gate
perk-per-wall = per point of wall
perk-per-wall-lost = per point of wall lost
perk-per-empty-place = per empty place on the scroll
perk-per-charter-left = per charter to its left
perk-per-charter-right = per charter to its right
perk-per-cheer = per serving that the mascot has had today
perk-per-kin = per other charter of its build
perk-per-build = per build on the scroll
perk-per-adder = per charter that adds
perk-per-adder-beside = per neighbour that adds
perk-per-stamp = per stamp you hold
perk-per-leaf = per gold leaf on the scroll
perk-per-named-pet = per pet whose kind you found
perk-per-health = per point of hero health
perk-when-first = in first place
perk-when-third = in third place
perk-when-last = if it comes last
perk-when-beside-kin = beside a charter of its build
perk-when-after-multiplier = just after a charter that multiplies
perk-when-before-adder = just before a charter that adds
perk-when-out-of-town = while the hero is away
perk-infirmary = Infirmary
perk-sum-rises = { $base }, growing by { $each } { $per }
perk-sum-of = strength { $words }
perk-sum-a-head = { $figure } a fighter
