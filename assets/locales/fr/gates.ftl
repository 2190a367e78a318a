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
gates-rune-warded = protection +{ $n } par tête
gates-rune-magic = force et protection ×{ $n }
gates-rune-fleeting = { $n ->
        [one] force ×2 pendant un coup
       *[other] force ×2 pendant { $n } coups
    }
gates-rune-vengeful = ses blessés frappent plus fort
gates-rune-invisible = protection adverse divisée par 2

gates-bought = Pour { $price }, { $company } prend son poste à { $gate } (unité { $unit }).
gates-bought-forming = Pour { $price }, { $company } se forme à { $gate } (unité { $unit }) et combattra dès demain.
gates-bound = Les armes de l’unité { $unit } s’illuminent : { $rune }.
gates-armed = L’unité { $unit } change d’arme : { $weapon }.
gates-moved = L’unité { $unit } rejoint { $gate }.
gates-moved-forming = L’unité { $unit } rejoint { $gate } et passera la nuit à s’y former.
gates-dismissed = L’unité { $unit } rentre chez elle.
gates-undone = Le dernier ordre est annulé.
gates-fought-routed = { $gate } : { $slain ->
        [one] l’unique assaillant tombe
       *[other] les { $slain } assaillants tombent
    }. Prime : { $bounty }.
gates-fought-held = { $gate } : { $through ->
        [one] { $through } assaillant est contenu
       *[other] { $through } assaillants sont contenus
    }. Prime : { $bounty }.
gates-fought-breached = { $gate } : { $through ->
        [one] { $through } assaillant atteint
       *[other] { $through } assaillants atteignent
    } le rempart, qui perd { $loss }. Prime : { $bounty }.
gates-wiped-out = L’unité { $unit } est tombée jusqu’au dernier.
gates-champion-fell = { $name } tombe devant la porte.
gates-dawn = Le jour { $day } se lève. La ville verse une solde de { $wage }.
gates-spoke = { $name } : « { $line } »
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
gates-twist-ironhorn = Les béliers viennent tôt et souvent : seuls les grands coups les blessent.
gates-speech-ironhorn-challenge = Je n’ai jamais touché une poignée de porte.
gates-speech-ironhorn-taunt = Toc, toc.
gates-speech-ironhorn-threat = Du bon chêne. J’entends déjà où il va fendre.
gates-speech-ironhorn-arrival = Reculez. Je prends mon élan.
gates-speech-ironhorn-triumph = Voilà. C’était ouvert.
gates-speech-ironhorn-defeat = Ah. C’était écrit « tirez ».
gates-warlord-vesper = Vesper l’Invisible
gates-twist-vesper = L’ennemi frappe le premier, et ses rôdeurs percent la moitié de votre protection.
gates-speech-vesper-challenge = Ne prenez pas la peine de me chercher.
gates-speech-vesper-taunt = Votre sentinelle ronfle. Je l’ai bordée.
gates-speech-vesper-threat = J’ai lu vos plans, et corrigé les fautes.
gates-speech-vesper-arrival = Derrière vous.
gates-speech-vesper-triumph = Chut. Éteignez les lampes.
gates-speech-vesper-defeat = Vous ne m’avez jamais vue. C’est clair ?
gates-warlord-corvane = Maréchal Corvane
gates-twist-corvane = Ses reîtres vont en bataillons : peu nombreux, ils fauchent qui n’a pas de bouclier.
gates-speech-corvane-challenge = Votre reddition est fixée au dix, à la brune. Soyez à l’heure.
gates-speech-corvane-taunt = Un rang, cela ? J’ai vu des nouilles plus droites.
gates-speech-corvane-threat = Le chapitre de ma victoire est déjà sous presse.
gates-speech-corvane-arrival = Les bottes sont cirées ? Alors, en avant.
gates-speech-corvane-triumph = Dans les délais.
gates-speech-corvane-defeat = Ce n’est pas une retraite. C’est un erratum.
gates-warlord-mossback = Mère Dosmoussu
gates-twist-mossback = Les brutes abondent, et chaque nuit paire le gros de l’assaut vise sa porte.
gates-speech-mossback-challenge = Cette porte, c’était mon pont, mon chou. Rendez-le-moi.
gates-speech-mossback-taunt = Encore la même porte. J’ai mes habitudes.
gates-speech-mossback-threat = J’ai mis la grande marmite sur le feu.
gates-speech-mossback-arrival = Qui a tapé mes petits ?
gates-speech-mossback-triumph = Essuyez vos pieds, les petits. On est chez nous.
gates-speech-mossback-defeat = Gardez-le, va. Il était humide.
gates-warlord-quill = Baron Laplume
gates-twist-quill = Les assauts d’une nuit sont de même taille : aucune porte ne doit être faible.
gates-speech-quill-challenge = Trois portes, trois péages. Vous êtes en retard.
gates-speech-quill-taunt = Veuillez agréer cette deuxième relance.
gates-speech-quill-threat = Je vais devoir vous facturer les flèches.
gates-speech-quill-arrival = Je viens encaisser en personne.
gates-speech-quill-triumph = Signez ici, ici, et sur les gravats.
gates-speech-quill-defeat = Disons que c’est un don. Pour les impôts.
