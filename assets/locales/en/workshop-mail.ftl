workshop-mail-greeting = hello from { $label }
workshop-mail-door-is = Door { $door }: { $label }.
workshop-mail-forwarded = { $delivered ->
        [one] { $delivered } unread letter is
       *[other] { $delivered } unread letters are
    } forwarded.
workshop-mail-not-forwarded = Message not delivered: { $undelivered ->
        [one] { $undelivered } unread letter goes
       *[other] { $undelivered } unread letters go
    } to the tray.
workshop-mail-tray-empty = The tray is empty.
workshop-mail-retried = { $delivered ->
        [one] { $delivered } letter
       *[other] { $delivered } letters
    } delivered, { $undelivered } back in the tray.
workshop-mail-retried-some = { $delivered ->
        [one] { $delivered } letter
       *[other] { $delivered } letters
    } delivered before the limit on knocks. Retry again for the { $untried } untried.
workshop-mail-knocks = { $knocks ->
        [one] { $knocks } knock
       *[other] { $knocks } knocks
    }
workshop-mail-undelivered = To { $to }: message not delivered after { $knocks }. It waits in the tray.
workshop-mail-order-lost = To { $to }: message not delivered after { $knocks }. An order is not kept.
workshop-mail-delivered = Delivered to { $to } at door { $door }, after { $knocks }.
workshop-mail-broadcast = Delivered to { $count } buildings, after { $knocks }.
workshop-mail-reply = Reply: { $reply }
workshop-mail-town = The town has { $doors ->
        [one] { $doors } door
       *[other] { $doors } doors
    }.
workshop-mail-door = Door { $door }: { $label }, { $letters ->
        [0] no letters
        [one] { $letters } letter
       *[other] { $letters } letters
    }.
workshop-mail-letter = Letter: { $text }
workshop-mail-book-entry = In the book: { $name } at door { $door }.
workshop-mail-tray-entry = Undelivered, to { $to }: { $text }

# Refusals.
workshop-mail-reserved = The name { $name } is reserved for broadcasts.
workshop-mail-no-such-door = There is no door { $door }: the town has { $doors ->
        [0] no doors
        [one] { $doors } door
       *[other] { $doors } doors
    }.
workshop-mail-not-a-house = Door { $door } is a building, not a house.
workshop-mail-too-many-doors = A town has { $limit } doors at most.
workshop-mail-too-many-letters = The town holds { $limit } letters at most: collect some first.

# Commands.
workshop-mail-help-building = Add a building.
workshop-mail-help-house = Add an empty house.
workshop-mail-help-family = Move a family into a house, or empty it.
workshop-mail-help-send = Post a letter. The address citybroadcast reaches every building.
workshop-mail-help-order = Post an order: greet or collect.
workshop-mail-help-retry = Post the undelivered letters again.

# The screen.
workshop-mail-about = The office never knows who is behind a door: it tries the one in its book, then knocks at the others in order. ✗ marks a door that refused the last delivery, and the one that accepted stands open. The yellow figure on a house counts the letters in its mailbox. Move a family, and its unread letters follow.
workshop-mail-key-send = send
workshop-mail-key-send-help = Post a letter
workshop-mail-key-order = order
workshop-mail-key-order-help = Post an order
workshop-mail-key-broadcast = broadcast
workshop-mail-key-broadcast-help = Post a letter to every building
workshop-mail-key-family = move in
workshop-mail-key-family-help = Move a family into this house
workshop-mail-key-vacate = move out
workshop-mail-key-vacate-help = Empty this house, and forward its letters
workshop-mail-key-house = house
workshop-mail-key-house-help = Add an empty house
workshop-mail-key-building = building
workshop-mail-key-building-help = Add a building
workshop-mail-key-retry = retry
workshop-mail-key-retry-help = Post the undelivered letters again
workshop-mail-key-pane = lists
workshop-mail-key-pane-help = Scroll the mailbox, the book or the tray
workshop-mail-field-to = To
workshop-mail-field-text = Text
workshop-mail-field-order = Order
workshop-mail-field-name = Name
workshop-mail-choice-greet = greet
workshop-mail-choice-collect = collect the letters
workshop-mail-sample-text = Wish you were here
workshop-mail-sample-building = library
workshop-mail-advice-build = The street is bare: { $house } adds a house, and { $building } a building.
workshop-mail-advice-family = Nobody lives here. Press { $key } to move a family in.
workshop-mail-advice-retry = Letters wait in the tray. Give their family a house, then press { $key }.
workshop-mail-advice-send = Press { $key } to post a letter, and watch the office look for its door.
workshop-mail-box-title = Mailbox
workshop-mail-book-title = Address book
workshop-mail-tray-title = Undelivered tray
workshop-mail-advice-building = A building accepts every broadcast, and mail to the name on its sign.
workshop-mail-box-at = Mailbox at { $door }
workshop-mail-box-purpose = Letters wait here, oldest first, and follow a family that moves.
workshop-mail-book-purpose = The office writes down each door that accepts, and tries it first next time.
workshop-mail-tray-purpose = A letter that no door accepts is kept here, to be posted again.
workshop-mail-book-line = { $name } at { $door }
workshop-mail-tray-for = To { $to }:
workshop-mail-book-stale = (moved)
workshop-mail-route = Knocks for { $to }:
workshop-mail-route-none = The office tries the door in its book, then knocks at the others in order.
workshop-mail-route-booked = { $door } (from the book)
workshop-mail-route-others = { $n } others
workshop-mail-more-doors = { $n ->
        [one] { $n } more door
       *[other] { $n } more doors
    }
