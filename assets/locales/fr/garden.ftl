# Keys and buttons
garden-label-give = donner
garden-label-name = deviner sa nature
garden-label-basket = servir
garden-label-wishes = ses vœux
garden-label-choose = choisir
garden-label-next = suivant
garden-serve-energy = { $left ->
        [0] Repas servi
        [one] Un seul repas
       *[other] { $left } repas
    }
garden-serve-fun = { $left ->
        [0] Jouet donné
        [one] Un seul jouet
       *[other] { $left } jouets
    }
garden-button-classic = autre variante
garden-switch-title = Changer de jeu
garden-switch-to-picnic = Lancer un Pique-nique : goûts, natures, tempêtes
garden-switch-to-classic = Lancer le Classique : rien que des humeurs

# Advice, tips and the rule book
garden-advice-first = Gardez-les en vie dix jours. Choisissez un œuf avec { $arrows }, puis { $tend }.
garden-advice-kind = C’est un pari : raté, { $name } restera un mystère. { $back } pour attendre.
garden-advice-match = Un seul a les mêmes goûts que { $name }. Choisissez-le avec { $arrows }.
garden-advice-sure = Vous avez assez d’indices pour démasquer { $name } ! Appuyez sur { $tend }.
garden-advice-to-name = Vous pouvez démasquer { $name } : sélectionnez-le, puis { $tend }.
garden-advice-offers = { $name } se demande quel adulte devenir. { $tend } montre ses vœux.
garden-advice-to-wish = { $name } a un vœu à faire : sélectionnez-le, puis { $tend }.
garden-advice-wish = { $points ->
        [0] Exaucé, { $name } gardera cette allure : +{ $gift } d’énergie, +{ $gift } de joie.
       *[other] Exaucé, il vaut { $points } points, et { $name } gagne { $gift } d’énergie et { $gift } de joie.
    }
garden-advice-wish-gate = Exaucé, il ajoute 1 au × de la porte de { $name }, chaque nuit.
garden-advice-choose = Qui en a le plus besoin ? Choisissez avec { $arrows }, puis { $tend }.
garden-advice-egg = Qui est donc { $name } ? Gardez-lui un plat ou un jouet pour le savoir.
garden-advice-done = Tout est donné. { $tend } termine la journée.
garden-advice-plain = Appuyez sur { $key } pour donner { $servings }.
garden-advice-plain-brief = Appuyez sur { $key } : { $servings }.
garden-advice-breach = La porte de { $name } cédera ce soir. Servez-le pour la renforcer.
garden-advice-cheer = Chaque plat ou jouet, même partagé, renforce beaucoup sa porte ce soir.
garden-serving = { $treat } à { $names }
garden-undone-name = Vous avez assez d’indices pour démasquer { $name }.
garden-clash-fun = Demain, un seul jouet pour { $names } : amusez-en un aujourd’hui.
garden-clash-energy = Demain, un seul repas pour { $names } : nourrissez-en un aujourd’hui.
garden-deaths = { $names } { $count ->
        [one] mourra
       *[other] mourront
    } cette nuit !
garden-tip-named = Un tamagoshi démasqué profite de ce qu’il adore, même servi à un autre.
garden-tip-red = Les jauges baissent la nuit : 5→3 donne 3 au matin. Zéro est fatal.
garden-tip-star = Une ★ dans le panier : l’offrir au tamagoshi choisi fait avancer un vœu.
garden-tip-storm = Une tempête approche : le froid use l’énergie, la pluie la joie.
garden-rule-basket = Le Pique-nique : gardez tout le monde en vie pendant dix jours. Chaque jour, offrez un plat et un jouet du panier. Un plat rend 2 points d’énergie et un jouet 2 de joie : 1 seul à celui qui le boude, et { $bonus } de plus à celui qui l’adore. Le panier d’un jour pair contient ce qui manquait la veille. Chaque nuit entame les deux jauges, et une jauge à 0 est fatale. Chaque jour vécu par un tamagoshi compte dans le score.
garden-rule-naming = Chacun est d’une nature différente, que trahissent ses cœurs, ses grimaces et ses « bof ». Devinez sa nature, en un seul essai : il montre alors ses jauges, et gagne ces { $bonus } points chaque fois que ce qu’il adore est servi, même à un autre. Ses voisins sont les vivants les plus proches, de chaque côté.
garden-rule-nights = Une nuit retire 1 point à chaque jauge, sauf nature particulière. Ce Pique-nique compte { $easy } nuits douces, où aucune jauge ne perd plus de { $most }, et { $storms } tempêtes, annoncées d’avance. Le froid retire { $more } point d’énergie de plus, et la pluie { $more } point de joie.
garden-rule-egg = Au jour { $day }, un autre œuf vous rejoint, dont la nature reste à trouver. Il devient adulte avec les autres, et ses jours dans la coquille comptent comme vécus.
garden-kind = Un tamagoshi { $kind } { $tastes }, et { $nature }.
garden-rule-forms = Un adulte prend la première forme qui convient à son enfance : radieux (jamais à bout), choyé (gâté { $favourites } fois), amical ({ $shares } partages), robuste (remis sur pied { $recoveries } fois), ou sinon doux.
garden-rule-wishes = Dès le jour { $from_day }, les tamagoshis identifiés proposent deux vœux, chacun son jour en partant de la gauche, et vous en choisissez un. Pour devenir radieux, il doit recevoir à la fois le repas et le jouet, { $radiant } jours. Pour devenir choyé, recevoir { $pampered } fois ce qu’il adore. Pour devenir amical, profiter { $friendly } fois de ce qu’il adore, donné à un autre. Pour devenir robuste, recevoir { $hardy } fois ce qu’il boude. Un vœu exaucé ajoute { $gift } point aux deux jauges, et { $points } au score. Les autres deviennent doux.
garden-rule-plain = Quand tous sont identifiés et qu’aucun vœu n’attend, une seule touche donne le repas et le jouet, au mieux des plus fragiles. Elle ne choisit jamais qui mourra.
garden-rule-variants = Cet onglet a deux jeux, chacun avec ses records. Le Pique-nique a des goûts, des natures et des tempêtes. Le Classique s’en tient aux règles de base, où seules les humeurs se voient. L’aide donne la touche pour passer de l’un à l’autre.

# Cards. A line has 18 columns.
garden-sure = démasquez-moi !
garden-misnamed = incompris
garden-kinds-left = { $count } natures en lice
garden-has-wishes = a un vœu !
garden-wish-missed = vœu manqué
garden-steps-radiant = repas+jouet
garden-steps-pampered = gâteries
garden-steps-friendly = partages
garden-steps-hardy = grimaces
garden-to-become = Devenir { $form }
garden-dying = meurt cette nuit
garden-saved = passe la nuit
garden-level = { $need } { $level }/{ $max }
garden-level-falls = { $need } { $level }→{ $left }

# Notes
garden-clues-heart = Adore : { $treats }.
garden-clues-frown = Boude : { $treats }.
garden-clues-shrug = Bof : { $treats }.
garden-could-be = { $name } est peut-être : { $kinds }
garden-lineup-taste = Qui est { $name } ? Chacun réagirait ainsi devant { $treat } :
garden-lineup-name = Quelle est la nature de { $name } ?
garden-verdict-heart = adore
garden-verdict-frown = boude
garden-verdict-shrug = bof
garden-tasted = { $count ->
        [0] { $name } n’a encore rien goûté
       *[other] { $name } a essayé
    }
garden-objection-heart = { $name } adore { $treat } ; un { $kind }, non.
garden-objection-frown = { $name } boude { $treat } ; un { $kind }, non.
garden-objection-shrug = { $name } dit « bof » devant { $treat } ; un { $kind }, non.

# What a dish or a toy would tell and give
garden-gives = { $names } en { $count ->
        [one] gagne
       *[other] gagnent
    } { $bonus } aussi.
garden-gains-energy = { $name } gagne { $gain } d’énergie.
garden-gains-fun = { $name } gagne { $gain } de joie.
garden-between = { $least } à { $most }
garden-fills-energy = { $name } fait le plein d’énergie.
garden-fills-fun = { $name } fait le plein de joie.
garden-no-room-energy = { $name } est déjà repu.
garden-no-room-fun = { $name } est déjà aux anges.
garden-a-clue = Sa réaction sera un indice.
garden-no-clue = Aucun indice : tous font pareil.
garden-step = ★ Le vœu avance pour { $names }.
garden-saves = Cela épargne { $wall } de mur.

# The basket and the weather
garden-tomorrow = Demain : { $treats }
garden-egg-due = Un autre œuf arrive au jour { $day }
garden-losses = { $name }, cette nuit : −{ $energy } d’énergie, −{ $fun } de joie
garden-losses-eased = Nuit douce : { $name } perd { $energy } d’énergie, { $fun } de joie
garden-losses-fun = { $name } ne perd que { $fun } de joie cette nuit
garden-losses-energy = { $name } ne perd que { $energy } d’énergie cette nuit
garden-losses-none = { $name } ne perd rien cette nuit
garden-nature-later = { $name } { $habits }, à partir de la nuit { $night }.
garden-tonight-cold = Ce soir, le froid use l’énergie
garden-storms-follow = { $tonight ->
        [cold] Froid
       *[wet] Pluie
    } ce soir, { $next ->
        [cold] froid
       *[wet] pluie
    } demain
garden-tonight-wet = Ce soir, la pluie use la joie
garden-storm-long-cold = Froid prévu : { $count ->
        [one] nuit
       *[other] nuits
    } { $nights }
garden-storm-long-wet = Pluie prévue : { $count ->
        [one] nuit
       *[other] nuits
    } { $nights }

# The table of tastes
garden-column-kind = Nature
garden-column-loves = Adore
garden-column-frowns = Boude
garden-column-nature = Particularité
garden-cheers = Chaque plat ou jouet qu’il reçoit ou partage aujourd’hui renforce la porte { $gate } ce soir.
garden-strength = force ×{ $cheer }
garden-stronger = force ×{ $now } → ×{ $after }
garden-breach = mur −{ $loss }
garden-holds = tient
garden-no-raid = sans raid
garden-gate = Porte { $gate }

# What the pointer rests on
garden-explain-level = { $need } : { $level } sur { $max } au plus. La nuit en retirera { $loss }.
garden-explain-storms = Le froid coûte { $loss } point d’énergie de plus, et la pluie { $loss } point de joie. { $storms }

# What any pet says. None of it gives a kind away.
garden-says-delighted = Oh ! J’adore ça !
garden-says-frowning = Ah. Ça. Bon, merci quand même.
garden-says-served = Merci bien.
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
garden-mood-energy-desperate = affamé
garden-mood-energy-asking = a faim
garden-mood-energy-fine = nourri
garden-mood-energy-full = repu
garden-mood-fun-desperate = déprime
garden-mood-fun-asking = s’ennuie
garden-mood-fun-fine = content
garden-mood-fun-full = aux anges
garden-may-die = risque de mourir
garden-robbed = pillée
