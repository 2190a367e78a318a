title-key-puzzle = puzzle
title-key-puzzle-help = Open today's puzzle
title-puzzle-open = Today's is waiting.
title-puzzle-done = Today's is done.
