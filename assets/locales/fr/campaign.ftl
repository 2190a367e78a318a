campaign-help-show = Résumer la ville et les offres du jour. « all » ajoute les lois, les histoires, les blasons, les trouvailles et les nuits passées.
campaign-help-new = La campagne finie, en lancer une avec une nouvelle graine.
campaign-help-again = La campagne finie, la rejouer avec la même graine.
campaign-help-guard = Poster le héros à une porte pour la nuit. Sans porte, il dort.
campaign-help-forge = Commander à la forge d’équiper une unité d’une trouvaille, désignée par son numéro.
campaign-help-infirmary = Commander à l’infirmerie de soigner les unités.
campaign-help-mason = Commander au maçon de réparer le mur.
campaign-help-next = Finir la journée sur les quatre onglets.
campaign-help-retry = Revenir à l’aube d’une nuit perdue. La campagne ne compte alors plus.

# The links, as they open.
campaign-prologue = D’ici là, l’ennemi attaque chaque soir. { $twist }
campaign-opened-postage = Dès aujourd’hui, le courrier paie aussi l’armée.
campaign-opened-mascots = Dès aujourd’hui, chaque tamagoshi est la mascotte d’une porte.
campaign-opened-guard = Dès aujourd’hui, le héros peut tenir une porte s’il est rentré.
campaign-opened-services = Dès aujourd’hui, le maçon et l’infirmerie prennent les commandes.
campaign-lesson-guard = Rentré avant le soir, le héros peut tenir une porte. Les unités y font alors bloc, mais il prend les premiers coups et garde ses blessures.
campaign-lesson-services = Contre un timbre, le maçon répare { $stones } points de mur ({ $mason } pièces), et l’infirmerie rend jusqu’à { $care } de vitalité aux unités ({ $infirmary } pièces).
campaign-keys-postage = Appuyez sur { $mail } pour la tournée.
campaign-keys-mascots = { $name } encourage la porte que visera le chef de guerre.
campaign-keys-guard = Appuyez sur { $town } pour poster le héros.
campaign-keys-services = Appuyez sur { $town } pour commander.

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
campaign-brought = Pour la forge : { $prize }.
campaign-guards = { $name } tiendra { $gate } cette nuit.
campaign-sleeps = { $name } dormira cette nuit.
campaign-posted = La poste trouve { $service } en { $knocks ->
        [one] { $knocks } essai
       *[other] { $knocks } essais
    } et lui remet la commande.
campaign-forged = L’unité { $unit } reçoit : { $prize }.
campaign-healed = Les unités regagnent { $vitality } de vitalité.
campaign-mended = Le mur remonte à { $wall }.
campaign-memorial = Un mémorial à { $name } veille désormais sur { $gate }.
campaign-retried = Ce n’était qu’un mauvais rêve. Le jour { $day } se lève de nouveau, mais la partie ne compte plus.

# Refusals and hints.
campaign-not-yet = Ce sera possible au jour { $day }.
campaign-hero-away = Le héros doit être en ville, et debout.
campaign-already-guards = { $name } tient déjà cette porte.
campaign-already-sleeps = { $name } ne tient aucune porte cette nuit.
campaign-no-stamp = Il faut un timbre. On en gagne en remettant les lettres du premier coup.
campaign-no-prize = Le héros n’a pas rapporté de trouvaille numéro { $prize }.
campaign-nobody-wounded = Aucune unité n’est blessée.
campaign-wall-whole = Le mur est intact.
campaign-nothing-to-retry = On ne peut rejouer qu’une nuit perdue.
campaign-not-over = Cette campagne n’est pas finie. Lancez-en une autre depuis l’écran titre, ou dans un autre emplacement.
campaign-one-daily = Le prochain défi arrive à minuit UTC.
campaign-why-saves = Cela épargne { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } au mur cette nuit.
campaign-why-later = Cela paiera les nuits suivantes.
campaign-why-done = Plus rien ne vaut la peine aujourd’hui : finissez la journée.

# The day.
campaign-day = Jour { $day }. Score actuel : { $score }.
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
campaign-forecast = En l’état, { $loss ->
        [0] les portes tiendront
        [one] le mur perdra { $loss } point
       *[other] le mur perdra { $loss } points
    } cette nuit.
campaign-forecast-costs = En l’état : { $cost }.
campaign-forecast-falls = En l’état, le mur s’effondrera cette nuit !
campaign-prize = Trouvaille { $number } : { $prize }.
campaign-dawn = Aube du jour { $day }
campaign-new-today = Nouveau
campaign-town = Ville
campaign-order-forge = Forge : { $prize }
campaign-forge-for = Pour quelle unité ? Il faut un timbre.
campaign-forge-for-free = Pour quelle unité ? C’est gratuit.
campaign-undone-guard = Le héros protégerait le mur en tenant une porte.
campaign-undone-forge = La forge épargnerait des dégâts au mur, avec une trouvaille.

# The chronicle.
campaign-won = La ville a tenu ! { $warlord } recule : il reste { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } au mur.
campaign-lost = Le mur est tombé la nuit { $night } : { $warlord } règne sur la ville.
campaign-chronicle = Chronique
campaign-night = Nuit { $night } : { $story }.
campaign-night-held = Mur intact, { $slain ->
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }
campaign-night-breach = Mur −{ $loss }
campaign-night-fell = Le mur s’effondre
campaign-night-deaths = adieu à { $names }
campaign-night-guard = héros de garde
campaign-night-treasure = butin de { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
campaign-night-letters = { $clean ->
        [one] { $clean } lettre
       *[other] { $clean } lettres
    } sur { $letters }
campaign-share = Quatrefoil, { $game }, { $which }, { $level } : { $score }
campaign-retry-night = rejouer la nuit
campaign-opened-forge = Dès aujourd’hui, la forge prend les commandes.
campaign-lesson-forge = Contre un timbre, la forge équipe toute une unité d’une rune ou d’une arme rapportée par le héros. Le marché n’en vend pas.
campaign-keys-forge = Appuyez sur { $town } pour commander.
campaign-lone = Il reste seulement { $name } : les voisins s’en occuperont chaque soir.
campaign-explain-header = La campagne est perdue si le mur tombe à 0. Les pièces servent à recruter.
campaign-column-night = Nuit
campaign-column-wall = Mur
campaign-went-well = { $held ->
        [0] Le mur a souffert chaque nuit.
        [one] Le mur a été épargné une nuit.
       *[other] Le mur a été épargné { $held } nuits.
    } À l’arrière, votre meilleur onglet est { $tab }, avec un score de { $score }.
campaign-try-hero = La prochaine fois, rapportez plus de trésors : ils comptent dans le score, et paient l’armée.
campaign-try-colony = La prochaine fois, sauvez plus de tamagoshis : chacun renforce une porte.
campaign-try-mail = La prochaine fois, frappez juste : le courrier rapporte pièces et timbres.
campaign-forge-strength = force { $before } → { $after }
campaign-forge-protection = protection { $before } → { $after }
campaign-forge-burst = force { $burst } pendant { $blows ->
        [one] un coup
       *[other] { $blows } coups
    }
campaign-forge-same = aucun effet immédiat

# Charters, favours, errands and knacks.
campaign-help-charter = Adopter l’une des chartes proposées, désignée par son numéro.
campaign-help-favour = Accepter la faveur d’une famille, une fois la tournée finie.
campaign-opened-charters = Le conseil propose des chartes.
campaign-opened-errands = Dès aujourd’hui, des missions attendent le héros sur sa carte.
campaign-lesson-charters = Une charte change une règle jusqu’à la fin. Aux jours { $days }, adoptez-en une sur trois avant le soir.
campaign-lesson-crests = { $count } chartes d’une même voie valent son blason, qui ajoute une règle.
campaign-lesson-post = Chaque lettre remise du premier coup rapporte { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }, et sa famille propose une faveur : choisissez-en une. { $letters ->
        [one] Chacune vaut aussi
       *[other] { $letters } de ces lettres valent
    } un timbre ; on en garde { $most } au plus.
campaign-lesson-knacks = Chaque tamagoshi est la mascotte d’une porte. Trouvez sa nature, et la porte gagne son talent ; une erreur, et il est perdu.
campaign-lesson-fright = Une brèche l’effraie.
campaign-lesson-errands = Des missions attendent sur la carte du héros, chacune jusqu’à son dernier jour. Elles affaiblissent l’ennemi, ou achèvent l’histoire d’une famille.
campaign-lesson-guard-edge = Sous ses ordres, { $edge }.
campaign-lesson-guard-price = Le héros prend la place d’une unité, et perd { $steps } pas le lendemain.
campaign-lesson-guard-stands = La consigne vaut jusqu’à nouvel ordre.
campaign-lesson-mason-rise = Le maçon demande { $rise } pièces de plus à chaque fois.
campaign-keys-errands = Appuyez sur { $hero } pour la carte.
campaign-stamp-sold = On ne garde que { $most } timbres : celui-ci est vendu { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }.
campaign-drafted = Le conseil propose trois chartes, jusqu’au soir.
campaign-chartered = La charte « { $name } » est adoptée. { $line }
campaign-crested = La ville gagne un blason : « { $name } ». { $line }
campaign-favours-offered = { $families } { $count ->
        [one] propose une faveur
       *[other] proposent chacun une faveur
    }, jusqu’au soir.
campaign-favoured = { $family } : { $line }
campaign-gave = { $name } : { $gift }.
campaign-gave-at = { $name }, à { $gate } : { $gift }.
campaign-knack = Le talent de { $name }, « { $knack } », protège { $gate } : { $edge }.
campaign-knack-forfeited = { $name } boude : { $gate } n’aura pas de talent.
campaign-tired = Sa nuit de garde coûte { $steps } pas à { $name } aujourd’hui.
campaign-no-draft = Aucune charte n’est proposée. Les prochaines viendront au jour { $day }.
campaign-no-more-drafts = Le conseil n’a plus de charte à proposer.
campaign-no-charter = Il n’y a pas de charte { $number } : choisissez de 1 à { $offered }.
campaign-no-favours = Aucune faveur n’est proposée. Elles viennent après la dernière lettre du jour.
campaign-no-favour = { $family } ne propose rien aujourd’hui. Au choix : { $offered }.
campaign-why-builds = Cette charte va bien à la ville telle qu’elle est.
campaign-why-story = Cette faveur ouvre une histoire, dont la récompense dure.
campaign-why-steps = Les pas de demain valent mieux qu’une garde ce soir.
campaign-why-sets-off = Cela déclenche « { $name } ».
campaign-in-force = En vigueur, { $name } : { $text }
campaign-brief-charter = Charte { $number }, { $name } : { $text }
campaign-brief-prizes = Trouvailles à forger : { $count }.
campaign-brief-more = Tout show accepte « all ».
campaign-on-offer = Charte { $number } au choix, { $name } ({ $builds }) : { $text }
campaign-favour = Faveur de { $family } : { $text }
campaign-favour-begins = { $line } Elle ouvre une histoire, et sa mission. { $reward }
campaign-story = Histoire de { $family } : { $stage }.
campaign-stage-untold = attend sa lettre
campaign-stage-begun = mission à venir
campaign-stage-on-errand = mission en cours
campaign-stage-done = récompense gagnée
campaign-stage-lapsed = trop tard
campaign-crest = « { $name } » : { $text }
campaign-crest-earns = Elle vous vaut le blason { $crest }
campaign-crest-nears = { $build } : encore { $count } après elle, pour le blason { $crest }
campaign-mascot-knack = { $gate } : { $name } a « { $knack } », et { $edge }
campaign-mascot-unnamed = { $gate } : { $name } donnera son talent si vous trouvez sa nature
campaign-mascot-misnamed = { $gate } : { $name }, mal compris, garde son talent
campaign-mascot-gone = { $gate } : un mémorial à { $name }

# The ending.
campaign-ending-victory = Victoire
campaign-ending-held = La ville tient
campaign-ending-fallen = La ville est tombée
campaign-victory = { $warlord } mord la poussière, et il reste { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } au mur !
campaign-try-warlord = La prochaine fois, abattez le chef de guerre : volez sa bannière, et massez vos meilleures unités à sa porte.
campaign-try-charters = La prochaine fois, ne laissez passer aucune charte : elles sont gratuites, et durent.
campaign-try-guard = La prochaine fois, faites rentrer le héros pour qu’il monte la garde les pires nuits.
campaign-try-forecast = La prochaine fois, regardez aussi les assauts du lendemain, et gardez un timbre pour le maçon.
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
