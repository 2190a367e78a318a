# An errand has a title, `errand-ID`, and a reward, `errand-ID-reward`.
errand-camp = Brûler le camp
errand-captive = Sauver les captifs
errand-fetch = Rapporter le colis
# An errand's title has at most 18 columns. Its reward is one short sentence, for the hero's map.
errand-by = { $title }, jusqu’au jour { $day }. À gagner : { $charter }

# The stories. A lapse and an epilogue have at most 76 columns.
errand-dumont = Canari de Dumont
errand-dumont-reward = À gagner : la charte rare « { $perk } ».
errand-dumont-asks = Dumont vous retient : « Mon canari a filé. Sans lui, je ne creuse pas. »
errand-dumont-thanks = Dumont : « Te voilà, toi ! Maintenant, on descend. »
errand-dumont-lapsed = Dumont laisse la cage ouverte, au cas où.
errand-dumont-epilogue = Dumont et son canari ne remontent plus. Il paraît qu’ils chantent.

errand-faure = Fer pour Faure
errand-faure-reward = À gagner : la charte rare « { $perk } ».
errand-faure-asks = Faure vous retient : « Du fer est tombé du ciel. Je veux taper dessus. »
errand-faure-thanks = Faure : « Il rend les coups ! Ça, c’est une enclume. »
errand-faure-lapsed = Faure bat du fer ordinaire, mais le cœur n’y est pas.
errand-faure-epilogue = L’enclume de Faure luit la nuit. La rue n’achète plus de bougies.

errand-garcia = Carnet de Garcia
errand-garcia-reward = À gagner : la charte rare « { $perk } ».
errand-garcia-asks = Garcia vous retient : « Je n’ai pas perdu mon carnet. Retrouvez-le. »
errand-garcia-thanks = Garcia : « Vous l’avez lu ? Alors autant vous en servir. »
errand-garcia-lapsed = Garcia nie avoir jamais eu de carnet.
errand-garcia-epilogue = Garcia a reçu une médaille. Personne ne l’a vue la prendre.

errand-klein = Balancier de Klein
errand-klein-reward = À gagner : la charte rare « { $perk } ».
errand-klein-asks = Klein vous retient : « On a volé le balancier du beffroi. Il est toujours midi. »
errand-klein-thanks = Klein : « Tic. Et, enfin, tac. »
errand-klein-lapsed = Il est toujours midi au beffroi. Klein n’en dort plus.
errand-klein-epilogue = L’horloge de Klein est si juste que le soleil se règle sur elle.

errand-leroy = Clairon de Leroy
errand-leroy-reward = À gagner : la charte rare « { $perk } ».
errand-leroy-asks = Leroy vous retient : « Mon clairon est resté au front ! Sans lui, nul ne vient ! »
errand-leroy-thanks = Leroy : « Vous entendez ? Des bottes ! Ils se souviennent ! »
errand-leroy-lapsed = Chaque matin, Leroy siffle le rappel. Un chien répond.
errand-leroy-epilogue = Leroy sonne toujours le réveil à cinq heures. On lui pardonne presque.

errand-martin = Levain de Martin
errand-martin-reward = À gagner : la charte rare « { $perk } ».
errand-martin-asks = Martin vous retient : « Le levain de mémé est resté au moulin, tout seul. »
errand-martin-thanks = Martin : « Il est vivant ! Allumez l’autre four ! »
errand-martin-lapsed = Le pain de Martin ne lève plus, et son moral non plus.
errand-martin-epilogue = Martin a donné votre nom à une brioche. Elle est pur beurre.

errand-novak = Lunaire de Novak
errand-novak-reward = À gagner : la charte rare « { $perk } ».
errand-novak-asks = Novak vous retient : « La lunaire est en fleur, mon petit. Pas mes genoux. »
errand-novak-thanks = Novak : « Avec les racines ! Elle aura repris demain. »
errand-novak-lapsed = La lunaire a fané. Novak a une tisane pour ça aussi.
errand-novak-epilogue = Le jardin de Novak a gagné le rempart. Plus personne n’éternue.

errand-petit = Clé de Petit
errand-petit-reward = À gagner : la charte rare « { $perk } ».
errand-petit-asks = Petit vous retient : « J’ai bâti une armée, et perdu la clé qui la remonte ! »
errand-petit-thanks = Petit : « Reculez ! Je ne leur ai pas appris à s’arrêter ! »
errand-petit-lapsed = Les soldats de Petit restent en vitrine, un pied en l’air.
errand-petit-epilogue = L’armée de Petit marche toujours vers l’est. Elle écrit parfois.

errand-rossi = Registre de Rossi
errand-rossi-reward = À gagner : la charte rare « { $perk } ».
errand-rossi-asks = Rossi vous retient : « Mon registre est tombé du chariot. On me doit tant ! »
errand-rossi-thanks = Rossi : « Tout y est ! Et vous aurez votre part, associé. »
errand-rossi-lapsed = Tout le monde jure à Rossi avoir déjà payé.
errand-rossi-epilogue = Rossi vend des morceaux du rempart. Il l’a déjà vendu deux fois.

errand-silva = Hache de Silva
errand-silva-reward = À gagner : la charte rare « { $perk } ».
errand-silva-asks = Silva vous retient : « Hache. Forêt. Merci. »
errand-silva-thanks = Silva : « Bien. » C’est son plus long discours de l’année.
errand-silva-lapsed = Silva ne dit rien de sa hache, mais il le dit longuement.
errand-silva-epilogue = Silva a replanté chaque chêne abattu. On l’aurait vu sourire.

errand-weber = Soie de Weber
errand-weber-reward = À gagner : la charte rare « { $perk } ».
errand-weber-asks = Weber vous retient : « Ne le répétez pas : les araignées du marais filent la brume. »
errand-weber-thanks = Weber : « Où l’ai-je posée ? C’est dire si elle est fine. »
errand-weber-lapsed = Weber a dit à toute la rue qui n’a pas rapporté sa soie.
errand-weber-epilogue = Sous sa cape de brume, Weber est de toutes les fêtes, et entend tout.

errand-zola = Annales de Zola
errand-zola-reward = À gagner : la charte rare « { $perk } ».
errand-zola-asks = Zola vous retient : « On a pillé les annales. Elles me donnent raison. »
errand-zola-thanks = Zola : « Page quatre-vingt-dix. Voilà. Je serai magnanime. »
errand-zola-lapsed = Zola récrit les annales de mémoire, et s’y donne le beau rôle.
errand-zola-epilogue = Zola a écrit l’histoire du siège. Vous y figurez en note.
