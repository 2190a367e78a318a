file-trouble = { $place }: { $cause }
file-not-found = there is no such file or folder
file-denied = permission is denied, or the folder is read-only
file-disk-full = the disk is full
file-is-a-folder = it is a folder
file-unreadable = It cannot be read: { $why }.
file-unwritable = It cannot be written: { $why }.
file-too-large = The file is too large: the limit is { $limit } MiB.
file-line-too-long = The line is too long: the limit is { $limit } MiB.
file-encoding = This line's encoding is neither UTF-8 nor UTF-16. Save the file as UTF-8.
file-malformed = The file is damaged, or not of the kind expected ({ $detail }).
file-unrecoverable = The save is damaged ({ $detail }) and has no good backup. Nothing was changed: move it away, or use another slot.
file-restored = The save was damaged, so its backup was loaded. The damaged file is kept as { $kept }.
file-restored-missing = The save was missing, so its backup was loaded.
file-archived = Your unfinished game is archived as { $slot }.
file-newer = It comes from a newer version of Quatrefoil, and was left alone. Upgrade to open it.
file-locked = This save is locked: another copy of the game is using it.
file-contradicts = This save was started with another { $option }. Leave the option out, or choose another slot.
file-not-ours = That file exists and is not an earlier one of this kind, so it was left alone. Choose another name.
file-exported = { $name } is exported to { $path }.
file-saving-resumed = Saving works again.
file-not-saving = Not saved! { $error }

# Packs and settings.
file-bad-setting = That is not a value for "{ $key }". Try: { $choices }.
file-toml-syntax = This is not valid TOML: { $detail }.
file-unknown-key = Unknown key "{ $key }". { $advice }
file-missing-key = The key "{ $key }" is missing.
file-not-a-table = "{ $key }" must be a table, under a heading in square brackets.
file-not-text = "{ $key }" must be text in quotes.
file-not-a-list = "{ $key }" must be a list of { $limit } texts at most.
file-not-a-switch = "{ $key }" must be true or false.
file-not-in-range = "{ $key }" must be a whole number from 0 to { $most }.
file-name-taken = The name "{ $name }" is already taken.
file-too-many-entries = A game holds { $limit } of these at most.
file-pack-good = { $path } is a good pack: { $weapons ->
        [one] { $weapons } weapon
       *[other] { $weapons } weapons
    }, { $races ->
        [one] { $races } race
       *[other] { $races } races
    }, { $kinds ->
        [one] { $kinds } kind
       *[other] { $kinds } kinds
    }.
file-unknown-context = There is no table of keys "{ $context }". { $advice }
file-unknown-action = There is no action "{ $action }" here. { $advice }
file-bad-key = "{ $key }" is not a key. Write one character, or a name such as enter, space, left, f1 or ctrl-x.
file-key-clash = The key "{ $key }" clashes with { $other }, so { $action } keeps its usual keys.
