# Les rangs de la campagne.
rank-title = Rangs
rank-about = Chaque rang ajoute une règle aux précédentes, et endurcit l’ennemi. Une victoire en normal ouvre le suivant.
rank-number = rang { $rank }
rank-plain = La campagne ordinaire
rank-adds = Le rang { $rank } ajoute { $rule }
rank-another = Un autre rang…
rank-closed = Gagnez d’abord au rang { $rank }, sans indice ni nuit rejouée.
rank-opened = Rang { $rank } ouvert !
rank-in-force = Toujours en vigueur : { $names }.

# Each rule's name, then its clause.
rank-early-shamans = Chamans précoces
rank-early-shamans-rule = les chamans viennent dès la nuit 3, avec des troupes au complet
rank-no-retreat = Pas de retraite
rank-no-retreat-rule = les maraudeurs ne fuient plus, et doublent leur premier coup
rank-scouts = Éclaireurs
rank-scouts-rule = toutes les troupes peuvent venir dès la nuit 2
rank-long-grudges = Rancune tenace
rank-long-grudges-rule = le prix des bravades monte trois fois plus vite
rank-sappers-guild = Guilde des sapeurs
rank-sappers-guild-rule = les sapeurs viennent souvent, et plus nombreux
rank-second-lieutenant = Sous-lieutenant
rank-second-lieutenant-rule = le lieutenant vient mieux escorté, et revient la nuit 8
rank-hit-and-run = Coup de main
rank-hit-and-run-rule = les assaillants ne restent que deux échanges, au lieu de trois
rank-poisoned-blades = Lames empoisonnées
rank-poisoned-blades-rule = les coups ennemis ignorent la moitié de votre protection
rank-last-breath = Dernier souffle
rank-last-breath-rule = un ennemi blessé frappe bien plus fort
rank-censor = Le censeur
rank-censor-rule = face à un chef, votre première charte reste sans effet
