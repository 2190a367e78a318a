# The journal
workshop-hero-created = Created with { $hp } HP at ({ $x }, { $y })
workshop-hero-connected = Connected
workshop-hero-disconnected = Disconnected
workshop-hero-entered-combat = Entered combat
workshop-hero-left-combat = Left combat
workshop-hero-became = Status: { $from } → { $to }
workshop-hero-hurt = Took { $points } damage, { $hp } HP left
workshop-hero-healed = Healed by { $points }, now { $hp } HP
workshop-hero-moved = Moved to ({ $x }, { $y })
workshop-hero-took = Took { $item } ({ $weight } kg)
workshop-hero-dropped = Dropped { $item }
workshop-hero-sent = Msg → { $to }: { $text }
workshop-hero-received = Msg ← { $from }: { $text }
workshop-hero-pinged = Ping: { $latency } ms

# Replies
workshop-hero-did = { $name }: { $deed }.
workshop-hero-said = { $name }: { $deed }
workshop-hero-summary = { $name }: { $hp } of { $max } HP, { $status }, at ({ $x }, { $y }).
workshop-hero-selected = You now play { $name }.
workshop-hero-removed = { $name } is removed, with bag and journal.
workshop-hero-imported = { $name } arrives from the sheet.
workshop-hero-replaced = { $name } is replaced by the sheet of the same id.
workshop-hero-id = Id: { $id }
workshop-hero-bag = Bag: { $count ->
        [one] { $count } item
       *[other] { $count } items
    }, { $load } of { $capacity } kg.
workshop-hero-item = { $item }, { $weight } kg.
workshop-hero-journal = Journal:

# Refusals
workshop-hero-verb-connect = connect
workshop-hero-verb-disconnect = disconnect
workshop-hero-verb-enter-combat = enter combat
workshop-hero-verb-leave-combat = leave combat
workshop-hero-verb-damage = take damage
workshop-hero-verb-heal = be healed
workshop-hero-verb-move = move
workshop-hero-verb-take = take an item
workshop-hero-verb-drop = drop an item
workshop-hero-verb-say = send a message
workshop-hero-verb-hear = receive a message
workshop-hero-verb-ping = ping
workshop-hero-not-offline = { $name } cannot { $verb } while offline.
workshop-hero-already-online = { $name } is already online.
workshop-hero-not-fighting = { $name } is not in combat.
workshop-hero-not-in-combat = { $name } cannot { $verb } during combat.
workshop-hero-not-ko = { $name } cannot { $verb } while KO.
workshop-hero-bad-hp = Hit points go from 0 to { $max }, so { $hp } will not do.
workshop-hero-negative-damage = Damage cannot be negative.
workshop-hero-negative-healing = Healing cannot be negative.
workshop-hero-off-the-map = That is off the map: positions range from { $least } to { $most }.
workshop-hero-too-heavy = { $item } is too heavy: the load would be { $load } kg, and the bag holds { $capacity } kg.
workshop-hero-too-many-items = A bag holds { $limit } items at most.
workshop-hero-no-such-item = There is no { $item } in the bag.
workshop-hero-none = There is no hero yet: make one with hero new.
workshop-hero-unknown = There is no hero named { $name }.
workshop-hero-name-taken = There is already a hero named { $name }.
workshop-hero-too-many = The Workshop holds { $limit } heroes at most.
workshop-hero-bad-status = The sheet has { $hp } HP and the status { $status }, but a hero is KO exactly at 0 HP.
workshop-hero-alone = There is no other hero to play.

# Commands
workshop-hero-help-new = Make a character and select it. KG is the bag's capacity.
workshop-hero-help-select = Play another character.
workshop-hero-help-remove = Remove a character, which frees its name.
workshop-hero-help-connect = Go online.
workshop-hero-help-disconnect = Go offline.
workshop-hero-help-enter-combat = Enter combat.
workshop-hero-help-leave-combat = Leave combat.
workshop-hero-help-damage = Lose N hit points.
workshop-hero-help-heal = Gain N hit points, and wake from KO.
workshop-hero-help-move = Shift the position.
workshop-hero-help-take = Put an item in the bag.
workshop-hero-help-drop = Drop the first item of that name.
workshop-hero-help-say = Send a message to a character.
workshop-hero-help-ping = Measure the latency.
workshop-hero-help-sheet = Import a sheet given on the line. Replays record an import this way.
workshop-hero-help-export = Write the character to a JSON file. Only an earlier export is replaced.
workshop-hero-help-import = Read a character from a JSON file and select it.

# The screen
workshop-hero-about = A character is offline, online, in combat or KO, and its status decides what it may do. The journal keeps all that happens. Left and right choose the journal or the bag, and up and down go through it.
workshop-hero-nobody = There is no hero yet.
workshop-hero-hp = HP
workshop-hero-position = Position
workshop-hero-bag-title = Bag
workshop-hero-bag-empty = The bag is empty.
workshop-hero-journal-title = Journal
workshop-hero-advice-create = Press { $key } to make a character.
workshop-hero-advice-connect = Offline, nothing happens. Press { $key } to connect.
workshop-hero-advice-online = Press { $walk } to walk, or { $fight } to pick a fight.
workshop-hero-advice-combat = Press { $hurt } to take a blow, or { $leave } to leave the fight.
workshop-hero-advice-heal = Knocked out. Press { $key } to heal and wake up.
workshop-hero-hp-of = { $hp } of { $max }
workshop-hero-one-of = hero { $number } of { $count }
workshop-hero-at-signpost = at the signpost
workshop-hero-east = { $n } east
workshop-hero-west = { $n } west
workshop-hero-north = { $n } north
workshop-hero-south = { $n } south
workshop-hero-bag-load = { $load } of { $capacity } kg
workshop-hero-everyone = Heroes
workshop-hero-journal-count = { $count } { $count ->
        [one] entry
       *[other] entries
    }
workshop-hero-allows = What this status allows
workshop-hero-can-connect = connect
workshop-hero-can-disconnect = disconnect
workshop-hero-can-enter-combat = enter combat
workshop-hero-can-leave-combat = leave combat
workshop-hero-can-damage = be hurt
workshop-hero-can-heal = heal
workshop-hero-can-move = move
workshop-hero-can-ping = ping
workshop-hero-can-take = take
workshop-hero-can-drop = drop
workshop-hero-can-say = write
workshop-hero-can-hear = receive
workshop-hero-status-offline = An offline hero can only connect. Every new hero starts so, unless made with 0 hit points.
workshop-hero-status-online = Only an online hero can disconnect, or enter combat.
workshop-hero-status-in_combat = A hero in combat must leave it before disconnecting.
workshop-hero-status-ko = A hero is KO exactly at 0 hit points, and wakes online when healed.
workshop-hero-explain-verb = Allowed when: { $statuses }.
workshop-hero-explain-hp = Hit points go from 0 to { $max }. At 0, the hero is KO.
workshop-hero-explain-id = The hero's id. It never changes, even through an export and an import.
workshop-hero-explain-position = From the signpost, x counts east and y counts north.
workshop-hero-explain-bag = An item is refused if the load would go over what the bag holds.
workshop-hero-explain-other = { $name }: { $hp } HP, { $status }, { $position }.
workshop-hero-advice-drop = Press { $key } to drop the selected item.

# Forms
workshop-hero-field-name = Name
workshop-hero-field-hp = Hit points
workshop-hero-field-capacity = Bag (kg)
workshop-hero-field-file = File
workshop-hero-field-dx = East (dx)
workshop-hero-field-dy = North (dy)
workshop-hero-field-item = Item
workshop-hero-field-weight = Weight (kg)
workshop-hero-field-to = To
workshop-hero-field-text = Message
workshop-hero-sample-item = Lantern
workshop-hero-sample-text = Meet me at the mill.
workshop-hero-field-x = East (x)
workshop-hero-field-y = North (y)

# Keys
workshop-hero-key-connect-help = Connect or disconnect
workshop-hero-key-combat-help = Enter or leave combat
workshop-hero-key-move-help = Move
workshop-hero-key-damage-help = Take damage
workshop-hero-key-heal-help = Heal
workshop-hero-key-take-help = Take an item
workshop-hero-key-drop-help = Drop an item
workshop-hero-key-say-help = Send a message
workshop-hero-key-ping-help = Measure the latency
workshop-hero-key-create = new
workshop-hero-key-create-help = Make a character
workshop-hero-key-switch = next hero
workshop-hero-key-switch-help = Play the next character
workshop-hero-key-remove = remove
workshop-hero-key-remove-help = Remove this character
workshop-hero-key-export = export
workshop-hero-key-export-help = Export to a JSON file
workshop-hero-key-import = import
workshop-hero-key-import-help = Import from a JSON file
