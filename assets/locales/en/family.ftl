# Each family's trade, with no article.
family-trade-dumont = miner
family-trade-faure = smith
family-trade-garcia = scout
family-trade-klein = clockmaker
family-trade-leroy = captain
family-trade-martin = baker
family-trade-novak = herbalist
family-trade-petit = toymaker
family-trade-rossi = merchant
family-trade-silva = woodcutter
family-trade-weber = weaver
family-trade-zola = scribe

# What each always says, in at most 42 columns.
family-motto-dumont = “Too much sky up here, if you ask me.”
family-motto-faure = “If it is bent, hit it again.”
family-motto-garcia = “Psst. You never saw me.”
family-motto-klein = “You are eleven seconds late.”
family-motto-leroy = “Chin up! Boots polished! Carry on!”
family-motto-martin = “You look thin, love. Have a bun.”
family-motto-novak = “There is a tea for that, dear.”
family-motto-petit = “Go on, pull the string!”
family-motto-rossi = “For you, my friend, a special price.”
family-motto-silva = “Yep.”
family-motto-weber = “I never gossip. Now, listen.”
family-motto-zola = “Let the record show that I was right.”
