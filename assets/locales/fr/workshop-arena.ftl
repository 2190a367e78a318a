# What happened.
workshop-arena-player-joined = { $name } entre dans l’arène, avec { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }.
workshop-arena-player-selected = C’est { $name } qui paie, avec { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }.
workshop-arena-purse = { $name } a { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    } dans sa bourse.
workshop-arena-recruited = { $name } ({ $race }) s’engage pour { $cost ->
        [one] { $cost } pièce
       *[other] { $cost } pièces
    }. { $left }
workshop-arena-raised = { $name } ({ $formation }, { $count } × { $race }) coûte { $cost ->
        [one] { $cost } pièce
       *[other] { $cost } pièces
    }. { $left }
workshop-arena-left = Il reste { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    } à { $name }.
workshop-arena-enlisted = { $name } s’enrôle dans { $group }.
workshop-arena-forged = { $name } ({ $kind }) sort de la forge.
workshop-arena-equipped = { $name } empoigne { $weapon }.
workshop-arena-unequipped = { $name } reprend son arme ({ $kind }).
workshop-arena-improved = { $name } reçoit la rune « { $rune } » : force { $strength }, protection { $protection }.
workshop-arena-group-improved = { $name } reçoit la rune « { $rune } » sur { $count ->
        [one] { $count } arme
       *[other] { $count } armes
    } : force { $strength }, protection { $protection }.
workshop-arena-rune-gone = { $name } perd sa rune « { $kind } ».
workshop-arena-struck = { $damage ->
        [0] { $attacker } frappe { $target } sans lui faire de mal.
        [one] { $attacker } frappe { $target } et lui inflige { $damage } dégât.
       *[other] { $attacker } frappe { $target } et lui inflige { $damage } dégâts.
    }
workshop-arena-forecast = { $blow }. { $outcome }
workshop-arena-fell = { $name } tombe.
workshop-arena-lost-fighters = { $name } perd { $count ->
        [one] { $count } combattant
       *[other] { $count } combattants
    }.
workshop-arena-removed = { $members ->
        [0] { $name } quitte l’arène.
        [one] { $name } quitte l’arène avec son seul membre.
       *[other] { $name } quitte l’arène avec ses { $members } membres.
    }
workshop-arena-disbanded = { $name } n’a plus de membre et disparaît aussi.
workshop-arena-fatigue-on = La fatigue est activée.
workshop-arena-fatigue-off = La fatigue est désactivée.
workshop-arena-day-ended = La journée s’achève dans l’arène.

# Descriptions.
workshop-arena-unit = { $name }, { $kind } : force { $strength }, protection { $protection }, vitalité { $vitality }.
workshop-arena-weapon = { $name }, arme forgée ({ $kind }) : force { $strength }, protection { $protection }.
workshop-arena-fighter = Arme : { $weapon } ; { $feature }.
workshop-arena-feature = { $feature } : { $value }
workshop-arena-members = { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    } : { $names }.
workshop-arena-owner = Propriétaire : { $name }.
workshop-arena-runes = Runes : { $runes }.
workshop-arena-then = { ", puis " }
workshop-arena-days-left = { $count ->
        [one] encore { $count } jour
       *[other] encore { $count } jours
    }
workshop-arena-days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
workshop-arena-rune-with-days = { $kind }, { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
workshop-arena-rune-with-blows = { $kind }, { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
workshop-arena-coins = { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
workshop-arena-weapons = { $count ->
        [0] vide
        [one] { $count } arme
       *[other] { $count } armes
    }

# What each rune does.
workshop-arena-effect-amplified = La rune « amplifié » ajoute { $n } à la force.
workshop-arena-effect-warded = La rune « protégé » ajoute { $n } à la protection.
workshop-arena-effect-magic = La rune « magique » multiplie force et protection par { $n }.
workshop-arena-effect-fleeting = La rune « éphémère » double la force tant qu’il lui reste des coups.
workshop-arena-effect-timed = La rune « temporaire » double la force tant qu’il lui reste des jours.
workshop-arena-effect-vengeful = La rune « vengeur » ajoute { $n } à la force par tranche de { $step } de vitalité perdue.
workshop-arena-effect-invisible = La rune « invisible » divise par 2 la protection adverse, si tous les attaquants l’ont.

# The steps of a sum, and their rules.
workshop-arena-step-fatigue = fatigue
workshop-arena-step-members = { $count ->
        [one] { $count } combattant debout
       *[other] { $count } combattants debout
    }
workshop-arena-step-earlier = { $count } premières étapes
workshop-arena-step-total = Au total
workshop-arena-times-percent = × { $percent } %
workshop-arena-rule-weapon = Toute arme de ce type part de ces valeurs.
workshop-arena-rule-fatigue = Avec la fatigue, un combattant faiblit à mesure qu’il perd sa vitalité.
workshop-arena-rule-members = On additionne les valeurs des membres debout, runes et fatigue comprises.
workshop-arena-rule-formation = Ce type de groupe multiplie la somme de ses membres par { $multiplier }.
workshop-arena-rule-army = Une armée additionne ses généraux et ses groupes.
workshop-arena-rule-earlier = Agrandissez la fenêtre pour voir toutes les étapes.

# Refusals.
workshop-arena-unknown-race = La race « { $word } » n’existe pas. { $advice }
workshop-arena-unknown-kind = Le type d’arme « { $word } » n’existe pas. { $advice }
workshop-arena-unknown = Rien ne s’appelle { $name } dans l’arène.
workshop-arena-name-taken = Le nom { $name } est déjà pris dans l’arène.
workshop-arena-not-a-unit = { $name } est une arme, pas un combattant ni un groupe.
workshop-arena-not-a-fighter = { $name } est un groupe : choisissez un de ses combattants.
workshop-arena-not-a-group = { $name } est un combattant, pas un groupe.
workshop-arena-not-forged = Aucune arme forgée ne s’appelle { $name } : forgez-la d’abord.
workshop-arena-purse-short = Cela coûte { $cost ->
        [one] { $cost } pièce
       *[other] { $cost } pièces
    }, et { $name } n’en a que { $purse }.
workshop-arena-bad-size = Un groupe compte de 1 à { $limit } membres.
workshop-arena-too-many-units = L’arène accueille { $limit } combattants et groupes au plus.
workshop-arena-too-many-weapons = L’armurerie contient { $limit } armes au plus.
workshop-arena-too-many-players = L’arène accueille { $limit } joueurs au plus.
workshop-arena-already-enlisted = { $name } sert déjà dans { $group }.
workshop-arena-not-admitted = { $name } est un groupe, et seule une armée accueille des groupes.
workshop-arena-army-in-army = { $name } est une armée, et ne peut pas en rejoindre une autre.
workshop-arena-other-owner = { $name } est à { $owner } et { $group } à { $host } : il leur faut le même joueur.
workshop-arena-wielded = { $wielder } manie déjà { $weapon }.
workshop-arena-too-many-runes = Une arme porte { $limit } runes au plus.
workshop-arena-too-strong = Cette rune pourrait pousser l’arme au-delà de la limite de { $limit }.
workshop-arena-member-overload = { $member } ne peut pas recevoir cette rune : personne ne la reçoit. { $why }
workshop-arena-fallen = { $name } est à terre, et ne peut ni donner ni recevoir de coup.
workshop-arena-strikes-itself = { $name } ne peut pas se frapper.
workshop-arena-same-side = { $member } sert dans { $group } : ils ne peuvent pas se frapper.
workshop-arena-rune-needs-number = Il faut un nombre à la rune « { $kind } ».
workshop-arena-rune-takes-no-number = La rune « { $kind } » ne prend pas de nombre.
workshop-arena-rune-above-zero = Le nombre de la rune « { $kind } » doit être supérieur à 0.
workshop-arena-rune-whole-blows = Il faut un nombre entier de coups à la rune « { $kind } ».
workshop-arena-rune-whole-days = Il faut un nombre entier de jours à la rune « { $kind } ».
workshop-arena-no-target = { $name } n’a personne à frapper : recrutez quelqu’un.
workshop-arena-no-enlisting = Pour enrôler, il faut un groupe et une autre unité.
workshop-arena-no-fighter = Personne ne peut manier cette arme : recrutez un combattant.
workshop-arena-select-unit = Choisissez d’abord un combattant ou un groupe.
workshop-arena-select-thing = Choisissez d’abord une unité ou une arme.

# Commands.
workshop-arena-help-recruit = Recruter un combattant. TEXT est son trait, tiré au sort s’il manque.
workshop-arena-help-horde = Lever une horde : moins chère et moins forte que ses membres.
workshop-arena-help-battalion = Lever un bataillon : plus fort que ses membres.
workshop-arena-help-army = Lever une armée sous un général.
workshop-arena-help-enlist = Enrôler gratuitement une unité dans un groupe.
workshop-arena-help-forge = Forger une arme et la nommer.
workshop-arena-help-equip = Donner à un combattant une arme forgée, ou lui rendre la sienne.
workshop-arena-help-improve = Graver une rune sur une arme forgée, sur celle d’un combattant, ou sur celles de tous les combattants debout d’un groupe.
workshop-arena-help-attack = Porter un coup.
workshop-arena-help-fatigue = Décider si les blessures affaiblissent.
workshop-arena-help-purse = Fixer la bourse du joueur choisi.
workshop-arena-help-player = Créer ou choisir le joueur qui paie et reçoit les nouvelles unités. AMOUNT fixe sa bourse.
workshop-arena-help-remove = Retirer une unité avec ses membres, ou une arme forgée. Rien n’est remboursé.
workshop-arena-help-next = Finir la journée de l’arène : les runes temporaires perdent un jour.
workshop-arena-help-show = Décrire l’arène, ou une unité ou une arme.

# The screen.
workshop-arena-about = Recrutez des combattants, groupez-les, forgez des armes, empilez des runes, puis voyez qui blesse qui. Haut et bas parcourent la liste, droite déplie et gauche replie. Chaque formulaire montre son résultat avant que vous validiez.
workshop-arena-pays = { $name } paie
workshop-arena-strip-fatigue-on = avec fatigue
workshop-arena-strip-fatigue-off = sans fatigue
workshop-arena-strip-end-day = finir le jour
workshop-arena-armoury = Armurerie
workshop-arena-note-fallen = à terre
workshop-arena-note-hurt = vitalité { $vitality }
workshop-arena-damage = { $damage ->
        [0] aucun dégât
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
workshop-arena-strength = Force
workshop-arena-protection = Protection
workshop-arena-cost = Coût
workshop-arena-vitality = Vitalité { $vitality } sur { $full }
workshop-arena-standing = { $standing } debout sur { $fighters }
workshop-arena-wielder = { $name } la manie.
workshop-arena-no-wielder = Personne ne la manie.
workshop-arena-card-kind = { $kind }, à { $owner }
workshop-arena-card-forged = arme forgée
workshop-arena-card-pays = Ce joueur paie et reçoit les nouvelles unités.
workshop-arena-card-waits = Un autre joueur paie les nouvelles unités.
workshop-arena-card-armoury = Forger ne coûte rien. Tout combattant peut prendre une arme forgée, si elle est libre.
workshop-arena-verdict = Dégâts prévus sur { $name } : { $damage }.
workshop-arena-reason = Force { $strength }, moins protection { $protection }.
workshop-arena-reason-invisible = Invisible : force { $strength }, moins la moitié d’une protection de { $protection }.
workshop-arena-rival-fallen = { $name } est à terre.
workshop-arena-aside-blows = Dégâts face à chaque unité
workshop-arena-aside-deals = Infligés
workshop-arena-aside-takes = Subis
workshop-arena-aside-units = Unités
workshop-arena-aside-weapons = Armes forgées
workshop-arena-explain-payer = Ce joueur paie et reçoit les nouvelles unités. Cliquez pour en changer.
workshop-arena-explain-purse = La bourse qui paie. Cliquez pour en fixer le montant.
workshop-arena-explain-end-day = Finir la journée ôte un jour à chaque rune temporaire.
workshop-arena-explain-vitality = Les coups ôtent de la vitalité. À 0, le combattant tombe.
workshop-arena-explain-open = Cliquez pour replier cette liste.
workshop-arena-explain-folded = { $count ->
        [one] Cliquez pour déplier une ligne.
       *[other] Cliquez pour déplier { $count } lignes.
    }
workshop-arena-explain-dummy = Ce n’est qu’un mannequin de paille. Cliquez pour recruter un adversaire.
workshop-arena-advice-recruit = Appuyez sur { $key } pour recruter un combattant.
workshop-arena-advice-player = Appuyez sur { $key } pour que ce joueur soit celui qui paie.
workshop-arena-advice-attack = Appuyez sur { $key } pour frapper. Les dégâts s’affichent avant le coup.
workshop-arena-advice-group = Appuyez sur { $unfold } pour déplier un groupe, et sur { $fold } pour le replier.
workshop-arena-advice-fallen = Appuyez sur { $undo } pour annuler, ou sur { $key } pour retirer cette unité.
workshop-arena-advice-forge = Appuyez sur { $key } pour forger une arme.
workshop-arena-advice-weapon = Appuyez sur { $key } pour graver une rune. Leur ordre compte.

# Forms.
workshop-arena-form-for = { $name } : { $title }
workshop-arena-who-pays = Qui paie ?
workshop-arena-player-entry = { $name }, { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }
workshop-arena-new-player = Nouveau joueur
workshop-arena-own-weapon = son arme d’origine
workshop-arena-field-name = Nom
workshop-arena-field-race = Race
workshop-arena-field-trait = Trait (facultatif)
workshop-arena-field-count = Effectif
workshop-arena-field-weapon = Arme
workshop-arena-field-rune = Rune
workshop-arena-field-number = Nombre
workshop-arena-field-fighter = Combattant
workshop-arena-field-group = Groupe
workshop-arena-field-unit = Unité
workshop-arena-field-target = Cible
workshop-arena-field-coins = Pièces

# Keys.
workshop-arena-make-pay = choisir
workshop-arena-key-attack = frapper
workshop-arena-key-attack-help = Porter un coup
workshop-arena-key-recruit = recruter
workshop-arena-key-recruit-help = Recruter un combattant
workshop-arena-key-horde = horde
workshop-arena-key-horde-help = Lever une horde
workshop-arena-key-battalion = bataillon
workshop-arena-key-battalion-help = Lever un bataillon
workshop-arena-key-army = armée
workshop-arena-key-army-help = Lever une armée sous un général
workshop-arena-key-enlist = enrôler
workshop-arena-key-enlist-help = Enrôler dans un groupe
workshop-arena-key-forge = forger
workshop-arena-key-forge-help = Forger une arme
workshop-arena-key-equip = équiper
workshop-arena-key-equip-help = Changer d’arme
workshop-arena-key-improve = rune
workshop-arena-key-improve-help = Graver une rune
workshop-arena-key-remove = retirer
workshop-arena-key-remove-help = Retirer l’unité ou l’arme choisie
workshop-arena-key-player = joueur
workshop-arena-key-player-help = Changer le joueur qui paie, ou en ajouter un
workshop-arena-key-purse = bourse
workshop-arena-key-purse-help = Fixer la bourse
workshop-arena-key-fatigue = fatigue
workshop-arena-key-fatigue-help = Activer ou désactiver la fatigue

# The rule book.
workshop-arena-book-players = Chaque joueur a une bourse, de { $purse } pièces au départ. Le joueur choisi paie et reçoit les nouvelles unités. Un groupe n’accueille que les unités de son joueur, mais toute unité peut en frapper une autre.
workshop-arena-book-removing = Retirer une unité ou une arme forgée libère son nom, sans rien rembourser. Un groupe emmène ses membres avec lui, et disparaît quand il perd le dernier.
