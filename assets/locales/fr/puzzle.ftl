puzzle-weekday-0 = lundi { $date }
puzzle-weekday-1 = mardi { $date }
puzzle-weekday-2 = mercredi { $date }
puzzle-weekday-3 = jeudi { $date }
puzzle-weekday-4 = vendredi { $date }
puzzle-weekday-5 = samedi { $date }
puzzle-weekday-6 = dimanche { $date }
puzzle-view = L’énigme du { $date }. Score : { $score }.
puzzle-one-a-day = La prochaine énigme arrive à minuit.
puzzle-explain-practice = Une date passée ou un second essai ne compte pas pour la série. Un indice ne prive que des médailles.
puzzle-give-up = abandonner
puzzle-give-up-title = Abandonner cette énigme ?
puzzle-give-up-cost = Vous verrez la solution, et l’énigme ne comptera pas pour la série.
puzzle-give-up-confirm = Abandonner

# The ending.
puzzle-practice = Entraînement : ne compte pas
puzzle-streak = Série : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    }
puzzle-next = Une nouvelle rue chaque jour, de plus en plus corsée du lundi au dimanche.
puzzle-share-heading = Quatrefoil, { $date }
puzzle-share-result = { $marks }  { $score }/100
puzzle-share-practice = { $marks }  { $score }/100 (entraînement)
puzzle-share-key = ✓ remise  ✗ erreur  ? passée  - non remise

# The rule book.
puzzle-rule-week = Une rue du jeu du Courrier, la même pour tout le monde à une date donnée. Quatre lettres le lundi, six le week-end.
puzzle-rule-score = Elle est notée sur 100, comme une journée du Courrier. Les rumeurs prouvent chaque porte : il ne faut jamais deviner.
puzzle-rule-streak = Videz le sac plusieurs jours de suite pour tenir une série. Ni les erreurs, ni une lettre passée, ni un indice ne l’interrompent. Un second essai ou une date passée en font un entraînement, qui ne compte pas.
