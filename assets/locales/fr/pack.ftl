# Les packs : leur écran, ce que montre `check`, les phrases tirées de leurs données, et leurs erreurs.
pack-title = Packs
pack-about = Activer ou désactiver les extensions
pack-on = activé
pack-off = désactivé
pack-mistakes = { $count ->
        [one] ignoré : { $count } erreur
       *[other] ignoré : { $count } erreurs
    }
pack-switch-on = activer
pack-switch-off = désactiver
pack-see-mistakes = voir les erreurs
pack-look-again = actualiser
pack-none = Aucun pack pour l’instant. Un pack est un fichier .toml qui ajoute des races, des runes, des assaillants, des chartes… Placez-le dans le dossier ci-dessous.
pack-adds = Il ajoute : { $tally }.
pack-folder = Les packs valent pour les nouvelles parties, sauf celles du jour. Une partie en cours garde les siens. Dossier : { $path }
pack-at-line = Ligne { $line } : { $cause }
pack-left-out = La partie commence sans ce pack.

pack-good = { $path } est un pack valide : { $tally }.
pack-empty = rien du tout
pack-count-weapons = { $count ->
        [one] { $count } arme
       *[other] { $count } armes
    }
pack-count-races = { $count ->
        [one] { $count } race
       *[other] { $count } races
    }
pack-count-runes = { $count ->
        [one] { $count } rune
       *[other] { $count } runes
    }
pack-count-kinds = { $count ->
        [one] { $count } nature de tamagoshi
       *[other] { $count } natures de tamagoshi
    }
pack-count-raiders = { $count ->
        [one] { $count } type d’assaillant
       *[other] { $count } types d’assaillant
    }
pack-count-charters = { $count ->
        [one] { $count } charte
       *[other] { $count } chartes
    }
pack-count-omens = { $count ->
        [one] { $count } présage
       *[other] { $count } présages
    }
pack-title-weapons = Arme : { $name }
pack-title-races = Race : { $name }
pack-title-runes = Rune : { $name }
pack-title-kinds = Tamagoshi : { $name }
pack-title-raiders = Assaillants : { $name }
pack-title-charters = Charte : { $name }
pack-title-omens = Présage : { $name }
pack-weapon = Force { $strength }, protection { $protection }.
pack-race = { $members } coûtent { $horde } en horde, et { $battalion } en bataillon. Arme : { $weapon }. Trait : { $feature }.
pack-rune = { $effect } Prix : { $price }.
pack-kind = Chaque jour, il perd { $energy } d’énergie et { $fun } de joie.
pack-kind-classic = Chaque jour, il perd { $energy } d’énergie et { $fun } de joie. Faute de goûts, il ne vient pas au pique-nique.
pack-raiders = { $rule } Dès la nuit { $from }. Dégâts par survivant : { $damage }.
pack-counted = { $count ->
        [one] { $count } { $one }
       *[other] { $count } { $many }
    }

pack-a-rune = Une rune. { $effect }
pack-rune-strength = force { $change }
pack-rune-protection = protection { $change }
pack-rune-armour = armure { $change }
pack-rune-per-wound = { $change } tous les { $step } points de vie perdus
pack-rune-when-unhurt = en pleine santé : { $figures }
pack-rune-when-hurt = dès la première blessure : { $figures }
pack-rune-when-below-half = sous la moitié de sa santé : { $figures }
pack-rune-pierces = la protection adverse compte pour moitié
pack-rune-for-blows = { $count ->
        [one] le temps d’un coup
       *[other] pendant { $count } coups
    }
pack-rune-for-days = { $count ->
        [one] pendant un jour
       *[other] pendant { $count } jours
    }

pack-sets-arena-terms-wall = Le mur commence à { $n } points.
pack-sets-arena-terms-wage = { $n ->
        [0] Aucune solde n’est versée.
        [one] La solde est d’une pièce.
       *[other] La solde est de { $n } pièces.
    }
pack-sets-arena-terms-bounty = { $n ->
        [0] Un ennemi abattu ne rapporte rien.
        [one] Un ennemi abattu rapporte une pièce.
       *[other] Un ennemi abattu rapporte { $n } pièces.
    }
pack-sets-arena-terms-room = { $n ->
        [one] Une porte n’accueille qu’une unité.
       *[other] Une porte accueille { $n } unités.
    }
pack-sets-arena-terms-exchanges = { $n ->
        [one] Une bataille ne dure qu’un échange.
       *[other] Une bataille dure { $n } échanges.
    }
pack-sets-arena-terms-runes = { $n ->
        [one] Une unité ne porte qu’une rune.
       *[other] Une unité porte { $n } runes.
    }
pack-sets-arena-units_on_sale = { $n ->
        [one] Le marché ne propose qu’une unité.
       *[other] Le marché propose { $n } unités.
    }
pack-sets-arena-toughness-omen = Les ennemis s’endurcissent au rythme de ×{ $n }.
pack-sets-scroll-places = { $n ->
        [one] Le parchemin n’a qu’une place.
       *[other] Le parchemin a { $n } places.
    }
pack-sets-scroll-crest = Un blason multiplie par { $n }.
pack-sets-scroll-pace = Les chartes grandissent au rythme de ×{ $n }.
pack-sets-links-postage = { $n ->
        [0] Les lettres ne rapportent rien.
        [one] Une lettre livrée du premier coup rapporte une pièce.
       *[other] Une lettre livrée du premier coup rapporte { $n } pièces.
    }
pack-sets-links-treasure = Les trésors du héros rapportent ×{ $n }.

pack-unknown-name = « { $key } » ne peut pas valoir « { $name } ». { $advice }
pack-out-of-range = « { $key } » doit aller de { $least } à { $most }.
pack-not-in-braces = « { $key } » s’écrit entre accolades : {"{"} clé = valeur {"}"}. Ses clés sont : { $known }.
pack-not-one-case = « { $key } » prend une seule chose à la fois, parmi : { $known }.
pack-unfit = Il manque un nombre à « { $key } », ou sa valeur n’est pas du bon type. Un nombre s’écrit comme dans {"{"} coins = 5 {"}"}, et un mot entre guillemets.
pack-one-of = Indiquez soit « { $one } », soit « { $other } ».
pack-only-with = « { $key } » ne s’emploie qu’avec « { $other } ».
pack-unknown-paint = « { $letter } » n’est pas une couleur. Mettez un point pour le vide, ou : k encre, n nuit, N marine, b bleu, B ciel, c glace, t sarcelle, w blanc, l argent, s pierre, S ardoise, f sapin, g vert, G herbe, L anis, y jaune, Y or, o orange, r rouge, R bordeaux, p prune, P violet, i rose, d écorce, e brun, E fauve, h peau.
pack-sprite-too-large = Ce dessin est trop grand : il fait { $across } pixels de large sur { $down } de haut, et la limite est de { $width } sur { $height }.
pack-not-two-days = « days » prend un premier et un dernier jour, comme [1, 6].
pack-second-sum = Une charte a au plus un « add » ou un « times ».
pack-needs-a-deed = « { $key } » demande un « per » qui compte un événement, comme « dawn ».
pack-only-on-the-scroll = Un présage n’est pas sur le parchemin : il ne peut ni ajouter, ni multiplier, ni répéter, ni accélérer.
pack-endless-gift = Ce don, avec ce déclencheur, pourrait rendre la journée sans fin. Choisissez un déclencheur plus rare, comme « dawn », ou un autre don, comme des pièces.
pack-built-in-only = Un pack ne peut pas employer « { $key } ».
pack-too-many = Le dossier contient plus de { $limit } packs, et celui-ci est en trop.
