# Packs: their screen, what `check` shows, the sentences made from their data, and their mistakes.
pack-title = Packs
pack-about = Expansions: switch them on or off
pack-on = on
pack-off = off
pack-mistakes = { $count ->
        [one] left out: { $count } mistake
       *[other] left out: { $count } mistakes
    }
pack-switch-on = switch on
pack-switch-off = switch off
pack-see-mistakes = see mistakes
pack-look-again = look again
pack-none = No pack yet. A pack is a .toml file that adds races, runes, raiders, charters and more. Put it in the folder below.
pack-adds = It adds { $tally }.
pack-folder = Packs join new games. A game in progress keeps its own, and the dailies have none. Folder: { $path }
pack-at-line = Line { $line }: { $cause }
pack-left-out = This game starts without that pack.

pack-good = { $path } is a good pack: { $tally }.
pack-empty = nothing
pack-count-weapons = { $count ->
        [one] { $count } weapon
       *[other] { $count } weapons
    }
pack-count-races = { $count ->
        [one] { $count } race
       *[other] { $count } races
    }
pack-count-runes = { $count ->
        [one] { $count } rune
       *[other] { $count } runes
    }
pack-count-kinds = { $count ->
        [one] { $count } kind of pet
       *[other] { $count } kinds of pet
    }
pack-count-raiders = { $count ->
        [one] { $count } sort of raider
       *[other] { $count } sorts of raider
    }
pack-count-charters = { $count ->
        [one] { $count } charter
       *[other] { $count } charters
    }
pack-count-omens = { $count ->
        [one] { $count } omen
       *[other] { $count } omens
    }
pack-title-weapons = Weapon: { $name }
pack-title-races = Race: { $name }
pack-title-runes = Rune: { $name }
pack-title-kinds = Pet: { $name }
pack-title-raiders = Raiders: { $name }
pack-title-charters = Charter: { $name }
pack-title-omens = Omen: { $name }
pack-weapon = Strength { $strength }, protection { $protection }.
pack-race = { $members } cost { $horde } as a horde, and { $battalion } as a battalion. Weapon: { $weapon }. Trait: { $feature }.
pack-rune = { $effect } Price: { $price }.
pack-kind = Each day it loses { $energy } energy and { $fun } fun.
pack-kind-classic = Each day it loses { $energy } energy and { $fun } fun. With no tastes, it is only in Classic.
pack-raiders = { $rule } From night { $from }. Damage of each one left standing: { $damage }.
pack-counted = { $count ->
        [one] { $count } { $one }
       *[other] { $count } { $many }
    }

pack-a-rune = A rune. { $effect }
pack-rune-strength = strength { $change }
pack-rune-protection = protection { $change }
pack-rune-armour = armour { $change }
pack-rune-per-wound = { $change } per { $step } health lost
pack-rune-when-unhurt = while unhurt: { $figures }
pack-rune-when-hurt = once hurt: { $figures }
pack-rune-when-below-half = below half health: { $figures }
pack-rune-pierces = the target's protection counts half
pack-rune-for-blows = { $count ->
        [one] for one blow
       *[other] for { $count } blows
    }
pack-rune-for-days = { $count ->
        [one] for one day
       *[other] for { $count } days
    }

pack-sets-arena-terms-wall = The wall starts at { $n }.
pack-sets-arena-terms-wage = { $n ->
        [0] There is no wage.
        [one] The wage is one coin.
       *[other] The wage is { $n } coins.
    }
pack-sets-arena-terms-bounty = { $n ->
        [0] A slain raider pays nothing.
        [one] A slain raider pays one coin.
       *[other] A slain raider pays { $n } coins.
    }
pack-sets-arena-terms-room = { $n ->
        [one] A gate holds one unit.
       *[other] A gate holds { $n } units.
    }
pack-sets-arena-terms-exchanges = { $n ->
        [one] A battle lasts one exchange.
       *[other] A battle lasts { $n } exchanges.
    }
pack-sets-arena-terms-runes = { $n ->
        [one] A unit bears one rune.
       *[other] A unit bears { $n } runes.
    }
pack-sets-arena-units_on_sale = { $n ->
        [one] The market offers one unit.
       *[other] The market offers { $n } units.
    }
pack-sets-arena-toughness-omen = Raiders toughen ×{ $n } as fast.
pack-sets-scroll-places = { $n ->
        [one] The scroll has one place.
       *[other] The scroll has { $n } places.
    }
pack-sets-scroll-crest = A crest multiplies by { $n }.
pack-sets-scroll-pace = Charters grow ×{ $n } as fast.
pack-sets-links-postage = { $n ->
        [0] Letters pay nothing.
        [one] A first-knock letter pays one coin.
       *[other] A first-knock letter pays { $n } coins.
    }
pack-sets-links-treasure = The hero's treasure pays ×{ $n }.

pack-unknown-name = "{ $key }" cannot be "{ $name }". { $advice }
pack-out-of-range = "{ $key }" must be from { $least } to { $most }.
pack-not-in-braces = "{ $key }" takes braces, as in {"{"} key = value {"}"}. Its keys are: { $known }.
pack-not-one-case = "{ $key }" takes one thing at a time, among: { $known }.
pack-unfit = "{ $key }" lacks a number, or has a value of the wrong sort. A number is given as in {"{"} coins = 5 {"}"}, and a word in quotes.
pack-one-of = Give either "{ $one }" or "{ $other }".
pack-only-with = "{ $key }" goes only with "{ $other }".
pack-unknown-paint = "{ $letter }" is not a colour. Use a dot for nothing, or: k ink, n night, N navy, b blue, B sky, c ice, t teal, w white, l silver, s stone, S slate, f forest, g green, G grass, L lime, y yellow, Y gold, o orange, r red, R wine, p plum, P violet, i pink, d bark, e brown, E tan, h skin.
pack-sprite-too-large = This sprite is too large: it is { $across } pixels across and { $down } down, and the limit is { $width } by { $height }.
pack-not-two-days = "days" takes a first and a last day, as in [1, 6].
pack-second-sum = A charter has one "add" or "times" at most.
pack-needs-a-deed = "{ $key }" needs a "per" that counts a deed, such as "dawn".
pack-only-on-the-scroll = An omen is not on the scroll, so it cannot add, multiply, repeat or hasten.
pack-endless-gift = That gift on that trigger could make a day endless. Choose a rarer trigger, such as "dawn", or another gift, such as coins.
pack-built-in-only = A pack cannot use "{ $key }".
pack-too-many = The folder holds more than { $limit } packs, and this one is past the limit.
