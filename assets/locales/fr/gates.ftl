gates-help-buy = Engager une unité du marché et la poster à une porte (west, north ou east).
gates-help-replace = Engager une unité à la place d’une des vôtres, qui est revendue.
gates-help-bind = Acheter une rune du marché et la lier à une unité.
gates-help-move = Envoyer une unité à une autre porte. Un bataillon met une nuit à s’y former.
gates-help-swap = Échanger les postes de deux unités.
gates-help-dismiss = Renvoyer une unité, contre une partie de son prix.
gates-help-rest = Mettre une unité blessée au repos pour la nuit, ou la rappeler.
gates-help-aim = Viser le lieutenant ou le chef de guerre avant sa troupe, ou y renoncer.
gates-help-restock = Payer un réassort du marché. Les ordres déjà donnés deviennent définitifs.
gates-help-undo = Annuler le dernier ordre du jour.
gates-help-next = Passer la nuit, et combattre comme prévu.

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
gates-count-thieves = { $count ->
        [one] { $count } voleur
       *[other] { $count } voleurs
    }
gates-count-sappers = { $count ->
        [one] { $count } sapeur
       *[other] { $count } sapeurs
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
gates-holding = { $line }, qui évite { $held } de dégâts au mur
gates-raid = { $raiders } ({ $figures }), { $damage } de dégâts au mur par tête
gates-raid-theft = { $raiders } ({ $figures }), { $damage } pièces volées par tête
gates-the-lieutenant = Le lieutenant
gates-ware-company = { $company }.
gates-ware-rune = la rune « { $rune } ». { $effect }
gates-rune-amplified = Chaque combattant d’une unité gagne { $n } de force.
gates-rune-warded = Chaque combattant d’une unité gagne { $n } de protection.
gates-rune-magic = Multiplie par { $n } la force et la protection d’une unité, pour de bon.
gates-rune-fleeting = Double la force d’une unité pour { $n ->
        [one] son prochain coup
       *[other] ses { $n } prochains coups
    }.
gates-rune-timed = Double la force d’une unité. Sur le mur, cette rune ne s’use jamais.
gates-rune-vengeful = Un blessé gagne { $n } de force par tranche de 25 points de vitalité perdus.
gates-rune-invisible = Protection ennemie divisée par 2. Avec général ou héros : une rune chacun.

gates-bought = Pour { $price } pièces, { $company } prend son poste à { $gate } (unité { $unit }).
gates-bought-forming = Pour { $price } pièces, { $company } se forme à { $gate } (unité { $unit }) et combattra dès demain.
gates-bound = Les armes de l’unité { $unit } s’illuminent : { $rune }.
gates-armed = L’unité { $unit } change d’arme : { $weapon }.
gates-moved = L’unité { $unit } rejoint { $gate }.
gates-moved-forming = L’unité { $unit } rejoint { $gate } et passera la nuit à s’y former.
gates-dismissed = L’unité { $unit } rentre chez elle.
gates-dismissed-sold = L’unité { $unit } rentre chez elle, et vous récupérez { $refund ->
        [one] { $refund } pièce
       *[other] { $refund } pièces
    }.
gates-rests = L’unité { $unit } se repose : pas de combat ce soir, mais { $vitality } de vitalité en plus.
gates-roused = L’unité { $unit } remonte sur le mur.
gates-aimed-lieutenant = À { $gate }, tous les coups iront d’abord au lieutenant.
gates-aimed-warlord = À { $gate }, tous les coups iront d’abord au chef de guerre.
gates-unaimed = À { $gate }, tous les coups iront d’abord à la troupe.
gates-restocked = Pour { $price } pièces, le marché renouvelle ses étals.
gates-offered = Au marché jusqu’à ce soir, offre { $offer } : { $ware }, { $price ->
        [0] en cadeau
        [one] pour { $price } pièce
       *[other] pour { $price } pièces
    }.
gates-reinforced = L’unité { $unit } gagne { $heads ->
        [one] { $heads } combattant
       *[other] { $heads } combattants
    }.
gates-thinned-tonight = Ce soir, { $gate } verra { $heads ->
        [one] { $heads } assaillant
       *[other] { $heads } assaillants
    } de moins.
gates-thinned-tomorrow = Demain, { $gate } verra { $heads ->
        [one] { $heads } assaillant
       *[other] { $heads } assaillants
    } de moins.
gates-called-off-tonight = Personne n’attaquera { $gate } ce soir.
gates-called-off-tomorrow = Personne n’attaquera { $gate } demain.
gates-stripped = { $name } perd un atout : « { $rule } »
gates-perked = { $name }, à { $gate } : { $edge }.
gates-felled = { $name } mord la poussière !
gates-felled-ransom = { $name } mord la poussière, et sa rançon rapporte { $ransom } pièces.
gates-withdrew = { $name } se retire sans avoir plié.
gates-fought-routed = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, le reste détale.
gates-fought-robbed = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, { $stolen ->
        [one] { $stolen } pièce volée
       *[other] { $stolen } pièces volées
    }.
gates-undone = Le dernier ordre est annulé.
gates-fought-held = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, le mur tient.
gates-fought-breached = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, mur −{ $loss }.
gates-wiped-out = L’unité { $unit } est anéantie.
gates-champion-fell = { $name } tombe devant la porte.
gates-dawn = Jour { $day } : vous recevez { $income } pièces.
gates-spoke = { $name } : { $line }
gates-lost = Le mur s’effondre pendant la nuit { $night }.
gates-won = Le siège est levé, et il reste { $wall } { $wall ->
        [one] point
       *[other] points
    } au mur.

gates-over = Le siège est terminé.
gates-no-offer = L’offre { $offer } n’est pas en vente.
gates-not-a-unit = L’offre { $offer } est une rune : liez-la à une unité.
gates-not-a-rune = L’offre { $offer } est une unité : engagez-la à une porte.
gates-no-unit = Vous n’avez pas d’unité { $unit }.
gates-purse-short = Il faut { $price } pièces, et vous n’en avez que { $purse }.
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
gates-unhurt = L’unité { $unit } est indemne, et n’a pas besoin de repos.
gates-no-rest = Dans ce siège, les unités ne peuvent pas se reposer.
gates-no-leader = Ni le lieutenant ni le chef de guerre ne combattent ce soir.
gates-no-restock = Le marché n’a plus rien à déballer aujourd’hui.
gates-unraided-tonight = Aucun assaut ne vise { $gate } ce soir.
gates-unraided-tomorrow = Aucun assaut ne vise { $gate } demain.
gates-comes-anyway = Rien n’empêchera le chef de guerre de venir.
gates-nothing-to-strip = Le chef de guerre n’a plus aucun atout à perdre.
gates-lone-general = L’unité { $unit } est un général, qui sert seul.
gates-nothing-to-undo = Il n’y a aucun ordre à annuler.

gates-why-saves-wall = Cela évite { $wall } de dégâts au mur cette nuit.
gates-why-saves-coins = Cela soustrait { $coins } pièces aux voleurs.
gates-why-recovers = Vous pouvez vous passer de cette unité ce soir : elle regagnerait { $vitality } de vitalité.
gates-why-fells-lieutenant = Cela met la rançon du lieutenant à votre portée.
gates-why-fells-warlord = Cela permet d’abattre le chef de guerre.
gates-why-sells = Cette unité vaut moins que { $coins ->
        [one] la pièce
       *[other] les { $coins } pièces
    } que sa vente rapporte.
gates-why-spare-coins = Il vous reste des pièces, et aucune offre ne les mérite.
gates-why-spares-wounds = Cela évite des blessures à vos unités cette nuit.
gates-why-tomorrow = Des assaillants viendront demain à { $gate }.
gates-why-later-nights = Cela paiera dans les nuits à venir.
gates-why-makes-room = Cela fait de la place à { $gate } pour l’offre { $offer }.
gates-why-ready = Les trois portes tiendront cette nuit.
gates-why-cuts-losses = Le mur perdra { $loss } { $loss ->
        [one] point
       *[other] points
    }, mais aucun autre ordre ne vaut son prix.

gates-show-day = Jour { $day }. Mur : { $wall }, pièces : { $purse }.
gates-show-warlord = La nuit 10, { $name } viendra à { $gate } avec { $guard }.
gates-show-gate = { $gate } : cette nuit, le mur perd { $loss } { $loss ->
        [one] point
       *[other] points
    }, et les défenseurs { $wounds } de vitalité.
gates-show-tonight = Cette nuit : { $raid }.
gates-show-tomorrow = Demain : { $raid }.
gates-show-outlook = Prévision pour demain, blessures de ce soir comprises : { $cost }.
gates-show-unit = Unité { $unit } : { $company }.
gates-show-forming = Unité { $unit }, en formation jusqu’à demain : { $company }.
gates-show-resting = Unité { $unit }, au repos jusqu’à demain : { $company }.
gates-show-sits-out = Unité { $unit }, qui cède ce soir sa place au héros : { $company }.
gates-show-rule = Atout du chef de guerre : { $rule }
gates-show-stolen = Ils voleront { $stolen } pièces.
gates-show-aimed = Vos unités visent d’abord le meneur.
gates-show-unaimed = Vos unités visent d’abord la troupe.
gates-show-falls = { $name } mordra la poussière.
gates-show-survives = { $name } en réchappera.
gates-show-restock = Un réassort du marché coûte { $price } pièces.
gates-show-boost = La force des défenseurs est multipliée par { $boost }.
gates-show-champion = { $name } les mène comme une seule armée ({ $figures }).
gates-show-offer = Offre { $offer }, pour { $price } pièces : { $ware }

gates-kit-watch = Vous commencez avec le guet : solide, mais lent à déplacer.
gates-kit-warband = Vous commencez avec une bande d’orques, qui court où il le faut.
gates-kit-herd = Vous commencez avec des taurens à chaque porte, et pas une épée.
gates-kit-veterans = Vous commencez avec un vieux général et quelques trolls.
gates-kit-treasury = Vous commencez avec un coffre plein, et personne sur le mur.

gates-warlord-grukka = Grukka la Multitude
gates-twist-grukka = Les pillards déferlent : ils frappent fort et tombent vite.
gates-speech-grukka-challenge = J’ai compté vos gardes. Puis j’ai compté mes cousins.
gates-speech-grukka-taunt = Ce n’étaient que les cousins éloignés.
gates-speech-grukka-threat = Mes tantes ont entendu parler de vous.
gates-speech-grukka-arrival = Mettez la table. Toute la famille est là.
gates-speech-grukka-triumph = C’est coquet. Il va falloir d’autres lits.
gates-speech-grukka-defeat = Que vais-je dire à Mémé ?
gates-speech-grukka-fall = Aïe. Je vais le dire à toutes mes tantes.
gates-warlord-ironhorn = Vieux Cornefer
gates-twist-ironhorn = Des béliers, tôt et souvent : seuls les grands coups les blessent.
gates-speech-ironhorn-challenge = Je n’ai jamais touché une poignée de porte.
gates-speech-ironhorn-taunt = Toc, toc.
gates-speech-ironhorn-threat = Du bon chêne. Je l’entends déjà craquer.
gates-speech-ironhorn-arrival = Reculez. Je prends mon élan.
gates-speech-ironhorn-triumph = Voilà. C’était ouvert.
gates-speech-ironhorn-defeat = Ah. C’était écrit “tirez”.
gates-speech-ironhorn-fall = C’est donc ça que ressent la porte.
gates-warlord-vesper = Vesper l’Invisible
gates-twist-vesper = L’ennemi frappe le premier, et ses rôdeurs visent le plus fort.
gates-speech-vesper-challenge = Ne prenez pas la peine de me chercher.
gates-speech-vesper-taunt = Votre sentinelle ronfle. Je l’ai bordée.
gates-speech-vesper-threat = J’ai lu vos plans, et corrigé les fautes.
gates-speech-vesper-arrival = Derrière vous.
gates-speech-vesper-triumph = Chut. Éteignez les lampes.
gates-speech-vesper-defeat = Vous ne m’avez jamais vue. C’est clair ?
gates-speech-vesper-fall = Ah. Vous me voyez ?
gates-warlord-corvane = Maréchal Corvane
gates-twist-corvane = Des reîtres en bataillons : ils fauchent qui n’a pas de bouclier.
gates-speech-corvane-challenge = Votre reddition est fixée au dix, à la brune. Soyez à l’heure.
gates-speech-corvane-taunt = Un rang, cela ? J’ai vu des nouilles plus droites.
gates-speech-corvane-threat = Le chapitre de ma victoire est déjà sous presse.
gates-speech-corvane-arrival = Les bottes sont cirées ? Alors, en avant.
gates-speech-corvane-triumph = Dans les délais.
gates-speech-corvane-defeat = Ce n’est pas une retraite. C’est un erratum.
gates-speech-corvane-fall = J’inspecte le terrain, voilà tout.
gates-warlord-mossback = Mère Dosmoussu
gates-twist-mossback = Des brutes à foison ; les nuits paires, le gros assaut vise sa porte.
gates-speech-mossback-challenge = Cette porte, c’était mon pont, mon chou. Rendez-le-moi.
gates-speech-mossback-taunt = Encore la même porte. J’ai mes habitudes.
gates-speech-mossback-threat = J’ai mis la grande marmite sur le feu.
gates-speech-mossback-arrival = Qui a tapé mes petits ?
gates-speech-mossback-triumph = Essuyez vos pieds, les petits. On est chez nous.
gates-speech-mossback-defeat = Gardez-le, va. Il était humide.
gates-speech-mossback-fall = Je vais rester là, à prendre la mousse.
gates-warlord-quill = Baron Laplume
gates-twist-quill = Des assauts de même taille : aucune porte ne doit rester faible.
gates-speech-quill-challenge = Trois portes, trois péages. Vous êtes en retard.
gates-speech-quill-taunt = Veuillez agréer cette deuxième relance.
gates-speech-quill-threat = Je vais devoir vous facturer les flèches.
gates-speech-quill-arrival = Je viens encaisser en personne.
gates-speech-quill-triumph = Signez ici, ici, et sur les gravats.
gates-speech-quill-defeat = Disons que c’est un don. Pour les impôts.
gates-speech-quill-fall = Il me faudra un reçu.

gates-about = Tenez la ville dix nuits : le score de l’Arène est ce qui reste du mur, avec une prime si le chef de guerre tombe. Chaque porte annonce exactement ce que coûtera l’assaut du soir, et si ses survivants tiendraient demain (✓) ou non (✗). La règle des assaillants est écrite sous leur nom. Prenez une offre ou une unité, promenez-la de porte en porte en suivant les prévisions, puis posez-la. La jauge d’une unité montre sa santé ; plus elle est longue, plus l’unité est nombreuse. La bannière rouge marque la porte qu’attaquera le chef de guerre, la dixième nuit.
gates-key-choose = prendre/poser
gates-key-choose-help = Prendre une offre ou une unité, ou la poser
gates-key-dismiss = renvoyer
gates-key-dismiss-help = Renvoyer l’unité choisie, contre une partie de son prix
gates-key-rest = repos
gates-key-rest-help = Mettre l’unité choisie au repos pour la nuit, ou la rappeler
gates-key-report = guet
gates-key-report-help = Lire le rapport du guet : les assauts d’une porte, leurs règles et leurs parades
gates-key-restock = réassort
gates-key-restock-help = Payer un réassort du marché
gates-key-aim = viser
gates-key-aim-help = Viser le meneur avant sa troupe, ou y renoncer
gates-key-warlord = chef
gates-key-warlord-help = Voir la tactique, les atouts et la garde du chef de guerre
gates-nobody-here = Il n’y a personne ici pour porter la rune.

gates-advice-hire = Comparez les portes avec { $arrows }. { $key } engage, { $back } annule.
gates-advice-best = C’est sa meilleure place. { $key } achète, { $back } annule.
gates-advice-best-replace = C’est sa meilleure place. { $key } remplace l’unité { $unit }, { $back } annule.
gates-advice-replace = { $key } renvoie l’unité { $unit } et met la recrue à sa place. { $back } annule.
gates-advice-swap = { $key } échange les unités { $unit } et { $other }. { $back } annule.
gates-advice-bind = Les flèches essaient la rune sur chaque unité. { $key } achète, { $back } annule.
gates-advice-move = Comparez les portes avec { $arrows }. { $key } poste l’unité, { $back } annule.
gates-advice-safe = Ce soir, tout tient. Préparez demain avec { $key }, ou passez la nuit avec { $dusk }.
gates-advice-misplaced = Le mur va perdre { $loss } { $loss ->
        [one] point
       *[other] points
    }. L’unité { $unit } serait plus utile à { $gate }.
gates-advice-threat = Le mur perdra { $loss } { $loss ->
        [one] point
       *[other] points
    }. Prenez une offre avec { $key }, ou combattez avec { $dusk }.
gates-advice-broke = Le mur perdra { $loss } { $loss ->
        [one] point
       *[other] points
    }. Rien d’abordable : déplacez, ou combattez avec { $dusk }.
gates-advice-aim = { $name } est à votre portée, sans risque pour le mur. Visez avec { $key }.
gates-advice-rest = L’unité { $unit }, blessée, ne sert à rien ce soir. Choisissez-la, puis { $key } : repos.
gates-advice-report = { $arrows } passent à une autre porte. { $back } ou un clic ramène au mur.
gates-tip-forecast = Sauvez le plus de mur possible pendant dix nuits. Les prévisions sont exactes. Pour demain, ✓ dit que les survivants tiendraient.
gates-tip-forming = Un bataillon perd une nuit à chaque changement de porte. Une horde peut en changer tous les jours.
gates-tip-blows = Un coup vaut la force moins la protection : une grande unité fait plus de mal que deux petites.
gates-tip-wounds = Les blessures restent. L’ennemi frappe l’unité la mieux protégée : des taurens bon marché peuvent couvrir les autres.
gates-tip-report = Chaque sorte d’assaillants a sa règle, écrite sous son nom. Le guet en donne la parade, pour ce soir et pour demain.
gates-tip-shaman = Un chaman, hors d’atteinte, relève un ennemi entre deux échanges. Contre lui, les petits coups sont perdus.
gates-tip-leader = Les atouts d’un meneur durent jusqu’à sa chute. Le viser peut rapporter gros, mais la troupe épargnée s’en prend au mur.
gates-tip-perks = Sous les unités figurent les talents et les chartes de la porte. Le mot « agit » signale ce qui pèse ce soir. Le guet donne le détail.
gates-tip-rest = Une unité blessée peut se reposer une nuit pour guérir, ou être revendue. Choisissez-la pour voir les deux touches.
gates-tip-restock = Les pièces ne comptent pas dans le score. Si aucune offre ne les mérite, payez un réassort du marché.
gates-tip-full = À une porte pleine, posez une unité sur une autre pour les échanger, ou une offre sur une unité pour la remplacer.
gates-tip-warlord = Le chef de guerre attaquera la porte à la bannière rouge, la dixième nuit. Postez-y vos bataillons dès le jour 9.
gates-undone-falls = Le mur va s’effondrer cette nuit.
gates-undone-misplaced = Envoyer l’unité { $unit } à { $gate } réduirait les dégâts.
gates-undone-stingy = Le mur perdra { $loss } { $loss ->
        [one] point
       *[other] points
    }, et vos { $purse } pièces dorment.
gates-undone-aim = { $name } tomberait, si vous donniez l’ordre de viser.
gates-rules-goal = Le mur commence à { $wall } points, et la partie est perdue à 0. Chaque aube rapporte { $wage } pièces, et chaque assaillant abattu en rapporte { $bounty }.
gates-rules-units = Une porte accueille { $room } unités, et une unité porte { $runes } runes. Une horde combat aussitôt, à n’importe quelle porte. Un bataillon est deux fois plus fort par tête, mais met une nuit à se former à chaque nouvelle porte. Un général fait de la porte une seule armée : un seul coup, une seule protection.
gates-rules-battle = Une nuit compte { $exchanges } échanges. Vos unités frappent une à une, puis l’ennemi frappe la mieux protégée. Chaque assaillant encore debout abîme le mur, moins ce que retiennent les taurens debout. Les blessures restent.
gates-rules-worn = Une unité blessée peut se reposer : elle manque la nuit, et regagne { $rest } % de sa pleine vitalité. Indemne, une unité se revend { $resale } % de son prix ; blessée, moins cher. La prévision de demain tient compte des blessures et des repos de ce soir.
gates-rules-restock = Un réassort du marché coûte { $price } pièces, puis { $rise } de plus à chaque fois dans la même journée.
gates-rules-sort = { $sort }. { $rule }
gates-rules-leaders = La nuit { $night }, un lieutenant attaque la porte du chef de guerre avec l’un de ses atouts ; le chef vient en personne la nuit 10. Un meneur renforce les coups de sa troupe, et ses atouts durent jusqu’à sa chute. Vos unités frappent d’abord la troupe, sauf si vous visez le meneur. La chute du lieutenant rapporte une rançon, et celle du chef ajoute { $prize } points au score de l’Arène, sans dépasser 100.
gates-sort-marauders = Les pillards
gates-sort-brutes = Les brutes
gates-sort-thieves = Les voleurs
gates-sort-rams = Les béliers
gates-sort-deserters = Les reîtres
gates-sort-sappers = Les sapeurs
gates-sort-stalkers = Les rôdeurs
gates-rules-raiders = Les pillards frappent fort et tombent vite. Les brutes sont bien protégées. Les béliers ne menacent que le mur. Les reîtres sont peu nombreux, mais redoutables. Les rôdeurs divisent votre protection par deux.

gates-key-sums = calculs
gates-key-sums-help = Afficher ou masquer le calcul d’une prévision
gates-label-take = prendre
gates-label-hire = engager
gates-label-bind = lier
gates-label-post = poser
gates-label-market = marché
gates-label-close = fermer
gates-label-rouse = rappeler
gates-label-sell = vendre ({ $price })
gates-label-restock = réassort à { $price }
gates-choose-a-place = Choisissez d’abord une place avec les flèches.
gates-advice-nowhere = Cette offre n’aide nulle part. Essayez quand même avec { $arrows }. { $back } annule.
gates-advice-market = Le mur va perdre { $loss } { $loss ->
        [one] point
       *[other] points
    }. Allez au marché avec { $down }, ou combattez avec { $dusk }.
gates-advice-ready = Toutes les portes tiendront. Passez la nuit avec { $dusk }.
gates-advice-back = { $back } ou un clic ramène au mur.
gates-tip-room = Les places manqueront avant la fin du siège, et une unité se revend à perte. Préférez les grandes unités.

# Ce qui distingue chaque sorte d’assaillants, en 47 colonnes au plus.
gates-raiders-marauders = Ils frappent fort et tombent vite.
gates-raiders-brutes = Leur cuir arrête les petits coups.
gates-raiders-rams = Durs à abattre, ils ne menacent que le mur.
gates-raiders-deserters = Ils fauchent une porte sans boucliers.
gates-raiders-stalkers = Ils divisent votre protection par deux.
gates-raiders-guard = C’est l’élite du chef de guerre.

# Les cartes des portes, et la ligne du dessous.
gates-wall = Mur
gates-to-spend = en poche
gates-coins = { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
gates-tonight = Ce soir
gates-tomorrow = Demain
gates-quiet-tonight = Pas d’assaut ce soir
gates-quiet-tomorrow = Pas d’assaut demain
gates-quiet = calme
gates-holds = tient
gates-cost = mur −{ $loss }
gates-free = · place libre
gates-forming = se forme
gates-resting = au repos
gates-sitting-out = relevée
gates-fleeing = en fuite
gates-and-others = , etc.
gates-acts = agit
gates-shaman = + chaman
gates-rank-lieutenant = le lieutenant
gates-rank-warlord = le chef
gates-led-by-lieutenant = avec le lieutenant
gates-led-by-warlord = avec le chef de guerre
gates-target-lieutenant = cible : le lieutenant
gates-target-warlord = cible : le chef
gates-has-runes = { $count ->
        [one] rune
       *[other] runes
    }
gates-race-human = Humains
gates-race-orc = Orques
gates-race-troll = Trolls
gates-race-tauren = Taurens
gates-name-general = Général
gates-name-rune = rune « { $kind } »
gates-mascot = Mascotte
gates-boost = force +{ $percent } %
gates-on-guard = { $name } de garde
gates-defenders = Défenseurs
gates-undefended = Aucun défenseur.

# Le marché.
gates-sold = vendu
gates-talent-horde = horde, dès ce soir
gates-talent-battalion = bataillon, demain
gates-talent-army = unit la défense
gates-talent-rune = pour une unité
gates-pitch-horde = Une horde combat dès ce soir, et peut changer de porte chaque jour.
gates-pitch-battalion = Un bataillon est fort pour son prix, mais ne combat qu’à partir de demain.
gates-pitch-army = Avec un général, la porte fait bloc : forces et protections s’ajoutent.
gates-shield-quick = Ils attirent les coups et évitent { $held } de dégâts au mur par nuit, dès ce soir.
gates-shield-slow = Ils attirent les coups et évitent { $held } de dégâts au mur par nuit, dès demain.

# Ce que désigne le curseur ou la souris.
gates-about-unit-horde = Une horde de { $members }. Elle peut changer de porte et combattre le soir même.
gates-about-unit-battalion = Un bataillon de { $members }. Changer de porte lui ferait manquer une nuit.
gates-about-unit-army = Un général. Sa porte fait bloc : un seul coup, une seule protection.
gates-about-forming = Un bataillon de { $members }. Il se forme ce soir, et combattra dès demain.
gates-about-runes = { $unit }, { $who }. { $count ->
        [one] Rune
       *[other] Runes
    } : { $names }.
gates-about-free = Une place libre, pour une unité du marché ou d’une autre porte.
gates-about-sold = Cet étal est vide. Le marché se renouvelle chaque jour.
gates-about-sale = Trop cher pour votre bourse, sauf à remplacer une unité, qui sera revendue.
gates-about-guard = La nuit { $night }, { $name } attaquera { $gate } avec { $guard }.
gates-threat = { $raiders } : chaque survivant fait { $damage } de dégâts au mur.
gates-explain-purse = Vos pièces paient les offres. Chaque aube en rapporte { $wage }, chaque ennemi tué { $bounty }.
gates-explain-wall = Le mur a { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } sur { $full }. Ce qui en reste après dix nuits compte au score.
gates-explain-forecast = { $loss ->
        [0] Ce soir, le mur ne perdra rien à cette porte.
       *[other] Ce soir, le mur perdra exactement { $loss } { $loss ->
        [one] point
       *[other] points
    } à cette porte, si rien ne change.
    }
gates-explain-tomorrow = Demain, face à { $raiders }, { $loss ->
        [0] les survivants de ce soir tiendraient la porte.
        [one] le mur perdrait { $loss } point avec les survivants de ce soir.
       *[other] le mur perdrait { $loss } points avec les survivants de ce soir.
    }
gates-explain-theft = Demain, face à { $raiders }, { $loss ->
        [0] vous garderiez toutes vos pièces.
       *[other] vous perdriez { $loss } pièces avec ces unités.
    }
gates-explain-restock = Pour { $price } pièces, le marché change ses offres. Les ordres donnés deviennent définitifs.
gates-explain-mascot = La mascotte de cette porte ajoute { $percent } % à la force de ses défenseurs.
gates-explain-champion = Avec { $name }, qui prend les premiers coups, la porte fait bloc.
gates-explain-table = Ce que chaque assaut a coûté au mur. Un ✓ marque une porte qui a tenu.

# Ce qu’on a en main.
gates-hand = En main : { $thing }
gates-hand-at = { $thing } à { $gate }
gates-hand-for = La { $thing } sur l’unité { $unit }
gates-put-back = reposer
gates-no-change = sans changement
gates-change-replace = L’unité { $unit } { $refund ->
        [0] rentrerait chez elle, sans remboursement
        [one] serait revendue { $refund } pièce
       *[other] serait revendue { $refund } pièces
    }.
gates-change-strength = Force { $old } → { $new }.
gates-change-protection = Protection { $old } → { $new }.
gates-for-good = La rune est liée pour de bon.
gates-change-unseen = Contre cette unité, la protection ennemie ne comptera que pour moitié.
gates-change-seen = Sans effet pour l’instant : la porte fait bloc, tous doivent porter la rune.

# Les calculs.
gates-no-raid = Aucun assaillant en vue à { $gate }.
gates-sum-tonight = { $gate }, ce soir
gates-sum-tomorrow = { $gate }, demain
gates-column-strength = force
gates-column-protection = protection
gates-column-vitality = vitalité
gates-column-blow = premier coup
gates-sum-together = tous : { $sum }
gates-sum-offer = Cette offre a { $strength } de force et { $protection } de protection.
gates-sum-blow = Un coup vaut la force de l’attaquant, moins la protection de sa cible.
gates-sum-invisible = Un coup vaut la force moins la protection, que l’invisibilité divise par 2.
gates-sum-slain = Dégâts : { $sum }. À { $life } par tête, { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }.
gates-sum-healed = Dégâts : { $sum }, soins : { $healed }, { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }.
gates-sum-leader = Dégâts infligés au meneur : { $sum }.
gates-sum-fled = La moitié de la troupe est à terre : le reste détale.
gates-sum-stolen = { $through ->
        [one] { $through } voleur passe
       *[other] { $through } voleurs passent
    }. À { $damage } pièces par tête au plus, vous en perdez { $stolen }.
gates-sum-safe = Aucun assaillant n’atteint le mur.
gates-sum-wall = { $through ->
        [one] { $through } ennemi passe
       *[other] { $through } ennemis passent
    } : le mur perd { $through } × { $damage } = { $loss }.
gates-sum-held = { $through ->
        [one] { $through } ennemi passe
       *[other] { $through } ennemis passent
    }, la défense pare { $held } : le mur perd { $through } × { $damage } − { $held } = { $loss }.
gates-sum-wounds = Vos unités perdent { $wounds } de vitalité pour la suite, { $fallen ->
        [0] sans aucun mort
        [one] et { $fallen } combattant
       *[other] et { $fallen } combattants
    }.

# La fin.
gates-quoted = « { $line } »
gates-ending-fell = { $ended } Victoire : { $name } a mordu la poussière !
gates-ending-withdrew = { $ended } { $name } se retire sans avoir plié.
gates-night = Nuit
gates-went-well = Assauts repoussés : { $held } sur { $raids }. Ennemis abattus : { $slain }.
gates-cost-most = Le pire : la nuit { $night }, le mur a perdu { $loss } { $loss ->
        [one] point
       *[other] points
    } à { $gate }.
gates-try-harder = Il ne manque pas une pierre. Essayez une autre graine, ou un niveau plus difficile.
gates-try-aiming = Abattre le chef de guerre rapporte des points. Massez vos forces à sa porte dès le jour 9, puis visez-le.
gates-try-spending = { $purse } pièces ont dormi dans la bourse, sans rien rapporter. Remplacez vos unités faibles, et payez des réassorts.
gates-try-guard = La porte du chef de guerre est connue dès le début. Postez-y votre meilleur bataillon au plus tard le jour 9.
gates-try-hordes = La prochaine fois, commencez par une horde : elle combat le soir même.
gates-try-general = Essayez un général à une porte pleine : un grand coup fait plus de mal que trois petits.
gates-try-tomorrow = Regardez les assauts de demain : postez vos bataillons la veille, et gardez une horde prête à courir.

# Chaque règle des assaillants et de leurs meneurs : en 23 colonnes, en 47, et sa parade.
gates-brief-rout = fuient à 50 % de pertes
gates-rule-rout = Ils fuient dès que la moitié est à terre.
gates-answer-rout = Frappez juste assez, et gardez le reste pour ailleurs.
gates-brief-hide = seul le plus fort perce
gates-rule-hide = Seule votre unité la plus forte les blesse.
gates-answer-hide = Envoyez une grande unité, ou un général.
gates-brief-trample = renversent les taurens
gates-rule-trample = Les taurens ne retiennent rien de leurs dégâts.
gates-answer-trample = Laissez les boucliers ailleurs, et sortez les épées.
gates-brief-charge = attaque avant vous
gates-rule-charge = Ils frappent avant vous.
gates-answer-charge = Couvrez-vous : des taurens, ou une rune de protection.
gates-brief-flank = visent le plus fort
gates-rule-flank = Ils frappent votre unité la plus forte.
gates-answer-flank = Faites bloc avec un général, ou exposez une unité sans valeur.
gates-brief-steal = volent des pièces
gates-rule-steal = Ils prennent des pièces, et laissent le mur.
gates-answer-steal = La paie y passe aussi, mais c’est parfois le moindre mal.
gates-brief-sap = un seul échange
gates-rule-sap = Vous n’avez qu’un échange pour les abattre.
gates-answer-sap = Massez vos forces, pour tout donner au premier coup.
gates-brief-rally = un ennemi se relève
gates-rule-rally = Un ennemi se relève entre deux échanges.
gates-answer-rally = Finissez-en vite, à grands coups.
gates-brief-frenzy = ouvrent par deux coups
gates-rule-frenzy = Ils frappent deux fois au premier échange.
gates-answer-frenzy = Prévoyez un solide bouclier.
gates-brief-haste = un échange de moins
gates-rule-haste = La nuit compte un échange de moins.
gates-answer-haste = Misez sur la force plus que sur la protection.
gates-brief-dread = vos hordes faiblissent
gates-rule-dread = Vos hordes frappent deux fois moins fort.
gates-answer-dread = Postez-y des bataillons dès la veille.
gates-brief-mire = bataillons embourbés
gates-rule-mire = Vos bataillons frappent deux fois moins fort.
gates-answer-mire = Opposez-leur des hordes.
gates-brief-discord = nul ne peut faire bloc
gates-rule-discord = Ni général ni héros ne peut unir la porte.
gates-answer-discord = Envoyez de grandes unités, et le général ailleurs.
gates-about-shaman = Un chaman, hors d’atteinte, relève un ennemi entre deux échanges.
gates-about-leader = { $name } ajoute { $strength } à leur force, avec { $protection } de protection et { $vitality } de vitalité.
gates-about-rehearsal = La nuit { $night }, un lieutenant tâtera cette porte avec un atout de son chef.
gates-about-sits-out = La porte est pleine : le héros prend la place de l’unité { $unit }, la plus faible.
gates-threat-theft = { $raiders } : chaque survivant vole { $damage } pièces.
gates-cost-coins = pièces −{ $stolen }
gates-report-tonight = Ce soir ({ $cost }), { $threat }
gates-report-tomorrow = Demain ({ $cost }), { $threat }
gates-stakes-lieutenant = La chute du lieutenant rapporte une rançon de { $ransom } pièces.
gates-stakes-warlord = Abattre le chef vaut la victoire, et des points en plus.
gates-fate-falls = tombe ce soir
gates-fate-stands = en réchappe avec { $left } de vitalité
gates-aim-leader = viser le meneur : { $cost }, et le meneur { $fate ->
        [falls] tombe
       *[stands] en réchappe
    }
gates-aim-raiders = viser la garde : { $cost }, et le meneur { $fate ->
        [falls] tombe
       *[stands] en réchappe
    }

# Ce que le reste de la ville apporte à une porte.
gates-perk = { $name } : { $edge }.
gates-perk-when = { $name } : { $edge }, { $when }.
gates-perk-acts = { $perk } Cela compte ce soir.
gates-perk-idle = { $perk } Sans effet ce soir.
gates-edge-first-blow-misses = l’ennemi manque son premier coup
gates-edge-extra-exchange = la nuit compte un échange de plus
gates-edge-strike-twice = les défenseurs frappent deux fois au premier échange
gates-edge-hordes-strike-twice = les hordes frappent deux fois au premier échange
gates-edge-as-one-army = la porte fait bloc
gates-edge-forms-at-once = les bataillons se forment aussitôt
gates-edge-unseen = la protection ennemie est divisée par deux
gates-edge-foils = les assaillants perdent leur atout
gates-edge-holds = le mur perd { $n ->
        [one] { $n } point
       *[other] { $n } points
    } de moins
gates-edge-bounty = chaque ennemi abattu rapporte { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    } de plus
gates-edge-mends = les unités regagnent { $n } de vitalité après la nuit
gates-edge-volley = { $n ->
        [one] { $n } ennemi est abattu
       *[other] { $n } ennemis sont abattus
    } avant le premier échange
gates-when-always = chaque nuit
gates-when-tonight = ce soir seulement
gates-when-three-races = avec trois races à la porte
gates-when-one-race = avec au moins deux unités, toutes de même race
gates-when-one-unit = avec une seule unité à la porte
gates-when-no-battalion = sans bataillon à la porte
gates-when-only-battalions = avec des bataillons et sans horde
gates-when-with-champion = quand le héros est de garde
gates-when-wall-below = tant que le mur a moins de { $n } points
