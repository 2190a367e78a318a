campaign-help-show = Résumer la ville et les offres du jour. « all » ajoute le présage, le texte des chartes, les missions et les mascottes.
campaign-help-new = La campagne finie, en lancer une avec une nouvelle graine.
campaign-help-again = La campagne finie, la rejouer avec la même graine.
campaign-help-guard = Poster le héros à une porte pour la nuit. Sans porte, il dort.
campaign-help-gild = Dorer une charte avec une feuille d’or : son bonus compte une fois de plus. Une charte en prend trois.
campaign-help-forge = Commander à la forge d’équiper une unité d’une trouvaille, désignée par son numéro.
campaign-help-infirmary = Commander à l’infirmerie de soigner les unités et les tamagoshis.
campaign-help-mason = Commander au maçon de réparer le mur.
campaign-help-next = Finir la journée sur les quatre onglets.
campaign-help-retry = Revenir à l’aube d’une nuit perdue. La campagne ne compte alors plus.
campaign-help-undo = Annuler le dernier coup, s’il a écrit, refusé, déplacé, vendu ou doré une charte, ou acheté une place.

# The links, as they open.
campaign-prologue = Gardez le mur debout. L’ennemi revient chaque nuit, toujours plus coriace.
campaign-lesson-guard = S’il est en ville, le héros peut garder une porte : force ×{ $times }{ $steps ->
        [0] {""}
       *[other] , contre { $steps } pas du lendemain
    }.
campaign-lesson-services = Contre un timbre, le maçon répare { $stones } points de mur, ou l’infirmerie rend { $care } points de vie aux unités et gâte les tamagoshis.

# Events.
campaign-service-forge = la forge
campaign-service-infirmary = l’infirmerie
campaign-service-mason = le maçon
campaign-prize-rune = rune « { $rune } »
campaign-prize-weapon = { $kind } (force { $strength }, protection { $protection })
campaign-prize-fleeting = { $kind } (force { $strength }, { $burst } pendant { $blows ->
        [one] un coup
       *[other] { $blows } coups
    }, protection { $protection })
campaign-postage = Le courrier rapporte { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }.
campaign-stamp = La tournée rapporte un timbre : vous en avez { $stamps }.
campaign-treasure = Le trésor ajoute { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    } à la bourse.
campaign-guards = { $name } tiendra { $gate } cette nuit.
campaign-sleeps = { $name } dormira cette nuit.
campaign-posted = La poste porte votre commande, que reçoit { $service }.
campaign-forged = La forge a posé votre trouvaille : { $prize }.
campaign-healed = Les unités regagnent { $vitality } points de vie.
campaign-mended = Le mur remonte à { $wall }.
campaign-retried = Ce n’était qu’un mauvais rêve. Le jour { $day } se lève de nouveau, mais la partie ne compte plus.
campaign-undone = Le parchemin redevient ce qu’il était.

# Refusals and hints.
campaign-not-yet = Ce sera possible au jour { $day }.
campaign-hero-away = Le héros doit être en ville, et debout.
campaign-already-guards = { $name } est déjà à cette porte.
campaign-already-sleeps = { $name } ne tient aucune porte cette nuit.
campaign-no-stamp = Il faut un timbre. On en gagne en remettant les lettres du premier coup.
campaign-no-prize = Le héros n’a pas rapporté de trouvaille numéro { $prize }.
campaign-nobody-wounded = Aucune unité n’est blessée, et aucun tamagoshi ne réclame.
campaign-wall-whole = Le mur est intact.
campaign-nothing-to-retry = On ne peut rejouer qu’une nuit perdue.
campaign-nothing-to-undo = Seul le dernier coup s’annule, et seulement s’il touchait au parchemin.
campaign-not-over = Cette campagne n’est pas finie. Lancez-en une autre depuis l’écran titre, ou dans un autre emplacement.
campaign-one-daily = Le prochain défi arrive à minuit UTC.
campaign-why-saves = Cela épargne { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } au mur cette nuit.
campaign-why-later = Cela paiera les nuits suivantes.
campaign-why-done = Plus rien ne vaut la peine aujourd’hui : finissez la journée.

# The day.
campaign-day = Jour { $day }. Score : { $score }.
campaign-standing = Mur { $wall }, { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }, { $stamps ->
        [one] { $stamps } timbre
       *[other] { $stamps } timbres
    }
campaign-header = mur { $wall }, { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }
campaign-header-gilding = feuille d’or dans { $gold } pièces
campaign-forecast = En l’état, { $loss ->
        [0] les portes tiendront
        [one] le mur perdra { $loss } point
       *[other] le mur perdra { $loss } points
    } cette nuit.
campaign-forecast-costs = En l’état : { $cost }.
campaign-forecast-falls = Ce soir, le mur tombe !
campaign-prize = Trouvaille { $number } : { $prize }.
campaign-dawn = Aube du jour { $day }
campaign-new-today = Nouveau
campaign-town = Ville
campaign-order-forge = Forge : { $prize }
campaign-forge-for = Pour quelle unité ? Il faut un timbre.
campaign-undone-guard = Le héros protégerait le mur en tenant une porte.
campaign-undone-forge = La forge épargnerait des dégâts au mur, avec une trouvaille.

# The chronicle.
campaign-won = La ville a tenu ! { $warlord } recule : il reste { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } au mur.
campaign-lost = Le mur est tombé la nuit { $night } : { $warlord } règne sur la ville.
campaign-retry-night = rejouer la nuit
campaign-lesson-forge = La forge équipe toute une unité d’une rune ou d’une arme trouvée par le héros.
campaign-explain-header = La campagne est perdue si le mur tombe à 0. Les pièces servent à recruter.
campaign-went-well = Votre parchemin a culminé la nuit { $night }, avec une force de { $strength }.
campaign-try-hero = La prochaine fois, rapportez plus de trésors : ils comptent dans le score, et paient l’armée.
campaign-try-colony = La prochaine fois, sauvez plus de tamagoshis : chacun renforce une porte.
campaign-try-mail = La prochaine fois, frappez juste : le courrier rapporte pièces et timbres.
campaign-forge-strength = force { $before } → { $after }
campaign-forge-protection = protection { $before } → { $after }
campaign-forge-burst = force { $burst } pendant { $blows ->
        [one] un coup
       *[other] { $blows } coups
    }

# Charters, favours, errands and knacks.
campaign-help-charter = Inscrire une offre à une place du parchemin, ou en dernier. S’il est plein, elle y remplace l’autre.
campaign-help-favour = Accepter la faveur d’une famille, une fois la tournée finie.
campaign-lesson-charters = Les chartes agissent de gauche à droite : mettez les + avant les ×.
campaign-lesson-post = Une lettre remise du premier coup rapporte { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }, et { $letters } lettres valent un timbre, pour les réparations.
campaign-lesson-knacks = Chaque tamagoshi encourage une porte. Un soin aujourd’hui : force ×{ $one }. Deux soins : ×{ $two }.
campaign-lesson-errands = Rapportez à temps le colis d’une famille pour gagner une charte rare.
campaign-lesson-gilding = { $gold } pièces de trésor font une feuille d’or, qui rajoute le bonus d’une charte. Sa remplaçante en hérite.
campaign-drafted = Le conseil propose trois chartes, jusqu’au soir.
campaign-chartered = « { $name } » est sur le parchemin. { $line }
campaign-crested = La ville gagne le { $name }. { $line }
campaign-favours-offered = { $families } { $count ->
        [one] propose une faveur
       *[other] proposent chacun une faveur
    }, jusqu’au soir.
campaign-favoured = { $family } : { $line }
campaign-gave = { $name } : { $gift }.
campaign-knack = { $name } apprend « { $knack } » : { $edge }.
campaign-tired = Sa nuit de garde coûte { $steps } pas à { $name } aujourd’hui.
campaign-no-draft = Aucune charte n’est proposée avant la prochaine aube.
campaign-no-charter = Il n’y a pas de charte { $number } : choisissez de 1 à { $offered }.
campaign-no-favours = Aucune faveur n’est proposée. Elles viennent après la dernière lettre du jour.
campaign-no-favour = { $family } ne propose rien aujourd’hui. Au choix : { $offered }.
campaign-why-steps = Les pas de demain valent mieux qu’une garde ce soir.
campaign-in-force = Place { $place }, { $charter }
campaign-brief-prizes = À forger : { $count }.
campaign-brief-more = Tout show accepte « all ».
campaign-on-offer = Charte { $number }, { $charter }
campaign-reprint = dore la place { $place }.
campaign-favour = Faveur de { $family } : { $text }
campaign-mascot-knack = { $name } encourage { $gate } : { $edge }.
campaign-mascot-unnamed = Trouvez la nature de { $name } pour lui apprendre un talent.
campaign-mascot-misnamed = Vous avez mal deviné la nature de { $name }, qui n’apprendra rien.
campaign-mascot-gone = On regrette { $name } aux portes.

# The ending.
campaign-ending-victory = Victoire
campaign-ending-held = La ville tient
campaign-ending-fallen = La ville est tombée
campaign-victory = { $warlord } mord la poussière, et il reste { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } au mur !
campaign-try-warlord = La prochaine fois, abattez le chef de guerre : massez vos meilleures unités à sa porte, et visez-le.
campaign-try-charters = La prochaine fois, remplissez le parchemin : seules les chartes suivent le rythme de l’ennemi.
campaign-try-guard = La prochaine fois, faites rentrer le héros pour qu’il monte la garde les pires nuits.
campaign-try-glory = La prochaine fois, gardez toutes vos portes fortes la dernière nuit : la plus faible fait la gloire.
campaign-try-growing = La prochaine fois, prenez tôt des chartes qui grandissent : aucune des vôtres ne le faisait.
campaign-try-forecast = La prochaine fois, nourrissez les chartes qui grandissent.
campaign-item-hero = Trésors du héros
campaign-item-arena = Mur
campaign-item-colony = Tamagoshis
campaign-item-mail = Courrier
campaign-item-warlord = Chef de guerre abattu
campaign-item-story = Histoire de { $family }
campaign-points = { $item } : { $points } sur { $most }.
campaign-epilogue-exile = Le héros a fait fuir les habitants par la mine, et juré de revenir.
campaign-epilogue-sentry = Après { $nights } nuits de garde, le héros ne sait plus dormir que debout.
campaign-epilogue-homebody = Le héros n’a rien rapporté, et le raconte mieux chaque année.
campaign-epilogue-rover = Le héros a rapporté { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }, et ne paie plus jamais à boire.
campaign-epilogue-dead = Il y a toujours des fleurs pour { $name } près de { $gate }.
campaign-epilogue-flight-west = { $name } a fui dans un panier à pain, et mangé le pain.
campaign-epilogue-flight-north = { $name } a mordu un pillard en partant.
campaign-epilogue-flight-east = { $name } a fui dans le sac du facteur, au tarif lent.
campaign-epilogue-riddle-west = On n’a jamais percé la nature de { $name }, qui s’en porte bien.
campaign-epilogue-riddle-north = Des savants viennent de loin se disputer au sujet de { $name }.
campaign-epilogue-riddle-east = { $name } reste un mystère, et y tient.
campaign-epilogue-pet-ordinary = { $name } mène une vie tout à fait ordinaire, et la recommande.
campaign-epilogue-pet-glutton = { $name } a présidé le banquet. Il n’en est rien resté.
campaign-epilogue-pet-playful = { $name } croit que c’était un jeu, et veut recommencer.
campaign-epilogue-pet-legendary = { $name } a sa statue sur la place, et la trouve un peu petite.
campaign-epilogue-pet-dreamer = { $name } regarde les nuages, sans avoir remarqué la paix.
campaign-epilogue-pet-scrounger = { $name } dort sur un tas de boutons pris à l’ennemi.
campaign-epilogue-pet-sociable = { $name } correspond toujours avec plusieurs pillards.
campaign-epilogue-pet-sleepy = { $name } a dormi pendant l’assaut, et reçu la médaille du calme.
campaign-help-pass = Prendre des pièces plutôt que la charte du jour.
campaign-help-move = Déplacer une charte sur le parchemin, contre un timbre.
campaign-help-sell = Céder une charte, pour quelques pièces.
campaign-help-widen = Acheter une place de plus sur le parchemin.
campaign-help-draft = Acheter trois nouvelles chartes au choix, qui remplacent l’offre en cours.
campaign-help-dare = Braver l’ennemi ce soir, ou y renoncer.
campaign-help-knack = Donner à un tamagoshi dont la nature est trouvée son premier ou son second talent.
campaign-help-post = Faire d’un tamagoshi la mascotte d’une autre porte, pour un timbre.
campaign-opened = Nouveau aujourd’hui : { $link }.
campaign-lesson-dare = Tenez un plus gros assaut, pour une charte rare et une feuille d’or. L’ennemi en reste endurci.
campaign-lesson-purchases = Les pièces achètent désormais d’autres chartes, ou une place de plus sur le parchemin.
campaign-lesson-censors = Chaque assaut raye désormais une place du parchemin à sa porte, jamais la première. Un timbre déplace une charte.
campaign-lesson-glory = La nuit 10, votre porte la plus faible marque : { $each } points pour { $from } de force, et { $each } de plus par doublement.
campaign-dare-terms = { $more } % d’ennemis en plus ce soir, et vie ×{ $rise } toutes les nuits suivantes : la dixième exigerait environ { $last } de force.
campaign-dare-terms-last = Ce soir, l’ennemi vient { $more } % plus nombreux.
campaign-charter = { $name } ({ $build }) : { $text }
campaign-passed = Vous prenez { $coins } pièces, sans charte.
campaign-moved = « { $name } » passe à la place { $place }.
campaign-sold = Vous cédez « { $name } » pour { $coins } pièces.
campaign-widened = Le parchemin a désormais { $places } places.
campaign-grew = { $name } : { $before } → { $after }
campaign-gold-leaf = Vous gagnez une feuille d’or, pour renforcer une charte.
campaign-gilded = « { $name } » passe à la feuille d’or (★) : son bonus compte une fois de plus.
campaign-won-rare = Une charte rare vous sera bientôt proposée : « { $name } ».
campaign-dared = Vous bravez l’ennemi. Tenez toutes les portes ce soir !
campaign-undared = Vous renoncez à la bravade.
campaign-dare-failed = Le mur a été touché : la bravade ne rapporte rien.
campaign-cheers = { $name } encourage désormais { $gate }.
campaign-scroll-full = Le parchemin est plein. Indiquez la place de la charte à remplacer, ou passez.
campaign-no-place = { $last ->
        [0] Le parchemin est vide.
       *[other] Il n’y a pas de place { $place } : choisissez de 1 à { $last }.
    }
campaign-same-place = Cette charte y est déjà.
campaign-stands-at = Cette charte est déjà à vous, et se dore là où elle est : à la place { $place }.
campaign-widest = Le parchemin ne peut plus s’allonger.
campaign-no-pet = Aucun tamagoshi vivant ne s’appelle { $name }.
campaign-unnamed = Il faut que { $name } soit en vie, et sa nature trouvée.
campaign-has-knack = { $name } a déjà un talent.
campaign-no-knack = Il n’y a pas de talent { $number } : choisissez 1 ou 2.
campaign-no-gold-leaf = Il faut une feuille d’or, et le trésor du héros doit encore monter de { $gold }.
campaign-why-scroll = C’est ce qui renforce le plus le parchemin pour les nuits à venir.
campaign-why-pass = Aucune de ces chartes ne vaut mieux que les pièces.
campaign-why-dare = Les portes peuvent tenir, et l’enjeu en vaut la peine.
campaign-why-letter = Les indices, lus ensemble, donnent la porte de la lettre difficile.
campaign-why-feeds = Cela fait grandir « { $name } ».
campaign-scroll = Parchemin, { $written } sur { $places }{ $written ->
        [0] {""}
       *[other] {" "}: { $charters }
    }.
campaign-omen = Présage, { $name } : { $text }
campaign-stake = Enjeu d’une bravade, d’une lettre difficile ou de la chute du lieutenant : { $charter }
campaign-hard-letter = En première lettre, { $rare } gagne une charte rare, et { $leaf } une feuille d’or.
campaign-mascot-pupil = { $name } peut apprendre un talent. Soit { $first }, soit { $second }.
campaign-try-crest = La prochaine fois, réunissez trois chartes d’une même voie pour gagner son blason.
campaign-takes-no-gold = « { $name } » a déjà trois feuilles, ou aucun nombre à elle.
campaign-item-dares = Bravades réussies
campaign-try-rank = La prochaine fois, montez d’un rang, ou changez de stratégie.
