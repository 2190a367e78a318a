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
