title-key-puzzle-help = Ouvrir l’énigme du jour
title-key-garden-help = Visiter le jardin, l’album, les médailles et l’historique
title-key-code-help = Jouer le code d’un ami, ou une graine
title-start-here = Commencez ici : dix minutes, et un tamagoshi à adopter
title-about-keepsakes = Vos tamagoshis, vos médailles et vos parties finies

# Beside an entry's name there are 58 columns, or 44 where a level stands too.
title-puzzle-open = La nouvelle est parue.
title-puzzle-done = Finie pour aujourd’hui.
title-next-rank = Rang { $rank } ouvert : { $rule }
title-more = Autres choix
title-back = Retour
title-about-more = Autres modes, sauvegardes, packs et réglages
title-level = difficulté
title-which-game = Quel jeu ?
title-game-hero = Chercher des trésors, et rentrer avant la nuit
title-game-arena = Engager des troupes, et tenir trois portes
title-game-colony = Élever des tamagoshis, et deviner leur nature
title-game-mail = Retrouver qui a déménagé, grâce aux rumeurs
title-rival = { $rival } ({ $level })
title-rival-beaten = { $rival } ({ $level })  ✓ victoire
title-two-players = À deux, sur le même clavier
