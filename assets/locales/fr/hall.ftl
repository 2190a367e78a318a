# The campaign's screens, and their keys.
hall-room-dawn = Aube
hall-room-draft = Chartes
hall-room-favours = Faveurs
hall-room-town = Ville
hall-room-ending = Dénouement
hall-room-score = Score
hall-room-epilogue = Épilogue
hall-to-draft = choisir une charte
hall-to-day = commencer la journée
hall-look = parcourir
hall-take-charter = adopter cette charte
hall-take-favour = accepter cette faveur
hall-open = ouvrir
hall-order = ordonner
hall-page = page
hall-later = plus tard
hall-advice-charter = Une charte vous attend jusqu’au soir : appuyez sur { $key }.
hall-advice-favour = Une faveur vous attend jusqu’au soir : appuyez sur { $key }.
hall-way-forge = Appuyez sur { $key }, choisissez « Forge », puis { $prize } pour « { $unit } ».

# What an order would change. With its day, each fits a card of 24 columns.
hall-tonight = Ce soir
hall-tomorrow = Demain
hall-forecast = Prévision
hall-saves = { $wall ->
        [one] { $wall } dégât évité
       *[other] { $wall } dégâts évités
    }
hall-costs = { $wall ->
        [one] { $wall } dégât subi
       *[other] { $wall } dégâts subis
    }
hall-fells = le chef tombe
hall-spares = le chef survit
hall-change = { $when } : { $words }
hall-earned-on = Déclenchée côté { $tab }
hall-no-change = Prévisions inchangées

# Dawn.
hall-prologue = { $warlord } arrive dans dix nuits
hall-first-day = Passez par chaque onglet marqué d’un point, puis { $dusk } fait tomber la nuit. Le butin du héros paie l’armée.
hall-gate-quiet = calme
hall-gate-held = a tenu
hall-news-post = Le courrier est arrivé : des lettres attendent.
hall-news-perks = { $names } { $count ->
        [one] a
       *[other] ont
    } pesé dans la bataille.
hall-news-times = { $text } ({ $times } fois)
hall-news-more = Et { $count } de plus, dans les messages des onglets ({ $key }).
hall-news-leader = { $name } vient en personne, à { $gate }.
hall-link-charters = Les chartes
hall-link-postage = Le courrier
hall-link-mascots = Les mascottes
hall-link-errands = Les missions
hall-link-guard = La garde
hall-link-forge = La forge
hall-link-services = Le maçon et l’infirmerie

# The draft and the favours.
hall-draft-title = Adoptez une charte : elle change une règle jusqu’à la fin.
hall-until-dusk = jusqu’au soir
hall-goes-with = avec { $name }
hall-earns = ★ Blason : { $name }
hall-goes-with-several = avec { $count } de vos chartes
hall-favours-title = Ces familles vous proposent une faveur. Choisissez-en une.
hall-favours-second = Vous avez droit à une seconde faveur.
hall-more-favours = ↑↓ { $count } de plus
hall-favour = { $family }, { $trade } : { $name }
hall-begins-story = ★ Ouvre une histoire, avec sa mission. { $reward }

# A favour's gist, beside its letter, in at most 26 columns.
hall-stake-coins = { $n } pièces
hall-stake-stamp = un timbre
hall-stake-bury = { $n ->
        [one] un ennemi de moins
       *[other] { $n } ennemis de moins
    }
hall-stake-steps = { $n } pas pour le héros
hall-stake-care = des soins pour les unités
hall-stake-stones = un mur réparé
hall-stake-meal = un repas de plus
hall-stake-playtime = un jeu de plus
hall-stake-unit = une unité à bas prix
hall-stake-rune = une rune pour une unité
hall-stake-holds = un mur renforcé ce soir
hall-stake-exchange = un combat prolongé ce soir
hall-stake-misses = un premier coup esquivé
hall-caption = { $title } : { $text }

# The town.
hall-guard = Garde
hall-guard-away = héros absent
hall-guard-price = −{ $steps } pas demain
hall-guard-falls = { $name } finirait KO à { $gate }.
hall-guard-wounds = { $name } { $wounds ->
        [0] s’en tirerait indemne
       *[other] y perdrait { $wounds } PV
    }.
hall-gate-west = Ouest
hall-gate-north = Nord
hall-gate-east = Est
hall-sleep = Repos
hall-ordered = ✓ ce soir
hall-about-guard = Avec le héros, cette porte fait bloc.
hall-about-sleep = Le héros dort chez lui, et garde tous ses pas pour demain.
hall-orders = Commandes
hall-stamps = { $stamps ->
        [one] { $stamps } timbre
       *[other] { $stamps } timbres
    }
hall-coins = { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
hall-forge = Forge
hall-finds = { $count ->
        [one] { $count } trouvaille
       *[other] { $count } trouvailles
    }
hall-forge-which = Quelle trouvaille du héros ?
hall-no-finds = Le héros n’a rapporté ni rune ni arme.
hall-about-free-forge = La forge équipe toute une unité d’une rune ou d’une arme rapportée par le héros, sans demander de timbre.
hall-mason = Maçon
hall-about-mason = Contre un timbre et { $price } pièces, le maçon répare { $stones } points de mur.
hall-about-next-price = La réparation suivante en coûtera { $next }.
hall-infirmary = Infirmerie
hall-about-infirmary = Contre un timbre et { $price } pièces, les unités regagnent jusqu’à { $care } de vitalité. Elles en ont perdu { $wounds }.
hall-charters = Chartes
hall-choose-one = À choisir
hall-about-charter = { $text } ({ $builds })
hall-about-crest = { $count } chartes de la voie { $build } valent le blason { $crest }
hall-crest-earned = blason
hall-crest-progress = { $held } sur { $count }
hall-mascots = Mascottes
hall-mascot-dead = un mémorial
hall-mascot-misnamed = talent perdu
hall-mascot-unnamed = nature à trouver
hall-stories = Histoires
hall-take-a-favour = Une faveur
hall-about-untold = Trouvez { $family } du premier coup, acceptez sa faveur, puis accomplissez sa mission.
hall-errands = Missions
hall-last-day = dernier jour
hall-today = ce soir
hall-day = jour { $day }
hall-from-day = Dès le jour { $day }
hall-nothing = Rien pour l’instant

# Before dusk.
hall-undone-charter = Aucune charte n’est adoptée, et l’offre expire ce soir.
hall-undone-favour = Une faveur vous attend, et expire ce soir.
hall-undone-post = Le héros n’est pas là pour garder { $gate }.
hall-undone-mason = Le maçon peut encore réparer le mur.

# The score.
hall-out-of = sur { $most }
hall-held = Voie « { $build } » : { $names }.

# The rule book.
hall-book-families = Familles
hall-book-errands = Missions et garde
hall-book-endings = Dénouements
hall-book-day = Le butin du héros paie l’armée. Les jours impairs amènent une charte, et les jours pairs le courrier. Aucun choix ne bloque la journée : il expire le soir, après un rappel.
hall-book-calendar = Le calendrier
hall-builds = Les voies
hall-book-builds = Les chartes d’une même voie se renforcent. Le conseil tâche d’en proposer une de votre voie principale.
hall-book-crest = Son blason est { $crest }
hall-book-school = École : { $tab }
hall-book-stories = À chaque partie, { $count } familles ont une histoire. Leur faveur l’ouvre, le héros accomplit sa mission, et sa récompense dure jusqu’à la fin.
hall-book-family = ({ $trade }) Faveur : { $favour } Histoire : { $story }
hall-book-other-kind = toute autre
hall-book-victory = Victoire : le chef de guerre tombe la dernière nuit, et le mur tient.
hall-book-held = La ville tient : le mur est debout, et le chef de guerre se retire.
hall-book-fallen = La ville est tombée : le mur est à 0. On peut rejouer cette nuit, mais la partie ne compte plus.
hall-book-points = jusqu’à { $most } points
