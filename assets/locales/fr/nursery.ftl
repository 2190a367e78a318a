# Commands
nursery-help-feed = Donner le repas du jour à un tamagoshi. Au Pique-nique, choisir un plat du panier.
nursery-help-play = Offrir le jeu du jour à un tamagoshi. Au Pique-nique, choisir un jouet du panier.
nursery-help-guess = Deviner la nature d’un tamagoshi, une seule fois.
nursery-help-rename = Donner un autre nom à un tamagoshi vivant.
nursery-help-next = Terminer la journée de la colonie.

# Words
nursery-need-energy = Énergie
nursery-need-fun = Joie
nursery-mood-desperate = à bout
nursery-mood-asking = quémande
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
nursery-guess-right = Bien vu : { $name } est un tamagoshi { $kind }.
nursery-guess-wrong = Raté : { $name } n’est pas un tamagoshi { $kind }.
nursery-renamed = { $old } s’appelle désormais { $new }.
nursery-died = { $name } s’éteint à l’âge de { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
nursery-grown = { $name } a fini de grandir !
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
        [one] a
       *[other] ont
    } faim.
nursery-plea-fun-asking = { $names } { $count ->
        [one] veut
       *[other] veulent
    } jouer.
nursery-ended = Partie terminée : votre score est de { $score }.

# Refusals
nursery-no-pets = Il faut de 1 à { $most } noms à une colonie, un par tamagoshi.
nursery-too-many-pets = Une colonie compte au plus { $most } tamagoshis.
nursery-name-taken = Deux tamagoshis ne peuvent pas s’appeler { $name }.
nursery-unknown-pet = Aucun tamagoshi ne s’appelle { $name }. La colonie compte { $known }.
nursery-unknown-kind = Aucune nature ne s’appelle { $word }. Les natures sont : { $known }.
nursery-dead = { $name } n’est plus de ce monde.
nursery-used-energy = Le repas du jour a déjà été donné.
nursery-used-fun = Vous avez déjà joué avec un tamagoshi aujourd’hui.
nursery-already-guessed = Vous avez déjà utilisé votre seul essai pour { $name }.
nursery-over = La partie de la colonie est terminée.

# Hints
nursery-why-rescue-energy = Sans repas, { $name } a { $risk } % de risque de mourir de faim cette nuit.
nursery-why-rescue-fun = Sans jeu, { $name } a { $risk } % de risque de mourir d’ennui cette nuit.
nursery-why-triage = { $passed } risque davantage, mais ce soin rapporte plus de jours avec { $name }.
nursery-why-reserve-energy = Nul ne mourra de faim cette nuit, et un repas profite surtout à { $name }.
nursery-why-reserve-fun = Nul ne mourra d’ennui cette nuit, et un jeu profite surtout à { $name }.
nursery-why-kind = Tout indique que { $name } est un tamagoshi { $kind } (sûr à { $odds } %).
nursery-why-all-done = Le repas et le jeu du jour ont été donnés.
nursery-why-last-day = Tous ceux qui ont tenu jusqu’ici seront adultes ce soir.

# The colony, described
nursery-today = Jour { $day } sur 10. Score provisoire : { $score }.
nursery-left-both = Il reste un repas et un jeu à donner.
nursery-left-meal = Il reste un repas à donner.
nursery-left-play = Il reste un jeu à donner.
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
nursery-dice = Les dés des repas étaient { $food }. Ceux des jeux étaient { $fun }.

# Keys
nursery-about = Gardez vos tamagoshis en vie pendant dix jours, avec un seul repas et un seul jeu par jour pour tous. De leurs jauges, on ne voit que l’humeur : « à bout », « quémande », « ça va » ou « au max ». Les yeux montrent l’énergie, et la bouche la joie. Au Pique-nique, les goûts de chacun trahissent sa nature : devinez-la, et il montre ses jauges et a sa part de tout ce qu’il adore. Au Classique, le carnet des humeurs est votre seul indice.
nursery-key-tend = choyer
nursery-key-tend-help = Donner à ce tamagoshi ce qui lui manque le plus ; s’il ne reste rien, finir le jour
nursery-key-feed = nourrir
nursery-key-feed-help = Donner le repas du jour à ce tamagoshi
nursery-key-play = jouer
nursery-key-play-help = Offrir le jeu du jour à ce tamagoshi
nursery-key-guess = deviner
nursery-key-guess-help = Deviner la nature de ce tamagoshi, une seule fois
nursery-key-diary = carnet
nursery-key-diary-help = Afficher ou masquer les humeurs de ce tamagoshi, jour après jour
nursery-key-found = créer
nursery-key-found-help = Fonder une nouvelle colonie, en choisissant le nombre et les noms
nursery-key-rename = renommer
nursery-key-rename-help = Donner un autre nom à ce tamagoshi, dans la campagne
nursery-key-variant-help = Passer du Pique-nique au Classique, ou l’inverse, dans les mini-jeux
nursery-label-start = commencer

# Questions
nursery-invitation = Le jardin attend sa colonie. Accueillez de 1 à { $most } tamagoshis : ils se partageront un repas et un jeu par jour. Plus ils sont nombreux, plus la partie est difficile.
nursery-found-title = Combien de tamagoshis ?
nursery-found-gives-up = La nouvelle colonie remplacera celle-ci.
nursery-found-pets = { $count ->
        [one] tamagoshi
       *[other] tamagoshis
    }
nursery-found-count = { $count ->
        [1] pour débuter
        [2] assez de soins pour les deux
        [3] il faudra choisir
        [5] peu seront sauvés
        [7] une ribambelle
        [12] la pagaille
       *[other] {""}
    }
nursery-names-title = { $count ->
        [one] Comment s’appelle-t-il ?
       *[other] Comment s’appellent-ils ?
    }
nursery-field-pet = Tamagoshi { $number }
nursery-rename-title = Renommer { $name }
nursery-field-new-name = Nouveau nom
nursery-guess-title = De quelle nature est { $name } ? Un seul essai
nursery-habits = perd { $energy } d’énergie et { $fun } de joie par nuit
nursery-habits-fills = perd { $energy } d’énergie et { $fun } de joie ; un repas le comble

# Advice, tips and the rule book
nursery-advice-found = Appuyez sur { $tend } pour fonder une colonie.
nursery-advice-both = Choisissez un tamagoshi avec { $arrows }, puis { $feed } pour le nourrir ou { $play } pour jouer.
nursery-advice-meal = Qui aura le repas ? Choisissez avec { $arrows }, puis appuyez sur { $feed }.
nursery-advice-play = Avec qui jouer ? Choisissez avec { $arrows }, puis appuyez sur { $play }.
nursery-advice-lone = Vous n’avez qu’un tamagoshi à choyer : la touche { $tend } suffit.
nursery-advice-guess = Finissez le jour avec { $next }, ou devinez une nature avec { $guess }.
nursery-advice-next = Tout est donné. Finissez le jour avec { $next }.
nursery-advice-last-guess = Dernière chance de deviner une nature avec { $guess }. Finissez ensuite avec { $next }.
nursery-advice-last = Tous seront adultes ce soir, quoi qu’il arrive. Appuyez sur { $next }.
nursery-advice-over = Lisez l’histoire de chacun avec { $arrows }. Le carnet ({ $diary }) révèle ses jauges.
nursery-tip-goal = Gardez-les en vie dix jours. Il est rare de les sauver tous.
nursery-tip-plunge = Passer de « ça va » à « à bout » en une nuit trahit un glouton si c’est l’énergie, un joueur si c’est la joie.
nursery-tip-desperate = Une jauge « à bout » vaut 1 ou 2 : deux nuits au plus sans soin.
nursery-tip-diary = Dans le carnet, des barres qui chutent vite trahissent une nature.
nursery-tip-triage = Vos soins suffisent pour deux tamagoshis, rarement pour trois.
nursery-tip-known = Un soin rend 2 points en moyenne : qui en perd 2 par nuit prend tout.
nursery-rule-deduction = Une jauge qui passe de « ça va » à « à bout » en une nuit perd au moins 2 points par nuit. Si un dé de 1 ou 2 la mène de « à bout » à « au max », c’est que tout repas la remplit.
nursery-rule-par = Tous les dés sont lancés avant le premier jour : le meilleur score possible est donc exact, jusqu’à six tamagoshis. Le bilan indique le jour où il vous a échappé.

# Cards
nursery-kind = Nature
nursery-kind-unknown = inconnue
nursery-kind-not = pas { $kind }
nursery-lived = A vécu
nursery-days = { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }
nursery-missed = Repose en paix
nursery-gate-west = ouest
nursery-gate-north = nord
nursery-gate-east = est
nursery-post = porte { $gate } +{ $percent } %
nursery-post-short = { $gate } +{ $percent } %
nursery-to-give-energy = nourrir (reste 1)
nursery-to-give-fun = jouer (reste 1)
nursery-given-energy = repas donné
nursery-given-fun = jeu offert
nursery-score = Score { $score }
nursery-kinds = Les natures
nursery-faces = Les yeux montrent l’énergie, et la bouche la joie.

# What the pointer rests on
nursery-meaning-desperate = { $need } : il ne reste que 1 ou 2 points. À 0, le tamagoshi meurt.
nursery-meaning-asking = { $need } : la jauge est basse, entre 3 et 5 points.
nursery-meaning-fine = { $need } : au moins 4 points, sans atteindre le maximum.
nursery-meaning-full = { $need } : la jauge est pleine, un soin de plus serait perdu.
nursery-explain-kind = Sa nature fixe ce qu’il perd chaque nuit. Vous avez un essai pour la deviner.
nursery-explain-known = { $name } { $habits }.
nursery-explain-post = { $name } est la mascotte de la porte { $gate }, qui y gagne { $percent } % de force.
nursery-explain-care-energy = L’unique repas du jour rend 1 à 3 points d’énergie au tamagoshi choisi.
nursery-explain-care-fun = L’unique jeu du jour rend 1 à 3 points de joie au tamagoshi choisi.
nursery-explain-score = Chaque jour vécu compte. Si tous deviennent adultes, le score est de 100.

# The selected tamagoshi
nursery-lacks-energy = de manger
nursery-lacks-fun = de jouer
nursery-lacks-both = de manger et de jouer
nursery-outlook-content = { $name } n’a besoin de rien pour l’instant.
nursery-outlook-asking = { $name } a envie { $lacks }.
nursery-outlook-asking-safely = { $name } a envie { $lacks }, mais ne risque rien cette nuit.
nursery-outlook-desperate = { $name } a grand besoin { $lacks }, et peut mourir cette nuit.
nursery-outlook-doomed-energy = { $name } est toujours à bout, et mourra cette nuit sans repas.
nursery-outlook-doomed-fun = { $name } est toujours à bout, et mourra cette nuit sans jeu.
nursery-outlook-grows = { $name } sera adulte ce soir, et partira voir le monde.
nursery-speech = « { $line } »
nursery-mourning = { $name } me manque.

# The diary
nursery-row-day = jour
nursery-row-care = vos soins
nursery-nightly = perd { $loss } par nuit
nursery-limits = −{ $loss } par nuit, max { $max }
nursery-diary-dawn = { $need } au matin du jour { $day } : { $mood }.
nursery-diary-care-energy = Après le repas (dé : { $roll }) : { $mood }.
nursery-diary-care-fun = Après le jeu (dé : { $roll }) : { $mood }.
nursery-diary-none-energy = Pas de repas ce jour-là.
nursery-diary-none-fun = Pas de jeu ce jour-là.

# The ending
nursery-fate-long-grown = Enfin adulte
nursery-fate-long-hunger = Mort de faim
nursery-fate-long-boredom = Mort d’ennui
nursery-fate-long-both = Mort d’abandon
nursery-fate-short-grown = adulte
nursery-fate-short-hunger = affamé
nursery-fate-short-boredom = délaissé
nursery-fate-short-both = négligé
nursery-story = { $name } ({ $kind }) reçoit { $meals } repas et { $games ->
        [one] { $games } jeu
       *[other] { $games } jeux
    }, et { $end }.
nursery-end-grown = devient adulte après { $night } nuits
nursery-end-hunger = meurt de faim la nuit { $night }
nursery-end-boredom = meurt d’ennui la nuit { $night }
nursery-end-both = meurt de faim et d’ennui la nuit { $night }
nursery-lesson-went-well = Réussite
nursery-lesson-cost-most = Regret
nursery-lesson-best-play = Au mieux
nursery-lesson-next-time = Conseil
nursery-well-longest = { $name } a tenu { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
nursery-well-named = { $names } { $count ->
        [one] a atteint
       *[other] ont atteint
    } l’âge adulte.
nursery-well-counted = { $count } tamagoshis ont atteint l’âge adulte.
nursery-well-guessed = Vous avez deviné { $right ->
        [one] une nature
       *[other] { $right } natures
    }.
nursery-cost = { $name } a vécu { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }, et pouvait en vivre { $best }.
nursery-cost-shortest = { $name } a eu la vie la plus courte : { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    } sur { $best }.
nursery-par-slipped = Pour un score de { $par }, il fallait { $remedy } au jour { $day }.
nursery-par-made = Personne n’aurait pu battre votre score de { $par }.
nursery-par-unknown = Le meilleur score possible n’est calculé que jusqu’à { $most } tamagoshis.
nursery-remedy-energy = nourrir { $name }
nursery-remedy-fun = jouer avec { $name }
nursery-next-more = Essayez une colonie plus nombreuse, ou devinez toutes les natures.
nursery-next-give = Donnez chaque jour le repas et le jeu : { $count ->
        [one] un soin a été perdu
       *[other] { $count } soins ont été perdus
    }.
nursery-next-costly = Qui perd 2 points par nuit, comme { $name }, compte pour deux.
nursery-next-early = Choisissez tôt vos protégés, et réservez-leur vos soins.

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
