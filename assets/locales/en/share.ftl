# The lines to share.
share-title = To share
share-headline = Quatrefoil, { $game }: { $score }
share-play = Your turn: quatrefoil --code { $code }
share-copy = Copy the lines to share
share-copied = Copied, if your terminal allows it, and printed again when you quit.
share-not-over = There are lines to share once the game is over.
share-code = Code { $code } [{ $key }]
share-explain-code = With this code, a friend plays the same game against your score.

# A friend's score.
share-challenge = { $score ->
        [0] Your friend scored nothing in this game. Can you do better?
       *[other] Your friend scored { $score } in this game. Can you beat that?
    }
share-to-beat = Friend's score: { $score }
share-beaten = Beats a friend's { $score }
share-matched = Ties a friend's { $score }
share-unbeaten = Short of a friend's { $score }

# The title's box.
share-entry = Play a code
share-about = A game that a friend has sent, or a seed
share-prompt = Type or paste a friend's code. A plain seed, such as 4217, works too.
share-start = play
share-plain-seed = Seed { $seed }. The mode and the level come next.
share-game = { $game }.
share-game-to-beat = { $game }. Your friend scored { $score }.

share-bad-seed = That is a seed, and not a code. Use --seed { $seed }.
share-bad-sign = This code is mistyped: no code has “{ $sign }” in it.
share-bad-length = This code is mistyped: most have { $usual } letters and digits, and it has { $count }.
share-bad-check = This code is mistyped: a letter or a digit is wrong, missing or out of place.
share-bad-older = This code is of older rules ({ $rules }, and yours are { $current }), which dealt another game. Ask your friend to update Quatrefoil.
share-bad-newer = This code is of newer rules ({ $rules }, and yours are { $current }). Update Quatrefoil to play it.
share-bad-unknown = This code is for a game that this version does not have. Update Quatrefoil to play it.
share-bad-date = This code is for { $date }, whose game is not out here yet. Try again on that day.
share-bad-option = A code says which game to play, and { $option } asks for another. Leave it out.
