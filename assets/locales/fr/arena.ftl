arena-recruited = { $name } ({ $race }) s’engage pour { $cost }. { $left }
arena-raised = Vous levez { $name } ({ $formation }, { $count } × { $race }) pour { $cost }. { $left }
arena-enlisted = { $name } s’enrôle dans { $group }.
arena-forged = { $name } ({ $kind }) sort de la forge.
arena-equipped = { $name } empoigne { $weapon }.
arena-unequipped = { $name } reprend son arme ({ $kind }).
arena-improved = { $name } reçoit la rune { $rune } : force { $strength }, protection { $protection }.
arena-struck = { $attacker } frappe { $target } et inflige { $damage }.
arena-fell = { $name } tombe.
arena-lost-fighters = { $name } perd { $count ->
        [one] { $count } combattant
       *[other] { $count } combattants
    }.
arena-fatigue-on = La fatigue est activée.
arena-fatigue-off = La fatigue est désactivée.
arena-purse = { $name } a { $purse } dans sa bourse.
arena-feature = { $feature } : { $value }
arena-unit = { $name }, { $kind } : force { $strength }, protection { $protection }, vitalité { $vitality }.
arena-weapon = { $name }, arme forgée ({ $kind }) : force { $strength }, protection { $protection }.
arena-runes = Runes : { $runes }.
arena-fighter = Arme : { $weapon } ; { $feature }.
arena-members = { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    } : { $names }.

# Refusals.
arena-unknown-race = La race « { $word } » n’existe pas. { $advice }
arena-unknown-kind = Le type d’arme « { $word } » n’existe pas. { $advice }
arena-unknown = Rien ne s’appelle { $name } dans l’arène.
arena-name-taken = Le nom { $name } est déjà pris dans l’arène.
arena-not-a-unit = { $name } est une arme, pas un combattant ni un groupe.
arena-not-a-fighter = { $name } est un groupe : choisissez un de ses combattants.
arena-not-a-group = { $name } est un combattant, pas un groupe.
arena-not-forged = Aucune arme forgée ne s’appelle { $name } : forgez-la d’abord.
arena-purse-short = Cela coûte { $cost }, et { $name } n’a que { $purse } dans sa bourse.
arena-bad-size = Un groupe compte de 1 à { $limit } membres.
arena-too-many-units = L’arène accueille { $limit } combattants et groupes au plus.
arena-too-many-weapons = L’armurerie contient { $limit } armes au plus.
arena-already-enlisted = { $name } fait déjà partie de { $group }.
arena-not-admitted = { $name } ne peut pas rejoindre ce groupe ({ $formation }) : seule une armée accueille des groupes, et jamais une autre armée.
arena-wielded = { $wielder } manie déjà { $weapon }.
arena-too-many-runes = Une arme porte { $limit } runes au plus.
arena-too-strong = Cette rune pourrait pousser l’arme au-delà de la limite de { $limit }.
arena-fallen = { $name } est à terre, et ne peut ni donner ni recevoir de coup.
arena-strikes-itself = { $name } ne peut pas se frapper.
arena-same-side = { $member } fait partie de { $group } : ils ne peuvent pas se frapper.
arena-rune-needs-number = Il faut un nombre à la rune « { $kind } ».
arena-rune-takes-no-number = La rune « { $kind } » ne prend pas de nombre.
arena-rune-above-zero = Le nombre de la rune « { $kind } » doit être supérieur à 0.
arena-rune-whole-blows = Il faut un nombre entier de coups à la rune « { $kind } ».

# Commands.
arena-help-recruit = Recruter un combattant. TEXT est son trait, tiré au sort s’il manque.
arena-help-horde = Lever une horde : bon marché, et plus faible que sa somme.
arena-help-battalion = Lever un bataillon : plus fort que sa somme.
arena-help-army = Lever une armée sous un général.
arena-help-enlist = Enrôler gratuitement une unité dans un groupe.
arena-help-forge = Forger une arme et la nommer.
arena-help-equip = Donner à un combattant une arme forgée, ou lui rendre la sienne.
arena-help-improve = Graver une rune sur une arme forgée, ou sur celle d’un combattant.
arena-help-attack = Porter un coup.
arena-help-fatigue = Décider si les blessures affaiblissent.
arena-help-purse = Fixer la bourse du joueur choisi.
arena-help-show = Décrire l’arène, ou une unité ou une arme.
arena-forecast = { $blow }. { $outcome }

# The screen.
arena-about = Recrutez des combattants, groupez-les, forgez des armes, empilez des runes, puis voyez qui blesse qui. Haut et bas parcourent les effectifs, droite mène à l’armurerie. Chaque formulaire montre son résultat avant que vous validiez.
arena-roster = Effectifs
arena-armoury = Armurerie
arena-armoury-empty = Aucune arme n’a été forgée.
arena-purse-short-label = bourse { $purse }
arena-tired = fatigue · { $purse }
arena-strength = Force
arena-protection = Prot
arena-vitality = Vie
arena-strength-is = Force { $strength }
arena-protection-is = Prot { $protection }
arena-holds = Arme : { $weapon }
arena-standing = { $standing } debout sur { $fighters }
arena-multiplier = { $formation } : somme × { $multiplier }
arena-wielder = Entre les mains de { $name }.
arena-no-wielder = Personne ne la manie.
arena-own-weapon = son arme d’origine
arena-no-group = Il n’y a aucun groupe où s’enrôler : levez-en un.
arena-no-target = Il n’y a personne à frapper : recrutez quelqu’un.
arena-advice-recruit = Appuyez sur { $key } pour recruter un combattant.
arena-advice-attack = Choisissez une unité, puis { $key } : les dégâts s’affichent avant le coup.
arena-advice-weapon = Appuyez sur { $key } pour graver une rune. Leur ordre compte.
arena-form-for = { $name } : { $title }
arena-field-race = Race
arena-field-trait = Trait (facultatif)
arena-field-count = Effectif
arena-field-weapon = Arme
arena-field-rune = Rune
arena-field-group = Groupe
arena-field-unit = Unité
arena-field-target = Cible
arena-field-coins = Pièces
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
arena-key-fatigue = fatigue
arena-key-fatigue-help = Activer ou désactiver la fatigue
arena-key-purse = bourse
arena-key-purse-help = Fixer la bourse
arena-would-deal = Son coup ferait
arena-left = Il reste { $purse } à { $name }.
arena-player-joined = { $name } entre dans l’arène, avec { $purse } dans sa bourse.
arena-player-selected = C’est { $name } qui paie, avec { $purse } dans sa bourse.
arena-rune-gone = { $name } perd sa rune « { $kind } ».
arena-removed = { $members ->
        [0] { $name } quitte l’arène.
        [one] { $name } quitte l’arène avec son seul membre.
       *[other] { $name } quitte l’arène avec ses { $members } membres.
    }
arena-disbanded = { $name } n’a plus de membre et disparaît aussi.
arena-day-ended = La journée s’achève dans l’arène.
arena-owner = Propriétaire : { $name }.
arena-too-many-players = L’arène accueille { $limit } joueurs au plus.
arena-other-owner = { $name } appartient à { $owner }, et { $group } à { $host } : un groupe n’accueille que les unités de son joueur.
arena-rune-whole-days = Il faut un nombre entier de jours à la rune « { $kind } ».
arena-help-player = Créer ou choisir le joueur qui paie et reçoit les nouvelles unités. AMOUNT fixe sa bourse.
arena-help-remove = Retirer une unité avec ses membres, ou une arme forgée. Rien n’est remboursé.
arena-help-next = Finir la journée de l’arène : les runes temporaires perdent un jour.
