menu-about = Une petite ville, vue par quatre onglets. Commencez par les mini-jeux : chacun dure quelques minutes, et l’écran vous guide. Le jeu se sauvegarde tout seul.
menu-key-choose = choisir
menu-key-choose-help = Valider la ligne choisie
menu-key-first-help = Aller au début d’une liste
menu-key-last-help = Aller à la fin d’une liste
