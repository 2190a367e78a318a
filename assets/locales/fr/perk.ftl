# A law's sentences are composed from the clauses at the end of this file. Here are its name, of at most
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
perk-cheer = Mascotte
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
perk-faithful-friend-line = Une queue qui remue vaut bien un tambour.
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
perk-build-iron = Acier
perk-build-champion = Champion
perk-build-ranger = Trappeur
perk-build-feast = Festin
perk-build-ledger = Négoce

# Each build's crest.
perk-crest-swarm = Blason Essaim
perk-crest-swarm-line = On n’a jamais fini de les compter.
perk-crest-iron = Blason Acier
perk-crest-iron-line = Qu’ils frappent donc.
perk-crest-champion = Blason Champion
perk-crest-champion-line = La ballade est déjà trop longue.
perk-crest-ranger = Blason Trappeur
perk-crest-ranger-line = La moitié cherche encore la ville.
perk-crest-feast = Blason Festin
perk-crest-feast-line = Qui fuirait avant le dessert ?
perk-crest-ledger = Blason Négoce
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

# What the hero on guard gives the gate.
perk-guard = Héros

# Gifts.
perk-gift-coins = vous gagnez { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    }
perk-gift-stamp = un timbre vous revient
perk-gift-prize = la forge reçoit une rune ({ $rune })
perk-gift-stones = le mur regagne { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
perk-gift-care = les unités regagnent { $n } points de vie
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
perk-gift-steps = le héros gagne { $n } pas
perk-gift-map = la carte révèle un trésor
perk-gift-salve = le héros regagne { $n } points de vie
perk-gift-meal = la colonie a un repas de plus
perk-gift-playtime = la colonie a un jeu de plus
perk-gift-treat = chaque tamagoshi gagne { $n } en énergie et en joie

# Privileges.
perk-long-column = Longue colonne
perk-long-column-line = La queue n’a pas encore quitté la ville.
perk-keystone = Clé de voûte
perk-keystone-line = Prière de ne pas s’y appuyer.
perk-buttress = Contrefort
perk-buttress-line = Il aime qu’on s’appuie sur lui.
perk-herald = Héraut
perk-herald-line = Il annonce la suite, et très fort.
perk-outrider = Éclaireur
perk-outrider-line = Toujours sur les talons d’une bonne nouvelle.
perk-blank-page = Page blanche
perk-blank-page-line = Le chef-d’œuvre du conseil.
perk-second-helping = Rab de soupe
perk-second-helping-line = Il y en a aussi pour les voisins.
perk-preamble = Préambule
perk-preamble-line = Attendu que, et nonobstant.
perk-postscript = Apostille
perk-postscript-line = Le seul passage que tout le monde lit.
perk-copyist = Copiste
perk-copyist-line = Idem.
perk-hall-of-mirrors = Galerie des glaces
perk-hall-of-mirrors-line = Deux fois plus nombreux, à l’œil.
perk-hue-and-cry = Haro
perk-hue-and-cry-line = Les insultes s’améliorent chaque nuit.
perk-goldsmiths = Orfèvres
perk-goldsmiths-line = Ils ont doré le chat.
perk-free-press = Presse libre
perk-free-press-line = Toutes les nouvelles, même les vraies.
perk-royal-mascot = Mascotte royale
perk-royal-mascot-line = Elle a le pas sur le capitaine.
perk-far-horizons = Grand large
perk-far-horizons-line = Je reviens. Tenez bon.
perk-thrown-gauntlet = Gant jeté
perk-thrown-gauntlet-line = Merci de nous le rendre.
perk-proud-ruins = Fières ruines
perk-proud-ruins-line = Moins de mur, plus de vue.
perk-grand-alliance = Grande alliance
perk-grand-alliance-line = Personne n’est d’accord sur l’hymne.
perk-sum-grows = { $base }, plus { $each } { $per }
perk-sum-fades = { $base }, moins { $each } { $per }
perk-sum-since = { $words } depuis le jour 1
perk-sum-only = { $when } : { $words }
perk-sum-lost = { $words }. Repart de zéro { $loss }
perk-tonight = ce soir, à chaque porte, { $edge }
perk-free-guard = la garde ne coûte aucun pas
perk-no-censors = les censeurs l’épargnent, elle et ses voisines
perk-gift-rare = une charte rare est proposée
perk-repeats-left = répète le + ou le × de sa voisine de gauche, hors dorure
perk-repeats-right = répète la charte à sa droite
perk-repeats-all-right = répète toutes les chartes à sa droite
perk-repeats-beside = répète le + ou le × de chaque voisine, hors dorure
perk-repeats-first = répète le + ou le × de la première charte, hors dorure
perk-hastens-left = la charte à sa gauche grandit deux fois plus vite
perk-hastens-right = la charte suivante grandit deux fois plus vite
perk-hastens-all-right = à sa droite, tout grandit deux fois plus vite
perk-hastens-beside = ses voisines grandissent deux fois plus vite
perk-hastens-first = la première charte grandit deux fois plus vite
perk-per-dawn = à chaque aube
perk-per-stamp-spent = par timbre dépensé
perk-per-gate-held = par porte qui tient
perk-per-breach = quand le mur est touché
perk-per-slain = par ennemi abattu
perk-per-dare-held = par bravade réussie
perk-per-step = par pas du héros
perk-per-fight = par combat du héros gagné
perk-per-dig = chaque fois que le héros creuse
perk-per-camp-out = par nuit de bivouac
perk-per-sleep-at-home = après une nuit en ville
perk-per-treasure = par pièce de butin rapportée
perk-per-errand = par mission accomplie
perk-per-guarded = par nuit de garde
perk-per-favourite = par plat ou jouet préféré servi
perk-per-favourite-dish = par plat préféré servi
perk-per-favourite-toy = par jouet préféré offert
perk-per-meal = par repas servi
perk-per-drum = quand on sort le tambour
perk-per-honey = quand on sert du miel
perk-per-kite = quand on sort le cerf-volant
perk-per-letter = par lettre remise du premier coup
perk-per-coin = par pièce en bourse
perk-per-fighter = par soldat à la porte
perk-per-battalion = par bataillon à la porte
perk-per-rune = par rune à la porte
perk-per-wall = par point de mur
perk-per-wall-lost = par point de mur perdu
perk-per-empty-place = par place vide du parchemin
perk-per-charter-left = par charte à sa gauche
perk-per-charter-right = par charte à sa droite
perk-per-cheer = par plat ou jouet reçu aujourd’hui par la mascotte
perk-per-kin = par autre charte de sa voie
perk-per-build = par voie sur le parchemin
perk-per-adder = par charte qui additionne
perk-per-adder-beside = par voisine qui additionne
perk-per-stamp = par timbre en poche
perk-per-leaf = par feuille d’or sur le parchemin
perk-per-named-pet = par tamagoshi dont la nature est trouvée
perk-per-health = par point de vie du héros
perk-when-first = en première place
perk-when-third = en troisième place
perk-when-last = si elle vient en dernier
perk-when-beside-kin = à côté d’une charte de sa voie
perk-when-after-multiplier = juste après une charte qui multiplie
perk-when-before-adder = juste avant une charte qui additionne
perk-when-out-of-town = quand le héros est dehors
perk-infirmary = Infirmerie
perk-sum-rises = { $base }, puis { $each } de plus { $per }
perk-sum-of = force { $words }
perk-sum-a-head = { $figure } par soldat
