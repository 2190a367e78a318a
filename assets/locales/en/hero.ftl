# The journal
hero-created = Created with { $hp } HP at ({ $x }, { $y })
hero-connected = Connected
hero-disconnected = Disconnected
hero-entered-combat = Entered combat
hero-left-combat = Left combat
hero-became = Status: { $from } → { $to }
hero-hurt = Took { $points } damage, { $hp } HP left
hero-healed = Healed by { $points }, now { $hp } HP
hero-moved = Moved to ({ $x }, { $y })
hero-took = Took { $item } ({ $weight } kg)
hero-dropped = Dropped { $item }
hero-sent = Msg → { $to }: { $text }
hero-received = Msg ← { $from }: { $text }
hero-pinged = Ping: { $latency } ms

# Replies
hero-did = { $name }: { $deed }.
hero-said = { $name }: { $deed }
hero-summary = { $name }: { $hp } of { $max } HP, { $status }, at ({ $x }, { $y }).
hero-selected = You now play { $name }.
hero-removed = { $name } is removed, with bag and journal.
hero-imported = { $name } arrives from the sheet.
hero-replaced = { $name } is replaced by the sheet of the same id.
hero-id = Id: { $id }
hero-bag = Bag: { $count ->
        [one] { $count } item
       *[other] { $count } items
    }, { $load } of { $capacity } kg.
hero-item = { $item }, { $weight } kg.
hero-journal = Journal:

# Refusals
hero-verb-connect = connect
hero-verb-disconnect = disconnect
hero-verb-enter-combat = enter combat
hero-verb-leave-combat = leave combat
hero-verb-damage = take damage
hero-verb-heal = be healed
hero-verb-move = move
hero-verb-take = take an item
hero-verb-drop = drop an item
hero-verb-say = send a message
hero-verb-hear = receive a message
hero-verb-ping = ping
hero-not-offline = { $name } cannot { $verb } while offline.
hero-already-online = { $name } is already online.
hero-not-fighting = { $name } is not in combat.
hero-not-in-combat = { $name } cannot { $verb } during combat.
hero-not-ko = { $name } cannot { $verb } while KO.
hero-bad-hp = Hit points go from 0 to { $max }, so { $hp } will not do.
hero-negative-damage = Damage cannot be negative.
hero-negative-healing = Healing cannot be negative.
hero-off-the-map = That is off the map: positions range from { $least } to { $most }.
hero-too-heavy = { $item } is too heavy: the load would be { $load } kg, and the bag holds { $capacity } kg.
hero-too-many-items = A bag holds { $limit } items at most.
hero-no-such-item = There is no { $item } in the bag.
hero-none = There is no hero yet: make one with hero new.
hero-unknown = There is no hero named { $name }.
hero-name-taken = There is already a hero named { $name }.
hero-too-many = The Workshop holds { $limit } heroes at most.
hero-bad-status = The sheet has { $hp } HP and the status { $status }, but a hero is KO exactly at 0 HP.
hero-alone = There is no other hero to play.

# Commands
hero-help-new = Make a character and select it. KG is the bag's capacity.
hero-help-select = Play another character.
hero-help-remove = Remove a character, which frees its name.
hero-help-connect = Go online.
hero-help-disconnect = Go offline.
hero-help-enter-combat = Enter combat.
hero-help-leave-combat = Leave combat.
hero-help-damage = Lose N hit points.
hero-help-heal = Gain N hit points, and wake from KO.
hero-help-move = Shift the position.
hero-help-take = Put an item in the bag.
hero-help-drop = Drop the first item of that name.
hero-help-say = Send a message to a character.
hero-help-ping = Measure the latency.
hero-help-sheet = Import a sheet given on the line. Replays record an import this way.
hero-help-export = Write the character to a JSON file. Only an earlier export is replaced.
hero-help-import = Read a character from a JSON file and select it.

# The screen
hero-about = A character is offline, online, in combat or KO, and its status decides what it may do. The journal keeps all that happens. Left and right choose the journal or the bag, and up and down go through it.
hero-nobody = There is no hero yet.
hero-hp = HP
hero-position = Position
hero-bag-title = Bag
hero-bag-empty = The bag is empty.
hero-journal-title = Journal
hero-advice-create = Press { $key } to make a character.
hero-advice-connect = Offline, nothing happens. Press { $key } to connect.
hero-advice-online = Press { $walk } to walk, or { $fight } to pick a fight.
hero-advice-combat = Press { $hurt } to take a blow, or { $leave } to leave the fight.
hero-advice-heal = Knocked out. Press { $key } to heal and wake up.
hero-hp-of = { $hp } of { $max }
hero-one-of = hero { $number } of { $count }
hero-at-signpost = at the signpost
hero-east = { $n } east
hero-west = { $n } west
hero-north = { $n } north
hero-south = { $n } south
hero-bag-load = { $load } of { $capacity } kg
hero-everyone = Heroes
hero-journal-count = { $count } { $count ->
        [one] entry
       *[other] entries
    }
hero-allows = What this status allows
hero-can-connect = connect
hero-can-disconnect = disconnect
hero-can-enter-combat = enter combat
hero-can-leave-combat = leave combat
hero-can-damage = be hurt
hero-can-heal = heal
hero-can-move = move
hero-can-ping = ping
hero-can-take = take
hero-can-drop = drop
hero-can-say = write
hero-can-hear = receive
hero-status-offline = An offline hero can only connect. Every new hero starts so, unless made with 0 hit points.
hero-status-online = Only an online hero can disconnect, or enter combat.
hero-status-in_combat = A hero in combat must leave it before disconnecting.
hero-status-ko = A hero is KO exactly at 0 hit points, and wakes online when healed.
hero-explain-verb = Allowed when: { $statuses }.
hero-explain-hp = Hit points go from 0 to { $max }. At 0, the hero is KO.
hero-explain-id = The hero's id. It never changes, even through an export and an import.
hero-explain-position = From the signpost, x counts east and y counts north.
hero-explain-bag = An item is refused if the load would go over what the bag holds.
hero-explain-other = { $name }: { $hp } HP, { $status }, { $position }.
hero-advice-drop = Press { $key } to drop the selected item.

# Forms
hero-field-name = Name
hero-field-hp = Hit points
hero-field-capacity = Bag (kg)
hero-field-file = File
hero-field-dx = East (dx)
hero-field-dy = North (dy)
hero-field-item = Item
hero-field-weight = Weight (kg)
hero-field-to = To
hero-field-text = Message
hero-sample-item = Lantern
hero-sample-text = Meet me at the mill.
hero-field-x = East (x)
hero-field-y = North (y)

# Keys
hero-key-connect-help = Connect or disconnect
hero-key-combat-help = Enter or leave combat
hero-key-move-help = Move
hero-key-damage-help = Take damage
hero-key-heal-help = Heal
hero-key-take-help = Take an item
hero-key-drop-help = Drop an item
hero-key-say-help = Send a message
hero-key-ping-help = Measure the latency
hero-key-create = new
hero-key-create-help = Make a character
hero-key-switch = next hero
hero-key-switch-help = Play the next character
hero-key-remove = remove
hero-key-remove-help = Remove this character
hero-key-export = export
hero-key-export-help = Export to a JSON file
hero-key-import = import
hero-key-import-help = Import from a JSON file
