title-key-puzzle-help = Open today's puzzle
title-key-garden-help = Visit the garden, the album, the medals and the history
title-key-code-help = Play a friend's code, or a seed
title-start-here = New here? Learn in ten minutes, and adopt a pet
title-about-keepsakes = Your pets, medals and past games

# Beside an entry's name there are 58 columns, or 44 where a level stands too.
title-puzzle-open = A new one is out.
title-puzzle-done = Done for today.
title-next-rank = Rank { $rank } is open: { $rule }
title-more = More
title-back = Back
title-about-more = Other modes, saved games, packs, settings
title-level = difficulty
title-which-game = Which game?
title-game-hero = Fetch treasure, and get home by night
title-game-arena = Hire troops, and hold three gates
title-game-colony = Raise pets, and work out their kinds
title-game-mail = Find who moved where, from gossip
title-rival = { $rival } ({ $level })
title-rival-beaten = { $rival } ({ $level })  ✓ beaten
title-two-players = Two players at one keyboard
