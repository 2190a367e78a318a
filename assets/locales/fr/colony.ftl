# Commands
colony-help-show = Résumer les tamagoshis et le panier, ou en décrire un avec son passé et ses goûts, ou tout.
colony-help-feed = Donner le repas du jour à un tamagoshi. Au Pique-nique, choisir un plat du panier.
colony-help-play = Offrir le jeu du jour à un tamagoshi. Au Pique-nique, choisir un jouet du panier.
colony-help-guess = Deviner la nature d’un tamagoshi, une seule fois.
colony-help-raise = Dès le jour 4 d’un Pique-nique, choisir la forme dont rêve un tamagoshi identifié.
colony-help-care = Au Pique-nique, donner le repas et le jouet aux plus fragiles, quand il n’y a rien à trancher.
colony-help-rename = Donner un autre nom à un tamagoshi vivant.
colony-help-next = Terminer la journée de la colonie.

# Words
colony-need-energy = Énergie
colony-need-fun = Joie
colony-mood-desperate = à bout
colony-mood-asking = quémande
colony-mood-fine = ça va
colony-mood-full = au max

# Events. There is a meal and a game for each of the ten days.
colony-cared-energy = { $deed } (dé : { $roll }). Énergie : { $mood }.
colony-cared-fun = { $deed } (dé : { $roll }). Joie : { $mood }.
colony-deed-energy-1 = { $name } sirote un lait tiède
colony-deed-energy-2 = { $name } mange un bol de bouillie
colony-deed-energy-3 = { $name } croque une pomme
colony-deed-energy-4 = { $name } aspire des nouilles
colony-deed-energy-5 = { $name } grignote un quignon
colony-deed-energy-6 = { $name } souffle sur sa soupe
colony-deed-energy-7 = { $name } déroule une crêpe
colony-deed-energy-8 = { $name } pourchasse ses petits pois
colony-deed-energy-9 = { $name } se tartine de confiture
colony-deed-energy-10 = { $name } goûte au gâteau d’adieu
colony-deed-fun-1 = { $name } découvre le jeu du coucou
colony-deed-fun-2 = { $name } secoue un hochet
colony-deed-fun-3 = { $name } court après une balle
colony-deed-fun-4 = { $name } éclate des bulles de savon
colony-deed-fun-5 = { $name } renverse une tour de cubes
colony-deed-fun-6 = { $name } se cache derrière une cuillère
colony-deed-fun-7 = { $name } saute dans une flaque
colony-deed-fun-8 = { $name } fait voler un cerf-volant
colony-deed-fun-9 = { $name } triche aux billes
colony-deed-fun-10 = { $name } danse une dernière fois
colony-guess-right = Bien vu : { $name } est un tamagoshi { $kind }.
colony-guess-wrong = Raté : { $name } n’est pas un tamagoshi { $kind }.
colony-renamed = { $old } s’appelle désormais { $new }.
colony-died = { $name } s’éteint à l’âge de { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
colony-grown = { $name } a fini de grandir !
colony-dawn = Le jour { $day } se lève.
colony-plea-energy-desperate = { $names } { $count ->
        [one] crie
       *[other] crient
    } famine.
colony-plea-fun-desperate = { $names } { $count ->
        [one] dépérit
       *[other] dépérissent
    } d’ennui.
colony-plea-energy-asking = { $names } { $count ->
        [one] a
       *[other] ont
    } faim.
colony-plea-fun-asking = { $names } { $count ->
        [one] veut
       *[other] veulent
    } jouer.
colony-ended = Score final : { $score }.

# Refusals
colony-no-pets = Il faut de 1 à { $most } noms à une colonie, un par tamagoshi.
colony-too-many-pets = Une colonie compte au plus { $most } tamagoshis.
colony-name-taken = Deux tamagoshis ne peuvent pas s’appeler { $name }.
colony-unknown-pet = Aucun tamagoshi ne s’appelle { $name }. La colonie compte { $known }.
colony-unknown-kind = Aucune nature ne s’appelle { $word }. Les natures sont : { $known }.
colony-dead = { $name } n’est plus de ce monde.
colony-used-energy = Le repas du jour a déjà été donné.
colony-used-fun = Vous avez déjà joué avec un tamagoshi aujourd’hui.
colony-already-guessed = Vous avez déjà utilisé votre seul essai pour { $name }.
colony-over = La partie de la colonie est terminée.

# Hints
colony-why-rescue-energy = Sans repas, { $name } a { $risk } % de risque de mourir de faim cette nuit.
colony-why-rescue-fun = Sans jouet, { $name } a { $risk } % de risque de mourir d’ennui cette nuit.
colony-why-triage = { $passed } risque davantage, mais ce soin rapporte plus de jours avec { $name }.
colony-why-reserve-energy = Nul ne mourra de faim cette nuit, et un repas profite surtout à { $name }.
colony-why-reserve-fun = Nul ne mourra d’ennui cette nuit, et un jeu profite surtout à { $name }.
colony-why-kind = Tout indique que { $name } est un tamagoshi { $kind } (sûr à { $odds } %).
colony-why-all-done = Le repas et le jeu du jour ont été donnés.
colony-why-last-day = Tous ceux qui ont tenu jusqu’ici seront adultes ce soir.

# The colony, described
colony-today = Jour { $day } sur 10. Score provisoire : { $score }.
colony-left-both = Il reste un repas et un jeu à donner.
colony-left-meal = Il reste un repas à donner.
colony-left-play = Il reste un jeu à donner.
colony-left-none = Plus rien à donner aujourd’hui.
colony-pet = { $name }, { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }. Énergie : { $energy }. Joie : { $fun }.
colony-pet-grown = { $name } est adulte.
colony-pet-dead = { $name } a vécu { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
colony-chart = { $need }, jour après jour : { $days }.
colony-chart-care = { $dawn } (dé : { $roll }, puis { $mood })
colony-truth-kind = Nature : { $kind }.
colony-truth-gauge = { $need } : départ { $start }, maximum { $max }, alerte { $alert }.
colony-dice = Les dés des repas étaient { $food }. Ceux des jeux étaient { $fun }.

# Keys
colony-about = Gardez vos tamagoshis en vie pendant dix jours, avec un seul repas et un seul jeu par jour pour tous. De leurs jauges, on ne voit que l’humeur : « à bout », « quémande », « ça va » ou « au max ». Les yeux montrent l’énergie, et la bouche la joie. Au Pique-nique, les goûts de chacun trahissent sa nature : devinez-la, et il montre ses jauges et a sa part de tout ce qu’il adore. Au Classique, le carnet des humeurs est votre seul indice.
colony-key-tend = s’en occuper
colony-key-tend-help = Donner à ce tamagoshi ce qui lui manque le plus ; s’il ne reste rien, finir le jour
colony-key-feed = nourrir
colony-key-feed-help = Donner le repas du jour à ce tamagoshi
colony-key-play = jouer
colony-key-play-help = Offrir le jeu du jour à ce tamagoshi
colony-key-guess = deviner
colony-key-guess-help = Deviner la nature de ce tamagoshi, une seule fois
colony-key-care = tout servir
colony-key-care-help = Donner d’un coup le repas et le jouet, quand tous sont identifiés et que le choix va de soi
colony-key-diary = carnet
colony-key-diary-help = Afficher ou masquer les humeurs de ce tamagoshi, jour après jour
colony-key-found = recommencer
colony-key-found-help = Fonder une nouvelle colonie, en choisissant le nombre et les noms
colony-key-rename = renommer
colony-key-rename-help = Donner un autre nom à ce tamagoshi, au Pique-nique
colony-key-variant-help = Passer du Pique-nique au Classique, ou l’inverse, dans les mini-jeux
colony-label-start = commencer

# Questions
colony-invitation = Le jardin attend sa colonie. Accueillez de 1 à { $most } tamagoshis : ils se partageront un repas et un jeu par jour. Plus ils sont nombreux, plus la partie est difficile.
colony-found-title = Combien de tamagoshis ?
colony-found-gives-up = La nouvelle colonie remplacera celle-ci.
colony-found-pets = { $count ->
        [one] tamagoshi
       *[other] tamagoshis
    }
colony-found-count = { $count ->
        [1] pour débuter
        [2] assez de soins pour les deux
        [3] il faudra choisir
        [5] peu seront sauvés
        [7] une ribambelle
        [12] la pagaille
       *[other] {""}
    }
colony-names-title = { $count ->
        [one] Comment s’appelle-t-il ?
       *[other] Comment s’appellent-ils ?
    }
colony-field-pet = Tamagoshi { $number }
colony-rename-title = Renommer { $name }
colony-field-new-name = Nouveau nom
colony-guess-title = De quelle nature est { $name } ? Un seul essai
colony-habits = perd { $energy } d’énergie et { $fun } de joie par nuit
colony-habits-fills = perd { $energy } d’énergie et { $fun } de joie ; un repas le comble

# Advice, tips and the rule book
colony-advice-found = Appuyez sur { $tend } pour fonder une colonie.
colony-advice-both = Qui a le plus besoin de vous ? Choisissez avec { $arrows }, puis { $feed } ou { $play }.
colony-advice-meal = Qui aura le repas ? Choisissez avec { $arrows }, puis appuyez sur { $feed }.
colony-advice-play = Avec qui jouer ? Choisissez avec { $arrows }, puis appuyez sur { $play }.
colony-advice-lone = Vous n’avez qu’un tamagoshi à choyer : la touche { $tend } suffit.
colony-advice-guess = Finissez le jour avec { $next }, ou devinez une nature avec { $guess }.
colony-advice-next = Plus rien à offrir aujourd’hui. Finissez le jour avec { $next }.
colony-advice-last-guess = Dernière chance de deviner une nature avec { $guess }. Finissez ensuite avec { $next }.
colony-advice-last = Tous seront adultes ce soir, quoi qu’il arrive. Appuyez sur { $next }.
colony-advice-over = Lisez l’histoire de chacun avec { $arrows }. Le carnet ({ $diary }) révèle ses jauges.
colony-tip-goal = Gardez-les en vie dix jours. Il est rare de les sauver tous.
colony-tip-plunge = De « ça va » à « à bout » en une nuit : c’est un glouton, ou un joueur.
colony-tip-desperate = Une jauge rouge : sans soins, il tiendra deux nuits au plus.
colony-tip-diary = Dans le carnet, des barres qui chutent vite trahissent une nature.
colony-tip-triage = Vos soins suffisent pour deux tamagoshis, rarement pour trois.
colony-tip-known = Un soin rend 2 points en moyenne : qui en perd 2 par nuit prend tout.
colony-rule-deduction = Une jauge qui passe de « ça va » à « à bout » en une nuit perd au moins 2 points par nuit. Si un dé de 1 ou 2 la mène de « à bout » à « au max », c’est que tout repas la remplit.
colony-rule-par = Tous les dés sont lancés avant le premier jour : le meilleur score possible est donc exact, jusqu’à six tamagoshis. Le bilan indique le jour où il vous a échappé.

# Cards
colony-kind = Nature
colony-kind-unknown = inconnue
colony-kind-not = pas { $kind }
colony-lived = A vécu
colony-days = { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }
colony-missed = Repose en paix
colony-gate-west = ouest
colony-gate-north = nord
colony-gate-east = est
colony-to-give-energy = nourrir (reste 1)
colony-to-give-fun = jouer (reste 1)
colony-given-energy = repas donné
colony-given-fun = jeu offert
colony-score = Score { $score }
colony-kinds = Les natures
colony-faces = Les yeux montrent l’énergie, et la bouche la joie.

# What the pointer rests on
colony-meaning-desperate = { $need } : il ne reste que 1 ou 2 points. À 0, le tamagoshi meurt.
colony-meaning-asking = { $need } : la jauge est basse, entre 3 et 5 points.
colony-meaning-fine = { $need } : au moins 4 points, sans atteindre le maximum.
colony-meaning-full = { $need } : la jauge est pleine, un soin de plus serait perdu.
colony-explain-kind = Sa nature fixe ce qu’il perd chaque nuit. Vous avez un essai pour la deviner.
colony-explain-known = { $name } { $habits }.
colony-explain-care-energy = L’unique repas du jour rend 1 à 3 points d’énergie au tamagoshi choisi.
colony-explain-care-fun = L’unique jeu du jour rend 1 à 3 points de joie au tamagoshi choisi.
colony-explain-score = Chaque jour vécu compte. Si tous deviennent adultes, le score est de 100.

# The selected tamagoshi
colony-lacks-energy = de manger
colony-lacks-fun = de jouer
colony-lacks-both = de manger et de jouer
colony-outlook-content = { $name } n’a besoin de rien pour l’instant.
colony-outlook-asking = { $name } a envie { $lacks }.
colony-outlook-asking-safely = { $name } a envie { $lacks }, mais ne risque rien cette nuit.
colony-outlook-desperate = { $name } a grand besoin { $lacks }, et peut mourir cette nuit.
colony-danger-dying-energy = Sans repas, { $names } { $count ->
        [one] mourra
       *[other] mourront
    } cette nuit.
colony-danger-dying-fun = Sans jouet, { $names } { $count ->
        [one] mourra
       *[other] mourront
    } cette nuit.
colony-danger-at-risk-energy = Sans repas, { $names } { $count ->
        [one] risque
       *[other] risquent
    } de mourir cette nuit.
colony-danger-at-risk-fun = Sans jouet, { $names } { $count ->
        [one] risque
       *[other] risquent
    } de mourir cette nuit.
colony-outlook-grows = { $name } sera adulte ce soir, et partira voir le monde.
colony-speech = « { $line } »
colony-mourning = { $name } me manque.

# The diary
colony-row-day = jour
colony-row-care = vos soins
colony-nightly = perd { $loss } par nuit
colony-limits = −{ $loss } par nuit, max { $max }
colony-diary-dawn = { $need } au matin du jour { $day } : { $mood }.
colony-diary-care-energy = Après le repas (dé : { $roll }) : { $mood }.
colony-diary-care-fun = Après le jeu (dé : { $roll }) : { $mood }.
colony-diary-none-energy = Pas de repas ce jour-là.
colony-diary-none-fun = Pas de jeu ce jour-là.

# The ending
colony-fate-long-grown = Enfin adulte
colony-fate-long-hunger = Mort de faim
colony-fate-long-boredom = Mort d’ennui
colony-fate-long-both = Mort d’abandon
colony-fate-short-grown = adulte
colony-fate-short-hunger = affamé
colony-fate-short-boredom = délaissé
colony-fate-short-both = négligé
colony-story = { $name } ({ $kind }) reçoit { $meals } repas et { $games ->
        [one] { $games } jeu
       *[other] { $games } jeux
    }, et { $end }.
colony-end-grown = devient adulte après { $night } nuits
colony-end-hunger = meurt de faim la nuit { $night }
colony-end-boredom = meurt d’ennui la nuit { $night }
colony-end-both = meurt de faim et d’ennui la nuit { $night }
colony-lesson-went-well = Réussite
colony-lesson-cost-most = Regret
colony-lesson-best-play = Au mieux
colony-lesson-next-time = Conseil
colony-well-longest = { $name } a tenu { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }.
colony-well-named = { $names } { $count ->
        [one] a atteint
       *[other] ont atteint
    } l’âge adulte.
colony-well-counted = { $count } tamagoshis ont atteint l’âge adulte.
colony-well-guessed = Vous avez deviné { $right ->
        [one] une nature
       *[other] { $right } natures
    }.
colony-cost = { $name } a vécu { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    }, et pouvait en vivre { $best }.
colony-cost-shortest = { $name } a eu la vie la plus courte : { $age ->
        [one] { $age } jour
       *[other] { $age } jours
    } sur { $best }.
colony-par-slipped = Pour un score de { $par }, il fallait { $remedy } au jour { $day }.
colony-par-made = Personne n’aurait pu battre votre score de { $par }.
colony-par-unknown = Le meilleur score possible n’est calculé que jusqu’à { $most } tamagoshis.
colony-remedy-energy = nourrir { $name }
colony-remedy-fun = jouer avec { $name }
colony-next-more = Essayez une colonie plus nombreuse, ou devinez toutes les natures.
colony-next-give = Donnez chaque jour le repas et le jeu : { $count ->
        [one] un soin a été perdu
       *[other] { $count } soins ont été perdus
    }.
colony-next-costly = Qui perd 2 points par nuit, comme { $name }, compte pour deux.
colony-next-early = Choisissez tôt vos protégés, et réservez-leur vos soins.

# What a tamagoshi says: ten lines for each feeling, which depend on its moods alone.
colony-says-starving-0 = C’est... une miette ?
colony-says-starving-1 = On voit à travers moi.
colony-says-starving-2 = J’ai rêvé de tartines.
colony-says-starving-3 = J’ai les jambes en coton.
colony-says-starving-4 = J’ai léché le papier peint.
colony-says-starving-5 = Dites à la soupe que je l’aimais.
colony-says-starving-6 = Même un navet ferait l’affaire.
colony-says-starving-7 = Mon ventre fait de l’écho.
colony-says-starving-8 = Si... creux... dedans.
colony-says-starving-9 = Tu ressembles à un biscuit.
colony-says-pining-0 = Personne ne joue, ici.
colony-says-pining-1 = J’ai compté la poussière.
colony-says-pining-2 = C’était comment, rire ?
colony-says-pining-3 = Même mon ombre est partie.
colony-says-pining-4 = La balle m’a tourné le dos.
colony-says-pining-5 = Tout est gris.
colony-says-pining-6 = Cache-cache, et personne ne cherche.
colony-says-pining-7 = Le mur a gagné : j’ai cligné.
colony-says-pining-8 = Soupir. Soupir. Soupir.
colony-says-pining-9 = Je deviens un meuble.
colony-says-hungry-0 = C’est bientôt midi ?
colony-says-hungry-1 = Ça sent les crêpes.
colony-says-hungry-2 = C’était mon ventre, ça ?
colony-says-hungry-3 = J’ai apporté ma cuillère.
colony-says-hungry-4 = Juste un petit goûter ?
colony-says-hungry-5 = Mon bol s’ennuie tout seul.
colony-says-hungry-6 = Tu vas le finir, ça ?
colony-says-hungry-7 = Ce nuage est une brioche.
colony-says-hungry-8 = J’ai mis la table.
colony-says-hungry-9 = Y a quoi dans la marmite ?
colony-says-bored-0 = Attrape-moi si tu peux !
colony-says-bored-1 = Toc toc. Y a quelqu’un ?
colony-says-bored-2 = J’ai trouvé une balle. Je dis ça...
colony-says-bored-3 = Juste une partie ?
colony-says-bored-4 = Regarde-moi ! Regarde !
colony-says-bored-5 = On dirait que tu es le dragon.
colony-says-bored-6 = Tu as le temps ? Et là ?
colony-says-bored-7 = Mes pieds veulent danser.
colony-says-bored-8 = Je parie que je saute plus haut.
colony-says-bored-9 = Touché ! C’est toi le chat.
colony-says-content-0 = C’est joli, ici.
colony-says-content-1 = J’ai des orteils !
colony-says-content-2 = Tralalère.
colony-says-content-3 = Une mite est devenue mon amie.
colony-says-content-4 = Il dort où, le soleil ?
colony-says-content-5 = Je crois que j’ai grandi.
colony-says-content-6 = Ne t’en fais pas pour moi.
colony-says-content-7 = Plus tard, je livrerai le courrier.
colony-says-content-8 = Il y a quoi, après les portes ?
colony-says-content-9 = C’est mon rayon de soleil.
colony-says-blissful-0 = Le plus beau jour de ma vie.
colony-says-blissful-1 = Je vais éclater !
colony-says-blissful-2 = Tu es mon géant préféré.
colony-says-blissful-3 = Je suis en soleil massif.
colony-says-blissful-4 = Youpiii !
colony-says-blissful-5 = Il ne me manque rien.
colony-says-blissful-6 = C’est ça, ronronner ?
colony-says-blissful-7 = Donne ma part aux autres.
colony-says-blissful-8 = Je vais t’écrire une chanson.
colony-says-blissful-9 = La vie est ronde et tiède.
colony-says-farewell-0 = Je t’écrirai !
colony-says-farewell-1 = Regarde comme j’ai poussé !
colony-says-farewell-2 = Merci pour la soupe.
colony-says-farewell-3 = Ne touche pas à ma chambre.
colony-says-farewell-4 = À nous deux, le monde.
colony-says-farewell-5 = Je ne pleure pas, c’est toi.
colony-says-farewell-6 = J’emporte la cuillère.
colony-says-farewell-7 = Je reviens dimanche, avec mon linge.
colony-says-farewell-8 = Tu entendras parler de moi.
colony-says-farewell-9 = Un dernier câlin ?
