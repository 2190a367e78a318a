file-trouble = { $place } : { $cause }
file-not-found = ce fichier ou ce dossier n’existe pas
file-denied = l’accès est refusé, ou le dossier est en lecture seule
file-disk-full = le disque est plein
file-is-a-folder = c’est un dossier
file-in-the-way = un fichier occupe la place d’un dossier
file-over-system-limit = le fichier dépasse la taille permise par le système
file-bad-name = le système refuse ce nom
file-system-error = le système répond « { $detail } »
file-unreadable = Lecture impossible : { $why }.
file-unwritable = Écriture impossible : { $why }.
file-undeletable = Suppression impossible : { $why }.
file-too-large = Le fichier est trop gros : la limite est de { $limit } Mio.
file-line-too-long = La ligne est trop longue : la limite est de { $limit } Mio.
file-encoding = Cette ligne n’est pas du texte en UTF-8. Enregistrez de nouveau le fichier, en choisissant l’encodage UTF-8.
file-damage-in-field = son champ « { $field } » est incorrect
file-damage-in-whole = son contenu est illisible
file-malformed = Le fichier est abîmé, ou n’est pas du type attendu : { $damage }.
file-newer = Ce fichier vient d’une version plus récente de Quatrefoil : il est resté intact. Mettez le jeu à jour pour l’ouvrir.
file-not-ours = Un autre fichier porte déjà ce nom : il est resté intact. Choisissez un autre nom.

# Saves and replays.
file-unrecoverable = La sauvegarde est abîmée et n’a pas de copie de secours valable : { $damage }. Rien n’a été modifié. Déplacez-la, ou changez d’emplacement.
file-restored = La sauvegarde était abîmée : sa copie de secours a été chargée. Le fichier abîmé est conservé sous le nom { $kept }.
file-restored-missing = La sauvegarde avait disparu : sa copie de secours a été chargée.
file-lost-dawn = Dans la sauvegarde, la copie de ce matin était abîmée. La partie est intacte, mais cette nuit ne pourra pas être rejouée.
file-lost-replay = Dans la sauvegarde, un passage de l’enregistrement était abîmé. La partie est intacte, mais son replay peut être incomplet.
file-rules-changed = Les règles ont changé depuis le début de cette partie. Elle continue avec les nouvelles, sans rien perdre de vos acquis, mais ne pourra pas établir de record.
file-archived = Votre partie en cours est archivée sous le nom { $slot }.
file-arrived = Une autre sauvegarde est arrivée ici pendant la partie, sans doute par synchronisation. Rien n’est perdu : votre partie garde sa place, et l’autre s’appelle maintenant { $slot }.
file-locked = Cette sauvegarde est verrouillée : elle est déjà ouverte dans une autre fenêtre du jeu.
file-unlockable = Impossible de verrouiller cette sauvegarde : { $why }. Elle fonctionne quand même, et si vous l’ouvrez deux fois en même temps, les deux parties seront conservées.
file-contradicts = Cette sauvegarde a été créée avec une autre valeur de { $option }. Retirez l’option, ou changez d’emplacement.
file-saving-resumed = La sauvegarde fonctionne de nouveau.
file-not-saving = Sauvegarde impossible ! { $error }
file-replay-not-dealt = Premier écart, dès le départ : ce n’est pas la partie que donne la graine { $seed }.
file-replay-partial = C’est la fin d’une partie trop longue pour être enregistrée en entier. On peut la revoir, mais pas la vérifier depuis sa graine.

# Character sheets.
file-exported = La fiche « { $name } » est exportée dans { $path }.
file-sheet-empty = Le fichier est vide : il ne contient aucune fiche de personnage.
file-sheet-syntax = Ce n’est pas du JSON valide, près de : { $near }
file-sheet-trailing-comma = En JSON, pas de virgule après la dernière valeur : retirez-la.
file-sheet-unfinished = Le JSON s’arrête trop tôt : un guillemet, un crochet ou une accolade reste à refermer.
file-sheet-not-a-sheet = Ce n’est pas une fiche de personnage. Une fiche s’écrit {"{"}"nom": "Aria", "pv": 80{"}"}.
file-sheet-empty-list = La liste est vide : elle ne contient aucune fiche de personnage.
file-sheet-several = La liste contient { $count } fiches. Importez-les une par une, chacune dans son fichier.
file-sheet-unknown-field = Champ inconnu : « { $key } ». { $advice }
file-sheet-missing-field = Il manque le champ « { $french } » (ou « { $english } »).
file-sheet-not-text = « { $key } » doit être un texte entre guillemets, et non { $found }.
file-sheet-not-whole = « { $key } » doit être un nombre entier, et non { $found }.
file-sheet-not-a-list = « { $key } » doit être une liste entre crochets, et non { $found }.
file-sheet-not-an-item = Dans « { $key } », un objet s’écrit {"{"}"nom": "Corde", "poids": 1.5{"}"}, et non { $found }.
file-sheet-not-an-id = « { $key } » doit être l’identifiant d’une fiche exportée, et non { $found }. Ce champ est facultatif.
file-sheet-not-a-journal-line = Dans « { $key } », chaque ligne est un texte entre guillemets, ou une entrée d’une fiche exportée.
file-sheet-bad-amount = « { $key } » ne peut pas valoir { $found } : { $cause }.
file-sheet-unknown-status = « { $key } » ne peut pas valoir « { $found } ». { $advice }
file-sheet-breaks-rule = « { $key } » enfreint une règle. { $why }

# Packs and settings.
file-not-toml = Ce n’est pas du TOML valide
file-toml-syntax = { $problem }. Une ligne s’écrit clé = valeur (un texte va entre guillemets), [titre] ou # commentaire.
file-repeated-key = « { $key } » apparaît deux fois.
file-bad-text = Le texte de « { $key } » ne convient pas : { $cause }.
file-bad-amount = La valeur de « { $key } » ne convient pas : { $cause }.
file-bad-setting = Cette valeur ne convient pas pour « { $key } ». Au choix : { $choices }.
file-unknown-key = Clé inconnue : « { $key } ». { $advice }
file-missing-key = Il manque la clé « { $key } ».
file-not-a-table = « { $key } » doit être une table, sous un titre entre crochets.
file-not-text = « { $key } » doit être un texte entre guillemets.
file-not-a-list = « { $key } » doit être une liste de { $limit } textes au plus.
file-not-a-switch = « { $key } » doit valoir true ou false.
file-not-in-range = « { $key } » doit être un entier de 0 à { $most }.
file-name-taken = Le nom « { $name } » est déjà pris.
file-not-a-dish-and-a-toy = « { $key } » attend un plat puis un jouet, par exemple ["apple", "ball"].
file-unknown-dish = Aucun plat ne s’appelle « { $word } ». Les plats sont { $known }.
file-unknown-toy = Aucun jouet ne s’appelle « { $word } ». Les jouets sont { $known }.
file-unknown-nature = Aucun caractère ne s’appelle « { $word } ». { $advice }
file-loved-and-frowned-at = Une nature ne peut pas à la fois adorer et bouder « { $word } ».
file-too-many-entries = Cette section a trop d’entrées : une partie en accepte { $limit } au plus.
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
file-unsent-key = Les terminaux n’envoient pas « { $key } » comme une touche à part. Prenez-en une autre, ctrl-n par exemple.
file-key-clash = La touche « { $key } » est déjà prise par { $other } : { $action } garde ses touches habituelles.
