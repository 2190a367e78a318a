# A law's sentences are composed from the clauses at the end of this file. Here are its name, of at most
# 22 columns, and its `line`, which says nothing of its rules.

# Charters of the Arena.
perk-drill-yard = Champ de manœuvre
perk-drill-yard-line = Gauche, droite, gauche. Non, l’autre gauche.
perk-mixed-company = Compagnie mêlée
perk-mixed-company-line = Ils ne s’accordent que sur l’ennemi.
perk-last-stand = Dernier carré
perk-last-stand-line = Tant qu’il reste une pierre, on reste.
perk-press-gang = Racolage
perk-press-gang-line = Vous, là ! Vous avez une tête de volontaire.
perk-clan-banners = Bannières de clan
perk-clan-banners-line = On ne fuit pas sous les yeux d’un cousin.
perk-shield-wall = Mur de boucliers
perk-shield-wall-line = Un second rempart, qui a son mot à dire.
perk-boiling-oil = Huile bouillante
perk-boiling-oil-line = Plus de beignets jusqu’à nouvel ordre.
perk-victory-feast = Banquet de victoire
perk-victory-feast-line = On met le couvert avant la bataille.
perk-bounty-board = Têtes à prix
perk-bounty-board-line = Les portraits ne flattent personne.
perk-sally-port = Poterne
perk-sally-port-line = Petite porte, grandes idées.
perk-old-hands = Vieux briscards
perk-old-hands-line = Le camp qui gagne ne manque jamais de bras.

# Charters of the Hero.
perk-trophy-hall = Salle des trophées
perk-trophy-hall-line = Battus à la loyale, ils cherchent un emploi.
perk-undermining = Travail de sape
perk-undermining-line = Leur camp est bâti sur nos galeries.
perk-night-watch = Guet de nuit
perk-night-watch-line = On en apprend, caché sous un buisson.
perk-champions-oath = Serment du champion
perk-champions-oath-line = On dormira après le siège.
perk-heros-banner = Étendard du héros
perk-heros-banner-line = La semaine dernière, c’était une nappe.
perk-pack-mule = Mule de bât
perk-pack-mule-line = Elle s’appelle Patience, et n’en a aucune.
perk-foraging = Cueillette
perk-foraging-line = Ces champignons sont presque tous bons.
perk-fencing-school = Salle d’armes
perk-fencing-school-line = À chaque cicatrice sa leçon.
perk-errand-guild = Guilde des missions
perk-errand-guild-line = De l’héroïsme, avec un reçu.
perk-heirloom = Héritage
perk-heirloom-line = Grand-mère le rangeait avec les cuillères.
perk-war-stories = Récits de guerre
perk-war-stories-line = Le troll grandit à chaque veillée.

# Charters of the Colony.
perk-mess-hall = Cantine
perk-mess-hall-line = L’armée a droit aux restes.
perk-war-drums = Tambours de guerre
perk-war-drums-line = Au départ, c’était une comptine.
perk-big-basket = Grand panier
perk-big-basket-line = Un tel pique-nique attire la pluie.
perk-kite-signals = Signaux du ciel
perk-kite-signals-line = Deux boucles : baissez-vous.
perk-pack-leader = Chef de meute
perk-pack-leader-line = Ce que l’un apprend, l’autre l’imite.
perk-pet-show = Concours de beauté
perk-pet-show-line = Tout le monde a le premier prix.
perk-honey-mortar = Mortier au miel
perk-honey-mortar-line = Prière de ne pas lécher le mur.
perk-faithful-friend = Ami fidèle
perk-faithful-friend-line = Quelqu’un attend à la porte.
perk-brave-hearts = Cœurs vaillants
perk-brave-hearts-line = Petits, ronds et furieux.
perk-ball-games = Jeux de balle
perk-ball-games-line = L’équipe qui perd s’enrôle.

# Charters of the Mail.
perk-forged-orders = Faux ordres
perk-forged-orders-line = « Assaut annulé. Bises, le chef. »
perk-muster-roll = Conscription
perk-muster-roll-line = Signez ici pour la lettre. Et là aussi.
perk-stamp-press = Presse à timbres
perk-stamp-press-line = L’encre est à peine sèche.
perk-good-neighbours = Bon voisinage
perk-good-neighbours-line = Pas question d’en faire moins qu’à côté.
perk-masons-guild = Guilde des maçons
perk-masons-guild-line = Pour une fois, le devis est respecté.
perk-parcel-post = Colis postaux
perk-parcel-post-line = Des chaussettes, une soupe et un mot doux.
perk-savings-bank = Caisse d’épargne
perk-savings-bank-line = Dans le noir, les pièces font des petits.
perk-courier = Estafette
perk-courier-line = Le facteur connaît tous les raccourcis.
perk-open-letters = Cabinet noir
perk-open-letters-line = La bouilloire n’a jamais tant servi.
perk-war-bonds = Emprunt de guerre
perk-war-bonds-line = Demain se fera une joie de payer.

# Builds.
perk-build-swarm = Essaim
perk-build-swarm-line = Des hordes qui grossissent sans cesse.
perk-build-iron = Acier
perk-build-iron-line = Des bataillons, et un mur qui dure.
perk-build-champion = Champion
perk-build-champion-line = Le héros se bat aux portes.
perk-build-ranger = Trappeur
perk-build-ranger-line = Le héros gagne la guerre sur la carte.
perk-build-feast = Festin
perk-build-feast-line = Les tamagoshis portent l’armée.
perk-build-ledger = Négoce
perk-build-ledger-line = Pièces, timbres et courrier sans faute.

# Each build's crest.
perk-crest-swarm = La Ruche
perk-crest-swarm-line = On n’a jamais fini de les compter.
perk-crest-iron = L’Enclume
perk-crest-iron-line = Qu’ils frappent donc.
perk-crest-champion = Le Lion
perk-crest-champion-line = La ballade est déjà trop longue.
perk-crest-ranger = Le Renard
perk-crest-ranger-line = La moitié cherche encore la ville.
perk-crest-feast = La Louche
perk-crest-feast-line = Qui fuirait avant le dessert ?
perk-crest-ledger = La Balance
perk-crest-ledger-line = Le courage se vend à la douzaine.

# Favours. The line is in the family's voice.
perk-favour-dumont = Chausse-trape
perk-favour-dumont-line = « J’ai creusé un trou. Ils le trouveront. »
perk-favour-faure = Coup de meule
perk-favour-faure-line = « Ça, un tranchant ? Donnez-moi ça. »
perk-favour-garcia = Raccourci
perk-favour-garcia-line = « À gauche au chêne mort. Avalez la carte. »
perk-favour-klein = Horloge en retard
perk-favour-klein-line = « L’aube aura du retard. J’en souffre. »
perk-favour-leroy = Vieux camarades
perk-favour-leroy-line = « Mes anciens ! Presque tous entiers ! »
perk-favour-martin = Brioches chaudes
perk-favour-martin-line = « J’en ai encore trop fait, mon chou. »
perk-favour-novak = Tisane amère
perk-favour-novak-line = « Si c’est infect, c’est que ça agit. »
perk-favour-petit = Marionnettes
perk-favour-petit-line = « Derrière toi ! Ah, ils adorent ça. »
perk-favour-rossi = Gros pourboire
perk-favour-rossi-line = « Dites bien à tous de qui ça vient. »
perk-favour-silva = Palissade
perk-favour-silva-line = « Rondins. »
perk-favour-weber = Gardes de paille
perk-favour-weber-line = « Mieux vêtus que les vrais, entre nous. »
perk-favour-zola = Sceau officiel
perk-favour-zola-line = « Approuvé, en trois exemplaires. »

# What each story ends in.
perk-story-dumont = Galerie profonde
perk-story-faure = Enclume d’étoile
perk-story-garcia = Sentiers secrets
perk-story-klein = Grande horloge
perk-story-leroy = Vieux régiment
perk-story-martin = Second four
perk-story-novak = Jardin des simples
perk-story-petit = Armée de fer-blanc
perk-story-rossi = Route marchande
perk-story-silva = Poutres de chêne
perk-story-weber = Capes de brume
perk-story-zola = Annales de la ville

# Each kind's knack.
perk-knack-ordinary = Sang-froid
perk-knack-glutton = Casse-croûte
perk-knack-playful = Bis
perk-knack-legendary = Rugissement
perk-knack-dreamer = Mirage
perk-knack-scrounger = Chapardage
perk-knack-sociable = Esprit d’équipe
perk-knack-sleepy = Bâillement
perk-knack-other = Entrain

# What the hero on guard gives the gate.
perk-guard = Charge du héros

# Errands that are done.
perk-camp = Camp incendié
perk-captive = Captifs libérés
perk-banner = Bannière volée

# What sets a gift off. A comma and the gift follow.
perk-on-dawn = à chaque aube
perk-on-gate-held = par assaut sans dégât au mur
perk-on-all-held = si le mur ne perd rien
perk-on-slain = si { $n } ennemis tombent en une nuit
perk-on-guarded = après une nuit de garde
perk-on-foe-beaten = par duel gagné
perk-on-dig = quand le héros creuse
perk-on-cave-in = à chaque éboulement
perk-on-camp-out = quand le héros bivouaque
perk-on-treasure = au premier trésor du jour
perk-on-errand-done = par mission accomplie
perk-on-served-apple = si vous servez la pomme
perk-on-served-cake = si vous servez le gâteau
perk-on-served-fish = si vous servez le poisson
perk-on-served-honey = si vous servez le miel
perk-on-served-ball = si l’on joue à la balle
perk-on-served-drum = si l’on joue du tambour
perk-on-served-kite = si l’on sort le cerf-volant
perk-on-served-yarn = si l’on sort la pelote
perk-on-favourite-dish = si un tamagoshi a son plat préféré
perk-on-favourite-toy = si un tamagoshi a son jouet préféré
perk-on-clean-letter = par lettre remise du premier coup
perk-on-perfect-round = après une tournée sans faute
perk-on-ordered = par commande (forge, maçon, infirmerie)

# Gifts.
perk-but = Mais { $clauses }.
perk-gift-coins = vous gagnez { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    }
perk-gift-interest = la bourse rapporte 1 pièce pour { $n } épargnées
perk-gift-raise = chaque aube verse { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    } de plus
perk-gift-cut = chaque aube verse { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    } de moins
perk-gift-stamp = un timbre vous revient
perk-gift-prize = la forge reçoit une rune ({ $rune })
perk-gift-stones = le mur regagne { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
perk-gift-care = les unités regagnent { $n } de vitalité
perk-gift-heads = la plus petite horde gagne { $n ->
        [one] une recrue
       *[other] { $n } recrues
    }
perk-gift-offer = une aubaine attend au marché
perk-gift-recruit = le marché { $price ->
        [0] offre { $ware }
        [one] propose { $ware } à { $price } pièce
       *[other] propose { $ware } à { $price } pièces
    }
perk-a-rune = une rune ({ $rune })
perk-gift-tonight = { $edges } (pour une nuit)
perk-gift-tonight-there = { $edges } (à sa porte, pour une nuit)
perk-gift-bury = le plus gros assaut du soir perd { $n ->
        [one] un ennemi
       *[other] { $n } ennemis
    }
perk-gift-halve = le plus gros assaut du soir fond de moitié
perk-gift-call-off = le plus petit assaut du soir est annulé
perk-gift-strip = le chef de guerre perd une règle
perk-gift-steps = le héros gagne { $n } pas
perk-gift-daily-steps = le héros a { $n } pas de plus par jour
perk-gift-capacity = le sac porte { $n } kg de plus
perk-gift-map = la carte révèle un trésor
perk-gift-salve = le héros regagne { $n } PV
perk-gift-sharpen = l’arme du héros gagne { $n } de force
perk-gift-meal = la colonie a un repas de plus
perk-gift-playtime = la colonie a un jeu de plus
perk-gift-daily-meal = la colonie a un repas de plus par jour
perk-gift-treat = chaque tamagoshi gagne { $n } en énergie et en joie
perk-gift-storm = une tempête de plus frappera la colonie
perk-levy-of-all = les unités à recruter
perk-levy-of-horde = les hordes à recruter
perk-levy-of-battalion = les bataillons à recruter
perk-levy-of-army = les généraux à recruter
perk-levy-larger = ont { $n ->
        [one] un membre
       *[other] { $n } membres
    } de plus
perk-levy-dearer = coûtent { $n } de plus
perk-levy-cheaper = coûtent { $n } de moins

# Privileges.
perk-right-free-guard = la garde ne coûte aucun pas
perk-right-free-forge = la forge ne prend plus de timbre
perk-right-flat-mason = le prix du maçon ne monte plus
perk-right-second-favour = chaque tournée vaut une seconde faveur
perk-right-shared-knacks = le talent de chaque mascotte sert aussi à la porte suivante
perk-right-fearless = une brèche n’effraie plus les mascottes
