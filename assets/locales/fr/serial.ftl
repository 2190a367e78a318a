# Les trois feuilletons du courrier, un épisode par jour. Un épisode a cinq lignes de 28 colonnes.
serial-0-1 = Au fond du sac, une enveloppe bleue. Elle dit seulement : « À qui m’a fait signe. »
serial-0-2 = Vous enquêtez. Toute la rue fait signe. La boulangère, des deux mains.
serial-0-3 = Une deuxième enveloppe bleue. Elle sent l’huile de lampe, et la mer.
serial-0-4 = Le mineur connaît cette huile. Seul le phare en brûle.
serial-0-5 = Le phare est à quatre lieues. Son gardien doit avoir une belle longue-vue.
serial-0-6 = Une troisième : « Chaque aube, vous me saluez, en chapeau de paille. Je n’ose pas venir. »
serial-0-7 = Personne ici n’a de chapeau de paille. Puis vous regardez le champ de haricots.
serial-0-8 = C’est l’épouvantail. La rue se réunit, et nul n’ose le dire au gardien.
serial-0-9 = Chaque nuit, quelqu’un graisse son bras pour qu’il salue encore. Il y a de la farine dessus.
serial-0-10 = Vous remettez les trois enveloppes à la boulangère. Ce soir, une barque approche.

serial-1-1 = Un colis sans adresse est arrivé. Il est tiède, et il a parfois le hoquet.
serial-1-2 = Vous le posez près du poêle. Au matin, il a mangé sa ficelle.
serial-1-3 = Il contient un œuf. « Une oie », dit la forge. Le mineur quitte la pièce.
serial-1-4 = Il éclot dans votre casquette. C’est bien vert, pour une oie.
serial-1-5 = L’oie éternue, et toutes les factures de la rue brûlent. Nul ne se plaint.
serial-1-6 = Voilà pourquoi tous déménagent : chacun veut son tour près de la chaleur.
serial-1-7 = Une carte postale, immense et roussie : « Auriez-vous vu mon colis ? »
serial-1-8 = La rue cache l’oie au cinéma. Elle pleure aux passages tristes.
serial-1-9 = Une ombre couvre les douze portes. Elle frappe, très poliment, à la mauvaise.
serial-1-10 = Vous livrez le colis. Sa mère signe, et propose ses ailes. La poste devient aérienne.

serial-2-1 = Derrière le casier de tri, vous trouvez une lettre postée il y a quarante ans.
serial-2-2 = Du nom, il reste une lettre : peut-être un G, peut-être un escargot.
serial-2-3 = Devant la lampe, on lit : « Cavalier prend pion. À vous. »
serial-2-4 = L’aïeul Garcia garde un échiquier sous verre. Défense de l’épousseter.
serial-2-5 = L’aïeule Faure aussi. Ils ne se parlent plus depuis quarante ans.
serial-2-6 = Chacun croit que l’autre réfléchit encore, et n’ose pas le presser.
serial-2-7 = Vous la livrez. L’aïeul Garcia la lit deux fois : « Je m’en doutais. »
serial-2-8 = La réponse part en exprès. Puis six autres avant midi. Vous avez mal aux pieds.
serial-2-9 = Vous suggérez qu’ils s’assoient à la même table. Ils n’y avaient pas pensé.
serial-2-10 = Partie nulle. Ils en commencent une autre, et un pion porte votre nom.
