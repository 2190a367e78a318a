screen-too-small = The window is too small: { $columns }×{ $rows }. Quatrefoil needs { $width }×{ $height }, and waits until then.
screen-notice = Please note
screen-day = Day { $day } of { $days }
screen-paused = paused
screen-waiting = The clock is waiting for you: press any key.
screen-no-timer = No clock is running.
screen-hint = Hint: { $reason } { $way }
screen-undone = Undone: { $command }
screen-nothing-to-undo = There is nothing to undo here.
screen-messages = Messages
screen-before-dusk = Before dusk
screen-end-day = End the day
screen-not-yet = Not yet
screen-give-up = This game is not over. Starting again gives it up.

# Hints of the overlays.
screen-move = move
screen-scroll = scroll
screen-field = field
screen-change = change
screen-accept = confirm
screen-cancel = cancel
screen-complete = complete
screen-history = history
screen-command = Command
screen-help = Help
screen-help-here = Keys here
screen-help-everywhere = Keys everywhere

# The title screen and the menus.
screen-continue = Continue
screen-continue-save = Continue: { $save }
screen-saves = Saved games
screen-scores = Scores
screen-settings = Settings
screen-quit = Quit
screen-menu = Menu
screen-keep-playing = Keep playing
screen-to-title = Title screen
screen-save-and-quit = Save and quit
screen-new-game = New game
screen-new-untimed = New game, untimed
screen-new-rush = New game in Rush: { $seconds } seconds a day
screen-save-running = { $mode }, { $level }, day { $day }, seed { $seed }
screen-save-open = { $mode }, { $level }, seed { $seed }
screen-save-between = { $mode }, { $level }, between two games
screen-save-finished = { $mode }, { $level }, finished with { $score }
screen-save-unreadable = damaged; its backup will be tried
screen-about-minigames = Short games: treasure, siege, pets or mail
screen-about-campaign = All four games in one town, in half an hour
screen-about-daily = One campaign for everyone, new at midnight UTC
screen-about-puzzle = Who moved where? A new street each day
screen-about-duel = Two armies: face a rival or a friend
screen-about-workshop = A sandbox with no score
screen-about-saves = All of them, and the room that they take
screen-about-settings = Language, theme, clock, animations, tips
screen-about-quit = The town will keep

# Scores.
screen-scores-none = No game has been finished yet. A minigame takes a few minutes.
screen-scores-best = best { $best } on seed { $seed }; last { $last }; { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
screen-scores-no-best = only practice so far; last { $last }; { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
screen-scores-pets = { $pets ->
        [one] { $pets } pet
       *[other] { $pets } pets
    }
screen-scores-all-four = All four minigames
screen-scores-mean = { $mean }, the mean of your four bests
screen-ending-all-four = Mean of all four: { $mean }
screen-scores-packs = with packs
screen-scores-rules = rules { $rules }
screen-scores-daily = { $result }, score { $score } ({ $table }) { $unscored }
screen-scores-won = won
screen-scores-lost = lost
screen-scores-helped = practice

# Settings.
screen-settings-mistakes = Mistakes in the settings
screen-settings-file = Keys are rebound in { $path }
screen-seconds = { $value } seconds
screen-setting-language = Language
screen-setting-theme = Theme
screen-setting-pace = Length of a day
screen-setting-animations = Animations
screen-setting-tips = Tips
screen-setting-ascii = ASCII only
screen-setting-mouse = Mouse
screen-about-setting-mouse = Click, hover and scroll. Turn it off to select text as usual.
screen-setting-pause_when_idle = Clock waits for you
screen-about-setting-language = Commands are the same in every language.
screen-about-setting-theme = "automatic" paints its own background where the terminal has the colours. "terminal" keeps yours. NO_COLOR overrides any theme.
screen-about-setting-pace = How long the colony's day lasts, in the minigames and the workshop.
screen-about-setting-animations = Short scenes that show what happened. Any key skips one.
screen-about-setting-tips = Each tip is given once, when it first applies.
screen-about-setting-ascii = For terminals and fonts without Unicode.
screen-about-setting-pause_when_idle = The clock waits before it ends a day without a key, or with a desperate tamagoshi still to care for.
screen-about-lessons = A short lesson for each of the four games
screen-value-auto = automatic
screen-value-en = English
screen-value-fr = Français
screen-value-terminal = terminal
screen-value-dark = dark
screen-value-light = light
screen-value-mono = mono
screen-value-manual = no clock
screen-value-true = on
screen-value-false = off
screen-close = close

# The header, and what hovering over it says.
screen-clock-rush = Rush
screen-explain-menu = The menu: rules, settings, scores and the title screen.
screen-explain-call = The dot says that something is still to do on the { $tab } tab today.
screen-explain-day = A game lasts { $days } days.
screen-explain-seed = The seed decides all the luck: the same seed and level deal the same game.
screen-explain-clock = When this clock runs out, the colony's day ends.
screen-explain-rush = When this clock runs out, night falls on all four tabs.
screen-explain-unstarted = Your first move starts it: { $seconds } s a day. The settings can turn it off.

# The line under a finished game.
screen-ending-score = Score { $score }
screen-ending-best-possible = Best possible { $par }
screen-ending-to-beat = The computer's { $par }
screen-ending-matched = Level with the computer
screen-ending-beaten = Beats the computer's { $par }
screen-ending-practice = Practice: not ranked
screen-ending-new-best = Your best yet!
screen-ending-best = Your best { $best }
screen-ending-seed = Seed { $seed }

# The clock.
screen-clock-resume = resume
screen-clock-waits = waits
screen-clock-elsewhere = The colony's clock starts from its own tab: press { $key }.
screen-clock-holds = The colony's clock waits: { $name } needs you. Press { $key } to go there.
screen-clock-holds-here = The clock waits: { $name } needs you. Care for it, or { $key } goes on.
screen-elsewhere = { $tab }: { $news }

# Keys that did nothing.
screen-key-unknown = { $key } does nothing here. { $help } lists the keys.
screen-key-held = { $key } came twice, and this cannot be undone. Press it again if you mean it.

# Questions.
screen-empty = Empty the Workshop
screen-empty-warning = Every hero, unit, weapon, tamagoshi and door will go. Undo brings them back.
screen-empty-keep = Keep everything
screen-empty-confirm = Empty it
screen-unsaved-title = Not saved
screen-unsaved-question = If you leave now, the moves since the last save are lost.
screen-unsaved-retry = Try again
screen-unsaved-leave = Leave, and lose them
screen-help-mouse = A click selects, and a second click acts. The keys along the bottom are buttons. Rest the pointer on anything to have it explained.

# Replays and archived saves.
screen-storage = Free some room
screen-storage-replays = Replays: { $count }, which take { $size }.
screen-storage-archives = Archived saves: { $count }, which take { $size }.
screen-storage-replay = Replay   { $about }
screen-storage-archive = Archive  { $about }
screen-storage-done = Done
screen-delete-replays = Delete all replays
screen-delete-archives = Delete all archived saves
screen-delete-warning = { $count ->
        [one] This deletes one game
       *[other] This deletes { $count } games
    } for good, and frees { $size }. Your scores stay.
screen-delete-keep = Keep
screen-delete-confirm = Delete
screen-kilobytes = { $size } kB
screen-megabytes = { $size } MB
screen-skip = Any key or click skips ahead
screen-menu-hint = menu
screen-colony-has-no-undo = A colony's moves cannot be undone: their dice have been seen.
screen-next-tab = Nothing is left here today. Press { $key } for the { $tab } tab.
screen-clock-runs = Your move started the clock: { $seconds } s a day. { $key } stops it.
screen-clock-runs-kindly = No hurry: the clock waits for a pet in need. { $key } stops it.
screen-clock-runs-later = No hurry: the clock runs only once meal and toy are given.
screen-clock-unstarted = Your move starts the clock
screen-way-key = Press { $key }.
screen-way-menu = Press { $key }, and choose “{ $entry }”.
screen-way-command = Press { $key } and type “{ $command }”.
screen-hint-title = Take a hint?
screen-hint-cost = A game with hints sets no record and wins no medal.
screen-hint-confirm = Show me a hint
screen-hint-rank = A game with hints sets no record, wins no medal and opens no rank.
screen-start-over = This game has not begun. Put another in its place?
screen-again-costs = Played again, it is practice and earns nothing.
screen-line-full = A line holds { $most } characters. The rest was left out.
screen-menu-of = Menu: { $deal }
screen-all-keys = All the keys of this tab
screen-onward-title = What next?
screen-onward-key = go on
screen-onward-tab = Another game: { $tab }
screen-onward-rival = Another rival
screen-onward-rank = Climb to rank { $rank }: { $rule }
screen-onward-again = The same again, for practice
