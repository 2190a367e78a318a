gates-help-buy = Engager une unité du marché et la poster à une porte (west, north ou east).
gates-help-bind = Acheter une rune du marché et la lier à une unité.
gates-help-move = Envoyer une unité à une autre porte. Un bataillon met une nuit à s’y former.
gates-help-swap = Échanger les postes de deux unités.
gates-help-dismiss = Renvoyer une unité, pour faire de la place.
gates-help-undo = Annuler le dernier ordre du jour.
gates-help-next = Laisser tomber la nuit, et combattre comme prévu.

gates-gate-west = Porte ouest
gates-gate-north = Porte nord
gates-gate-east = Porte est
gates-the-west = la porte ouest
gates-the-north = la porte nord
gates-the-east = la porte est
gates-count-human = { $count ->
        [one] { $count } humain
       *[other] { $count } humains
    }
gates-count-orc = { $count ->
        [one] { $count } orque
       *[other] { $count } orques
    }
gates-count-troll = { $count ->
        [one] { $count } troll
       *[other] { $count } trolls
    }
gates-count-tauren = { $count ->
        [one] { $count } tauren
       *[other] { $count } taurens
    }
gates-count-marauders = { $count ->
        [one] { $count } pillard
       *[other] { $count } pillards
    }
gates-count-brutes = { $count ->
        [one] { $count } brute
       *[other] { $count } brutes
    }
gates-count-rams = { $count ->
        [one] { $count } bélier
       *[other] { $count } béliers
    }
gates-count-deserters = { $count ->
        [one] { $count } reître
       *[other] { $count } reîtres
    }
gates-count-stalkers = { $count ->
        [one] { $count } rôdeur
       *[other] { $count } rôdeurs
    }
gates-count-guard = { $count ->
        [one] { $count } garde
       *[other] { $count } gardes
    }
gates-general = général
gates-formed-horde = une horde de { $members }
gates-formed-battalion = un bataillon de { $members }
gates-formed-army = un général
gates-figures = force { $strength }, protection { $protection }, vitalité { $vitality }
gates-holding = { $line }, qui épargne { $held } au rempart
gates-raid = { $raiders } ({ $figures }), { $damage } de dégâts au rempart par tête
gates-ware-rune = la rune « { $rune } » ({ $effect })
gates-rune-amplified = force +{ $n } par tête
gates-rune-warded = protection +{ $n }/tête
gates-rune-magic = les deux ×{ $n }
gates-rune-fleeting = { $n ->
        [one] force ×2, { $n } coup
       *[other] force ×2, { $n } coups
    }
gates-rune-vengeful = ses blessés frappent plus fort
gates-rune-invisible = protection adv. /2

gates-bought = Pour { $price }, { $company } prend son poste à { $gate } (unité { $unit }).
gates-bought-forming = Pour { $price }, { $company } se forme à { $gate } (unité { $unit }) et combattra dès demain.
gates-bound = Les armes de l’unité { $unit } s’illuminent : { $rune }.
gates-armed = L’unité { $unit } change d’arme : { $weapon }.
gates-moved = L’unité { $unit } rejoint { $gate }.
gates-moved-forming = L’unité { $unit } rejoint { $gate } et passera la nuit à s’y former.
gates-dismissed = L’unité { $unit } rentre chez elle.
gates-undone = Le dernier ordre est annulé.
gates-fought-held = { $gate } : { $slain ->
        [one] { $slain } abattu
       *[other] { $slain } abattus
    }, elle tient.
gates-fought-breached = { $gate } : { $slain ->
        [one] { $slain } abattu
       *[other] { $slain } abattus
    }, rempart −{ $loss }.
gates-wiped-out = L’unité { $unit } est tombée jusqu’au dernier.
gates-champion-fell = { $name } tombe devant la porte.
gates-dawn = Jour { $day } : bourse +{ $income }.
gates-spoke = { $name } : { $line }
gates-lost = Le rempart tombe pendant la nuit { $night }.
gates-won = Le siège est levé, et le rempart tient encore à { $wall }.

gates-over = Le siège est terminé.
gates-no-offer = L’offre { $offer } n’est pas en vente.
gates-not-a-unit = L’offre { $offer } est une rune : liez-la à une unité.
gates-not-a-rune = L’offre { $offer } est une unité : engagez-la à une porte.
gates-no-unit = Vous n’avez pas d’unité { $unit }.
gates-purse-short = Cela coûte { $price }, et la bourse contient { $purse }.
gates-full = Il n’y a de place que pour { $room ->
        [one] une unité
       *[other] { $room } unités
    } à { $gate }.
gates-already-there = L’unité { $unit } est déjà à { $gate }.
gates-same-gate = Les unités { $unit } et { $other } sont à la même porte.
gates-too-many-runes = L’unité { $unit } ne peut porter que { $limit ->
        [one] { $limit } rune
       *[other] { $limit } runes
    }.
gates-overloaded = Les armes de l’unité { $unit } ne supporteraient pas tant de puissance.
gates-nothing-to-undo = Il n’y a aucun ordre à annuler.

gates-why-saves-wall = Cela épargne { $wall } au rempart cette nuit.
gates-why-spares-wounds = Cela évite des blessures à vos unités cette nuit.
gates-why-tomorrow = Des assaillants viendront demain à { $gate }.
gates-why-later-nights = Cela paiera dans les nuits à venir.
gates-why-makes-room = Cela fait de la place à { $gate } pour l’offre { $offer }.
gates-why-ready = Les trois portes tiendront cette nuit.
gates-why-cuts-losses = Le rempart perdra { $loss }, mais aucun autre ordre ne vaut son prix.

gates-show-day = Jour { $day }. Rempart : { $wall }, bourse : { $purse }.
gates-show-warlord = La nuit 10, { $name } viendra à { $gate } avec { $guard }.
gates-show-gate = { $gate } : cette nuit, le rempart perd { $loss }, et les défenseurs { $wounds } de vitalité.
gates-show-tonight = Cette nuit : { $raid }.
gates-show-tomorrow = Demain : { $raid }.
gates-show-unit = Unité { $unit } : { $company }.
gates-show-forming = Unité { $unit }, en formation jusqu’à demain : { $company }.
gates-show-boost = La force des défenseurs est multipliée par { $boost }.
gates-show-champion = { $name } les mène comme une seule armée ({ $figures }).
gates-show-offer = Offre { $offer }, pour { $price } : { $ware }.

gates-kit-watch = Vous commencez avec le guet : solide, mais lent à déplacer.
gates-kit-warband = Vous commencez avec une bande d’orques, qui court où il le faut.
gates-kit-herd = Vous commencez avec des taurens à chaque porte, et pas une épée.
gates-kit-veterans = Vous commencez avec un vieux général et quelques trolls.
gates-kit-treasury = Vous commencez avec un coffre plein, et personne au rempart.

gates-warlord-grukka = Grukka la Multitude
gates-twist-grukka = Les pillards déferlent : ils frappent fort et tombent vite.
gates-speech-grukka-challenge = J’ai compté vos gardes. Puis j’ai compté mes cousins.
gates-speech-grukka-taunt = Ce n’étaient que les cousins éloignés.
gates-speech-grukka-threat = Mes tantes ont entendu parler de vous.
gates-speech-grukka-arrival = Mettez la table. Toute la famille est là.
gates-speech-grukka-triumph = C’est coquet. Il va falloir d’autres lits.
gates-speech-grukka-defeat = Que vais-je dire à Mémé ?
gates-warlord-ironhorn = Vieux Cornefer
gates-twist-ironhorn = Des béliers, tôt et souvent : seuls les grands coups les blessent.
gates-speech-ironhorn-challenge = Je n’ai jamais touché une poignée de porte.
gates-speech-ironhorn-taunt = Toc, toc.
gates-speech-ironhorn-threat = Du bon chêne. J’entends déjà où il va fendre.
gates-speech-ironhorn-arrival = Reculez. Je prends mon élan.
gates-speech-ironhorn-triumph = Voilà. C’était ouvert.
gates-speech-ironhorn-defeat = Ah. C’était écrit « tirez ».
gates-warlord-vesper = Vesper l’Invisible
gates-twist-vesper = L’ennemi frappe le premier, et ses rôdeurs percent vos protections.
gates-speech-vesper-challenge = Ne prenez pas la peine de me chercher.
gates-speech-vesper-taunt = Votre sentinelle ronfle. Je l’ai bordée.
gates-speech-vesper-threat = J’ai lu vos plans, et corrigé les fautes.
gates-speech-vesper-arrival = Derrière vous.
gates-speech-vesper-triumph = Chut. Éteignez les lampes.
gates-speech-vesper-defeat = Vous ne m’avez jamais vue. C’est clair ?
gates-warlord-corvane = Maréchal Corvane
gates-twist-corvane = Des reîtres en bataillons : ils fauchent qui n’a pas de bouclier.
gates-speech-corvane-challenge = Votre reddition est fixée au dix, à la brune. Soyez à l’heure.
gates-speech-corvane-taunt = Un rang, cela ? J’ai vu des nouilles plus droites.
gates-speech-corvane-threat = Le chapitre de ma victoire est déjà sous presse.
gates-speech-corvane-arrival = Les bottes sont cirées ? Alors, en avant.
gates-speech-corvane-triumph = Dans les délais.
gates-speech-corvane-defeat = Ce n’est pas une retraite. C’est un erratum.
gates-warlord-mossback = Mère Dosmoussu
gates-twist-mossback = Des brutes à foison ; les nuits paires, le gros assaut vise sa porte.
gates-speech-mossback-challenge = Cette porte, c’était mon pont, mon chou. Rendez-le-moi.
gates-speech-mossback-taunt = Encore la même porte. J’ai mes habitudes.
gates-speech-mossback-threat = J’ai mis la grande marmite sur le feu.
gates-speech-mossback-arrival = Qui a tapé mes petits ?
gates-speech-mossback-triumph = Essuyez vos pieds, les petits. On est chez nous.
gates-speech-mossback-defeat = Gardez-le, va. Il était humide.
gates-warlord-quill = Baron Laplume
gates-twist-quill = Des assauts de même taille : aucune porte ne doit rester faible.
gates-speech-quill-challenge = Trois portes, trois péages. Vous êtes en retard.
gates-speech-quill-taunt = Veuillez agréer cette deuxième relance.
gates-speech-quill-threat = Je vais devoir vous facturer les flèches.
gates-speech-quill-arrival = Je viens encaisser en personne.
gates-speech-quill-triumph = Signez ici, ici, et sur les gravats.
gates-speech-quill-defeat = Disons que c’est un don. Pour les impôts.
gates-help-replace = Engager une unité à la place d’une des vôtres, qui rentre chez elle.

gates-about = Tenez la ville dix nuits : votre score est ce qui reste du rempart. Chaque porte montre les assaillants de demain, ceux de cette nuit, et ce qu’ils coûteront exactement au rempart. Prenez une offre ou une unité, promenez-la de porte en porte en suivant les prévisions, puis posez-la. 150/30 se lit force/protection, et ♥ vitalité. ● est une horde, ■ un bataillon, □ un bataillon qui se forme, ★ un général, ◆ une rune, † le chef de guerre. ▼ est un assaillant qui atteindra le rempart, × un qui tombera. Un prix entre parenthèses dépasse votre bourse.
gates-key-choose = prendre/poser
gates-key-choose-help = Prendre une offre ou une unité, ou la poser
gates-key-dismiss = renvoyer
gates-key-dismiss-help = Renvoyer l’unité choisie
gates-key-warlord = chef
gates-key-warlord-help = Voir la tactique et la garde du chef de guerre
gates-to-the-wall = Retour au rempart
gates-nobody-here = Il n’y a personne ici pour porter la rune.

gates-advice-hire = { $arrows } essayez chaque porte et voyez la prévision. { $key } engage, { $back } annule.
gates-advice-replace = { $key } renvoie l’unité { $unit } et engage à sa place. { $back } annule.
gates-advice-swap = { $key } échange les unités { $unit } et { $other }. { $back } annule.
gates-advice-bind = Essayez la rune sur chaque unité (flèches). { $key } l’achète, { $back } annule.
gates-advice-move = { $arrows } essayez chaque porte et voyez la prévision. { $key } pose, { $back } annule.
gates-advice-safe = Cette nuit, tout tient. Préparez demain avec { $key }, ou finissez avec { $dusk }.
gates-advice-misplaced = Le rempart perdra { $loss }. L’unité { $unit } serait plus utile à { $gate }.
gates-advice-threat = Le rempart perdra { $loss }. Prenez une offre avec { $key }, ou combattez avec { $dusk }.
gates-advice-broke = Le rempart perdra { $loss }, et plus rien n’est à votre portée. Combattez avec { $dusk }.
gates-tip-forecast = Votre score ici est ce qui reste du rempart après la nuit 10. Les prévisions sont exactes : chaque ▼ l’atteindra, chaque × tombera.
gates-tip-forming = Un bataillon (■) perd une nuit à chaque changement de porte. Une horde (●) peut en changer tous les jours.
gates-tip-blows = Un coup vaut la force moins la protection : une grande unité fait plus de mal que deux petites.
gates-tip-rams = Les béliers blessent à peine vos unités, mais abîment deux fois plus le rempart, et seuls les grands coups les abattent.
gates-tip-wounds = Les blessures restent. L’ennemi frappe l’unité la mieux protégée : des taurens bon marché peuvent couvrir les autres.
gates-tip-full = À une porte pleine, posez une unité sur une autre pour les échanger, ou une offre sur une unité pour la remplacer.
gates-tip-warlord = La garde du chef de guerre viendra la nuit 10, à la porte marquée †. Les bataillons doivent y être dès le jour 9.
gates-undone-falls = Le rempart va tomber cette nuit.
gates-undone-misplaced = Envoyer l’unité { $unit } à { $gate } épargnerait le rempart.
gates-undone-stingy = Le rempart perdra { $loss }, et votre bourse de { $purse } est intacte.
gates-rules-goal = Le rempart commence à { $wall }, et la partie est perdue à 0. Chaque aube rapporte une solde de { $wage }, et chaque assaillant abattu une prime de { $bounty }.
gates-rules-units = Une porte accueille { $room } unités, et une unité porte { $runes } runes. Une horde combat aussitôt, à n’importe quelle porte. Un bataillon est deux fois plus fort par tête, mais met une nuit à se former à chaque nouvelle porte. Un général fait de la porte une seule armée : un seul coup, une seule protection.
gates-rules-battle = Une nuit compte { $exchanges } échanges. Vos unités frappent une à une, puis l’ennemi frappe la mieux protégée. Chaque assaillant encore debout abîme le rempart, moins ce que retiennent les taurens debout. Les blessures restent.
gates-rules-raiders = Les pillards frappent fort et tombent vite. Les brutes sont bien protégées. Les béliers ne menacent que le rempart. Les reîtres sont peu nombreux, mais redoutables. Les rôdeurs divisent votre protection par deux.

gates-wall = Rempart
gates-purse = Bourse
gates-night = nuit { $night }
gates-tonight = Ce soir
gates-tomorrow = Demain
gates-quiet-tonight = Rien ce soir
gates-quiet-tomorrow = Rien demain
gates-holds = tient
gates-cost = rempart { $loss }
gates-wounds = blessures { $wounds }
gates-free = · place libre
gates-forming = en route
gates-market = Marché
gates-legend = les chiffres : force/protection
gates-sold = vendu
gates-talent-horde = combat ce soir
gates-talent-battalion = combat dès demain
gates-talent-army = unit sa porte
gates-talent-holding = couvre ; rempart +{ $held }
gates-pitch-horde = Une horde combat dès ce soir, et peut changer de porte chaque jour.
gates-pitch-battalion = Un bataillon est fort pour son prix, mais ne combat qu’à partir de demain.
gates-pitch-army = Avec un général, la porte fait bloc : forces et protections s’ajoutent.
gates-pitch-shield = Ils attirent les coups et épargnent { $held } au rempart par nuit, dès ce soir.
gates-pitch-slow-shield = Ils attirent les coups et épargnent { $held } au rempart par nuit, dès demain.
gates-pitch-rune = Une rune pour toutes les armes d’une unité : { $effect }.
gates-fights-tomorrow = se forme ce soir, et combat dès demain
gates-gives = frappe { $sum }
gates-takes = reçoit { $sum }
gates-threat = { $raiders } : chaque survivant coûte { $damage } au rempart.
gates-spoils = { $slain ->
        [one] { $slain } abattu
       *[other] { $slain } abattus
    } : +{ $bounty }¤
gates-title-won = Le siège est levé
gates-title-lost = Le rempart est tombé
gates-tally = { $slain ->
        [one] { $slain } assaillant est tombé
       *[other] { $slain } assaillants sont tombés
    } à vos portes.
gates-chart = Le rempart, nuit après nuit
gates-row-night = Nuit
gates-row-west = Ouest
gates-row-north = Nord
gates-row-east = Est
gates-quoted = « { $line } »
gates-guard = Nuit 10 : { $guard }
gates-undefended = Aucun défenseur.
gates-choose-a-place = Choisissez d’abord une place avec les flèches.
gates-advice-nowhere = Aucune place n’y gagne. { $arrows } essayez quand même les portes, { $back } annule.
gates-advice-market = Le rempart perdra { $loss }. Allez au marché avec { $down }, ou combattez avec { $dusk }.
gates-tip-room = Les places manqueront avant la fin du siège, et une unité remplacée n’est pas remboursée. Préférez les grandes unités.
gates-reckoning-tonight = Cette nuit à { $gate }
gates-reckoning-tomorrow = Demain à { $gate }
gates-no-raid = Aucun assaillant en vue.
gates-sum-blow = Un coup vaut la force moins la protection. Une nuit compte { $exchanges } échanges.
gates-sum-army = La porte frappe en une seule armée, de force { $sum }.
gates-sum-slain = Vous infligez { $sum }. À ♥{ $life } par tête, { $slain ->
        [0] aucun ne tombe
        [one] { $slain } tombe
       *[other] { $slain } tombent
    }.
gates-sum-safe = Aucun assaillant n’atteint le rempart.
gates-sum-wall = { $through ->
        [one] { $through } passe
       *[other] { $through } passent
    }, et le rempart perd { $through } × { $damage } = { $loss }.
gates-sum-held = { $through ->
        [one] { $through } passe
       *[other] { $through } passent
    }, les taurens retiennent { $held }, et le rempart perd { $through } × { $damage } − { $held } = { $loss }.
gates-sum-wounds = Vos unités perdent ♥{ $wounds } pour la suite, et { $fallen ->
        [0] aucun combattant ne tombe
        [one] { $fallen } combattant tombe
       *[other] { $fallen } combattants tombent
    }.
