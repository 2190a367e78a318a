file-trouble = { $place } : { $cause }
file-not-found = ce fichier ou ce dossier n’existe pas
file-denied = l’accès est refusé, ou le dossier est en lecture seule
file-disk-full = le disque est plein
file-is-a-folder = c’est un dossier
file-unreadable = Lecture impossible : { $why }.
file-unwritable = Écriture impossible : { $why }.
file-too-large = Le fichier est trop gros : la limite est de { $limit } Mio.
file-line-too-long = La ligne est trop longue : la limite est de { $limit } Mio.
file-encoding = L’encodage de cette ligne n’est ni UTF-8 ni UTF-16. Enregistrez le fichier en UTF-8.
file-malformed = Le fichier est abîmé, ou n’est pas du type attendu ({ $detail }).
file-unrecoverable = La sauvegarde est abîmée ({ $detail }) et n’a pas de copie de secours valable. Rien n’a été modifié : déplacez-la, ou changez d’emplacement.
file-restored = La sauvegarde était abîmée : sa copie de secours a été chargée. Le fichier abîmé est gardé sous le nom { $kept }.
file-restored-missing = La sauvegarde avait disparu : sa copie de secours a été chargée.
file-archived = Votre partie en cours est archivée sous le nom { $slot }.
file-newer = Ce fichier vient d’une version plus récente de Quatrefoil et n’a pas été touché. Mettez le jeu à jour.
file-locked = Cette sauvegarde est verrouillée : une autre instance du jeu l’utilise.
file-contradicts = Cette sauvegarde a été créée avec un autre { $option }. Retirez l’option, ou changez d’emplacement.
file-not-ours = Ce fichier existe déjà et le jeu ne l’a pas écrit : il n’a pas été touché. Choisissez un autre nom.
file-exported = La fiche de { $name } est exportée dans { $path }.
file-saving-resumed = La sauvegarde fonctionne de nouveau.
file-not-saving = Sauvegarde impossible ! { $error }

# Packs and settings.
file-bad-setting = Ce n’est pas une valeur de « { $key } ». Essayez : { $choices }.
file-toml-syntax = Ce n’est pas du TOML valide : { $detail }.
file-unknown-key = Clé inconnue : « { $key } ». { $advice }
file-missing-key = Il manque la clé « { $key } ».
file-not-a-table = « { $key } » doit être une table, sous un titre entre crochets.
file-not-text = « { $key } » doit être un texte entre guillemets.
file-not-a-list = « { $key } » doit être une liste de { $limit } textes au plus.
file-not-a-switch = « { $key } » doit valoir true ou false.
file-not-in-range = « { $key } » doit être un entier de 0 à { $most }.
file-name-taken = Le nom « { $name } » est déjà pris.
file-too-many-entries = Une partie en accepte { $limit } au plus.
file-pack-good = { $path } est un pack valide : { $weapons ->
        [one] { $weapons } arme
       *[other] { $weapons } armes
    }, { $races ->
        [one] { $races } race
       *[other] { $races } races
    }, { $kinds ->
        [one] { $kinds } nature
       *[other] { $kinds } natures
    }.
file-unknown-context = La table de touches « { $context } » n’existe pas. { $advice }
file-unknown-action = L’action « { $action } » n’existe pas ici. { $advice }
file-bad-key = « { $key } » n’est pas une touche. Écrivez un caractère, ou un nom comme enter, space, left, f1 ou ctrl-x.
file-key-clash = La touche « { $key } » est déjà prise par { $other } : { $action } garde ses touches habituelles.
