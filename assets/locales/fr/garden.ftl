# Keys and buttons
garden-label-serve = servir
garden-label-give = jouer
garden-label-name = deviner
garden-serve-energy = { $left ->
        [0] Repas servi
        [one] Un repas :
       *[other] { $left } repas :
    }
garden-serve-fun = { $left ->
        [0] Jouet donné
        [one] Un jouet :
       *[other] { $left } jouets :
    }
garden-button-name = deviner
garden-button-classic = Classique
garden-button-picnic = Pique-nique
garden-switch-title = Changer de jeu
garden-switch-to-picnic = Lancer un Pique-nique : goûts, natures, tempêtes
garden-switch-to-classic = Lancer le Classique : rien que des humeurs

# Advice, tips and the rule book
garden-advice-first = Choisissez un œuf avec { $arrows }, puis { $feed } pour un plat ou { $play } pour un jouet.
garden-advice-dish = { $list } plat, { $arrows } convive. { $tend } pour servir, ou { $back } pour renoncer.
garden-advice-toy = { $list } jouet, { $arrows } tamagoshi. { $tend } pour jouer, ou { $back } pour renoncer.
garden-advice-kind = { $list } nature. { $tend } pour valider, ou { $back } pour attendre un indice.
garden-advice-sure = { $name } n’a plus qu’une nature possible : sélectionnez-le, puis { $guess }.
garden-advice-dying-energy = Sans énergie, { $name } mourra cette nuit : sélectionnez-le, puis { $feed }.
garden-advice-dying-fun = Sans joie, { $name } mourra cette nuit : sélectionnez-le, puis { $play }.
garden-advice-crisis = Deux vies en jeu : identifiez l’un, et donnez son préféré à l’autre.
garden-undone-name = La nature de { $name } ne fait plus de doute : dites-la.
garden-advice-last = Tous seront adultes ce soir. Gâtez-les encore, puis appuyez sur { $next }.
garden-tip-goal = Gardez-les en vie dix jours. Leurs goûts révèlent leur nature.
garden-tip-heart = Des cœurs : son préféré lui fait plus de bien, et révèle sa nature.
garden-tip-frown = Une grimace ne coûte rien, et écarte la plupart des natures.
garden-tip-shrug = Même un « bof » est un indice : il écarte quelques natures.
garden-tip-named = Identifié, il profite de son préféré même si un autre le reçoit.
garden-tip-share = Donnez à l’un ce qu’un autre adore : les deux y gagnent.
garden-tip-unique = Tous ont des natures différentes : en trouver une aide pour les autres.
garden-tip-asking = Certains réclament sans besoin. Une jauge rouge n’est jamais une ruse.
garden-tip-storm = Une tempête approche : le froid use l’énergie, la pluie la joie.
garden-rule-basket = Le Pique-nique : gardez tout le monde en vie pendant dix jours. Chaque jour, offrez un plat et un jouet du panier. Un plat rend 1 à 3 points d’énergie, un jouet 1 à 3 points de joie, et { $bonus } de plus à celui qui l’adore. Chaque nuit entame les deux jauges, et une jauge à 0 est fatale. Le score est la part de leurs dix jours que vivent les tamagoshis.
garden-rule-naming = Chacun est d’une nature différente, que trahissent ses cœurs, ses grimaces et ses « bof ». Une grimace ne coûte rien. Devinez sa nature, en un seul essai : il montre alors ses jauges, et gagne ces { $bonus } points chaque fois que ce qu’il adore est servi, même à un autre. Ses voisins sont les vivants les plus proches, de chaque côté.
garden-rule-nights = Une nuit retire 1 point à chaque jauge, sauf nature particulière. Ce Pique-nique compte { $easy } nuits douces, où aucune jauge ne perd plus de { $most }, et { $storms } tempêtes, annoncées d’avance. Le froid retire { $more } point d’énergie de plus, et la pluie { $more } point de joie.
garden-kind = Un tamagoshi { $kind } { $tastes }, et { $nature }.
garden-rule-forms = Un adulte prend la première forme qui convient à son enfance : radieux (jamais à bout), choyé (gâté { $favourites } fois), amical ({ $shares } partages), robuste (remis sur pied { $recoveries } fois), ou sinon doux.
garden-rule-screen = Inutile de prendre des notes. Chaque carte garde le meilleur indice tiré des plats et celui tiré des jouets ; dessous, vous lisez les natures encore possibles. La touche qui nourrit, joue ou devine montre d’abord ce que chaque choix apprendrait ou rendrait, et Entrée ou un second appui le confirme. Le chrono attend pendant que vous choisissez.
garden-rule-variants = Cet onglet a deux jeux, chacun avec ses records. Le Pique-nique a des goûts, des natures et des tempêtes. Le Classique s’en tient aux règles de base, où seules les humeurs se voient. Avant le premier coup, un bouton sous le jardin lance l’autre.

# Cards. A line has 18 columns, and a treat takes up to 5 of them in English and 11 in French.
garden-sure = devinez !
garden-misnamed = incompris
garden-dying = meurt cette nuit
garden-dying-short = mourant
garden-level = { $need } { $level }/{ $max }
garden-form = Forme
garden-clue-heart = adore { $treat }
garden-clue-frown = boude { $treat }
garden-clue-shrug = { $treat } : bof
garden-would-share = aurait sa part +{ $bonus }
garden-has-shared = a eu sa part : +{ $bonus }
garden-gate = Porte { $gate }
garden-has-knack = avec talent
garden-no-knack = sans talent

# Notes
garden-clues-none = Aucun indice : offrez-lui un plat ou un jouet, et guettez sa mine.
garden-clues-heart = Adore : { $treats }.
garden-clues-frown = Boude : { $treats }.
garden-clues-shrug = Bof : { $treats }.
garden-odds = { $count ->
        [one] Aucune autre nature ne convient à { $name }.
       *[other] { $count } natures possibles, un seul essai. Incompris, { $name } ne partagera jamais.
    }
garden-odds-knack = { $count ->
        [one] Aucune autre nature ne convient à { $name }.
       *[other] { $count } natures, un seul essai. Incompris, { $name } n’aura ni talent ni partage.
    }
garden-knack-unknown = Trouvez sa nature, et la porte { $gate } gagnera le talent qui va avec.
garden-knack-in-reach = Donnerait { $knack }
garden-knack-forfeited = Incompris, il ne donnera aucun talent à la porte { $gate }.
garden-growth-radiant = Il deviendra radieux s’il n’est jamais à bout.
garden-growth-pampered = Il deviendra choyé : il a eu { $count } fois ce qu’il adore.
garden-growth-friendly = Il devient amical : il a partagé { $count } fois.
garden-growth-hardy = Il devient robuste : vous l’avez remis sur pied { $count } fois.
garden-growth-gentle = Il sera « doux », ou « choyé » si vous le gâtez encore { $count } fois.

# What a dish or a toy would tell and give
garden-certain-bonus = Il adore : +{ $bonus }.
garden-certain-no-bonus = Pas de bonus.
garden-certain-nothing = Ni bonus ni indice.
garden-tells-long-heart = Plaît à : { $kinds }.
garden-tells-long-frown = Déplaît à : { $kinds }.
garden-tells-short-heart = { $count ->
        [one] Une nature adore.
       *[other] { $count } natures adorent.
    }
garden-tells-short-frown = { $count ->
        [one] Une nature boude.
       *[other] { $count } natures boudent.
    }
garden-gives = { $names } en { $count ->
        [one] profite
       *[other] profitent
    } : +{ $bonus }.

# The basket and the weather
garden-tomorrow = Demain
garden-tonight-easy = Nuit douce : une jauge perd { $loss } au plus
garden-tonight-cold = Nuit glaciale : { $loss } d’énergie perdue en plus
garden-tonight-wet = Nuit pluvieuse : { $loss } de joie perdue en plus
garden-storm-long-cold = Froid : { $count ->
        [one] nuit
       *[other] nuits
    } { $nights }
garden-storm-long-wet = Pluie : { $count ->
        [one] nuit
       *[other] nuits
    } { $nights }

# The table of tastes
garden-column-kind = Nature
garden-column-knack = Talent donné à sa porte
garden-column-loves = Adore
garden-column-frowns = Boude
garden-column-nature = Particularité

# What the pointer rests on
garden-explain-level = { $need } : { $level } sur { $max } au plus. La nuit en retirera { $loss }.
garden-explain-treat = { $name }, { $treat } : { $words }
garden-explain-storms = Le froid coûte { $loss } point d’énergie de plus, et la pluie { $loss } point de joie. { $storms }

# What any pet says. None of it gives a kind away.
garden-says-delighted = Oh ! J’adore ça !
garden-says-frowning = Ah. Ça. Bon, merci quand même.
garden-says-served = Merci bien.
garden-says-frightened = Le mur est toujours là ?
garden-says-storm-cold = Je fais de la buée.
garden-says-storm-wet = C’était une goutte, ça ?
garden-says-riddle-0 = Devine ce que je suis !
garden-says-riddle-1 = Il y a quelqu’un sous ce duvet.
garden-says-riddle-2 = Je suis un secret, même pour moi.

# What a pet says once its kind is named.
garden-voice-ordinary-content-0 = J’ai trouvé un bâton !
garden-voice-ordinary-content-1 = C’est qui le plus sage ? Moi ?
garden-voice-ordinary-content-2 = J’ai failli attraper ma queue.
garden-voice-ordinary-content-3 = J’aime bien ici. Et là aussi.
garden-voice-ordinary-hungry = Ma gamelle et moi, on attend.
garden-voice-ordinary-bored = Lance ! N’importe quoi, mais lance !
garden-voice-ordinary-delighted = Le plus beau jour de ma vie !
garden-voice-ordinary-farewell = Je garderai la maison.
garden-voice-glutton-content-0 = Ça se mange, la nappe ?
garden-voice-glutton-content-1 = Je suis entre deux goûters.
garden-voice-glutton-content-2 = Je n’ai fait que lécher.
garden-voice-glutton-content-3 = Je suis juste bien enrobé.
garden-voice-glutton-hungry = Rien avalé depuis dix minutes.
garden-voice-glutton-bored = On joue à la dînette ?
garden-voice-glutton-delighted = Et comme plat de résistance ?
garden-voice-glutton-farewell = Je pars épouser la boulangère.
garden-voice-playful-content-0 = Tu ne me vois pas, hein ?
garden-voice-playful-content-1 = Le premier à la haie a gagné !
garden-voice-playful-content-2 = C’était déjà cassé.
garden-voice-playful-content-3 = J’ai noué tes lacets.
garden-voice-playful-hungry = Trop faim pour bondir.
garden-voice-playful-bored = Déjà une seconde sans bouger !
garden-voice-playful-delighted = Encore ! Encore ! Encore !
garden-voice-playful-farewell = Compte jusqu’à cent. Salut !
garden-voice-legendary-content-0 = Une prophétie parle de moi.
garden-voice-legendary-content-1 = Tu peux admirer la corne.
garden-voice-legendary-content-2 = Cet arc-en-ciel ? Il est de moi.
garden-voice-legendary-content-3 = Je ne mue pas : j’offre.
garden-voice-legendary-hungry = Même les mythes déjeunent.
garden-voice-legendary-bored = Distrais-moi, simple mortel.
garden-voice-legendary-delighted = Une offrande ! Je l’accepte.
garden-voice-legendary-farewell = On chantera ta soupe.
garden-voice-dreamer-content-0 = Pardon, j’étais dans la lune.
garden-voice-dreamer-content-1 = Ce nuage, c’est ma tante.
garden-voice-dreamer-content-2 = Les étoiles ont-elles le vertige ?
garden-voice-dreamer-content-3 = Je me compte pour m’endormir.
garden-voice-dreamer-hungry = J’ai oublié de manger. Et toi ?
garden-voice-dreamer-bored = On dirait qu’on serait la pluie.
garden-voice-dreamer-delighted = Comme dans mon rêve !
garden-voice-dreamer-farewell = Cherche-moi dans les nuages.
garden-voice-scrounger-content-0 = C’est tombé dans ma poche.
garden-voice-scrounger-content-1 = Le masque ? C’est pour le soleil.
garden-voice-scrounger-content-2 = Les miettes sont à tout le monde.
garden-voice-scrounger-content-3 = Jolie cuillère. Elle est à toi ?
garden-voice-scrounger-hungry = Sers le voisin. Fais-moi confiance.
garden-voice-scrounger-bored = On joue à cache-biscuit ?
garden-voice-scrounger-delighted = Tout pour moi ? Sans le voler ?
garden-voice-scrounger-farewell = Ne recompte pas les cuillères.
garden-voice-sociable-content-0 = Tu connais tout le monde ?
garden-voice-sociable-content-1 = J’ai mis mon habit de soirée.
garden-voice-sociable-content-2 = Câlin général !
garden-voice-sociable-content-3 = Je connais le cousin de l’escargot.
garden-voice-sociable-hungry = On se fait un déjeuner ?
garden-voice-sociable-bored = Il y a une fête sans moi ?
garden-voice-sociable-delighted = Venez tous voir ça !
garden-voice-sociable-farewell = Vous êtes tous invités !
garden-voice-sleepy-content-0 = Encore cinq minutes.
garden-voice-sleepy-content-1 = Je repose mes yeux.
garden-voice-sleepy-content-2 = On est encore aujourd’hui ?
garden-voice-sleepy-content-3 = Cette sieste m’a épuisé.
garden-voice-sleepy-hungry = Petit déjeuner au lit, merci.
garden-voice-sleepy-bored = Bataille d’oreillers, mais couchés ?
garden-voice-sleepy-delighted = Ça valait la peine de se lever.
garden-voice-sleepy-farewell = Je pars juste après la sieste.
garden-mood-energy-desperate = a très faim
garden-mood-energy-asking = a faim
garden-mood-energy-fine = a mangé
garden-mood-energy-full = est repu
garden-mood-fun-desperate = déprime
garden-mood-fun-asking = s’ennuie
garden-mood-fun-fine = s’amuse
garden-mood-fun-full = aux anges
garden-kinds-left = Peut-être :
