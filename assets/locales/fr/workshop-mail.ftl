workshop-mail-greeting = bonjour, ici { $label }
workshop-mail-door-is = Porte { $door } : { $label }.
workshop-mail-forwarded = { $delivered ->
        [one] { $delivered } lettre non lue suit
       *[other] { $delivered } lettres non lues suivent
    } la famille.
workshop-mail-not-forwarded = Message non distribué : { $undelivered ->
        [one] { $undelivered } lettre non lue reste
       *[other] { $undelivered } lettres non lues restent
    } en attente.
workshop-mail-tray-empty = Aucune lettre n’est en attente.
workshop-mail-retried = { $delivered ->
        [one] { $delivered } lettre distribuée
       *[other] { $delivered } lettres distribuées
    }, { $undelivered } encore en attente.
workshop-mail-retried-some = { $delivered ->
        [one] { $delivered } lettre distribuée
       *[other] { $delivered } lettres distribuées
    } avant que la poste ne fasse une pause. Relancez : il en reste { $untried }.
workshop-mail-knocks = { $knocks ->
        [one] { $knocks } porte essayée
       *[other] { $knocks } portes essayées
    }
workshop-mail-undelivered = Pour { $to } : message non distribué ({ $knocks }). La lettre reste en attente.
workshop-mail-order-lost = Pour { $to } : message non distribué ({ $knocks }). Un ordre n’est pas gardé.
workshop-mail-delivered = Courrier remis à { $to }, porte { $door } ({ $knocks }).
workshop-mail-broadcast = Courrier remis à { $count } bâtiments ({ $knocks }).
workshop-mail-reply = Réponse : { $reply }
workshop-mail-town = La ville compte { $doors ->
        [one] { $doors } porte
       *[other] { $doors } portes
    }.
workshop-mail-door = Porte { $door } : { $label }, { $letters ->
        [0] aucune lettre
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }.
workshop-mail-letter = Lettre : { $text }
workshop-mail-book-entry = Dans le carnet : { $name }, porte { $door }.
workshop-mail-tray-entry = En attente, pour { $to } : { $text }

# Refusals.
workshop-mail-reserved = Le nom { $name } est réservé aux circulaires.
workshop-mail-no-such-door = Il n’y a pas de porte { $door } : la ville { $doors ->
        [0] n’en a aucune
        [one] n’en a qu’une
       *[other] en compte { $doors }
    }.
workshop-mail-not-a-house = La porte { $door } est celle d’un bâtiment, pas d’une maison.
workshop-mail-too-many-doors = Une ville compte { $limit } portes au plus.
workshop-mail-too-many-letters = La ville contient { $limit } lettres au plus : relevez d’abord des boîtes.

# Commands.
workshop-mail-help-building = Ajouter un bâtiment.
workshop-mail-help-house = Ajouter une maison vide.
workshop-mail-help-family = Installer une famille dans une maison, ou vider cette maison.
workshop-mail-help-send = Poster une lettre. L’adresse citybroadcast touche tous les bâtiments.
workshop-mail-help-order = Poster un ordre : greet (saluer) ou collect (relever).
workshop-mail-help-retry = Poster de nouveau les lettres en attente.

# The screen.
workshop-mail-about = La poste ne sait jamais qui est derrière une porte : elle essaie celle de son carnet, puis frappe aux autres dans l’ordre. ✗ marque une porte qui a refusé le dernier envoi, et celle qui l’a accepté reste ouverte. Le nombre jaune sur une maison compte les lettres de sa boîte. Quand une famille déménage, ses lettres non lues la suivent.
workshop-mail-key-send = écrire
workshop-mail-key-send-help = Poster une lettre
workshop-mail-key-order = ordre
workshop-mail-key-order-help = Poster un ordre
workshop-mail-key-broadcast = circulaire
workshop-mail-key-broadcast-help = Poster une lettre à tous les bâtiments
workshop-mail-key-family = emménager
workshop-mail-key-family-help = Installer une famille dans cette maison
workshop-mail-key-vacate = vider
workshop-mail-key-vacate-help = Vider cette maison, et faire suivre ses lettres
workshop-mail-key-house = maison
workshop-mail-key-house-help = Ajouter une maison vide
workshop-mail-key-building = bâtiment
workshop-mail-key-building-help = Ajouter un bâtiment
workshop-mail-key-retry = relancer
workshop-mail-key-retry-help = Poster de nouveau les lettres non distribuées
workshop-mail-key-pane = listes
workshop-mail-key-pane-help = Parcourir la boîte, le carnet ou les lettres en attente
workshop-mail-field-to = Pour
workshop-mail-field-text = Texte
workshop-mail-field-order = Ordre
workshop-mail-field-name = Nom
workshop-mail-choice-greet = saluer
workshop-mail-choice-collect = relever les lettres
workshop-mail-sample-text = Bons baisers
workshop-mail-sample-building = mairie
workshop-mail-advice-build = La rue est déserte : { $house } ajoute une maison, et { $building } un bâtiment.
workshop-mail-advice-family = Personne n’habite ici. Appuyez sur { $key } pour y installer une famille.
workshop-mail-advice-retry = Des lettres attendent. Logez leur famille, puis appuyez sur { $key }.
workshop-mail-advice-send = Appuyez sur { $key } pour écrire, et regardez la poste chercher la porte.
workshop-mail-box-title = Boîte aux lettres
workshop-mail-book-title = Carnet d’adresses
workshop-mail-tray-title = En attente
workshop-mail-advice-building = Un bâtiment accepte les circulaires, et le courrier au nom de son enseigne.
workshop-mail-box-at = Boîte du { $door }
workshop-mail-box-purpose = Les lettres y sont rangées par date, et suivent la famille qui déménage.
workshop-mail-book-purpose = La poste y note chaque porte qui accepte, et l’essaie d’abord la fois suivante.
workshop-mail-tray-purpose = Une lettre que toutes les portes refusent attend ici d’être postée de nouveau.
workshop-mail-book-line = { $name } au { $door }
workshop-mail-tray-for = Pour { $to } :
workshop-mail-book-stale = (périmé)
workshop-mail-route = Essais pour { $to } :
workshop-mail-route-none = La poste essaie la porte de son carnet, puis frappe aux autres dans l’ordre.
workshop-mail-route-booked = { $door } (carnet)
workshop-mail-route-others = { $n } autres
workshop-mail-more-doors = { $n ->
        [one] encore { $n } porte
       *[other] encore { $n } portes
    }
