# Commands
nursery-help-feed = Donner l’unique repas du jour à un tamagoshi.
nursery-help-play = Offrir l’unique récréation du jour à un tamagoshi.
nursery-help-guess = Deviner la nature d’un tamagoshi, une seule fois.
nursery-help-next = Terminer la journée de la colonie.

# Words
nursery-need-energy = Énergie
nursery-need-fun = Joie
nursery-mood-desperate = à bout
nursery-mood-asking = réclame
nursery-mood-fine = ça va
nursery-mood-full = au max

# Events. There is a meal and a game for each of the ten days.
nursery-cared-energy = { $deed } (dé : { $roll }). Énergie : { $mood }.
nursery-cared-fun = { $deed } (dé : { $roll }). Joie : { $mood }.
nursery-deed-energy-1 = { $name } sirote un lait tiède
nursery-deed-energy-2 = { $name } mange un bol de bouillie
nursery-deed-energy-3 = { $name } croque une pomme
nursery-deed-energy-4 = { $name } aspire des nouilles
nursery-deed-energy-5 = { $name } grignote un quignon
nursery-deed-energy-6 = { $name } souffle sur sa soupe
nursery-deed-energy-7 = { $name } déroule une crêpe
nursery-deed-energy-8 = { $name } pourchasse ses petits pois
nursery-deed-energy-9 = { $name } se tartine de confiture
nursery-deed-energy-10 = { $name } goûte au gâteau d’adieu
nursery-deed-fun-1 = { $name } découvre le jeu du coucou
nursery-deed-fun-2 = { $name } secoue un hochet
nursery-deed-fun-3 = { $name } court après une balle
nursery-deed-fun-4 = { $name } éclate des bulles de savon
nursery-deed-fun-5 = { $name } renverse une tour de cubes
nursery-deed-fun-6 = { $name } se cache derrière une cuillère
nursery-deed-fun-7 = { $name } saute dans une flaque
nursery-deed-fun-8 = { $name } fait voler un cerf-volant
nursery-deed-fun-9 = { $name } triche aux billes
nursery-deed-fun-10 = { $name } danse une dernière fois
nursery-guess-right = Bien vu : { $name } est du genre { $kind }.
nursery-guess-wrong = Raté : { $name } n’est pas du genre { $kind }.
nursery-died = { $name } s’éteint dans la nuit, à l’âge de { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
nursery-grown = { $name } a bien grandi et part courir le monde.
nursery-dawn = Le jour { $day } se lève.
nursery-plea-energy-desperate = { $names } { $count ->
        [one] crie
       *[other] crient
    } famine.
nursery-plea-fun-desperate = { $names } { $count ->
        [one] dépérit
       *[other] dépérissent
    } d’ennui.
nursery-plea-energy-asking = { $names } { $count ->
        [one] réclame
       *[other] réclament
    } à manger.
nursery-plea-fun-asking = { $names } { $count ->
        [one] veut
       *[other] veulent
    } jouer.
nursery-ended = La partie de la colonie est terminée, sur un score de { $score }.

# Refusals
nursery-no-pets = Il faut de 1 à { $most } noms à une colonie, un par tamagoshi.
nursery-too-many-pets = Une colonie compte au plus { $most } tamagoshis.
nursery-name-taken = Deux tamagoshis ne peuvent pas s’appeler { $name }.
nursery-unknown-pet = Aucun tamagoshi ne s’appelle { $name }. La colonie compte { $known }.
nursery-unknown-kind = Aucune nature ne s’appelle { $word }. Les natures sont : { $known }.
nursery-dead = { $name } n’est plus de ce monde.
nursery-used-energy = Le repas du jour a déjà été donné.
nursery-used-fun = La récréation du jour a déjà eu lieu.
nursery-already-guessed = Vous avez déjà utilisé votre seul essai pour { $name }.
nursery-over = La partie de la colonie est terminée.

# Hints
nursery-why-rescue-energy = Sans repas, { $name } risque à { $risk } % de mourir de faim cette nuit.
nursery-why-rescue-fun = Sans jeu, { $name } risque à { $risk } % de mourir d’ennui cette nuit.
nursery-why-triage = { $passed } risque davantage, mais ce soin rapporte plus de jours avec { $name }.
nursery-why-reserve-energy = Nul ne mourra de faim cette nuit, et un repas profite surtout à { $name }.
nursery-why-reserve-fun = Nul ne mourra d’ennui cette nuit, et un jeu profite surtout à { $name }.
nursery-why-kind = D’après le relevé, { $name } est du genre { $kind }, à { $odds } %.
nursery-why-all-done = Le repas et la récréation ont eu lieu.
nursery-why-last-day = Qui a tenu jusqu’ici sera adulte ce soir.

# The colony, described
nursery-today = Jour { $day } sur 10. Score provisoire : { $score }.
nursery-left-both = Il reste un repas et une récréation.
nursery-left-meal = Il reste un repas.
nursery-left-play = Il reste une récréation.
nursery-left-none = Plus rien à donner aujourd’hui.
nursery-pet = { $name }, { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }. Énergie : { $energy }. Joie : { $fun }.
nursery-pet-grown = { $name } est adulte.
nursery-pet-dead = { $name } a vécu { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
nursery-chart = { $need }, jour après jour : { $days }.
nursery-chart-care = { $dawn } (dé : { $roll }, puis { $mood })
nursery-truth-kind = Nature : { $kind }.
nursery-truth-gauge = { $need } : départ { $start }, maximum { $max }, alerte { $alert }.
nursery-dice = Les dés des repas étaient { $food }. Ceux des jeux, { $fun }.
nursery-par-slipped = Le par était de { $par }. Il vous a échappé au jour { $day }.
nursery-par-made = Vous égalez le par : impossible de faire mieux que { $par }.
