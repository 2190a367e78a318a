common-and = { $first } et { $last }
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
common-mode-daily = Défi du jour
common-mode-workshop = Atelier
common-founded = { $names } { $count ->
        [one] sort de l’œuf
       *[other] sortent de l’œuf
    }. Le jour 1 commence.
common-dealt = { $game } : nouvelle partie, graine { $seed }.
common-no-colony = Il n’y a pas encore de colonie : fondez-en une avec colony new et des noms.
common-not-in-this-mode = Ce n’est pas possible dans ce mode.
common-over = Cette partie est terminée.
