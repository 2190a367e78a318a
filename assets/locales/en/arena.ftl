# What happened.
arena-player-joined = { $name } joins the arena, and pays from a purse of { $purse }.
arena-player-selected = { $name } pays, from a purse of { $purse }.
arena-purse = { $name }'s purse holds { $purse }.
arena-recruited = { $name } the { $race } joins for { $cost }. { $left }
arena-raised = The { $formation } { $name } ({ $count } × { $race }) costs { $cost }. { $left }
arena-left = { $name } has { $purse ->
        [one] { $purse } coin
       *[other] { $purse } coins
    } left.
arena-enlisted = { $name } enlists in { $group }.
arena-forged = The { $kind } { $name } leaves the forge.
arena-equipped = { $name } takes up { $weapon }.
arena-unequipped = { $name } goes back to its own { $kind }.
arena-improved = { $name } gains { $rune }: strength { $strength }, protection { $protection }.
arena-rune-gone = { $name } loses the rune "{ $kind }".
arena-struck = { $attacker } strikes { $target } for { $damage }.
arena-forecast = { $blow }. { $outcome }
arena-fell = { $name } falls.
arena-lost-fighters = { $name } loses { $count ->
        [one] { $count } fighter
       *[other] { $count } fighters
    }.
arena-removed = { $members ->
        [0] { $name } is removed.
        [one] { $name } is removed, with its one member.
       *[other] { $name } is removed, with its { $members } members.
    }
arena-disbanded = { $name } has no member left, and goes too.
arena-fatigue-on = Fatigue is on.
arena-fatigue-off = Fatigue is off.
arena-day-ended = The arena's day ends.

# Descriptions.
arena-unit = { $name }, { $kind }: strength { $strength }, protection { $protection }, vitality { $vitality }.
arena-weapon = { $name }, forged { $kind }: strength { $strength }, protection { $protection }.
arena-fighter = Weapon: { $weapon }; { $feature }.
arena-feature = { $feature }: { $value }
arena-members = { $count ->
        [one] { $count } member
       *[other] { $count } members
    }: { $names }.
arena-owner = Owner: { $name }.
arena-runes = Runes: { $runes }.
arena-then = { ", then " }
arena-days-left = { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
arena-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
arena-rune-with-days = { $kind }, { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
arena-rune-with-blows = { $kind }, { $count ->
        [one] { $count } blow left
       *[other] { $count } blows left
    }
arena-coins = { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
arena-weapons = { $count ->
        [0] empty
        [one] { $count } weapon
       *[other] { $count } weapons
    }

# What each rune does.
arena-effect-amplified = An amplified rune adds { $n } to strength.
arena-effect-warded = A warded rune adds { $n } to protection.
arena-effect-magic = A magic rune multiplies both figures by { $n }.
arena-effect-fleeting = A fleeting rune doubles strength until its blows are spent.
arena-effect-timed = A timed rune doubles strength for as many days as it has left.
arena-effect-vengeful = A vengeful rune adds { $n } to strength for each full { $step } vitality lost.
arena-effect-invisible = An invisible rune halves the target's protection, if every attacker has one.

# The steps of a sum, and their rules.
arena-step-fatigue = fatigue
arena-step-members = { $count ->
        [one] { $count } fighter standing
       *[other] { $count } fighters standing
    }
arena-step-earlier = first { $count } steps
arena-step-total = In all
arena-times-percent = × { $percent }%
arena-rule-weapon = Every weapon of this kind starts from these figures.
arena-rule-fatigue = With fatigue on, a fighter's figures shrink with its vitality.
arena-rule-members = The standing members' figures are added up, after their runes and fatigue.
arena-rule-formation = This kind of group multiplies its members' sum by { $multiplier }.
arena-rule-army = An army adds up its generals and its groups.
arena-rule-earlier = A taller window shows every step.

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
arena-too-many-players = The arena takes { $limit } players at most.
arena-already-enlisted = { $name } is already in { $group }.
arena-not-admitted = { $name } is a group, and only an army takes groups.
arena-army-in-army = { $name } cannot join: an army takes groups, but never another army.
arena-other-owner = { $name } belongs to { $owner } and { $group } to { $host }: both need the same owner.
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
arena-rune-whole-days = The rune "{ $kind }" needs a whole number of days.
arena-no-target = { $name } has nobody to strike: recruit someone.
arena-no-enlisting = Enlisting takes a group, and another unit to join it.
arena-no-fighter = There is nobody to wield it: recruit a fighter.
arena-select-unit = Select a fighter or a group first.
arena-select-thing = Select a unit or a weapon first.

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
arena-help-player = Make or select the player who pays for new units and owns them. AMOUNT sets that purse.
arena-help-remove = Remove a unit with its members, or a forged weapon. Nothing is refunded.
arena-help-next = End the arena's day: timed runes have one day less.
arena-help-show = Describe the arena, or one unit or weapon.

# The screen.
arena-about = Recruit fighters, group them, forge weapons and stack runes, then see who hurts whom. Up and down move in the list, right unfolds and left folds. Every form shows its outcome before you confirm.
arena-pays = { $name } pays
arena-strip-fatigue-on = fatigue on
arena-strip-fatigue-off = fatigue off
arena-strip-end-day = end day
arena-armoury = Armoury
arena-note-fallen = fallen
arena-note-hurt = vitality { $vitality }
arena-damage = { $damage ->
        [0] no damage
       *[other] { $damage } damage
    }
arena-strength = Strength
arena-protection = Protection
arena-cost = Cost
arena-vitality = Vitality { $vitality } of { $full }
arena-standing = { $standing } of { $fighters } standing
arena-wielder = Wielded by { $name }.
arena-no-wielder = Nobody wields it.
arena-card-kind = { $owner }'s { $kind }
arena-card-forged = forged weapon
arena-card-pays = This player pays for new units, and owns them.
arena-card-waits = Another player pays for new units now.
arena-card-armoury = Forging is free. A forged weapon has no owner, and one wielder at a time.
arena-verdict = Its blow would deal { $damage } to { $name }.
arena-reason = Strength { $strength }, less protection { $protection }.
arena-reason-invisible = Invisible: strength { $strength }, less half of protection { $protection }.
arena-rival-fallen = { $name } has fallen.
arena-aside-blows = Damage against each unit
arena-aside-deals = Deals
arena-aside-takes = Takes
arena-aside-units = Units
arena-aside-weapons = Forged weapons
arena-explain-payer = This player pays for new units, and owns them. Click to change player.
arena-explain-purse = The purse that pays. Click to set it.
arena-explain-end-day = Ending the arena's day takes one day from every timed rune.
arena-explain-vitality = Blows take vitality away, and a fighter falls at 0.
arena-explain-open = Click to fold this list away.
arena-explain-folded = { $count ->
        [one] Click to unfold one row.
       *[other] Click to unfold { $count } rows.
    }
arena-explain-dummy = Only a straw dummy stands here. Click to recruit a real rival.
arena-advice-recruit = Press { $key } to recruit a fighter.
arena-advice-player = Press { $key } to make this player the one who pays.
arena-advice-attack = Press { $key } to strike. The damage is shown before you confirm.
arena-advice-group = Press { $unfold } to unfold a group's members, and { $fold } to fold them away.
arena-advice-fallen = Press { $undo } to undo the last move, or { $key } to remove the fallen.
arena-advice-forge = Press { $key } to forge a weapon.
arena-advice-weapon = Press { $key } to add a rune. Their order matters.

# Forms.
arena-form-for = { $name }: { $title }
arena-who-pays = Who pays?
arena-player-entry = { $name }, { $purse ->
        [one] { $purse } coin
       *[other] { $purse } coins
    }
arena-new-player = New player
arena-own-weapon = its own weapon
arena-field-name = Name
arena-field-race = Race
arena-field-trait = Trait (optional)
arena-field-count = Members
arena-field-weapon = Weapon
arena-field-rune = Rune
arena-field-number = Number
arena-field-fighter = Fighter
arena-field-group = Group
arena-field-unit = Unit
arena-field-target = Target
arena-field-coins = Coins

# Keys.
arena-make-pay = choose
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
arena-key-remove = remove
arena-key-remove-help = Remove the selected unit or weapon
arena-key-player = player
arena-key-player-help = Change the player who pays, or add one
arena-key-purse = purse
arena-key-purse-help = Set the purse
arena-key-fatigue = fatigue
arena-key-fatigue-help = Turn fatigue on or off

# The rule book.
arena-book-players = Each player has a purse, which starts at { $purse } coins. The selected player pays for new units, and owns them. A group takes only its owner's units, but any unit may strike any other.
arena-book-removing = Removing a unit or a forged weapon frees its name, and refunds nothing. A group takes its members with it, and goes when it loses its last one.
