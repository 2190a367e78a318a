# The lines to share.
share-title = À partager
share-headline = Quatrefoil, { $game } : { $score }
share-play = À vous de jouer : quatrefoil --code { $code }
share-copy = Copier les lignes à partager
share-copied = Copié si votre terminal le permet, et réaffiché à la sortie du jeu.
share-not-over = Il y aura des lignes à partager à la fin de la partie.
share-code = Code { $code } [{ $key }]
share-explain-code = Avec ce code, un ami joue la même partie et tente de battre votre score.

# A friend's score.
share-challenge = { $score ->
        [0] Votre ami n’a rien marqué à cette partie. Ferez-vous mieux ?
       *[other] Votre ami a marqué { $score } à cette partie. Ferez-vous mieux ?
    }
share-to-beat = Score d’un ami : { $score }
share-beaten = Mieux qu’un ami ({ $score })
share-matched = À égalité avec un ami ({ $score })
share-unbeaten = Moins bien qu’un ami ({ $score })

# The title's box.
share-entry = Saisir un code
share-about = La partie qu’un ami vous a envoyée, ou une graine
share-prompt = Tapez ou collez le code d’un ami. Une simple graine, comme 4217, convient aussi.
share-start = jouer
share-plain-seed = Graine { $seed }. Il restera à choisir le mode et le niveau.
share-game = { $game }.
share-game-to-beat = { $game }. Votre ami a marqué { $score }.

share-bad-seed = C’est une graine, et non un code. Utilisez --seed { $seed }.
share-bad-sign = Ce code est mal recopié : aucun code ne contient « { $sign } ».
share-bad-length = Ce code est mal recopié : la plupart comptent { $usual } lettres et chiffres, et celui-ci en a { $count }.
share-bad-check = Ce code est mal recopié : un caractère est faux, manquant ou déplacé.
share-bad-older = Ce code suit d’anciennes règles (version { $rules }, contre { $current } chez vous), qui donnaient une autre partie. Demandez à votre ami de mettre Quatrefoil à jour.
share-bad-newer = Ce code suit des règles plus récentes (version { $rules }, contre { $current } chez vous). Mettez Quatrefoil à jour pour y jouer.
share-bad-unknown = Ce code désigne un jeu que cette version n’a pas. Mettez Quatrefoil à jour pour y jouer.
share-bad-date = Ce code est celui du { $date }, dont la partie n’est pas encore parue chez vous. Réessayez ce jour-là.
share-bad-option = Un code désigne déjà une partie, et { $option } en demande une autre. Retirez cette option.
