cli-seed = seed { $seed }
cli-resumed = Your saved game goes on.
cli-unsaved = Another copy of the game is using this mode's save, so this game will not be saved.
cli-ask-dusk = End the day? Type yes or no.
cli-ask-restart = Start again? Type yes or no.
cli-ask-clear = This clears every tab, for good. Go ahead? Type yes or no.
cli-welcome = { $mode }. Type "help" for the commands, "rules" for the rules, and "quit" to leave.
cli-no-terminal = The full-screen game needs a terminal. For scripts and pipes, use "quatrefoil run".
cli-dumb-terminal = This terminal cannot draw a full screen. Use "quatrefoil run" instead.
cli-terminal-failed = The terminal failed: { $why }.
cli-crashed = Quatrefoil stopped on a fault of its own. Your game was saved up to its last move. { $detail }
cli-crashed-unsaved = Quatrefoil stopped on a fault of its own, and could not save your last moves. { $detail }
cli-rank-campaign = --rank is only for the campaign, on normal.
cli-daily-seed = The daily's seed comes from the date, so --seed cannot be used with it. Try --mode campaign.
cli-date-puzzle = --date is only for the daily puzzle: use --mode puzzle.
cli-date-future = The puzzle of { $date } is not out yet. Today is { $today }.
cli-puzzle-deal = The daily puzzle is the same for everyone, so it takes no --seed, --level or --pack. Try --date.
cli-status-open = { $streak ->
        [0] Puzzle to do
       *[other] Puzzle to do, streak { $streak }
    }
cli-status-done = { $streak ->
        [0] Puzzle done
       *[other] Puzzle done, streak { $streak }
    }
cli-without-campaign = --without only applies to the campaign.
cli-habit-campaign = --habit only applies to the planner in the campaign.
cli-only-arena = --only applies to the planner in the arena, and takes a race, horde or battalion.
cli-classic-colony = --classic only applies to the colony.
cli-nameless-colony = --nameless only applies to the planner in the colony.
cli-against-duel = --against only applies to the duel.
cli-players-duel = --players only applies to the duel.
cli-sim-title = { $game }, { $level }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } by { $bot }, from seed { $seed }.
cli-sim-scores = Score: mean { $mean }, lowest { $min }, highest { $max }. Not lost: { $wins } %.
cli-sim-saved = Every pet saved: { $saved } %.
cli-sim-forms = Forms of the grown: { $forms }.
cli-sim-form = { $form } { $share } %
cli-sim-fault = The bot made a move that was refused on seed { $seed }: { $why }

# --help. A call's or an option's message is found by its name.
cli-heading-usage = Usage:
cli-heading-calls = Commands:
cli-heading-arguments = Arguments:
cli-heading-options = Options:
cli-heading-examples = Examples:
cli-heading-exit-status = Exit status:
cli-default = [default: { $value }]
cli-values = [possible values: { $values }]
cli-value-command = COMMAND
cli-value-yyyy-mm-dd = YYYY-MM-DD
cli-value-dir = DIR
cli-value-file = FILE
cli-value-game = GAME
cli-value-lang = LANG
cli-value-level = LEVEL
cli-value-name = NAME
cli-value-seconds = SECONDS
cli-value-tab = TAB
cli-value-word = WORD
cli-call-quatrefoil = One small town, four tabs, ten nights
cli-call-run = Line mode: play by commands, from a file or standard input
cli-call-sim = Let a bot play many games, and print the statistics
cli-call-replay = Watch a recorded game, or check it
cli-call-check = Check a content pack
cli-call-status = Print one line about today's puzzle, for a prompt or a status bar
cli-call-completions = Print shell completions
cli-call-man = Print the manual page, as roff
cli-call-help = Print this help, or that of a command
cli-option-help = Print help
cli-option-version = Print version
cli-option-data-dir = Keep saves, scores, replays and config.toml here, in place of the platform's folders
cli-option-lang = The language [default: the setting, or the locale]
cli-option-mode = Go straight into this mode
cli-option-seed = Decides all the luck [default: random]
cli-option-rank = The campaign's rank, from 0 to 10. Each adds a rule [default: 0]
cli-option-level = The difficulty [default: normal]
cli-option-pack = Add a content pack; may be repeated
cli-option-date = The daily puzzle's date. A past one is practice [default: today]
cli-option-code = Play the game that a friend's code names, against their score
cli-option-status-json = Print one JSON object
cli-option-slot = Resume this save, or start it
cli-option-record = Also write the replay here
cli-option-tab = The tab to open on
cli-option-pace = The length of a day on the tick timer. In the campaign, a number means Rush
cli-option-theme = The colours [default: the setting, or auto]
cli-option-run-file = A script of commands [default: standard input]
cli-option-run-json = Answer each command with one line of JSON
cli-option-keep-going = Do not stop a file at its first refusal
cli-option-game = A minigame, by its tab, the campaign or the duel
cli-option-bot = Who plays
cli-option-against = The bot's opponent in a duel [default: the level's rival]
cli-option-players = A duel against the level's rival, or for two at one keyboard [default: 1]
cli-option-games = How many games, on consecutive seeds
cli-option-without = Keep the bot out of one tab of the campaign
cli-option-classic = Play Classic instead of the Picnic (colony only)
cli-option-nameless = Have the planner never name a kind (colony only)
cli-option-habit = Give the campaign's planner one dull habit
cli-option-only = Keep the arena's planner to one race, or to `horde` or `battalion`
cli-option-sim-json = Print one JSON object
cli-option-replay-file = A replay, or a save
cli-option-verify = Play it again and report the first difference
cli-option-replay-json = Print the score and the verdict as JSON
cli-option-check-pack = A TOML file of races, runes, charters and more
cli-option-shell = The shell to print them for
cli-examples =
    quatrefoil                                  open the title screen
    quatrefoil --mode minigames --tab colony    go straight to the tamagoshis
    quatrefoil --code GR4A-E043-S42D            play a friend's game
    echo 'hero new Aria 80 0 0' | quatrefoil run --json
    quatrefoil sim arena --bot planner --games 500 --seed 1
    quatrefoil replay game.json --verify
cli-exit-status = 0; 1 when a command was refused, or a file was bad or locked; 2 for a wrong call.

# Wrong calls.
cli-try-help = For more information, try --help.
cli-unexpected = Unexpected argument "{ $word }". { $advice }
cli-unknown-call = Unknown command "{ $word }". { $advice }
cli-no-value = A value is required for { $option }.
cli-bad-value = Invalid value "{ $value }" for { $option }. { $advice }
cli-takes-no-value = { $option } takes no value.
cli-missing = A required argument is missing: { $option }.
cli-not-utf-8 = An argument is not UTF-8 text.
cli-not-understood = These arguments are not understood
cli-options-after-call = A command's options go after its name, as in "quatrefoil run --seed 1".
cli-takes-number = It takes a whole number from { $least } to { $most }.
cli-takes-date = It takes a real date, written as in 2027-01-31.
cli-takes-slot = A slot is a name, never a path: 1 to 60 letters, digits, spaces or - _ ' . that start with a letter or digit.
cli-takes-pace = A pace is "manual", or a whole number of seconds from 1 up.
