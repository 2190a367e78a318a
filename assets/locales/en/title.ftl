title-key-puzzle-help = Open today's puzzle
title-key-garden-help = Visit the garden, the album, the medals and the history
title-start-here = Start here
title-about-start-here = Raise a few pets at a picnic. Five minutes.
title-about-keepsakes = The garden where your grown pets live, the album of their forms, your medals, and every game that you have finished.

# The news. Each fits 50 columns.
title-puzzle-open = Today's puzzle is out.
title-puzzle-done = Today's puzzle is done.
title-in-progress = Begun: { $save }
title-next-campaign = Next: the campaign, where the four games meet.
title-next-rank = Open to you: rank { $rank }, { $rule }.
title-more = More
title-back = Back
title-about-more = Other ways to play, saved games and settings.
