# The campaign's screens, and their keys.
hall-room-dawn = Aube
hall-room-draft = Chartes
hall-room-favours = Faveurs
hall-room-town = Ville
hall-room-ending = Dénouement
hall-room-score = Score
hall-room-epilogue = Épilogue
hall-to-draft = choisir une charte
hall-to-day = commencer la journée
hall-look = parcourir
hall-open = ouvrir
hall-page = page
hall-later = plus tard
hall-advice-charter = Une charte vous attend : touche { $key }.
hall-advice-favour = Une faveur attend jusqu’au soir : touche { $key }.

# What an order would change. With its day, each fits a card of 24 columns.
hall-tonight = Ce soir : { $words }
hall-tomorrow = Demain : { $words }
hall-saves = { $wall ->
        [one] { $wall } dégât évité
       *[other] { $wall } dégâts évités
    }
hall-costs = { $wall ->
        [one] { $wall } dégât subi
       *[other] { $wall } dégâts subis
    }
hall-fells = le chef tombe
hall-spares = le chef survit
hall-glory-change = gloire { $before } → { $after }

# Dawn.
hall-prologue = { $warlord } arrive dans dix nuits
hall-gate-quiet = calme
hall-gate-held = a tenu
hall-news-leader = { $name } vient en personne, à { $gate }.
hall-news-died = { $names } { $count ->
        [one] n’a
       *[other] n’ont
    } pas passé la nuit.
hall-link-charters = Le parchemin
hall-link-postage = Le courrier
hall-link-mascots = Les mascottes
hall-link-errands = Les missions
hall-link-guard = La garde
hall-link-forge = La forge
hall-link-services = Le maçon et l’infirmerie

# The draft and the favours.
hall-draft-title = Choisissez une charte
hall-favours-title = Choisissez la faveur d’une famille
hall-more-favours = ↑↓ { $count } de plus
hall-favour = { $family }, { $trade }

# A favour's gist, beside its letter, in at most 26 columns.
hall-caption = { $title } : { $text }

# The town.
hall-guard-falls = { $name } finirait KO à { $gate }.
hall-guard-again = { $name } garde encore { $gate }{ $wounds ->
        [0] {""}
       *[other] , pour { $wounds } de santé
    }.
hall-guard-wounds = { $gate } { $strength }, { $wounds ->
        [0] héros indemne
       *[other] héros −{ $wounds } de santé
    }
hall-sleep = Dormir chez soi
hall-ordered = ✓ ce soir
hall-orders = Commandes
hall-stamps = { $stamps ->
        [one] { $stamps } timbre
       *[other] { $stamps } timbres
    }
hall-coins = { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
hall-pay = Payer { $price }
hall-forge = Forge
hall-forge-which = Quelle trouvaille du héros ?
hall-mason = Maçon
hall-about-mason = Le maçon répare { $stones } points de mur.
hall-infirmary = Infirmerie
hall-about-infirmary = Les unités regagnent { $care } points de vie, et chaque tamagoshi { $treat } points d’énergie et de joie.
hall-charters = Chartes
hall-crest-progress = { $build } { $held }/{ $kin } pour { $figure }
hall-mascots = Mascottes
hall-day = jour { $day }

# Before dusk.
hall-undone-charter = Aucune charte n’est adoptée, et l’offre expire ce soir.
hall-undone-favour = Une faveur vous attend, et expire ce soir.
hall-undone-post = Le héros n’est pas là pour garder { $gate }.
hall-undone-mason = Le maçon peut encore réparer le mur.
hall-undone-move = Déplacer une charte épargnerait le mur.

# The rule book.
hall-book-families = Familles
hall-book-endings = Dénouements
hall-book-day = Chaque aube propose trois chartes. Le héros, les tamagoshis et le courrier paient l’armée, et font grandir les chartes. Un choix laissé en suspens expire le soir.
hall-book-calendar = Le calendrier
hall-build-held = { $build } (déjà { $held })
hall-book-builds = { $kin } chartes d’une même voie valent son blason : ×{ $crest } en fin de parchemin. Un chiffre entre parenthèses reste sans effet à cette porte.
hall-book-victory = Victoire : le chef de guerre tombe la dernière nuit, et le mur tient.
hall-book-held = La ville tient : le mur est debout, et le chef de guerre se retire.
hall-book-fallen = La ville est tombée : le mur est à 0. On peut rejouer cette nuit, mais la partie ne compte plus.
hall-book-points = jusqu’à { $most } points
hall-choose = choisir
hall-place = placer
hall-write = l’inscrire ici
hall-pass = Prendre plutôt { $coins } pièces
hall-rare = rare
hall-reprint = Déjà à vous. Dorée : { $before } → { $after }.
hall-omen = Présage
hall-press = Touche { $key } pour y aller.
hall-draft-where = À quelle place du parchemin ?
hall-draft-instead = À la place de laquelle ?
hall-gives-up = Vous cédez { $charter }
hall-no-gain = Aucun gain ce soir.
hall-gild = Dorure
hall-censored = sauf { $gate }
hall-censored-next = puis { $gate }
hall-scroll = Votre parchemin
hall-sum = { $gate }, { $fighters ->
        [one] { $fighters } soldat
       *[other] { $fighters } soldats
    } : force { $strength }
hall-sums = Force :
hall-was = (avant : { $strength })
hall-crest = Blason { $build } { $figure }
hall-crests = Blasons { $figures }
hall-gilds = { $name } : { $before } → { $after } ({ $gain })
hall-idle = sans effet pour l’instant
hall-move-to = En place { $to } : { $strength }
hall-move-price = La déplacer coûte un timbre. Force actuelle : { $strength }.
hall-sell = Vendre { $coins } pièces : { $strength }
hall-dare-wins = Si le mur reste intact : { $points ->
        [0] {""}
        [one] un point,{" "}
       *[other] { $points } points,{" "}
    }une feuille d’or, et cette charte à un prochain choix.
hall-dare-scores = Si le mur reste intact, vous { $points ->
        [0] ne gagnez rien de plus
        [one] gagnez un point
       *[other] gagnez { $points } points
    }.
hall-dare-give = Les braver (en l’état : { $cost })
hall-dare-withdraw = Renoncer (alors : { $cost })
hall-guard-ko = { $gate } { $strength }, héros assommé
hall-which-knack = Quel talent, pour de bon ?
hall-which-gate = Pour un timbre, il échange sa porte contre une autre. Laquelle ?
hall-pupil = choisir un talent
hall-siege = Siège
hall-redraft = Autres chartes
hall-widen = Place en plus
hall-about-redraft = Un choix de plus, parmi trois autres chartes. Le suivant coûtera { $rise } pièces de plus.
hall-about-widen = Le parchemin porte une charte de plus, jusqu’à la fin.
hall-advice-knack = { $name } peut apprendre un talent : appuyez sur { $key }.
hall-advice-dare = Vos portes tiendraient un plus gros assaut. Touche { $key } pour une bravade.
hall-advice-gilding = Une feuille d’or peut renforcer une charte : touche { $key }.
hall-way-charter = Appuyez sur { $key }, et inscrivez « { $name } » à la place { $place }.
hall-way-menu = Appuyez sur { $key }, choisissez « { $entry } », puis « { $answer } ».
hall-undone-knack = { $name } pourrait apprendre un talent.
hall-undone-dare = La bravade va échouer : le mur sera touché.
hall-undone-infirmary = Contre un timbre, l’infirmerie aiderait { $name }.
hall-undone-gilding = Une feuille d’or attend.
hall-link-dare = La bravade
hall-link-purchases = Les scribes
hall-link-censors = Les censeurs
hall-link-glory = La gloire
hall-leaves = { $leaves ->
        [one] { $leaves } feuille
       *[other] { $leaves } feuilles
    }
hall-book-omens = Présages
hall-book-rare = Une charte rare (★) n’est proposée qu’après une mission, une lettre difficile, une bravade ou la chute du lieutenant.
hall-book-favours = Après la dernière lettre, chaque famille trouvée du premier coup propose une de ses faveurs, et vous en prenez une.
hall-pace = Trop peu dès la nuit { $night }. La dixième exige { $last }.
hall-pace-early = Il faudra plus de force vers la nuit { $night }.
hall-pace-last = Seule la nuit 10 exige plus : environ { $last } de force.
hall-pace-safe = La nuit 10 tiendra. Abattre le chef demande plus.
hall-glory = Gloire { $points } : { $gate } { $might }/{ $next }
hall-glory-top = Gloire { $points }, le maximum
hall-first-charter = Une charte renforce toutes vos troupes, pour de bon. Vous en aurez une par jour.
hall-advice-rescue = Le mur tombe ce soir ! La ville peut aider : appuyez sur { $key }.
hall-errand = Mission du héros
hall-prize-errand = Mission, « { $name } » : { $text }
hall-prize-letter = ★ gagne « { $name } » : { $text }
hall-won = Rares
hall-about-censors = Dès demain, chaque assaut raye une charte à sa porte. « Puis » nomme cette porte.
hall-about-won = Aux prochains choix, deux par deux : { $names }.
hall-hard-letter = Lettre ★
