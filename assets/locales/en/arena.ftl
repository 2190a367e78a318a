arena-recruited = { $name } the { $race } joins for { $cost }. { $left }
arena-raised = The { $formation } { $name } is raised with { $count } × { $race }, for { $cost }. { $left }
arena-enlisted = { $name } enlists in { $group }.
arena-forged = The { $kind } { $name } leaves the forge.
arena-equipped = { $name } takes up { $weapon }.
arena-unequipped = { $name } goes back to its own { $kind }.
arena-improved = { $name } gains { $rune }: strength { $strength }, protection { $protection }.
arena-struck = { $attacker } strikes { $target } for { $damage }.
arena-fell = { $name } falls.
arena-lost-fighters = { $name } loses { $count ->
        [one] { $count } fighter
       *[other] { $count } fighters
    }.
arena-fatigue-on = Fatigue is on.
arena-fatigue-off = Fatigue is off.
arena-purse = { $name }'s purse holds { $purse }.
arena-feature = { $feature }: { $value }
arena-unit = { $name }, { $kind }: strength { $strength }, protection { $protection }, vitality { $vitality }.
arena-weapon = { $name }, forged { $kind }: strength { $strength }, protection { $protection }.
arena-runes = Runes: { $runes }.
arena-fighter = Weapon: { $weapon }; { $feature }.
arena-members = { $count ->
        [one] { $count } member
       *[other] { $count } members
    }: { $names }.

# Refusals.
arena-unknown-race = There is no race "{ $word }". { $advice }
arena-unknown-kind = There is no kind of weapon "{ $word }". { $advice }
arena-unknown = Nothing in the arena is named { $name }.
arena-name-taken = The name { $name } is already taken in the arena.
arena-not-a-unit = { $name } is a weapon, not a fighter or a group.
arena-not-a-fighter = { $name } is a group: choose one of its fighters.
arena-not-a-group = { $name } is a fighter, not a group.
arena-not-forged = No forged weapon is named { $name }: forge it first.
arena-purse-short = That costs { $cost }, and { $name }'s purse holds only { $purse }.
arena-bad-size = A group has from 1 to { $limit } members.
arena-too-many-units = The arena holds { $limit } fighters and groups at most.
arena-too-many-weapons = The armoury holds { $limit } weapons at most.
arena-already-enlisted = { $name } is already in { $group }.
arena-not-admitted = { $name } cannot join that { $formation }: only an army takes groups, and never another army.
arena-wielded = { $wielder } already wields { $weapon }.
arena-too-many-runes = A weapon carries { $limit } runes at most.
arena-too-strong = That rune could take the weapon past the limit of { $limit }.
arena-fallen = { $name } has fallen, and can neither strike nor be struck.
arena-strikes-itself = { $name } cannot strike itself.
arena-same-side = { $member } is a member of { $group }: they cannot strike each other.
arena-rune-needs-number = The rune "{ $kind }" needs a number.
arena-rune-takes-no-number = The rune "{ $kind }" takes no number.
arena-rune-above-zero = The number of the rune "{ $kind }" must be above 0.
arena-rune-whole-blows = The rune "{ $kind }" needs a whole number of blows.

# Commands.
arena-help-recruit = Recruit a fighter. TEXT is its trait, rolled if left out.
arena-help-horde = Raise a horde: cheap, and weaker than its sum.
arena-help-battalion = Raise a battalion: stronger than its sum.
arena-help-army = Raise an army under one general.
arena-help-enlist = Put a unit in a group, for free.
arena-help-forge = Forge a named weapon.
arena-help-equip = Give a fighter a forged weapon, or its own again.
arena-help-improve = Add a rune to a forged weapon, or to the one in a fighter's hand.
arena-help-attack = Strike one blow.
arena-help-fatigue = Whether wounds weaken a fighter.
arena-help-purse = Set the selected player's purse.
arena-help-show = Describe the arena, or one unit or weapon.
arena-forecast = { $blow }. { $outcome }

# The screen.
arena-about = Recruit fighters, group them, forge weapons and stack runes, then see who hurts whom. Up and down choose in the roster, and right goes to the armoury. Every form shows its outcome before you confirm.
arena-roster = Roster
arena-armoury = Armoury
arena-armoury-empty = No weapon has been forged.
arena-purse-short-label = purse { $purse }
arena-tired = fatigue on · { $purse }
arena-strength = Str
arena-protection = Prot
arena-vitality = Vit
arena-strength-is = Str { $strength }
arena-protection-is = Prot { $protection }
arena-holds = Weapon: { $weapon }
arena-standing = { $standing } of { $fighters } standing
arena-multiplier = { $formation }: sum × { $multiplier }
arena-wielder = Wielded by { $name }.
arena-no-wielder = Nobody wields it.
arena-own-weapon = its own weapon
arena-no-group = There is no group to enlist in: raise one first.
arena-no-target = There is nobody to strike: recruit someone.
arena-advice-recruit = Press { $key } to recruit a fighter.
arena-advice-attack = Choose a unit and press { $key }: the damage is shown before you strike.
arena-advice-weapon = Press { $key } to add a rune. Their order matters.
arena-form-for = { $name }: { $title }
arena-field-race = Race
arena-field-trait = Trait (optional)
arena-field-count = Members
arena-field-weapon = Weapon
arena-field-rune = Rune
arena-field-group = Group
arena-field-unit = Unit
arena-field-target = Target
arena-field-coins = Coins
arena-key-attack = attack
arena-key-attack-help = Strike a blow
arena-key-recruit = recruit
arena-key-recruit-help = Recruit a fighter
arena-key-horde = horde
arena-key-horde-help = Raise a horde
arena-key-battalion = battalion
arena-key-battalion-help = Raise a battalion
arena-key-army = army
arena-key-army-help = Raise an army under a general
arena-key-enlist = enlist
arena-key-enlist-help = Enlist in a group
arena-key-forge = forge
arena-key-forge-help = Forge a weapon
arena-key-equip = wield
arena-key-equip-help = Change weapon
arena-key-improve = rune
arena-key-improve-help = Add a rune
arena-key-fatigue = fatigue
arena-key-fatigue-help = Turn fatigue on or off
arena-key-purse = purse
arena-key-purse-help = Set the purse
arena-would-deal = Its blow would be
arena-left = { $name }'s purse now holds { $purse }.
arena-player-joined = { $name } joins the arena, and pays from a purse of { $purse }.
arena-player-selected = { $name } pays, from a purse of { $purse }.
arena-rune-gone = { $name } loses the rune "{ $kind }".
arena-removed = { $members ->
        [0] { $name } is removed.
        [one] { $name } is removed, with its one member.
       *[other] { $name } is removed, with its { $members } members.
    }
arena-disbanded = { $name } has no member left, and goes too.
arena-day-ended = The arena's day ends.
arena-owner = Owner: { $name }.
arena-too-many-players = The arena takes { $limit } players at most.
arena-other-owner = { $name } belongs to { $owner } and { $group } to { $host }: a group takes only its owner's units.
arena-rune-whole-days = The rune "{ $kind }" needs a whole number of days.
arena-help-player = Make or select the player who pays for new units and owns them. AMOUNT sets that purse.
arena-help-remove = Remove a unit with its members, or a forged weapon. Nothing is refunded.
arena-help-next = End the arena's day: timed runes have one day less.
