title-key-puzzle-help = Ouvrir l’énigme du jour
title-key-garden-help = Visiter le jardin, l’album, les médailles et l’historique
title-start-here = Pour commencer
title-about-start-here = Élevez quelques tamagoshis à un pique-nique. Cinq minutes.
title-about-keepsakes = Le jardin où vivent vos tamagoshis devenus grands, l’album de leurs formes, vos médailles et toutes vos parties finies.

# The news. Each fits 50 columns.
title-puzzle-open = L’énigme du jour est parue.
title-puzzle-done = L’énigme du jour est finie.
title-in-progress = En cours : { $save }
title-next-campaign = La suite : la campagne, qui réunit les quatre jeux.
title-next-rank = À votre portée : rang { $rank }, { $rule }.
title-more = Autres choix
title-back = Retour
title-about-more = Les autres modes, les sauvegardes et les réglages.
