screen-too-small = La fenêtre est trop petite : { $columns }×{ $rows }. Quatrefoil a besoin de { $width }×{ $height }, et vous attend.
screen-notice = À savoir
screen-day = Jour { $day } sur { $days }
screen-paused = en pause
screen-waiting = Le chrono vous attend : appuyez sur une touche.
screen-no-timer = Aucun chrono ne tourne.
screen-hint = Indice : { $reason } { $way }
screen-undone = Annulé : { $command }
screen-nothing-to-undo = Il n’y a rien à annuler ici.
screen-messages = Messages
screen-before-dusk = Avant le soir
screen-end-day = Finir la journée
screen-not-yet = Pas encore
screen-give-up = Cette partie n’est pas finie. Recommencer, c’est l’abandonner.

# Hints of the overlays.
screen-move = déplacer
screen-scroll = défiler
screen-field = champ
screen-change = changer
screen-accept = valider
screen-cancel = annuler
screen-complete = compléter
screen-history = historique
screen-command = Commande
screen-help = Aide
screen-help-here = Touches de cet écran
screen-help-everywhere = Touches communes

# The title screen and the menus.
screen-continue = Continuer
screen-continue-save = Continuer : { $save }
screen-saves = Sauvegardes
screen-scores = Scores
screen-settings = Réglages
screen-quit = Quitter
screen-menu = Menu
screen-keep-playing = Continuer à jouer
screen-to-title = Écran titre
screen-save-and-quit = Sauvegarder et quitter
screen-new-game = Nouvelle partie
screen-new-untimed = Nouvelle partie, sans chrono
screen-new-rush = Nouvelle partie, chrono de { $seconds } secondes par jour
screen-save-running = { $mode }, { $level }, jour { $day }, graine { $seed }
screen-save-open = { $mode }, { $level }, graine { $seed }
screen-save-between = { $mode }, { $level }, entre deux parties
screen-save-finished = { $mode }, { $level }, score final { $score }
screen-save-unreadable = abîmée ; sa copie de secours sera essayée
screen-about-minigames = Quatre jeux courts, à jouer séparément
screen-about-campaign = Les quatre jeux réunis, en une demi-heure
screen-about-daily = La même pour tous, renouvelée à minuit UTC
screen-about-puzzle = Qui a déménagé où ? Une nouvelle rue chaque jour
screen-about-duel = Deux armées : affrontez un rival ou un ami
screen-about-workshop = Un bac à sable, sans score
screen-about-saves = Vos parties, et la place qu’elles prennent
screen-about-settings = La langue, le thème, le chrono, les animations
screen-about-quit = La ville saura vous attendre

# Scores.
screen-scores-none = Aucune partie n’est encore terminée. Un mini-jeu ne prend que quelques minutes.
screen-scores-best = record { $best } (graine { $seed }) ; dernier score { $last } ; { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
screen-scores-no-best = entraînement seulement ; dernier score { $last } ; { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
screen-scores-pets = { $pets ->
        [one] { $pets } tamagoshi
       *[other] { $pets } tamagoshis
    }
screen-scores-all-four = Les quatre mini-jeux
screen-scores-mean = { $mean }, la moyenne de vos quatre records
screen-ending-all-four = Moyenne : { $mean }
screen-scores-packs = avec packs
screen-scores-rules = règles { $rules }
screen-scores-daily = { $result }, score { $score } ({ $table }) { $unscored }
screen-scores-won = victoire
screen-scores-lost = défaite
screen-scores-helped = entraînement

# Settings.
screen-settings-mistakes = Erreurs dans les réglages
screen-settings-file = Les touches se changent dans { $path }
screen-seconds = { $value } secondes
screen-setting-language = Langue
screen-setting-theme = Thème
screen-setting-pace = Durée d’un jour
screen-setting-animations = Animations
screen-setting-tips = Astuces
screen-setting-ascii = ASCII seulement
screen-setting-mouse = Souris
screen-about-setting-mouse = Clic, survol et molette. Désactivez-la pour sélectionner du texte.
screen-setting-pause_when_idle = Le chrono vous attend
screen-about-setting-language = Les commandes sont les mêmes dans toutes les langues.
screen-about-setting-theme = « automatique » peint son propre fond si le terminal a assez de couleurs. « terminal » garde le vôtre. NO_COLOR l’emporte sur tout thème.
screen-about-setting-pace = La durée d’un jour de la colonie, dans les mini-jeux et à l’atelier.
screen-about-setting-animations = De courtes scènes qui montrent ce qui s’est passé. Une touche les abrège.
screen-about-setting-tips = Chaque conseil n’est donné qu’une fois, au moment où il sert.
screen-about-setting-ascii = Pour les terminaux et les polices sans Unicode.
screen-about-setting-pause_when_idle = Le chrono attend si vous n’avez rien fait de la journée, ou s’il reste un tamagoshi à bout à secourir.
screen-about-lessons = Une courte leçon pour chacun des quatre jeux
screen-value-auto = automatique
screen-value-en = English
screen-value-fr = Français
screen-value-terminal = terminal
screen-value-dark = sombre
screen-value-light = clair
screen-value-mono = mono
screen-value-manual = sans chrono
screen-value-true = oui
screen-value-false = non
screen-close = fermer

# The header, and what hovering over it says.
screen-clock-rush = Chrono
screen-explain-menu = Le menu : règles, réglages, scores et écran titre.
screen-explain-call = Ce point signale que l’onglet { $tab } vous attend encore aujourd’hui.
screen-explain-day = Une partie dure { $days } jours.
screen-explain-seed = La graine décide du hasard : même graine et même niveau, même partie.
screen-explain-clock = Quand ce chrono arrive à zéro, la journée de la colonie se termine.
screen-explain-rush = Quand ce chrono arrive à zéro, la nuit tombe sur les quatre onglets.
screen-explain-unstarted = Votre premier coup le lance : { $seconds } s par jour. Il se coupe dans les réglages.

# The line under a finished game.
screen-ending-score = Score { $score }
screen-ending-best-possible = Meilleur possible { $par }
screen-ending-to-beat = L’ordinateur : { $par }
screen-ending-matched = À égalité avec l’ordinateur
screen-ending-beaten = Bat l’ordinateur ({ $par })
screen-ending-practice = Hors classement
screen-ending-new-best = Nouveau record !
screen-ending-best = Record { $best }
screen-ending-seed = Graine { $seed }

# The clock.
screen-clock-resume = reprendre
screen-clock-waits = attend
screen-clock-elsewhere = Le chrono de la colonie se lance depuis son onglet : appuyez sur { $key }.
screen-clock-holds = Le chrono de la colonie attend : { $name } a besoin de vous. Allez-y avec { $key }.
screen-clock-holds-here = Le chrono attend : { $name } a besoin de vous. { $key } le relance.
screen-elsewhere = { $tab } : { $news }

# Keys that did nothing.
screen-key-unknown = La touche { $key } ne fait rien ici. { $help } affiche l’aide.
screen-key-held = Double appui sur { $key } ignoré : l’action est définitive. Appuyez de nouveau.

# Questions.
screen-empty = Vider l’atelier
screen-empty-warning = Héros, unités, armes, tamagoshis et portes : tout sera supprimé. Vous pourrez encore annuler.
screen-empty-keep = Tout garder
screen-empty-confirm = Tout supprimer
screen-unsaved-title = Partie non sauvegardée
screen-unsaved-question = Si vous partez maintenant, les coups joués depuis la dernière sauvegarde seront perdus.
screen-unsaved-retry = Réessayer
screen-unsaved-leave = Partir quand même
screen-help-mouse = Un clic sélectionne, un second clic agit. Les touches affichées en bas sont des boutons. Survolez un élément pour en lire l’explication.

# Replays and archived saves.
screen-storage = Faire de la place
screen-storage-replays = Replays : { $count }, soit { $size }.
screen-storage-archives = Sauvegardes archivées : { $count }, soit { $size }.
screen-storage-replay = Replay   { $about }
screen-storage-archive = Archive  { $about }
screen-storage-done = Terminé
screen-delete-replays = Supprimer tous les replays
screen-delete-archives = Supprimer toutes les archives
screen-delete-warning = { $count ->
        [one] Une partie sera supprimée
       *[other] { $count } parties seront supprimées
    } pour de bon, ce qui libère { $size }. Vos scores restent.
screen-delete-keep = Garder
screen-delete-confirm = Supprimer
screen-kilobytes = { $size } ko
screen-megabytes = { $size } Mo
screen-skip = Une touche ou un clic abrège la scène
screen-menu-hint = menu
screen-colony-has-no-undo = Dans la colonie, rien ne s’annule : les dés ont déjà parlé.
screen-next-tab = Tout est fait ici. Appuyez sur { $key } pour l’onglet { $tab }.
screen-clock-runs = Le chrono démarre : { $seconds } s par jour. { $key } l’arrête.
screen-clock-runs-kindly = Rien ne presse : le chrono attend qui a besoin de vous. { $key } l’arrête.
screen-clock-runs-later = Rien ne presse : le chrono ne part qu’après le repas et le jouet.
screen-clock-unstarted = Le chrono attend votre coup
screen-way-key = Appuyez sur { $key }.
screen-way-menu = Appuyez sur { $key }, et choisissez « { $entry } ».
screen-way-command = Appuyez sur { $key } et tapez « { $command } ».
screen-hint-title = Prendre un indice ?
screen-hint-cost = Avec un indice, cette partie ne rapporte ni record ni médaille.
screen-hint-confirm = Voir un indice
screen-hint-rank = Avec un indice, cette partie ne rapporte ni record, ni médaille, ni rang.
screen-start-over = Cette partie n’a pas commencé. En mettre une autre à sa place ?
screen-again-costs = Rejouée, elle devient un entraînement et ne rapporte rien.
screen-line-full = Une ligne compte au plus { $most } caractères. Le reste a été écarté.
screen-menu-of = Menu : { $deal }
screen-all-keys = Toutes les touches de l’onglet
screen-onward-title = Et maintenant ?
screen-onward-key = continuer
screen-onward-tab = Un autre jeu : { $tab }
screen-onward-rival = Un autre adversaire
screen-onward-rank = Monter au rang { $rank } : { $rule }
screen-onward-again = La même partie, pour s’entraîner
