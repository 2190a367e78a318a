# Commands
picnic-help-picnic = Commencer un Pique-nique, avec un tamagoshi par nom si vous en donnez.
picnic-help-classic = Commencer une colonie classique, avec un tamagoshi par nom si vous en donnez.

# Words
picnic-variant-picnic = Pique-nique
picnic-variant-classic = Classique
picnic-treat-apple = pomme
picnic-treat-cake = gâteau
picnic-treat-fish = poisson
picnic-treat-honey = miel
picnic-treat-ball = balle
picnic-treat-drum = tambour
picnic-treat-kite = cerf-volant
picnic-treat-yarn = pelote
picnic-the-apple = la pomme
picnic-the-cake = le gâteau
picnic-the-fish = le poisson
picnic-the-honey = le miel
picnic-the-ball = la balle
picnic-the-drum = le tambour
picnic-the-kite = le cerf-volant
picnic-the-yarn = la pelote
picnic-reaction-heart = cœur
picnic-reaction-frown = grimace
picnic-reaction-shrug = bof
picnic-weather-easy = douce
picnic-weather-clear = claire
picnic-weather-cold = glaciale
picnic-weather-wet = pluvieuse
picnic-stage-egg = œuf
picnic-stage-baby = bébé
picnic-stage-child = enfant
picnic-stage-grown = adulte
picnic-form-radiant = radieux
picnic-form-pampered = choyé
picnic-form-friendly = amical
picnic-form-hardy = robuste
picnic-form-gentle = doux

# Kinds
picnic-tastes = adore { $loves }, boude { $frowns }
picnic-plain = n’a rien de particulier
picnic-loses-energy = perd { $loss } d’énergie par nuit
picnic-loses-fun = perd { $loss } de joie par nuit
picnic-fills = est rassasié par tout repas
picnic-nature-dreams = est comblé par tout jeu
picnic-nature-scrounges = gagne { $gain } d’énergie quand un voisin mange
picnic-nature-mingles = gagne { $gain } de joie quand un voisin joue
picnic-nature-naps = garde son énergie les nuits paires sans froid

# Events
picnic-served-heart = { $name } adore { $treat } ! { $gain }.
picnic-served-frown = { $name } boude { $treat } : { $gain }.
picnic-served-shrug = { $name } accepte { $treat } : { $gain }.
picnic-gain-energy = +{ $gain } d’énergie
picnic-gain-fun = +{ $gain } de joie
picnic-shared = { $names } en { $count ->
        [one] profite
       *[other] profitent
    }.
picnic-perked-energy = { $names } { $count ->
        [one] chipe
       *[other] chipent
    } les miettes.
picnic-perked-fun = { $names } { $count ->
        [one] entre
       *[other] entrent
    } dans le jeu.
picnic-grown = { $name } devient { $form }.
picnic-plea = { $names } { $count ->
        [one] faiblit
       *[other] faiblissent
    }.
picnic-wished = { $name } rêve d’être { $form }.
picnic-egg = Un œuf égaré vous rejoint : voici { $name } !
picnic-granted = { $points ->
        [0] ★ { $name } devient { $form } : +{ $gift } aux deux jauges !
       *[other] ★ { $name } devient { $form } : { $points } points pour vous !
    }
picnic-ask-radiant = donnez-lui le repas et le jouet le même jour, { $count } fois
picnic-ask-pampered = donnez-lui { $count } fois { $dish } ou { $toy }
picnic-ask-friendly = donnez { $count } fois { $dish } ou { $toy } à un autre
picnic-ask-hardy = donnez-lui { $count } fois { $dish } ou { $toy } (beurk !)
picnic-wish = Pour exaucer { $name }, { $ask }.
picnic-offer = { $name } peut devenir { $form } : { $ask }.
picnic-progress = { $sentence } Fait : { $done }/{ $asked }.
picnic-tonight-cold = Nuit glaciale en vue : 1 d’énergie perdue en plus.
picnic-tonight-wet = Nuit pluvieuse en vue : 1 de joie perdue en plus.

# Refusals
picnic-too-many = À ce niveau, un Pique-nique réunit au plus { $most } tamagoshis.
picnic-not-in-basket-energy = « { $word } » n’est pas un plat du jour. Dans le panier : { $known }.
picnic-not-in-basket-fun = « { $word } » n’est pas un jouet du jour. Dans le panier : { $known }.
picnic-no-basket = Seul le Pique-nique a des plats et des jouets. Ici, le nom du tamagoshi suffit.
picnic-no-wishes = Dans cette partie, les tamagoshis ne font pas de vœux.
picnic-no-wish-yet = { $name } ne fera de vœu qu’une fois sa nature trouvée, et à partir du jour { $day }.
picnic-already-wishing = { $name } a déjà fait son unique vœu.
picnic-not-wished = { $count ->
        [0] Il est trop tard pour exaucer { $name }.
       *[other] { $name } ne rêve pas de cela. Au choix : { $forms }.
    }
picnic-not-plain = Il faut un soin à donner, toutes les natures trouvées, aucun vœu en cours et aucune vie en jeu.

# Hints
picnic-why-taste = { $kinds } natures sont possibles pour { $name } : { $treat } aidera à trancher.
picnic-why-favourite = { $name } adore { $treat }, qui est dans le panier du jour.
picnic-why-wish = Pour { $name }, devenir { $form } est le vœu le plus sûr.
picnic-why-step = Donner { $treat } à { $name } rapproche { $wisher } de son vœu.
picnic-why-share = Donnez { $treat } à { $name } : { $sharers } en { $count ->
        [one] profitera
       *[other] profiteront
    } aussi.

# The Picnic, described
picnic-left = Repas encore à donner : { $meals }. Jeux : { $games }.
picnic-basket = Panier : { $treats }.
picnic-tomorrow = Celui de demain : { $treats }.
picnic-nights-easy = Aucune jauge ne perd plus de 1 { $count ->
        [one] la nuit
       *[other] les nuits
    } { $nights }.
picnic-nights-cold = Le froid prend 1 d’énergie en plus { $count ->
        [one] la nuit
       *[other] les nuits
    } { $nights }.
picnic-nights-wet = La pluie prend 1 de joie en plus { $count ->
        [one] la nuit
       *[other] les nuits
    } { $nights }.
picnic-clue = { $treat } ({ $reaction })
picnic-clues = A essayé : { $clues }.
picnic-brief-day = Jour { $day }. Repas à donner : { $meals }. Jeux : { $games }.
picnic-brief-pet = { $name } : { $energy }, { $fun }.
picnic-brief-named = { $name }, { $kind } : { $energy }, { $fun }.
picnic-fits = Natures possibles : { $kinds }.
picnic-numbers = { $need } : { $now } sur { $max }, et la nuit en prendra { $loss }.
picnic-heading = Encore { $stage }, c’est un futur tamagoshi { $form }.
picnic-kinds = Les natures encore en lice :
picnic-outlook-numbers = Demain matin, { $name } aura { $energy } d’énergie et { $fun } de joie.
picnic-outlook-storm = { $name } a envie { $lacks }, et la tempête peut lui être fatale.

# The ending
picnic-raised-radiant = Jamais à bout, c’est un tamagoshi radieux.
picnic-raised-pampered = Gâté { $favourites } fois, c’est un tamagoshi choyé.
picnic-raised-friendly = Après { $shares } partages, c’est un tamagoshi amical.
picnic-raised-hardy = Remis sur pied { $recoveries } fois, c’est un tamagoshi robuste.
picnic-raised-gentle = Content de peu, c’est un tamagoshi doux.
picnic-as-wished = Son vœu exaucé, c’est un tamagoshi { $form }.
picnic-grew-up = { $count ->
        [one] { $count } adulte
       *[other] { $count } adultes
    } sur { $all }.
picnic-came-true = { $count ->
        [one] Un vœu exaucé
       *[other] { $count } vœux exaucés
    }.
picnic-slip-passed-energy = Le jour { $day }, { $name } était affamé, et le repas est allé à { $served }.
picnic-slip-passed-fun = Le jour { $day }, { $name } déprimait, et le jouet est allé à { $served }.
picnic-slip-unused = { $count ->
        [one] Un soin est resté
       *[other] { $count } soins sont restés
    } au fond du panier.
picnic-slip-unnamed = Dès le jour { $day }, { $name } n’avait plus qu’une nature possible. Il fallait la dire.
picnic-slip-misnamed = Une erreur sur sa nature a privé { $name } de tout partage.
picnic-next-taste = Trouvez tôt toutes les natures : les identifiés partagent.
picnic-next-share = Donnez à l’un ce qu’un autre adore : les deux y gagnent.
picnic-next-wishes = { $points ->
        [0] Sans vœu exaucé, un tamagoshi devient doux.
       *[other] Chaque vœu vaut { $points } points : exaucez-les tous pour faire 100.
    }
picnic-next-forms = Chaque nature a cinq formes à réunir dans l’album.
