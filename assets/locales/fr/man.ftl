# The manual page. Its calls and options are those of --help, in cli.ftl.
man-name = NOM
man-synopsis = SYNOPSIS
man-description = DESCRIPTION
man-options = OPTIONS
man-calls = COMMANDES
man-files = FICHIERS
man-exit-status = CODE DE SORTIE
man-examples = EXEMPLES
man-about =
    Une petite ville, dix nuits à tenir. Tentez la chance avec un héros, défendez trois portes, élevez des tamagoshis et démêlez le courrier : quatre jeux qui se nourrissent les uns des autres.
    Sans commande, le jeu s’ouvre sur son écran titre. Il lui faut 80 colonnes sur 24 lignes. Appuyez sur Entrée, et laissez-vous guider. Les touches 1 à 4 changent d’onglet, « ? » donne la liste des touches, « / » ouvre les règles, et « q » enregistre puis quitte.
    Avec un lecteur d’écran, « quatrefoil run --mode campaign » se joue en phrases simples, à l’invite. Les autres modes aussi.
man-folders =
    Les parties, les scores et les enregistrements sont dans $XDG_DATA_HOME/quatrefoil, ou ~/.local/share/quatrefoil.
    Les réglages sont dans $XDG_CONFIG_HOME/quatrefoil/config.toml, ou ~/.config/quatrefoil/config.toml.
    Sous macOS, ces dossiers sont ~/Library/Application Support/quatrefoil et ~/Library/Preferences/quatrefoil.
