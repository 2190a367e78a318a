# Each step's line and each slip's fits one row, and names no key. The last sentence of a step must stand alone.
lesson-colony-meal = Un seul repas par jour ! Servez l’œuf qui a faim.
lesson-colony-fed = Pip a déjà mangé. Choisissez Momo, à droite.
lesson-colony-clue = Il a éclos ! Sa réaction écarte deux natures.
lesson-colony-meal-again = Bien vu ! Nourrissez l’autre.
lesson-colony-fed-again = Momo a mangé hier. C’est au tour de Pip.
lesson-colony-toy = Quel jouet les départagerait ?
lesson-colony-alike = Les deux diraient bof : aucun indice.
lesson-colony-content = Pip s’amuse déjà. C’est Momo qui s’ennuie.
lesson-colony-kind = À vous de démasquer Momo.
lesson-colony-kind-again = Saurez-vous démasquer Pip ?
lesson-colony-unsure = Comparez les goûts de Momo aux leurs.
lesson-colony-known = Tous deux démasqués ! 4→3 : il restera 3 au matin.
lesson-colony-share = Servez du poisson à Pip : Momo, qui l’adore, y goûtera.
lesson-colony-alone = Un seul mangerait. Donnez plutôt le poisson à Pip.
lesson-colony-shared = Un seul repas, deux heureux !

lesson-hero-fetch = Choisissez un trésor à rapporter ce soir.
lesson-hero-home = Les pièces ne comptent qu’en ville. Rentrez.
lesson-hero-banked = Vos pièces sont à l’abri.
lesson-hero-foe = Un orque garde une couronne. Allez le défier !
lesson-hero-fight = La prudence, ou le risque ?
lesson-hero-flee = Inutile : vous allez gagner.
lesson-hero-won = Rapportez la couronne en ville.
lesson-hero-far = Trop loin pour ce soir. Essayez les flèches.
lesson-hero-greedy = Il est trop tard : rentrez.
lesson-hero-mine = Tentez votre chance à la mine.
lesson-hero-luck = Creusez tant que vous l’osez, puis rentrez.

lesson-arena-hire = Un raid arrive. Engagez des défenseurs.
lesson-arena-west = Le raid de ce soir vise la porte ouest.
lesson-arena-holds = Maintenant, la porte tient.
lesson-arena-move = Ils attaquent ailleurs. Déplacez vos orques.
lesson-arena-east = Le raid de ce soir vise la porte est.
lesson-arena-free = Se déplacer est gratuit.
lesson-arena-compare = Trop nombreux ! Quelle offre tiendrait la porte ?
lesson-arena-weak = Ils ne suffiraient pas. Essayez l’autre offre.
lesson-arena-ready = Bien choisi.

lesson-mail-gossip = Ils ont déménagé ! Lisez les rumeurs, et frappez à leur porte.
lesson-mail-dome = Les Martin ont un toit rond.
lesson-mail-bakery = « À côté », c’est sur le même trottoir.
lesson-mail-other = Lettre remise ! Passez à l’autre.
lesson-mail-delivered = Tout est remis. Cette nuit, ils redéménagent.
lesson-mail-chain = Personne ne reste sur place. Trouvez d’abord les Novak.
lesson-mail-novaks-first = Commencez par les Novak, juste en dessous.
lesson-mail-pointed = Leur toit est pointu, et ils ont quitté le 3.
lesson-mail-follows = Une réponse mène à la suivante : terminez.
lesson-mail-opposite = « En face », c’est juste de l’autre côté de la rue.
lesson-mail-chained = Et sans rien deviner.
lesson-mail-both = Quel toit plat respecte les deux rumeurs ?
lesson-mail-no-room = Alors les Novak habiteraient le fournil !
lesson-mail-flat-first = D’abord les Martin : leur toit est plat.
lesson-mail-proved = Un vrai travail de détective.

lesson-press = { $line } Appuyez sur { $key }.
lesson-not-yet = Pas encore. { $task }
lesson-day-done = Tout est fait pour aujourd’hui. Finissez la journée.
lesson-hint = Essayez ceci.
lesson-choose = sélection

# Line mode.
lesson-help-show = Décrire la leçon en cours, et ce qu’elle demande.
lesson-help-again = Recommencer cette leçon.
lesson-help-adopt = Une fois finie la leçon de la Colonie, nommer son tamagoshi et le garder.
lesson-help-hint = Demander un indice : ici, c’est gratuit
lesson-heading = Leçon { $number } sur { $count } : { $tab }. À tout moment, tapez show ou hint.
lesson-type = { $line } La commande est { $command }.
lesson-type-name = { $name } veut rester avec vous. Pour le garder, tapez colony adopt suivi d’un nom.
lesson-type-show = La leçon est finie. Tapez show pour la suivante.
lesson-type-last = C’était la dernière leçon. Essayez maintenant --mode puzzle, ou --mode campaign --level easy.

# The endings.
lesson-over = Cette leçon est finie.
lesson-no-pet = Le tamagoshi doit d’abord finir sa leçon.
lesson-has-pet = { $name } est déjà à vous.
lesson-done = Bravo !
lesson-stay = { $name } a grandi, et veut rester avec vous.
lesson-name = Gardez son nom, ou tapez-en un autre :
lesson-name-missing = Tapez d’abord un nom, celui qui vous plaît.
lesson-key-adopt = adopter
lesson-key-later = plus tard
lesson-adopted = { $name } est à vous, et s’installe dans votre jardin.
lesson-after-colony = Dans une vraie partie, il faut en garder plusieurs en vie pendant dix jours.
lesson-after-hero = Une vraie partie dure dix jours, et la brume cache les plus beaux trésors.
lesson-after-arena = Dans une vraie partie, le mur doit tenir dix nuits.
lesson-after-mail = Les rumeurs suffisent toujours : inutile de deviner.
lesson-cheer-colony = « Bonjour ! J’aime bien mon nom. »
lesson-cheer-hero = « Un trésor ! Ça se mange ? »
lesson-cheer-arena = « Même pas peur. Ou presque. »
lesson-cheer-mail = « Vous en savez assez. Jouons ! »
lesson-next = Leçon suivante : { $tab }
lesson-minigames = Une vraie partie : cinq minutes
lesson-puzzle = L’énigme du jour : rude le week-end
lesson-campaign = Une campagne facile : une demi-heure
lesson-again = Refaire cette leçon
lesson-place = Leçon { $number }/{ $count }
lesson-explain = Chaque onglet a sa courte leçon. Ouvrez-en un autre pour passer celle-ci.
