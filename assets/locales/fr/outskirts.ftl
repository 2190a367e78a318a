outskirts-the-foe = { $race ->
        [humain] l’humain
        [orque] l’orque
        [troll] le troll
        [tauren] le tauren
       *[other] l’adversaire ({ $race })
    }
outskirts-contact = { $name }, { $trade }, est { $online ->
        [true] en ligne
       *[false] hors ligne
    }.
outskirts-knocked-out = Tout devient noir.{ $dropped ->
        [true] { " " }Votre sac reste sur place.
       *[false] { "" }
    }

# Commands
outskirts-help-go = Marcher vers l’un des lieux, aussi loin que le permettent les pas du jour.
outskirts-help-pick = Ramasser le N-ième objet au sol.
outskirts-help-leave = Poser au sol le N-ième objet du sac.
outskirts-help-use = Utiliser le N-ième objet du sac : appliquer un baume, prendre une arme en main ou lier une rune.
outskirts-help-fight = Mener le duel à son terme, à un pas par échange.
outskirts-help-flee = Fuir le duel, au prix d’un coup.
outskirts-help-dig = Creuser la cache d’une couche, en risquant les gemmes déjà trouvées.
outskirts-help-ask = Envoyer le message du jour à l’éclaireuse (scout), au mineur (miner) ou à la forgeronne (smith).
outskirts-help-next = Finir la journée du héros : dormir en ville, ou camper.

# Things
outskirts-sort-ring = bague
outskirts-sort-gems = gemmes
outskirts-sort-chalice = calice
outskirts-sort-crown = couronne
outskirts-sort-tapestry = tenture
outskirts-sort-idol = idole
outskirts-sort-bell = cloche
outskirts-sort-salve = baume
outskirts-sort-weapon = arme
outskirts-sort-rune = rune
outskirts-trade-scout = éclaireuse
outskirts-trade-miner = mineur
outskirts-trade-smith = forgeronne
outskirts-find-treasure = { $sort }, { $gold } or, { $weight } kg
outskirts-find-gear = { $gear }, { $weight } kg
outskirts-find-rune = rune ({ $rune }){ $weight ->
        [0] { "" }
        [one] , { $weight } kg
       *[other] , { $weight } kg
    }
outskirts-foe = { $race }, vitalité { $vitality }, { $weapon }
outskirts-guard = Adversaire : { $foe }. { $blows } { $forecast }
outskirts-forecast-won = Victoire en { $steps } pas, avec { $hp } PV à la fin.
outskirts-forecast-lost = Vous finiriez KO.
outskirts-forecast-endless = Votre arme n’en viendra pas à bout.
outskirts-cache = Cache, couche par couche : { $digs }.
outskirts-layer = { $gold } or (éboulement { $risk } sur { $die })

# Events
outskirts-walked = Vous faites { $steps } pas.
outskirts-walked-short = Vous faites { $steps } pas, et le jour tombe.
outskirts-took = Dans le sac : { $find }.
outskirts-no-room = Pas de place dans le sac : { $find }.
outskirts-left = Vous posez : { $find }.
outskirts-healed = Vous regagnez { $points } PV, et en avez { $hp }.
outskirts-wounded = Vous perdez { $points } PV, et en avez { $hp }.
outskirts-wielded = En main : { $weapon }.
outskirts-bound = La rune ({ $rune }) se fond dans le métal : { $weapon }.
outskirts-met = En garde ! Face à vous : { $foe }.
outskirts-exchange = Vous frappez { $dealt }, et recevez { $taken }.
outskirts-won = { $fall } Bilan : { $steps } pas et { $lost ->
        [0] pas une égratignure
        [one] { $lost } PV
       *[other] { $lost } PV
    }.
outskirts-victory-0 = De guerre lasse, { $foe } cède la place.
outskirts-victory-1 = Vous envoyez { $foe } au tapis.
outskirts-victory-2 = Soudain, { $foe } se rappelle une course urgente.
outskirts-victory-3 = Et { $foe } s’écroule, sur un très gros mot.
outskirts-out-of-breath = Le soir tombe sur un duel inachevé.
outskirts-fled = Vous fuyez, et { $foe } vous ôte { $points } PV au passage ({ $blow }).
outskirts-dug = Ça tient ! Des gemmes pour { $gold } or. Prenez-les, ou risquez-les en creusant encore.
outskirts-dug-out = Le fond de la cache : des gemmes pour { $gold } or !
outskirts-caved-in = La cache s’éboule ! Vous perdez { $points } PV.{ $gold ->
        [0] { "" }
        [one] { " " }Adieu, { $gold } or de gemmes.
       *[other] { " " }Adieu, { $gold } or de gemmes.
    }
outskirts-rumour-treasure = { $name } : « Ma plus belle trouvaille : { $find }, { $at }. Voici le chemin. »
outskirts-rumour-gear = { $name } : « Un client a perdu ceci { $at } : { $find }. Servez-vous. »
outskirts-rumour-cache = { $name } : « La cache { $at } tiendra { $firm ->
        [one] { $firm } couche
       *[other] { $firm } couches
    }, pour { $gold } or. Pas plus. »
outskirts-rumour-rotten = { $name } : « La cache { $at } ? Pourrie. N’éternuez même pas à côté. »
outskirts-banked = Vous passez la porte avec { $gold } or ! Cela fait { $total }.
outskirts-handed-in = Pour la ville : { $find }.
outskirts-rescued = Les gens de la ville vous ramènent en brouette.
outskirts-rested = { $night }{ $points ->
        [0] { "" }
        [one] { " " }+{ $points } PV.
       *[other] { " " }+{ $points } PV.
    }
outskirts-camped = Vous campez, hors ligne. { $night } −{ $points } PV.
outskirts-dawn = Jour { $day }. Ping de { $latency } ms : { $steps } pas.
outskirts-ended = La porte se ferme sur { $gold } or.{ $stranded ->
        [0] { "" }
        [one] { " " }Il en reste { $stranded } dans le sac, dehors.
       *[other] { " " }Il en reste { $stranded } dans le sac, dehors.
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
outskirts-refusal-no-duel = Il n’y a pas de duel. Marchez sur un adversaire pour en lancer un.
outskirts-refusal-there = Vous y êtes déjà.
outskirts-refusal-no-spot = { $at } n’est pas un lieu où vous pouvez aller. `hero show` en donne la liste.
outskirts-refusal-tired = Il faut { $needed } pas, et { $left ->
        [0] il ne vous en reste aucun
        [one] il vous en reste { $left }
       *[other] il vous en reste { $left }
    } aujourd’hui.
outskirts-refusal-not-here = Il n’y a pas d’objet numéro { $number } au sol.
outskirts-refusal-not-carried = Il n’y a pas d’objet numéro { $number } dans le sac.
outskirts-refusal-heavy = Cela pèse { $weight } kg, et le sac n’a de place que pour { $room }. Posez d’abord quelque chose.
outskirts-refusal-no-use = Seuls un baume, une rune ou une arme différente peuvent servir.
outskirts-refusal-unhurt = Vous n’avez pas une égratignure : gardez le baume.
outskirts-refusal-overloaded = L’arme en main ne supporterait pas cette rune.
outskirts-refusal-no-cache = Il n’y a pas de cache à creuser ici.
outskirts-refusal-asked = Vous avez déjà envoyé le message du jour.
outskirts-refusal-offline = { $name } est hors ligne aujourd’hui.
outskirts-refusal-no-news = { $name } n’a plus rien à vous apprendre.

# Hints
outskirts-reason-fetch = Ce qui s’y trouve vaut les pas, sur le meilleur circuit en vue.
outskirts-reason-explore = Cette brume doit cacher des trésors, et d’autant plus qu’elle est loin.
outskirts-reason-prospect = Cette cache vaut le risque.
outskirts-reason-challenge = Ce que garde cet adversaire vaut le duel.
outskirts-reason-shortcut = Ce duel coûte moins cher que le détour.
outskirts-reason-bank = Seul compte ce qui passe la porte : il est temps de rentrer.
outskirts-reason-shelter = Rien dehors ne vaut une nuit en ville.
outskirts-reason-pack = Cela fait partie du meilleur chargement possible.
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

# The view
outskirts-show-day = Jour { $day }, encore { $steps } pas. Or rapporté : { $gold } sur { $goal }.
outskirts-show-hero = { $name }, { $hp } PV, { $status }, en { $at }. En main : { $weapon }.
outskirts-show-home = Vous êtes en ville, où une nuit rend { $rest } PV.
outskirts-show-away = La porte est à { $back } pas. Camper ce soir coûterait { $cold } PV.
outskirts-show-bag = Sac : { $load } kg sur { $capacity }, pour { $carried } or.
outskirts-show-item = Dans le sac, { $number } : { $find }.
outskirts-show-ground = Au sol, { $number } : { $find }.
outskirts-show-distant = { $at }, hors d’atteinte pour l’instant : { $what }
outskirts-spot = { $at }, { $steps } pas à l’aller et { $back } au retour : { $what }
outskirts-spot-gate = la porte.
outskirts-spot-lookout = la lisière de la brume, avec { $fog ->
        [one] { $fog } case
       *[other] { $fog } cases
    } à découvrir.
outskirts-one-blow = Vous frappez { $dealt }.

# The screen
outskirts-about = Rapportez le plus d’or possible à la porte (∩) en dix jours. Les flèches choisissent un lieu, et vous (@) y marchez : $ trésor, « ? » cache, « ! » baume, † arme, ✶ rune, ○ lisière de la brume, une lettre pour un adversaire (t un troll, T un tauren). Un bois (♣) prend deux pas. Le pays est plus riche au-delà de la rivière et de la crête, mais chaque nuit hors de la ville coûte plus de points de vie que la précédente, tant que vous n’y avez pas dormi.
outskirts-key-choose = agir
outskirts-key-choose-help = Aller au lieu choisi, combattre, creuser ou ramasser ; dans le sac, utiliser ou déplacer l’objet
outskirts-key-dig = creuser
outskirts-key-dig-help = Creuser la cache d’une couche de plus
outskirts-key-flee = fuir
outskirts-key-flee-help = Fuir le duel, au prix d’un coup
outskirts-key-leave = poser
outskirts-key-leave-help = Dans le sac, poser l’objet au sol
outskirts-key-cycle = lieu
outskirts-key-cycle-help = Parcourir les lieux, du plus proche au plus lointain
outskirts-key-home = porte
outskirts-key-home-help = Choisir la porte
outskirts-key-bag = sac
outskirts-key-bag-help = Ouvrir ou fermer le sac
outskirts-key-ask = info
outskirts-key-ask-help = Envoyer le message du jour à quelqu’un de la ville
outskirts-title = Les Environs
outskirts-ping = ping { $latency } ms
outskirts-days = Les jours
outskirts-bag = Sac
outskirts-bag-empty = Le sac est vide.
outskirts-nobody-online = Personne n’est en ligne aujourd’hui.
outskirts-ask-title = Le message du jour
outskirts-ask-intro = Cela prend { $steps } pas. La réponse est sûre, et indique le chemin.
outskirts-ask-about-scout = { $name }, éclaireuse : où est le plus beau trésor ?
outskirts-ask-about-miner = { $name }, mineur : jusqu’où creuser la cache voisine ?
outskirts-ask-about-smith = { $name }, forgeronne : où trouver une arme ou une rune ?
outskirts-gauge-hp = PV
outskirts-gauge-steps = Pas
outskirts-gauge-gold = Or
outskirts-gauge-night = Nuit
outskirts-card-here = Ici
outskirts-card-away = À { $steps } pas
outskirts-card-fog = La brume
outskirts-card-tiles = { $fog ->
        [one] { $fog } case
       *[other] { $fog } cases
    }
outskirts-card-lookout = Plus on s’éloigne, plus le pays est riche.
outskirts-card-gate = La porte
outskirts-card-gold = { $gold } or
outskirts-card-town = L’or compte ici. Y dormir rend { $rest } PV et remet le coût du camp au plus bas.
outskirts-card-trip = Et retour : { $sum } = { $total }
outskirts-card-tonight = ✓ En ville ce soir
outskirts-card-nights = △ { $nights ->
        [one] { $nights } nuit
       *[other] { $nights } nuits
    } dehors : −{ $cold } PV
outskirts-card-too-late = ✗ Pas de retour à temps
outskirts-card-you = Vous
outskirts-card-foe = En face
outskirts-card-win = Victoire : { $steps } pas, { $lost ->
        [0] indemne
        [one] −{ $lost } PV
       *[other] −{ $lost } PV
    }
outskirts-card-loss = Vous finiriez KO
outskirts-card-stalemate = Votre arme n’y peut rien
outskirts-card-dusk = Le soir tombera avant la fin.
outskirts-card-pass = barre la voie
outskirts-card-exchange = Échange { $number }
outskirts-card-cache = cache
outskirts-card-cave-in = Éboulement :
outskirts-card-hurt = −{ $points } PV
outskirts-card-risk = risque { $risk } sur { $die }
outskirts-card-also = Et aussi : { $things }.
outskirts-card-lacking = { $lacking } kg de trop.
outskirts-card-room = reste { $room } kg
outskirts-card-ground = Au sol
outskirts-card-compared = Force/protection : { $now } → { $then }.
outskirts-card-salve = Rend jusqu’à { $points } PV : vous en auriez { $healed }.
outskirts-card-rune-amplified = Augmente la force.
outskirts-card-rune-warded = Augmente la protection.
outskirts-card-rune-magic = Multiplie les deux valeurs.
outskirts-card-rune-fleeting = Double les prochains coups.
outskirts-card-rune-vengeful = Autant de force en plus par 25 PV perdus.
outskirts-card-rune-invisible = La protection adverse compte pour moitié.
outskirts-rank-0 = Flânerie du dimanche
outskirts-rank-1 = Petite brocante
outskirts-rank-2 = Belle randonnée
outskirts-rank-3 = Chasse au trésor
outskirts-rank-4 = Gloire de la ville
outskirts-rank-5 = Légende des Environs
outskirts-end-home = Rapporté en ville
outskirts-end-carried = Resté dans le sac
outskirts-end-missed = Encore dehors
outskirts-advice-walk = Choisissez un lieu avec les flèches, puis { $enter } pour y marcher.
outskirts-advice-gate = { $enter } pour rentrer : l’or du sac ne compte qu’une fois la porte passée.
outskirts-advice-late = De là-bas, vous ne rentreriez pas à temps. { $home } choisit la porte.
outskirts-advice-weak = Une nuit dehors vous mettrait KO. { $home } choisit la porte, { $bag } ouvre le sac.
outskirts-advice-laden = Le sac est presque plein. { $home } choisit la porte, ou cherchez mieux encore.
outskirts-advice-bind = Une rune ne sert à rien dans le sac : { $bag } puis { $enter } la lie à votre arme.
outskirts-advice-camp = Assez marché pour aujourd’hui. { $night } pour camper ici, au prix de { $cold } PV.
outskirts-advice-rest = Assez marché pour aujourd’hui. { $night } pour finir la journée au chaud.
outskirts-advice-end = C’était le dernier pas. { $night } termine le dixième jour.
outskirts-advice-down = Plus rien à faire aujourd’hui. { $night } termine la journée.
outskirts-advice-fight = { $enter } pour combattre comme prévu, { $flee } pour fuir, { $bag } pour ouvrir le sac.
outskirts-advice-flee = Vous ne gagnerez pas ainsi : { $flee } pour fuir, ou { $bag } pour ouvrir le sac.
outskirts-advice-cornered = Plus un pas pour combattre. { $flee } pour fuir, au prix d’un coup.
outskirts-advice-dig = { $dig } creuse la première couche. Les flèches choisissent un autre lieu.
outskirts-advice-stake = { $enter } prend les gemmes et ferme la cache. { $dig } les risque en creusant encore.
outskirts-advice-rummage = { $enter } ramasse ce qui se trouve ici.
outskirts-advice-make-room = Faites de la place : ↑↓ pour choisir, { $leave } pour poser. { $bag } pour renoncer.
outskirts-advice-pick = { $enter } pour ramasser. { $bag } ferme le sac.
outskirts-advice-treasure = { $leave } pose ce trésor, que vous pourrez revenir chercher. { $bag } ferme le sac.
outskirts-advice-salve = { $enter } applique le baume, { $leave } le pose. { $bag } ferme le sac.
outskirts-advice-weapon = { $enter } prend cette arme en main, { $leave } la pose. { $bag } ferme le sac.
outskirts-advice-rune = { $enter } lie la rune à l’arme en main, pour de bon. { $bag } ferme le sac.
outskirts-tip-goal = Le pays regorge de trésors ($), surtout loin de la porte. Vous avez dix jours pour les rapporter.
outskirts-tip-gate = L’or ne compte qu’une fois la porte passée, et le sac n’est pas sans fond : surveillez les kilos.
outskirts-tip-camp = Chaque nuit dehors coûte plus de PV que la précédente. Seule une nuit en ville remet ce coût au plus bas : passer la porte ne suffit pas.
outskirts-tip-foe = Une lettre rouge est un adversaire. Il ne bouge jamais, et le choisir montre le prix exact du duel.
outskirts-tip-rumour = Le ping est la chance du matin : plus il est bas, plus vous avez de pas. Les gens en ligne (●) vous donnent une rumeur sûre par jour.
outskirts-tip-cache = Le signe « ? » est une cache de gemmes. Chaque couche rapporte plus, et risque plus de s’ébouler.
outskirts-undone-gold = Le héros porte encore { $gold } or, et peut atteindre la porte.
outskirts-undone-duel = Le héros est en plein duel, et devrait fuir.
outskirts-undone-cold = Camper coûterait { $cold } PV, et mettrait le héros KO.
outskirts-undone-steps = Il reste { $steps } pas au héros aujourd’hui.
outskirts-rule-walk = Le score est l’or qui a passé la porte, sur { $goal }. Une journée compte au moins { $steps } pas, davantage si le ping est rapide. Une case prend un pas, un bois deux. Le sac contient { $capacity } kg.
outskirts-rule-night = Une nuit en ville rend { $rest } PV. Camper coûte { $cold } PV fois le nombre de nuits depuis la dernière en ville. À 0 PV, le sac reste sur place et vous vous réveillez en ville.
outskirts-rule-duel = En duel, vous frappez en premier. Un coup vaut la force moins la protection, arrondi au-dessus, et chaque échange prend un pas. Fuir coûte un coup. Un baume rend { $salve } PV à tout moment.
outskirts-rule-cache = Creuser une couche prend { $steps } pas et fait monter la valeur des gemmes. Un éboulement les enterre et coûte { $points } PV. Prendre les gemmes ferme la cache.
outskirts-rule-rumour = Le message du jour prend { $steps } pas. L’éclaireuse indique le plus beau trésor encore caché, la forgeronne l’arme ou la rune cachée la plus proche, le mineur combien de couches tiendra la cache la plus proche.
outskirts-advice-dusk = Vous y seriez aujourd’hui, mais sans assez de pas pour finir le duel.
outskirts-advice-wield = L’arme du sac est meilleure : { $bag } puis { $enter } pour la prendre en main.
outskirts-card-bed = ✓ Dormez d’abord en ville
outskirts-way-here = ici même
outskirts-way-north = au nord
outskirts-way-north-east = au nord-est
outskirts-way-east = à l’est
outskirts-way-south-east = au sud-est
outskirts-way-south = au sud
outskirts-way-south-west = au sud-ouest
outskirts-way-west = à l’ouest
outskirts-way-north-west = au nord-ouest
