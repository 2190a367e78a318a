# `$id` est le mot-clé du duelliste, et `$who` son nom.
duel-name-you = Vous
duel-name-milo = Milo
duel-name-brakka = Brakka
duel-name-morwen = Morwen
duel-name-blue = Bleu
duel-name-red = Rouge
duel-rival-milo = Milo, l’écuyer
duel-rival-brakka = Brakka, la sergente
duel-rival-morwen = Morwen, la sorcière
duel-quoted = « { $words } »
duel-says = { $who } : { $remark }

# Touches et commandes.
duel-about = Achetez des troupes et des runes au marché, puis livrez bataille. Votre armée est à gauche, une unité par couloir, avec un cœur par soldat et un ◆ par rune. ↑ et ↓ parcourent une liste, ← et → traversent le terrain. Un chiffre entre parenthèses comptera de nouveau à la manche suivante.
duel-key-choose = choisir
duel-key-choose-help = Acheter l’offre, donner la rune à l’unité, ou frapper
duel-key-sums = le calcul
duel-key-sums-help = Pendant la bataille, montrer ou cacher ce qu’apporte chaque rune de l’unité choisie
duel-key-rename = nommer
duel-key-rename-help = Nommer une unité ou son arme
duel-do-begin = commencer
duel-do-skip = abréger
duel-do-hire = engager
duel-do-bind = la donner
duel-do-aim = viser
duel-do-strike = frapper
duel-do-pass = passer
duel-form-unit = Unité
duel-form-part = Nommer
duel-form-itself = l’unité
duel-form-weapon = son arme
duel-form-name = Nom
duel-help-buy = Engager une unité du marché, désignée par son numéro.
duel-help-bind = Acheter une rune pour une de vos unités, désignée par sa lettre ou son nom.
duel-help-pass = Cesser de recruter : qui passe d’abord frappe d’abord. En bataille, ne plus frapper de la manche.
duel-help-attack = Lancer une de vos unités sur une unité ennemie.
duel-help-rename = Nommer une de vos unités, sans perdre son tour.
duel-help-engrave = Nommer l’arme d’une de vos unités, sans perdre son tour.

# Avant le premier coup.
duel-muster = Recrutement
duel-battle = Bataille
duel-victory = Victoire
duel-intro-muster = Achetez tour à tour. Qui passe d’abord frappe d’abord.
duel-intro-battle = { $rounds } manches, la dernière ×{ $finale }. 100 dégâts abattent un soldat.
duel-intro-exposed = Frappée, une unité perd sa protection pour la manche.
duel-intro-victory = Au plus de soldats debout, puis de santé.

# Au-dessus du terrain. La phase et le tour se partagent 30 colonnes.
duel-round = Manche { $round } sur { $rounds }
duel-turn = { $id ->
        [you] à vous
       *[other] à { $who }
    }
duel-turn-twice = { $id ->
        [you] à vous, deux fois
       *[other] à { $who }, deux fois
    }
duel-passed = au complet
duel-coins = { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
duel-fighters = { $count ->
        [one] { $count } soldat
       *[other] { $count } soldats
    }
duel-standing = { $count } debout
duel-explain-standing = Qui a le plus de soldats debout après la dernière manche l’emporte.

# Une fiche a 14 colonnes, et une prévision 10.
duel-strength = force
duel-protection = protection
duel-price = prix
duel-talent = talent
duel-card-done = a joué
duel-card-exposed = à découvert
duel-card-fallen = anéantie
duel-explain-hearts = Chaque cœur est un soldat, avec 100 de vitalité.
duel-explain-runes = Runes : { $runes }.
duel-damage = { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
duel-blocked = coup paré
duel-fall = { $fallen ->
        [one] { $fallen } tombe
       *[other] { $fallen } tombent
    }
duel-lost = perd { $fallen }

# Le marché.
duel-market-battalions = Bataillons
duel-market-hordes = Hordes : nombreuses, mais frêles
duel-market-runes = Runes
duel-market-on = sur { $unit }
duel-market-halves = perce 50%
duel-market-once = un coup
duel-rune-amplified = +{ $n } de force par arme, ×1,5 en bataillon, ×0,75 en horde.
duel-rune-warded = +{ $n } de protection par arme, contre le premier coup de chaque manche.
duel-rune-magic = Tout ×{ $n }, runes précédentes comprises.
duel-rune-fleeting = Double le premier coup de l’unité.
duel-rune-invisible = Ses coups ignorent la moitié de la protection.
duel-gain-strength = { $unit } : force { $from } → { $to }.
duel-gain-protection = { $unit } : protection { $from } → { $to }.
duel-rune-sum = Soit { $sign } × { $count } × { $times } ({ $formation }).
duel-no-bearer = Engagez d’abord une unité.

# La ligne qui guide.
duel-advice-hire = Ce peuple n’a pas de talent.
duel-advice-sheet = Les runes agissent dans l’ordre, de haut en bas.
duel-advice-bearer = Pour quelle unité ?
duel-advice-attacker = Qui frappe ? ↑↓ montre ce que ferait chaque unité.
duel-sum = Force { $strength } − protection { $protection } = { $damage } de dégâts.
duel-sum-halved = { $strength } − demi-protection { $protection } = { $damage } de dégâts.
duel-sum-exposed = La cible est exposée : les { $strength } de force passent.
duel-sum-guarded = { $strength } − protection { $protection } (gardée) = { $damage } de dégâts.
duel-sum-pounce = Cible exposée, curée ×{ $times } : { $damage } de dégâts.
duel-answer = { $fallen ->
        [0] Riposte sans perte.
       *[other] Puis { $attacker } peut abattre { $fallen } de { $target }.
    }
duel-answers = Puis { $blows } coups peuvent en abattre { $fallen }.
duel-tip-runes = Une rune agit sur chaque soldat. Achetez une rune + avant une rune ×.
duel-tip-pass = Passer clôt votre recrutement. Qui passe le premier frappe le premier.
duel-tip-battle = Choisissez qui frappe, puis sa cible. Chaque unité frappe une fois par manche.
duel-tip-exposed = Une unité déjà frappée est exposée : sans protection pour la manche.
duel-tip-open = Même paré, un coup expose sa cible : le faible ouvre, le fort conclut.
duel-tip-early = Frappez une unité avant qu’elle joue : ses morts ne frapperont pas.
duel-tip-threat = × sur vos cœurs : leur pire riposte.
duel-tip-wounded = Un cœur orange est un soldat blessé, qui tombera le premier.
duel-lesson-heads = Bien combattu, mais avec { $own } soldats contre { $theirs }. Les moins chers comptent aussi.
duel-lesson-order = { $unit } a tout décidé. Frappez une telle unité avant qu’elle joue.
duel-lesson-guard = { $unit } a tout décidé. Exposez les taurens d’un coup faible, puis frappez fort.
duel-lesson-regrow = { $unit } a tout décidé. Les trolls se relèvent : achevez-les en une manche.
duel-lesson-rage = { $unit } a tout décidé. Un orc ne faiblit pas : achevez-les, ou engagez-les.
duel-lesson-pounce = { $unit } a tout décidé. Frappez les humains avant qu’on vous expose à eux.
duel-lesson-close = De peu ! La prochaine fois, visez en finale ceux qui vacillent.

duel-pass-title = Cesser de recruter ?
duel-pass-cost = Vos { $purse } pièces paieraient encore une unité, et ne serviront plus.
duel-pass-empty = Sans unité, vous ne pouvez pas gagner.
duel-pass-lead = Vous porteriez le premier coup.
duel-pass-confirm = Passer
duel-hold-title = Rester sur place ?
duel-hold-cost = Aucune de vos unités ne frapperait plus dans cette manche. C’est le moyen d’abréger une bataille perdue.

# Ce qui s’est passé.
duel-hires = { $id ->
        [you] Vous engagez
       *[other] { $who } engage
    } { $unit } pour { $price } pièces.
duel-binds = { $id ->
        [you] Vous donnez
       *[other] { $who } donne
    } la rune « { $rune } » à { $unit }.
duel-passes-first = { $id ->
        [you] Vous passez, et porterez
       *[other] { $who } passe, et portera
    } le premier coup.
duel-passes = { $id ->
        [you] Vous passez.
       *[other] { $who } passe.
    }
duel-holds = { $id ->
        [you] Vous ne frappez
       *[other] { $who } ne frappe
    } plus dans cette manche.
duel-spent = { $id ->
        [you] Plus rien à acheter : vous passez.
       *[other] Plus rien à acheter : { $who } passe.
    }
duel-strikes = { $id ->
        [you] Vous lancez
       *[other] { $who } lance
    } { $attacker } sur { $target } : { $outcome }.
duel-wielding = { $unit }, { $weapon } en main,
duel-brief-pounces = { $unit } { $count ->
        [one] fond sur { $target } (−{ $fallen })
       *[other] fondent sur { $target } (−{ $fallen })
    }
duel-brief-fells = { $unit } { $count ->
        [one] abat { $fallen } de { $target }
       *[other] abattent { $fallen } de { $target }
    }
duel-then-next-round = Manche { $round } : { $blows }.
duel-brief-wounds = { $unit } { $count ->
        [one] blesse { $target }
       *[other] blessent { $target }
    }
duel-brief-exposes = { $unit } { $count ->
        [one] expose { $target }
       *[other] exposent { $target }
    }
duel-idle = Pas de coup pour { $unit } : il ne blesserait personne.
duel-settled = Plus aucun coup n’abattrait personne.
duel-round-begins = Manche { $number } : { $id ->
        [you] à vous
       *[other] à { $who }
    } de commencer.
duel-renamed = L’unité { $unit } s’appelle désormais { $name }.
duel-engraved = L’arme de l’unité { $unit } s’appelle désormais { $name }.

# La fin.
duel-wins = { $id ->
        [you] Vous l’emportez !
       *[other] { $who } l’emporte.
    }
duel-yields = { $who } se rend. Vous l’emportez !
duel-draw = Match nul.
duel-by-heads = { $won ->
        [one] { $won } soldat
       *[other] { $won } soldats
    } debout contre { $lost } : { $margin } d’écart.
duel-by-vitality = Autant de soldats debout dans chaque camp, avec { $won } de santé contre { $lost }.
duel-by-nothing = Autant de soldats debout de chaque côté, et autant de santé.
duel-round-by-round = De manche en manche : { $tallies }
duel-deadliest = { $id ->
        [you] Chez vous
       *[other] Chez { $who }
    }, { $unit } en a abattu { $count }.
duel-ending-won = Victoire
duel-ending-lost = Défaite
duel-ending-draw = Match nul
duel-ending-blue = Victoire de Bleu
duel-ending-red = Victoire de Rouge

# Les conseils.
duel-why-hire = { $unit } : c’est la meilleure affaire.
duel-why-wall = { $unit } : ils tiennent bon, et chacun compte.
duel-why-lead = Le premier coup vaut mieux que ce qui reste.
duel-why-pass = Rien de ce qui reste ne vous aiderait.
duel-why-exposed = Lancez { $attacker } sur { $target }, sans protection.
duel-why-open = Envoyez { $attacker } exposer { $target }.
duel-why-early = Lancez { $attacker } sur { $target }, avant leur tour.
duel-why-blow = Lancez { $attacker } sur { $target }.

# Les refus.
duel-refused-muster-is-over = Le recrutement est clos : la bataille a commencé.
duel-refused-no-battle-yet = La bataille commence quand les deux joueurs ont passé.
duel-refused-no-such-offer = Cette offre n’existe pas : elles sont numérotées de 1 à { $most }.
duel-refused-sold = Cette offre est déjà vendue.
duel-refused-not-a-unit = Cette offre est une rune : utilisez arena bind, avec une unité.
duel-refused-not-a-rune = Cette offre est une unité : utilisez arena buy.
duel-refused-purse = Il faut { $price } pièces, et la bourse en contient { $purse }.
duel-refused-no-place = Les quatre places sont prises.
duel-refused-runes = Une unité porte { $most } runes au plus.
duel-refused-no-such-unit = Aucune unité ne s’appelle « { $name } ». Donnez sa lettre, que montre arena show, ou son nom.
duel-refused-out-of-turn = Cette unité est à { $owner }, et c’est { $id ->
        [you] à vous
       *[other] à { $turn }
    } de jouer.
duel-refused-own-side = Une unité ne frappe que l’ennemi.
duel-refused-fallen = Cette unité est anéantie.
duel-refused-has-struck = Cette unité a déjà frappé dans cette manche.
duel-refused-rivals-unit = C’est à { $rival } de nommer cette unité.
duel-refused-name-taken = Le nom « { $name } » désigne déjà une unité, une arme ou la lettre d’une unité.

# `arena show`.
duel-show-muster = Recrutement. C’est { $id ->
        [you] à vous
       *[other] à { $who }
    } d’acheter ou de passer. Qui garde le plus de soldats debout après { $rounds } manches l’emporte.
duel-show-battle = Manche { $round } sur { $rounds }. C’est { $id ->
        [you] à vous
       *[other] à { $who }
    } de frapper.
duel-show-army = { $who } : { $standing } debout, { $purse } pièces.
duel-show-figures = { $formation } ({ $weapon }), force { $strength }, protection { $protection }
duel-show-unit = { $unit } : { $figures }, vitalité { $vitality }.
duel-show-fallen = { $unit } : unité anéantie.
duel-show-has-struck = Elle a frappé dans cette manche.
duel-show-exposed = Elle est exposée : sans protection jusqu’à la fin de la manche.
duel-show-offer = Offre { $number }, { $ware } pour { $price } pièces : { $about }
duel-show-blow = { $damage } à { $unit }
duel-show-prospects = { $unit } infligerait { $blows }.

duel-sim-title = Duel contre { $against }
duel-sim-first = Le premier à jouer a gagné { $share } % des parties.
duel-sim-races = Dans les armées victorieuses : { $races }.

# Le livre des règles.
duel-rule-muster = Chaque joueur a { $purse } pièces et quatre places. On achète à tour de rôle au même marché : un achat pour le premier, deux pour le second, puis un chacun. Passer clôt son recrutement, et qui passe le premier frappe le premier. Un joueur qui ne peut plus rien acheter passe.
duel-rule-units = La force et la protection d’une unité sont la somme de celles des armes de ses soldats debout : × 0,75 dans une horde, qui coûte un quart de moins, et × 1,5 dans un bataillon. Un soldat a 100 de vitalité.
duel-rule-runes = Une rune s’ajoute à toutes les armes d’une unité, après celles qu’elle porte déjà, et une unité en porte { $most } au plus. L’ordre compte : une épée qui reçoit +15 puis ×2 a 80 de force, et 65 dans l’autre sens.
duel-rule-battle = Pendant { $rounds } manches, chacun lance à son tour une unité qui n’a pas encore frappé sur l’ennemi de son choix. Un coup inflige sa force moins la protection de la cible, et ce qu’un soldat ne peut encaisser passe au suivant. L’initiative change de camp à chaque manche. À la dernière, toute force compte ×{ $finale }.
duel-rule-exposed = Une unité déjà frappée dans la manche est exposée : elle n’a plus de protection, même si ce coup a été paré. La dernière unité d’une armée à jouer s’abstient si elle ne peut blesser personne.
duel-rule-score = Qui a le plus de soldats debout l’emporte, et la vitalité départage les ex æquo. Le score est l’écart en soldats debout. Il n’y a ni dés ni secrets.
duel-leads = { $count } prêts, premier coup
duel-opens = l’expose
duel-share-won = J’ai battu { $rival } { $own } à { $theirs }.
duel-share-lost = J’ai perdu { $own } à { $theirs } contre { $rival }. Ferez-vous mieux ?
duel-card-first-blow = 1er coup
duel-refused-out-of-reach = Sur les ponts, ce couloir est hors de portée.

# Les terrains. Une règle a 66 colonnes, et une devise 50.
duel-rule-grounds = Au-delà du niveau facile, chaque duel a son terrain, qui change une règle pour les deux armées.
duel-show-ground = { $ground }. { $rule }
duel-ground-meadow = Prairie
duel-ground-bridges = Ponts
duel-ground-bridges-rule = Une unité ne frappe qu’en face, ou dans un couloir voisin.
duel-ground-bridges-motto = Ponts : on frappe en face, ou juste à côté
duel-ground-marsh = Marais
duel-ground-marsh-rule = La force plafonne à { $most }, avant le bonus de la finale.
duel-ground-marsh-motto = Marais : les runes plafonnent à { $most } de force
duel-ground-sands = Sables
duel-ground-sands-rule = Une unité qui frappe perd sa protection pour la manche.
duel-ground-sands-motto = Sables : qui frappe s’expose aussi
duel-ground-eclipse = Éclipse
duel-ground-eclipse-rule = La force compte ×{ $first } à la première manche.
duel-ground-eclipse-motto = Éclipse : force ×{ $first } à la manche 1
duel-tip-lanes = Les unités occupent les couloirs de haut en bas, dans l’ordre d’achat.
duel-last-round = Finale ×{ $finale }
duel-last-round-begins = Dernière manche, toute force ×{ $finale } : { $id ->
        [you] vous frappez
       *[other] { $who } frappe
    } en premier.
duel-next-opens = Ensuite : { $id ->
        [you] vous ouvrez
       *[other] { $who } ouvre
    }
duel-next-tie = À égalité, la santé décide : { $own } à { $theirs }
duel-turn-twice-next = Puis { $id ->
        [you] vous choisissez
       *[other] { $who } choisit
    } deux fois
duel-pass-opens = En passant : { $id ->
        [you] vous ouvrez
       *[other] { $who } ouvre
    }
duel-pass-fells = En passant : { $attacker } peut en abattre { $fallen } d’emblée

# Les talents des peuples. Un nom a 6 colonnes.
duel-talent-pounce = curée
duel-talent-pounce-rule = Curée des humains : force ×{ $times } sur une unité déjà frappée dans la manche.
duel-talent-rage = rage
duel-talent-rage-rule = Rage des orcs : eux seuls gardent toute leur force malgré leurs pertes.
duel-talent-regrow = regain
duel-talent-regrow-rule = Regain des trolls : +{ $care } de santé par manche, tant qu’il en reste un.
duel-talent-guard = garde
duel-talent-guard-rule = Garde des taurens : non exposés, ils prêtent { $percent } % de protection aux voisins.
