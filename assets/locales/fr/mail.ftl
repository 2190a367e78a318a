mail-greeting = bonjour, ici { $label }
mail-door-is = Porte { $door } : { $label }.
mail-forwarded = { $delivered ->
        [one] { $delivered } lettre non lue suit
       *[other] { $delivered } lettres non lues suivent
    } la famille.
mail-not-forwarded = Message non distribué : { $undelivered ->
        [one] { $undelivered } lettre non lue reste
       *[other] { $undelivered } lettres non lues restent
    } en attente.
mail-tray-empty = Aucune lettre n’est en attente.
mail-retried = { $delivered ->
        [one] { $delivered } lettre distribuée
       *[other] { $delivered } lettres distribuées
    }, { $undelivered } encore en attente.
mail-retried-some = { $delivered ->
        [one] { $delivered } lettre distribuée
       *[other] { $delivered } lettres distribuées
    } avant que la poste ne fasse une pause. Relancez : il en reste { $untried }.
mail-knocks = { $knocks ->
        [one] { $knocks } porte essayée
       *[other] { $knocks } portes essayées
    }
mail-undelivered = Pour { $to } : message non distribué ({ $knocks }). La lettre reste en attente.
mail-order-lost = Pour { $to } : message non distribué ({ $knocks }). Un ordre n’est pas gardé.
mail-delivered = Courrier remis à { $to }, porte { $door } ({ $knocks }).
mail-broadcast = Courrier remis à { $count } bâtiments ({ $knocks }).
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
mail-book-entry = Dans le carnet : { $name }, porte { $door }.
mail-tray-entry = En attente, pour { $to } : { $text }

# Refusals.
mail-reserved = Le nom { $name } est réservé aux circulaires.
mail-no-such-door = Il n’y a pas de porte { $door } : la ville { $doors ->
        [0] n’en a aucune
        [one] n’en a qu’une
       *[other] en compte { $doors }
    }.
mail-not-a-house = La porte { $door } est celle d’un bâtiment, pas d’une maison.
mail-too-many-doors = Une ville compte { $limit } portes au plus.
mail-too-many-letters = La ville contient { $limit } lettres au plus : relevez d’abord des boîtes.

# Commands.
mail-help-building = Ajouter un bâtiment.
mail-help-house = Ajouter une maison vide.
mail-help-family = Installer une famille dans une maison, ou vider cette maison.
mail-help-send = Poster une lettre. L’adresse citybroadcast touche tous les bâtiments.
mail-help-order = Poster un ordre : greet (saluer) ou collect (relever).
mail-help-retry = Poster de nouveau les lettres en attente.

# The screen.
mail-about = La poste ne sait jamais qui est derrière une porte : elle essaie celle de son carnet, puis frappe aux autres dans l’ordre. ✗ marque une porte qui a refusé le dernier envoi, et celle qui l’a accepté reste ouverte. Le nombre jaune sur une maison compte les lettres de sa boîte. Quand une famille déménage, ses lettres non lues la suivent.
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
mail-key-pane-help = Parcourir la boîte, le carnet ou les lettres en attente
mail-field-to = Pour
mail-field-text = Texte
mail-field-order = Ordre
mail-field-name = Nom
mail-choice-greet = saluer
mail-choice-collect = relever les lettres
mail-sample-text = Bons baisers
mail-sample-building = mairie
mail-advice-build = La rue est déserte : { $house } ajoute une maison, et { $building } un bâtiment.
mail-advice-family = Personne n’habite ici. Appuyez sur { $key } pour y installer une famille.
mail-advice-retry = Des lettres attendent. Logez leur famille, puis appuyez sur { $key }.
mail-advice-send = Appuyez sur { $key } pour écrire, et regardez la poste chercher la porte.
mail-box-title = Boîte aux lettres
mail-book-title = Carnet d’adresses
mail-tray-title = En attente
mail-advice-building = Un bâtiment accepte les circulaires, et le courrier au nom de son enseigne.
mail-box-at = Boîte du { $door }
mail-box-purpose = Les lettres y sont rangées par date, et suivent la famille qui déménage.
mail-book-purpose = La poste y note chaque porte qui accepte, et l’essaie d’abord la fois suivante.
mail-tray-purpose = Une lettre que toutes les portes refusent attend ici d’être postée de nouveau.
mail-book-line = { $name } au { $door }
mail-tray-for = Pour { $to } :
mail-book-stale = (périmé)
mail-route = Essais pour { $to } :
mail-route-none = La poste essaie la porte de son carnet, puis frappe aux autres dans l’ordre.
mail-route-booked = { $door } (carnet)
mail-route-others = { $n } autres
mail-more-doors = { $n ->
        [one] encore { $n } porte
       *[other] encore { $n } portes
    }
