# Les rangs de la campagne.
rank-title = Rangs
rank-about = Chaque rang ajoute une règle aux précédentes. Une victoire en normal ouvre le suivant.
rank-number = rang { $rank }
rank-plain = La campagne ordinaire
rank-adds = Le rang { $rank } ajoute { $rule }
rank-another = Un autre rang…
rank-closed = Gagnez d’abord au rang { $rank }, sans indice ni nuit rejouée.
rank-opened = Rang { $rank } ouvert !
rank-in-force = Toujours en vigueur : { $names }.

# Le nom de chaque règle, puis sa proposition. `$n` est son chiffre dans assets/campaign/ranks.toml.
rank-lean-wages = Vaches maigres
rank-lean-wages-rule = chaque aube ne rapporte que { $n } pièces
rank-dear-stone = Pierre de taille
rank-dear-stone-rule = le maçon demande { $n } pièces de plus à chaque fois
rank-cheap-post = Tarif réduit
rank-cheap-post-rule = une lettre ne rapporte que { $n } pièces
rank-foul-weather = Temps de chien
rank-foul-weather-rule = { $n } tempêtes attendent les tamagoshis
rank-short-days = Jours d’hiver
rank-short-days-rule = le héros n’a que { $n } pas par jour
rank-empty-coffers = Caisses vides
rank-empty-coffers-rule = la ville commence avec { $n } pièces seulement, hors dotation
rank-bare-stalls = Étals dégarnis
rank-bare-stalls-rule = le marché ne propose que { $n } unités
rank-red-tape = Paperasse
rank-red-tape-rule = il faut { $n } lettres pour un timbre
rank-old-wall = Vieilles pierres
rank-old-wall-rule = le mur ne dépasse pas { $n }
rank-proud-heralds = Hérauts pointilleux
rank-proud-heralds-rule = il faut { $n } chartes d’une même voie pour un blason
