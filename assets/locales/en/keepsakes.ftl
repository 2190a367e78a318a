keepsakes-title = Keepsakes
keepsakes-about = What your games leave behind. A hint or a retry costs the best score, the medals and the next rank, but never a pet. A repeated seed earns nothing. Pets in the garden need no care, however long you are away.
keepsakes-garden = Garden
keepsakes-album = Album
keepsakes-medals = Medals
keepsakes-history = History
keepsakes-key-feed = feed
keepsakes-key-feed-help = Give your companion today's treat
keepsakes-key-play = play
keepsakes-key-play-help = Play with your companion, once a day
keepsakes-key-rename = rename
keepsakes-key-rename-help = Give the selected pet another name
keepsakes-key-letters = letters
keepsakes-key-letters-help = Read your companion's letters
keepsakes-key-scores = best scores
keepsakes-key-scores-help = Show your best at each game and level
keepsakes-tally = { $have } of { $all }
keepsakes-not-yet = not yet

# The garden.
keepsakes-pets = { $count ->
        [one] { $count } pet
       *[other] { $count } pets
    }
keepsakes-garden-empty = Nobody lives here yet
keepsakes-garden-how = Pets that grow up at a Picnic or in a campaign move in, unless the seed had been played or it used a pack. The first becomes your companion.
keepsakes-moved-in = { $count ->
        [one] One pet has
       *[other] { $count } pets have
    } moved into your garden ({ $key }).
keepsakes-adopt = make it your companion
keepsakes-chat = chat
keepsakes-resident = { $name } ({ $kind }, { $form })
keepsakes-since = here since { $date }
keepsakes-says = “{ $words }”
keepsakes-had-energy = { $name } has had today's treat, and is still licking the bowl.
keepsakes-had-fun = { $name } has played today, and is happy just to sit with you.
keepsakes-plays-0 = I won! What were the rules?
keepsakes-plays-1 = Again! No, wait. Lying down first.
keepsakes-plays-2 = You throw very well, for someone with no tail.
keepsakes-plays-3 = I let you have that one.
keepsakes-plays-4 = It went in the hedge. Best game ever.
keepsakes-plays-5 = I caught it! With my face!
keepsakes-plays-6 = That was the good kind of dizzy.

# The album.
keepsakes-look = { $kind }, { $form }
keepsakes-first-of = { $count ->
        [one] { $name }, { $date }
       *[other] { $count } raised, first { $name }, { $date }
    }
keepsakes-raise-radiant = At a Picnic, grant its wish for both the meal and the toy on the same day. In a campaign, never let it be desperate.
keepsakes-raise-pampered = At a Picnic, grant its wish for its favourites. In a campaign, serve them often.
keepsakes-raise-friendly = At a Picnic, grant its wish to share: give its favourites to others. In a campaign, do so often.
keepsakes-raise-hardy = At a Picnic, grant its wish to face what it dislikes. In a campaign, nurse it back from despair again and again.
keepsakes-raise-gentle = A pet grows up gentle if no other form fits it.

# The medals.
keepsakes-won = won on { $date }
keepsakes-not-on-easy = not yet; on normal or hard
keepsakes-medals-won = { $count ->
        [one] New medal:
       *[other] New medals:
    } { $list }.
keepsakes-new-medals = { $count ->
        [one] Medal: { $first }
       *[other] { $count } new medals
    }

# The history.
keepsakes-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
keepsakes-watch = watch
keepsakes-no-replay = This game's replay has been deleted.
keepsakes-charters = Charters: { $list }.
keepsakes-grown = Moved to the garden: { $list }.
keepsakes-shelf-help = Go to: { $shelf }
keepsakes-again-help = In the history, play the selected game's seed again, as practice
