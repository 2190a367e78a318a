screen-too-small = La fenêtre est trop petite : { $columns }×{ $rows }. Quatrefoil a besoin de { $width }×{ $height }, et vous attend.
screen-notice = À savoir
screen-day = Jour { $day }/{ $days }
screen-paused = pause
screen-waiting = Le chrono vous attend : appuyez sur une touche.
screen-no-timer = Aucun chrono ne tourne.
screen-tip = Astuce : { $tip }
screen-hint = Indice : { $reason } ({ $command })
screen-undone = Annulé : { $command }
screen-nothing-to-undo = Il n’y a rien à annuler ici.
screen-messages = Messages
screen-before-dusk = Avant le soir
screen-end-day = Finir la journée
screen-not-yet = Pas encore
screen-give-up = Cette partie n’est pas finie. Recommencer, c’est l’abandonner.
screen-ending = Score { $score }   Par { $par }   Votre record { $best }   Graine { $seed }
screen-ending-best = Score { $score }   Par { $par }   C’est votre record !   Graine { $seed }
screen-ending-helped = Score { $score }   Par { $par }   Avec aide, pas de record   Graine { $seed }

# Hints of the overlays.
screen-move = déplacer
screen-scroll = défiler
screen-field = champ
screen-change = changer
screen-accept = valider
screen-cancel = annuler
screen-complete = compléter
screen-history = historique
screen-level = niveau
screen-command = Commande
screen-help = Aide
screen-help-here = Touches de cet écran
screen-help-everywhere = Touches communes

# The title screen and the menus.
screen-tagline = une petite ville, quatre onglets, dix nuits
screen-continue = Continuer
screen-continue-save = Continuer : { $save }
screen-saves = Parties sauvegardées
screen-scores = Scores
screen-settings = Réglages
screen-quit = Quitter
screen-menu = Menu
screen-keep-playing = Continuer à jouer
screen-to-title = Écran titre
screen-save-and-quit = Sauvegarder et quitter
screen-new-game = Nouvelle partie
screen-new-untimed = Nouvelle partie, sans chrono
screen-new-rush = Nouvelle partie en Rush : { $seconds } secondes par jour
screen-save-running = { $mode }, { $level }, jour { $day }, graine { $seed }
screen-save-finished = { $mode }, { $level }, score final { $score }
screen-save-unreadable = abîmée ; sa copie de secours sera essayée
screen-about-minigames = Quatre jeux courts, un par onglet. Tentez votre chance dans les Environs, tenez les Trois Portes, élevez des tamagoshis à la Pouponnière, et devinez qui a déménagé où pendant la Tournée. Commencez ici.
screen-about-campaign = Les quatre jeux, un seul calendrier, une seule bourse. Le courrier paie l’armée, le héros l’équipe et les tamagoshis l’encouragent. Gardez le rempart debout dix nuits. Environ une demi-heure.
screen-about-daily = La campagne du jour, la même pour tout le monde. Elle change à minuit UTC, et celle que vous n’avez pas finie vous attend.
screen-about-workshop = Les règles de base, sans restriction. Créez des héros, forgez des armes, levez des armées, bâtissez une rue. Essayez tout, et annulez.
screen-about-saves = Toutes les parties sauvegardées, archives comprises.
screen-about-scores = Vos records par jeu et par niveau, et vos défis passés.
screen-about-settings = Langue, thème, rythme, animations et astuces.
screen-about-quit = La ville saura vous attendre.

# Scores.
screen-scores-none = Aucune partie n’est encore terminée. Un mini-jeu ne prend que quelques minutes.
screen-scores-best = record { $best }, graine { $seed } ; dernier { $last } ; { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
screen-scores-no-best = pas de record sans aide ; dernier { $last } ; { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
screen-scores-pets = { $pets ->
        [one] { $pets } tamagoshi
       *[other] { $pets } tamagoshis
    }
screen-scores-packs = avec packs
screen-scores-rules = règles { $rules }
screen-scores-daily = { $result }, score { $score } ({ $table }) { $unscored }
screen-scores-won = victoire
screen-scores-lost = défaite
screen-scores-helped = avec aide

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
screen-setting-pause_when_idle = Pause en cas d’absence
screen-explain-language = Les commandes sont les mêmes dans toutes les langues.
screen-explain-theme = « terminal » garde les couleurs de votre terminal. NO_COLOR l’emporte sur tout thème.
screen-explain-pace = La durée d’un jour de la colonie, dans les mini-jeux et à l’atelier.
screen-explain-animations = De courtes scènes qui montrent ce qui s’est passé. Toute touche les passe.
screen-explain-tips = Une astuce apparaît une fois, en même temps que son sujet.
screen-explain-ascii = Pour les terminaux et les polices sans Unicode.
screen-explain-pause_when_idle = Un jour sans aucune touche pressée s’arrête juste avant sa fin.
screen-value-auto = selon le système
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
