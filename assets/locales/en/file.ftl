file-trouble = { $place }: { $cause }
file-not-found = there is no such file or folder
file-denied = permission is denied, or the folder is read-only
file-disk-full = the disk is full
file-is-a-folder = it is a folder
file-in-the-way = a file stands where a folder should be
file-over-system-limit = it is larger than the system allows
file-bad-name = the system refuses that name
file-system-error = the system says "{ $detail }"
file-unreadable = It cannot be read: { $why }.
file-unwritable = It cannot be written: { $why }.
file-undeletable = It cannot be deleted: { $why }.
file-too-large = The file is too large: the limit is { $limit } MiB.
file-line-too-long = The line is too long: the limit is { $limit } MiB.
file-encoding = This line is not UTF-8 text. Save the file again, choosing UTF-8 as its encoding.
file-damage-in-field = its field "{ $field }" is wrong
file-damage-in-whole = its content cannot be understood
file-malformed = The file is damaged, or not of the kind expected: { $damage }.
file-newer = It comes from a newer version of Quatrefoil, and was left alone. Upgrade to open it.
file-not-ours = That file exists and is not an earlier one of this kind, so it was left alone. Choose another name.

# Saves and replays.
file-unrecoverable = The save is damaged and has no good backup: { $damage }. Nothing was changed: move it away, or use another slot.
file-restored = The save was damaged, so its backup was loaded. The damaged file is kept as { $kept }.
file-restored-missing = The save was missing, so its backup was loaded.
file-lost-dawn = The save's copy of this morning was damaged. The game is whole, but this night cannot be tried again.
file-lost-replay = Part of the save's recording was damaged. The game is whole, but its replay may have gaps.
file-rules-changed = The rules have changed since this game began. It goes on under the new ones, with all that you had, and earns everything but a best score.
file-archived = Your unfinished game is archived as { $slot }.
file-arrived = Another save was put here while you played, perhaps by a sync. Both are kept: your game stays here, and the other is saved as { $slot }.
file-locked = This save is locked: another copy of the game is using it.
file-unlockable = This save cannot be locked: { $why }. It is still saved, and if you open it twice at once, both games are kept.
file-contradicts = This save was started with another { $option }. Leave the option out, or choose another slot.
file-saving-resumed = Saving works again.
file-not-saving = Not saved! { $error }
file-replay-not-dealt = First difference, at the start: it is not the game that seed { $seed } deals.
file-replay-partial = This is the end of a game too long to record whole. It can be watched, but not verified from its seed.

# Character sheets.
file-exported = { $name } is exported to { $path }.
file-sheet-empty = It is empty: there is no character sheet in it.
file-sheet-syntax = This is not valid JSON, near: { $near }
file-sheet-trailing-comma = JSON allows no comma after the last value. Remove it.
file-sheet-unfinished = The JSON ends too soon: a quote, a bracket or a brace is never closed.
file-sheet-not-a-sheet = This is not a character sheet, which is written {"{"}"name": "Aria", "hp": 80{"}"}.
file-sheet-empty-list = The list is empty: there is no character sheet in it.
file-sheet-several = The list holds { $count } sheets. Import them one at a time, each from its own file.
file-sheet-unknown-field = Unknown field "{ $key }". { $advice }
file-sheet-missing-field = The field "{ $english }" (or "{ $french }") is missing.
file-sheet-not-text = "{ $key }" must be text in quotes, not { $found }.
file-sheet-not-whole = "{ $key }" must be a whole number, not { $found }.
file-sheet-not-a-list = "{ $key }" must be a list in square brackets, not { $found }.
file-sheet-not-an-item = Each item of "{ $key }" is written {"{"}"name": "Rope", "weight": 1.5{"}"}, not { $found }.
file-sheet-not-an-id = "{ $key }" must be the id from an export, not { $found }. It may be left out.
file-sheet-not-a-journal-line = Each line of "{ $key }" must be text in quotes, or an entry from an export.
file-sheet-bad-amount = "{ $key }" cannot be { $found }: { $cause }.
file-sheet-unknown-status = "{ $key }" cannot be "{ $found }". { $advice }
file-sheet-breaks-rule = "{ $key }" breaks a rule. { $why }

# Packs and settings.
file-not-toml = This is not valid TOML
file-toml-syntax = { $problem }. A line is key = value, with text in quotes, or a [heading], or a # comment.
file-repeated-key = "{ $key }" is given twice.
file-bad-text = The text of "{ $key }" will not do: { $cause }.
file-bad-amount = The value of "{ $key }" will not do: { $cause }.
file-bad-setting = That is not a value for "{ $key }". Try: { $choices }.
file-unknown-key = Unknown key "{ $key }". { $advice }
file-missing-key = The key "{ $key }" is missing.
file-not-a-table = "{ $key }" must be a table, under a heading in square brackets.
file-not-text = "{ $key }" must be text in quotes.
file-not-a-list = "{ $key }" must be a list of { $limit } texts at most.
file-not-a-switch = "{ $key }" must be true or false.
file-not-in-range = "{ $key }" must be a whole number from 0 to { $most }.
file-name-taken = The name "{ $name }" is already taken.
file-not-a-dish-and-a-toy = “{ $key }” takes a dish and then a toy, such as ["apple", "ball"].
file-unknown-dish = There is no dish called “{ $word }”. The dishes are { $known }.
file-unknown-toy = There is no toy called “{ $word }”. The toys are { $known }.
file-unknown-nature = There is no nature called “{ $word }”. { $advice }
file-loved-and-frowned-at = A kind cannot both love “{ $word }” and frown at it.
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
file-unsent-key = Terminals do not send "{ $key }" as a key of its own. Choose another, such as ctrl-n.
file-key-clash = The key "{ $key }" clashes with { $other }, so { $action } keeps its usual keys.
