# The journal
hero-created = Création avec { $hp } PV en ({ $x }, { $y })
hero-connected = Connexion
hero-disconnected = Déconnexion
hero-entered-combat = Entrée en combat
hero-left-combat = Sortie du combat
hero-became = Statut : { $from } → { $to }
hero-hurt = Subit { $points } { $points ->
        [one] dégât
       *[other] dégâts
    }, reste { $hp } PV
hero-healed = Soin de { $points } PV, total { $hp }
hero-moved = Déplacement en ({ $x }, { $y })
hero-took = Prend { $item } ({ $weight } kg)
hero-dropped = Pose { $item }
hero-sent = Msg → { $to }: { $text }
hero-received = Msg ← { $from }: { $text }
hero-pinged = Ping : { $latency } ms

# Replies
hero-did = { $name } : { $deed }.
hero-said = { $name } : { $deed }
hero-summary = { $name } : { $hp } PV sur { $max }, { $status }, en ({ $x }, { $y }).
hero-selected = Vous jouez maintenant { $name }.
hero-removed = { $name } s’en va, avec son sac et son journal.
hero-imported = { $name } arrive, d’après sa fiche.
hero-replaced = La fiche remplace { $name }, qui a le même identifiant.
hero-id = Identifiant : { $id }
hero-bag = Sac : { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    }, { $load } kg sur { $capacity }.
hero-item = { $item }, { $weight } kg.
hero-journal = Journal :

# Refusals
hero-verb-connect = se connecter
hero-verb-disconnect = se déconnecter
hero-verb-enter-combat = entrer en combat
hero-verb-leave-combat = quitter le combat
hero-verb-damage = subir de dégâts
hero-verb-heal = recevoir de soins
hero-verb-move = se déplacer
hero-verb-take = prendre d’objet
hero-verb-drop = poser d’objet
hero-verb-say = envoyer de message
hero-verb-hear = recevoir de message
hero-verb-ping = lancer de ping
hero-not-offline = { $name } est hors ligne, et ne peut donc pas { $verb }.
hero-already-online = { $name } est déjà en ligne.
hero-not-fighting = { $name } n’est pas en combat.
hero-not-in-combat = { $name } ne peut pas { $verb } pendant un combat.
hero-not-ko = { $name } est KO, et ne peut donc pas { $verb }.
hero-bad-hp = Les points de vie vont de 0 à { $max } : { $hp } ne convient pas.
hero-negative-damage = Les dégâts ne peuvent pas être négatifs.
hero-negative-healing = Un soin ne peut pas être négatif.
hero-off-the-map = C’est hors de la carte : les positions vont de { $least } à { $most }.
hero-too-heavy = { $item } pèse trop lourd : la charge serait de { $load } kg, pour un sac de { $capacity } kg.
hero-too-many-items = Un sac contient { $limit } objets au plus.
hero-no-such-item = Le sac ne contient pas « { $item } ».
hero-none = Il n’y a pas encore de héros : créez-en un avec hero new.
hero-unknown = Aucun héros ne s’appelle { $name }.
hero-name-taken = Un héros s’appelle déjà { $name }.
hero-too-many = L’Atelier accueille { $limit } héros au plus.
hero-bad-status = La fiche indique { $hp } PV et le statut { $status }, or on est KO exactement à 0 PV.
hero-alone = Il n’y a pas d’autre héros à jouer.

# Commands
hero-help-new = Créer un personnage et le choisir. KG est la capacité du sac.
hero-help-select = Jouer un autre personnage.
hero-help-remove = Retirer un personnage, ce qui libère son nom.
hero-help-connect = Se connecter.
hero-help-disconnect = Se déconnecter.
hero-help-enter-combat = Entrer en combat.
hero-help-leave-combat = Quitter le combat.
hero-help-damage = Perdre N points de vie.
hero-help-heal = Regagner N points de vie, et sortir du KO.
hero-help-move = Se déplacer.
hero-help-take = Mettre un objet dans le sac.
hero-help-drop = Poser le premier objet de ce nom.
hero-help-say = Envoyer un message à un personnage.
hero-help-ping = Mesurer la latence.
hero-help-sheet = Importer une fiche écrite sur la ligne. Les replays notent ainsi un import.
hero-help-export = Écrire le personnage dans un fichier JSON. Seul un ancien export est remplacé.
hero-help-import = Lire un personnage dans un fichier JSON et le choisir.

# The screen
hero-about = Un personnage est hors ligne, en ligne, en combat ou KO, et son statut décide de ce qu’il peut faire. Le journal note tout. Gauche et droite choisissent le journal ou le sac ; haut et bas le parcourent.
hero-nobody = Il n’y a pas encore de héros.
hero-hp = PV
hero-position = Position
hero-bag-title = Sac
hero-bag-empty = Le sac est vide.
hero-journal-title = Journal
hero-advice-create = Appuyez sur { $key } pour créer un personnage.
hero-advice-connect = Hors ligne, rien ne se passe. Appuyez sur { $key } pour vous connecter.
hero-advice-online = Appuyez sur { $walk } pour marcher, ou sur { $fight } pour chercher la bagarre.
hero-advice-combat = Appuyez sur { $hurt } pour encaisser un coup, ou sur { $leave } pour cesser le combat.
hero-advice-heal = Ce héros est KO. Appuyez sur { $key } pour le soigner et le réveiller.
hero-hp-of = { $hp } sur { $max }
hero-one-of = héros { $number } sur { $count }
hero-at-signpost = au pied du panneau
hero-east = { $n } à l’est
hero-west = { $n } à l’ouest
hero-north = { $n } au nord
hero-south = { $n } au sud
hero-bag-load = { $load } kg sur { $capacity }
hero-everyone = Héros
hero-journal-count = { $count } { $count ->
        [one] entrée
       *[other] entrées
    }
hero-allows = Ce que ce statut permet
hero-can-connect = se connecter
hero-can-disconnect = se déconnecter
hero-can-enter-combat = combattre
hero-can-leave-combat = cesser le combat
hero-can-damage = encaisser
hero-can-heal = se soigner
hero-can-move = bouger
hero-can-ping = ping
hero-can-take = prendre
hero-can-drop = poser
hero-can-say = écrire
hero-can-hear = recevoir
hero-status-offline = Hors ligne, on ne peut que se connecter. Tout nouveau héros commence ainsi, sauf s’il est créé avec 0 point de vie.
hero-status-online = Il faut être en ligne pour se déconnecter, ou pour entrer en combat.
hero-status-in_combat = Il faut cesser le combat avant de se déconnecter.
hero-status-ko = On est KO exactement à 0 point de vie, et un soin vous réveille en ligne.
hero-explain-verb = Statuts qui le permettent : { $statuses }.
hero-explain-hp = Les points de vie vont de 0 à { $max }. À 0, le héros est KO.
hero-explain-id = L’identifiant du héros. Il ne change jamais, même après un export et un import.
hero-explain-position = À partir du panneau, x se compte vers l’est et y vers le nord.
hero-explain-bag = Un objet est refusé s’il fait dépasser la capacité du sac.
hero-explain-other = { $name } : { $hp } PV, { $status }, { $position }.
hero-advice-drop = Appuyez sur { $key } pour poser l’objet choisi.

# Forms
hero-field-name = Nom
hero-field-hp = Points de vie
hero-field-capacity = Sac (kg)
hero-field-file = Fichier
hero-field-dx = Vers l’est (dx)
hero-field-dy = Vers le nord (dy)
hero-field-item = Objet
hero-field-weight = Poids (kg)
hero-field-to = Destinataire
hero-field-text = Message
hero-sample-item = Lanterne
hero-sample-text = Rendez-vous au moulin.
hero-field-x = Vers l’est (x)
hero-field-y = Vers le nord (y)

# Keys
hero-key-connect-help = Se connecter ou se déconnecter
hero-key-combat-help = Entrer en combat ou le quitter
hero-key-move-help = Se déplacer
hero-key-damage-help = Subir des dégâts
hero-key-heal-help = Soigner
hero-key-take-help = Prendre un objet
hero-key-drop-help = Poser un objet
hero-key-say-help = Envoyer un message
hero-key-ping-help = Mesurer la latence
hero-key-create = créer
hero-key-create-help = Créer un personnage
hero-key-switch = suivant
hero-key-switch-help = Jouer le personnage suivant
hero-key-remove = retirer
hero-key-remove-help = Retirer ce personnage
hero-key-export = exporter
hero-key-export-help = Exporter dans un fichier JSON
hero-key-import = importer
hero-key-import-help = Importer un fichier JSON
