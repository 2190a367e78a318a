# Commands
outskirts-help-go = Marcher vers l’un des lieux, aussi loin que le permettent les pas du jour.
outskirts-help-pick = Ramasser le N-ième objet au sol.
outskirts-help-leave = Poser au sol le N-ième objet du sac.
outskirts-help-use = Utiliser le N-ième objet du sac : appliquer un baume, prendre une arme en main ou lier une rune.
outskirts-help-fight = Mener le duel à son terme, à un pas par échange.
outskirts-help-flee = Fuir le duel, au prix d’un coup.
outskirts-help-dig = Creuser une cache d’une couche, en risquant ses gemmes, ou bien dégager un tunnel ou un captif.
outskirts-help-ask = Envoyer le message du jour à l’éclaireuse (scout), au mineur (miner) ou à la forgeronne (smith).
outskirts-help-next = Finir la journée du héros : dormir en ville, ou camper.

# Things
outskirts-the-foe = { $race ->
        [humain] l’humain
        [orque] l’orque
        [troll] le troll
        [tauren] le tauren
       *[other] l’adversaire ({ $race })
    }
outskirts-sort-ring = bague
outskirts-sort-gems = gemmes
outskirts-sort-chalice = calice
outskirts-sort-crown = couronne
outskirts-sort-tapestry = tenture
outskirts-sort-idol = idole
outskirts-sort-bell = cloche
outskirts-sort-star = étoile
outskirts-sort-parcel = colis
outskirts-sort-salve = baume
outskirts-sort-weapon = arme
outskirts-sort-rune = rune
outskirts-trade-scout = éclaireuse
outskirts-trade-miner = mineur
outskirts-trade-smith = forgeronne
outskirts-task-camp = Camp
outskirts-task-captive = Captif
outskirts-task-fetch = Colis
outskirts-task-banner = Bannière
outskirts-weather-rain = un matin pluvieux
outskirts-weather-grey = un matin gris
outskirts-weather-mild = un matin doux
outskirts-weather-sun = un matin radieux
outskirts-state-home = en ville
outskirts-state-afield = dehors
outskirts-state-asleep = au repos
outskirts-find-treasure = { $sort }, { $coins }, { $weight } kg
outskirts-find-gear = { $gear }, { $weight } kg
outskirts-find-parcel = colis ({ $errand }), { $weight } kg
outskirts-find-rune = rune ({ $rune }){ $weight ->
        [0] { "" }
        [one] , { $weight } kg
       *[other] , { $weight } kg
    }
outskirts-foe = { $race }, vitalité { $vitality }, { $weapon }
outskirts-way-here = ici même
outskirts-way-north = au nord
outskirts-way-north-east = au nord-est
outskirts-way-east = à l’est
outskirts-way-south-east = au sud-est
outskirts-way-south = au sud
outskirts-way-south-west = au sud-ouest
outskirts-way-west = à l’ouest
outskirts-way-north-west = au nord-ouest
outskirts-coins = { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
outskirts-steps = { $count } pas
outskirts-hit-points = { $count } { $count ->
        [one] point
       *[other] points
    } de vie
outskirts-runes = { $count } { $count ->
        [one] rune
       *[other] runes
    }
outskirts-figures = force { $strength }, protection { $protection }
outskirts-title-cache = Cache
outskirts-title-tunnel = Tunnel
outskirts-title-gate = La porte
outskirts-title-lookout = La brume

# Events
outskirts-knocked-out = Tout devient noir.{ $dropped ->
        [true] { " " }Votre sac reste sur place.
       *[false] { "" }
    }
outskirts-walked = Vous faites { $steps }.
outskirts-walked-short = Vous faites { $steps }, et le jour tombe.
outskirts-took = Dans le sac : { $find }.
outskirts-no-room = Pas de place dans le sac : { $find }.
outskirts-left = Vous posez : { $find }.
outskirts-healed = Vous regagnez { $points } PV, ce qui vous en fait { $hp }.
outskirts-wounded = Vous perdez { $points } PV : il vous en reste { $hp }.
outskirts-wielded = En main : { $weapon }.
outskirts-bound = La rune ({ $rune }) se fond dans le métal : { $weapon }.
outskirts-sharpened = Votre arme est affûtée : { $weapon }.
outskirts-met = En garde ! Vous affrontez { $foe }.
outskirts-won = { $fall } Le duel vous a pris { $steps }{ $lost ->
        [0] , sans une égratignure
        [one] { " " }et { $lost } PV
       *[other] { " " }et { $lost } PV
    }.
outskirts-victory-0 = De guerre lasse, { $foe } cède la place.
outskirts-victory-1 = Vous envoyez { $foe } au tapis.
outskirts-victory-2 = Soudain, { $foe } se rappelle une course urgente.
outskirts-victory-3 = Et { $foe } s’écroule en lâchant un très gros mot.
outskirts-out-of-breath = Le soir tombe sur un duel inachevé.
outskirts-fled = Vous fuyez, et { $foe } vous ôte { $points } PV au passage.
outskirts-dug = Ça tient ! Ces gemmes valent { $coins }. Prenez-les, ou creusez encore.
outskirts-dug-out = Vous touchez le fond de la cache : ces gemmes valent { $coins } !
outskirts-caved-in = La cache s’éboule ! Vous perdez { $points } PV{ $gold ->
        [0] { "" }
        [one] , et des gemmes qui valaient { $gold } pièce
       *[other] , et des gemmes qui valaient { $gold } pièces
    }.
outskirts-toiled = Creuser vous prend { $steps }{ $left ->
        [0] { "" }
        [one] , et il en faudra encore { $left }
       *[other] , et il en faudra encore { $left }
    }.
outskirts-tunnel-opened = Le tunnel est dégagé ! La porte est à { $steps } d’ici, dans les deux sens.
outskirts-errand-posted = Mission, jusqu’au jour { $day } : { $title }.
outskirts-errand-lapsed = Mission manquée : { $title }.
outskirts-done-camp = Le camp part en fumée !
outskirts-done-captive = Le captif se faufile dehors, et file vers la ville !
outskirts-done-fetch = Le colis est à bon port !
outskirts-done-banner = La bannière est à vous !
outskirts-fog-lifted = La brume se lève { $at }.
outskirts-starfall = { $count ->
        [one] Une étoile est tombée
       *[other] { $count } étoiles sont tombées
    } cette nuit. Une dernière course !
outskirts-rumour-treasure = { $name } : « Ma plus belle trouvaille est { $at } : { $find }. Voici le chemin. »
outskirts-rumour-gear = { $name } : « Un client a perdu ceci { $at } : { $find }. Servez-vous. »
outskirts-rumour-cache = { $name } : « Dans la cache { $at }, creusez { $firm } fois, pas plus : vous aurez { $coins }. »
outskirts-rumour-rotten = { $name } : « La cache { $at } ? Pourrie. N’éternuez même pas à côté. »
outskirts-banked = Vous passez la porte avec { $coins } ! Cela en fait { $total } en tout.
outskirts-handed-in = Pour la ville : { $find }.
outskirts-rescued = Les gens de la ville vous ramènent en brouette.
outskirts-rested = { $night }{ $points ->
        [0] { "" }
        [one] { " " }Vous regagnez { $points } PV.
       *[other] { " " }Vous regagnez { $points } PV.
    }
outskirts-camped = Vous campez. { $night } Vous perdez { $points } PV.
outskirts-dawn = Jour { $day }, { $weather } : vous avez { $steps }.
outskirts-tomorrow = Demain : { $count } pas de { $more ->
        [true] plus
       *[false] moins
    }.
outskirts-ended = La porte se ferme : vous avez rapporté { $coins }.{ $stranded ->
        [0] { "" }
        [one] { " " }Une autre est restée dehors, dans le sac.
       *[other] { " " }{ $stranded } autres sont restées dehors, dans le sac.
    }
outskirts-inn-1 = Une soupe chaude et un vrai lit.
outskirts-inn-2 = Le chat de l’auberge dort sur vos pieds.
outskirts-inn-3 = Vous racontez votre journée, un peu embellie.
outskirts-inn-4 = Un bain, l’aubergiste y tient.
outskirts-inn-5 = Il pleut sur le toit, et pas sur vous.
outskirts-inn-6 = Quelqu’un a reprisé vos chaussettes.
outskirts-inn-7 = Vous piquez du nez dans le ragoût.
outskirts-inn-8 = On chante vos exploits. Ça ne rime pas.
outskirts-inn-9 = Une dernière nuit sous l’édredon.
outskirts-camp-1 = Le feu refuse de prendre.
outskirts-camp-2 = Une chouette donne son avis toute la nuit.
outskirts-camp-3 = Chaque racine trouve votre dos.
outskirts-camp-4 = La brume entre dans vos bottes.
outskirts-camp-5 = Il pleut de côté.
outskirts-camp-6 = Une bête mange votre déjeuner.
outskirts-camp-7 = Le givre blanchit la couverture.
outskirts-camp-8 = Au loin, un troll chante.
outskirts-camp-9 = Les lumières de la ville sont bien petites.

# Refusals
outskirts-refusal-over = Les dix jours sont écoulés.
outskirts-refusal-ko = Vous êtes KO. Finissez la journée : on viendra vous soigner.
outskirts-refusal-in-duel = Pas en plein duel : combattez ou fuyez d’abord.
outskirts-refusal-no-duel = Il n’y a pas de duel. Allez trouver un adversaire pour en lancer un.
outskirts-refusal-there = Vous y êtes déjà.
outskirts-refusal-no-spot = ({ $x }, { $y }) n’est pas un lieu où vous pouvez aller. `hero show` en donne la liste.
outskirts-refusal-tired = Il faut { $needed }, et il { $left ->
        [0] ne vous en reste aucun
        [one] vous en reste { $left }
       *[other] vous en reste { $left }
    } aujourd’hui.
outskirts-refusal-not-here = Il n’y a pas d’objet numéro { $number } au sol.
outskirts-refusal-not-carried = Il n’y a pas d’objet numéro { $number } dans le sac.
outskirts-refusal-heavy = Cela pèse { $weight } kg, et le sac n’a de place que pour { $room } kg. Posez d’abord quelque chose.
outskirts-refusal-no-use = Seuls un baume, une rune ou une arme différente peuvent servir.
outskirts-refusal-unhurt = Vous n’avez pas une égratignure : gardez le baume.
outskirts-refusal-overloaded = L’arme en main ne supporterait pas cette rune.
outskirts-refusal-no-cache = Il n’y a rien à creuser ici.
outskirts-refusal-asked = Vous avez déjà envoyé le message du jour.
outskirts-refusal-offline = { $name } n’est pas à la maison aujourd’hui.
outskirts-refusal-no-news = { $name } n’a plus rien à vous apprendre.

# Hints
outskirts-reason-fetch = Ce qui s’y trouve vaut le déplacement, sur le meilleur circuit en vue.
outskirts-reason-explore = Cette brume doit cacher des trésors, et d’autant plus qu’elle est loin.
outskirts-reason-prospect = Cette cache vaut le risque.
outskirts-reason-challenge = Ce que garde cet adversaire vaut le duel.
outskirts-reason-shortcut = Ce duel coûte moins cher que le détour.
outskirts-reason-tunnel = Une fois dégagé, ce tunnel épargnera plus de pas qu’il n’en coûte.
outskirts-reason-errand = Cette mission vaut ce qu’elle coûte.
outskirts-reason-bank = Seul compte ce qui passe la porte : il est temps de rentrer.
outskirts-reason-shelter = Rien dehors ne vaut une nuit en ville.
outskirts-reason-pack = Cet objet fait partie du meilleur chargement possible.
outskirts-reason-make-room = Il y a mieux à porter ici, pour ce poids.
outskirts-reason-mend = Les points de vie vous serviront plus que le baume.
outskirts-reason-arm = Cette arme vous coûtera moins de sang et de temps.
outskirts-reason-bind = C’est sur votre arme que cette rune servira le mieux.
outskirts-reason-winnable = La victoire est assurée.
outskirts-reason-hopeless = Ce duel ne peut pas être gagné.
outskirts-reason-good-odds = La couche suivante vaut plus que ce qu’elle met en jeu.
outskirts-reason-cash-in = Creuser encore risquerait plus que cela ne rapporterait.
outskirts-reason-rumour = Une rumeur sûre épargne plus de pas qu’elle n’en coûte.
outskirts-reason-rest = Les pas qui restent valent moins qu’une nuit en ville.
outskirts-reason-camp = Campez ici, et repartez au matin.
outskirts-reason-wait = Il n’y a plus qu’à attendre les secours.

# hero show
outskirts-show-day = Jour { $day }, encore { $steps }. Pièces rapportées : { $gold } sur { $goal }.
outskirts-show-hero = { $name }, { $hp } PV, { $status }, en { $at }. En main : { $weapon }.
outskirts-show-home = Vous êtes en ville, où une nuit rend { $rest } PV.
outskirts-show-away = La porte est à { $back }. Camper ce soir coûterait { $cold } PV.
outskirts-show-bag = Sac : { $load } kg sur { $capacity }, d’une valeur de { $carried }.
outskirts-show-errand = Mission en { $at }, jusqu’au jour { $day } : { $title }.
outskirts-show-parcel = Mission, jusqu’au jour { $day } : { $title }. Portez le colis à la porte, en { $at }.
outskirts-show-task = Mission : { $title }.
outskirts-show-tunnel = Un tunnel de { $steps } mène à la porte.
outskirts-show-item = Dans le sac, { $number } : { $find }.
outskirts-show-ground = Au sol, { $number } : { $find }.
outskirts-show-distant = { $at }, hors d’atteinte pour l’instant : { $what }
outskirts-show-spot = { $at }, { $there } à l’aller et { $back } au retour : { $what }
outskirts-show-gate = la porte.
outskirts-show-lookout = la lisière de la brume, avec { $fog } { $fog ->
        [one] case
       *[other] cases
    } à découvrir.
outskirts-show-foe = Adversaire : { $foe }. { $blows } { $outcome }
outskirts-show-won = Vous gagneriez en { $steps }, et il vous resterait { $hp } PV.
outskirts-show-exchange = Votre coup : { $dealt }. Le sien : { $taken }.
outskirts-show-one-blow = Votre coup : { $dealt }.
outskirts-show-cache = Cache, couche par couche : { $digs }.
outskirts-show-layer = { $coins } ({ $risk } { $risk ->
        [one] risque
       *[other] risques
    } d’éboulement sur { $die })
outskirts-show-contact = { $name }, { $trade }, { $online ->
        [true] est à la maison
       *[false] n’est pas là aujourd’hui
    }.

# Keys
outskirts-key-choose = agir
outskirts-key-choose-help = Aller au lieu choisi, combattre, creuser ou ramasser ; dans le sac, utiliser ou déplacer l’objet
outskirts-key-dig = creuser
outskirts-key-dig-help = Creuser une cache, ou dégager un tunnel ou un captif
outskirts-key-flee = fuir
outskirts-key-flee-help = Fuir le duel, au prix d’un coup
outskirts-key-leave = poser
outskirts-key-leave-help = Dans le sac, poser l’objet au sol
outskirts-key-cycle = lieux
outskirts-key-cycle-help = Parcourir les lieux, du plus proche au plus lointain
outskirts-key-home = porte
outskirts-key-home-help = Choisir la porte
outskirts-key-bag-help = Ouvrir ou fermer le sac
outskirts-key-ask-help = Envoyer le message du jour à quelqu’un de la ville
outskirts-key-sums = calculs
outskirts-key-sums-help = Montrer ou cacher le calcul qui mène à la réponse
outskirts-key-map-help = Passer du paysage au plan de tout le pays, ou l’inverse
outskirts-offer-walk = aller
outskirts-offer-fight = combattre
outskirts-offer-pick = prendre
outskirts-offer-apply = appliquer
outskirts-offer-wield = prendre en main
outskirts-offer-bind = lier
outskirts-offer-make-room = trier

# The map and the sheet
outskirts-about = Vous avez dix jours pour rapporter en ville le plus de pièces possible. Les flèches choisissent un lieu, et sa fiche dit ce qui s’y trouve et si vous seriez de retour ce soir. Le nombre à côté d’un trésor est sa valeur en pièces, et un drapeau orange marque la lisière de la brume. Traverser un bois prend deux pas. Le pays est plus riche au-delà de la rivière et de la crête, mais chaque nuit dehors coûte plus de points de vie que la précédente, tant que vous n’avez pas dormi en ville.
outskirts-days = Pièces rapportées, par jour
outskirts-bag = Sac
outskirts-bag-empty = Le sac est vide.
outskirts-gauge-hp = PV
outskirts-gauge-steps = Pas
outskirts-gauge-gold = Pièces
outskirts-ask = s’informer
outskirts-bag-load = Sac, { $load } kg sur { $capacity }
outskirts-bag-room = place pour { $room } kg
outskirts-bag-ground = Au sol
outskirts-gauge-foe = Vitalité
outskirts-spots = Les plus proches d’abord
outskirts-map-chart = le plan
outskirts-map-picture = paysage
outskirts-map-title = Au-delà du mur
outskirts-legend-hero = vous
outskirts-legend-gate = la porte
outskirts-legend-way = votre trajet
outskirts-legend-coins = pièces
outskirts-legend-cache = cache
outskirts-legend-gear = équipement
outskirts-legend-foe = adversaire
outskirts-legend-tunnel = tunnel
outskirts-legend-errand = mission
outskirts-legend-lookout = à explorer
outskirts-legend-fog = brume
outskirts-legend-wood = bois
outskirts-legend-water = eau
outskirts-legend-rock = rocher
outskirts-explain-spot = { $title }, à { $steps }
outskirts-explain-gate = La porte de la ville. Les pièces ne comptent qu’une fois qu’elles l’ont passée.
outskirts-explain-hero = { $name }, votre personnage.
outskirts-explain-hp = Points de vie. À 0, vous lâchez le sac. Camper coûterait { $cold }.
outskirts-explain-steps = Les pas qui restent aujourd’hui. Par { $weather }, vous aviez { $steps }.
outskirts-explain-gold = Les pièces que vous avez rapportées en ville. Le but est d’en avoir { $goal }.
outskirts-explain-bag = Ce que vous portez. Ces pièces ne compteront qu’une fois la porte passée.

# The card
outskirts-card-here = ici
outskirts-card-away = à { $steps }
outskirts-card-lookout = De là, vous découvririez { $fog } { $fog ->
        [one] case
       *[other] cases
    }.
outskirts-card-richer = Plus c’est loin, plus c’est riche.
outskirts-card-treasure = Vaut { $coins } et pèse { $weight } kg.
outskirts-card-also = Il y a là { $count } { $count ->
        [one] autre objet
       *[other] autres objets
    }.
outskirts-card-too-heavy = ✗ { $excess } kg de trop pour le sac.
outskirts-card-bank = Vous rapportez { $coins }.
outskirts-card-hand-in = Vos runes et armes de rechange vont à la ville.
outskirts-card-town = Une nuit ici rend { $rest }.
outskirts-card-pass = Il barre un raccourci.
outskirts-card-guards = Il garde un butin de { $coins } ({ $thing }, { $weight } kg).
outskirts-card-dusk = Le soir tombera avant la fin du duel.
outskirts-card-staked = Ces gemmes valent { $coins }.
outskirts-card-dig = { $open ->
        [true] Creuser encore
       *[false] Creuser
    } rapporte { $coins }, { $odds } fois sur { $die }.
outskirts-card-cave-in = Un éboulement coûte { $pain }{ $open ->
        [true] , et les gemmes
       *[false] { "" }
    }.
outskirts-card-dig-safe = La prochaine couche tiendra, et rapportera { $coins }.
outskirts-card-dig-strands = Si vous creusez, vous ne rentrerez pas ce soir.
outskirts-card-dig-doomed = La prochaine couche s’éboulera.
outskirts-card-salve = Rend jusqu’à { $points }.
outskirts-card-salve-now = Rend jusqu’à { $points } : vous en auriez { $healed }.
outskirts-card-ko = Vous vous réveillerez demain en ville.
outskirts-card-spadework = Creuser prend { $steps }.
outskirts-card-tunnel = Une fois dégagé, il mène à la porte en { $steps }.
outskirts-card-tunnel-saves = Une fois dégagé, il mène à la porte en { $steps } au lieu de { $back }.
outskirts-card-tunnel-open = Il mène à la porte en { $steps }, dans les deux sens.
outskirts-card-tunnel-taken = Tout trajet l’emprunte dès que c’est plus court.
outskirts-card-parcel = À porter en ville : { $weight } kg.
outskirts-card-deliver = Mission accomplie : { $title }.
outskirts-card-sentry = Battez d’abord { $foe }.
outskirts-errand-days = { $days ->
        [one] ce soir
       *[other] { $days } jours
    }
outskirts-errand-today = ✓ Faisable aujourd’hui.
outskirts-errand-in-time = Faisable d’ici le jour { $day }.
outskirts-errand-too-late = ✗ Vous arriveriez trop tard.
outskirts-duel-won = Gagner coûte { $steps } et { $lost }.
outskirts-duel-unhurt = Gagner coûte { $steps }, sans blessure.
outskirts-duel-lost = Vous finiriez KO.
outskirts-duel-endless = Votre arme ne viendra pas à bout de cet adversaire.
outskirts-home-tonight = ✓ De retour en ville ce soir.
outskirts-home-sleep-first = Dormez d’abord en ville.
outskirts-home-after-nights = Retour après { $nights } { $nights ->
        [one] nuit dehors, qui coûte
       *[other] nuits dehors, qui coûtent
    } { $cold }.
outskirts-home-knocked-out = ✗ Camper sur le chemin du retour vous mettrait KO.
outskirts-home-too-late = ✗ Trop loin pour rentrer avant la fin du dixième jour.
outskirts-gear-better = Meilleure arme que la vôtre.
outskirts-gear-worse = Moins bonne arme que la vôtre.
outskirts-gear-same = Cette arme vaut la vôtre.
outskirts-gear-mixed = Cette arme a du pour et du contre.
outskirts-gear-already-invisible = Votre arme est déjà invisible : une seconde rune n’ajouterait rien.
outskirts-change-strength = Force { $now } → { $then }
outskirts-change-protection = Protection { $now } → { $then }
outskirts-rune-amplified = Ajoute { $n } à la force.
outskirts-rune-warded = Ajoute { $n } à la protection.
outskirts-rune-magic = Multiplie la force et la protection par { $n }.
outskirts-rune-fleeting = Double la force pendant { $n } { $n ->
        [one] coup
       *[other] coups
    }, puis s’efface.
outskirts-rune-timed = Double la force pendant { $n } { $n ->
        [one] jour
       *[other] jours
    }, puis s’efface.
outskirts-rune-vengeful = Ajoute { $n } à la force par tranche de 25 points de vie perdus.
outskirts-rune-invisible = Cache l’arme, pas vous : vos coups ignorent la moitié de la protection adverse.
outskirts-doing-walk = En chemin
outskirts-doing-dig = Vous creusez
outskirts-doing-camp = Une nuit dehors
outskirts-doing-rest = Une nuit en ville
outskirts-doing-ko = Vous êtes KO
outskirts-doing-parry = Le coup ne porte pas.
outskirts-doing-strike = Vous lui ôtez { $points } { $points ->
        [one] point
       *[other] points
    }.
outskirts-doing-struck = Vous perdez { $points } PV.

# The sums
outskirts-sums-hide = image
outskirts-sums-blow = force − protection → dégâts
outskirts-sums-dealt = Votre coup
outskirts-sums-taken = Son coup
outskirts-sums-vitality = Sa vitalité
outskirts-sums-exchanges = Duel, en pas
outskirts-sums-digs = Chaque couche et ses chances
outskirts-sums-odds = tient { $odds } fois sur { $die }
outskirts-sums-strength = Votre force
outskirts-sums-protection = Votre protection
outskirts-sums-room = Place dans le sac
outskirts-sums-there = Aller, en pas
outskirts-sums-back = Retour, en pas
outskirts-sums-left = Pas restants

# Questions
outskirts-nobody-online = Personne n’est à la maison aujourd’hui.
outskirts-ask-title = Le message du jour
outskirts-ask-intro = Écrire prend { $steps }. La réponse est sûre, et indique le chemin.
outskirts-ask-about-scout = { $name }, éclaireuse : où est le plus beau trésor ?
outskirts-ask-about-miner = { $name }, mineur : jusqu’où creuser la cache voisine ?
outskirts-ask-about-smith = { $name }, forgeronne : où trouver une arme ou une rune ?
outskirts-bind-title = Lier cette rune ({ $rune }) ?
outskirts-bind-against = Contre { $foe }, votre adversaire le plus proche :
outskirts-bind-without = Sans la rune : { $outcome }
outskirts-bind-with = Avec la rune : { $outcome }
outskirts-bind-for-good = Une fois liée, elle ne pourra plus passer sur une autre arme.
outskirts-bind-or-hand-in = Si vous la gardez, elle ira à la ville dès la porte passée.
outskirts-bind-keep = La garder dans le sac
outskirts-bind-confirm = La lier à l’arme en main

# The ending
outskirts-rank-0 = Flânerie du dimanche
outskirts-rank-1 = Petite brocante
outskirts-rank-2 = Belle randonnée
outskirts-rank-3 = Chasse au trésor
outskirts-rank-4 = Gloire de la ville
outskirts-rank-5 = Légende du pays
outskirts-end-total = { $name } a rapporté { $coins }.
outskirts-end-went-well = Ce qui a réussi
outskirts-end-cost-most = Ce qui a coûté le plus
outskirts-end-try-next = La prochaine fois
outskirts-end-best-day = Le jour { $day }, vous avez passé la porte avec { $coins }.
outskirts-end-survived = { $name } pourra raconter son aventure.
outskirts-end-cost-bag = Le sac est resté dehors, avec { $coins }.
outskirts-end-cost-guarded = Vous avez laissé { $coins } à vos adversaires.
outskirts-end-cost-near = Vous avez laissé { $coins } sans gardien, près de la ville.
outskirts-end-cost-far = Vous avez laissé { $coins } sans gardien, loin de la ville.
outskirts-end-cost-ko = Vous avez fini KO { $count ->
        [one] une fois
       *[other] { $count } fois
    }.
outskirts-end-cost-nothing = Rien : vous n’avez laissé aucun trésor.
outskirts-end-try-bag = Rentrez plus tôt. Chaque fiche dit si vous serez de retour à temps.
outskirts-end-try-guarded = Demandez tôt une arme ou une rune à la forgeronne : les duels coûteront moins.
outskirts-end-try-near = Employez vos derniers pas du jour aux trésors proches de la porte.
outskirts-end-try-far = Campez pour aller plus loin, et demandez à l’éclaireuse où est le plus beau trésor.
outskirts-end-try-tunnel = Dégagez tôt les tunnels : le lointain sera à deux pas de la ville.
outskirts-end-try-ko = Rentrez dormir en ville avant que le froid et les duels ne vous mettent à terre.
outskirts-end-try-harder = Essayez un niveau plus dur, ou un autre pays.

# Advice and tips
outskirts-advice-walk = Choisissez un lieu avec les flèches, puis { $enter } pour y aller.
outskirts-advice-gate = { $enter } pour rentrer : les pièces ne comptent qu’une fois la porte passée.
outskirts-advice-late = De là-bas, vous ne rentreriez pas à temps. { $home } choisit la porte.
outskirts-advice-weak = Une nuit dehors vous mettrait KO. { $home } choisit la porte, { $bag } ouvre le sac.
outskirts-advice-recover = Ce trajet est au-dessus de vos forces. { $night } pour dormir en ville, et guérir.
outskirts-advice-laden = Le sac est presque plein. { $home } choisit la porte, si vous voulez rentrer.
outskirts-advice-bind = Une rune ne sert à rien dans le sac. Appuyez sur { $bag } pour voir son effet.
outskirts-advice-camp = Assez marché pour aujourd’hui. { $night } pour camper ici, au prix de { $cold } PV.
outskirts-advice-rest = Assez marché pour aujourd’hui. { $night } pour finir la journée au chaud.
outskirts-advice-end = C’était le dernier pas. { $night } termine le dixième jour.
outskirts-advice-down = Plus rien à faire aujourd’hui. { $night } termine la journée.
outskirts-advice-fight = { $enter } pour combattre comme prévu, { $flee } pour fuir, { $bag } pour ouvrir le sac.
outskirts-advice-flee = Vous ne gagnerez pas ainsi : { $flee } pour fuir, ou { $bag } pour ouvrir le sac.
outskirts-advice-cornered = Plus un pas pour combattre. { $flee } pour fuir, au prix d’un coup.
outskirts-advice-dig = { $dig } creuse la première couche. Les flèches choisissent un autre lieu.
outskirts-advice-toil = { $dig } pour creuser. Les flèches choisissent un autre lieu.
outskirts-advice-stake = { $enter } prend les gemmes et ferme la cache. { $dig } les risque en creusant encore.
outskirts-advice-rummage = { $enter } ramasse ce qui se trouve ici.
outskirts-advice-make-room = Faites de la place : ↑↓ pour choisir, { $leave } pour poser. { $bag } pour renoncer.
outskirts-advice-pick = { $enter } pour ramasser. { $bag } ferme le sac.
outskirts-advice-treasure = { $leave } pose ce trésor, que vous pourrez revenir chercher. { $bag } ferme le sac.
outskirts-advice-salve = { $enter } applique le baume, { $leave } le pose. { $bag } ferme le sac.
outskirts-advice-weapon = { $enter } prend cette arme en main, { $leave } la pose. { $bag } ferme le sac.
outskirts-advice-rune = { $enter } montre l’effet de la rune avant de la lier. { $bag } ferme le sac.
outskirts-tip-goal = Vous avez dix jours pour rapporter des trésors en ville. Le nombre à côté de chacun est sa valeur en pièces.
outskirts-tip-gate = Les pièces ne comptent qu’une fois la porte passée, et le sac n’est pas sans fond : surveillez les kilos.
outskirts-tip-camp = Chaque nuit dehors coûte plus de PV que la précédente. Seule une nuit en ville remet ce coût au plus bas.
outskirts-tip-foe = Un adversaire ne bouge jamais. Choisissez-le : sa fiche dit exactement ce que coûterait le duel.
outskirts-tip-rumour = Une fois par jour, un pigeon peut porter votre question à un habitant qui est chez lui. La réponse est sûre.
outskirts-tip-cache = Un tas de terre est une cache de gemmes. Plus on creuse, plus elle rapporte, et plus elle risque de s’ébouler.
outskirts-tip-tunnel = De vieux tunnels relient le lointain à la porte. Dégagez-en un, et tous vos trajets en profiteront.
outskirts-tip-stars = Des étoiles tomberont la neuvième nuit. Gardez des forces pour le dixième jour : elles valent des pièces.
outskirts-tip-errand = Une mission reste sur la carte jusqu’à son dernier jour. Sa fiche dit ce qu’elle rapporte, et ce qu’elle coûte.
outskirts-undone-gold = Le héros porte encore { $coins }, et pourrait rentrer.
outskirts-undone-duel = Le héros est en plein duel, et devrait fuir.
outskirts-undone-cold = Camper coûterait { $cold } PV, et mettrait le héros KO.
outskirts-undone-steps = Il reste { $steps } au héros aujourd’hui.
outskirts-undone-errand = Une mission expire ce soir : { $title }.
outskirts-undone-star = Le héros pourrait encore rapporter une étoile.
outskirts-advice-dusk = Vous y seriez aujourd’hui, mais sans assez de pas pour finir le duel.
outskirts-advice-wield = L’arme du sac est meilleure : { $bag } puis { $enter } pour la prendre en main.
outskirts-advice-far = C’est trop loin pour aujourd’hui : { $enter } pour avancer autant que possible.

# The rule book
outskirts-rule-walk = Le score est le nombre de pièces qui ont passé la porte, sur { $goal }. Une journée compte au moins { $steps } pas, davantage s’il fait beau. Une case prend un pas, un bois en prend deux. Le sac contient { $capacity } kg.
outskirts-rule-night = Une nuit en ville rend { $rest } PV. Camper coûte { $cold } PV fois le nombre de nuits depuis la dernière en ville. À 0 PV, le sac reste sur place et vous vous réveillez en ville.
outskirts-rule-duel = En duel, vous frappez en premier. Un coup vaut la force moins la protection, arrondi au-dessus, et chaque échange prend un pas. Fuir coûte un coup. Un baume rend { $salve } PV à tout moment.
outskirts-rule-cache = Creuser une couche prend { $steps } et fait monter la valeur des gemmes. Un éboulement les enterre et coûte { $points } PV. Prendre les gemmes ferme la cache.
outskirts-rule-rumour = Le message du jour prend { $steps }. L’éclaireuse indique le plus beau trésor encore caché, la forgeronne l’arme ou la rune cachée la plus proche, et le mineur combien de couches tiendra la cache la plus proche.
outskirts-rule-tunnel = De vieux tunnels relient la porte aux terres lointaines. Chacun se dégage par son autre bout, pour de bon, et tout trajet l’emprunte ensuite dès que c’est plus court. Passer par la porte y dépose les pièces du sac.
outskirts-rule-stars = La neuvième nuit, il tombe jusqu’à { $count } étoiles. Chacune peut être rapportée avant la fin du dixième jour, mais rarement toutes.
outskirts-rule-errand = Une mission expire au soir de son dernier jour. Un camp ou une bannière se gagne en duel, et un captif se libère en creusant : cela compte aussitôt. Un colis ne compte qu’une fois la porte passée.
