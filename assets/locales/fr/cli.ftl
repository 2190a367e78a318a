cli-seed = graine { $seed }
cli-welcome = { $mode }. Tapez « help » pour les commandes, et Ctrl-D pour quitter.
cli-no-terminal = Le jeu en plein écran a besoin d’un terminal. Pour un script ou un tube, utilisez « quatrefoil run ».
cli-dumb-terminal = Ce terminal n’a pas de plein écran. Utilisez plutôt « quatrefoil run ».
cli-terminal-failed = Le terminal a fait défaut : { $why }.
cli-crashed = Quatrefoil s’est arrêté sur une erreur interne. Votre partie est sauvegardée jusqu’au dernier coup. { $detail }
cli-daily-seed = La graine du défi du jour vient de la date : --seed ne s’y applique pas. Essayez --mode campaign.
cli-without-campaign = --without ne s’applique qu’à la campagne.
cli-only-arena = --only s’applique au planner de l’arène, avec une race, horde ou battalion.
cli-sim-title = { $game }, { $level } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } par { $bot }, à partir de la graine { $seed }.
cli-sim-scores = Score : moyenne { $mean }, minimum { $min }, maximum { $max }. Parties non perdues : { $wins } %.
cli-sim-fault = Le bot a joué un coup refusé, graine { $seed } : { $why }
