# Each family's trade, with no article.
family-trade-dumont = mineur
family-trade-faure = forgeronne
family-trade-garcia = éclaireuse
family-trade-klein = horloger
family-trade-leroy = capitaine
family-trade-martin = boulanger
family-trade-novak = herboriste
family-trade-petit = fabricant de jouets
family-trade-rossi = marchand
family-trade-silva = bûcheron
family-trade-weber = tisserande
family-trade-zola = scribe

# What each always says, in at most 42 columns.
family-motto-dumont = « Trop de ciel, ici, à mon goût. »
family-motto-faure = « Si c’est tordu, on retape dessus. »
family-motto-garcia = « Chut. Vous ne m’avez pas vue. »
family-motto-klein = « Vous avez onze secondes de retard. »
family-motto-leroy = « Tête haute ! Bottes cirées ! Rompez ! »
family-motto-martin = « Petite mine ! Une brioche, mon chou ? »
family-motto-novak = « J’ai une tisane pour ça, mon petit. »
family-motto-petit = « Allez, tirez sur la ficelle ! »
family-motto-rossi = « Pour vous, l’ami, je fais un prix. »
family-motto-silva = « Ouais. »
family-motto-weber = « Je ne répète jamais rien. Écoutez ! »
family-motto-zola = « Qu’il soit écrit que j’avais raison. »
