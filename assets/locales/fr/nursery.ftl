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
nursery-died = { $name } s’éteint à { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
nursery-grown = { $name } est adulte !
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
nursery-par-slipped = Par ({ $par }) perdu au jour { $day } : il fallait { $remedy }.
nursery-par-made = Vous égalez le par : impossible de faire mieux que { $par }.

# The screen
nursery-about = Menez vos tamagoshis jusqu’à 10 jours, avec un seul repas et une seule récréation par jour pour tous. Leurs jauges sont cachées et seule leur humeur se voit : à bout (‼), réclame (!), ça va (○), au max (★). Les yeux montrent la joie, la bouche l’énergie. Le relevé donne l’humeur de chaque aube et, dessous, chaque dé avec l’humeur qui a suivi. Lisez-le pour savoir qui coûte cher, et qui peut être sauvé.
nursery-key-tend = soigner
nursery-key-tend-help = Donner à ce tamagoshi ce qui lui manque le plus ; sinon, finir le jour
nursery-key-feed = nourrir
nursery-key-feed-help = Donner le repas du jour à ce tamagoshi
nursery-key-play = jouer
nursery-key-play-help = Offrir la récréation du jour à ce tamagoshi
nursery-key-guess = deviner
nursery-key-guess-help = Deviner la nature de ce tamagoshi, une seule fois
nursery-key-found = nommer
nursery-key-found-help = Fonder une colonie avec vos propres noms
nursery-found-title = Nouvelle colonie, de 1 à { $most }
nursery-field-names = Noms
nursery-guess-title = De quelle nature est { $name } ?
nursery-invitation = Nommez de 1 à { $most } tamagoshis. Ils se partageront un repas et une récréation par jour : plus ils sont nombreux, plus c’est difficile.
nursery-advice-found = Appuyez sur { $key } pour nommer une nouvelle colonie.
nursery-advice-both = Un repas et un jeu par jour : { $arrows } pour choisir, { $feed } pour nourrir, { $play } pour jouer.
nursery-advice-meal = À qui le repas ? Choisissez avec { $arrows }, puis appuyez sur { $feed }.
nursery-advice-play = Avec qui jouer ? Choisissez avec { $arrows }, puis appuyez sur { $play }.
nursery-advice-lone = Un seul tamagoshi à soigner : la touche { $tend } suffit.
nursery-advice-guess = Finissez le jour avec { $next }, ou devinez une nature avec { $guess }.
nursery-advice-next = Tout est donné. Finissez le jour avec { $next }.
nursery-advice-last-guess = Tous seront adultes ce soir. Dernière chance de deviner avec { $guess }, puis { $tend }.
nursery-advice-last = Tous seront adultes ce soir, quoi qu’il arrive. Appuyez sur { $tend }.
nursery-tip-goal = Chaque jour vécu compte ; une jauge à 0 est fatale. Vos soins suffisent pour deux, rarement trois, et chacun a ses limites cachées.
nursery-tip-plunge = De « ça va » à « à bout » en une nuit, c’est 2 de perdus : un glouton pour l’énergie, un joueur pour la joie.
nursery-tip-desperate = « À bout », c’est 1 ou 2 : sans soin, la fin vient sous deux nuits.
nursery-tip-chart = Dans le relevé, 2○ se lit : un dé de 2, puis l’humeur « ça va ».
nursery-tip-triage = Un soin rapporte 2 en moyenne : assez pour deux, rarement pour trois.
nursery-rule-deduction = Une jauge qui passe de « ça va » à « à bout » en une nuit perd au moins 2 par nuit. Si un dé de 1 ou 2 la mène de « à bout » à « au max », tout repas la remplit.
nursery-rule-par = Tous les dés sont lancés avant le premier jour : le par est donc exact, jusqu’à six tamagoshis. La fin indique le jour où il est devenu hors d’atteinte.
nursery-age = { $age } j
nursery-epitaph = A vécu { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
nursery-age-at-par = A vécu { $age } j. Par : { $par }.
nursery-kind-unknown = nature inconnue
nursery-score = Score { $score }
nursery-limits = max { $max } seuil { $alert }
nursery-row-day = jour
nursery-row-dawn = aube
nursery-row-care-energy = repas
nursery-row-care-fun = jeu
nursery-guide = Chaque nuit
nursery-habits = énergie −{ $energy }, joie −{ $fun }
nursery-habits-fills = énergie −{ $energy }, joie −{ $fun } ; tout repas le comble
nursery-meaning-desperate = 1 ou 2
nursery-meaning-asking = 3 à 5
nursery-meaning-fine = 4 à 8
nursery-meaning-full = 5 à 9
nursery-speech = « { $line } »

# What a tamagoshi says: ten lines for each feeling, which depend on its moods alone.
nursery-says-starving-0 = C’est... une miette ?
nursery-says-starving-1 = On voit à travers moi.
nursery-says-starving-2 = J’ai rêvé de tartines.
nursery-says-starving-3 = J’ai les jambes en coton.
nursery-says-starving-4 = J’ai léché le papier peint.
nursery-says-starving-5 = Dites à la soupe que je l’aimais.
nursery-says-starving-6 = Même un navet ferait l’affaire.
nursery-says-starving-7 = Mon ventre fait de l’écho.
nursery-says-starving-8 = Si... creux... dedans.
nursery-says-starving-9 = Tu ressembles à un biscuit.
nursery-says-pining-0 = Personne ne joue, ici.
nursery-says-pining-1 = J’ai compté la poussière.
nursery-says-pining-2 = C’était comment, rire ?
nursery-says-pining-3 = Même mon ombre est partie.
nursery-says-pining-4 = La balle m’a tourné le dos.
nursery-says-pining-5 = Tout est gris.
nursery-says-pining-6 = Cache-cache, et personne ne cherche.
nursery-says-pining-7 = Le mur a gagné : j’ai cligné.
nursery-says-pining-8 = Soupir. Soupir. Soupir.
nursery-says-pining-9 = Je deviens un meuble.
nursery-says-hungry-0 = C’est bientôt midi ?
nursery-says-hungry-1 = Ça sent les crêpes.
nursery-says-hungry-2 = C’était mon ventre, ça ?
nursery-says-hungry-3 = J’ai apporté ma cuillère.
nursery-says-hungry-4 = Juste un petit goûter ?
nursery-says-hungry-5 = Mon bol s’ennuie tout seul.
nursery-says-hungry-6 = Tu vas le finir, ça ?
nursery-says-hungry-7 = Ce nuage est une brioche.
nursery-says-hungry-8 = J’ai mis la table.
nursery-says-hungry-9 = Y a quoi dans la marmite ?
nursery-says-bored-0 = Attrape-moi si tu peux !
nursery-says-bored-1 = Toc toc. Y a quelqu’un ?
nursery-says-bored-2 = J’ai trouvé une balle. Je dis ça...
nursery-says-bored-3 = Juste une partie ?
nursery-says-bored-4 = Regarde-moi ! Regarde !
nursery-says-bored-5 = On dirait que tu es le dragon.
nursery-says-bored-6 = Tu as le temps ? Et là ?
nursery-says-bored-7 = Mes pieds veulent danser.
nursery-says-bored-8 = Je parie que je saute plus haut.
nursery-says-bored-9 = Touché ! C’est toi le chat.
nursery-says-content-0 = C’est joli, ici.
nursery-says-content-1 = J’ai des orteils !
nursery-says-content-2 = Tralalère.
nursery-says-content-3 = Une mite est devenue mon amie.
nursery-says-content-4 = Il dort où, le soleil ?
nursery-says-content-5 = Je crois que j’ai grandi.
nursery-says-content-6 = Ne t’en fais pas pour moi.
nursery-says-content-7 = Plus tard, je livrerai le courrier.
nursery-says-content-8 = Il y a quoi, après les portes ?
nursery-says-content-9 = C’est mon rayon de soleil.
nursery-says-blissful-0 = Le plus beau jour de ma vie.
nursery-says-blissful-1 = Je vais éclater !
nursery-says-blissful-2 = Tu es mon géant préféré.
nursery-says-blissful-3 = Je suis en soleil massif.
nursery-says-blissful-4 = Youpiii !
nursery-says-blissful-5 = Il ne me manque rien.
nursery-says-blissful-6 = C’est ça, ronronner ?
nursery-says-blissful-7 = Donne ma part aux autres.
nursery-says-blissful-8 = Je vais t’écrire une chanson.
nursery-says-blissful-9 = La vie est ronde et tiède.
nursery-says-farewell-0 = Je t’écrirai !
nursery-says-farewell-1 = Regarde comme j’ai poussé !
nursery-says-farewell-2 = Merci pour la soupe.
nursery-says-farewell-3 = Ne touche pas à ma chambre.
nursery-says-farewell-4 = À nous deux, le monde.
nursery-says-farewell-5 = Je ne pleure pas, c’est toi.
nursery-says-farewell-6 = J’emporte la cuillère.
nursery-says-farewell-7 = Je reviens dimanche, avec mon linge.
nursery-says-farewell-8 = Tu entendras parler de moi.
nursery-says-farewell-9 = Un dernier câlin ?
nursery-advice-over = Plus aucun tamagoshi à soigner. Les fiches révèlent ce qui était caché.
nursery-remedy-energy = nourrir { $name }
nursery-remedy-fun = jouer avec { $name }
nursery-tip-known = Bien deviner affiche la perte de chaque nuit près des jauges. Un soin rend 2 en moyenne : une perte de 2 les prend tous.
nursery-nightly = −{ $loss }/nuit
nursery-guessed = { $right ->
        [one] { $right } deviné
       *[other] { $right } devinés
    }
