cli-seed = seed { $seed }
cli-welcome = { $mode }. Type "help" for the commands, and Ctrl-D to leave.
cli-no-terminal = The full-screen game needs a terminal. For scripts and pipes, use "quatrefoil run".
cli-dumb-terminal = This terminal cannot draw a full screen. Use "quatrefoil run" instead.
cli-terminal-failed = The terminal failed: { $why }.
cli-crashed = Quatrefoil stopped on a fault of its own. Your game was saved up to its last move. { $detail }
cli-daily-seed = The daily's seed comes from the date, so --seed cannot be used with it. Try --mode campaign.
cli-without-campaign = --without only applies to the campaign.
cli-only-arena = --only applies to the planner in the arena, and takes a race, horde or battalion.
cli-sim-title = { $game }, { $level }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } by { $bot }, from seed { $seed }.
cli-sim-scores = Score: mean { $mean }, lowest { $min }, highest { $max }. Not lost: { $wins } %.
cli-sim-fault = The bot made a move that was refused on seed { $seed }: { $why }
