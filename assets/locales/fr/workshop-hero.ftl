# The journal
workshop-hero-created = Création avec { $hp } PV en ({ $x }, { $y })
workshop-hero-connected = Connexion
workshop-hero-disconnected = Déconnexion
workshop-hero-entered-combat = Entrée en combat
workshop-hero-left-combat = Sortie du combat
workshop-hero-became = Statut : { $from } → { $to }
workshop-hero-hurt = Subit { $points } { $points ->
        [one] dégât
       *[other] dégâts
    }, reste { $hp } PV
workshop-hero-healed = Soin de { $points } PV, total { $hp }
workshop-hero-moved = Déplacement en ({ $x }, { $y })
workshop-hero-took = Prend { $item } ({ $weight } kg)
workshop-hero-dropped = Pose { $item }
workshop-hero-sent = Msg → { $to }: { $text }
workshop-hero-received = Msg ← { $from }: { $text }
workshop-hero-pinged = Ping : { $latency } ms

# Replies
workshop-hero-did = { $name } : { $deed }.
workshop-hero-said = { $name } : { $deed }
workshop-hero-summary = { $name } : { $hp } PV sur { $max }, { $status }, en ({ $x }, { $y }).
workshop-hero-selected = Vous jouez maintenant { $name }.
workshop-hero-removed = { $name } s’en va, avec son sac et son journal.
workshop-hero-imported = { $name } arrive, d’après sa fiche.
workshop-hero-replaced = La fiche remplace { $name }, qui a le même identifiant.
workshop-hero-id = Identifiant : { $id }
workshop-hero-bag = Sac : { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    }, { $load } kg sur { $capacity }.
workshop-hero-item = { $item }, { $weight } kg.
workshop-hero-journal = Journal :

# Refusals
workshop-hero-verb-connect = se connecter
workshop-hero-verb-disconnect = se déconnecter
workshop-hero-verb-enter-combat = entrer en combat
workshop-hero-verb-leave-combat = quitter le combat
workshop-hero-verb-damage = subir de dégâts
workshop-hero-verb-heal = recevoir de soins
workshop-hero-verb-move = se déplacer
workshop-hero-verb-take = prendre d’objet
workshop-hero-verb-drop = poser d’objet
workshop-hero-verb-say = envoyer de message
workshop-hero-verb-hear = recevoir de message
workshop-hero-verb-ping = lancer de ping
workshop-hero-not-offline = { $name } est hors ligne, et ne peut donc pas { $verb }.
workshop-hero-already-online = { $name } est déjà en ligne.
workshop-hero-not-fighting = { $name } n’est pas en combat.
workshop-hero-not-in-combat = { $name } ne peut pas { $verb } pendant un combat.
workshop-hero-not-ko = { $name } est KO, et ne peut donc pas { $verb }.
workshop-hero-bad-hp = Les points de vie vont de 0 à { $max } : { $hp } ne convient pas.
workshop-hero-negative-damage = Les dégâts ne peuvent pas être négatifs.
workshop-hero-negative-healing = Un soin ne peut pas être négatif.
workshop-hero-off-the-map = C’est hors de la carte : les positions vont de { $least } à { $most }.
workshop-hero-too-heavy = { $item } pèse trop lourd : la charge serait de { $load } kg, pour un sac de { $capacity } kg.
workshop-hero-too-many-items = Un sac contient { $limit } objets au plus.
workshop-hero-no-such-item = Le sac ne contient pas « { $item } ».
workshop-hero-none = Il n’y a pas encore de héros : créez-en un avec hero new.
workshop-hero-unknown = Aucun héros ne s’appelle { $name }.
workshop-hero-name-taken = Un héros s’appelle déjà { $name }.
workshop-hero-too-many = L’Atelier accueille { $limit } héros au plus.
workshop-hero-bad-status = La fiche indique { $hp } PV et le statut { $status }, or on est KO exactement à 0 PV.
workshop-hero-alone = Il n’y a pas d’autre héros à jouer.

# Commands
workshop-hero-help-new = Créer un personnage et le choisir. KG est la capacité du sac.
workshop-hero-help-select = Jouer un autre personnage.
workshop-hero-help-remove = Retirer un personnage, ce qui libère son nom.
workshop-hero-help-connect = Se connecter.
workshop-hero-help-disconnect = Se déconnecter.
workshop-hero-help-enter-combat = Entrer en combat.
workshop-hero-help-leave-combat = Quitter le combat.
workshop-hero-help-damage = Perdre N points de vie.
workshop-hero-help-heal = Regagner N points de vie, et sortir du KO.
workshop-hero-help-move = Se déplacer.
workshop-hero-help-take = Mettre un objet dans le sac.
workshop-hero-help-drop = Poser le premier objet de ce nom.
workshop-hero-help-say = Envoyer un message à un personnage.
workshop-hero-help-ping = Mesurer la latence.
workshop-hero-help-sheet = Importer une fiche écrite sur la ligne. Les replays notent ainsi un import.
workshop-hero-help-export = Écrire le personnage dans un fichier JSON. Seul un ancien export est remplacé.
workshop-hero-help-import = Lire un personnage dans un fichier JSON et le choisir.

# The screen
workshop-hero-about = Un personnage est hors ligne, en ligne, en combat ou KO, et son statut décide de ce qu’il peut faire. Le journal note tout. Gauche et droite choisissent le journal ou le sac ; haut et bas le parcourent.
workshop-hero-nobody = Il n’y a pas encore de héros.
workshop-hero-hp = PV
workshop-hero-position = Position
workshop-hero-bag-title = Sac
workshop-hero-bag-empty = Le sac est vide.
workshop-hero-journal-title = Journal
workshop-hero-advice-create = Appuyez sur { $key } pour créer un personnage.
workshop-hero-advice-connect = Hors ligne, rien ne se passe. Appuyez sur { $key } pour vous connecter.
workshop-hero-advice-online = Appuyez sur { $walk } pour marcher, ou sur { $fight } pour chercher la bagarre.
workshop-hero-advice-combat = Appuyez sur { $hurt } pour encaisser un coup, ou sur { $leave } pour cesser le combat.
workshop-hero-advice-heal = Ce héros est KO. Appuyez sur { $key } pour le soigner et le réveiller.
workshop-hero-hp-of = { $hp } sur { $max }
workshop-hero-one-of = héros { $number } sur { $count }
workshop-hero-at-signpost = au pied du panneau
workshop-hero-east = { $n } à l’est
workshop-hero-west = { $n } à l’ouest
workshop-hero-north = { $n } au nord
workshop-hero-south = { $n } au sud
workshop-hero-bag-load = { $load } kg sur { $capacity }
workshop-hero-everyone = Héros
workshop-hero-journal-count = { $count } { $count ->
        [one] entrée
       *[other] entrées
    }
workshop-hero-allows = Ce que ce statut permet
workshop-hero-can-connect = se connecter
workshop-hero-can-disconnect = se déconnecter
workshop-hero-can-enter-combat = combattre
workshop-hero-can-leave-combat = cesser le combat
workshop-hero-can-damage = encaisser
workshop-hero-can-heal = se soigner
workshop-hero-can-move = bouger
workshop-hero-can-ping = ping
workshop-hero-can-take = prendre
workshop-hero-can-drop = poser
workshop-hero-can-say = écrire
workshop-hero-can-hear = recevoir
workshop-hero-status-offline = Hors ligne, on ne peut que se connecter. Tout nouveau héros commence ainsi, sauf s’il est créé avec 0 point de vie.
workshop-hero-status-online = Il faut être en ligne pour se déconnecter, ou pour entrer en combat.
workshop-hero-status-in_combat = Il faut cesser le combat avant de se déconnecter.
workshop-hero-status-ko = On est KO exactement à 0 point de vie, et un soin vous réveille en ligne.
workshop-hero-explain-verb = Statuts qui le permettent : { $statuses }.
workshop-hero-explain-hp = Les points de vie vont de 0 à { $max }. À 0, le héros est KO.
workshop-hero-explain-id = L’identifiant du héros. Il ne change jamais, même après un export et un import.
workshop-hero-explain-position = À partir du panneau, x se compte vers l’est et y vers le nord.
workshop-hero-explain-bag = Un objet est refusé s’il fait dépasser la capacité du sac.
workshop-hero-explain-other = { $name } : { $hp } PV, { $status }, { $position }.
workshop-hero-advice-drop = Appuyez sur { $key } pour poser l’objet choisi.

# Forms
workshop-hero-field-name = Nom
workshop-hero-field-hp = Points de vie
workshop-hero-field-capacity = Sac (kg)
workshop-hero-field-file = Fichier
workshop-hero-field-dx = Vers l’est (dx)
workshop-hero-field-dy = Vers le nord (dy)
workshop-hero-field-item = Objet
workshop-hero-field-weight = Poids (kg)
workshop-hero-field-to = Destinataire
workshop-hero-field-text = Message
workshop-hero-sample-item = Lanterne
workshop-hero-sample-text = Rendez-vous au moulin.
workshop-hero-field-x = Vers l’est (x)
workshop-hero-field-y = Vers le nord (y)

# Keys
workshop-hero-key-connect-help = Se connecter ou se déconnecter
workshop-hero-key-combat-help = Entrer en combat ou le quitter
workshop-hero-key-move-help = Se déplacer
workshop-hero-key-damage-help = Subir des dégâts
workshop-hero-key-heal-help = Soigner
workshop-hero-key-take-help = Prendre un objet
workshop-hero-key-drop-help = Poser un objet
workshop-hero-key-say-help = Envoyer un message
workshop-hero-key-ping-help = Mesurer la latence
workshop-hero-key-create = créer
workshop-hero-key-create-help = Créer un personnage
workshop-hero-key-switch = suivant
workshop-hero-key-switch-help = Jouer le personnage suivant
workshop-hero-key-remove = retirer
workshop-hero-key-remove-help = Retirer ce personnage
workshop-hero-key-export = exporter
workshop-hero-key-export-help = Exporter dans un fichier JSON
workshop-hero-key-import = importer
workshop-hero-key-import-help = Importer un fichier JSON
