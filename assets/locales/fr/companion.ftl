# Its mood, on the title screen and in `status`
companion-mood-asleep = { $name } dort
companion-mood-happy = { $name } est aux anges
companion-mood-content = { $name } se prélasse
companion-friendship = { $days ->
        [one] premier jour d’amitié
       *[other] { $days } jours d’amitié
    }
companion-greets = { $name } : « { $words } »

# What it says. Each fits 40 columns.
companion-hour-dawn = Tu te lèves avec les oiseaux !
companion-hour-morning = Bonjour ! J’ai bu toute la rosée.
companion-hour-afternoon = C’est l’heure du goûter, non ?
companion-hour-evening = Bonsoir. Regarde, le ciel est rose.
companion-hour-night = Chut. Les étoiles sont sorties.
companion-season-winter-0 = J’ai attrapé un flocon. Il est parti.
companion-season-winter-1 = L’hiver, je double de volume.
companion-season-winter-2 = J’ai le nez gelé. Touche !
companion-season-spring-0 = Au printemps, tout me chatouille.
companion-season-spring-1 = Tu as un pétale sur la tête.
companion-season-spring-2 = La haie est pleine de nids.
companion-season-summer-0 = C’est l’été. J’ai un peu fondu.
companion-season-summer-1 = Je prête mon ombre à un scarabée.
companion-season-summer-2 = Les fraises ? Quelles fraises ?
companion-season-autumn-0 = En automne, tout croustille !
companion-season-autumn-1 = J’ai trop bien caché mon marron.
companion-season-autumn-2 = Le vent a pris ma plus belle feuille.
companion-chat-0 = Ah, c’est toi ! Chouette.
companion-chat-1 = Je t’ai gardé la place au soleil.
companion-chat-2 = J’ai compté les nuages. Plein.
companion-chat-3 = Un escargot est passé. Quelle journée !
companion-chat-4 = Je pensais justement à toi.
companion-chat-5 = On ne fait rien, ensemble ?
companion-chat-6 = L’herbe est toute douce, aujourd’hui.
companion-chat-7 = J’ai rêvé que j’étais une théière.
companion-chat-8 = Je connais une blague. Ah, non.
companion-chat-9 = Tu sens l’aventure. Et la tartine.
companion-away-0 = { $days } jours ! J’ai fait une belle sieste.
companion-away-1 = { $days } jours à te raconter ! Assieds-toi.
companion-away-2 = { $days } jours, et tu n’as pas changé !
companion-played-hero = Des trésors ! Tu m’en as rapporté ?
companion-played-arena = Tu as tenu le mur ! J’ai applaudi.
companion-played-colony = Un pique-nique ! Il reste des miettes ?
companion-played-mail = Tout ce courrier ! Rien pour moi ?
companion-played-puzzle = Cette énigme m’a donné le tournis.
companion-played-town = Toute la ville parle de toi.
companion-played-lost = Rude partie. Viens, je te fais un câlin.

# What a day's visit brings
companion-thing-mushroom = { $name } vous offre un champignon. Chaque jour de visite a sa surprise.
companion-thing-snail = { $name } héberge un escargot, qui n’a pas fini de défaire ses valises.
companion-thing-big-kite = { $name } a fabriqué un cerf-volant et l’a attaché à la haie.
companion-thing-pond = { $name } a creusé une mare. Le canard est venu tout seul.
companion-thing-butterfly = Un papillon a suivi { $name } jusqu’au jardin.
companion-thing-gnome = { $name } a trouvé un nain de jardin, qui sait très bien écouter.
companion-thing-lantern = { $name } a posé une lanterne, pour éclairer votre chemin.
companion-thing-rainbow = { $name } a persuadé un arc-en-ciel de rester.
companion-thing-hedgehog = { $name } a un nouvel ami, un hérisson. Ils évitent les câlins.
companion-thing-bird = { $name } a partagé un biscuit avec un rouge-gorge, qui s’est installé.
companion-thing-sunflower = La graine que couvait { $name } a éclos : c’est un tournesol.
companion-thing-beehive = { $name } a bâti une ruche, et attend devant avec une cuillère.
companion-trick-leap = { $name } a appris un tour : le grand saut.
companion-trick-headstand = { $name } a appris un tour : le poirier.
companion-trick-juggle = { $name } a appris à jongler, presque sans manger le gâteau.
companion-trick-roll = { $name } a appris un tour : la galipette.
companion-trick-sing = { $name } a appris une chanson. Elle n’a qu’un mot : votre nom.
companion-trick-fly = { $name } a appris à voler. Le ballon n’y est presque pour rien.
companion-gift-letter = { $name } a glissé une lettre dans votre boîte.
companion-gift-pennant = { $name } a cousu un fanion de plus à la guirlande.

# Its letters
companion-letters = Votre boîte aux lettres
companion-letter-1 = Coucou, c’est ma première lettre. Le facteur dit qu’avec un timbre elle irait plus loin, mais tu es juste là. J’aime bien quand tu es juste là.
companion-letter-2 = Je reviens du bout du jardin : il y a une haie. J’ai aussi exploré l’autre bout. Tu ne devineras jamais.
companion-letter-3 = J’ai demandé au nain ce qu’il pensait de toi. Il en est resté sans voix. Ça m’arrive aussi.
companion-letter-4 = Tu te souviens de moi dans mon œuf ? Moi non, mais il paraît que tu avais beaucoup de patience, et moi très peu de coins.
companion-letter-5 = Je voulais joindre un biscuit à cette lettre. Tu trouveras ci-joint les miettes.
companion-letter-6 = L’escargot a enfin défait ses valises. On a fait une fête. Il est arrivé à la fin, et dit n’en avoir jamais vu de plus belle.
companion-letter-7 = J’ai entendu les pillards au pied du mur, et je n’ai pas eu peur du tout. Sous le champignon, c’était pour lui tenir compagnie.
companion-letter-8 = Poème. L’herbe est verte, le canard aussi (il sort de la vase). Je t’aime bien, c’est fini.
companion-letter-9 = Quand tu es ailleurs, je me dis qu’ailleurs a bien de la chance. Et puis je fais la sieste.
companion-letter-10 = J’ai fait la liste de ce que je préfère. Un : toi. Deux : le gâteau. Trois : toi, avec un gâteau.
companion-thanks = J’ai compté nos journées sur mes orteils, puis sur ceux du canard. Il y en a { $days }. Je les ai toutes aimées.
