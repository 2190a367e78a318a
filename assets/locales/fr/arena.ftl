# What happened.
arena-player-joined = { $name } entre dans l’arène, avec { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }.
arena-player-selected = C’est { $name } qui paie, avec { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }.
arena-purse = { $name } a { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    } dans sa bourse.
arena-recruited = { $name } ({ $race }) s’engage pour { $cost ->
        [one] { $cost } pièce
       *[other] { $cost } pièces
    }. { $left }
arena-raised = { $name } ({ $formation }, { $count } × { $race }) coûte { $cost ->
        [one] { $cost } pièce
       *[other] { $cost } pièces
    }. { $left }
arena-left = Il reste { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    } à { $name }.
arena-enlisted = { $name } s’enrôle dans { $group }.
arena-forged = { $name } ({ $kind }) sort de la forge.
arena-equipped = { $name } empoigne { $weapon }.
arena-unequipped = { $name } reprend son arme ({ $kind }).
arena-improved = { $name } reçoit la rune « { $rune } » : force { $strength }, protection { $protection }.
arena-rune-gone = { $name } perd sa rune « { $kind } ».
arena-struck = { $damage ->
        [0] { $attacker } frappe { $target } sans lui faire de mal.
        [one] { $attacker } frappe { $target } et lui inflige { $damage } dégât.
       *[other] { $attacker } frappe { $target } et lui inflige { $damage } dégâts.
    }
arena-forecast = { $blow }. { $outcome }
arena-fell = { $name } tombe.
arena-lost-fighters = { $name } perd { $count ->
        [one] { $count } combattant
       *[other] { $count } combattants
    }.
arena-removed = { $members ->
        [0] { $name } quitte l’arène.
        [one] { $name } quitte l’arène avec son seul membre.
       *[other] { $name } quitte l’arène avec ses { $members } membres.
    }
arena-disbanded = { $name } n’a plus de membre et disparaît aussi.
arena-fatigue-on = La fatigue est activée.
arena-fatigue-off = La fatigue est désactivée.
arena-day-ended = La journée s’achève dans l’arène.

# Descriptions.
arena-unit = { $name }, { $kind } : force { $strength }, protection { $protection }, vitalité { $vitality }.
arena-weapon = { $name }, arme forgée ({ $kind }) : force { $strength }, protection { $protection }.
arena-fighter = Arme : { $weapon } ; { $feature }.
arena-feature = { $feature } : { $value }
arena-members = { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    } : { $names }.
arena-owner = Propriétaire : { $name }.
arena-runes = Runes : { $runes }.
arena-then = { ", puis " }
arena-days-left = { $count ->
        [one] encore { $count } jour
       *[other] encore { $count } jours
    }
arena-days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
arena-rune-with-days = { $kind }, { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
arena-rune-with-blows = { $kind }, { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
arena-coins = { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
arena-weapons = { $count ->
        [0] vide
        [one] { $count } arme
       *[other] { $count } armes
    }

# What each rune does.
arena-effect-amplified = La rune « amplifié » ajoute { $n } à la force.
arena-effect-warded = La rune « protégé » ajoute { $n } à la protection.
arena-effect-magic = La rune « magique » multiplie force et protection par { $n }.
arena-effect-fleeting = La rune « éphémère » double la force tant qu’il lui reste des coups.
arena-effect-timed = La rune « temporaire » double la force tant qu’il lui reste des jours.
arena-effect-vengeful = La rune « vengeur » ajoute { $n } à la force par tranche de { $step } de vitalité perdue.
arena-effect-invisible = La rune « invisible » divise par 2 la protection adverse, si tous les attaquants l’ont.

# The steps of a sum, and their rules.
arena-step-fatigue = fatigue
arena-step-members = { $count ->
        [one] { $count } combattant debout
       *[other] { $count } combattants debout
    }
arena-step-earlier = { $count } premières étapes
arena-step-total = Au total
arena-times-percent = × { $percent } %
arena-rule-weapon = Toute arme de ce type part de ces valeurs.
arena-rule-fatigue = Avec la fatigue, un combattant faiblit à mesure qu’il perd sa vitalité.
arena-rule-members = On additionne les valeurs des membres debout, runes et fatigue comprises.
arena-rule-formation = Ce type de groupe multiplie la somme de ses membres par { $multiplier }.
arena-rule-army = Une armée additionne ses généraux et ses groupes.
arena-rule-earlier = Agrandissez la fenêtre pour voir toutes les étapes.

# Refusals.
arena-unknown-race = La race « { $word } » n’existe pas. { $advice }
arena-unknown-kind = Le type d’arme « { $word } » n’existe pas. { $advice }
arena-unknown = Rien ne s’appelle { $name } dans l’arène.
arena-name-taken = Le nom { $name } est déjà pris dans l’arène.
arena-not-a-unit = { $name } est une arme, pas un combattant ni un groupe.
arena-not-a-fighter = { $name } est un groupe : choisissez un de ses combattants.
arena-not-a-group = { $name } est un combattant, pas un groupe.
arena-not-forged = Aucune arme forgée ne s’appelle { $name } : forgez-la d’abord.
arena-purse-short = Cela coûte { $cost ->
        [one] { $cost } pièce
       *[other] { $cost } pièces
    }, et { $name } n’en a que { $purse }.
arena-bad-size = Un groupe compte de 1 à { $limit } membres.
arena-too-many-units = L’arène accueille { $limit } combattants et groupes au plus.
arena-too-many-weapons = L’armurerie contient { $limit } armes au plus.
arena-too-many-players = L’arène accueille { $limit } joueurs au plus.
arena-already-enlisted = { $name } sert déjà dans { $group }.
arena-not-admitted = { $name } est un groupe, et seule une armée accueille des groupes.
arena-army-in-army = { $name } est une armée, et ne peut pas en rejoindre une autre.
arena-other-owner = { $name } est à { $owner } et { $group } à { $host } : il leur faut le même joueur.
arena-wielded = { $wielder } manie déjà { $weapon }.
arena-too-many-runes = Une arme porte { $limit } runes au plus.
arena-too-strong = Cette rune pourrait pousser l’arme au-delà de la limite de { $limit }.
arena-fallen = { $name } est à terre, et ne peut ni donner ni recevoir de coup.
arena-strikes-itself = { $name } ne peut pas se frapper.
arena-same-side = { $member } sert dans { $group } : ils ne peuvent pas se frapper.
arena-rune-needs-number = Il faut un nombre à la rune « { $kind } ».
arena-rune-takes-no-number = La rune « { $kind } » ne prend pas de nombre.
arena-rune-above-zero = Le nombre de la rune « { $kind } » doit être supérieur à 0.
arena-rune-whole-blows = Il faut un nombre entier de coups à la rune « { $kind } ».
arena-rune-whole-days = Il faut un nombre entier de jours à la rune « { $kind } ».
arena-no-target = { $name } n’a personne à frapper : recrutez quelqu’un.
arena-no-enlisting = Pour enrôler, il faut un groupe et une autre unité.
arena-no-fighter = Personne ne peut manier cette arme : recrutez un combattant.
arena-select-unit = Choisissez d’abord un combattant ou un groupe.
arena-select-thing = Choisissez d’abord une unité ou une arme.

# Commands.
arena-help-recruit = Recruter un combattant. TEXT est son trait, tiré au sort s’il manque.
arena-help-horde = Lever une horde : moins chère et moins forte que ses membres.
arena-help-battalion = Lever un bataillon : plus fort que ses membres.
arena-help-army = Lever une armée sous un général.
arena-help-enlist = Enrôler gratuitement une unité dans un groupe.
arena-help-forge = Forger une arme et la nommer.
arena-help-equip = Donner à un combattant une arme forgée, ou lui rendre la sienne.
arena-help-improve = Graver une rune sur une arme forgée, ou sur celle d’un combattant.
arena-help-attack = Porter un coup.
arena-help-fatigue = Décider si les blessures affaiblissent.
arena-help-purse = Fixer la bourse du joueur choisi.
arena-help-player = Créer ou choisir le joueur qui paie et reçoit les nouvelles unités. AMOUNT fixe sa bourse.
arena-help-remove = Retirer une unité avec ses membres, ou une arme forgée. Rien n’est remboursé.
arena-help-next = Finir la journée de l’arène : les runes temporaires perdent un jour.
arena-help-show = Décrire l’arène, ou une unité ou une arme.

# The screen.
arena-about = Recrutez des combattants, groupez-les, forgez des armes, empilez des runes, puis voyez qui blesse qui. Haut et bas parcourent la liste, droite déplie et gauche replie. Chaque formulaire montre son résultat avant que vous validiez.
arena-pays = { $name } paie
arena-strip-fatigue-on = avec fatigue
arena-strip-fatigue-off = sans fatigue
arena-strip-end-day = finir le jour
arena-armoury = Armurerie
arena-note-fallen = à terre
arena-note-hurt = vitalité { $vitality }
arena-damage = { $damage ->
        [0] aucun dégât
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
arena-strength = Force
arena-protection = Protection
arena-cost = Coût
arena-vitality = Vitalité { $vitality } sur { $full }
arena-standing = { $standing } debout sur { $fighters }
arena-wielder = { $name } la manie.
arena-no-wielder = Personne ne la manie.
arena-card-kind = { $kind }, à { $owner }
arena-card-forged = arme forgée
arena-card-pays = Ce joueur paie et reçoit les nouvelles unités.
arena-card-waits = Un autre joueur paie les nouvelles unités.
arena-card-armoury = Forger ne coûte rien. Tout combattant peut prendre une arme forgée, si elle est libre.
arena-verdict = Dégâts prévus sur { $name } : { $damage }.
arena-reason = Force { $strength }, moins protection { $protection }.
arena-reason-invisible = Invisible : force { $strength }, moins la moitié d’une protection de { $protection }.
arena-rival-fallen = { $name } est à terre.
arena-aside-blows = Dégâts face à chaque unité
arena-aside-deals = Infligés
arena-aside-takes = Subis
arena-aside-units = Unités
arena-aside-weapons = Armes forgées
arena-explain-payer = Ce joueur paie et reçoit les nouvelles unités. Cliquez pour en changer.
arena-explain-purse = La bourse qui paie. Cliquez pour en fixer le montant.
arena-explain-end-day = Finir la journée ôte un jour à chaque rune temporaire.
arena-explain-vitality = Les coups ôtent de la vitalité. À 0, le combattant tombe.
arena-explain-open = Cliquez pour replier cette liste.
arena-explain-folded = { $count ->
        [one] Cliquez pour déplier une ligne.
       *[other] Cliquez pour déplier { $count } lignes.
    }
arena-explain-dummy = Ce n’est qu’un mannequin de paille. Cliquez pour recruter un adversaire.
arena-advice-recruit = Appuyez sur { $key } pour recruter un combattant.
arena-advice-player = Appuyez sur { $key } pour que ce joueur soit celui qui paie.
arena-advice-attack = Appuyez sur { $key } pour frapper. Les dégâts s’affichent avant le coup.
arena-advice-group = Appuyez sur { $unfold } pour déplier un groupe, et sur { $fold } pour le replier.
arena-advice-fallen = Appuyez sur { $undo } pour annuler, ou sur { $key } pour retirer cette unité.
arena-advice-forge = Appuyez sur { $key } pour forger une arme.
arena-advice-weapon = Appuyez sur { $key } pour graver une rune. Leur ordre compte.

# Forms.
arena-form-for = { $name } : { $title }
arena-who-pays = Qui paie ?
arena-player-entry = { $name }, { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }
arena-new-player = Nouveau joueur
arena-own-weapon = son arme d’origine
arena-field-name = Nom
arena-field-race = Race
arena-field-trait = Trait (facultatif)
arena-field-count = Effectif
arena-field-weapon = Arme
arena-field-rune = Rune
arena-field-number = Nombre
arena-field-fighter = Combattant
arena-field-group = Groupe
arena-field-unit = Unité
arena-field-target = Cible
arena-field-coins = Pièces

# Keys.
arena-make-pay = choisir
arena-key-attack = frapper
arena-key-attack-help = Porter un coup
arena-key-recruit = recruter
arena-key-recruit-help = Recruter un combattant
arena-key-horde = horde
arena-key-horde-help = Lever une horde
arena-key-battalion = bataillon
arena-key-battalion-help = Lever un bataillon
arena-key-army = armée
arena-key-army-help = Lever une armée sous un général
arena-key-enlist = enrôler
arena-key-enlist-help = Enrôler dans un groupe
arena-key-forge = forger
arena-key-forge-help = Forger une arme
arena-key-equip = équiper
arena-key-equip-help = Changer d’arme
arena-key-improve = rune
arena-key-improve-help = Graver une rune
arena-key-remove = retirer
arena-key-remove-help = Retirer l’unité ou l’arme choisie
arena-key-player = joueur
arena-key-player-help = Changer le joueur qui paie, ou en ajouter un
arena-key-purse = bourse
arena-key-purse-help = Fixer la bourse
arena-key-fatigue = fatigue
arena-key-fatigue-help = Activer ou désactiver la fatigue

# The rule book.
arena-book-players = Chaque joueur a une bourse, de { $purse } pièces au départ. Le joueur choisi paie et reçoit les nouvelles unités. Un groupe n’accueille que les unités de son joueur, mais toute unité peut en frapper une autre.
arena-book-removing = Retirer une unité ou une arme forgée libère son nom, sans rien rembourser. Un groupe emmène ses membres avec lui, et disparaît quand il perd le dernier.
