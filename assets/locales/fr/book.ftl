book-title = Livre des règles
book-search = Tapez pour chercher :
book-nothing = Aucune règle ne contient ces mots.
book-base = Atelier : { $tab }
book-hit-points = Un personnage a de 0 à { $max } points de vie, et il est KO exactement à 0. Un soin le réveille, en ligne.
book-statuses = Hors ligne, un personnage peut seulement se connecter. En ligne, il peut tout faire. En combat, il ne peut pas se déconnecter. KO, il peut seulement être soigné, lancer un ping et échanger des messages.
book-bag = Un sac contient { $capacity } kg, sauf indication contraire. Un objet qui le surchargerait est refusé.
book-messages = Pour un message, aucun des deux personnages ne doit être hors ligne. Un ping prend de { $least } à { $most } ms.
book-blow = Un coup retire à la vitalité de la cible la force de l’attaquant, moins la protection de la cible. Un combattant commence à { $vitality }. À terre, on ne donne ni ne reçoit de coup.
book-groups = Un groupe combat d’un bloc, avec ses membres debout. Les dégâts les touchent dans l’ordre d’arrivée, et les généraux d’une armée en dernier.
book-order = Les valeurs se calculent dans cet ordre : les runes (la plus ancienne d’abord), la fatigue (× vitalité / 100, si elle est activée), le multiplicateur du groupe, l’invisibilité.
book-weapon = arme : force { $strength }, protection { $protection }
book-race = race : coûte { $cost ->
        [one] { $cost } pièce
       *[other] { $cost } pièces
    } ; arme : { $weapon } ; trait : { $feature }
book-group = groupe : la somme de ses membres × { $power } ; coûte leur prix × { $cost }
book-rune-amplified = rune : force + N
book-rune-warded = rune : protection + N
book-rune-magic = rune : force et protection × N
book-rune-fleeting = rune : force × 2 pour les N prochains coups
book-rune-timed = rune : force × 2 pendant N jours, que l’arme serve ou non
book-rune-vengeful = rune : force + N par tranche entière de 25 de vitalité perdue
book-rune-invisible = rune : si tous les attaquants l’ont, la protection de la cible compte pour moitié
book-gauges = Un tamagoshi a deux jauges, l’énergie et la joie. Chacune a un départ de 3 à 5, un maximum de 5 à 9 et un seuil d’alerte de 3 à 5, tous secrets. Elles baissent chaque nuit, et le tamagoshi meurt si l’une tombe à 0. À l’âge de 10 jours, il est adulte.
book-care = Chaque jour, il y a un repas et un jeu pour toute la colonie. Chacun donne de 1 à 3 points.
book-moods = Humeurs : « à bout » à 2 ou moins, « quémande » jusqu’au seuil d’alerte, « au max » au maximum, et sinon « ça va ».
book-score = Le score est la somme des âges, en pourcentage. Le « meilleur possible » est le score d’un jeu parfait avec les mêmes dés. On a un essai pour deviner la nature de chacun.
book-kind = nature, { $chance } fois sur { $total } : perd { $energy } d’énergie et { $fun } de joie par nuit
book-kind-fills = { $losses } ; un repas remplit son énergie
book-delivery = La poste ne voit pas derrière les portes : elle frappe. Elle essaie la porte de son carnet, puis les autres dans l’ordre. Une lettre que personne n’accepte reste en attente.
book-broadcast = Le courrier pour { $address } est une circulaire : tous les bâtiments la prennent, et aucune maison.
book-moving = Quand une famille quitte une maison, ses lettres non lues lui sont repostées.
book-orders = Un ordre voyage comme une lettre, mais il est exécuté au lieu d’être gardé : greet demande un bonjour, et collect relève la boîte.
book-clock-title = Le chrono
book-clock = Le chrono de la colonie se lance depuis son onglet, puis termine ses journées quel que soit l’onglet ouvert. Il s’arrête pendant l’aide et les dialogues, et si la fenêtre est inactive ou trop petite. Il attend si vous n’avez rien fait de la journée, ou s’il reste un tamagoshi à bout à secourir. Une absence ne tue jamais.
book-chapter = chapitre
book-turn = tourner la page
