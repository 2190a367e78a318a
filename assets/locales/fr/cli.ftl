cli-seed = graine { $seed }
cli-resumed = Votre partie sauvegardée reprend.
cli-unsaved = Le jeu est déjà ouvert ailleurs sur la sauvegarde de ce mode : cette partie ne sera pas sauvegardée.
cli-ask-dusk = Finir la journée ? Tapez oui ou non.
cli-ask-restart = Recommencer ? Tapez oui ou non.
cli-ask-clear = Tous les onglets seront vidés, sans retour possible. Continuer ? Tapez oui ou non.
cli-welcome = { $mode }. Tapez « help » pour les commandes, « rules » pour les règles, et « quit » pour quitter.
cli-no-terminal = Le jeu en plein écran a besoin d’un terminal. Pour un script ou un tube, utilisez « quatrefoil run ».
cli-dumb-terminal = Ce terminal n’a pas de plein écran. Utilisez plutôt « quatrefoil run ».
cli-terminal-failed = Le terminal ne répond plus correctement : { $why }.
cli-crashed = Quatrefoil s’est arrêté sur une erreur interne. Votre partie est sauvegardée jusqu’au dernier coup. { $detail }
cli-crashed-unsaved = Quatrefoil s’est arrêté sur une erreur interne, sans pouvoir sauvegarder vos derniers coups. { $detail }
cli-rank-campaign = --rank ne s’applique qu’à la campagne, en normal.
cli-daily-seed = La graine de la campagne du jour vient de la date : --seed ne s’y applique pas. Essayez --mode campaign.
cli-date-puzzle = --date ne s’applique qu’à l’énigme du jour : utilisez --mode puzzle.
cli-date-future = L’énigme du { $date } n’est pas encore parue. Nous sommes le { $today }.
cli-puzzle-deal = L’énigme du jour est la même pour tout le monde : ni --seed, ni --level, ni --pack. Essayez --date.
cli-status-open = { $streak ->
        [0] Énigme à faire
       *[other] Énigme à faire, série de { $streak }
    }
cli-status-done = { $streak ->
        [0] Énigme finie
       *[other] Énigme finie, série de { $streak }
    }
cli-without-campaign = --without ne s’applique qu’à la campagne.
cli-habit-campaign = --habit ne s’applique qu’au stratège (planner) de la campagne.
cli-only-arena = --only s’applique au stratège (planner) de l’arène, avec une race, horde ou battalion.
cli-classic-colony = --classic ne s’applique qu’à la colonie.
cli-nameless-colony = --nameless ne s’applique qu’au stratège (planner) de la colonie.
cli-against-duel = --against ne s’applique qu’au duel.
cli-players-duel = --players ne s’applique qu’au duel.
cli-sim-title = { $game }, { $level } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } du robot { $bot }, à partir de la graine { $seed }.
cli-sim-scores = Score : moyenne { $mean }, minimum { $min }, maximum { $max }. Parties non perdues : { $wins } %.
cli-sim-saved = Tous sauvés : { $saved } %.
cli-sim-forms = Formes des adultes : { $forms }.
cli-sim-form = { $form } { $share } %
cli-sim-fault = Le robot a joué un coup refusé sur la graine { $seed } : { $why }

# --help. A call's or an option's message is found by its name.
cli-heading-usage = Utilisation :
cli-heading-calls = Commandes :
cli-heading-arguments = Arguments :
cli-heading-options = Options :
cli-heading-examples = Exemples :
cli-heading-exit-status = Code de sortie :
cli-default = [par défaut : { $value }]
cli-values = [au choix : { $values }]
cli-value-command = COMMANDE
cli-value-yyyy-mm-dd = AAAA-MM-JJ
cli-value-dir = DOSSIER
cli-value-file = FICHIER
cli-value-game = JEU
cli-value-lang = LANGUE
cli-value-level = NIVEAU
cli-value-name = NOM
cli-value-seconds = SECONDES
cli-value-tab = ONGLET
cli-value-word = MOT
cli-call-quatrefoil = Une petite ville, quatre onglets, dix nuits
cli-call-run = Jouer par commandes, lues dans un fichier ou sur l’entrée standard
cli-call-sim = Faire jouer de nombreuses parties à un robot, et afficher les statistiques
cli-call-replay = Revoir une partie enregistrée, ou la vérifier
cli-call-check = Vérifier un pack de contenu
cli-call-status = Afficher une ligne sur l’énigme du jour, pour une invite ou une barre d’état
cli-call-completions = Afficher le script de complétion d’un shell
cli-call-man = Afficher la page de manuel, au format roff
cli-call-help = Afficher cette aide, ou celle d’une commande
cli-option-help = Afficher l’aide
cli-option-version = Afficher la version
cli-option-data-dir = Ranger ici les sauvegardes, les scores, les replays et config.toml, plutôt que dans les dossiers du système
cli-option-lang = La langue [par défaut : le réglage, ou celle du système]
cli-option-mode = Ouvrir directement ce mode
cli-option-seed = La graine, qui décide de tout le hasard [par défaut : tirée au sort]
cli-option-rank = Le rang de la campagne, de 0 à 10. Chacun ajoute une règle [par défaut : 0]
cli-option-level = La difficulté [par défaut : normal]
cli-option-pack = Ajouter un pack de contenu ; l’option peut être répétée
cli-option-date = La date de l’énigme du jour. Une date passée est un entraînement [défaut : aujourd’hui]
cli-option-code = La partie que désigne le code d’un ami, avec son score à battre
cli-option-status-json = Afficher un objet JSON
cli-option-slot = Reprendre cette sauvegarde, ou la créer
cli-option-record = Écrire aussi le replay dans ce fichier
cli-option-tab = L’onglet à ouvrir
cli-option-pace = La durée d’une journée au chrono. En campagne, un nombre lance une partie chronométrée
cli-option-theme = Les couleurs [par défaut : le réglage, ou auto]
cli-option-run-file = Un script de commandes [par défaut : l’entrée standard]
cli-option-run-json = Répondre à chaque commande par une ligne de JSON
cli-option-keep-going = Ne pas arrêter un script à sa première commande refusée
cli-option-game = Un mini-jeu, désigné par son onglet, la campagne ou le duel
cli-option-bot = Le robot qui joue
cli-option-against = L’adversaire du bot en duel [par défaut : le rival du niveau]
cli-option-players = Un duel contre le rival du niveau, ou à deux sur le même clavier [par défaut : 1]
cli-option-games = Le nombre de parties, sur des graines qui se suivent
cli-option-without = Interdire au robot un onglet de la campagne
cli-option-classic = Jouer la colonie classique plutôt que le Pique-nique
cli-option-nameless = Interdire au stratège de nommer une nature (colonie seulement)
cli-option-habit = Donner une manie au stratège de la campagne
cli-option-only = Limiter le stratège de l’arène à une race, ou à `horde` ou `battalion`
cli-option-sim-json = Afficher un seul objet JSON
cli-option-replay-file = Un replay, ou une sauvegarde
cli-option-verify = Rejouer la partie et signaler le premier écart
cli-option-replay-json = Afficher le score et le verdict en JSON
cli-option-check-pack = Un fichier TOML de races, de runes, de chartes…
cli-option-shell = Le shell auquel le script est destiné
cli-examples =
    quatrefoil                                  ouvrir l’écran titre
    quatrefoil --mode minigames --tab colony    aller droit aux tamagoshis
    quatrefoil --code GR4A-E043-S42D            jouer la partie d’un ami
    echo 'hero new Aria 80 0 0' | quatrefoil run --json
    quatrefoil sim arena --bot planner --games 500 --seed 1
    quatrefoil replay partie.json --verify
cli-exit-status = 0 ; 1 si une commande est refusée, ou un fichier incorrect ou verrouillé ; 2 si l’appel est incorrect.

# Wrong calls.
cli-try-help = Pour en savoir plus, essayez --help.
cli-unexpected = Argument inattendu : « { $word } ». { $advice }
cli-unknown-call = Commande inconnue : « { $word } ». { $advice }
cli-no-value = Il manque la valeur de { $option }.
cli-bad-value = La valeur « { $value } » ne convient pas pour { $option }. { $advice }
cli-takes-no-value = { $option } ne prend pas de valeur.
cli-missing = Il manque un argument obligatoire : { $option }.
cli-not-utf-8 = Un argument n’est pas du texte en UTF-8.
cli-not-understood = Ces arguments ne sont pas compris
cli-options-after-call = Les options d’une commande se placent après son nom, comme dans « quatrefoil run --seed 1 ».
cli-takes-number = Il faut un nombre entier de { $least } à { $most }.
cli-takes-date = Il faut une vraie date, écrite comme 2027-01-31.
cli-takes-slot = Un emplacement est un nom, jamais un chemin : de 1 à 60 lettres, chiffres, espaces ou signes - _ ' . en commençant par une lettre ou un chiffre.
cli-takes-pace = Il faut « manual », ou un nombre entier de secondes, 1 au moins.
