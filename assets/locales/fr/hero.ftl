# Commands
hero-help-show = Résumer l’état du héros et les lieux proches, ou décrire un lieu, le sac, la fiche du personnage, ou tout.
hero-help-rename = Donner un autre nom au héros.
hero-help-export = Écrire le héros dans un fichier JSON, que l’Atelier sait importer. Seul un ancien export est remplacé.
hero-help-go = Marcher vers un lieu, aussi loin que les pas du jour le permettent. WHERE est home, le numéro d’un lieu, ou X Y.
hero-help-pick = Ramasser le N-ième objet au sol.
hero-help-leave = Poser au sol le N-ième objet du sac.
hero-help-use = Utiliser le N-ième objet du sac : appliquer un baume, prendre une arme en main ou lier une rune.
hero-help-fight = Mener le combat à son terme, à un pas par échange.
hero-help-roar = Tenter, une seule fois, de faire fuir l’adversaire. Un échec coûte des points de vie.
hero-help-flee = Fuir le combat, au prix d’un coup.
hero-help-dig = Creuser une mine d’une couche, en risquant ses gemmes, ou bien dégager un tunnel ou un captif.
hero-help-ask = Envoyer le message du jour à l’éclaireuse (scout), au mineur (miner) ou à la forgeronne (smith).
hero-help-next = Finir la journée du héros : dormir en ville, ou camper.

# Things
hero-the-foe = { $race ->
        [humain] l’humain
        [orque] l’orque
        [troll] le troll
        [tauren] le tauren
       *[other] l’adversaire ({ $race })
    }
hero-sort-ring = bague
hero-sort-gems = gemmes
hero-sort-chalice = calice
hero-sort-crown = couronne
hero-sort-tapestry = tenture
hero-sort-idol = idole
hero-sort-bell = cloche
hero-sort-star = étoile
hero-sort-parcel = colis
hero-sort-salve = baume
hero-sort-weapon = arme
hero-sort-rune = rune
hero-trade-scout = éclaireuse
hero-trade-miner = mineur
hero-trade-smith = forgeronne
hero-weather-rain = un matin pluvieux
hero-weather-grey = un matin gris
hero-weather-mild = un matin doux
hero-weather-sun = un matin radieux
hero-state-home = en ville
hero-state-afield = dehors
hero-state-asleep = au repos
hero-find-treasure = { $sort }, { $coins }, { $weight } kg
hero-find-gear = { $gear }, { $weight } kg
hero-find-parcel = colis ({ $errand }), { $weight } kg
hero-find-rune = rune ({ $rune }){ $weight ->
        [0] { "" }
        [one] , { $weight } kg
       *[other] , { $weight } kg
    }
hero-foe = { $race }, vie { $vitality }, { $weapon }
hero-way-here = ici même
hero-way-north = au nord
hero-way-north-east = au nord-est
hero-way-east = à l’est
hero-way-south-east = au sud-est
hero-way-south = au sud
hero-way-south-west = au sud-ouest
hero-way-west = à l’ouest
hero-way-north-west = au nord-ouest
hero-coins = { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
hero-steps = { $count } pas
hero-hit-points = { $count } { $count ->
        [one] point
       *[other] points
    } de vie
hero-runes = { $count } { $count ->
        [one] rune
       *[other] runes
    }
hero-figures = force { $strength }, protection { $protection }
hero-title-cache = Mine
hero-title-tunnel = Tunnel
hero-title-gate = La ville
hero-title-lookout = Terres inconnues

# Events
hero-knocked-out = Tout devient noir.{ $dropped ->
        [true] { " " }Votre sac reste sur place.
       *[false] { "" }
    }
hero-walked = Vous faites { $steps }.
hero-walked-short = Vous faites { $steps }, et le jour tombe.
hero-took = Vous ramassez : { $find }.
hero-found-ring = Une bague, dans un nid de pie !
hero-found-chalice = Un calice d’or, plein de pluie !
hero-found-crown = Une couronne, presque à votre taille !
hero-found-tapestry = Une tenture oubliée des mites !
hero-found-idol = Une idole d’or, qui fait la tête !
hero-found-bell = Une cloche, qui sonne encore juste !
hero-found-star = Une étoile, encore tiède !
hero-no-room = Pas de place dans le sac : { $find }.
hero-left = Vous posez : { $find }.
hero-healed = Un baume vous rend { $points } points de vie : vous en avez { $hp }.
hero-wounded = Vous perdez { $points } points de vie : il vous en reste { $hp }.
hero-wielded = En main : { $weapon }.
hero-news-armed = Votre arme a désormais { $strength } de force et { $protection } de protection.
hero-bound = La rune ({ $rune }) se fond dans le métal : { $weapon }.
hero-met = En garde ! Vous affrontez { $foe }.
hero-won = { $fall } Le combat vous a pris { $steps }{ $lost ->
        [0] , sans une égratignure
        [one] { " " }et { $lost } points de vie
       *[other] { " " }et { $lost } points de vie
    }.
hero-victory-0 = De guerre lasse, { $foe } cède la place.
hero-victory-1 = Vous envoyez { $foe } au tapis.
hero-victory-2 = Et { $foe } en a assez, et s’éloigne en boitant.
hero-victory-3 = Et { $foe } s’écroule en lâchant un très gros mot.
hero-out-of-breath = Le soir tombe sur un combat inachevé.
hero-fled = { $points ->
        [0] Vous fuyez, et { $foe } ne vous fait aucun mal.
       *[other] Vous fuyez, et { $foe } vous ôte { $points } points de vie au passage.
    }
hero-scared = Vous rugissez, et { $foe } détale !
hero-provoked = Vous rugissez, mais { $foe } rugit plus fort, et vous ôte { $points } points de vie.
hero-dug = Ça tient ! Ces gemmes valent { $coins }. Prenez-les, ou creusez encore.
hero-dug-out = Vous touchez le fond de la mine : ces gemmes valent { $coins } !
hero-caved-in = La mine s’éboule ! Vous perdez { $points } points de vie{ $gold ->
        [0] { "" }
        [one] , et des gemmes qui valaient { $gold } pièce
       *[other] , et des gemmes qui valaient { $gold } pièces
    }.
hero-toiled = Creuser vous prend { $steps }{ $left ->
        [0] { "" }
        [one] , et il en faudra encore { $left }
       *[other] , et il en faudra encore { $left }
    }.
hero-tunnel-opened = Le tunnel est dégagé ! La ville n’est plus qu’à { $steps }.
hero-errand-posted = Mission, jusqu’au jour { $day } : { $title }.
hero-errand-lapsed = Occasion manquée hier : { $title }.
hero-done-camp = Le camp est à vous !
hero-done-captive = Vous avez fini de creuser, et rien n’est cassé !
hero-done-fetch = Le colis est à bon port !
hero-fog-lifted = La brume se lève { $at }.
hero-starfall = { $count ->
        [one] Une étoile est tombée
       *[other] { $count } étoiles sont tombées
    } cette nuit !
hero-rumour-treasure = { $name } : « Ma plus belle trouvaille est { $at } : { $find }. Voici le chemin. »
hero-rumour-gear = { $name } : « Un client a perdu ceci { $at } : { $find }. Servez-vous. »
hero-rumour-cache = { $name } : « Dans la mine { $at }, creusez { $firm } fois, pas plus : vous aurez { $coins }. »
hero-rumour-rotten = { $name } : « La mine { $at } ? Pourrie. N’éternuez même pas à côté. »
hero-banked = Vous rapportez { $coins } ! Cela en fait { $total } en tout.
hero-handed-in = Pour la ville : { $find }.
hero-rescued = Les gens de la ville vous ramènent en brouette.
hero-robbed = Dans la nuit, { $foe } file avec { $coins } ! Ses traces sont fraîches.
hero-rested = { $night }{ $points ->
        [0] { "" }
        [one] { " " }Vous regagnez { $points } point de vie.
       *[other] { " " }Vous regagnez { $points } points de vie.
    }
hero-camped = { $night } Camper vous coûte { $points } points de vie.
hero-dawn = Jour { $day }, { $weather } : vous avez { $steps }.
hero-tomorrow = Demain : { $count } pas de { $more ->
        [true] plus
       *[false] moins
    }.
hero-ended = La porte se ferme : vous avez rapporté { $coins }.{ $stranded ->
        [0] { "" }
        [one] { " " }Une autre est restée dehors, dans le sac.
       *[other] { " " }{ $stranded } autres sont restées dehors, dans le sac.
    }
hero-inn-1 = Une soupe chaude et un vrai lit.
hero-inn-2 = Le chat de l’auberge dort sur vos pieds.
hero-inn-3 = Vous racontez votre journée, un peu embellie.
hero-inn-4 = Un bain, l’aubergiste y tient.
hero-inn-5 = Il pleut sur le toit, et pas sur vous.
hero-inn-6 = Quelqu’un a reprisé vos chaussettes.
hero-inn-7 = Vous piquez du nez dans le ragoût.
hero-inn-8 = On chante vos exploits. Ça ne rime pas.
hero-inn-9 = Une dernière nuit sous l’édredon.
hero-camp-1 = Le feu refuse de prendre.
hero-camp-2 = Une chouette donne son avis toute la nuit.
hero-camp-3 = Chaque racine trouve votre dos.
hero-camp-4 = La brume entre dans vos bottes.
hero-camp-5 = Il pleut de côté.
hero-camp-6 = Une bête mange votre déjeuner.
hero-camp-7 = Le givre blanchit la couverture.
hero-camp-8 = Au loin, un troll chante.
hero-camp-9 = Les lumières de la ville sont bien petites.

# Refusals
hero-refusal-over = Les dix jours sont écoulés.
hero-refusal-ko = Vous êtes KO. Finissez la journée : on viendra vous soigner.
hero-refusal-in-duel = Pas en plein combat : combattez ou fuyez d’abord.
hero-refusal-no-duel = Il n’y a pas de combat. Allez trouver un adversaire pour en lancer un.
hero-refusal-unafraid = Aucun rugissement n’effraiera cet adversaire.
hero-refusal-there = Vous y êtes déjà.
hero-refusal-no-spot = ({ $x }, { $y }) n’est pas un lieu où vous pouvez aller. `hero show` en donne la liste.
hero-refusal-tired = Il faut { $needed }, et il { $left ->
        [0] ne vous en reste aucun
        [one] vous en reste { $left }
       *[other] vous en reste { $left }
    } aujourd’hui.
hero-refusal-not-here = Il n’y a pas d’objet numéro { $number } au sol.
hero-refusal-not-carried = Il n’y a pas d’objet numéro { $number } dans le sac.
hero-refusal-heavy = Cela pèse { $weight } kg, et le sac n’a de place que pour { $room } kg. Posez d’abord quelque chose.
hero-refusal-no-use = Seuls un baume, une rune ou une arme différente peuvent servir.
hero-refusal-unhurt = Vous n’avez pas une égratignure : gardez le baume.
hero-refusal-overloaded = L’arme en main ne supporterait pas cette rune.
hero-refusal-no-cache = Il n’y a rien à creuser ici.
hero-refusal-asked = Vous avez déjà envoyé le message du jour.
hero-refusal-offline = { $name } n’est pas à la maison aujourd’hui.
hero-refusal-no-news = { $name } n’a plus rien à vous apprendre.

# Hints
hero-reason-fetch = Ce qui s’y trouve vaut le déplacement, sur le meilleur circuit en vue.
hero-reason-explore = Cette brume doit cacher des trésors, et d’autant plus qu’elle est loin.
hero-reason-prospect = Cette mine vaut le risque.
hero-reason-challenge = Ce que garde cet adversaire vaut le combat.
hero-reason-shortcut = Ce combat coûte moins cher que le détour.
hero-reason-tunnel = Une fois dégagé, ce tunnel épargnera plus de pas qu’il n’en coûte.
hero-reason-errand = Cette mission vaut ce qu’elle coûte.
hero-reason-bank = Seul compte ce qui passe la porte : il est temps de rentrer.
hero-reason-shelter = Rien dehors ne vaut une nuit en ville.
hero-reason-pack = Cet objet fait partie du meilleur chargement possible.
hero-reason-make-room = Il y a mieux à porter ici, pour ce poids.
hero-reason-mend = Les points de vie vous serviront plus que le baume.
hero-reason-arm = Cette arme vous coûtera moins de sang et de temps.
hero-reason-bind = C’est sur votre arme que cette rune servira le mieux.
hero-reason-winnable = La victoire est assurée.
hero-reason-hopeless = Ce combat ne peut pas être gagné.
hero-reason-bluff = Rugir épargne des pas, et autant de vie que cela en risque.
hero-reason-good-odds = La couche suivante vaut plus que ce qu’elle met en jeu.
hero-reason-cash-in = Creuser encore risquerait plus que cela ne rapporterait.
hero-reason-rumour = Une rumeur sûre épargne plus de pas qu’elle n’en coûte.
hero-reason-rest = Les pas qui restent valent moins qu’une nuit en ville.
hero-reason-camp = Campez ici, et repartez au matin.
hero-reason-wait = Il n’y a plus qu’à attendre les secours.

# hero show
hero-spot-numbers = Les lieux sont numérotés de 1 à { $spots }, du plus proche au plus lointain.
hero-brief-day = Jour { $day } : { $name }, { $status }, { $hp } points de vie, { $steps }. Pièces rapportées : { $gold } sur { $goal }.
hero-brief-errand = { $title }, jusqu’au jour { $day }
hero-brief-spot = Lieu { $number }, { $there } : { $what }.
hero-brief-duel = coûte { $hp } points de vie
hero-brief-too-strong = trop fort
hero-brief-more = { $spots } en tout.
hero-show-day = Jour { $day }, encore { $steps }. Pièces rapportées : { $gold } sur { $goal }.
hero-show-hero = { $name }, { $hp } points de vie, { $status }, en { $at }. En main : { $weapon }.
hero-show-home = Vous êtes en ville, où une nuit rend { $rest } points de vie.
hero-show-away = Porte : { $back }. Camper coûte { $cold } points de vie.
hero-show-bag = Sac : { $load } kg sur { $capacity }, d’une valeur de { $carried }.
hero-show-errand = Mission en { $at }, jusqu’au jour { $day } : { $title }.
hero-show-parcel = Mission, jusqu’au jour { $day } : { $title }. Portez le colis à la porte, en { $at }.
hero-show-task = Mission : { $title }.
hero-show-tunnel = Un tunnel de { $steps } mène à la porte.
hero-show-item = Dans le sac, { $number } : { $find }.
hero-show-ground = Au sol, { $number } : { $find }.
hero-show-distant = { $at }, hors d’atteinte pour l’instant : { $what }
hero-show-spot = Lieu { $number } en { $at }, { $there } à l’aller et { $back } au retour : { $what }
hero-show-gate = la porte.
hero-show-lookout = la lisière de la brume, avec { $fog } { $fog ->
        [one] case
       *[other] cases
    } à découvrir.
hero-show-foe = Adversaire : { $foe }. { $blows } { $outcome }
hero-show-won = Vous gagneriez en { $steps }, et il vous resterait { $hp } points de vie.
hero-show-roar = Vous pouvez rugir. { $terms }
hero-show-exchange = Votre coup : { $dealt }. Le sien : { $taken }.
hero-show-one-blow = Votre coup : { $dealt }.
hero-show-cache = Mine, couche par couche : { $digs }.
hero-show-layer = { $coins } ({ $risk } { $risk ->
        [one] risque
       *[other] risques
    } d’éboulement sur { $die })
hero-show-contact = { $name }, { $trade }, { $online ->
        [true] est à la maison
       *[false] n’est pas là aujourd’hui
    }.

# Keys
hero-key-choose = agir
hero-key-choose-help = Aller au lieu choisi, combattre, creuser, ramasser ou, à bout de pas, dormir ; dans le sac, utiliser ou déplacer l’objet ; sur la fiche, renommer le héros
hero-key-dig = creuser
hero-key-dig-help = Creuser une mine, ou dégager un tunnel ou un captif
hero-key-flee = fuir
hero-key-flee-help = Fuir le combat, au prix d’un coup
hero-key-roar = rugir
hero-key-roar-help = Tenter une fois de faire fuir l’adversaire, à vos risques
hero-key-leave = poser
hero-key-leave-help = Dans le sac, poser l’objet au sol
hero-key-cycle = suivant
hero-key-cycle-help = Parcourir les lieux, du plus proche au plus lointain
hero-key-home = rentrer
hero-key-home-help = Marcher jusqu’à la ville
hero-key-plan = itinéraire
hero-key-plan-help = Ajouter le lieu à un itinéraire, pour voir ce que coûteraient plusieurs étapes
hero-key-bag = sac
hero-key-map = plan
hero-key-bag-help = Ouvrir ou fermer le sac
hero-key-ask-help = Envoyer le message du jour à quelqu’un de la ville
hero-key-sums = détails
hero-key-sums-help = Afficher ou masquer les jauges du héros, et le détail du calcul
hero-key-sheet = fiche
hero-key-sheet-help = Ouvrir ou fermer la fiche du personnage
hero-key-export = exporter
hero-key-export-help = Sur la fiche, exporter le héros pour l’Atelier
hero-key-map-help = Passer du paysage à un plan en signes, ou l’inverse
hero-offer-walk = aller
hero-offer-add-stop = ajouter l’étape
hero-offer-set-out = partir
hero-offer-turn-in = rentrer dormir
hero-offer-fight = combattre
hero-offer-pick = prendre
hero-offer-apply = appliquer
hero-offer-wield = prendre en main
hero-offer-bind = lier
hero-offer-make-room = trier
hero-offer-deeper = creuser encore

# The map and the sheet
hero-about = Vous avez dix jours pour rapporter en ville le plus de pièces possible. Les flèches choisissent un lieu. Sous la carte, vous lisez ce qu’il coûterait, et si vous seriez de retour ce soir. Marcher, combattre et creuser usent les pas de la journée, et un bois en prend deux. Le pays est plus riche au-delà de la rivière et de la crête, mais chaque nuit dehors coûte plus de points de vie que la précédente.
hero-bag = Sac
hero-bag-empty = Le sac est vide.
hero-gauge-hp = Vie
hero-gauge-steps = Pas
hero-strip-steps = Pas restants
hero-strip-back = Pas pour rentrer
hero-gauge-gold = Butin
hero-bag-load = Sac, { $load } kg sur { $capacity }
hero-bag-room = place pour { $room } kg
hero-bag-ground = Au sol
hero-explain-spot = { $title }, à { $steps }
hero-explain-gate = La porte de la ville. Les pièces ne comptent qu’une fois qu’elles l’ont passée.
hero-explain-hero = { $name }, votre personnage.
hero-explain-hp = Points de vie. À 0, vous lâchez le sac. Camper coûterait { $cold }.
hero-explain-steps = Les pas qui restent aujourd’hui. Par { $weather }, vous aviez { $steps }.
hero-explain-gold = Les pièces que vous avez rapportées en ville. Le but est d’en avoir { $goal }.
hero-explain-bag = Ce que vous portez. Ces pièces ne compteront qu’une fois la porte passée.

# The card
hero-card-here = ici
hero-card-away = à { $steps }
hero-card-river = à { $steps } en contournant la rivière
hero-card-ridge = à { $steps } en contournant la crête
hero-card-detour = à { $steps } par un détour
hero-card-lookout = Plus c’est loin, plus c’est riche.
hero-card-treasure = Valeur : { $coins }.
hero-card-rune = Elle améliore votre arme.
hero-card-rune-shared = Pour l’arme d’une unité, ou la vôtre.
hero-card-also = Il y a là { $count } { $count ->
        [one] autre objet
       *[other] autres objets
    }.
hero-card-too-heavy = ✗ { $excess } kg de trop pour le sac.
hero-card-bank = Vous rapportez { $coins }.
hero-card-hand-in = Vos runes et armes de rechange vont à la ville.
hero-card-town = Une nuit ici rend { $rest }.
hero-card-pass = Il barre un raccourci.
hero-card-roar = Rugir le chasserait peut-être.
hero-card-or-roar = Ou rugissez.
hero-card-dusk = ✗ Le soir tombera avant la fin.
hero-card-staked = Vos gemmes valent { $coins }.
hero-card-dig = { $open ->
        [true] Creusez encore, et ce sera
       *[false] Creuser donne des gemmes pour
    } { $coins }.
hero-card-cave-in = { $risk } % de risque de perdre { $pain }{ $open ->
        [true] { " " }et la moitié des gemmes
       *[false] { "" }
    }.
hero-card-dig-safe = Le mineur garantit { $coins }.
hero-card-dig-doomed = La prochaine couche s’éboulera.
hero-card-salve = Rend jusqu’à { $points }.
hero-card-salve-now = Rend jusqu’à { $points } : vous en auriez { $healed }.
hero-card-ko = Vous vous réveillerez demain en ville.
hero-card-spadework = Creuser prend { $steps }.
hero-card-tunnel = Une fois dégagé, il mène à la porte en { $steps }.
hero-card-tunnel-saves = Dégagé, il met la ville à { $steps } au lieu de { $back }.
hero-card-tunnel-open = Il mène à la porte en { $steps }, dans les deux sens.
hero-card-tunnel-taken = Tout trajet l’emprunte dès que c’est plus court.
hero-card-by-tunnel = Par le tunnel.
hero-card-parcel = À rapporter en ville.
hero-card-deliver = Mission accomplie : { $title }.
hero-card-sentry = Battez d’abord { $foe }.
hero-facing-mine = Vos gemmes valent { $coins }. Creuser encore ?
hero-facing-mine-late = Vos gemmes valent { $coins }, et il ne vous reste aucun pas pour creuser.
hero-facing-guard = { $foe } garde { $coins }.
hero-facing-foe = { $foe } barre le passage.
hero-facing-errand = { $title }. { $foe } monte la garde.
hero-answer-roar = { $odds } % : il fuit. Sinon { $pain }, puis le combat.
hero-answer-flee = Un dernier coup : { $pain }.
hero-answer-dig = { $odds } % de chances : { $coins }. Sinon { $left }, et { $pain }.
hero-answer-dig-safe = Ça tiendra, et vous aurez { $coins }.
hero-answer-stop = arrêter
hero-answer-take = Vous gardez vos { $coins }.
hero-pain = −{ $points }
hero-pain-ko = un KO
hero-pain-none = aucun mal
hero-errand-today = ✓ À portée aujourd’hui.
hero-errand-in-time = Faisable d’ici le jour { $day }.
hero-errand-too-late = ✗ Vous arriveriez trop tard.
hero-duel-won = Gagner coûte { $lost } et { $steps }.
hero-duel-unhurt = Victoire sans blessure, en { $steps }.
hero-duel-lost = ✗ Trop fort : vous finiriez KO.
hero-duel-endless = Votre arme ne viendra pas à bout de cet adversaire.
hero-home-tonight = ✓ Retour ce soir, { $spare ->
        [0] de justesse
       *[other] avec { $spare } pas de marge
    }.
hero-home-sleep-first = Trop peu de pas pour sortir aujourd’hui.
hero-home-after-nights = { $nights ->
        [one] Une nuit dehors
       *[other] { $nights } nuits dehors
    } : −{ $cold }{ $risk ->
        [0] { "" }
       *[other] , { $risk } % de risque de vol
    }.
hero-home-knocked-out = ✗ Les nuits dehors vous mettraient KO.
hero-home-too-late = ✗ Trop loin pour rentrer à temps.
hero-gear-better = Meilleure arme que la vôtre.
hero-gear-worse = Moins bonne arme que la vôtre.
hero-gear-same = Cette arme vaut la vôtre.
hero-gear-mixed = Cette arme a du pour et du contre.
hero-gear-already-invisible = Votre arme est déjà invisible : une seconde rune n’ajouterait rien.
hero-change-strength = Force { $now } → { $then }.
hero-change-protection = Protection { $now } → { $then }.
hero-rune-amplified = Ajoute { $n } à la force.
hero-rune-warded = Ajoute { $n } à la protection.
hero-rune-magic = Multiplie la force et la protection par { $n }.
hero-rune-fleeting = Double la force pendant { $n } { $n ->
        [one] coup
       *[other] coups
    }, puis s’efface.
hero-rune-timed = Double la force pendant { $n } { $n ->
        [one] jour
       *[other] jours
    }, puis s’efface.
hero-rune-vengeful = Ajoute { $n } à la force par tranche de 25 points de vie perdus.
hero-rune-invisible = Cache l’arme, pas vous : vos coups ignorent la moitié de la protection adverse.
hero-doing-walk = En chemin
hero-doing-dig = Vous creusez
hero-doing-camp = Une nuit dehors
hero-doing-rest = Une nuit en ville
hero-doing-ko = Vous êtes KO
hero-doing-parry = Le coup ne porte pas.
hero-doing-strike = Vous lui ôtez { $points } { $points ->
        [one] point
       *[other] points
    }.
hero-doing-struck = Vous perdez { $points } points de vie.

# The sums
hero-sums-blow = force − protection → dégâts
hero-sums-dealt = Votre coup
hero-sums-taken = Son coup
hero-sums-vitality = Sa vie
hero-sums-exchanges = Duel, en pas
hero-sums-strength = Votre force
hero-sums-protection = Votre protection
hero-sums-room = Place dans le sac
hero-sums-there = Aller, en pas
hero-sums-back = Retour, en pas
hero-sums-left = Pas restants

# Questions
hero-nobody-online = Personne n’est à la maison aujourd’hui.
hero-ask-title = Le message du jour
hero-ask-intro = Écrire prend { $steps }. La réponse est sûre, et indique le chemin.
hero-ask-about-scout = { $name }, éclaireuse : où est le plus beau trésor ?
hero-ask-about-miner = { $name }, mineur : jusqu’où creuser la mine voisine ?
hero-ask-about-smith = { $name }, forgeronne : où trouver une arme ou une rune ?

# The ending
hero-rank-0 = Flânerie du dimanche
hero-rank-1 = Petite brocante
hero-rank-2 = Belle randonnée
hero-rank-3 = Chasse au trésor
hero-rank-4 = Gloire de la ville
hero-rank-5 = Légende du pays
hero-end-total = { $name } a rapporté { $coins }, sur { $goal } pour le score parfait.
hero-end-cost-most = Ce qui a coûté le plus
hero-end-try-next = La prochaine fois
hero-end-cost-bag = Le sac est resté dehors, avec { $coins }.
hero-end-cost-guarded = Vous avez laissé { $coins } à vos adversaires.
hero-end-cost-near = Vous avez laissé { $coins } sans gardien, près de la ville.
hero-end-cost-far = Vous avez laissé { $coins } sans gardien, loin de la ville.
hero-end-cost-stars = Des étoiles valant { $coins } sont restées où elles étaient tombées.
hero-end-cost-nothing = Rien : vous n’avez laissé aucun trésor.
hero-end-try-bag = Faites demi-tour plus tôt.
hero-end-try-guarded = Trouvez tôt l’arme et les runes, ou tentez de rugir.
hero-end-try-route = Rapportez plusieurs trésors lointains en un seul voyage.
hero-end-try-roar = Ces gardes étaient trop forts : seul un rugissement pouvait les chasser.
hero-end-try-rested = Certains se laissent battre : gardez-leur des pas et de la santé.
hero-end-try-near = Employez vos derniers pas du jour aux trésors proches de la porte.
hero-end-try-far = Campez pour atteindre les terres lointaines.
hero-end-try-tunnel = Dégagez tôt le tunnel : les terres lointaines seront à deux pas de la ville.
hero-end-try-ko = Rentrez dormir en ville avant que le froid et les combats ne vous mettent à terre.
hero-end-try-harder = Essayez un niveau plus dur, ou un autre pays.

# Advice and tips
hero-advice-walk = Dix jours pour rapporter des trésors. Les flèches choisissent un lieu.
hero-advice-walk-for-the-town = Les trésors paient les troupes, et doublent les chartes. Choisissez un lieu.
hero-advice-gate = Les pièces ne comptent qu’une fois en ville.
hero-advice-weak = Camper vous mettra KO.
hero-advice-camp = Assez marché. { $enter } pour camper, au prix de { $cold } points de vie.
hero-advice-camp-laden = { $enter } pour camper : −{ $cold } points de vie, et { $risk } % de risque de vol.
hero-advice-rest = { $enter } finit la journée dans un bon lit.
hero-advice-end = { $enter } finit le dernier jour.
hero-advice-make-room = Faites de la place : ↑↓ pour choisir un objet, { $leave } pour le poser.
hero-tip-camp = Chaque nuit dehors est plus rude que la précédente.
hero-tip-grey = Un lieu nommé en gris vous ferait passer la nuit dehors.
hero-tip-stars = Des étoiles précieuses tombent désormais chaque nuit.
hero-undone-gold = Le héros porte encore { $coins }, et pourrait rentrer.
hero-undone-duel = Le héros est en plein combat, et devrait fuir.
hero-undone-cold = Camper coûterait { $cold } points de vie, et mettrait le héros KO.
hero-undone-steps = Il reste { $steps } au héros aujourd’hui.
hero-undone-errand = Dernière chance aujourd’hui : { $title }.
hero-undone-star = Le héros pourrait encore rapporter une étoile.
hero-advice-far = C’est trop loin pour aujourd’hui.
hero-advice-rune = { $enter } : la lier pour toujours. { $back } : la garder pour vos troupes.
hero-advice-weapon = { $enter } : pour le héros. { $back } : à garder pour vos troupes.
hero-advice-ask = Ou appuyez sur { $ask } pour demander aux habitants ce qui s’y trouve.
hero-advice-plan = Choisissez l’étape suivante. { $back } retire la dernière.
hero-advice-strands = Vous ne pourriez plus rentrer ce soir.
hero-advice-strands-roar = Vous ne pourriez plus rentrer ce soir. Rugir ne coûte aucun pas.

# The rule book
hero-rule-walk = Faites passer la porte à des pièces : { $goal } valent un score de 100. Une journée compte au moins { $steps } pas, davantage s’il fait beau. Une case prend un pas, un bois en prend deux. Le sac contient { $capacity } kg.
hero-rule-night = Une nuit en ville rend { $rest } points de vie. Camper coûte { $cold } points de vie fois le nombre de nuits depuis la dernière en ville. À 0 points de vie, le sac reste sur place et vous vous réveillez en ville.
hero-rule-thieves = Au camp, { $odds } nuits sur 6, un voleur prend le plus beau trésor du sac, et s’arrête non loin de là.
hero-rule-spoils = Quand il ne reste presque rien à une journée de marche, les pillards de la nuit y perdent des trésors.
hero-rule-duel = Au combat, vous frappez en premier. Un coup vaut la force moins la protection, arrondi au-dessus, et chaque échange prend un pas. Fuir coûte un coup. Un baume rend { $salve } points de vie à tout moment.
hero-rule-roar = Vous pouvez rugir une fois contre chaque adversaire. Il fuit { $odds } fois sur 6 ; sinon, vous perdez autant de vie qu’en coûterait le combat, de 10 à { $points } points.
hero-rule-cache = Creuser une couche prend { $steps } et fait monter la valeur des gemmes. Un éboulement en enterre la moitié et coûte { $points } points de vie. Prendre les gemmes ferme la mine.
hero-rule-rumour = Le message du jour prend { $steps }. L’éclaireuse indique le plus beau trésor encore caché, la forgeronne l’arme ou la rune cachée la plus proche, et le mineur combien de couches tiendra la mine la plus proche.
hero-rule-tunnel = Un vieux tunnel relie la porte aux terres lointaines. Il se dégage par son autre bout, une fois pour toutes, et tout trajet l’emprunte dès que c’est plus court. Passer la porte met les pièces du sac à l’abri.
hero-rule-stars = Dès la nuit { $night }, des étoiles tombent chaque nuit, parfois gardées. Chacune peut être rapportée avant la fin du dixième jour, mais jamais toutes.
hero-rule-errand = Une mission expire au soir de son dernier jour. Un camp se gagne en combat, et un captif se libère en creusant : cela compte aussitôt. Un colis ne compte qu’une fois la porte passée.
hero-key-ask = s’informer
hero-map-town = ville
hero-map-you = vous
hero-map-goal = Butin : { $coins }, sur { $goal }
hero-map-promoted = ★ Butin : { $coins }, nouveau titre : { $rank } !
hero-map-explore = explorer
hero-map-stop = étape { $number }
hero-map-errand = mission
hero-map-west = ← { $name }
hero-map-east = { $name }{ $more ->
        [0] { "" }
        [one] , et un autre lieu
       *[other] , et { $more } autres lieux
    } →
hero-map-town-beyond = ville, à { $steps }
hero-map-home-beyond = vous, en ville
hero-card-heading = { $title }, { $distance }.
hero-card-mine = De { $least } à { $most }, selon votre audace.
hero-card-mine-late = Trop peu de pas pour creuser loin aujourd’hui.
hero-card-day-done = Il est temps de dormir.
hero-card-stay-in = Vous pourriez rester là aujourd’hui.
hero-strip-bag = Sac : { $content }
hero-strip-bag-tight = Sac : { $content }, reste { $room } kg

# The character sheet.
hero-sheet-advice = Changez son nom, et son visage change aussi.
hero-sheet-id = Identifiant
hero-sheet-weapon = Arme
hero-sheet-strength = Force
hero-sheet-protection = Protection
hero-sheet-at-gate = ({ $x }, { $y }), à la porte
hero-sheet-away = ({ $x }, { $y }), à { $steps } de la porte
hero-explain-position = À partir du coin nord-ouest, x se compte vers l’est et y vers le sud.
hero-offer-rename = renommer
hero-offer-map = carte
hero-rename-title = Nommez votre héros
hero-export-title = Exporter le héros, pour l’importer dans l’Atelier
hero-renamed = { $old } s’appelle désormais { $new }.
