mail-greeting = bonjour de la part de { $label }
mail-door-is = Porte { $door } : { $label }.
mail-forwarded = { $delivered ->
        [one] { $delivered } lettre non lue suit
       *[other] { $delivered } lettres non lues suivent
    } la famille.
mail-not-forwarded = Message non distribué : { $undelivered ->
        [one] { $undelivered } lettre non lue va
       *[other] { $undelivered } lettres non lues vont
    } au rebut.
mail-tray-empty = Il n’y a aucune lettre au rebut.
mail-retried = { $delivered ->
        [one] { $delivered } lettre distribuée
       *[other] { $delivered } lettres distribuées
    }, { $undelivered } de retour au rebut.
mail-retried-some = { $delivered ->
        [one] { $delivered } lettre distribuée
       *[other] { $delivered } lettres distribuées
    } avant la limite de coups. Relancez pour les { $untried } autres.
mail-knocks = { $knocks ->
        [one] { $knocks } coup
       *[other] { $knocks } coups
    } à la porte
mail-undelivered = Pour { $to } : message non distribué après { $knocks }. Il attend au rebut.
mail-order-lost = Pour { $to } : message non distribué après { $knocks }. Un ordre n’est pas gardé.
mail-delivered = Remis à { $to }, porte { $door }, après { $knocks }.
mail-broadcast = Remis à { $count } bâtiments, après { $knocks }.
mail-reply = Réponse : { $reply }
mail-town = La ville compte { $doors ->
        [one] { $doors } porte
       *[other] { $doors } portes
    }.
mail-door = Porte { $door } : { $label }, { $letters ->
        [0] aucune lettre
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }.
mail-letter = Lettre : { $text }
mail-book-entry = Au carnet : { $name }, porte { $door }.
mail-tray-entry = Au rebut, pour { $to } : { $text }

# Refusals.
mail-reserved = Le nom { $name } est réservé aux circulaires.
mail-no-such-door = Il n’y a pas de porte { $door } : la ville { $doors ->
        [0] n’en a aucune
        [one] n’en a qu’une
       *[other] en compte { $doors }
    }.
mail-not-a-house = La porte { $door } est un bâtiment, pas une maison.
mail-too-many-doors = Une ville compte { $limit } portes au plus.
mail-too-many-letters = La ville contient { $limit } lettres au plus : relevez d’abord des boîtes.

# Commands.
mail-help-building = Ajouter un bâtiment.
mail-help-house = Ajouter une maison vide.
mail-help-family = Installer une famille dans une maison, ou la vider.
mail-help-send = Poster une lettre. L’adresse citybroadcast touche tous les bâtiments.
mail-help-order = Poster un ordre : greet (saluer) ou collect (relever).
mail-help-retry = Reposter les lettres au rebut.

# The screen.
mail-about = La poste ne sait jamais qui est derrière une porte : elle essaie celle de son carnet, puis frappe aux autres dans l’ordre. ✗ marque une porte qui a refusé le dernier envoi, ✓ une porte qui l’a accepté, et ■ compte les lettres d’une boîte. Quand une famille déménage, ses lettres non lues la suivent.
mail-key-send = écrire
mail-key-send-help = Poster une lettre
mail-key-order = ordre
mail-key-order-help = Poster un ordre
mail-key-broadcast = circulaire
mail-key-broadcast-help = Poster une lettre à tous les bâtiments
mail-key-family = emménager
mail-key-family-help = Installer une famille dans cette maison
mail-key-vacate = vider
mail-key-vacate-help = Vider cette maison, et faire suivre ses lettres
mail-key-house = maison
mail-key-house-help = Ajouter une maison vide
mail-key-building = bâtiment
mail-key-building-help = Ajouter un bâtiment
mail-key-retry = relancer
mail-key-retry-help = Poster de nouveau les lettres non distribuées
mail-key-pane = listes
mail-key-pane-help = Faire défiler la boîte, le carnet ou le rebut
mail-field-to = Pour
mail-field-text = Texte
mail-field-order = Ordre
mail-field-name = Nom
mail-choice-greet = saluer
mail-choice-collect = relever les lettres
mail-sample-text = Bons baisers d’ici
mail-sample-building = mairie
mail-advice-build = La rue est déserte : { $house } ajoute une maison, et { $building } un bâtiment.
mail-advice-family = Personne n’habite ici. Appuyez sur { $key } pour y installer une famille.
mail-advice-retry = Des lettres attendent. Logez leur famille, puis appuyez sur { $key }.
mail-advice-send = Appuyez sur { $key } pour écrire, et regardez la poste chercher la porte.
mail-box-title = Boîte aux lettres
mail-box-none = La boîte aux lettres est vide.
mail-book-title = Carnet
mail-book-none = Chaque envoi distribué y note sa porte.
mail-tray-title = Rebut
