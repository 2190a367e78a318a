common-and = { $first } et { $last }
common-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
common-tab-hero = Héros
common-tab-arena = Arène
common-tab-colony = Colonie
common-tab-mail = Courrier
common-level-easy = facile
common-level-normal = normal
common-level-hard = difficile
common-status-offline = hors ligne
common-status-online = en ligne
common-status-in_combat = en combat
common-status-ko = KO
common-formation-horde = horde
common-formation-battalion = bataillon
common-formation-army = armée
common-rune-amplified = amplifié
common-rune-warded = protégé
common-rune-magic = magique
common-rune-fleeting = éphémère
common-rune-timed = temporaire
common-rune-vengeful = vengeur
common-rune-invisible = invisible
common-building = Bâtiment { $name }
common-house = maison { $family }
common-empty-house = maison vide
common-mode-minigames = Mini-jeux
common-mode-campaign = Campagne
common-mode-daily = Campagne du jour
common-mode-puzzle = Énigme du jour
common-mode-workshop = Atelier
common-mode-lessons = Leçons
common-mode-duel = Duel
common-two-players = à deux
common-founded = { $names } { $count ->
        [one] sort de l’œuf
       *[other] sortent de l’œuf
    }. Le jour 1 commence.
common-dealt = Nouvelle partie, graine { $seed }.
common-no-colony = Il n’y a pas encore de colonie : fondez-en une avec colony new et des noms.
common-refused-not-in-this-mode = Ce n’est pas possible dans ce mode.
common-refused-over = Cette partie est terminée.
common-refused-rivals-turn = C’est à votre adversaire de jouer.
common-help-empty = Supprimer tous les héros, unités, armes, tamagoshis et portes.
common-emptied = L’atelier est vide.
common-caveat-seen = entraînement
common-caveat-helped = entraînement, avec de l’aide
common-caveat-packs = avec un pack
common-cost-seen = Cette donne a déjà été vue : c’est un entraînement, qui ne rapporte rien.
common-cost-helped = Avec de l’aide, c’est un entraînement : ni record, ni médaille, ni rang.
common-cost-packs = Cette partie utilise un pack : elle ne rapporte ni médaille, ni rang.
