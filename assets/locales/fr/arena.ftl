arena-help-show = Résumer les portes et le marché, ou en détailler un, ou tout décrire, seigneur de guerre compris.
arena-help-buy = Engager une unité du marché et la poster à une porte (west, north ou east).
arena-help-replace = Engager une unité à la place d’une des vôtres, qui est revendue.
arena-help-bind = Acheter une rune du marché et la lier à une unité.
arena-help-move = Envoyer une unité à une autre porte. Un bataillon met une nuit à s’y former.
arena-help-swap = Échanger les postes de deux unités.
arena-help-dismiss = Renvoyer une unité, contre une partie de son prix.
arena-help-rest = Mettre une unité blessée au repos pour la nuit, ou la rappeler.
arena-help-aim = Viser le lieutenant ou le chef de guerre avant sa troupe, ou y renoncer.
arena-help-mend = Payer le maçon pour réparer un peu le mur.
arena-help-restock = Payer un réassort du marché. Les ordres déjà donnés deviennent définitifs.
arena-help-undo = Annuler le dernier ordre du jour.
arena-help-next = Passer la nuit, et combattre comme prévu.

arena-gate-west = Porte ouest
arena-gate-north = Porte nord
arena-gate-east = Porte est
arena-the-west = la porte ouest
arena-the-north = la porte nord
arena-the-east = la porte est
arena-count-human = { $count ->
        [one] { $count } humain
       *[other] { $count } humains
    }
arena-count-orc = { $count ->
        [one] { $count } orque
       *[other] { $count } orques
    }
arena-count-troll = { $count ->
        [one] { $count } troll
       *[other] { $count } trolls
    }
arena-count-tauren = { $count ->
        [one] { $count } tauren
       *[other] { $count } taurens
    }
arena-count-marauders = { $count ->
        [one] { $count } pillard
       *[other] { $count } pillards
    }
arena-count-brutes = { $count ->
        [one] { $count } brute
       *[other] { $count } brutes
    }
arena-count-rams = { $count ->
        [one] { $count } bélier
       *[other] { $count } béliers
    }
arena-count-deserters = { $count ->
        [one] { $count } reître
       *[other] { $count } reîtres
    }
arena-count-stalkers = { $count ->
        [one] { $count } rôdeur
       *[other] { $count } rôdeurs
    }
arena-count-thieves = { $count ->
        [one] { $count } voleur
       *[other] { $count } voleurs
    }
arena-count-sappers = { $count ->
        [one] { $count } sapeur
       *[other] { $count } sapeurs
    }
arena-count-guard = { $count ->
        [one] { $count } garde
       *[other] { $count } gardes
    }
arena-your-general = votre général
arena-yours = { $count ->
        [one] { $members }
       *[other] vos { $members }
    }
arena-general = général
arena-formed-horde = une horde de { $members }
arena-formed-battalion = un bataillon de { $members }
arena-formed-army = un général
arena-figures = force { $strength }, protection { $protection }, vie { $vitality }
arena-holding = { $line }, qui évite { $held } de dégâts au mur
arena-raid = { $raiders } ({ $figures }), { $damage } de dégâts au mur par tête
arena-raid-theft = { $raiders } ({ $figures }), { $damage } pièces volées par tête
arena-the-lieutenant = Le lieutenant
arena-ware-company = { $company }.
arena-ware-rune = la rune « { $rune } ». { $effect }
arena-rune-amplified = Liée à une unité pour de bon : chaque soldat gagne { $n } de force.
arena-rune-warded = Liée à une unité pour de bon : chaque soldat gagne { $n } de protection.
arena-rune-magic = Liée à une unité pour de bon : force et protection × { $n }.
arena-rune-fleeting = Double la force d’une unité pour { $n ->
        [one] un coup
       *[other] { $n } coups
    }. Une nuit en compte trois.
arena-rune-timed = Double la force d’une unité. Sur le mur, cette rune ne s’use jamais.
arena-rune-vengeful = Agit une fois l’unité blessée : { $n } de force pour 25 de santé en moins.
arena-rune-invisible = Les coups d’une unité ignorent la moitié de la protection ennemie.

arena-bought = Pour { $price } pièces, { $company } prend son poste à { $gate } (unité { $unit }).
arena-bought-forming = Pour { $price } pièces, { $company } se forme à { $gate } (unité { $unit }) et combattra dès demain.
arena-bound = Les armes de l’unité { $unit } s’illuminent : { $rune }.
arena-moved = L’unité { $unit } rejoint { $gate }.
arena-moved-forming = L’unité { $unit } rejoint { $gate } et passera la nuit à s’y former.
arena-dismissed = L’unité { $unit } rentre chez elle.
arena-dismissed-sold = L’unité { $unit } rentre chez elle, et vous récupérez { $refund ->
        [one] { $refund } pièce
       *[other] { $refund } pièces
    }.
arena-rests = L’unité { $unit } se repose : pas de combat ce soir, mais { $vitality } points de vie en plus.
arena-roused = L’unité { $unit } remonte sur le mur.
arena-aimed-lieutenant = À { $gate }, tous les coups iront d’abord au lieutenant.
arena-aimed-warlord = À { $gate }, tous les coups iront d’abord au chef de guerre.
arena-unaimed = À { $gate }, tous les coups iront d’abord à la troupe.
arena-restocked = Pour { $price } pièces, le marché renouvelle ses étals.
arena-mended = Pour { $price } pièces, le maçon répare le mur : +{ $stones }.
arena-perked = { $name }, à { $gate } : { $edge }.
arena-felled = { $name } mord la poussière !
arena-felled-ransom = { $name } mord la poussière, et sa rançon rapporte { $ransom } pièces.
arena-withdrew = { $name } se retire sans avoir plié.
arena-fought-routed = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, le reste détale.
arena-fought-robbed = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, { $stolen ->
        [one] { $stolen } pièce volée
       *[other] { $stolen } pièces volées
    }.
arena-undone = Le dernier ordre donné aux portes est annulé.
arena-fought-held = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, le mur tient.
arena-fought-dearly = { $gate } : { $slain ->
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, mais le héros est à terre.
arena-fought-breached = { $gate } : { $slain ->
        [0] aucun ennemi abattu
        [one] { $slain } ennemi abattu
       *[other] { $slain } ennemis abattus
    }, mur −{ $loss }.
arena-wiped-out = L’unité { $unit } est anéantie.
arena-champion-fell = { $name } tombe devant la porte.
arena-dawn = Jour { $day } : vous recevez { $income } pièces.
arena-spoke = { $name } : { $line }
arena-lost = Le mur s’effondre pendant la nuit { $night }.
arena-won = Le siège est levé, et il reste { $wall } { $wall ->
        [one] point
       *[other] points
    } au mur.

arena-over = Le siège est terminé.
arena-no-offer = L’offre { $offer } n’est pas en vente.
arena-not-a-unit = L’offre { $offer } est une rune : liez-la à une unité.
arena-not-a-rune = L’offre { $offer } est une unité : engagez-la à une porte.
arena-no-unit = Vous n’avez pas d’unité { $unit }.
arena-purse-short = Trop cher : il manque { $missing } à la bourse.
arena-full = Il n’y a de place que pour { $room ->
        [one] une unité
       *[other] { $room } unités
    } à { $gate }.
arena-already-there = L’unité { $unit } est déjà à { $gate }.
arena-same-gate = Les unités { $unit } et { $other } sont à la même porte.
arena-too-many-runes = Cette unité ne peut porter { $limit ->
        [one] qu’une rune
       *[other] que { $limit } runes
    }.
arena-overloaded = Les armes de cette unité ne supportent pas tant de puissance.
arena-unhurt = Cette unité est indemne, et n’a pas besoin de repos.
arena-no-leader = Ni le lieutenant ni le chef de guerre ne combattent ce soir.
arena-no-restock = Le marché n’a plus rien à déballer aujourd’hui.
arena-nothing-to-mend = Le maçon n’a rien à réparer.
arena-nothing-to-undo = Il n’y a aucun ordre à annuler.

arena-why-saves-wall = Cela évite { $wall } de dégâts au mur cette nuit.
arena-why-saves-coins = Cela soustrait { $coins } pièces aux voleurs.
arena-why-recovers = Cette unité n’est pas utile ce soir, et pourrait se soigner.
arena-why-fells-lieutenant = Cela met la rançon du lieutenant à votre portée.
arena-why-fells-warlord = Cela permet d’abattre le chef de guerre.
arena-why-sells = Cette unité vaut moins que { $coins ->
        [one] la pièce
       *[other] les { $coins } pièces
    } que sa vente rapporte.
arena-why-spare-coins = Il vous reste des pièces, et aucune offre ne les mérite.
arena-why-mends = C’est chez le maçon que ces pièces servent le mieux le mur.
arena-why-spares-wounds = Cela évite des blessures à vos unités cette nuit.
arena-why-tomorrow = Des assaillants viendront demain à { $gate }.
arena-why-later-nights = Cela paiera dans les nuits à venir.
arena-why-makes-room = Cela libère une place pour une recrue à { $gate }.
arena-why-ready = Les trois portes tiendront cette nuit.
arena-why-endures = La nuit coûtera ({ $cost }), mais aucun ordre ne vaut son prix.
arena-why-cuts-losses = Le mur perdra { $loss } { $loss ->
        [one] point
       *[other] points
    }, mais aucun autre ordre ne vaut son prix.

arena-brief-gate = { $gate } : { $count ->
    [0] vide
   *[other] { $units }
    }.
arena-brief-tonight = Ce soir { $raid }, { $cost }.
arena-brief-tomorrow = Demain { $raid }, { $cost }.
arena-brief-offer = Offre { $offer } : { $ware }, { $price } pièces.
arena-show-day = Jour { $day }. Mur : { $wall }, pièces : { $purse }.
arena-show-warlord = La nuit 10, { $name } viendra à { $gate } avec { $guard }.
arena-show-gate = { $gate } : cette nuit, le mur perd { $loss } { $loss ->
        [one] point
       *[other] points
    }, et les défenseurs { $wounds } points de vie.
arena-show-tonight = Cette nuit : { $raid }.
arena-show-tomorrow = Demain : { $raid }.
arena-show-outlook = Prévision pour demain, blessures de ce soir comprises : { $cost }.
arena-show-unit = Unité { $unit } : { $company }.
arena-show-forming = Unité { $unit }, en formation jusqu’à demain : { $company }.
arena-show-resting = Unité { $unit }, au repos jusqu’à demain : { $company }.
arena-show-rule = Atout du chef de guerre : { $rule }
arena-show-stolen = Ils voleront { $stolen } pièces.
arena-show-aimed = Vos unités visent d’abord le meneur.
arena-show-falls = { $name } mordra la poussière.
arena-show-survives = { $name } en réchappera.
arena-show-restock = Un réassort du marché coûte { $price } pièces.
arena-show-champion = { $name } les mène comme une seule armée ({ $figures }).
arena-show-champion-falls = { $name } finirait KO cette nuit.
arena-show-offer = Offre { $offer }, pour { $price } pièces : { $ware }

arena-kit-watch = Vous commencez avec le guet : solide, mais lent à déplacer.
arena-kit-warband = Vous commencez avec une bande d’orques, qui court où il le faut.
arena-kit-herd = Vous commencez avec des taurens à chaque porte, et pas une épée.
arena-kit-veterans = Vous commencez avec un vieux général et quelques trolls.
arena-kit-treasury = Vous commencez avec un coffre plein, et personne sur le mur.

arena-warlord-grukka = Grukka la Multitude
arena-twist-grukka = Les pillards déferlent : ils frappent fort et tombent vite.
arena-speech-grukka-challenge = J’ai compté vos gardes. Puis j’ai compté mes cousins.
arena-speech-grukka-taunt = Ce n’étaient que les cousins éloignés.
arena-speech-grukka-threat = Mes tantes ont entendu parler de vous.
arena-speech-grukka-arrival = Mettez la table. Toute la famille est là.
arena-speech-grukka-triumph = C’est coquet. Il va falloir d’autres lits.
arena-speech-grukka-defeat = Que vais-je dire à Mémé ?
arena-speech-grukka-fall = Aïe. Je vais le dire à toutes mes tantes.
arena-warlord-ironhorn = Vieux Cornefer
arena-twist-ironhorn = Des béliers, tôt et souvent : seuls les grands coups les blessent.
arena-speech-ironhorn-challenge = Je n’ai jamais touché une poignée de porte.
arena-speech-ironhorn-taunt = Toc, toc.
arena-speech-ironhorn-threat = Du bon chêne. Je l’entends déjà craquer.
arena-speech-ironhorn-arrival = Reculez. Je prends mon élan.
arena-speech-ironhorn-triumph = Voilà. C’était ouvert.
arena-speech-ironhorn-defeat = Ah. C’était écrit “tirez”.
arena-speech-ironhorn-fall = C’est donc ça que ressent la porte.
arena-warlord-vesper = Vesper l’Invisible
arena-twist-vesper = L’ennemi frappe le premier, et ses rôdeurs visent le plus fort.
arena-speech-vesper-challenge = Ne prenez pas la peine de me chercher.
arena-speech-vesper-taunt = Votre sentinelle ronfle. Je l’ai bordée.
arena-speech-vesper-threat = J’ai lu vos plans. Que de fautes !
arena-speech-vesper-arrival = Derrière vous.
arena-speech-vesper-triumph = Chut. Éteignez les lampes.
arena-speech-vesper-defeat = Vous ne m’avez jamais vue. C’est clair ?
arena-speech-vesper-fall = Ah. Vous me voyez ?
arena-warlord-corvane = Maréchal Corvane
arena-twist-corvane = Des reîtres en bataillons : ils fauchent qui n’a pas de bouclier.
arena-speech-corvane-challenge = Votre reddition est fixée au dix, à la brune. Soyez à l’heure.
arena-speech-corvane-taunt = Un rang, cela ? J’ai vu des nouilles plus droites.
arena-speech-corvane-threat = Le chapitre de ma victoire est déjà sous presse.
arena-speech-corvane-arrival = Les bottes sont cirées ? Alors, en avant.
arena-speech-corvane-triumph = Dans les délais.
arena-speech-corvane-defeat = Ce n’est pas une retraite. C’est un erratum.
arena-speech-corvane-fall = J’inspecte le terrain, voilà tout.
arena-warlord-mossback = Mère Dosmoussu
arena-twist-mossback = Des brutes à foison ; les nuits paires, le gros assaut vise sa porte.
arena-speech-mossback-challenge = Cette porte, c’était mon pont, mon chou. Rendez-le-moi.
arena-speech-mossback-taunt = Encore la même porte. J’ai mes habitudes.
arena-speech-mossback-threat = J’ai mis la grande marmite sur le feu.
arena-speech-mossback-arrival = Qui a tapé mes petits ?
arena-speech-mossback-triumph = Essuyez vos pieds, les petits. On est chez nous.
arena-speech-mossback-defeat = Gardez-le, va. Il était humide.
arena-speech-mossback-fall = Je vais rester là, à prendre la mousse.
arena-warlord-quill = Baron Laplume
arena-twist-quill = Des assauts de même taille : aucune porte ne doit rester faible.
arena-speech-quill-challenge = Trois portes, trois péages. Vous êtes en retard.
arena-speech-quill-taunt = Veuillez agréer cette deuxième relance.
arena-speech-quill-threat = Je vais devoir vous facturer les flèches.
arena-speech-quill-arrival = Je viens encaisser en personne.
arena-speech-quill-triumph = Signez ici, ici, et sur les gravats.
arena-speech-quill-defeat = Disons que c’est un don. Pour les impôts.
arena-speech-quill-fall = Il me faudra un reçu.

arena-about = Tenez la ville dix nuits : le score de l’Arène est ce qui reste du mur, et davantage si le chef de guerre tombe. Chaque porte a sa ligne : vos troupes, le mur, les assaillants de ce soir et, au loin, ceux de demain. Elle annonce exactement ce que coûtera chaque nuit. Choisissez une offre ou une unité, promenez-la d’une ligne à l’autre en suivant les prévisions, puis posez-la. La barre sous une unité montre sa santé.
arena-key-choose = prendre/poser
arena-key-choose-help = Prendre une offre ou une unité, ou la poser
arena-key-march = meilleur déplacement
arena-key-march-help = Faire le déplacement gratuit qui sauve le plus de mur ce soir
arena-key-mend = réparer
arena-key-mend-help = Payer le maçon pour réparer un peu le mur
arena-key-dismiss = renvoyer
arena-key-dismiss-help = Renvoyer l’unité choisie, contre une partie de son prix
arena-key-rest = soigner
arena-key-rest-help = Mettre au repos pour la nuit l’unité choisie, ou sinon une unité dont on peut se passer ; ou la rappeler
arena-key-report = l’ennemi
arena-key-report-help = Lire le rapport du guet : les assauts d’une porte, leurs règles et leurs parades
arena-key-restock = réassort
arena-key-restock-help = Payer un réassort du marché
arena-key-aim = viser
arena-key-aim-help = Viser le meneur avant sa troupe, ou y renoncer
arena-key-warlord = chef
arena-key-warlord-help = Voir la tactique, les atouts et la garde du chef de guerre
arena-nobody-here = Il n’y a personne ici pour porter la rune.

arena-advice-late = Lents : ils arrivent demain.
arena-advice-goal = Engagez des troupes, et tenez le mur dix nuits.
arena-advice-try = { $effect } { $arrows } pour changer de porte.
arena-saves-wall = Cela sauve { $n ->
        [one] { $n } point
       *[other] { $n } points
    } de mur { $when }.
arena-costs-wall = Cela coûte { $n ->
        [one] { $n } point
       *[other] { $n } points
    } de mur { $when }.
arena-saves-coins = Cela sauve { $n } pièces { $when }.
arena-costs-coins = Cela fait perdre { $n } pièces { $when }.
arena-saves-nothing = Cela n’épargne rien pour l’instant.
arena-due-tonight = ce soir
arena-due-tomorrow = demain
arena-advice-replace = Vous perdez { $unit } (force { $strength }), { $refund ->
        [0] sans rien en tirer
        [one] et récupérez { $refund } pièce
       *[other] et récupérez { $refund } pièces
    }.
arena-advice-bind = Portez la rune à une unité avec les flèches.
arena-advice-move = { $arrows } les mènent à une autre porte.
arena-advice-safe = Le mur tient ce soir, mais pas demain.
arena-advice-misplaced = { $key } déplace une unité : { $wall } de mur épargné.
arena-advice-threat = Des ennemis vont passer. Du renfort ?
arena-advice-last-swap = Le mur tombe ce soir ! Remplacez une unité faible.
arena-advice-broke = Des ennemis vont passer. Combattez avec { $dusk }.
arena-advice-aim = Leur meneur peut tomber : visez-le avec { $key }.
arena-advice-rest = { $key } soigne { $unit }, sans risque ce soir.
arena-tip-leader = Abattre un meneur rapporte gros.
arena-tip-full = À une porte pleine, une recrue rejoint sa race, ou remplace une unité.
arena-undone-falls = Le mur va s’effondrer cette nuit.
arena-undone-misplaced = Postez { $unit } à { $gate } : dégâts −{ $wall }.
arena-news-held = Les portes ont tenu.
arena-news-wall = Le mur perd { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    }.
arena-news-stolen = On vous vole { $stolen ->
        [one] { $stolen } pièce
       *[other] { $stolen } pièces
    }.
arena-news-wiped-out = { $units ->
        [one] Une unité succombe
       *[other] { $units } unités succombent
    }.
arena-news-income = Vous gagnez { $income } pièces.
arena-news-hired = Unité engagée pour { $price ->
        [0] rien
        [one] { $price } pièce
       *[other] { $price } pièces
    }.
arena-news-sold = Unité revendue { $refund ->
        [0] pour rien
        [one] { $refund } pièce
       *[other] { $refund } pièces
    }.
arena-undone-stingy = Le mur perdra { $loss } { $loss ->
        [one] point
       *[other] points
    }, et vos { $purse } pièces dorment.
arena-undone-aim = { $name } tomberait, si vous donniez l’ordre de viser.
arena-undone-mend = Vos { $purse } pièces peuvent encore réparer le mur.
arena-do-aim = Viser leur meneur
arena-do-mend = Payer le maçon
arena-do-march = Les y envoyer
arena-rules-goal = Le mur commence à { $wall } points, et la partie est perdue à 0. Chaque aube rapporte { $wage } pièces, et chaque assaillant abattu en rapporte { $bounty }.
arena-rules-units = Une porte accueille { $room } unités, et une unité porte { $runes } runes. Une horde combat aussitôt, à n’importe quelle porte. Un bataillon est deux fois plus fort par tête, mais lent : il met une nuit à gagner une nouvelle porte. Un général fait de la porte une seule armée : un seul coup, une seule protection. Une recrue peut rejoindre une unité de sa race, une fois par unité.
arena-rules-battle = Une nuit compte { $exchanges } échanges. Vos unités frappent une à une, puis l’ennemi frappe la mieux protégée. Chaque assaillant encore debout abîme le mur, moins ce que retiennent les taurens debout.
arena-rules-worn = Les blessures restent. Une unité blessée peut se reposer : elle manque la nuit, et regagne { $rest } % de ses points de vie. Indemne, une unité se revend { $resale } % de son prix ; blessée, moins cher. La prévision de demain tient compte des blessures et des repos de ce soir.
arena-rules-healed = Une unité encore debout à l’aube retrouve tous ses soldats. Elle se revend { $resale } % de son prix.
arena-rules-restock = Un réassort du marché coûte { $price } pièces, puis { $rise } de plus à chaque fois dans la même journée.
arena-rules-mason = Pour { $price } pièces, le maçon répare le mur : +{ $stones }.
arena-rules-sort = { $sort }. { $rule }
arena-rules-leaders = La nuit { $night }, un lieutenant attaque la porte du chef de guerre avec l’un de ses atouts ; le chef vient en personne la nuit 10. Un meneur renforce les coups de sa troupe, et ses atouts durent jusqu’à sa chute. Vos unités frappent d’abord la troupe, sauf si vous visez le meneur. La chute du lieutenant rapporte une rançon, et celle du chef ajoute { $prize } points au score de l’Arène, sans dépasser 100.
arena-sort-marauders = Les pillards
arena-sort-brutes = Les brutes
arena-sort-thieves = Les voleurs
arena-sort-rams = Les béliers
arena-sort-deserters = Les reîtres
arena-sort-sappers = Les sapeurs
arena-sort-stalkers = Les rôdeurs

arena-key-sums = calculs
arena-key-sums-help = Afficher ou masquer le calcul d’une prévision
arena-label-take = choisir
arena-label-move = déplacer
arena-label-hire = engager
arena-label-replace = vendre et engager
arena-label-bind = lier
arena-label-post = poser
arena-label-market = marché
arena-label-close = fermer
arena-label-rouse = rappeler
arena-label-sell = vendre ({ $price ->
        [one] { $price } pièce
       *[other] { $price } pièces
    })
arena-label-restock = réassort ({ $price } pièces)
arena-label-mend = mur +{ $stones } ({ $price } pièces)
arena-advice-ready = Toutes les portes tiendront. Combattez avec { $dusk }.
arena-advice-turn = { $arrows } autres portes

# Ce qui distingue chaque sorte d’assaillants, en 47 colonnes au plus.
arena-raiders-guard = C’est l’élite du chef de guerre.

# Les trois lignes.
arena-wall = Mur
arena-wall-falls = tombe !
arena-casualties = { $fallen ->
        [one] { $fallen } soldat tué
       *[other] { $fallen } soldats tués
    }
arena-units-lost = { $units ->
        [one] une unité périt
       *[other] { $units } unités périssent
    }
arena-your-troops = Vos troupes
arena-army = Votre force : { $army }
arena-lane-west = Ouest
arena-lane-north = Nord
arena-lane-east = Est
arena-warlord-due = nuit { $night } : le chef
arena-coins = { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
arena-tonight = Ce soir
arena-tomorrow = Demain
arena-quiet-tonight = Pas d’assaut ce soir
arena-quiet-tomorrow = Pas d’assaut demain
arena-holds = tient
arena-cost = mur −{ $loss }
arena-free = libre
arena-forming = en route
arena-resting = au repos
arena-fleeing = les autres fuient
arena-shaman = + guérisseur
arena-rank-lieutenant = lieutenant
arena-more = et { $count } de plus
arena-rank-warlord = le chef
arena-has-runes = { $count ->
        [one] rune
       *[other] runes
    }
arena-name-rune = rune « { $kind } »
arena-on-guard = avec { $name }

# Le marché.
arena-sold = vendu
arena-for-hire = Recrues
arena-purse = Bourse { $coins }
arena-a-rune = rune
arena-rune-name-amplified = rune de force
arena-rune-name-warded = rune
arena-rune-name-magic = rune ×{ $n }
arena-rune-name-fleeting = rune
arena-rune-name-timed = rune
arena-rune-name-vengeful = rune
arena-rune-name-invisible = rune
arena-slow = { $members }, lents
arena-elite = { $members } d’élite
arena-point-strength = force { $n }
arena-point-gain = jusqu’à +{ $gain }
arena-point-shield = bons boucliers
arena-point-general = un seul grand coup
arena-point-amplified = plus de force
arena-point-warded = plus d’armure
arena-point-magic = force ×{ $n }
arena-point-fleeting = ×2, { $n } coups
arena-point-timed = force ×2
arena-point-vengeful = rage du blessé
arena-point-invisible = perce l’armure
arena-pitch-horde = Ils combattent dès ce soir, et changent de porte à volonté.
arena-pitch-battalion = Deux fois plus forts, mais il leur faut une nuit pour rejoindre une porte.
arena-pitch-army = Sous un général, les unités d’une porte frappent ensemble, et bien plus fort.
arena-shield-quick = Faibles, ils encaissent et sauvent { $held } points de mur par nuit.
arena-shield-slow = Faibles et lents, ils encaissent et sauvent { $held } points de mur par nuit.

# Ce que désigne le curseur ou la souris.
arena-about-unit-horde = Ils changent vite de porte.
arena-about-unit = Force { $strength }, santé { $health } %. { $remark }
arena-about-whole = Force { $strength }. { $remark }
arena-about-resting = Ils se soignent au lieu de combattre.
arena-about-unit-battalion = Lents : changer de porte prend une nuit.
arena-about-unit-army = Sa porte frappe d’un seul bloc.
arena-about-runes = { $count ->
        [one] Rune
       *[other] Runes
    } : { $names }.
arena-about-free = Une place libre, pour une unité du marché ou d’une autre porte.
arena-about-sold = Cet étal est vide. Le marché se renouvelle chaque jour.
arena-about-guard = La nuit { $night }, { $name } attaquera { $gate } avec { $guard }.
arena-threat = { $raiders } : chaque survivant fait { $damage } de dégâts au mur.
arena-explain-purse = Vos pièces paient les offres. Chaque aube en rapporte { $wage }, chaque ennemi tué { $bounty }.
arena-explain-wall = Le mur a { $wall ->
        [one] { $wall } point
       *[other] { $wall } points
    } sur { $full }. Ce qui en reste après dix nuits compte au score.
arena-explain-forecast = { $loss ->
        [0] Ce soir, le mur ne perdra rien à cette porte.
       *[other] Ce soir, le mur perdra exactement { $loss } { $loss ->
        [one] point
       *[other] points
    } à cette porte, si rien ne change.
    }
arena-explain-tomorrow = Demain, face à { $raiders }, { $loss ->
        [0] les survivants de ce soir tiendraient la porte.
        [one] le mur perdrait { $loss } point avec les survivants de ce soir.
       *[other] le mur perdrait { $loss } points avec les survivants de ce soir.
    }
arena-explain-theft = Demain, face à { $raiders }, { $loss ->
        [0] vous garderiez toutes vos pièces.
       *[other] vous perdriez { $loss } pièces avec ces unités.
    }
arena-explain-knockout = Demain, face à { $raiders }, le héros de garde finirait KO.
arena-explain-champion = Avec { $name }, qui prend les premiers coups, la porte fait bloc.

# Ce qu’on a en main.
arena-change-strength = Force { $old } → { $new }. { $effect }
arena-change-protection = Protection { $old } → { $new }. { $effect }
arena-change-seen = Elle agira quand chaque unité de cette porte en aura une.

# Les calculs.
arena-column-blow = Force − protection → dégâts
arena-column-striker = Coups de ce soir
arena-column-health = Santé de la cible
arena-sum-healing = soins ennemis
arena-sum-slain = À { $life } de santé par ennemi, { $slain ->
        [0] aucun ne tombe
        [one] un seul tombe
       *[other] { $slain } tombent
    }.
arena-sum-fled = La moitié de la troupe est à terre : le reste détale.
arena-sum-stolen = { $through ->
        [one] { $through } voleur passe
       *[other] { $through } voleurs passent
    }. À { $damage } pièces par tête au plus, vous en perdez { $stolen }.
arena-sum-safe = Aucun assaillant n’atteint le mur.
arena-sum-wall = { $through ->
        [one] { $through } ennemi passe
       *[other] { $through } ennemis passent
    } : le mur perd { $through } × { $damage } = { $loss }.
arena-sum-held = { $through ->
        [one] { $through } ennemi passe
       *[other] { $through } ennemis passent
    }, la défense pare { $held } : le mur perd { $through } × { $damage } − { $held } = { $loss }.

# La fin.
arena-quoted = « { $line } »
arena-ending-fell = { $ended } Victoire : { $name } a mordu la poussière !
arena-ending-withdrew = { $ended } { $name } se retire sans avoir plié.
arena-cost-most = La nuit { $night } a coûté le plus : { $loss ->
        [one] { $loss } point
       *[other] { $loss } points
    } de mur, surtout à { $gate }.
arena-triumph = Vos troupes ont abattu { $slain } assaillants.
arena-try-harder = Il ne manque pas une pierre. Essayez une autre graine, ou un niveau plus difficile.
arena-try-aiming = Abattre le chef rapporte des points. Massez vos troupes à sa porte, et visez.
arena-try-spending = { $purse } pièces ont dormi dans la bourse. Remplacez vos unités faibles.
arena-try-guard = Postez vos meilleures troupes à la porte du chef dès le jour 9.
arena-try-hordes = Commencez par des troupes rapides : elles combattent le soir même.
arena-try-general = La prochaine fois, essayez un général à une porte pleine.
arena-try-tomorrow = Regardez les assauts de demain, et postez vos troupes lentes la veille.

# Chaque règle des assaillants et de leurs meneurs : en 20 colonnes, en 47, et sa parade.
arena-brief-rout = vite en fuite
arena-rule-rout = Ils fuient dès que la moitié est à terre.
arena-answer-rout = Frappez juste assez, et gardez le reste pour ailleurs.
arena-brief-hide = au cuir épais
arena-rule-hide = Seule votre unité la plus forte les blesse.
arena-answer-hide = Envoyez une grande unité, ou un général.
arena-brief-trample = brise-boucliers
arena-rule-trample = Les boucliers ne protègent pas le mur d’eux.
arena-answer-trample = Laissez les boucliers ailleurs, et sortez les épées.
arena-brief-charge = frappent d’abord
arena-rule-charge = Ils frappent avant vous.
arena-answer-charge = Couvrez-vous avec des boucliers.
arena-brief-flank = visent l’élite
arena-rule-flank = Ils frappent votre unité la plus forte.
arena-answer-flank = Faites bloc avec un général, ou exposez une unité sans valeur.
arena-brief-steal = volent des pièces
arena-rule-steal = Ils prennent des pièces, et laissent le mur.
arena-answer-steal = La paie y passe aussi, mais c’est parfois le moindre mal.
arena-brief-sap = foncent au mur
arena-rule-sap = Vous ne frappez qu’une fois au lieu de trois.
arena-answer-sap = Massez vos forces, pour tout donner au premier coup.
arena-brief-rally = se relèvent
arena-rule-rally = Un ennemi se relève entre deux échanges.
arena-answer-rally = Finissez-en vite, à grands coups.
arena-brief-frenzy = frappent double
arena-rule-frenzy = Ils frappent deux fois au premier échange.
arena-answer-frenzy = Prévoyez un solide bouclier.
arena-brief-haste = écourtent la nuit
arena-rule-haste = La nuit compte un échange de moins.
arena-answer-haste = Misez sur la force plus que sur la protection.
arena-brief-dread = gênent les rapides
arena-rule-dread = Vos unités rapides frappent moitié moins fort.
arena-answer-dread = Postez-y des unités lentes dès la veille.
arena-brief-mire = enlisent les lents
arena-rule-mire = Vos unités lentes frappent moitié moins fort.
arena-answer-mire = Opposez-leur des unités rapides.
arena-brief-discord = général sans effet
arena-rule-discord = Ni général ni héros ne peut unir la porte.
arena-answer-discord = Envoyez de grandes unités, et le général ailleurs.
arena-about-shaman = Leur guérisseur, un chaman, relève un assaillant après chaque échange.
arena-about-censor = Leur censeur raye la place { $place } de votre parchemin.
arena-about-leader = { $name } ajoute { $strength } à leur force, avec { $protection } de protection et { $vitality } points de vie.
arena-about-rehearsal = La nuit { $night }, un lieutenant tâtera cette porte avec un atout de son chef.
arena-threat-theft = { $raiders } : chaque survivant vole { $damage } pièces.
arena-cost-coins = pièces −{ $stolen }
arena-cost-hero = héros KO
arena-cost-both = −{ $loss }, KO
arena-report-tonight = Ce soir ({ $cost }), { $threat }
arena-report-tomorrow = Demain ({ $cost }), { $threat }
arena-stakes-lieutenant = La chute du lieutenant rapporte une rançon de { $ransom } pièces.
arena-stakes-warlord = Abattre le chef vaut la victoire, et des points en plus.
arena-fate-falls = { $name } tombera
arena-fate-stands = { $name } survivra
arena-aim-leader = viser le meneur : { $cost }, { $fate ->
        [falls] { $prize }
       *[stands] meneur vivant
    }
arena-prize-fall = meneur abattu
arena-prize-points = gagne { $points } points
arena-prize-coins = gagne { $coins } pièces
arena-aim-raiders = viser la garde : { $cost }, { $fate ->
        [falls] meneur abattu
       *[stands] meneur vivant
    }

# Ce que le reste de la ville apporte à une porte.
arena-perk = { $name } : { $edge }.
arena-perk-when = { $name } : { $edge }, { $when }.
arena-perk-acts = { $perk } Cela compte ce soir.
arena-perk-idle = { $perk } Sans effet ce soir.
arena-edge-first-blow-misses = l’ennemi manque son premier coup
arena-edge-extra-exchange = un échange de plus
arena-edge-strike-twice = les défenseurs frappent deux fois au premier échange
arena-edge-as-one-army = la porte fait bloc
arena-edge-forms-at-once = les bataillons se forment aussitôt
arena-edge-unseen = la protection ennemie est divisée par deux
arena-edge-holds = le mur perd { $n ->
        [one] { $n } point
       *[other] { $n } points
    } de moins
arena-edge-bounty = chaque ennemi abattu rapporte { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    } de plus
arena-edge-mends = les unités regagnent { $n } points de vie après la nuit
arena-edge-volley = { $n ->
        [one] { $n } ennemi est abattu
       *[other] { $n } ennemis sont abattus
    } avant le premier échange
arena-when-always = chaque nuit
arena-when-tonight = ce soir seulement
arena-when-three-races = à une porte qui réunit trois races
arena-when-one-race = avec au moins deux unités, toutes de même race
arena-when-one-unit = à une porte tenue par une seule unité
arena-when-no-battalion = sans bataillon à la porte
arena-when-only-battalions = à une porte de bataillons, sans horde
arena-when-with-champion = à la porte que garde le héros
arena-when-in-peril = face à un chef, ou un soir de bravade
arena-rule-censor = Votre première charte reste sans effet.
arena-brief-censor = 1re charte rayée
arena-answer-censor = Mettez en tête votre charte la plus faible.
arena-help-join = Enrôler une offre dans une unité de sa race, une seule fois par unité.
arena-joined = L’unité { $unit } reçoit { $heads } recrues, pour { $price } pièces.
arena-not-kin = L’offre { $offer } ne peut pas rejoindre l’unité { $unit } : il faut la même race, et pas de général.
arena-already-joined = L’unité { $unit } a déjà reçu des recrues.
arena-brief-strength = Force { $strength }.
arena-show-sum = Force { $before }, puis { $steps } : { $after } en tout.
arena-explain-scroll = { $gate } : la force de vos troupes, charte après charte.
arena-toughness = Vie ennemie { $times }
arena-own-strength = { $gate } : force { $strength }
arena-your-strength = Votre force
arena-idle = { $firing } : pas ici
arena-censored = { $firing } : censure !
arena-without = sans { $charter }
arena-mason-in-town = Le maçon est en ville, et se paie d’un timbre.
arena-no-march = Déplacer une unité n’épargnerait rien ce soir.
arena-billions = { $n }G
arena-censors-place = nº { $place } rayée
arena-dared = Bravade !
arena-label-join = les réunir
arena-tip-join = Posez une recrue sur une unité de sa race pour les réunir, une fois par unité.
arena-advice-join = Ils rejoignent { $unit }. { $effect }
arena-needs = il faut { $strength }
arena-card-saves-wall = +{ $n } de mur
arena-card-saves-coins = +{ $n } pièces
arena-card-late = dès demain
arena-card-saves-tomorrow = aide demain
arena-nearer = Force { $strength }, sur { $need } nécessaires.
arena-cost-last = La nuit { $night } a coûté le plus : elle a emporté ce qui restait du mur ({ $loss }).
