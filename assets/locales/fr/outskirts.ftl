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
outskirts-find-rune = rune ({ $rune }), { $weight } kg
outskirts-foe = { $race }, vitalité { $vitality }, { $weapon }
outskirts-guard = Adversaire : { $foe }. { $forecast }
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
outskirts-exchange = Vous frappez { $foe } : { $dealt }, reste { $vitality }. Riposte : { $taken }, il vous reste { $hp }.
outskirts-last-blow = Vous frappez { $foe } : { $dealt }.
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
outskirts-rumour-treasure = { $name } : « Ma plus belle trouvaille : { $find }, en { $at }. Voici le chemin. »
outskirts-rumour-gear = { $name } : « Un client a perdu ceci en { $at } : { $find }. Servez-vous. »
outskirts-rumour-cache = { $name } : « La cache en { $at } tiendra { $firm ->
        [one] { $firm } couche
       *[other] { $firm } couches
    }, pour { $gold } or. Pas plus. »
outskirts-rumour-rotten = { $name } : « La cache en { $at } ? Pourrie. N’éternuez même pas à côté. »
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
