screen-too-small = The window is too small: { $columns }×{ $rows }. Quatrefoil needs { $width }×{ $height }, and waits until then.
screen-notice = Please note
screen-day = Day { $day }/{ $days }
screen-paused = paused
screen-waiting = The timer is waiting for you: press any key.
screen-no-timer = No timer is running.
screen-tip = Tip: { $tip }
screen-hint = Hint: { $reason } ({ $command })
screen-undone = Undone: { $command }
screen-nothing-to-undo = There is nothing to undo here.
screen-messages = Messages
screen-before-dusk = Before dusk
screen-end-day = End the day
screen-not-yet = Not yet
screen-give-up = This game is not over. Starting again gives it up.
screen-ending = Score { $score }   Par { $par }   Your best { $best }   Seed { $seed }
screen-ending-best = Score { $score }   Par { $par }   Your best yet!   Seed { $seed }
screen-ending-helped = Score { $score }   Par { $par }   With help, so no best   Seed { $seed }

# Hints of the overlays.
screen-move = move
screen-scroll = scroll
screen-field = field
screen-change = change
screen-accept = confirm
screen-cancel = cancel
screen-complete = complete
screen-history = history
screen-level = level
screen-command = Command
screen-help = Help
screen-help-here = Keys here
screen-help-everywhere = Keys everywhere

# The title screen and the menus.
screen-tagline = one small town, four tabs, ten nights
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
screen-save-finished = { $mode }, { $level }, finished with { $score }
screen-save-unreadable = damaged; its backup will be tried
screen-about-minigames = Four short games, one on each tab. Push your luck in the Outskirts, hold the Three Gates, raise tamagoshis in the Nursery, and work out who moved where on the Round. Start here.
screen-about-campaign = The four games on one calendar and one purse. The mail pays the army, the hero arms it and the tamagoshis cheer it on. Keep the wall standing for ten nights. About half an hour.
screen-about-daily = Today's campaign, the same for everyone. A new one comes at midnight UTC, and an unfinished one waits for you.
screen-about-workshop = The base rules with nothing withheld. Make heroes, forge weapons, raise armies, build a street. Try anything, and undo it.
screen-about-saves = Every saved game, with the archived ones.
screen-about-scores = Your best at each game and level, and your past dailies.
screen-about-settings = Language, theme, pace, animations and tips.
screen-about-quit = The town will keep.

# Scores.
screen-scores-none = No game has been finished yet. A minigame takes a few minutes.
screen-scores-best = best { $best } on seed { $seed }; last { $last }; { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
screen-scores-no-best = no best without help; last { $last }; { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
screen-scores-pets = { $pets ->
        [one] { $pets } pet
       *[other] { $pets } pets
    }
screen-scores-packs = with packs
screen-scores-rules = rules { $rules }
screen-scores-daily = { $result }, score { $score } ({ $table }) { $unscored }
screen-scores-won = won
screen-scores-lost = lost
screen-scores-helped = with help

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
screen-setting-pause_when_idle = Pause when away
screen-explain-language = Commands are the same in every language.
screen-explain-theme = "terminal" uses your terminal's own colours. NO_COLOR overrides any theme.
screen-explain-pace = How long the colony's day lasts, in the minigames and the workshop.
screen-explain-animations = Short scenes that show what happened. Any key skips one.
screen-explain-tips = A tip appears once, when its subject first does.
screen-explain-ascii = For terminals and fonts without Unicode.
screen-explain-pause_when_idle = A day in which no key was pressed pauses just before it would end.
screen-value-auto = from the locale
screen-value-en = English
screen-value-fr = Français
screen-value-terminal = terminal
screen-value-dark = dark
screen-value-light = light
screen-value-mono = mono
screen-value-manual = no timer
screen-value-true = on
screen-value-false = off
screen-close = close
