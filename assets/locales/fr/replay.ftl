replay-not-a-move = Ce n’est pas un coup.
replay-other-rules = Cette partie suit les règles { $rules }, et cette version les règles { $current }. On peut la revoir jour par jour, mais pas la vérifier.
replay-bad-start = L’état de départ du replay est abîmé.
replay-refused = Premier écart, à la commande { $step } : « { $command } » est refusé. { $why }
replay-frame-differs = Premier écart, après la commande { $step }, onglet { $tab } : { $field } valait { $recorded }, et vaut maintenant { $replayed }.
replay-unframed = Premier écart : les commandes s’arrêtent à { $step }, mais pas les images enregistrées.
replay-summary-differs = Premier écart : { $field } valait { $recorded }, et vaut maintenant { $replayed }.
replay-verified = Vérifié : { $commands ->
        [one] { $commands } commande
       *[other] { $commands } commandes
    }, score { $score }.
replay-recorded-score = Score enregistré : { $score }.
replay-about = Une partie enregistrée. Gauche et droite avancent coup par coup, haut et bas d’aube en aube, et la touche de pause lance la lecture.
replay-title = Replay, score { $score }
replay-step = pas à pas
replay-dawn = aube
replay-play = lecture
replay-day = Jour { $day }, { $tab } (coup { $step })
replay-move = Coup { $step }
replay-key-day = jour
replay-key-day-help = Aller à un jour
replay-key-start-help = Aller au début
replay-key-end-help = Aller à la fin
replay-pause-help = Lancer la lecture, ou la suspendre
