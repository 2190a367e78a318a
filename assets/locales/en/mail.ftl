mail-greeting = hello from { $label }
mail-door-is = Door { $door }: { $label }.
mail-forwarded = { $delivered ->
        [one] { $delivered } unread letter is
       *[other] { $delivered } unread letters are
    } forwarded.
mail-not-forwarded = Message not delivered: { $undelivered ->
        [one] { $undelivered } unread letter goes
       *[other] { $undelivered } unread letters go
    } to the tray.
mail-tray-empty = The tray is empty.
mail-retried = { $delivered ->
        [one] { $delivered } letter
       *[other] { $delivered } letters
    } delivered, { $undelivered } back in the tray.
mail-retried-some = { $delivered ->
        [one] { $delivered } letter
       *[other] { $delivered } letters
    } delivered before the limit on knocks. Retry again for the { $untried } untried.
mail-knocks = { $knocks ->
        [one] { $knocks } knock
       *[other] { $knocks } knocks
    }
mail-undelivered = To { $to }: message not delivered after { $knocks }. It waits in the tray.
mail-order-lost = To { $to }: message not delivered after { $knocks }. An order is not kept.
mail-delivered = Delivered to { $to } at door { $door }, after { $knocks }.
mail-broadcast = Delivered to { $count } buildings, after { $knocks }.
mail-reply = Reply: { $reply }
mail-town = The town has { $doors ->
        [one] { $doors } door
       *[other] { $doors } doors
    }.
mail-door = Door { $door }: { $label }, { $letters ->
        [0] no letters
        [one] { $letters } letter
       *[other] { $letters } letters
    }.
mail-letter = Letter: { $text }
mail-book-entry = In the book: { $name } at door { $door }.
mail-tray-entry = Undelivered, to { $to }: { $text }

# Refusals.
mail-reserved = The name { $name } is reserved for broadcasts.
mail-no-such-door = There is no door { $door }: the town has { $doors ->
        [0] no doors
        [one] { $doors } door
       *[other] { $doors } doors
    }.
mail-not-a-house = Door { $door } is a building, not a house.
mail-too-many-doors = A town has { $limit } doors at most.
mail-too-many-letters = The town holds { $limit } letters at most: collect some first.

# Commands.
mail-help-building = Add a building.
mail-help-house = Add an empty house.
mail-help-family = Move a family into a house, or empty it.
mail-help-send = Post a letter. The address citybroadcast reaches every building.
mail-help-order = Post an order: greet or collect.
mail-help-retry = Post the undelivered letters again.

# The screen.
mail-about = The office never knows who is behind a door: it tries the one in its book, then knocks at the others in order. ✗ marks a door that refused the last delivery, and the one that accepted stands open. The yellow figure on a house counts the letters in its mailbox. Move a family, and its unread letters follow.
mail-key-send = send
mail-key-send-help = Post a letter
mail-key-order = order
mail-key-order-help = Post an order
mail-key-broadcast = broadcast
mail-key-broadcast-help = Post a letter to every building
mail-key-family = move in
mail-key-family-help = Move a family into this house
mail-key-vacate = move out
mail-key-vacate-help = Empty this house, and forward its letters
mail-key-house = house
mail-key-house-help = Add an empty house
mail-key-building = building
mail-key-building-help = Add a building
mail-key-retry = retry
mail-key-retry-help = Post the undelivered letters again
mail-key-pane = lists
mail-key-pane-help = Scroll the mailbox, the book or the tray
mail-field-to = To
mail-field-text = Text
mail-field-order = Order
mail-field-name = Name
mail-choice-greet = greet
mail-choice-collect = collect the letters
mail-sample-text = Wish you were here
mail-sample-building = library
mail-advice-build = The street is bare: { $house } adds a house, and { $building } a building.
mail-advice-family = Nobody lives here. Press { $key } to move a family in.
mail-advice-retry = Letters wait in the tray. Give their family a house, then press { $key }.
mail-advice-send = Press { $key } to post a letter, and watch the office look for its door.
mail-box-title = Mailbox
mail-book-title = Address book
mail-tray-title = Undelivered tray
mail-advice-building = A building accepts every broadcast, and mail to the name on its sign.
mail-box-at = Mailbox at { $door }
mail-box-purpose = Letters wait here, oldest first, and follow a family that moves.
mail-book-purpose = The office writes down each door that accepts, and tries it first next time.
mail-tray-purpose = A letter that no door accepts is kept here, to be posted again.
mail-book-line = { $name } at { $door }
mail-tray-for = To { $to }:
mail-book-stale = (moved)
mail-route = Knocks for { $to }:
mail-route-none = The office tries the door in its book, then knocks at the others in order.
mail-route-booked = { $door } (from the book)
mail-route-others = { $n } others
mail-more-doors = { $n ->
        [one] { $n } more door
       *[other] { $n } more doors
    }
