# Commands.
mail-help-knock = Frapper à une porte avec la lettre d’une famille.
mail-help-mark = Rayer une porte pour une famille, puis la cocher, puis gommer.
mail-help-office = Confier une lettre à la poste, pour une partie de ses points.
mail-help-return = Renvoyer une lettre à l’expéditeur : la famille est en congé.
mail-help-show = Résumer la rue, les indices et les lettres. « all » ajoute les dernières réponses et ce que chaque lettre peut rapporter.
mail-help-ask = Poser à un bâtiment, désigné par sa porte ou son nom, l’unique question gratuite du jour.
mail-help-broadcast = Interroger tous les bâtiments à la fois, en renonçant au sans-faute.
mail-help-next = Finir la journée. Les lettres restées dans le sac ne rapportent rien.

# Words. A building has a sign, and a form that follows "next door to" ("à côté").
mail-sign-kino = Cinéma
mail-of-kino = du cinéma
mail-sign-bakery = Fournil
mail-of-bakery = du fournil
mail-sign-forge = Forge
mail-of-forge = de la forge
mail-sign-infirmary = Infirmerie
mail-of-infirmary = de l’infirmerie
mail-sign-mason = Maçon
mail-of-mason = du maçon
mail-roof-pointed = pointu
mail-roof-flat = plat
mail-roof-domed = rond
mail-outcome-clean = du premier coup
mail-outcome-office = par la poste
mail-outcome-late = en retard
mail-or = { $first } ou { $last }
mail-the-family = les { $family }
mail-found-at = Les { $family } sont au { $door }.
mail-found-away = Les { $family } sont en congé.

# Clues in plain words, for hints and scripts, and the questions. Each fits 47 columns.
mail-clue-roof = Les { $family } ont un toit { $roof }.
mail-clue-beside = Les { $family } sont à côté { $building }.
mail-clue-end = Les { $family } sont à un bout de la rue.
mail-clue-middle = Les { $family } ne sont pas en bout de rue.
mail-clue-crossed = Les { $family } ont changé de trottoir.
mail-clue-stayed = Les { $family } n’ont pas changé de trottoir.
mail-clue-forwarded = Les { $family } ont pris une maison qui était vide.
mail-clue-tray = Les { $family } ont remplacé une autre famille.
mail-clue-lit = Une lampe brille au { $door } : on y a emménagé.
mail-side-odd = Les { $family } sont du côté impair.
mail-side-even = Les { $family } sont du côté pair.
mail-link-opposite = Les { $family } sont en face des { $other }.
mail-link-next_door = Les { $family } sont à côté des { $other }.
mail-link-same_roof = Les { $family } ont un toit comme les { $other }.
mail-link-same_side = Les { $family } sont sur le trottoir des { $other }.
mail-question-roof = { $building } : quel toit ont les { $family } ?
mail-question-side = { $building } : de quel côté sont les { $family } ?
mail-question-end = { $building } : les { $family } sont-ils à un bout ?

# Events.
mail-welcome-0 = Au { $door } : les { $family }, dans les cartons jusqu’aux genoux.
mail-welcome-1 = « Déjà ? On n’a prévenu personne ! » disent les { $family } au { $door }.
mail-welcome-2 = Au { $door }, le chien des { $family } signe le reçu.
mail-welcome-3 = Au { $door }, les { $family } attrapent leur lettre par-dessus une armoire.
mail-welcome-4 = Au { $door }, les { $family } vous offrent le thé, s’ils retrouvent la bouilloire.
mail-welcome-5 = Au { $door }. « Une facture, soupirent les { $family }. Elles nous retrouvent toujours. »
mail-welcome-6 = Les { $family } sont au { $door }, et leur piano est coincé dans l’escalier.
mail-welcome-7 = Au { $door }, le benjamin des { $family } se sauve avec le timbre.
mail-welcome-8 = « Cette fois, on ne bouge plus », jurent les { $family } au { $door }.
mail-welcome-9 = Les { $family } ouvrent la porte du { $door }, de la peinture plein les cheveux.
mail-welcome-10 = Au { $door }, les { $family } calent une table avec leur lettre.
mail-welcome-11 = Au { $door }, les { $family } vous demandent si vous avez vu leur chat.
mail-welcome-12 = Une carte postale pour les { $family }, au { $door }. Vous l’avez à peine lue.
mail-welcome-13 = Au { $door }, les { $family } ont perdu la clé : la lettre passe par la fenêtre.
mail-welcome-14 = Le { $door } sent la soupe à l’oignon des { $family }.
mail-welcome-15 = « Comment faites-vous ? » chuchotent les { $family } au { $door }.
mail-rebuff-0 = Mauvaise porte : les { $family } ne sont pas au { $door }.
mail-rebuff-1 = Vous frappez au { $door }, vous insistez. Les { $family } n’y sont pas.
mail-rebuff-2 = La boîte du { $door } recrache la lettre des { $family }.
mail-rebuff-3 = « Les { $family } ? Pas au { $door } ! » cacarde une oie qui passe.
mail-rebuff-4 = Pas au { $door }. Ailleurs, les { $family } attendent toujours.
mail-rebuff-5 = Devant toute la rue, vous cherchez les { $family } au { $door }, en vain.
mail-late = Les { $family } reçoivent leur lettre au { $door }, un peu froissée.
mail-returned = Retour à l’expéditeur : les { $family } sont bien en congé.
mail-still-in-town = La poste refuse le retour : les { $family } sont toujours en ville.
mail-office-found = La poste trouve les { $family } au { $door }, après avoir frappé à { $n ->
        [one] { $n } porte
       *[other] { $n } portes
    }.
mail-office-tray = Aucune des { $n } portes ne s’ouvre : les { $family } sont en congé.
mail-marked-out = Vous rayez le { $door } pour les { $family }.
mail-marked-in = Vous cochez le { $door } pour les { $family }.
mail-unmarked = Vous gommez votre marque au { $door } pour les { $family }.
mail-asked = La réponse { $building } vous parvient.
mail-broadcast = La circulaire passe aux { $n } portes, et tous les bâtiments répondent.
mail-perfect = C’est un sans-faute !
mail-sack-empty = Le sac est vide.
mail-undelivered = Les { $family } ont attendu en vain au { $door }.
mail-dusk = Le jour { $day } est noté { $points } sur { $worth }.
mail-dawn = Jour { $day } : { $movers } ont déménagé.
mail-dawn-quiet = Jour { $day } : pour une fois, personne n’a déménagé.
mail-quiet = Prochaine tournée : jour { $day }.
mail-quiet-last = Les tournées sont finies.
mail-back = Les { $family } sont de retour en ville.
mail-someone-left = Une de ces familles est en congé : ce qu’on dit d’elle est inventé.
mail-questions-open = Il manque une rumeur : un bâtiment la connaît.
mail-questions-spare = Les rumeurs suffisent, mais une question à un bâtiment est gratuite.
mail-over = Vous raccrochez le sac avec une note de { $score } sur 100.

# Refusals.
mail-no-over = La tournée est finie.
mail-no-letter = Il n’y a pas de lettre pour { $family }. Celles du jour sont pour { $sack }.
mail-no-delivered = La lettre des { $family } a déjà quitté le sac.
mail-no-door = Il n’y a pas de numéro { $door } : les portes vont de 1 à { $doors }.
mail-no-house = Le { $door } est un bâtiment : aucune famille n’y habite.
mail-no-occupied = Les { $family } habitent au { $door }.
mail-no-old-house = Le { $door } est la maison que les { $family } viennent de quitter.
mail-no-tried = Vous avez déjà cherché les { $family } au { $door }.
mail-no-leaver = Personne n’est en congé aujourd’hui.
mail-no-in-town = Vous savez déjà que les { $family } sont en ville.
mail-no-questions = Les bâtiments n’ont rien à dire aujourd’hui.
mail-no-question-at = Il n’y a rien à demander au { $door }.
mail-no-order-spent = La question gratuite est déjà posée. Il ne reste que la circulaire.
mail-no-all-answered = Tous les bâtiments ont répondu.

# Hints.
mail-given = Les { $other } sont au { $doors }.
mail-so-door = Il ne reste que la porte { $door } pour les { $family }.
mail-so-doors = Il reste la porte { $left } pour les { $family }.
mail-so-unless = Il reste la porte { $left } pour les { $family }, s’ils sont en ville.
mail-so-away = Plus aucune maison ne convient aux { $family } : ce sont eux qui sont partis.
mail-why-lit = Une famille a emménagé au { $door }, et seuls les { $family } peuvent y être.
mail-why-leaver = Une famille est en congé : ce sont forcément les { $family }.
mail-why-last = Le { $door } est la dernière maison possible pour les { $family }.
mail-why-ask-roof = Les { $family } sont au { $left }. Leur toit tranchera : il faut la réponse { $building }.
mail-why-ask-side = Les { $family } sont au { $left }. Leur côté tranchera : il faut la réponse { $building }.
mail-why-ask-end = Les { $family } sont au { $left }. En bout de rue ou non ? Il faut la réponse { $building }.
mail-why-broadcast = Cette réponse n’a pas suffi. Une circulaire apportera celle qui manque.
mail-why-stuck = Les rumeurs ne disent rien de plus. La poste trouvera les { $family }.

# The view, in sentences.
mail-brief-odd = Toits, côté impair : { $doors }.
mail-brief-even = En face : { $doors }.
mail-brief-home = { $door } { $roof } { $family }
mail-brief-vacated = { $door } { $roof } { $family } partis
mail-brief-empty = { $door } { $roof } vide
mail-brief-letter = Lettre des { $family } : { $doors }.
mail-view-day = Jour { $day }. Score : { $score }.
mail-view-answers = Dernières réponses : { $answers }
mail-view-street = Les numéros impairs font face aux pairs : le 1 est en face du 2, et à côté du 3.
mail-view-building = Porte { $door } : { $sign }.
mail-view-home = Porte { $door }, toit { $roof } : les { $family }.
mail-view-vacated = Porte { $door }, toit { $roof } : les { $family } ont déménagé.
mail-view-empty = Porte { $door }, toit { $roof } : vide hier.
mail-view-letter = Une lettre pour les { $family }, au { $doors }.
mail-view-out = Portes rayées : { $doors }.
mail-view-in = Portes cochées : { $doors }.
mail-view-done = { $answer } Lettre : { $outcome }.

# The screen.
mail-about = Des familles déménagent pendant la nuit, et vous portez une lettre à chacune. Ce qu’elles racontent suffit toujours à trouver chaque porte : inutile de deviner. Les maisons grises sont libres, et « ex- » dit qui vient d’en partir. Haut et bas choisissent une lettre ou une rumeur, gauche et droite une porte. Dans la grille, « ? » est une maison libre, quoi qu’en dise la rumeur ; ✗ et ✓ sont vos coups de crayon. Les toits sont pointus ▲, plats ═ ou ronds ∩. Une partie sans erreur vaut 100 points.
mail-key-knock = frapper
mail-key-knock-help = Frapper à la porte choisie avec la lettre choisie
mail-key-mark = rayer
mail-key-mark-help = Rayer cette porte, puis la cocher, puis gommer
mail-key-ask = demander
mail-key-ask-help = Demander une rumeur de plus à un bâtiment
mail-key-return = en congé
mail-key-return-help = Renvoyer cette lettre à l’expéditeur : la famille est en congé
mail-key-share = copier
mail-key-share-help = Copier les lignes à partager, une fois l’énigme du jour finie
mail-key-office = passer
mail-key-office-help = Passer cette lettre : la poste la distribue, pour une partie de ses points
mail-advice-knock = Où vivent les { $family } ? { $doors } change de porte, { $letters } de lettre.
mail-advice-leaver = Une famille est en congé. Si ce sont les { $family }, appuyez sur { $key }.
mail-advice-ask = Voyez ce qui reste en doute, puis posez une question avec { $key }.
mail-advice-done = Le sac est vide. Appuyez sur { $key } pour finir la journée.
mail-tip-street = Les rumeurs disent dans quelle maison grise chacun habite.
mail-tip-pencil = Une fois choisie, une porte peut être rayée.
mail-tip-lamp = Si une lampe brille, c’est qu’une famille a emménagé.
mail-tip-leaver = Si les rumeurs sur une famille se contredisent, elle est en congé ce jour-là.
mail-undone = Il reste { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    } dans le sac.
mail-rule-moves = Chaque matin, on apprend quelles familles ont déménagé. Aucune ne reste sur place : chacune prend une maison vide ou quittée par une autre. Les rumeurs suffisent à trouver chaque porte.
mail-rule-street = Les numéros impairs font face aux pairs : le 1 est en face du 2 et à côté du 3. Les bouts de la rue sont ses deux premières portes et ses deux dernières.
mail-rule-orders = Certains jours, il manque une rumeur. Une seule question aux bâtiments est gratuite, et il y en a toujours une qui tranche. Une circulaire obtient toutes les réponses, mais fait perdre le sans-faute.
mail-rule-leaver = Certains jours, une des familles est en congé, et toute rumeur qui la cite est inventée. Renvoyez sa lettre à l’expéditeur. La famille revient pour la tournée suivante.
mail-rule-post-days = Le courrier arrive les jours { $days }. Le reste du temps, personne ne déménage et il n’y a rien à distribuer.
mail-rule-gossip = Chaque rumeur est ce qu’une famille dit de sa nouvelle maison. « À côté » désigne la porte voisine, sur le même trottoir.
mail-rule-slips = Les erreurs se cumulent : chaque mauvaise porte retire la même proportion de ce qui reste, et la poste aussi.
mail-rule-score = Une tournée vaut { $worth } points : { $perfect } % vont au sans-faute, et les lettres se partagent le reste. Une lettre garde { $office } % de sa part si vous la passez à la poste, et { $late } % après une mauvaise porte.
mail-ask-title = Demander une rumeur de plus
mail-ask-intro = Une seule question est gratuite. Quelle réponse réglerait tout ?
mail-ask-all = Circulaire : tout savoir, mais perdre le sans-faute
mail-front-former = ex-{ $family }
mail-front-empty = vide
mail-front-was-empty = vide hier
mail-front-lamp = lampe
mail-sack-title = Lettres
mail-sack-left = en congé
mail-gossip-title = Rumeurs
mail-gossip-leaver = une famille en congé
mail-record-title = Points par jour
mail-score = Score : { $score }
mail-ending-title = Le verdict de la rue
mail-rank-0 = Objet trouvé
mail-rank-1 = Ami des oies
mail-rank-2 = Brave facteur
mail-rank-3 = Fin limier
mail-rank-4 = As de la poste
mail-rank-5 = Le Sac d’or
mail-praise-0 = La rue s’est mise aux pigeons voyageurs. Ils demandent moins souvent leur chemin.
mail-praise-1 = Tout le monde vous connaît, surtout par erreur, et chacun a lu le courrier des autres.
mail-praise-2 = La plupart des lettres sont arrivées, et les autres ont vu du pays.
mail-praise-3 = Les commères baissent la voix sur votre passage. Peine perdue.
mail-praise-4 = Les familles vous demandent désormais où elles vont déménager.
mail-praise-5 = Pas une seule mauvaise porte. On va mettre votre portrait sur un timbre.
mail-office-cost = La poste trouvera leur porte, et vous la montrera. La lettre ne vaudra que { $share } % de ses points, et le sans-faute sera perdu.
mail-office-hand-over = Passer cette lettre
mail-office-title = Passer la lettre des { $family } ?
mail-advice-door = Les { $family } au { $door } ? Une mauvaise porte coûte des points.
mail-no-door-yet = Choisissez d’abord une porte, avec { $doors }.
mail-label-ask-this = demander
mail-tip-stake = Une lettre ne rapporte que si vous frappez juste du premier coup.
mail-tip-prize = À livrer en premier : ★ pour une charte rare, ◇ pour en dorer une.
mail-card-title = { $name }, { $trade }
mail-introduce = { $name }, { $trade } : { $motto }
mail-quiet-next = Prochaine tournée { $days ->
        [one] demain
       *[other] dans { $days } jours
    }
mail-quiet-none = Les tournées sont finies
mail-done-title = La tournée est finie
mail-done-points = { $points } sur { $worth } points
mail-tip-gossip = Choisissez une rumeur pour voir de quelles maisons elle parle.
mail-gossip-missing = il manque un indice
mail-gossip-spare = une question est gratuite
mail-gossip-reminder = Le 1 est en face du 2, et à côté du 3.
mail-sack-roof = Toit
mail-sack-door = Porte
mail-sack-key = ? peut-être  ✗ non  ✓ oui
mail-sack-refused = non
mail-sack-worth = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } en jeu
mail-sack-possible = ? à vérifier
mail-sack-coins = { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    } chacune
mail-sack-prize = En 1er : ★ charte ou ◇ or
mail-fate-clean = remise au { $door }
mail-fate-office = passée, au { $door }
mail-fate-late = en retard, au { $door }

# What the pointer rests on.
mail-explain-knock = Cliquez pour frapper.
mail-explain-lamp = Une lampe y brille.
mail-explain-maybe = Les { $family } sont peut-être au { $door }. Choisissez la case, puis cliquez pour noter.
mail-explain-mark-out = D’après vos notes, les { $family } ne sont pas au { $door }.
mail-explain-mark-in = D’après vos notes, les { $family } sont au { $door }. Il reste à y frapper.
mail-explain-worth = Ce que la tournée peut encore rapporter. Une erreur coûte la moitié d’une lettre.

# What a line of gossip means on the street. Most are the start of `mail-means`.
mail-means = { $what } : { $n ->
        [0] aucune maison
        [one] le { $doors }
       *[other] les numéros { $doors }
    }.
mail-means-roof = Sous un toit { $roof }
mail-means-beside = À côté { $building }, sur le même trottoir
mail-means-side-odd = Du côté impair, en haut
mail-means-side-even = Du côté pair, en bas
mail-means-end = À un bout de la rue
mail-means-middle = Entre les deux bouts de la rue
mail-means-crossed = A changé de trottoir
mail-means-stayed = Sur le même trottoir qu’hier
mail-means-forwarded = Sans habitants hier
mail-means-tray = Là d’où une famille vient de partir
mail-near-opposite = En face des { $other }
mail-near-next_door = À côté des { $other }, sur le même trottoir
mail-near-same_roof = Sous un toit comme celui des { $other }
mail-near-same_side = Sur le trottoir des { $other }
mail-pair-opposite = Les nouvelles maisons de ces deux familles se font face, comme le 1 et le 2.
mail-pair-next_door = Les nouvelles maisons de ces deux familles se touchent, comme le 1 et le 3.
mail-pair-same_roof = Les nouvelles maisons de ces deux familles ont un toit de la même forme.
mail-pair-same_side = Ces deux familles sont maintenant à deux numéros pairs, ou à deux impairs.
mail-means-lit = Une des familles qui attendent une lettre habite maintenant au { $door }.
mail-means-question = Une seule question est gratuite. Cette réponse réglerait-elle tout ?

# The ending. Each sentence fits two lines of 46 columns, and what went well fits one.
mail-well-perfect = Bravo pour { $n ->
        [one] votre journée
       *[other] vos { $n } journées
    } sans faute.
mail-well-best = Votre meilleure tournée vaut { $points } sur { $worth }.
mail-well-clean = Bravo : { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    } sur { $letters } du premier coup.
mail-well-nothing = Au moins, vous n’avez dérangé personne.
mail-cost-idle = Le plus coûteux : { $n ->
        [one] { $n } lettre restée
       *[other] { $n } lettres restées
    } dans le sac, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
mail-cost-broadcast = Le plus coûteux : { $n ->
        [one] { $n } circulaire
       *[other] { $n } circulaires
    }, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
mail-cost-slip = Le plus coûteux : { $n ->
        [one] { $n } lettre portée
       *[other] { $n } lettres portées
    } à la mauvaise porte, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
mail-cost-misled = Le plus coûteux : { $n ->
        [one] { $n } lettre égarée
       *[other] { $n } lettres égarées
    } par de fausses rumeurs, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
mail-cost-office = Le plus coûteux : { $n ->
        [one] { $n } lettre passée
       *[other] { $n } lettres passées
    }, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
mail-next-idle = À essayer : si vous séchez, passez la lettre. Elle rapporte quand même des points.
mail-next-broadcast = À essayer : voyez quelles portes restent en doute, puis posez la question qui tranche.
mail-next-slip = À essayer : rayez ce que les rumeurs excluent, et frappez quand il ne reste qu’une porte.
mail-next-check = À essayer : avant de frapper, relisez toutes les rumeurs qui citent cette famille.
mail-next-misled = À essayer : trouvez d’abord la famille qui se contredit, et renvoyez sa lettre.
mail-next-office = À essayer : partez de deux familles liées par une rumeur. Peu de maisons leur vont.
mail-next-harder = À essayer : une autre rue, ou l’énigme du jour.

# Where a family says that it lives. Each fits 40 columns.
mail-place-roof = sous un toit { $roof }
mail-place-beside = à côté { $building }
mail-place-end = à un bout de la rue
mail-place-middle = pas au bout de la rue
mail-place-crossed = sur le trottoir opposé à celui d’hier
mail-place-stayed = sur le même trottoir qu’hier
mail-place-forwarded = dans une maison vide hier
mail-place-tray = à la place d’une autre famille
mail-place-odd = du côté impair
mail-place-even = du côté pair
mail-place-opposite = en face des { $other }
mail-place-next_door = à côté des { $other }
mail-place-same_roof = sous un toit comme celui des { $other }
mail-place-same_side = sur le trottoir des { $other }
mail-place-same_new_roof = même toit que le nouveau des { $other }
mail-quote = Les { $family } : « { $words } »
mail-thanked = Les { $family }, au { $door } : « { $words } »

# What each family says of its first letters, in at most 52 columns.
mail-thanks-dumont-0 = Vous feriez une bonne taupe !
mail-thanks-dumont-1 = Posez ça sur le charbon. Oui, n’importe où.
mail-thanks-dumont-2 = Je la lirai ce soir, bien au noir.
mail-thanks-dumont-3 = Gare au trou, il date de ce matin.
mail-thanks-faure-0 = Posez-la, j’ai les mains qui fument.
mail-thanks-faure-1 = Bien frappé. Bon poignet.
mail-thanks-faure-2 = Encore un cheval qui veut des fers !
mail-thanks-faure-3 = Notre boîte aux lettres pèse quarante kilos.
mail-thanks-garcia-0 = Personne ne vous a suivi ?
mail-thanks-garcia-1 = Je vous regardais chercher, du haut de l’arbre.
mail-thanks-garcia-2 = On avait pourtant effacé nos traces.
mail-thanks-garcia-3 = La prochaine fois, hululez deux fois.
mail-thanks-klein-0 = Quatre secondes d’avance. Remarquable.
mail-thanks-klein-1 = Restez pour les carillons. Il y en a quarante.
mail-thanks-klein-2 = Je vous donnais jusqu’à midi.
mail-thanks-klein-3 = Vous êtes réglé comme une horloge.
mail-thanks-leroy-0 = Dépêche reçue ! Repos !
mail-thanks-leroy-1 = Belle manœuvre, facteur ! Une médaille !
mail-thanks-leroy-2 = C’est de maman. Secret militaire.
mail-thanks-leroy-3 = Le mot de passe ? Non ? Bon, donnez.
mail-thanks-martin-0 = Merci, mon chou. Prenez une brioche.
mail-thanks-martin-1 = Vous avez suivi l’odeur ?
mail-thanks-martin-2 = Zut, je l’ai mise dans la farine.
mail-thanks-martin-3 = Juste à temps pour lécher la cuillère.
mail-thanks-novak-0 = Ma tisane m’avait annoncé votre visite.
mail-thanks-novak-1 = Des graines ! Ne secouez pas, elles mordent.
mail-thanks-novak-2 = Vous êtes pâlot. Mâchez donc ceci.
mail-thanks-novak-3 = Enjambez la menthe, elle était là avant nous.
mail-thanks-petit-0 = Trouvés ! À vous de vous cacher.
mail-thanks-petit-1 = Oh, ça fera un joli bateau.
mail-thanks-petit-2 = Le canard ? Il s’arrête vers midi.
mail-thanks-petit-3 = Frappez encore, ça joue un air !
mail-thanks-rossi-0 = Une facture ? Alors on a déménagé.
mail-thanks-rossi-1 = Combien, pour votre sac ?
mail-thanks-rossi-2 = Quel service ! Et c’est gratuit ?
mail-thanks-rossi-3 = Ce timbre, je le revends le double.
mail-thanks-silva-0 = Merci.
mail-thanks-silva-1 = Du papier. Je l’ai connu arbre.
mail-thanks-silva-2 = Ça sonne bien. C’est du chêne.
mail-thanks-silva-3 = Encore vous. Tant mieux.
mail-thanks-weber-0 = Qui d’autre en a reçu ? Dites-moi tout.
mail-thanks-weber-1 = Je sais déjà ce qu’il y a dedans.
mail-thanks-weber-2 = Ne bougez pas, vous avez un fil qui pend.
mail-thanks-weber-3 = Qui vous l’a dit ? Ah oui, c’est moi.
mail-thanks-zola-0 = Deux fautes, rien que sur l’enveloppe.
mail-thanks-zola-1 = Signez ici, là, et dans la marge.
mail-thanks-zola-2 = Enfin ! Je me l’étais écrite.
mail-thanks-zola-3 = Vous aurez une note dans mes mémoires.
