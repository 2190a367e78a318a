title-key-puzzle = énigme
title-key-puzzle-help = Ouvrir l’énigme du jour
title-puzzle-open = Celle du jour vous attend.
title-puzzle-done = Celle du jour est finie.
