example-title = Exemples
example-intro = Chaque exemple montre des règles de base, pas à pas, dans un atelier d’essai. Le vôtre reste intact.
example-leave = Quitter les exemples
example-step = Exemple : étape { $step } sur { $steps }
example-scratch = Atelier d’essai
example-more = autres exemples
example-export = La fiche exportée
example-taken-over = Cet atelier d’essai est à vous. Rien n’y est sauvegardé, et le menu permet d’en sortir.
example-about = Un exemple guidé. Chaque étape lance de vraies commandes et dit quoi observer. Jouez un coup pour prendre la main.
example-key-step = étape suivante
example-key-step-help = Passer à l’étape suivante
example-key-take-over = prendre la main
example-key-take-over-help = Continuer sans guide à partir d’ici

example-statuses = Statuts et refus
example-statuses-0 = Le statut d’un héros décide de ce qu’il peut faire. Un refus ne change rien.
example-statuses-1 = Un nouveau personnage est hors ligne. Aria a { $hp } points de vie.
example-statuses-2 = Hors ligne, elle ne peut que se connecter.
example-statuses-3 = En ligne, elle peut tout faire.
example-statuses-4 = Elle fait { $x } pas vers l’est et { $y } vers le nord. Le journal le note, avec l’heure.
example-statuses-5 = Elle entre en combat.
example-statuses-6 = On ne se déconnecte pas en plein combat.
example-statuses-7 = Des dégâts négatifs sont refusés : les ignorer cacherait l’erreur.
example-statuses-8 = Les points de vie s’arrêtent à { $hp } : elle est alors KO.
example-statuses-9 = Un personnage KO ne peut pas bouger.
example-statuses-10 = Un soin la réveille, en ligne. Les points de vie plafonnent à { $hp }.

example-bag = Le sac
example-bag-0 = Les poids sont exacts au centième : un sac plein est exactement plein.
example-bag-1 = Le sac d’Aria peut contenir { $capacity } kg.
example-bag-2 = Il pèse maintenant { $load } kg.
example-bag-3 = { $load } kg : une charge égale à la capacité est acceptée.
example-bag-4 = Un centième de plus, et c’est un refus.
example-bag-5 = Les majuscules ne comptent pas dans un nom. Il reste { $load } kg.
example-bag-6 = Elle ne peut pas poser ce qu’elle ne porte pas.

example-messages = Messages et ping
example-messages-0 = Pour un message, aucun des deux personnages ne doit être hors ligne.
example-messages-1 = Alice est en ligne, mais pas Bob.
example-messages-2 = Bob est hors ligne : le message est refusé.
example-messages-3 = Bob se connecte.
example-messages-4 = Le journal d’Alice garde le message envoyé.
example-messages-5 = Celui de Bob le garde aussi, comme message reçu.
example-messages-6 = Un ping donne une latence simulée, tirée avec les dés du jeu.

example-json = Un aller-retour en JSON
example-json-0 = Un personnage s’exporte en JSON et se réimporte intact. Cet exemple n’écrit aucun fichier.
example-json-1 = Aria a { $hp } points de vie et porte { $load } kg.
example-json-2 = Cette fiche contient tout : son identifiant, son sac et son journal.
example-json-3 = Puis tout va mal : { $hp } points de vie, et plus de corde.
example-json-4 = La fiche, de même identifiant, remplace Aria : revoilà { $hp } points de vie et { $load } kg.
example-json-5 = Une fiche écrite à la main n’a besoin que d’un nom et de points de vie : ici, { $hp }.
example-json-6 = Une fiche doit respecter les règles, comme tout le reste.

example-blows = Premiers coups
example-blows-0 = Un coup vaut la force de l’attaquant, moins la protection de la cible.
example-blows-1 = Un tauren porte un bouclier : force { $strength }, protection { $protection }.
example-blows-2 = Un orque porte une épée : force { $strength }, protection { $protection }.
example-blows-3 = La force de Diablon égale la protection d’Azag : { $damage } dégât.
example-blows-4 = Azag inflige { $damage } dégâts : il reste { $left } de vitalité à Diablon.
example-blows-5 = La rune double le bouclier : force { $strength }, protection { $protection }.
example-blows-6 = Diablon inflige alors { $damage } dégâts.
example-blows-7 = Une seconde rune s’ajoute à la première : force { $strength }.
example-blows-8 = Il inflige maintenant { $damage } dégâts.
example-blows-9 = ArKor le troll arrive avec sa dague : force { $strength }, protection { $protection }.

example-order = L’ordre des runes
example-order-0 = Les runes agissent dans l’ordre où elles ont été gravées.
example-order-1 = Une épée ordinaire : force { $strength }, protection { $protection }.
example-order-2 = Amplifiée : force { $strength }, protection { $protection }.
example-order-3 = La magie multiplie tout ce qui précède : force { $strength }, protection { $protection }.
example-order-4 = Une seconde épée reçoit d’abord la magie : force { $strength }, protection { $protection }.
example-order-5 = Les mêmes runes dans l’autre ordre ne donnent que { $strength } de force, et { $protection } de protection.
example-order-6 = Arthur prend excalibur : sa force passe à { $strength }.
example-order-7 = Si l’on retire une arme, son porteur reprend la sienne : force { $strength }.

example-groups = Hordes, bataillons et armées
example-groups-0 = Un groupe donne et reçoit les coups comme un seul combattant.
example-groups-1 = L’humain Arthur coûte 10 pièces : il en reste { $purse }.
example-groups-2 = Une horde vaut les trois quarts de la somme : force { $strength }, protection { $protection }. Elle coûte 187,5 pièces : il en reste { $purse }.
example-groups-3 = Un bataillon vaut une fois et demie la somme : force { $strength }, protection { $protection }. Il coûte 100 pièces : il en reste { $purse }.
example-groups-4 = Une armée menée par un général humain coûte 12 pièces : il en reste { $purse }.
example-groups-5 = Enrôler est gratuit : toujours { $purse } pièces. L’armée a { $strength } de force et { $protection } de protection.
example-groups-6 = Les { $damage } dégâts tombent sur le premier membre de la horde, qui garde { $left } de vitalité.
example-groups-7 = Un groupe ne frappe jamais l’un de ses membres.

example-players = Joueurs et bourses
example-players-0 = Chaque joueur a sa bourse, et possède les unités qu’elle a payées.
example-players-1 = Ana a { $purse } pièces, et c’est sa bourse qui paie.
example-players-2 = Elle lève la horde Hunts : il lui reste { $purse } pièces.
example-players-3 = Ben a { $purse } pièces.
example-players-4 = Il lève le bataillon 57Rima : il lui reste { $purse } pièces.
example-players-5 = Il lève une armée : il lui reste { $purse } pièces.
example-players-6 = Arthur est trop cher : Ben garde ses { $purse } pièces.
example-players-7 = Il ne peut pas non plus enrôler Hunts, qui appartient à Ana.
example-players-8 = Retirer une unité libère son nom, sans rien rembourser : toujours { $purse } pièces.

example-timed = Une rune temporaire
example-timed-0 = Une rune temporaire double la force pendant quelques jours, qu’on s’en serve ou non.
example-timed-1 = Une épée ordinaire a { $strength } de force.
example-timed-2 = Aujourd’hui, elle en a { $strength }. L’arme indique les jours qui restent.
example-timed-3 = Le lendemain, elle en a encore { $strength }.
example-timed-4 = Ensuite, la rune disparaît : la force retombe à { $strength }.

example-runes = Les autres runes, et la fatigue
example-runes-0 = Les valeurs se calculent dans cet ordre : runes, fatigue, groupe, invisibilité.
example-runes-1 = La rune éphémère porte la force d’Azag à { $strength }, le temps d’un coup.
example-runes-2 = Il inflige { $damage } dégâts, et sa force revient à { $strength }.
example-runes-3 = Diablon a perdu un bon quart de sa vitalité : la rune « vengeur » porte sa force à { $strength }.
example-runes-4 = La rune « protégé » porte sa protection à { $protection }.
example-runes-5 = Face à une épée invisible, cette protection compte pour moitié : { $damage } dégâts.
example-runes-6 = Avec la fatigue, Diablon, à { $left } de vitalité, n’a plus que { $protection } de protection.

example-neglect = Un tamagoshi jamais nourri
example-neglect-0 = Les deux jauges baissent chaque nuit. On n’en voit que l’humeur.
example-neglect-1 = Ada est ordinaire et part avec 3 d’énergie. C’est un secret : on la voit seulement faible.
example-neglect-2 = Après { $age } jour, son énergie tombe à 2, le seuil où tout tamagoshi est à bout.
example-neglect-3 = Après { $age } jours, il ne lui reste qu’un point d’énergie.
example-neglect-4 = Elle meurt à l’âge de { $age } jours, pour un score de { $score }. La fin révèle son énergie de départ : { $start }.

example-colony = Une colonie du début à la fin
example-colony-0 = Chaque jour, il n’y a qu’un repas et un jeu pour toute la colonie.
example-colony-1 = Trois tamagoshis éclosent. Leur nature et leurs chiffres restent secrets jusqu’à la fin.
example-colony-2 = Un repas donne de un à trois points d’énergie. Ici, le dé a fait { $roll }.
example-colony-3 = Il n’y a qu’un repas par jour.
example-colony-4 = Le jeu donne de la joie de la même façon : { $roll } points, cette fois.
example-colony-5 = La nuit, tous vieillissent et leurs jauges baissent. Bo est à bout.
example-colony-6 = Le deuxième jour, les soins sont allés à Bo.
example-colony-7 = On a un essai pour deviner chaque nature. Celui-ci est juste, et ne change pas le score.
example-colony-8 = Ada et Bo sont soignés à tour de rôle, mais personne ne s’occupe de Cy.
example-colony-9 = Une jauge tombe à zéro : Cy meurt à l’âge de { $age } jours.
example-colony-10 = Le repas et le jeu peuvent aller à deux tamagoshis différents. Nous voici au jour { $day }.
example-colony-11 = Jour { $day } : cette nuit, ils deviennent adultes, quelles que soient leurs jauges.
example-colony-12 = Des âges de { $ada }, { $bo } et { $cy } jours donnent un score de { $score }. Avec les mêmes dés, le meilleur possible était { $par }.

example-forwarding = Réexpédition et attente
example-forwarding-0 = Quand une famille quitte une maison, ses lettres lui sont réexpédiées.
example-forwarding-1 = Les McDonald habitent au numéro 1.
example-forwarding-2 = La lettre arrive dans la boîte du numéro { $door }.
example-forwarding-3 = Ils prennent aussi le numéro 2 : deux portes peuvent porter le même nom.
example-forwarding-4 = Ils quittent le numéro 1, désormais vide. La lettre est dans la boîte du numéro 2.
example-forwarding-5 = Une fois leur dernière maison vide, la lettre n’est pas remise. Elle reste en attente.
example-forwarding-6 = Une nouvelle lettre n’est pas remise non plus, après { $knocks } essais.
example-forwarding-7 = Ils reviennent : les lettres en attente repartent, la plus ancienne d’abord.

example-book = Le carnet d’adresses
example-book-0 = La poste ignore qui habite derrière une porte. Elle ne peut que frapper, et prendre note.
example-book-1 = Il y a cinq portes, et les Martin habitent à la dernière.
example-book-2 = La poste frappe dans l’ordre : { $knocks } essais pour la première lettre. Le numéro { $door } entre au carnet.
example-book-3 = Elle commence par la porte du carnet : { $knocks } essai suffit pour la deuxième.
example-book-4 = Les Martin relèvent leurs deux lettres.
example-book-5 = Ils déménagent au numéro 2. Le carnet indique toujours le { $door }.
example-book-6 = La lettre suivante demande { $knocks } essais : les numéros 5, 1 et 2. Le carnet indique alors le { $door }.

example-broadcast = Une circulaire
example-broadcast-0 = Le courrier adressé à citybroadcast est proposé à toutes les portes.
example-broadcast-1 = La ville compte deux bâtiments et une maison.
example-broadcast-2 = { $knocks } essais : les bâtiments du { $first } et du { $second } acceptent, mais pas la maison. Le carnet ne change pas.
example-broadcast-3 = Aucun bâtiment, aucune famille ne peut prendre ce nom.

example-orders = Les ordres
example-orders-0 = Un ordre voyage comme une lettre, mais la porte qui l’accepte l’exécute.
example-orders-1 = La ville compte deux bâtiments.
example-orders-2 = Après { $knocks } essais, le bâtiment répond sans rien garder dans sa boîte.
example-orders-3 = Une lettre n’est que l’ordre de mettre quelque chose dans la boîte.
example-orders-4 = Cet ordre vide la boîte et en rapporte les lettres.
example-orders-5 = Un ordre peut partir en circulaire : les deux bâtiments répondent.
example-orders-6 = Un ordre qui ne trouve aucune porte n’est pas conservé.
