# The manual page. Its calls and options are those of --help, in cli.ftl.
man-name = NAME
man-synopsis = SYNOPSIS
man-description = DESCRIPTION
man-options = OPTIONS
man-calls = COMMANDS
man-files = FILES
man-exit-status = EXIT STATUS
man-examples = EXAMPLES
man-about =
    Hold one small town for ten nights. Push a hero's luck, man three gates, raise tamagoshis and solve the mail: four games that feed one another.
    With no command, the game opens on its title screen, in a terminal of at least 80 columns by 24 rows. Press Enter, and the screen says what to do. 1 to 4 change tab, ? lists the keys, / opens the rule book, and q saves and quits.
    With a screen reader, "quatrefoil run --mode campaign" plays in plain sentences at a prompt, as does any other mode.
man-folders =
    Saves, scores and replays are in $XDG_DATA_HOME/quatrefoil, or ~/.local/share/quatrefoil.
    The settings are in $XDG_CONFIG_HOME/quatrefoil/config.toml, or ~/.config/quatrefoil/config.toml.
    On macOS, those folders are ~/Library/Application Support/quatrefoil and ~/Library/Preferences/quatrefoil.
