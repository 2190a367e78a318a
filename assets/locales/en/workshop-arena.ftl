# What happened.
workshop-arena-player-joined = { $name } joins the arena, and pays from a purse of { $purse }.
workshop-arena-player-selected = { $name } pays, from a purse of { $purse }.
workshop-arena-purse = { $name }'s purse holds { $purse }.
workshop-arena-recruited = { $name } the { $race } joins for { $cost }. { $left }
workshop-arena-raised = The { $formation } { $name } ({ $count } × { $race }) costs { $cost }. { $left }
workshop-arena-left = { $name } has { $purse ->
        [one] { $purse } coin
       *[other] { $purse } coins
    } left.
workshop-arena-enlisted = { $name } enlists in { $group }.
workshop-arena-forged = The { $kind } { $name } leaves the forge.
workshop-arena-equipped = { $name } takes up { $weapon }.
workshop-arena-unequipped = { $name } goes back to its own { $kind }.
workshop-arena-improved = { $name } gains { $rune }: strength { $strength }, protection { $protection }.
workshop-arena-group-improved = { $name } gains { $rune } on { $count ->
        [one] { $count } weapon
       *[other] { $count } weapons
    }: strength { $strength }, protection { $protection }.
workshop-arena-rune-gone = { $name } loses the rune "{ $kind }".
workshop-arena-struck = { $attacker } strikes { $target } for { $damage }.
workshop-arena-forecast = { $blow }. { $outcome }
workshop-arena-fell = { $name } falls.
workshop-arena-lost-fighters = { $name } loses { $count ->
        [one] { $count } fighter
       *[other] { $count } fighters
    }.
workshop-arena-removed = { $members ->
        [0] { $name } is removed.
        [one] { $name } is removed, with its one member.
       *[other] { $name } is removed, with its { $members } members.
    }
workshop-arena-disbanded = { $name } has no member left, and goes too.
workshop-arena-fatigue-on = Fatigue is on.
workshop-arena-fatigue-off = Fatigue is off.
workshop-arena-day-ended = The arena's day ends.

# Descriptions.
workshop-arena-unit = { $name }, { $kind }: strength { $strength }, protection { $protection }, vitality { $vitality }.
workshop-arena-weapon = { $name }, forged { $kind }: strength { $strength }, protection { $protection }.
workshop-arena-fighter = Weapon: { $weapon }; { $feature }.
workshop-arena-feature = { $feature }: { $value }
workshop-arena-members = { $count ->
        [one] { $count } member
       *[other] { $count } members
    }: { $names }.
workshop-arena-owner = Owner: { $name }.
workshop-arena-runes = Runes: { $runes }.
workshop-arena-then = { ", then " }
workshop-arena-days-left = { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
workshop-arena-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
workshop-arena-rune-with-days = { $kind }, { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
workshop-arena-rune-with-blows = { $kind }, { $count ->
        [one] { $count } blow left
       *[other] { $count } blows left
    }
workshop-arena-coins = { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
workshop-arena-weapons = { $count ->
        [0] empty
        [one] { $count } weapon
       *[other] { $count } weapons
    }

# What each rune does.
workshop-arena-effect-amplified = An amplified rune adds { $n } to strength.
workshop-arena-effect-warded = A warded rune adds { $n } to protection.
workshop-arena-effect-magic = A magic rune multiplies both figures by { $n }.
workshop-arena-effect-fleeting = A fleeting rune doubles strength until its blows are spent.
workshop-arena-effect-timed = A timed rune doubles strength for as many days as it has left.
workshop-arena-effect-vengeful = A vengeful rune adds { $n } to strength for each full { $step } vitality lost.
workshop-arena-effect-invisible = An invisible rune halves the target's protection, if every attacker has one.

# The steps of a sum, and their rules.
workshop-arena-step-fatigue = fatigue
workshop-arena-step-members = { $count ->
        [one] { $count } fighter standing
       *[other] { $count } fighters standing
    }
workshop-arena-step-earlier = first { $count } steps
workshop-arena-step-total = In all
workshop-arena-times-percent = × { $percent }%
workshop-arena-rule-weapon = Every weapon of this kind starts from these figures.
workshop-arena-rule-fatigue = With fatigue on, a fighter's figures shrink with its vitality.
workshop-arena-rule-members = The standing members' figures are added up, after their runes and fatigue.
workshop-arena-rule-formation = This kind of group multiplies its members' sum by { $multiplier }.
workshop-arena-rule-army = An army adds up its generals and its groups.
workshop-arena-rule-earlier = A taller window shows every step.

# Refusals.
workshop-arena-unknown-race = There is no race "{ $word }". { $advice }
workshop-arena-unknown-kind = There is no kind of weapon "{ $word }". { $advice }
workshop-arena-unknown = Nothing in the arena is named { $name }.
workshop-arena-name-taken = The name { $name } is already taken in the arena.
workshop-arena-not-a-unit = { $name } is a weapon, not a fighter or a group.
workshop-arena-not-a-fighter = { $name } is a group: choose one of its fighters.
workshop-arena-not-a-group = { $name } is a fighter, not a group.
workshop-arena-not-forged = No forged weapon is named { $name }: forge it first.
workshop-arena-purse-short = That costs { $cost }, and { $name }'s purse holds only { $purse }.
workshop-arena-bad-size = A group has from 1 to { $limit } members.
workshop-arena-too-many-units = The arena holds { $limit } fighters and groups at most.
workshop-arena-too-many-weapons = The armoury holds { $limit } weapons at most.
workshop-arena-too-many-players = The arena takes { $limit } players at most.
workshop-arena-already-enlisted = { $name } is already in { $group }.
workshop-arena-not-admitted = { $name } is a group, and only an army takes groups.
workshop-arena-army-in-army = { $name } cannot join: an army takes groups, but never another army.
workshop-arena-other-owner = { $name } belongs to { $owner } and { $group } to { $host }: both need the same owner.
workshop-arena-wielded = { $wielder } already wields { $weapon }.
workshop-arena-too-many-runes = A weapon carries { $limit } runes at most.
workshop-arena-too-strong = That rune could take the weapon past the limit of { $limit }.
workshop-arena-member-overload = { $member } cannot take this rune, so nobody does. { $why }
workshop-arena-fallen = { $name } has fallen, and can neither strike nor be struck.
workshop-arena-strikes-itself = { $name } cannot strike itself.
workshop-arena-same-side = { $member } is a member of { $group }: they cannot strike each other.
workshop-arena-rune-needs-number = The rune "{ $kind }" needs a number.
workshop-arena-rune-takes-no-number = The rune "{ $kind }" takes no number.
workshop-arena-rune-above-zero = The number of the rune "{ $kind }" must be above 0.
workshop-arena-rune-whole-blows = The rune "{ $kind }" needs a whole number of blows.
workshop-arena-rune-whole-days = The rune "{ $kind }" needs a whole number of days.
workshop-arena-no-target = { $name } has nobody to strike: recruit someone.
workshop-arena-no-enlisting = Enlisting takes a group, and another unit to join it.
workshop-arena-no-fighter = There is nobody to wield it: recruit a fighter.
workshop-arena-select-unit = Select a fighter or a group first.
workshop-arena-select-thing = Select a unit or a weapon first.

# Commands.
workshop-arena-help-recruit = Recruit a fighter. TEXT is its trait, rolled if left out.
workshop-arena-help-horde = Raise a horde: cheap, and weaker than its sum.
workshop-arena-help-battalion = Raise a battalion: stronger than its sum.
workshop-arena-help-army = Raise an army under one general.
workshop-arena-help-enlist = Put a unit in a group, for free.
workshop-arena-help-forge = Forge a named weapon.
workshop-arena-help-equip = Give a fighter a forged weapon, or its own again.
workshop-arena-help-improve = Add a rune to a forged weapon, to the one in a fighter's hand, or to those of all a group's standing fighters.
workshop-arena-help-attack = Strike one blow.
workshop-arena-help-fatigue = Whether wounds weaken a fighter.
workshop-arena-help-purse = Set the selected player's purse.
workshop-arena-help-player = Make or select the player who pays for new units and owns them. AMOUNT sets that purse.
workshop-arena-help-remove = Remove a unit with its members, or a forged weapon. Nothing is refunded.
workshop-arena-help-next = End the arena's day: timed runes have one day less.
workshop-arena-help-show = Describe the arena, or one unit or weapon.

# The screen.
workshop-arena-about = Recruit fighters, group them, forge weapons and stack runes, then see who hurts whom. Up and down move in the list, right unfolds and left folds. Every form shows its outcome before you confirm.
workshop-arena-pays = { $name } pays
workshop-arena-strip-fatigue-on = fatigue on
workshop-arena-strip-fatigue-off = fatigue off
workshop-arena-strip-end-day = end day
workshop-arena-armoury = Armoury
workshop-arena-note-fallen = fallen
workshop-arena-note-hurt = vitality { $vitality }
workshop-arena-damage = { $damage ->
        [0] no damage
       *[other] { $damage } damage
    }
workshop-arena-strength = Strength
workshop-arena-protection = Protection
workshop-arena-cost = Cost
workshop-arena-vitality = Vitality { $vitality } of { $full }
workshop-arena-standing = { $standing } of { $fighters } standing
workshop-arena-wielder = Wielded by { $name }.
workshop-arena-no-wielder = Nobody wields it.
workshop-arena-card-kind = { $owner }'s { $kind }
workshop-arena-card-forged = forged weapon
workshop-arena-card-pays = This player pays for new units, and owns them.
workshop-arena-card-waits = Another player pays for new units now.
workshop-arena-card-armoury = Forging is free. A forged weapon has no owner, and one wielder at a time.
workshop-arena-verdict = Its blow would deal { $damage } to { $name }.
workshop-arena-reason = Strength { $strength }, less protection { $protection }.
workshop-arena-reason-invisible = Invisible: strength { $strength }, less half of protection { $protection }.
workshop-arena-rival-fallen = { $name } has fallen.
workshop-arena-aside-blows = Damage against each unit
workshop-arena-aside-deals = Deals
workshop-arena-aside-takes = Takes
workshop-arena-aside-units = Units
workshop-arena-aside-weapons = Forged weapons
workshop-arena-explain-payer = This player pays for new units, and owns them. Click to change player.
workshop-arena-explain-purse = The purse that pays. Click to set it.
workshop-arena-explain-end-day = Ending the arena's day takes one day from every timed rune.
workshop-arena-explain-vitality = Blows take vitality away, and a fighter falls at 0.
workshop-arena-explain-open = Click to fold this list away.
workshop-arena-explain-folded = { $count ->
        [one] Click to unfold one row.
       *[other] Click to unfold { $count } rows.
    }
workshop-arena-explain-dummy = Only a straw dummy stands here. Click to recruit a real rival.
workshop-arena-advice-recruit = Press { $key } to recruit a fighter.
workshop-arena-advice-player = Press { $key } to make this player the one who pays.
workshop-arena-advice-attack = Press { $key } to strike. The damage is shown before you confirm.
workshop-arena-advice-group = Press { $unfold } to unfold a group's members, and { $fold } to fold them away.
workshop-arena-advice-fallen = Press { $undo } to undo the last move, or { $key } to remove the fallen.
workshop-arena-advice-forge = Press { $key } to forge a weapon.
workshop-arena-advice-weapon = Press { $key } to add a rune. Their order matters.

# Forms.
workshop-arena-form-for = { $name }: { $title }
workshop-arena-who-pays = Who pays?
workshop-arena-player-entry = { $name }, { $purse ->
        [one] { $purse } coin
       *[other] { $purse } coins
    }
workshop-arena-new-player = New player
workshop-arena-own-weapon = its own weapon
workshop-arena-field-name = Name
workshop-arena-field-race = Race
workshop-arena-field-trait = Trait (optional)
workshop-arena-field-count = Members
workshop-arena-field-weapon = Weapon
workshop-arena-field-rune = Rune
workshop-arena-field-number = Number
workshop-arena-field-fighter = Fighter
workshop-arena-field-group = Group
workshop-arena-field-unit = Unit
workshop-arena-field-target = Target
workshop-arena-field-coins = Coins

# Keys.
workshop-arena-make-pay = choose
workshop-arena-key-attack = attack
workshop-arena-key-attack-help = Strike a blow
workshop-arena-key-recruit = recruit
workshop-arena-key-recruit-help = Recruit a fighter
workshop-arena-key-horde = horde
workshop-arena-key-horde-help = Raise a horde
workshop-arena-key-battalion = battalion
workshop-arena-key-battalion-help = Raise a battalion
workshop-arena-key-army = army
workshop-arena-key-army-help = Raise an army under a general
workshop-arena-key-enlist = enlist
workshop-arena-key-enlist-help = Enlist in a group
workshop-arena-key-forge = forge
workshop-arena-key-forge-help = Forge a weapon
workshop-arena-key-equip = wield
workshop-arena-key-equip-help = Change weapon
workshop-arena-key-improve = rune
workshop-arena-key-improve-help = Add a rune
workshop-arena-key-remove = remove
workshop-arena-key-remove-help = Remove the selected unit or weapon
workshop-arena-key-player = player
workshop-arena-key-player-help = Change the player who pays, or add one
workshop-arena-key-purse = purse
workshop-arena-key-purse-help = Set the purse
workshop-arena-key-fatigue = fatigue
workshop-arena-key-fatigue-help = Turn fatigue on or off

# The rule book.
workshop-arena-book-players = Each player has a purse, which starts at { $purse } coins. The selected player pays for new units, and owns them. A group takes only its owner's units, but any unit may strike any other.
workshop-arena-book-removing = Removing a unit or a forged weapon frees its name, and refunds nothing. A group takes its members with it, and goes when it loses its last one.
