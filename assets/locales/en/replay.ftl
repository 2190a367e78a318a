replay-not-a-move = It is not a move.
replay-other-rules = This game was played under rules { $rules }, and this version has rules { $current }. It can be watched day by day, but not verified.
replay-bad-start = The replay's starting state is damaged.
replay-refused = First difference, at command { $step }: "{ $command }" is refused. { $why }
replay-frame-differs = First difference, after command { $step }, on the { $tab } tab: { $field } was recorded as { $recorded }, and is now { $replayed }.
replay-unframed = First difference: the commands end after { $step }, and the recorded frames do not.
replay-summary-differs = First difference: the { $field } was recorded as { $recorded }, and is now { $replayed }.
replay-verified = Verified: { $commands ->
        [one] { $commands } command
       *[other] { $commands } commands
    }, score { $score }.
replay-recorded-score = Recorded score: { $score }.
replay-about = A recorded game. Left and right step through it, up and down go from dawn to dawn, and the pause key plays it.
replay-title = Replay, score { $score }
replay-step = step
replay-dawn = dawn
replay-play = play
replay-day = Day { $day }, { $tab } (move { $step })
replay-move = Move { $step }
replay-key-day = day
replay-key-day-help = Jump to a day
replay-key-start-help = Go to the start
replay-key-end-help = Go to the end
replay-pause-help = Play or pause
