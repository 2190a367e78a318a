# Commands.
round-help-knock = Frapper à une porte avec la lettre d’une famille.
round-help-mark = Rayer une porte pour une famille, puis l’entourer, puis gommer.
round-help-office = Confier une lettre à la poste, pour une partie de ses points.
round-help-return = Renvoyer une lettre à l’expéditeur : la famille a quitté la ville.
round-help-ask = Envoyer l’unique ordre du jour à un bâtiment, pour son indice.
round-help-broadcast = Interroger tous les bâtiments à la fois, en renonçant au sans-faute.
round-help-next = Finir la journée. Les lettres restées dans le sac ne rapportent rien.

# Words. A building has a sign, and a form that follows "next door to" ("à côté").
round-sign-kino = Cinéma
round-of-kino = du cinéma
round-sign-bakery = Fournil
round-of-bakery = du fournil
round-sign-forge = Forge
round-of-forge = de la forge
round-sign-infirmary = Infirmerie
round-of-infirmary = de l’infirmerie
round-sign-mason = Maçon
round-of-mason = du maçon
round-roof-pointed = pointu
round-roof-flat = plat
round-roof-domed = rond
round-outcome-clean = du premier coup
round-outcome-office = par la poste
round-outcome-late = en retard
round-or = { $first } ou { $last }
round-the-family = les { $family }
round-found-at = Les { $family } sont au { $door }.
round-found-away = Les { $family } ont quitté la ville.

# Gossip. With two names of six letters, each fits 45 columns.
round-clue-roof = Les { $family } ont un toit { $roof }.
round-clue-beside = Les { $family } sont à côté { $building }.
round-clue-end = Les { $family } sont à un bout de la rue.
round-clue-middle = Les { $family } ne sont pas en bout de rue.
round-clue-crossed = Les { $family } ont changé de trottoir.
round-clue-stayed = Les { $family } n’ont pas changé de trottoir.
round-clue-forwarded = Les { $family } ont pris une maison vide.
round-clue-tray = Les { $family } ont pris la place d’une famille.
round-clue-lit = Lampe allumée au { $door } : quelqu’un y habite.
round-side-odd = Les { $family } sont du côté impair.
round-side-even = Les { $family } sont du côté pair.
round-link-opposite = Les { $family } sont en face des { $other }.
round-link-next_door = Les { $family } sont à côté des { $other }.
round-link-same_roof = Les { $family } ont le même toit que les { $other }.
round-link-same_side = Les { $family } sont sur le trottoir des { $other }.
round-question-roof = { $building } : quel toit ont les { $family } ?
round-question-side = { $building } : de quel côté sont les { $family } ?
round-question-end = { $building } : les { $family }, en bout de rue ?

# Events.
round-welcome-0 = Au { $door } : les { $family }, dans les cartons jusqu’aux genoux.
round-welcome-1 = « Déjà ? On n’a prévenu personne ! » disent les { $family } au { $door }.
round-welcome-2 = Au { $door }, le chien des { $family } signe le reçu.
round-welcome-3 = Au { $door }, les { $family } la prennent de derrière une armoire.
round-welcome-4 = Au { $door }, les { $family } vous offrent le thé, s’ils retrouvent la bouilloire.
round-welcome-5 = Au { $door }. « Une facture, soupirent les { $family }. Elles nous retrouvent toujours. »
round-welcome-6 = Les { $family } sont au { $door }, et leur piano est coincé dans l’escalier.
round-welcome-7 = Au { $door }, le benjamin des { $family } se sauve avec le timbre.
round-welcome-8 = « Cette fois, on ne bouge plus », jurent les { $family } au { $door }.
round-welcome-9 = Les { $family } ouvrent la porte du { $door }, de la peinture plein les cheveux.
round-welcome-10 = Au { $door }, les { $family } s’en servent pour caler une table.
round-welcome-11 = Au { $door }, les { $family } vous demandent si vous avez vu leur chat.
round-welcome-12 = Une carte postale pour les { $family }, au { $door }. Vous l’avez à peine lue.
round-welcome-13 = Au { $door }, les { $family } ont perdu la clé : la lettre passe par la fenêtre.
round-welcome-14 = Le { $door } sent la soupe à l’oignon des { $family }.
round-welcome-15 = « Comment faites-vous ? » chuchotent les { $family } au { $door }.
round-rebuff-0 = Mauvaise porte : pas de { $family } au { $door }.
round-rebuff-1 = Vous frappez au { $door }, vous insistez. Les { $family } n’y sont pas.
round-rebuff-2 = La boîte du { $door } recrache la lettre des { $family }.
round-rebuff-3 = « Les { $family } ? Pas au { $door } ! » cacarde une oie qui passe.
round-rebuff-4 = Pas au { $door }. Ailleurs, les { $family } attendent toujours.
round-rebuff-5 = Toute la rue vous a vu chercher les { $family } au { $door }, en vain.
round-late = Les { $family } reçoivent leur lettre au { $door }, un peu froissée.
round-returned = Retour à l’expéditeur : les { $family } ont bien quitté la ville.
round-still-in-town = La poste refuse le retour : les { $family } sont toujours en ville.
round-office-found = La poste trouve les { $family } au { $door }, après { $n ->
        [one] { $n } porte
       *[other] { $n } portes
    }.
round-office-tray = { $n } portes, et pas de { $family } : ils sont partis. La lettre va au rebut.
round-marked-out = Rayé : les { $family } au { $door }.
round-marked-in = Entouré : les { $family } au { $door }.
round-unmarked = Gommé : les { $family } au { $door }.
round-asked = La réponse { $building } vous parvient.
round-broadcast = La circulaire frappe aux { $n } portes, et tous les bâtiments répondent.
round-perfect = Une tournée sans faute !
round-sack-empty = Le sac est vide.
round-undelivered = Les { $family } ont attendu en vain au { $door }.
round-dusk = La tournée du jour { $day } vaut { $points } sur 10.
round-dawn = Jour { $day } : { $movers } ont déménagé.
round-dawn-quiet = Jour { $day } : pour une fois, personne n’a déménagé.
round-back = Les { $family } sont de retour en ville.
round-someone-left = Une de ces familles a quitté la ville : ce qu’on dit d’elle est inventé.
round-questions-open = Il manque un indice : un bâtiment peut le donner.
round-over = Vous raccrochez le sac avec { $score } sur 100.

# Refusals.
round-no-over = Les dix tournées sont terminées.
round-no-letter = Il n’y a pas de lettre pour { $family }. Celles du jour sont pour { $sack }.
round-no-delivered = La lettre des { $family } a déjà quitté le sac.
round-no-door = Il n’y a pas de numéro { $door } : les portes vont de 1 à { $doors }.
round-no-house = Le { $door } est un bâtiment : aucune famille n’y habite.
round-no-occupied = Les { $family } habitent au { $door }.
round-no-old-house = Le { $door } est la maison que les { $family } viennent de quitter.
round-no-tried = Vous avez déjà cherché les { $family } au { $door }.
round-no-leaver = Personne n’a quitté la ville aujourd’hui.
round-no-in-town = Vous savez déjà que les { $family } sont en ville.
round-no-questions = Les bâtiments n’ont rien à dire aujourd’hui.
round-no-question-at = Il n’y a rien à demander au { $door }.
round-no-order-spent = L’ordre du jour est déjà parti. Il ne reste que la circulaire.
round-no-all-answered = Tous les bâtiments ont répondu.

# Hints.
round-given = Les { $other } sont au { $doors }.
round-so-door = Il ne reste que le { $door } pour les { $family }.
round-so-doors = Il reste le { $left } pour les { $family }.
round-so-unless = Il reste le { $left } pour les { $family }, s’ils sont en ville.
round-so-away = Plus aucune maison ne convient aux { $family } : ce sont eux qui sont partis.
round-why-lit = Quelqu’un a emménagé au { $door }, et ce ne peut être que les { $family }.
round-why-leaver = Une famille a quitté la ville, et ce ne peut être que les { $family }.
round-why-last = Le { $door } est la dernière maison possible pour les { $family }.
round-why-ask-roof = Les { $family } sont au { $left }. Leur toit tranchera : il faut la réponse { $building }.
round-why-ask-side = Les { $family } sont au { $left }. Leur côté tranchera : il faut la réponse { $building }.
round-why-ask-end = Les { $family } sont au { $left }. En bout de rue ou non ? Il faut la réponse { $building }.
round-why-broadcast = Cette réponse n’a pas suffi. Une circulaire apportera celle qui manque.
round-why-stuck = Les rumeurs ne disent rien de plus. La poste trouvera les { $family }.

# The view, in sentences.
round-view-day = Jour { $day }. Score : { $score }.
round-view-answers = Dernière tournée : { $answers }
round-view-street = Les numéros impairs font face aux pairs : le 1 est en face du 2, et à côté du 3.
round-view-building = Porte { $door } : { $sign }.
round-view-home = Porte { $door }, toit { $roof } : les { $family }.
round-view-vacated = Porte { $door }, toit { $roof } : les { $family } en sont partis.
round-view-empty = Porte { $door }, toit { $roof } : vide hier.
round-view-letter = Une lettre pour les { $family }, au { $doors }.
round-view-out = Rayé : { $doors }.
round-view-in = Entouré : { $doors }.
round-view-done = { $answer } Lettre : { $outcome }.

# The screen.
round-about = Chaque nuit, des familles déménagent, et vous portez une lettre à chacune. Les rumeurs suffisent toujours à trouver chaque porte : inutile de deviner. Les maisons marquées d’un ? sont libres, et « ex- » dit qui vient d’en partir. Dans la grille du sac, haut et bas choisissent la lettre, gauche et droite la porte ; × et ● sont vos coups de crayon, et ! une erreur. Les toits sont pointus ▲, plats ═ ou ronds ○, et ★ est une lampe allumée. Dix jours sans erreur valent 100.
round-key-knock = frapper
round-key-knock-help = Frapper à la porte choisie avec la lettre choisie
round-key-mark = crayon
round-key-mark-help = Rayer cette porte, puis l’entourer, puis gommer
round-key-ask = demander
round-key-ask-help = Demander l’indice manquant à un bâtiment
round-key-return = retour
round-key-return-help = Renvoyer cette lettre à l’expéditeur : la famille a quitté la ville
round-key-office = poste
round-key-office-help = Confier cette lettre à la poste, pour une partie de ses points
round-advice-knock = Où sont les { $family } ? Lisez les rumeurs. { $doors } : la porte, { $letters } : la lettre.
round-advice-leaver = Qui a quitté la ville ? Choisissez sa lettre et appuyez sur { $key } pour le retour.
round-advice-ask = Voyez ce qui reste en doute, puis appuyez sur { $key } pour poser une question.
round-advice-done = Le sac est vide. Appuyez sur { $key } pour finir la journée.
round-tip-street = On emménage dans une maison marquée d’un ?, jamais dans la sienne. Chaque point de la grille est une porte encore possible.
round-tip-pencil = Le crayon est gratuit. Quand aucun indice ne donne de porte, rayez celles que chacun interdit, et voyez ce qui reste.
round-tip-office = Quand une lettre a trois portes possibles ou plus, la poste rapporte plus qu’un pari, et la porte trouvée aide pour les autres.
round-tip-lamp = Une lampe ★ signale qu’une des familles a emménagé là. Demandez-vous laquelle le peut encore.
round-tip-forwarded = Le courrier non lu suit aussitôt vers une maison vide, mais attend si elle était habitée. La poste sait donc faire la différence.
round-tip-leaver = Un indice n’est vrai que si les familles citées sont en ville. Celle dont les indices se contredisent est celle qui est partie.
round-undone = Il reste { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    } dans le sac.
round-rule-moves = Chaque matin annonce les familles qui ont déménagé. Aucune ne reste sur place : chacune prend une maison vide ou quittée par une autre. Les rumeurs prouvent chaque porte, sans deviner.
round-rule-street = Les numéros impairs font face aux pairs : le 1 est en face du 2 et à côté du 3. Les bouts de la rue sont ses deux premières portes et ses deux dernières.
round-rule-orders = Certains jours, il manque un indice. Un seul ordre, à un seul bâtiment, est gratuit, et l’une des questions tranche à coup sûr. Une circulaire obtient toutes les réponses, mais fait perdre le sans-faute.
round-rule-leaver = Certains jours, une des familles a quitté la ville, et tout indice qui la cite est inventé. Renvoyez sa lettre à l’expéditeur. Elle revient le lendemain.
round-rule-score = Une journée vaut 10 points : { $perfect } % vont au sans-faute, et les lettres se partagent le reste. Une lettre garde { $office } % de sa part si la poste la distribue, et { $late } % après une mauvaise porte.
round-ask-title = Demander l’indice manquant à un bâtiment
round-ask-intro = Une seule question est gratuite. Quelle réponse réglerait tout ?
round-ask-all = Circulaire : tout savoir, mais perdre le sans-faute
round-front-former = ex-{ $family }
round-front-empty = (vide)
round-van = DÉMÉNAGEMENTS
round-sack-title = Sac
round-sack-flawless = sans faute
round-sack-left = hors de la ville
round-gossip-title = Rumeurs
round-gossip-leaver = fausses sur la famille partie
round-record-title = Dix tournées
round-score = { $score }/100
round-ending-title = Le verdict de la rue
round-ending-perfect = { $n ->
        [0] Aucun sans-faute
        [one] { $n } journée sans faute
       *[other] { $n } journées sans faute
    }
round-rank-0 = Objet trouvé
round-rank-1 = Ami des oies
round-rank-2 = Brave facteur
round-rank-3 = Fin limier
round-rank-4 = As de la tournée
round-rank-5 = Le Sac d’or
round-praise-0 = La rue s’est mise aux pigeons voyageurs. Ils demandent moins souvent leur chemin.
round-praise-1 = Tout le monde vous connaît, surtout par erreur, et chacun a lu le courrier des autres.
round-praise-2 = La plupart des lettres sont arrivées, et les autres ont vu du pays.
round-praise-3 = Les commères baissent la voix sur votre passage. Peine perdue.
round-praise-4 = Les familles vous demandent désormais où elles vont déménager.
round-praise-5 = Dix jours sans une seule mauvaise porte. On va mettre votre portrait sur un timbre.
round-sack-perfect = jour parfait
round-tip-stuck = Vous séchez ? « Poste » confie la lettre au bureau, qui trouve toujours la porte. Vous y perdez des points et le sans-faute.
round-office-cost = La poste cherche elle-même la famille, mais la lettre ne vaut que { $share } % de ses points, et la journée n’est plus parfaite.
round-office-hand-over = Lui confier la lettre
