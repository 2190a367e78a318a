# Commands.
round-help-knock = Frapper à une porte avec la lettre d’une famille.
round-help-mark = Rayer une porte pour une famille, puis la cocher, puis gommer.
round-help-office = Confier une lettre à la poste, pour une partie de ses points.
round-help-return = Renvoyer une lettre à l’expéditeur : la famille a quitté la ville.
round-help-ask = Poser à un bâtiment l’unique question gratuite du jour.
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

# Clues in plain words, for hints and scripts, and the questions. Each fits 47 columns.
round-clue-roof = Les { $family } ont un toit { $roof }.
round-clue-beside = Les { $family } sont à côté { $building }.
round-clue-end = Les { $family } sont à un bout de la rue.
round-clue-middle = Les { $family } ne sont pas en bout de rue.
round-clue-crossed = Les { $family } ont changé de trottoir.
round-clue-stayed = Les { $family } n’ont pas changé de trottoir.
round-clue-forwarded = Les { $family } ont pris une maison restée vide.
round-clue-tray = Les { $family } ont remplacé une autre famille.
round-clue-lit = Une lampe brille au { $door } : on y a emménagé.
round-side-odd = Les { $family } sont du côté impair.
round-side-even = Les { $family } sont du côté pair.
round-link-opposite = Les { $family } sont en face des { $other }.
round-link-next_door = Les { $family } sont à côté des { $other }.
round-link-same_roof = Les { $family } ont le même toit que les { $other }.
round-link-same_side = Les { $family } sont sur le trottoir des { $other }.
round-question-roof = { $building } : quel toit ont les { $family } ?
round-question-side = { $building } : de quel côté sont les { $family } ?
round-question-end = { $building } : les { $family } sont-ils à un bout ?

# Events.
round-welcome-0 = Au { $door } : les { $family }, dans les cartons jusqu’aux genoux.
round-welcome-1 = « Déjà ? On n’a prévenu personne ! » disent les { $family } au { $door }.
round-welcome-2 = Au { $door }, le chien des { $family } signe le reçu.
round-welcome-3 = Au { $door }, les { $family } attrapent leur lettre par-dessus une armoire.
round-welcome-4 = Au { $door }, les { $family } vous offrent le thé, s’ils retrouvent la bouilloire.
round-welcome-5 = Au { $door }. « Une facture, soupirent les { $family }. Elles nous retrouvent toujours. »
round-welcome-6 = Les { $family } sont au { $door }, et leur piano est coincé dans l’escalier.
round-welcome-7 = Au { $door }, le benjamin des { $family } se sauve avec le timbre.
round-welcome-8 = « Cette fois, on ne bouge plus », jurent les { $family } au { $door }.
round-welcome-9 = Les { $family } ouvrent la porte du { $door }, de la peinture plein les cheveux.
round-welcome-10 = Au { $door }, les { $family } calent une table avec leur lettre.
round-welcome-11 = Au { $door }, les { $family } vous demandent si vous avez vu leur chat.
round-welcome-12 = Une carte postale pour les { $family }, au { $door }. Vous l’avez à peine lue.
round-welcome-13 = Au { $door }, les { $family } ont perdu la clé : la lettre passe par la fenêtre.
round-welcome-14 = Le { $door } sent la soupe à l’oignon des { $family }.
round-welcome-15 = « Comment faites-vous ? » chuchotent les { $family } au { $door }.
round-rebuff-0 = Mauvaise porte : aucun { $family } au { $door }.
round-rebuff-1 = Vous frappez au { $door }, vous insistez. Les { $family } n’y sont pas.
round-rebuff-2 = La boîte du { $door } recrache la lettre des { $family }.
round-rebuff-3 = « Les { $family } ? Pas au { $door } ! » cacarde une oie qui passe.
round-rebuff-4 = Pas au { $door }. Ailleurs, les { $family } attendent toujours.
round-rebuff-5 = Devant toute la rue, vous cherchez les { $family } au { $door }, en vain.
round-late = Les { $family } reçoivent leur lettre au { $door }, un peu froissée.
round-returned = Retour à l’expéditeur : les { $family } ont bien quitté la ville.
round-still-in-town = La poste refuse le retour : les { $family } sont toujours en ville.
round-office-found = La poste trouve les { $family } au { $door }, après avoir frappé à { $n ->
        [one] { $n } porte
       *[other] { $n } portes
    }.
round-office-tray = Aucune des { $n } portes ne s’ouvre : les { $family } ont quitté la ville.
round-marked-out = Vous rayez le { $door } pour les { $family }.
round-marked-in = Vous cochez le { $door } pour les { $family }.
round-unmarked = Vous gommez votre marque au { $door } pour les { $family }.
round-asked = La réponse { $building } vous parvient.
round-broadcast = La circulaire passe aux { $n } portes, et tous les bâtiments répondent.
round-perfect = C’est un sans-faute !
round-sack-empty = Le sac est vide.
round-undelivered = Les { $family } ont attendu en vain au { $door }.
round-dusk = Le jour { $day } est noté { $points } sur { $worth }.
round-dawn = Jour { $day } : { $movers } ont déménagé.
round-dawn-quiet = Jour { $day } : pour une fois, personne n’a déménagé.
round-quiet = Pas de courrier aujourd’hui. La prochaine tournée est au jour { $day }.
round-quiet-last = Pas de courrier aujourd’hui : les tournées sont finies.
round-stake = Si vous trouvez les { $family } du premier coup : { $stake }.
round-back = Les { $family } sont de retour en ville.
round-someone-left = Une de ces familles a quitté la ville : ce qu’on dit d’elle est inventé.
round-questions-open = Il manque une rumeur : un bâtiment la connaît.
round-over = Vous raccrochez le sac avec une note de { $score } sur 100.

# Refusals.
round-no-over = La tournée est finie.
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
round-no-order-spent = La question gratuite est déjà posée. Il ne reste que la circulaire.
round-no-all-answered = Tous les bâtiments ont répondu.

# Hints.
round-given = Les { $other } sont au { $doors }.
round-so-door = Il ne reste que le { $door } pour les { $family }.
round-so-doors = Il reste le { $left } pour les { $family }.
round-so-unless = Il reste le { $left } pour les { $family }, s’ils sont en ville.
round-so-away = Plus aucune maison ne convient aux { $family } : ce sont eux qui sont partis.
round-why-lit = Une famille a emménagé au { $door }, et seuls les { $family } peuvent y être.
round-why-leaver = Une famille a quitté la ville : ce sont forcément les { $family }.
round-why-last = Le { $door } est la dernière maison possible pour les { $family }.
round-why-ask-roof = Les { $family } sont au { $left }. Leur toit tranchera : il faut la réponse { $building }.
round-why-ask-side = Les { $family } sont au { $left }. Leur côté tranchera : il faut la réponse { $building }.
round-why-ask-end = Les { $family } sont au { $left }. En bout de rue ou non ? Il faut la réponse { $building }.
round-why-broadcast = Cette réponse n’a pas suffi. Une circulaire apportera celle qui manque.
round-why-stuck = Les rumeurs ne disent rien de plus. La poste trouvera les { $family }.

# The view, in sentences.
round-view-day = Jour { $day }. Score : { $score }.
round-view-answers = Dernières réponses : { $answers }
round-view-street = Les numéros impairs font face aux pairs : le 1 est en face du 2, et à côté du 3.
round-view-building = Porte { $door } : { $sign }.
round-view-home = Porte { $door }, toit { $roof } : les { $family }.
round-view-vacated = Porte { $door }, toit { $roof } : les { $family } ont déménagé.
round-view-empty = Porte { $door }, toit { $roof } : vide hier.
round-view-letter = Une lettre pour les { $family }, au { $doors }.
round-view-out = Portes rayées : { $doors }.
round-view-in = Portes cochées : { $doors }.
round-view-done = { $answer } Lettre : { $outcome }.

# The screen.
round-about = Des familles déménagent pendant la nuit, et vous portez une lettre à chacune. Ce qu’elles racontent suffit toujours à trouver chaque porte : inutile de deviner. Les maisons grises sont libres, et « ex- » dit qui vient d’en partir. Haut et bas choisissent une lettre ou une rumeur, gauche et droite une porte. Dans la grille, « ? » est une porte encore possible ; ✗ et ✓ sont vos coups de crayon. Les toits sont pointus ▲, plats ═ ou ronds ∩. Une partie sans erreur vaut 100 points.
round-key-knock = frapper
round-key-knock-help = Frapper à la porte choisie avec la lettre choisie
round-key-mark = noter
round-key-mark-help = Rayer cette porte, puis la cocher, puis gommer
round-key-ask = enquête
round-key-ask-help = Demander à un bâtiment la rumeur qui manque
round-key-return = renvoi
round-key-return-help = Renvoyer cette lettre à l’expéditeur : la famille a quitté la ville
round-key-share = copier
round-key-share-help = Copier les lignes à partager, une fois l’énigme du jour finie
round-key-office = poste
round-key-office-help = Confier cette lettre à la poste, pour une partie de ses points
round-advice-knock = Où vivent les { $family } ? Lisez les rumeurs. { $doors } change de porte, { $letters } de lettre.
round-advice-leaver = Une famille a quitté la ville. Si ce sont les { $family }, { $key } renvoie leur lettre.
round-advice-ask = Voyez ce qui reste en doute, puis appuyez sur { $key } pour poser une question.
round-advice-done = Le sac est vide. Appuyez sur { $key } pour finir la journée.
round-tip-street = Chaque famille prend une maison grise, jamais celle qu’elle vient de quitter. Un « ? » marque les portes possibles pour la lettre.
round-tip-pencil = Aucune rumeur ne suffit à donner une porte. Rayez celles que chacune interdit, et voyez ce qui reste : le crayon est gratuit.
round-tip-office = Vous hésitez entre quatre portes ou plus ? La poste rapporte plus qu’un pari, et la porte trouvée aide pour les autres lettres.
round-tip-lamp = Une fenêtre éclairée dans une maison libre signale qu’une famille y a emménagé. Cherchez laquelle peut encore y être.
round-tip-forwarded = La poste sait si une famille a pris une maison vide ou habitée la veille : dans le second cas, son courrier a dû attendre.
round-tip-leaver = Une rumeur n’est vraie que si les familles citées sont en ville. Si les rumeurs sur une famille se contredisent, c’est qu’elle est partie.
round-undone = Il reste { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    } dans le sac.
round-rule-moves = Chaque matin, on apprend quelles familles ont déménagé. Aucune ne reste sur place : chacune prend une maison vide ou quittée par une autre. Les rumeurs suffisent à trouver chaque porte.
round-rule-street = Les numéros impairs font face aux pairs : le 1 est en face du 2 et à côté du 3. Les bouts de la rue sont ses deux premières portes et ses deux dernières.
round-rule-orders = Certains jours, il manque une rumeur. Une seule question aux bâtiments est gratuite, et il y en a toujours une qui tranche. Une circulaire obtient toutes les réponses, mais fait perdre le sans-faute.
round-rule-leaver = Certains jours, une des familles a quitté la ville, et toute rumeur qui la cite est inventée. Renvoyez sa lettre à l’expéditeur. La famille revient pour la tournée suivante.
round-rule-post-days = Le courrier arrive les jours { $days }. Le reste du temps, personne ne déménage et il n’y a rien à distribuer.
round-rule-gossip = Chaque rumeur est ce qu’une famille dit de sa nouvelle maison. Seuls comptent les mots qui la situent : le reste n’est qu’une façon de parler. « À côté » désigne la porte voisine, sur le même trottoir.
round-rule-slips = Les erreurs se cumulent : chaque mauvaise porte retire la même proportion de ce qui reste, et la poste aussi.
round-rule-score = Une tournée vaut { $worth } points : { $perfect } % vont au sans-faute, et les lettres se partagent le reste. Une lettre garde { $office } % de sa part si la poste la distribue, et { $late } % après une mauvaise porte.
round-ask-title = Demander la rumeur qui manque
round-ask-intro = Une seule question est gratuite. Quelle réponse réglerait tout ?
round-ask-all = Circulaire : tout savoir, mais perdre le sans-faute
round-front-former = ex-{ $family }
round-front-empty = vide
round-front-lamp = lampe
round-sack-title = Vos lettres
round-sack-flawless = aucune erreur
round-sack-left = ont quitté la ville
round-gossip-title = Rumeurs
round-gossip-leaver = fausses sur la famille partie
round-record-title = Points par jour
round-score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    } pour l’instant
round-ending-title = Le verdict de la rue
round-rank-0 = Objet trouvé
round-rank-1 = Ami des oies
round-rank-2 = Brave facteur
round-rank-3 = Fin limier
round-rank-4 = As de la poste
round-rank-5 = Le Sac d’or
round-praise-0 = La rue s’est mise aux pigeons voyageurs. Ils demandent moins souvent leur chemin.
round-praise-1 = Tout le monde vous connaît, surtout par erreur, et chacun a lu le courrier des autres.
round-praise-2 = La plupart des lettres sont arrivées, et les autres ont vu du pays.
round-praise-3 = Les commères baissent la voix sur votre passage. Peine perdue.
round-praise-4 = Les familles vous demandent désormais où elles vont déménager.
round-praise-5 = Pas une seule mauvaise porte. On va mettre votre portrait sur un timbre.
round-tip-stuck = Vous séchez ? Confiez la lettre à la poste, qui trouve toujours la porte. Vous y perdez des points et le sans-faute.
round-office-cost = La poste cherche elle-même la famille, mais la lettre ne vaut que { $share } % de ses points, et le sans-faute est perdu.
round-office-hand-over = Confier la lettre
round-office-title = Confier la lettre des { $family } à la poste ?
round-advice-door = Les { $family } au { $door }, sous un toit { $roof } ? { $knock } pour frapper, { $mark } pour noter.
round-label-ask-this = poser
round-label-choose = choisir
round-tip-stake = Sous la grille, vous lisez ce que rapporterait la lettre choisie. Il faut pour cela trouver sa famille du premier coup.
round-card-title = { $name }, { $trade }
round-introduce = { $name }, { $trade } : { $motto }
round-quiet-title = La rue est calme
round-quiet-next = prochaine tournée au jour { $day }
round-done-title = La tournée est finie
round-done-points = { $points } sur { $worth }
round-tip-gossip = Descendez sous les lettres, ou pointez une rumeur : la rue montre de quelles maisons elle parle.
round-gossip-missing = il en manque une : demandez-la
round-gossip-reminder = Le 1 est en face du 2, et à côté du 3.
round-sack-roof = Toit
round-sack-door = Porte
round-sack-key = ? peut-être  ✗ non  ✓ oui
round-sack-refused = non
round-fate-clean = remise au { $door }
round-fate-office = par la poste, au { $door }
round-fate-late = en retard, au { $door }

# What the pointer rests on.
round-explain-perfect = Un sans-faute : toutes les lettres remises du premier coup, sans aide.
round-explain-knock = Cliquez pour frapper.
round-explain-lamp = Une lampe y brille.
round-explain-maybe = Les { $family } sont peut-être au { $door }. Choisissez la case, puis cliquez pour noter.
round-explain-mark-out = D’après vos notes, les { $family } ne sont pas au { $door }.
round-explain-mark-in = D’après vos notes, les { $family } sont au { $door }. Il reste à y frapper.

# What a line of gossip means on the street. Most are the start of `round-means`.
round-means = { $what } : { $n ->
        [0] aucune maison
        [one] le { $doors }
       *[other] les numéros { $doors }
    }.
round-means-roof = Sous un toit { $roof }
round-means-beside = À côté { $building }, sur le même trottoir
round-means-side-odd = Du côté impair, en haut
round-means-side-even = Du côté pair, en bas
round-means-end = À un bout de la rue
round-means-middle = Entre les deux bouts de la rue
round-means-crossed = Sur l’autre trottoir qu’hier
round-means-stayed = Sur le même trottoir qu’hier
round-means-forwarded = Sans habitants hier
round-means-tray = Là d’où une famille vient de partir
round-near-opposite = En face des { $other }
round-near-next_door = À côté des { $other }, sur le même trottoir
round-near-same_roof = Sous un toit comme celui des { $other }
round-near-same_side = Sur le trottoir des { $other }
round-pair-opposite = Les nouvelles maisons de ces deux familles se font face, comme le 1 et le 2.
round-pair-next_door = Les nouvelles maisons de ces deux familles se touchent, comme le 1 et le 3.
round-pair-same_roof = Les nouvelles maisons de ces deux familles ont un toit de la même forme.
round-pair-same_side = Ces deux familles sont maintenant à deux numéros pairs, ou à deux impairs.
round-means-lit = Une des familles qui attendent une lettre habite maintenant au { $door }.
round-means-question = Une seule question est gratuite. Cette réponse réglerait-elle tout ?

# The ending. Each sentence fits two lines of 46 columns, and what went well fits one.
round-well-perfect = Bravo pour { $n ->
        [one] votre journée
       *[other] vos { $n } journées
    } sans faute.
round-well-best = Votre meilleure tournée vaut { $points } sur { $worth }.
round-well-clean = Bravo : { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    } sur { $letters } du premier coup.
round-well-nothing = Au moins, vous n’avez dérangé personne.
round-cost-idle = Le plus coûteux : { $n ->
        [one] { $n } lettre restée
       *[other] { $n } lettres restées
    } dans le sac, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
round-cost-broadcast = Le plus coûteux : { $n ->
        [one] { $n } circulaire
       *[other] { $n } circulaires
    }, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
round-cost-slip = Le plus coûteux : { $n ->
        [one] { $n } lettre portée
       *[other] { $n } lettres portées
    } à la mauvaise porte, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
round-cost-misled = Le plus coûteux : { $n ->
        [one] { $n } lettre égarée
       *[other] { $n } lettres égarées
    } par de fausses rumeurs, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
round-cost-office = Le plus coûteux : { $n ->
        [one] { $n } lettre confiée
       *[other] { $n } lettres confiées
    } à la poste, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
round-next-idle = À essayer : quand vous séchez, confiez la lettre à la poste. Elle rapporte des points.
round-next-broadcast = À essayer : voyez quelles portes restent en doute, puis posez la question qui tranche.
round-next-slip = À essayer : rayez ce que les rumeurs excluent, et frappez quand il ne reste qu’une porte.
round-next-check = À essayer : avant de frapper, relisez toutes les rumeurs qui citent cette famille.
round-next-misled = À essayer : trouvez d’abord la famille qui se contredit, et renvoyez sa lettre.
round-next-office = À essayer : partez de deux familles liées par une rumeur. Peu de maisons leur vont.
round-next-harder = À essayer : une autre rue, ou un niveau plus difficile s’il en reste un.

# Where a family says that it lives. These words are the same in every voice.
round-place-roof = sous un toit { $roof }
round-place-beside = à côté { $building }
round-place-end = à un bout de la rue
round-place-middle = ailleurs qu’en bout de rue
round-place-crossed = sur un nouveau trottoir
round-place-stayed = sur notre ancien trottoir
round-place-forwarded = dans une maison restée vide
round-place-tray = à la place d’une famille
round-place-odd = du côté impair
round-place-even = du côté pair
round-place-opposite = en face des { $other }
round-place-next_door = à côté des { $other }
round-place-same_roof = sous un toit façon { $other }
round-place-same_side = sur le trottoir des { $other }
round-quote = Les { $family } : « { $words } »
round-thanked = Les { $family }, au { $door } : « { $words } »

# The ways in which each family says where it lives, in turn. One that would pass 40 columns, or repeat a line, waits.
# None may hint at a place of its own.
round-voice-dumont-0 = On creuse { $place }.
round-voice-dumont-1 = { $place }. Belle cave.
round-voice-dumont-2 = On a fait surface { $place }.
round-voice-dumont-3 = { $place }, pardi.
round-voice-dumont-4 = Notre filon est { $place }.
round-voice-dumont-5 = { $place }. Du roc !
round-voice-dumont-6 = On pioche { $place }.
round-voice-dumont-7 = Terrés { $place }.
round-voice-faure-0 = On bat le fer { $place }.
round-voice-faure-1 = { $place }. Bang !
round-voice-faure-2 = On est rivés { $place }.
round-voice-faure-3 = { $place }. Compris ?
round-voice-faure-4 = On martèle { $place }.
round-voice-faure-5 = { $place }. Ça grince.
round-voice-faure-6 = Notre enclume est { $place }.
round-voice-faure-7 = Vissés { $place }.
round-voice-garcia-0 = Psst : { $place }.
round-voice-garcia-1 = On se cache { $place }.
round-voice-garcia-2 = { $place }. Motus.
round-voice-garcia-3 = Notre piste finit { $place }.
round-voice-garcia-4 = { $place }. Chut.
round-voice-garcia-5 = Notre planque est { $place }.
round-voice-garcia-6 = On guette { $place }.
round-voice-garcia-7 = Tapis { $place }.
round-voice-klein-0 = On sonne { $place }.
round-voice-klein-1 = { $place }, pile.
round-voice-klein-2 = Depuis l’aube, { $place }.
round-voice-klein-3 = { $place }. Tic-tac.
round-voice-klein-4 = On carillonne { $place }.
round-voice-klein-5 = { $place }. Coucou !
round-voice-klein-6 = Nos pendules sont { $place }.
round-voice-klein-7 = { $place }. Exact.
round-voice-leroy-0 = En poste { $place } !
round-voice-leroy-1 = { $place } ! Rompez !
round-voice-leroy-2 = Nous campons { $place }.
round-voice-leroy-3 = Rapport : { $place }.
round-voice-leroy-4 = Cantonnés { $place }.
round-voice-leroy-5 = { $place }. Repos !
round-voice-leroy-6 = Nous veillons { $place }.
round-voice-leroy-7 = { $place }. Exécution !
round-voice-martin-0 = On pétrit { $place }.
round-voice-martin-1 = { $place }, mon chou.
round-voice-martin-2 = Notre pâte lève { $place }.
round-voice-martin-3 = { $place }. Un croissant ?
round-voice-martin-4 = On est au chaud { $place }.
round-voice-martin-5 = { $place }. Miam !
round-voice-martin-6 = On enfourne { $place }.
round-voice-martin-7 = { $place }, ma mie.
round-voice-novak-0 = On prend racine { $place }.
round-voice-novak-1 = { $place }, mon petit.
round-voice-novak-2 = Rempotés { $place }.
round-voice-novak-3 = On fleurit { $place }.
round-voice-novak-4 = { $place }. Que d’orties !
round-voice-novak-5 = On infuse { $place }.
round-voice-novak-6 = { $place }, ma foi.
round-voice-novak-7 = On pousse { $place }.
round-voice-petit-0 = Hop, nous voilà { $place } !
round-voice-petit-1 = { $place } ! Youpi !
round-voice-petit-2 = On joue { $place }.
round-voice-petit-3 = { $place } ! Pouët !
round-voice-petit-4 = Surprise : { $place } !
round-voice-petit-5 = On rebondit { $place }.
round-voice-petit-6 = { $place }. Na !
round-voice-petit-7 = On fait les fous { $place }.
round-voice-rossi-0 = { $place }. Une affaire !
round-voice-rossi-1 = On a acheté { $place }.
round-voice-rossi-2 = Bien rare, { $place } !
round-voice-rossi-3 = { $place }, l’ami.
round-voice-rossi-4 = On fait fortune { $place }.
round-voice-rossi-5 = { $place }. Adjugé !
round-voice-rossi-6 = On a investi { $place }.
round-voice-rossi-7 = { $place }. Tope là !
round-voice-silva-0 = { $place }. Ouais.
round-voice-silva-1 = On scie { $place }.
round-voice-silva-2 = { $place }. C’est tout.
round-voice-silva-3 = On fend du bois { $place }.
round-voice-silva-4 = { $place }. Hum.
round-voice-silva-5 = On ronfle { $place }.
round-voice-silva-6 = { $place }. Voilà.
round-voice-silva-7 = Ma hache est { $place }.
round-voice-weber-0 = On tisse { $place }.
round-voice-weber-1 = { $place }, figurez-vous !
round-voice-weber-2 = On papote { $place }.
round-voice-weber-3 = En confidence : { $place }.
round-voice-weber-4 = { $place }. Si, si !
round-voice-weber-5 = On tricote { $place }.
round-voice-weber-6 = Tenez-vous bien : { $place } !
round-voice-weber-7 = { $place }, dites !
round-voice-zola-0 = Nous résidons { $place }.
round-voice-zola-1 = Nota bene : { $place }.
round-voice-zola-2 = { $place } (sic).
round-voice-zola-3 = Domiciliés { $place }.
round-voice-zola-4 = { $place }. Point final.
round-voice-zola-5 = Nous logeons { $place }.
round-voice-zola-6 = { $place }. Dont acte.
round-voice-zola-7 = Adresse : { $place }.

# What each family says of its first letters, in at most 52 columns.
round-thanks-dumont-0 = Vous feriez une bonne taupe !
round-thanks-dumont-1 = Posez ça sur le charbon. Oui, n’importe où.
round-thanks-dumont-2 = Je la lirai ce soir, bien au noir.
round-thanks-dumont-3 = Gare au trou, il date de ce matin.
round-thanks-faure-0 = Posez-la, j’ai les mains qui fument.
round-thanks-faure-1 = Bien frappé. Bon poignet.
round-thanks-faure-2 = Encore un cheval qui veut des fers !
round-thanks-faure-3 = Notre boîte aux lettres pèse quarante kilos.
round-thanks-garcia-0 = Personne ne vous a suivi ?
round-thanks-garcia-1 = Je vous regardais chercher, du haut de l’arbre.
round-thanks-garcia-2 = On avait pourtant effacé nos traces.
round-thanks-garcia-3 = La prochaine fois, hululez deux fois.
round-thanks-klein-0 = Quatre secondes d’avance. Remarquable.
round-thanks-klein-1 = Restez pour les carillons. Il y en a quarante.
round-thanks-klein-2 = Je vous donnais jusqu’à midi.
round-thanks-klein-3 = Vous êtes réglé comme une horloge.
round-thanks-leroy-0 = Dépêche reçue ! Repos !
round-thanks-leroy-1 = Belle manœuvre, facteur ! Une médaille !
round-thanks-leroy-2 = C’est de maman. Secret militaire.
round-thanks-leroy-3 = Le mot de passe ? Non ? Bon, donnez.
round-thanks-martin-0 = Merci, mon chou. Prenez une brioche.
round-thanks-martin-1 = Vous avez suivi l’odeur ?
round-thanks-martin-2 = Zut, je l’ai mise dans la farine.
round-thanks-martin-3 = Juste à temps pour lécher la cuillère.
round-thanks-novak-0 = Ma tisane m’avait annoncé votre visite.
round-thanks-novak-1 = Des graines ! Ne secouez pas, elles mordent.
round-thanks-novak-2 = Vous êtes pâlot. Mâchez donc ceci.
round-thanks-novak-3 = Enjambez la menthe, elle était là avant nous.
round-thanks-petit-0 = Trouvés ! À vous de vous cacher.
round-thanks-petit-1 = Oh, ça fera un joli bateau.
round-thanks-petit-2 = Le canard ? Il s’arrête vers midi.
round-thanks-petit-3 = Frappez encore, ça joue un air !
round-thanks-rossi-0 = Une facture ? Alors on a déménagé.
round-thanks-rossi-1 = Combien, pour votre sac ?
round-thanks-rossi-2 = Quel service ! Et c’est gratuit ?
round-thanks-rossi-3 = Ce timbre, je le revends le double.
round-thanks-silva-0 = Merci.
round-thanks-silva-1 = Du papier. Je l’ai connu arbre.
round-thanks-silva-2 = Ça sonne bien. C’est du chêne.
round-thanks-silva-3 = Encore vous. Tant mieux.
round-thanks-weber-0 = Qui d’autre en a reçu ? Dites-moi tout.
round-thanks-weber-1 = Je sais déjà ce qu’il y a dedans.
round-thanks-weber-2 = Ne bougez pas, vous avez un fil qui pend.
round-thanks-weber-3 = Qui vous l’a dit ? Ah oui, c’est moi.
round-thanks-zola-0 = Deux fautes, rien que sur l’enveloppe.
round-thanks-zola-1 = Signez ici, là, et dans la marge.
round-thanks-zola-2 = Enfin ! Je me l’étais écrite.
round-thanks-zola-3 = Vous aurez une note dans mes mémoires.
