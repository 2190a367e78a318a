keepsakes-title = Souvenirs
keepsakes-about = Ce que vos parties laissent derrière elles. Un indice ou une nuit rejouée vous prive de record, de médaille et de rang, mais jamais d’un tamagoshi. Une graine déjà jouée ne rapporte rien. Au jardin, personne n’a besoin de soins, même si vous partez longtemps.
keepsakes-garden = Jardin
keepsakes-album = Album
keepsakes-medals = Médailles
keepsakes-history = Historique
keepsakes-key-feed = nourrir
keepsakes-key-feed-help = Donner sa friandise du jour à votre compagnon
keepsakes-key-play = jouer
keepsakes-key-play-help = Jouer avec votre compagnon, une fois par jour
keepsakes-key-rename = renommer
keepsakes-key-rename-help = Donner un autre nom au tamagoshi choisi
keepsakes-key-letters = lettres
keepsakes-key-letters-help = Lire les lettres de votre compagnon
keepsakes-key-scores = records
keepsakes-key-scores-help = Afficher vos records par jeu et par niveau
keepsakes-tally = { $have } sur { $all }
keepsakes-not-yet = pas encore

# The garden.
keepsakes-pets = { $count ->
        [one] { $count } habitant
       *[other] { $count } habitants
    }
keepsakes-garden-empty = Personne ne vit encore ici
keepsakes-garden-how = Qui grandit au Pique-nique ou en campagne s’installe ici, sauf avec une graine déjà jouée ou un pack. Le premier devient votre compagnon.
keepsakes-moved-in = { $count ->
        [one] Un tamagoshi vous attend
       *[other] { $count } tamagoshis vous attendent
    } au jardin ({ $key }).
keepsakes-adopt = en faire votre compagnon
keepsakes-chat = bavarder
keepsakes-resident = { $name } ({ $kind }, { $form })
keepsakes-since = ici depuis le { $date }
keepsakes-says = « { $words } »
keepsakes-had-energy = { $name } a eu sa friandise du jour et lèche encore le bol.
keepsakes-had-fun = { $name } a déjà joué aujourd’hui, et votre compagnie lui suffit.
keepsakes-plays-0 = J’ai gagné ! C’était quoi, les règles ?
keepsakes-plays-1 = Encore ! Non, attends. Je m’allonge d’abord.
keepsakes-plays-2 = Tu lances bien, pour quelqu’un sans pattes.
keepsakes-plays-3 = Celle-là, je te l’ai laissée.
keepsakes-plays-4 = Elle est dans la haie. Quelle partie !
keepsakes-plays-5 = Je l’ai eue ! Avec le nez !
keepsakes-plays-6 = Ça tourne, mais dans le bon sens.

# The album.
keepsakes-look = { $kind }, { $form }
keepsakes-first-of = { $count ->
        [one] { $name }, le { $date }
       *[other] { $count } élevés, d’abord { $name }, le { $date }
    }
keepsakes-raise-radiant = Au Pique-nique, exaucez son vœu de recevoir le repas et le jouet le même jour. En campagne, ne le laissez jamais à bout.
keepsakes-raise-pampered = Au Pique-nique, exaucez son vœu de recevoir ce qu’il adore. En campagne, gâtez-le souvent.
keepsakes-raise-friendly = Au Pique-nique, exaucez son vœu de partager : donnez aux autres ce qu’il adore. En campagne, faites-le souvent.
keepsakes-raise-hardy = Au Pique-nique, exaucez son vœu d’affronter ce qu’il boude. En campagne, remettez-le plusieurs fois sur pied.
keepsakes-raise-gentle = Un tamagoshi devient doux si aucune autre forme ne lui convient.

# The medals.
keepsakes-won = gagnée le { $date }
keepsakes-not-on-easy = pas encore ; en normal ou difficile
keepsakes-medals-won = { $count ->
        [one] Nouvelle médaille :
       *[other] Nouvelles médailles :
    } { $list }.
keepsakes-new-medals = { $count ->
        [one] Médaille : { $first }
       *[other] { $count } médailles
    }

# The history.
keepsakes-games = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
keepsakes-watch = revoir
keepsakes-no-replay = L’enregistrement de cette partie a été supprimé.
keepsakes-charters = Chartes : { $list }.
keepsakes-grown = Partis vivre au jardin : { $list }.
keepsakes-shelf-help = Aller à : { $shelf }
keepsakes-again-help = Dans l’historique, rejouer la graine de la partie choisie, pour s’entraîner
